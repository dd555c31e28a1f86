"""The grounds that a bot gives for a suspicion."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.day.statements import DEALT, SAW, SWAPPED, standing_statements, trace
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup


def grounds_against(
    setup: OneNightSetup, events: Sequence[Event], speaker: Seat, target: Seat
) -> tuple[str, Seat | None]:
    """The best case that the open talk makes against `target`, and the seat whose word it rests on.

    It uses nothing secret, so that a liar's grounds sound like anybody's.
    """
    statements = standing_statements(events)
    steps = next(event.steps for event in events if isinstance(event, told.NightFell))
    claims = {each.seat: each.role for each in statements if each.kind == DEALT}
    for each in statements:
        if each.kind in (DEALT, SAW) and ROLES[str(each.role)].kind:
            place = each.places[0] if each.places else each.seat
            moves = trace(place, statements, steps)
            if moves and moves[-1].target == target:
                return "handed", moves[-1].statement.seat
            if not moves and place == target and each.seat != target:
                return "seen", each.seat
    if (claim := claims.get(target)) is None:
        return "silent", None
    rivals = [other for other, role in claims.items() if role == claim and other != target]
    if rivals and len(rivals) >= setup.deck.count(claim):
        return "same-claim", speaker if speaker in rivals else rivals[0]
    is_moved = any(
        each.kind == SWAPPED and target in each.places and each.seat not in each.places for each in statements
    )
    for each in statements:
        if (
            each.kind == SAW
            and each.seat != target
            and each.places == (target,)
            and each.role != claim
            and not is_moved
        ):
            return "contradicted", each.seat
    suspects = {event.seat: event.target for event in events if isinstance(event, told.Suspected | told.WillVote)}
    accusers = [other for other, suspect in suspects.items() if suspect == target and other != speaker]
    if accusers:
        return "followed", accusers[0]
    return ("hunch" if ROLES[claim].steps else "easy-claim"), None
