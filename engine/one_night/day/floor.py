"""The day's question, and all that the table may answer to it before the vote."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Literal

from pydantic import StrictInt

from engine.core.audience import Seat
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, Ballot, is_option, not_offered
from engine.core.reading import Model, parse
from engine.one_night.day.claims import IN_SECRET, claim
from engine.one_night.day.statements import DEALT, MARK_KINDS, NOW, SWAPS, dealt, saw, swapped
from engine.one_night.events import Stated
from engine.one_night.setup import OneNightSetup
from engine.one_night.tokens import marks_in

HEAR_BOTS, CALL_THE_VOTE = "hear-bots", "call-the-vote"


class Words(Model):
    """A statement without its speaker."""

    kind: Literal["dealt", "saw", "swapped", "now", "saw-mark", "gave-mark", "swapped-marks"]
    role: str | None = None
    places: tuple[StrictInt | str, ...] = ()

    def by(self, seat: Seat) -> Stated:
        if self.kind in SWAPS:
            return swapped(seat, self.places[0], self.places[1], self.kind)
        return Stated(seat, self.kind, self.role, self.places)


def words_of(statement: Stated) -> Answer:
    return {"kind": statement.kind, "role": statement.role, "places": list(statement.places)}


def say(statement: Stated) -> Answer:
    return {"seat": statement.seat, "say": words_of(statement)}


def unsay(statement: Stated) -> Answer:
    return {"seat": statement.seat, "unsay": words_of(statement)}


def ask(bot: Seat, about: str) -> Answer:
    """`about` its `story`, or its `suspect`."""
    return {"seat": bot, "ask": about}


def roles_to_state(setup: OneNightSetup, kind: str) -> tuple[str, ...]:
    """A group is named by its plain role, which may not be in the deck: an Alpha Wolf is seen as a werewolf."""
    if kind in MARK_KINDS:
        return marks_in(setup.deck)
    plain = () if kind == DEALT else (*setup.extra_cards, *(role.kind.value for role in setup.roles if role.kind))
    return tuple(sorted({*setup.deck, *plain}))


def statement_refusal(words: Words, setup: OneNightSetup) -> Message | None:
    if words.kind in MARK_KINDS and not setup.has_marks:
        return not_offered(words.kind)
    if len(words.places) != (count := 0 if words.kind in (DEALT, NOW) else 1 + (words.kind in SWAPS)):
        return Message("one-night-statement-places", count=count)
    if len(set(words.places)) < count:
        return Message("pick-twice")
    for place in words.places:
        if place not in (range(setup.players) if words.kind in MARK_KINDS else setup.places):
            return not_offered(place)
    roles = (None,) if words.kind in SWAPS else roles_to_state(setup, words.kind)
    return None if words.role in roles else not_offered(words.role)


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenFloor(Ballot):
    """The day's question: the ballot, or first any number of a `claim` of one of `roles`, a `say` and an `unsay`.

    A table with bots may also `ask` one or `HEAR_BOTS`. It must `CALL_THE_VOTE` before it gives a ballot.
    """

    roles: tuple[str, ...]
    setup: OneNightSetup
    standing: tuple[Stated, ...] = ()

    def refusal(self, answer: Answer) -> Message | None:
        if not (isinstance(answer, dict) and len(answer) == 2 and "seat" in answer):
            if self.setup.bot_seats and answer not in self.instead:
                return Message("one-night-call-the-vote-first")
            return Ballot.refusal(self, answer)
        seat, (verb, what) = answer["seat"], next(part for part in answer.items() if part[0] != "seat")
        if not is_option(seat) or seat not in self.candidates:
            return not_offered(seat)
        if verb == "claim":
            return None if what is None or what in self.roles else not_offered(what)
        if verb == "ask" and self.setup.bot_in(seat):
            return None if what in ("story", "suspect") else not_offered(what)
        if verb not in ("say", "unsay"):
            return not_offered(answer)
        if self.setup.bot_in(seat):
            return Message("one-night-bot-speaks-for-itself")
        try:
            words = parse(Words, what, verb)
        except RefusedError as error:
            return error.message
        if why := statement_refusal(words, self.setup):
            return why
        return Message("one-night-never-said") if verb == "unsay" and words.by(seat) not in self.standing else None

    def offered(self) -> Iterable[Answer]:
        bots, roles = self.setup.bot_seats, self.roles
        yield from self.instead if bots else Ballot.offered(self)
        yield from (claim(index % len(self.candidates), role) for index, role in enumerate((*roles, None)))
        yield from (ask(bot, about) for bot in bots[:1] for about in ("story", "suspect"))
        for seat in self.voters[:1]:
            yield from map(say, (dealt(seat, self.setup.deck[0]), saw(seat, "c0", roles[0]), swapped(seat, 0, 1)))
        yield from (unsay(each) for each in self.standing if each.seat not in bots)

    def random_answer(self, rng: Random) -> Answer:
        """Nobody goes home in random play."""
        if self.setup.bot_seats:
            return CALL_THE_VOTE
        return IN_SECRET if rng.random() < 0.5 else [self.vote_of(voter).random_answer(rng) for voter in self.voters]
