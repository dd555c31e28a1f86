"""What the setup page says about a deck: how it plays, and how long."""

from engine.core.messages import Message
from engine.expedition.roles import GREENHORN, WANDERER
from engine.expedition.setup import ExpeditionSetup

_USUAL_EXPEDITIONS = 4
_SECONDS_TO_PASS_AND_READ = 10


def advice(setup: ExpeditionSetup) -> list[Message]:
    return [
        Message(f"expedition-advice-{'with' if role.id in setup.deck else 'without'}-{role.id}")
        for role in (WANDERER, GREENHORN)
    ]


def estimated_minutes(setup: ExpeditionSetup, pace: float = 1) -> int:
    """A guess, to five minutes: four expeditions and the Finale, each with all of its discussion time."""
    stages = setup.stages[:_USUAL_EXPEDITIONS]
    visits = 2 * setup.players + sum(stage.team_size + stage.amulet_after for stage in stages)
    seconds = visits * (_SECONDS_TO_PASS_AND_READ + 6 * pace) + (len(stages) + 1) * setup.discussion_seconds
    return max(5, 5 * round(seconds / 300))
