"""The referee for real cards: after a narrated night, the table enters what lies before each seat and the votes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from pydantic import StrictInt

from engine.core.audience import PUBLIC, Seat, Viewer
from engine.core.game import Outcome, Tell
from engine.core.messages import Message, RefusedError
from engine.core.questions import Answer, Ballot, not_offered
from engine.core.reading import Id, Model, parse
from engine.one_night import events
from engine.one_night.day.table import Table
from engine.one_night.day.verdict import judge, revealed, standing_with
from engine.one_night.night.draws import artifact_pile, stand_in_options
from engine.one_night.night.run import Card
from engine.one_night.roles import ROLES
from engine.one_night.roles.alien import team_the_oracle_joins
from engine.one_night.roles.daybreak import menace_of
from engine.one_night.setup import OneNightSetup, role_name
from engine.one_night.tokens import Mark, marks_in

REFEREE, NO_RESULT = "referee", "no-result"


class RealSeat(Model):
    """What lies before one seat, and its vote. `counts_as` is what its card copied or became."""

    card: Id
    vote: StrictInt
    counts_as: Id | None = None
    mark: Id = Mark.CLARITY.value
    artifact: Id | None = None
    snatched: bool = False
    backs: Id | None = None
    """Only for a Doppelgänger who looked as Nostradamus."""


class RealCards(Model):
    """The whole table. The centre decides nothing, and may be left out."""

    seats: tuple[RealSeat, ...]
    centre: tuple[Id, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class RealTable:
    """A question answered by `RealCards` as JSON, or by `NO_RESULT`. It lists what this deck can put on a seat."""

    setup: OneNightSetup
    variants: Mapping[str, str]
    announced: Mapping[str, str]
    may_count_as: Mapping[str, tuple[str, ...]]
    marks: tuple[str, ...]
    artifacts: tuple[str, ...]
    may_be_snatched: bool
    teams_to_back: tuple[str, ...]
    key: str = "real-table"
    topic: str = "real-table"
    asked: Viewer = PUBLIC
    visit: None = None

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.setup.deck, *self.setup.extra_cards)

    def refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, dict):
            return None if answer == NO_RESULT else not_offered(answer)
        try:
            table = parse(RealCards, answer)
        except RefusedError as error:
            return error.message
        if len(table.centre) not in (0, len(self.setup.centre)):
            return Message("pick-count", count=len(self.setup.centre))
        seats = tuple(range(self.setup.players))
        ballot = Ballot(key=self.key, topic="vote", voters=seats, candidates=seats)
        if why := ballot.refusal([seat.vote for seat in table.seats]):
            return why
        for card in Counter([*(seat.card for seat in table.seats), *table.centre]) - Counter(self.cards):
            if card not in self.cards:
                return not_offered(card)
            return Message("one-night-real-too-many", role=role_name(card), most=self.cards.count(card))
        if any(count > 1 for count in Counter(seat.artifact for seat in table.seats if seat.artifact).values()):
            return Message("one-night-real-artifact-twice")
        return next(filter(None, map(self._seat_refusal, seats, table.seats)), None)

    def _seat_refusal(self, seat: Seat, own: RealSeat) -> Message | None:
        for given, possible in (
            (own.counts_as, self.may_count_as.get(own.card, ())),
            (own.mark, self.marks),
            (own.artifact, self.artifacts),
            (own.snatched or None, (self.may_be_snatched,)),
            (own.backs, self.teams_to_back if own.counts_as == "nostradamus" else ()),
        ):
            if given is not None and given not in possible:
                return Message("refused-for-seat", seat=seat, why=not_offered(given))
        return None

    def offered(self) -> Iterable[Answer]:
        return [NO_RESULT, self.random_answer(Random(0))]

    def random_answer(self, rng: Random) -> Answer:
        players = self.setup.players
        cards = enumerate(rng.sample(self.cards, players))
        return {"seats": [{"card": card, "vote": (seat + rng.randrange(1, players)) % players} for seat, card in cards]}

    def judge(self, answer: Answer, weights: Mapping[Seat, int], tell: Tell) -> Outcome:
        entered = parse(RealCards, answer)
        seats = [standing_with(self._card(own), Mark(own.mark), own.artifact) for own in entered.seats]
        table = Table(seats, [own.vote for own in entered.seats], self.variants, self.announced)
        verdict, cards = judge(table, weights), [own.card for own in entered.seats]
        cards += entered.centre or (Counter(self.cards) - Counter(cards)).elements()
        tell(PUBLIC, events.CardsEntered(gave_the_centre=bool(entered.centre)))
        for seat, own in enumerate(entered.seats):
            tell(PUBLIC, events.Voted(seat, own.vote))
        artifacts = {seat: own.artifact for seat, own in enumerate(entered.seats) if own.artifact}
        tell(PUBLIC, revealed(cards, artifacts, table, verdict))
        return Outcome(verdict.sides, verdict.winners)

    def _card(self, own: RealSeat) -> Card:
        became = own.counts_as
        if own.card == "oracle":  # Her answer was announced, so nobody has to enter it.
            became = team_the_oracle_joins(self.variants["oracle"], self.announced["oracle"])
        return Card(ROLES[own.card], became=became, backs=own.backs, snatched=own.snatched)


def real_table(setup: OneNightSetup, variants: Mapping[str, str], announced: Mapping[str, str]) -> RealTable:
    deck = setup.deck
    cards = [ROLES[card] for card in (*deck, *setup.extra_cards)]
    menaces = [menace for role in cards if (menace := menace_of(role))]
    joined = [str(team)] if (team := team_the_oracle_joins(variants.get("oracle", ""), "yes")) else []
    copiers = [role.id for role in cards if role.until_it_copies]
    copies = [role.id for role in cards if role.id not in copiers] + joined
    changing = {"paranormal-investigator": menaces} if "paranormal-investigator" in deck else {}
    changing |= dict.fromkeys(copiers, copies + menaces * bool(changing))
    return RealTable(
        setup=setup,
        variants=variants,
        announced=announced,
        may_count_as={card: tuple(dict.fromkeys(roles)) for card, roles in changing.items()},
        marks=marks_in(deck),
        artifacts=tuple(artifact_pile(setup)),
        may_be_snatched="body-snatcher" in deck,
        teams_to_back=tuple(dict.fromkeys(stand_in_options(setup).get("nostradamus", ()))),
    )
