"""The policy of `simulate`, whose win rates can be worked out exactly. Nobody uses what they know."""

from random import Random

from engine.core.questions import Answer, Ballot, PickOne, Question
from engine.core.visits import Hunch
from engine.mafia.laps import PotionTarget, TeamPick
from engine.mafia.roles import NO_POTION, POISON


class RandomPlay:
    """Whoever answers every question of a simulated game."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._choices: dict[tuple[int, str, int], Answer] = {}
        self._potion: str | None = None

    def __call__(self, question: Question) -> Answer:
        rng = self._rng
        match question:
            case Hunch():
                return None
            case TeamPick():
                # The first member draws for the whole team.
                choice = (question.night, question.team, len(question.earlier))
                if choice not in self._choices:
                    self._choices[choice] = question.random_answer(rng)
                return self._choices[choice]
            case PotionTarget():
                # The potion is drawn first, although the lap asks for it last.
                self._potion = rng.choice((NO_POTION, *question.potions))
                spared = question.asked if self._potion == POISON else None
                return rng.choice([seat for seat in question.options if seat != spared])
            case PickOne(topic="potion") if question.visit is not None:
                return self._potion
            case Ballot():
                drawn = rng.choice(question.candidates)
                return [None if voter == drawn else drawn for voter in question.voters]
        return question.random_answer(rng)
