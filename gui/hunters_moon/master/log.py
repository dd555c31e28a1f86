"""The log in sentences."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.hunters_moon.events import Checked, Damaged, Entered, Overrode
from engine.hunters_moon.history import Line
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.forms.fitting import shortened
from gui.hunters_moon.forms.flow import Choice, Draft, Flow
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.kit.area import Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.theme import BODY, LEFT, MUTED, TEXT, WARNING, Style

_LINES_ON_A_PAGE = 30
_RECENT = BODY.but(size=16, align=LEFT)


def recent_log(tell: Sentences, width: float, height: float) -> Drawing:
    """As many of the latest lines as fit, the last at the bottom."""
    shown: list[tuple[str, Style, float]] = []
    room = height
    for line in reversed(tell.state.log):
        sentence, colour = _worded(tell, line)
        sentence = shortened(sentence, _RECENT, width, height / 3)
        tall = text_height(sentence, _RECENT, width) + 6
        if (room := room - tall) < 0:
            break
        shown.insert(0, (sentence, _RECENT.but(colour=colour), tall))

    spoken = "\n".join(sentence for sentence, _, _ in shown) or tell("log")
    return Drawing(lambda painter, box: draw_cached(painter, box, _draw_lines, tuple(shown)), spoken)


def _draw_lines(painter: QPainter, box: QRectF, lines: tuple[tuple[str, Style, float], ...]) -> None:
    y = 0.0
    for sentence, style, tall in lines:
        draw_text(painter, QRectF(0, y, box.width(), tall), sentence, style)
        y += tall


def _worded(tell: Sentences, line: Line, detail: str = "") -> tuple[str, str]:
    """A sentence and its colour."""
    sentence = f"{tell.line(line.event)} {detail}".strip()
    if line.struck:
        return tell("struck", line=sentence), MUTED
    return sentence, COLOUR if isinstance(line.event, Entered) else WARNING if isinstance(
        line.event, Overrode
    ) else TEXT


def log_page(master: GameMasterState, draft: Draft) -> Page:
    """The latest first, with every sum."""
    tell, lines, skip = master.tell, master.state.log[::-1], draft.get("skip", 0)

    def turn(by: int) -> None:
        draft["skip"] = skip + by
        master.turns += 1
        master.redraw()

    def fill(flow: Flow) -> None:
        for line in lines[skip : skip + _LINES_ON_A_PAGE]:
            event, detail = line.event, ""
            if isinstance(event, Damaged) and tell.damage(event):
                detail = f"[{tell.damage(event)}]"
            elif isinstance(event, Checked):
                detail = f"[{' + '.join(map(str, event.dice))}{tell.terms(event.terms)}]"
            flow.note(*_worded(tell, line, detail), 18)

    earlier = [Choice("earlier", tell("earlier"), lambda: turn(_LINES_ON_A_PAGE))] * (
        len(lines) > skip + _LINES_ON_A_PAGE
    )
    later = [Choice("later", tell("later"), lambda: turn(-_LINES_ON_A_PAGE))] * bool(skip)
    return Page(tell("log-title"), fill, others=earlier + later, wide=True)
