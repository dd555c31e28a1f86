"""What each card, pile, heart and button does while a question is open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine.core.audience import PUBLIC, Seat
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.demon_king import moves
from engine.demon_king.card import ACTION, HIT_POINTS, Ref, card_name, card_of, ref_of, side_of
from engine.demon_king.moves import MOVES, Move
from engine.demon_king.questions import PickCards, PickMove, PickWord
from engine.demon_king.sets import CARDS, OTHER_TREASURES
from engine.demon_king.turn import BUYING
from gui.demon_king.board import Reading, turn_title
from gui.demon_king.live import bot_decides
from gui.demon_king.log import option_label, piles_of
from gui.demon_king.tiles import Offer
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action, Pressable
from gui.table.tokens import TokenButton

if TYPE_CHECKING:
    from gui.demon_king.table import TableScreen


class Control(NamedTuple):
    widget: Pressable
    width: float


class Tray(NamedTuple):
    """What a question is about, if that is in no hand and no pile. It takes the place of the log."""

    title: str
    cards: Sequence[Ref] = ()
    note: str = ""


class Asking(Reading):
    """Nobody at the laptop is asked anything: a bot is deciding."""

    def __init__(self, screen: TableScreen) -> None:
        self.screen = screen
        self.state = screen.view.state

    def prompt(self) -> Message:
        return turn_title(self.screen.view, self.screen.players)

    def controls(self) -> list[Control]:
        """From the right."""
        return [Control(self.screen.skip_button(), 200)]

    def tray(self) -> Tray | None:
        return None

    def in_tray(self, ref: Ref, copies: range) -> Offer:
        return Offer()

    def cancel(self) -> bool:
        """Take back a choice that is half made, if there is one."""
        return False

    def _give(self, answer: Answer) -> Action:
        return partial(self.screen.stage.answer, answer)

    def _refused(self, why: Message | None, press: Action) -> Offer:
        return Offer(refusal=self.screen.text(why)) if why else Offer(press)

    def _name(self, seat: Seat) -> str:
        return self.screen.players[seat].name

    def _side_buttons(self, owner: Seat, press: Callable[[str], Action]) -> list[Control]:
        """In the order of the hands. They are equals, so both have a gold edge."""
        text = self.screen.text
        return [
            Control(
                Button(
                    f"side-{deck.side}",
                    text(f"demon-king-table-side-{deck.side}", count=deck.size),
                    press(deck.side),
                    tip=piles_of(text, deck),
                    picked=True,
                ),
                190,
            )
            for deck in reversed(self.state.seats[owner].decks)
        ]


class AskingMove(Asking):
    def __init__(self, screen: TableScreen, question: PickMove) -> None:
        super().__init__(screen)
        self._question = question
        self._ways: tuple[Move, ...] = ()
        """The moves that the last click could mean, while a side or a target is asked."""

    def prompt(self) -> Message:
        if self._ways:
            return Message(f"demon-king-table-ask-{self._ways[0].do}", card=card_name(self._ways[0].card))
        legal, name = [MOVES[str(answer)] for answer in self._question.options], self._name(self._question.seat)
        if any(move.do == moves.PLAY and ACTION in CARDS[move.card].types for move in legal):
            step = "action"
        elif self._money() or any(move.do == moves.PLAY and move.card in OTHER_TREASURES for move in legal):
            step = "treasures"
        elif any(move.do == moves.BUY for move in legal):
            king, classic = self.state.seats[self._question.seat].is_king, self.screen.view.setup.settings.classic
            step = "buy" if classic else "strike" if king else "heal"
        else:
            step = "end"
        return Message(f"demon-king-table-do-{step}", name=name)

    def controls(self) -> list[Control]:
        text = self.screen.text
        if self._ways:
            return [*self._way_buttons(), Control(Button("cancel", text("back"), self.cancel), 110)]
        money, end = self._money(), self._give(moves.END)
        ending = Button("end", text("demon-king-table-end"), end, Look.PLAIN if money else Look.GOLD)
        if not money:
            return [Control(ending, 236)]
        playing = Button("money", text("demon-king-table-money", coins=money), self._give(moves.MONEY), Look.GOLD)
        return [Control(playing, 236), Control(ending, 180)]

    def in_hand(self, ref: Ref, copies: range) -> Offer:
        answer = Move(moves.PLAY, card_of(ref), side_of(ref)).answer
        return self._refused(self._question.refusal(answer), self._give(answer))

    def pile(self, card: str) -> Offer:
        if self._ways and self._ways[0].card == card:
            return Offer(self.cancel, picked=1)
        do = moves.HEAL if card in HIT_POINTS and not self.screen.view.setup.settings.classic else moves.BUY
        return self._refused(self._question.why_not(do, card), partial(self._choose, self._question.ways(do, card)))

    def heart(self, seat: Seat, card: str) -> Offer:
        allied = self.state.seats[seat].is_king == self.state.seats[self._question.seat].is_king
        answer = Move(moves.HEAL if allied else moves.STRIKE, card, target=seat).answer
        return self._refused(self._question.refusal(answer), self._give(answer))

    def cancel(self) -> bool:
        asked = bool(self._ways)
        if asked:
            card, self._ways = self._ways[0].card, ()
            self.screen.turn_page(f"pile-{card}")
        return asked

    def _money(self) -> int:
        assert self.state.turn is not None
        decks = self.state.seats[self._question.seat].decks
        bonus = self.state.turn.copper_bonus * sum((deck.hand or ()).count("copper") for deck in decks)
        return 0 if self.state.turn.phase == BUYING else bonus + sum(deck.money for deck in decks)

    def _choose(self, ways: tuple[Move, ...]) -> None:
        if len(ways) == 1:
            self.screen.stage.answer(ways[0].answer)
        else:
            self._ways = ways
            self.screen.turn_page(f"side-{ways[0].side}" if ways[0].side else f"target-{ways[0].target}")

    def _way_buttons(self) -> list[Control]:
        first, players = self._ways[0], self.screen.players
        if first.side:
            return self._side_buttons(self._question.seat, lambda side: self._give(first._replace(side=side).answer))
        return [
            Control(
                TokenButton(f"target-{seat}", players[seat].name, players[seat].animal, self._give(answer), True), 58
            )
            for seat, answer in sorted(((way.target, way.answer) for way in self._ways), reverse=True)
        ]


class AskingWord(Asking):
    def __init__(self, screen: TableScreen, question: PickWord) -> None:
        super().__init__(screen)
        self._question = question

    def prompt(self) -> Message:
        question = self._question
        if question.topic == "side":
            ask = "side" if question.seat == question.owner else "attack"
        else:
            ask = f"{question.topic}-{question.card}"
            ask = ask if self.screen.text.has(f"demon-king-table-ask-{ask}") else question.topic
        return _addressed(self.screen, question, Message(f"demon-king-table-ask-{ask}"))

    def controls(self) -> list[Control]:
        question, text = self._question, self.screen.text
        if question.topic == "side":
            return self._side_buttons(question.owner, self._give)
        words, width = [str(option or "no") for option in question.options], 170 if len(question.options) < 3 else 130
        return [
            Control(
                Button(f"option-{word}", option_label(text, question.card, word), self._give(option), picked=True),
                width,
            )
            for word, option in reversed([*zip(words, question.options, strict=True)])
        ]

    def tray(self) -> Tray | None:
        question, text = self._question, self.screen.text
        if question.shown:
            revealed = any(deck.revealed for deck in self.state.seats[question.owner].decks)
            title = text("demon-king-table-revealed-by", name=self._name(question.owner))
            return Tray(title if revealed else text(card_name(question.card)), question.shown)
        if question.topic == "side" and question.seat != question.owner:
            sides = "\n\n".join(piles_of(text, deck) for deck in self.state.seats[question.owner].decks)
            return Tray(self._name(question.owner), note=sides)
        return None


class AskingName(AskingWord):
    """A card is named by its pile, or in the tray if it tops none."""

    def __init__(self, screen: TableScreen, question: PickWord) -> None:
        super().__init__(screen, question)
        self._picked = ""

    def controls(self) -> list[Control]:
        text = self.screen.text
        refusal = "" if self._picked else text("choose-first")
        label = text("demon-king-table-confirm", count=1)
        return [Control(Button("confirm", label, self._give(self._picked), Look.GOLD, refusal=refusal), 220)]

    def pile(self, card: str) -> Offer:
        name = card if card in self._question.options else CARDS[card].pile
        return (
            Offer(partial(self._pick, name), picked=name == self._picked) if name in self._question.options else Offer()
        )

    def tray(self) -> Tray | None:
        on_piles = {name for pile in self.state.supply for name in (pile.card, pile.pile)}
        others = [str(name) for name in self._question.options if name not in on_piles]
        return Tray(self.screen.text("demon-king-table-other-cards"), others) if others else None

    def in_tray(self, ref: Ref, copies: range) -> Offer:
        return self.pile(ref)

    def _pick(self, name: str) -> None:
        self._picked = name
        self.screen.rebuild()
        self.screen.focus_on("confirm")


class AskingCards(Asking):
    """Cards are picked and then confirmed. A card that is gained is picked without its side, which confirms it."""

    def __init__(self, screen: TableScreen, question: PickCards) -> None:
        super().__init__(screen)
        self._question = question
        self._gains = question.topic == "gain"
        self._picked: list[tuple[Ref, int]] = []
        cards = {self._bare(ref) for ref in question.open_after()}
        if question.least == question.most == len(cards) == 1:
            self._picked = [(cards.pop(), 0)]

    def prompt(self) -> Message:
        question = self._question
        if not question.open_after():
            ask = Message("demon-king-table-ask-nothing")
        else:
            need = "both" if question.or_none else "must" if question.least else "may"
            on = card_name(card_of(question.on[0]) if question.on else question.card)
            ask = Message(f"demon-king-table-{need}-{self._task()}", count=question.most, card=on)
        return _addressed(self.screen, question, ask)

    def controls(self) -> list[Control]:
        question, text, picked = self._question, self.screen.text, [ref for ref, _ in self._picked]
        ways = question.ways(picked[0]) if self._gains and picked else []
        if len(ways) > 1:
            return self._side_buttons(question.owner, lambda side: self._give([ref_of(side, card) for card in picked]))
        answer = [ref_of(side_of(ways[0]), card) for card in picked] if ways else picked
        why = question.refusal(answer)
        if picked or why:
            label = text("demon-king-table-confirm", count=len(picked))
        else:
            label = text("demon-king-table-none" if question.open_after() else "continue")
        return [Control(Button("confirm", label, self._give(answer), Look.GOLD, refusal=text(why) if why else ""), 220)]

    def tray(self) -> Tray | None:
        question, text = self._question, self.screen.text
        if question.purpose == "order":
            order = " › ".join(text(card_name(card_of(ref))) for ref, _ in self._picked)
            return Tray(order or text(card_name(question.card)), question.cards)
        if question.source in ("looking", "discard", "shown", "play"):
            return Tray(text(f"demon-king-table-from-{question.source}"), [*question.cards, *question.barred])
        if question.source == "outside":
            return Tray(text(card_name(question.card)), [CARDS[question.card].brings])
        if question.source == "revealed":
            title = text("demon-king-table-revealed-by", name=self._name(question.owner))
            decks = self.state.seats[question.owner].decks
            return Tray(title, [ref_of(deck.side, card) for deck in decks for card in deck.revealed])
        if question.source == "trash":
            side = side_of(question.cards[0]) if question.cards else ""
            return Tray(
                text("demon-king-table-trash"), [card_of(ref) for ref in question.cards if side_of(ref) == side]
            )
        return None

    def in_hand(self, ref: Ref, copies: range) -> Offer:
        return self._offer(ref, copies) if self._question.source == "hand" else Offer()

    def pile(self, card: str) -> Offer:
        return self._offer(card, range(1)) if self._question.source == "supply" else Offer()

    def in_tray(self, ref: Ref, copies: range) -> Offer:
        return self._offer(ref, copies)

    def _task(self) -> str:
        question = self._question
        if question.topic == "gain" and question.owner != question.seat:
            return "give"
        if question.topic == "gain" and question.source != "supply":
            return f"gain-{question.source}"
        return (
            "discard-one" if question.topic == "discard" and question.most == 1 else question.purpose or question.topic
        )

    def _bare(self, ref: Ref) -> Ref:
        return card_of(ref) if self._gains else ref

    def _why_not(self, ref: Ref, picked: list[Ref]) -> Message | None:
        question = self._question
        if self._gains:
            meant = [other for other in (*question.cards, *question.barred) if card_of(other) == ref]
            ref = meant[0] if meant else ref
        if ref not in question.cards and ref not in question.barred:
            return Message("demon-king-unfit", card=card_name(card_of(ref)), source=card_name(question.card))
        return question.why_not(ref, picked)

    def _offer(self, ref: Ref, copies: range) -> Offer:
        """A press picks one more of these `copies`, or puts them all back if it cannot."""
        held = [pick for pick in self._picked if pick[0] == ref and pick[1] in copies]
        kept = [] if self._question.most == 1 and not held else self._picked
        free = [(ref, copy) for copy in copies if (ref, copy) not in held]
        why = self._why_not(ref, [other for other, _ in kept])
        if free and why is None:
            return Offer(partial(self._pick, [*kept, free[0]]), picked=len(held))
        if held:
            return Offer(partial(self._pick, [pick for pick in self._picked if pick not in held]), picked=len(held))
        return self._refused(why, self.cancel)

    def _pick(self, picked: list[tuple[Ref, int]]) -> None:
        self._picked = picked
        self.screen.rebuild()
        if picked and len(picked) == self._question.most:
            self.screen.focus_on("confirm" if "confirm" in self.screen.named() else "side-left")


def _addressed(screen: TableScreen, question: PickWord | PickCards, ask: Message) -> Message:
    """Whoever may not look at the screen says the choice, and whoever holds the laptop clicks."""
    viewer, name = screen.view.viewer, screen.players[question.seat].name
    aloud = (
        question.asked == PUBLIC and isinstance(viewer, int) and question.seat not in screen.view.setup.circle(viewer)
    )
    return Message(f"demon-king-table-asked{'-aloud' * aloud}", name=name, card=card_name(question.card), ask=ask)


def asking_for(screen: TableScreen) -> Asking:
    match None if bot_decides(screen.view) else screen.view.question:
        case PickMove() as question:
            return AskingMove(screen, question)
        case PickWord() as question:
            return (AskingName if question.topic == "name" else AskingWord)(screen, question)
        case PickCards() as question:
            return AskingCards(screen, question)
    return Asking(screen)
