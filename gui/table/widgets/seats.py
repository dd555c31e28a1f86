"""The one seat of every game: a player, a card on the table, or a player with their card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.storage.roster import ANIMALS, Player
from gui.kit.area import Piece
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CARD_RATIO, CardFace, card_radius, draw_card, draw_card_back
from gui.kit.drawing.shapes import draw_badge, draw_box, square
from gui.kit.drawing.typeset import draw_text, elided
from gui.kit.layout import FILL, GAP, Box
from gui.kit.motion import Draw, ShowsCard
from gui.kit.pressable import RING, Action, Pressable
from gui.kit.theme import (
    DIMMED,
    GOLD,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NAME,
    PANEL,
    RAISED,
    RIGHT,
    TEXT,
    Size,
    Style,
    blend,
    tint,
)
from gui.table.widgets.figures import (
    beside_a_card,
    draw_figure,
    draw_name_ribbon,
    draw_tag,
    figure_parts,
    head_of,
    tag_style,
    words_height,
)
from gui.table.widgets.names import draw_name, least_size
from gui.table.widgets.tokens import Badge, draw_badges, draw_bot_mark, draw_token, with_badges

_LARGEST_TOKEN = 112
_LYING_FROM = 2.6
"""A box this many times as wide as high is a row of a list: the words lie beside the token."""


@dataclass(frozen=True, slots=True)
class SeatView:
    """What is shown at one place. Without a `player` it is a card that lies alone, under its `label`.

    A card that `has_card` but no `face` lies face down. An `emblem` stands in for a player, and `notes` are lines
    beneath the name, in `colour`. `said` is for a screen reader: what a nameless face or the ring means.
    """

    player: Player | None = None
    label: str = ""
    has_card: bool = False
    face: CardFace | None = None
    emblem: Badge | None = None
    notes: Sequence[str] = ()
    colour: str = MUTED
    badges: Sequence[Badge] = ()
    said: str = ""
    named: bool = True
    faded: bool = False
    ringed: bool = False
    picked: bool = False
    framed: bool = False
    won: bool = False
    shaded: bool = False
    """Out of the spotlight."""
    lines: int | None = None
    """Set for a seat at the round table, which is a figure: the number of notes that it has room for."""
    holds_on_the_left: bool = False
    """Such a figure has its card on that side."""

    def __hash__(self) -> int:
        return hash((self.player and self.player.id, self.label, self.picked, *self.notes))

    @property
    def name(self) -> str:
        return self.label or (self.player.name if self.player else "")

    @property
    def described(self) -> str:
        """A screen reader has its own word for the robot, in any language."""
        has_mark = self.player is not None and self.player.is_bot and self.player.animal in ANIMALS
        name = self.name + " \N{ROBOT FACE}" * has_mark
        words = ", ".join(filter(None, (name, self.said, self.face.said if self.face else "", *self.notes)))
        return with_badges(words, (self.emblem, *self.badges) if self.emblem else self.badges)


@dataclass(frozen=True, slots=True)
class _State:
    """How a seat's widget stands. While its card is `moving`, the motion layer paints that."""

    refused: bool = False
    offered: bool = False
    lit: bool = False
    moving: bool = False


def _note_style(seat: SeatView, style: Style) -> Style:
    size = max((size for size in Size if size < style.size), default=Size.CAPTION)
    return Style(size, seat.colour, least=min(size, least_size(style.size)))


def _parts(box: Box, seat: SeatView, style: Style) -> tuple[Box, Box, Box]:
    """The room for the picture, the name and the notes."""
    room = box.inset(GAP if seat.framed else RING)
    if seat.lines is not None and seat.player is None:
        picture, notes = box.rows(FILL, words_height(style, seat.lines) - words_height(style, 0))
        return picture.inset(RING), picture.bottom_part(tag_style(style).size * 1.3), notes
    if seat.lines is not None:
        figure, name, notes = figure_parts(box, style, seat.lines)
        return figure, name, notes
    if _lies(box, seat):
        picture, words = box.inset(GAP, RING + 2).columns(box.height() - 2 * RING, FILL, gap=GAP / 2)
        name, notes, _ = words.columns(FILL, FILL * 0.6 * bool(seat.notes), picture.height() * 0.8 * len(seat.badges))
        return picture, name, notes
    name_height = max(style.size * 1.3, min(style.size * 1.9, room.height() * 0.3)) * seat.named
    line = min(_note_style(seat, style).size * 1.27, room.height() * 0.42 / max(1, len(seat.notes)))
    beneath = name_height + line * len(seat.notes)
    if seat.has_card:
        most = room.width() * CARD_RATIO * (0.52 if seat.player else 0.94)
    else:
        most = min(_LARGEST_TOKEN, room.width() * (0.66 if seat.named else 0.86))
    side = min(most, room.height() - beneath - 1)
    picture, name, notes = room.centred(height=side + beneath).rows(side, name_height, FILL)
    return picture, name, notes


