"""The plans that this process has made or been handed, and the bot that follows them."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from random import Random

from engine.core.audience import Seat
from engine.core.questions import Answer
from engine.core.sampling import worker_pool
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.plan import AS_KING, AS_KNIGHT, IN_CLASSIC, Plan, Task
from engine.demon_king.bots.strategist.playing import follow
from engine.demon_king.bots.strategist.search import search
from engine.demon_king.bots.veteran import veteran
from engine.demon_king.draft import BAN, PICK
from engine.demon_king.questions import Choice, PickWord
from engine.demon_king.setup import STRATEGIST, DemonKingSetup
from engine.demon_king.turn import Turn

Plans = Mapping[Task, Plan]

_MOST_KEPT = 200
_plans: dict[Task, Plan] = {}
_under_way: dict[Task, Future[Plan]] = {}


def _task(kingdom: Iterable[str], players: int, *, classic: bool, is_king: bool) -> Task:
    return Task(tuple(sorted(kingdom)), players, IN_CLASSIC if classic else AS_KING if is_king else AS_KNIGHT)


def tasks_of(setup: DemonKingSetup, kingdom: Iterable[str]) -> list[Task]:
    """What the strategists of this table have to plan, the first to move first."""
    seats: list[Seat] = [seat for seat in setup.turn_order if setup.seats[seat] == STRATEGIST]
    classic = setup.settings.classic
    return list({_task(kingdom, setup.players, classic=classic, is_king=seat == setup.king): 0 for seat in seats})


def is_planned(task: Task) -> bool:
    ahead = _under_way.get(task)
    return task in _plans or (ahead is not None and ahead.done() and not ahead.exception())


def plan_ahead(tasks: Iterable[Task]) -> None:
    """In another process, so that a window stays quick meanwhile. If that fails, `plan_for` does the work."""
    if missing := [task for task in tasks if task not in _plans and task not in _under_way]:
        with suppress(OSError, RuntimeError):
            pool = worker_pool(1)
            _under_way.update({task: pool.submit(search, task) for task in missing})
            pool.shutdown(wait=False)


def remember(plans: Plans) -> None:
    _plans.update(plans)
    for task in list(_plans)[:-_MOST_KEPT]:
        del _plans[task]


def plan_for(task: Task) -> Plan:
    if task not in _plans:
        ahead = _under_way.get(task)
        remember({task: ahead.result() if ahead and not ahead.exception() else search(task)})
        _under_way.pop(task, None)
    return _plans[task]


def plans_for(setup: DemonKingSetup) -> Plans:
    """All that can be planned before the deal, which takes a fixed kingdom."""
    return {task: plan_for(task) for task in tasks_of(setup, setup.kingdom)} if isinstance(setup.kingdom, tuple) else {}


def strategist(sight: Sight, question: Turn | Choice, rng: Random) -> Answer:
    if isinstance(question, PickWord) and question.topic in (BAN, PICK):
        return veteran(sight, question, rng)
    task = _task(sight.kingdom, sight.players, classic=sight.classic, is_king=sight.is_king)
    return follow(task, plan_for(task), sight, question, rng)
