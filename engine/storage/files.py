"""Versioned JSON files that are replaced whole or left as they were."""

import errno
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from engine.core.messages import Message, RefusedError
from engine.core.reading import Id, Model, decode, fold, parse, parse_json

MOST_MEGABYTES = 16
_WAITS = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32)
_HELD_ERRORS = (5, 32, 33)
"""Windows' codes for a file that another program has open: access denied, sharing violation and lock violation."""

Migrations = dict[int, Callable[[dict[str, Any]], dict[str, Any]]]


class Document(Model):
    """The content of one file. A subclass gives `format` and `version` their present values as defaults."""

    format: Id
    version: int

    migrations: ClassVar[Migrations] = {}
    """For each older version, the function that turns its data into the next version's."""


DocumentT = TypeVar("DocumentT", bound=Document)
T = TypeVar("T")


class DamagedError(RefusedError):
    """The error for a file that was read, and is not what it should be."""


class LeftAloneError(RefusedError):
    """The error for a file that may be perfectly good: it could not be read, or a newer Moontable wrote it."""


def patiently(act: Callable[[], T]) -> T:
    """On Windows a virus scanner or an indexer holds a new file for a moment, which looks like a lack of permission."""
    for wait in _WAITS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return act()
        time.sleep(wait)
    return act()


def cause_of(error: OSError) -> Message:
    if getattr(error, "winerror", None) in _HELD_ERRORS:
        return Message("file-held")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("disk-full")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return Message("folder-read-only")
    return Message("system-error", error=error.strerror or str(error))


def why_unreadable(error: OSError) -> Message:
    if isinstance(error, PermissionError):
        return Message("file-held" if sys.platform == "win32" else "file-forbidden")
    return cause_of(error)


def is_stored_name(name: str) -> bool:
    """Hidden files are drafts, or another program's."""
    return name.lower().endswith(".json") and not name.startswith(".")


def encoded(document: Document) -> bytes:
    return document.model_dump_json().encode() + b"\n"


def read_bytes(path: Path) -> bytes:
    try:
        with patiently(lambda: path.open("rb")) as file:
            raw = file.read(MOST_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise LeftAloneError(why_unreadable(error)) from error
    if len(raw) > MOST_MEGABYTES * 2**20:
        raise LeftAloneError(Message("file-too-big", megabytes=MOST_MEGABYTES))
    return raw


def read_document(path: Path, kind: type[DocumentT]) -> DocumentT:
    raw = read_bytes(path)
    try:
        return parse(kind, _up_to_date(decode(raw), kind))
    except LeftAloneError:
        raise
    except RefusedError as error:
        raise DamagedError(error.message) from error


def _up_to_date(text: str, kind: type[Document]) -> dict[str, Any]:
    if not text.strip():
        raise RefusedError(Message("file-empty"))
    data = parse_json(text)
    data = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    version, present = data.get("version"), kind.model_fields["version"].default
    if fold(data.get("format")) != kind.model_fields["format"].default:
        raise RefusedError(Message("file-foreign"))
    if type(version) is not int or version < 1:
        raise RefusedError(Message("field-wrong", field="version", value=json.dumps(version)[:40]))
    if version > present:
        raise LeftAloneError(Message("file-newer", version=version, known=present))
    for older in range(version, present):
        data = kind.migrations[older](data)
    return {**data, "version": present}


def write_whole(path: Path, content: bytes) -> None:
    """After a kill or a power cut at any instant, `path` holds all of its old content or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    # Windows and some network disks cannot sync a folder; the file itself is already safe.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def free_name(folder: Path, name: str) -> Path:
    """A path in `folder`, as near to `name` as can be, that nothing has taken."""
    wanted = folder / name
    others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in others if not path.exists()) if wanted.exists() else wanted
