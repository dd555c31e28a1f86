"""What both the game master and the table see drawn: a portrait, a place, dice, odds and a result."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.hunters_moon.views import Handout
from gui.hunters_moon.art import PLACE_EMBLEM, emblem_of, portrait_file
from gui.hunters_moon.hunt.words import Result, Sentences
from gui.kit.area import Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_icon, square, stroke
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.forms.fitting import dotted, draw_fitted
from gui.kit.forms.flow import SMALL, TILE
from gui.kit.forms.rows import CORNER, ICON
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import (
    BODY,
    BRASS,
    CAPTION,
    FINE_PRINT,
    GOLD,
    GOOD,
    HEADING,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NAME,
    PANEL,
    TITLE,
    WARNING,
    Style,
    blend,
    tint,
)

MOOD_ICONS = {"anger": "emoticon-angry", "fear": "ghost"}
SECRET_ICONS = {"prize": "treasure-chest", "effect": "weather-windy", "clue": "magnify"}
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_DEGREE = 16
_MOST_DRAWN = 12


def draw_portrait(painter: QPainter, kind: str, portrait: str | None, centre: QPointF, side: float) -> None:
    if portrait is None:
        draw_badge(painter, emblem_of(kind), centre, side, WARNING)
    else:
        draw_portrait_token(
            painter, square(centre, side), portrait_file(portrait), BRASS if kind == "hunter" else WARNING
        )


def draw_gauge(painter: QPainter, box: Box, share: float, marks: Sequence[float], colour: str) -> None:
    """A bar that is so far filled, with a notch at each of `marks`. Words can be read on it."""
    draw_box(painter, box, GAP, INK)
    if share > 0:
        draw_box(painter, box.left_part(max(2 * GAP, box.width() * min(1, share))), GAP, blend(INK, colour, 0.5))
    painter.setPen(stroke(MOON, 2, round_ends=False))
    for x in (box.left() + box.width() * mark for mark in marks):
        for end, inwards in ((box.top(), 1), (box.bottom(), -1)):
            painter.drawLine(QPointF(x, end), QPointF(x, end + inwards * box.height() / 5))
    draw_box(painter, box, GAP, None, tint(colour, 0.7), 1.2)


def place_picture(tell: Sentences, handout: Handout, style: Style) -> Drawing:
    """A place, with what is public about it and who is there."""
    state = tell.state
    here = state.phase == "tracking" and handout.id == state.location
    icons = [SECRET_ICONS[secret] for secret in handout.shared]
    icons += ["map-marker-plus"] * handout.included + ["cancel"] * handout.nullified
    visitors = [row.sheet.id for row in state.rows if row.at == handout.id and row.sheet.is_hunter and not row.absent]
    shared = (f"{tell.name('secret', secret)} ({tell('public')})" for secret in handout.shared)
    plans = (tell("included") * handout.included, tell("nullified") * handout.nullified)
    title, faces = tell.say(handout.title), [state.sheet(who).portrait for who in visitors]
    said = dotted((title, tell("beast-here") * here, *shared, *plans, *map(tell.who, visitors)))
    return Drawing(partial(_draw_place, title, style, here, icons, faces), said)


def _draw_place(
    title: str, style: Style, here: bool, icons: list[str], faces: list[str | None], painter: QPainter, box: Box
) -> None:
    body, count = box.inset(3), len(icons) + len(faces)
    draw_box(painter, body, CORNER, tint(PANEL, 0.94), GOLD if here else LINE, 2.4 if here else 1.5)
    emblem, room = body.inset(GAP, 2).columns(SMALL * (box.width() > TILE), FILL, gap=GAP / 2)
    if emblem.width():
        draw_badge(painter, "paw" if here else PLACE_EMBLEM, emblem.center(), SMALL - GAP / 2, GOLD if here else MOON)
    name, marks = room.rows(FILL, (ICON + 2) * bool(count))
    draw_fitted(painter, name, title, style.but(bold=True, align=LEFT))
    cells = marks.left_part(min(marks.width(), count * marks.height())).across(count)
    for icon, cell in zip(icons, cells, strict=False):
        draw_icon(painter, icon, cell.center(), ICON - 4, GOLD)
    for face, cell in zip(faces, cells[len(icons) :], strict=True):
        draw_portrait(painter, "hunter", face, cell.center(), min(cell.width(), cell.height()))


def draw_dice(painter: QPainter, box: Box, result: Result) -> float:
    """From the left of `box`. Gives the width that they took. A great many are left to the sum."""
    faces = result.dice if len(result.dice) <= _MOST_DRAWN else ()
    row = box.left_part(min(box.width(), box.height() * len(faces)))
    for face, sides, cell in zip(faces, result.sides or repeat(6), row.across(len(faces)), strict=False):
        draw_cached(painter, cell.fitted().inset(cell.width() * 0.05), _draw_die if sides == 6 else _draw_odd_die, face)
    return row.width()


def _draw_odd_die(painter: QPainter, box: Box, face: int) -> None:
    draw_icon(painter, "hexagon", box.center(), box.width() * 1.15, MOON)
    draw_text(painter, box, str(face), NAME.but(colour=INK).filling(box.height() * min(0.7, 1.5 / len(str(face)))))


def _draw_die(painter: QPainter, box: Box, face: int) -> None:
    side = box.width()
    draw_box(painter, box, side * 0.2, MOON)
    cells = box.inset(side * 0.11).cells(3, 3)
    for pip in _PIPS[face]:
        draw_disc(painter, cells[pip].center(), side * 0.18, INK)


def draw_odds(chance: float, share: str, needs: str, painter: QPainter, box: Box) -> None:
    """The chance of success as a ring that is so far filled."""
    disc, words = box.inset(GAP, GAP / 2).columns(box.height() - GAP, FILL, gap=2 * GAP)
    ring = disc.inset(GAP)
    draw_disc(painter, ring.center(), ring.width() + GAP, INK, LINE, GAP)
    painter.setPen(stroke(GOOD if chance >= 0.5 else WARNING, GAP, round_ends=False))
    painter.drawArc(ring, 90 * _DEGREE, -round(360 * _DEGREE * chance))
    draw_text(painter, ring.inset(GAP), share, NAME)
    draw_text(painter, words, needs, TITLE.but(colour=GOLD, align=LEFT))


def draw_result(result: Result, painter: QPainter, box: Box) -> None:
    style, plain = HEADING.but(colour=result.colour, serif=True), BODY.but(align=LEFT, least=FINE_PRINT)
    taken = draw_dice(painter, box.left_part(box.width() / 4).centred(height=SMALL + GAP), result)
    width = min(box.width() / 4, text_width(result.verdict, style) + GAP)
    _, verdict, words = box.columns(taken, width, FILL, gap=GAP)
    draw_fitted(painter, verdict, result.verdict, style)
    about, worked = words.rows(FILL, FILL * 1.5 * bool(result.sum))
    draw_fitted(
        painter, about, result.about, CAPTION.but(bold=False, align=LEFT) if result.sum else plain.but(colour=MUTED)
    )
    draw_fitted(painter, worked, result.sum, plain)
