"""A whole game on one laptop: the deal, the expeditions, and the reveal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.chance import Chance
from engine.core.events import Event
from engine.core.game import Outcome, Tell
from engine.core.hunches import Hunches
from engine.core.messages import Message
from engine.core.picks import PickSome, PickTeam
from engine.core.questions import Flow, Option, PickOne, Visit, proceed
from engine.core.visits import behind_the_curtain
from engine.expedition.events import (
    AmuletClaimed,
    AmuletGiven,
    AmuletShowed,
    CalledOff,
    CardPlayed,
    CardTurned,
    Dealt,
    Inspected,
    LeaderNamed,
    Returned,
    Revealed,
    Suspected,
    TeamFormed,
    TimedOut,
)
from engine.expedition.finale import RAISE, Ending, Finale
from engine.expedition.hands import PickHands
from engine.expedition.roles import CARDS, FAIL, MOONLIGHT_WOLF, SEER, SIDES, VILLAGE, Role
from engine.expedition.setup import SUCCESSES_TO_WIN, ExpeditionSetup, Stage
from engine.expedition.table import CANNOT_PASS, TIMEOUT, ExpeditionState, Phase, Table, TimedVisit

TEAM = "team"
CARD = "card"
SUSPECT = "suspect"
CLAIM = "claim"
TURN_CARD = "turn-card"
REVEAL = "reveal"
CALLED_OFF = "called-off"

_HAS_LED = Message("expedition-barred-led")
_HAD_AMULET = Message("expedition-barred-amulet")
_INSPECTED = Message("expedition-barred-inspected")


def goes_home(seat: Seat) -> str:
    """The answer by which `seat` leaves. Every question takes it but the reveal, when the game is already decided."""
    return f"goes-home/{seat}"


def says(expedition: int, side: str | None) -> str:
    """The answer that records what a person says the amulet after `expedition` showed. The question is put again."""
    return f"says/{expedition}/{side or 'nothing'}"


def suspects(seat: Seat, suspect: Seat) -> str:
    """The answer by which a person tells the bots whom they suspect. The bot that was to speak is asked again."""
    return f"suspects/{seat}/{suspect}"


@dataclass(frozen=True, slots=True, kw_only=True)
class CardPick(PickOne):
    """A member's choice of card. Both cards are always shown, from left to right as in `cards`."""

    cards: tuple[str, ...]


