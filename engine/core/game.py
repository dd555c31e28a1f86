"""What a game gives the core, and what the core gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from engine.core.audience import Audience, Seat, Viewer
from engine.core.chance import Chance
from engine.core.events import Event, EventKinds, EventT
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, Flow, Question, Visit
from engine.core.reading import Model

Tell = Callable[[Audience, Event], None]
"""The only way for a fact to leave the rules: there is no event without an audience."""


class Outcome(NamedTuple):
    """How a game ended: the sides and the seats that won."""

    sides: tuple[str, ...]
    winners: tuple[Seat, ...]


class Standing(NamedTuple):
    """How one seat did in a finished game. It `bluffed` if it had to pass for something that it was not."""

    side: str
    bluffed: bool = False
    hunches: int = 0
    right_hunches: int = 0
    bot: bool = False
    called_off: bool = False
    """The game was ended with no result, so it counts for nobody."""


class Setup(Model):
    """All that the table decides before chance has a say. It is public. An illegal one cannot be made."""

    @property
    def players(self) -> int:
        raise NotImplementedError

    def bot_in(self, seat: Seat) -> str | None:
        """The name of the bot that has this seat, unless a person does."""
        return None

    @property
    def bot_seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(self.players) if self.bot_in(seat))

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(self.players) if not self.bot_in(seat))


SetupT = TypeVar("SetupT", bound=Setup)
StateT = TypeVar("StateT")
StateT_co = TypeVar("StateT_co", covariant=True)


class Rules(Protocol[StateT_co]):
    """One game in progress."""

    def play(self) -> Flow[Outcome]: ...

    def state(self, viewer: Viewer) -> StateT_co:
        """An immutable picture of the table, holding only what `viewer` may know."""


@runtime_checkable
class Bookmarking(Protocol):
    """Rules that can go on from a copy of an earlier position, so that going back needs no replay of a long game."""

    def bookmark(self) -> object | None:
        """The position at the open question, if it is one to go on from."""

    def play_from(self, bookmark: Any) -> Flow[Outcome]:
        """Become that position again. The flow begins with its question."""


@dataclass(frozen=True, slots=True)
class View(Generic[SetupT, StateT]):
    """Everything that one viewer may know. Once the game is over, that is everything."""

    viewer: Viewer
    setup: SetupT
    state: StateT
    events: tuple[Event, ...]
    question: Question | None
    visit: Visit | None
    outcome: Outcome | None
    _by_kind: dict[type, list[Any]] = field(default_factory=dict, init=False, compare=False, repr=False)

    def all(self, kind: type[EventT]) -> list[EventT]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [event for event in self.events if isinstance(event, kind)]
        return list(self._by_kind[kind])

    def last(self, kind: type[EventT]) -> EventT | None:
        return next((event for event in reversed(self.events) if isinstance(event, kind)), None)


Bot = Callable[[View[Any, Any], Random], Answer]
"""A player that is no person. It sees its own seat's view, and has its own chance."""


def random_bot(view: View[Any, Any], rng: Random) -> Answer:
    assert view.question is not None
    return view.question.random_answer(rng)


class Game(ABC, Generic[SetupT, StateT]):
    """The definition of a game: its setup, rules, events, bots and referee."""

    id: str
    setup_type: type[SetupT]
    events: EventKinds
    sides: tuple[str, ...]
    player_range: range
    usual_players: int
    bots: tuple[str, ...] = ()
    """The bots that can take a seat, the default first."""
    bots_are_optional = False
    """Bots only fill out a table of people, so a simulation has none unless it names some."""
    why_not_simulated: Message | None = None

    @abstractmethod
    def rules(self, setup: SetupT, chance: Chance, tell: Tell) -> Rules[StateT]: ...

    @abstractmethod
    def default_setup(self, players: int) -> SetupT: ...

    @abstractmethod
    def setup_of_case(self, case_setup: object) -> SetupT:
        """The public part of a case's `setup`, to be dealt anew."""

    @abstractmethod
    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        """Play a case through a match and give its result. Raises `RefusedError`."""

    def odds(self, case_setup: object, case_play: object) -> dict[str, Any]:
        """What each seat of a case could have known. Raises `RefusedError`."""
        raise RefusedError(Message("cli-no-odds", game=Message(f"game-{self.id}")))

    def standings(self, view: View[SetupT, None]) -> tuple[Standing, ...]:
        """One for each seat of a finished game, from its events alone. In a game without sides, all are one `table`."""
        return (Standing("table"),) * view.setup.players

    def player_of(self, rules: Rules[StateT], rng: Random) -> Callable[[Question], Answer]:
        """Whoever answers every question of one simulated game."""
        return lambda question: question.random_answer(rng)

    def prepare(self, setup: SetupT) -> Any:
        """What bots work out once for many games. Each process that plays them gets it by `take_prepared`."""
        return None

    def take_prepared(self, prepared: Any) -> None:
        return None

    def bot_named(self, name: str) -> Bot:
        return random_bot

    def bot_to_move(
        self, setup: SetupT, rules: Rules[StateT], question: Question, view_of: Callable[[Seat], View[SetupT, StateT]]
    ) -> Callable[[Random], Answer] | None:
        """What answers `question`, if it is put to a bot. A game whose bots read the live table overrides this."""
        seat = question.asked
        if not isinstance(seat, int) or (name := setup.bot_in(seat)) is None:
            return None
        return lambda rng: self.bot_named(name)(view_of(seat), rng)

    def can_take_back(self, rules: Rules[StateT], viewer: Viewer, key: str, answer: Answer) -> bool:
        """Whether `viewer` may withdraw the last answer, to the question `key`: only if it gave nothing away."""
        return False

    def can_rewind(self, rules: Rules[StateT], viewer: Viewer) -> bool:
        """Whether `viewer` may go back to their last answer even past chance and bots. The save counts such times."""
        return False

    def with_bots(self, setup: SetupT, bots: Sequence[str]) -> SetupT:
        """`setup` with one of this game's `bots` in each seat."""
        return setup

    def wolf_seats(self, setup: SetupT, rules: Rules[StateT]) -> list[Seat]:
        """The seats that were not dealt a village card, which a simulation may give to another bot."""
        return []

    def sides_of(self, setup: SetupT) -> tuple[str, ...]:
        """The sides that can win at this table."""
        return self.sides

    def counts(self, rules: Rules[StateT], outcome: Outcome) -> dict[str, int]:
        """What a simulation adds up about a finished game, besides the wins."""
        return {}

    def setup_seen_by(self, setup: SetupT, viewer: Viewer) -> SetupT:
        """`setup` for a view. A game whose moderator prepares secrets leaves them out here."""
        return setup

    def shown(self, question: Question) -> Question:
        """`question` for a view. One that reads the live table, to be quick for bots, is frozen here."""
        return question


AnyGame = Game[Any, Any]
