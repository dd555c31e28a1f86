"""Kills the app at random moments of play: `uv run python -m scripts.kill_at_random --kills 200`. POSIX only.

Each child plays the real window by random input, and reports each file before and after it saves it. After the kill,
every game and campaign, the roster and the settings must open as last saved, and the game must resume at that step.
The next child goes on in the same folder.
"""

import argparse
import gc
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count, product
from pathlib import Path
from random import Random
from zlib import crc32

from engine.core.messages import Message
from engine.languages import LANGUAGES
from engine.storage.campaigns import CampaignFile, CampaignStore
from engine.storage.files import Document, encoded, read_document
from engine.storage.folder import SafeFolder
from engine.storage.saves import SavedGame
from engine.storage.store import Store
from gui.launch import claim_folder
from gui.shell.games import GAMES
from gui.shell.pages.rule_book import LAPTOP, pages_of
from gui.shell.warm_up import load_everything
from gui.text import Text
from scripts.monkey.evening import Evening, start_with_two_screens
from scripts.monkey.hands import kind_of

_KILLS_IN_ONE_FOLDER = 10
_MOST_INPUTS_BEFORE = 30

Allowed = dict[str, set[str]]
"""By a file's stem, the checksums that it may have: two while it is being saved, and "" if it may be missing."""


def checksum(document: Document) -> str:
    return str(crc32(encoded(document)))


def play_until_killed(folder: Path, game_id: str, seed: int, pipe: int) -> None:
    def report(what: str, name: str, value: str = "") -> None:
        os.write(pipe, f"{what}\t{name}\t{value}\n".encode())

    def write_and_report(store: SafeFolder, path: Path, document: Document) -> bool:
        report("saving", path.stem, value := checksum(document))
        written = write(store, path, document)
        report("saved" if written else "error", path.stem, value)
        return written

    def report_and_discard(store: SafeFolder, path: Path) -> bool:
        report("discarding", path.stem)
        return discard(store, path)

    write, discard = SafeFolder._write, SafeFolder._discard
    SafeFolder._write, SafeFolder._discard = write_and_report, report_and_discard  # type: ignore[assignment]
    sys.excepthook = lambda kind, error, trace: report("error", repr(traceback.format_exception(error, limit=-4)))
    os.environ["QT_LOGGING_RULES"] = "*=false"
    start_with_two_screens()
    lock = claim_folder(folder)
    assert lock is not None, "the dead copy's lock still holds"
    evening, inputs_before = Evening(folder, game_id, seed), Random(seed).randrange(_MOST_INPUTS_BEFORE)
    for number in count():
        evening.act()
        report("ready" if number == inputs_before else "at", kind_of(evening.app.screen))


def kill_once(folder: Path, game_id: str, rng: Random) -> list[list[str]]:
    """Gives what the child reported."""
    reading, writing = os.pipe()
    seed, child = rng.randrange(10**9), os.fork()
    if child == 0:
        try:
            play_until_killed(folder, game_id, seed, writing)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    aims_at_a_save, lines = rng.random() < 0.6, list[str]()  # That is where a kill can do harm.
    with os.fdopen(reading) as pipe:
        for awaited in ("ready", "saving")[: 1 + aims_at_a_save]:
            for line in pipe:
                lines.append(line)
                if line.startswith(awaited):
                    break
        time.sleep(rng.uniform(0, 0.001 if aims_at_a_save else 0.1))
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        reports = [line.rstrip("\n").split("\t") for line in (*lines, *pipe)]
    was_killed = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGKILL
    return reports if was_killed else [*reports, ["error", "the app ended by itself", ""]]


def losses(folder: Path, allowed: Allowed, reports: list[list[str]]) -> list[str]:
    """`allowed` is brought up to date, so that what was saved before earlier kills must still be there too."""
    for what, name, value in reports:
        if what == "saved":
            allowed[name] = {value}
        elif what in ("saving", "discarding"):
            allowed.setdefault(name, {""}).add(value)
    complaints: list[Message] = []
    store = Store(folder, complaints.append)
    games = store.unfinished_games() + [read_document(path, SavedGame) for path in store.history_folder.glob("*.json")]
    opened: dict[str, Document] = {"settings": store.load_settings(), "roster": store.load_roster()}
    opened |= {game.id: game for game in games}
    opened |= {each.id: CampaignFile(campaign=each) for each in CampaignStore(folder, complaints.append).campaigns()}
    found = {name: checksum(opened[name]) if name in opened else "" for name in allowed}
    touched = {name for _, name, _ in reports}
    lost = [
        *map(str, complaints),
        *(name for what, name, _ in reports if what == "error"),
        *(f"{name} is not as it was saved" for name, value in found.items() if value not in allowed[name]),
        *(f"{game.id} resumes short" for game in games if game.id in touched and game.replay().dropped_steps),
    ]
    allowed.update({name: {value} for name, value in found.items()})
    return lost


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    list(load_everything())  # Once here, and not again in every child.
    for book, language in product((*GAMES, LAPTOP), LANGUAGES):
        pages_of(book, Text(language))
    gc.disable()
    rng, faults, in_a_save, screens = Random(options.seed), 0, 0, Counter[str]()
    folders: dict[Path, Allowed] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(options.kills):
            game_id = list(GAMES)[number % len(GAMES)]
            folder = Path(scratch, f"{game_id}-{number // (len(GAMES) * _KILLS_IN_ONE_FOLDER)}")
            reports = kill_once(folder, game_id, rng)
            in_a_save += reports[-1][0] == "saving"
            screens.update([name for what, name, _ in reports if what in ("at", "ready")][-1:])
            for loss in losses(folder, folders.setdefault(folder, {}), reports):
                faults += 1
                print(f"kill {number}, {game_id}: {loss}", flush=True)
    print("Killed at:", ", ".join(f"{kind} {screens[kind]}" for kind in sorted(screens)))
    print(f"{options.kills} kills on {len(screens)} kinds of screen, {in_a_save} during a save, {faults} losses")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
