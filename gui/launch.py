"""Starts Qt and opens the window."""

import gc
import logging
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QLoggingCategory, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from engine.storage.store import Store, data_folder
from gui.kit.drawing.fonts import font
from gui.kit.fullscreen import fill_the_screen
from gui.resources import ASSETS
from gui.shell.already_open import AlreadyOpen
from gui.shell.app import App, system_language
from gui.shell.collector import collect_between_clicks
from gui.shell.platform import Platform
from gui.shell.warm_up import warm_up, when_idle
from gui.text import Text


def qt_arguments() -> list[str]:
    """FreeType sets the type as the tests measure it. Where DirectWrite ignores a font's weight, it is hairline."""
    chooses = sys.platform == "win32" and not os.environ.get("QT_QPA_PLATFORM")
    return [*sys.argv[:1], *["-platform", "windows:fontengine=freetype"] * chooses]


def start_qt() -> QApplication:
    application = QApplication.instance() or QApplication(qt_arguments())
    assert isinstance(application, QApplication)
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # It lists every optional library that it did not find.
    application.setApplicationName("Moontable")
    application.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    application.setFont(font(16))
    return application


def claim_folder(folder: Path) -> QLockFile | None:
    """The lock to hold while the app runs, or `None` if another copy has it.

    A folder that cannot be written gives no real lock, but then neither copy can change anything in it.
    """
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(folder / "moontable.lock"))
    lock.setStaleLockTime(0)  # Only the death of its process makes a lock stale, never its age.
    # The file may be empty or another machine's. The system lets it be removed only if no live process holds it.
    if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
        return lock
    return None if lock.error() == QLockFile.LockError.LockFailedError else lock


def run_window(language: str | None, *, fullscreen: bool) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every answer is saved already, so Ctrl+C may simply end it.
    application, folder = start_qt(), data_folder()
    lock = claim_folder(folder)
    if lock is None:
        text = Text(language or Store.chosen_language(folder) or system_language())
        print(text("already-open"), text("already-open-about"), sep="\n", file=sys.stderr)
        notice = AlreadyOpen(text)
        notice.show()
        application.exec()
        return 1
    app = App(folder, Platform(), language)
    sys.excepthook = lambda kind, error, trace: app.meet_error(error)
    # Clipped text is logged with its words, which may be a secret, and a terminal may be in sight.
    logging.getLogger("gui").addHandler(logging.NullHandler())
    room = app.window.screen().availableGeometry().size()
    if room.width() <= app.window.width() or room.height() <= app.window.height() + 40:
        app.window.setWindowState(Qt.WindowState.WindowMaximized)
    if fullscreen or app.settings.fullscreen:
        fill_the_screen(app.window)
    app.window.show()
    if os.environ.get("MOONTABLE_QUIT_WHEN_DRAWN"):  # For timing the launch.
        application.processEvents()
        app.window.repaint()
        lock.unlock()
        os._exit(0)
    gc.freeze()
    collect_between_clicks(app.window, app.clock)
    when_idle(app, warm_up(app.text))
    status = application.exec()
    lock.unlock()
    return status
