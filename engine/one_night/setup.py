"""A deck and the table's settings."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictInt, model_validator

from engine.core.bot_setup import SetupWithBots
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, fold
from engine.one_night.places import CENTRE, FOURTH, Place
from engine.one_night.role import Role, Step, Team
from engine.one_night.roles import ROLES

PLAYERS = range(3, 11)
DISCUSSION_MINUTES = range(1, 21)
LAPS, EYES_CLOSED, NARRATOR_ONLY = WAYS = ("pass-the-laptop", "eyes-closed", "narrator-only")
QUICK_LAPS = 2
MostLaps = Annotated[StrictInt, Field(ge=QUICK_LAPS, le=QUICK_LAPS)] | None
Way = Annotated[Literal["pass-the-laptop", "eyes-closed", "narrator-only"], BeforeValidator(fold)]


def role_name(role_id: str) -> Message:
    return Message(f"one-night-role-{role_id}")


def deck_refusal(deck: Sequence[str], players: int) -> Message | None:
    if players not in PLAYERS:
        return Message("player-count", least=PLAYERS[0], most=PLAYERS[-1], count=max(players, 0))
    for role_id, count in Counter(deck).items():
        if role_id not in ROLES:
            return Message("unknown-role", role=quoted(role_id))
        if count > ROLES[role_id].copies:
            return Message("one-night-too-many-copies", role=role_name(role_id), most=ROLES[role_id].copies)
    missing = players + len(CENTRE) - len(deck)
    if missing > 0:
        return Message("one-night-deck-short", count=missing)
    return Message("one-night-deck-long", count=-missing) if missing else None


class OneNightSetup(SetupWithBots):
    """A deck, and how the table wants to play it."""

    deck: tuple[Id, ...]
    lone_wolf: StrictBool = True
    bonus_artifacts: StrictBool = False
    ripples: StrictBool = True
    discussion_minutes: int = Field(default=5, ge=DISCUSSION_MINUTES[0], le=DISCUSSION_MINUTES[-1])
    way: Way = "pass-the-laptop"
    most_laps: MostLaps = None
    """With it, the night is quick: chance makes some picks. It matters only where the laptop goes round."""

    @property
    def players(self) -> int:
        return len(self.deck) - len(CENTRE)

    @property
    def roles(self) -> list[Role]:
        """One for each card of the deck."""
        return [ROLES[card] for card in self.deck]

    @property
    def monster(self) -> str:
        """The kind that the village hunts, or `any` if the deck has several."""
        kinds = {role.kind for role in self.roles if role.kind} or {Team.WEREWOLF}
        return kinds.pop().value if len(kinds) == 1 else "any"

    @property
    def has_marks(self) -> bool:
        return any(step.holds_back_the_rest for role in self.roles for step in role.brings)

    @property
    def extra_cards(self) -> tuple[str, ...]:
        return tuple(extra for card in self.deck if (extra := ROLES[card].extra_card))

    @property
    def centre(self) -> tuple[str, ...]:
        return (*CENTRE, FOURTH) if self.extra_cards else CENTRE

    @property
    def places(self) -> tuple[Place, ...]:
        return (*range(self.players), *self.centre)

    def picks_of(self, step: Step) -> int:
        return step.picks if not step.needs_setting or getattr(self, step.needs_setting) else 0

    @model_validator(mode="after")
    def _legal(self) -> Self:
        if refusal := deck_refusal(self.deck, self.players):
            raise RefusedError(refusal)
        self.check_bots()
        if self.bot_seats and self.way != LAPS:
            raise RefusedError(Message("one-night-bots-need-laps"))
        return self
