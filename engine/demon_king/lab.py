"""The balance lab: bots play a setup on every core, to tell the King's chance and to find an even fight."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from itertools import product
from random import Random
from threading import Event
from typing import NamedTuple, Self, TypeVar

from engine.core.match import Match
from engine.core.sampling import every_core, wilson_interval, worker_pool
from engine.demon_king.bots import bots_of
from engine.demon_king.bots.strategist.memory import Plans, is_planned, plans_for, remember, tasks_of
from engine.demon_king.bots.strategist.search import SameLuck, search
from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import level_of
from engine.demon_king.rules import KING, KNIGHTS, DemonKingRules
from engine.demon_king.setup import MOST_PENALTY, DemonKingSetup, Settings, falling_penalty

ResultT = TypeVar("ResultT")

GAMES = 500
MOST_GAMES = 1000

_CHECKS = (16, 40, 100, 240, GAMES, MOST_GAMES)
# How far from 50 % counts as even. More games allow more, since what is taken must stay within ten points.
_NEAR_EVEN = {GAMES: 0.04, MOST_GAMES: 0.06}
_WORTH_MORE_GAMES = (0.46, 0.54)
_BATCH = 8
_MOST_DRAWS = 0.1
_MOST_STEPS = 6


class Estimate(NamedTuple):
    """The totals of some games between bots."""

    games: int = 0
    king_wins: int = 0
    draws: int = 0
    all_rounds: int = 0

    @property
    def chance(self) -> float:
        return self.king_wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.king_wins, self.games)

    @property
    def rounds(self) -> float:
        return self.all_rounds / self.games

    @property
    def verdict(self) -> str:
        """In five steps, since another plan or a person moves the figure by more than its sampling error."""
        lead = (2 * self.king_wins + self.draws - self.games) / self.games
        return "even" if abs(lead) <= 0.2 else f"{KING if lead > 0 else KNIGHTS}{'-by-far' * (abs(lead) > 0.6)}"

    def plus(self, other: "Estimate") -> "Estimate":
        return Estimate(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


class Fight(NamedTuple):
    """A setting of the dials, and how the King did under it."""

    settings: Settings
    estimate: Estimate


def as_written(settings: Settings) -> Settings:
    return Settings(round_limit=settings.round_limit)


def among_bots(setup: DemonKingSetup) -> DemonKingSetup:
    return setup.model_copy(update={"seats": (level_of(setup.seats),) * setup.players})


def play_games(setup: DemonKingSetup, seed: str, numbers: range, plans: Plans | None = None) -> Estimate:
    """Between the setup's bots. Each deck of each game has its own seed, so the cores change no result."""
    remember(plans or {})
    total = Estimate()
    for number in numbers:
        rng = Random(f"{seed}/{number}")
        match = Match(GAME, setup, SameLuck(f"{seed}/{number}"))
        assert isinstance(match.rules, DemonKingRules)
        sides = match.play_out(bots_of(match.rules, rng)).sides
        total = total.plus(Estimate(1, int(KING in sides), int(not sides), match.rules.table.round))
    return total


