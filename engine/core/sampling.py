"""What playing many games needs: processes, and the interval of a win rate."""

from __future__ import annotations

import ctypes
import os
import signal
import sys
import threading
from concurrent.futures import Executor, ProcessPoolExecutor
from math import sqrt
from multiprocessing import get_context, parent_process
from statistics import NormalDist

MOST_JOBS = 61 if sys.platform == "win32" else 1024
"""Windows cannot wait for more processes."""

_THIS_PROCESS, _BELOW_NORMAL = ctypes.c_void_p(-1), 0x4000
_Z = NormalDist().inv_cdf(0.975)


def every_core() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_JOBS)


def worker_pool(jobs: int) -> Executor:
    # A fork is not safe in a program that has threads, as a window does.
    return ProcessPoolExecutor(jobs, get_context("spawn"), initializer=_follow_parent)


def give_way() -> None:
    """Lower this process's priority. Every core is taken, and the window must still answer at once."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL)
    else:
        os.nice(10)


def _follow_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and ends with it even if that is killed."""

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    give_way()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95 % interval of a win rate. Unlike the normal one, it stays sound near 0 and 1."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - spread) / (games + _Z**2)), min(1, (centre + spread) / (games + _Z**2))
