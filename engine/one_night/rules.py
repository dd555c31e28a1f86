"""A whole game on one laptop: the laps of the night, the ripple, the claims, the vote and the reveal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from engine.core.audience import MODERATOR, PUBLIC, Seat, Viewer
from engine.core.calls import CLOSE_EYES, DAYBREAK, NIGHTFALL, OPEN_EYES, Called, OpenCall, tell_everybody
from engine.core.chance import Chance
from engine.core.game import Outcome, Tell
from engine.core.hunches import Guessed, Hunches
from engine.core.messages import Message
from engine.core.questions import Ballot, Flow, Option, PickOne, Visit, proceed
from engine.core.visits import behind_the_curtain
from engine.one_night import events
from engine.one_night.attendance import Attendance
from engine.one_night.day.claims import IN_SECRET
from engine.one_night.day.real_cards import REFEREE, real_table
from engine.one_night.day.table import Standing, Table
from engine.one_night.day.talk import Talk
from engine.one_night.day.verdict import judge, revealed, table_at_the_vote
from engine.one_night.night.asking import NightHunch, next_hunch, night_hunch, night_pick
from engine.one_night.night.asking import NightPick as NightPick
from engine.one_night.night.draws import draw
from engine.one_night.night.eyes_closed import Summons, narrate_real_cards, one_step_at_a_time, stretches, summonses
from engine.one_night.night.hunches import HUNCHES, About, Truth, hunches_for
from engine.one_night.night.laps import Call, Lap, draw_orders, lap_of, plan_for
from engine.one_night.night.picking import DueDeed, OpenPick, PickKey
from engine.one_night.night.ripples import MUTE, RIPPLE, RIPPLES, draw_ripple, ripple_call, vote_weights
from engine.one_night.night.run import Night
from engine.one_night.places import Place
from engine.one_night.setup import EYES_CLOSED, NARRATOR_ONLY, OneNightSetup

VARIANTS = "variants"
REVEAL = "reveal"


class Phase(StrEnum):
    """The part of the game that the table is in."""

    NIGHT = "night"
    DAY = "day"
    VOTE = "vote"
    REVEAL = "reveal"
    OVER = "over"


class OneNightRules:
    """One game in progress."""

    def __init__(self, setup: OneNightSetup, chance: Chance, tell: Tell) -> None:
        self._setup, self._chance, self._tell = setup, chance, tell
        self._phase = Phase.NIGHT
        self._seats = tuple(range(setup.players))
        self._draws = draw(setup, chance)
        self._plan = plan_for(setup, self._draws.variants)
        self._draws = self._draws._replace(orders=draw_orders(setup, self._plan, chance))
        self._laps = len(self._plan.laps)
        if setup.way == EYES_CLOSED:
            self._plan = one_step_at_a_time(self._plan)
        hunches = hunches_for(setup.roles)
        self._hunches = [chance.shuffle(f"hunches/{seat}", hunches) for seat in self._seats]
        self._guesses = Hunches(tell)
        self._picks: dict[PickKey, Option] = {}
        self._unchosen: dict[PickKey, str] = {}
        self._attendance = Attendance(setup.players, setup.bot_seats, tell)
        self._ripple: tuple[Call, Seat] | None = None
        self._rippled: events.Rippled | None = None
        self._night = self._run_the_night()
        self._shown: Counter[tuple[Seat, str]] = Counter()

    @property
    def deal(self) -> Sequence[str]:
        """For a simulation, which gives some cards to another bot."""
        return self._draws.deal

    def state(self, viewer: Viewer) -> Phase:
        return self._phase

    def play(self) -> Flow[Outcome]:
        for key, variant in self._draws.variants.items():
            self._tell(PUBLIC, events.VariantDrawn(key, variant))
        self._tell(PUBLIC, events.NightFell(tuple(call.id for call in self._plan.calls), self._laps))
        if self._setup.way == NARRATOR_ONLY:
            return (yield from self._narrate_only())
        return (yield from self._attendance.run(self._play_with_cards()))

    def _play_with_cards(self) -> Flow[Outcome]:
        for place, card in zip(self._setup.centre, self._draws.deal[self._setup.players :], strict=True):
            self._tell(MODERATOR, events.Dealt(place, card))
        if self._draws.variants:
            yield proceed(VARIANTS, VARIANTS)
        yield from self._called_night() if self._setup.way == EYES_CLOSED else self._lapped_night()
        yield from self._ripple_passes()
        self._dawn()
        votes = yield from self._vote()
        self._phase = Phase.REVEAL
        yield proceed(REVEAL, REVEAL)
        self._phase = Phase.OVER
        return self._reveal(votes)

    def _lapped_night(self) -> Flow[None]:
        laps, people = self._plan.laps, self._setup.people
        for number, lap in enumerate(laps, start=1):
            for seat in self._seats:
                visit = Visit("night", seat, people, lap.choices, number, len(laps))
                yield from self._visit(f"lap-{number}/{seat}", visit, number, lap)

    def _visit(self, key: str, visit: Visit, number: int, lap: Lap) -> Flow[None]:
        if self._setup.bot_in(visit.seat):
            return self._bots_turn(key, visit.seat, number, lap)
        return behind_the_curtain(key, visit, self._night_turn(key, visit, number, lap))

    def _bots_turn(self, key: str, seat: Seat, number: int, lap: Lap) -> Flow[None]:
        """It takes no hand-over. It is asked as often whatever its card, or the wait for it would be a tell."""
        if number == 1:
            self._tell(seat, events.Dealt(seat, self._draws.deal[seat]))
        for choice in range(lap.choices):
            if pick := self._catch_up(seat, number):
                self._settle(pick.key, (yield night_pick(key, pick, None)), None)
            else:
                yield PickOne(key=f"{key}/idle/{choice}", topic="idle", options=(None,), asked=seat)
        self._catch_up(seat, number)

    def _called_night(self) -> Flow[None]:
        """What concerns every seat still goes round: the deal with the pointing, the mark check and the last look."""
        plan, chance, tell = self._plan, self._chance, self._tell
        yield from self._go_round("deal", 1, sum(call.step.picks for call in plan.calls if call.pick_lap == 1))
        voiced = (call for call in plan.calls if not call.step.for_everybody)
        all_calls = [each for call in voiced for each in summonses(call, self._setup, self._draws.variants)]
        runs = stretches(plan)
        for run in runs:
            if run[0].step.for_everybody:
                for call in run:
                    yield from self._go_round(call.id, call.pick_lap, 0)
                continue
            key = f"from-{run[0].id}"
            yield proceed(f"{key}/{NIGHTFALL}", NIGHTFALL)
            yield from tell_everybody(key, CLOSE_EYES, chance, tell)
            for number, summons in enumerate(all_calls, start=1):
                if summons.call in run:
                    yield from self._call(summons, Called(summons.id, number, len(all_calls), summons.beats))
            yield from tell_everybody(key, DAYBREAK if run is runs[-1] else OPEN_EYES, chance, tell)

    def _go_round(self, purpose: str, number: int, choices: int) -> Flow[None]:
        lap = Lap(choices, picks_centre=False, picks_words=False)
        for seat in self._seats:
            key, visit = f"{purpose}/{seat}", Visit(purpose, seat, self._seats, choices)
            yield from behind_the_curtain(key, visit, self._night_turn(key, visit, number, lap))

    def _call(self, summons: Summons, called: Called) -> Flow[None]:
        night, call = self._night, summons.call
        awake = tuple(seat for seat in night.woke[call.id] if summons.doubles in (None, seat in night.doubles))
        # The Assassin wakes for his Apprentice, though the step is not his.
        met = tuple(
            seat
            for seat in self._seats
            if seat not in night.woke[call.id]
            and any(isinstance(item, DueDeed) and item.deed.step == call.id for item in night.agenda[seat])
        )
        present = tuple(seat for seat in awake + met if seat not in self._attendance.gone)
        open_call = OpenCall("night", called, present, self._chance, self._tell)
        for seat in awake + met:
            self._catch_up(seat, call.pick_lap)
        for seat in awake:
            yield from self._picks_in_call(open_call, call, seat, awake if call.step.joint else (seat,))
        for seat in awake + met:
            self._catch_up(seat, call.pick_lap)
        yield from open_call.close()

    def _picks_in_call(self, open_call: OpenCall, call: Call, seat: Seat, team: tuple[Seat, ...]) -> Flow[None]:
        """An optional action that time cuts short lapses whole, unless it has shown something already."""
        revocable: list[PickKey] = []
        shown = 0
        while pick := self._catch_up(seat, call.pick_lap):
            question = night_pick(f"{open_call.key}/{seat}", pick, None)
            if None in pick.options or shown != self._shown.total():
                revocable, shown = [pick.key] * (None in pick.options), self._shown.total()
            elif revocable:
                revocable.append(pick.key)
            answer = yield from open_call.ask(question)
            if seat in self._attendance.gone:
                self._settle(pick.key, None, events.WENT_HOME)
            elif open_call.over and revocable:
                for key in revocable[1:]:
                    self._picks.pop(key, None)
                self._settle(revocable[0], None, events.LAPSED)
            else:
                answer, cause = (open_call.draw(question), events.DRAWN) if open_call.over else (answer, None)
                for member in set(team) - self._attendance.gone:
                    self._settle(pick.key._replace(seat=member), answer, cause)

    def _settle(self, key: PickKey, answer: Option, cause: str | None) -> None:
        """There is a `cause` if the answer is not the seat's own."""
        self._picks[key] = answer
        if cause:
            self._unchosen[key] = cause
        self._night = self._run_the_night()

    def _narrate_only(self) -> Flow[Outcome]:
        """The cards are on the table, so the app learns who won only if they are entered."""
        setup, tell = self._setup, self._tell
        announced, rippled = yield from narrate_real_cards(setup, self._plan, self._draws, self._chance, tell)
        self._phase = Phase.DAY
        outcome = Outcome((), ())
        if (yield proceed("vote", "vote", instead=(REFEREE,))) == REFEREE:
            self._phase = Phase.VOTE
            question = real_table(setup, self._draws.variants, announced)
            if isinstance(answer := (yield question), dict):
                self._phase = Phase.REVEAL
                yield proceed(REVEAL, REVEAL)
                outcome = question.judge(answer, vote_weights(rippled), tell)
        self._phase = Phase.OVER
        return outcome

    def _run_the_night(self, picks: dict[PickKey, Option] | None = None) -> Night:
        night = Night(self._setup, self._plan, self._draws, picks or self._picks, self._unchosen)
        if self._ripple is not None:
            night.take(self._ripple[0], [self._ripple[1]])
        return night

    def _night_turn(self, key: str, visit: Visit, number: int, lap: Lap) -> Flow[None]:
        seat = visit.seat
        if number == 1:
            self._tell(seat, events.Dealt(seat, self._draws.deal[seat]))
        for choice in range(visit.choices):
            pick = self._catch_up(seat, number)
            answer = yield self._choice(key, visit, number, lap, choice, ())
            if pick:
                self._settle(pick.key, answer, events.WENT_HOME if seat in self._attendance.gone else None)
            else:
                self._guesses.note(number, seat, next_hunch(self._hunches[seat], lap), answer)
        owed = self._catch_up(seat, number)
        assert owed is None, f"the lap has too few choices for {owed}"

    def _choice(
        self, key: str, visit: Visit, number: int, lap: Lap, choice: int, answers: Sequence[Option]
    ) -> NightPick | NightHunch:
        """The question of `choice`, or the one that would follow it after `answers`. Nothing changes."""
        night, queue = self._night, list(self._hunches[visit.seat])
        left = next(end for end in (*lap.looks, lap.choices) if end > choice) - choice
        assert len(answers) < left, "nobody may look past a confirmation"
        for answer in answers:
            if pick := night.owed_by(visit.seat, number):
                assert answer in pick.options
                night = self._run_the_night({**night.picks, pick.key: answer})
            else:
                next_hunch(queue, lap)
        if pick := night.owed_by(visit.seat, number):
            question: NightPick | NightHunch = night_pick(key, pick, visit)
        else:
            hunch_key = f"{key}/hunch/{choice + len(answers)}"
            question = night_hunch(hunch_key, next_hunch(queue, lap), visit, self._setup)
        ahead = None if answers else partial(self._choice, key, visit, number, lap, choice)
        return replace(question, made=choice + len(answers), together=left - len(answers), ahead=ahead)

    def _catch_up(self, seat: Seat, lap: int) -> OpenPick | None:
        """Tell the visitor all that is due, in wake order, as far as their next pick."""
        # Deeds are counted, as they can be alike: a Doppelgänger-Seer may look at one card twice.
        due: Counter[tuple[Seat, str]] = Counter()
        for item in self._night.agenda[seat]:
            if item.lap > lap:
                continue
            if isinstance(item, OpenPick):
                return item
            step = (seat, item.deed.step)
            due[step] += 1
            if due[step] > self._shown[step]:
                self._shown[step] += 1
                if not (seat in self._attendance.gone and isinstance(item.deed, events.Fact)):
                    self._tell(seat, item.deed)
        return None

    def _ripple_passes(self) -> Flow[None]:
        if (rippled := draw_ripple(self._setup, self._chance, self._attendance.present)) is None:
            return
        self._tell(PUBLIC, rippled)
        yield proceed(RIPPLE, RIPPLE)
        ripple, seat = RIPPLES[rippled.ripple], rippled.seat
        if seat is None:
            return
        self._rippled = rippled
        if (action := ripple.action) is not None:
            call = ripple_call(action, self._plan)
            self._ripple = (call, seat)
            self._night = self._run_the_night()
            key, visit = f"{RIPPLE}/{seat}", Visit(RIPPLE, seat, (seat,), action.picks)
            lap = lap_of([[action]])
            yield from self._visit(key, visit, call.pick_lap, lap)

    def _dawn(self) -> None:
        night = self._night
        face_up = tuple((place, card.printed.id) for place, card in night.cards.items() if card.face_up)
        self._tell(PUBLIC, events.Dawned(tuple(sorted(night.shields)), tuple(sorted(night.artifacts)), face_up))
        for step, answer in night.announced.items():
            self._tell(PUBLIC, events.Announced(step, answer))
        for step in night.stood_in:
            self._tell(MODERATOR, events.StoodIn(step))

    def _vote(self) -> Flow[list[Seat | None]]:
        self._phase = Phase.DAY
        rippled, people = self._rippled, self._setup.people
        talk = Talk(self._setup, rippled.seat if rippled and rippled.ripple == MUTE else None, self._tell)
        answer = yield from talk.until_the_vote()
        cast: dict[Seat, Seat | None] = dict(talk.bots_votes)
        if answer != IN_SECRET:
            for seat, target in zip([seat for seat in self._attendance.present if seat in people], answer, strict=True):
                self._tell(PUBLIC, events.Voted(seat, target))
                cast[seat] = target
        else:
            self._phase = Phase.VOTE
            for seat in people:
                visit = Visit("vote", seat, people, choices=1)
                cast[seat] = yield from behind_the_curtain(f"vote/{seat}", visit, self._secret_vote(talk.ballot, visit))
        return [cast.get(seat) for seat in self._seats]

    def _secret_vote(self, ballot: Ballot, visit: Visit) -> Flow[Seat | None]:
        vote = ballot.vote_of(visit.seat)
        barred = dict(vote.barred) | {place: Message("one-night-barred-centre") for place in self._setup.centre}
        target: Seat | None = yield replace(vote, barred=barred, asked=visit.seat, visit=visit)
        if target is not None:
            self._tell(visit.seat, events.Voted(visit.seat, target))
        return target

    def _reveal(self, votes: list[Seat | None]) -> Outcome:
        night = self._night
        table = table_at_the_vote(night, votes)
        verdict = judge(table, vote_weights(self._rippled))
        cards = [card.printed.id for card in night.cards.values()]
        self._tell(PUBLIC, revealed(cards, night.artifacts, table, verdict))
        truths = {
            place: self._truth(place, dealt, table) for place, dealt in zip(night.cards, self._draws.deal, strict=True)
        }

        def is_right(guess: Guessed) -> bool:
            kind = HUNCHES[guess.hunch]
            if kind.about is About.ONESELF:
                return kind.is_so(truths[guess.seat]) == (guess.pick == "yes")
            return kind.is_so(truths[guess.pick])

        self._guesses.score(is_right)
        return Outcome(verdict.sides, verdict.winners)

    def _truth(self, place: Place, dealt: str, table: Table) -> Truth:
        card = self._night.cards[place]
        standing = table.seats[place] if isinstance(place, int) else Standing(card.role, card.role.team)
        return Truth(standing.team, standing.kind, moved=card.printed.id != dealt, died=place in table.dead)
