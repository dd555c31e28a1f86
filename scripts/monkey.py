"""Sends random clicks and keys to the real widgets: `uv run python -m scripts.monkey --inputs 200000`.

Resizes, language switches and lost focus come in between. It reports exceptions, clipped or missing text, dead ends,
any private view on a public screen, and any sound during a visit.
"""

import argparse
import logging
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.game import View
from engine.demon_king.laptop import curtain_falls
from engine.languages import LANGUAGES
from gui.driver import LEFT_BUTTON, AppDriver
from gui.kit.area import discard
from gui.kit.controls import Button, Look
from gui.kit.focus import focusable
from gui.kit.presses import BURST_SECONDS
from gui.launch import start_qt
from gui.shell.games import GAMES
from gui.shell.pages.roster import RosterScreen
from gui.shell.pages.rule_book import RuleBook
from gui.shell.pages.settings import SettingsScreen
from gui.table.display import DisplayWindow
from gui.table.pause import PauseMenu
from gui.table.screen import Screen
from gui.table.secrets.hold import Gate
from gui.table.secrets.screen import SecretOverlay
from gui.table.secrets.visit import RoleVisit

Key = Qt.Key
_KEYS = (
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return),
    *(Key.Key_Space, Key.Key_Escape, Key.Key_F1, Key.Key_Question, Key.Key_Backspace, Key.Key_PageDown),
)
_NAMES = ("Mina", "Diego", "지호", "<b>R&D</b>", "Maximiliano Wenceslo", "하준", "Noor", "{$x}", "Ada", "Yuki")
_TYPED = ("Sam", "7", "-1", "", "x" * 30, "<i>&", "a, b")
_WAYS_OUT = ("pause", "rules", "back", "leave", "redeal", "players", "settings", "history", "lesson", "change-setup")
_EVENING = 800


class Monkey:
    """A random player for one evening of one game, in a data folder of its own."""

    def __init__(self, folder: Path, game_id: str, seed: int) -> None:
        self.rng = rng = Random(f"{game_id}/{seed}")
        self.app = app = AppDriver(folder, rng.choice(LANGUAGES))
        self.faults: list[str] = []
        self._game_id = game_id
        self._haste = rng.choice((15, 15, 2))
        app.chance = RandomChance(rng)
        if not app.host.roster.players:
            names = [*_NAMES, *(f"Guest {number}" for number in range(10))]
            app.seat(names[: min(rng.choice(GAMES[game_id].players), rng.choice((5, 6, 20)))])
        access = {"larger_text": rng.random() < 0.3, "hold_to_open": rng.random() < 0.7, "motion": rng.random() < 0.7}
        app.host.change_settings(second_language=rng.choice((None, *LANGUAGES)), **access)

    def act(self) -> None:
        acts: dict[Callable[[], object], float] = {
            self.press_something: 76,
            self._click_anywhere: 5,
            lambda: self.app.key(self.rng.choice(_KEYS)): 12,
            lambda: self.app.wait(self.rng.choice((1, 5, 12, 70))): 5,
            self._resize: 0.3,
            lambda: self.app.host.change_settings(language=self.rng.choice(LANGUAGES)): 0.7,
            self._lose_focus: 1,
            self._draw_the_table_display: 1.5,
        }
        screen, sounds = self.app.screen, len(self.app.sounds)
        self.rng.choices(list(acts), list(acts.values()))[0]()
        self.app.settle()
        if isinstance(screen, RoleVisit) and screen is self.app.screen and self.app.sounds[sounds:]:
            self.faults.append(f"A sound during {type(screen).__name__}")
        self._check()

    def press_something(self) -> None:
        self.app.wait(2 * BURST_SECONDS)  # Before looking, since a timer may change the screen.
        app, screen = self.app, self.app.screen
        if self.rng.random() < 0.9:  # A press from a pointer that has not moved may be held back.
            QTest.mouseMove(app.window.windowHandle(), QPoint(1, 1))
        if app.has(f"game-{self._game_id}") and self.rng.random() < 0.6:
            app.click_at_once("continue" if app.has("continue") else f"game-{self._game_id}")
        elif isinstance(screen, Gate) and app.host.settings.hold_to_open and self.rng.random() < 0.9:
            screen.focus_on("hold")
            app.hold()
        elif app.has("done") and not app.offered("done"):
            app.wait(5)
        elif controls := focusable(screen):
            (control,) = self.rng.choices(controls, self._appeals(controls))
            app.click_at_once(control.objectName())
            if isinstance(typing := app.window.focusWidget(), QLineEdit):
                QTest.keyClicks(typing, self.rng.choice(_TYPED))

    def _appeals(self, controls: list[QWidget]) -> list[float]:
        """Mostly onward, so that games reach their ends. A long row of like controls counts as three."""
        screen, kinds = self.app.screen, [control.objectName().split("-")[0] for control in controls]
        an_aside = isinstance(screen, RuleBook | PauseMenu | RosterScreen | SettingsScreen)

        def appeal(control: QWidget, kind: str) -> float:
            if control.objectName() in _WAYS_OUT:
                return 12 if an_aside and kind == "back" else 0.05
            if getattr(control, "refusal", ""):
                return 0.05
            is_gold = isinstance(control, Button) and control.look is Look.GOLD
            return self._haste if is_gold else min(1, 3 / kinds.count(kind))

        return list(map(appeal, controls, kinds))

    def _click_anywhere(self) -> None:
        window = self.app.window
        spot = QPoint(self.rng.randrange(1, window.width()), self.rng.randrange(1, window.height()))
        click = self.rng.choice((QTest.mouseClick, QTest.mouseDClick))
        click(window.windowHandle(), self.rng.choice((LEFT_BUTTON, Qt.MouseButton.RightButton)), pos=spot)

    def _resize(self) -> None:
        size = self.rng.randrange(640, 1700), self.rng.randrange(360, 1000)
        if not self.app.window.isFullScreen():
            self.app.window.resize(*size)

    def _lose_focus(self) -> None:
        other = QWidget()
        other.show()
        other.activateWindow()
        self.app.settle()
        if any(screen.secret for screen in self.app.window.screens):
            self.faults.append(f"A secret outlived the focus on {type(self.app.screen).__name__}")
        other.close()
        self.app.window.activateWindow()

    def _draw_the_table_display(self) -> None:
        display = DisplayWindow()
        display.follow(self.app.host.on_display)
        display.grab()
        discard(display)

    def _check(self) -> None:
        app, name = self.app, type(self.app.screen).__name__
        screens = app.window.screens
        if any(screen.secret and screen.on_display for screen in screens):
            self.faults.append(f"The table display follows a secret screen at {name}")
        if any(isinstance(child, Screen) and child not in screens for child in app.window.children()):
            self.faults.append(f"A closed screen lingers behind {name}")
        if not app.offered("") and not app.clock.due:
            self.faults.append(f"A dead end on {name}")
        for screen in screens:
            view = getattr(screen, "view", None)
            if isinstance(view, View) and view.viewer != PUBLIC and view.outcome is None and _is_open(screen, view):
                self.faults.append(f"A private view on {type(screen).__name__}")


