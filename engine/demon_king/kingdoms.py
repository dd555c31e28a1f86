"""The named kingdoms, each with the dials that make it about even between strategists, and between veterans."""

from collections.abc import Collection
from typing import NamedTuple

from engine.demon_king.sets import CARDS, EXPANSIONS
from engine.demon_king.setup import BOTS, PERSON, STRATEGIST, Settings, falling_penalty

VETERAN = BOTS[0]


class Dials(NamedTuple):
    """A setting of the four dials, with the rounds that a game then takes."""

    knight_hp_sets: int
    king_hp_sets: int
    king_buys: int
    penalty: int
    rounds: int = 0

    def settings(self, players: int, round_limit: int = Settings().round_limit) -> Settings:
        return Settings(
            round_limit=round_limit,
            knight_hp_sets=self.knight_hp_sets,
            king_hp_sets=None if self.king_hp_sets == players else self.king_hp_sets,
            king_buys=self.king_buys,
            king_penalty=falling_penalty(self.penalty),
        )


_PILES = {
    "first-game": "cellar moat village woodcutter militia smithy festival laboratory market mine",
    "market-day": "chancellor village woodcutter moneylender smithy council-room festival laboratory market mine",
    "witching-hour": "chapel moat village woodcutter remodel spy throne-room festival library witch",
    "old-library": "cellar village workshop militia throne-room festival laboratory library market adventurer",
    "thieves-road": "moat woodcutter bureaucrat feast militia moneylender smithy spy thief mine",
    "masked-ball": "courtyard pawn masquerade shanty-town steward wishing-well bridge conspirator smithy market",
    "dungeon": "moat secret-chamber swindler baron mining-village festival laboratory torturer trading-post upgrade",
    "harbour": "haven lighthouse fishing-village warehouse caravan cutpurse salvager bazaar merchant-ship wharf",
    "ghost-coast": "lighthouse native-village lookout woodcutter navigator sea-hag explorer ghost-ship market treasury",
    "gold-rush": "watchtower monument workers-village city royal-seal vault venture grand-market hoard bank",
    "back-alleys": "beggar squire vagrant forager market-square urchin ironmonger bandit-camp catacombs junk-dealer",
    "last-stand": "moat steward bridge caravan militia scavenger workers-village counterfeit minion hunting-grounds",
}
KINGDOMS = {name: tuple(piles.split()) for name, piles in _PILES.items()}
FIRST_GAME = "first-game"

# For two, three and four players. docs/balance.md says how they were found.
_DIALS = {
    STRATEGIST: {
        "first-game": (Dials(2, 3, 1, 7, 22), Dials(2, 4, 2, 4, 19), Dials(1, 4, 2, 4, 16)),
        "market-day": (Dials(3, 5, 2, 5, 27), Dials(2, 7, 2, 4, 20), Dials(1, 8, 2, 4, 15)),
        "witching-hour": (Dials(3, 2, 2, 4, 20), Dials(3, 5, 2, 4, 22), Dials(1, 8, 2, 10, 24)),
        "old-library": (Dials(3, 4, 1, 4, 27), Dials(2, 4, 2, 2, 19), Dials(1, 4, 2, 2, 16)),
        "thieves-road": (Dials(2, 2, 2, 7, 20), Dials(1, 2, 2, 5, 14), Dials(1, 3, 2, 0, 14)),
        "masked-ball": (Dials(1, 2, 2, 7, 20), Dials(2, 6, 2, 5, 20), Dials(1, 6, 2, 6, 16)),
        "dungeon": (Dials(3, 2, 2, 2, 20), Dials(2, 3, 2, 2, 17), Dials(1, 5, 3, 7, 17)),
        "harbour": (Dials(2, 3, 2, 3, 21), Dials(2, 6, 2, 1, 20), Dials(1, 6, 3, 4, 18)),
        "ghost-coast": (Dials(3, 3, 2, 5, 23), Dials(2, 6, 2, 7, 23), Dials(1, 4, 2, 4, 18)),
        "gold-rush": (Dials(3, 4, 2, 5, 28), Dials(2, 4, 2, 2, 17), Dials(1, 5, 3, 6, 16)),
        "back-alleys": (Dials(3, 4, 2, 0, 25), Dials(2, 7, 2, 6, 23), Dials(1, 4, 3, 4, 15)),
        "last-stand": (Dials(3, 4, 2, 5, 26), Dials(2, 6, 2, 6, 21), Dials(1, 4, 2, 3, 16)),
    },
    VETERAN: {
        "first-game": (Dials(1, 1, 2, 8, 17), Dials(2, 3, 2, 2, 19), Dials(1, 2, 3, 0, 14)),
        "market-day": (Dials(2, 2, 2, 7, 22), Dials(2, 5, 2, 4, 22), Dials(1, 5, 2, 2, 16)),
        "witching-hour": (Dials(3, 2, 2, 5, 23), Dials(2, 3, 2, 4, 20), Dials(1, 3, 3, 4, 16)),
        "old-library": (Dials(1, 1, 2, 8, 17), Dials(2, 3, 2, 0, 19), Dials(1, 5, 2, 5, 20)),
        "thieves-road": (Dials(2, 2, 1, 8, 24), Dials(2, 3, 2, 3, 19), Dials(1, 2, 3, 0, 14)),
        "masked-ball": (Dials(2, 2, 2, 7, 23), Dials(2, 6, 2, 7, 25), Dials(1, 4, 3, 3, 17)),
        "dungeon": (Dials(2, 1, 2, 3, 18), Dials(1, 2, 2, 6, 17), Dials(1, 3, 2, 5, 17)),
        "harbour": (Dials(2, 3, 2, 3, 25), Dials(1, 8, 2, 10, 24), Dials(1, 3, 3, 1, 15)),
        "ghost-coast": (Dials(3, 2, 2, 5, 22), Dials(2, 2, 2, 1, 18), Dials(1, 2, 3, 3, 16)),
        "gold-rush": (Dials(3, 2, 2, 2, 24), Dials(3, 4, 2, 0, 22), Dials(2, 8, 3, 4, 27)),
        "back-alleys": (Dials(3, 2, 2, 7, 24), Dials(2, 3, 2, 3, 21), Dials(1, 3, 2, 1, 17)),
        "last-stand": (Dials(3, 3, 2, 5, 27), Dials(1, 2, 2, 5, 15), Dials(1, 7, 2, 6, 21)),
    },
}


def level_of(seats: Collection[str]) -> str:
    """The bot that a table is made even for. No one setting is even for both."""
    return STRATEGIST if STRATEGIST in seats or set(seats) <= {PERSON} else VETERAN


def even_dials(name: str, players: int, level: str) -> Dials:
    return _DIALS[level][name][players - 2]


def fair_settings(piles: Collection[str], players: int, round_limit: int, level: str) -> Settings:
    """Those measured for a named kingdom. For any other, the first game's are a guess."""
    return even_dials(name_of(piles) or FIRST_GAME, players, level).settings(players, round_limit)


def name_of(piles: Collection[str]) -> str | None:
    return next((name for name, kingdom in KINGDOMS.items() if set(kingdom) == set(piles)), None)


def sets_of(piles: Collection[str]) -> tuple[str, ...]:
    """The expansions that these piles come from."""
    return tuple(name for name in EXPANSIONS if any(CARDS[pile].set == name for pile in piles))
