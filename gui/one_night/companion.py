"""Narrator only: the table has the real cards, and the app calls the night and times the day."""

from functools import partial

from engine.core.messages import Message
from engine.one_night.day.real_cards import REFEREE
from engine.one_night.decks import in_wake_order
from engine.one_night.night.outline import things_to_lay_out
from engine.one_night.rules import Phase
from engine.one_night.setup import NARRATOR_ONLY, OneNightSetup
from engine.storage.roster import ANIMALS, Player
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.pressable import Action
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD, LEAD, Size
from gui.one_night.day.discussion import Discussion
from gui.one_night.deck_row import place_deck
from gui.one_night.words import dawn_news, reminders
from gui.table.narration.dusk import DuskScreen, about_of
from gui.table.narration.speaking import say
from gui.table.screen import DISPLAY_HEADLINE, headline
from gui.text import Text


def numbered_players(text: Text, count: int) -> list[Player]:
    """They stand in for names in the save and in a ripple."""
    return [
        Player(name=text("narrator-one-night-player", number=seat + 1), animal=ANIMALS[seat]) for seat in range(count)
    ]


class LayOutScreen(DuskScreen[OneNightSetup, Phase]):
    """What to lay out for a game with real cards."""

    phase = Message(f"narrator-one-night-way-{NARRATOR_ONLY}")

    def title(self) -> Message:
        more = " ".join(
            self.text(f"narrator-one-night-need-{need}", name=self.players[0].name)
            for need in things_to_lay_out(self.view.setup)
        )
        return Message("narrator-one-night-lay-out", more=more)

    def build_picture(self, area: Area, room: Box) -> None:
        place_deck(
            area, self.text, in_wake_order(self.view.setup.deck), room, self.open_rules if area is self else None
        )

    def build_display(self, area: Area) -> None:
        title, deck, about = area.room.inset(GAP).rows(DISPLAY_HEADLINE, FILL * 3, FILL, gap=GAP)
        headline(area, self.text, self.title(), title, DISPLAY_TITLE)
        self.build_picture(area, deck)
        area.label(self.text(about_of(self.title())), DISPLAY_BODY, about.inset(MARGIN, 0))


class TalkScreen(Discussion):
    """The day of a game with real cards. After the count, it tells the table to turn the cards over."""

    def title(self) -> Message:
        return Message("narrator-one-night-talk")

    def pointed(self) -> None:
        self.host.voice.hush()
        say(self.host, self.text("one-night-point-now"))

    def build_talk(self, area: Area, left: Box, right: Box, room: Box) -> None:
        text, setup, on_display = self.text, self.view.setup, area is not self
        news, deck = room.rows(FILL, FILL * 2.5)
        lines = [*dawn_news(self.view, self.players), *reminders(self.view)]
        style = DISPLAY_BODY.but(least=Size.BODY) if on_display else LEAD
        area.label(" ".join(map(text, lines)), style.but(colour=GOLD), news)
        place_deck(area, text, in_wake_order(setup.deck), deck, None if on_display else self.open_rules)

    def build_vote(self, area: Area, room: Box) -> None:
        super().build_vote(area, room)
        if not self.count:
            turn_over = Message("narrator-one-night-turn-over")
            headline(area, self.text, turn_over, room.bottom_part(DISPLAY_HEADLINE), BODY.but(size=Size.TITLE))

    def place_foot(self, foot: Box) -> None:
        if self.count != 0:
            super().place_foot(foot)
            return
        text, again = self.text, partial(self.host.start_game, self.do.game_id, self.view.setup, self.players)
        ways_out = (
            ("leave", "pause-leave", self.host.go_home),
            ("change-setup", "change-setup", self.do.open_setup),
            ("play-again", "play-again", again),
        )
        buttons = [Button(name, text(label), partial(self._end_with_no_result, go)) for name, label, go in ways_out]
        judge = Button("referee", text("narrator-one-night-who-won"), partial(self.do.answer, REFEREE), Look.GOLD)
        self.place_buttons(self.place_buttons(foot, judge), *buttons, from_left=True)

    def _end_with_no_result(self, go_on: Action) -> None:
        self.do.forget_game()
        go_on()
