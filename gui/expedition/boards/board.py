"""The frame of the public screens: the table with the track on its cloth, the deck and the timer."""

from dataclasses import replace
from functools import partial

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.setup import SUCCESSES_TO_WIN, ExpeditionSetup
from engine.expedition.story import Expedition, track
from engine.expedition.table import TIMEOUT, ExpeditionState, Phase
from gui.expedition.art import mark
from gui.expedition.news import mark_as_read
from gui.expedition.record import RecordPage
from gui.expedition.seats import ExpeditionView, place_legend, public_seats, table_of
from gui.expedition.talk import ROOMY_TABLE, bubbles
from gui.expedition.widgets.deck import place_roles
from gui.expedition.widgets.track import Track, words_style
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import Style
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.round_table.moment import Beat, place_beat
from gui.table.round_table.sky import place_sun
from gui.table.round_table.table import Arrow, Place, Press, TableParts
from gui.table.widgets.countdown import Countdown, TimerButton
from gui.table.widgets.seats import SeatView


class BoardScreen(GameScreen[ExpeditionSetup, ExpeditionState]):
    """A public screen with the table and the track. A subclass gives the title and the buttons."""

    scene = Scene.TRAIL_DAY
    rule_page = "round"
    is_timed = False
    """Whether it shows the timer of its question, unless the timers are off."""
    _tracked: tuple[ExpeditionView, tuple[Expedition, ...]] | None = None

    def __init__(self, view: ExpeditionView, actions: Actions) -> None:
        super().__init__(view, actions)
        limit = view.state.time_limit if self.is_timed else None
        self._timer: tuple[Countdown, Message] | None = None
        if limit is not None and view.question is not None:
            self._timer = actions.countdown(limit.seconds), Message(f"expedition-sun-{limit.name}")
            if view.question.refusal(TIMEOUT) is None:
                self._timer[0].ended.connect(self._time_out)

    @property
    def rows(self) -> tuple[Expedition, ...]:
        """Kept for each view, since one build asks many times."""
        if self._tracked is None or self._tracked[0] is not self.view:
            self._tracked = self.view, track(self.view.setup, self.view.events)
        return self._tracked[1]

    def title(self) -> Message:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """The gold one last."""
        raise NotImplementedError

    def phase(self) -> Message:
        return Message("expedition-number", number=self.view.state.expedition)

    def about(self) -> str:
        """A sentence or two under the headline."""
        return ""

    def speech(self) -> dict[Seat, str]:
        """The bots' bubbles, which take the room of `about`."""
        return bubbles(self.text, self.players, self.view) if len(self.players) <= ROOMY_TABLE else {}

    def is_verdict(self) -> bool:
        return False

    def current(self) -> int | None:
        """The expedition that the track lights up."""
        return None

    def shown(self, seat: Seat, usual: SeatView) -> SeatView:
        return usual

    def arrows(self) -> list[Arrow]:
        return []

    def why_not(self, seat: Seat) -> str:
        return ""

    def on_seat(self, seat: Seat) -> Action | None:
        """`None` on a screen where seats are only to be looked at."""
        return None

    def name_of(self, seat: Seat | None) -> str:
        assert seat is not None
        return self.players[seat].name

    def gold(self, name: str, label: str, on_press: Action, refusal: str = "") -> Button:
        return Button(name, self.text(label), on_press, Look.GOLD, refusal=refusal)

    def continue_button(self) -> Button:
        """For a screen of news, which stays up until the table has read it."""
        return self.gold("continue", "next", partial(mark_as_read, self.view, self.do))

    def open_rules(self, page: str = "") -> None:
        super().open_rules(page or self.rule_page)

    def build(self) -> None:
        text, results = self.text, [row.success for row in self.rows]
        self.build_display(self)
        won, lost, limit = results.count(True), results.count(False), self.view.setup.failure_limit
        self.game_bar(self.phase(), text("expedition-score", won=won, needed=SUCCESSES_TO_WIN, lost=lost, limit=limit))
        foot = self.place_buttons(self.frame().foot, *self.buttons())
        if self._timer is not None:
            foot = self.place_buttons(foot, Button("timer-extend", text("timer-extend"), self._timer[0].extend))
            foot, switch = foot.columns(FILL, CONTROL, gap=GAP)
            self.place(TimerButton(self._timer[0], text(self._timer[1]), text), switch.fitted())
        record = Button("record", text("expedition-record"), self._open_record, icon="table")
        self.place_in_the_foot(self.place_buttons(foot, record, from_left=True))

    def build_display(self, area: Area) -> None:
        """The laptop's table is built by this too."""
        places, speech = [], self.speech()
        for seat, usual in enumerate(public_seats(self.text, self.players, self.view)):
            press, why = self.on_seat(seat), self.why_not(seat)
            shown = replace(self.shown(seat, usual), faded=bool(why))
            pressed = Press(press, why, on_rule=self.open_rules, harmless=True) if press else Press()
            places.append(Place(shown, pressed, bubble=speech.get(seat, "")))
        table, about = table_of(places, arrows=self.arrows()), "" if speech else self.about()
        beat = Beat(
            title=self.title(), table=table, about=about, is_verdict=self.is_verdict(), extra=self._add_to_table
        )
        place_beat(self, area, beat)

    def fill_the_cloth(self, area: Area, room: Box, style: Style) -> None:
        """`area` is the screen itself, or else the table display."""
        area.place(Track(self.text, self.players, self.rows, self.current(), style), room)

    def build_footnote(self, area: Area, line: Box, style: Style) -> None:
        """The last line of the cloth."""
        names = ("leader", "may-lead", *["amulet"] * any(row.amulet_holder is not None for row in self.rows))
        place_legend(area, line, [mark(self.text, name) for name in names], style)

    def _add_to_table(self, area: Area, parts: TableParts) -> None:
        style = words_style(on_display=area is not self)
        cloth, line = parts.middle.rows(FILL, style.size * 1.4, gap=GAP / 2)
        self.fill_the_cloth(area, cloth, style)
        self.build_footnote(area, line, style)
        if self._timer is not None:
            self.place_timer(area, parts, self._timer[0], self.text(self._timer[1]))

    def place_timer(self, area: Area, parts: TableParts, countdown: Countdown, purpose: str) -> None:
        corner = parts._replace(sky=parts.sky.right_part(SIDE / 2))
        place_sun(area, corner, countdown, purpose, self.text, buttons=False)

    def place_in_the_foot(self, room: Box) -> None:
        """Between the buttons, on the laptop: usually the deck."""
        place_roles(self, room, self.text, self.view.setup.deck, self.open_rules)

    def _open_record(self) -> None:
        self.host.open_overlay(RecordPage(self.view, self.do))

    def _time_out(self) -> None:
        host, phase = self.host, self.view.state.phase
        self.do.answer(TIMEOUT)
        if phase is not Phase.SILENCE:
            host.notify(Message(f"expedition-late-{phase}"))
