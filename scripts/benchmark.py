"""Times the window beside its floors: `uv run python -m scripts.benchmark [--bundle dist/moontable] [PART ...]`.

It runs offscreen, on Linux, and wants a machine that is doing nothing else.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer

from engine.core.audience import MODERATOR
from engine.core.chance import RandomChance
from engine.games import load_game
from engine.languages import LANGUAGES
from engine.storage.campaigns import CampaignStore
from gui.driver import AppDriver
from gui.kit.pressable import Pressable
from gui.launch import start_qt
from gui.shell.app import App
from scripts.benchmark_clicks import clicks, late_clicks, median_and_99th
from scripts.benchmark_moments import cards, moments
from scripts.benchmark_pace import pace
from scripts.positions import USUAL_HUNT, campaign_of, long_demon_king, long_hunt, played, reopen, whole_game
from scripts.timing import (
    FULL_HD,
    LARGEST_TABLES,
    ULTRA_HD,
    against,
    app_with,
    milliseconds,
    plain_copy,
    typical,
)

_GAMES_OF_AN_EVENING = 8
_BARE_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([]); label = QLabel("Moontable"); label.resize(1280, 720); label.show()
app.processEvents(); label.repaint(); os._exit(0)
"""


def launch(bundle: Path | None, launches: int) -> None:
    """The programs take turns, so that a slow spell of the machine falls on all alike."""
    programs = {"installed": [sys.executable, "-m", "gui.main"]}
    if bundle is not None:
        programs["bundled"] = [str(bundle / "moontable")]
        size = sum(path.lstat().st_size for path in bundle.rglob("*") if not path.is_dir())
        print(f"the bundle: {size / 1e6:.0f} MB")
    with app_with(6) as settled, app_with(6) as interrupted:
        interrupted.host.start_game("one-night", load_game("one-night").default_setup(6))
        homes = {"six players": settled.host.store.folder, "and a game to continue": interrupted.host.store.folder}
        runs = {"bare": _starter([sys.executable, "-c", _BARE_WINDOW], Path())}
        runs |= {f"{name}, {has}": _starter(run, home) for name, run in programs.items() for has, home in homes.items()}
        rounds = [[milliseconds(run) for run in runs.values()] for _ in range(launches + 1)][1:]
    taken = dict(zip(runs, map(median, zip(*rounds, strict=True)), strict=True))
    bare = taken.pop("bare")
    print(f"a bare window: {bare:.0f} ms")
    for name, span in taken.items():
        print(f"launch, {name}: {span:.0f} ms, {against(span / bare, 4)}")


