"""The two ways to make the choices of an imagined night: at random, or every one in turn."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from random import Random


class Choices(ABC):
    """A source of choices. `weight` is how much the night so far counts for."""

    weight = 1.0

    def start(self) -> bool:
        """Begin another night, if there is one left."""
        self.weight = 1.0
        return True

    @abstractmethod
    def even(self, count: int) -> int:
        """The index of one of `count` options that are equally likely."""

    @abstractmethod
    def among(self, chances: Sequence[float], leans: Sequence[float]) -> int:
        """The index of an option. A lean makes one come up sooner or more often, and does not change what it counts."""


class Sampled(Choices):
    """Choices at random, with importance weights. The mean of `spread` estimates how many nights there are."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random
        self.spread = 1.0

    def start(self) -> bool:
        self.weight = self.spread = 1.0
        return True

    def even(self, count: int) -> int:
        self.spread *= count
        return int(self._random() * count)

    def among(self, chances: Sequence[float], leans: Sequence[float]) -> int:
        totals = list(accumulate(map(float.__mul__, chances, leans)))
        index = bisect(totals, self._random() * totals[-1], hi=len(totals) - 1)
        self.weight *= totals[-1] / leans[index]
        self.spread *= totals[-1] / (chances[index] * leans[index])
        return index


class Enumerated(Choices):
    """Every sequence of choices, depth first. Each night is run from its start."""

    def __init__(self) -> None:
        self._path: list[list[int]] = []
        """For each choice so far, the options that are left. The last is the one being tried."""
        self._depth = -1

    def start(self) -> bool:
        is_first, self._depth = self._depth < 0, 0
        while self._path and len(self._path[-1]) == 1:
            self._path.pop()
        if self._path:
            self._path[-1].pop()
        return super().start() and (is_first or bool(self._path))

    def even(self, count: int) -> int:
        if self._depth == len(self._path):
            self._path.append(list(range(count)))
        self._depth += 1
        self.weight /= count
        return self._path[self._depth - 1][-1]

    def among(self, chances: Sequence[float], leans: Sequence[float]) -> int:
        if self._depth == len(self._path):
            self._path.append(sorted(range(len(chances)), key=lambda index: chances[index] * leans[index]))
        self._depth += 1
        index = self._path[self._depth - 1][-1]
        self.weight *= chances[index]
        return index
