"""The table at night, as a visit and a call both show it: a card at every seat, and the centre cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.one_night import events
from engine.one_night.attendance import gone_home
from engine.one_night.events import Deed
from engine.one_night.places import Place
from engine.one_night.rules import NightPick
from engine.one_night.setup import OneNightSetup
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import GOLD, MOON
from gui.one_night.art import ACT_BADGES, GROUP_BADGES, artifact_badge, both_names, gone_badge, mark_badge, number_badge
from gui.one_night.words import OneNightView, centre_letter, deed_sentence, place_name
from gui.table.widgets.ring import Spot, place_table_top, seat_boxes
from gui.table.widgets.tokens import Badge, animal_icon, row_of
from gui.text import Text

# Little of a team's colour gets into a secret card, so that every role lights a face alike.
WARMTH = 0.14
_SEAT = QSizeF(152, 120)
_MOST_BADGES = 3


def lay_the_table(
    area: Area, setup: OneNightSetup, board: QRectF, centre_top: float, bottom: Seat = 0
) -> dict[Place, QRectF]:
    """Place the table top, and give the box of every place on it."""
    place_table_top(area, board, _SEAT)
    boxes: dict[Place, QRectF] = dict(enumerate(seat_boxes(setup.players, board, _SEAT, bottom)))
    for place, x in zip(setup.centre, row_of(len(setup.centre), 104, board.center().x()), strict=True):
        boxes[place] = QRectF(x, centre_top, 104, 158)
    return boxes


def spot_at(
    players: Sequence[Player], place: Place, face: CardFace | None, badges: Sequence[Badge], viewer: Seat | None = None
) -> Spot:
    if isinstance(place, int):
        return Spot(players[place].name, players[place], face=face, badges=badges, is_viewer=place == viewer)
    return Spot(centre_letter(place), face=face, badges=badges)


def described(text: Text, players: Sequence[Player], place: Place, role: str | None) -> str:
    name = place_name(text, players, place)
    return f"{name}: {both_names(text, role)}" if role else name


def _icon_at(text: Text, players: Sequence[Player], place: Place, deed: Deed) -> str | int | None:
    match deed:
        case events.Met() if place in deed.others:
            return GROUP_BADGES.get(deed.group, "eye")
        case events.Swapped() if place in (deed.first, deed.second):
            return "swap-horizontal"
        case events.Shifted() if place in deed.ring:
            return "swap-horizontal"
        case events.Targeted() if place == deed.place:
            return ACT_BADGES.get(deed.act, "check")
        case events.Witnessed() if place == deed.by:
            return animal_icon(players[deed.target].animal)
        case events.SawArtifact() if place == deed.seat:
            return artifact_badge(text, deed.artifact).icon
    return None


def badges_at(
    text: Text,
    view: OneNightView,
    players: Sequence[Player],
    place: Place,
    deeds: list[Deed],
    marks: Mapping[Seat, str],
) -> list[Badge]:
    """The newest few. None has a colour, which a neighbour could read."""
    causes = {icon: deed for deed in deeds if (icon := _icon_at(text, players, place, deed))}
    badges = [Badge(icon, MOON, deed_sentence(text, players, deed, to_the_doer=True)) for icon, deed in causes.items()]
    if isinstance(place, int) and place in marks:
        badges.append(replace(mark_badge(text, marks[place]), colour=MOON))
    if place in gone_home(view.events):
        badges.append(gone_badge(text))
    if isinstance(view.question, NightPick) and place in view.question.earlier:
        badges.append(Badge("check-bold", GOLD, text("one-night-badge-picked")))
    if isinstance(place, int) and view.last(events.VariantDrawn):
        return [number_badge(text, place), *badges[1 - _MOST_BADGES :]]
    return badges[-_MOST_BADGES:]
