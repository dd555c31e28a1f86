"""A whole game: nights and days until one side has won, then the reveal."""

from dataclasses import dataclass

from engine.core.audience import MODERATOR, PUBLIC, Seat, Viewer
from engine.core.calls import NIGHTFALL
from engine.core.chance import Chance
from engine.core.game import Outcome, Tell
from engine.core.hunches import Hunches
from engine.core.questions import Flow
from engine.mafia.day import BEGIN_DEBATE, accusations, debate, decide
from engine.mafia.deaths import bury, is_mourned
from engine.mafia.events import Dawned, NightFell, NightResolved, Revealed
from engine.mafia.hunches import is_right
from engine.mafia.mending import Authority, Rewind, Undoable
from engine.mafia.night import Night
from engine.mafia.roles import ALONE, DETECTIVE, calls_of
from engine.mafia.setup import EYES_CLOSED, HUMAN_SOMBRA, LAPS, MafiaSetup
from engine.mafia.table import REVEAL, UNKNOWN, GameDecided, Phase, Table
from engine.mafia.ways.console import Console, ConsoleState
from engine.mafia.ways.eyes_closed import called_night
from engine.mafia.ways.laps import NightLap, NightTurn, deal_lap

DAWN_WORDINGS = 24
_WORDINGS_OF_THE_FIRST_RELEASE = {1, 2, 3, 4, 5, 6}


@dataclass(frozen=True, slots=True)
class MafiaState:
    """The table as one viewer may see it. A seat's secrets are events, and its open visit is `turn`.

    `voted_out` is whom the day's votes have chosen. They are still alive while the verdict can be taken back.
    `speaker` has the floor, and if that is for a last shot, has shown `speakers_card`. `forward` are those whose
    hands count more. `cards`, `console` and `undoable` are the Sombra's alone.
    """

    phase: Phase
    round: int
    alive: tuple[Seat, ...]
    gone_home: tuple[Seat, ...]
    silenced: tuple[Seat, ...]
    forward: tuple[tuple[Seat, str], ...]
    voted_out: Seat | None
    speaker: Seat | None
    speakers_card: str | None
    mending: bool
    turn: NightTurn | None
    cards: tuple[str, ...] | None
    console: ConsoleState | None
    undoable: Undoable | None


