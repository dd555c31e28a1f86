"""A setup while the table is still choosing it, and so may not yet be legal."""

from collections import Counter
from typing import Any, NamedTuple

from engine.core.messages import Message, RefusedError
from engine.mafia.house import HouseCard, house_card_id, house_cards_refusal, roles_with
from engine.mafia.roles import ACCOMPLICE, CIVILIAN, LOVER, ROLES, TEAMS, WARLOCK, Roles
from engine.mafia.setup import (
    HUMAN_SOMBRA,
    PICKS_A_NIGHT,
    MafiaSetup,
    count_refusal,
    deck_refusal,
    default_counts,
    default_deck,
    is_over_a_third,
    picks_refusal,
)

CLASSIC = (*TEAMS, WARLOCK, LOVER, ACCOMPLICE)
COUNTED = (*CLASSIC, *(role for role in ROLES if role not in (*CLASSIC, CIVILIAN)))


class CardCopies(NamedTuple):
    """A house card, and how many of it the deck has."""

    card: HouseCard
    copies: int


class SetupDraft:
    """The choices so far. Civilians fill whatever the other cards leave, so the deck has one card a player."""

    def __init__(self, last: MafiaSetup) -> None:
        self.players = last.players
        self.settings: dict[str, Any] = last.model_dump(exclude={"deck", "house_cards"})
        self.counts = Counter({role: last.deck.count(role) for role in COUNTED})
        self.house = [CardCopies(card, last.deck.count(name)) for name, card in last.house_cards_by_id.items()]

    @property
    def deck(self) -> tuple[str, ...]:
        house = Counter({house_card_id(index): copies for index, (_, copies) in enumerate(self.house)})
        special = tuple((self.counts + house).elements())
        return special + (CIVILIAN,) * (self.players - len(special))

    @property
    def house_cards(self) -> tuple[HouseCard, ...]:
        return tuple(card for card, _ in self.house)

    @property
    def roles(self) -> Roles:
        return roles_with(self.house_cards)

    def at_a_time(self, card: str) -> int:
        """How many of a card go into a deck together."""
        return self.roles[card].exactly or 1

    @property
    def is_default(self) -> bool:
        return sorted(self.deck) == sorted(default_deck(self.players))

    def picks(self, setting: str) -> int:
        """`kills` or `saves`, as far as this many players allow."""
        picks = int(self.settings[setting])
        return PICKS_A_NIGHT[0] if picks_refusal(picks, self.players) else picks

    def setup(self) -> MafiaSetup:
        """Raises `RefusedError` while the choices do not make a game."""
        if surplus := len(self.deck) - self.players:
            raise RefusedError(Message("mafia-deck-too-many", count=surplus))
        settings = {**self.settings, "kills": self.picks("kills"), "saves": self.picks("saves")}
        settings["real_cards"] &= settings["way"] == HUMAN_SOMBRA
        return MafiaSetup(deck=self.deck, house_cards=self.house_cards, **settings)

    def seat(self, players: int) -> None:
        """A default deck stays one. A free one is kept while it is legal, unless its mafia grows past a third."""
        if players != self.players:
            was_default, was_over = self.is_default, is_over_a_third(self.deck, self.roles)
            self.players = players
            unfit = len(self.deck) > players or deck_refusal(self.deck, self.house_cards)
            if was_default or unfit or (is_over_a_third(self.deck, self.roles) and not was_over):
                self.take_the_default()

    def take_the_default(self) -> None:
        self.counts = Counter({role: default_counts(self.players).get(role, 0) for role in COUNTED})
        self.house = [CardCopies(card, 0) for card, _ in self.house]

    def count_refusal(self, card: str, by: int) -> Message | None:
        """Why a role or house card cannot go up (1) or down (-1) a step."""
        count = self.deck.count(card)
        if by < 0:
            return None if count else Message("mafia-deck-none")
        full = Message("mafia-deck-full") if count >= self.players else None
        return count_refusal(card, count + self.at_a_time(card), self.house_cards) or full

    def count(self, card: str, by: int) -> None:
        if card in ROLES:
            self.counts[card] += by * self.at_a_time(card)
        else:
            self.house = [
                CardCopies(own, copies + by * (house_card_id(index) == card))
                for index, (own, copies) in enumerate(self.house)
            ]

    def keep_house_card(self, card: HouseCard, index: int | None) -> None:
        """Replace the card at `index`, or add one. Raises `RefusedError`, and then nothing has changed."""
        house = list(self.house)
        if index is None:
            house.append(CardCopies(card, int(CIVILIAN in self.deck)))
        else:
            house[index] = CardCopies(card, min(house[index].copies, card.role.exactly or self.players))
        if why := house_cards_refusal([card for card, _ in house]):
            raise RefusedError(why)
        self.house = house
