"""The town's chance with the chosen deck, worked out a little at a time between presses."""

from collections.abc import Callable

from engine.core.messages import Message
from engine.mafia.odds import BATCHES, GAMES_A_BATCH, town_wins, what_counts
from engine.mafia.setup import MafiaSetup, default_deck
from gui.table.screen import Screen

_SECONDS_TO_SETTLE = 0.3
_SECONDS_BETWEEN = 0.002


class TownChance:
    """Plays random games of one deck and of the usual one, and calls `on_known` when it has both figures."""

    def __init__(self, screen: Screen, on_known: Callable[[], None]) -> None:
        self._on_known = on_known
        self._wanted: list[MafiaSetup] = []
        self._wins: dict[MafiaSetup, list[int]] = {}
        self._next = screen.host.clock.alarm(screen, self._play_a_batch)

    def of(self, setup: MafiaSetup) -> Message:
        usual = MafiaSetup(deck=default_deck(setup.players))
        self._wanted = list(dict.fromkeys(map(what_counts, (setup, usual))))
        if self._unfinished():
            self._next.set(_SECONDS_TO_SETTLE)
            return Message("mafia-chance-playing")
        own, *other = (round(100 * sum(self._wins[each]) / (BATCHES * GAMES_A_BATCH)) for each in self._wanted)
        return Message("mafia-chance-against", own=own, usual=other[0]) if other else Message("mafia-chance", own=own)

    def _unfinished(self) -> list[MafiaSetup]:
        return [setup for setup in self._wanted if len(self._wins.setdefault(setup, [])) < BATCHES]

    def _play_a_batch(self) -> None:
        for setup in self._unfinished()[:1]:
            self._wins[setup].append(town_wins(setup, len(self._wins[setup])))
        if self._unfinished():
            self._next.set(_SECONDS_BETWEEN)
        else:
            self._on_known()
