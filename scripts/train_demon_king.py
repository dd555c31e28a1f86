"""Finds the weights by which `strategist` buys in classic, by self-play on random kingdoms, and writes `weights.py`.

Each buy is drawn by its score, and after a game those that went with a better result than expected become likelier.
What is expected comes from a linear forecast, which also takes most of the later luck out of that comparison.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from math import exp
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from engine.core.chance import RandomChance
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist import playing, weights
from engine.demon_king.bots.strategist.candidates import styles_for
from engine.demon_king.bots.strategist.classic import FACTS, NOTHING, facts_of, lead_of, own_facts, scores_of
from engine.demon_king.bots.strategist.plan import MONEY, STYLES, THIN, Plan
from engine.demon_king.bots.veteran.ratings import TERMINALS, WORTH
from engine.demon_king.rules import DemonKingRules
from engine.demon_king.sets import kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE, STRATEGIST, DemonKingSetup, Settings

WEIGHTS = weights.WEIGHTS
RATE, FORECAST_RATE = 0.07, 0.002
TRUST = 0.85
"""The λ of generalised advantage estimation."""
SHARED = 0.3
"""How much of a lesson the other styles take too."""

COMMON: dict[str, dict[str, float]] = {
    "gold": {"always": 9},
    "silver": {"always": 4.5},
    "province": {"always": 14, "poor": -6, "six_left": 3, "gives_the_last": -8},
    "duchy": {"always": -3, "five_left": 8, "four_left": 4, "three_left": 3},
    "estate": {"always": -5, "three_left": 4, "two_left": 8},
    "witch": {"always": 6, "curses": 7, "copies": -3, "clash": -1},
    "militia": {"always": 2, "first": 4, "clash": -1.5},
    "moneylender": {"always": 0, "first": 4, "round": -2},
    "chapel": {"always": -6},
}
FOR_ENGINES: dict[str, dict[str, float]] = {
    "gold": {"always": 10, "copies": -2.5},
    "silver": {"always": 5.5, "copies": -2.5},
    "province": {"always": 11, "poor": -5, "six_left": 2, "five_left": 3, "gives_the_last": -8},
    "duchy": {"always": -3, "four_left": 8, "three_left": 5, "two_left": 3},
    "laboratory": {"always": 9.5},
    "market": {"always": 7, "first": 1},
    "festival": {"always": 7.5, "clash": 1.5},
    "village": {"always": 4.5, "clash": 2.5, "opening": -4},
    "smithy": {"always": 5, "clash": -2.5},
    "council-room": {"always": 7, "clash": -2.5},
    "library": {"always": 6, "clash": -2.5},
    "militia": {"always": 1, "first": 7},
    "throne-room": {"always": 2, "actions": 3},
    "cellar": {"always": 2, "copies": -3},
}
FOR_THIN = {"chapel": {"always": -12, "first": 15, "opening": 4, "round": -3}, "silver": {"always": 4, "first": 4}}


def first_weights(style: str) -> dict[str, list[float]]:
    """Rules of thumb to start from."""
    rated: dict[str, dict[str, float]] = {
        pile: {"always": 4 * WORTH[pile].alone - 1.5} | ({"clash": -3, "size": 2} if pile in TERMINALS else {})
        for pile in kingdom_piles()
    }
    rules = rated | COMMON | (FOR_ENGINES if style != MONEY else {}) | (FOR_THIN if style == THIN else {})
    return {card: [rule.get(fact, 0) for fact in FACTS] for card, rule in rules.items()}


def position_of(sight: Sight, plan: Plan, lead: float, best_score: float) -> dict[str, float]:
    """What the forecast reads. A better deck counts for less as the Provinces go, and the lead for more."""
    left, mine, theirs = sight.supply["province"], sight.owned(sight.seat), sight.owned(1 - sight.seat)
    position = {card: (mine[card] - theirs[card]) * left / 8 for card in {**mine, **theirs}}
    position |= {f"{left} left": 1, f"seat {sight.seat}": 1, plan.style: 1, f"hand {left}": min(best_score, 25) / 8 - 1}
    return position | {"lead": lead / 8, f"lead {left}": max(-2, min(2, lead / 4))}


class Trainer:
    """Plays games in which buys are drawn by their scores, and learns from each."""

    def __init__(self) -> None:
        self.rng = Random(0)
        self._forecast: dict[str, float] = defaultdict(float)
        self._choices: dict[int, list[Any]] = defaultdict(list)

    def draw_card(
        self, sight: Sight, cards: Iterable[str], plan: Plan, spare_buy: bool = False, must: bool = False
    ) -> str:
        lead = lead_of(sight)
        facts = facts_of(sight, lead, spare_buy=spare_buy)
        scores = scores_of(sight, cards, plan, facts, lead) | ({} if must else {NOTHING: 0})
        if not scores:
            return NOTHING
        top, owned = max(scores.values()), sight.owned(sight.seat)
        odds = {card: exp(score - top) for card, score in scores.items() if score > top - 5}
        (picked,), total = self.rng.choices([*odds], [*odds.values()]), sum(odds.values())
        pushes = [(card, (card == picked) - odd / total, own_facts(owned[card])) for card, odd in odds.items()]
        self._choices[sight.seat].append((facts, position_of(sight, plan, lead, top), pushes))
        return picked

    def play(self, rate: float) -> None:
        kingdom = tuple(self.rng.sample(kingdom_piles(), KINGDOM_SIZE))
        plans = [Plan(style=self.rng.choice(styles_for(kingdom))) for _ in range(2)]
        setup = DemonKingSetup(
            seats=(STRATEGIST,) * 2, kingdom=kingdom, settings=Settings(classic=True, round_limit=35)
        )
        rules = DemonKingRules(setup, RandomChance(self.rng), lambda audience, event: None)
        sights, flow = [Sight(rules, seat) for seat in range(2)], rules.play()
        question: Any = next(flow)
        try:
            while True:
                seat = question.seat
                question = flow.send(playing.follow(plans[seat], None, sights[seat], question, self.rng))
        except StopIteration as end:
            winners = end.value.winners
        for seat, plan in enumerate(plans):
            won = (seat in winners) - (1 - seat in winners)
            self._learn(seat, plan.style, 0.5 * won + max(-0.7, min(0.7, lead_of(sights[seat]) / 20)), rate)

    def _learn(self, seat: int, style: str, result: float, rate: float) -> None:
        forecast, target = self._forecast, result
        for facts, position, pushes in reversed(self._choices.pop(seat, [])):
            expected = sum([forecast[name] * value for name, value in position.items()])
            surprise, target = target - expected, TRUST * target + (1 - TRUST) * expected
            for name, value in position.items():
                forecast[name] += FORECAST_RATE * surprise * value
            for card, push, own in pushes:
                if card in WEIGHTS[style] and abs(push) > 0.02:
                    step, values = rate * surprise * push, (*facts, *own)
                    for other in STYLES:
                        row, share = WEIGHTS[other][card], step if other == style else step * SHARED
                        row[:] = [weight + share * value for weight, value in zip(row, values, strict=True)]


def write(path: Path) -> None:
    lines = ['"""Written by scripts/train_demon_king.py: by style and card, a weight for each of `classic.FACTS`."""']
    lines += ["", "# fmt: off", "WEIGHTS: dict[str, dict[str, list[float]]] = {"]
    for style, rows in WEIGHTS.items():
        lines.append(f'    "{style}": {{')
        for card, row in sorted(rows.items()):
            figures = [f"{weight:.2f}" for weight in row]
            lines += [f'        "{card}": [{", ".join(figures[:11])},', f"            {', '.join(figures[11:])}],"]
        lines.append("    },")
    path.write_text("\n".join([*lines, "}", "# fmt: on", ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--go-on", action="store_true", help="from the present weights")
    arguments, trainer = parser.parse_args(), Trainer()
    if not arguments.go_on:
        WEIGHTS.update({style: first_weights(style) for style in STYLES})
    with patch.object(playing, "best_card", trainer.draw_card):
        for game in range(arguments.games):
            trainer.play(RATE * (1 - 0.9 * game / arguments.games) * min(1, game / 2000))
            if (game + 1) % 2000 == 0:
                write(Path(weights.__file__))
                print(game + 1, flush=True)


if __name__ == "__main__":
    main()
