"""The table as data, and the one function that puts it on the laptop or the table display."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from gui.kit.area import Area, Drawing
from gui.kit.drawing.cache import draw_cached
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.portraits import draw_portrait_token
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_glow, square
from gui.kit.drawing.typeset import abridged, draw_text, text_height, text_width
from gui.kit.layout import FILL, GAP, SIDE, Box, around
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_NAME, FINE_PRINT, GOLD, INK, LEAD, NAME, WOLF, Style
from gui.table.round_table.art import draw_arrow, draw_bubble, draw_cloak, draw_spotlight, draw_table_top
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE, Seating, seating
from gui.table.widgets.cards import card_picture
from gui.table.widgets.figures import figure_parts, head_of, words_height
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import colour_of

WINE, MOSS, SMOKE, MIDNIGHT = "#84465E", "#3F6B58", "#47557F", "#232952"
"""Cloths: a village inn's, a camp's, a town hall's, and that of every secret screen."""
_CENTRE_CARD = 92, 150
_SPOTLIT_CARD = 168
_SMALLEST_PORTRAIT_TOKEN = 40


class Press(NamedTuple):
    """What a seat or a card does when it is pressed or asked about. The table display ignores it."""

    on_press: Action | None = None
    refusal: str = ""
    tip: str = ""
    on_rule: Action | None = None
    harmless: bool = False


@dataclass(frozen=True)
class Place:
    """One place at the table. A seat that `has_card` has it on the cloth in front of it, or beside it if none fits.

    The widgets are `<prefix><place>` and `card-<place>`. `token` is a role's coin on the card, as for a claim, and
    `bubble` what the player says. Say what the token means in the seat's `notes` or `said`.
    """

    seat: SeatView
    press: Press = field(default_factory=Press)
    token: CardFace | None = None
    bubble: str = ""


class Arrow(NamedTuple):
    """One player pointing at another. Say it in the pointer's `notes` too."""

    source: Seat
    target: Seat
    colour: str = WOLF


@dataclass(frozen=True, kw_only=True)
class TableView:
    """All that is on the table. Give every state of a game the same `lines`, so that nobody moves.

    `lines` is the number of notes that each seat has room for, and `middle` the room that the cards leave free.
    """

    places: Sequence[Place]
    centre: Mapping[str, Place] = field(default_factory=dict)
    cloth: str = WINE
    lines: int = 1
    middle: tuple[float, float] = 0, 0
    arrows: Sequence[Arrow] = ()
    spotlight: Seat | None = None
    spotlight_words: str = ""
    prefix: str = "seat-"


class TableParts(NamedTuple):
    """The boxes that a game may want afterwards: each seat's, each head's, and the free middle of the cloth."""

    seats: Sequence[Box]
    heads: Sequence[Box]
    middle: Box


Extra = Callable[[Area, TableParts], None]
"""Places a game's own things on the table, which the bubbles then keep clear of."""


def place_table(
    area: Area, room: Box, table: TableView, extra: Extra | None = None, *, on_display: bool = False
) -> TableParts:
    """The table top runs on beneath `room`, behind whatever else is placed, so buttons may lie on it."""
    crowded = len(table.places) > MOST_IN_A_HORSESHOE
    style = ((NAME, NAME.but(size=LEAD.size), DISPLAY_NAME)[on_display + (not crowded)]).but(serif=True)
    has_cards, kept = any(place.seat.has_card for place in table.places), _room_to_keep(table)
    words, beneath = words_height(style, table.lines), words_height(style, table.lines) - words_height(style, 0)
    shape = len(table.places), room.getRect(), words, beneath, kept if has_cards else None
    laid = seating(*shape)
    colours = tuple(colour_of(place.seat.player.animal) if place.seat.player else INK for place in table.places)
    page, look = area.room, (shape, colours, table.cloth, words)
    ground = page.bottom_part(page.bottom() - laid.top.top() + 2 * GAP)
    area.place(
        Drawing(lambda painter, box: draw_cached(painter, box, _draw_ground, ground.top(), *look)), ground
    ).lower()
    heads = [head_of(figure_parts(box, style, table.lines)[0]) for box in laid.seats]
    middle = _place_centre(area, laid.middle, table, style, on_display=on_display)
    for seat in sorted(range(len(table.places)), key=lambda seat: seat == table.spotlight):
        card = laid.cards[seat] if laid.cards else None
        if seat == table.spotlight:
            card = _spotlit_card(laid, seat, room) if table.places[seat].seat.has_card else None
            lit = QRectF(laid.seats[seat].united(card or QRectF()))
            area.place(Drawing(partial(draw_spotlight, lit=lit)), page)
        _place_seat(area, table, seat, laid.seats[seat], card, style, on_display=on_display)
    if table.arrows:
        arrows = tuple(
            (heads[each.source].getRect(), heads[each.target].getRect(), each.colour) for each in table.arrows
        )
        sky = page.top_part(room.bottom())
        area.place(Drawing(lambda painter, box: draw_cached(painter, box, _draw_arrows, arrows, room.top())), sky)
    parts = TableParts(laid.seats, heads, middle)
    if extra is not None:
        extra(area, parts)
    _place_speech(area, table, laid, heads, DISPLAY_BODY.but(size=LEAD.size) if on_display else BODY)
    return parts


