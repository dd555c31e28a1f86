"""A cache of what the history lists of each file. It can be deleted or damaged at any time, at no cost but speed."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

_TABLE = "entries_2"
_COLUMNS = "file TEXT PRIMARY KEY, stamp TEXT, id TEXT, ended REAL, steps INTEGER, seats TEXT, summary TEXT"


class Entry(NamedTuple):
    """One finished game. `stamp` changes whenever its file does. `seats` and `summary` are JSON."""

    file: str
    stamp: str
    id: str
    ended: float
    steps: int
    seats: str
    summary: str


def read_index(path: Path) -> dict[str, Entry]:
    """The entries that are as they were written, by file. An index that cannot be read is deleted."""
    try:
        with closing(sqlite3.connect(path, timeout=0)) as index:
            rows = index.execute(f"SELECT * FROM {_TABLE}").fetchall()
        entries = {entry.file: entry for *row, sum_ in rows if _checksum(entry := Entry(*row)) == sum_}
        if len(entries) == len(rows):
            return entries
    except (sqlite3.Error, ValueError, TypeError):  # Damage can also garble a name or change the columns.
        pass
    with suppress(OSError):
        path.unlink()
    return {}


def update_index(path: Path, added: Collection[Entry], removed: Iterable[str]) -> None:
    with suppress(OSError, sqlite3.Error, ValueError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=0)) as index, index:
            index.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} ({_COLUMNS}, checksum INTEGER)")
            index.executemany(f"DELETE FROM {_TABLE} WHERE file = ?", [(file,) for file in removed])
            rows = [(*entry, _checksum(entry)) for entry in added]
            index.executemany(f"REPLACE INTO {_TABLE} VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def _checksum(entry: Entry) -> int:
    """SQLite does not notice a changed byte inside a value."""
    return crc32("\0".join(map(str, entry)).encode(errors="replace"))
