"""The log in sentences."""

from collections.abc import Sequence

from engine.hunters_moon.events import Checked, Damaged, Entered, Overrode
from engine.hunters_moon.history import Line
from gui.hunters_moon.hunt.desk import Desk
from gui.hunters_moon.hunt.flow import Choice, Draft, Flow, Page
from gui.hunters_moon.hunt.words import Teller
from gui.kit.area import Area
from gui.kit.theme import GOLD, MUTED, TEXT, WARNING

_LINES_ON_A_PAGE = 60


def write_log(tell: Teller, lines: Sequence[Line], size: int, area: Area) -> None:
    flow = Flow(area, area.rebuild)
    for line in lines:
        _write(flow, tell, line, size)


def _write(flow: Flow, tell: Teller, line: Line, size: int, detail: str = "") -> None:
    sentence = f"{tell.line(line.event)} {detail}".strip()
    if line.struck:
        flow.note(tell("struck", line=sentence), MUTED, size)
    else:
        colour = GOLD if isinstance(line.event, Entered) else WARNING if isinstance(line.event, Overrode) else TEXT
        flow.note(sentence, colour, size)


def log_page(desk: Desk, draft: Draft) -> Page:
    """The latest first, with every sum."""
    tell, lines, skip = desk.tell, desk.state.log[::-1], draft.get("skip", 0)

    def turn(by: int) -> None:
        draft["skip"] = skip + by
        desk.turns += 1
        desk.redraw()

    def fill(flow: Flow) -> None:
        for line in lines[skip : skip + _LINES_ON_A_PAGE]:
            event, detail = line.event, ""
            if isinstance(event, Damaged) and tell.damage(event):
                detail = f"[{tell.damage(event)}]"
            elif isinstance(event, Checked):
                detail = f"[{' + '.join(map(str, event.dice))}{tell.terms(event.terms)}]"
            _write(flow, tell, line, 18, detail)

    earlier = [Choice("earlier", tell("earlier"), lambda: turn(_LINES_ON_A_PAGE))] * (
        len(lines) > skip + _LINES_ON_A_PAGE
    )
    later = [Choice("later", tell("later"), lambda: turn(-_LINES_ON_A_PAGE))] * bool(skip)
    return Page(tell("log-title"), fill, others=earlier + later, wide=True)
