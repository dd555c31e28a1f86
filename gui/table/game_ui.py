"""What a game gives the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from engine.core.audience import MODERATOR, Seat, Viewer
from engine.core.chance import Chance
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Answer, Visit
from engine.core.visits import OPEN
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.secrets.screen import SecretScreen
from gui.text import Text

PICTURE_WIDTH, PICTURE_HEIGHT = 1000, 330


@dataclass(frozen=True)
class RulePage:
    """A page of the rule book."""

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
    """A game's screens, and which is up when. `gui/<game>/ui.py` holds one of these as `UI`.

    Every method but `secret_screen_for` and `guide` is given the public view.
    """

    id: str
    can_redeal = True
    redeal_notice = Message("notice-redealt")
    opening_answer: Answer = OPEN
    """What a question is told when its curtain is held open, if it takes that."""
    practice_answers: Sequence[Answer] = ()
    """Those that bring the practice game to its visit."""

    @abstractmethod
    def setup_screen(self, host: Host) -> Screen: ...

    @abstractmethod
    def screen_for(self, view: View[SetupT, StateT], actions: Actions) -> GameScreen[SetupT, StateT]:
        """The public screen, which the table display follows. During a visit that is usually a `Curtain`."""

    @abstractmethod
    def secret_screen_for(self, view: View[SetupT, StateT], actions: Actions) -> SecretScreen[SetupT, StateT]:
        """The screen of a seat or the moderator, which lies over the public one."""

    @abstractmethod
    def rule_pages(self, text: Text) -> list[RulePage]: ...

    @abstractmethod
    def lesson(self, text: Text) -> list[Slide]: ...

    @abstractmethod
    def practice(self) -> tuple[SetupT, Chance]:
        """A game whose first visit shows a newcomer the ropes."""

    def guided_game(self) -> tuple[SetupT, Chance] | None:
        """A whole first game for one newcomer among bots. It is not saved."""
        return None

    def guide(self, screen: GameScreen[SetupT, StateT]) -> Message | None:
        """What that newcomer is told while `screen`, public or secret, is on top. With `None` the last words stay."""
        return None

    def visit_of(self, view: View[SetupT, StateT]) -> Visit | None:
        """Whose curtain is up."""
        return view.visit

    def viewer_after(self, showing: Viewer | None, view: View[SetupT, StateT], actions: Actions) -> Viewer | None:
        """Whose secret screen is up, with no new hold, when the game has moved on. `showing` is whose was."""
        if showing == MODERATOR:
            return showing if view.question is None and view.visit is None else None
        return showing if actions.turn is not None and actions.turn.visit == view.visit else None

    def holds_bots(self, view: View[SetupT, StateT], actions: Actions) -> bool:
        """Whether the bots must wait for the table."""
        return False

    def seconds_to_think(self, view: View[SetupT, StateT]) -> float | None:
        """The time that a bot's next answer takes at least, if it is to be worked out in the background."""
        return None

    def is_narrated(self, setup: SetupT) -> bool:
        return False

    def shown_players(self, text: Text, setup: SetupT, players: Sequence[Player]) -> list[Player]:
        """A game with bots names them here, in the language of the moment."""
        return list(players)

    def players_now(self, text: Text, view: View[SetupT, StateT], players: Sequence[Player]) -> list[Player]:
        """The shown `players`, in a game where play can change them or seat one more."""
        return list(players)

    def barred_from_looking(self, view: View[SetupT, StateT]) -> Mapping[Seat, Message]:
        """Who may not ask to look again, and why."""
        return {}

    def leave_answers(self, view: View[SetupT, StateT]) -> Mapping[Seat, Answer]:
        """The answer by which each seat could drop out now."""
        return {}


AnyGameUi = GameUi[Any, Any]
