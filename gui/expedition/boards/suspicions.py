"""What the people at a table with bots say of an expedition's result, until it is told to the bots."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core.audience import Seat


@dataclass
class Suspicions:
    """Each person's suspect. Of several `people` one is pressed first, and somebody alone is always the speaker."""

    people: Sequence[Seat]
    suspects: dict[Seat, Seat] = field(default_factory=dict)
    pressed: Seat | None = None

    @property
    def speaker(self) -> Seat | None:
        return self.people[0] if len(self.people) == 1 else self.pressed

    def press(self, seat: Seat) -> None:
        """A press on the speaker's own seat withdraws their suspicion."""
        speaker, self.pressed = self.speaker, None
        if speaker is None:
            self.pressed = seat
        elif seat == speaker:
            self.suspects.pop(speaker, None)
        else:
            self.suspects[speaker] = seat
