"""The terminal side of `referee`, `odds` and `simulate`: files, words, tables and progress."""

import io
import json
import signal
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

from engine.cli.referee import JUDGES, referee
from engine.cli.simulate import MOST_GAMES, Tally, setup_for, simulate
from engine.core.messages import Message, RefusedError
from engine.core.reading import fold
from engine.core.sampling import MOST_JOBS, every_core, wilson_interval
from engine.games import load_game
from gui.text import Text

_BAR_WIDTH = 30


def run_referee(options: Namespace, text: Text) -> int:
    judge = JUDGES[options.command]
    if options.file == "-":
        referee(cast(io.BufferedReader, sys.stdin.buffer), sys.stdout, text, judge)
        return 0
    try:
        source = Path(options.file).open("rb")  # noqa: SIM115 - only a failure to open is reported here
    except OSError as error:
        known = {FileNotFoundError: "cli-no-file", IsADirectoryError: "cli-folder", PermissionError: "file-forbidden"}
        why = Message(known.get(type(error), "system-error"), error=error.strerror or "")
        raise RefusedError(Message("cli-cannot-read", file=options.file, why=why)) from error
    referee(source, sys.stdout, text, judge)
    return 0


def run_simulate(options: Namespace, text: Text) -> int:
    if not 1 <= options.games <= MOST_GAMES:
        raise RefusedError(Message("cli-games-range", most=MOST_GAMES))
    jobs = every_core() if options.jobs is None else options.jobs
    if not 1 <= jobs <= MOST_JOBS:
        raise RefusedError(Message("cli-jobs-range", most=MOST_JOBS))
    game = load_game(options.game)
    bots = None if options.bots is None else [fold(bot) for bot in options.bots.split(",")]
    wolf_bot = fold(options.wolf_bots)
    setup = setup_for(game, options.players, options.setup, bots, wolf_bot)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # The workers must be shut down.
    tally = simulate(game, setup, options.games, options.seed, _progress_bar(options.games), jobs, wolf_bot)
    if options.json:
        print(json.dumps({"games": tally.games, "wins": tally.wins, **tally.counts, "seconds": tally.seconds}))
    else:
        print(text("cli-simulated", game=Message(f"game-{game.id}"), games=tally.games, players=setup.players))
        print(_table(_rows(game.id, tally, text)))
        for name, count in tally.counts.items():
            print(text(f"cli-count-{name}", count=count, mean=f"{count / tally.games:.2f}"))
        print(text("cli-cpu-time", seconds=f"{tally.seconds:.2f}"))
    return 0


def _progress_bar(games: int) -> Callable[[int], None]:
    if not sys.stderr.isatty():
        return lambda played: None

    def show(played: int) -> None:
        bar = f"[{'#' * (_BAR_WIDTH * played // games):<{_BAR_WIDTH}}] {played}/{games}"
        print(f"\r{bar}" if played < games else f"\r{' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)

    return show


def _rows(game_id: str, tally: Tally, text: Text) -> list[Sequence[str]]:
    rows: list[Sequence[str]] = [[text("cli-side"), text("cli-wins"), text("cli-share"), text("cli-interval")]]
    for side, wins in tally.wins.items():
        low, high = wilson_interval(wins, tally.games)
        rows.append([text(f"{game_id}-side-{side}"), str(wins), f"{wins / tally.games:.1%}", f"{low:.1%} – {high:.1%}"])
    return rows


def _columns_taken(cell: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in cell)


def _table(rows: list[Sequence[str]]) -> str:
    widths = [max(map(_columns_taken, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _columns_taken(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append("   ".join([row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))]))
    return "\n".join(lines)
