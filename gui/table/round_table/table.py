"""The table as data, and the one function that puts it on the laptop or the table display."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from engine.core.audience import Seat
from gui.kit.area import Area, Drawing, cached_drawing
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.shapes import draw_glow, square
from gui.kit.layout import FILL, GAP, Box, around
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import BODY, DISPLAY_NAME, DISPLAY_SMALL, FINE_PRINT, GOLD, INK, NAME, WOLF, Size, Style, blend
from gui.table.round_table.art import (
    MAT_SHADOW,
    arrow_shape,
    draw_arrow,
    draw_cloak,
    draw_mat,
    draw_spotlight,
    draw_strip,
    draw_table_top,
)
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
_SPOTLIT_CARD, _LARGE_ENOUGH = 176, 116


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


class _Spot(NamedTuple):
    """Where one player sits, and where their card is."""

    seat: Box
    head: Box
    card: Box
    held: bool
    on_the_left: bool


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
    shape = count, room.getRect(), words, beneath
    # Between two rows of seats a large card needs the whole cloth, so the others pick theirs up.
    picked_up = count > MOST_IN_A_HORSESHOE and table.spotlight is not None and holders[table.spotlight]
    laid = seating(*shape, _room_to_keep(table, style) if any(holders) and not picked_up else None)
    colours = tuple(colour_of(place.seat.player.animal) if place.seat.player else INK for place in table.places)
    ground = page.bottom_part(page.bottom() - laid.top.top() + 3 * GAP)
    area.place(cached_drawing(_draw_ground, ground.top(), shape, colours, table.cloth), ground).lower()
    spots = [_spot_of(laid, seat, room, style, table.lines, has_card=holders[seat]) for seat in range(count)]
    heads = [spot.head for spot in spots]
    on_mats = [seat for seat in range(count) if holders[seat] and seat != table.spotlight]
    if strips := [(spots[seat], colours[seat]) for seat in on_mats if not spots[seat].held]:
        area.place(Drawing(partial(_draw_strips, strips, (words + beneath) / 2)), page)
    height = room.height() * sky_share(count, on_display=on_display)
    sky = Box(room.left(), room.top() - height, room.width(), height)
    if (lit := table.spotlight) is not None:
        if holders[lit]:
            spots[lit] = spots[lit]._replace(card=_spotlit_card(laid, lit, room))
        beam = laid.seats[lit].united(spots[lit].card) if holders[lit] else laid.seats[lit]
        area.place(Drawing(partial(draw_spotlight, lit=beam)), page)
        if holders[lit]:  # The large card may lie before somebody else.
            area.place(Drawing(partial(_draw_strips, [(spots[lit], colours[lit])], (words + beneath) / 2)), page)
    for place, head in zip(table.places, heads, strict=True):
        if place.seat.won:
            area.place(Drawing(_draw_halo), square(head.center(), head.width() * 4))
    if table.arrows:  # Beneath the seats, so that none crosses a name.
        _place_arrows(area, table, spots, laid, room, sky)
    middle = _place_centre(area, laid.middle, table, style, on_display=on_display)
    for seat in sorted(range(count), key=lambda seat: seat == lit):
        _place_seat(area, table, seat, spots[seat], style, on_display=on_display)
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


def _spot_of(laid: Seating, seat: Seat, room: Box, style: Style, lines: int, *, has_card: bool) -> _Spot:
    """Whoever sits at the right end holds their card on the left, over the table."""
    box, held = laid.seats[seat], has_card and seat not in laid.cards
    figure, on_the_left = figure_parts(box, style, lines)[0], box.right() > room.right() - GAP
    aside, card = beside_a_card(figure, on_the_left=on_the_left)
    card = laid.cards.get(seat, card) if has_card else card
    return _Spot(box, head_of(aside if held else figure), card, held, on_the_left)


def _centre_height(table: TableView, style: Style) -> float:
    lines = max((len(place.seat.notes) for place in table.centre.values()), default=0)
    return (_CENTRE_CARD[1] + words_height(style, lines) - words_height(style, 0)) * bool(table.centre)


def _room_to_keep(table: TableView, style: Style) -> tuple[float, float]:
    width, height = table.middle
    return max(width, len(table.centre) * _CENTRE_CARD[0]), height + _centre_height(table, style)


def _draw_ground(
    painter: QPainter, box: Box, top: float, shape: tuple[int, Rect, float, float], colours: tuple[str, ...], cloth: str
) -> None:
    """It is slow to draw, so it holds nothing that changes during a game."""
    laid, words = seating(*shape, None), shape[2]
    painter.translate(0, -top)
    near = [seat.bottom() > laid.waist - seat.height() / 3 for seat in laid.seats]
    floor = top + box.height()
    if len(laid.seats) > MOST_IN_A_HORSESHOE:
        near = [seat.center().y() > laid.waist for seat in laid.seats]
        floor = Box(*shape[1]).bottom() + GAP if cloth == MIDNIGHT else floor  # A secret screen has words beneath.
    for in_front in (False, True):
        if in_front:
            draw_table_top(painter, laid, cloth, quiet=cloth == MIDNIGHT)
        for seat, colour, is_near in zip(laid.seats, colours, near, strict=True):
            if is_near == in_front:
                draw_cloak(painter, seat.top_part(seat.height() - words), colour, floor)


def _draw_strips(strips: Sequence[tuple[_Spot, str]], above_the_foot: float, painter: QPainter, box: Box) -> None:
    for spot, colour in strips:
        ribbon = QPointF(spot.seat.center().x(), spot.seat.bottom() - above_the_foot)
        draw_strip(painter, ribbon, spot.card.center(), colour)


def _draw_owner(animal: str, painter: QPainter, box: Box) -> None:
    draw_token(painter, animal, box.center(), box.width())


def _draw_halo(painter: QPainter, box: Box) -> None:
    draw_glow(painter, box.center(), box.width(), 0.6, GOLD)


def _place_arrows(area: Area, table: TableView, spots: Sequence[_Spot], laid: Seating, room: Box, sky: Box) -> None:
    """They arch from head to head through the sky. With no sky they cross the cloth, from what lies nearest to it."""
    ends, level = [spot.head for spot in spots], sky.top() - sky.height() / 2
    if len(spots) > MOST_IN_A_HORSESHOE:
        level = laid.middle.center().y()
        for seat, (spot, place) in enumerate(zip(spots, table.places, strict=True)):
            if place.seat.has_card and spot.head.top() < level:
                ends[seat] = spot.card
            elif spot.seat.bottom() < level:
                ends[seat] = spot.seat.bottom_part(spot.head.height()).fitted()
    arrows = [(arrow_shape(ends[each.source], ends[each.target], level), each.colour) for each in table.arrows]
    area.place(Drawing(lambda painter, _: _draw_arrows(painter, arrows)), area.room.top_part(room.bottom()))


def _draw_arrows(painter: QPainter, arrows: Sequence[tuple[QPainterPath, str]]) -> None:
    for arrow, colour in arrows:
        draw_arrow(painter, arrow, colour)


def _spotlit_card(laid: Seating, seat: Seat, room: Box) -> Box:
    """Large, and as near to its seat as it can be without hiding anybody."""
    own, others = laid.seats[seat].center(), [box.inset(2) for box in laid.seats]
    goal = QPointF(room.center().x(), laid.middle.center().y() if len(others) > MOST_IN_A_HORSESHOE else room.bottom())
    tries = list(product(range(_SPOTLIT_CARD, _CENTRE_CARD[0] - 1, -12), range(13)))
    if len(others) > MOST_IN_A_HORSESHOE:  # In a row, one that slid aside to be larger would lie before a neighbour.
        tries.sort(key=lambda each: each[1] if each[0] >= _LARGE_ENOUGH else inf)
    for width, across in tries:
        x, low = own.x() + (goal.x() - own.x()) * across / 12, room.bottom() - width * CARD_RATIO / 2
        spots = (QPointF(x, min(low, own.y() + (goal.y() - own.y()) * down / 24)) for down in range(25))
        cards = (around(spot, width, width * CARD_RATIO) for spot in spots)
        if card := next((card for card in cards if not any(map(card.intersects, others))), None):
            return card
    return laid.middle.fitted(CARD_RATIO)


def _place_seat(area: Area, table: TableView, seat: Seat, spot: _Spot, style: Style, *, on_display: bool) -> None:
    box, _, card, held, on_the_left = spot
    place, shaded = table.places[seat], table.places[seat].seat.shaded or table.spotlight not in (None, seat)
    shown, press = place.seat, Press() if on_display else place.press
    notes = shown.notes[: table.lines]
    said = ", ".join(filter(None, (shown.said, shown.face.said if shown.face else "")))
    figure = replace(
        shown,
        lines=table.lines,
        notes=notes,
        has_card=held,
        holds_on_the_left=on_the_left,
        face=None,
        said=said,
        shaded=shaded,
    )
    widget = area.place(seat_widget(figure, f"{table.prefix}{seat}", style=style, **press._asdict()), box)
    if shown.has_card:
        named = shown.face is not None and seat == table.spotlight and card.width() >= _SPOTLIT_CARD - 2 * 12
        face = shown.face and (shown.face if named else replace(shown.face, name="", footnote=""))
        faded = (shown.faded or shaded) and seat != table.spotlight
        picture = card_picture(face, name=f"card-{seat}", faded=faded, picked=shown.won or shown.picked)
        picture.tell(f"{shown.name}: {face.said}" if face and face.said else "")
        if shown.player and seat != table.spotlight:
            colour = blend(colour_of(shown.player.animal), INK, 0.5 * (table.spotlight is not None)).name()
            area.place(cached_drawing(draw_mat, colour), Box(card.adjusted(0, 0, 0, MAT_SHADOW)))
        area.place(picture, card)
        if shown.player and (not held or seat == table.spotlight):
            side = card.width() * (0.3 if named else 0.36)
            corner = card.top_part(side).moved(-GAP, -GAP / 2) if named else card.bottom_part(side)
            corner = corner.left_part(side)
            area.place(Drawing(partial(_draw_owner, shown.player.animal)), corner)
        if isinstance(widget, Pressable):
            picture.pass_clicks_to(widget)
    if place.token is not None:
        corner = card if shown.has_card else card.moved(-GAP if on_the_left else GAP, 0)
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