def _is_open(screen: Screen, view: View[Any, Any]) -> bool:
    """Whether others can see a screen that they should not. Demon King hides a hand only if somebody may not see it."""
    if screen.on_display or not isinstance(screen, SecretOverlay):
        return True
    if screen.game_id == "demon-king" and isinstance(view.viewer, int):
        return not screen.secret and curtain_falls(view.state.seated, None, view.viewer)
    return not screen.secret


def run(game_id: str, seed: int, inputs: int) -> tuple[list[str], Counter[str]]:
    """Gives the faults found, and how many inputs each kind of screen got."""
    logged, log, visited = BufferingHandler(inputs * 100), logging.getLogger("gui"), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MOONTABLE_HOME"] = folder  # So that pictures are saved there too.
        monkey = Monkey(Path(folder), game_id, seed)
        log.addHandler(logged)
        usual_hook = sys.excepthook
        sys.excepthook = lambda kind, error, trace: monkey.faults.append("".join(traceback.format_exception(error)))
        try:
            for _ in range(inputs):
                visited[type(monkey.app.screen).__name__] += 1
                monkey.act()
        except Exception:
            monkey.faults.append(traceback.format_exc())
        finally:
            monkey.app.close()
            sys.excepthook = usual_hook
            log.removeHandler(logged)
    return list(dict.fromkeys([*monkey.faults, *(record.getMessage() for record in logged.buffer)])), visited


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    sent, found, screens = 0, set[str](), Counter[str]()
    for number in range(-(-options.inputs // _EVENING)):
        game_id, seed = options.games[number % len(options.games)], options.seed + number
        faults, visited = run(game_id, seed, min(_EVENING, options.inputs - number * _EVENING))
        sent, screens = sent + visited.total(), screens + visited
        for fault in set(faults) - found:
            print(f"{game_id}, seed {seed}: {fault}", flush=True)
        found.update(faults)
    print(", ".join(f"{screen} {count}" for screen, count in screens.most_common()))
    print(f"{sent} inputs on {len(screens)} kinds of screen, {len(found)} faults")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
