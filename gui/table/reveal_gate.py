"""The gate before a final reveal."""

from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Answer
from gui.kit.area import Area
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, MARGIN
from gui.kit.theme import BANNER
from gui.table.actions import Actions
from gui.table.places import at_its_place
from gui.table.screen import DISPLAY_HEADLINE, headline
from gui.table.secrets.hold import MOON_SIDE, HoldScreen, place_moon


class RevealGate(HoldScreen[SetupT, StateT]):
    """The hold before a game's result. Nothing of that is on any screen until somebody opens this."""

    scene = Scene.DAWN

    def __init__(self, view: View[SetupT, StateT], actions: Actions, title: Message, answer: Answer) -> None:
        super().__init__(view, actions)
        self.scene = at_its_place(actions.game_id, self.scene)
        self._title, self._answer = title, answer

    def opened(self) -> None:
        self.do.answer(self._answer)

    def build(self) -> None:
        self.game_bar(Message("phase-reveal"))
        moon, title, hint = self.hold_rows(self.frame().body)
        self.place_hold("eye", "reveal-hint", self.text("reveal-open"), moon, hint)
        headline(self, self.text, self._title, title, BANNER)

    def build_display(self, area: Area) -> None:
        _, moon, title, _ = area.room.inset(MARGIN).rows(FILL, MOON_SIDE * 1.2, DISPLAY_HEADLINE * 1.5, FILL * 1.5)
        place_moon(area, moon, "eye")
        headline(area, self.text, self._title, title, BANNER)
