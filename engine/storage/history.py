"""Finished games. Their files are the truth; an index that can always be rebuilt makes thousands of them quick."""

import json
import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.core.game import Standing
from engine.core.messages import Message, RefusedError, quoted
from engine.games import load_game
from engine.storage.files import is_stored_name
from engine.storage.index import Entry, read_index, update_index
from engine.storage.saves import EVENTS_DAMAGED, SavedGame, SeatedPlayer
from engine.storage.store import CLOCKS_DIFFER_BY, Store

BETWEEN_EVENINGS = timedelta(hours=6)
_FOLDER_CLOCK_SECONDS = 2


class Summary(NamedTuple):
    """What the history lists of one finished game."""

    file: str
    game: str
    ended: datetime
    sides: tuple[str, ...]
    winners: tuple[int, ...]
    players: tuple[SeatedPlayer, ...]
    standings: tuple[Standing, ...]
    title: str = ""


class Record(NamedTuple):
    """One player's games on one side of one game."""

    game: str
    side: str
    played: int
    won: int


def summary_of(file: str, game: SavedGame) -> Summary:
    """Raises `RefusedError` if the stored events do not make a finished game."""
    if game.result is None:
        raise RefusedError(Message("field-missing", field="result"))
    view = game.finished_view()
    try:
        standings = load_game(game.game).standings(view)
    except Exception as error:  # A game may trust its own events, so a changed one can fail in any way.
        raise RefusedError(EVENTS_DAMAGED) from error
    if len(standings) != len(game.players) or not set(game.result.winners) <= set(range(len(standings))):
        raise RefusedError(Message("field-wrong", field="result", value=quoted(game.result.winners)))
    result = game.result
    return Summary(file, game.game, game.updated, result.sides, result.winners, game.players, standings, game.title)


