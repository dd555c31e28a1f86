"""An evening's scoreboard across games, and its awards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from engine.storage.history import Summary
from engine.storage.saves import SeatedPlayer


@dataclass
class Score:
    """One player's evening. `results` has an entry for each game: won, lost, or `None` for one that they sat out."""

    player: SeatedPlayer
    results: list[bool | None] = field(default_factory=list)
    bluffs: int = 0
    hunches: int = 0
    right_hunches: int = 0

    @property
    def wins(self) -> int:
        return self.results.count(True)


class Award(NamedTuple):
    """One of the evening's awards, with the figure that won it."""

    id: str
    winners: tuple[SeatedPlayer, ...]
    figure: int


def scoreboard(evening: Sequence[Summary]) -> list[Score]:
    """Everybody who played, the most wins first. Bots and games that were called off have no place on it."""
    scores: dict[str, Score] = {}
    for number, game in enumerate(evening):
        for seat, (player, standing) in enumerate(zip(game.players, game.standings, strict=True)):
            if standing.bot or standing.called_off:
                continue
            score = scores.setdefault(player.id, Score(player, [None] * len(evening)))
            won = seat in game.winners
            score.player, score.results[number] = player, won
            score.bluffs += won and standing.bluffed
            score.hunches += standing.hunches
            score.right_hunches += standing.right_hunches
    return sorted(scores.values(), key=lambda score: -score.wins)


_MOST_WHO_SHARE = 3
_MEASURES: dict[str, Callable[[Score], tuple[int, Fraction]]] = {
    "champion": lambda score: (score.wins, Fraction(0)),
    "liar": lambda score: (score.bluffs, Fraction(0)),
    "hunch": lambda score: (score.right_hunches, Fraction(score.right_hunches, score.hunches or 1)),
}


def awards(scores: Sequence[Score]) -> list[Award]:
    """Up to three equals share an award. One that more would share, or that nobody earned, is not given."""
    given = []
    for award, measure in _MEASURES.items():
        best = max(map(measure, scores), default=(0, Fraction(0)))
        winners = tuple(score.player for score in scores if measure(score) == best)
        if best[0] and len(winners) <= _MOST_WHO_SHARE:
            given.append(Award(award, winners, best[0]))
    return given
