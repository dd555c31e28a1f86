"""A bot's turns by day. Its answers are recorded like anybody's, so a resumed game has the same lies and votes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Literal

from pydantic import Field, StrictInt

from engine.core.audience import Seat
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, not_offered
from engine.core.reading import Model, parse
from engine.one_night.day.floor import Words, statement_refusal, words_of
from engine.one_night.day.verdict import SIDES
from engine.one_night.events import Stated
from engine.one_night.setup import OneNightSetup

OPENING, ROUND, STORY, SUSPECT, CLOSING, LAST_WORD = "opening", "round", "story", "suspect", "closing", "last-word"
"""When a bot speaks: at dawn, when all are heard, when it is asked either question, and twice before the vote."""
NOBODY: Final = "nobody"
Aim = Literal["catch", "tie", "spare", "peace", "guard", "deflect", "own-goal", "at-random"]
Grounds = Literal[
    "confessed",
    "seen",
    "handed",
    "same-claim",
    "contradicted",
    "disputed",
    "in-centre",
    "crowded",
    "changed",
    "silent",
    "moved",
    "followed",
    "unbacked",
    "easy-claim",
    "hunch",
]
"""The strongest first."""


class Speech(Model):
    """What a bot says. A `story` replaces all that it has stated. With a `plan`, it will vote for its `suspect`."""

    story: tuple[Words, ...] | None = None
    suspect: StrictInt | Literal["nobody"] | None = None
    grounds: Grounds | None = None
    source: StrictInt | None = None
    plan: Literal["kill", "tie", "spare", "peace", "guard"] | None = None


class ReasonedVote(Model):
    """A bot's vote, and what it will say of it after the game."""

    vote: StrictInt
    aim: Aim = "at-random"
    team: str | None = None
    percent: StrictInt | None = Field(default=None, ge=0, le=100)
    grounds: Grounds | None = None
    source: StrictInt | None = None


def speech(
    story: Sequence[Stated] | None = None,
    suspect: Seat | str | None = None,
    grounds: str | None = None,
    source: Seat | None = None,
    plan: str | None = None,
) -> Answer:
    words = story and list(map(words_of, story))
    parts = {"story": words, "suspect": suspect, "grounds": grounds, "source": source, "plan": plan}
    return {key: part for key, part in parts.items() if part is not None}


def reasoned_vote(
    vote: Seat, aim: str, team: str | None, percent: int | None, grounds: str | None = None, source: Seat | None = None
) -> Answer:
    return {"vote": vote, "aim": aim, "team": team, "percent": percent, "grounds": grounds, "source": source}


@dataclass(frozen=True, slots=True, kw_only=True)
class _BotTurn:
    """A question for the bot in the seat `asked`."""

    key: str
    asked: Seat
    setup: OneNightSetup
    visit: None = None

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in range(self.setup.players) if seat != self.asked]

    def _seats_refusal(self, target: Seat | str | None, source: Seat | None) -> Message | None:
        if target not in (*self.others, NOBODY, None):
            return not_offered(target)
        return None if source in (*self.others, self.asked, None) else not_offered(source)


@dataclass(frozen=True, slots=True, kw_only=True)
class BotTalk(_BotTurn):
    """A bot's turn to speak, answered by a `speech`."""

    occasion: str

    def refusal(self, answer: Answer) -> Message | None:
        try:
            said = parse(Speech, answer)
        except RefusedError as error:
            return error.message
        refusals = (statement_refusal(words, self.setup) for words in said.story or ())
        return next(filter(None, refusals), None) or self._seats_refusal(said.suspect, said.source)

    def offered(self) -> Iterable[Answer]:
        return [speech(), speech(None, NOBODY), *(speech(None, seat, "hunch") for seat in self.others)]

    def random_answer(self, rng: Random) -> Answer:
        return speech()


@dataclass(frozen=True, slots=True, kw_only=True)
class BotVote(_BotTurn):
    """A bot's vote, answered by a `reasoned_vote`."""

    def refusal(self, answer: Answer) -> Message | None:
        try:
            vote = parse(ReasonedVote, answer)
        except RefusedError as error:
            return error.message
        return self._seats_refusal(vote.vote, vote.source) if vote.team in (*SIDES, None) else not_offered(vote.team)

    def offered(self) -> Iterable[Answer]:
        return [{"vote": seat} for seat in self.others]

    def random_answer(self, rng: Random) -> Answer:
        return {"vote": rng.choice(self.others)}
