"""Sends random clicks and keys to the real widgets: `uv run python -m scripts.monkey --inputs 100000`.

It reports exceptions, clipped or missing text, dead ends, answers that were not saved, and secrets in public, each with
the inputs that led to it. Then it lists the kinds of screen that it met, and those that it did not.
Ctrl+C ends it after the evening that is under way.
"""

import argparse
import gc
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from gui.shell.games import GAMES
from gui.shell.warm_up import load_everything
from gui.table.screen import Screen
from scripts.monkey.evening import Tally, play, start_with_two_screens
from scripts.monkey.hands import kind_of

_EVENING = 600


def final_kinds(kind: type[Screen] = Screen) -> Iterator[str]:
    """The kinds of screen that no other is built on."""
    if not kind.__subclasses__():
        yield kind_of(kind)
    for narrower in kind.__subclasses__():
        yield from final_kinds(narrower)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.monkey", description=__doc__)
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", default=list(GAMES), choices=list(GAMES))
    options = parser.parse_args()
    start_with_two_screens()
    list(load_everything())
    gc.disable()  # As in the app, where it never frees a widget in the middle of a press.
    tally, seed = Tally(), options.seed
    signal.signal(signal.SIGINT, lambda *_: setattr(options, "inputs", 0))
    while (left := options.inputs - tally.met.total()) > 0:
        folder, known = Path(tempfile.mkdtemp(prefix="monkey-")), len(tally.faults)
        play(folder, options.games[seed % len(options.games)], seed, min(_EVENING, left), tally)
        for fault, story in list(tally.faults.items())[known:]:
            print(f"FAULT: {fault.strip()}\n  in {folder}: {story}", flush=True)
        if len(tally.faults) == known:
            shutil.rmtree(folder)
        gc.collect()
        seed += 1
    sent, met = tally.met.total(), tally.met
    for title, counts in (("Met", met), ("Ways", tally.ways), ("Languages", tally.languages)):
        print(f"{title}:", ", ".join(f"{kind} {count}" for kind, count in sorted(counts.items())))
    print("Never met:", ", ".join(sorted({*final_kinds()} - {*met})))
    cost = f"{time.process_time() / sent * 1000:.1f} ms of CPU each"
    print(f"{sent} inputs on {len(met)} kinds of screen, {cost}, {len(tally.faults)} faults")
    return 1 if tally.faults else 0


if __name__ == "__main__":
    sys.exit(main())
