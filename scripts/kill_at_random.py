"""Kills the app at random moments of play: `uv run python -m scripts.kill_at_random --kills 500`. POSIX only.

Each child plays the real window by random input and reports how many steps it has seen saved. After the kill, every
file must open whole and every game must resume with at least those steps.
"""

import argparse
import os
import signal
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from engine.core.chance import RandomChance
from engine.core.messages import Message
from engine.storage.campaigns import CampaignStore
from engine.storage.files import read_document
from engine.storage.saves import SavedGame
from engine.storage.store import Store
from gui.launch import claim_folder, start_qt
from gui.shell.games import GAMES
from gui.shell.warm_up import load_everything
from scripts.monkey import Monkey

_KILLS_IN_ONE_FOLDER = 20


def play_until_killed(folder: Path, game_id: str, seed: int, pipe: int) -> None:
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "MOONTABLE_HOME": str(folder), "QT_LOGGING_RULES": "*=false"}
    start_qt()
    lock = claim_folder(folder)
    assert lock is not None, "the dead copy's lock still holds"
    save_game, discard_game = Store.save_game, Store.discard_game

    def save_and_report(store: Store, game: SavedGame) -> None:
        os.write(pipe, f"saving {game.id} {len(game.steps)}\n".encode())
        save_game(store, game)
        os.write(pipe, f"saved {game.id} {len(game.steps)}\n".encode())

    def report_and_discard(store: Store, game: SavedGame) -> None:
        os.write(pipe, f"deleted {game.id} 0\n".encode())
        discard_game(store, game)

    Store.save_game, Store.discard_game = save_and_report, report_and_discard  # type: ignore[assignment]
    monkey = Monkey(folder, game_id, seed)
    monkey.app.window.resize(monkey.app.window.minimumSize())
    while True:
        monkey.act()


def kill_once(folder: Path, game_id: str, rng: Random) -> tuple[list[str], bool]:
    """Gives what was lost, and whether the kill came in the middle of a save."""
    reading, writing = os.pipe()
    seed, child = rng.randrange(10**9), os.fork()
    if child == 0:
        try:
            play_until_killed(folder, game_id, seed, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        # Half of the kills aim at a save, which is where a kill can do harm.
        lines = [pipe.readline() for _ in range(2 * rng.randint(1, 4) + 1)]
        time.sleep(rng.uniform(0, rng.choice((0.002, 0.1))))
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
        reports = [line.split() for line in lines + pipe.readlines() if line]
    if not os.WIFSIGNALED(status):
        return ["the app ended by itself"], False
    return losses(folder, reports), reports[-1][0] == "saving"


def losses(folder: Path, reports: list[list[str]]) -> list[str]:
    allowed: dict[str, set[int]] = {}
    for what, game_id, steps in reports:
        if what == "deleted":
            allowed.pop(game_id, None)
        elif what == "saved":
            allowed[game_id] = {int(steps)}
        elif game_id in allowed:
            allowed[game_id].add(int(steps))
    complaints: list[Message] = []
    store = Store(folder, complaints.append)
    store.load_settings()
    store.load_roster()
    CampaignStore(folder, complaints.append).campaigns()
    games = store.unfinished_games() + [read_document(path, SavedGame) for path in store.history_folder.glob("*.json")]
    resumed = {game.id: game.resume(RandomChance(Random(0))) for game in games if game.id in allowed}
    return [str(complaint) for complaint in complaints] + [
        f"{game_id} should have {steps} steps"
        for game_id, steps in allowed.items()
        if game_id not in resumed or len(resumed[game_id].steps) not in steps or resumed[game_id].dropped_steps
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    list(load_everything())  # Once here, and not again in every child.
    rng, faults, in_a_save = Random(options.seed), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(options.kills):
            game_id = list(GAMES)[number % len(GAMES)]
            folder = Path(scratch, f"{game_id}-{number // (len(GAMES) * _KILLS_IN_ONE_FOLDER)}")
            lost, saving = kill_once(folder, game_id, rng)
            faults, in_a_save = faults + len(lost), in_a_save + saving
            for loss in lost:
                print(f"kill {number}, {game_id}: {loss}", flush=True)
    print(f"{options.kills} kills, {in_a_save} of them during a save, {faults} losses")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
