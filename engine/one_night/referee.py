"""Plays a written case through the same laps that the window uses."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from engine.core.audience import PUBLIC, Seat
from engine.core.chance import ItemT, WrittenChance
from engine.core.game import Game
from engine.core.match import Match
from engine.core.messages import Message, RefusedError, quoted
from engine.core.questions import Answer, Ballot, Question
from engine.core.reading import Id, Model, fold
from engine.core.visits import Hunch
from engine.one_night import events
from engine.one_night.night.draws import artifact_pile, stand_in_options, variant_options
from engine.one_night.night.laps import plan_for
from engine.one_night.night.picking import most_named
from engine.one_night.night.ripples import RIPPLES, could_ripple
from engine.one_night.places import CENTRE
from engine.one_night.roles import STEPS
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import MostLaps, OneNightSetup, deck_refusal
from engine.one_night.story import deeds_in_wake_order
from engine.one_night.tokens import Mark

CaseMatch = Match[OneNightSetup, Phase]


class CaseSettings(Model):
    """The settings of a written case."""

    lone_wolf: StrictBool = True
    bonus_artifacts: StrictBool = False
    ripples: StrictBool = True
    most_laps: MostLaps = None


class CaseRipple(Model):
    """The ripple of a written case."""

    id: Id
    seat: StrictInt | None = None


def _impossible(draw: str, value: object) -> RefusedError:
    return RefusedError(Message("draw-impossible", draw=quoted(draw), value=quoted(value)))


class CaseSetup(Model):
    """The deal and the draws of a written case."""

    seats: tuple[Id, ...]
    centre: tuple[Id, ...]
    settings: CaseSettings = CaseSettings()
    variants: dict[Id, Id] = Field(default_factory=dict)
    artifacts: tuple[Id, ...] = ()
    stand_in: dict[Id, Id] = Field(default_factory=dict)
    ripple: CaseRipple | None = None

    def setup(self) -> OneNightSetup:
        if len(self.centre) != len(CENTRE):
            raise RefusedError(Message("one-night-centre-size", count=len(self.centre)))
        if refusal := deck_refusal(self.seats + self.centre, len(self.seats)):
            raise RefusedError(refusal)
        return OneNightSetup(deck=self.seats + self.centre, **self.settings.model_dump())

    def chance(self) -> WrittenChance:
        return WrittenChance(self.outcomes())

    def match(self, game: Game[OneNightSetup, Phase]) -> CaseMatch:
        """The game as dealt, with every pick left to the players."""
        return Match(game, self.setup().model_copy(update={"most_laps": None}), self.chance())

    def outcomes(self) -> dict[str, Any]:
        """Whether a stand-in or an artifact is missing shows only once the night has been played."""
        setup = self.setup()
        outcomes: dict[str, Any] = {"deal": setup.deck, **self._ripple_outcomes(setup)}
        needed = variant_options(setup)
        for key in {**needed, **self.variants}:
            if key not in self.variants:
                raise RefusedError(Message("field-missing", field=f"setup.variants.{key}"))
            if self.variants[key] not in needed.get(key, ()):
                raise _impossible(f"variants.{key}", self.variants[key])
            outcomes[f"variant/{key}"] = self.variants[key]
        pile = artifact_pile(setup)
        for artifact in self.artifacts:
            if artifact not in pile:
                raise _impossible("artifacts", artifact)
            pile.remove(artifact)
        outcomes["artifacts"] = [*self.artifacts, *pile]
        for step, options in stand_in_options(setup).items():
            if self.stand_in.get(step) in options:
                outcomes[f"stand-in/{step}"] = self.stand_in[step]
        return outcomes

    def _ripple_outcomes(self, setup: OneNightSetup) -> dict[str, Any]:
        if self.ripple is None:
            return {"ripple/happens": "no"}
        name, seat = self.ripple.id, self.ripple.seat
        if name not in RIPPLES or not setup.ripples or not could_ripple(setup.roles, setup.players):
            raise _impossible("ripple", name)
        if seat not in (range(setup.players) if RIPPLES[name].has_seat else [None]):
            raise _impossible("ripple.seat", seat)
        return {"ripple/happens": "yes", "ripple/id": name, "ripple/seat": seat}


class Entry(Model):
    """One seat's picks in one step of a written case."""

    seat: StrictInt
    act: Id
    pick: list[Annotated[StrictInt | str | None, BeforeValidator(fold)]] = Field(min_length=1)


class CasePlay(Model):
    """The picks and the votes of a written case."""

    night: tuple[Entry, ...] = ()
    votes: list[StrictInt | None]


