"""The base of every screen of a game in play, and the top bar that they share."""

from collections.abc import Iterable
from typing import Generic

from engine.core.events import Event
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.storage.roster import Player
from gui.kit.controls import Button, IconButton
from gui.kit.motion import Cue
from gui.table.actions import Actions
from gui.table.screen import Screen
from gui.text import Text


def text_for(text: Text, player: Player) -> Text:
    """A player's own language, with role names in the table's as well so that they can be claimed aloud."""
    return text if player.language in (None, text.language) else Text(str(player.language), text.language)


class GameScreen(Screen, Generic[SetupT, StateT]):
    """A screen that is a function of one view. It knows no match, and gives its answers to `self.do`."""

    sound = ""
    """What is heard when play, and not a resumed game, arrives at this screen."""
    on_display = True
    seen_by_all = True
    """Whether the whole table reads it, so that what it announces need not be repeated."""

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(actions.host)
        self.game_id = actions.game_id
        self.view = view
        self.do = actions

    @property
    def players(self) -> list[Player]:
        return self.do.players()

    def stays_for(self, view: View[SetupT, StateT]) -> bool:
        """Whether this screen can show the next view too. Otherwise another takes its place."""
        return False

    def present(self, view: View[SetupT, StateT]) -> None:
        """Show the next view, with the cues of its new events."""
        news = view.events[len(self.view.events) :] if view.viewer == self.view.viewer else ()
        self.view = view
        self.start_afresh()
        self.rebuild()
        if not self.do.is_skipping():
            self.play(*(cue for event in news for cue in self.cues(event)))

    def start_afresh(self) -> None:
        """Drop whatever was entered for the question before."""
        self.ignore_presses_briefly()

    def cues(self, event: Event) -> Iterable[Cue]:
        """What moves when this viewer is told `event`."""
        return ()

    def arrived(self) -> None:
        """The screen has been put up."""

    def escape(self) -> None:
        self.do.pause()

    def undo(self) -> None:
        if self.do.can_take_back():
            self.do.take_back()

    def announcement(self) -> str:
        text, lookers = self.host.text, dict.fromkeys(self.do.fresh_looks())
        return text("looked-again", names=text.names(self.players[seat].name for seat in lookers)) if lookers else ""

    def game_bar(self, phase: Message, aside: str = "", *, offers_take_back: bool = True) -> None:
        """The top bar: Pause, the game and its phase, who has looked again, and Take back while that is possible."""
        text, take_back = self.text, self.take_back_button() if offers_take_back else None
        title = text("game-and-phase", game=Message(f"game-{self.game_id}"), phase=phase)
        self.top_bar(IconButton("pause", text("pause"), self.pause, "pause"), title, aside, take_back)

    def take_back_button(self) -> Button | None:
        offered = self.do.can_take_back()
        return Button("take-back", self.text("take-back"), self.do.take_back, icon="undo") if offered else None

    def pause(self) -> None:
        self.do.pause()
