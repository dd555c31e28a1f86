"""What a game gives the window."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from engine.core.audience import Seat
from engine.core.chance import Chance
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Answer
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.secrets.visit import PrivateTurn, VisitScreen
from gui.table.sitting import Sitting
from gui.text import Text

if TYPE_CHECKING:
    from gui.table.stage import Stage

PICTURE_WIDTH, PICTURE_HEIGHT = 1000, 330


@dataclass(frozen=True)
class RulePage:
    id: str
    title: str
    paragraphs: Sequence[str]
    card: CardFace | None = None


@dataclass(frozen=True)
class Slide:
    """One step of a lesson. `picture` fills an area of `PICTURE_WIDTH` by `PICTURE_HEIGHT`."""

    title: str
    body: str
    picture: Callable[[Area], None]


def prose_page(text: Text, page_id: str, message_id: str) -> RulePage:
    """A page whose title is `message_id`, and whose paragraphs are `message_id-1`, `message_id-2` and so on."""
    paragraphs: list[str] = []
    while text.has(paragraph := f"{message_id}-{len(paragraphs) + 1}"):
        paragraphs.append(text(paragraph))
    return RulePage(page_id, text(message_id), paragraphs)


class GameUi(ABC, Generic[SetupT, StateT]):
    """`gui/<game>/ui.py` holds one of these as `UI`. Each screen is given a view, and never the match."""

    id: str

    def own_stage(self, host: Host, sitting: Sitting, notices: Sequence[Message]) -> Stage | None:
        """A game that does not go round in visits runs its sitting with a subclass of `Stage`."""
        return None

    @abstractmethod
    def setup_screen(self, host: Host) -> Screen: ...

    @abstractmethod
    def public_screen(self, stage: Stage, view: View[SetupT, StateT]) -> Screen:
        """The screen for a moment when nobody is behind the curtain, the end of the game included."""

    @abstractmethod
    def visit_screen(self, host: Host, turn: PrivateTurn, view: View[SetupT, StateT]) -> VisitScreen[SetupT, StateT]:
        """A view with no question is a player looking again at what they were shown."""

    @abstractmethod
    def rule_pages(self, text: Text) -> list[RulePage]: ...

    @abstractmethod
    def lesson(self, text: Text) -> list[Slide]: ...

    @abstractmethod
    def practice(self) -> tuple[SetupT, Chance]:
        """A game whose first visit shows a newcomer the ropes."""

    def barred_from_looking(self, view: View[SetupT, StateT]) -> Mapping[Seat, Message]:
        """Who may not ask to look again, and why. The view is the public one."""
        return {}

    def leave_answers(self, view: View[SetupT, StateT]) -> Mapping[Seat, Answer] | None:
        """The answer by which each seat could drop out now; `None` in a game that nobody can leave."""
        return None

    def moderator_screen(self, stage: Stage, view: View[SetupT, StateT]) -> Screen:
        """The overlay for a person who runs the game, in a game that calls `Stage.open_moderator_screen`."""
        raise NotImplementedError


AnyGameUi = GameUi[Any, Any]
