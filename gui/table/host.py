"""What a screen may ask of the app around it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.messages import Message
from engine.storage.evening import Score
from engine.storage.roster import Player, Roster
from engine.storage.saves import SavedGame
from engine.storage.settings import Settings
from engine.storage.store import Store
from gui.kit.clock import Clock
from gui.kit.pressable import Action
from gui.kit.presses import PressGuard
from gui.text import Text

if TYPE_CHECKING:
    from gui.kit.audio.voice import Voice
    from gui.kit.file_choice import FileRequest
    from gui.table.screen import Screen


class Host(Protocol):
    """The app, as a screen sees it."""

    clock: Clock
    presses: PressGuard
    store: Store
    settings: Settings
    roster: Roster

    def __hash__(self) -> int: ...

    @property
    def voice(self) -> Voice: ...

    @property
    def text(self) -> Text:
        """The table's language."""

    @property
    def has_table_display(self) -> bool:
        """Whether the table display is up on a second screen."""

    def remember(self, **changes: Any) -> None:
        """Save changes of the settings that no screen shows."""

    def change_settings(self, **changes: Any) -> None:
        """Save the changes and rebuild every screen."""

    def change_roster(self, roster: Roster) -> None:
        """Save the roster and rebuild the screen beneath any overlays."""

    def show(self, screen: Screen, *, beneath_overlays: bool = False) -> None:
        """Replace everything in the window, or only what lies beneath its overlays."""

    def open_overlay(self, screen: Screen) -> None: ...

    def close_overlay(self, screen: Screen) -> None:
        """Close `screen` and whatever was opened over it."""

    def close_overlays(self) -> None: ...

    def leave_no_trace(self) -> None:
        """Put the pointer, its hover and the focus ring where they are after any private turn."""

    def notify(self, message: Message, undo: Action | None = None) -> None: ...

    def warn(self, message: Message) -> None:
        """A notice that stays until it is dismissed."""

    def choose_file(self, request: FileRequest) -> Path | None:
        """Nothing if the person thought better of it."""

    def play_sound(self, name: str) -> None: ...

    def go_home(self) -> None: ...

    def open_setup(self, game_id: str) -> None: ...

    def start_game(self, game_id: str, setup: Setup, players: Sequence[Player] | None = None) -> None:
        """Deal to `players`, who are tonight's unless others are given."""

    def chance(self) -> Chance: ...

    def resume_game(self, saved: SavedGame) -> None: ...

    def redeal(self, saved: SavedGame) -> None:
        """Deal the same setup to the same players afresh, and announce it."""

    def start_practice(self, game_id: str) -> None: ...

    def start_guided_game(self, game_id: str) -> None: ...

    def open_history(self, skip: int | None = None) -> None:
        """On the evening's scoreboard or, given `skip`, on the list of games after that many."""

    def scores_tonight(self) -> Sequence[Score]:
        """None until a game has been finished this evening."""

    def save_picture(self) -> None:
        """Of what the table display shows."""

    def open_roster(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_rules(self, game_id: str | None, page: str = "", text: Text | None = None) -> None: ...

    def open_lesson(self, game_id: str) -> None: ...
