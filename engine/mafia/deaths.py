"""What follows a death that has been announced: the card if the table shows them, last shots, the end, last words."""

from collections.abc import Sequence

from engine.core.audience import PUBLIC, Seat
from engine.core.questions import Flow, PickOne, proceed
from engine.mafia.events import Shot, Shown
from engine.mafia.table import Phase, Table

MOURN = "mourn"
SHOOT = "shoot"
SPOKEN = "spoken"


def is_mourned(table: Table, dead: Sequence[Seat]) -> bool:
    """Whether the news waits for the table before anything else follows. Only the setup decides, never the card."""
    return bool(dead) and (table.setup.has_last_shot or table.setup.last_words_seconds > 0)


def bury(table: Table, dead: Sequence[Seat], *, at_dawn: bool) -> Flow[None]:
    """Raises `GameDecided` if these deaths, and those that they bring, end the game."""
    table.shots_due = table.setup.has_last_shot and bool(dead)
    yield from _fall(table, dead)
    for seat in table.fallen:  # It grows with each shot.
        if table.role(seat).last_shot and (target := (yield from _aim(table, seat))) is not None:
            victims = table.with_lovers([target])
            table.tell(PUBLIC, Shot(table.round, at_dawn, seat, table.cards[seat], target, victims))
            yield from _fall(table, victims)
    table.shots_due = False
    table.check_end()
    for seat in table.fallen if table.setup.last_words_seconds else ():
        yield from give_the_floor(table, Phase.LAST_WORDS, seat)


def give_the_floor(table: Table, phase: Phase, seat: Seat) -> Flow[None]:
    """Wait while `seat` speaks. The window times it."""
    table.phase, table.speaker = phase, seat
    key, alive = f"round-{table.round}/{phase}/{seat}", seat in table.alive
    while (seat in table.alive) == alive and not (
        yield from table.ask(proceed(key, SPOKEN, None, table.interruptions))
    ):
        pass
    table.speaker = None


def _fall(table: Table, dead: Sequence[Seat]) -> Flow[None]:
    table.remove(dead)
    table.fallen.extend(dead)
    if dead and table.setup.show_roles:
        table.tell(PUBLIC, Shown(table.round, tuple((seat, table.cards[seat]) for seat in dead)))
    if is_mourned(table, dead):
        yield from table.wait_for(Phase.MOURNING, MOURN)


def _aim(table: Table, seat: Seat) -> Flow[Seat | None]:
    table.phase, table.speaker = Phase.SHOT, seat
    key, target = f"round-{table.round}/{SHOOT}/{seat}", None
    while target is None and table.alive:
        question = PickOne(key=key, topic=SHOOT, options=table.alive, barred=table.dead, instead=table.interruptions)
        target = yield from table.ask(question)
    table.speaker = None
    return target
