"""A guided hunt: what its game master does next, what its beast does, and which rule to explain to the table."""

from itertools import takewhile

from engine.core.events import Event
from engine.hunters_moon.events import Checked, Did, Entered, Saved
from engine.hunters_moon.scenario import BEAST_ACTION, BEAST_ATTACKS, ROUNDS, has_the_advice
from engine.hunters_moon.sheets import Change
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.hunt.words import Sentences, WholeView

_AT_A_PROMPT = {
    "check": "check",
    "defence": "defence",
    "damage": "passion",
    "last-call": "sublimation",
    "wound": "wound",
    "part": "wound",
    "save": "save",
}
_HUNTERS_FOR_TWO_ATTACKS = 3


def _latest_first(state: HuntView) -> list[Event]:
    return [line.event for line in reversed(state.log) if not line.struck]


def is_time_to_withdraw(view: WholeView) -> bool:
    state = view.state
    is_fought_out = state.phase == "battle" and state.number > ROUNDS[state.night]
    return view.setup.story.guided and is_fought_out and not state.decided


def _is_advised(view: WholeView, who: str) -> bool:
    return view.setup.story.guided and has_the_advice(view.state.sheet(who))


def advised_action(view: WholeView, who: str) -> Change:
    """What this foe does to the hunters in tracking, if its notes say."""
    return BEAST_ACTION if _is_advised(view, who) else Change()


def advised_attacks(view: WholeView, who: str) -> tuple[str, ...]:
    """Those that this foe's notes have left for it in this round."""
    state = view.state
    if state.phase != "battle" or state.decided or not _is_advised(view, who) or not state.sheet(who).active:
        return ()
    this_round = takewhile(lambda event: not isinstance(event, Entered), _latest_first(state))
    made = sum(isinstance(each, Checked) and (each.who, each.purpose) == (who, "attack") for each in this_round)
    if state.row(who).acted and not made:  # The game master has passed it over.
        return ()
    hunters = sum(row.sheet.is_hunter and not row.absent for row in state.rows)
    return BEAST_ATTACKS[state.night][made : None if hunters >= _HUNTERS_FOR_TWO_ATTACKS else 1]


def yet_to_act(view: WholeView) -> tuple[str, ...]:
    """Those whom the gold button calls on.

    A guided hunt ends its battles on time, lets its beast attack twice, and leaves out the flight penalties.
    """
    if is_time_to_withdraw(view):
        return ()
    if view.setup.story.guided and view.state.phase == "aftermath":
        return tuple(who for who in view.state.waiting if view.state.sheet(who).fresh)
    return view.state.waiting or tuple(row.sheet.id for row in view.state.rows if advised_attacks(view, row.sheet.id))


def next_step(view: WholeView) -> str:
    state = view.state
    if state.phase == "aftermath" and state.beast_lives:
        return "lost"
    if state.phase == "encounter" and not any(row.hidden and row.sheet.is_beast for row in state.rows):
        return "moods"
    if state.decided:
        return "over"
    if is_time_to_withdraw(view):
        return "sunrise" if state.night == "dawn" else "withdraw"
    if state.phase in ("drama", "tracking", "battle") and not yet_to_act(view):
        return "onward"
    if state.phase == "tracking" and state.is_public("weakness"):
        return "tracking-again"
    if state.phase != "battle":
        return state.phase
    return "again" if not state.waiting else "dawn" if state.night == "dawn" else "battle"


def _lesson(view: WholeView) -> str | None:
    """The first round explains every step. A wound and a save that it did not have are explained when they come."""
    state, pending = view.state, view.state.pending
    has_begun, is_first = any(row.acted for row in state.rows), (state.night, state.number) == ("sundown", 1)
    if state.phase == "drama" and is_first:
        return "drama" if (pending.kind == "action" if pending else not has_begun) else None
    if state.phase == "tracking" and is_first:
        return None if has_begun else "tracking"
    if state.phase != "battle":
        return None
    if pending is None:
        if is_time_to_withdraw(view):
            return "sunrise" if state.night == "dawn" else "withdraw"
        return None if not is_first else "round" if not state.waiting else "emotion" if has_begun else "morale"
    step = _AT_A_PROMPT.get(pending.kind)
    if step == "sublimation" and not (state.attack and state.attack.victims):  # No damage is coming.
        return None
    if step == "save" and pending.subject == "death":
        return "death" if state.sheet(pending.who).is_beast else None
    if step == "wound" and not any(isinstance(each, Did) and each.what == "wound" for each in _latest_first(state)):
        return step
    is_new = step == "save" and not any(isinstance(each, Saved) for each in _latest_first(state))
    return step if is_first or is_new else None


def guide_for(tell: Sentences, view: WholeView) -> str:
    """It is for the whole table, and rests on public facts alone."""
    step, book = view.setup.story.guided and _lesson(view), view.state.rules.book
    return tell.text(f"hunters-moon-guide-{step}", threshold=book.thresholds[0], face=book.passion_face) if step else ""
