"""What the setup page says about a deck: how it plays, and how long."""

from math import ceil

from engine.core.messages import Message
from engine.core.questions import Visit
from engine.expedition.finale import FINALE_CHOICES
from engine.expedition.roles import GREENHORN, WANDERER
from engine.expedition.setup import SILENCE_SECONDS, SUCCESSES_TO_WIN, ExpeditionSetup

_HANDING_OVER_SECONDS = 6


def advice(setup: ExpeditionSetup) -> list[Message]:
    odd = (f"{'with' if role.id in setup.deck else 'without'}-{role.id}" for role in (WANDERER, GREENHORN))
    return [Message(f"expedition-advice-{topic}") for topic in ("many-wolves", *odd)]


def estimated_minutes(setup: ExpeditionSetup, pace: float = 1) -> tuple[int, int]:
    """For three straight successes, and for every expedition and the Finale; rounded outwards to five minutes.

    A discussion takes all of its time and a decision half. With the timers off, the usual times stand in.
    Bots take none, and somebody alone among them has nobody to argue with.
    """
    times = ExpeditionSetup(deck=setup.deck) if setup.timers == "off" else setup
    people = setup.players - sum(map(bool, setup.bots))
    discussion = times.discussion_seconds if people > 1 else times.solo_seconds

    def lap(seats: int, choices: int) -> float:
        visits, least = seats * people / setup.players, Visit("", 0, (), choices).least_seconds * pace
        return visits * (_HANDING_OVER_SECONDS + max(least, times.decision_seconds / 2 if choices else 0))

    def until(expeditions: int) -> float:
        stages, solo = setup.stages[:expeditions], times.solo_seconds / 2
        played = sum(discussion + lap(stage.team_size, 1) for stage in stages)
        between = sum(solo + stage.amulet_after * (2 * solo + lap(1, 0)) for stage in stages[:-1])
        return lap(setup.players, 0) + played + between

    in_the_open = SILENCE_SECONDS + people * _HANDING_OVER_SECONDS
    finale = discussion + (in_the_open if setup.finale == "open" else lap(setup.players, FINALE_CHOICES))
    shortest, longest = until(SUCCESSES_TO_WIN), until(len(setup.stages)) + finale
    return 5 * max(1, int(shortest / 300)), 5 * max(2, ceil(longest / 300))
