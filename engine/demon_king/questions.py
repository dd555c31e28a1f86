"""The three shapes of question that a screen is given. All are immutable."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from engine.core.audience import Seat, Viewer
from engine.core.messages import Message
from engine.core.questions import Answer, PickOne, not_offered
from engine.demon_king.card import ABILITIES, Ref, When, card_name, card_of, side_of
from engine.demon_king.moves import BUY, HEAL, MONEY, MOVES, NOBODY, Move
from engine.demon_king.patches import Sizes, forbidden_by, lock_on

Path = tuple[str | int, ...]
"""The way from a move to one play within it, in the keys of the case format: `("plays", 1, "others", 0)`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PickMove(PickOne):
    """The question "what next?" `barred` has the reason for each card, pile and hit point that cannot be used.

    `money` is what playing the Coppers, Silvers and Golds would give. An `untouched` turn has had no play or buy.
    `ahead` is this question as it would be with those played, which `treasures_for` does for one purchase.
    """

    seat: Seat
    money: int
    untouched: bool
    spendable: int = 0
    ahead: "PickMove | None" = None
    own_ways_to_pay: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def treasures_for(self, card: str) -> tuple[str, ...]:
        """The answers to give before `card` is bought. No Treasure may follow a buy, so that is usually all of them."""
        return self.own_ways_to_pay.get(card, (MONEY,)) if self.ahead else ()

    def verb_for_pile(self, card: str) -> str:
        """Whether taking `card` from the Supply is a `buy` or a `heal`."""
        return BUY if any(move[:2] == (BUY, card) for move in self._moves()) else HEAL

    def move_on_hit_point(self, card: str, target: Seat) -> Move:
        """The strike or the heal, legal or not, that this hit point stands for."""
        return next(move for move in self._moves() if (move.card, move.target) == (card, target))

    def _moves(self) -> Iterable[Move]:
        return (MOVES[str(answer)] for answer in (*self.options, *self.barred))

    def ways(self, do: str, card: str) -> tuple[Move, ...]:
        """The legal moves that `do` this to `card`. Only if there are several must a side or a target be asked."""
        return tuple(move for answer in self.options if (move := MOVES[str(answer)])[:2] == (do, card))

    def why_not(self, do: str, card: str, target: Seat = NOBODY) -> Message | None:
        """Why there is no way to `do` this to `card`, or none for this `target`."""

        def meant(move: Move) -> bool:
            return move[:2] == (do, card) and target in (NOBODY, move.target)

        if any(map(meant, self.ways(do, card))):
            return None
        return next((why for answer, why in self.barred.items() if meant(MOVES[str(answer)])), not_offered(card))


@dataclass(frozen=True, slots=True, kw_only=True)
class PickWord(PickOne):
    """A question that is answered with one word.

    `seat` picks a `side`, an `option` of `card` (`None` for no), a `name`, or in a draft a pile to `ban` or `pick`.

    It concerns the cards of `owner`, of which `shown` lie revealed, are looked at or were just gained.
    """

    seat: Seat
    owner: Seat
    card: str = ""
    path: Path = ()
    shown: tuple[Ref, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PickCards:
    """A question that is answered with a list of cards.

    `seat` picks `least` to `most` of `cards`, which has an entry for each copy. The answer lists them in order.

    The topic is `discard`, `trash`, `gain`, `top`, `pick`, `plays` or `triggers`, and the cards lie in the `hand`,
    `shown` hand, `revealed`, `looking`, `discard`, `play`, `supply`, `outside` or `trash` that is their `source`.
    `barred` has the reason for the others there. With `sizes`, the picks leave the owner's decks one by one, so each
    may lock or free the next. With `or_none`, picking nothing is allowed too.

    `purpose` says what becomes of the cards, where the topic does not. An ability would answer the cards it is `on`.
    `pile` has every copy at the source, whether or not it can be picked.
    """

    key: str
    topic: str
    seat: Seat
    owner: Seat
    card: str
    path: Path
    source: str
    cards: tuple[Ref, ...]
    least: int
    most: int
    barred: Mapping[Ref, Message] = field(default_factory=dict)
    sizes: Sizes | None = None
    or_none: bool = False
    purpose: str = ""
    on: tuple[Ref, ...] = ()
    pile: tuple[Ref, ...] = ()
    can_be_undone: bool = False
    instead: tuple[str, ...] = ()
    asked: Viewer
    visit: None = None

    def why_not(self, ref: Ref, picked: Sequence[Ref] = ()) -> Message | None:
        """Why `ref` cannot be the next pick after `picked`."""
        if ref not in self.cards:
            return self.barred.get(ref) or not_offered(ref)
        if picked.count(ref) >= self.cards.count(ref):
            return Message("demon-king-no-more-copies", card=card_name(card_of(ref)))
        if self.sizes is not None:
            gone = [side_of(other) for other in picked]
            if patch := lock_on({side: size - gone.count(side) for side, size in self.sizes.items()}, side_of(ref)):
                return forbidden_by(patch)
        return Message("demon-king-pick-at-most", count=self.most) if len(picked) >= self.most else None

    def open_after(self, picked: Sequence[Ref] = ()) -> list[Ref]:
        """The different cards that may be picked next."""
        return [ref for ref in dict.fromkeys(self.cards) if self.why_not(ref, picked) is None]

    def ways(self, card: str) -> list[Ref]:
        """`card` with each side that it may be picked for. Only if there are two must the side be asked."""
        return [ref for ref in self.open_after() if card_of(ref) == card]

    def only_answer(self) -> list[Ref] | None:
        """The answer, if there is no choice."""
        if not self.open_after():
            return []
        if self.or_none or self.least < self.most:
            return None
        if self.least == len(self.cards) and self._order_is_idle():
            return list(self.cards)
        picked: list[Ref] = []
        while len(more := self.open_after(picked)) == 1:
            picked += more
        return None if more else picked

    def _order_is_idle(self) -> bool:
        """Whether all the cards go the same way in any order."""
        if self.topic != "trash":
            return self.topic == "discard"
        abilities = {ref for ref in self.cards if card_of(ref) in ABILITIES[When.THIS_IS_TRASHED]}
        side_by_side = sorted(self.cards)
        return len(abilities) < 2 and not self.refusal(side_by_side) and not self.refusal(side_by_side[::-1])

    def completed(self, picked: list[Ref]) -> list[Ref]:
        """`picked`, and the first cards that make it long enough."""
        while len(picked) < self.least and (more := self.open_after(picked)):
            picked = [*picked, more[0]]
        return picked

    def refusal(self, answer: Answer) -> Message | None:
        if answer in self.instead:
            return None
        if not isinstance(answer, list) or not all(type(ref) is str for ref in answer):
            return not_offered(answer)
        for index, ref in enumerate(answer):
            if why := self.why_not(ref, answer[:index]):
                return why
        # A compulsory pick goes only as far as it can.
        if len(answer) < self.least and (answer or not self.or_none) and self.open_after(answer):
            return Message("demon-king-pick-at-least", count=self.least)
        return None

    def offered(self) -> Iterable[Answer]:
        if self.refusal([]) is None:
            yield []
        for ref in self.open_after():
            yield self.completed([ref])

    def random_answer(self, rng: Random) -> Answer:
        picked: list[Ref] = []
        if self.or_none and rng.random() < 0.5:
            return picked
        for _ in range(rng.randint(self.least, self.most)):
            if more := self.open_after(picked):
                picked.append(rng.choice(more))
        return picked


Choice = PickWord | PickCards
