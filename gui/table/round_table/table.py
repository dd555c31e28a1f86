"""The table as data, and the one function that puts it on the laptop or the table display."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from engine.core.audience import Seat
from gui.kit.area import Area, Drawing, cached_drawing
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.shapes import draw_glow, square
from gui.kit.layout import FILL, GAP, Box, around
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, DISPLAY_NAME, DISPLAY_SMALL, FINE_PRINT, GOLD, INK, NAME, WOLF, Size, Style
from gui.table.round_table.art import arrow_shape, draw_arrow, draw_cloak, draw_mat, draw_spotlight, draw_table_top
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE, Rect, Seating, seating
from gui.table.round_table.speech import Speaker, place_speech
from gui.table.widgets.cards import card_picture
from gui.table.widgets.deck import draw_coin
from gui.table.widgets.figures import beside_a_card, figure_parts, head_of, words_height
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import colour_of, draw_token

WINE, MOSS, SMOKE, MIDNIGHT = "#84465E", "#3F6B58", "#47557F", "#232952"
"""Cloths: a village inn's, a camp's, a town hall's, and that of every secret screen."""
_CENTRE_CARD = 92, 124
_WIDEST_CENTRE_PLACE = 160
_SPOTLIT_CARD = 176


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
    """The boxes that a game may want afterwards: each seat's, each head's, the cloth's free middle, and the sky."""

    seats: Sequence[Box]
    heads: Sequence[Box]
    middle: Box
    sky: Box


Extra = Callable[[Area, TableParts], None]
"""Places a game's own things on the table, which the bubbles then keep clear of."""


def sky_share(players: int, *, on_display: bool) -> float:
    """The height of the sky between the headline and the table, as a share of the table's."""
    return 0.02 if players > MOST_IN_A_HORSESHOE else 1 / 5.5 if on_display else 1 / 7


def _name_style(players: int, *, on_display: bool) -> Style:
    crowded = players > MOST_IN_A_HORSESHOE
    if on_display:
        return DISPLAY_NAME.but(size=Size.LEAD if crowded else Size.HEADING, least=Size.LEAD, serif=True)
    return NAME.but(size=Size.BODY if crowded else Size.LEAD, serif=True)


def place_table(
    area: Area, room: Box, table: TableView, extra: Extra | None = None, *, on_display: bool = False
) -> TableParts:
    """The table top runs on beneath `room`, behind whatever else is placed, so buttons may lie on it."""
    count, page, area.lets_the_scene_shine = len(table.places), area.room, True
    style, holders = _name_style(count, on_display=on_display), tuple(place.seat.has_card for place in table.places)
    words, beneath = words_height(style, table.lines), words_height(style, table.lines) - words_height(style, 0)
    shape = count, room.getRect(), words, beneath, _room_to_keep(table, style) if any(holders) else None
    laid = seating(*shape)
    colours = tuple(colour_of(place.seat.player.animal) if place.seat.player else INK for place in table.places)
    mats = tuple(has_card and seat != table.spotlight for seat, has_card in enumerate(holders))
    ground = page.bottom_part(page.bottom() - laid.top.top() + 2 * GAP)
    area.place(cached_drawing(_draw_ground, ground.top(), shape, colours, mats, table.cloth), ground).lower()
    figures = [figure_parts(box, style, table.lines)[0] for box in laid.seats]
    held = [has_card and not laid.cards for has_card in holders]
    heads = [head_of(beside_a_card(box)[0] if holds else box) for box, holds in zip(figures, held, strict=True)]
    cards = list(laid.cards) or [beside_a_card(box)[1] for box in figures]
    height = room.height() * sky_share(count, on_display=on_display)
    sky = Box(room.left(), room.top() - height, room.width(), height)
    if (lit := table.spotlight) is not None:
        if holders[lit]:
            cards[lit] = _spotlit_card(laid, lit, room)
        beam = laid.seats[lit].united(cards[lit]) if holders[lit] else laid.seats[lit]
        area.place(Drawing(partial(draw_spotlight, lit=beam)), page)
    for place, head in zip(table.places, heads, strict=True):
        if place.seat.won:
            area.place(Drawing(_draw_halo), square(head.center(), head.width() * 4))
    if table.arrows:  # Beneath the seats, so that none crosses a name.
        level = laid.middle.center().y() if count > MOST_IN_A_HORSESHOE else sky.top() - height / 2
        arrows = [(arrow_shape(heads[each.source], heads[each.target], level), each.colour) for each in table.arrows]
        area.place(Drawing(lambda painter, _: _draw_arrows(painter, arrows)), page.top_part(room.bottom()))
    middle = _place_centre(area, laid.middle, table, style, on_display=on_display)
    for seat in sorted(range(count), key=lambda seat: seat == lit):
        _place_seat(area, table, seat, laid.seats[seat], cards[seat], style, held=held[seat], on_display=on_display)
    parts = TableParts(laid.seats, heads, middle, sky)
    if extra is not None:
        extra(area, parts)
    speakers = [
        Speaker(
            place.seat.name,
            table.spotlight_words * (seat == lit) or place.bubble,
            box,
            head,
            seat == lit and bool(table.spotlight_words),
        )
        for seat, (place, box, head) in enumerate(zip(table.places, laid.seats, heads, strict=True))
    ]
    speech = DISPLAY_SMALL if on_display else BODY.but(least=FINE_PRINT)
    place_speech(area, speakers, page.bottom_part(page.bottom() - sky.top()).top_part(height + room.height()), speech)
    return parts


def _centre_height(table: TableView, style: Style) -> float:
    lines = max((len(place.seat.notes) for place in table.centre.values()), default=0)
    return (_CENTRE_CARD[1] + words_height(style, lines) - words_height(style, 0)) * bool(table.centre)


