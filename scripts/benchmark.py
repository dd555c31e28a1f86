"""Times the window beside its floors: `uv run python -m scripts.benchmark [--bundle dist/moontable] [PART ...]`.

It runs offscreen, on Linux, and wants a machine that is doing nothing else.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QCoreApplication, QEventLoop, QSize, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.core.audience import MODERATOR
from engine.core.chance import RandomChance
from engine.games import load_game
from engine.languages import LANGUAGES
from engine.storage.campaigns import CampaignStore
from engine.storage.saves import SavedGame
from gui.driver import AppDriver
from gui.kit.drawing.scenes import Scene
from gui.kit.pressable import Pressable
from gui.launch import start_qt
from gui.shell.app import App
from gui.shell.collector import collect_between_clicks
from gui.shell.warm_up import warm_up
from gui.table.display import paint_sky
from scripts.monkey import Monkey
from scripts.positions import USUAL_HUNT, campaign_of, long_demon_king, long_hunt, played, reopen, whole_game

FULL_HD, ULTRA_HD = QSize(1920, 1080), QSize(3840, 2160)
LARGEST_TABLES = {"one-night": 10, "expedition": 10, "mafia": 20, "demon-king": 4, "hunters-moon": 8}
_GAMES_OF_AN_EVENING = 8
_BARE_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([]); label = QLabel("Moontable"); label.resize(1280, 720); label.show()
app.processEvents(); label.repaint(); os._exit(0)
"""


