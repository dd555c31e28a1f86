"""Narrator only: the table has the real cards, and the app calls the night and times the day."""

from PySide6.QtCore import QRectF

from engine.core.audience import PUBLIC
from engine.core.messages import Message
from engine.one_night.decks import in_wake_order
from engine.one_night.night.outline import things_to_lay_out
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from engine.storage.roster import ANIMALS, Player
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD
from gui.one_night.day.discussion import Discussion
from gui.one_night.deck_row import place_deck, place_deck_on_display
from gui.one_night.words import OneNightView, dawn_news, reminders
from gui.table.narration.dusk import DuskScreen, about_of
from gui.table.narration.speaking import say
from gui.table.narration.stage import NarratedStage
from gui.table.public import DISPLAY_HEADLINE
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.text import Text


def numbered_players(text: Text, count: int) -> list[Player]:
    """They stand in for names in the save and in a ripple."""
    return [
        Player(name=text("narrator-one-night-player", number=seat + 1), animal=ANIMALS[seat]) for seat in range(count)
    ]


class CompanionStage(NarratedStage):
    """The stage of a game with real cards."""

    def finish(self) -> None:
        """Nobody is named and no winner is known, so the game leaves no record."""
        self._drop_countdown()
        self._sitting.stop_saving()
        self._sitting.on_leave = self.change_setup
        self.host.store.discard_game(self._sitting.saved)

    def play_again(self) -> None:
        setup = self._sitting.view(PUBLIC).setup
        self.host.start_game(self.game_id, setup, numbered_players(self.host.text, setup.players))


class LayOutScreen(DuskScreen[OneNightSetup, Phase]):
    """What to lay out for a game with real cards."""

    icon = ""

    def title(self) -> Message:
        more = " ".join(self.text(f"narrator-one-night-need-{need}") for need in things_to_lay_out(self.view.setup))
        return Message("narrator-one-night-lay-out", more=more)

    def build(self) -> None:
        place_deck(self, self.text, in_wake_order(self.view.setup.deck), QRectF(12, 60, 1256, 226), self.open_rules)
        super().build()

    def build_display(self, area: Area) -> None:
        text, title = self.text, self.title()
        headline(area, text, title, DISPLAY_HEADLINE, DISPLAY_TITLE)
        place_deck_on_display(area, text, in_wake_order(self.view.setup.deck), QRectF(8, 124, 1264, 430))
        area.label(text(about_of(title)), DISPLAY_BODY, 40, 560, 1200, 150)


class TalkScreen(Discussion):
    """The day of a game with real cards. After the count, it tells the table to turn the cards over."""

    def __init__(self, stage: CompanionStage, view: OneNightView) -> None:
        super().__init__(stage, view)
        self._companion = stage

    def title(self) -> Message:
        return Message("narrator-one-night-talk")

    def pointed(self) -> None:
        self._companion.finish()
        self.host.voice.hush()
        say(self.host, self.text("one-night-point-now"))

    def build(self) -> None:
        text = self.text
        self.place_bar()
        if self.count is None:
            self.place_timer(self)
            self.label(self._news(), BODY.but(size=22, colour=GOLD), 60, 282, 1160, 120)
            place_deck(self, text, in_wake_order(self.view.setup.deck), QRectF(12, 404, 1256, 232), self.open_rules)
            self.place_point_button()
            return
        self._build_count(self)
        if self.count:
            self.place_back_button()
            return
        self.place(Button("leave", text("pause-leave"), self.host.go_home, icon="home"), 36, FOOT_Y, 280, FOOT_HEIGHT)
        right = self.foot_button(Button("play-again", text("play-again"), self.stage.play_again, Look.GOLD), 1240)
        self.foot_button(Button("change-setup", text("change-setup"), self.stage.change_setup), right, 270)

    def build_display(self, area: Area) -> None:
        if self.count is not None:
            self._build_count(area)
            return
        self.place_timer(area)
        area.label(self._news(), DISPLAY_BODY.but(colour=GOLD, least=20), 30, 282, 1220, 110)
        place_deck_on_display(area, self.text, in_wake_order(self.view.setup.deck), QRectF(8, 396, 1264, 320))

    def _news(self) -> str:
        players = numbered_players(self.text, self.view.setup.players)
        return " ".join(map(self.text, [*dawn_news(self.view, players), *reminders(self.view)]))

    def _build_count(self, area: Area) -> None:
        self.place_count(area)
        if not self.count:
            turn_over = Message("narrator-one-night-turn-over")
            headline(area, self.text, turn_over, QRectF(60, 520, 1160, 100), BODY.but(size=38))
