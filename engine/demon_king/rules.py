"""A whole game: the kingdom, the deal, the rounds and the end."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, Final

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.chance import Chance
from engine.core.game import Outcome, Tell
from engine.core.questions import Flow
from engine.demon_king import moves
from engine.demon_king.card import ACTION
from engine.demon_king.draft import choose_kingdom
from engine.demon_king.events import (
    Bought,
    Ended,
    ExtraTurn,
    Healed,
    OrderSet,
    Played,
    Struck,
    Tallied,
    TokenMoved,
    TurnBegan,
    WentOut,
)
from engine.demon_king.play import Play, pay_out_durations, put_in_play
from engine.demon_king.sets import CARDS, MONEY
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.state import TableState, snapshot
from engine.demon_king.table import HAND_SIZE, Copy, Deck, Player, Table
from engine.demon_king.turn import TREASURES, Turn

KING: Final = "king"
KNIGHTS: Final = "knights"

KING_OUT: Final = "king-out"
KNIGHTS_OUT: Final = "knights-out"
ROUND_LIMIT: Final = "round-limit"
PILES: Final = "piles"

HAND_BEFORE_EXTRA_TURN = 3

Deal = Callable[[Table], Seat]
"""Lays out the decks once the kingdom is known, and says who moves first."""


def fresh_deal(table: Table) -> Seat:
    for player in table.players:
        for deck in player.decks:
            table.deal(deck)
    return table.setup.turn_order[0]


class DemonKingRules:
    """One game in progress."""

    def __init__(self, setup: DemonKingSetup, chance: Chance, tell: Tell, deal: Deal = fresh_deal) -> None:
        self.table = Table(setup, chance, tell)
        self.turn: Turn | None = None
        self._deal = deal
        self._over = self._at_first_move = False

    def state(self, viewer: Viewer) -> TableState:
        return snapshot(self.table, self.turn, viewer, over=self._over)

    def play(self) -> Flow[Outcome]:
        return self._play_from(None)

    def bookmark(self) -> object | None:
        """One is made where a person's turn begins."""
        turn = self.turn
        if turn is None or not self._at_first_move or self.table.waiting:
            return None
        return self._copied(self.table, turn) if self.table.players[turn.seat].is_person else None

    def play_from(self, bookmark: Any) -> Flow[Outcome]:
        self.table, turn = self._copied(*bookmark)
        self.turn, self._at_first_move = turn, True
        self.table.put_to_people -= 1  # Its question is about to be put again.
        return self._play_from(turn)

    def _copied(self, table: Table, turn: Turn) -> tuple[Table, Turn]:
        return deepcopy((table, turn), {id(shared): shared for shared in (table.chance, table.setup)})

    def _play_from(self, begun: Turn | None) -> Flow[Outcome]:
        """From the start, unless a turn has `begun`. It is one generator, as each layer slows every answer."""
        table = self.table
        if begun is None:
            yield from choose_kingdom(table)
            first = self._deal(table)
            table.take_stock()
            self._tally(table.round - 1)
            begun = self._begin_turn(table.players[first])
        order = [table.players[seat] for seat in table.setup.turn_order]
        waiting = order[order.index(table.players[begun.seat]) :]
        while True:
            for player in waiting:
                if not player.out and (reason := (yield from self._take_turn(begun or self._begin_turn(player)))):
                    return self._end(reason)
                begun = None
            if table.round >= table.setup.settings.round_limit:
                return self._end(ROUND_LIMIT)
            self._tally(table.round)
            table.round += 1
            waiting = order

    def _take_turn(self, turn: Turn) -> Flow[str | None]:
        """Gives the reason, if the game ends."""
        table = self.table
        player = table.players[turn.seat]
        while True:
            if player.is_person:
                table.holder = player.seat
                table.put_to_people += 1
            do, card, side, target = moves.MOVES[(yield turn)]
            self._at_first_move = False
            table.undoable += 1
            if do == moves.END:
                break
            if do == moves.MONEY:
                self._play_money(turn, player)
            elif do == moves.PLAY:
                yield from self._play(turn, player, player.deck_at[side], card)
            elif do in (moves.ORDER_ON, moves.ORDER_OFF):
                player.orders ^= {card or "moat"}
                table.tell(PUBLIC, OrderSet(player.seat, do == moves.ORDER_ON, card or "moat"))
            elif do == moves.LEAVE:
                table.hand_to_bot(target)
            else:
                if do == moves.BUY:
                    self._buy(turn, player, player.deck_at[side], card)
                elif do == moves.HEAL:
                    self._heal(turn, table.players[target], card)
                elif reason := self._strike(turn, table.players[target], card):
                    return reason
                if table.moments:
                    bought = Copy(player.deck_at.get(side, player.decks[0]), card, "discard" if do == moves.BUY else "")
                    yield from Play(table, turn, player, bought).after_buy(from_pile=do != moves.STRIKE)
        if table.moments and turn.copies:
            yield from Play(table, turn, player, turn.copies[0]).before_clean_up()
        for deck in player.decks:
            staying = player.staying(deck) if player.pending else []
            table.clean_up(deck, staying, HAND_BEFORE_EXTRA_TURN if turn.earns_extra else HAND_SIZE)
        if table.classic and (not table.supply["province"] or [*table.supply.values()].count(0) >= 3):
            return PILES
        return (yield from self._take_turn(self._begin_turn(player, extra=True))) if turn.earns_extra else None

    def _begin_turn(self, player: Player, extra: bool = False) -> Turn:
        table = self.table
        turn = self.turn = Turn(table, player, extra)
        self._at_first_move = True
        player.turns += 1
        player.gained = []
        table.tell(PUBLIC, TurnBegan(player.seat, table.round))
        if extra:
            table.tell(PUBLIC, ExtraTurn(player.seat))
        if player.pending:
            pay_out_durations(table, turn, player)
        table.undoable = 0
        return turn

    def _play(self, turn: Turn, player: Player, deck: Deck, card: str) -> Flow[None]:
        if ACTION in CARDS[card].types:
            turn.actions -= 1
            turn.actions_spent += 1
        else:
            turn.phase = TREASURES
        return Play(self.table, turn, player, put_in_play(self.table, turn, deck, card)).resolve()

    def _play_money(self, turn: Turn, player: Player) -> None:
        turn.phase = TREASURES
        for deck in player.decks:
            money, rest = [], []
            for card in deck.hand:
                if card in MONEY:
                    money.append(card)
                else:
                    rest.append(card)
            if money:
                turn.coins += turn.coins_from(money)
                money.sort()  # The order in which they were drawn is nobody else's business.
                deck.hand = rest
                deck.play += money
                self.table.tell(PUBLIC, Played(deck.seat, deck.side, tuple(money)))

    def _buy(self, turn: Turn, player: Player, deck: Deck, card: str) -> None:
        turn.pay_for(card)
        self.table.take_from_supply(card)
        player.gained.append(card)
        deck.changes += 1
        deck.discard.append(card)
        deck.size += 1
        self.table.tell(PUBLIC, Bought(deck.seat, deck.side, card))

    def _heal(self, turn: Turn, target: Player, card: str) -> None:
        turn.pay_for(card)
        turn.healed = True
        self.table.supply[card] -= 1
        target.hit_points[card] += 1
        self.table.tell(PUBLIC, Healed(turn.seat, target.seat, card))
        if card in self.table.trade_tokens:
            self.table.trade_tokens.remove(card)
            self.table.trade_route += 1
            self.table.tell(PUBLIC, TokenMoved(turn.seat, "trade-route", card))

    def _strike(self, turn: Turn, target: Player, card: str) -> str | None:
        table = self.table
        turn.pay_for(card)
        turn.struck += (target.seat,)
        target.hit_points[card] -= 1
        table.tell(PUBLIC, Struck(turn.seat, target.seat, card))
        if any(target.hit_points.values()):
            return None
        target.out = True
        table.undoable = 0
        table.tell(PUBLIC, WentOut(target.seat))
        if target.is_king:
            return KING_OUT
        return None if table.others(table.players[turn.seat]) else KNIGHTS_OUT

    def _tally(self, after_round: int) -> None:
        if not self.table.classic:
            hit_points = tuple(tuple(player.hit_points.values()) for player in self.table.players)
            self.table.tell(PUBLIC, Tallied(after_round, hit_points))

    def _end(self, reason: str) -> Outcome:
        table, players = self.table, self.table.players
        self._over = True
        self._tally(table.round)
        hands = tuple(tuple(ref for deck in player.decks for ref in deck.refs(deck.hand)) for player in players)
        decks = tuple(tuple(ref for deck in player.decks for ref in deck.refs(deck.cards())) for player in players)
        scores = tuple(player.score() for player in players) if table.classic else ()
        table.tell(PUBLIC, Ended(reason, table.round, hands, decks, scores))
        if table.classic:
            ranks = [(score, -player.turns) for score, player in zip(scores, players, strict=True)]
            winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
            return Outcome((str(winners[0]),) if len(winners) == 1 else (), winners)
        if reason == KING_OUT:
            return Outcome((KNIGHTS,), tuple(player.seat for player in players if not player.is_king))
        return Outcome((KING,), (table.setup.king,)) if reason == KNIGHTS_OUT else Outcome((), ())
