"""A question that is answered with a side, an option or a card's name."""

from collections.abc import Sequence
from functools import partial

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.demon_king.card import Ref, card_name, card_of
from engine.demon_king.questions import PickWord
from engine.demon_king.sets import CARDS
from gui.demon_king.cards.maker import Offer
from gui.demon_king.play.log import card_list, option_label, piles_of
from gui.demon_king.prompts.base import Prompt, Tray, addressed, side_label
from gui.demon_king.seats import DemonKingScreen
from gui.kit.controls import Button, Look
from gui.kit.pressable import Pressable
from gui.text import Text


class WordPrompt(Prompt):
    """The prompt for a side or an option."""

    def __init__(self, screen: DemonKingScreen, question: PickWord) -> None:
        super().__init__(screen)
        self._question = question

    def words(self) -> Message:
        question = self._question
        if question.topic == "side":
            ask = "attack" if self._is_an_attack else "side"
        else:
            ask = f"{question.topic}-{question.card}"
            ask = ask if self.screen.text.has(f"demon-king-table-ask-{ask}") else question.topic
        return addressed(self.screen, question, Message(f"demon-king-table-ask-{ask}"))

    def controls(self) -> Sequence[Pressable]:
        question = self._question
        if question.topic == "side":
            return self._side_buttons(question.owner, self._give, by_hand=self._is_an_attack)
        return [] if self._goes_round else self._option_buttons()

    def on_plate(self, seat: Seat) -> Sequence[Pressable]:
        return self._option_buttons() if self._goes_round and seat == self._question.owner else []

    def choices(self, text: Text) -> list[str]:
        question = self._question
        if question.topic == "side":
            return [
                side_label(text, deck, by_hand=self._is_an_attack) for deck in self.state.seats[question.owner].decks
            ]
        cards = card_list(text, map(card_of, question.shown))
        shown = [f"{self._name(question.owner)}: {cards}"] * bool(cards)
        options = question.options if question.topic == "option" else ()
        return [*shown, *(option_label(text, question.card, str(option or "no")) for option in options)]

    @property
    def _is_an_attack(self) -> bool:
        return self._question.seat != self._question.owner

    @property
    def _goes_round(self) -> bool:
        """The Spy asks the same about each player in turn. On their own plate, no second press answers for the next."""
        return (self._question.card, self._question.topic) == ("spy", "option")

    def _option_buttons(self) -> list[Button]:
        question, text = self._question, self.screen.text
        words = [str(option or "no") for option in question.options]
        return [
            Button(f"option-{word}", option_label(text, question.card, word), self._give(option), picked=True)
            for word, option in zip(words, question.options, strict=True)
        ]

    def tray(self) -> Tray | None:
        question, text = self._question, self.screen.text
        if question.shown:
            return Tray(self._title_of_the_shown(), question.shown)
        if question.topic == "side" and self._is_an_attack:
            sides = "\n\n".join(piles_of(text, deck) for deck in self.state.seats[question.owner].decks)
            return Tray(self._name(question.owner), note=sides)
        return None

    def _title_of_the_shown(self) -> str:
        question, text = self._question, self.screen.text
        if any(deck.revealed for deck in self.state.seats[question.owner].decks):
            return text("demon-king-table-revealed-by", name=self._name(question.owner))
        return text("demon-king-table-from-discard" if "from-discard" in question.options else card_name(question.card))


class NamePrompt(WordPrompt):
    """The prompt for naming a card. A card is named by its pile, or in the tray if it tops none."""

    def __init__(self, screen: DemonKingScreen, question: PickWord) -> None:
        super().__init__(screen, question)
        self._picked = ""

    def controls(self) -> Sequence[Pressable]:
        text = self.screen.text
        refusal = "" if self._picked else text("choose-first")
        label = text("demon-king-table-confirm", count=1)
        return [Button("confirm", label, self._give(self._picked), Look.GOLD, refusal=refusal)]

    def pile(self, card: str) -> Offer:
        name = card if card in self._question.options else CARDS[card].pile
        return (
            Offer(partial(self._pick, name), picked=name == self._picked, harmless=True)
            if name in self._question.options
            else Offer()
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
