"""One evening of random play at one game, with motion on and the table display open."""

import json
import logging
import os
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import chdir, suppress
from dataclasses import dataclass, field
from importlib import import_module
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

from engine.core.chance import RandomChance
from engine.core.game import AnyGame, Setup
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.reading import parse
from engine.games import load_game, package_of
from engine.languages import LANGUAGES
from engine.one_night.setup import QUICK_LAPS
from engine.storage.saves import SavedGame
from gui.driver import AppDriver
from gui.launch import start_qt
from gui.shell.games import GAMES, load_ui
from gui.table.bot_seats import bots_of, seated_with_bots
from gui.table.display import DisplayWindow
from scripts.monkey.checks import Checks
from scripts.monkey.hands import Hands, Memory, kind_of
from scripts.positions import USUAL_HUNT

_NAMES = ("Mina", "Diego", "지호", "<b>R&D</b>", "Maximiliano Wenceslo", "하준", "Noor", "{$x}", "Ada", "Yuki")
_SMALLEST = QSize(640, 360)
_SHAPES = (*[_SMALLEST] * 4, QSize(640, 480), QSize(840, 360))
"""Small windows are quick to paint. What fits on a page depends only on its shape."""
_SCENE = 200
"""After so many inputs it may jump to the home screen, the setup page, the guided game or one that was left off."""
_ALWAYS_PAINTED, _SHARE_PAINTED = 60, 0.15
"""Both windows are painted after so many first inputs on each kind of screen, and after this share of the rest."""
_KILOBYTES_OF_PICTURES = 100_000


def start_with_two_screens() -> None:
    size = {"y": 0, "width": _SMALLEST.width(), "height": _SMALLEST.height(), "logicalDpi": 96, "dpr": 1}
    screens = [size | {"name": "laptop", "x": 0, "width": 1000, "height": 600}, size | {"name": "table", "x": 1000}]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):  # Qt would cut a whole path at its drive's colon.
        Path("screens.json").write_text(json.dumps({"screens": screens}), encoding="utf-8")
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        start_qt()
    QPixmapCache.setCacheLimit(_KILOBYTES_OF_PICTURES)  # One process plays every game in every language.
    os.environ["QT_QPA_PLATFORM"] = "offscreen"


@dataclass
class Tally(Memory):
    """What some evenings met, with their inputs by language and by way of playing, and the story of each fault."""

    languages: Counter[str] = field(default_factory=Counter)
    ways: Counter[str] = field(default_factory=Counter)
    faults: dict[str, str] = field(default_factory=dict)


