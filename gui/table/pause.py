"""The pause menu, and the lists from which a player asks to look again or goes home."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.storage.roster import Player
from gui.kit.area import Panel
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action
from gui.kit.theme import BODY, LEFT, NOTE, TITLE
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.chairs import rows_of_boxes
from gui.table.widgets.languages import language_chips
from gui.table.widgets.ring import Spot, SpotButton


class PauseMenu(Overlay):
    """`going_home` has what takes each seat out of the game now. It is `None` in a game that nobody can leave."""

    def __init__(
        self,
        host: Host,
        game_id: str,
        players: Callable[[], Sequence[Player]],
        *,
        on_resume: Action | None,
        on_look_again: Callable[[Seat], None] | None,
        on_redeal: Action | None,
        barred_from_looking: Mapping[Seat, Message] | None = None,
        going_home: Mapping[Seat, Action] | None = None,
    ) -> None:
        super().__init__(host)
        self.game_id = game_id
        self._players = players
        self._barred_from_looking, self._going_home = barred_from_looking or {}, going_home
        self._on_resume, self._on_look_again, self._on_redeal = on_resume, on_look_again, on_redeal

    def escape(self) -> None:
        self.close_overlay()
        if self._on_resume is not None:
            self._on_resume()

    def build(self) -> None:
        text, host = self.text, self.host
        over = "" if self._on_redeal else text("game-over")
        leave = "pause-leave-about" if host.store.all_saved else "pause-leave-unsaved"
        rows = [
            ("look-again", "eye", self._ask_who, over, text("look-again"), text("pause-look-about")),
            ("redeal", "cards", self._on_redeal or self.escape, over, text("pause-redeal"), text("pause-redeal-about")),
            ("rules", "book-open-page-variant", self.open_rules, "", text("rule-book"), text("pause-rules-about")),
            ("players", "account-edit", host.open_roster, "", text("players"), text("pause-players-about")),
            ("settings", "cog", host.open_settings, "", text("settings"), text("pause-settings-about")),
            ("leave", "home", host.go_home, "", text("pause-leave"), text(leave)),
        ]
        if over:
            rows[:2] = [
                ("history", "podium-gold", host.open_history, "", text("history"), text("pause-history-about")),
                ("picture", "camera", host.save_picture, "", text("save-picture"), text("pause-picture-about")),
            ]
        if self._going_home is not None:
            not_now = "" if self._going_home else text("going-home-not-now")
            about = text("going-home-about")
            rows.insert(1, ("go-home", "exit-run", self._ask_who_leaves, not_now, text("going-home-menu"), about))
        pitch = min(74, 455 / len(rows))
        self.place(Panel(), 220, 36, 840, 648)
        self.label(text("paused"), TITLE.but(align=LEFT), 260, 54, 380, 60)
        self.place(language_chips(host), 660, 60, 366, 48)
        for index, (name, icon, on_press, refusal, label, about) in enumerate(rows):
            y = 134 + pitch * index
            self.place(Button(name, label, on_press, icon=icon, refusal=refusal), 254, y, 340, 62)
            self.label(about, NOTE.but(align=LEFT), 614, y, 416, 62)
        self.place(Button("resume", text("resume"), self.escape, Look.GOLD, icon="play"), 490, 594, 300, 68)

    def _ask_who(self) -> None:
        assert self._on_look_again is not None
        self.host.open_overlay(WhoLooks(self.host, self._players(), self._on_look_again, self._barred_from_looking))

    def _ask_who_leaves(self) -> None:
        self.host.open_overlay(WhoGoesHome(self.host, self._players(), self._going_home or {}))


class WhoLooks(Overlay):
    def __init__(
        self,
        host: Host,
        players: Sequence[Player],
        on_pick: Callable[[Seat], None],
        barred: Mapping[Seat, Message] | None = None,
    ) -> None:
        super().__init__(host)
        self._players, self._on_pick, self._barred = players, on_pick, barred or {}

    def build(self) -> None:
        self.heading(self.text("look-again"))
        self.label(self.text("look-again-who"), BODY.but(size=26), 140, 120, 1000, 50)
        for seat, box in enumerate(rows_of_boxes(len(self._players), QRectF(40, 190, 1200, 450), QSizeF(168, 140))):
            player, why = self._players[seat], self._barred.get(seat)
            spot = Spot(player.name, player, has_card=False)
            button = SpotButton(f"seat-{seat}", spot, partial(self._pick, seat), refusal=self.text(why) if why else "")
            self.place(button, box.x(), box.y(), box.width(), box.height())

    def _pick(self, seat: Seat) -> None:
        self.close_overlay()
        self._on_pick(seat)


class WhoGoesHome(Overlay):
    """Leaving cannot be undone, so it takes a pick and a confirmation."""

    def __init__(self, host: Host, players: Sequence[Player], ways: Mapping[Seat, Action]) -> None:
        super().__init__(host)
        self._players, self._ways = players, ways
        self._picked: Seat | None = None

    def build(self) -> None:
        text = self.text
        self.heading(text("going-home-menu"))
        self.label(text("going-home-who"), BODY.but(size=26), 140, 100, 1000, 76)
        for seat, box in enumerate(rows_of_boxes(len(self._players), QRectF(40, 186, 1200, 440), QSizeF(168, 140))):
            player = self._players[seat]
            button = SpotButton(
                f"seat-{seat}",
                Spot(player.name, player, has_card=False),
                partial(self._pick, seat),
                refusal="" if seat in self._ways else text("going-home-already-out"),
                picked=seat == self._picked,
            )
            self.place(button, box.x(), box.y(), box.width(), box.height())
        refusal = text("choose-first") if self._picked is None else ""
        self.foot_button(Button("confirm", text("confirm"), self._confirm, Look.GOLD, refusal=refusal), 1240)

    def _pick(self, seat: Seat) -> None:
        self._picked = seat
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        assert self._picked is not None
        self._ways[self._picked]()