def _room_to_keep(table: TableView, style: Style) -> tuple[float, float]:
    width, height = table.middle
    return max(width, len(table.centre) * _CENTRE_CARD[0]), height + _centre_height(table, style)


def _draw_ground(
    painter: QPainter,
    box: Box,
    top: float,
    shape: tuple[int, Rect, float, float, tuple[float, float] | None],
    colours: tuple[str, ...],
    mats: tuple[bool, ...],
    cloth: str,
) -> None:
    laid, (_, _, words, beneath, _) = seating(*shape), shape
    painter.translate(0, -top)
    near = [seat.bottom() > laid.waist - seat.height() / 3 for seat in laid.seats]
    for in_front in (False, True):
        if in_front:
            draw_table_top(painter, laid, cloth, quiet=cloth == MIDNIGHT)
            for seat, card, colour, has_mat in zip(laid.seats, laid.cards, colours, mats, strict=False):
                if has_mat:
                    draw_mat(painter, QPointF(seat.center().x(), seat.bottom() - (words + beneath) / 2), card, colour)
        for seat, colour, is_near in zip(laid.seats, colours, near, strict=True):
            if is_near == in_front and len(laid.seats) <= MOST_IN_A_HORSESHOE:
                draw_cloak(painter, seat.top_part(seat.height() - words), colour, top + box.height())


def _draw_owner(animal: str, painter: QPainter, box: Box) -> None:
    draw_token(painter, animal, box.center(), box.width())


def _draw_halo(painter: QPainter, box: Box) -> None:
    draw_glow(painter, box.center(), box.width(), 0.6, GOLD)


def _draw_arrows(painter: QPainter, arrows: Sequence[tuple[QPainterPath, str]]) -> None:
    for arrow, colour in arrows:
        draw_arrow(painter, arrow, colour)


def _spotlit_card(laid: Seating, seat: Seat, room: Box) -> Box:
    """Large, and as near to its seat as it can be without hiding anybody."""
    own, others = laid.seats[seat].center(), [box.inset(2) for box in laid.seats]
    goal = QPointF(room.center().x(), laid.middle.center().y() if len(others) > MOST_IN_A_HORSESHOE else room.bottom())
    for width in range(_SPOTLIT_CARD, _CENTRE_CARD[0] - 1, -12):
        low = room.bottom() - width * CARD_RATIO / 2
        steps = ((across / 12, down / 24) for across in range(13) for down in range(25))
        spots = (
            QPointF(own.x() + (goal.x() - own.x()) * x, min(low, own.y() + (goal.y() - own.y()) * y)) for x, y in steps
        )
        cards = (around(spot, width, width * CARD_RATIO) for spot in spots)
        if card := next((card for card in cards if not any(map(card.intersects, others))), None):
            return card
    return laid.middle.fitted(CARD_RATIO)


def _place_seat(
    area: Area, table: TableView, seat: Seat, box: Box, card: Box, style: Style, *, held: bool, on_display: bool
) -> None:
    place, shaded = table.places[seat], table.places[seat].seat.shaded or table.spotlight not in (None, seat)
    shown, press = place.seat, Press() if on_display else place.press
    notes = shown.notes[: table.lines]
    said = ", ".join(filter(None, (shown.said, shown.face.said if shown.face else "")))
    figure = replace(shown, lines=table.lines, notes=notes, has_card=held, face=None, said=said, shaded=shaded)
    widget = area.place(seat_widget(figure, f"{table.prefix}{seat}", style=style, **press._asdict()), box)
    if shown.has_card:
        named = shown.face is not None and seat == table.spotlight and card.width() >= _SPOTLIT_CARD - 2 * 12
        face = shown.face and (shown.face if named else replace(shown.face, name="", footnote=""))
        faded = (shown.faded or shaded) and seat != table.spotlight
        picture = card_picture(face, name=f"card-{seat}", faded=faded, picked=shown.won or shown.picked)
        picture.tell(f"{shown.name}: {face.said}" if face and face.said else "")
        area.place(picture, card)
        if shown.player and (not held or seat == table.spotlight):  # A large card may lie before somebody else.
            side = card.width() * (0.3 if named else 0.36)
            corner = card.top_part(side).moved(-GAP, -GAP / 2) if named else card.bottom_part(side)
            corner = corner.left_part(side)
            area.place(Drawing(partial(_draw_owner, shown.player.animal)), corner)
        if isinstance(widget, Pressable):
            picture.pass_clicks_to(widget)
    if place.token is not None:
        corner = card if shown.has_card else beside_a_card(figure_parts(box, style, table.lines)[0])[1].moved(GAP, 0)
        side = min(corner.width() * 0.74, corner.height() * 0.6)
        area.place(Drawing(partial(draw_coin, place.token)), corner.bottom_part(side).right_part(side))


def _place_centre(area: Area, middle: Box, table: TableView, style: Style, *, on_display: bool) -> Box:
    """Gives the room above the centre cards."""
    if not table.centre:
        return middle
    least, lines = _centre_height(table, style), max(len(place.seat.notes) for place in table.centre.values())
    rest, row = middle.rows(FILL, min(least + 3 * GAP, max(least, middle.height() - table.middle[1])))
    wordy = lines or any(len(place.seat.label) > 2 for place in table.centre.values())
    cells = row.across(len(table.centre), _WIDEST_CENTRE_PLACE if wordy else row.height() / CARD_RATIO + GAP)
    for (name, place), cell in zip(table.centre.items(), cells, strict=True):
        press = Press() if on_display else place.press
        shown = replace(place.seat, lines=lines, shaded=table.spotlight is not None)
        area.place(seat_widget(shown, f"{table.prefix}{name}", style=style, **press._asdict()), cell)
    return rest
