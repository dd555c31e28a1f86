"""The settings, the roster and the games in the data folder."""

import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property
from pathlib import Path

from platformdirs import user_data_path

from engine.core.messages import Message, RefusedError
from engine.storage.files import DamagedError, encoded, read_document, write_whole
from engine.storage.folder import SafeFolder
from engine.storage.roster import Roster
from engine.storage.saves import SavedGame
from engine.storage.settings import Settings, salvaged_settings

KEPT_BACKUPS = 14
CLOCKS_DIFFER_BY = timedelta(hours=1)
"""A time further ahead than this came from a wrong clock, and never counts as the latest."""


def data_folder() -> Path:
    chosen = os.environ.get("MOONTABLE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("Moontable", appauthor=False)


def system_time() -> datetime:
    return datetime.now().astimezone()


class Store(SafeFolder):
    """The data folder. No method raises for a bad file or disk: it reports the cause, and play goes on."""

    def __init__(
        self, folder: Path, report: Callable[[Message], None], now: Callable[[], datetime] = system_time
    ) -> None:
        super().__init__(folder, report)
        self.now = now
        self._settings = folder / "settings.json"
        self._roster = folder / "roster.json"
        self._games = folder / "games"
        self.history_folder = folder / "history"
        self._backups = folder / "backups"
        self._game_files: dict[str, Path] = {}
        self._unsaved: dict[str, SavedGame] = {}
        self.other_shelves: list[SafeFolder] = []
        """The stores that games keep for themselves."""

    def try_again(self) -> bool:
        return all([super().try_again(), *(store.try_again() for store in self.other_shelves)])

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
        """A bad value costs only itself."""
        try:
            return read_document(self._settings, Settings)
        except DamagedError as error:
            if (settings := salvaged_settings(self._settings)) is not None:
                self._replace_settings(settings, error.message)
                return settings
        except RefusedError:
            pass
        return self._read(self._settings, Settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self._write(self._settings, settings)

    def load_roster(self) -> Roster:
        """The roster, or else its latest good backup."""
        existed = os.path.lexists(self._roster)
        with self.one_report():
            if roster := self._read(self._roster, Roster):
                return roster
            for backup in self._roster_backups(self.now().date()) if existed else []:
                if roster := self._read(backup, Roster):
                    self._report(Message("roster-restored", file=backup.name))
                    self._write(self._roster, roster)
                    return roster
        return Roster()

    def save_roster(self, roster: Roster, today: date) -> None:
        if self._write(self._roster, roster) and roster.players:
            with suppress(OSError):  # The roster itself is safe, and its next save tries again.
                write_whole(self._backups / f"roster-{today}.json", encoded(roster))
                for old in self._roster_backups(today)[KEPT_BACKUPS:]:
                    old.unlink()

    def unfinished_games(self) -> list[SavedGame]:
        """Those of `listed_games` that open."""
        with self.one_report():
            return [game for game in self.listed_games() if self.opens(game)]

    def opens(self, game: SavedGame) -> bool:
        """Whether its game's rules accept its setup. If not, its file is set aside."""
        return self._opens(self._file_of(game), game)

    def listed_games(self) -> list[SavedGame]:
        """The unfinished games, the latest first. No rules are loaded for this, so a setup may yet be refused.

        A game that could not be written is there too, for as long as the app runs.
        """
        with self.one_report():
            games = [game for game in (self._read_games() | self._unsaved).values() if game.result is None]
        present = self.now() + CLOCKS_DIFFER_BY
        return sorted(games, key=lambda game: (game.updated <= present, game.updated), reverse=True)

    def save_game(self, game: SavedGame) -> None:
        self._unsaved[game.id] = game
        for waiting in list(self._unsaved.values()):
            path = self._file_of(waiting)
            if self._write(path, waiting):
                del self._unsaved[waiting.id]
                folder = self._games if waiting.result is None else self.history_folder
                if path.parent != folder:
                    self._game_files[waiting.id] = self._move(path, folder) or path

    def keep_original(self, game: SavedGame) -> None:
        """Keep a copy of a game's file before a resume that drops some of its steps writes over it."""
        path = self._file_of(game)
        if not self._keep_copy(path):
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

    def _replace_settings(self, settings: Settings, why: Message) -> None:
        if not self._keep_copy(self._settings):
            self._leave_alone(self._settings, why)
            return
        self.not_opened[self._settings] = why
        self._report(Message("file-value-lost", file=self._settings.name, why=why, folder=str(self._set_aside)))
        self.save_settings(settings)

    def _roster_backups(self, today: date) -> list[Path]:
        """The latest first, and those dated in the future last."""

        def rank(path: Path) -> tuple[bool, str]:
            return path.stem[: len(f"roster-{today}")] <= f"roster-{today}", path.stem

        return sorted(self._json_files(self._backups, "roster-"), key=rank, reverse=True)

    def _file_of(self, game: SavedGame) -> Path:
        return self._game_files.get(game.id, self._games / f"{game.id}.json")

    def _opens(self, path: Path, game: SavedGame) -> bool:
        try:
            game.checked_setup()
        except RefusedError as error:
            self.set_aside(path, error.message)
            return False
        return True

    def _read_games(self) -> dict[str, SavedGame]:
        """One for each id: the copy that got furthest. The others are set aside."""
        copies: dict[str, dict[Path, SavedGame]] = defaultdict(dict)
        finished: dict[str, Path] = {}
        for path in self._json_files(self._games):
            game = self._read(path, SavedGame, SavedGame.check_game_is_known)
            if game is not None and game.result is None:
                copies[game.id][path] = game
            elif game is not None and self._opens(path, game):
                # A kill came between its last save and this move.
                finished[game.id] = self._move(path, self.history_folder) or path
        games = {}
        for game_id, rivals in copies.items():
            found = {path: game for path, game in rivals.items() if len(rivals) == 1 or self._opens(path, game)}
            if not found:
                continue
            best = finished.get(game_id) or self._finished_copy(game_id) or _furthest(found)
            for path in sorted(found.keys() - {best}):
                self.set_aside(path, Message("file-is-copy", other=f"{best.parent.name}/{best.name}"))
            if best in found:
                games[game_id], self._game_files[game_id] = found[best], best
        return games

    @cached_property
    def _names_in_history(self) -> list[str]:
        """Listed once, since the home screen must not slow down as the history grows."""
        return [path.name for path in self._json_files(self.history_folder)]

    def _finished_copy(self, game_id: str) -> Path | None:
        for name in (f"{game_id}.json", *(name for name in self._names_in_history if game_id in name)):
            with suppress(RefusedError):
                game = read_document(self.history_folder / name, SavedGame)
                if game.id == game_id and game.result is not None and game.finished_view():
                    return self.history_folder / name
        return None


def _furthest(copies: dict[Path, SavedGame]) -> Path:
    """Only steps that still play count. Among equals, the file that bears the game's own name wins."""

    def reach(path: Path) -> tuple[int, int, bool]:
        game = copies[path]
        return len(game.steps) - game.replay().dropped_steps, len(game.looks), path.stem == game.id

    return max(copies, key=reach) if len(copies) > 1 else next(iter(copies))
