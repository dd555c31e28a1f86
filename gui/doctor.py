"""`moontable doctor`: says what is installed, and fails if something that the app needs is missing."""

import logging
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib.metadata import version
from logging.handlers import BufferingHandler
from pathlib import Path

from engine.core.messages import Message, RefusedError
from engine.languages import LANGUAGES
from engine.storage.files import cause_of
from engine.storage.store import data_folder
from gui.preflight import SOUND_PACKAGES, has_display, import_trouble, missing_library, qt_trouble, voice_remedy
from gui.resources import TRANSLATIONS
from gui.text import LANGUAGE_NAMES, Text

_LIBRARIES = ("moontable", "PySide6-Essentials", "pydantic", "fluent.runtime")
_MOST_LOGGED = 10_000
_MOST_GLYPHS_NAMED = 20

Check = Callable[[], Iterator[Message]]
"""Gives what it found, and raises `RefusedError` if that is something that the app cannot do without."""


def run_doctor(text: Text) -> int:
    def passes(check: Check) -> bool:
        try:
            for finding in check():
                print(text(finding), flush=True)
        except RefusedError as error:
            print(text("doctor-missing", why=error.message))
        except Exception as error:  # Whatever is broken, saying so is this command's job.
            print(text("doctor-missing", why=f"{type(error).__name__}: {error}"))
        else:
            return True
        return False

    healthy = all([passes(_versions), passes(_folder), passes(_screens) and all([passes(_sound), passes(_drawing)])])
    print(text("doctor-healthy" if healthy else "doctor-unhealthy"))
    return 0 if healthy else 1


def run_file_check(text: Text) -> int:
    if trouble := import_trouble():
        print(text(trouble), file=sys.stderr)
        return 1
    from gui.file_check import check_files

    return check_files(data_folder(), text)


def _versions() -> Iterator[Message]:
    versions = [*(f"{name} {version(name)}" for name in _LIBRARIES), f"Python {platform.python_version()}"]
    yield Message("doctor-versions", versions=", ".join(versions), system=platform.platform())


def _folder() -> Iterator[Message]:
    folder = data_folder()
    yield Message("doctor-folder", folder=str(folder))
    try:
        with tempfile.TemporaryFile(dir=next(path for path in (folder, *folder.parents) if path.exists())) as file:
            os.write(file.fileno(), b"moontable")
    except OSError as error:
        raise RefusedError(Message("doctor-cannot-save", why=cause_of(error))) from error


def _screens() -> Iterator[Message]:
    if not has_display() and not os.environ.get("QT_QPA_PLATFORM"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        yield Message("doctor-offscreen")
    if trouble := qt_trouble():
        raise RefusedError(trouble)
    from gui.launch import start_qt

    application = start_qt()
    for screen in application.screens():
        size = f"{screen.size().width()}×{screen.size().height()} @{screen.devicePixelRatio():g}x"
        yield Message("doctor-screen", name=screen.name() or application.platformName(), size=size)


def _sound() -> Iterator[Message]:
    """Play goes on without sound, so nothing here fails."""
    from PySide6.QtCore import QEventLoop

    from gui.kit.audio.voice import UNCLEAR, WAKING, SystemVoice

    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError as error:
        yield Message("doctor-no-sound", why=missing_library(error, SOUND_PACKAGES))
        return
    yield Message("doctor-speakers", count=len(QMediaDevices.audioOutputs()))
    voice, waiting = SystemVoice(), QEventLoop()
    voice.changed.connect(waiting.quit)
    voice.wake()
    if voice.fault == WAKING:
        waiting.exec()
    voice.close()
    spoken = [LANGUAGE_NAMES[language] for language in LANGUAGES if voice.trouble(language) in (None, UNCLEAR)]
    yield Message("doctor-voices", count=len(spoken), languages=", ".join(spoken))
    for language in filter(voice.is_unclear, LANGUAGES):
        yield Message(f"narrator-trouble-{UNCLEAR}", language=LANGUAGE_NAMES[language])
    if voice.fault is not None:
        yield Message(f"narrator-trouble-{voice.fault}")
    if len(spoken) < len(LANGUAGES) and voice.fault in (None, "no-service"):
        yield voice_remedy()


def _drawing() -> Iterator[Message]:
    from gui.kit.drawing.fonts import missing_characters

    letters = {char for path in TRANSLATIONS.glob("*/*.ftl") for char in path.read_text("utf-8") if char.isprintable()}
    if missing := missing_characters("".join(sorted(letters)))[:_MOST_GLYPHS_NAMED]:
        raise RefusedError(Message("doctor-no-glyphs", characters=missing))
    # Missing messages and clipped text are logged, not raised.
    trouble, log = BufferingHandler(_MOST_LOGGED), logging.getLogger("gui")
    log.addHandler(trouble)
    # Qt hands an error in a paint event or a slot to this hook, and goes on.
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, _: log.error("%s: %s", kind.__name__, error)
    try:
        for language in LANGUAGES:
            with tempfile.TemporaryDirectory() as folder:
                drawn = _draw_first_screens(Path(folder), language)
            if trouble.buffer:
                raise RefusedError(Message("doctor-drawn-badly", problem=trouble.buffer[0].getMessage()))
            yield Message("doctor-drawn", count=drawn, language=LANGUAGE_NAMES[language])
    finally:
        log.removeHandler(trouble)
        sys.excepthook = usual_hook


def _draw_first_screens(folder: Path, language: str) -> int:
    """Home, and each game's lesson, setup, rule book, curtain and first private turn."""
    from engine.games import load_game
    from engine.storage.roster import ANIMALS
    from gui.driver import AppDriver
    from gui.shell.games import GAMES
    from gui.table.secrets.hold import HoldScreen

    driver, pictures = AppDriver(folder, language, on_screen=False), []
    app = driver.host
    pictures.append(driver.picture())
    for game in map(load_game, GAMES):
        driver.seat(app.text(f"animal-{animal}") for animal in ANIMALS[: game.usual_players])
        app.open_setup(game.id)
        pictures.append(driver.picture())
        driver.screen.escape()
        pictures.append(driver.picture())
        app.open_rules(game.id)
        pictures.append(driver.picture())
        app.start_game(game.id, game.default_setup(game.usual_players))
        pictures.append(driver.picture())
        if isinstance(driver.screen, HoldScreen):
            driver.screen.opened()
            pictures.append(driver.picture())
    driver.close()
    return len(pictures)