def _lies(box: Box, seat: SeatView) -> bool:
    return box.width() > _LYING_FROM * box.height() and box.height() < _LARGEST_TOKEN * 0.7 and not seat.has_card


def _card_box(picture: Box, seat: SeatView) -> Box:
    card = picture.fitted(CARD_RATIO)
    return card.moved(card.width() * 0.39 if seat.player else 0, 0)


def _draw_at_the_table(painter: QPainter, box: Box, seat: SeatView, style: Style, state: _State) -> None:
    """A figure only leaves room for the card that it holds, which is a widget of its own."""
    (picture, name, notes), dimmed = _parts(box, seat, style), (seat.faded or state.refused) and not seat.picked
    if seat.player is None:
        painter.setOpacity(0.6 if dimmed or seat.shaded else 1)
        edges = (_draw_with_card if seat.has_card else _draw_tokens)(painter, picture, seat, state)
        painter.setOpacity(1)
        draw_tag(painter, name, seat.name * seat.named, tag_style(style).but(colour=GOLD if seat.picked else MOON))
    else:
        ring = GOLD if seat.picked or seat.ringed else MOON if state.lit else None
        room, card = beside_a_card(picture, on_the_left=seat.holds_on_the_left) if seat.has_card else (picture, Box())
        dark = max(dimmed, seat.shaded * 0.6)
        edges = draw_figure(painter, room, seat.player.animal, dimmed=dark, ring=ring, crowned=seat.won).united(card)
        draw_bot_mark(painter, seat.player, head_of(room).inset(-head_of(room).width() * 0.16))
        paper = GOLD if seat.picked or seat.won else LINE if dimmed else MUTED if seat.shaded else MOON
        draw_name_ribbon(painter, name, seat.name, style, paper)
    holds = seat.has_card and seat.player is not None
    _draw_badges(painter, box, edges, seat.badges, only=holds * (1 if seat.holds_on_the_left else -1))
    for words, line in zip(seat.notes, notes.down(seat.lines or 0), strict=False):
        draw_tag(painter, line, words, tag_style(style).but(colour=TEXT if seat.colour == MUTED else seat.colour))


def _draw_seat(painter: QPainter, box: Box, seat: SeatView, style: Style, state: _State) -> None:
    lies, dimmed = _lies(box, seat), (seat.faded or state.refused) and not seat.picked
    if seat.picked:
        draw_box(painter, box.inset(2), 14, blend(PANEL, GOLD, 0.12), GOLD, 2.4)
    elif seat.framed or (lies and state.lit):
        fill = tint(RAISED if state.lit else PANEL, 0.3 if seat.faded else 0.75)
        draw_box(painter, box.inset(2), 14, fill, tint(LINE, 0.5 if seat.faded else 1))
    picture, name, notes = _parts(box, seat, style)
    painter.setOpacity(DIMMED if dimmed else 1)
    edges = (_draw_with_card if seat.has_card else _draw_tokens)(painter, picture, seat, state)
    painter.setOpacity(1)
    if lies:
        side = picture.height() * 0.8
        badges = box.inset(GAP).right_part(side * len(seat.badges))
        for badge, cell in zip(seat.badges, badges.across(len(seat.badges)), strict=True):
            draw_badges(painter, [badge], cell.center(), side - 2)
    else:
        _draw_badges(painter, box, edges, seat.badges)
    colour = GOLD if seat.picked else MUTED if dimmed or not (seat.player or seat.emblem) else style.colour
    if seat.named:
        draw_name(painter, name, seat.name, style.but(colour=colour, align=LEFT if lies else style.align))
    for words, line in zip(seat.notes, notes.down(len(seat.notes)), strict=True):
        note = _note_style(seat, style).but(align=RIGHT if lies else style.align)
        note = note.but(least=min(note.least, note.filling(line.height()).size))
        draw_text(painter, line, elided(words, note, line.width()), note)


