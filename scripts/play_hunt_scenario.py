"""Plays the battles of Hunter's Moon's scenario as its advice says, to see how often the hunters win."""

import argparse
from collections import Counter
from random import Random
from typing import Any

from engine.core.audience import MODERATOR
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.hunters_moon.data import BASIC_ATTACK
from engine.hunters_moon.game import GAME
from engine.hunters_moon.scenario import BEAST_ATTACKS, ROUNDS, scenario_campaign
from engine.hunters_moon.views import HuntView


class Evening:
    """Newcomers, who take no drama or tracking action, use no item and turn no die. Avengers do double a hit."""

    def __init__(self, seed: int) -> None:
        self._rng, self.attacks = Random(seed), 0
        setup = scenario_campaign().hunt_setup().model_copy(update={"phase": "tracking"})
        self._match = Match(GAME, setup, RandomChance(self._rng))

    @property
    def state(self) -> HuntView:
        state: HuntView = self._match.view(MODERATOR).state
        return state

    def _try(self, do: str, **fields: Any) -> bool:
        question, answer = self._match.question, {"do": do, **fields}
        if question is None or question.refusal(answer) is not None:
            return False
        self._match.answer(answer)
        return True

    def _settle(self) -> None:
        while pending := self.state.pending:
            if pending.kind == "last-call":
                self._try("sublimate", by=pending.who * (self.state.sheet(pending.who).background == "avenger"))
            wanted = {"defence": "dodge", "part": "lungs"}.get(pending.kind)
            if not (wanted and self._try("reply", choice=wanted)):
                self._try("reply")

    def _attack(self, who: str, ability: str, targets: list[str]) -> None:
        joined = [{"ability": "heavy", "by": who}] * (who != "beast" and self._rng.random() < 0.5)
        ways: list[dict[str, Any]] = [{"ability": ability, "targets": targets, "joined": each} for each in (joined, [])]
        ways += [{"ability": ability}, {"ability": BASIC_ATTACK, "targets": targets}]
        self.attacks += any(self._try("attack", who=who, **way) for way in ways)
        self._settle()

    def play(self) -> None:
        for night, rounds in ROUNDS.items():
            self._try("next")
            for _ in range(rounds):
                for row in self.state.rows[:-1]:
                    self._attack(row.sheet.id, row.sheet.abilities[0], ["beast"])
                for ability in BEAST_ATTACKS[night]:
                    standing = [row.sheet.id for row in self.state.rows[:-1] if row.sheet.active]
                    self._attack("beast", ability, self._rng.sample(standing, min(1, len(standing))))
                if not self.state.decided:
                    self._try("end-round")
                    self._settle()
            self._try("next")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hunts", type=int, default=200)
    hunts, seen = parser.parse_args().hunts, Counter[str]()
    for seed in range(hunts):
        (evening := Evening(seed)).play()
        *hunters, beast = (row.sheet for row in evening.state.rows)
        seen.update(
            {
                "beasts slain": beast.state == "dead",
                "attacks": evening.attacks,
                "wounds on the beast": len(beast.wounds),
                "wounds on the hunters": sum(len(each.wounds) for each in hunters),
                "hunters down at the end": sum(not each.active for each in hunters),
            }
        )
    for what, count in seen.items():
        print(f"{what}: {count / hunts:.2f} a hunt")


if __name__ == "__main__":
    main()
