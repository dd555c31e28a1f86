"""The end of a game, in three pages: the cards and who won, the recap, and the hunches."""

from enum import StrEnum
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.audience import Seat
from engine.core.game import View
from engine.core.messages import Message
from engine.one_night.events import HunchScored, Revealed, Voted
from engine.one_night.places import CENTRE
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area
from gui.kit.card_art import CardFace
from gui.kit.controls import Button, IconButton, Look, chips
from gui.kit.scenery import Sky
from gui.kit.theme import (
    BODY,
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_NAME,
    DISPLAY_TITLE,
    GOLD,
    LEFT,
    MUTED,
    NAME,
    TITLE,
    TOP_CENTRE,
    WOLF,
)
from gui.one_night.art import EMBLEMS, TEAM_COLOURS, both_names, role_face
from gui.one_night.recap import Recap
from gui.one_night.words import centre_letter, verdict_sentence
from gui.table.cards import CardButton, card_picture
from gui.table.hunch_scores import HunchScores, ScoredHunch
from gui.table.public import DISPLAY_HEADLINE, PublicScreen
from gui.table.screen import headline
from gui.table.stage import Stage
from gui.table.tokens import Badge, PlayerTag, row_of

_TURN_OVER_STAGGER_MS = 60


class _Page(StrEnum):
    RESULT = "result"
    RECAP = "recap"
    HUNCHES = "hunches"


