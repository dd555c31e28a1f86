"""A deck, the table's settings, and all that follows from the number of players."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, StrictInt, model_validator

from engine.core.bot_setup import SetupWithBots
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, fold
from engine.expedition.roles import (
    BESIDE_THE_SEER,
    GREENHORN,
    MOONLIGHT_WOLF,
    ROLES,
    SEER,
    VILLAGER,
    WANDERER,
    WEREWOLF,
    WITCH,
    WOLVES,
    role_name,
)

PLAYERS = range(4, 11)
DISCUSSION_SECONDS = range(30, 601, 30)
DECISION_SECONDS = range(20, 121, 10)
SUCCESSES_TO_WIN = 3
SILENCE_SECONDS = 10

Order = Literal["3-2-3-2", "3-2-2-3"]
Timers = Literal["off", "chime", "strict"]
FinaleWay = Literal["open", "secret"]


class _Size(NamedTuple):
    """The rules that depend on the number of players."""

    werewolves: int
    beside_the_seer: str
    teams: tuple[int, ...]
    two_fails: tuple[int, ...]
    amulets: tuple[int, ...]
    tolerance: int


_SIZES: Mapping[int, _Size] = {
    4: _Size(0, "wanderer", (3, 2, 3, 2), (), (), 0),
    5: _Size(1, "wanderer", (3, 2, 3, 4, 3), (4,), (), 0),
    6: _Size(1, "wanderer villager", (3, 2, 3, 4, 3), (4,), (4,), 1),
    7: _Size(2, "wanderer villager", (3, 2, 3, 4, 3), (4,), (3, 4), 1),
    8: _Size(2, "greenhorn villager villager", (4, 3, 4, 5, 4), (3, 4), (2, 3, 4), 1),
    9: _Size(3, "greenhorn villager villager", (4, 3, 4, 5, 4), (3, 4), (2, 3, 4), 2),
    10: _Size(3, "greenhorn wanderer villager villager", (4, 3, 4, 5, 4), (3, 4), (2, 3, 4), 2),
}


class Stage(NamedTuple):
    """One expedition as the track shows it before anybody has set out. They count from 1."""

    number: int
    team_size: int
    fails_needed: int
    amulet_after: bool


def in_role_order(deck: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(deck, key=list(ROLES).index))


def deck_for(players: int, beside_the_seer: Iterable[str] | None = None) -> tuple[str, ...]:
    """The cards that every deck of this size has, with the given village cards or the usual ones."""
    size = _SIZES[players]
    village = size.beside_the_seer.split() if beside_the_seer is None else beside_the_seer
    return in_role_order([SEER.id, *village, *[WEREWOLF.id] * size.werewolves, MOONLIGHT_WOLF.id, WITCH.id])


def deck_with_swap(deck: Sequence[str], role: str) -> tuple[str, ...]:
    """Swap a village card in or out. It pushes another card out, or leaves its place to a Villager."""
    village = [card for card in deck if card in BESIDE_THE_SEER]
    if role in village:
        village[village.index(role)] = VILLAGER.id
    else:
        village[0] = role
    return deck_for(len(deck), village)


def deck_refusal(deck: Sequence[str]) -> Message | None:
    if len(deck) not in PLAYERS:
        return Message("player-count", least=PLAYERS[0], most=PLAYERS[-1], count=len(deck))
    counts = Counter(deck)
    for card in counts:
        if card not in ROLES:
            return Message("unknown-role", role=quoted(card))
    for role in (SEER, WITCH, MOONLIGHT_WOLF, WEREWOLF):
        needed = deck_for(len(deck)).count(role.id)
        if counts[role.id] != needed:
            name, count = role_name(role.id), counts[role.id]
            return Message("expedition-deck-exactly", players=len(deck), role=name, needed=needed, count=count)
    for role in (WANDERER, GREENHORN):
        if counts[role.id] > 1:
            return Message("expedition-deck-at-most-one", role=role_name(role.id))
    return None


class ExpeditionSetup(SetupWithBots):
    """The deck, the timers and the Finale. `order` is for four players only, who play 3-2-3-2 without one."""

    deck: tuple[Id, ...]
    order: Order | None = None
    discussion_seconds: StrictInt = 180
    decision_seconds: StrictInt = 60
    timers: Annotated[Timers, BeforeValidator(fold)] = "chime"
    finale: Annotated[FinaleWay, BeforeValidator(fold)] = "secret"
    """A setup that names none is from before there was an open one."""

    @property
    def players(self) -> int:
        return len(self.deck)

    @property
    def wolves(self) -> int:
        return sum(ROLES[role].side == WOLVES for role in self.deck)

    @property
    def orders(self) -> tuple[Order, ...]:
        """The orders that this table may choose from, the usual one first."""
        return get_args(Order) if self.players == 4 else ()

    @property
    def solo_seconds(self) -> int:
        return ceil(self.decision_seconds * 3 / 4)

    @property
    def failure_limit(self) -> int:
        return 2 if self.players == 4 else 3

    @property
    def tolerance(self) -> int:
        return _SIZES[self.players].tolerance

    @property
    def pack_knows_moonlight_wolf(self) -> bool:
        return self.players <= 5

    @property
    def stages(self) -> tuple[Stage, ...]:
        size = _SIZES[self.players]
        teams = map(int, self.order.split("-")) if self.order else size.teams
        return tuple(
            Stage(number, team, 2 if number in size.two_fails else 1, number in size.amulets)
            for number, team in enumerate(teams, start=1)
        )

    @property
    def has_amulets(self) -> bool:
        return bool(_SIZES[self.players].amulets)

    @model_validator(mode="after")
    def _legal(self) -> Self:
        if refusal := deck_refusal(self.deck):
            raise RefusedError(refusal)
        if self.order is not None and not self.orders:
            raise RefusedError(Message("expedition-order-needs-four"))
        self.check_bots()
        for message, seconds, allowed in (
            ("expedition-discussion-range", self.discussion_seconds, DISCUSSION_SECONDS),
            ("expedition-decision-range", self.decision_seconds, DECISION_SECONDS),
        ):
            if seconds not in allowed:
                raise RefusedError(Message(message, least=allowed[0], most=allowed[-1], step=allowed.step))
        return self
