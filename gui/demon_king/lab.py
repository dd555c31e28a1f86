"""The balance lab on the setup page. It works in other processes, and the page only looks in on it."""

import logging
from concurrent.futures import CancelledError
from threading import Thread

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.demon_king.lab import GAMES, MOST_GAMES, Estimate, Fight, Lab
from engine.demon_king.setup import DemonKingSetup
from gui.demon_king.art import KING_COLOUR
from gui.kit.shapes import draw_box
from gui.kit.theme import BODY, CAPTION, GOLD, INK, LEFT, LINE, MOON, TOP_LEFT, VILLAGE, WARNING
from gui.kit.typeset import draw_text
from gui.text import Text

log = logging.getLogger(__name__)


class LabRun:
    """One question to the lab. `result` stays empty if it `failed`, or found no even fight."""

    def __init__(self, setup: DemonKingSetup, *, even: bool) -> None:
        self.setup, self.even = setup, even
        self.latest = Fight(setup.settings, Estimate())
        self.trials = 1
        self.most_games = MOST_GAMES if even else GAMES
        self.result: Fight | None = None
        self.failed = False
        self._lab = Lab(self._heard)
        self.cancel = self._lab.cancel
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def _heard(self, fight: Fight) -> None:
        self.trials += bool(self.latest.estimate.games) and fight.settings != self.latest.settings
        self.latest = fight

    def _work(self) -> None:
        try:
            with self._lab as lab:
                setup = self.setup
                self.result = lab.even_fight(setup) if self.even else Fight(setup.settings, lab.estimate(setup))
        except CancelledError:
            pass
        except (OSError, RuntimeError):
            log.exception("The balance lab stopped")
            self.failed = True


def _estimate_words(text: Text, estimate: Estimate) -> tuple[str, str]:
    low, high = (round(100 * end) for end in estimate.interval)
    return (
        text("demon-king-lab-chance", chance=round(100 * estimate.chance), low=low, high=high),
        text("demon-king-lab-length", rounds=round(estimate.rounds), games=estimate.games),
    )


def words_of(text: Text, run: LabRun) -> tuple[str, str]:
    """A headline, and the line below it."""
    if run.running:
        games = run.latest.estimate.games
        title = text("demon-king-lab-searching", number=run.trials) if run.even else text("demon-king-lab-playing")
        return title, text("demon-king-lab-progress", games=games, most=run.most_games)
    if run.result:
        return _estimate_words(text, run.result.estimate)
    return "", text("demon-king-lab-failed" if run.failed else "demon-king-lab-none")


def draw_run(text: Text, run: LabRun, painter: QPainter, box: QRectF) -> None:
    """The bar shows the progress, and then the King's share with its interval."""
    (title, detail), width = words_of(text, run), box.width()
    if not title:
        draw_text(painter, box, detail, BODY.but(size=18, colour=WARNING, align=TOP_LEFT))
        return
    draw_text(painter, QRectF(0, 0, width, 34), title, BODY.but(size=22, bold=True, colour=GOLD, align=LEFT, least=14))
    result = None if run.running else run.result
    share = result.estimate.chance if result else run.latest.estimate.games / run.most_games
    draw_box(painter, QRectF(0, 40, width, 14), 7, VILLAGE if result else INK, LINE, 1)
    if share:
        draw_box(painter, QRectF(0, 40, max(14, width * share), 14), 7, KING_COLOUR if result else GOLD, None)
    if result:
        low, high = result.estimate.interval
        draw_box(painter, QRectF(width * low, 36, width * (high - low), 22), 3, None, MOON, 2)
    draw_text(painter, QRectF(0, 64, width, box.height() - 64), detail, CAPTION.but(size=17, align=TOP_LEFT))
