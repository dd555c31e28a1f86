"""The plans worth trying in a kingdom, each with how well it is expected to do before any trial."""

from engine.demon_king.bots.strategist.plan import IN_CLASSIC, LIKE_VETERAN, Plan, Task
from engine.demon_king.bots.strategist.tuned.classic import PROMISE
from engine.demon_king.bots.strategist.tuned.mode import SIDES
from engine.demon_king.bots.strategist.tuned.ready import TILTS
from engine.demon_king.bots.veteran.ratings import TERMINALS, VILLAGES, WORTH
from engine.demon_king.kingdoms import name_of
from engine.demon_king.sets import CARDS

Expected = dict[Plan, float]
"""In a trial's terms, where 0.1 is about five points of the chance to win. Only the differences count."""

_MOST_STYLES = 4
_HOPELESS = 0.4
_MOST_TILTED = 3
_TILT = 1.2
_DRAWS = {"smithy", "council-room", "library", "witch"}
_VILLAGES = {"village", "festival"}
_NEEDS: dict[str, tuple[set[str], ...]] = {
    "curses": ({"witch"},),
    "thin": ({"chapel"},),
    "thin-villages": ({"chapel"}, _VILLAGES, {*_DRAWS, "moat"}),
    "thin-labs": ({"chapel"}, {"laboratory"}),
    "thin-markets": ({"chapel"}, {"market", "throne-room"}),
    "villages": (_VILLAGES, _DRAWS),
    "labs": ({"laboratory"},),
}
"""A style of classic takes one pile of each group."""


def candidates(task: Task) -> Expected:
    if task.role == IN_CLASSIC:
        return _in_classic(task)
    if name := name_of(task.kingdom):
        return {Plan(tilts=tuple(TILTS[name, task.role, task.players].items())): 0}
    return _in_the_mode(task)


def _in_classic(task: Task) -> Expected:
    piles = set(task.kingdom)
    expected = {
        Plan(style): sum(promise.get(pile, 0) for pile in ("", *task.kingdom))
        for style, promise in PROMISE.items()
        if all(group & piles for group in _NEEDS.get(style, ()))
    }
    if "witch" in piles:
        del expected[Plan()]  # It was tuned where there are no Curses to give.
    best = sorted(expected, key=expected.__getitem__, reverse=True)[:_MOST_STYLES]
    return {plan: expected[plan] for plan in best if expected[plan] > expected[best[0]] - _HOPELESS}


def _in_the_mode(task: Task) -> Expected:
    """The usual plan, `veteran`'s own play, an engine, more of each of the best piles, and more or less building."""
    ratings = SIDES[task.role, task.players].ratings

    def rating(pile: str) -> float:
        return ratings[pile][0] + ratings[pile][-1] * (task.players - 3) if pile in ratings else sum(WORTH[pile])

    piles = sorted(task.kingdom, key=rating, reverse=True)
    villages = [pile for pile in piles if pile in VILLAGES][:1]
    draws = [pile for pile in piles if pile in TERMINALS and CARDS[pile].cards > 1][:1]
    chain = villages + draws if villages and draws else []
    chain += [pile for pile in piles if pile not in TERMINALS | VILLAGES and CARDS[pile].cards][:2]
    variations: list[tuple[tuple[str, float], ...]] = [((pile, _TILT),) for pile in piles[:_MOST_TILTED]]
    variations += [(("building", 0.5),), (("building", -0.5),), tuple((pile, _TILT) for pile in chain)]
    return {Plan(tilts=tilts): -0.12 for tilts in variations} | {Plan(): 0, Plan(LIKE_VETERAN): -0.25}
