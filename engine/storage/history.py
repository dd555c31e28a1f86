"""Finished games. Their files are the truth; an index that can always be rebuilt makes thousands of them quick."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.core.game import Standing
from engine.core.messages import Message, RefusedError, quoted
from engine.games import load_game
from engine.storage.saves import SavedGame, SeatedPlayer
from engine.storage.store import Store

BETWEEN_EVENINGS = timedelta(hours=6)
_INDEX_VERSION = 1
_SCHEMA = f"""
    DROP TABLE IF EXISTS games; DROP TABLE IF EXISTS seats; DROP TABLE IF EXISTS folder;
    CREATE TABLE games (file TEXT PRIMARY KEY, ended REAL, summary TEXT);
    CREATE INDEX games_by_end ON games (ended);
    CREATE TABLE seats (file TEXT, player TEXT, game TEXT, side TEXT, won INTEGER);
    CREATE INDEX seats_by_file ON seats (file);
    CREATE INDEX seats_by_player ON seats (player, game, side, won);
    CREATE TABLE folder (changed INTEGER);
    PRAGMA user_version = {_INDEX_VERSION};
"""


class Summary(NamedTuple):
    file: str
    game: str
    ended: datetime
    sides: tuple[str, ...]
    winners: tuple[int, ...]
    players: tuple[SeatedPlayer, ...]
    standings: tuple[Standing, ...]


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
    except LookupError as error:
        raise RefusedError(Message("field-missing", field="events")) from error
    if len(standings) != len(game.players) or not set(game.result.winners) <= set(range(len(standings))):
        raise RefusedError(Message("field-wrong", field="result", value=quoted(game.result.winners)))
    return Summary(file, game.game, game.updated, game.result.sides, game.result.winners, game.players, standings)


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._summaries = TypeAdapter(Summary)
        self._index = self._open_index(store.folder / "cache" / "history.sqlite")

    def close(self) -> None:
        self._index.close()

    def count(self) -> int:
        return int(self._ask("SELECT count(*) FROM games")[0][0])

    def latest(self, count: int, skip: int = 0) -> list[Summary]:
        rows = self._ask("SELECT summary FROM games ORDER BY ended DESC, file LIMIT ? OFFSET ?", count, skip)
        return [self._summaries.validate_json(summary) for (summary,) in rows]

    def last_evening(self) -> list[Summary]:
        """The latest game and those before it, back to the first long break. The earliest comes first."""
        first_after_a_break = """
            SELECT ended FROM games AS later WHERE NOT EXISTS (
                SELECT 1 FROM games WHERE ended < later.ended AND ended > later.ended - ?
            ) ORDER BY ended DESC LIMIT 1
        """
        query = f"SELECT summary FROM games WHERE ended >= ({first_after_a_break}) ORDER BY ended, file DESC"
        rows = self._ask(query, BETWEEN_EVENINGS.total_seconds())
        return [self._summaries.validate_json(summary) for (summary,) in rows]

    def records(self, player_id: str) -> list[Record]:
        query = "SELECT game, side, count(*), sum(won) FROM seats WHERE player = ? GROUP BY game, side"
        return [Record(*row) for row in self._ask(query, player_id)]

    def open(self, summary: Summary) -> SavedGame | None:
        return self._store.read_finished(summary.file, lambda game: summary_of(summary.file, game))

    def delete(self, summary: Summary) -> Callable[[], None] | None:
        """Gives the way to undo it, or `None` if the game could not be deleted."""
        game = self.open(summary)
        if game is None or not self._store.discard_finished(summary.file):
            return None
        return lambda: self._store.save_game(game)

    def _ask(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            self._catch_up()
            return self._index.execute(query, values).fetchall()
        except sqlite3.Error:  # A damaged index or a full disk: the files can still be read.
            self._index.close()
            self._index = self._open_index(None)
            self._catch_up()
            return self._index.execute(query, values).fetchall()

    @staticmethod
    def _open_index(path: Path | None) -> sqlite3.Connection:
        for _ in range(2 if path else 0):
            assert path is not None
            index = None
            with suppress(OSError, sqlite3.Error):
                path.parent.mkdir(parents=True, exist_ok=True)
                index = sqlite3.connect(path, timeout=0)
                if index.execute("PRAGMA user_version").fetchone()[0] != _INDEX_VERSION:
                    index.executescript(_SCHEMA)
                return index
            if index is not None:
                index.close()
            with suppress(OSError):
                path.unlink()
        index = sqlite3.connect(":memory:")
        index.executescript(_SCHEMA)
        return index

    def _catch_up(self) -> None:
        """Index the files that have come and drop those that have gone, if the folder has changed at all."""
        folder, changed, names = self._store.history_folder, 0, set[str]()
        with suppress(OSError):
            changed = folder.stat().st_mtime_ns
        if self._index.execute("SELECT changed FROM folder").fetchone() == (changed,):
            return
        with suppress(OSError):
            names = {name for name in os.listdir(folder) if name.lower().endswith(".json") and name[0] != "."}  # noqa: PTH208
        known = {file for (file,) in self._index.execute("SELECT file FROM games")}
        with self._index:
            for table in ("games", "seats"):
                self._index.executemany(f"DELETE FROM {table} WHERE file = ?", [(file,) for file in known - names])
            unread = [name for name in sorted(names - known) if not self._add(name)]
            self._index.execute("DELETE FROM folder")
            # A folder's clock is coarse, so one that has only just changed may change again unnoticed.
            if not unread and datetime.now(UTC).timestamp() - changed / 1e9 > 2:
                self._index.execute("INSERT INTO folder VALUES (?)", (changed,))

    def _add(self, file: str) -> bool:
        found: list[Summary] = []
        if self._store.read_finished(file, lambda game: found.append(summary_of(file, game))) is None:
            return False
        (summary,) = found
        row = (file, summary.ended.timestamp(), self._summaries.dump_json(summary))
        self._index.execute("INSERT INTO games VALUES (?, ?, ?)", row)
        self._index.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", _seat_rows(summary))
        return True


def _seat_rows(summary: Summary) -> Sequence[tuple[object, ...]]:
    seats = enumerate(zip(summary.players, summary.standings, strict=True))
    return [(summary.file, player.id, summary.game, own.side, seat in summary.winners) for seat, (player, own) in seats]
