"""The guesses that fill a visit, and how each is scored at the reveal."""

from collections.abc import Mapping

from engine.core.hunches import Guessed
from engine.mafia.events import NightResolved
from engine.mafia.roles import MAFIOSO, TOWN, role_of
from engine.mafia.table import Table

GUILTY, TRUST, VICTIM, SURVIVOR = SEAT_HUNCHES = ("guilty", "trust", "victim", "survivor")
TOLL = "toll"
TOLLS = ("nobody", "one", "several")
"""How many will die tonight: the three-way choice that stands in for the Warlock's."""


def is_right(guess: Guessed, table: Table, nights: Mapping[int, NightResolved]) -> bool | None:
    night, pick = nights.get(guess.round), guess.pick
    if isinstance(pick, str):
        return None if night is None else pick == TOLLS[min(len(night.dead), 2)]
    return {
        GUILTY: table.cards[pick] == MAFIOSO,
        TRUST: role_of(table.cards[pick]).side == TOWN,
        VICTIM: None if night is None else pick in night.dead,
        SURVIVOR: pick in table.alive,
    }[guess.hunch]
