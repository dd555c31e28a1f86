"""Finds a plan by playing the candidates against a plain opponent, and dropping the worse half again and again.

The work is counted in answers and not in seconds, so a kingdom gets the same plan on every machine.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.core.chance import ItemT
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.candidates import openings, variations
from engine.demon_king.bots.strategist.plan import (
    AS_KING,
    AS_KNIGHT,
    IN_CLASSIC,
    MONEY,
    STANCES,
    TRIAL_DIALS,
    Plan,
    Stance,
    Task,
)
from engine.demon_king.bots.strategist.playing import follow
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import STRATEGIST, DemonKingSetup, Settings

ANSWERS = 48_000
_ROUNDS = 35
_HEATS = (0.2, 0.14, 0.08), (0.2, 0.15, 0.12, 0.11)
"""The share of the answers for each heat: of the openings, and then of the variations on the winner."""
_DOUBT = 1.5
"""Most tilts of classic's trained weights are for the worse, so each must earn this much before it is believed."""

Style = tuple[Plan, Stance | None]


class _SameLuck:
    """Chance with a generator for each deck, so that two plans meet an opponent who has the same cards."""

    def __init__(self, game: int) -> None:
        self._game = game
        self._generators: dict[str, Random] = {}

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        if key not in self._generators:
            self._generators[key] = Random(self._game * 64 + len(self._generators))
        draw = self._generators[key].random
        return sorted(items, key=lambda _: draw())

    def choose(self, key: str, options: Sequence[ItemT]) -> ItemT:
        return self.shuffle(key, options)[0]


class Trials:
    """Games of one side against the other side, which buys by the ratings alone. `answers` counts the work done."""

    def __init__(self, task: Task) -> None:
        self._task = task
        dials = Settings(classic=True) if task.role == IN_CLASSIC else TRIAL_DIALS[task.players]
        self._setup = DemonKingSetup(
            seats=(STRATEGIST,) * task.players,
            kingdom=task.kingdom,
            settings=dials.model_copy(update={"round_limit": _ROUNDS}),
        )
        other = task._replace(role={AS_KING: AS_KNIGHT, AS_KNIGHT: AS_KING}.get(task.role, task.role))
        self._opponent = Plan(), STANCES.get((other.role, other.players))
        self.answers = 0

    def play(self, style: Style, game: int) -> float:
        """How well it went, from about -1 to 1. The margin tells more in a few games than the wins do."""
        role, seats = self._task.role, range(self._task.players)
        mine = [game % len(seats)] if role == IN_CLASSIC else [0] if role == AS_KING else seats[1:]
        rules = DemonKingRules(self._setup, _SameLuck(game), lambda audience, event: None)
        styles = [style if seat in mine else self._opponent for seat in seats]
        players = [(plan, stance, Sight(rules, seat)) for seat, (plan, stance) in enumerate(styles)]
        flow, rng = rules.play(), Random(game)
        question: Any = next(flow)
        try:
            while True:
                self.answers += 1
                plan, stance, sight = players[question.seat]
                question = flow.send(follow(plan, stance, sight, question, rng))
        except StopIteration as end:
            won = 0 if not end.value.winners else 1 if mine[0] in end.value.winners else -1
        sight = players[mine[0]][2]
        if role == IN_CLASSIC:
            lead = sight.score(sight.seat) - max(map(sight.score, sight.others()))
            return 0.3 * won + max(-0.7, min(0.7, lead / 20))
        return 0.45 * won + self._kings_lead(sight) * (1 if role == AS_KING else -1)

    def _kings_lead(self, sight: Sight) -> float:
        """The share of his hit points that he has left, by cost, less the share of theirs, heals included."""
        dials, players = self._setup.settings, self._task.players
        his = sum((2 + CARDS[card].cost) * copies for card, copies in sight.hit_points(0).items())
        standing = sum(sight.health(seat) for seat in range(1, players))
        theirs = standing and standing + sum(sight.supply[card] for card in sight.hit_points(0))
        return his / (29 * dials.king_sets(players)) - theirs / (5 * dials.knight_hp_sets * (players - 1) + 15)


def _tilts(plan: Plan) -> float:
    return min(2, len(plan.wants)) + (plan.patience != 1) + (plan.style != MONEY) / 2


def search(task: Task, answers: int = ANSWERS) -> Plan:
    trials, stance = Trials(task), STANCES.get((task.role, task.players))
    doubt = _DOUBT if task.role == IN_CLASSIC else 0
    scores: dict[Plan, list[float]] = {}

    def race(plans: list[Plan], heats: tuple[float, ...], first_game: int) -> list[Plan]:
        scores.update({plan: [] for plan in plans})
        for share in heats:
            until = trials.answers + share * answers
            while trials.answers < until:
                for plan in plans:
                    scores[plan].append(trials.play((plan, stance), first_game + len(scores[plan])))
            plans = sorted(plans, key=lambda plan: doubt * _tilts(plan) - sum(scores[plan]))[
                : max(2, (len(plans) + 1) // 2)
            ]
        return plans

    best, second, *_ = race(list(dict.fromkeys([*openings(task), Plan(), Plan(patience=1.3)])), _HEATS[0], 0)
    return race(list(dict.fromkeys([best, second, *variations(task, best, second)])), _HEATS[1], 1000)[0]
