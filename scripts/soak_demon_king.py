"""Plays many games of Demon King on random kingdoms of all sets, and checks that every card is conserved.

The patches are checked too. The exit status is 1 if any game fails.
"""

import argparse
import sys
import traceback
from collections import Counter
from random import Random

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.demon_king.bots import bots_of
from engine.demon_king.events import Struck
from engine.demon_king.game import GAME
from engine.demon_king.patches import WIDEST_GAP
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.sets import EXPANSIONS
from engine.demon_king.setup import BOTS, DemonKingSetup


def play(bot: str, number: int) -> None:
    rng = Random(f"{bot}/{number}")
    match = Match(GAME, DemonKingSetup(seats=(bot,) * (2 + number % 3), expansions=EXPANSIONS), RandomChance(rng))
    assert isinstance(match.rules, DemonKingRules)
    table = match.rules.table
    start = table.census()
    match.play_out(bots_of(match.rules, rng))
    struck = Counter(event.card for _, event in match.told if isinstance(event, Struck))
    assert table.census() + struck == start
    for player in table.players:
        assert all(deck.size == len(deck.cards()) >= 10 for deck in player.decks)
        assert abs(player.decks[0].size - player.decks[-1].size) <= WIDEST_GAP


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("games", type=int)
    arguments = parser.parse_args()
    failed = 0
    for number in range(arguments.games):
        try:
            play(arguments.bot, number)
        except Exception:
            failed += 1
            print(f"Game {number} failed:\n{traceback.format_exc()}", flush=True)
        if (number + 1) % 1000 == 0 or number + 1 == arguments.games:
            print(f"{number + 1:,} games of {arguments.bot}, {failed} failed", flush=True)
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
