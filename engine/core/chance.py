"""Chance is handed to a game, so that it can be real, seeded, written out in a case or replayed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from engine.core.messages import Message, RefusedError, quoted

ItemT = TypeVar("ItemT", int, str)


class Chance(Protocol):
    """A source of shuffles and choices. Every draw has a key that names it in a save, and draws among stable ids."""

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]: ...

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT: ...


class RandomChance:
    """Chance drawn from a random number generator."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        shuffled = list(items)
        self._rng.shuffle(shuffled)
        return shuffled

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        return self._rng.choice(options)


def could_choose(outcome: Any, options: Sequence[ItemT]) -> bool:
    return type(outcome) in (int, str) and outcome in options


def could_shuffle(outcome: Any, items: Sequence[ItemT]) -> bool:
    if not isinstance(outcome, list | tuple) or not all(type(item) in (int, str) for item in outcome):
        return False
    return Counter(outcome) == Counter(items)


class WrittenChance:
    """Outcomes written out by key. A draw that is not written falls to a fixed seed."""

    def __init__(self, outcomes: Mapping[str, Any]) -> None:
        self._outcomes = outcomes
        self._otherwise = RandomChance(Random(0))

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        if key not in self._outcomes:
            return self._otherwise.shuffle(key, items)
        if not could_shuffle(self._outcomes[key], items):
            raise self._impossible(key)
        return list(self._outcomes[key])

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        if key not in self._outcomes:
            return self._otherwise.choose(key, options)
        if not could_choose(self._outcomes[key], options):
            raise self._impossible(key)
        return options[options.index(self._outcomes[key])]

    def _impossible(self, key: str) -> RefusedError:
        return RefusedError(Message("draw-impossible", draw=key, value=quoted(self._outcomes[key])))