class MafiaRules:
    """One game of Mafia in progress."""

    def __init__(self, setup: MafiaSetup, chance: Chance, tell: Tell) -> None:
        cards = [UNKNOWN] * setup.players if setup.real_cards else chance.shuffle("deal", setup.deck)
        self._authority = Authority(setup.players) if setup.way == HUMAN_SOMBRA else None
        self._table = Table(setup, cards, tell, self._authority)
        self._chance = chance
        self._hunches = Hunches(tell)
        self._sealed: set[Seat] = set()
        self._lap: NightLap | None = None
        self._console: Console | None = None
        self._last: tuple[Night, NightResolved] | None = None
        self._spent_before: set[tuple[str, str]] = set()
        self._nights: dict[int, NightResolved] = {}
        self._heard: set[int] = set()

    def state(self, viewer: Viewer) -> MafiaState:
        table, sombra = self._table, viewer == MODERATOR
        at_night, speaker = table.phase is Phase.NIGHT, table.speaker
        return MafiaState(
            table.phase,
            table.round,
            table.alive,
            table.gone_home,
            () if at_night or table.phase is Phase.OVER else table.silenced,
            tuple([(seat, table.cards[seat]) for seat in sorted(table.forward)]),
            table.voted_out,
            speaker,
            speakers_card=table.cards[speaker] if table.phase is Phase.SHOT and speaker is not None else None,
            mending=table.mending,
            turn=self._lap.turn_of(viewer) if self._lap and at_night and isinstance(viewer, int) else None,
            cards=tuple(table.cards) if sombra else None,
            console=self._console.state if sombra and self._console and at_night else None,
            undoable=self._authority.undoable[-1] if sombra and self._authority and self._authority.undoable else None,
        )

    def play(self) -> Flow[Outcome]:
        table, start, winner = self._table, Phase.DEAL, None
        while winner is None:
            try:
                winner = yield from self._to_the_reveal(start)
            except Rewind as rewind:
                start = rewind.phase
        table.phase = Phase.OVER
        table.tell(PUBLIC, Revealed(tuple(table.cards), table.alive, winner))
        self._hunches.score(lambda guess: is_right(guess, table, self._nights))
        side = [seat for seat in range(len(table.cards)) if table.role(seat).side == winner]
        return Outcome((winner,), tuple(seat for seat in side if winner != ALONE or seat == table.voted_out))

    def _to_the_reveal(self, start: Phase) -> Flow[str]:
        table = self._table
        try:
            if start is Phase.DEAL:
                yield from self._deal()
                self._nightfall()
            elif start is Phase.NIGHT:
                table.spent = self._spent_before
            elif not table.mending:
                table.check_end()
            while True:
                yield from self._round(start)
                table.round, start = table.round + 1, Phase.NIGHT
                self._nightfall()
        except GameDecided as decided:
            winner = decided.winner
        yield from table.wait_for(Phase.REVEAL, REVEAL)
        return winner

    def _deal(self) -> Flow[None]:
        table = self._table
        if table.setup.way != LAPS and not table.setup.real_cards:
            yield from deal_lap(table)
            table.phase = Phase.DUSK
            while not (yield from table.ask(table.step(NIGHTFALL, table.leave_answers))):
                pass

    def _nightfall(self) -> None:
        table = self._table
        table.passed(Phase.NIGHT)
        table.tell(PUBLIC, NightFell(table.round, calls_of(table.setup.deck, table.round, table.roles)))
        self._console = Console(table) if table.setup.way == HUMAN_SOMBRA else None

    def _round(self, start: Phase) -> Flow[None]:
        """What is left of it from `start`, which is the night unless the Sombra has gone back."""
        table = self._table
        from_the_night = start in (Phase.DEAL, Phase.NIGHT)
        if from_the_night:
            yield from self._dawn((yield from self._night()))
        if from_the_night or start in (Phase.DAWN, Phase.DEBATE, Phase.ACCUSATIONS):
            yield from debate(table, self._hunches, self._sealed)
            if table.setup.accusations:
                yield from accusations(table)
        if start is not Phase.DUSK:
            yield from decide(table)
        yield from table.wait_for(Phase.DUSK, NIGHTFALL)

    def _night(self) -> Flow[Night]:
        table = self._table
        table.phase = Phase.NIGHT
        if self._console is not None:
            return (yield from self._console.play())
        if table.setup.way == EYES_CLOSED:
            return (yield from called_night(table, self._chance))
        self._lap = NightLap(table, self._hunches, self._last)
        return (yield from self._lap.play())

    def _dawn(self, night: Night) -> Flow[None]:
        table = self._table
        resolved = self._nights[night.number] = night.resolve(table)
        self._last, self._spent_before = (night, resolved), table.spent
        table.spent, table.silenced, table.fallen = table.spent | night.spends(table), resolved.silenced, []
        report = None
        if table.setup.announce and DETECTIVE in table.setup.deck:
            report = "found" if resolved.answer else "not-found"
        table.passed(Phase.DAWN)
        table.tell(MODERATOR, resolved)
        table.tell(PUBLIC, Dawned(night.number, resolved.dead, report, self._draw_wording(), resolved.silenced))
        yield from bury(table, resolved.dead, at_dawn=True)
        if not is_mourned(table, resolved.dead):
            yield from table.wait_for(Phase.DAWN, BEGIN_DEBATE)

    def _draw_wording(self) -> int:
        """None comes again until all have been heard. An older save began again once it had heard all that it knew."""
        if len(self._heard) == DAWN_WORDINGS or self._heard == _WORDINGS_OF_THE_FIRST_RELEASE:
            self._heard = set()
        unheard = [wording for wording in range(1, DAWN_WORDINGS + 1) if wording not in self._heard]
        wording = self._chance.choose(f"round-{self._table.round}/wording", unheard)
        self._heard.add(wording)
        return wording
