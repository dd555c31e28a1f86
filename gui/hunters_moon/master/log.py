"""The log in sentences."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from engine.hunters_moon import commands as c
from engine.hunters_moon.events import Checked, Damaged, Entered, Overrode
from engine.hunters_moon.history import Line
from gui.hunters_moon.art import COLOUR, GAME_ID
from gui.hunters_moon.campaign.files import save_log
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.kit.area import Area, cached_drawing
from gui.kit.drawing.typeset import draw_text, text_height
from gui.kit.forms.fitting import shortened
from gui.kit.forms.flow import SMALL, Draft, Flow, chip_width
from gui.kit.forms.rows import Choice, Tile
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import CAPTION, LEFT, MUTED, NOTE, TEXT, WARNING, Size, Style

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
    area.place(cached_drawing(_draw_lines, tuple(shown), described=spoken), room)


def _draw_lines(painter: QPainter, box: Box, lines: tuple[tuple[str, Style, float], ...]) -> None:
    for (sentence, style, _), row in zip(lines, box.rows(*(tall for *_, tall in lines)), strict=True):
        draw_text(painter, row, sentence, style)


def _worded(tell: Sentences, line: Line, detail: str = "") -> tuple[str, str]:
    """A sentence and its colour."""
    sentence = f"{tell.line(line.event)} {detail}".strip()
    if line.struck:
        return tell("struck", line=sentence), MUTED
    return sentence, {Entered: COLOUR, Overrode: WARNING}.get(type(line.event), TEXT)


def _with_its_sum(tell: Sentences, line: Line) -> tuple[str, str]:
    event, detail = line.event, ""
    if isinstance(event, Damaged) and tell.damage(event):
        detail = f"[{tell.damage(event)}]"
    elif isinstance(event, Checked):
        detail = f"[{' + '.join(map(str, event.dice))}{tell.terms(event.terms)}]"
    return _worded(tell, line, detail)


def log_page(master: GameMasterState, draft: Draft) -> Page:
    """The latest first, with every sum."""
    tell, lines, skip = master.tell, list(enumerate(master.state.log))[::-1], draft.get("skip", 0)

    def turn(by: int) -> None:
        draft["skip"] = skip + by
        master.turns += 1
        master.redraw()

    def fill(flow: Flow) -> None:
        for number, line in lines[skip : skip + _LINES_ON_A_PAGE]:
            (sentence, colour), ask = _with_its_sum(tell, line), partial(master.open, partial(_go_back_page, number))
            back = master.choice(f"back-to-{number}", tell("go-back"), c.Undo(to=number), icon="history", press=ask)
            style, width = NOTE.but(colour=colour, align=LEFT), chip_width(back)
            height = max(SMALL, text_height(sentence, style, flow.width - width - 2 * GAP) + GAP)
            words, button = flow.take(height).columns(FILL, width)
            flow.area.label(sentence, style, words.inset(GAP, 0))
            flow.area.place(Tile(replace(back, whose=sentence), chip=True), button.centred(height=SMALL))

    def save() -> None:
        sentences = [_with_its_sum(tell, line)[0] for line in master.state.log if not line.struck]
        save_log(master.host, master.view.setup.title or tell.text(f"game-{GAME_ID}"), sentences)

    others = [Choice("save-log", tell("save-log"), save, icon="content-save")]
    if len(lines) > skip + _LINES_ON_A_PAGE:
        others.append(Choice("earlier", tell("earlier"), lambda: turn(_LINES_ON_A_PAGE)))
    if skip:
        others.append(Choice("later", tell("later"), lambda: turn(-_LINES_ON_A_PAGE)))
    return Page(tell("log-title"), fill, others=others, wide=True)


def _go_back_page(number: int, master: GameMasterState, _: Draft) -> Page:
    tell, undo = master.tell, c.Undo(to=number)
    undone = [master.state.log[line] for line in master.question.lines_undone_by(undo)]

    def fill(flow: Flow) -> None:
        flow.note(tell("go-back-about"), TEXT, Size.BODY)
        if master.question.undoes_a_secret(undo):
            flow.note(tell.text("hunters-moon-log-warn-secret"), WARNING, Size.BODY)
        flow.take(GAP)
        for line in undone[:_LINES_ON_A_PAGE]:
            flow.note(tell.line(line.event))
        flow.note("…" * (len(undone) > _LINES_ON_A_PAGE))

    return Page(tell("go-back"), fill, master.choice("confirm", tell("go-back"), undo, icon="history"), wide=True)
