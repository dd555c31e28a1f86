"""Ties the window to the data folder and the games. It is the `Host` that every screen talks to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale, QObject, Qt
from PySide6.QtGui import QGuiApplication, QScreen

from engine.core.chance import Chance, RandomChance
from engine.core.game import Setup
from engine.core.messages import Message
from engine.storage.roster import ANIMALS, Player, Roster
from engine.storage.saves import SavedGame
from engine.storage.store import Store
from gui.kit.clock import Clock
from gui.kit.file_choice import FileRequest, choose_file
from gui.kit.pressable import Action
from gui.kit.sound import Speaker
from gui.kit.theme import TextSize
from gui.kit.voice import SystemVoice, Voice
from gui.shell.games import load_ui
from gui.shell.home import Home
from gui.shell.lesson import Lesson
from gui.shell.notices import Notice, Notices
from gui.shell.roster import RosterScreen
from gui.shell.rule_book import RuleBook
from gui.shell.settings import SettingsScreen
from gui.shell.snapshot import pictures_folder, save_picture
from gui.shell.trouble import TroubleScreen, write_log
from gui.shell.wakefulness import Wakefulness
from gui.shell.window import Window
from gui.table.curtain import MIRROR_WARNING
from gui.table.display import TableDisplay
from gui.table.hold import HoldScreen
from gui.table.screen import Screen
from gui.table.sitting import Recollection, Sitting
from gui.table.stage import Stage
from gui.text import Text, first_supported

if TYPE_CHECKING:
    from engine.storage.history import History


def system_language() -> str:
    return first_supported(QLocale.system().uiLanguages())


@dataclass
class Machine:
    """Everything that differs from one run to the next, so that tests and `doctor` can hand in their own."""

    clock: Clock = field(default_factory=Clock)
    chance: Callable[[], Chance] = lambda: RandomChance(SystemRandom())
    play_sound: Callable[[str], None] = field(default_factory=lambda: Speaker().play)
    keep_awake: Callable[[bool], None] = field(default_factory=lambda: Wakefulness().keep_awake)
    choose_file: Callable[[FileRequest], Path | None] = choose_file
    voice: Voice = field(default_factory=SystemVoice)


class App(QObject):
    """`language` overrides the settings until somebody picks another."""

    def __init__(self, folder: Path, machine: Machine, language: str | None = None) -> None:
        super().__init__()
        self.clock = machine.clock
        self.voice = machine.voice
        self._machine = machine
        self._language = language
        self._stage: Stage | None = None
        self._sitting: Sitting | None = None
        self._history: History | None = None
        self._trouble: TroubleScreen | None = None
        self._trouble_alarm = self.clock.alarm(self, self._show_trouble)
        self._warned_of_mirrors = False
        # The store cannot word its reports before the settings, which it reads, have given the language.
        reports: list[Message] = []
        self._report: Callable[[Message], None] = reports.append
        self.store = Store(folder, lambda message: self._report(message))
        self.settings = self.store.load_settings()
        self.roster = self.store.load_roster()
        TextSize.larger = self.settings.larger_text
        self.window = Window(Notices(self.clock, lambda: self.text))
        self.display = TableDisplay(self.window)
        self._report = self.warn
        for report in reports:
            self.warn(report)
        self.window.fullscreen_asked.connect(lambda: self.change_settings(fullscreen=not self.window.isFullScreen()))
        self.window.moved_to_another_screen.connect(self._screens_changed)
        self.window.closing.connect(self._close)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._screens_changed)
        application.screenRemoved.connect(self._screen_removed)
        self.go_home()

    @property
    def text(self) -> Text:
        return Text(self._language or self.settings.language or system_language(), self.settings.second_language)

    def change_settings(self, **changes: Any) -> None:
        if "language" in changes:
            self._language = None
        self.settings = self.settings.model_copy(update=changes)
        self.store.save_settings(self.settings)
        TextSize.larger = self.settings.larger_text
        if "fullscreen" in changes:
            full, state = Qt.WindowState.WindowFullScreen, self.window.windowState()
            self.window.setWindowState(state | full if self.settings.fullscreen else state & ~full)
        for screen in self.window.screens:
            screen.rebuild()
        self.window.notices.refresh()

    def change_roster(self, roster: Roster) -> None:
        self.roster = roster
        self.store.save_roster(roster, self.clock.date().date())
        self.window.screens[0].rebuild()

    def show(self, screen: Screen) -> None:
        screen.rebuilt.connect(self._update_display)
        self.window.replace_all(screen)
        self._warned_of_mirrors |= isinstance(screen, HoldScreen) and not (self._sitting and self._sitting.practice)

    def open_overlay(self, screen: Screen) -> None:
        self.window.push(screen)

    def close_overlay(self, screen: Screen) -> None:
        self.window.pop_to_beneath(screen)

    def notify(self, message: Message, undo: Action | None = None) -> None:
        self.window.notices.add(Notice(message, undo, must_be_read=False))

    def warn(self, message: Message) -> None:
        self.window.notices.add(Notice(message, None, must_be_read=True))

    def play_sound(self, name: str) -> None:
        if self.settings.sound:
            self._machine.play_sound(name)

    def choose_file(self, request: FileRequest) -> Path | None:
        return self._machine.choose_file(request)

    def go_home(self) -> None:
        self._leave_stage()
        self.show(Home(self))

    def open_setup(self, game_id: str) -> None:
        self._leave_stage()
        self.show(load_ui(game_id).setup_screen(self))
        if game_id not in self.settings.lessons_offered:
            self.change_settings(lessons_offered=(*self.settings.lessons_offered, game_id))
            self.open_lesson(game_id)

    def start_game(self, game_id: str, setup: Setup, players: Sequence[Player] | None = None) -> None:
        self._play(SavedGame.begin(game_id, setup, players or self.roster.tonight, self.clock.date()))

    def chance(self) -> Chance:
        return self._machine.chance()

    def resume_game(self, saved: SavedGame) -> None:
        self._play(saved)

    def redeal(self, saved: SavedGame) -> None:
        players = [seated.player() for seated in saved.players]
        fresh = SavedGame.begin(saved.game, saved.checked_setup(), players, self.clock.date())
        self._play(fresh, [Message("notice-redealt")])
        self.store.discard_game(saved)
        self.notify(Message("old-deal-dropped"), partial(self._undo_redeal, saved, fresh))

    def start_practice(self, game_id: str) -> None:
        setup, chance = load_ui(game_id).practice()
        players = [Player(name=self.text(f"animal-{animal}"), animal=animal) for animal in ANIMALS[: setup.players]]
        saved = SavedGame.begin(game_id, setup, players, self.clock.date())
        self._take_stage(Sitting(self, saved, saved.resume(chance), practice=True), [Message("notice-practice")])

    def open_history(self, skip: int | None = None) -> None:
        # Imported only now, to keep the database and the dates out of the app's start.
        from engine.storage.history import History
        from gui.shell.history.screen import HistoryScreen, Page

        self._leave_stage()
        self._history = self._history or History(self.store)
        self.show(
            HistoryScreen(self, self._history, self._recall, Page.EVENING if skip is None else Page.GAMES, skip or 0)
        )

    def save_picture(self) -> None:
        self.notify(save_picture(self.window.screens[0], pictures_folder(self.store.folder), self.clock.date()))

    def meet_error(self, error: BaseException) -> None:
        """Close the curtain on an error that nobody foresaw. The game's last save stands, and is offered."""
        log = self.store.folder / "errors.log"
        logged = write_log(log, error, self.clock.date())
        if self._trouble is not None or any(isinstance(screen, TroubleScreen) for screen in self.window.screens):
            return
        sitting, on_continue = self._sitting, None
        if sitting is not None:
            sitting.stop_saving()
            if not sitting.practice and sitting.saved.result is None:
                on_continue = partial(self.resume_game, sitting.saved)
        self._trouble = TroubleScreen(self, log if logged else None, on_continue)
        # The error may have come in the middle of painting, when no widget may be removed.
        self._trouble_alarm.set(0)

    def open_roster(self) -> None:
        self.open_overlay(RosterScreen(self))

    def open_settings(self) -> None:
        self.open_overlay(SettingsScreen(self))

    def open_rules(self, game_id: str | None, page: str = "", text: Text | None = None) -> None:
        if not isinstance(self.window.top, RuleBook):
            self.open_overlay(RuleBook(self, game_id, page, text or self.text))

    def open_lesson(self, game_id: str) -> None:
        self.open_overlay(Lesson(self, load_ui(game_id)))

    def _play(self, saved: SavedGame, notices: Sequence[Message] = ()) -> None:
        match = saved.resume(self._machine.chance())
        if match.dropped_steps:
            self.store.keep_original(saved)
            self.warn(Message("resumed-earlier", count=match.dropped_steps))
        sitting = Sitting(self, saved, match)
        sitting.save(saved.timer)
        self._take_stage(sitting, notices if self._warned_of_mirrors else [*notices, MIRROR_WARNING])

    def _recall(self, saved: SavedGame, skip: int) -> None:
        self._take_stage(Recollection(self, saved, partial(self.open_history, skip)), ())

    def _show_trouble(self) -> None:
        assert self._trouble is not None
        with suppress(Exception):  # Whatever broke may break again, and the curtain must still close.
            self._leave_stage()
        self._stage = self._sitting = None
        self.show(self._trouble)
        self._trouble = None

    def _close(self) -> None:
        self._leave_stage()
        if self._history is not None:
            self._history.close()
        self._history = None

    def _undo_redeal(self, old: SavedGame, fresh: SavedGame) -> None:
        self._play(old)
        self.store.discard_game(fresh)

    def _take_stage(self, sitting: Sitting, notices: Sequence[Message]) -> None:
        if self._stage is not None:
            self._stage.leave()
        self._sitting, ui = sitting, load_ui(sitting.saved.game)
        self._stage = ui.own_stage(self, sitting, notices) or Stage(self, ui, sitting, notices)
        self._machine.keep_awake(True)
        self._stage.present()

    def _leave_stage(self) -> None:
        if self._stage is not None:
            self._stage.leave()
        self._stage = self._sitting = None
        self._machine.keep_awake(False)
        self.display.follow(None)

    def _update_display(self) -> None:
        wanted = self.settings.table_display and (self._stage is not None or self.window.screens[0].on_display)
        self.display.follow(self.window.screens[0] if wanted else None)

    def _screens_changed(self) -> None:
        self.window.interrupt()
        self.display.find_screen()

    def _screen_removed(self, screen: QScreen) -> None:
        self.window.interrupt()
        self.display.find_screen(unplugged=screen)
