"""The public face of a human Sombra's night, and the holds that lead to the console."""

from engine.core.messages import Message
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.table import Phase
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, Box
from gui.kit.theme import BANNER, BODY, DISPLAY_SMALL, GOLD
from gui.mafia.art import MafiaView, deck_faces, deck_in_words, in_town
from gui.mafia.seats import off_the_cloth, seated, table_of
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.round_table.moment import Beat, place_beat
from gui.table.round_table.table import TableParts
from gui.table.screen import headline
from gui.table.secrets.curtain import place_notices
from gui.table.secrets.hold import HoldScreen
from gui.table.widgets.deck import place_deck


class _ConsoleGate(HoldScreen[MafiaSetup, MafiaState]):
    """The hold before the console."""

    def opened(self) -> None:
        self.do.open_moderator_screen()

    def place_gate(self, room: Box) -> Box:
        """Gives the row of the moon."""
        moon, title, hint = self.hold_rows(room)
        self.place_hold("account-voice", "mafia-gate-hint", self.text("curtain-open"), moon, hint)
        headline(self, self.text, Message("mafia-gate"), title, BANNER)
        return moon


class DayGate(_ConsoleGate):
    """The overlay that leads from a public screen to the console."""

    on_display = False

    def opened(self) -> None:
        self.escape()
        super().opened()

    def escape(self) -> None:
        self.host.close_overlay(self)

    def undo(self) -> None:
        """That is for the screen beneath."""

    def build(self) -> None:
        self.top_bar(IconButton("back", self.text("back"), self.escape, "arrow-left"), self.text("mafia-console"))
        self.place_gate(self.frame().body)


def console_button(screen: GameScreen[MafiaSetup, MafiaState]) -> Button:
    def ask() -> None:
        screen.host.open_overlay(DayGate(screen.view, screen.do))

    return IconButton("console", screen.text("mafia-console"), ask, "eye", Look.PLAIN)


class SombraGate(_ConsoleGate):
    """The screen that stays up all night, beneath the console."""

    scene = Scene.TOWN_NIGHT

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._notices = actions.take_notices()

    def arrived(self) -> None:
        self.host.leave_no_trace()

    def stays_for(self, view: MafiaView) -> bool:
        return view.state.phase is Phase.NIGHT

    def present(self, view: MafiaView) -> None:
        """An entry changes nothing that the table can see."""

    def build(self) -> None:
        text, setup, night, (_, body, foot) = self.text, self.view.setup, self.view.state.round, self.frame()
        self.game_bar(Message("mafia-phase-night", number=night))
        if setup.real_cards and night == 1:
            body, cards = body.joined(foot).rows(FILL, BODY.height(5))
            self.label(f"{text('mafia-gate-real-cards')}\n{deck_in_words(text, setup)}", BODY.but(colour=GOLD), cards)
        place_notices(self, text, self._notices, self.place_gate(body))

    def build_display(self, area: Area) -> None:
        text, setup = self.text, self.view.setup
        title, faces = (
            in_town(setup, "mafia-town-sleeps", number=self.view.state.round),
            deck_faces(text, setup.deck, setup.house_cards),
        )
        seats = off_the_cloth(seated(text, self.players, self.view))

        def show_the_deck(area: Area, parts: TableParts) -> None:
            place_deck(area, parts.middle, faces, DISPLAY_SMALL, two_names=text.second is not None)

        place_beat(self, area, Beat(title=title, table=table_of(seats), extra=show_the_deck))
