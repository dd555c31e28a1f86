"""What a card is, how one is defined, and how one of the King's is named with its side."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final

from engine.core.messages import Message
from engine.core.questions import Flow

if TYPE_CHECKING:
    from engine.demon_king.play import Play

Effect = Callable[["Play"], Flow[None]]

ACTION: Final = "action"
ATTACK: Final = "attack"
CURSE: Final = "curse"
REACTION: Final = "reaction"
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
    """A play gives `cards`, `actions`, `buys` and `coins` first, and then runs `effect`."""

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
    reaction: Callable[[Play], Flow[None] | None] | None = None


CARDS: dict[str, Card] = {}
"""Filled by the modules of `sets`. Import it from there."""


def basic(card_id: str, kind: str, *, cost: int, coins: int = 0, points: int = 0) -> None:
    CARDS[card_id] = Card(card_id, cost, (kind,), coins=coins, points=points)


def action(
    card_id: str,
    *more_types: str,
    cost: int,
    cards: int = 0,
    actions: int = 0,
    buys: int = 0,
    coins: int = 0,
    reaction: Callable[[Play], Flow[None] | None] | None = None,
    of_set: str = BASE,
) -> Callable[[Effect], Effect]:
    """Define a kingdom card. If it does more than its numbers say, decorate the rest with the result."""
    CARDS[card_id] = Card(
        card_id,
        cost,
        (ACTION, *more_types),
        of_set,
        in_kingdom=True,
        cards=cards,
        actions=actions,
        buys=buys,
        coins=coins,
        reaction=reaction,
    )

    def with_effect(effect: Effect) -> Effect:
        CARDS[card_id] = replace(CARDS[card_id], effect=effect)
        return effect

    return with_effect


def card_name(card_id: str) -> Message:
    return Message(f"demon-king-card-{card_id}")


def ref_of(side: str, card_id: str) -> Ref:
    return f"{side}:{card_id}" if side else card_id


def card_of(ref: Ref) -> str:
    return ref.rpartition(":")[2]


def side_of(ref: Ref) -> str:
    return ref.rpartition(":")[0]
