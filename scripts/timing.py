"""What the parts of the benchmark share: a stopwatch, a window with players, and the floor for a frame."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.driver import AppDriver
from gui.kit.drawing.scenes import Scene, paint_scene
from gui.shell.collector import collect_between_clicks
from gui.shell.warm_up import warm_up

FULL_HD, ULTRA_HD = QSize(1920, 1080), QSize(3840, 2160)
LARGEST_TABLES = {"one-night": 10, "expedition": 10, "mafia": 20, "demon-king": 4, "hunters-moon": 8}


def milliseconds(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return (time.perf_counter() - started) * 1000


def typical(act: Callable[[], object], runs: int = 15) -> float:
    act()
    return median(milliseconds(act) for _ in range(runs))


def against(ratio: float, aim: float) -> str:
    return f"{ratio:.2f} times the floor (aim: at most {aim}, {'met' if ratio <= aim else 'missed'})"


def as_after_launch(app: AppDriver) -> None:
    app.settle()
    collect_between_clicks(app.window, app.clock)
    list(warm_up(app.host.text))


@contextmanager
def app_with(players: int, size: QSize = FULL_HD) -> Iterator[AppDriver]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MOONTABLE_HOME"] = folder  # So that pictures are saved there too.
        app = AppDriver(Path(folder), size=size)
        app.seat(f"Player {seat}" for seat in range(players))
        as_after_launch(app)
        yield app
        app.close()


class _PlainCopy(QWidget):
    """A window that only copies its scene: the floor for a frame."""

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_scene(self, Scene.NIGHT)


@contextmanager
def plain_copy(size: QSize) -> Iterator[QWidget]:
    copy = _PlainCopy()
    copy.resize(size)
    copy.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
    copy.show()
    QCoreApplication.processEvents()
    yield copy
    copy.close()
