"""The town's seats."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import cards_shown, chapters
from engine.storage.roster import Player
from gui.kit.theme import TEXT, WOLF
from gui.mafia.art import SIDE_COLOURS, MafiaView, card_face, card_names, emblem_of
from gui.mafia.badges import fate_badges, votes_badge
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.table import SMOKE, Arrow, Place, Press, TableView
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge
from gui.text import Text

LARGEST_SEAT = 230, 200
Votes = Iterable[tuple[Seat, Seat | None]]


def town_seats(text: Text, players: Sequence[Player], state: MafiaState) -> list[SeatView]:
    """Everybody, with those who are out marked and dimmed."""
    return [
        SeatView(player, badges=fate_badges(text, state, seat), faded=seat not in state.alive)
        for seat, player in enumerate(players)
    ]


def seat_with_role(text: Text, setup: MafiaSetup, player: Player, card: str) -> SeatView:
    """All get as many lines, so that a row of them is level."""
    colour, lines = SIDE_COLOURS[setup.roles[card].side], 1 if text.second in (None, text.language) else 2
    names = (*card_names(text, setup, card), "")[:lines]
    return SeatView(player, emblem=Badge(emblem_of(setup, card), colour), notes=names, colour=colour, framed=True)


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
    """With no card lying on the cloth. At a large table they are held, and stay so that nobody moves."""
    return [shown if len(seats) > MOST_IN_A_HORSESHOE else replace(shown, has_card=False, face=None) for shown in seats]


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