def _room_to_keep(table: TableView) -> tuple[float, float]:
    width, height = table.middle
    return max(width, len(table.centre) * _CENTRE_CARD[0]), height + _CENTRE_CARD[1] * bool(table.centre)


def _draw_ground(
    painter: QPainter,
    box: Box,
    top: float,
    shape: tuple[int, tuple[float, ...], float, float, tuple[float, float] | None],
    colours: tuple[str, ...],
    cloth: str,
    words: float,
) -> None:
    laid = seating(*shape)
    painter.translate(0, -top)
    near = [seat.bottom() > laid.waist - seat.height() / 3 for seat in laid.seats]
    for in_front in (False, True):
        if in_front:
            draw_table_top(painter, laid, cloth, quiet=cloth == MIDNIGHT)
        for seat, colour, is_near in zip(laid.seats, colours, near, strict=True):
            if is_near == in_front:
                draw_cloak(painter, seat.top_part(seat.height() - words), colour, top + box.height())


def _draw_arrows(
    painter: QPainter, box: Box, arrows: tuple[tuple[tuple[float, ...], tuple[float, ...], str], ...], top: float
) -> None:
    for source, target, colour in arrows:
        draw_arrow(painter, Box(*source), Box(*target), colour, top - 4 * GAP)


def _spotlit_card(laid: Seating, seat: Seat, room: Box) -> Box:
    """Large, beneath its seat if there is room and otherwise beside it."""
    own, height = laid.seats[seat], _SPOTLIT_CARD * CARD_RATIO
    if own.bottom() + height <= room.bottom() + 2 * GAP:
        return Box(own.center().x() - _SPOTLIT_CARD / 2, own.bottom(), _SPOTLIT_CARD, height)
    inward = (own.width() + _SPOTLIT_CARD) / 2 * (1 if own.center().x() < room.center().x() else -1)
    return around(
        QPointF(own.center().x() + inward, min(own.center().y(), room.bottom() - height / 2)), _SPOTLIT_CARD, height
    )


def _place_seat(
    area: Area, table: TableView, seat: Seat, box: Box, card: Box | None, style: Style, *, on_display: bool
) -> None:
    place = table.places[seat]
    shown, press = place.seat, Press() if on_display else place.press
    figure = replace(shown, lines=table.lines, notes=shown.notes[: table.lines])
    if card is not None:
        said = ", ".join(filter(None, (shown.said, shown.face.said if shown.face else "")))
        figure = replace(figure, has_card=False, face=None, said=said)
    if shown.won:
        glow = square(head_of(figure_parts(box, style, table.lines)[0]).center(), box.width() * 1.2)
        area.place(Drawing(lambda painter, own: draw_glow(painter, own.center(), own.width(), 0.6, GOLD)), glow)
    widget = area.place(seat_widget(figure, f"{table.prefix}{seat}", style=style, **press._asdict()), box)
    if card is not None and shown.has_card:
        face = shown.face and (
            shown.face if card.width() >= _SPOTLIT_CARD else replace(shown.face, name="", footnote="")
        )
        picture = card_picture(face, name=f"card-{seat}", faded=shown.faded, picked=shown.won or shown.picked)
        picture.tell(f"{shown.name}: {shown.face.said}" if face and face.name and shown.face else "")
        area.place(picture, card)
        if isinstance(widget, Pressable):
            picture.pass_clicks_to(widget)
    if place.token is not None:
        corner = card or figure_parts(box, style, table.lines)[0].fitted().moved(box.width() * 0.2, 0)
        side = min(corner.width() * 0.74, corner.height() * 0.6)
        area.place(Drawing(partial(_draw_token, place.token)), corner.bottom_part(side).right_part(side).moved(GAP, 0))


