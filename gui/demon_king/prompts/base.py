"""What each card, pile, heart and button does while a question is open."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.audience import PUBLIC, Seat
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.demon_king.bots.strategist.memory import is_planned, tasks_of
from engine.demon_king.card import Ref, card_name
from engine.demon_king.questions import PickCards, PickWord
from engine.demon_king.state import DeckState
from gui.demon_king.cards.maker import Offer
from gui.demon_king.play.board import Offers, turn_title
from gui.demon_king.play.log import piles_of
from gui.demon_king.seats import DemonKingScreen
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action, Pressable
from gui.text import Text


class Tray(NamedTuple):
    """What a question is about, if that is in no hand and no pile. It takes the place of the log."""

    title: str
    cards: Sequence[Ref] = ()
    note: str = ""


class Prompt(Offers):
    """The words and buttons for one question. This base asks nothing, for while a bot decides."""

    def __init__(self, screen: DemonKingScreen) -> None:
        self.screen = screen
        self.state = screen.view.state

    def words(self) -> Message:
        view = self.screen.view
        if self.state.bot_decides and not all(map(is_planned, tasks_of(view.setup, view.state.kingdom))):
            return Message("demon-king-lab-planning")
        return turn_title(view, self.screen.players)

    def controls(self) -> Sequence[Pressable]:
        return []

    def choices(self, text: Text) -> list[str]:
        """The answers in words, for those who say theirs aloud."""
        return []

    def end_button(self) -> Button | None:
        """It has a spot that no other control ever takes."""
        return None

    def tray(self) -> Tray | None:
        return None

    def in_tray(self, ref: Ref, copies: range) -> Offer:
        return Offer()

    def cancel(self) -> bool:
        """Take back a choice that is half made, if there is one."""
        return False

    def _give(self, answer: Answer) -> Action:
        return partial(self.screen.do.answer, answer)

    def _refused(self, why: Message | None, press: Action, *, harmless: bool = False) -> Offer:
        return Offer(refusal=self.screen.text(why)) if why else Offer(press, harmless=harmless)

    def _name(self, seat: Seat) -> str:
        return self.screen.players[seat].name

    def _side_buttons(self, owner: Seat, press: Callable[[str], Action], *, by_hand: bool = False) -> list[Button]:
        """In the order of the hands. They are equals, so both have a gold edge."""
        text = self.screen.text
        return [
            Button(
                f"side-{deck.side}",
                side_label(text, deck, by_hand=by_hand),
                press(deck.side),
                tip=piles_of(text, deck),
                picked=True,
            )
            for deck in self.state.seats[owner].decks
        ]


def side_label(text: Text, deck: DeckState, *, by_hand: bool) -> str:
    kind, count = ("hand-of", deck.hand_size) if by_hand else ("side", deck.size)
    return text(f"demon-king-table-{kind}-{deck.side}", count=count)


def skip_button(screen: DemonKingScreen) -> Button:
    label = screen.text("demon-king-table-skip")
    return Button("skip-bots", label, screen.do.skip_bots, Look.GOLD, icon="fast-forward")


def addressed(screen: DemonKingScreen, question: PickWord | PickCards, ask: Message) -> Message:
    """Whoever may not look at the screen says the choice, and whoever holds the laptop presses."""
    viewer, name = screen.view.viewer, screen.players[question.seat].name
    aloud = (
        question.asked == PUBLIC
        and isinstance(viewer, int)
        and question.seat not in screen.view.setup.hand_viewers(viewer)
    )
    return Message(f"demon-king-table-asked{'-aloud' * aloud}", name=name, card=card_name(question.card), ask=ask)
