"""`moontable doctor --files`: opens every stored file as the window would, on a copy of the data folder."""

import json
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType

from engine.core.messages import Message, RefusedError
from engine.storage.campaigns import CampaignFile, CampaignStore
from engine.storage.files import free_name, is_stored_name, read_bytes, read_document, why_unreadable
from engine.storage.history import History
from engine.storage.roster import Roster
from engine.storage.saves import EVENTS_DAMAGED, SavedGame
from engine.storage.store import Store
from gui.driver import AppDriver
from gui.launch import start_qt
from gui.text import Text

_MOST_STEPS_OF_A_PAGE = 500


def check_files(folder: Path, text: Text) -> int:
    """Print one JSON object for each file. Gives the exit status."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    all_whole = True
    with tempfile.TemporaryDirectory(prefix="moontable-") as copy:
        _remove_at_ctrl_c(copy)
        for path, found in _findings(folder, Path(copy), text.language):
            line: dict[str, object] = {"path": path.relative_to(folder).as_posix(), "opens": True}
            if isinstance(found, Message):
                line |= {"opens": False, "reason": text(found)}
            elif found is not None:
                line["dropped_steps"] = found
            all_whole &= not found
            print(json.dumps(line, ensure_ascii=False), flush=True)
    return 0 if all_whole else 1


def draw_every_page(driver: AppDriver) -> None:
    """Of the recap that is open. A page that is told in steps is stepped through."""
    driver.picture()
    for page in driver.offered("page-"):
        driver.click(page)
        for _ in range(_MOST_STEPS_OF_A_PAGE):
            driver.picture()
            if "next" not in driver.offered("next"):
                break
            driver.click("next")


def _remove_at_ctrl_c(copy: str) -> None:
    leave = signal.getsignal(signal.SIGINT)

    def remove_and_leave(number: int, frame: FrameType | None) -> None:
        shutil.rmtree(copy, ignore_errors=True)
        if callable(leave):
            leave(number, frame)

    signal.signal(signal.SIGINT, remove_and_leave)


def _findings(folder: Path, copy: Path, language: str) -> Iterator[tuple[Path, Message | int | None]]:
    """For each file: why it does not open, or else for an unfinished game how many steps it drops."""
    refused: dict[Path, Message] = {}
    copies: dict[Path, Path] = {}
    for path in _stored_files(folder, refused):
        try:
            copies[path] = _copy_file(path, folder, copy)
        except RefusedError as error:
            refused[path] = error.message
    not_opened = _read_everything(copy)
    driver = AppDriver(copy, language, on_screen=False)
    driver.host.change_settings(motion=False)
    for path in sorted({*copies, *refused}):
        if why := refused.get(path) or not_opened.get(copies[path]):
            yield path, why
        elif copies[path].parent in (copy / "games", copy / "history"):
            yield path, _open_game(driver, read_document(copies[path], SavedGame))
        else:
            yield path, None
    driver.close()


def _stored_files(folder: Path, refused: dict[Path, Message]) -> list[Path]:
    """What was set aside is not among them: the window never opens it."""

    def listed(inner: Path) -> list[Path]:
        try:
            return sorted(inner.iterdir())
        except OSError as error:
            if not isinstance(error, FileNotFoundError):
                refused[inner] = why_unreadable(error)
            return []

    files = [path for path in listed(folder) if path.name in ("settings.json", "roster.json")]
    if folder in refused:
        return []
    files += [path for name in ("games", "history", "campaigns") for path in listed(folder / name)]
    files += [path for path in listed(folder / "backups") if path.name.startswith("roster-")]
    files += [path for inner in listed(folder / "backups" / "campaigns") if inner.is_dir() for path in listed(inner)]
    return [path for path in files if is_stored_name(path.name)]


def _copy_file(path: Path, folder: Path, copy: Path) -> Path:
    content, target = read_bytes(path), copy / path.relative_to(folder)
    if target.is_relative_to(copy / "backups"):  # The window opens one only when it needs it.
        read_document(path, Roster if target.parent.name == "backups" else CampaignFile)
    elif target.parent == copy / "games":
        with suppress(RefusedError):
            if read_document(path, SavedGame).result is not None:  # The window would move it there.
                target = copy / "history" / path.name
    target.parent.mkdir(parents=True, exist_ok=True)
    target = free_name(target.parent, target.name)
    target.write_bytes(content)
    return target


def _read_everything(copy: Path) -> dict[Path, Message]:
    """Gives the cause for each file that the stores refuse."""
    store, campaigns = Store(copy, lambda _: None), CampaignStore(copy, lambda _: None)
    store.load_settings()
    store.load_roster()
    store.unfinished_games()
    History(store).count()
    campaigns.campaigns()
    return store.not_opened | campaigns.not_opened


def _open_game(driver: AppDriver, game: SavedGame) -> Message | int | None:
    errors: list[BaseException] = []
    # Qt hands an error in a paint event or a slot to this hook, and goes on.
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    dropped = None
    try:
        if game.result is None:
            dropped = game.replay().dropped_steps
            driver.host.resume_game(game)
            driver.picture()
        else:
            driver.host.game.recall(game, 0)
            draw_every_page(driver)
    except Exception as error:  # Whatever is broken, saying so is this command's job.
        errors.append(error)
    finally:
        sys.excepthook = usual_hook
    while driver.window.notices.isVisible():  # One could lie over the next game's buttons.
        driver.window.notices.dismiss()
    if not errors:
        return dropped
    if game.result is not None and not game.events_follow_from_steps():
        return EVENTS_DAMAGED
    return Message("doctor-drawn-badly", problem=type(errors[0]).__name__)  # Its words could name somebody's card.
