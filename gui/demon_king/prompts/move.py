"""The next move of a turn: a play, a buy, a strike, a heal or its end."""

from collections.abc import Sequence
from functools import partial

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king import moves
from engine.demon_king.card import ACTION, Ref, card_name, card_of, side_of
from engine.demon_king.moves import MOVES, Move
from engine.demon_king.questions import PickMove
from engine.demon_king.sets import CARDS, MONEY, OTHER_TREASURES
from engine.demon_king.turn import ACTIONS
from engine.storage.roster import Player
from gui.demon_king.cards.maker import Offer
from gui.demon_king.prompts.base import Prompt
from gui.demon_king.seats import DemonKingScreen
from gui.kit.controls import Button, Look
from gui.kit.drawing.typeset import elided
from gui.kit.pressable import Pressable
from gui.kit.theme import NAME

_LONGEST_NAME = 80
_PURCHASES = moves.BUY, moves.STRIKE, moves.HEAL


class MovePrompt(Prompt):
    """The prompt for the next move of a turn. Piles and hearts are offered as if the plain Treasures were played.

    At close quarters a neighbour could read the hand from that, so until they are played nothing follows from it.
    """

    def __init__(self, screen: DemonKingScreen, question: PickMove) -> None:
        super().__init__(screen)
        self._question, self._paid = question, question.ahead or question
        self._ways: tuple[Move, ...] = ()
        """The moves that the last press could mean, while a side or a target is asked."""
        self._doubts_end = False

    @property
    def coins(self) -> int | None:
        return None if self._at_close_quarters else self._paid.spendable

    @property
    def unlit(self) -> bool:
        has_played_none = self.state.turn is not None and self.state.turn.phase == ACTIONS
        return self._at_close_quarters and (has_played_none or self._question.money > 0)

    @property
    def _at_close_quarters(self) -> bool:
        return self.screen.secret and self.screen.host.settings.close_quarters

    def words(self) -> Message:
        if self._ways:
            return Message(f"demon-king-table-ask-{self._ways[0].do}", card=card_name(self._ways[0].card))
        name, plays = self._name(self._question.seat), self._plays()
        if self._doubts_end:
            return Message(f"demon-king-table-ask-end-{self._unspent()}", name=name, count=self._paid.spendable)
        if self.unlit:
            step = "anything"
        elif any(ACTION in CARDS[card].types for card in plays):
            step = "action"
        elif OTHER_TREASURES.intersection(plays):
            step = "treasures"
        else:
            step = self._buying_step()
        return Message(f"demon-king-table-do-{step}", name=name)

    def controls(self) -> Sequence[Pressable]:
        text = self.screen.text
        back = Button("cancel", text("back"), self.cancel, Look.GOLD if self._doubts_end else Look.PLAIN)
        if self._ways:
            return [back, *self._way_buttons()]
        if self._doubts_end:
            return [Button("end-anyway", text("demon-king-table-end"), self._give(moves.END)), back]
        label, tip = text("demon-king-table-money"), text("demon-king-table-money-about")
        offered = self._question.money or self.unlit
        return [Button("money", label, self._give(moves.MONEY), tip=tip).as_harmless()] if offered else []

    def end_button(self) -> Button | None:
        if self._ways or self._doubts_end:
            return None
        press, look = (self._doubt_end, Look.PLAIN) if self._unspent() else (self._give(moves.END), Look.GOLD)
        return Button("end", self.screen.text("demon-king-table-end"), press, Look.PLAIN if self.unlit else look)

    def in_hand(self, ref: Ref, copies: range) -> Offer:
        answer = Move(moves.PLAY, card_of(ref), side_of(ref)).answer
        return self._refused(self._question.refusal(answer), self._give(answer), harmless=card_of(ref) in MONEY)

    def pile(self, card: str) -> Offer:
        if self._ways and self._ways[0].card == card:
            return Offer(self.cancel, picked=1, harmless=True)
        do = self._paid.verb_for_pile(card)
        return self._refused(self._paid.why_not(do, card), partial(self._choose, self._paid.ways(do, card)))

    def heart(self, seat: Seat, card: str) -> Offer:
        move = self._paid.move_on_hit_point(card, seat)
        return self._refused(self._paid.refusal(move.answer), partial(self._pay_for, move))

    def _plays(self) -> list[str]:
        return [move.card for answer in self._question.options if (move := MOVES[str(answer)]).do == moves.PLAY]

    def _unspent(self) -> str:
        """What ending the turn now would waste. An untouched turn asks too: the press may be the last player's."""
        if any(ACTION in CARDS[card].types for card in self._plays()):
            return "actions"
        return "coins" if self._uses_for_coins() else "nothing" * self._question.untouched

    def _uses_for_coins(self) -> set[str]:
        """Which of a buy, a strike and a heal can be afforded. A free Copper or Curse does not count."""
        costs, legal = {pile.card: pile.cost for pile in self.state.supply}, map(str, self._paid.options)
        return {move.do for answer in legal if (move := MOVES[answer]).do in _PURCHASES and costs[move.card]}

    def _pay_for(self, move: Move) -> None:
        for answer in (*self._question.treasures_for(move.card), move.answer):
            self.screen.do.answer(answer)

    def cancel(self) -> bool:
        if not (self._ways or self._doubts_end):
            return False
        focus = f"pile-{self._ways[0].card}" if self._ways else "money"
        self._ways, self._doubts_end = (), False
        self.screen.turn_page(focus)
        return True

    def _doubt_end(self) -> None:
        self._doubts_end = True
        self.screen.turn_page("cancel")

    def _buying_step(self) -> str:
        can = self._uses_for_coins()
        if moves.HEAL in can:
            return "heal" if moves.STRIKE in can else "heal-only"
        if moves.STRIKE in can:
            return "strike" if self.state.seats[self._question.seat].is_king else "strike-king"
        if moves.BUY in can:
            return "buy"
        return "free" if any(MOVES[str(answer)].do in _PURCHASES for answer in self._paid.options) else "end"

    def _choose(self, ways: tuple[Move, ...]) -> None:
        if len(ways) == 1:
            self._pay_for(ways[0])
        else:
            self._ways, self._doubts_end = ways, False
            self.screen.turn_page(f"side-{ways[0].side}" if ways[0].side else f"target-{ways[0].target}")

    def _way_buttons(self) -> Sequence[Pressable]:
        first, players = self._ways[0], self.screen.players
        if first.side:
            return self._side_buttons(
                self._question.seat, lambda side: partial(self._pay_for, first._replace(side=side))
            )
        return [self._target_button(way, players[way.target]) for way in sorted(self._ways)]

    def _target_button(self, way: Move, player: Player) -> Button:
        name = elided(player.name, NAME, _LONGEST_NAME)
        return Button(f"target-{way.target}", name, partial(self._pay_for, way), tip=player.name, picked=True)
