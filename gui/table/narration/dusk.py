"""Where the table gets ready to close its eyes: before a night, and after a pause."""

from typing import Any

from engine.core.calls import NIGHTFALL
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.pressable import Action
from gui.kit.theme import BANNER, DISPLAY_BODY, GOLD, LEAD, NOTE
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.narration.check import VoiceButton
from gui.table.narration.settings import check_again
from gui.table.narration.speaking import go_on_as_things_are, goes_unheard, remedy, trouble_of, trouble_title
from gui.table.screen import DISPLAY_HEADLINE, frame_of, headline
from gui.table.secrets.hold import MOON_SIDE, place_moon


def about_of(title: Message) -> Message:
    return Message(f"{title.id}-about", **dict(title.args))


def place_waiting(
    screen: GameScreen[Any, Any], area: Area, title: Message, label: str = "", go: Action | None = None
) -> Box:
    """The table display is given no `go`. Gives the room above the words, for a picture."""
    text, trouble, (_, body, foot) = screen.text, trouble_of(screen.host), frame_of(area)
    picture, head, rest = body.rows(FILL, DISPLAY_HEADLINE, FILL * 1.05)
    headline(area, text, title, head, BANNER)
    about, warning = rest.inset(3 * MARGIN, 0).rows(FILL, FILL * bool(go), gap=GAP)
    area.label(text(about_of(title)), LEAD if go else DISPLAY_BODY, about)
    if go is not None:
        if trouble:
            words = f"{trouble_title(text, trouble)} {remedy(text, trouble)}\n{text('narrator-read-aloud-about')}"
            area.label(words, NOTE.but(colour=GOLD), warning)
        label = text("narrator-read-aloud") if goes_unheard(screen.do) else label
        rest = screen.place_buttons(foot, Button("onward", label, go, Look.GOLD, icon="weather-night"))
        aside = check_again(screen.host, trouble) if trouble else VoiceButton(screen.host)
        screen.place_buttons(rest, aside, from_left=True)
    return picture


def place_night_moon(area: Area, room: Box, icon: str) -> None:
    place_moon(area, room.centred(height=MOON_SIDE), icon)


class DuskScreen(GameScreen[SetupT, StateT]):
    """The last screen before eyes are closed."""

    phase = Message("narrator-phase")

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        self.host.voice.changed.connect(self._voice_changed)

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)

    def title(self) -> Message:
        return Message("narrator-dusk", way="hold" if self.host.settings.hold_to_open else "press")

    def build_picture(self, area: Area, room: Box) -> None:
        place_night_moon(area, room, "sleep")

    def build(self) -> None:
        self.game_bar(self.phase)
        self.build_picture(self, place_waiting(self, self, self.title(), self.text("narrator-begin"), self._begin))

    def build_display(self, area: Area) -> None:
        self.build_picture(area, place_waiting(self, area, self.title()))

    def _begin(self) -> None:
        go_on_as_things_are(self.do)
        self.do.answer(NIGHTFALL)

    def _voice_changed(self) -> None:
        self.rebuild()