class Lab:
    """Worker processes that play games between bots to judge the dials.

    Use it in a `with`. `progress` hears of each setting on trial, with its games so far.

    `cancel` may come from any thread, and makes the running call raise `CancelledError`.
    """

    def __init__(self, progress: Callable[[Fight], None] = lambda fight: None, jobs: int | None = None) -> None:
        self._progress = progress
        self._jobs = jobs or every_core()
        self._cancelled = Event()
        self._pool: Executor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def cancel(self) -> None:
        self._cancelled.set()

    def estimate(self, setup: DemonKingSetup, games: int = GAMES, seed: str = "lab") -> Estimate:
        return self._play_on(setup, seed, Estimate(), games)

    def even_fight(self, setup: DemonKingSetup) -> Fight | None:
        """The fewest steps of the coarse dials from the rules as written, with the penalty that then makes it even."""
        written = setup.model_copy(update={"settings": as_written(setup.settings)})
        first = self._trial(written, len(written.settings.king_penalty))
        if _is_even(first.estimate):
            return first
        weaken = first.estimate.chance > 0.5
        for settings in _coarse_settings(written, weaken):
            if fight := self._tune_penalty(written.model_copy(update={"settings": settings}), weaken):
                return fight
        return None

    def _tune_penalty(self, setup: DemonKingSetup, weaken: bool) -> Fight | None:
        """A bisection. It starts at the far end, where most settings show at once that they fall short."""
        least, most = 0, MOST_PENALTY
        penalty = most if weaken else least
        while least <= most:
            fight = self._trial(setup, penalty)
            if _is_even(fight.estimate):
                return fight
            least, most = (penalty + 1, most) if fight.estimate.chance > 0.5 else (least, penalty - 1)
            penalty = (least + most) // 2
        return None

    def _trial(self, setup: DemonKingSetup, penalty: int) -> Fight:
        """It stops as soon as the fight is plainly even, or plainly not."""
        settings = setup.settings.model_copy(update={"king_penalty": falling_penalty(penalty)})
        setup, estimate = setup.model_copy(update={"settings": settings}), Estimate()
        for games in _CHECKS:
            estimate = self._play_on(setup, "lab", estimate, games)
            low, high = estimate.interval
            if _is_even(estimate) or high < _WORTH_MORE_GAMES[0] or low > _WORTH_MORE_GAMES[1]:
                break
        return Fight(settings, estimate)

    def _play_on(self, setup: DemonKingSetup, seed: str, total: Estimate, games: int) -> Estimate:
        self._pool = self._pool or worker_pool(self._jobs)
        setup = among_bots(setup)
        plans = self._plans(self._pool, setup)
        size = max(1, min(_BATCH, (games - total.games) // self._jobs))
        batches = (range(first, min(first + size, games)) for first in range(total.games, games, size))
        for future in [self._pool.submit(play_games, setup, seed, numbers, plans) for numbers in batches]:
            total = total.plus(self._result_of(future))
            self._progress(Fight(setup.settings, total))
        return total

    def _plans(self, pool: Executor, setup: DemonKingSetup) -> Plans:
        """Made once, side by side, and kept for the game that follows."""
        tasks = tasks_of(setup, setup.kingdom) if isinstance(setup.kingdom, tuple) else []
        searches = {task: pool.submit(search, task) for task in tasks if not is_planned(task)}
        remember({task: self._result_of(future) for task, future in searches.items()})
        return plans_for(setup)

    def _result_of(self, future: Future[ResultT]) -> ResultT:
        while not self._cancelled.is_set() and wait([future], timeout=0.05).not_done:
            pass
        if self._cancelled.is_set():
            raise CancelledError
        return future.result()


def _is_even(estimate: Estimate) -> bool:
    decided = estimate.draws <= _MOST_DRAWS * estimate.games
    return decided and estimate.games in _NEAR_EVEN and abs(estimate.chance - 0.5) <= _NEAR_EVEN[estimate.games]


def _coarse_settings(setup: DemonKingSetup, weaken: bool) -> Iterator[Settings]:
    """Nearest first, and among equals those that work against whoever is favoured.

    One step of the penalty can jump right over 50 %, so a step toward the favourite is worth a try too.
    """
    players = setup.players

    def distance(dials: tuple[int, ...]) -> tuple[int, int, bool]:
        knight_sets, king_sets, buys = dials
        for_the_king = (1 - knight_sets, king_sets - players, buys - 2)
        return sum(map(abs, for_the_king)), sum(for_the_king) * (1 if weaken else -1), buys != 2

    for dials in sorted(product(range(1, 6), range(1, 9), range(1, 4)), key=distance):
        if distance(dials)[0] <= _MOST_STEPS:
            knight_sets, king_sets, buys = dials
            changes = {"knight_hp_sets": knight_sets, "king_hp_sets": None if king_sets == players else king_sets}
            yield setup.settings.model_copy(update=changes | {"king_buys": buys})
