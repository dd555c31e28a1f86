"""Narrator only: the table has the real cards, and the app calls the night and times the day."""

from PySide6.QtCore import QRectF

from engine.core.audience import PUBLIC
from engine.core.messages import Message
from engine.one_night.decks import in_wake_order
from engine.one_night.draws import gives_artifacts, steps_of
from engine.one_night.events import Rippled, VariantDrawn
from engine.one_night.ripples import RIPPLES
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from engine.storage.roster import ANIMALS, Player
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.scenery import Sky
from gui.kit.theme import BODY, CAPTION, DISPLAY_TITLE, GOLD, TEXT, TITLE, TOP_CENTRE
from gui.one_night.art import both_names, plain_face
from gui.one_night.words import OneNightView, dawn_news, variant_sentence
from gui.table.cards import CardButton, card_picture
from gui.table.countdown import Timer, TimerFace
from gui.table.narration.dusk import DuskScreen
from gui.table.narration.speaking import say
from gui.table.narration.stage import NarratedStage
from gui.table.public import DISPLAY_HEADLINE, HEADLINE, PublicScreen, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, headline
from gui.table.tokens import row_of
from gui.text import Text

_COUNT_FROM = 3


def numbered_players(text: Text, count: int) -> list[Player]:
    """They stand in for names in the save and in a ripple."""
    return [
        Player(name=text("narrator-one-night-player", number=seat + 1), animal=ANIMALS[seat]) for seat in range(count)
    ]


class CompanionStage(NarratedStage):
    def finish(self) -> None:
        """Nobody is named and no winner is known, so the game leaves no record."""
        self._drop_countdown()
        self._sitting.stop_saving()
        self._sitting.on_leave = self.change_setup
        self.host.store.discard_game(self._sitting.saved)

    def play_again(self) -> None:
        setup = self._sitting.view(PUBLIC).setup
        self.host.start_game(self.game_id, setup, numbered_players(self.host.text, setup.players))


def _place_deck(screen: PublicScreen[OneNightSetup, Phase], area: Area, y: float, height: float) -> None:
    deck = screen.view.setup.deck
    roles = list(dict.fromkeys(in_wake_order(deck)))
    pitch = min(140, 1256 / len(roles))
    width = min(pitch, height / 1.36)
    for role, x in zip(roles, row_of(len(roles), pitch), strict=True):
        count = f"{deck.count(role)}" if deck.count(role) > 1 else ""

        def on_rule(role: str = role) -> None:
            screen.open_rules(role)

        tip = screen.text(f"one-night-rule-{role}")
        card = (
            CardButton(f"role-{role}", plain_face(role), on_rule, on_rule=on_rule, count=count, tip=tip)
            if area is screen
            else card_picture(plain_face(role), count)
        )
        card.setAccessibleName(both_names(screen.text, role))
        area.place(card, x + (pitch - width) / 2, y + height - width * 1.36, width, width * 1.36)
        name = CAPTION.but(size=18 if area is screen else 24, colour=TEXT, align=TOP_CENTRE, least=11)
        area.label(both_names(screen.text, role, "\n"), name, x + 2, y + height, pitch - 4, 66)


class LayOutScreen(DuskScreen[OneNightSetup, Phase]):
    icon = ""

    def title(self) -> Message:
        setup, text = self.view.setup, self.text
        needs = {
            "centre-wolf": bool(setup.extra_cards),
            "marks": any(step.holds_back_the_rest for step in steps_of(setup.roles)),
            "artifacts": gives_artifacts(setup.roles),
            "shield": "sentinel" in setup.deck,
            "numbers": self.view.last(VariantDrawn) is not None,
        }
        more = " ".join(text(f"narrator-one-night-need-{need}") for need, wanted in needs.items() if wanted)
        return Message("narrator-one-night-lay-out", more=more)

    def build(self) -> None:
        _place_deck(self, self, 66, 150)
        super().build()

    def build_display(self, area: Area) -> None:
        _place_deck(self, area, 40, 176)
        super().build_display(area)