def _draw_token(face: CardFace, painter: QPainter, box: Box) -> None:
    if face.portrait and box.width() >= _SMALLEST_PORTRAIT_TOKEN:
        draw_portrait_token(painter, box, face.portrait)
    else:
        draw_badge(painter, face.emblem, box.center(), box.width(), face.colour)


def _place_centre(area: Area, middle: Box, table: TableView, style: Style, *, on_display: bool) -> Box:
    """Gives the room above the centre cards."""
    if not table.centre:
        return middle
    rest, row = middle.rows(FILL, min(_CENTRE_CARD[1] * 1.2, max(_CENTRE_CARD[1], middle.height() - table.middle[1])))
    cells = row.across(len(table.centre), row.height() * _CENTRE_CARD[0] / _CENTRE_CARD[1])
    for (name, place), cell in zip(table.centre.items(), cells, strict=True):
        press = Press() if on_display else place.press
        area.place(seat_widget(place.seat, f"{table.prefix}{name}", style=style, **press._asdict()), cell)
    return rest


def _place_speech(area: Area, table: TableView, laid: Seating, heads: Sequence[Box], style: Style) -> None:
    """Each bubble goes where it hides least."""
    style = style.but(colour=INK, bold=True, least=FINE_PRINT)
    named = (box for widget, box in area.places.items() if widget.accessibleName() and box not in laid.seats)
    taken = [*named, *laid.cards, *heads, *(seat.bottom_part(seat.height() * 0.45) for seat in laid.seats)]
    for seat, (place, head) in enumerate(zip(table.places, heads, strict=True)):
        is_lit = seat == table.spotlight and bool(table.spotlight_words)
        if not (said := table.spotlight_words if is_lit else place.bubble):
            continue
        words = abridged(said, style, SIDE, style.height(3))
        width = min(SIDE, text_width(words, style) + GAP)
        size = width + 3 * GAP, min(style.height(3), text_height(words, style, width)) + 2 * GAP
        above, below = head.top() - size[1] / 2 - head.height() * 0.4, laid.seats[seat].bottom() + size[1] / 2 + GAP
        centres = (QPointF(head.center().x() + size[0] * by, y) for y in (above, below) for by in (0, -0.36, 0.36))
        spots = [_within(around(centre, *size), area.room.inset(GAP)) for centre in centres]
        body = min(spots, key=lambda spot: sum(_area_of(spot.intersected(other)) for other in taken))
        taken.append(body)
        is_above = body.center().y() < head.center().y()
        mouth = QPointF(head.center().x(), head.top() if is_above else laid.seats[seat].bottom() - GAP)
        whole = body.joined(square(mouth, 2)).inset(-GAP)
        draw = partial(_draw_speech, body.moved(-whole.x(), -whole.y()), mouth - whole.topLeft(), words, style, is_lit)
        area.place(Drawing(draw, f"{place.seat.name}: {said}"), whole)


def _draw_speech(
    body: Box, mouth: QPointF, words: str, style: Style, is_lit: bool, painter: QPainter, box: Box
) -> None:
    if is_lit:
        draw_box(painter, body, body.height() / 2, WOLF)
    else:
        draw_bubble(painter, body, mouth)
    draw_text(painter, body.inset(GAP + GAP / 2, GAP / 2), words, style)


def _within(box: Box, room: Box) -> Box:
    across = max(0, room.left() - box.left()) + min(0, room.right() - box.right())
    return box.moved(across, max(0, room.top() - box.top()) + min(0, room.bottom() - box.bottom()))


def _area_of(box: QRectF) -> float:
    return box.width() * box.height()