class History:
    """The finished games of a data folder, one for each id, the latest first and those dated in the future last."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._summaries = TypeAdapter(Summary)
        self._index = store.folder / "cache" / "history.sqlite"
        self._by_file = read_index(self._index)
        self._in_order: list[Entry] = []
        self._folder_stamp: str | None = None
        self._opened: tuple[str, SavedGame] | None = None

    def count(self) -> int:
        return len(self._entries())

    def latest(self, count: int, skip: int = 0) -> list[Summary]:
        return self._summarised(lambda entries: entries[skip : skip + count])

    def last_evening(self) -> list[Summary]:
        """The latest game and those before it, back to the first long break. The earliest comes first."""

        def since_the_break(entries: list[Entry]) -> list[Entry]:
            for count, (later, earlier) in enumerate(pairwise(entries), 1):
                if not 0 <= later.ended - earlier.ended < BETWEEN_EVENINGS.total_seconds():
                    return entries[:count]
            return entries

        return self._summarised(since_the_break)[::-1]

    def is_tonight(self, summary: Summary) -> bool:
        return -CLOCKS_DIFFER_BY <= self._store.now() - summary.ended < BETWEEN_EVENINGS

    def tonight(self) -> list[Summary]:
        """The last evening, unless it is over."""
        evening = self.last_evening()
        return evening if evening and self.is_tonight(evening[-1]) else []

    def records(self, player_id: str) -> list[Record]:
        played: Counter[tuple[str, str]] = Counter()
        won: Counter[tuple[str, str]] = Counter()
        # A group's games come in few distinct seatings, so each is parsed once.
        for seats, times in Counter(entry.seats for entry in self._entries()).items():
            if own := json.loads(seats).get(player_id):
                game, side, has_won = own
                played[game, side] += times
                won[game, side] += times * has_won
        return [Record(game, side, count, won[game, side]) for (game, side), count in sorted(played.items())]

    def open(self, summary: Summary) -> SavedGame | None:
        game = self._store.read_finished(summary.file, lambda game: summary_of(summary.file, game))
        self._opened = None if game is None else (summary.file, game)
        return game

    def set_aside_if_damaged(self, game: SavedGame) -> bool:
        """For a game whose recap failed. Gives whether it is the one last opened here, and its file is to blame."""
        if self._opened is None or self._opened[1] != game or game.events_follow_from_steps():
            return False
        self._store.set_aside(self._store.history_folder / self._opened[0], EVENTS_DAMAGED)
        self._opened = None
        return True

    def delete(self, summary: Summary) -> Callable[[], None] | None:
        """Gives the way to undo it, or `None` if the game could not be deleted."""
        game = self.open(summary)
        if game is None or not self._store.discard_finished(summary.file):
            return None
        return lambda: self._store.save_game(game)

    def _summarised(self, choose: Callable[[list[Entry]], list[Entry]]) -> list[Summary]:
        chosen = choose(self._entries())
        # Writing into a file leaves its folder's time alone.
        if any(_stamp(self._store.history_folder / entry.file) != entry.stamp for entry in chosen):
            self._folder_stamp = None
            chosen = choose(self._entries())
        return [self._summaries.validate_json(entry.summary)._replace(file=entry.file) for entry in chosen]

    def _entries(self) -> list[Entry]:
        folder = self._store.history_folder
        if (stamp := _stamp(folder)) != self._folder_stamp:
            with self._store.one_report():
                self._catch_up()
            # A folder's clock is coarse, so one that has only just changed may change again unnoticed.
            self._folder_stamp = None if _has_just_changed(folder) else stamp
        return self._in_order

    def _catch_up(self) -> None:
        """Read the files that are new or changed, and forget those that have gone."""
        stamps: dict[str, str] = {}
        with suppress(OSError), os.scandir(self._store.history_folder) as files:
            stamps = {file.name: _stamp(file.path) for file in files if is_stored_name(file.name)}
        gone = [file for file, entry in self._by_file.items() if stamps.get(file) != entry.stamp]
        for file in gone:
            del self._by_file[file]
        new = [entry for file in sorted(stamps.keys() - self._by_file) if (entry := self._entry(file, stamps[file]))]
        self._by_file |= {entry.file: entry for entry in new}
        if new or gone:
            update_index(self._index, new, gone)
        present = (self._store.now() + CLOCKS_DIFFER_BY).timestamp()
        self._in_order = sorted(self._distinct(), key=lambda entry: (entry.ended > present, -entry.ended, entry.file))

    def _distinct(self) -> list[Entry]:
        """Of the copies of one game, the one that got furthest, or else the one that bears its name."""
        best: dict[str, Entry] = {}
        for entry in sorted(self._by_file.values(), key=lambda entry: (-entry.steps, entry.file != f"{entry.id}.json")):
            if (kept := best.setdefault(entry.id, entry)) is not entry:
                folder = self._store.history_folder
                self._store.set_aside(folder / entry.file, Message("file-is-copy", other=f"{folder.name}/{kept.file}"))
        return list(best.values())

    def _entry(self, file: str, stamp: str) -> Entry | None:
        found: list[Summary] = []
        game = self._store.read_finished(file, lambda game: found.append(summary_of(file, game)))
        if game is None:
            return None
        (summary,) = found
        seats = enumerate(zip(summary.players, summary.standings, strict=True))
        by_player = {
            player.id: (game.game, own.side, seat in summary.winners)
            for seat, (player, own) in seats
            if not own.called_off
        }
        dumped = self._summaries.dump_json(summary._replace(file="")).decode()
        return Entry(file, stamp, game.id, game.updated.timestamp(), len(game.steps), json.dumps(by_player), dumped)


def _stamp(path: Path | str) -> str:
    """A copy may keep its original's time and size, but not when its entry in the folder changed."""
    with suppress(OSError):
        status = os.stat(path)  # noqa: PTH116 - thousands of paths are slow to make
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return ""


def _has_just_changed(folder: Path) -> bool:
    with suppress(OSError):
        return abs(datetime.now().timestamp() - folder.stat().st_mtime) < _FOLDER_CLOCK_SECONDS
    return False
