"""One turn: its Actions, Buys and coins, and which moves are legal."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from random import Random
from typing import Final

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Answer, Option, not_offered
from engine.demon_king.card import ACTION, BARS, HIT_POINTS, REBATES, TREASURE, card_name, ref_of
from engine.demon_king.moves import BUY, END, HEAL, MONEY, MOVES, PLAY, STRIKE, Move, order_move
from engine.demon_king.patches import ACTION_CAP, GAP, MOST_ACTIONS, forbidden_by, has_room
from engine.demon_king.questions import PickMove
from engine.demon_king.sets import CARDS, OTHER_TREASURES
from engine.demon_king.sets import MONEY as COINS
from engine.demon_king.table import Copy, Player, Table

ACTIONS: Final = "actions"
TREASURES: Final = "treasures"
BUYING: Final = "buying"

MOST_PLAYS = 100
_FUSSY_ABOUT_TREASURES: tuple[str, ...] = ("grand-market", "mint")
_ALL_CARDS = frozenset(CARDS)
_ACTION_CARDS = frozenset(card.id for card in CARDS.values() if ACTION in card.types)


class Turn:
    """One turn in progress, which is also the question "what next?". A screen gets `frozen()`.

    `coins` starts at minus the King's penalty. `copies` are the cards put in play one by one, and `contraband` those
    that may not be bought. A turn that `earns_extra` is followed by an `extra` one.
    Options are listed only on request.
    """

    __slots__ = ("_player", "_table", "actions", "actions_spent", "asked", "buys", "coins", "contraband", "copies",
                 "copper_bonus", "discount", "earns_extra", "extra", "healed", "key", "penalty", "phase", "plays",
                 "seat", "struck")  # fmt: skip

    visit = None

    def __init__(self, table: Table, player: Player, extra: bool = False) -> None:
        self._table = table
        self._player = player
        self.seat = self.asked = player.seat
        self.key = f"round-{table.round}/{player.seat}/extra" if extra else f"round-{table.round}/{player.seat}"
        self.extra = extra
        self.earns_extra = False
        self.discount = self.copper_bonus = 0
        self.copies: list[Copy] = []
        self.contraband: tuple[str, ...] = ()
        self.phase: str = ACTIONS
        self.actions = self.buys = 1
        self.coins = self.penalty = self.actions_spent = self.plays = 0
        self.healed: bool = False
        self.struck: tuple[Seat, ...] = ()
        if player.is_king:
            dials = table.setup.settings
            self.actions, self.buys = 2, dials.king_buys
            self.penalty = dials.king_penalty[table.round - 1] if table.round <= len(dials.king_penalty) else 0
            self.coins = -self.penalty

    @property
    def spendable(self) -> int:
        return max(self.coins, 0)

    @property
    def has_bought(self) -> bool:
        return self.phase == BUYING

    def cost(self, card: str, buying: bool = False) -> int:
        """What `card` costs now, or for `buying`, which begins the Buy phase. No rule reads the printed cost."""
        cost = CARDS[card].cost - self.discount
        for source in self._table.rebates:
            cost -= REBATES[source](self, card, buying or self.phase != ACTIONS)
        return cost if cost > 0 else 0

    def in_play(self, only: str) -> int:
        """How many cards of this id or type are in play, on both of the King's sides."""
        return sum(card == only or only in CARDS[card].types for deck in self._player.decks for card in deck.play)

    def coins_from(self, cards: list[str]) -> int:
        """What the Coppers, Silvers and Golds among `cards` give when they are played."""
        coins = self.copper_bonus and self.copper_bonus * cards.count("copper")
        for card in cards:
            if card in COINS:
                coins += COINS[card]
        return coins

    def pay_for(self, card: str) -> None:
        self.phase = BUYING
        self.buys -= 1
        self.coins -= self.cost(card)

    def refusal(self, answer: Answer) -> Message | None:
        move = MOVES.get(answer) if type(answer) is str else None
        if move is None:
            return not_offered(answer)
        do, card, side, target = move
        if do == END:
            return None
        if do == MONEY:
            return Message("demon-king-treasure-after-buy") if self.phase == BUYING else None
        if do == BUY:
            return self._why_not_buy(card, side) or self._why_not_pay(card)
        if do == PLAY:
            return self._why_not_play(card, side)
        if do in (STRIKE, HEAL):
            return self._why_not_touch(do, card, target) or self._why_not_pay(card)
        return None if answer in self._order_changes() or answer in self._table.leave_answers else not_offered(answer)

    def _why_not_play(self, card: str, side: str) -> Message | None:
        deck, types = self._player.deck_at.get(side), CARDS[card].types
        if deck is None:
            return self._wrong_side()
        if card not in deck.hand:
            return Message("demon-king-not-in-hand", card=card_name(card))
        if TREASURE in types:
            return self.refusal(MONEY)
        if ACTION not in types:
            return Message("demon-king-unplayable", card=card_name(card))
        if self.phase != ACTIONS:
            return Message("demon-king-action-too-late")
        if not self.actions:
            return Message("demon-king-no-actions")
        if self.actions_spent >= MOST_ACTIONS and not self._table.classic:
            return forbidden_by(ACTION_CAP)
        return Message("demon-king-too-many-plays", most=MOST_PLAYS) if self.plays >= MOST_PLAYS else None

    def _why_not_buy(self, card: str, side: str) -> Message | None:
        if not self._table.classic and card in HIT_POINTS:
            return Message("demon-king-king-cannot-heal" if self._player.is_king else "demon-king-buy-is-heal")
        if side not in self._player.deck_at:
            return self._wrong_side()
        if not self._table.offers(card):
            return self._missing_pile(card)
        if card in BARS and (why := BARS[card](self)):
            return why
        if side and not has_room(self._player.sizes(), side):
            return self._why_not_pay(card) or forbidden_by(GAP)
        return None

    def _why_not_touch(self, do: str, card: str, seat: Seat) -> Message | None:
        table, player = self._table, self._player
        if table.classic:
            return Message("demon-king-classic-no-hit-points")
        if do == HEAL and player.is_king:
            return Message("demon-king-king-cannot-heal")
        if seat >= len(table.players):
            return Message("demon-king-no-such-seat", seat=seat)
        target = table.players[seat]
        if (target.is_king == player.is_king) != (do == HEAL):
            return Message("demon-king-heal-knights" if do == HEAL else "demon-king-strike-enemies")
        if target.out:
            return Message("demon-king-target-out")
        if do == HEAL:
            if self.healed:
                return Message("demon-king-one-heal")
            return None if table.supply[card] else self._missing_pile(card)
        if player.is_king and seat in self.struck:
            return Message("demon-king-one-strike")
        return None if target.hit_points[card] else Message("demon-king-target-lacks", card=card_name(card))

    def _why_not_pay(self, card: str) -> Message | None:
        if not self.buys:
            return Message("demon-king-no-buys")
        if card in self.contraband:
            return Message("demon-king-contraband", card=card_name(card))
        cost = self.cost(card, True)
        if cost <= self.coins or not cost:
            return None
        why = Message("demon-king-too-few-coins", card=card_name(card), cost=cost, coins=self.spendable)
        return Message("demon-king-after-penalty", why=why, penalty=self.penalty) if self.penalty else why

    def _wrong_side(self) -> Message:
        return Message("demon-king-side-needed" if self._player.is_king else "demon-king-one-deck")

    def _missing_pile(self, card: str) -> Message:
        pile = CARDS[card].pile
        if self._table.supply.get(pile):
            return Message("demon-king-not-on-top", card=card_name(self._table.top(pile)))
        known = pile in self._table.supply
        return Message("demon-king-pile-empty" if known else "demon-king-no-pile", card=card_name(card))

    def _order_changes(self) -> list[str]:
        return [order_move(card, on=card not in self._player.orders) for card in self._table.orderable()]

    def _plays(self, among: frozenset[str] = _ALL_CARDS) -> Iterator[str]:
        for deck in self._player.decks:
            for card in sorted(among.intersection(deck.hand)):
                yield Move(PLAY, card, deck.side).answer

    def _purchases(self, card: str) -> list[str]:
        table, player = self._table, self._player
        if table.classic or card not in HIT_POINTS:
            return [f"{BUY}/{ref_of(side, card)}" for side in player.deck_at]
        # The buyer comes first, so that a heal that is barred for all gives the buyer's own reason.
        targets = table.players[player.seat :] + table.players[: player.seat]
        return [f"{HEAL if other.is_king == player.is_king else STRIKE}/{card}/{other.seat}" for other in targets]

    def _candidates(self) -> list[str]:
        """Whatever a player might try."""
        purchases = [answer for card in self._table.tops() for answer in self._purchases(card)]
        return [*self._plays(), MONEY, *purchases, *self._order_changes(), END]

    def offered(self) -> list[str]:
        return [answer for answer in self._candidates() if self.refusal(answer) is None]

    def random_answer(self, rng: Random) -> Answer:
        """Any legal move, but mostly in a turn's own order: an even pick would hardly ever play a card."""
        if rng.random() < 0.1:
            return self._any_legal([*self._plays(), MONEY, *self._affordable(), *self._order_changes(), END], rng)
        if self.phase == ACTIONS:
            return self._any_legal([*self._plays(_ACTION_CARDS)], rng) or MONEY
        if self.phase == TREASURES and (treasures := [*self._plays(OTHER_TREASURES)]):
            return rng.choice(treasures)
        return self._any_legal([*self._affordable(), END], rng)

    def _affordable(self) -> list[str]:
        cards, coins = self._table.tops() if self.buys else (), self.spendable
        return [answer for card in cards if self.cost(card, True) <= coins for answer in self._purchases(card)]

    def _any_legal(self, answers: list[str], rng: Random) -> str | None:
        while answers:
            answer = answers.pop(rng.randrange(len(answers)))
            if self.refusal(answer) is None:
                return answer
        return None

    def frozen(self) -> PickMove:
        now = self._frozen({answer: self.refusal(answer) for answer in self._candidates()})
        if not now.money:
            return now
        ways = {card: self._treasures_for(card) for card in _FUSSY_ABOUT_TREASURES if card in self._table.supply}
        paid, without_copper = copy(self), copy(self)
        paid.coins += now.money
        without_copper.coins += self.coins_from([MOVES[play].card for play in ways.get("grand-market", ())])
        reasons = {
            answer: (without_copper if MOVES[answer].card == "grand-market" else paid).refusal(answer)
            for answer in self._candidates()
        }
        return replace(now, ahead=paid._frozen(reasons), own_ways_to_pay=ways)

    def _treasures_for(self, card: str) -> tuple[str, ...]:
        """Grand Market takes no Copper. Mint trashes what is in play, so it gets the poorest cards, and just enough."""
        held = [Move(PLAY, one, deck.side) for deck in self._player.decks for one in deck.hand if one in COINS]
        held.sort(key=lambda move: (COINS[move.card], move.side))
        if card == "grand-market":
            return tuple(move.answer for move in held if move.card != "copper")
        for move in held[::-1]:
            if self.coins + self.coins_from([one.card for one in held]) - COINS[move.card] >= self.cost(card, True):
                held.remove(move)
        return tuple(move.answer for move in held)

    def _frozen(self, reasons: dict[str, Message | None]) -> PickMove:
        options = tuple(answer for answer, why in reasons.items() if why is None)
        barred: dict[Option, Message] = {answer: why for answer, why in reasons.items() if why is not None}
        return PickMove(
            key=self.key,
            topic="turn",
            options=options,
            barred=barred,
            instead=self._table.leave_answers,
            asked=self.seat,
            seat=self.seat,
            money=self._money() if MONEY in options else 0,
            untouched=self.phase == ACTIONS and not self.actions_spent,
            spendable=self.spendable,
        )

    def _money(self) -> int:
        return sum(self.coins_from(deck.hand) for deck in self._player.decks)
