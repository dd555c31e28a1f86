"""The frames of Mafia's public screens: a page with the table, a moment that plays on it, and the curtain."""

from collections.abc import Sequence
from functools import partial

from engine.core.events import Event
from engine.core.messages import Message
from engine.mafia.events import Dawned, DayEnded, Mended, Revealed, Shot, Voted, WentHome
from engine.mafia.rules import MafiaState
from engine.mafia.setup import HUMAN_SOMBRA, MafiaSetup
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import GAP, Box
from gui.mafia.art import MafiaView, deck_faces
from gui.mafia.record import RecordScreen
from gui.mafia.seats import seated, table_of
from gui.mafia.sombra.gate import console_button
from gui.mafia.words import Sentences
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.round_table.moment import Beat, Moment, place_beat
from gui.table.round_table.table import TableView
from gui.table.secrets.curtain import Curtain
from gui.table.widgets.seats import SeatView
from gui.text import Text

DEATHS = (Dawned, DayEnded, Shot)
NEWS = (*DEATHS, Voted, WentHome, Mended, Revealed)
_TOLD = "told"


def latest(view: MafiaView, kinds: tuple[type, ...]) -> tuple[int, Event]:
    """With its place among the events, since the same may happen twice."""
    return max(((at, event) for at, event in enumerate(view.events) if isinstance(event, kinds)), default=(0, ()))


def is_told(view: MafiaView, actions: Actions, *kinds: type) -> bool:
    """Whether the table has seen the moment of the latest such event."""
    return latest(view, kinds) in actions.drafts.get(_TOLD, ())


class InTown(GameScreen[MafiaSetup, MafiaState]):
    """A public screen of Mafia."""

    scene = Scene.TOWN_DAY

    @property
    def sentences(self) -> Sentences:
        return Sentences(self.text, self.players)

    @property
    def town(self) -> list[SeatView]:
        return seated(self.text, self.players, self.view)

    def tools(self) -> list[Button]:
        """What the foot offers besides the way on."""
        return [console_button(self)] if self.view.setup.way == HUMAN_SOMBRA else []

    def record_button(self) -> Button:
        return IconButton("record", self.text("mafia-record"), self.open_record, "table-large", Look.PLAIN)

    def open_record(self) -> None:
        self.host.open_overlay(RecordScreen(self.view, self.do))


class TownScreen(InTown):
    """A page with the table, which the laptop and the table display both show."""

    def beat(self, *, on_display: bool) -> Beat:
        raise NotImplementedError

    def phase(self) -> str:
        return "day"

    def buttons(self) -> Sequence[Button]:
        raise NotImplementedError

    def fill_the_foot(self, room: Box) -> None:
        """`room` lies between the tools and the buttons."""

    def build(self) -> None:
        text, state = self.text, self.view.state
        place_beat(self, self, self.beat(on_display=False))
        alive = text("mafia-alive", count=len(state.alive), players=len(self.players))
        self.game_bar(Message(f"mafia-phase-{self.phase()}", number=state.round), alive)
        foot = self.place_buttons(self.frame().foot, *self.buttons())
        self.fill_the_foot(self.place_buttons(foot, *self.tools(), from_left=True).inset(GAP, 0))

    def build_display(self, area: Area) -> None:
        place_beat(self, area, self.beat(on_display=True))

    def onward(self, label: str, icon: str, answer: str) -> Button:
        return Button("onward", self.text(label), partial(self.do.answer, answer), Look.GOLD, icon=icon)


class TownMoment(InTown, Moment[MafiaSetup, MafiaState]):
    """News that is told in beats. Its last button takes the game's next step, if it has one."""

    tells: tuple[type, ...] = DEATHS

    def next_step(self) -> tuple[str, str] | None:
        """The label of the last button, and its answer."""
        return None

    def last_label(self) -> str:
        step = self.next_step()
        return self.text(step[0] if step else "next")

    def over(self) -> None:
        self.do.drafts.setdefault(_TOLD, []).append(latest(self.view, self.tells))
        if step := self.next_step():
            self.do.answer(step[1])
        else:
            self.do.move_on()

    def stays_for(self, view: MafiaView) -> bool:
        """While the Sombra mends something behind it, it does not begin again."""
        return view.state.phase is self.view.state.phase and (view.state.mending or self.view.state.mending)

    def build(self) -> None:
        super().build()
        if self.at_the_last_beat:
            self.place_buttons(self.frame().foot, *self.tools(), from_left=True)


class TownCurtain(Curtain[MafiaSetup, MafiaState]):
    """The curtain, with the town's table and its deck."""

    def table(self) -> TableView:
        return table_of(seated(self.host.text, self.players, self.view))

    def deck(self, text: Text) -> list[CardFace]:
        return deck_faces(text, self.view.setup.deck, self.view.setup.house_cards)
