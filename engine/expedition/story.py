"""The expedition track, from events alone: it serves the table during a game and the recap after it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from engine.core.audience import Seat
from engine.core.events import Event
from engine.expedition.events import (
    AmuletGiven,
    AmuletShowed,
    CardPlayed,
    CardTurned,
    Inspected,
    LeaderNamed,
    Returned,
    TeamFormed,
)
from engine.expedition.setup import ExpeditionSetup, Stage


@dataclass(frozen=True, slots=True)
class Expedition:
    """What has not happened yet is empty. So are `played` and `seen`, for a viewer who may not know them."""

    stage: Stage
    leader: Seat | None = None
    team: tuple[Seat, ...] = ()
    magic: Seat | None = None
    played: Mapping[Seat, str] = field(default_factory=dict)
    turned: tuple[str, ...] = ()
    fail_cards: int | None = None
    success: bool | None = None
    amulet_holder: Seat | None = None
    inspected: Seat | None = None
    seen: str | None = None


def track(setup: ExpeditionSetup, events: Iterable[Event]) -> tuple[Expedition, ...]:
    """Every expedition that this table could play, in order."""
    rows = {stage.number: Expedition(stage) for stage in setup.stages}
    for event in events:
        match event:
            case LeaderNamed(number, seat):
                rows[number] = replace(rows[number], leader=seat)
            case TeamFormed(number, team, magic):
                rows[number] = replace(rows[number], team=team, magic=magic)
            case CardPlayed(number, seat, card):
                rows[number] = replace(rows[number], played={**rows[number].played, seat: card})
            case CardTurned(number, card):
                rows[number] = replace(rows[number], turned=(*rows[number].turned, card))
            case Returned(number, fail_cards, success):
                rows[number] = replace(rows[number], fail_cards=fail_cards, success=success)
            case AmuletGiven(number, holder):
                rows[number] = replace(rows[number], amulet_holder=holder)
            case Inspected(number, _, target):
                rows[number] = replace(rows[number], inspected=target)
            case AmuletShowed(number, _, _, side):
                rows[number] = replace(rows[number], seen=side)
    return tuple(rows.values())
