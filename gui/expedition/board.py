"""The frame of the public screens: a headline, the track, the seats, the deck and the timer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.audience import Seat
from engine.core.game import View
from engine.core.messages import Message
from engine.core.questions import PickOne
from engine.expedition.setup import SUCCESSES_TO_WIN, ExpeditionSetup, in_role_order
from engine.expedition.story import track
from engine.expedition.table import TIMEOUT, ExpeditionState
from gui.expedition.art import both_names, role_picture, role_rule
from gui.expedition.seats import (
    ROW_WIDTH,
    WIDEST_SEAT,
    SeatButton,
    SeatLook,
    amulet_badges,
    legend,
    place_display_seats,
    round_badges,
    round_legend,
    seat_picture,
)
from gui.expedition.track import Track
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.pressable import Action
from gui.kit.theme import BODY, CAPTION, DISPLAY_BODY, DISPLAY_TITLE, LEFT, TITLE, TOP_CENTRE
from gui.table.public import PublicScreen, game_bar
from gui.table.screen import headline
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton
from gui.table.widgets.countdown import Timer, TimerFace
from gui.table.widgets.tokens import Badge, row_of

ExpeditionView = View[ExpeditionSetup, ExpeditionState]

SCENE, DISPLAY_SCENE = QRectF(40, 122, 1200, 208), QRectF(20, 104, 1240, 252)
DISPLAY_TITLE_BOX = QRectF(30, 8, 1220, 96)


class Board(PublicScreen[ExpeditionSetup, ExpeditionState]):
    """A public screen with the track and the seats. A subclass gives the title and the controls."""

    rule_page = "round"

    def __init__(self, stage: Stage, view: ExpeditionView) -> None:
        super().__init__(stage, view)
        self.rows = track(view.setup, view.events)

    def title(self) -> Message:
        raise NotImplementedError

    def build_controls(self) -> None:
        raise NotImplementedError

    def phase(self) -> Message:
        return Message("expedition-number", number=self.view.state.expedition)

    def about(self) -> str:
        """A sentence or two under the seats."""
        return ""

    def current(self) -> int | None:
        """The expedition that the track lights up."""
        return None

    def name_of(self, seat: Seat | None) -> str:
        assert seat is not None
        return self.players[seat].name

    def open_rules(self, page: str = "") -> None:
        super().open_rules(page or self.rule_page)

    def build(self) -> None:
        results = [row.success for row in self.rows]
        score = self.text(
            "expedition-score",
            won=results.count(True),
            needed=SUCCESSES_TO_WIN,
            lost=results.count(False),
            limit=self.view.setup.failure_limit,
        )
        game_bar(self, self.stage, self.phase(), score)
        headline(self, self.text, self.title(), QRectF(60, 54, 1160, 68), TITLE)
        self.build_scene(self, SCENE)
        self.build_table()
        self._build_deck()
        if about := self.about():
            self.label(about, BODY, 40, 522, 1200, 56)
        self.build_controls()

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self.title(), DISPLAY_TITLE_BOX, DISPLAY_TITLE)
        self.build_display_scene(area)
        self.build_display_table(area)
        self.build_display_foot(area)

    def build_display_scene(self, area: Area) -> None:
        self.build_scene(area, DISPLAY_SCENE)

    def build_display_foot(self, area: Area) -> None:
        explain_on_display(area, self.about())

    def build_scene(self, area: Area, box: QRectF) -> None:
        area.place(
            Track(self.text, self.players, self.rows, self.current()), box.x(), box.y(), box.width(), box.height()
        )

    def build_table(self) -> None:
        """What lies under the track."""
        key, count = self.key(), self.view.setup.players
        pitch = min(WIDEST_SEAT, ROW_WIDTH / count)
        for seat, x in enumerate(row_of(count, pitch)):
            look, press = self.look_of(seat), self.on_seat(seat)
            widget = (
                SeatButton(f"seat-{seat}", look, press, self.open_rules) if press else seat_picture(self.text, look)
            )
            self.place(widget, x, 338, pitch, 152)
        if key:
            self.place(legend(key, 17), 40, 490, 1200, 28)

    def build_display_table(self, area: Area) -> None:
        place_display_seats(
            area, self.text, [self.look_of(seat) for seat in range(self.view.setup.players)], self.key()
        )

    def key(self) -> list[Badge]:
        return round_legend(self.text, self.view.setup)

    def badges_of(self, seat: Seat) -> list[Badge]:
        return round_badges(self.text, self.view.setup, self.view.state, seat) + amulet_badges(
            self.text, self.rows, seat
        )

    def look_of(self, seat: Seat) -> SeatLook:
        return SeatLook(self.players[seat], self.badges_of(seat))

    def on_seat(self, seat: Seat) -> Action | None:
        """`None` on a screen where seats are only to be looked at."""
        return None

    def gold_button(self, name: str, label: str, on_press: Action, refusal: str = "") -> None:
        self.foot_button(Button(name, label, on_press, Look.GOLD, refusal=refusal), 1244, 280)

    def _build_deck(self) -> None:
        text, deck = self.text, self.view.setup.deck
        self.label(text("expedition-deck"), CAPTION.but(align=LEFT), 26, 600, 300, 24)
        for index, role in enumerate(dict.fromkeys(in_role_order(deck))):
            on_rule, name = partial(self.open_rules, role), f"{both_names(text, role)} ×{deck.count(role)}"
            card = CardButton(
                f"role-{role}", role_picture(role), on_rule, on_rule=on_rule, tip=f"{name}\n{role_rule(text, role)}"
            )
            card.setAccessibleName(name)
            self.place(card, 20 + 47 * index, 624, 50, 66)
            self.label(f"×{deck.count(role)}", CAPTION, 22 + 47 * index, 688, 46, 22)


def explain_on_display(area: Area, words: str) -> None:
    area.label(words, DISPLAY_BODY, 60, 540, 1160, 122)


def name_on_display(area: Area, names: Sequence[str], colour: str, card: QRectF) -> None:
    """Under the card, since the words on its face would be too small from across the room."""
    style = DISPLAY_BODY.but(size=26, colour=colour, bold=True, align=TOP_CENTRE)
    area.label("\n".join(names), style, card.center().x() - 90, card.bottom(), 180, 66)


class TimedBoard(Board):
    """A board with the timer of its question, unless the timers are off."""

    def __init__(self, stage: Stage, view: ExpeditionView) -> None:
        super().__init__(stage, view)
        limit = view.state.time_limit
        self._countdown = None if limit is None else stage.countdown(limit.seconds)
        if self._countdown is not None and view.question is not None and view.question.refusal(TIMEOUT) is None:
            self._countdown.ended.connect(self._time_out)

    @property
    def pick(self) -> PickOne:
        assert isinstance(self.view.question, PickOne)
        return self.view.question

    def build(self) -> None:
        super().build()
        if self._countdown is not None:
            self.place(Timer(self._countdown, self._purpose(), self.text), 330, 588, 620, 112).lower()

    def build_display_foot(self, area: Area) -> None:
        if self._countdown is None:
            super().build_display_foot(area)
        else:
            # Any shorter, and the face would set its caption under the display's least size.
            area.place(TimerFace(self._countdown, self._purpose(), self.text), 340, 522, 600, 155)

    def _purpose(self) -> str:
        assert self.view.state.time_limit is not None
        return self.text(f"expedition-{self.view.state.time_limit.name}")

    def _time_out(self) -> None:
        host, late = self.host, Message(f"expedition-late-{self.view.state.phase}")
        self.stage.answer(TIMEOUT)
        host.notify(late)
