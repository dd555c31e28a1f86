"""What the ending says of each seat. It comes from the events alone, so it also holds for a stored game."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night.day.verdict import count_votes
from engine.one_night.events import CardsEntered, Revealed, Rippled, Voted
from engine.one_night.night.ripples import vote_weights
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.story import belief_of


class Twist(StrEnum):
    """A rule that decided a seat's life in place of its votes."""

    SHOT = "shot"
    HEARTBROKEN = "heartbroken"
    PROTECTED = "protected"


class SeatResult(NamedTuple):
    """How the vote went for one seat. It has no `voted_for` if it went home first. A double vote counts as two."""

    voted_for: Seat | None
    votes: int
    twist: Twist | None


def seat_results(events: Sequence[Event]) -> list[SeatResult]:
    end = _end_of(events)
    cast = {event.seat: event.target for event in events if isinstance(event, Voted)}
    votes = [cast.get(seat) for seat in range(len(end.roles))]
    tally = count_votes(votes, vote_weights(next((event for event in events if isinstance(event, Rippled)), None)))
    twists = {seat: Twist.PROTECTED for seat in end.protected if tally[seat]}
    twists |= dict.fromkeys(end.heartbroken, Twist.HEARTBROKEN) | dict.fromkeys(end.shot, Twist.SHOT)
    return [SeatResult(vote, tally[seat], twists.get(seat)) for seat, vote in enumerate(votes)]


def mistaken_about_their_team(events: Sequence[Event]) -> list[Seat]:
    """An Assassin or Renfield whom the table left without a purpose was not fooled by anybody."""
    if any(isinstance(event, CardsEntered) for event in events):
        return []  # The app did not see that night.
    end = _end_of(events)
    return [
        seat
        for seat, (team, role) in enumerate(zip(end.teams, end.roles, strict=True))
        if (belief := belief_of(events, seat)).team != team and not (team == Team.VILLAGE and belief.role == role)
    ]


def changed_team(end: Revealed, seat: Seat) -> bool:
    """Whether the seat ended on another team than its role's."""
    return end.teams[seat] != ROLES[end.roles[seat]].team


def _end_of(events: Sequence[Event]) -> Revealed:
    return next(event for event in events if isinstance(event, Revealed))
