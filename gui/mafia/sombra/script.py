"""What the Sombra says in a night. It depends on the deck and the step alone, so it is the same when a role is dead."""

from engine.mafia.roles import ACCOMPLICE, ROLES, call_of, calls_of, count_of
from engine.mafia.setup import MafiaSetup
from engine.mafia.ways.console import HAND, MEET, SINGLE_OUT, WAKE, ConsoleState
from gui.mafia.art import card_names
from gui.text import Text


def call_line(text: Text, setup: MafiaSetup, verb: str, call: str) -> str:
    """To open or close the eyes. A role with no line of its own is called by its name."""
    own = f"mafia-say-{verb}-{call}"
    if call in ROLES and text.has(own):
        return text(own, team=count_of(call, setup.deck))
    return text(f"mafia-say-{verb}-card", name=card_names(text, setup, call)[0])


def _by_hand(setup: MafiaSetup, call: str, step: str) -> bool:
    """Whether its holders keep their eyes closed, and only raise a hand."""
    after_the_hand = step == MEET and setup.roles[call].misleads
    return step == HAND or after_the_hand or call not in calls_of(setup.deck, 1, setup.roles)


def line_to_say(setup: MafiaSetup, night: ConsoleState, text: Text) -> str:
    last, call, parts = night.entries[-1] if night.entries else None, call_of(night.call or ""), []
    several = call == ACCOMPLICE and setup.deck.count(call) > 1
    if last is None:
        parts.append(text("mafia-say-nightfall"))
    elif (before := call_of(last.call)) != call:
        by_hand = _by_hand(setup, before, last.step)
        parts.append(text("mafia-say-hands-down") if by_hand else call_line(text, setup, "close", before))
    if call and parts:
        if _by_hand(setup, call, night.step):
            parts.append(text("mafia-say-raise-a-hand", name=card_names(text, setup, call)[0]))
        elif several:
            parts.append(text("mafia-say-open-accomplices"))
        else:
            parts.append(call_line(text, setup, "open", call))
    if last is not None and last.step == MEET and not parts:
        parts.append(text("mafia-say-hands-down"))
    if night.step == MEET:
        in_turn = several or _by_hand(setup, call, MEET)
        parts.append(text(f"mafia-say-meet-{'in-turn' if in_turn else call if call in ROLES else ACCOMPLICE}"))
    elif night.step == SINGLE_OUT:
        parts.append(text("mafia-say-single-out", name=card_names(text, setup, str(night.call))[0]))
    elif night.step not in (WAKE, HAND):
        parts.append(text(f"mafia-say-{night.step}", count=setup.picks_of(call), team=count_of(call, setup.deck)))
    return " ".join(parts)
