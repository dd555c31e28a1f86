"""Verbs that move cards within a deck."""

from engine.core.audience import PUBLIC
from engine.core.questions import Flow
from engine.demon_king.card import Ref, card_of, side_of
from engine.demon_king.events import Drew, Looked, Moved, Revealed, Tucked
from engine.demon_king.table import Deck
from engine.demon_king.verbs.asking import AskingVerbs, Only, fits


class MovingVerbs(AskingVerbs):
    """The verbs that move cards within a deck."""

    def _move(self, refs: list[Ref], source: str, to: str, *, shown: bool) -> None:
        """Each card stays on its own side. On a draw pile, the first ends on top."""
        for deck in self.player.decks:
            if cards := [card_of(ref) for ref in refs if side_of(ref) == deck.side]:
                for card in cards:
                    getattr(deck, source).remove(card)
                if to == "draw":
                    deck.draw[:0] = cards
                else:
                    getattr(deck, "draw" if to == "bottom" else to).extend(cards)
                place = "aside" if to == "revealed" else to
                seen = Moved(deck.seat, deck.side, tuple(cards), place)
                self.table.tell(PUBLIC, seen if shown else Tucked(deck.seat, deck.side, len(cards), place))

    def _discard(self, refs: list[Ref], source: str) -> None:
        for deck in self.player.decks:
            self.table.discard(deck, source, [card_of(ref) for ref in refs if side_of(ref) == deck.side])

    # The hand

    @property
    def hand(self) -> list[Ref]:
        return [ref for deck in self._hands for ref in deck.refs(deck.hand)]

    @property
    def hand_size(self) -> int:
        return sum(len(deck.hand) for deck in self._hands)

    def holds(self, only: Only) -> int:
        return sum(fits(card, only) for deck in self._hands for card in deck.hand)

    def holds_at_least(self, number: int) -> Flow[bool]:
        """For a victim: the attacked hand is counted."""
        deck = yield from self.side(matters=any(len(deck.hand) >= number for deck in self.player.decks))
        return len(deck.hand) >= number

    def draw(self, number: int) -> Flow[list[Ref]]:
        if number <= 0:
            return []
        deck = self._deck or (yield from self._side_to_draw_from())
        if cards := self.table.draw(deck, number):
            self.table.tell(PUBLIC, Drew(deck.seat, deck.side, len(cards)))
        return deck.refs(cards)

    def show_hand(self) -> None:
        for deck in self._hands:
            if deck.hand:
                self.table.undoable = 0
                self.table.tell(PUBLIC, Revealed(deck.seat, deck.side, "hand", tuple(sorted(deck.hand))))

    def show_from_hand(self, *, least: int = 1, only: Only = None) -> Flow[list[str]]:
        """One card."""
        picked = yield from self._pick("pick", "hand", self.hand, least, 1, only=only, purpose="show")
        for deck, card in map(self._locate, picked):
            self.table.undoable = 0
            self.table.tell(PUBLIC, Revealed(deck.seat, deck.side, "card", (card,)))
        return [card_of(ref) for ref in picked]

    def discard_from_hand(
        self, *, least: int, most: int, only: Only = None, or_none: bool = False, again: bool = False
    ) -> Flow[list[Ref]]:
        """A play that discards `again` has another key for that in a written case."""
        topic, purpose = ("pick", "discard") if again else ("discard", "")
        picked = yield from self._pick(
            topic, "hand", self.hand, least, most, only=only, or_none=or_none, purpose=purpose
        )
        self._discard(picked, "hand")
        return picked

    def discard_for_coins(self, *, again: bool = False) -> Flow[None]:
        discarded = yield from self.discard_from_hand(least=0, most=self.hand_size, again=again)
        self.turn.coins += len(discarded)

    def discard_one(self, card: str) -> None:
        self._discard([ref for ref in self.hand if card_of(ref) == card][:1], "hand")

    def discard_hand(self) -> int:
        hand = self.hand
        self._discard(hand, "hand")
        return len(hand)

    def discard_this(self) -> None:
        """From the hand."""
        self._discard([self.copy.ref], "hand")
        self.copy.place = ""

    def discard_down_to(self, number: int) -> Flow[None]:
        if (yield from self.holds_at_least(number + 1)):
            yield from self.discard_from_hand(least=self.hand_size - number, most=self.hand_size - number)

    def discard_from_shown_hand(self, decider: AskingVerbs) -> Flow[None]:
        self.show_hand()
        self._discard((yield from self._pick("discard", "shown", self.hand, 1, 1, decider=decider.player)), "hand")

    def put_back_from_hand(self, number: int) -> Flow[None]:
        self._move((yield from self._pick("top", "hand", self.hand, number, number)), "hand", "draw", shown=False)

    def show_and_put_back(self, only: str) -> Flow[None]:
        self._move((yield from self._pick("top", "hand", self.hand, 1, 1, only=only)), "hand", "draw", shown=True)

    def set_aside(self, drawn: list[Ref], only: str) -> Flow[None]:
        """Any of these hand cards may be laid face up with the revealed ones."""
        picked = yield from self._pick("pick", "hand", drawn, 0, len(drawn), only=only)
        self._move(picked, "hand", "revealed", shown=True)

    def set_aside_face_down(self) -> Flow[list[Ref]]:
        picked = yield from self._pick("pick", "hand", self.hand, 1, 1, purpose="keep")
        self._move(picked, "hand", "aside", shown=False)
        return picked

    # The draw pile

    def _side_to_draw_from(self) -> Flow[Deck]:
        return self.side(matters=any(deck.draw or deck.discard for deck in self.player.decks))

    def reveal(self, number: int) -> Flow[list[Ref]]:
        deck = yield from self._side_to_draw_from()
        if cards := self.table.take(deck, number):
            deck.revealed += cards
            self.table.tell(PUBLIC, Revealed(deck.seat, deck.side, "draw", tuple(cards)))
        return deck.refs(cards)

    def reveal_until(self, only: Only, number: int = 1) -> Flow[list[Ref]]:
        """Gives those that were sought. They lie revealed with the others."""
        deck = yield from self._side_to_draw_from()
        cards: list[str] = []
        found: list[str] = []
        while len(found) < number and (top := self.table.take(deck, 1)):
            cards += top
            found += top * fits(top[0], only)
        if cards:
            deck.revealed += cards
            self.table.tell(PUBLIC, Revealed(deck.seat, deck.side, "draw", tuple(cards)))
        return deck.refs(found)

    def look_at(self, number: int) -> Flow[list[Ref]]:
        deck = yield from self._side_to_draw_from()
        return self._look(deck, self.table.take(deck, number))

    def look_at_bottom(self) -> Flow[list[Ref]]:
        deck = yield from self._side_to_draw_from()
        # Taking the top card shuffles, if that is needed.
        deck.draw = self.table.take(deck, 1) + deck.draw
        return self._look(deck, [deck.draw.pop()] if deck.draw else [])

    def _look(self, deck: Deck, cards: list[str]) -> list[Ref]:
        if cards:
            deck.looking += cards
            self.table.tell(deck.audience, Looked(deck.seat, deck.side, tuple(cards)))
        return deck.refs(cards)

    @property
    def _lifted(self) -> tuple[str, list[Ref]]:
        """The cards that this play took off the draw pile, whether revealed or looked at, and where they lie."""
        place = "looking" if any(deck.looking for deck in self.player.decks) else "revealed"
        return place, self._refs(place)

    def discard_revealed(self, only: Only = None) -> None:
        place, refs = self._lifted
        self._discard([ref for ref in refs if fits(card_of(ref), only)], place)

    def discard_one_revealed(self) -> Flow[None]:
        place, refs = self._lifted
        self._discard((yield from self._pick("discard", place, refs, 1, 1)), place)

    def put_back(self) -> Flow[None]:
        """Whatever is still revealed or looked at, in the order that its owner likes."""
        place, refs = self._lifted
        if len(refs) > 1 or self.table.asks_all:
            refs = yield from self._pick("top", place, refs, len(refs), len(refs), purpose="order")
        self._move(refs, place, "draw", shown=place == "revealed" and len(set(refs)) == 1)

    def take_revealed(self, refs: list[Ref], to: str = "hand") -> None:
        place, _ = self._lifted
        self._move(refs, place, to, shown=place == "revealed")

    def take_from_mat(self) -> None:
        self._move(self._refs("mat"), "mat", "hand", shown=False)

    def discard_draw_pile(self) -> Flow[None]:
        deck = yield from self.side(matters=any(deck.draw for deck in self.player.decks))
        if deck.draw:
            self.table.undoable = 0  # The new top of the discards was a secret.
            self.table.discard(deck, "draw", deck.draw)

    # The discard pile

    def search_discards(self) -> Flow[list[Ref]]:
        deck = yield from self.side(matters=any(deck.discard for deck in self.player.decks))
        if deck.discard:
            self.table.undoable = 0
        return deck.refs(deck.discard)

    def take_from_discards(self, only: str) -> Flow[None]:
        """As many as the player likes, shown."""
        refs = yield from self.search_discards()
        picked = yield from self._pick("pick", "discard", refs, 0, len(refs), only=only, purpose="take")
        self._move(picked, "discard", "hand", shown=True)

    def put_back_from_discards(self) -> Flow[None]:
        refs = yield from self.search_discards()
        self._move((yield from self._pick("top", "discard", refs, 1, 1)), "discard", "draw", shown=False)

    def put_on_draw_pile(self) -> None:
        """For an ability: the card that it is about, in view of all."""
        self._bring_to_front()
        self._move([self.about.ref], self.about.place, "draw", shown=True)
        self.about.place = ""

    def _bring_to_front(self) -> None:
        """A card just gained is the uppermost of its name among the discards, and a removal takes the first."""
        if self.about.place == "discard":
            pile = self.about.deck.discard
            pile.insert(0, pile.pop(len(pile) - 1 - pile[::-1].index(self.about.card)))
