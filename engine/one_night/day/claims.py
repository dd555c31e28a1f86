"""The role tokens that the table puts on seats by day, and how honest each turned out to be."""

from collections.abc import Sequence
from enum import StrEnum

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.questions import Answer
from engine.one_night.events import Claimed, Copied, Revealed
from engine.one_night.story import belief_of, deeds_in_wake_order, tell_story

IN_SECRET = "in-secret"


def claim(seat: Seat, role: str | None) -> Answer:
    return {"seat": seat, "claim": role}


class Honesty(StrEnum):
    """The verdict on a claim."""

    TRUE = "true"
    MISTAKEN = "mistaken"
    LIE = "lie"


def standing_claims(events: Sequence[Event]) -> dict[Seat, str]:
    latest = {event.seat: event.role for event in events if isinstance(event, Claimed)}
    return {seat: role for seat, role in sorted(latest.items()) if role is not None}


def honesty_of(events: Sequence[Event], seat: Seat, role: str) -> Honesty:
    """A lie is a claim against what the seat had seen, even if it happens to be right.

    A seat that knew that it had changed may truthfully claim the role that it played at night.
    """
    end = next(event for event in events if isinstance(event, Revealed))
    belief = belief_of(events, seat)
    played = {tell_story(events, seat).dealt[seat]}
    played |= {deed.role for deed in deeds_in_wake_order(events, seat) if isinstance(deed, Copied)}
    if role == belief.role:
        return Honesty.TRUE if role in (end.roles[seat], end.cards[seat]) else Honesty.MISTAKEN
    if role in played or role == belief.card == end.cards[seat]:
        return Honesty.TRUE
    if belief.role is None or role == belief.card:
        return Honesty.TRUE if role == end.roles[seat] else Honesty.MISTAKEN
    return Honesty.LIE


def behind_the_claim(events: Sequence[Event], seat: Seat, role: str) -> tuple[str, str] | None:
    """The role that a liar `believed`, or else the one that the seat `was`, if that is not what it claimed."""
    end = next(event for event in events if isinstance(event, Revealed))
    if honesty_of(events, seat, role) is Honesty.LIE and (believed := belief_of(events, seat).role):
        return "believed", believed
    return None if role == end.roles[seat] else ("was", end.roles[seat])
