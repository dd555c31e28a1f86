"""The gate before a final reveal."""

from dataclasses import replace

from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Answer
from gui.kit.area import Area
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import SIDE, Box
from gui.kit.theme import BODY, FINE_PRINT
from gui.table.actions import Actions
from gui.table.places import at_its_place
from gui.table.round_table.moment import Beat, place_beat
from gui.table.round_table.table import TableView
from gui.table.secrets.hold import MOON_SIDE, HoldScreen, place_moon

_ROOM_FOR_THE_HOLD = 340, 150


class RevealGate(HoldScreen[SetupT, StateT]):
    """The hold before a game's result, on its table. Nothing of that is on any screen until somebody opens this."""

    scene = Scene.DAWN

    def __init__(self, view: View[SetupT, StateT], actions: Actions, title: Message, answer: Answer) -> None:
        super().__init__(view, actions)
        self.scene = at_its_place(actions.game_id, self.scene)
        self._title, self._answer = title, answer

    def table(self) -> TableView:
        """The public table, with the cards still face down."""
        raise NotImplementedError

    def place_table(self, area: Area) -> Box:
        """Gives the room of the moon."""
        table = replace(self.table(), middle=_ROOM_FOR_THE_HOLD)
        return place_beat(self, area, Beat(title=self._title, table=table)).middle.centred(height=MOON_SIDE)

    def opened(self) -> None:
        self.do.answer(self._answer)

    def build(self) -> None:
        moon, hint = self.place_table(self), self.frame().foot.inset(SIDE, 0)
        self.game_bar(Message("phase-reveal"))
        self.place_hold("eye", "reveal-hint", self.text("reveal-open"), moon, hint, BODY.but(least=FINE_PRINT))

    def build_display(self, area: Area) -> None:
        place_moon(area, self.place_table(area), "eye")
