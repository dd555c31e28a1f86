"""Where the table gets ready to close its eyes: before a night, and after a pause."""

from PySide6.QtCore import QRectF

from engine.core.calls import NIGHTFALL
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action
from gui.kit.theme import BODY, DISPLAY_BODY, GOLD, TITLE
from gui.table.narration.check import VoiceButton
from gui.table.narration.settings import check_again
from gui.table.narration.speaking import remedy, trouble_of, trouble_title
from gui.table.narration.stage import NarratedStage
from gui.table.public import PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Screen, headline
from gui.table.secrets.hold import draw_lit_moon, moonlight


def about_of(title: Message) -> Message:
    return Message(f"{title.id}-about", **dict(title.args))


def place_waiting(
    screen: Screen, area: Area, icon: str, title: Message, label: str = "", go: Action | None = None
) -> None:
    """The table display is given no `go`."""
    text, trouble = screen.text, trouble_of(screen.host)
    if icon:
        area.place(moonlight(), 480, 20, 320, 320)
        area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, icon)), 535, 75, 210, 210)
    headline(area, text, title, QRectF(60, 286, 1160, 100), TITLE.but(size=44))
    area.label(text(about_of(title)), BODY.but(size=23) if go else DISPLAY_BODY, 110, 388, 1060, 120 if go else 220)
    if go is None:
        return
    if trouble:
        words = f"{trouble_title(text, trouble)} {remedy(text, trouble)}\n{text('narrator-read-aloud-about')}"
        area.label(words, BODY.but(size=19, colour=GOLD), 110, 512, 1060, 116)
    aside = check_again(screen.host, trouble) if trouble else VoiceButton(screen.host)
    area.place(aside, 36, FOOT_Y, 300, FOOT_HEIGHT)
    label = text("narrator-read-aloud") if trouble else label
    screen.foot_button(Button("onward", label, go, Look.GOLD, icon="weather-night"), 1244, 360)


class DuskScreen(PublicScreen[SetupT, StateT]):
    icon = "sleep"

    def __init__(self, stage: NarratedStage, view: View[SetupT, StateT]) -> None:
        super().__init__(stage, view)
        self._narrator = stage
        self.host.voice.changed.connect(self._voice_changed)

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)

    def title(self) -> Message:
        return Message("narrator-dusk", way="hold" if self.host.settings.hold_to_open else "press")

    def build(self) -> None:
        game_bar(self, self.stage, Message("narrator-phase"))
        place_waiting(self, self, self.icon, self.title(), self.text("narrator-begin"), self._begin)

    def build_display(self, area: Area) -> None:
        place_waiting(self, area, self.icon, self.title())

    def _begin(self) -> None:
        self._narrator.go_on_as_things_are()
        self.stage.answer(NIGHTFALL)

    def _voice_changed(self) -> None:
        self.rebuild()
