"""The log in sentences."""

from PySide6.QtGui import QPainter

from engine.hunters_moon.events import Checked, Damaged, Entered, Overrode
from engine.hunters_moon.history import Line
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.forms.fitting import shortened
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.layout import GAP, Box
from gui.kit.theme import CAPTION, LEFT, MUTED, TEXT, WARNING, Style

_LINES_ON_A_PAGE = 30
_RECENT = CAPTION.but(bold=False, align=LEFT)


def place_recent_log(area: Area, room: Box, tell: Sentences) -> None:
    """As many of the latest lines as fit, the last at the bottom."""
    shown: list[tuple[str, Style, float]] = []
    left = room.height()
    for line in reversed(tell.state.log):
        sentence, colour = _worded(tell, line)
        sentence = shortened(sentence, _RECENT, room.top_part(room.height() / 3))
        tall = text_height(sentence, _RECENT, room.width()) + GAP
        if (left := left - tall) < 0:
            break
        shown.insert(0, (sentence, _RECENT.but(colour=colour), tall))
    spoken = "\n".join(sentence for sentence, _, _ in shown) or tell("log")
    area.place(Drawing(lambda painter, box: draw_cached(painter, box, _draw_lines, tuple(shown)), spoken), room)


def _draw_lines(painter: QPainter, box: Box, lines: tuple[tuple[str, Style, float], ...]) -> None:
    for (sentence, style, _), row in zip(lines, box.rows(*(tall for *_, tall in lines)), strict=True):
        draw_text(painter, row, sentence, style)


def _worded(tell: Sentences, line: Line, detail: str = "") -> tuple[str, str]:
    """A sentence and its colour."""
    sentence = f"{tell.line(line.event)} {detail}".strip()
    if line.struck:
        return tell("struck", line=sentence), MUTED
    return sentence, {Entered: COLOUR, Overrode: WARNING}.get(type(line.event), TEXT)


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
            flow.note(*_worded(tell, line, detail))

    earlier = [Choice("earlier", tell("earlier"), lambda: turn(_LINES_ON_A_PAGE))] * (
        len(lines) > skip + _LINES_ON_A_PAGE
    )
    later = [Choice("later", tell("later"), lambda: turn(-_LINES_ON_A_PAGE))] * bool(skip)
    return Page(tell("log-title"), fill, others=earlier + later, wide=True)
