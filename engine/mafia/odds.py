"""The town's chance with a deck in random play, quickly enough for the setup page.

The policy is that of `random_play`, and the nights, deaths and end are the rules' own. Only the questions are skipped.
"""

from functools import lru_cache
from random import Random

from engine.mafia.night import Night
from engine.mafia.roles import ALONE, TOWN, calls_of
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import Table
from engine.mafia.vote import voters_of, votes_needed

GAMES_A_BATCH = 20
BATCHES = 50


def what_counts(setup: MafiaSetup) -> MafiaSetup:
    """`setup` without the choices that random play cannot feel, so that its games are played only once."""
    kept = setup.model_dump(include={"house_cards", "kills", "saves", "majority"})
    return MafiaSetup(deck=tuple(sorted(setup.deck)), **kept | ({} if setup.house_cards_dealt else {"house_cards": ()}))


@lru_cache(maxsize=64 * BATCHES)
def town_wins(setup: MafiaSetup, batch: int) -> int:
    """In one batch of games, which is always the same."""
    rng = Random(batch)
    return sum(_winner(setup, rng) == TOWN for _ in range(GAMES_A_BATCH))


def _winner(setup: MafiaSetup, rng: Random) -> str:
    table = Table(setup, rng.sample(setup.deck, setup.players), lambda audience, event: None)
    calls = calls_of(setup.deck, 2, table.roles)
    while True:
        night = _night(table, calls, rng)
        resolved = night.resolve(table)
        table.spent, table.silenced = table.spent | night.spends(table), resolved.silenced
        if winner := _bury(table, resolved.dead, rng):
            return winner
        drawn = rng.choice(table.alive)
        if sum(voter != drawn for voter in voters_of(table)) < votes_needed(table):
            continue
        if winner := ALONE if table.role(drawn).side == ALONE else _bury(table, table.with_lovers([drawn]), rng):
            return winner


def _night(table: Table, calls: tuple[str, ...], rng: Random) -> Night:
    night = Night(0)
    for call in calls:
        role, awake = table.roles[call], table.living(call)
        if awake and (power := rng.choice([None] * role.once + [*table.powers_left(call)])):
            targets = rng.sample(table.living_but(table.barred_to(call, power)), table.setup.picks_of(call))
            if role.team:
                night.picks[call][awake[0]] = tuple(targets)
            else:
                night.use(awake[0], power.id, targets[0])
    return night


def _bury(table: Table, dead: tuple[int, ...], rng: Random) -> str | None:
    table.remove(fallen := list(dead))
    for seat in fallen:
        if table.role(seat).last_shot and table.alive:
            table.remove(victims := table.with_lovers([rng.choice(table.alive)]))
            fallen.extend(victims)
    return table.winner_without(())
