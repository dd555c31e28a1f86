"""Careful reading and writing in the data folder. Nothing here raises for a bad file or disk: it reports the cause."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.core.messages import Message, RefusedError
from engine.storage.files import (
    Document,
    DocumentT,
    LeftAloneError,
    cause_of,
    encoded,
    free_name,
    is_stored_name,
    patiently,
    read_document,
    why_unreadable,
    write_whole,
)


class SafeFolder:
    """The base of each store in the data folder. `not_opened` holds the cause for each file that was refused."""

    def __init__(self, folder: Path, report: Callable[[Message], None]) -> None:
        self.folder = folder
        self.not_opened: dict[Path, Message] = {}
        self._report = report
        self._set_aside = folder / "set-aside"
        self._untouchable: set[Path] = set()
        self._unreadable: dict[Path, bool] = {}
        """Those of them that may yet open, and whether a change to each has gone unsaved."""
        self._failing: dict[Path, tuple[Message, Document]] = {}

    def try_again(self) -> bool:
        """Write whatever could not be written before. Gives whether nothing is left waiting."""
        for path, (_, document) in list(self._failing.items()):
            self._write(path, document)
        return not self._failing and not any(self._unreadable.values())

    @contextmanager
    def one_report(self) -> Iterator[None]:
        """However many files fail to open meanwhile, the table is told once."""
        held: list[Message] = []
        report, self._report = self._report, held.append
        try:
            yield
        finally:
            self._report = report
            refusals = [message for message in held if message.id in ("file-set-aside", "file-left-alone")]
            if len(refusals) > 1:
                held = [self._summed_up(refusals), *(message for message in held if message not in refusals)]
            for message in held:
                report(message)

    def set_aside(self, path: Path, why: Message) -> None:
        """Move a file that cannot be used out of the way, and say so."""
        if self._move(path, self._set_aside):
            self.not_opened[path] = why
            self._report(Message("file-set-aside", file=path.name, why=why, folder=str(self._set_aside)))
        else:
            self._leave_alone(path, why)

    def _summed_up(self, refusals: list[Message]) -> Message:
        moved = [message for message in refusals if message.id == "file-set-aside"]
        first = dict((moved or refusals)[0].args)
        return Message("files-set-aside" if moved else "files-left-alone", count=len(refusals), **first)

    def _json_files(self, folder: Path, prefix: str = "") -> list[Path]:
        try:
            paths = sorted(folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._leave_alone(folder, why_unreadable(error))
            return []
        return [path for path in paths if is_stored_name(path.name) and path.name.startswith(prefix)]

    def _read(
        self, path: Path, kind: type[DocumentT], check: Callable[[DocumentT], object] = lambda _: None
    ) -> DocumentT | None:
        if path in self._unreadable and _opens(path):
            self._untouchable.remove(path)
            del self._unreadable[path], self.not_opened[path]
        if path in self._untouchable or _is_missing(path):
            return None
        try:
            document = read_document(path, kind)
            check(document)
        except LeftAloneError as error:
            self._leave_alone(path, error.message)
            if isinstance(error.__cause__, OSError):
                self._unreadable[path] = False
        except RefusedError as error:
            self.set_aside(path, error.message)
        else:
            return document
        return None

    def _leave_alone(self, path: Path, why: Message) -> None:
        if path not in self._untouchable:
            self._untouchable.add(path)
            self.not_opened[path] = why
            self._report(Message("file-left-alone", file=path.name, why=why))

    def _move(self, path: Path, folder: Path) -> Path | None:
        """Gives where it went."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return patiently(lambda: path.rename(free_name(folder, path.name)))
        except OSError:
            return None

    def _keep_copy(self, path: Path) -> bool:
        """Put a copy among the files that were set aside, before this one is written over."""
        try:
            write_whole(free_name(self._set_aside, path.name), patiently(path.read_bytes))
        except OSError:
            return False
        return True

    def _discard(self, path: Path) -> bool:
        """A file is set aside and never deleted, since one click can do this."""
        self._failing.pop(path, None)
        if path in self._untouchable or _is_missing(path) or self._move(path, self._set_aside):
            return True
        self._report(Message("not-saved", why=Message("folder-read-only"), folder=str(self.folder)))
        return False

    def _write(self, path: Path, document: Document) -> bool:
        """Says each cause of failure once, and says so when saving works again."""
        if path in self._unreadable:
            self._unreadable[path] = True
        if path in self._untouchable:
            return False
        try:
            write_whole(path, encoded(document))
        except OSError as error:
            why = cause_of(error)
            is_news = all(why != earlier for earlier, _ in self._failing.values())
            self._failing[path] = why, document
            if is_news:
                self._report(Message("not-saved", why=why, folder=str(self.folder)))
            return False
        if self._failing.pop(path, None):
            self._report(Message("saved-again"))
        return True


def _opens(path: Path) -> bool:
    try:
        path.open("rb").close()
    except OSError:
        return False
    return True


def _is_missing(path: Path) -> bool:
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False
