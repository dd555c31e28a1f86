"""What the players see, on the table display and on the laptop. It is given only the public view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.hunters_moon.fields import words
from engine.hunters_moon.views import Handout
from gui.hunters_moon.art import PLACE_EMBLEM
from gui.hunters_moon.forms.fitting import draw_fitted, shortened
from gui.hunters_moon.hunt.art import SECRET_ICONS, draw_dice, draw_portrait
from gui.hunters_moon.hunt.rows import draw_row, row_face
from gui.hunters_moon.hunt.words import Result, Sentences
from gui.hunters_moon.sheet.words import dotted
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_icon, inset
from gui.kit.drawing.typeset import text_height
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD, LEFT, LINE, MOON, MUTED, PANEL, RIGHT, TEXT, tint
from gui.table.public import game_bar
from gui.table.screen import headline
from gui.table.secrets.hold import HoldMoon, HoldScreen

if TYPE_CHECKING:
    from gui.hunters_moon.hunt.stage import HuntStage

_BOARD = QSizeF(1232, 600)
_LINE = DISPLAY_BODY.but(size=24, align=LEFT)
_TALL_ROW = 120
_LAYOUTS = ((6, 1, 520), (9, 1, 600), (18, 2, 390), (33, 3, 290))
"""For up to so many sheets: the number of columns, and their width."""
_MOST_PLACES = 12


def _place_board(tell: Sentences, area: Area) -> None:
    """Every sheet on the left. On the right the places, what the table waits for, the last roll and the log."""
    state, height, count = tell.state, area.design.height(), len(tell.state.rows)
    columns, wide = next((columns, wide) for most, columns, wide in _LAYOUTS if count <= most)
    down, size = ceil(count / columns), _LINE.size if columns < 3 else 18
    tall = min(_TALL_ROW, height / down)
    for index, row in enumerate(state.rows):
        face = row_face(tell, row)
        drawing = Drawing(partial(draw_row, face, size), face.spoken)
        area.place(drawing, index // down * wide, index % down * tall, wide, tall)
    left = columns * wide + 14
    side = QRectF(left, 2, area.design.width() - left, height - 4)
    if state.phase in ("prep", "encounter", "drama", "tracking") and state.handouts:
        side.setTop(side.top() + _place_places(area, tell, side) + 6)
    area.place(Panel(), side.x(), side.y(), side.width(), side.height())
    _place_news(area, tell, side.adjusted(20, 10, -20, -10))


def _place_places(area: Area, tell: Sentences, room: QRectF) -> float:
    handouts = tell.state.handouts[:_MOST_PLACES]
    across = 2 if len(handouts) <= 8 else 3
    down = ceil(len(handouts) / across)
    width, height = room.width() / across, min(84, 264 / down)
    for index, handout in enumerate(handouts):
        drawing = Drawing(partial(_draw_place, tell, handout), tell.place(handout))
        area.place(drawing, room.x() + width * (index % across), room.y() + height * (index // across), width, height)
    return down * height


def _draw_place(tell: Sentences, handout: Handout, painter: QPainter, box: QRectF) -> None:
    state, body = tell.state, inset(box, 3)
    here = state.phase == "tracking" and handout.id == state.location
    draw_box(painter, body, 14, tint(PANEL, 0.94), GOLD if here else LINE, 2.4 if here else 1.5)
    left = 58 if box.width() > 280 else 12
    if left > 12:
        draw_badge(painter, "paw" if here else PLACE_EMBLEM, QPointF(32, body.center().y()), 42, GOLD if here else MOON)
    icons = [SECRET_ICONS[secret] for secret in handout.shared]
    icons += ["map-marker-plus"] * handout.included + ["cancel"] * handout.nullified
    visitors = [row for row in state.rows if row.at == handout.id and row.sheet.is_hunter and not row.absent]
    name = body.adjusted(left, 2, -8, -30 if icons or visitors else -2)
    draw_fitted(painter, name, tell.say(handout.title), _LINE.but(bold=True, least=18))
    pitch = min(28, (body.width() - left - 22) / max(1, len(icons) + len(visitors)))
    for index, icon in enumerate(icons):
        draw_icon(painter, icon, QPointF(left + 15 + pitch * index, body.bottom() - 18), 22, GOLD)
    for index, row in enumerate(visitors, len(icons)):
        centre = QPointF(left + 15 + pitch * index, body.bottom() - 18)
        draw_portrait(painter, row.sheet.kind, tell.animals[row.sheet.id], centre, 28)


def _known(tell: Sentences) -> list[str]:
    """What the hunters have made public about the foes."""
    state, found = tell.state, []
    for row in state.rows if state.phase in ("tracking", "battle") else ():
        facts = {"weakness": tell.name("skill", row.sheet.weak_point), "habit": tell.say(words(row.sheet.habit))}
        found += [
            f"{tell.who(row.sheet.id)} · {tell.name('act', secret)}: {facts[secret] or '–'}" for secret in row.exposed
        ]
    return found


def _place_news(area: Area, tell: Sentences, room: QRectF) -> None:
    state = tell.state

    def write(whole: str, colour: str, size: int = 24, lines: int = 2) -> None:
        style = _LINE.but(size=size, colour=colour)
        most = min(lines * size * 1.3, room.height())
        if whole and most >= size * 1.3:
            shown = shortened(whole, style, room.width(), most)
            height = min(most, text_height(shown, style, room.width()) + 1)
            area.label(shown, style, room.x(), room.y(), room.width(), height)
            room.setTop(room.top() + height + 6)

    write(tell.location(), GOLD, lines=2 if room.height() < 400 else 4)
    if state.pending is not None:
        write(tell.question(state.pending), MOON, 30)
        if (plan := state.pending.plan) and state.pending.kind != "defence":
            write(dotted((tell.name("skill", plan.skill), tell.odds(plan), tell.formula(plan))), GOLD, 26)
    if (result := tell.last_result()) and room.height() > 116:
        drawing = Drawing(partial(_draw_result, result), result.spoken)
        height = 112 if result.sum else 78
        area.place(drawing, room.x(), room.y(), room.width(), height)
        room.setTop(room.top() + height + 6)
    for fact in _known(tell):
        write(fact, GOLD)
    standing = [line.event for line in state.log[-12:] if not line.struck]
    for age, event in enumerate(reversed(standing)):
        write(tell.line(event, with_secret=True), MUTED if age else TEXT, lines=3)


def _draw_result(result: Result, painter: QPainter, box: QRectF) -> None:
    taken = draw_dice(painter, QRectF(0, 4, box.width() * 0.4, 68), result.dice) + 8
    verdict = DISPLAY_TITLE.but(size=36, colour=result.colour, align=LEFT)
    draw_fitted(painter, QRectF(taken, 0, box.width() - taken, 46), result.verdict, verdict)
    top, tall = (44, 32) if result.verdict else (4, 68)
    draw_fitted(painter, QRectF(taken, top, box.width() - taken, tall), result.about, _LINE.but(colour=MUTED))
    draw_fitted(painter, QRectF(0, 78, box.width(), 34), result.sum, _LINE)


class PublicHunt(HoldScreen):
    """The public view of a hunt. The way back to the game master's view is the hold."""

    def __init__(self, stage: HuntStage, notices: Sequence[Message]) -> None:
        super().__init__(stage.host)
        self.game_id = stage.game_id
        self._stage, self._notices = stage, notices

    def opened(self) -> None:
        self._notices = ()
        self._stage.open_moderator_screen()

    def escape(self) -> None:
        self._stage.pause()

    def come_back(self) -> None:
        self.rebuild()  # While it was covered, only the table display followed the hunt.
        super().come_back()
        self.focus_on("hold")  # The hint says that Space opens the game master's view.

    def build(self) -> None:
        text, state, holds = self.text, self._stage.public.state, self.host.settings.hold_to_open
        tell = Sentences(text, state, self._stage.animals)
        game_bar(self, self._stage, tell.phase(), tell("public-view"))
        self.place(Area(partial(_place_board, tell), QSizeF(_BOARD.width(), 562)), 24, 58, _BOARD.width(), 562)
        hint = tell("hold", way="hold" if holds else "press")
        moon = HoldMoon(hint, "eye", self.host.clock, self._open if holds else None, None if holds else self._arm)
        self._moon = self.place(moon, 1166, 622, 92, 92)
        if self._armed and not holds:
            self.place(Button("open", text("curtain-open"), self._open, Look.GOLD), 820, 638, 340, 60)
        else:
            self.label(hint, BODY.but(size=19, colour=GOLD, bold=True, align=RIGHT), 850, 630, 308, 76)
        self.place(Button("look-again", text("look-again"), self._stage.ask_who_looks, icon="eye"), 20, 638, 240, 60)
        notices = " ".join(map(text, self._notices))
        self.label(notices, BODY.but(size=17, colour=MUTED, align=LEFT, least=12), 272, 626, 540, 84)

    def build_display(self, area: Area) -> None:
        tell = Sentences(self.text, self._stage.public.state, self._stage.animals)
        headline(area, self.text, tell.phase(), QRectF(40, 8, 1200, 92), DISPLAY_TITLE)
        area.place(Area(partial(_place_board, tell)), 24, 104, _BOARD.width(), _BOARD.height())
