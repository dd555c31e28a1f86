"""The plans worth trying in a kingdom, drawn up from the cards' numbers and ratings."""

from collections.abc import Collection, Iterator
from itertools import combinations

from engine.demon_king.bots.strategist.plan import AS_KING, AS_KNIGHT, ENGINE, IN_CLASSIC, MONEY, THIN, Plan, Task
from engine.demon_king.bots.veteran.ratings import HANDS_OUT, TERMINALS, VILLAGES, WORTH
from engine.demon_king.card import ATTACK
from engine.demon_king.sets import CARDS

_MOST_PILES = 5
_WORTH_A_TRY = 0.75
_MANY = 5


def rating(task: Task, pile: str) -> float:
    """A first copy, in Silvers. A knight's Attack hits teammates too, and each strike takes a Buy."""
    rivals = task.players - 1
    victims = 1.5 - rivals if task.role == AS_KNIGHT else rivals
    wants_buys = task.role == AS_KNIGHT or (task.role == AS_KING and rivals > 2)
    if task.role == AS_KING and pile in ("library", "watchtower"):
        return 0
    return WORTH[pile].alone + WORTH[pile].harm * victims + 0.5 * wants_buys * bool(CARDS[pile].buys)


def _ranked(task: Task) -> list[str]:
    piles = sorted(task.kingdom, key=lambda pile: -rating(task, pile))
    return [pile for pile in piles if rating(task, pile) >= _WORTH_A_TRY]


def _want(task: Task, pile: str) -> tuple[str, int]:
    return pile, (3 if task.role == AS_KING else 2) if pile in TERMINALS else _MANY


def styles_for(kingdom: Collection[str]) -> list[str]:
    """Those that the piles of a classic kingdom allow."""
    piles = set(kingdom)
    chains = "laboratory" in piles or (piles & VILLAGES and piles & {"smithy", "council-room", "library", "witch"})
    return [MONEY, *[ENGINE] * bool(chains), *[THIN] * ("chapel" in piles)]


def openings(task: Task) -> list[Plan]:
    """Money with one or two of the best piles, and then the engines."""
    best = _ranked(task)[:_MOST_PILES]
    if task.role == IN_CLASSIC:
        tilts = [(), *((_want(task, pile),) for pile in best[:3])]
        plans = [Plan(wants, style) for style in styles_for(task.kingdom) for wants in tilts]
        return [*plans, *(plan for plan in _engines(task) if plan.style == ENGINE)]
    plans = [Plan(), Plan(((best[0], 0),) if best else ()), *(Plan((_want(task, pile),)) for pile in best)]
    plans += [Plan(((pile, 2),)) for pile in task.kingdom if CARDS[pile].buys and pile in TERMINALS]
    for first, second in combinations(best[:3], 2):
        both_terminal = first in TERMINALS and second in TERMINALS
        plans.append(Plan((_want(task, first), (second, 1) if both_terminal else _want(task, second))))
    return list(dict.fromkeys([*plans, *_engines(task)]))


def _engines(task: Task) -> Iterator[Plan]:
    ranked, kingdom = _ranked(task), task.kingdom
    attacks = [(pile, 1 + (pile in HANDS_OUT)) for pile in ranked if ATTACK in CARDS[pile].types][:1]
    chains = [(pile, _MANY) for pile in ranked if pile not in TERMINALS and CARDS[pile].actions][:3]
    draws = [pile for pile in ranked if pile in TERMINALS and (CARDS[pile].cards > 2 or pile in ("library", "wharf"))]
    villages = sorted(VILLAGES.intersection(kingdom), key=lambda pile: (CARDS[pile].cost, pile))
    buys = [(pile, 1) for pile in ranked if CARDS[pile].buys][:1]
    cores = [chains] if chains else []
    for draw in draws[:2]:
        if villages:
            cores.append([(draw, 4), *((pile, 4) for pile in villages[:2]), *chains, *buys])
    thinners = [[(pile, 1)] for pile in ("chapel", "moneylender", "junk-dealer") if pile in kingdom][:1]
    for thinner in ([], *thinners):
        for core in cores:
            yield Plan(_merged([*attacks, *core, *thinner]), style=ENGINE, patience=1.3)
        if thinner:
            yield Plan(_merged([*attacks, *thinner]))


def _merged(wants: list[tuple[str, int]] | tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
    """Each pile where it first comes."""
    merged: dict[str, int] = {}
    for pile, copies in wants:
        merged.setdefault(pile, copies)
    return tuple(merged.items())


def variations(task: Task, plan: Plan, runner_up: Plan) -> list[Plan]:
    """Small changes to a plan that has done well."""
    plans = [
        plan._replace(patience=plan.patience * 1.35),
        plan._replace(patience=plan.patience / 1.3),
        plan._replace(wants=_merged(plan.wants + runner_up.wants)),
        plan._replace(style=MONEY if plan.style == ENGINE else ENGINE),
    ]
    if task.role != IN_CLASSIC:
        plans.append(plan._replace(focus=2.5))
    if plan.wants:
        (pile, copies), rest = plan.wants[0], plan.wants[1:]
        plans.append(plan._replace(wants=((pile, copies + 1 if copies != 2 or plan.style == ENGINE else 1), *rest)))
    attacked = any(WORTH[pile].harm > 0.5 for pile in task.kingdom)
    extras: list[str] = [pile for pile in ("moat", "lighthouse") if attacked and pile in task.kingdom]
    extras += [pile for pile in _ranked(task) if pile not in dict(plan.wants)][:2]
    plans += [plan._replace(wants=_merged([*plan.wants, (pile, 1 if pile in TERMINALS else 3)])) for pile in extras]
    return plans
