"""The town's seats."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import cards_shown, chapters
from engine.storage.roster import Player
from gui.kit.theme import TEXT, WOLF
from gui.mafia.art import MafiaView, card_face, card_names
from gui.mafia.badges import fate_badges, votes_badge
from gui.table.round_table.table import SMOKE, Arrow, Place, Press, TableView
from gui.table.widgets.seats import SeatView
from gui.text import Text

Votes = Iterable[tuple[Seat, Seat | None]]


def town_seats(text: Text, players: Sequence[Player], state: MafiaState) -> list[SeatView]:
    """Everybody, with those who are out marked and dimmed."""
    return [
        SeatView(player, badges=fate_badges(text, state, seat), faded=seat not in state.alive)
        for seat, player in enumerate(players)
    ]


def fate_tags(text: Text, view: MafiaView) -> dict[Seat, str]:
    """When each of the dead died."""
    return {
        seat: text("mafia-tag-day" if chapter.by_day else "mafia-tag-night", number=chapter.told.number)
        for chapter in chapters(view.events, view.setup.players)
        for seat in chapter.dead
    }


def seated(text: Text, players: Sequence[Player], view: MafiaView, hidden: Container[Seat] = ()) -> list[SeatView]:
    """The town at its table. A card lies face down unless all have seen it, and it is not among the `hidden`."""
    tags, seen, seats = fate_tags(text, view), cards_shown(view.events) | dict(view.state.forward), []
    for seat, shown in enumerate(town_seats(text, players, view.state)):
        placed = replace(shown, has_card=True, notes=[tags[seat]] if shown.faded and seat in tags else [])
        seats.append(unmasked(text, view.setup, placed, seen[seat]) if seat in seen and seat not in hidden else placed)
    return seats


def off_the_cloth(seats: Sequence[SeatView]) -> list[SeatView]:
    """With no cards, which leaves the cloth to words and the clock."""
    return [replace(shown, has_card=False, face=None) for shown in seats]


def unmasked(text: Text, setup: MafiaSetup, shown: SeatView, card: str) -> SeatView:
    """`shown` with its card face up, and the role's name beneath its own."""
    face, names = replace(card_face(text, setup, card), name="", footnote=""), card_names(text, setup, card)
    return replace(shown, has_card=True, face=face, notes=[" / ".join(names)], colour=face.colour)


def with_votes(text: Text, seats: Sequence[SeatView], votes: Votes, counts: Mapping[Seat, int]) -> list[SeatView]:
    """Each voter is tagged with their suspect, and each suspect wears their count."""
    marked = list(seats)
    for voter, target in votes:
        if target is not None:
            tag = text("mafia-tag-vote", name=seats[target].name)
            marked[voter] = replace(marked[voter], notes=[tag], colour=TEXT)
    for seat, count in counts.items():
        marked[seat] = replace(marked[seat], badges=[votes_badge(text, count), *marked[seat].badges])
    return marked


def toggled(picked: Sequence[Seat], seat: Seat, most: int) -> tuple[Seat, ...]:
    """After a press on `seat`. One too many takes the place of the earliest."""
    others = tuple(other for other in picked if other != seat)
    return others if seat in picked else (*others, seat)[-most:]


def arrows_of(votes: Votes, colour: str = WOLF) -> list[Arrow]:
    return [Arrow(source, target, colour) for source, target in votes if target is not None and target != source]


def table_of(
    seats: Sequence[SeatView],
    presses: Mapping[Seat, Press] | None = None,
    *,
    arrows: Sequence[Arrow] = (),
    spotlight: Seat | None = None,
) -> TableView:
    places = [Place(shown, (presses or {}).get(seat, Press())) for seat, shown in enumerate(seats)]
    return TableView(places=places, cloth=SMOKE, arrows=arrows, spotlight=spotlight)
