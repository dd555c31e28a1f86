"""A group's own cards: their words, and the parts that the engine plays."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, StrictBool, StrictInt, model_validator

from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, Model, fold
from engine.mafia.roles import MAFIA, MAFIOSO, ROLES, Power, Role, Roles

LONGEST_NAME = 24
LONGEST_TEXT = 200
WEIGHTS = (1, 2, 3)
EMBLEMS = (
    *("crown", "bell", "key", "feather", "anchor", "compass", "lightbulb", "music", "chess-knight", "leaf"),
    *("diamond-stone", "umbrella", "glasses", "dice-5", "fire", "flower", "trumpet", "telescope", "hammer"),
)
MOST_HOUSE_CARDS = len(EMBLEMS)


def _one_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(unicodedata.normalize("NFC", spaced).split())


OneLine = Annotated[str, AfterValidator(_one_line)]


class Parts(Model):
    """What the engine plays of a house card. With none of them it is a civilian."""

    side: Annotated[Literal["town", "mafia", "jester"], BeforeValidator(fold)] = "town"
    seems_mafioso: StrictBool = False
    action: Annotated[Literal["kill", "protect", "guard", "inspect", "silence"] | None, BeforeValidator(fold)] = None
    once: StrictBool = False
    last_shot: StrictBool = False
    weight: StrictInt = 1

    @property
    def role(self) -> Role:
        """One with a night action is a single card, since two who woke together would see each other."""
        return Role(
            self.side,
            knows=MAFIOSO if self.side == MAFIA else None,
            powers=(Power(self.action, self.action),) if self.action else (),
            once=self.once and self.action is not None,
            seems_mafioso=self.seems_mafioso,
            last_shot=self.last_shot,
            weight=self.weight,
            exactly=1 if self.action else None,
        )


class HouseCard(Parts):
    """A role of the group's own. The table honours its `text`, which the engine never reads."""

    name: OneLine
    text: OneLine = ""
    emblem: Id | None = None

    @model_validator(mode="after")
    def _fits_a_card(self) -> Self:
        if not self.name:
            raise RefusedError(Message("mafia-house-no-name"))
        if not self.text and self.role == Role():
            raise RefusedError(Message("mafia-house-empty"))
        if len(self.name) > LONGEST_NAME:
            raise RefusedError(Message("name-too-long", name=quoted(self.name), most=LONGEST_NAME))
        if len(self.text) > LONGEST_TEXT:
            raise RefusedError(Message("mafia-house-text-too-long", name=self.name, most=LONGEST_TEXT))
        if self.weight not in WEIGHTS:
            raise RefusedError(Message("mafia-house-weight-range", least=WEIGHTS[0], most=WEIGHTS[-1]))
        if self.emblem not in (None, *EMBLEMS):
            raise RefusedError(Message("field-wrong", field="emblem", value=quoted(self.emblem)))
        return self


def house_card_id(index: int) -> str:
    """What `house_cards[index]` is called in a deck."""
    return f"house-{index + 1}"


@lru_cache(maxsize=32)
def roles_with(cards: tuple[HouseCard, ...]) -> Roles:
    return {**ROLES, **{house_card_id(index): card.role for index, card in enumerate(cards)}}


def house_cards_refusal(cards: Sequence[HouseCard]) -> Message | None:
    if len(cards) > MOST_HOUSE_CARDS:
        return Message("mafia-house-too-many", most=MOST_HOUSE_CARDS)
    names = [card.name.casefold() for card in cards]
    twice = next((card for card in cards if names.count(card.name.casefold()) > 1), None)
    return None if twice is None else Message("mafia-house-name-taken", name=twice.name)
