"""The pause menu, and the list from which a player asks to look again."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.storage.roster import Player
from gui.kit.area import Panel
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action
from gui.kit.theme import BODY, LEFT, NOTE, TITLE
from gui.table.host import Host
from gui.table.languages import language_chips
from gui.table.ring import Spot, SpotButton
from gui.table.screen import Overlay
from gui.table.tokens import row_of

_IN_A_ROW = 7


class PauseMenu(Overlay):
    def __init__(
        self,
        host: Host,
        game_id: str,
        players: Callable[[], Sequence[Player]],
        *,
        on_resume: Action | None,
        on_look_again: Callable[[Seat], None] | None,
        on_redeal: Action | None,
    ) -> None:
        super().__init__(host)
        self.game_id = game_id
        self._players = players
        self._on_resume, self._on_look_again, self._on_redeal = on_resume, on_look_again, on_redeal

    def escape(self) -> None:
        self.close_overlay()
        if self._on_resume is not None:
            self._on_resume()

    def build(self) -> None:
        text, host = self.text, self.host
        over = "" if self._on_redeal else text("game-over")
        leave = "pause-leave-about" if host.store.all_saved else "pause-leave-unsaved"
        rows = (
            ("look-again", "eye", self._ask_who, over, text("look-again"), text("pause-look-about")),
            ("redeal", "cards", self._on_redeal or self.escape, over, text("pause-redeal"), text("pause-redeal-about")),
            ("rules", "book-open-page-variant", self.open_rules, "", text("rule-book"), text("pause-rules-about")),
            ("players", "account-edit", host.open_roster, "", text("players"), text("pause-players-about")),
            ("settings", "cog", host.open_settings, "", text("settings"), text("pause-settings-about")),
            ("leave", "home", host.go_home, "", text("pause-leave"), text(leave)),
        )
        self.place(Panel(), 220, 36, 840, 648)
        self.label(text("paused"), TITLE.but(align=LEFT), 260, 54, 380, 60)
        self.place(language_chips(host), 660, 60, 366, 48)
        for index, (name, icon, on_press, refusal, label, about) in enumerate(rows):
            y = 134 + 74 * index
            self.place(Button(name, label, on_press, icon=icon, refusal=refusal), 254, y, 340, 62)
            self.label(about, NOTE.but(align=LEFT), 614, y, 416, 62)
        self.place(Button("resume", text("resume"), self.escape, Look.GOLD, icon="play"), 490, 594, 300, 68)

    def _ask_who(self) -> None:
        assert self._on_look_again is not None
        self.host.open_overlay(WhoLooks(self.host, self._players(), self._on_look_again))


class WhoLooks(Overlay):
    def __init__(self, host: Host, players: Sequence[Player], on_pick: Callable[[Seat], None]) -> None:
        super().__init__(host)
        self._players, self._on_pick = players, on_pick

    def build(self) -> None:
        self.heading(self.text("look-again"))
        self.label(self.text("look-again-who"), BODY.but(size=26), 140, 120, 1000, 50)
        for seat, box in enumerate(grid_of_seats(len(self._players), QRectF(40, 190, 1200, 450), QSizeF(168, 140))):
            player = self._players[seat]
            button = SpotButton(f"seat-{seat}", Spot(player.name, player, has_card=False), partial(self._pick, seat))
            self.place(button, box.x(), box.y(), box.width(), box.height())

    def _pick(self, seat: Seat) -> None:
        self.close_overlay()
        self._on_pick(seat)


def grid_of_seats(count: int, room: QRectF, cell: QSizeF) -> list[QRectF]:
    """Even rows of at most seven, centred in `room`."""
    rows = -(-count // _IN_A_ROW)
    per_row, top = -(-count // rows), room.center().y() - rows * cell.height() / 2
    return [
        QRectF(x, top + row * cell.height(), cell.width(), cell.height())
        for row in range(rows)
        for x in row_of(min(per_row, count - row * per_row), cell.width(), room.center().x())
    ]
