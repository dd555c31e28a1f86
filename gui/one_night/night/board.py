"""What lies at each place of the table at night, as a visit and a call both show it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.one_night import events
from engine.one_night.attendance import gone_home
from engine.one_night.events import Deed
from engine.one_night.places import FOURTH, Place
from engine.one_night.rules import NightPick
from engine.storage.roster import Player
from gui.kit.theme import GOLD, MOON
from gui.one_night.art import (
    ACT_BADGES,
    GROUP_BADGES,
    artifact_badge,
    both_names,
    gone_badge,
    mark_badge,
    number_badge,
    plain_face,
)
from gui.one_night.table import fourth_card_badge
from gui.one_night.words import OneNightView, centre_letter, deed_sentence, place_name
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge, animal_icon
from gui.text import Text

_MOST_BADGES = 3


def card_at(
    text: Text, players: Sequence[Player], place: Place, role: str | None, badges: Sequence[Badge] = ()
) -> SeatView:
    """It lies face down if there is no `role`."""
    said = [place_name(text, players, place)] * isinstance(place, str) + ([both_names(text, role)] if role else [])
    return SeatView(
        players[place] if isinstance(place, int) else None,
        "" if isinstance(place, int) else centre_letter(place),
        has_card=True,
        face=plain_face(role) if role else None,
        said=", ".join(said),
        badges=[*[fourth_card_badge(text)] * (place == FOURTH), *badges],
    )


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
