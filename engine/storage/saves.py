"""A game as it is stored, and the way from a match to that and back."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal
from uuid import uuid4

from pydantic import AwareDatetime, BeforeValidator, Field

from engine.core.audience import PUBLIC
from engine.core.chance import Chance
from engine.core.game import Outcome, Setup, View
from engine.core.match import Match
from engine.core.messages import Message, RefusedError
from engine.core.reading import Id, Model, fold, parse
from engine.games import GAME_IDS, load_game
from engine.storage.files import Document, LeftAloneError, Migrations
from engine.storage.roster import Player
from engine.storage.settings import LanguageCode

AnyMatch = Match[Any, Any]


class SeatedPlayer(Model):
    """The name and animal stand in if the player has since left the roster."""

    id: Id
    name: str
    animal: Id
    language: LanguageCode | None = None

    def player(self) -> Player:
        return parse(Player, dict(self), "players")


class StoredEvent(Model):
    kind: Id
    to: int | tuple[int, ...] | Annotated[Literal["public", "moderator"], BeforeValidator(fold)]
    args: dict[Id, Any]


class Result(Model):
    sides: tuple[Id, ...]
    winners: tuple[int, ...]


class TimerState(Model):
    """What was left of the timer of the question `key`."""

    key: Id
    seconds_left: int = Field(ge=0, le=86_400)


class Look(Model):
    """One look at a seat's own secrets out of turn. `step` is how many steps the game had by then."""

    seat: int = Field(ge=0)
    step: int = Field(ge=0)


class SavedGame(Document):
    """One game's file: its players, setup and steps, and once it is finished its result and events."""

    format: Id = "moontable-game"
    version: int = 2
    id: Annotated[Id, Field(pattern=r"^[0-9a-z-]{1,64}$")]
    game: Id
    started: AwareDatetime
    updated: AwareDatetime
    players: tuple[SeatedPlayer, ...]
    setup: dict[Id, Any]
    steps: tuple[tuple[Annotated[Literal["draw", "answer"], BeforeValidator(fold)], Id, Any], ...] = ()
    timer: TimerState | None = None
    result: Result | None = None
    events: tuple[StoredEvent, ...] = ()
    looks: tuple[Look, ...] = ()

    migrations: ClassVar[Migrations] = {1: lambda data: data}  # Version 2 only adds optional keys and kinds of event.

    @classmethod
    def begin(cls, game_id: str, setup: Setup, players: Sequence[Player], now: datetime) -> "SavedGame":
        return cls(
            id=f"{now:%Y%m%d-%H%M%S}-{uuid4().hex[:6]}",
            game=game_id,
            started=now,
            updated=now,
            players=tuple(SeatedPlayer(**player.model_dump(exclude={"playing"})) for player in players),
            setup=setup.model_dump(mode="json"),
        )

    def after(self, match: AnyMatch, now: datetime, timer: TimerState | None = None) -> "SavedGame":
        """This game as `match` now stands. A finished one keeps its result and events too."""
        update: dict[str, Any] = {"steps": tuple(match.steps), "updated": now, "timer": timer}
        if match.outcome is not None:
            update["result"] = Result(sides=match.outcome.sides, winners=match.outcome.winners)
            dumped = ((audience, *match.game.events.dump(event)) for audience, event in match.told)
            update["events"] = tuple(StoredEvent(kind=kind, to=to, args=args) for to, kind, args in dumped)
        return self.model_copy(update=update)

    def checked_setup(self) -> Setup:
        """Raises `RefusedError` if the setup and the players do not make a game."""
        if self.game not in GAME_IDS:
            raise LeftAloneError(Message("file-newer-game", game=self.game))
        setup: Setup = parse(load_game(self.game).setup_type, self.setup, "setup")
        if len({seated.player().id for seated in self.players}) != setup.players:
            raise RefusedError(Message("field-wrong", field="players", value=len(self.players)))
        return setup

    def resume(self, chance: Chance) -> AnyMatch:
        setup = self.checked_setup()
        return Match(load_game(self.game), setup, chance, self.steps)

    def finished_view(self) -> View[Any, None]:
        """A finished game as it was played, whatever has happened to the rules since."""
        assert self.result is not None
        setup, kinds = self.checked_setup(), load_game(self.game).events
        events = tuple(kinds.load(event.kind, event.args) for event in self.events)
        return View(PUBLIC, setup, None, events, None, None, Outcome(self.result.sides, self.result.winners))
