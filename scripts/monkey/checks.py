"""What must hold after every input: no secret in public, no dead end, and nothing lost."""

import re
from collections.abc import Iterator
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.audience import PUBLIC
from engine.core.game import View
from engine.demon_king.laptop import curtain_falls
from engine.storage.files import read_document
from engine.storage.saves import SavedGame
from gui.driver import AppDriver
from gui.kit.focus import focusable
from gui.table.game_screen import GameScreen
from gui.table.screen import Screen
from gui.table.secrets.screen import SecretOverlay
from gui.table.secrets.visit import RoleVisit
from scripts.monkey.hands import kind_of, ways_on

_LONGEST_WAIT = 600
"""Seconds. A screen with nothing to press must have moved on by then."""
_MOST_IN_VAIN = 250
"""So many inputs on the screens of a game must move it on, whatever they seem to offer."""


class Checks:
    """The watcher of one window. It compares each moment with the one before."""

    def __init__(self, app: AppDriver) -> None:
        self._app = app
        self._screen: Screen = app.screen
        self._sounds, self._told = 0, ("", "")
        self._saved: SavedGame | None = None
        self._in_vain = 0

    def faults(self) -> list[str]:
        where = kind_of(self._app.screen)
        return [f"{fault} at {where}" for fault in (*self._secrets(), *self._losses(), *self._dead_ends())]

    def _secrets(self) -> Iterator[str]:
        app, screens = self._app, self._app.window.screens
        if any(screen.secret and screen.on_display for screen in screens):
            yield "The table display follows a secret screen"
        if any(isinstance(child, Screen) and child not in screens for child in app.window.children()):
            yield "A closed screen lingers"
        for screen in screens:
            view = getattr(screen, "view", None)
            if isinstance(view, View) and view.viewer != PUBLIC and view.outcome is None and _is_open(screen, view):
                yield f"A private view on {kind_of(screen)}"
        before, self._screen = self._screen, app.screen
        heard, self._sounds = self._sounds, len(app.sounds)
        if isinstance(self._screen, RoleVisit):
            told, self._told = self._told, (app.host.text.language, _words_of(app.host.display.window))
            if self._screen is before and self._sounds > heard:
                yield "A sound during a visit"
            if self._screen is before and told[0] == self._told[0] and told != self._told:
                yield "The table display changed during a visit"

    def _losses(self) -> Iterator[str]:
        """Whatever the open game has taken is in its file, unless it is a practice, which has none."""
        app, session = self._app, self._app.host.game.session
        before, self._saved = self._saved, session.saved if session else None
        if (saved := self._saved) is None or (before is not None and before.steps == saved.steps):
            self._in_vain += isinstance(app.screen, GameScreen) and saved is not None and saved.result is None
            return
        self._in_vain, store = 0, app.host.store
        for path in (store.folder / "games" / f"{saved.id}.json", store.history_folder / f"{saved.id}.json"):
            if path.exists() and len(read_document(path, SavedGame).steps) != len(saved.steps):
                yield "An answer is missing from its file"
        if not store.all_saved:
            yield "A game could not be saved"

    def _dead_ends(self) -> Iterator[str]:
        app, screen = self._app, self._app.screen
        if self._in_vain == _MOST_IN_VAIN:
            yield "A game that does not move on"
        if not focusable(screen) and not isinstance(screen, GameScreen):
            yield "A dead end"
        if isinstance(screen, GameScreen) and not screen.secret and not ways_on(screen) and self._in_vain % 10 == 9:
            for _ in range(_LONGEST_WAIT // 5):
                app.wait(5)
                if app.screen is not screen or ways_on(screen) or self._session_moved():
                    return
            yield "A dead end"

    def _session_moved(self) -> bool:
        session = self._app.host.game.session
        return session is not None and self._saved is not None and session.saved.steps != self._saved.steps


def _words_of(window: QWidget | None) -> str:
    """Without numbers, which a timer changes."""
    parts = window.findChildren(QWidget) if window is not None else []
    return re.sub(r"\d+", "", "\n".join(part.accessibleName() for part in parts))


def _is_open(screen: Screen, view: View[Any, Any]) -> bool:
    """Whether others can see a screen that they should not. Demon King hides a hand only if somebody may not see it."""
    if screen.on_display or not isinstance(screen, SecretOverlay):
        return True
    if screen.game_id == "demon-king" and isinstance(view.viewer, int):
        return not screen.secret and curtain_falls(view.state.seated, None, view.viewer)
    return not screen.secret
