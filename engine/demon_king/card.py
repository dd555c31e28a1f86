"""What a card is, how one is defined, and how one of the King's is named with its side."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Final, NamedTuple, TypeVar

from engine.core.messages import Message
from engine.core.questions import Flow

if TYPE_CHECKING:
    from engine.demon_king.play import Play
    from engine.demon_king.turn import Turn

Effect = Callable[["Play"], Flow[None] | None]
"""One that never asks anything need not be a generator."""

EffectT = TypeVar("EffectT", bound=Effect)

ACTION: Final = "action"
ATTACK: Final = "attack"
CURSE: Final = "curse"
DURATION: Final = "duration"
KNIGHT: Final = "knight"
LOOTER: Final = "looter"
REACTION: Final = "reaction"
RUINS: Final = "ruins"
TREASURE: Final = "treasure"
VICTORY: Final = "victory"

BASE: Final = "base"
HIT_POINTS: Final = ("estate", "duchy", "province")

LEFT: Final = "left"
RIGHT: Final = "right"
ONLY: Final = ""
"""The side of a player who has one deck."""

Ref = str
"""A card in somebody's deck: `smithy`, or for the King `left:smithy`."""


@dataclass(frozen=True, slots=True)
class Card:
    """The definition of a card: its numbers and its effect.

    A play gives `cards`, `actions`, `buys` and `coins` first, and then runs `effect`.

    A mixed pile has an entry too, whose `mix` names its cards. They name it as their `pile`. `brings` is a card from
    outside the Supply that this one can gain.
    """

    id: str
    cost: int
    types: tuple[str, ...]
    set: str = BASE
    copies: int = 10
    in_kingdom: bool = False
    cards: int = 0
    actions: int = 0
    buys: int = 0
    coins: int = 0
    points: int = 0
    effect: Effect | None = None
    reaction: Effect | None = None
    pile: str = ""
    mix: tuple[str, ...] = ()
    outside: bool = False
    brings: str = ""


CARDS: dict[str, Card] = {}
"""Filled by the modules of `sets`. Import it from there."""


class When(Enum):
    """The moments at which an ability can be used."""

    THIS_IS_BOUGHT = auto()
    THIS_IS_GAINED = auto()
    THIS_IS_TRASHED = auto()
    HELD_AT_A_GAIN = auto()
    HELD_AT_A_TRASHING = auto()
    IN_PLAY_AT_A_GAIN = auto()
    IN_PLAY_AT_A_BUY = auto()
    IN_PLAY_AT_AN_ATTACK = auto()
    IN_PLAY_AT_CLEAN_UP = auto()
    TOKEN_AT_A_BUY = auto()


class Ability(NamedTuple):
    """What a card does at some moment other than its play."""

    use: Effect
    optional: bool
    only_if: Callable[[Play], object]


ABILITIES: dict[When, dict[str, Ability]] = {moment: {} for moment in When}

REBATES: dict[str, Callable[[Turn, str, bool], int]] = {}
"""How much a card takes off the cost of any card, given whether it is the Buy phase."""

BARS: dict[str, Callable[[Turn], Message | None]] = {}
"""Why a card cannot be bought just now."""


def basic(card_id: str, kind: str, *, cost: int, coins: int = 0, points: int = 0) -> None:
    CARDS[card_id] = Card(card_id, cost, (kind,), coins=coins, points=points, pile=card_id)


class Definer(NamedTuple):
    """A function that defines a set's cards of one `kind`. It also decorates what a card does beyond its numbers."""

    of_set: str
    kind: str

    def __call__(
        self,
        card_id: str,
        *more_types: str,
        cost: int,
        cards: int = 0,
        actions: int = 0,
        buys: int = 0,
        coins: int = 0,
        copies: int = 10,
        reaction: Effect | None = None,
        pile: str = "",
        outside: bool = False,
        brings: str = "",
    ) -> Callable[[EffectT], EffectT]:
        CARDS[card_id] = Card(
            card_id,
            cost,
            (self.kind, *more_types),
            self.of_set,
            copies,
            in_kingdom=not pile and not outside,
            cards=cards,
            actions=actions,
            buys=buys,
            coins=coins,
            reaction=reaction,
            pile=pile or card_id,
            outside=outside,
            brings=brings,
        )
        if pile:
            CARDS[pile] = replace(CARDS[pile], mix=(*CARDS[pile].mix, card_id))

        def with_effect(effect: EffectT) -> EffectT:
            CARDS[card_id] = replace(CARDS[card_id], effect=effect)
            return effect

        return with_effect


def ability(
    card_id: str, moment: When, *, optional: bool = False, only_if: Callable[[Play], object] = lambda use: True
) -> Callable[[EffectT], EffectT]:
    """What a card does when it is not being played. One that is used from the hand is always optional."""

    def register(use: EffectT) -> EffectT:
        ABILITIES[moment][card_id] = Ability(use, optional, only_if)
        return use

    return register


def has_type(card_id: str, kind: str) -> bool:
    return kind in CARDS[card_id].types


def card_name(card_id: str) -> Message:
    return Message(f"demon-king-card-{card_id}")


def ref_of(side: str, card_id: str) -> Ref:
    return f"{side}:{card_id}" if side else card_id


def card_of(ref: Ref) -> str:
    return ref.rpartition(":")[2]


def side_of(ref: Ref) -> str:
    return ref.rpartition(":")[0]
