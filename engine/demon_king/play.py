"""One play of a card: the attack window, other players, cards that it plays, and what it leaves for the next turn."""

from __future__ import annotations

from collections.abc import Sequence

from engine.core.audience import PUBLIC
from engine.core.questions import Flow
from engine.demon_king.card import ABILITIES, ACTION, ATTACK, Ref, When, card_of, has_type, ref_of
from engine.demon_king.events import Borrowed, Drew, Lasted, Passed, Played, Reacted, Replayed, TokenMoved, Tucked
from engine.demon_king.sets import CARDS, REACTION_CARDS
from engine.demon_king.table import Copy, Deck, Pending, Player, Table
from engine.demon_king.turn import MOST_PLAYS, Turn
from engine.demon_king.verbs.asking import Only
from engine.demon_king.verbs.owning import OwningVerbs

REACTIONS = frozenset(card.id for card in CARDS.values() if card.reaction)

_SHARED_PILES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("bureaucrat", "militia", "ghost-ship", "goons", "urchin", "mercenary", "sir-michael"), ()),
    "torturer": ("curse",),
    "mountebank": ("curse", "copper"),
    "beggar": ("silver",),
}
"""The cards that ask several players in private, with the piles that those players may take from."""


def put_in_play(table: Table, turn: Turn, deck: Deck, card: str, source: str = "hand") -> Copy:
    getattr(deck, source).remove(card)
    deck.play.append(card)
    table.tell(PUBLIC, Played(deck.seat, deck.side, (card,)))
    turn.copies.append(copy := Copy(deck, card))
    return copy


def pay_out_durations(table: Table, turn: Turn, player: Player) -> None:
    """At the start of a turn, in the order played."""
    due, player.pending, player.guarded = player.pending, [], False
    for copy, _, deck, cards, actions, buys, coins, returning in due:
        table.tell(PUBLIC, Lasted(player.seat, copy.deck.side, copy.card))
        turn.actions += actions
        turn.buys += buys
        turn.coins += coins
        if cards and (drawn := table.draw(deck, cards)):
            table.tell(PUBLIC, Drew(deck.seat, deck.side, len(drawn)))
        if returning:
            deck.aside.remove(returning)
            deck.hand.append(returning)
            table.tell(PUBLIC, Tucked(deck.seat, deck.side, 1, "hand"))


