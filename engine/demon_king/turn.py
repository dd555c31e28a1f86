"""One turn: its Actions, Buys and coins, and which moves are legal."""

from collections.abc import Iterator
from random import Random
from typing import Final

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Answer, Option, not_offered
from engine.demon_king.card import ACTION, HIT_POINTS, ONLY, TREASURE, card_name
from engine.demon_king.moves import BUY, END, HEAL, MONEY, MOVES, ORDER_OFF, ORDER_ON, PLAY, STRIKE, Move
from engine.demon_king.patches import ACTION_CAP, GAP, MOST_ACTIONS, forbidden_by, has_room
from engine.demon_king.questions import PickMove
from engine.demon_king.sets import CARDS
from engine.demon_king.table import Player, Table

ACTIONS: Final = "actions"
TREASURES: Final = "treasures"
BUYING: Final = "buying"

MOST_PLAYS = 100


class Turn:
    """It is also the question "what next?", which lists its options only on request. A screen gets `frozen()`.

    `coins` starts at minus the King's penalty.
    """

    __slots__ = ("_player", "_table", "actions", "actions_spent", "asked", "buys", "coins", "healed", "key",
                 "penalty", "phase", "plays", "seat", "struck")  # fmt: skip

    visit = None

    def __init__(self, table: Table, player: Player) -> None:
        self._table = table
        self._player = player
        self.seat = self.asked = player.seat
        self.key = f"round-{table.round}/{player.seat}"
        self.phase: str = ACTIONS
        self.actions = self.buys = 1
        self.coins = self.penalty = self.actions_spent = self.plays = 0
        self.healed = False
        self.struck: tuple[Seat, ...] = ()
        if player.is_king:
            dials = table.setup.settings
            self.actions, self.buys = 2, dials.king_buys
            self.penalty = dials.king_penalty[table.round - 1] if table.round <= len(dials.king_penalty) else 0
            self.coins = -self.penalty

    @property
    def spendable(self) -> int:
        return max(self.coins, 0)

    def cost(self, card: str) -> int:
        """What `card` costs now. Every rule asks here, and never reads the printed cost."""
        return CARDS[card].cost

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
        return None if answer == self._order_change() else not_offered(answer)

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
        if card in HIT_POINTS and not self._table.classic:
            return Message("demon-king-king-cannot-heal" if self._player.is_king else "demon-king-buy-is-heal")
        if side not in self._player.deck_at:
            return self._wrong_side()
        if not self._table.supply.get(card):
            return self._missing_pile(card)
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
        cost = self.cost(card)
        if cost <= self.coins or not cost:
            return None
        why = Message("demon-king-too-few-coins", card=card_name(card), cost=cost, coins=self.spendable)
        return Message("demon-king-after-penalty", why=why, penalty=self.penalty) if self.penalty else why

    def _wrong_side(self) -> Message:
        return Message("demon-king-side-needed" if self._player.is_king else "demon-king-one-deck")

    def _missing_pile(self, card: str) -> Message:
        known = card in self._table.supply
        return Message("demon-king-pile-empty" if known else "demon-king-no-pile", card=card_name(card))

    def _order_change(self) -> str | None:
        if "moat" not in self._table.supply:
            return None
        return ORDER_OFF if self._player.shows_moat else ORDER_ON

    def _plays(self) -> Iterator[str]:
        for deck in self._player.decks:
            for card in sorted(set(deck.hand)):
                yield Move(PLAY, card, deck.side).answer

    def _purchases(self) -> Iterator[str]:
        table, player = self._table, self._player
        for card in table.supply:
            if table.classic or card not in HIT_POINTS:
                yield from (Move(BUY, card, side).answer for side in player.deck_at)
                continue
            # The buyer comes first, so that a heal that is barred for all gives the buyer's own reason.
            for target in table.players[player.seat :] + table.players[: player.seat]:
                yield Move(HEAL if target.is_king == player.is_king else STRIKE, card, ONLY, target.seat).answer

    def _candidates(self) -> list[str]:
        """Whatever a player might try."""
        return [*self._plays(), MONEY, *self._purchases(), *filter(None, [self._order_change()]), END]

    def offered(self) -> list[str]:
        return [answer for answer in self._candidates() if self.refusal(answer) is None]

    def random_answer(self, rng: Random) -> Answer:
        """Any legal move, but mostly in a turn's own order: an even pick would hardly ever play a card."""
        if rng.random() < 0.1:
            return rng.choice(self.offered())
        if self.phase == ACTIONS:
            actions = [play for play in self._plays() if ACTION in CARDS[MOVES[play].card].types]
            return rng.choice([play for play in actions if self.refusal(play) is None] or [MONEY])
        purchases = [answer for answer in self._purchases() if self.refusal(answer) is None] if self.buys else []
        return rng.choice([*purchases, END])

    def frozen(self) -> PickMove:
        reasons = {answer: self.refusal(answer) for answer in self._candidates()}
        options = tuple(answer for answer, why in reasons.items() if why is None)
        barred: dict[Option, Message] = {answer: why for answer, why in reasons.items() if why is not None}
        return PickMove(key=self.key, topic="turn", options=options, barred=barred, asked=self.seat, seat=self.seat)
