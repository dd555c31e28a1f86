"""A newcomer's first game, among bots, and what they are told at each step of it."""

from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.one_night.day.bot_turns import OPENING
from engine.one_night.day.statements import DEALT, SAW, standing_statements, trace
from engine.one_night.events import BotSpoke, Looked, NightFell
from engine.one_night.setup import OneNightSetup
from gui.one_night.day.screen import DayScreen
from gui.one_night.day.stating import TRACED
from gui.one_night.ending.reveal import Reveal
from gui.one_night.ending.screen import EndScreen
from gui.one_night.moments import Dawn, OneNightCurtain, VotesAreIn
from gui.one_night.night.visit import NightVisit
from gui.one_night.words import OneNightScreen

_DEAL = ("troublemaker", "werewolf", "seer", "robber", "villager", "werewolf", "villager", "villager")
_WOLF, _NEWCOMER = 1, 2
_BOTS_SEED = 86


def guided_game() -> tuple[OneNightSetup, Chance]:
    """The newcomer is the Seer. With this seed the Werewolf is swapped after they look, which is the lesson."""
    bots = tuple(None if seat == _NEWCOMER else "naive" for seat in range(len(_DEAL) - 3))
    return OneNightSetup(deck=tuple(sorted(_DEAL)), bots=bots), WrittenChance({"deal": _DEAL, "bots": _BOTS_SEED})


def guide(screen: OneNightScreen) -> Message:
    match screen:
        case OneNightCurtain():
            step = "curtain" if screen.host.settings.hold_to_open else "curtain-press"
        case NightVisit():
            step = _at_night(screen)
        case Dawn():
            step = "dawn"
        case DayScreen():
            step = _by_day(screen)
        case VotesAreIn():
            step = "gate"
        case Reveal():
            step = "reveal"
        case EndScreen():
            step = _at_the_end(screen)
        case _:
            step = "night"
    return Message(f"one-night-guide-{step}", name=screen.players[_WOLF].name, own=screen.players[_NEWCOMER].name)


def _at_night(visit: NightVisit) -> str:
    seen = visit.view.all(Looked)
    if visit.choice is None:
        return "saw-wolf" if any(each.place == _WOLF for each in seen) else "remember"
    if not seen and not visit.picks:
        return "look"
    return "second-pick" if len(visit.picks) < visit.together() else "confirm"


def _by_day(day: DayScreen) -> str:
    if day.vote_is_called:
        return "last-words" if day.bots_have_the_floor else "vote"
    turns, standing = day.view.all(BotSpoke), standing_statements(day.view.events)
    has_asked = any(turn.occasion != OPENING for turn in turns)
    if day.bots_have_the_floor:
        return "answer" if has_asked else "listen"
    own = {each.kind for each in standing if each.seat == _NEWCOMER}
    if has_asked:
        return "call"
    if day.do.drafts.get(TRACED):
        return "ask"
    if DEALT not in own:
        return "claim"
    if SAW not in own:
        return "tell"
    return "trace" if trace(_WOLF, standing, day.view.all(NightFell)[0].steps) else "ask"


def _at_the_end(end: EndScreen) -> str:
    if end.page == end.pages[0]:
        return "won" if end.view.outcome and _NEWCOMER in end.view.outcome.winners else "lost"
    return "recap" if end.page == "recap" and not end.page_is_read() else "over"
