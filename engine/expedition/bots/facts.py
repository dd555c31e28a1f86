"""How each thing that happens bears on who holds which card. A set of seats is a bit mask here.

Once the set of wolves is fixed, a fact bears on at most one of the Witch, the Wanderer and the Greenhorn. So the
25,200 deals of ten players are weighed exactly as 252 packs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from operator import mul
from typing import NamedTuple

from engine.core.audience import Seat
from engine.expedition.roles import GREENHORN, ROLES, WANDERER, WITCH, WOLVES

FAILS = 0.8
"""How often a wolf that may play Fail is taken to do so."""
_VILLAGE_LIES = 0.02
_ACCUSES = ((0.7, 1.15), (1.1, 0.9))
"""By whether the speaker, then the suspect, is a wolf. Talk is weak evidence, since most of it repeats the record."""

Weights = Sequence[float]
"""One for each seat that might hold a card, and a last one for a card that is not in the deck."""


def mask(seats: Iterable[Seat]) -> int:
    return sum(1 << seat for seat in seats)


@cache
def chance_of_fails(wolves: int, fails: int) -> float:
    return comb(wolves, fails) * FAILS**fails * (1 - FAILS) ** (wolves - fails) if 0 <= fails <= wolves else 0


def _scaled(weights: Weights, seat: Seat, there: float, elsewhere: float) -> Weights:
    scaled = [weight * elsewhere for weight in weights]
    scaled[seat] = weights[seat] * there
    return scaled


class Pack(NamedTuple):
    """All the deals with one set of wolves. A Seer is like a Villager, and a Moonlight Wolf like a Werewolf."""

    wolves: int
    weight: float
    witch: Weights
    wanderer: Weights
    greenhorn: Weights

    def has(self, seat: Seat) -> int:
        return self.wolves >> seat & 1

    def times(self, factor: float) -> "Pack":
        return Pack(self.wolves, self.weight * factor, self.witch, self.wanderer, self.greenhorn)

    def village_weight(self) -> float:
        """Less the deals in which one seat would hold both cards. Rounding must not make those a chance."""
        apart = sum(self.wanderer) * sum(self.greenhorn)
        weight = apart - sum(map(mul, self.wanderer[:-1], self.greenhorn))
        return weight if weight > apart * 1e-9 else 0

    def total(self) -> float:
        return self.weight * sum(self.witch) * self.village_weight()

    def fails_with_token(self, seat: Seat) -> float:
        """The chance that `seat` is the Witch, if it is a wolf's, and otherwise the Greenhorn."""
        if self.has(seat):
            return self.witch[seat] / sum(self.witch)
        return self.greenhorn[seat] * (sum(self.wanderer) - self.wanderer[seat]) / self.village_weight()


class Fact:
    """Something that makes some deals likelier than others."""

    def weigh(self, pack: Pack) -> Pack:
        raise NotImplementedError


@dataclass(frozen=True)
class Sides(Fact):
    """Seats whose side is known."""

    wolves: int
    village: int

    def weigh(self, pack: Pack) -> Pack:
        return pack if pack.wolves & (self.wolves | self.village) == self.wolves else pack.times(0)


@dataclass(frozen=True)
class Holds(Fact):
    """A seat's own card. A Werewolf knows that the Witch is one of its `companions`."""

    seat: Seat
    role: str
    companions: tuple[Seat, ...] = ()

    def weigh(self, pack: Pack) -> Pack:
        def of(card: str, weights: Weights) -> Weights:
            return _scaled(weights, self.seat, self.role == card, self.role != card)

        wolves, weight, witch, wanderer, greenhorn = pack
        if not pack.has(self.seat):
            return Pack(wolves, weight, witch, of(WANDERER.id, wanderer), of(GREENHORN.id, greenhorn))
        if self.companions and self.role != WITCH.id:
            witch = [each * (seat in self.companions) for seat, each in enumerate(witch)]
        return Pack(wolves, weight, of(WITCH.id, witch), wanderer, greenhorn)


@dataclass(frozen=True)
class Appeared(Fact):
    """What a vision or an amulet showed, or what a `teller` says it did."""

    target: Seat
    wolf: bool
    teller: Seat | None = None

    def weigh(self, pack: Pack) -> Pack:
        if self.teller is not None and pack.has(self.teller):
            return pack.times(0.5)
        false = 0 if self.teller is None else _VILLAGE_LIES
        if_a_wolf = 1 - false if self.wolf else false
        if pack.has(self.target):
            return pack.times(if_a_wolf)
        return pack._replace(wanderer=_scaled(pack.wanderer, self.target, if_a_wolf, 1 - if_a_wolf))


@dataclass(frozen=True)
class CameBack(Fact):
    """An expedition's cards, less one that is known. A wolf is taken to lead fewer teams that cannot fail."""

    leader: Seat
    team: int
    token: Seat
    fails: int

    def weigh(self, pack: Pack) -> Pack:
        def chance(able: int, forced: int) -> float:
            return chance_of_fails(able, self.fails - forced) * (0.5 if not able and pack.has(self.leader) else 1)

        free = (pack.wolves & self.team & ~(1 << self.token)).bit_count()
        if not self.team >> self.token & 1:
            return pack.times(chance(free, 0))
        if pack.has(self.token):
            return pack._replace(witch=_scaled(pack.witch, self.token, chance(free + 1, 0), chance(free, 0)))
        return pack._replace(greenhorn=_scaled(pack.greenhorn, self.token, chance(free, 1), chance(free, 0)))


@dataclass(frozen=True)
class Accused(Fact):
    """A suspicion. With a `power` of -1 it is left out again, as one's own must be."""

    speaker: Seat
    suspect: Seat
    power: int = 1

    def weigh(self, pack: Pack) -> Pack:
        return pack.times(_ACCUSES[pack.has(self.speaker)][pack.has(self.suspect)] ** self.power)


def weighed(packs: Iterable[Pack], fact: Fact) -> list[Pack]:
    return [pack for pack in map(fact.weigh, packs) if pack.weight]


@lru_cache(maxsize=128)
def packs_after(deck: tuple[str, ...], facts: tuple[Fact, ...]) -> Sequence[Pack]:
    """Cached, so that the public record is weighed once for a whole table of bots."""
    if facts:
        return weighed(packs_after(deck, facts[:-1]), facts[-1])
    seats, packs = range(len(deck)), []
    for wolves in combinations(seats, sum(ROLES[role].side == WOLVES for role in deck)):
        wanderer, greenhorn = (
            [*(card in deck and seat not in wolves for seat in seats), card not in deck]
            for card in (WANDERER.id, GREENHORN.id)
        )
        packs.append(Pack(mask(wolves), 1, [*(seat in wolves for seat in seats), 0], wanderer, greenhorn))
    return packs