class TalkScreen(PublicScreen[OneNightSetup, Phase]):
    """The discussion, the count to point together, and the word to turn the cards over."""

    sky = Sky.DAWN
    sound = "dawn"

    def __init__(self, stage: CompanionStage, view: OneNightView) -> None:
        super().__init__(stage, view)
        rippled = view.last(Rippled)
        minutes = RIPPLES[rippled.ripple].discussion_minutes if rippled else None
        self._companion = stage
        self._countdown = stage.countdown((minutes or view.setup.discussion_minutes) * 60)
        self._count: int | None = None
        self._alarm = self.host.clock.alarm(self, self._count_down)

    def escape(self) -> None:
        if self._count:
            self._back_to_talk()
        else:
            super().escape()

    def go_under(self) -> None:
        if self._count:
            self._back_to_talk()
        super().go_under()

    def forget(self) -> None:
        self._alarm.cancel()

    def build(self) -> None:
        text = self.text
        game_bar(self, self.stage, Message("one-night-phase-day" if self._count is None else "one-night-visit-vote"))
        if self._count is None:
            headline(self, text, Message("narrator-one-night-talk"), HEADLINE)
            self.place(Timer(self._countdown, text("one-night-discussion"), text), 352, 130, 576, 140)
            self._build_table(self, 20)
            point = Button(
                "point", text("one-night-point-together"), self._start, Look.GOLD, icon="hand-pointing-right"
            )
            self.foot_button(point, 1240, 300)
            return
        self._build_count(self)
        if self._count:
            self.place(
                Button("back-to-talk", text("one-night-back-to-talk"), self.escape), 36, FOOT_Y, 280, FOOT_HEIGHT
            )
        else:
            self.place(
                Button("leave", text("pause-leave"), self.host.go_home, icon="home"), 36, FOOT_Y, 280, FOOT_HEIGHT
            )
            right = self.foot_button(Button("play-again", text("play-again"), self.stage.play_again, Look.GOLD), 1240)
            self.foot_button(Button("change-setup", text("change-setup"), self.stage.change_setup), right, 270)

    def build_display(self, area: Area) -> None:
        if self._count is not None:
            self._build_count(area)
            return
        headline(area, self.text, Message("narrator-one-night-talk"), DISPLAY_HEADLINE, DISPLAY_TITLE)
        area.place(TimerFace(self._countdown, self.text("one-night-discussion"), self.text), 384, 112, 512, 160)
        self._build_table(area, 26)

    def _build_table(self, area: Area, size: int) -> None:
        text, view = self.text, self.view
        news = dawn_news(view, numbered_players(text, view.setup.players))
        news += [variant_sentence(drawn) for drawn in view.all(VariantDrawn) if drawn.key == "blob"]
        news += [Message("narrator-one-night-artifacts")] * gives_artifacts(view.setup.roles)
        area.label(" ".join(map(text, news)), BODY.but(size=size + 2, colour=GOLD), 60, 282, 1160, 120)
        _place_deck(self, area, 408, 156)

    def _build_count(self, area: Area) -> None:
        text = self.text
        headline(area, text, Message("one-night-count-title"), QRectF(60, 70, 1160, 100), TITLE.but(size=44))
        words = f"{self._count}" if self._count else text("one-night-point-now")
        area.label(words, TITLE.but(size=260 if self._count else 150, colour=GOLD), 60, 176, 1160, 340)
        if not self._count:
            headline(area, text, Message("narrator-one-night-turn-over"), QRectF(60, 520, 1160, 100), BODY.but(size=28))

    def _start(self) -> None:
        self._countdown.pause()
        self._count = _COUNT_FROM + 1
        self._count_down()

    def _count_down(self) -> None:
        assert self._count
        self._count -= 1
        if self._count:
            self._alarm.set(1)
            self.host.play_sound("tick")
        else:
            self._companion.finish()
            self.host.play_sound("chime")
            say(self.host, self.text("one-night-point-now"))
        self.turn_page()

    def _back_to_talk(self) -> None:
        self._alarm.cancel()
        self._count = None
        self.turn_page()
