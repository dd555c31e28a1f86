"""The expedition track and the Finale's verdicts, from events alone, for the table and for the recap."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.game import View
from engine.expedition.events import (
    AmuletClaimed,
    AmuletGiven,
    AmuletShowed,
    CardPlayed,
    CardTurned,
    HandsShown,
    Inspected,
    Judged,
    LeaderNamed,
    Returned,
    Revealed,
    RoleNamed,
    TeamFormed,
)
from engine.expedition.finale import village_hands
from engine.expedition.roles import ROLES, WOLVES
from engine.expedition.setup import ExpeditionSetup, Stage


@dataclass(frozen=True, slots=True)
class Expedition:
    """One expedition and the amulet after it, as far as a viewer knows them.

    What has not happened yet is empty. So are `played` and `seen`, for a viewer who may not know them.
    """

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
    claimed: str | None = None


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
            case AmuletClaimed(number, side):
                rows[number] = replace(rows[number], claimed=side)
    return tuple(rows.values())


class Verdict(NamedTuple):
    """What the Finale made of a seat: `named` or `misnamed` as `role`, `found`, `missed`, or hit by `strays`."""

    kind: str
    role: str | None = None
    hands: int = 0


def verdicts(view: View[ExpeditionSetup, Any]) -> dict[Seat, Verdict]:
    """For a finished game. A seat that the Finale did not touch has none."""
    roles = [ROLES[role] for role in view.all(Revealed)[-1].roles]
    shown, judged = view.last(HandsShown), view.last(Judged)
    if shown is None or judged is None:
        return {
            seat: Verdict("named" if roles[seat].id == role else "misnamed", role) for seat, role in view.all(RoleNamed)
        }
    pointed_at = {
        seat: Verdict("found" if roles[seat].side == WOLVES else "strays", hands=hands)
        for seat, hands in village_hands(roles, shown.hands).items()
    }
    return pointed_at | dict.fromkeys(judged.missed, Verdict("missed"))
