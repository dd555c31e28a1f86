"""The people who play on this laptop, in seat order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Annotated, Any, Self
from uuid import uuid4

from pydantic import AfterValidator, Field, model_validator

from engine.core.messages import Message, RefusedError
from engine.core.reading import Id, Model
from engine.storage.files import Document
from engine.storage.names import LONGEST_NAME, appearance, clean_name, new_name
from engine.storage.settings import LanguageCode

MOST_PLAYERS = 100
BOT_ID = "bot-"
"""How the id of a bot begins, among the players of a game."""
ANIMALS = (
    *("cat", "owl", "rabbit", "butterfly", "turtle", "penguin", "bee", "dog"),
    *("panda", "elephant", "duck", "koala", "fish", "horse", "pig", "snail"),
    *("dolphin", "kangaroo", "ladybug", "sheep", "bird", "jellyfish", "snake", "mouse"),
)


def _known_animal(animal: str) -> str:
    if animal not in ANIMALS:
        raise ValueError(animal)
    return animal


class Player(Model):
    """One person. `playing` says whether they are at the table tonight."""

    id: Id = Field(default_factory=lambda: uuid4().hex[:12])
    name: Annotated[str, AfterValidator(clean_name)]
    animal: Annotated[Id, AfterValidator(_known_animal)]
    language: LanguageCode | None = None
    """`None` follows the table."""
    playing: bool = True

    @property
    def is_bot(self) -> bool:
        return self.id.startswith(BOT_ID)


class Roster(Document):
    """The file of players. Each change gives a new roster, or raises `RefusedError`."""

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
        name = new_name(typed)
        namesake = self.called(name)
        if namesake is not None and not namesake.playing:
            return self.change(namesake.id, playing=True)
        self._refuse_if_taken(typed)
        taken = Counter(player.animal for player in self.players)
        return self._with([*self.players, Player(name=name, animal=min(ANIMALS, key=taken.__getitem__))])

    def welcome_all(self, names: Sequence[str]) -> tuple["Roster", list[str], Message | None]:
        """The roster with all who can be added, the names that cannot, and the reason for the first of those."""
        roster, refused, why = self, [], None
        for name in names[:MOST_PLAYERS]:
            try:
                roster = roster.welcome(name)
            except RefusedError as error:
                refused.append(name)
                why = why or error.message
        beyond = names[MOST_PLAYERS:]
        return roster, [*refused, *beyond], Message("roster-full", most=MOST_PLAYERS) if beyond else why

    def called(self, name: str) -> Player | None:
        """Whoever's name looks like this one."""
        wanted = appearance(name)
        return next((player for player in self.players if appearance(player.name) == wanted), None)

    def change(self, player_id: str, **changes: Any) -> "Roster":
        if "name" in changes:
            typed, changes["name"] = changes["name"], new_name(changes["name"])
            self.remove(player_id)._refuse_if_taken(typed)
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
        self._refuse_if_taken(player.name)
        return self._with([*self.players[:position], player, *self.players[position:]])

    def without_arrivals(self, before: "Roster", after: "Roster") -> "Roster":
        """Undo the welcomes that led from `before` to `after`, and keep whatever else has changed since."""
        roster = self
        for player in after.tonight:
            if (earlier := before.find(player.id)) is None:
                roster = roster.remove(player.id)
            elif not earlier.playing:
                roster = roster.change(player.id, playing=False)
        return roster

    def as_known_now(self, players: Sequence[Player]) -> list[Player]:
        """The players of a game or an evening as the roster has them now, with no two alike.

        Whoever has left the roster gives way: to a numbered name and a free animal, if theirs are taken.
        Of two in the roster with one animal, and so one colour, the later seat gives way.
        """
        known = {player.id: player for player in self.players}
        table = [known.get(player.id, player) for player in players]
        names, animals = set[str](), set[str]()
        for seat in sorted(range(len(table)), key=lambda seat: table[seat].id not in known):
            name, animal = table[seat].name, table[seat].animal
            if appearance(name) in names:
                in_use = {appearance(player.name) for player in table}
                numbered = (f"{name[: LONGEST_NAME - 3 - len(str(n))].rstrip()} ({n})" for n in count(2))
                name = next(other for other in numbered if appearance(other) not in in_use)
            if animal in animals:
                animal = next((other for other in ANIMALS if all(other != each.animal for each in table)), animal)
            if (name, animal) != (table[seat].name, table[seat].animal):
                table[seat] = table[seat].model_copy(update={"name": name, "animal": animal})
            names.add(appearance(name))
            animals.add(animal)
        return table

    def _refuse_if_taken(self, typed: str) -> None:
        if (namesake := self.called(typed)) is not None:
            if clean_name(typed).casefold() == namesake.name.casefold():
                raise RefusedError(Message("name-taken", name=clean_name(typed)))
            raise RefusedError(Message("name-looks-taken", name=namesake.name))

    @staticmethod
    def _with(players: Iterable[Player]) -> "Roster":
        return Roster(players=tuple(players))
