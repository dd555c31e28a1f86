"""The one kind of screen that may show a secret. It keeps every duty that comes with that."""

from dataclasses import replace
from random import Random
from typing import cast

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from engine.core.game import SetupT, StateT, View
from gui.kit.area import Area
from gui.kit.controls import IconButton
from gui.kit.focus import focusable
from gui.kit.theme import MUTED
from gui.table.game_screen import GameScreen, text_for
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.secrets.brightness import even_brightness
from gui.text import Text

IDLE_SECONDS = 60
PICK = "pick-"
"""The start of the name of anything that can be picked in secret."""


class SecretOverlay(Overlay):
    """A screen that may show a secret. A subclass fills in `build_secrets`.

    It closes on Esc, when the window loses the focus and when nobody has used it for a while, and so does whatever
    lies over it. The window then wipes it, and puts the pointer and the focus ring away.
    """

    secret = True
    """A subclass may turn this off where nobody else is playing."""
    idle_seconds = IDLE_SECONDS
    close_quarters_scale = 0.62
    brightness = 0
    """The light that `build_secrets` is topped up to, in 255ths of white. 0 is for a screen that faces no player."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._idle = host.clock.alarm(self, self.interrupted)
        self.touched()

    @property
    def at_close_quarters(self) -> bool:
        return self.secret and self.host.settings.close_quarters

    def build_secrets(self, area: Area) -> None:
        """`area` is as large as the page, whose top bar is taken. At close quarters it is drawn small and central."""
        raise NotImplementedError

    def title(self) -> str:
        return self.text(f"game-{self.game_id}")

    def build_bar(self) -> None:
        text = self.text
        hide = IconButton("hide", text("visit-escape"), self.close_overlay, "eye-off")
        self.top_bar(hide, self.title(), text("visit-escape"))

    def team_colour(self, colour: str) -> str:
        """A colour can be read from the corner of a neighbour's eye."""
        return MUTED if self.at_close_quarters else colour

    def build(self) -> None:
        self.build_bar()
        scale = self.close_quarters_scale if self.at_close_quarters else 1
        room = self.room.centred(self.design.width() * scale, self.design.height() * scale)
        secrets = self.place(Area(self.build_secrets, QSizeF(self.design)), room)
        secrets.lower()
        if self.brightness:
            even_brightness(self, secrets, self.brightness)

    def first_focus(self) -> QWidget | None:
        """At random, so that the number of arrow presses says nothing about the pick."""
        picks = [widget for widget in focusable(self) if widget.objectName().startswith(PICK)]
        return Random().choice(picks) if picks else super().first_focus()

    def settle_focus(self) -> None:
        """Where the focus falls by itself, it says nothing: a tip would scold a player who has done nothing yet."""
        before = self.window().focusWidget()
        super().settle_focus()
        if self.window().focusWidget() is not before:
            self.put_tip_away()

    def touched(self) -> None:
        self._idle.set(self.idle_seconds)

    def interrupted(self) -> None:
        if self.secret:
            self.close_overlay()

    def clear_secrets(self) -> None:
        """A subclass that keeps anything secret of its own drops that too."""
        self._idle.cancel()
        self.closed.emit()


class SecretScreen(GameScreen[SetupT, StateT], SecretOverlay):
    """A seat's or the moderator's screen in a game. It lies over the public one, which the table display keeps."""

    on_display = False

    @property
    def text(self) -> Text:
        viewer = self.view.viewer
        is_private = self.secret and isinstance(viewer, int)
        return text_for(self.host.text, self.players[int(viewer)]) if is_private else self.host.text

    def title(self) -> str:
        viewer, game = self.view.viewer, super().title()
        return self.text("visit-title", game=game, name=self.players[viewer].name) if isinstance(viewer, int) else game

    def stays_for(self, view: View[SetupT, StateT]) -> bool:
        return view.viewer == self.view.viewer

    def announcement(self) -> str:
        return "" if self.secret else super().announcement()

    def clear_secrets(self) -> None:
        self.view = replace(self.view, state=cast(StateT, None), events=(), question=None)
        super().clear_secrets()
