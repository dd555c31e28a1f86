"""Ties the window to the data folder and the games. It is the `Host` that every screen talks to.

A page is imported where it is opened, which keeps it out of the launch. `warm_up.py` has usually loaded it by then.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen

from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.messages import Message
from engine.storage.evening import Score, scoreboard
from engine.storage.history import History
from engine.storage.roster import Player, Roster
from engine.storage.saves import SavedGame
from engine.storage.store import Store
from gui.kit.audio.voice import Voice
from gui.kit.file_choice import FileRequest
from gui.kit.fullscreen import fill_the_screen, fills_its_screen
from gui.kit.pressable import Action
from gui.kit.theme import TextSize
from gui.shell.games import load_ui
from gui.shell.home import Home
from gui.shell.lobby import Lobby
from gui.shell.notices import Notice, Notices
from gui.shell.platform import Platform
from gui.shell.trouble import TroubleScreen, write_log
from gui.shell.window import Window
from gui.table.display import TableDisplay
from gui.table.places import at_its_place
from gui.table.screen import Screen
from gui.text import Text, first_supported

if TYPE_CHECKING:
    from gui.shell.open_game import OpenGame


def system_language() -> str:
    return first_supported(QLocale.system().uiLanguages())


class App(QObject):
    """The running application. `language` overrides the settings until somebody picks another."""

    def __init__(self, folder: Path, platform: Platform, language: str | None = None) -> None:
        super().__init__()
        self.clock = platform.clock
        self._platform = platform
        self._language = language
        self._history: History | None = None
        self._trouble: Screen | None = None
        self._trouble_alarm = self.clock.alarm(self, self._show_trouble)
        self._warned_of_loss = False
        # The store cannot word its reports before the settings, which it reads, have given the language.
        reports: list[Message] = []
        self._report: Callable[[Message], None] = reports.append
        self.store = Store(folder, lambda message: self._report(message), self.clock.date)
        self.settings = self.store.load_settings()
        self.roster = self.store.load_roster()
        TextSize.larger = self.settings.larger_text
        self.window = Window(Notices(self.clock, lambda: self.text), self.clock)
        self.presses = self.window.presses
        self.display = TableDisplay(self.window)
        self._lobby = Lobby(self, self._finished_games)
        self._report = self.warn
        for report in reports:
            self.warn(report)
        self.window.fullscreen_asked.connect(lambda: self.change_settings(fullscreen=not fills_its_screen(self.window)))
        self.window.moved_to_another_screen.connect(self._screens_changed)
        self.window.redrawn.connect(self._update_display)
        self.window.closing.connect(self._close)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screen_removed)
        self.window.replace_all(Home(self))  # The launch does not wait for the history.

    @cached_property
    def game(self) -> OpenGame:
        from gui.shell.open_game import OpenGame

        self.window.redrawn.connect(self._update_guide)
        return OpenGame(self, self._platform.keep_awake, self.window.notices.drop_passing)

    @property
    def voice(self) -> Voice:
        return self._platform.voice

    @property
    def text(self) -> Text:
        return Text(self._language or self.settings.language or system_language(), self.settings.second_language)

    @property
    def on_display(self) -> Screen:
        """The screen that the table display and the music follow. It is never a secret one."""
        return next((screen for screen in reversed(self.window.screens) if screen.on_display), self._lobby)

    @property
    def has_table_display(self) -> bool:
        return self.display.window is not None

    def remember(self, **changes: Any) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self.store.save_settings(self.settings)

    def change_settings(self, **changes: Any) -> None:
        if "language" in changes:
            self._language = None
        self.remember(**changes)
        TextSize.larger = self.settings.larger_text
        if "fullscreen" in changes:
            fill_the_screen(self.window, self.settings.fullscreen)
        for screen in (self._lobby, *self.window.screens):
            screen.rebuild()
        self.window.notices.refresh()

    def change_roster(self, roster: Roster) -> None:
        self.roster = roster
        self.store.save_roster(roster, self.clock.date().date())
        self._lobby.rebuild()
        self.window.screens[0].rebuild()

    def show(self, screen: Screen, *, beneath_overlays: bool = False) -> None:
        screen.cued.connect(self.display.play)
        (self.window.replace_lowest if beneath_overlays else self.window.replace_all)(screen)

    def open_overlay(self, screen: Screen) -> None:
        self.window.push(screen)

    def close_overlay(self, screen: Screen) -> None:
        self.window.pop_to_beneath(screen)

    def close_overlays(self) -> None:
        if len(self.window.screens) > 1:
            self.close_overlay(self.window.screens[1])

    def leave_no_trace(self) -> None:
        self.window.leave_no_trace()

    def notify(self, message: Message, undo: Action | None = None) -> None:
        self.window.notices.add(Notice(message, undo, must_be_read=False))

    def warn(self, message: Message) -> None:
        self.window.notices.add(Notice(message, None, must_be_read=True))

    def play_sound(self, name: str) -> None:
        if self.settings.sound and self.settings.cue_volume:
            self._platform.play_sound(name, self.settings.cue_volume / 100)

    def choose_file(self, request: FileRequest) -> Path | None:
        return self._platform.choose_file(request)

    def go_home(self) -> None:
        self._leave_the_page()
        self.show(Home(self, self.scores_tonight()))

    def open_setup(self, game_id: str) -> None:
        self._leave_the_page()
        self.show(load_ui(game_id).setup_screen(self))
        if game_id not in self.settings.lessons_offered:
            self.remember(lessons_offered=(*self.settings.lessons_offered, game_id))
            self.open_lesson(game_id)

    def start_game(self, game_id: str, setup: Setup, players: Sequence[Player] | None = None) -> None:
        self.game.start(game_id, setup, players or self.roster.tonight)

    def chance(self) -> Chance:
        return self._platform.chance()

    def resume_game(self, saved: SavedGame) -> None:
        self.game.play(saved)

    def redeal(self, saved: SavedGame) -> None:
        self.game.redeal(saved)

    def start_practice(self, game_id: str) -> None:
        self.game.practise(game_id)

    def start_guided_game(self, game_id: str) -> None:
        self.game.play_guided(game_id)

    def open_history(self, skip: int | None = None) -> None:
        from gui.shell.history.screen import HistoryScreen, Page

        back = self.game.way_back_to_the_result() if skip is None else None
        self._leave_the_page()
        page = Page.EVENING if skip is None else Page.GAMES
        self.show(HistoryScreen(self, self._finished_games(), self.game.recall, back or self.go_home, page, skip or 0))

    def scores_tonight(self) -> Sequence[Score]:
        return scoreboard(self._finished_games().tonight())

    def save_picture(self) -> None:
        from gui.shell.snapshot import pictures_folder, save_picture

        self.notify(save_picture(self.window.screens[0], pictures_folder(self.store.folder), self.clock.date()))

    def open_roster(self) -> None:
        from gui.shell.pages.roster import RosterScreen

        self.open_overlay(RosterScreen(self, self.window.notices.drop_passing))

    def open_settings(self) -> None:
        from gui.shell.pages.settings import SettingsScreen

        self.open_overlay(SettingsScreen(self))

    def open_rules(self, game_id: str | None, page: str = "", text: Text | None = None) -> None:
        from gui.shell.pages.rule_book import RuleBook

        if not isinstance(self.window.top, RuleBook):
            self.open_overlay(RuleBook(self, game_id, page, text or self.text))

    def open_lesson(self, game_id: str) -> None:
        from gui.shell.pages.lesson import Lesson

        self.open_overlay(Lesson(self, load_ui(game_id)))

    def meet_error(self, error: BaseException) -> None:
        """Close the curtain on an error that nobody foresaw. The game's last save stands, and is offered."""
        log = self.store.folder / "errors.log"
        logged = write_log(log, error, self.clock.date())
        if self._trouble is None and not any(isinstance(screen, TroubleScreen) for screen in self.window.screens):
            self._trouble = TroubleScreen(self, log if logged else None, self.game.abandon())
            # The error may have come in the middle of painting, when no widget may be removed.
            self._trouble_alarm.set(0)

    def _leave_the_page(self) -> None:
        self.game.leave()
        self.window.notices.drop_passing()  # It would lie over a page that it is not about.

    def _show_trouble(self) -> None:
        assert self._trouble is not None
        session = self.game.session
        with suppress(Exception):  # Whatever broke may break again, and the curtain must still close.
            self.game.leave()
        self.show(self._trouble)
        self._trouble = None
        if session and self._history and self._history.set_aside_if_damaged(session.saved):
            self.open_history(0)  # It was the recap of a damaged file, and no fault of the app.

    def _close(self, event: QCloseEvent) -> None:
        if not self.store.try_again() and not self._warned_of_loss:
            self._warned_of_loss = True
            self.warn(Message("close-unsaved"))
            event.ignore()
            return
        self.game.leave()
        self.display.follow(None)
        self._platform.play_bed("", 0)

    def _finished_games(self) -> History:
        self._history = self._history or History(self.store)
        return self._history

    def _update_guide(self) -> None:
        self.window.show_guide(self.game.prompt_for(self.window.top, self.window.guide.words))

    def _update_display(self) -> None:
        shown, settings = self.on_display, self.settings
        self.display.follow(shown if settings.table_display else None)
        if shown.game_id is not None:
            place = "" if shown.has_night_sound else at_its_place(shown.game_id).value.place
        else:
            place = self._lobby.scene.value.place if self.window.top.samples_the_music else ""
        self._platform.play_bed(place, settings.sound * settings.music_volume / 100)

    def _screens_changed(self) -> None:
        self.window.interrupt()
        self.display.find_screen()

    def _screen_removed(self, screen: QScreen) -> None:
        self.window.interrupt()
        self.display.find_screen(unplugged=screen)