class EndScreen(PublicScreen[OneNightSetup, Phase]):
    def __init__(self, stage: Stage, view: View[OneNightSetup, Phase]) -> None:
        super().__init__(stage, view)
        end = view.last(Revealed)
        assert end is not None
        assert view.outcome is not None
        self._end, self._outcome = end, view.outcome
        self._page = _Page.RESULT
        self._recap = Recap(self, end)
        self._face_down = self.host.settings.motion
        self.sky = Sky.DAWN

    def build(self) -> None:
        text = self.text
        if self._page is _Page.RESULT:
            self._build_result()
        else:
            headline(self, text, self._title(), QRectF(70, 10, 700, 62), TITLE.but(size=32, align=LEFT, least=18))
            if self._page is _Page.RECAP:
                self._recap.build()
            else:
                self._build_hunches(self, 19, QRectF(40, 84, 1200, 540))
            self.play_again_buttons(Look.GOLD if self._page is _Page.HUNCHES or self._recap.at_dawn else Look.PLAIN)
        self.place(IconButton("pause", text("pause"), self.escape, "pause"), 12, 14, 50, 50)
        pages = [(page, text(f"one-night-page-{page}")) for page in _Page]
        self.place(chips("page", pages, self._page, self._go_to), 784, 14, 460, 50)

    def build_display(self, area: Area) -> None:
        title = DISPLAY_HEADLINE if self._page is _Page.RESULT else QRectF(40, 8, 1200, 84)
        headline(area, self.text, self._title(), title, DISPLAY_TITLE)
        if self._page is _Page.RESULT:
            self._build_display_result(area)
        elif self._page is _Page.RECAP:
            self._recap.build_display(area)
        else:
            self._build_hunches(area, 25, QRectF(20, 100, 1240, 600))

    def _title(self) -> Message:
        if self._page is _Page.RESULT:
            return verdict_sentence(self._outcome.sides, self._end)
        if self._page is _Page.HUNCHES:
            return Message("hunches-title")
        if self._recap.teller is None:
            return Message("one-night-recap")
        return Message("one-night-recap-as", name=self.players[self._recap.teller].name)

    def _badges(self, seat: Seat) -> list[Badge]:
        won = [Badge("trophy", GOLD)] if seat in self._outcome.winners else []
        return won + ([Badge("skull", WOLF)] if seat in self._end.dead else [])

    def _fate(self, seat: Seat) -> str:
        votes = sum(vote.target == seat for vote in self.view.all(Voted))
        return self.text("one-night-shot") if seat in self._end.shot else self.text("vote-total", count=votes)

    def _final_face(self, seat: Seat) -> CardFace:
        card, role = self._end.cards[seat], self._end.roles[seat]
        face = role_face(self.text, card)
        footnote = face.footnote if card == role else f"→ {role_face(self.text, role).name}"
        return CardFace(face.emblem, TEAM_COLOURS[self._end.teams[seat]], face.name, footnote)

    def _build_result(self) -> None:
        text, players = self.text, self.players
        headline(self, text, self._title(), QRectF(60, 72, 1160, 84), TITLE.but(size=38))
        pitch = min(170, 1250 / len(players))
        height, targets = min(214, pitch * 1.55), dict(self.view.all(Voted))
        for seat, x in enumerate(row_of(len(players), pitch)):
            dead = seat in self._end.dead
            self.place(PlayerTag(players[seat], 56, NAME, badges=self._badges(seat)), x, 166, pitch, 108)
            self._place_card(
                f"card-{seat}",
                self._final_face(seat),
                self._end.roles[seat],
                QRectF(x + 2, 274, pitch - 4, height),
                seat,
            )
            self.label(
                self._fate(seat), CAPTION.but(size=18, colour=WOLF if dead else MUTED), x, 276 + height, pitch, 26
            )
            self.label(text("voted-for"), CAPTION.but(bold=False), x + pitch / 2 - 58, 302 + height, 76, 34)
            self.place(PlayerTag(players[targets[seat]], 32, None), x + pitch / 2 + 18, 302 + height, 34, 34)
        self.label(text("one-night-in-the-centre"), CAPTION.but(size=18, align=LEFT), 400, 570, 300, 30)
        for index in range(len(CENTRE)):
            role = self._end.cards[len(players) + index]
            self._place_card(
                f"centre-{index}", role_face(text, role), role, QRectF(40 + 116 * index, 560, 116, 148), len(players)
            )
        self._face_down = False
        right = self.foot_button(
            Button("to-recap", text("one-night-recap"), partial(self._go_to, _Page.RECAP), Look.GOLD), 1240, 310
        )
        self.play_again_buttons(Look.PLAIN, right)

    def _place_card(self, name: str, face: CardFace, role: str, box: QRectF, order: int) -> None:
        on_rule = partial(self.open_rules, role)
        card = self.place(CardButton(name, face, on_rule, on_rule=on_rule), box.x(), box.y(), box.width(), box.height())
        if self._face_down:
            card.turn_over(order * _TURN_OVER_STAGGER_MS)

    def _build_display_result(self, area: Area) -> None:
        seats = list(range(len(self.players)))
        half = len(seats) if len(seats) <= 5 else -(-len(seats) // 2)
        for row, y in ((seats[:half], 128 if seats[half:] else 250), (seats[half:], 420)):
            for seat, x in zip(row, row_of(len(row), 250), strict=True):
                face, player = self._final_face(seat), self.players[seat]
                area.place(card_picture(CardFace(EMBLEMS[self._end.cards[seat]], face.colour)), x + 132, y, 100, 128)
                area.place(PlayerTag(player, 96, None, badges=self._badges(seat)), x + 4, y, 136, 128)
                area.label(player.name, DISPLAY_NAME, x + 4, y + 128, 242, 52)
                role = both_names(self.text, self._end.roles[seat]).replace(" / ", "\n")
                area.label(
                    f"{role}\n{self._fate(seat)}",
                    DISPLAY_BODY.but(size=26, colour=face.colour, align=TOP_CENTRE),
                    x,
                    y + 180,
                    250,
                    100,
                )

    def _build_hunches(self, area: Area, size: int, box: QRectF) -> None:
        text, players = self.text, self.players
        hunches = [
            ScoredHunch(
                event.seat,
                text(f"one-night-guess-{event.hunch}"),
                players[event.place] if isinstance(event.place, int) else centre_letter(event.place),
                event.right,
            )
            for event in self.view.all(HunchScored)
        ]
        if hunches:
            area.place(HunchScores(players, hunches, size), box.x(), box.y(), box.width(), box.height())
        else:
            area.label(text("hunches-none"), BODY.but(size=size + 6), box.x(), box.y(), box.width(), box.height())

    def _go_to(self, page: _Page) -> None:
        self._page, self.sky = page, Sky.DAWN if page is _Page.RESULT else Sky.NIGHT
        self.turn_page()
        self.window().update()
