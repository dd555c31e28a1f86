"""The day's talk, up to the vote: claims, statements, and the bots' words and votes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from engine.core.audience import PUBLIC, Seat
from engine.core.game import Tell
from engine.core.questions import Answer, Ballot, Flow
from engine.core.reading import parse
from engine.one_night import events
from engine.one_night.day.bot_turns import (
    CLOSING,
    LAST_WORD,
    NOBODY,
    OPENING,
    ROUND,
    BotTalk,
    BotVote,
    ReasonedVote,
    Speech,
)
from engine.one_night.day.claims import IN_SECRET
from engine.one_night.day.floor import CALL_THE_VOTE, HEAR_BOTS, OpenFloor, Words
from engine.one_night.day.statements import standing_statements
from engine.one_night.setup import OneNightSetup

VOTE = "vote"
TELLS, CHANGES, KEEPS, SILENT = "tells", "changes", "keeps", "silent"


@dataclass(frozen=True, slots=True, kw_only=True)
class PeoplesBallot(Ballot):
    """The ballot of the people at a table with bots, whose own votes are fixed by now."""

    def random_answer(self, rng: Random) -> Answer:
        return IN_SECRET if rng.random() < 0.5 else [self.vote_of(voter).random_answer(rng) for voter in self.voters]


class Talk:
    """One day's talk. Bots speak in seat order, whatever their cards. `muted` is a seat that a ripple silenced."""

    def __init__(self, setup: OneNightSetup, muted: Seat | None, tell: Tell) -> None:
        self._setup, self._muted, self._tell = setup, muted, tell
        self._standing: list[events.Stated] = []
        self.bots_votes: dict[Seat, Seat] = {}
        self.ballot = Ballot(key=VOTE, topic=VOTE, voters=setup.people, candidates=tuple(range(setup.players)))

    def until_the_vote(self) -> Flow[Answer]:
        """Gives the people's votes, or `IN_SECRET`."""
        setup, bots, seats = self._setup, self._setup.bot_seats, self.ballot.candidates
        floor = OpenFloor(
            key="talk" if bots else VOTE,
            topic=VOTE,
            voters=setup.people,
            candidates=seats,
            instead=(HEAR_BOTS, CALL_THE_VOTE) if bots else (IN_SECRET,),
            roles=tuple(sorted({*setup.deck, *setup.extra_cards})),
            setup=setup,
        )
        yield from self._hear(bots, OPENING)
        while True:
            answer = yield replace(floor, standing=tuple(self._standing))
            if answer == HEAR_BOTS:
                yield from self._hear(bots, ROUND)
            elif answer == CALL_THE_VOTE:
                return (yield from self._vote_with_bots())
            elif not isinstance(answer, dict):
                return answer
            elif "ask" in answer:
                yield from self._hear([answer["seat"]], answer["ask"])
            elif "claim" in answer:
                self._tell(PUBLIC, events.Claimed(answer["seat"], answer["claim"]))
            elif "say" in answer:
                self._note(parse(Words, answer["say"]).by(answer["seat"]))
            else:
                self._note(events.Withdrew(*parse(Words, answer["unsay"]).by(answer["seat"])))

    def _note(self, event: events.Stated | events.Withdrew) -> None:
        self._standing = standing_statements([*self._standing, event])
        self._tell(PUBLIC, event)

    def _hear(self, bots: Iterable[Seat], occasion: str) -> Flow[None]:
        for seat in bots:
            question = BotTalk(key=f"talk/{seat}/{occasion}", asked=seat, setup=self._setup, occasion=occasion)
            said = Speech() if seat == self._muted else parse(Speech, (yield question))
            if occasion == LAST_WORD and said == Speech():
                continue  # It has not changed its mind.
            before = [each for each in self._standing if each.seat == seat]
            manner = (CHANGES if before else TELLS) if said.story else KEEPS if before else SILENT
            self._tell(PUBLIC, events.BotSpoke(seat, occasion, manner))
            if said.story:
                for each in before:
                    self._note(events.Withdrew(*each))
                for words in said.story:
                    self._note(words.by(seat))
            if said.plan and isinstance(said.suspect, int):
                self._tell(PUBLIC, events.WillVote(seat, said.suspect, said.plan, said.grounds, said.source))
            elif said.suspect is not None:
                target = said.suspect if said.suspect != NOBODY else None
                self._tell(PUBLIC, events.Suspected(seat, target, said.grounds, said.source))

    def _vote_with_bots(self) -> Flow[Answer]:
        yield from self._hear(self._setup.bot_seats, CLOSING)
        yield from self._hear(self._setup.bot_seats, LAST_WORD)
        for seat in self._setup.bot_seats:
            cast = parse(ReasonedVote, (yield BotVote(key=f"bot-vote/{seat}", asked=seat, setup=self._setup)))
            self.bots_votes[seat] = cast.vote
            self._tell(seat, events.Voted(seat, cast.vote))
            self._tell(
                seat, events.Reasoned(seat, cast.vote, cast.aim, cast.team, cast.percent, cast.grounds, cast.source)
            )
        if not (voters := self.ballot.voters):
            return []
        seats = self.ballot.candidates
        return (yield PeoplesBallot(key=VOTE, topic=VOTE, voters=voters, candidates=seats, instead=(IN_SECRET,)))
