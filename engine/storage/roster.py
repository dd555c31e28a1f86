"""The people who play on this laptop, in seat order."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Self
from uuid import uuid4

from pydantic import AfterValidator, Field, model_validator

from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, Model
from engine.storage.files import Document
from engine.storage.settings import LanguageCode

LONGEST_NAME = 20
MOST_PLAYERS = 100
ANIMALS = (
    *("cat", "owl", "rabbit", "butterfly", "turtle", "penguin", "bee", "dog", "panda", "elephant", "duck", "koala"),
    *(
        "fish",
        "horse",
        "pig",
        "snail",
        "dolphin",
        "kangaroo",
        "ladybug",
        "sheep",
        "bird",
        "jellyfish",
        "snake",
        "mouse",
    ),
)
# Direction overrides would reorder the words around a name.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def clean_name(typed: str) -> str:
    """`typed` trimmed, single-spaced and NFC-normalised. Raises `RefusedError` unless 1 to 20 characters are left."""
    visible = "".join(char for char in typed if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs"))
    name = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", visible).split()))
    if not name:
        raise RefusedError(Message("name-empty"))
    if len(name) > LONGEST_NAME:
        raise RefusedError(Message("name-too-long", name=quoted(name), most=LONGEST_NAME))
    return name


def split_names(pasted: str) -> list[str]:
    """The names in a list parted by lines, commas or tabs."""
    return [part.strip() for part in re.split(r"[\r\n\t,，、]", pasted) if _INVISIBLE.sub("", part).strip()]


def _known_animal(animal: str) -> str:
    if animal not in ANIMALS:
        raise ValueError(animal)
    return animal


class Player(Model):
    id: Id = Field(default_factory=lambda: uuid4().hex[:12])
    name: Annotated[str, AfterValidator(clean_name)]
    animal: Annotated[Id, AfterValidator(_known_animal)]
    language: LanguageCode | None = None
    """`None` follows the table."""
    playing: bool = True


class Roster(Document):
    """Each change gives a new roster, or raises `RefusedError`."""

    format: Id = "moontable-roster"
    version: int = 1
    players: tuple[Player, ...] = ()

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        if len(self.players) > MOST_PLAYERS:
            raise RefusedError(Message("roster-full", most=MOST_PLAYERS))
        names, ids = set(), set()
        for player in self.players:
            if player.name.casefold() in names or player.id in ids:
                raise RefusedError(Message("name-taken", name=player.name))
            names.add(player.name.casefold())
            ids.add(player.id)
        return self

    @property
    def tonight(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.playing)

    def find(self, player_id: str) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def welcome(self, typed: str) -> "Roster":
        """Add a newcomer, or tick an absentee of that name back in."""
        name = clean_name(typed)
        for player in self.players:
            if player.name.casefold() == name.casefold() and not player.playing:
                return self.change(player.id, playing=True)
        taken = Counter(player.animal for player in self.players)
        return self._with([*self.players, Player(name=name, animal=min(ANIMALS, key=taken.__getitem__))])

    def change(self, player_id: str, **changes: Any) -> "Roster":
        return self._with(
            Player(**{**dict(player), **changes}) if player.id == player_id else player for player in self.players
        )

    def move(self, player_id: str, position: int) -> "Roster":
        others = [player for player in self.players if player.id != player_id]
        moved = [player for player in self.players if player.id == player_id]
        return self._with([*others[: max(position, 0)], *moved, *others[max(position, 0) :]])

    def remove(self, player_id: str) -> "Roster":
        return self._with(player for player in self.players if player.id != player_id)

    def restore(self, player: Player, position: int) -> "Roster":
        return self._with([*self.players[:position], player, *self.players[position:]])

    @staticmethod
    def _with(players: Iterable[Player]) -> "Roster":
        return Roster(players=tuple(players))
