"""A random player's hands: mostly onward so that games end, and otherwise drawn to what they have not tried."""

import re
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from PySide6.QtCore import QPoint, QRegularExpression, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from gui.driver import LEFT_BUTTON, AppDriver
from gui.kit.controls import Button, Look
from gui.kit.focus import focusable
from gui.kit.pressable import Pressable, scroll_to
from gui.kit.presses import BURST_SECONDS
from gui.shell.home import Home
from gui.shell.pages.rule_book import RuleBook
from gui.table.game_screen import GameScreen
from gui.table.pause import PauseMenu, WhoGoesHome
from gui.table.screen import Overlay, Screen
from gui.table.secrets.hold import Gate
from gui.table.widgets.role_list import DeckPage

Key, _NO_KEYS = Qt.Key, Qt.KeyboardModifier.NoModifier
ASIDES = ("pause", "rules", "hide", "deck", "record", "players", "settings", "history", "lesson", "take-back")
"""Controls that are there beside a game, and do not move it on."""
_WAYS_BACK = ("back", "resume", "cancel", "close")
_WAYS_OUT = ("leave", "redeal", "end-game", "change-setup", "discard", "home", "picture")
_LEFT_ALONE = QRegularExpression("^lab$|^even-fight$|strategist$")
"""These start other processes, which work for seconds and not by the driver's clock."""
_KEYS = (
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageDown) * 8,
    *(Key.Key_Return, Key.Key_Space) * 4,
    *(Key.Key_Escape, Key.Key_Backspace, Key.Key_Delete, Key.Key_A, Key.Key_1),
)
_RARE_KEYS = (
    (Key.Key_F1, _NO_KEYS),
    (Key.Key_Question, _NO_KEYS),
    *[(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)] * 8,
)
_TYPED = ("Sam", "7", "-1", "x" * 30, "<i>&", "a, b", "{$x}", "2d6", " ")
_PATIENCE = 12
"""After so many presses on a page beside the game, the way back is as tempting as all else together."""
_SHORT_PATIENCE: dict[type, float] = {RuleBook: 0.5, PauseMenu: 1.5, WhoGoesHome: 3, DeckPage: 1}


def kind_of(screen: Screen | type[Screen]) -> str:
    """Such as `mafia.EndScreen`, since games use the same names."""
    kind = screen if isinstance(screen, type) else type(screen)
    return f"{kind.__module__.split('.')[1]}.{kind.__name__}"


@dataclass
class Memory:
    """What hands have learnt: inputs by kind of screen, presses by control, and the screen that a control opened."""

    met: Counter[str] = field(default_factory=Counter)
    tried: Counter[str] = field(default_factory=Counter)
    opens: dict[str, str] = field(default_factory=dict)

    def curiosity(self, control: str) -> float:
        if (page := self.opens.get(control)) == kind_of(RuleBook):
            return 0.05  # Half of all cards lead there.
        return 1 + 10 / (1 + self.tried[control]) + (300 / (20 + self.met[page]) if page else 0)


