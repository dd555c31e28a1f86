"""Whose cards a play touches, on which side, and how it asks."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from engine.core.audience import PUBLIC, Viewer
from engine.core.messages import Message
from engine.core.questions import Flow, Option
from engine.demon_king.card import ABILITIES, ATTACK, Ref, When, card_name, card_of, side_of
from engine.demon_king.events import Chose, Named, SidePicked
from engine.demon_king.questions import Path, PickCards, PickWord
from engine.demon_king.sets import CARDS, EXCLUDED
from engine.demon_king.table import Copy, Deck, Player, Table
from engine.demon_king.turn import Turn

Only = str | Callable[[str], bool] | None
"""A card's id, a type or a test."""

_SECRET_PLACES = ("hand", "looking", "discard")


def fits(card: str, only: Only) -> bool:
    if isinstance(only, str):
        return only == card or only in CARDS[card].types
    return only is None or only(card)


class AskingVerbs:
    """The verbs with which a play asks its questions.

    `about` is set for a use of an ability: the card that was bought, gained, trashed or played.
    """

    def __init__(
        self, table: Table, turn: Turn, player: Player, copy: Copy, path: Path = (), attacker: Player | None = None
    ) -> None:
        self.table = table
        self.turn: Turn = turn
        self.player = player
        self.copy = copy
        self.about: Copy = copy
        self.card = copy.card
        self._path = self._abilities_path = path
        self._attacker = attacker
        self._deck = None if player.is_king else player.decks[0]
        self._is_ability = self._immune = False
        # Once a play has reached another player, none of its answers can be undone.
        self._alone = player.seat == turn.seat

    def cost(self, card: str) -> int:
        return self.turn.cost(card)

    def costing(self, least: int, most: float = float("inf")) -> Callable[[str], bool]:
        return lambda card: least <= self.cost(card) <= most

    # Sides

    def side(self, *, matters: bool) -> Flow[Deck]:
        """The deck that this play works on. The King's is asked once, and only if the answer `matters`."""
        if self._deck is None and matters:
            decider = self._attacker or self.player
            side = yield from self._word("side", tuple(self.player.deck_at), decider)
            self.table.tell(PUBLIC, SidePicked(decider.seat, str(side), self.card))
            self._deck = self.player.deck_at[str(side)]
        return self._deck or self.player.decks[0]

    @property
    def _hands(self) -> tuple[Deck, ...]:
        """The King's two hands count as one, except against an Attack."""
        return (self._deck,) if self._attacker and self._deck else self.player.decks

    def _locate(self, ref: Ref) -> tuple[Deck, str]:
        return self.player.deck_at[side_of(ref)], card_of(ref)

    def _refs(self, place: str) -> list[Ref]:
        return [ref for deck in self.player.decks for ref in deck.refs(getattr(deck, place))]

    # Words

    def agrees(self, word: str, decider: AskingVerbs | None = None, shown: Sequence[Ref] = ()) -> Flow[bool]:
        return (yield from self._word("option", (word, None), (decider or self).player, shown=shown)) is not None

    def choose(
        self, *words: str, in_private: bool = False, barred: Mapping[Option, Message] | None = None
    ) -> Flow[str]:
        """One of a card's listed options."""
        options = tuple(word for word in words if word not in (barred or ()))
        shown = [self.about.ref] if self._is_ability else []
        word = str((yield from self._word("option", options, self.player, in_private, shown, barred)))
        self.table.tell(PUBLIC, Chose(self.player.seat, self.card, word))
        return word

    def name_card(self, decider: AskingVerbs | None = None) -> Flow[str]:
        """Only a written case is let waste the name on a card that is not in the game."""
        every = self.table.asks_all
        names = [*(card.id for card in CARDS.values() if not card.mix), *EXCLUDED] if every else self.table.in_game
        player = (decider or self).player
        name = str((yield from self._word("name", tuple(sorted(names)), player)))
        self.table.tell(PUBLIC, Named(player.seat, name))
        return name

    def name_pile(self) -> Flow[str]:
        return str((yield from self._word("name", tuple(self.table.supply), self.player)))

    def _asked(self, decider: Player, *, secret: bool) -> Viewer:
        """A choice that needs no secret is made aloud, unless it is a player's own in their own turn."""
        return decider.seat if secret or self.turn.seat == decider.seat == self.player.seat else PUBLIC

    def _word(
        self,
        topic: str,
        words: tuple[Option, ...],
        decider: Player,
        secret: bool = False,
        shown: Sequence[Ref] = (),
        barred: Mapping[Option, Message] | None = None,
    ) -> Flow[Option]:
        # The King has seen his hands, so the laptop need not come back in the middle of his Attack.
        aloud = topic == "side" and self.table.setup.gathered and not self.table.is_at_hand(decider)
        question = PickWord(
            key=f"{self.card}/{self.player.seat}/{topic}",
            topic=topic,
            options=words,
            barred=barred or {},
            asked=PUBLIC if aloud else self._asked(decider, secret=secret),
            seat=decider.seat,
            owner=self.player.seat,
            card=self.card,
            path=self._path,
            shown=tuple(shown or self._refs("revealed") or (self._refs("looking") if topic == "option" else ())),
        )
        return self.table.ask(question, undoable=self._alone)

    # Cards

    def _pick(
        self,
        topic: str,
        source: str,
        refs: list[Ref],
        least: int,
        most: int,
        *,
        only: Only = None,
        barred: dict[Ref, Message] | None = None,
        decider: Player | None = None,
        or_none: bool = False,
        purpose: str = "",
        on: Sequence[Ref] = (),
    ) -> Flow[list[Ref]]:
        """A pick with one outcome is made without asking, unless that would tell somebody what a hand holds."""
        decider, secret = decider or self.player, source in _SECRET_PLACES
        places = self._hands if source == "hand" else (self._deck,) if self._deck else ()
        telling = secret and self.player.watched and any(getattr(deck, source) for deck in places)
        # A search of the discards is worth a look even if it finds nothing.
        telling |= purpose == "take" and bool(refs) and self.table.setup.gathered and decider.is_person
        if not refs and not telling and not self.table.asks_all:
            return []
        unfit = {ref: self._unfit(card_of(ref)) for ref in refs if not fits(card_of(ref), only)} if only else {}
        cards = tuple(ref for ref in refs if ref not in unfit)
        leaving = (topic == "trash" or purpose == "return") and not self.table.classic
        question = PickCards(
            key=f"{self.card}/{self.player.seat}/{topic}",
            topic=topic,
            seat=decider.seat,
            owner=self.player.seat,
            card=self.card,
            path=self._abilities_path if topic == "triggers" else self._path,
            source=source,
            cards=cards,
            least=min(least, len(cards)),
            most=min(most, len(cards)),
            barred=barred or unfit,
            sizes=self.player.sizes() if leaving else None,
            or_none=or_none,
            purpose=purpose,
            on=tuple(on),
            pile=tuple(refs),
            can_be_undone=self.table.is_solo or self._shows_nothing_new(purpose or topic, cards),
            asked=self._asked(decider, secret=secret),
        )
        if not telling and not self.table.asks_all and (answer := question.only_answer()) is not None:
            return answer
        return list((yield from self.table.ask(question, undoable=self._alone)))

    def _shows_nothing_new(self, task: str, refs: Sequence[Ref]) -> bool:
        """Whether it is certain that no draw, mixed pile or other player follows on this pick."""
        if not self._alone or self._path or self._is_ability or task not in ("gain", "trash", "top", "keep"):
            return False
        cards = [CARDS[card_of(ref)] for ref in refs]
        sets_off = ABILITIES[When.THIS_IS_TRASHED if task == "trash" else When.THIS_IS_GAINED]
        return ATTACK not in CARDS[self.card].types and all(one.pile == one.id not in sets_off for one in cards)

    def _unfit(self, card: str) -> Message:
        return Message("demon-king-unfit", card=card_name(card), source=card_name(self.card))