class _Script:
    """A player that answers from a case's entries, and keeps the picks that nobody asked for."""

    def __init__(self, play: CasePlay) -> None:
        self._votes = play.votes
        self._unused: dict[tuple[Seat, str], list[Answer]] = {}
        for entry in play.night:
            if (entry.seat, entry.act) in self._unused:
                raise RefusedError(Message("one-night-entry-twice", seat=entry.seat, act=quoted(entry.act)))
            step, gaps = STEPS.get(entry.act), entry.pick.count(None)
            if gaps == len(entry.pick) or (gaps and not (step and step.picks_apart)):
                raise RefusedError(Message("field-wrong", field="play.night.pick", value=quoted(entry.pick)))
            self._unused[entry.seat, entry.act] = list(entry.pick)

    def answer(self, question: Question) -> Answer:
        if isinstance(question, NightPick):
            return self._pick(question)
        if isinstance(question, Ballot):
            self._refuse_unused()
            return self._votes
        return None if isinstance(question, Hunch) else next(iter(question.offered()))

    def answer_what_is_left(self, question: Question) -> Answer:
        """In a quick night, where nobody is asked for the drawn picks."""
        return self._votes if isinstance(question, Ballot) else self.answer(question)

    def _pick(self, question: NightPick) -> Answer:
        seat = int(question.asked)
        items = self._unused.get((seat, question.topic))
        place = items.pop(0) if items else None
        if why := question.refusal(place):
            raise RefusedError(Message("one-night-entry-illegal", seat=seat, act=question.topic, why=why))
        return place

    def _refuse_unused(self) -> None:
        for (seat, act), items in self._unused.items():
            if items:
                raise RefusedError(Message("one-night-entry-unasked", seat=seat, act=quoted(act), pick=quoted(items)))


class _WrittenDraws(WrittenChance):
    """The chance of a quick night whose drawn picks are written out. One that is left out declines, like any pick."""

    def shuffle(self, key: str, items: Sequence[ItemT]) -> list[ItemT]:
        return list(self._outcomes.get(key, ())) if key.startswith("drawn/") else super().shuffle(key, items)


def _as_a_quick_night(full: CaseMatch, case: CaseSetup, play: CasePlay) -> CaseMatch:
    """`full` has shown the picks to be legal. Now chance makes those that a quick night takes from the players."""
    setup, outcomes = case.setup(), case.outcomes()
    picks = {(entry.seat, entry.act): entry.pick for entry in play.night}
    deeds = deeds_in_wake_order(full.view(PUBLIC).events)
    for call in plan_for(setup, case.variants).calls:
        takers = sorted({deed.seat for deed in deeds if deed.step == call.id})
        for seat in takers:
            own = [pick for step in (call.step, *call.borrowed) for pick in picks.get((seat, step.id), ())]
            if call.step.joint and own:
                own = [most_named([pick for taker in takers for pick in picks[taker, call.step.id]])]
            for number, pick in enumerate(own):
                outcomes[call.order_key(number, seat)] = [] if pick is None else [str(pick)]
    script, match = _Script(play), Match(full.game, setup, _WrittenDraws(outcomes))
    match.play_out(script.answer_what_is_left)
    return match


def played(match: CaseMatch, case: CaseSetup, play: CasePlay) -> CaseMatch:
    """The finished match of a case. Raises `RefusedError`."""
    match.play_out(_Script(play).answer)
    view = match.view(PUBLIC)
    if len(view.all(events.Dawned)[0].artifacts) > len(case.artifacts):
        raise RefusedError(Message("field-missing", field="setup.artifacts"))
    for (step,) in view.all(events.StoodIn):
        if step not in case.stand_in:
            raise RefusedError(Message("field-missing", field=f"setup.stand_in.{step}"))
        if case.stand_in[step] not in stand_in_options(match.setup)[step]:
            raise _impossible(f"stand_in.{step}", case.stand_in[step])
    return _as_a_quick_night(match, case, play) if case.settings.most_laps else match


def play_case(match: CaseMatch, case: CaseSetup, play: CasePlay) -> dict[str, Any]:
    match = played(match, case, play)
    view, players, outcome = match.view(PUBLIC), match.setup.players, match.outcome
    assert outcome is not None
    (night,), (dawn,), (end,) = view.all(events.NightFell), view.all(events.Dawned), view.all(events.Revealed)
    return {
        "laps": night.laps,
        "learnt": {
            str(seat): [fact for deed in deeds_in_wake_order(view.events, seat) if (fact := _fact(deed))]
            for seat in range(players)
        },
        "cards": end.cards[:players],
        "centre": end.cards[players:],
        "marks": end.marks,
        "artifacts": end.artifacts,
        "shields": dawn.shields,
        "face_up": [place for place, _ in dawn.face_up],
        "announced": dict(view.all(events.Announced)),
        "epic": end.epic,
        "roles": end.roles,
        "teams": end.teams,
        "dead": end.dead,
        "winners": outcome.winners,
    }


def _fact(deed: events.Deed) -> list[Any] | None:
    """A deed as `learnt` lists it. That leaves out a seat's own picks, its teammates' and the shields."""
    match deed:
        case events.Looked():
            return ["card", deed.place, deed.role]
        case events.SawMark():
            return ["mark", deed.target, deed.mark]
        case events.Marked(mark=Mark.VAMPIRE):
            return ["bitten", deed.target]
        case events.Met(group="bitten" | "tap"):
            return [deed.group, *deed.others]
        case events.Met() if deed.group != "shields":
            return [deed.group, deed.others]
        case events.Witnessed(act="point"):
            return ["point", deed.by, deed.target]
        case events.Sensed():
            return [deed.topic, deed.so]
        case events.SawArtifact():
            return ["artifact", deed.artifact]
    return None
