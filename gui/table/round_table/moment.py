"""A moment that plays on the table in beats."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QKeyEvent, QMouseEvent

from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.motion import Cue
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, TITLE
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.round_table.seating import MOST_AT_AN_OVAL
from gui.table.round_table.sky import place_banner, place_caption
from gui.table.round_table.table import Extra, TableParts, TableView, place_table, sky_share
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, Saying, Screen, headline

BEAT_SECONDS = 1.6


def table_page(screen: Screen, area: Area, players: int) -> tuple[Box, Box, Box]:
    """The room for a headline, the sky and the table. Use it on every page with the table, so that nobody moves."""
    if area is screen:
        page, height = screen.frame().body, HEADLINE - 2 * GAP
    else:
        page, height = area.room.inset(MARGIN - GAP, GAP), DISPLAY_HEADLINE - 2 * GAP
    head, sky, table = page.rows(height, FILL * sky_share(players, on_display=area is not screen), FILL)
    return head, sky, table


@dataclass(frozen=True, kw_only=True)
class Beat:
    """One still of a moment, with what moves and sounds as it begins.

    It passes by itself after `seconds`, unless those are `None` or motion is off. `extra` adds to the table.
    """

    title: Saying
    table: TableView
    about: str = ""
    scene: Scene | None = None
    cues: Sequence[Cue] = ()
    sound: str = ""
    seconds: float | None = BEAT_SECONDS
    is_verdict: bool = False
    extra: Extra | None = None


def place_beat(screen: Screen, area: Area, beat: Beat) -> TableParts:
    on_display, (head, _, room) = area is not screen, table_page(screen, area, len(beat.table.places))

    def add_to_the_table(area: Area, parts: TableParts) -> None:
        if beat.extra is not None:
            beat.extra(area, parts)
        if beat.about:
            place_caption(area, parts, beat.about, DISPLAY_BODY if on_display else BODY)

    parts = place_table(area, room, beat.table, add_to_the_table, on_display=on_display)
    style = DISPLAY_TITLE if on_display else TITLE
    if beat.is_verdict:
        places = beat.table.places
        bunting = len(places) <= MOST_AT_AN_OVAL and any(each.seat.won for each in places)  # A crowd hides it.
        place_banner(area, screen.text, beat.title, head, style, bunting=bunting)
    else:
        headline(area, screen.text, beat.title, head, style)
    return parts


class Moment(GameScreen[SetupT, StateT]):
    """A screen that plays its `beats`. Any press goes on to the next, and after the last it is `over`."""

    def __init__(self, view: View[SetupT, StateT], actions: Actions) -> None:
        super().__init__(view, actions)
        self.at = 0
        self._built: tuple[int, Sequence[Beat]] | None = None
        self._next = self.host.clock.alarm(self, partial(self.go_to_beat, by=1))

    def phase(self) -> Message:
        raise NotImplementedError

    def beats(self) -> Sequence[Beat]:
        """In the table's language. Asked for anew at each rebuild."""
        raise NotImplementedError

    def over(self) -> None:
        """Usually it notes in `do.drafts` that the moment has been seen, and calls `do.move_on`."""
        raise NotImplementedError

    def last_label(self) -> str:
        """The gold button of the last beat."""
        return self.text("next")

    @property
    def _beats(self) -> Sequence[Beat]:
        """The laptop and the table display share them, since each holds a whole table."""
        if self._built is None or self._built[0] != self.builds:
            self._built = self.builds, self.beats()
        return self._built[1]

    @property
    def at_the_last_beat(self) -> bool:
        return self.at == len(self._beats) - 1

    def arrived(self) -> None:
        self._begin_beat()

    def go_to_beat(self, by: int) -> None:
        self._next.cancel()
        if self.at + by >= len(self._beats):
            self.over()
            return
        self.at += by
        self.rebuild()
        self.window().update()
        self._begin_beat()

    def build(self) -> None:
        text, beat, is_last = self.text, self._beats[self.at], self.at_the_last_beat
        self.scene = beat.scene or self.scene
        place_beat(self, self, beat)
        self.game_bar(self.phase())
        onward = Button("onward", self.last_label() if is_last else text("next"), self._press, Look.GOLD)
        onward.harmless = not is_last
        rest = self.place_buttons(self.frame().foot, onward)
        if self.at < len(self._beats) - 2:
            skip = partial(self.go_to_beat, len(self._beats) - 1 - self.at)
            self.place_buttons(rest, Button("skip", text("moment-skip"), skip, icon="fast-forward"), from_left=True)

    def build_display(self, area: Area) -> None:
        place_beat(self, area, self._beats[self.at])

    def go_under(self) -> None:
        self._next.cancel()
        super().go_under()

    def come_back(self) -> None:
        super().come_back()
        self._wait_for_the_next()

    def clear_secrets(self) -> None:
        self._next.cancel()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._any_press()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum() and not event.isAutoRepeat():
            self._any_press()
        else:
            super().keyPressEvent(event)

    def _any_press(self) -> None:
        """Only its own button leaves the last beat, which may lead to something final."""
        if not self.at_the_last_beat and self.takes_press("onward", harmless=True):
            self._press()

    def _press(self) -> None:
        self.ignore_presses_briefly()
        self.go_to_beat(1)

    def _begin_beat(self) -> None:
        beat = self._beats[self.at]
        self.play(*beat.cues)
        if beat.sound:
            self.host.play_sound(beat.sound)
        self._wait_for_the_next()

    def _wait_for_the_next(self) -> None:
        if (seconds := self._beats[self.at].seconds) is not None and self.host.settings.motion:
            self._next.set(seconds)
