"""A deck, the group's own cards, and the table's settings."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, StrictBool, StrictInt, model_validator

from engine.core.game import Setup
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, fold
from engine.mafia.house import LONGEST_NAME, HouseCard, OneLine, house_card_id, house_cards_refusal, roles_with
from engine.mafia.roles import CIVILIAN, DETECTIVE, DOCTOR, MAFIA, MAFIOSO, ROLES, Roles, count_of, role_name

PLAYERS = range(5, 21)
DEBATE_MINUTES = range(1, 16)
PICKS_A_NIGHT = (1, 2)
PLAYERS_FOR_EYES_CLOSED = 10
SPEAKING_SECONDS = (0, 15, 30, 45, 60, 90, 120)
"""For a defence or last words. With 0 there are none."""

LAPS, EYES_CLOSED, HUMAN_SOMBRA = "pass-the-laptop", "eyes-closed", "human-sombra"

Tie = Annotated[Literal["runoff", "nobody"], BeforeValidator(fold)]
Way = Annotated[Literal["pass-the-laptop", "eyes-closed", "human-sombra"], BeforeValidator(fold)]

_PLAYERS_FOR_TWO_PICKS = 10
# One column for each number of players, from 5 to 20.
_DEFAULT_COUNTS = {
    MAFIOSO: (1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6),
    DETECTIVE: (1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4),
    DOCTOR: (1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3),
    CIVILIAN: (2, 3, 3, 3, 3, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7),
}


def default_counts(players: int) -> dict[str, int]:
    return {role: counts[PLAYERS.index(players)] for role, counts in _DEFAULT_COUNTS.items()}


def default_deck(players: int) -> tuple[str, ...]:
    return tuple(Counter(default_counts(players)).elements())


def deck_refusal(deck: Sequence[str], house_cards: tuple[HouseCard, ...] = ()) -> Message | None:
    if len(deck) not in PLAYERS:
        return Message("player-count", least=PLAYERS[0], most=PLAYERS[-1], count=len(deck))
    counts, roles, mafiosi = Counter(deck), roles_with(house_cards), count_of(MAFIOSO, deck)
    for card in counts:
        if card not in roles:
            return Message("unknown-role", role=quoted(card))
    if not mafiosi:
        return Message("mafia-deck-no-mafioso")
    if 2 * mafiosi >= len(deck):
        return Message("mafia-deck-won-already", players=len(deck), most=(len(deck) - 1) // 2)
    return next(filter(None, (count_refusal(card, count, house_cards) for card, count in counts.items())), None)


def count_refusal(card: str, count: int, house_cards: tuple[HouseCard, ...]) -> Message | None:
    exactly = roles_with(house_cards)[card].exactly
    if exactly is None or count in (0, exactly):
        return None
    own = {house_card_id(index): house.name for index, house in enumerate(house_cards)}
    return Message("mafia-deck-exactly", role=own.get(card) or role_name(card), count=exactly)


def picks_refusal(picks: int, players: int) -> Message | None:
    """For the number of attacks, or of saves, a night."""
    allowed = PICKS_A_NIGHT if players >= _PLAYERS_FOR_TWO_PICKS else PICKS_A_NIGHT[:1]
    return None if picks in allowed else Message("mafia-picks-range", least=_PLAYERS_FOR_TWO_PICKS)


def is_over_a_third(deck: Sequence[str], roles: Roles) -> bool:
    return sum(roles[card].side == MAFIA for card in deck) > len(deck) // 3


def deck_advice(deck: Sequence[str], roles: Roles = ROLES) -> Message | None:
    """What is unwise about a legal deck."""
    usual = default_counts(len(deck))[MAFIOSO]
    if is_over_a_third(deck, roles):
        return Message("mafia-advice-over-a-third", players=len(deck), most=len(deck) // 3)
    if DETECTIVE not in deck:
        return Message("mafia-advice-no-detective")
    return Message("mafia-advice-few-mafiosi", count=usual) if count_of(MAFIOSO, deck) * 2 < usual else None


def choices_a_visit(deck: Sequence[str], roles: Roles, kills: int, saves: int) -> int:
    """When the laptop is passed: the picks of a player, and the choice whether to use a power, if any card has one."""
    return max(kills, saves) + any(roles[card].once for card in deck)


class MafiaSetup(Setup):
    """A deck and the table's settings. `debate_minutes` is `None` for no limit."""

    deck: tuple[Id, ...]
    house_cards: tuple[HouseCard, ...] = ()
    kills: StrictInt = 1
    saves: StrictInt = 1
    announce: StrictBool = True
    tie: Tie = "runoff"
    debate_minutes: StrictInt | None = 3
    way: Way = "pass-the-laptop"
    real_cards: StrictBool = False
    town: OneLine = ""
    accusations: StrictBool = False
    defence_seconds: StrictInt = 0
    last_words_seconds: StrictInt = 0
    majority: StrictBool = False
    secret_ballot: StrictBool = False
    show_roles: StrictBool = False

    @property
    def players(self) -> int:
        return len(self.deck)

    @property
    def roles(self) -> Roles:
        return roles_with(self.house_cards)

    @property
    def has_last_shot(self) -> bool:
        roles = self.roles
        return any(roles[card].last_shot for card in self.deck)

    @property
    def has_weights(self) -> bool:
        roles = self.roles
        return any(roles[card].weight > 1 for card in self.deck)

    @property
    def choices_a_visit(self) -> int:
        return choices_a_visit(self.deck, self.roles, self.kills, self.saves)

    @property
    def house_cards_by_id(self) -> dict[str, HouseCard]:
        return {house_card_id(index): card for index, card in enumerate(self.house_cards)}

    @property
    def house_cards_dealt(self) -> Counter[str]:
        """How many of each the deck has, by id."""
        return Counter(card for name in self.house_cards_by_id for card in self.deck if card == name)

    @property
    def seat_picks(self) -> int:
        """How many players everybody picks in a visit."""
        return max(self.kills, self.saves)

    def picks_of(self, team: str) -> int:
        return {MAFIOSO: self.kills, DOCTOR: self.saves}.get(team, 1)

    @model_validator(mode="after")
    def _legal(self) -> Self:
        if refusal := (
            house_cards_refusal(self.house_cards)
            or deck_refusal(self.deck, self.house_cards)
            or self._settings_refusal()
        ):
            raise RefusedError(refusal)
        return self

    def _settings_refusal(self) -> Message | None:
        if refusal := picks_refusal(self.kills, self.players) or picks_refusal(self.saves, self.players):
            return refusal
        if self.debate_minutes is not None and self.debate_minutes not in DEBATE_MINUTES:
            return Message("mafia-debate-range", least=DEBATE_MINUTES[0], most=DEBATE_MINUTES[-1])
        if self.real_cards and self.way != HUMAN_SOMBRA:
            return Message("mafia-real-cards-need-sombra")
        if not all(0 <= seconds <= SPEAKING_SECONDS[-1] for seconds in (self.defence_seconds, self.last_words_seconds)):
            return Message("mafia-speaking-range", most=SPEAKING_SECONDS[-1])
        too_long = len(self.town) > LONGEST_NAME
        return Message("name-too-long", name=quoted(self.town), most=LONGEST_NAME) if too_long else None
