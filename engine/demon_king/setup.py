"""Who sits where, the kingdom and the dials."""

from typing import Annotated, Final, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, StrictInt, model_validator

from engine.core.audience import Seat
from engine.core.game import Setup
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, Model, fold
from engine.demon_king.card import BASE, card_name
from engine.demon_king.sets import CARDS, EXCLUDED, EXPANSIONS, why_excluded

PLAYERS = range(2, 5)
KINGDOM_SIZE = 10

Hands = Literal["team", "secret", "open"]

PERSON: Final = "person"
STRATEGIST: Final = "strategist"
BOTS: Final = ("veteran", "big-money", "random", STRATEGIST)
"""The first is the default."""

RANDOM: Final = "random"
DRAFT: Final = "draft"

HIT_POINTS_IN_A_SET = (3, 1, 1)
"""Estates, Duchies and Provinces."""

KNIGHT_HP_SETS, KING_HP_SETS, KING_BUYS = range(1, 6), range(1, 9), range(1, 4)
MOST_PENALTY, MOST_ROUNDS = 10, 200


def falling_penalty(first: int) -> tuple[int, ...]:
    return tuple(range(first, 0, -1))


class Settings(Model):
    """The dials, and the switch to the classic rules.

    The defaults are the rules as written. With no `king_hp_sets`, he has one set for each player.
    """

    knight_hp_sets: StrictInt = Field(default=1, ge=1, le=KNIGHT_HP_SETS[-1])
    king_hp_sets: StrictInt | None = Field(default=None, ge=1, le=KING_HP_SETS[-1])
    king_buys: StrictInt = Field(default=2, ge=1, le=KING_BUYS[-1])
    king_penalty: tuple[Annotated[StrictInt, Field(ge=0, le=MOST_PENALTY)], ...] = Field(
        default=(3, 2, 1), max_length=MOST_PENALTY
    )
    round_limit: StrictInt = Field(default=50, ge=1, le=MOST_ROUNDS)
    classic: StrictBool = False

    def king_sets(self, players: int) -> int:
        return self.king_hp_sets or players

    def hit_points(self, players: int, *, of_king: bool) -> tuple[int, ...]:
        """The Estates, Duchies and Provinces that a player starts with."""
        sets = self.king_sets(players) if of_king else self.knight_hp_sets
        return tuple(count * sets for count in HIT_POINTS_IN_A_SET)

    def why_no_draft(self) -> Message | None:
        return Message("demon-king-classic-no-draft") if self.classic else None

    def why_no_expansions(self) -> Message | None:
        return Message("demon-king-classic-base-only") if self.classic else None

    def hands_in_effect(self, hands: Hands) -> Hands:
        """Classic has no team to share its hands."""
        return "secret" if self.classic and hands == "team" else hands


def card_refusal(card_id: str) -> Message | None:
    if card_id in EXCLUDED:
        return why_excluded(card_id)
    return None if card_id in CARDS else Message("demon-king-unknown-card", card=quoted(card_id))


def kingdom_refusal(piles: tuple[str, ...]) -> Message | None:
    if len(piles) > KINGDOM_SIZE:
        return Message("demon-king-kingdom-size", most=KINGDOM_SIZE, count=len(piles))
    for pile in piles:
        if refusal := card_refusal(pile):
            return refusal
        if not CARDS[pile].in_kingdom:
            return Message("demon-king-not-kingdom", card=card_name(pile))
        if piles.count(pile) > 1:
            return Message("demon-king-in-kingdom", card=card_name(pile))
    return None


class DemonKingSetup(Setup):
    """All that a table decides before the deal.

    Each of `seats` is `person` or a bot's id. `kingdom` is `random`, `draft` or the piles picked.

    With `gathered`, every Reaction has a standing order, and an Attack goes round in the order that takes the fewest
    hand-overs. It changes what is asked, so a game that began without it goes on without.
    """

    seats: tuple[Id, ...]
    king: StrictInt = 0
    kingdom: tuple[Id, ...] | Id = RANDOM
    expansions: tuple[Id, ...] = ()
    hands: Annotated[Hands, BeforeValidator(fold)] = "team"
    settings: Settings = Settings()
    gathered: StrictBool = False

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def turn_order(self) -> tuple[Seat, ...]:
        """One round: from the King's left round to the King."""
        first = 0 if self.settings.classic else self.king + 1
        return tuple((first + step) % self.players for step in range(self.players))

    @property
    def next_king(self) -> Seat:
        return (self.king + 1) % self.players

    def bot_in(self, seat: Seat) -> str | None:
        return None if self.seats[seat] == PERSON else self.seats[seat]

    def with_bot(self, seat: Seat, bot: str) -> Self:
        return self.model_copy(update={"seats": (*self.seats[:seat], bot, *self.seats[seat + 1 :])})

    def is_watched(self, seat: Seat) -> bool:
        """Whether a person at the table may not see the hand of `seat`."""
        return not set(self.people) <= set(self.hand_viewers(seat))

    def hand_viewers(self, seat: Seat) -> tuple[Seat, ...]:
        """The seats that see the hand of `seat`."""
        if self.hands == "open":
            return tuple(range(self.players))
        if self.settings.hands_in_effect(self.hands) == "secret" or seat == self.king:
            return (seat,)
        return tuple(other for other in range(self.players) if other != self.king)

    def advice(self) -> Message | None:
        """A warning for the setup page."""
        dials = self.settings
        usual = Settings(round_limit=dials.round_limit, king_hp_sets=dials.king_hp_sets and self.players)
        return Message("demon-king-advice-king-favoured") if dials == usual and self.players < 4 else None

    @model_validator(mode="after")
    def _legal(self) -> Self:
        if refusal := self._seats_refusal() or self._kingdom_refusal():
            raise RefusedError(refusal)
        return self

    def _seats_refusal(self) -> Message | None:
        if self.players not in PLAYERS:
            return Message("player-count", least=PLAYERS[0], most=PLAYERS[-1], count=self.players)
        for occupant in self.seats:
            if occupant != PERSON and occupant not in BOTS:
                return Message("cli-unknown-bot", bot=quoted(occupant), bots=", ".join(BOTS))
        return None if 0 <= self.king < self.players else Message("demon-king-no-such-seat", seat=quoted(self.king))

    def _kingdom_refusal(self) -> Message | None:
        for name in self.expansions:
            if name not in EXPANSIONS or self.expansions.count(name) > 1:
                return Message("demon-king-unknown-set", name=quoted(name))
        picked = self.kingdom if isinstance(self.kingdom, tuple) else ()
        if refusal := kingdom_refusal(picked):
            return refusal
        expanded = self.expansions or any(CARDS[pile].set != BASE for pile in picked)
        if expanded and (refusal := self.settings.why_no_expansions()):
            return refusal
        if isinstance(self.kingdom, tuple):
            return None
        if self.kingdom not in (RANDOM, DRAFT):
            return Message("field-wrong", field="kingdom", value=quoted(self.kingdom))
        return self.settings.why_no_draft() if self.kingdom == DRAFT else None
