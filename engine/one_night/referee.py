"""Plays a written case through the same laps that the window uses."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from engine.core.audience import PUBLIC, Seat
from engine.core.game import View
from engine.core.match import Match
from engine.core.messages import Message, RefusedError, quoted
from engine.core.questions import Answer, Ballot, Question
from engine.core.reading import Id, Model, fold
from engine.core.visits import Hunch
from engine.one_night.events import Looked, Met, NightFell, Revealed
from engine.one_night.places import CENTRE
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import OneNightSetup, deck_refusal
from engine.one_night.story import deeds_in_wake_order


class CaseSettings(Model):
    lone_wolf: StrictBool = True
    # These two concern cards of other boxes, so they change nothing in a deck of the base box.
    bonus_artifacts: StrictBool = False
    ripples: StrictBool = True


class CaseSetup(Model):
    seats: tuple[Id, ...]
    centre: tuple[Id, ...]
    settings: CaseSettings = CaseSettings()

    def setup(self) -> OneNightSetup:
        if len(self.centre) != len(CENTRE):
            raise RefusedError(Message("one-night-centre-size", count=len(self.centre)))
        if refusal := deck_refusal(self.seats + self.centre, len(self.seats)):
            raise RefusedError(refusal)
        return OneNightSetup(deck=self.seats + self.centre, lone_wolf=self.settings.lone_wolf)


class Entry(Model):
    seat: StrictInt
    act: Id
    pick: list[Annotated[StrictInt | str, BeforeValidator(fold)]] = Field(min_length=1)


class CasePlay(Model):
    night: tuple[Entry, ...] = ()
    votes: list[StrictInt | None]


class _Script:
    """Answers each question from a case's entries, and keeps the picks that nobody asked for."""

    def __init__(self, play: CasePlay) -> None:
        self._votes = play.votes
        self._unused: dict[tuple[Seat, str], list[Answer]] = {}
        for entry in play.night:
            if (entry.seat, entry.act) in self._unused:
                raise RefusedError(Message("one-night-entry-twice", seat=entry.seat, act=quoted(entry.act)))
            self._unused[entry.seat, entry.act] = list(entry.pick)

    def answer(self, question: Question) -> Answer:
        if isinstance(question, NightPick):
            return self._pick(question)
        if isinstance(question, Ballot):
            self._refuse_unused()
            return self._votes
        return None if isinstance(question, Hunch) else next(iter(question.offered()))

    def _pick(self, question: NightPick) -> Answer:
        assert question.visit is not None
        seat = question.visit.seat
        items = self._unused.get((seat, question.topic))
        place = items.pop(0) if items else None
        if why := question.refusal(place):
            raise RefusedError(Message("one-night-entry-illegal", seat=seat, act=question.topic, why=why))
        return place

    def _refuse_unused(self) -> None:
        for (seat, act), items in self._unused.items():
            if items:
                raise RefusedError(Message("one-night-entry-unasked", seat=seat, act=quoted(act), pick=quoted(items)))


def play_case(match: Match[OneNightSetup, Phase], play: CasePlay) -> dict[str, Any]:
    outcome = match.play_out(_Script(play).answer)
    view, players = match.view(PUBLIC), match.setup.players
    (night,), (end,) = view.all(NightFell), view.all(Revealed)
    return {
        "laps": night.laps,
        "learnt": {str(seat): _learnt(view, seat) for seat in range(players)},
        "cards": end.cards[:players],
        "centre": end.cards[players:],
        # No card of the base box gives a mark, an artifact or a shield, turns a card up or makes a third side.
        "marks": ["clarity"] * players,
        "artifacts": [None] * players,
        "shields": [],
        "face_up": [],
        "announced": {},
        "epic": False,
        "roles": end.roles,
        "teams": end.teams,
        "dead": end.dead,
        "winners": outcome.winners,
    }


def _learnt(view: View[OneNightSetup, Phase], seat: Seat) -> list[list[Any]]:
    facts: list[list[Any]] = []
    for deed in deeds_in_wake_order(view.events, seat):
        if isinstance(deed, Looked):
            facts.append(["card", deed.place, deed.role])
        elif isinstance(deed, Met):
            facts.append([deed.group, deed.others])
    return facts
