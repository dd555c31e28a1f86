"""A whole game on one laptop: the laps of the night, the vote and the reveal."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.core.audience import MODERATOR, PUBLIC, Seat, Viewer
from engine.core.chance import Chance
from engine.core.game import Outcome, Tell
from engine.core.messages import Message
from engine.core.questions import Ballot, Flow, Option, PickOne, Visit, proceed
from engine.core.visits import behind_the_curtain, hunch
from engine.one_night.events import Dealt, Guessed, HunchScored, NightFell, Revealed, Voted
from engine.one_night.hunches import HUNCHES, Truth
from engine.one_night.laps import night_visits, plan_for
from engine.one_night.night import Night
from engine.one_night.places import CENTRE, Place, places_for
from engine.one_night.setup import OneNightSetup
from engine.one_night.turn import OpenPick, PickKey, why_barred
from engine.one_night.verdict import judge

IN_SECRET = "in-secret"
REVEAL = "reveal"


class Phase(StrEnum):
    NIGHT = "night"
    DAY = "day"
    VOTE = "vote"
    REVEAL = "reveal"
    OVER = "over"


@dataclass(frozen=True, slots=True, kw_only=True)
class NightPick(PickOne):
    """One item of a role's action, whose id is the topic. `earlier` are the items already confirmed."""

    earlier: tuple[Place, ...]


class OneNightRules:
    def __init__(self, setup: OneNightSetup, chance: Chance, tell: Tell) -> None:
        self._setup = setup
        self._tell = tell
        self._phase = Phase.NIGHT
        self._seats = tuple(range(setup.players))
        self._places = places_for(setup.players)
        self._deal = chance.shuffle("deal", setup.deck)
        self._hunches = [chance.shuffle(f"hunches/{seat}", list(HUNCHES)) for seat in self._seats]
        self._picks: dict[PickKey, Place | None] = {}
        self._night = Night(setup, self._deal, self._picks)
        self._shown: set[tuple[Seat, str, int]] = set()
        self._guesses: list[Guessed] = []

    def state(self, viewer: Viewer) -> Phase:
        return self._phase

    def play(self) -> Flow[Outcome]:
        plan = plan_for(self._setup)
        self._tell(PUBLIC, NightFell(tuple(call.id for call in plan.calls), len(plan.laps)))
        for place, card in zip(CENTRE, self._deal[self._setup.players :], strict=True):
            self._tell(MODERATOR, Dealt(place, card))
        for visit in night_visits(self._setup):
            key = f"lap-{visit.lap}/{visit.seat}"
            yield from behind_the_curtain(key, visit, self._night_turn(key, visit))
        votes = yield from self._vote()
        self._phase = Phase.REVEAL
        yield proceed(REVEAL, REVEAL)
        self._phase = Phase.OVER
        return self._reveal(votes)

    def _night_turn(self, key: str, visit: Visit) -> Flow[None]:
        if visit.lap == 1:
            self._tell(visit.seat, Dealt(visit.seat, self._deal[visit.seat]))
        for choice in range(visit.choices):
            if pick := self._catch_up(visit):
                yield from self._ask_pick(key, visit, pick)
            else:
                yield from self._ask_hunch(f"{key}/hunch/{choice}", visit)
        owed = self._catch_up(visit)
        assert owed is None, f"the lap has too few choices for {owed}"

    def _catch_up(self, visit: Visit) -> OpenPick | None:
        """Tell the visitor all that is due, in wake order, as far as their next pick."""
        for item in self._night.agenda[visit.seat]:
            if item.lap > visit.lap:
                continue
            if isinstance(item, OpenPick):
                return item
            if (shown := (visit.seat, item.deed.step, item.number)) not in self._shown:
                self._shown.add(shown)
                self._tell(visit.seat, item.deed)
        return None

    def _ask_pick(self, key: str, visit: Visit, pick: OpenPick) -> Flow[None]:
        self._picks[pick.key] = yield NightPick(
            key=f"{key}/{pick.key.act}/{pick.key.number}",
            topic=pick.key.act,
            options=pick.options,
            barred=pick.barred,
            earlier=pick.earlier,
            asked=visit.seat,
            visit=visit,
        )
        self._night = Night(self._setup, self._deal, self._picks)

    def _ask_hunch(self, key: str, visit: Visit) -> Flow[None]:
        seat, queue = visit.seat, self._hunches[visit.seat]
        centre_is_picked = plan_for(self._setup).laps[visit.lap - 1].picks_centre
        topic = next(topic for topic in queue if centre_is_picked or not HUNCHES[topic].about_centre)
        queue.append(queue.pop(queue.index(topic)))
        options = CENTRE if HUNCHES[topic].about_centre else tuple(other for other in self._seats if other != seat)
        barred: dict[Option, Message] = {
            place: why_barred(place, seat, options) for place in self._places if place not in options
        }
        place = yield hunch(f"{key}/{topic}", topic, visit, options, barred)
        if place is not None:
            self._guesses.append(Guessed(seat, topic, place))
            self._tell(seat, self._guesses[-1])

    def _vote(self) -> Flow[list[Seat]]:
        self._phase = Phase.DAY
        ballot = Ballot(key="vote", topic="vote", voters=self._seats, candidates=self._seats, instead=(IN_SECRET,))
        answer = yield ballot
        if answer != IN_SECRET:
            for seat, target in enumerate(answer):
                self._tell(PUBLIC, Voted(seat, target))
            return list(answer)
        self._phase = Phase.VOTE
        votes = []
        for seat in self._seats:
            visit = Visit("vote", seat, self._seats, choices=1)
            votes.append((yield from behind_the_curtain(f"vote/{seat}", visit, self._secret_vote(ballot, visit))))
        return votes

    def _secret_vote(self, ballot: Ballot, visit: Visit) -> Flow[Seat]:
        vote = ballot.vote_of(visit.seat)
        barred = dict(vote.barred) | {place: why_barred(place, visit.seat, vote.options) for place in CENTRE}
        target: Seat = yield replace(vote, barred=barred, asked=visit.seat, visit=visit)
        self._tell(visit.seat, Voted(visit.seat, target))
        return target

    def _reveal(self, votes: list[Seat]) -> Outcome:
        cards = self._night.cards
        roles = [cards[seat].role for seat in self._seats]
        verdict = judge(roles, votes)
        self._tell(
            PUBLIC,
            Revealed(
                cards=tuple(cards[place].printed.id for place in self._places),
                roles=tuple(role.id for role in roles),
                teams=tuple(role.team.value for role in roles),
                dead=verdict.dead,
                shot=verdict.shot,
                reason=verdict.reason,
            ),
        )
        dealt = dict(zip(self._places, self._deal, strict=True))
        for seat, topic, place in self._guesses:
            truth = Truth(cards[place].role, moved=cards[place].printed.id != dealt[place], died=place in verdict.dead)
            self._tell(PUBLIC, HunchScored(seat, topic, place, HUNCHES[topic].is_right(truth)))
        return Outcome(verdict.sides, verdict.winners)