class _Painter(QObject):
    """It holds back the painting of windows until `paint`. Painting at every event would be a third of the cost."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.UpdateRequest

    def paint(self, window: QWidget) -> None:
        window.removeEventFilter(self)
        QCoreApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))
        window.installEventFilter(self)


class Evening:
    """An app with random players and settings, and hands to play it."""

    def __init__(self, folder: Path, game_id: str, seed: int, memory: Memory | None = None) -> None:
        os.environ["MOONTABLE_HOME"] = str(folder)  # So that pictures are saved there too.
        self._rng = rng = Random(f"{game_id}/{seed}")
        self._game_id, self._inputs, self._memory = game_id, 0, memory or Memory()
        self.app = app = AppDriver(folder, rng.choice(LANGUAGES), rng.choice(_SHAPES), motion=True)
        app.chance = RandomChance(rng)
        self.hands = Hands(app, game_id, rng, self._memory)
        self._painter = _Painter(app.window)
        if not app.host.roster.players:
            self._seat(rng.randint(1, 3) if GAMES[game_id].takes_bots and rng.random() < 0.3 else self._headcount())
        chances = {"larger_text": 0.3, "hold_to_open": 0.7, "close_quarters": 0.2, "laptop_stays": 0.2}
        choices = {name: rng.random() < chance for name, chance in chances.items()}
        app.host.change_settings(second_language=rng.choice((None, None, *LANGUAGES)), **choices)
        if app.host.display.window is None:  # The tests have one screen.
            app.host.display.window = DisplayWindow(_SMALLEST.width(), _SMALLEST.height())
            app.host.display.window.setParent(app.window, app.host.display.window.windowFlags() | Qt.WindowType.Window)
            app.host.display.window.follow(app.host.on_display)
            app.host.display.window.show()

    def act(self) -> None:
        """One input, perhaps after a pause."""
        app, rng = self.app, self._rng
        if self._inputs % _SCENE == 0:
            app.host.change_settings(motion=True, table_display=True, language=rng.choice(LANGUAGES))
            self.hands.haste = rng.choice((0.9, 0.8, 0.5))
            if (jump := rng.random()) < 0.5:
                self.continue_a_game()
            elif jump < 0.8:
                self.hands.haste = 0.1
                app.host.go_home() if jump < 0.57 else app.host.open_setup(self._game_id)
            elif jump < 0.87 and load_ui(self._game_id).guided_game() is not None:
                app.host.start_guided_game(self._game_id)
        if rng.random() < 0.03:
            app.wait(seconds := rng.choice((0.1, 0.1, 1, 1, 2, 5, 12, 12, 70)))
            self.hands.trail.append(f"wait {seconds} s")
        self._inputs += 1
        self.hands.act()
        if rng.random() < _SHARE_PAINTED or self._memory.met[kind_of(app.screen)] < _ALWAYS_PAINTED:
            for window in filter(None, (app.window, app.host.display.window)):
                self._painter.paint(window)

    def continue_a_game(self) -> None:
        """From a random moment of a random setup, since presses alone seldom reach a rare deck's last pages."""
        app, rng, game = self.app, self._rng, load_game(self._game_id)
        setup = _random_setup(game, max(self._headcount(), game.player_range[0]), rng)
        match, longest = Match(game, setup, RandomChance(rng)), USUAL_HUNT if game.id == "hunters-moon" else 5000
        while match.question is not None and len(match.steps) < longest:
            match.answer(match.question.random_answer(rng))
        left = rng.choice((len(match.steps), rng.randint(1, 12), rng.randint(1, len(match.steps))))
        match = Match(game, setup, RandomChance(rng), match.steps[:-left])
        app.host.go_home()
        self._seat(len(setup.people) or 1)
        seated = seated_with_bots(app.host.text, app.host.roster.tonight, bots_of(setup))
        now = app.clock.date()
        self.hands.trail.append(f"continue a game at step {len(match.steps)}")
        app.host.resume_game(SavedGame.begin(game.id, setup, seated, now).after(match, now))

    def _headcount(self) -> int:
        return min(self._rng.choice(GAMES[self._game_id].players), self._rng.choice((5, 6, 7, 20)))

    def _seat(self, people: int) -> None:
        self.app.seat([*_NAMES, *(f"Guest {number}" for number in range(10))][:people])


def _random_setup(game: AnyGame, players: int, rng: Random) -> Setup:
    """That of the game's own property tests. One Night's leave out what only the window tells apart."""
    setup: Setup = import_module(f"tests.{package_of(game.id)}.tables").random_setup(rng, players)
    if game.id == "one-night":
        bots = [None, *rng.choices((None, *game.bots), k=players - 1)]
        ways = (("way", "eyes-closed"), ("way", "narrator-only"), ("most_laps", QUICK_LAPS), *[("bots", bots)] * 2)
        with suppress(RefusedError):
            setup = parse(
                game.setup_type, setup.model_dump(mode="json") | dict(rng.sample(ways, rng.choice((0, 1, 1, 1, 2))))
            )
    return setup


def _ways_of_playing(app: AppDriver) -> list[str]:
    """What the kind of screen does not tell about the open game."""
    if (session := app.host.game.session) is None:
        return []
    game, setup = session.saved.game, session.saved.setup
    options = ("bots", "most_laps", "real_cards", "house_cards", "secret_ballot", "campaign")
    ways = [*(option for option in options if setup.get(option)), setup.get("way"), setup.get("finale")]
    return [f"{game} {way}" for way in (*ways, app.window.guide.words is not None and "guided") if way]


def play(folder: Path, game_id: str, seed: int, inputs: int, tally: Tally) -> None:
    """An exception that escapes ends the evening early."""
    logged, log, usual_hook = BufferingHandler(sys.maxsize), logging.getLogger("gui"), sys.excepthook
    evening = Evening(folder, game_id, seed, tally)
    app, checks, found = evening.app, Checks(evening.app), list[str]()
    log.addHandler(logged)
    sys.excepthook = lambda kind, error, trace: found.append("".join(traceback.format_exception(error, limit=-8)))
    try:
        for number in range(inputs):
            try:
                evening.act()
                found += checks.faults()
            except Exception:
                found.append(traceback.format_exc(limit=-8))
                return
            finally:
                tally.languages[app.host.text.language] += 1
                tally.ways.update(_ways_of_playing(app))
                for fault in (*found, *(record.getMessage() for record in logged.buffer)):
                    story = f"{game_id}, seed {seed}, input {number}", *evening.hands.trail
                    tally.faults.setdefault(fault, "\n  ".join(story))
                found.clear()
                logged.flush()
    finally:
        app.close()
        sys.excepthook = usual_hook
        log.removeHandler(logged)
