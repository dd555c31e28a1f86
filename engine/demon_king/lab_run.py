"""A run of the balance lab. It works in other processes, and the window only looks in on it."""

import logging
from concurrent.futures import CancelledError
from threading import Thread

from engine.demon_king.lab import GAMES, MOST_GAMES, Estimate, Fight, Lab
from engine.demon_king.setup import DemonKingSetup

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
