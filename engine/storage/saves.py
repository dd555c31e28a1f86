"""A game as it is stored, and the way from a match to that and back."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from random import Random
from typing import Annotated, Any, ClassVar, Literal
from uuid import uuid4

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field

from engine.core.audience import PUBLIC
from engine.core.chance import Chance, RandomChance
from engine.core.events import Event
from engine.core.game import Outcome, Setup, View
from engine.core.match import Match
from engine.core.messages import Message, RefusedError, quoted
from engine.core.reading import Id, Model, fold, parse
from engine.core.record import ANSWER, DRAW
from engine.games import GAME_IDS, load_game
from engine.storage.files import Document, LeftAloneError, Migrations
from engine.storage.roster import Player, Roster
from engine.storage.settings import LanguageCode

AnyMatch = Match[Any, Any]
EVENTS_DAMAGED = Message("file-events-damaged")
_LARGEST_NUMBER = 10**9
_YEARS = range(1900, 3000)


def _plausible(moment: datetime) -> datetime:
    """Near the ends of the calendar, a change of time zone overflows."""
    if moment.year not in _YEARS:
        raise ValueError(moment)
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_plausible)]


class SeatedPlayer(Model):
    """A player as a game stores them. The name and animal stand in if they have since left the roster."""

    id: Id
    name: str
    animal: Id
    language: LanguageCode | None = None

    def player(self) -> Player:
        return parse(Player, dict(self), "players")


class StoredEvent(Model):
    """One event of a finished game, with its audience."""

    kind: Id
    to: int | tuple[int, ...] | Annotated[Literal["public", "moderator"], BeforeValidator(fold)]
    args: dict[Id, Any]


class Result(Model):
    """The sides and the seats that won."""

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
    started: Moment
    updated: Moment
    players: tuple[SeatedPlayer, ...]
    setup: dict[Id, Any]
    steps: tuple[tuple[Annotated[Literal["draw", "answer"], BeforeValidator(fold)], Id, Any], ...] = ()
    timer: TimerState | None = None
    result: Result | None = None
    events: tuple[StoredEvent, ...] = ()
    looks: tuple[Look, ...] = ()
    rewinds: int = Field(default=0, ge=0, le=_LARGEST_NUMBER)
    """How often somebody alone among bots went back past something that they had seen."""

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

    @property
    def title(self) -> str:
        """What tells it from others of its game, such as a hunt's campaign. It is read without loading the game."""
        title = self.setup.get("title")
        return title if isinstance(title, str) else ""

    def check_game_is_known(self) -> None:
        if self.game not in GAME_IDS:
            raise LeftAloneError(Message("file-newer-game", game=self.game))

    def checked_setup(self) -> Setup:
        """Raises `RefusedError` if the setup and the players do not make a game."""
        self.check_game_is_known()
        setup: Setup = parse(load_game(self.game).setup_type, self.setup, "setup")
        if len({seated.player().id for seated in self.players}) != setup.players:
            raise RefusedError(Message("field-wrong", field="players", value=len(self.players)))
        return setup

    def resume(self, chance: Chance) -> AnyMatch:
        setup = self.checked_setup()
        return Match(load_game(self.game), setup, chance, self.steps)

    def replay(self) -> AnyMatch:
        """The steps played again, only to be looked at."""
        return self.resume(RandomChance(Random(0)))

    def why_steps_dropped(self, match: AnyMatch) -> Message:
        """What to tell the table about a `match` that resumed short of these steps. It quotes none: they are secret."""
        agreed = len(self.steps) - match.dropped_steps
        kind, key, _ = self.steps[agreed]
        if len(match.steps) > agreed:
            expected: tuple[str, str] | None = match.steps[agreed][:2]
        else:
            expected = None if match.question is None else (ANSWER, match.question.key)
        cause = "order" if expected != (kind, key) else "draw" if kind == DRAW else "answer"
        return Message("resumed-earlier", why=Message(f"resumed-{cause}"), count=match.dropped_steps)

    def seated(self, roster: Roster) -> list[Player]:
        """In seat order, as the roster has them now, so that a name can be corrected at any time. No two are alike."""
        return roster.as_known_now([roster.find(seated.id) or seated.player() for seated in self.players])

    def events_follow_from_steps(self) -> bool:
        """Whether today's rules tell every stored event again, and the same result. They may well tell more."""
        match, view = self.replay(), self.finished_view()
        told = (event for _, event in match.told)

        def is_told(stored: Event, keys: Iterable[str]) -> bool:
            return any(
                type(event) is type(stored)
                and all(getattr(event, key, None) == getattr(stored, key, None) for key in keys)
                for event in told
            )

        pairs = zip(view.events, self.events, strict=True)
        return match.outcome == view.outcome and all(is_told(event, stored.args) for event, stored in pairs)

    def finished_view(self) -> View[Any, None]:
        """A finished game as it was played, whatever has happened to the rules since."""
        assert self.result is not None
        setup, kinds = self.checked_setup(), load_game(self.game).events
        events = tuple(kinds.load(event.kind, event.args) for event in self.events)
        _refuse_huge_numbers(events)
        return View(PUBLIC, setup, None, events, None, None, Outcome(self.result.sides, self.result.winners))


def _refuse_huge_numbers(values: Iterable[object]) -> None:
    """No game tells one, and a chart or a tally of one would never finish drawing."""
    for value in values:
        if isinstance(value, tuple | list):
            _refuse_huge_numbers(value)
        elif isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
            raise RefusedError(Message("field-wrong", field="events", value=quoted(value)))
