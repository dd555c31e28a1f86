"""The pause menu, and the lists from which a player asks to look again or goes home."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.storage.roster import Player
from gui.kit.controls import Button, Look
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import LEAD, LEFT, NOTE, TITLE
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.languages import language_chips
from gui.table.widgets.seats import SeatView, seat_widget
from gui.text import Text

_MENU = 880, 672
_SEAT = 168, 140


class Leaving(NamedTuple):
    """The ways on when somebody has to go: what takes each seat out now, and what ends the game for all."""

    players: Callable[[], Sequence[Player]]
    ways: Mapping[Seat, Action]
    end_game: Action
    must_wait: bool = False
    """Whether the game takes nobody's leave at this very step, as while a bot is asked."""


def leaving_message(text: Text, game_id: str, part: str, **args: str) -> Message:
    """A game in which leaving means something else has words of its own for it."""
    own = f"{game_id}-going-home-{part}"
    return Message(own if text.has(own) else f"going-home-{part}", **args)


class PauseMenu(Overlay):
    """The menu over a game. There is no `on_look_again` once the game is over."""

    def __init__(
        self,
        host: Host,
        game_id: str,
        *,
        on_resume: Action,
        on_look_again: Action | None,
        on_redeal: Action | None,
        leaving: Leaving,
    ) -> None:
        super().__init__(host)
        self.game_id = game_id
        self._on_resume, self._on_look_again, self._on_redeal = on_resume, on_look_again, on_redeal
        self._leaving = leaving

    def escape(self) -> None:
        self.close_overlay()
        self._on_resume()

    def build(self) -> None:
        text, entries = self.text, self._entries()
        panel = self.panel(self.room.centred(*_MENU)).inset(MARGIN, GAP)
        head, rows, foot = panel.rows(BAR, FILL, BAR, gap=GAP)
        title, languages = head.columns(FILL, FILL)
        self.label(text("paused"), TITLE.but(align=LEFT), title)
        self.place(language_chips(self.host), languages.centred(height=CONTROL))
        for (name, icon, on_press, label, about), row in zip(entries, rows.down(len(entries), BAR + GAP), strict=True):
            button, words = row.columns(SIDE + MARGIN, FILL, gap=2 * GAP)
            self.place(Button(name, text(label), on_press, icon=icon), button.centred(height=BAR))
            self.label(text(about), NOTE.but(align=LEFT), words)
        self.place(Button("resume", text("resume"), self.escape, Look.GOLD, icon="play"), foot.centred(SIDE))

    def _entries(self) -> list[tuple[str, str, Action, str, str | Message]]:
        host, leaving = self.host, leaving_message(self.text, str(self.game_id), "about")
        leave = "pause-leave-about" if host.store.all_saved else "pause-leave-unsaved"
        picture = "picture", "camera", host.save_picture, "save-picture", "pause-picture-about"
        first: list[tuple[str, str, Action, str, str | Message]]
        if self._on_look_again is None:
            first = [("history", "podium-gold", host.open_history, "history", "pause-history-about"), picture]
        else:
            first = [
                ("look-again", "eye", self._on_look_again, "look-again", "pause-look-about"),
                ("go-home", "exit-run", self._ask_who_leaves, "going-home-menu", leaving),
                ("redeal", "cards", self._on_redeal, "pause-redeal", "pause-redeal-about")
                if self._on_redeal
                else picture,
            ]
        return [
            *first,
            ("rules", "book-open-page-variant", self.open_rules, "rule-book", "pause-rules-about"),
            ("players", "account-edit", host.open_roster, "players", "pause-players-about"),
            ("settings", "cog", host.open_settings, "settings", "pause-settings-about"),
            ("leave", "home", host.go_home, "pause-leave", leave),
        ]

    def _ask_who_leaves(self) -> None:
        self.host.open_overlay(WhoGoesHome(self.host, str(self.game_id), self._leaving))


def _ask(screen: Overlay, title: str, question: str, count: int) -> tuple[list[Box], Box]:
    """Gives a box for each seat, and the foot."""
    _, body, foot = screen.heading(title)
    words, seats = body.rows(LEAD.height(3), FILL)
    screen.label(question, LEAD, words.inset(SIDE / 3, 0))
    return seats.grid(count, _SEAT), foot


class WhoLooks(Overlay):
    """The list of those who may read their secrets again."""

    def __init__(
        self, host: Host, players: Sequence[Player], on_pick: Callable[[Seat], None], barred: Mapping[Seat, Message]
    ) -> None:
        super().__init__(host)
        self._players, self._on_pick, self._barred = players, on_pick, barred

    def build(self) -> None:
        text = self.text
        boxes, foot = _ask(self, text("look-again"), text("look-again-who"), len(self._players))
        for seat, box in enumerate(boxes):
            refusal = text(self._barred[seat]) if seat in self._barred else ""
            press = partial(self._pick, seat)
            self.place(seat_widget(SeatView(self._players[seat]), f"seat-{seat}", press, refusal=refusal), box)
        self.label(text("look-again-is-told"), NOTE, foot)

    def _pick(self, seat: Seat) -> None:
        self.close_overlay()
        self._on_pick(seat)


class WhoGoesHome(Overlay):
    """The list of those who may leave. That cannot be undone, so it takes a pick and a confirmation."""

    def __init__(self, host: Host, game_id: str, leaving: Leaving) -> None:
        super().__init__(host)
        self.game_id = game_id
        self._leaving = leaving
        self._picked: Seat | None = None

    def build(self) -> None:
        text, players, ways = self.text, self._leaving.players(), self._leaving.ways
        question = leaving_message(text, str(self.game_id), "who" if ways else "not-now")
        if self._leaving.must_wait:
            question = Message("going-home-not-now")
        boxes, foot = _ask(self, text("going-home-menu"), text(question), len(players))
        why = text(leaving_message(text, str(self.game_id), "already-out") if ways else question)
        for seat, box in enumerate(boxes):
            shown, press = SeatView(players[seat], picked=seat == self._picked), partial(self._pick, seat)
            refusal = "" if seat in ways else text("going-home-bot") if ways and players[seat].is_bot else why
            self.place(seat_widget(shown, f"seat-{seat}", press, refusal=refusal), box)
        refusal = text("choose-first") if self._picked is None else ""
        rest = self.place_buttons(foot, Button("confirm", text("confirm"), self._confirm, Look.GOLD, refusal=refusal))
        end = Button("end-game", text("going-home-end"), self._leaving.end_game, icon="flag-checkered")
        rest = self.place_buttons(rest, end, from_left=True)
        self.label(text("going-home-end-about"), NOTE.but(align=LEFT), rest.inset(GAP, 0))

    def _pick(self, seat: Seat) -> None:
        self._picked = seat
        self.rebuild()
        self.focus_on("confirm")

    def _confirm(self) -> None:
        assert self._picked is not None
        self._leaving.ways[self._picked]()
