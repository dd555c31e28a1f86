"""Finds a plan by playing the candidates on the same shuffles, and dropping the worse half again and again.

The work is counted in answers and not in seconds, so a kingdom gets the same plan on every machine.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.core.chance import ItemT
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.candidates import candidates
from engine.demon_king.bots.strategist.plan import AS_KING, AS_KNIGHT, IN_CLASSIC, LIKE_VETERAN, Plan, Task
from engine.demon_king.bots.strategist.playing import follow
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import STRATEGIST, DemonKingSetup, Settings, falling_penalty

ANSWERS = 48_000
_ROUNDS = 35
_TRUST = 25
"""The games that a candidate's expected result counts for, so that a few lucky ones do not overturn it."""

_TRIAL_DIALS = {
    2: Settings(knight_hp_sets=3, king_hp_sets=3, king_penalty=falling_penalty(4)),
    3: Settings(knight_hp_sets=2, king_hp_sets=4),
    4: Settings(),
}
"""Plans are tried where both sides have a chance, whatever the table's dials, so turning those needs no new plan."""


class SameLuck:
    """Chance with a generator for each deck, so that two plans meet an opponent who has the same cards."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._generators: dict[str, Random] = {}

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        if key not in self._generators:
            self._generators[key] = Random(f"{self._seed}/{key}")
        draw = self._generators[key].random
        return sorted(items, key=lambda _: draw())

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        return self.shuffle(key, options)[0]


class Trials:
    """Games of one side against the other, which follows its `rival` plan. `answers` counts the work done."""

    def __init__(self, task: Task, rival: Plan) -> None:
        self._task = task
        dials = Settings(classic=True) if task.role == IN_CLASSIC else _TRIAL_DIALS[task.players]
        self._setup = DemonKingSetup(
            seats=(STRATEGIST,) * task.players,
            kingdom=task.kingdom,
            settings=dials.model_copy(update={"round_limit": _ROUNDS}),
        )
        other = task._replace(role={AS_KING: AS_KNIGHT, AS_KNIGHT: AS_KING}.get(task.role, task.role))
        self._opponent = other, rival
        self.answers = 0

    def play(self, plan: Plan, game: int) -> float:
        """How well it went, from about -1 to 1. The margin tells more in a few games than the wins do."""
        role, seats = self._task.role, range(self._task.players)
        mine = [game % len(seats)] if role == IN_CLASSIC else [0] if role == AS_KING else seats[1:]
        rules = DemonKingRules(self._setup, SameLuck(f"trial/{game}"), lambda audience, event: None)
        sights = [Sight(rules, seat) for seat in seats]
        flow, rng = rules.play(), Random(game)
        question: Any = next(flow)
        try:
            while True:
                self.answers += 1
                task, followed = (self._task, plan) if question.seat in mine else self._opponent
                question = flow.send(follow(task, followed, sights[question.seat], question, rng))
        except StopIteration as end:
            won = 0 if not end.value.winners else 1 if mine[0] in end.value.winners else -1
        sight = sights[mine[0]]
        if role == IN_CLASSIC:
            lead = sight.score(sight.seat) - max(map(sight.score, sight.others()))
            return 0.6 * won + max(-0.5, min(0.5, lead / 30))
        return 0.45 * won + self._kings_lead(sight) * (1 if role == AS_KING else -1)

    def _kings_lead(self, sight: Sight) -> float:
        """The share of his hit points that he has left, by cost, less the share of theirs, heals included."""
        dials, players = self._setup.settings, self._task.players
        his = sum((2 + CARDS[card].cost) * copies for card, copies in sight.hit_points(0).items())
        standing = sum(sight.health(seat) for seat in range(1, players))
        theirs = standing and standing + sum(sight.supply[card] for card in sight.hit_points(0))
        return his / (29 * dials.king_sets(players)) - theirs / (5 * dials.knight_hp_sets * (players - 1) + 15)


def search(task: Task, answers: int = ANSWERS) -> Plan:
    totals = {plan: _TRUST * expected for plan, expected in candidates(task).items()}
    plans = sorted(totals, key=totals.__getitem__, reverse=True)
    # What is expected of a style of classic was measured against `veteran`.
    trials = Trials(task, Plan(LIKE_VETERAN) if task.role == IN_CLASSIC else Plan())
    heats, game = (len(plans) - 1).bit_length(), 0
    for heat in range(1, heats + 1):
        while trials.answers < answers * heat / heats:
            for plan in plans:
                totals[plan] += trials.play(plan, game)
            game += 1
        plans = sorted(plans, key=totals.__getitem__, reverse=True)[: (len(plans) + 1) // 2]
    return plans[0]