class Hands:
    """A mouse and keys at one game. Each `act` is one input."""

    def __init__(self, app: AppDriver, game_id: str, rng: Random, memory: Memory | None = None) -> None:
        self.app, self.rng, self._game_id = app, rng, game_id
        self.haste = 0.7
        """The share of presses that go straight for the gold button."""
        self.trail: deque[str] = deque(maxlen=20)
        self._memory = memory or Memory()
        self._page, self._presses_here = "", 0

    def act(self) -> None:
        acts: dict[Callable[[], None], float] = {
            self.press_something: 40,
            self._press_a_key: 49,
            self._click_anywhere: 10,
            self._switch_windows: 0.5,
            self._resize: 0.1,
        }
        self._memory.met[kind_of(self.app.screen)] += 1
        self._keep_off()
        self.rng.choices(list(acts), list(acts.values()))[0]()
        self.app.settle()

    def press_something(self) -> None:
        app, rng = self.app, self.rng
        app.wait(2 * BURST_SECONDS)  # Before looking, since a timer may change the screen.
        self._wait_for_a_way_on()
        if rng.random() < 0.95:  # A press from a pointer that has not moved may be held back.
            QTest.mouseMove(app.window.windowHandle(), QPoint(1, 1))
        screen = app.screen
        self._keep_off()
        control = self._choose(screen)
        known_as = _known_as(screen, control)
        self._memory.tried[known_as] += 1
        self._note(f"press {control.objectName()}")
        if control.objectName() == "hold" and app.host.settings.hold_to_open:
            control.setFocus()
            app.hold(rng.choice((0.2, 0.6, 0.6, 0.6, 0.6, 0.6, 9)))
            return
        scroll_to(control)
        QTest.mouseClick(app.window.windowHandle(), LEFT_BUTTON, pos=control.mapTo(app.window, control.rect().center()))
        app.settle()
        if kind_of(app.screen) != kind_of(screen):
            self._memory.opens[known_as] = kind_of(app.screen)
        elif isinstance(control, QLineEdit | QPlainTextEdit) and (typing := app.window.focusWidget()) is control:
            QTest.keyClicks(typing, words := rng.choice(_TYPED))
            self._note(f"type {words!r}")

    def _keep_off(self) -> None:
        if self.app.screen.game_id == "demon-king":
            for control in self.app.screen.findChildren(Pressable, _LEFT_ALONE):
                control.setEnabled(False)

    def _wait_for_a_way_on(self) -> None:
        """As a person waits out a visit's least time or a bot's turn, though not always."""
        for _ in range(8 * (self.rng.random() < 0.9)):
            if not isinstance(self.app.screen, GameScreen) or ways_on(self.app.screen):
                return
            self.app.wait(2)

    def _choose(self, screen: Screen) -> QWidget:
        page, controls, rng = kind_of(screen), focusable(screen) or [screen], self.rng
        self._page, self._presses_here = page, self._presses_here + 1 if page == self._page else 1
        named = {control.objectName(): control for control in controls}
        if (card := named.get(f"game-{self._game_id}")) and rng.random() < self.haste:
            return named.get("continue", card) if rng.random() < 0.7 else card
        is_aside = isinstance(screen, Overlay) and not isinstance(screen, GameScreen)
        way_back = next((named[name] for name in _WAYS_BACK if name in named), None)
        patience = _SHORT_PATIENCE.get(type(screen), _PATIENCE)
        if is_aside and way_back is not None and rng.random() < self._presses_here / (self._presses_here + patience):
            return way_back
        onward = [control for control in controls if _leads_on(screen, control)]
        if onward and rng.random() < (self.haste / 3 if is_aside or not isinstance(screen, GameScreen) else self.haste):
            return onward[-1]
        alike = Counter(map(_family, controls))
        return rng.choices(controls, [self._appeal(screen, each, alike[_family(each)]) for each in controls])[0]

    def _appeal(self, screen: Screen, control: QWidget, alike: int) -> float:
        """A long row of like controls counts as four."""
        name = control.objectName()
        if not control.isEnabled():
            return 0
        if name.startswith("game-") and isinstance(screen, Home):
            return 0.05
        if name == "rules" or name in _WAYS_OUT or (isinstance(control, Pressable) and control.refusal):
            return 0.03
        is_aside = name == "back" or (name in ASIDES and isinstance(screen, GameScreen))
        usual = 0.05 if is_aside else 0.3 if getattr(control, "picked", False) else 1
        return usual * self._memory.curiosity(_known_as(screen, control)) * min(1, 4 / alike)

    def _press_a_key(self) -> None:
        rng = self.rng
        key, modifier = rng.choice(_RARE_KEYS) if rng.random() < 0.02 else (rng.choice(_KEYS), _NO_KEYS)
        self._note(f"key {key.name}")
        self.app.key(key, modifier=modifier)

    def _click_anywhere(self) -> None:
        """With no pause before it, so that it may land in the middle of a movement."""
        window, rng = self.app.window, self.rng
        spot = QPoint(rng.randrange(1, window.width()), rng.randrange(1, window.height()))
        click = rng.choice((QTest.mouseClick, QTest.mouseDClick))
        button = rng.choice((*[LEFT_BUTTON] * 9, Qt.MouseButton.RightButton))
        self._note(f"{click.__name__} {button.name} at {spot.x()}, {spot.y()}")
        click(window.windowHandle(), button, pos=spot)

    def _resize(self) -> None:
        size = self.rng.randrange(640, 900), self.rng.randrange(360, 560)
        self._note(f"resize to {size}")
        self.app.window.resize(*size)

    def _switch_windows(self) -> None:
        self._note("switch to another window and back")
        other = QWidget()
        other.show()
        other.activateWindow()
        self.app.settle()
        assert not any(screen.secret for screen in self.app.window.screens), "A secret outlived the focus"
        other.close()
        self.app.window.activateWindow()

    def _note(self, act: str) -> None:
        self.trail.append(f"{kind_of(self.app.screen)}: {act}")


def ways_on(screen: Screen) -> list[Pressable]:
    """What can be pressed now, apart from what is always there."""
    offered = (each for each in screen.findChildren(Pressable) if each.offered or each.objectName() == "hold")
    return [each for each in offered if each.objectName() not in ASIDES and each.isVisibleTo(screen)]


def _leads_on(screen: Screen, control: QWidget) -> bool:
    if isinstance(screen, Gate) and control.objectName() == "hold":
        return True
    return isinstance(control, Button) and control.look is Look.GOLD and control.offered


def _known_as(screen: Screen, control: QWidget) -> str:
    return kind_of(screen) + " " + re.sub(r"\w*\d\w*", "", control.objectName())


def _family(control: QWidget) -> str:
    """`seat-3` and `seat-4` are alike, and so are `buy-silver` and `buy-gold`."""
    return re.split("[-/]", control.objectName())[0]