def _starter(command: list[str], home: Path) -> Callable[[], object]:
    environment = os.environ | {"MOONTABLE_HOME": str(home), "MOONTABLE_QUIT_WHEN_DRAWN": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return partial(subprocess.run, command, env=environment, check=True, capture_output=True)


def frames() -> None:
    """The busiest board is the slowest to repaint whole, of those at 12 moments of a game at the largest table."""
    for size in (FULL_HD, ULTRA_HD):
        with plain_copy(size) as copy:
            print(f"a frame at {size.height()} lines: a plain copy takes {typical(copy.repaint):.1f} ms")
        for game_id, players in LARGEST_TABLES.items():
            with app_with(players, size) as app:
                whole, worst = whole_game(app, game_id, players, 0), []
                for moment in range(12):
                    reopen(app, whole, moment / 11)
                    worst.append((typical(app.window.repaint, 5), type(app.screen).__name__))
                print(f"  {game_id}: {max(worst)[0]:.1f} ms on {max(worst)[1]}")


def lab() -> None:
    """The language is switched on the setup page, which draws all of it anew, without the lab and then beside it."""
    with app_with(4) as app:
        app.open_setup("demon-king")
        languages = cycle(LANGUAGES)

        def redraw() -> None:
            app.host.change_settings(language=next(languages))
            app.settle()

        for name in ("Demon King's setup", "the same while the lab runs"):
            times = []
            for _ in range(100):
                time.sleep(0.02)
                times.append(milliseconds(redraw))
            usual, high = median_and_99th(times)
            print(f"a click, {name}: median {usual:.0f} ms, 99th percentile {high:.0f} ms, of {len(times)}")
            app.click("even-fight")


def resuming() -> None:
    with app_with(4) as app:
        saved = long_demon_king(app, 50)
        print(f"resume in round 50 of Demon King: {typical(lambda: reopen(app, saved), 7):.0f} ms")
        undos: list[float] = []
        while len(undos) < 5:
            app.click(next(name for name in ("money", "end-anyway", "end") if app.offered(name)))
            if app.offered("undo"):
                app.wait(1)
                button = app.find("undo")
                assert isinstance(button, Pressable)
                undos.append(milliseconds(button.click) + milliseconds(app.settle))
                app.click("end")
        print(f"undo there: {median(undos):.0f} ms")
    with app_with(8) as app:
        resume = partial(reopen, app, long_hunt(app))
        print(f"resume a hunt of {10 * USUAL_HUNT} answers: {typical(resume, 3):.0f} ms")


def campaigns() -> None:
    with app_with(8) as app:
        saved, today = long_hunt(app), app.clock.date().date()
        match, campaign = saved.resume(RandomChance(Random(0))), campaign_of(8)
        past = campaign.carry_over("hunt", today, match.setup, match.view(MODERATOR).state).hunts[0]
        campaign = campaign.edited(hunts=[past.model_copy(update={"id": f"hunt-{number}"}) for number in range(100)])
        store = CampaignStore(app.host.store.folder, print)
        print(f"save a campaign of 100 such hunts: {typical(lambda: store.save(campaign, today), 3):.0f} ms")
        print(f"open it: {typical(lambda: store.load(campaign.id), 3):.0f} ms")


def history() -> None:
    """Three windows take turns: with no games, with one evening's, and with 5,000."""

    def finish(app: AppDriver, games: int) -> None:
        game = played(app, "one-night", load_game("one-night").default_setup(5), 0, lambda match: False)
        app.host.store.history_folder.mkdir(exist_ok=True)
        for number in range(games):
            ended = game.updated - timedelta(days=number // _GAMES_OF_AN_EVENING)
            copy = game.model_copy(update={"id": f"game-{number}", "updated": ended})
            (app.host.store.history_folder / f"{copy.id}.json").write_text(copy.model_dump_json(), encoding="utf-8")

    def timed(show: Callable[[App], None], app: AppDriver) -> float:
        return milliseconds(partial(show, app.host)) + milliseconds(app.settle)

    with app_with(5) as none, app_with(5) as few, app_with(5) as many:
        finish(few, _GAMES_OF_AN_EVENING)
        finish(many, 5000)
        time.sleep(2.5)  # The index does not trust a folder that has only just changed.
        print(f"indexing 5,000 games that the app never saw, once: {timed(App.open_history, many):.0f} ms")
        for name, show in (("home", App.go_home), ("history", App.open_history)):
            rounds = [[timed(show, app) for app in (none, few, many)] for _ in range(100)]
            empty, evening, full = map(median, zip(*rounds, strict=True))
            print(f"{name} with 5,000 games: {full:.1f} ms, {full / empty:.2f} times the {empty:.1f} ms with none")
            print(f"  and {full / evening:.2f} times the {evening:.1f} ms with one evening's")


def still() -> None:
    with app_with(5) as app:
        app.host.change_settings(motion=True)
        reopen(app, whole_game(app, "one-night", 5, 0))
        app.wait(60)
        loop, started = QEventLoop(), time.process_time()
        QTimer.singleShot(5000, loop.quit)
        loop.exec()
        print(f"a still screen: {(time.process_time() - started) / 5:.2%} of a core")


def memory(games: int) -> None:
    """Each game is shown at four moments, its end included."""

    def resident() -> float:
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    with app_with(6) as app:
        for number in range(games):
            game_id = list(LARGEST_TABLES)[number % len(LARGEST_TABLES)]
            whole = whole_game(app, game_id, min(6, LARGEST_TABLES[game_id]), number)
            for share in (0.25, 0.5, 0.75, 1):
                reopen(app, whole, share)
                app.wait(0.5)
            app.host.store.discard_game(whole)
            if number + 1 in (20, games) or (number + 1) % 100 == 0:
                print(f"memory after {number + 1} games: {resident():.0f} MB")


def main() -> None:
    def share_of(count: int) -> int:
        return max(2, round(count * options.share))

    parts: dict[str, Callable[[], None]] = {
        "launch": lambda: launch(options.bundle, share_of(20)),
        "memory": lambda: memory(share_of(200)),
        "clicks": lambda: clicks(share_of(500)),
        "late-clicks": lambda: late_clicks(share_of(500)),
        **{part.__name__: part for part in (pace, frames, cards, moments, lab, resuming, campaigns, history, still)},
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle", type=Path)
    parser.add_argument("--share", type=float, default=1, help="of the usual launches, games and clicks")
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "*=false"}
    if len(options.parts) == 1:
        start_qt()
        parts[options.parts[0]]()
        return
    flags = ["--share", str(options.share), *(("--bundle", str(options.bundle)) if options.bundle else ())]
    for name in options.parts or parts:  # Each in a process of its own, so that none finds another's memory or caches.
        subprocess.run([sys.executable, "-m", "scripts.benchmark", *flags, name], check=True)


if __name__ == "__main__":
    main()
