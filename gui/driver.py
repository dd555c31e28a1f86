"""Plays the real window with made-up mouse and key events and a clock that moves by hand.

`doctor`, the tests and the script that takes the pictures all drive the app through this.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from engine.core.chance import Chance, RandomChance
from engine.storage.roster import Roster
from gui.kit.audio.voice import SilentVoice
from gui.kit.clock import ManualClock
from gui.kit.file_choice import FileRequest
from gui.kit.pressable import PRESS_KEYS, Pressable, scroll_to
from gui.kit.presses import BURST_SECONDS
from gui.kit.theme import HEIGHT, WIDTH
from gui.shell.app import App
from gui.shell.platform import Platform
from gui.table.screen import Screen
from gui.table.secrets.hold import HOLD_SECONDS

LEFT_BUTTON = Qt.MouseButton.LeftButton
_NO_KEYS = Qt.KeyboardModifier.NoModifier


class _PretendPlatform(Platform):
    """A platform whose time, chance, sounds and files are the driver's."""

    def __init__(self, driver: "AppDriver", documents: Path) -> None:
        self.clock, self.voice = driver.clock, driver.voice
        self._driver, self._documents = driver, documents

    def chance(self) -> Chance:
        return self._driver.chance

    def play_sound(self, name: str, volume: float) -> None:
        self._driver.sounds.append(name)
        self._driver.cue_volume = volume

    def play_bed(self, place: str, volume: float) -> None:
        if (bed := (place, volume) if place and volume else None) != self._driver.beds[-1]:
            self._driver.beds.append(bed)

    def keep_awake(self, awake: bool) -> None:
        self._driver.awake.append(awake)

    def choose_file(self, request: FileRequest) -> Path | None:
        """Unless told otherwise, it writes under the suggested name and reads back what was written."""
        if self._driver.chosen_files:
            return self._driver.chosen_files.pop(0)
        if request.name:
            return self._documents / f"{request.name}.{request.suffix}"
        return min(self._documents.glob(f"*.{request.suffix}"), default=None)


class AppDriver:
    """The real app, with a pretend platform and a pair of hands."""

    def __init__(
        self,
        folder: Path,
        language: str | None = "en",
        size: QSize | None = None,
        *,
        on_screen: bool = True,
        motion: bool = False,
    ) -> None:
        self.clock = ManualClock()
        self.motion = motion
        self.chance: Chance = RandomChance(Random(0))
        self.sounds: list[str] = []
        self.cue_volume = 1.0
        self.beds: list[tuple[str, float] | None] = [None]
        """Each change of the music: its place and volume."""
        self.awake: list[bool] = []
        self.chosen_files: list[Path | None] = []
        """What the next file dialogs will answer."""
        self.voice = SilentVoice(self.clock)
        self.host = App(folder, _PretendPlatform(self, folder / "documents"), language)
        self.window = self.host.window
        self.window.resize(size or QSize(WIDTH, HEIGHT))
        if not on_screen:
            self.window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            self.host.change_settings(table_display=False)
        self.window.show()
        self.window.activateWindow()
        self.settle()

    def close(self) -> None:
        self.window.close()
        self.window.deleteLater()
        self.host.deleteLater()
        self.settle()

    @property
    def screen(self) -> Screen:
        return self.window.top

    def seat(self, names: Iterable[str]) -> None:
        """Put these people at the table. Unless `motion` is set, every picture is then a finished one."""
        roster = Roster()
        for name in names:
            roster = roster.welcome(name)
        self.host.change_roster(roster)
        self.host.change_settings(motion=self.motion)

    def settle(self) -> None:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds: float) -> None:
        self.clock.advance(seconds)
        self.settle()

    def find(self, name: str) -> QWidget:
        return (self.screen.named() | self.window.notices.named())[name]

    def has(self, name: str) -> bool:
        return name in self.screen.named()

    def offered(self, prefix: str) -> list[str]:
        """The names that begin so, of what can be pressed now."""
        return [
            name
            for name, widget in self.screen.named().items()
            if name.startswith(prefix) and isinstance(widget, Pressable) and not widget.refusal
        ]

    def spot_of(self, name: str) -> QPoint:
        widget = self.find(name)
        scroll_to(widget)
        return widget.mapTo(self.window, widget.rect().center())

    def click(self, *names: str, button: Qt.MouseButton = LEFT_BUTTON) -> None:
        """One after another, at a person's pace."""
        for name in names:
            self.wait(2 * BURST_SECONDS)
            if self.window.presses.is_wary or self.window.pointer.hidden:  # A hand that means it has moved.
                QTest.mouseMove(self.window.windowHandle(), QPoint(1, 1))
            self.click_at_once(name, button)

    def click_at_once(self, name: str, button: Qt.MouseButton = LEFT_BUTTON) -> None:
        QTest.mouseClick(self.window.windowHandle(), button, _NO_KEYS, self.spot_of(name))
        self.settle()

    def key(self, *keys: Qt.Key, modifier: Qt.KeyboardModifier = _NO_KEYS) -> None:
        for key in keys:
            self.wait(2 * BURST_SECONDS)
            if self.window.presses.is_wary and key in PRESS_KEYS:  # Any other key shows that the next is meant.
                QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Shift)
            QTest.keyClick(self.window.windowHandle(), key, modifier)
            self.settle()

    def hold(self, seconds: float = HOLD_SECONDS + 0.1) -> None:
        self.wait(2 * BURST_SECONDS)
        QTest.keyPress(self.window.windowHandle(), Qt.Key.Key_Space)
        self.wait(seconds)
        QTest.keyRelease(self.window.windowHandle(), Qt.Key.Key_Space)
        self.settle()

    def open_setup(self, game_id: str) -> None:
        """From the home screen, skipping the lesson if it is offered."""
        self.click(f"game-{game_id}")
        if self.has("skip"):
            self.click("skip")

    def make_picks(self, choose: Callable[[list[str]], str] = min) -> int:
        """Pick until Confirm can be pressed, and press it. Gives the number of presses."""
        presses = 1
        while not self.offered("confirm"):
            self.click(choose(self.offered("pick-")))
            presses += 1
        self.click("confirm")
        return presses

    def finish_visit(self) -> None:
        """Wait out the least duration, and press Done."""
        while self.has("done") and not self.offered("done"):
            self.wait(1)
        self.click("done")

    def picture(self) -> QImage:
        self.settle()
        return self.window.grab().toImage()
