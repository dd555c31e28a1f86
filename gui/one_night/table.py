"""The village's table as everybody may see it. Each public page starts from this, and adds what is its own."""

from dataclasses import replace
from typing import Any

from engine.core.audience import Seat
from engine.one_night.attendance import gone_home
from engine.one_night.events import Dawned, Rippled, VariantDrawn
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.places import FOURTH, Place
from engine.one_night.setup import role_name
from gui.kit.theme import ALIEN, ALONE, VILLAGE, WOLF
from gui.one_night.art import ACT_BADGES, EMBLEMS, both_names, gone_badge, number_badge, plain_face, role_colour
from gui.one_night.words import OneNightScreen, centre_letter, place_name
from gui.table.round_table import table as round_table
from gui.table.round_table.table import Arrow, TableView
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge
from gui.text import Text


def lines_at_a_seat(text: Text) -> int:
    """One for each name of a role."""
    return 2 if text.second else 1


def card_widget(place: Place, prefix: str = "seat-") -> str:
    """The name by which a cue finds the card at `place`."""
    return f"card-{place}" if isinstance(place, int) else f"{prefix}{place}"


def fourth_card_badge(text: Text) -> Badge:
    return Badge(EMBLEMS["alpha-wolf"], WOLF, text("one-night-badge-fourth"))


class Village:
    """A table in the making. It begins with every card face down, and with the badges of those who went home."""

    def __init__(self, screen: OneNightScreen) -> None:
        self._screen, self._text, players = screen, screen.host.text, screen.players
        self._places: dict[Place, round_table.Place] = {
            seat: round_table.Place(SeatView(player, has_card=True)) for seat, player in enumerate(players)
        }
        self.arrows: list[Arrow] = []
        for place in screen.view.setup.centre:
            said, badges = place_name(self._text, players, place), [fourth_card_badge(self._text)] * (place == FOURTH)
            shown = SeatView(label=centre_letter(place), has_card=True, said=said, badges=badges)
            self._places[place] = round_table.Place(shown)
        for seat in gone_home(screen.view.events):
            self.badge(seat, gone_badge(self._text))

    def change(self, place: Place, **changes: Any) -> None:
        """Fields of its `SeatView`."""
        self.put(place, seat=replace(self._places[place].seat, **changes))

    def put(self, place: Place, **changes: Any) -> None:
        """Its `press`, `token` or `bubble`."""
        self._places[place] = replace(self._places[place], **changes)

    def badge(self, place: Place, *badges: Badge) -> None:
        self.change(place, badges=[*self._places[place].seat.badges, *badges])

    def tell(self, place: Place, words: str) -> None:
        """For a screen reader."""
        self.change(place, said=", ".join(filter(None, (self._places[place].seat.said, words))))

    def turn_up(self, place: Place, role: str, *, tagged: bool = False) -> None:
        """If it is `tagged`, the role's name stands beneath the player's, or in place of the centre card's letter."""
        self.change(place, face=plain_face(role))
        if tagged and isinstance(place, int):
            self.change(place, notes=self._text.both_names(role_name(role)), colour=role_colour(role))
        elif tagged:
            self.change(place, label=f"{centre_letter(place)} · {self._text(role_name(role))}")
        else:
            self.tell(place, both_names(self._text, role))

    def point(self, source: Seat, target: Seat, colour: str = WOLF) -> None:
        self.arrows.append(Arrow(source, target, colour))
        self.change(source, notes=[f"→ {self._screen.players[target].name}"], colour=colour)

    def number_the_seats(self) -> None:
        """Some variants speak of even and odd numbers."""
        for seat in range(len(self._screen.players)) if self._screen.view.last(VariantDrawn) else ():
            self.badge(seat, number_badge(self._text, seat))

    def at_dawn(self) -> None:
        """Add the shields, the artifacts, the ripple and the cards that lie face up."""
        text, view = self._text, self._screen.view
        if (dawn := view.last(Dawned)) is None:
            return
        for seat in dawn.shields:
            self.badge(seat, Badge(ACT_BADGES["shield"], VILLAGE, text("one-night-badge-shield")))
        for seat in dawn.artifacts:
            self.badge(seat, Badge(ACT_BADGES["artifact"], ALONE, text("one-night-badge-artifact")))
        if (rippled := view.last(Rippled)) and rippled.seat is not None:
            self.badge(rippled.seat, Badge(RIPPLES[rippled.ripple].emblem, ALIEN, text("one-night-step-ripple")))
        for place, role in dawn.face_up:
            self.turn_up(place, role, tagged=place in view.setup.centre)  # Beneath a player stands their claim.

    def without_cards(self) -> TableView:
        """For a page that needs the cloth."""
        places = [replace(place, seat=replace(place.seat, has_card=False)) for place in self.laid().places]
        return replace(self.laid(), places=places, centre={})

    def laid(self, **options: Any) -> TableView:
        return TableView(
            places=[shown for place, shown in self._places.items() if isinstance(place, int)],
            centre={place: shown for place, shown in self._places.items() if isinstance(place, str)},
            lines=lines_at_a_seat(self._text),
            arrows=self.arrows,
            **options,
        )
