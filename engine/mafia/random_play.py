"""The policy of `simulate`, whose win rates can be worked out exactly. Nobody uses what they know."""

from random import Random

from engine.core.questions import Answer, Ballot, Question
from engine.core.visits import Hunch
from engine.mafia.day import END_ACCUSATIONS, Accusations
from engine.mafia.roles import NO_POWER
from engine.mafia.vote import SecretVote
from engine.mafia.ways.laps import PowerChoice, PowerTarget, TeamPick


class RandomPlay:
    """Whoever answers every question of a simulated game."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._choices: dict[tuple[int, str, int], Answer] = {}
        self._power = NO_POWER
        self._drawn: dict[str, Answer] = {}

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
            case PowerTarget():
                # The power is drawn first, although the lap asks for it last.
                power = rng.choice((None, *question.powers))
                self._power = power.id if power else NO_POWER
                spared = question.asked if power and not power.on_oneself else None
                return rng.choice([seat for seat in question.options if seat != spared])
            case PowerChoice():
                return self._power
            case Accusations():
                return END_ACCUSATIONS if question.accused else rng.choice(question.options[1:])
            case SecretVote():
                if question.vote not in self._drawn:
                    self._drawn[question.vote] = rng.choice(question.candidates)
                return None if self._drawn[question.vote] == question.asked else self._drawn[question.vote]
            case Ballot():
                drawn = rng.choice(question.candidates)
                return [None if voter == drawn else drawn for voter in question.voters]
        return question.random_answer(rng)