def _draw_tokens(painter: QPainter, picture: Box, seat: SeatView, state: _State) -> QRectF:
    centre, side = picture.center(), min(picture.height(), picture.width())
    if seat.player is not None:
        draw_token(painter, seat.player.animal, centre, side, ringed=seat.ringed or seat.picked, lit=state.lit)
        draw_bot_mark(painter, seat.player, square(centre, side))
    elif seat.emblem:
        painter.setOpacity(max(0.6, painter.opacity()))
        draw_badge(painter, str(seat.emblem.icon), centre, side, seat.emblem.colour)
    return square(centre, side)


def _draw_with_card(painter: QPainter, picture: Box, seat: SeatView, state: _State) -> QRectF:
    card, opacity = _card_box(picture, seat), painter.opacity()
    if seat.face is None:
        draw_card_back(painter, card, MOON if state.offered else LINE, 2.6 if state.lit else 1.4)
    elif not state.moving:
        painter.setOpacity(max(opacity, 0.8))
        draw_card(painter, card, seat.face)
        painter.setOpacity(opacity)
    if seat.picked:
        draw_box(painter, card, card_radius(card), None, GOLD, 3)
    if seat.player is None:
        return card.inset(GAP, 0)
    side = card.width() * 0.92
    token = square(QPointF(card.left() - side * 0.36, card.center().y()), side)
    draw_token(painter, seat.player.animal, token.center(), side, ringed=seat.ringed, lit=state.lit)
    draw_bot_mark(painter, seat.player, token)
    return card.united(token).adjusted(side * 0.3, 0, 0, 0)


def _draw_badges(painter: QPainter, box: Box, picture: QRectF, badges: Sequence[Badge], only: int = 0) -> None:
    """Down the picture's right side and its left, in turn, or `only` on its left (-1) or right (1)."""
    side = max(22, min(36, picture.height() * 0.42))
    if only and badges:  # One column must end above the name.
        side = min(side, (picture.bottom() - box.top()) / len(badges) - 1)
    reach = side / 2 + 2
    top = max(box.top() + reach, picture.top() + side * 0.4)
    if only:  # The figure holds a card, so they go on its shoulder and not over its face.
        top = max(top, picture.bottom() - side * (len(badges) - 0.5))
    right, left = (badges[::2], badges[1::2]) if not only else (badges, ()) if only > 0 else ((), badges)
    draw_badges(painter, right, QPointF(min(picture.right() + side * 0.2, box.right() - reach), top), side)
    draw_badges(painter, left, QPointF(max(picture.left() - side * 0.2, box.left() + reach), top), side)


class _ShowsSeat(ShowsCard):
    """What the two widgets of a seat share."""

    _seat = SeatView()
    _style = NAME

    def card(self) -> tuple[QRectF, Draw]:
        face = self._seat.face
        draw: Draw = draw_card_back if face is None else partial(draw_card, face=replace(face, name="", footnote=""))
        return _card_box(_parts(self.box, self._seat, self._style)[0], self._seat), draw

    def paint_seat(self, painter: QPainter, state: _State) -> None:
        draw = _draw_seat if self._seat.lines is None else _draw_at_the_table
        draw_cached(painter, self.box, draw, self._seat, self._style, replace(state, moving=self.moving))


class SeatPicture(Piece, _ShowsSeat):
    """A seat that is only looked at."""

    def __init__(self, seat: SeatView, name: str, style: Style) -> None:
        super().__init__(seat.described)
        self.setObjectName(name)
        self._seat, self._style = seat, style

    def clear_secrets(self) -> None:
        self._seat = SeatView()

    def paint(self, painter: QPainter) -> None:
        self.paint_seat(painter, _State())


class SeatButton(Pressable, _ShowsSeat):
    """A seat that can be pressed or asked about."""

    def show_seat(self, seat: SeatView, style: Style) -> None:
        self._seat, self._style = seat, style

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self._seat = SeatView()

    def paint(self, painter: QPainter) -> None:
        self.paint_seat(painter, _State(bool(self.refusal), self.offered, self.lit))


def seat_widget(
    seat: SeatView,
    name: str = "",
    on_press: Action | None = None,
    *,
    style: Style = NAME,
    refusal: str = "",
    tip: str = "",
    on_rule: Action | None = None,
    harmless: bool = False,
) -> QWidget:
    """A button if there is anything to press it for, or else a picture. `style` is that of the player's name."""
    if not (on_press or on_rule or tip or refusal):
        return SeatPicture(seat, name, style)
    button = SeatButton(name, seat.described, on_press, refusal=refusal, tip=tip, picked=seat.picked, on_rule=on_rule)
    button.show_seat(seat, style)
    button.harmless = harmless
    return button
