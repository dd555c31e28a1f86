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
from gui.demon_king.cards.maker import Offer
from gui.demon_king.prompts.base import Prompt
from gui.demon_king.seats import DemonKingScreen
from gui.kit.controls import Button, Look
from gui.kit.pressable import Pressable
from gui.table.widgets.tokens import TokenButton


class MovePrompt(Prompt):
    """The prompt for the next move of a turn."""

    def __init__(self, screen: DemonKingScreen, question: PickMove) -> None:
        super().__init__(screen)
        self._question = question
        self._ways: tuple[Move, ...] = ()
        """The moves that the last press could mean, while a side or a target is asked."""
        self._doubts_end = False

    def words(self) -> Message:
        if self._ways:
            return Message(f"demon-king-table-ask-{self._ways[0].do}", card=card_name(self._ways[0].card))
        legal, name = [MOVES[str(answer)] for answer in self._question.options], self._name(self._question.seat)
        if self._doubts_end:
            return Message("demon-king-table-ask-end", name=name)
        if any(move.do == moves.PLAY and ACTION in CARDS[move.card].types for move in legal):
            step = "action"
        elif self._question.money or any(move.do == moves.PLAY and move.card in OTHER_TREASURES for move in legal):
            step = "treasures"
        else:
            step = self._buying_step({move.do for move in legal})
        return Message(f"demon-king-table-do-{step}", name=name)

    def controls(self) -> Sequence[Pressable]:
        text = self.screen.text
        back = Button("cancel", text("back"), self.cancel, Look.GOLD if self._doubts_end else Look.PLAIN)
        if self._ways:
            return [back, *self._way_buttons()]
        if self._doubts_end:
            return [back, Button("end-anyway", text("demon-king-table-end"), self._give(moves.END))]
        label = text("demon-king-table-money", coins=self._question.money)
        return (
            [Button("money", label, self._give(moves.MONEY), Look.GOLD).as_harmless()] if self._question.money else []
        )

    def end_button(self) -> Button | None:
        """A turn in which nothing was done asks first, since the press may be the last player's second."""
        if self._ways or self._doubts_end:
            return None
        press = self._doubt_end if self._question.untouched else self._give(moves.END)
        look = Look.PLAIN if self._question.money else Look.GOLD
        return Button("end", self.screen.text("demon-king-table-end"), press, look)

    def in_hand(self, ref: Ref, copies: range) -> Offer:
        answer = Move(moves.PLAY, card_of(ref), side_of(ref)).answer
        return self._refused(self._question.refusal(answer), self._give(answer), harmless=card_of(ref) in MONEY)

    def pile(self, card: str) -> Offer:
        if self._ways and self._ways[0].card == card:
            return Offer(self.cancel, picked=1, harmless=True)
        do = self._question.verb_for_pile(card)
        return self._refused(self._question.why_not(do, card), partial(self._choose, self._question.ways(do, card)))

    def heart(self, seat: Seat, card: str) -> Offer:
        answer = self._question.move_on_hit_point(card, seat).answer
        return self._refused(self._question.refusal(answer), self._give(answer))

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

    def _buying_step(self, can: set[str]) -> str:
        """It names only what can be afforded."""
        if moves.HEAL in can:
            return "heal" if moves.STRIKE in can else "heal-only"
        if moves.STRIKE in can:
            return "strike" if self.state.seats[self._question.seat].is_king else "strike-king"
        return "buy" if moves.BUY in can else "end"

    def _choose(self, ways: tuple[Move, ...]) -> None:
        if len(ways) == 1:
            self.screen.do.answer(ways[0].answer)
        else:
            self._ways, self._doubts_end = ways, False
            self.screen.turn_page(f"side-{ways[0].side}" if ways[0].side else f"target-{ways[0].target}")

    def _way_buttons(self) -> Sequence[Pressable]:
        first, players = self._ways[0], self.screen.players
        if first.side:
            return self._side_buttons(self._question.seat, lambda side: self._give(first._replace(side=side).answer))
        ways = sorted((way.target, way.answer) for way in self._ways)
        return [
            TokenButton(f"target-{seat}", players[seat].name, players[seat].animal, self._give(answer), True)
            for seat, answer in ways
        ]
