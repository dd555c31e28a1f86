"""The day: the discussion, the count to point together, and entering who pointed at whom."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.game import View
from engine.core.messages import Message
from engine.core.questions import Ballot
from engine.one_night.decks import in_wake_order
from engine.one_night.roles import ROLES
from engine.one_night.rules import IN_SECRET, Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.card_art import CardFace
from gui.kit.controls import Button, Look
from gui.kit.scenery import Sky
from gui.kit.theme import CAPTION, DISPLAY_BODY, DISPLAY_TITLE, GOLD, MUTED, NAME, TITLE, TOP_CENTRE
from gui.one_night.art import EMBLEMS, both_names, role_colour, role_face
from gui.one_night.pointing import Pointing
from gui.table.cards import CardButton, card_picture
from gui.table.countdown import Timer, TimerFace
from gui.table.public import DISPLAY_HEADLINE, HEADLINE, PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.stage import Stage
from gui.table.tokens import PlayerTag, place_row, row_of

_COUNT_FROM = 3
_POINTING_SECONDS = 1.5


class _Page(Enum):
    TALK = auto()
    COUNT = auto()
    ENTRY = auto()


class DayScreen(PublicScreen[OneNightSetup, Phase]):
    sky = Sky.DAWN

    def __init__(self, stage: Stage, view: View[OneNightSetup, Phase]) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, Ballot)
        self._page = _Page.TALK
        self._count = _COUNT_FROM
        self._pointing = Pointing(self, view.question)
        self._countdown = stage.countdown(view.setup.discussion_minutes * 60)
        self._alarm = self.host.clock.alarm(self, self._count_down)

    def escape(self) -> None:
        if self._page is _Page.COUNT:
            self._go_to(_Page.TALK)
        else:
            super().escape()

    def go_under(self) -> None:
        if self._page is _Page.COUNT:
            self._go_to(_Page.TALK)
        super().go_under()

    def forget(self) -> None:
        self._alarm.cancel()

    def build(self) -> None:
        text = self.text
        game_bar(
            self, self.stage, Message("one-night-phase-day" if self._page is _Page.TALK else "one-night-visit-vote")
        )
        if self._page is _Page.TALK:
            self._build_talk()
            return
        if self._page is _Page.COUNT:
            self._build_count(self)
        else:
            self._pointing.build()
        back = Button("back-to-talk", text("one-night-back-to-talk"), partial(self._go_to, _Page.TALK))
        self.place(back, 36, FOOT_Y, 280, FOOT_HEIGHT)

    def build_display(self, area: Area) -> None:
        if self._page is _Page.COUNT:
            self._build_count(area)
        elif self._page is _Page.ENTRY:
            self._pointing.build_display(area)
        else:
            headline(area, self.text, Message("one-night-day-title"), DISPLAY_HEADLINE, DISPLAY_TITLE)
            area.place(TimerFace(self._countdown, self.text("one-night-discussion"), self.text), 340, 112, 600, 166)
            self._build_display_deck(area)

    def _roles(self) -> list[tuple[str, str]]:
        """Each role of the deck in wake order, with its number of cards if there are several."""
        deck = self.view.setup.deck
        return [
            (role, f"{deck.count(role)}" if deck.count(role) > 1 else "") for role in dict.fromkeys(in_wake_order(deck))
        ]

    def _build_talk(self) -> None:
        text, roles = self.text, self._roles()
        headline(self, text, Message("one-night-day-title"), HEADLINE)
        self.place(Timer(self._countdown, text("one-night-discussion"), text), 300, 134, 680, 140)
        pitch = min(140, 1248 / len(roles))
        self.label(text("one-night-wake-order"), CAPTION.but(size=18), 240, 290, 800, 30)
        for number, ((role, count), x) in enumerate(zip(roles, row_of(len(roles), pitch), strict=True), start=1):
            on_rule = partial(self.open_rules, role)
            tip = text(f"one-night-rule-{role}")
            self.place(
                CardButton(f"role-{role}", role_face(text, role), on_rule, on_rule=on_rule, count=count, tip=tip),
                x,
                322,
                pitch,
                176,
            )
            wakes = bool(ROLES[role].steps)
            order = CAPTION.but(size=18, colour=GOLD if wakes else MUTED)
            self.label(f"{number}" if wakes else text("one-night-sleeps"), order, x, 497, pitch, 24)
        place_row(self, [PlayerTag(player, 44, NAME.but(size=17)) for player in self.players], 530, 100, widest=130)
        point = Button(
            "point", text("one-night-point-together"), self._start_count, Look.GOLD, icon="hand-pointing-right"
        )
        right = self.foot_button(point, 1240, 300)
        self.foot_button(
            Button("secret", text("one-night-vote-in-secret"), partial(self.stage.answer, IN_SECRET)), right, 260
        )

    def _build_display_deck(self, area: Area) -> None:
        roles = self._roles()
        per_row = len(roles) if len(roles) <= 6 else -(-len(roles) // 2)
        rows = [roles[start : start + per_row] for start in range(0, len(roles), per_row)]
        height, card = (206, 124) if len(rows) > 1 else (330, 230)
        for index, row in enumerate(rows):
            y = 298 + index * height + (20 if len(rows) == 1 else 0)
            for (role, count), x in zip(row, row_of(len(row), 206), strict=True):
                width = card / 1.25
                area.place(
                    card_picture(CardFace(EMBLEMS[role], role_colour(role)), count), x + 103 - width / 2, y, width, card
                )
                name = both_names(self.text, role).replace(" / ", "\n")
                area.label(name, DISPLAY_BODY.but(size=26, bold=True, align=TOP_CENTRE), x, y + card + 2, 206, 72)

    def _build_count(self, area: Area) -> None:
        headline(area, self.text, Message("one-night-count-title"), QRectF(60, 90, 1160, 100), TITLE.but(size=44))
        words = f"{self._count}" if self._count else self.text("one-night-point-now")
        area.label(words, TITLE.but(size=260 if self._count else 150, colour=GOLD), 60, 200, 1160, 350)

    def _start_count(self) -> None:
        self._countdown.pause()
        self._count = _COUNT_FROM
        self._go_to(_Page.COUNT)
        self._sound_the_count()

    def _count_down(self) -> None:
        if self._count == 0:
            self._go_to(_Page.ENTRY)
            self._pointing.focus_on_a_target()
            return
        self._count -= 1
        self.rebuild()
        self._sound_the_count()

    def _sound_the_count(self) -> None:
        self.host.play_sound("tick" if self._count else "chime")
        self._alarm.set(1 if self._count else _POINTING_SECONDS)

    def _go_to(self, page: _Page) -> None:
        self._alarm.cancel()
        self._page = page
        self.turn_page()
