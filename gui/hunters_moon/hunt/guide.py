"""A guided hunt: what its game master does next, and which rule to explain at each point of the first round."""

from engine.hunters_moon.scenario import ROUNDS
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


def is_time_to_withdraw(view: WholeView) -> bool:
    state = view.state
    return view.setup.story.guided and state.phase == "battle" and state.number > ROUNDS[state.night]


def next_step(view: WholeView) -> str:
    state = view.state
    if state.phase == "aftermath" and state.beast_lives:
        return "lost"
    if state.phase == "encounter" and not any(row.hidden and row.sheet.is_beast for row in state.rows):
        return "moods"
    if state.phase != "battle":
        return state.phase
    if state.decided or is_time_to_withdraw(view):
        return "over" if state.decided else "withdraw"
    return "dawn" if state.night == "dawn" else "battle"


def guide_for(tell: Sentences, view: WholeView) -> str:
    """It is for the whole table, and rests on public facts alone."""
    state = view.state
    if not view.setup.story.guided or (state.phase, state.night, state.number) != ("battle", "sundown", 1):
        return ""
    if state.pending is not None:
        step = _AT_A_PROMPT.get(state.pending.kind)
    elif not state.waiting:
        step = "round"
    else:
        step = "emotion" if any(row.acted for row in state.rows) else "morale"
    book = state.rules.book
    return tell.text(f"hunters-moon-guide-{step}", threshold=book.thresholds[0], face=book.passion_face) if step else ""
