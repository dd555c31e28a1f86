"""The guesses that fill a visit, and how each is scored at the reveal."""

from collections.abc import Mapping

from engine.core.audience import Seat
from engine.core.hunches import Guessed
from engine.mafia.events import NightResolved
from engine.mafia.roles import MAFIOSO, TOWN
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import Table

GUILTY, TRUST, VICTIM, SURVIVOR = SEAT_HUNCHES = ("guilty", "trust", "victim", "survivor")
TOLL = "toll"
TOLLS = ("nobody", "one", "several")
"""How many will die tonight: the three-way choice that stands in for that of a power."""
SEALED = "sealed"
"""One name of a dead player's guess at the mafiosi."""


def seat_hunches(setup: MafiaSetup, night: int, seat: Seat) -> tuple[str, ...]:
    """One for each pick of a player in a visit. A real pick takes the place of the first."""
    picks = setup.seat_picks
    first = (night * picks + seat) % len(SEAT_HUNCHES)
    return (SEAT_HUNCHES * 2)[first : first + picks]


def civilian_hunches(setup: MafiaSetup, night: int, seat: Seat) -> tuple[str, ...]:
    """What a civilian in `seat` is asked. Public facts decide it, so every role must be able to quote it."""
    return seat_hunches(setup, night, seat) + (TOLL,) * (setup.choices_a_visit - setup.seat_picks)


def is_right(guess: Guessed, table: Table, nights: Mapping[int, NightResolved]) -> bool | None:
    night, pick = nights.get(guess.round), guess.pick
    if isinstance(pick, str):
        return None if night is None else pick == TOLLS[min(len(night.dead), 2)]
    guesser, is_mafioso = table.role(guess.seat), table.role(pick).team == MAFIOSO
    return {
        GUILTY: is_mafioso,
        SEALED: None if MAFIOSO in (guesser.team, guesser.knows) else is_mafioso,
        TRUST: table.role(pick).side == TOWN,
        VICTIM: None if night is None else pick in night.dead,
        SURVIVOR: pick in table.alive,
    }[guess.hunch]