class Play(OwningVerbs):
    """A play as it touches the cards of one `player`: whoever plays it, a victim, or another player."""

    victims: Sequence[Play] = ()
    _played_by: Copy | None = None

    def resolve(self) -> Flow[None]:
        card, turn = CARDS[self.card], self.turn
        turn.plays += ACTION in card.types
        if ATTACK in card.types:
            yield from self._abilities_in_play(When.IN_PLAY_AT_AN_ATTACK, self.copy)
            targets = self.others(attacker=self.player)
            for target in self._nearest_first(targets, _SHARED_PILES["beggar"]):
                yield from target._react()
            victims = [target for target in targets if not target._immune]
            self.victims = self._nearest_first(victims, _SHARED_PILES[card.id]) if card.id in _SHARED_PILES else victims
        if card.cards:
            yield from self.draw(card.cards)
        turn.actions += card.actions
        turn.buys += card.buys
        turn.coins += card.coins + (turn.copper_bonus if card.id == "copper" else 0)
        if card.effect:
            yield from card.effect(self) or ()

    def _nearest_first(self, targets: list[Play], piles: tuple[str, ...]) -> list[Play]:
        """Those behind the open curtain come first, unless a pile could run out, which makes the order matter."""
        table = self.table
        if not table.setup.gathered or any(0 < table.supply[pile] < 2 * len(targets) for pile in piles):
            return targets
        return sorted(targets, key=lambda target: not table.is_at_hand(target.player))

    def take(self, *, cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> Flow[None]:
        """A bonus that is not always given."""
        yield from self.draw(cards)
        self.turn.actions += actions
        self.turn.buys += buys
        self.turn.coins += coins

    def next_turn(
        self, *, cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0, back: Ref = ""
    ) -> Flow[None]:
        """The card stays in play, and so does the one that played it. `back` returns from being set aside."""
        deck = self._locate(back)[0] if back else (yield from self.side(matters=cards > 0))
        keeps = tuple(copy.stand_in or copy for copy in (self.copy, self._played_by) if copy)
        self.player.pending.append(Pending(self.copy, keeps, deck, cards, actions, buys, coins, card_of(back)))

    def move_token(self, token: str, card: str) -> None:
        self.table.tell(PUBLIC, TokenMoved(self.player.seat, token, card))

    # What a buy and a Clean-up set off

    def after_buy(self, *, from_pile: bool) -> Flow[None]:
        """This stands for the card that was bought. A hit point has no place in a deck."""
        bought = self.copy
        if bought.place:
            yield from self._after_gaining(bought)
        if from_pile and CARDS[bought.card].pile in self.table.embargoes:
            yield from self._own_ability(When.TOKEN_AT_A_BUY, Copy(bought.deck, "embargo", ""), "embargo", bought)
        if When.IN_PLAY_AT_A_BUY in self.table.moments:
            yield from self._abilities_in_play(When.IN_PLAY_AT_A_BUY, bought)
        if bought.card in ABILITIES[When.THIS_IS_BOUGHT]:
            yield from self._own_ability(When.THIS_IS_BOUGHT, bought, bought.ref)

    def before_clean_up(self) -> Flow[None]:
        return self._abilities_in_play(When.IN_PLAY_AT_CLEAN_UP, None)

    # Other players

    def others(self, attacker: Player | None = None) -> list[Play]:
        self.table.undoable, self._alone = 0, False
        return [
            Play(self.table, self.turn, other, self.copy, (*self._path, "others", other.seat), attacker)
            for other in self.table.others(self.player)
        ]

    def pass_cards_left(self) -> Flow[None]:
        """Everybody who holds a card picks one, and all are passed at once. Each joins the hand that gave one."""
        given: list[tuple[Deck, str]] = []
        for giver in (self, *self.others()):
            given += map(giver._locate, (yield from giver._pick("pick", "hand", giver.hand, 1, 1, purpose="pass")))
        viewers = self.table.setup.hand_viewers
        for (source, card), (deck, gone) in zip(given, given[1:] + given[:1], strict=True):
            deck.hand.remove(gone)
            deck.hand.append(card)
            deck.swaps.append((gone, card))
            deck.changes += 1
            knowers = tuple({*viewers(source.seat), *viewers(deck.seat)})
            self.table.tell(PUBLIC if deck.audience == PUBLIC else knowers, Passed(source.seat, deck.seat, card))

    def become_immune(self) -> None:
        self._immune = True

    def _react(self) -> Flow[None]:
        """This player's chance in the attack window. A Reaction that stays in hand works once for each name."""
        self._immune = self.player.guarded
        unused = self.table.in_game & REACTIONS
        while unused and (ref := (yield from self._next_reaction(unused))):
            deck, card = self._locate(ref)
            self.table.tell(PUBLIC, Reacted(deck.seat, deck.side, card))
            use, reaction = self._use_of(Copy(deck, card, "hand"), self.copy), CARDS[card].reaction
            assert reaction is not None
            yield from reaction(use) or ()
            self._immune |= use._immune
            if use.copy.place:
                unused.remove(card)

    def _next_reaction(self, unused: set[str]) -> Flow[Ref | None]:
        decks = self.player.decks
        for card in REACTION_CARDS:
            if card in unused and card in self.player.orders:
                unused = unused - {card}
                for deck in decks:
                    if card in deck.hand and not (card == "moat" and self._immune):
                        return ref_of(deck.side, card)
        if not self._may_hold(unused):
            return None
        held = [ref for ref in self._refs("hand") if card_of(ref) in unused]
        picked = yield from self._pick("triggers", "hand", held, 0, 1)
        return picked[0] if picked else None

    # Playing other cards, which spends no Action

    def play_from_hand(self, only: Only, *, times: int) -> Flow[Copy | None]:
        """Optional."""
        if self._at_the_limit(self.card):
            return None
        for ref in (yield from self._pick("plays", "hand", self.hand, 0, 1, only=only)):
            copy = put_in_play(self.table, self.turn, *self._locate(ref))
            for index in range(times):
                if self._at_the_limit(copy.card):
                    break
                if index:
                    yield from self._pick("plays", "play", [ref], 1, 1)
                    self.table.tell(PUBLIC, Replayed(self.player.seat, copy.deck.side, copy.card))
                yield from self._play(copy, index)
            return copy
        return None

    def play_revealed(self, refs: list[Ref]) -> Flow[None]:
        for ref in (yield from self._pick("plays", "revealed", refs, 1, 1)):
            yield from self._play(put_in_play(self.table, self.turn, *self._locate(ref), "revealed"), 0)

    def play_from_supply(self, only: Only) -> Flow[None]:
        """The card stays where it lies, and this one stands in for it."""
        if not self._at_the_limit(self.card):
            tops = [card for card in self.table.tops() if self.table.offers(card)]
            for card in (yield from self._pick("plays", "supply", tops, 1, 1, only=only)):
                self.table.tell(PUBLIC, Borrowed(self.player.seat, card))
                yield from self._play(Copy(self.copy.deck, card, "supply", self.copy), 0)

    def _at_the_limit(self, card: str) -> bool:
        return self.turn.plays >= MOST_PLAYS and has_type(card, ACTION)

    def _play(self, copy: Copy, index: int) -> Flow[None]:
        play = Play(self.table, self.turn, self.player, copy, (*self._path, "plays", index))
        play._played_by = self.copy
        return play.resolve()
