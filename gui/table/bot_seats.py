"""Bots at a table of people: where they sit, what they are called, and the page on which that is chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from engine.core.audience import Seat
from engine.core.game import AnyGame, Setup
from engine.core.messages import Message
from engine.storage.names import appearance
from engine.storage.roster import ANIMALS, BOT_ID, Player
from gui.kit.area import Area
from gui.kit.controls import Button, Look, chips, stepper
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE
from gui.kit.theme import BODY, DISPLAY_TITLE, FINE_PRINT, MOON
from gui.table.host import Host
from gui.table.places import at_its_place
from gui.table.round_table.moment import table_page
from gui.table.round_table.sky import place_caption
from gui.table.round_table.table import Place, Press, TableParts, TableView, place_table
from gui.table.screen import Overlay, headline
from gui.table.widgets.seats import SeatView
from gui.text import Text

GOOD_TABLE = 5
"""A short table is offered bots up to this many seats, and so many people inherit none from other players."""
Bots = tuple[str | None, ...]
"""For each seat the kind of its bot, or `None` for a person. It is empty at a table of people."""


def bots_of(setup: Setup) -> Bots:
    bots = tuple(map(setup.bot_in, range(setup.players)))
    return bots if any(bots) else ()


@dataclass(frozen=True)
class BotSeats:
    """A table of `size` seats, of which bots of one `kind` have those that no person takes."""

    kind: str
    size: int = 0
    preferred: tuple[Seat, ...] = ()
    """The seats that bots were last given. They keep them while their number stays the same."""

    @classmethod
    def of(cls, setup: Setup | None, usual_kind: str) -> "BotSeats":
        bots = bots_of(setup) if setup else ()
        seats = tuple(seat for seat, bot in enumerate(bots) if bot)
        return cls(str(bots[seats[0]]), len(bots), seats) if seats else cls(usual_kind)

    def beside(self, people: int) -> Bots:
        """Whoever comes takes a bot's seat, and a bot takes that of whoever goes. Bots never play by themselves."""
        count = self.size - people
        is_another_table = len(self.preferred) not in (0, count)
        if count <= 0 or not people or (is_another_table and people >= GOOD_TABLE):
            return ()
        seats = self.preferred if len(self.preferred) == count else range(people, self.size)
        return tuple(self.kind if seat in seats else None for seat in range(self.size))

    def with_count(self, people: int, count: int) -> "BotSeats":
        return BotSeats(self.kind, people + count if count else 0)

    def with_a_bot_in(self, people: int, seat: Seat) -> "BotSeats":
        """The next bot takes `seat`. Its person, and any who sat between, move on by one."""
        bots = [each for each, bot in enumerate(self.beside(people)) if bot]
        taken = min(bots, key=lambda each: (each - seat) % self.size)
        return replace(self, preferred=tuple(sorted({*bots, seat} - {taken})))


def seated_with_bots(text: Text, people: Sequence[Player], bots: Bots) -> list[Player]:
    """Each bot gets a name and an animal that no person at the table has."""
    taken = {appearance(player.name) for player in people}
    names = (name for name in text("bots-names").split(", ") if appearance(name) not in taken)
    animals = (animal for animal in ANIMALS if all(player.animal != animal for player in people))
    computers = (Player(id=f"{BOT_ID}{animal}", name=next(names), animal=animal) for animal in animals)
    persons = iter(people)
    return [next(computers if bot else persons) for bot in bots] or list(people)


class BotsPage(Overlay):
    """How many bots play, how well, and between whom they sit."""

    on_display = True

    def __init__(
        self, host: Host, game: AnyGame, cloth: str, seats: BotSeats, on_change: Callable[[BotSeats], None]
    ) -> None:
        super().__init__(host)
        self.game_id, self.scene = game.id, at_its_place(game.id)
        self._game, self._cloth, self._seats, self._on_change = game, cloth, seats, on_change

    def build(self) -> None:
        text, people, seats = self.text, len(self.host.roster.tonight), self._seats
        self.build_display(self)
        bar, _, foot = self.heading(text("bots"))
        counts = range(self._game.player_range[-1] - people + 1)
        count = sum(map(bool, seats.beside(people)))
        number = stepper("bot-count", text("bots-count"), counts, count, str, self._count)
        self.place(number, self.panel(bar.right_part(SIDE + BAR)).inset(-GAP, -GAP))
        rest = self.place_buttons(foot, Button("done", text("done"), self.escape, Look.GOLD))
        kinds = [(kind, text(f"bots-{kind}")) for kind in self._game.bots]
        choice, about = rest.columns(SIDE + 2 * BAR, FILL, gap=GAP)
        self.place(chips("bot-kind", kinds, seats.kind, self._choose), choice.centred(height=CONTROL))
        words = self.panel(about.inset(GAP, 2)).inset(0, -GAP)
        self.label(text(f"bots-{seats.kind}-about"), BODY.but(colour=MOON, least=FINE_PRINT), words)

    def build_display(self, area: Area) -> None:
        text, people = self.text, self.host.roster.tonight
        bots = self._seats.beside(len(people))
        places = [
            Place(SeatView(player), Press() if player.is_bot or not bots else self._move(seat))
            for seat, player in enumerate(seated_with_bots(text, people, bots))
        ]

        def add_the_hint(area: Area, parts: TableParts) -> None:
            if area is self:
                place_caption(area, parts, text("bots-move" if bots and len(people) > 1 else "bots-about"), BODY)

        head, _, room = table_page(self, area, len(places))
        if area is not self:
            title = Message("game-and-phase", game=Message("bots"), phase=Message(f"bots-{self._seats.kind}"))
            headline(area, text, title, head, DISPLAY_TITLE)
        place_table(area, room, TableView(places=places, cloth=self._cloth), add_the_hint, on_display=area is not self)

    def _move(self, seat: Seat) -> Press:
        moved = self._seats.with_a_bot_in(len(self.host.roster.tonight), seat)
        return Press(partial(self._change, moved), harmless=True)

    def _count(self, count: int) -> None:
        self._change(self._seats.with_count(len(self.host.roster.tonight), count))

    def _choose(self, kind: str) -> None:
        self._change(replace(self._seats, kind=kind))

    def _change(self, seats: BotSeats) -> None:
        self._seats = seats
        self._on_change(seats)
        self.rebuild()
