"""A whole game: nights and days until one side has won, then the reveal."""

from dataclasses import dataclass

from engine.core.audience import MODERATOR, PUBLIC, Seat, Viewer
from engine.core.calls import NIGHTFALL
from engine.core.chance import Chance
from engine.core.game import Outcome, Tell
from engine.core.hunches import Hunches
from engine.core.questions import Flow
from engine.mafia.console import Console, ConsoleState
from engine.mafia.day import play_day
from engine.mafia.events import Dawned, NightFell, NightResolved, Revealed
from engine.mafia.eyes_closed import called_night
from engine.mafia.hunches import is_right
from engine.mafia.laps import NightLap, deal_lap
from engine.mafia.night import Night
from engine.mafia.roles import DETECTIVE, calls_of, role_of
from engine.mafia.setup import EYES_CLOSED, LAPS, MafiaSetup
from engine.mafia.table import REVEAL, UNKNOWN, GameDecided, Phase, Table

DAWN_WORDINGS = 6


@dataclass(frozen=True, slots=True)
class MafiaState:
    """The table as one viewer may see it. `cards` and `console` are the Sombra's alone; a seat's secrets are events.

    `voted_out` is whom the day's votes have chosen. They are still alive while the verdict can be taken back.
    """

    phase: Phase
    round: int
    alive: tuple[Seat, ...]
    gone_home: tuple[Seat, ...]
    voted_out: Seat | None
    cards: tuple[str, ...] | None
    console: ConsoleState | None


class MafiaRules:
    """One game of Mafia in progress."""

    def __init__(self, setup: MafiaSetup, chance: Chance, tell: Tell) -> None:
        cards = [UNKNOWN] * setup.players if setup.real_cards else chance.shuffle("deal", setup.deck)
        self._table = Table(setup, cards, tell)
        self._chance = chance
        self._hunches = Hunches(tell)
        self._console: Console | None = None
        self._last: tuple[Night, NightResolved] | None = None
        self._nights: dict[int, NightResolved] = {}
        self._unused_wordings: list[int] = []

    def state(self, viewer: Viewer) -> MafiaState:
        table, sombra = self._table, viewer == MODERATOR
        return MafiaState(
            table.phase,
            table.round,
            table.alive,
            table.gone_home,
            table.voted_out,
            cards=tuple(table.cards) if sombra else None,
            console=self._console.state if sombra and self._console else None,
        )

    def play(self) -> Flow[Outcome]:
        table = self._table
        try:
            if table.setup.way != LAPS and not table.setup.real_cards:
                yield from deal_lap(table)
                yield from table.wait_for(Phase.DUSK, NIGHTFALL)
            while True:
                self._dawn((yield from self._night()))
                yield from play_day(table)
                yield from table.wait_for(Phase.DUSK, NIGHTFALL)
                table.round += 1
        except GameDecided as decided:
            winner = decided.winner
        yield from table.wait_for(Phase.REVEAL, REVEAL)
        table.phase = Phase.OVER
        table.tell(PUBLIC, Revealed(tuple(table.cards), table.alive, winner))
        self._hunches.score(lambda guess: is_right(guess, table, self._nights))
        return Outcome((winner,), tuple(seat for seat, card in enumerate(table.cards) if role_of(card).side == winner))

    def _night(self) -> Flow[Night]:
        table = self._table
        table.phase = Phase.NIGHT
        table.tell(PUBLIC, NightFell(table.round, calls_of(table.setup.deck, table.round)))
        if table.setup.way == LAPS:
            return (yield from NightLap(table, self._hunches, self._last).play())
        if table.setup.way == EYES_CLOSED:
            return (yield from called_night(table, self._chance))
        self._console = Console(table)
        night = yield from self._console.play()
        self._console = None
        return night

    def _dawn(self, night: Night) -> None:
        table = self._table
        resolved = self._nights[night.number] = night.resolve(table)
        self._last = night, resolved
        if night.potion is not None:
            table.potions.remove(night.potion.potion)
        report = None
        if table.setup.announce and DETECTIVE in table.setup.deck:
            report = "found" if resolved.answer else "not-found"
        table.tell(MODERATOR, resolved)
        table.tell(PUBLIC, Dawned(night.number, resolved.dead, report, self._draw_wording()))
        table.remove(resolved.dead)

    def _draw_wording(self) -> int:
        """None comes again until all have been heard."""
        unused = self._unused_wordings = self._unused_wordings or list(range(1, DAWN_WORDINGS + 1))
        wording = self._chance.choose(f"round-{self._table.round}/wording", unused)
        unused.remove(wording)
        return wording
