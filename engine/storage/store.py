"""The data folder. No method raises for a bad file or disk: it reports the cause, and play goes on."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path

from platformdirs import user_data_path

from engine.core.messages import Message, RefusedError
from engine.storage.files import (
    Document,
    DocumentT,
    LeftAloneError,
    cause_of,
    free_name,
    read_document,
    write_whole,
)
from engine.storage.roster import Roster
from engine.storage.saves import SavedGame
from engine.storage.settings import Settings

KEPT_BACKUPS = 14


def data_folder() -> Path:
    chosen = os.environ.get("MOONTABLE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Moontable", appauthor=False)


class Shelf:
    """Careful reading and writing, for each kind of store in the data folder."""

    def __init__(self, folder: Path, report: Callable[[Message], None]) -> None:
        self.folder = folder
        self._report = report
        self._set_aside = folder / "set-aside"
        self._untouchable: set[Path] = set()
        self._failing: dict[Path, tuple[Message, Document]] = {}

    def try_again(self) -> bool:
        """Write whatever could not be written before. Gives whether nothing is left waiting."""
        for path, (_, document) in list(self._failing.items()):
            self._write(path, document)
        return not self._failing

    def _json_files(self, folder: Path, prefix: str = "") -> list[Path]:
        try:
            paths = sorted(folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            why = Message("file-forbidden") if isinstance(error, PermissionError) else cause_of(error)
            self._leave_alone(folder, why)
            return []
        wanted = (path for path in paths if path.suffix.lower() == ".json" and path.name.startswith(prefix))
        return [path for path in wanted if not path.name.startswith(".")]

    def _read(
        self, path: Path, kind: type[DocumentT], check: Callable[[DocumentT], object] = lambda _: None
    ) -> DocumentT | None:
        if path in self._untouchable or _is_missing(path):
            return None
        try:
            document = read_document(path, kind)
            check(document)
        except LeftAloneError as error:
            self._leave_alone(path, error.message)
        except RefusedError as error:
            if self._move(path, self._set_aside):
                self._report(Message("file-set-aside", file=path.name, why=error.message, folder=str(self._set_aside)))
            else:
                self._leave_alone(path, error.message)
        else:
            return document
        return None

    def _leave_alone(self, path: Path, why: Message) -> None:
        if path not in self._untouchable:
            self._untouchable.add(path)
            self._report(Message("file-left-alone", file=path.name, why=why))

    def _move(self, path: Path, folder: Path) -> bool:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.rename(free_name(folder, path.name))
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
        if path in self._untouchable:
            return False
        try:
            write_whole(path, _encoded(document))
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


class Store(Shelf):
    def __init__(self, folder: Path, report: Callable[[Message], None]) -> None:
        super().__init__(folder, report)
        self._settings = folder / "settings.json"
        self._roster = folder / "roster.json"
        self._games = folder / "games"
        self.history_folder = folder / "history"
        self._backups = folder / "backups"
        self._game_files: dict[str, Path] = {}
        self._unsaved: dict[str, SavedGame] = {}
        self.other_shelves: list[Shelf] = []
        """Those that games keep for themselves."""

    def try_again(self) -> bool:
        return all([super().try_again(), *(shelf.try_again() for shelf in self.other_shelves)])

    @staticmethod
    def chosen_language(folder: Path) -> str | None:
        """Read from the settings without changing anything, for a copy of the app that does not own the folder."""
        with suppress(RefusedError):
            return read_document(folder / "settings.json", Settings).language
        return None

    @property
    def all_saved(self) -> bool:
        """Whether every game is on disk as it stands."""
        return not self._unsaved

    def load_settings(self) -> Settings:
        return self._read(self._settings, Settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self._write(self._settings, settings)

    def load_roster(self) -> Roster:
        """The roster, or else its latest good backup."""
        existed = os.path.lexists(self._roster)
        if roster := self._read(self._roster, Roster):
            return roster
        for backup in reversed(self._json_files(self._backups, "roster-") if existed else []):
            if roster := self._read(backup, Roster):
                self._report(Message("roster-restored", file=backup.name))
                self._write(self._roster, roster)
                return roster
        return Roster()

    def save_roster(self, roster: Roster, today: date) -> None:
        if self._write(self._roster, roster) and roster.players:
            with suppress(OSError):  # The roster itself is safe, and its next save tries again.
                write_whole(self._backups / f"roster-{today}.json", _encoded(roster))
                for old in self._json_files(self._backups, "roster-")[:-KEPT_BACKUPS]:
                    old.unlink()

    def unfinished_games(self, *, check_setups: bool = True) -> list[SavedGame]:
        """The latest first. A game that could not be written is there too, for as long as the app runs."""
        games = (self._read_games(check_setups) | self._unsaved).values()
        return sorted((game for game in games if game.result is None), key=lambda game: game.updated, reverse=True)

    def save_game(self, game: SavedGame) -> None:
        self._unsaved[game.id] = game
        for waiting in list(self._unsaved.values()):
            path = self._file_of(waiting)
            if self._write(path, waiting):
                del self._unsaved[waiting.id]
                if waiting.result is not None:
                    self._move(path, self.history_folder)

    def keep_original(self, game: SavedGame) -> None:
        """Keep a copy of a game's file before a resume that drops some of its steps writes over it."""
        path = self._file_of(game)
        try:
            write_whole(free_name(self._set_aside, path.name), path.read_bytes())
        except OSError:
            self._game_files[game.id] = path.with_stem(f"{path.stem}-resumed")

    def discard_game(self, game: SavedGame) -> None:
        """Take a game off the list. Saving it again brings it back."""
        self._unsaved.pop(game.id, None)
        self._discard(self._file_of(game))

    def read_finished(self, file: str, check: Callable[[SavedGame], object]) -> SavedGame | None:
        """`check` raises `RefusedError` if the game is damaged in a way that only its own rules can tell."""
        return self._read(self.history_folder / file, SavedGame, check)

    def discard_finished(self, file: str) -> bool:
        return self._discard(self.history_folder / file)

    def _file_of(self, game: SavedGame) -> Path:
        return self._game_files.get(game.id, self._games / f"{game.id}.json")

    def _read_games(self, check_setups: bool) -> dict[str, SavedGame]:
        latest: dict[str, SavedGame] = {}
        for path in self._json_files(self._games):
            game = self._read(path, SavedGame, SavedGame.checked_setup if check_setups else lambda _: None)
            if game is not None and game.result is not None:
                self._move(path, self.history_folder)  # A kill came between its last save and this move.
            elif game is not None and (game.id not in latest or game.updated >= latest[game.id].updated):
                latest[game.id], self._game_files[game.id] = game, path
        return latest


def _is_missing(path: Path) -> bool:
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _encoded(document: Document) -> bytes:
    return document.model_dump_json().encode() + b"\n"