def milliseconds(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return (time.perf_counter() - started) * 1000


def typical(act: Callable[[], object], runs: int = 15) -> float:
    act()
    return median(milliseconds(act) for _ in range(runs))


def as_after_launch(table: AppDriver) -> None:
    table.settle()
    collect_between_clicks(table.window, table.clock)
    list(warm_up(table.host.text, table.window))


@contextmanager
def table_of(players: int, size: QSize = FULL_HD) -> Iterator[AppDriver]:
    with tempfile.TemporaryDirectory() as folder:
        table = AppDriver(Path(folder), size=size)
        table.seat(f"Player {seat}" for seat in range(players))
        as_after_launch(table)
        yield table
        table.close()


def launch(bundle: Path | None) -> None:
    """The programs take turns, so that a slow spell of the machine falls on all alike."""
    programs = {"installed": [sys.executable, "-m", "gui.main"]}
    if bundle is not None:
        programs["bundled"] = [str(bundle / "moontable")]
        size = sum(path.lstat().st_size for path in bundle.rglob("*") if not path.is_dir())
        print(f"the bundle: {size / 1e6:.0f} MB")
    with table_of(6) as settled, table_of(6) as interrupted:
        interrupted.host.start_game("one-night", load_game("one-night").default_setup(6))
        homes = {"six players": settled.host.store.folder, "and a game to continue": interrupted.host.store.folder}
        runs = {"bare": _starter([sys.executable, "-c", _BARE_WINDOW], Path())}
        runs |= {f"{name}, {has}": _starter(run, home) for name, run in programs.items() for has, home in homes.items()}
        rounds = [[milliseconds(run) for run in runs.values()] for _ in range(41)][1:]
    taken = dict(zip(runs, map(median, zip(*rounds, strict=True)), strict=True))
    bare = taken.pop("bare")
    for name, span in taken.items():
        print(f"launch, {name}: {span:.0f} ms, {span / bare:.2f} times a bare window's {bare:.0f} ms")


def _starter(command: list[str], home: Path) -> Callable[[], object]:
    environment = os.environ | {"MOONTABLE_HOME": str(home), "MOONTABLE_QUIT_WHEN_DRAWN": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return partial(subprocess.run, command, env=environment, check=True, capture_output=True)


class _PlainCopy(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        paint_sky(self, Scene.NIGHT)


def frames() -> None:
    """The busiest board is the slowest to repaint whole, of those at 12 moments of a game at the largest table."""
    for size in (FULL_HD, ULTRA_HD):
        copy = _PlainCopy()
        copy.resize(size)
        copy.show()
        QCoreApplication.processEvents()
        print(f"a frame at {size.height()} lines: a plain copy takes {typical(copy.repaint):.1f} ms")
        copy.close()
        for game_id, players in LARGEST_TABLES.items():
            with table_of(players, size) as table:
                whole, worst = whole_game(table, game_id, players, 0), []
                for moment in range(12):
                    reopen(table, whole, moment / 11)
                    worst.append((typical(table.window.repaint), type(table.screen).__name__))
                print(f"  {game_id}: {max(worst)[0]:.1f} ms on {max(worst)[1]}")


def _timed_presses(act: Callable[[], None], inputs: int) -> list[tuple[str, float]]:
    """From each press that `act` makes to its painted result. Presses on what is dimmed do not count."""
    times, press = list[tuple[str, float]](), Pressable._press

    def timed(pressable: Pressable) -> None:
        name, does_something = pressable.objectName(), pressable._on_press is not None and not pressable.refusal
        span = milliseconds(partial(press, pressable)) + milliseconds(QCoreApplication.processEvents)
        times.extend([(name, span)] * does_something)

    Pressable._press = timed  # type: ignore[assignment]
    for _ in range(inputs):
        act()
    Pressable._press = press  # type: ignore[method-assign]
    return times


def _report_clicks(name: str, times: list[float]) -> None:
    high = quantiles(times, n=100, method="inclusive")[98]
    print(f"a click, {name}: median {median(times):.0f} ms, 99th percentile {high:.0f} ms, of {len(times)}")


def _click_late_in(saved: SavedGame, monkey: Monkey, name: str) -> None:
    presses = []
    for _ in range(10):  # Random presses soon leave a game or end it.
        reopen(monkey.table, saved)
        presses += _timed_presses(monkey.press_something, 100)
    _report_clicks(name, [span for _, span in presses])
    _report_clicks("the same without undo", [span for pressed, span in presses if pressed != "undo"])


def clicks() -> None:
    """The curtain opens by two presses here, so that its opening is timed too."""
    runs: dict[str, tuple[str, Callable[[AppDriver], SavedGame] | None]] = {
        **{game_id: (game_id, None) for game_id in LARGEST_TABLES},
        "demon-king from round 170": ("demon-king", partial(long_demon_king, rounds=170)),
        f"hunters-moon after {10 * USUAL_HUNT} answers": ("hunters-moon", long_hunt),
    }
    for name, (game_id, long_game) in runs.items():
        with tempfile.TemporaryDirectory() as folder:
            os.environ["MOONTABLE_HOME"] = folder
            monkey = Monkey(Path(folder), game_id, 0)
            table = monkey.table
            table.window.resize(FULL_HD)
            table.host.change_settings(larger_text=False, hold_to_open=False, motion=True)
            as_after_launch(table)
            if long_game is None:
                _report_clicks(name, [span for _, span in _timed_presses(monkey.press_something, 1000)])
            else:
                table.seat("ABCDEFGH")
                _click_late_in(long_game(table), monkey, name)
            table.close()


def lab() -> None:
    """The language is switched on the setup page, which draws all of it anew, without the lab and then beside it."""
    with table_of(4) as table:
        table.open_setup("demon-king")
        languages = cycle(LANGUAGES)

        def redraw() -> None:
            table.host.change_settings(language=next(languages))
            table.settle()

        for name in ("Demon King's setup", "the same while the lab runs"):
            times = []
            for _ in range(100):
                time.sleep(0.02)
                times.append(milliseconds(redraw))
            _report_clicks(name, times)
            table.click("even-fight")


def resuming() -> None:
    with table_of(4) as table:
        saved = long_demon_king(table, 50)
        print(f"resume in round 50 of Demon King: {typical(lambda: reopen(table, saved), 7):.0f} ms")
        undos: list[float] = []
        while len(undos) < 5:
            table.click(next(name for name in ("money", "end-anyway", "end") if table.offered(name)))
            if table.offered("undo"):
                table.wait(1)
                button = table.find("undo")
                assert isinstance(button, Pressable)
                undos.append(milliseconds(button.click) + milliseconds(table.settle))
                table.click("end")
        print(f"undo there: {median(undos):.0f} ms")
    with table_of(8) as table:
        resume = partial(reopen, table, long_hunt(table))
        print(f"resume a hunt of {10 * USUAL_HUNT} answers: {typical(resume, 3):.0f} ms")


def campaigns() -> None:
    with table_of(8) as table:
        saved, today = long_hunt(table), table.clock.date().date()
        match, campaign = saved.resume(RandomChance(Random(0))), campaign_of(8)
        past = campaign.carry_over("hunt", today, match.setup, match.view(MODERATOR).state).hunts[0]
        campaign = campaign.edited(hunts=[past.model_copy(update={"id": f"hunt-{number}"}) for number in range(100)])
        store = CampaignStore(table.host.store.folder, print)
        print(f"save a campaign of 100 such hunts: {typical(lambda: store.save(campaign, today), 3):.0f} ms")
        print(f"open it: {typical(lambda: store.load(campaign.id), 3):.0f} ms")


def history() -> None:
    """Three windows take turns: with no games, with one evening's, and with 5,000."""

    def finish(table: AppDriver, games: int) -> None:
        game = played(table, "one-night", load_game("one-night").default_setup(5), 0, lambda match: False)
        table.host.store.history_folder.mkdir(exist_ok=True)
        for number in range(games):
            ended = game.updated - timedelta(days=number // _GAMES_OF_AN_EVENING)
            copy = game.model_copy(update={"id": f"game-{number}", "updated": ended})
            (table.host.store.history_folder / f"{copy.id}.json").write_text(copy.model_dump_json(), encoding="utf-8")

    def timed(show: Callable[[App], None], table: AppDriver) -> float:
        return milliseconds(partial(show, table.host)) + milliseconds(table.settle)

    with table_of(5) as none, table_of(5) as few, table_of(5) as many:
        finish(few, _GAMES_OF_AN_EVENING)
        finish(many, 5000)
        time.sleep(2.5)  # The index does not trust a folder that has only just changed.
        print(f"indexing 5,000 games that the app never saw, once: {timed(App.open_history, many):.0f} ms")
        for name, show in (("home", App.go_home), ("history", App.open_history)):
            rounds = [[timed(show, table) for table in (none, few, many)] for _ in range(100)]
            empty, evening, full = map(median, zip(*rounds, strict=True))
            print(f"{name} with 5,000 games: {full:.1f} ms, {full / empty:.2f} times the {empty:.1f} ms with none")
            print(f"  and {full / evening:.2f} times the {evening:.1f} ms with one evening's")


def still() -> None:
    with table_of(5) as table:
        table.host.start_game("one-night", load_game("one-night").default_setup(5))
        table.settle()
        loop, started = QEventLoop(), time.process_time()
        QTimer.singleShot(5000, loop.quit)
        loop.exec()
        print(f"a still screen: {(time.process_time() - started) / 5:.2%} of a core")


def memory() -> None:
    """Each game is shown at four moments, its end included."""

    def resident() -> float:
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    with table_of(6) as table:
        for number in range(200):
            game_id = list(LARGEST_TABLES)[number % len(LARGEST_TABLES)]
            whole = whole_game(table, game_id, min(6, LARGEST_TABLES[game_id]), number)
            for share in (0.25, 0.5, 0.75, 1):
                reopen(table, whole, share)
                table.wait(0.5)
            table.host.store.discard_game(whole)
            if number + 1 in (20, 50, 100, 150, 200):
                print(f"memory after {number + 1} games: {resident():.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle", type=Path)
    parts: dict[str, Callable[[], None]] = {
        part.__name__: part for part in (memory, frames, clicks, lab, resuming, campaigns, history, still)
    }
    parser.add_argument("parts", nargs="*", help=", ".join(["launch", *parts]))
    options = parser.parse_args()
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "*=false"}
    start_qt()
    parts = {"launch": lambda: launch(options.bundle), **parts}
    for name in options.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
