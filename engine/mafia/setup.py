"""A deck, the group's own cards, and the table's settings."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, StrictBool, StrictInt, model_validator

from engine.core.game import Setup
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, Model, fold
from engine.mafia.roles import ACCOMPLICE, CIVILIAN, DETECTIVE, DOCTOR, LOVER, MAFIOSO, ROLES, WARLOCK

PLAYERS = range(5, 21)
DEBATE_MINUTES = range(1, 16)
PICKS_A_NIGHT = (1, 2)
PLAYERS_FOR_EYES_CLOSED = 10
LONGEST_HOUSE_NAME = 24
LONGEST_HOUSE_TEXT = 200
MOST_HOUSE_CARDS = PLAYERS[-1] - 1

LAPS, EYES_CLOSED, HUMAN_SOMBRA = "pass-the-laptop", "eyes-closed", "human-sombra"

Tie = Annotated[Literal["runoff", "nobody"], BeforeValidator(fold)]
Way = Annotated[Literal["pass-the-laptop", "eyes-closed", "human-sombra"], BeforeValidator(fold)]

_PLAYERS_FOR_TWO_PICKS = 10
_ALL_OR_NONE = {WARLOCK: (1, Message("mafia-deck-warlocks")), LOVER: (2, Message("mafia-deck-lovers"))}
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


def house_card_id(index: int) -> str:
    """What `house_cards[index]` is called in a deck."""
    return f"house-{index + 1}"


def deck_refusal(deck: Sequence[str], house_ids: Iterable[str] = ()) -> Message | None:
    if len(deck) not in PLAYERS:
        return Message("player-count", least=PLAYERS[0], most=PLAYERS[-1], count=len(deck))
    counts, known = Counter(deck), {*ROLES, *house_ids}
    for card in counts:
        if card not in known:
            return Message("unknown-role", role=quoted(card))
    if not counts[MAFIOSO]:
        return Message("mafia-deck-no-mafioso")
    if counts[MAFIOSO] + counts[ACCOMPLICE] > len(deck) // 3:
        return Message("mafia-deck-over-a-third", players=len(deck), most=len(deck) // 3)
    return count_refusal(WARLOCK, counts[WARLOCK]) or count_refusal(LOVER, counts[LOVER])


def cards_at_a_time(role: str) -> int:
    """How many cards of a role go into a deck together."""
    return _ALL_OR_NONE[role][0] if role in _ALL_OR_NONE else 1


def count_refusal(role: str, count: int) -> Message | None:
    return _ALL_OR_NONE[role][1] if role in _ALL_OR_NONE and count not in (0, cards_at_a_time(role)) else None


def picks_refusal(picks: int, players: int) -> Message | None:
    """For the number of attacks, or of saves, a night."""
    allowed = PICKS_A_NIGHT if players >= _PLAYERS_FOR_TWO_PICKS else PICKS_A_NIGHT[:1]
    return None if picks in allowed else Message("mafia-picks-range", least=_PLAYERS_FOR_TWO_PICKS)


def deck_advice(deck: Sequence[str]) -> Message | None:
    """What is unwise about a legal deck."""
    usual = default_counts(len(deck))[MAFIOSO]
    if DETECTIVE not in deck:
        return Message("mafia-advice-no-detective")
    return Message("mafia-advice-few-mafiosi", count=usual) if deck.count(MAFIOSO) * 2 < usual else None


def choices_a_visit(deck: Sequence[str], kills: int, saves: int) -> int:
    """When the laptop is passed: the picks of a player, and the Warlock's choice of a potion."""
    return max(kills, saves) + (WARLOCK in deck)


def _one_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(unicodedata.normalize("NFC", spaced).split())


class HouseCard(Model):
    """A card in the group's own words, which the table honours and the engine never reads."""

    name: Annotated[str, AfterValidator(_one_line)]
    text: Annotated[str, AfterValidator(_one_line)]

    @model_validator(mode="after")
    def _fits_a_card(self) -> Self:
        if not self.name or not self.text:
            raise RefusedError(Message("mafia-house-empty"))
        if len(self.name) > LONGEST_HOUSE_NAME:
            raise RefusedError(Message("name-too-long", name=quoted(self.name), most=LONGEST_HOUSE_NAME))
        if len(self.text) > LONGEST_HOUSE_TEXT:
            raise RefusedError(Message("mafia-house-text-too-long", name=self.name, most=LONGEST_HOUSE_TEXT))
        return self


def house_cards_refusal(cards: Sequence[HouseCard]) -> Message | None:
    if len(cards) > MOST_HOUSE_CARDS:
        return Message("mafia-house-too-many", most=MOST_HOUSE_CARDS)
    names = [card.name.casefold() for card in cards]
    twice = next((card for card in cards if names.count(card.name.casefold()) > 1), None)
    return None if twice is None else Message("mafia-house-name-taken", name=twice.name)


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

    @property
    def players(self) -> int:
        return len(self.deck)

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
        if refusal := deck_refusal(self.deck, self.house_cards_by_id) or self._settings_refusal():
            raise RefusedError(refusal)
        return self

    def _settings_refusal(self) -> Message | None:
        if refusal := picks_refusal(self.kills, self.players) or picks_refusal(self.saves, self.players):
            return refusal
        if self.debate_minutes is not None and self.debate_minutes not in DEBATE_MINUTES:
            return Message("mafia-debate-range", least=DEBATE_MINUTES[0], most=DEBATE_MINUTES[-1])
        if self.real_cards and self.way != HUMAN_SOMBRA:
            return Message("mafia-real-cards-need-sombra")
        return house_cards_refusal(self.house_cards)
