"""Every card's numbers are kept in `cards.csv`, so that a change is a diff. `REWRITE_TRANSCRIPTS=1` writes it anew."""

import os
from pathlib import Path

from engine.demon_king.card import ABILITIES
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import PLAYERS, DemonKingSetup, Settings
from engine.demon_king.table import basic_supply

KEPT = Path(__file__).parent / "cards.csv"
FIELDS = ("id", "set", "cost", "types", "cards", "actions", "buys", "coins", "points", "pile", "brings")
FLAGS = ("in_kingdom", "outside", "effect", "reaction")
SUPPLIES = [
    basic_supply(DemonKingSetup(seats=["person"] * players, settings=Settings(classic=classic)))
    for classic in (False, True)
    for players in PLAYERS
]


def row_of(card):
    """A basic pile has six sizes: for two to four players, and then the same in classic."""
    copies = tuple(supply[card.id] for supply in SUPPLIES) if card.id in SUPPLIES[0] else card.copies
    flags = tuple(flag for flag in FLAGS if getattr(card, flag))
    abilities = tuple(
        moment.name.lower() + "?" * owners[card.id].optional
        for moment, owners in ABILITIES.items()
        if card.id in owners
    )
    cells = (*(getattr(card, field) for field in FIELDS), copies, flags, abilities)
    return ",".join(" ".join(map(str, cell)) if isinstance(cell, tuple) else str(cell) for cell in cells)


def test_every_card_has_the_numbers_that_are_kept():
    rows = [",".join((*FIELDS, "copies", "flags", "abilities")), *sorted(map(row_of, CARDS.values()))]
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        KEPT.write_text("\n".join(rows) + "\n", encoding="utf-8")

    assert rows == KEPT.read_text(encoding="utf-8").splitlines()