class ExpeditionRules:
    """One game in progress."""

    def __init__(self, setup: ExpeditionSetup, chance: Chance, tell: Tell) -> None:
        self.setup = setup
        self._table = Table(setup, chance, tell)
        self._hunches = Hunches(tell)
        self._not_inspectable: dict[Option, Message] = {}
        self._claims: dict[str, AmuletClaimed] = {}

    @property
    def roles(self) -> Sequence[Role]:
        """The deal, for a simulation."""
        return self._table.roles

    def state(self, viewer: Viewer) -> ExpeditionState:
        return self._table.state()

    def play(self) -> Flow[Outcome]:
        table = self._table
        ending = yield from self._with_interruptions(self._deal_and_play())
        if ending.winner is not None:
            table.enter(Phase.REVEAL)
            yield proceed(REVEAL, REVEAL)
        table.enter(Phase.OVER)
        table.tell(PUBLIC, Revealed(tuple(role.id for role in table.roles), ending.winner, ending.id))
        if ending.winner is None:
            return Outcome((), ())
        if ending.judged is not None:
            table.tell(PUBLIC, ending.judged)
        self._hunches.score(lambda guess: (guess.pick == RAISE) == (ending.id == "red-moon"))
        return Outcome((ending.winner,), tuple(seat for seat in table.seats if table.roles[seat].side == ending.winner))

    def _with_interruptions(self, game: Flow[Ending]) -> Flow[Ending]:
        """Team sizes, wolves and tolerance all follow from the number of players, so a leaver calls the game off.

        What an amulet's holder says may come at any public question too.
        """
        leaving = {goes_home(seat): seat for seat in self._table.setup.people}
        answer = None
        while not isinstance(answer, str) or answer not in leaving:
            try:
                question = game.send(answer)
            except StopIteration as end:
                ending: Ending = end.value
                return ending
            assert isinstance(question, PickOne | PickSome | PickHands)
            claims = self._claims if question.visit is None else {}
            asked = replace(question, instead=(*question.instead, *leaving, *claims))
            while isinstance(answer := (yield asked), str) and answer in claims:
                self._table.tell(PUBLIC, claims[answer])
        self._table.tell(PUBLIC, CalledOff(leaving[answer]))
        return Ending(CALLED_OFF, None)

    def _deal_and_play(self) -> Flow[Ending]:
        table = self._table
        self._name_leader(1, table.leader)
        for seat in table.setup.bot_seats:
            table.tell(seat, self._dealt(seat))
        for seat in table.setup.people:
            visit = Visit("deal", seat, table.setup.people, choices=0)
            yield from self._show(f"deal/{seat}", visit, self._dealt(seat))
        return (yield from self._expeditions())

    def _show(self, key: str, visit: Visit, secret: Event) -> Flow[None]:
        def turn() -> Flow[None]:
            self._table.tell(visit.seat, secret)
            yield from ()

        return behind_the_curtain(key, visit, turn())

    def _dealt(self, seat: Seat) -> Dealt:
        table = self._table
        roles, role = table.roles, table.roles[seat]
        knows_the_wolf = role.in_pack and table.setup.pack_knows_moonlight_wolf
        return Dealt(
            seat,
            role.id,
            pack=tuple(other for other in table.seats if role.in_pack and roles[other].in_pack and other != seat),
            moonlight_wolf=roles.index(MOONLIGHT_WOLF) if knows_the_wolf else None,
            first_leader=roles[table.leader].appears_as if role is SEER else None,
        )

    def _expeditions(self) -> Flow[Ending]:
        table = self._table
        results = []
        for stage in table.setup.stages:
            table.expedition = stage.number
            results.append((yield from self._expedition(stage)))
            if results.count(True) == SUCCESSES_TO_WIN:
                return Ending("expeditions", VILLAGE)
            if results.count(False) == table.setup.failure_limit:
                break
            yield from self._suspicions()
            outgoing = table.leader
            leader = yield from table.decide_alone(Phase.NEXT_LEADER, outgoing, table.not_fresh)
            self._name_leader(stage.number + 1, leader)
            if stage.amulet_after:
                yield from self._amulet(outgoing)
        return (yield from Finale(table, self._hunches).play())

    def _suspicions(self) -> Flow[None]:
        """Every bot speaks, whatever its role, clockwise from the leader. Each person may put in one suspicion."""
        table, number = self._table, self._table.expedition
        pairs = product(table.setup.people if table.setup.bot_seats else (), table.seats)
        unsaid = {suspects(seat, other): Suspected(number, seat, other) for seat, other in pairs if seat != other}
        for seat in filter(table.setup.bot_in, table.clockwise_from(table.leader)):
            table.enter(Phase.SUSPICION, seat)
            others = table.clockwise_from(seat)[:-1]
            question = PickOne(key=f"expedition-{number}/{seat}/{SUSPECT}", topic=SUSPECT, options=others)
            while said := unsaid.get(answer := (yield replace(table.put_to(seat, question), instead=tuple(unsaid)))):
                table.tell(PUBLIC, said)
                unsaid = {words: each for words, each in unsaid.items() if each.seat != said.seat}
            table.tell(PUBLIC, Suspected(number, seat, answer))

    def _name_leader(self, expedition: int, seat: Seat) -> None:
        self._table.leader = seat
        self._table.not_fresh[seat] = _HAS_LED
        self._table.tell(PUBLIC, LeaderNamed(expedition, seat))

    def _expedition(self, stage: Stage) -> Flow[bool]:
        table, key = self._table, f"expedition-{stage.number}"
        formed = yield from self._form_team(key, stage)
        table.tell(PUBLIC, formed)
        table.token = formed.magic
        cards, people = [], tuple(seat for seat in formed.team if seat in table.setup.people)
        for seat in filter(table.setup.bot_in, formed.team):
            table.enter(Phase.CARDS, seat)
            cards.append((yield from self._play_card(f"{key}/{seat}", seat, None)))
        table.enter(Phase.CARDS)
        for seat in people:
            own_key, visit = f"{key}/{seat}", Visit("cards", seat, people, choices=1)
            cards.append((yield from behind_the_curtain(own_key, visit, self._play_card(own_key, seat, visit))))
        table.enter(Phase.RESULT)
        # Sorted first, so that not even a poor shuffle can say who played what.
        for number, card in enumerate(table.chance.shuffle(f"{key}/pile", sorted(cards)), start=1):
            yield proceed(f"{key}/{TURN_CARD}/{number}", TURN_CARD)
            table.tell(PUBLIC, CardTurned(stage.number, card))
        table.token = None
        success = cards.count(FAIL) < stage.fails_needed
        table.tell(PUBLIC, Returned(stage.number, cards.count(FAIL), success))
        return success

    def _form_team(self, key: str, stage: Stage) -> Flow[TeamFormed]:
        table, leader = self._table, self._table.leader
        table.enter(Phase.TEAM, leader)
        question = PickTeam(
            key=f"{key}/{TEAM}", topic=TEAM, options=table.seats, count=stage.team_size, instead=table.timeout
        )
        answer = yield table.put_to(leader, question)
        if answer == TIMEOUT:
            table.tell(PUBLIC, TimedOut(stage.number, leader, TEAM))
            answer = {"team": [leader, *table.clockwise_from(leader)[: stage.team_size - 1]], "token": leader}
        return TeamFormed(stage.number, tuple(sorted(answer["team"])), answer["token"])

    def _play_card(self, key: str, seat: Seat, visit: Visit | None) -> Flow[str]:
        table, role = self._table, self._table.roles[seat]
        legal = role.cards_with_token if seat == table.token else role.cards
        barred = dict(CANNOT_PASS)
        for other in (card for card in CARDS if card not in legal):
            by_token = other in role.cards
            barred[other] = Message(f"expedition-barred-token-{other}" if by_token else "expedition-barred-village")
        sides = tuple(table.chance.shuffle(f"{key}/sides", CARDS))
        pick = CardPick(
            key=f"{key}/{CARD}", topic=CARD, options=legal, barred=barred, cards=sides, asked=seat, visit=visit
        )
        if visit is None:
            card: str = yield table.put_to(seat, pick)
        else:
            card = yield from TimedVisit(table, seat).ask(pick, when_late=legal[0])
        table.tell(seat, CardPlayed(table.expedition, seat, card))
        return card

    def _amulet(self, giver: Seat) -> Flow[None]:
        table, number = self._table, self._table.expedition
        holder = yield from table.decide_alone(Phase.AMULET, giver, table.not_fresh)
        table.not_fresh[holder] = self._not_inspectable[holder] = _HAD_AMULET
        table.tell(PUBLIC, AmuletGiven(number, holder))
        target = yield from table.decide_alone(Phase.INSPECT, holder, self._not_inspectable)
        self._not_inspectable[target] = _INSPECTED
        table.tell(PUBLIC, Inspected(number, holder, target))
        table.enter(Phase.AMULET_ANSWER, holder)
        showed = AmuletShowed(number, holder, target, table.roles[target].appears_as)
        if table.setup.bot_in(holder):
            table.tell(holder, showed)
            side = yield table.put_to(holder, PickOne(key=f"expedition-{number}/{CLAIM}", topic=CLAIM, options=SIDES))
            table.tell(PUBLIC, AmuletClaimed(number, side))
            return
        yield from self._show(f"expedition-{number}/amulet-answer", Visit("amulet", holder, (holder,), 0), showed)
        self._claims |= {says(number, side): AmuletClaimed(number, side) for side in (*SIDES, None)}
