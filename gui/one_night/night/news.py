"""What the whole table is told in the night: the variants before the first lap, and a ripple after the last."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.messages import Message
from engine.one_night.events import Rippled, VariantDrawn
from engine.one_night.night.ripples import RIPPLE, RIPPLES
from engine.one_night.rules import VARIANTS, Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, Look
from gui.kit.theme import BODY, CAPTION, DISPLAY_TITLE, GOLD, LEFT, NAME, TITLE
from gui.one_night.art import both_names, number_badge, plain_face, role_colour
from gui.one_night.fitting import names_that_fit
from gui.one_night.words import OneNightView, ripple_sentence, variant_sentence
from gui.table.narration.stage import NarratedStage
from gui.table.public import DISPLAY_HEADLINE, HEADLINE, PublicScreen, game_bar
from gui.table.screen import headline
from gui.table.secrets.hold import draw_lit_moon, moonlight
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.tokens import PlayerTag, row_of


class VariantsScreen(PublicScreen[OneNightSetup, Phase]):
    """The announcement of the variants, before the first lap."""

    def build(self) -> None:
        text = self.text
        game_bar(self, self.stage, Message("one-night-visit-night"))
        headline(self, text, Message("one-night-variant-title"), HEADLINE)
        self._build_variants(self, QRectF(36, 134, 1208, 384), 21)
        self._build_numbers(self, 530, 44, 17)
        go_on = Button("continue", text("one-night-variant-begin"), partial(self.stage.answer, VARIANTS), Look.GOLD)
        self.foot_button(go_on, 1240, 300)

    def build_display(self, area: Area) -> None:
        headline(area, self.text, Message("one-night-variant-title"), DISPLAY_HEADLINE, DISPLAY_TITLE)
        self._build_variants(area, QRectF(16, 118, 1248, 468), 27)
        self._build_numbers(area, 596, 56, 24)

    def _build_variants(self, area: Area, room: QRectF, size: int) -> None:
        drawn = self.view.all(VariantDrawn)
        columns = 1 if len(drawn) < 3 else 2 if len(drawn) < 7 else 3
        rows = [drawn[start : start + columns] for start in range(0, len(drawn), columns)]
        width, height = min(760, room.width() / columns), min(160, room.height() / len(rows))
        for index, row in enumerate(rows):
            y = room.center().y() + (index - len(rows) / 2) * height
            for variant, x in zip(row, row_of(len(row), width), strict=True):
                self._build_variant(area, variant, QRectF(x + 5, y + 5, width - 10, height - 10), size)

    def _build_variant(self, area: Area, drawn: VariantDrawn, box: QRectF, size: int) -> None:
        role, text = drawn.key, self.text
        area.place(Panel(), box.x(), box.y(), box.width(), box.height())
        on_rule, card = partial(self.open_rules, role), min(box.height() - 16, box.width() * 0.26)
        face = plain_face(role)
        picture = CardButton(f"role-{role}", face, on_rule, on_rule=on_rule) if area is self else card_picture(face)
        picture.setAccessibleName(both_names(text, role))
        area.place(picture, box.x() + 8, box.center().y() - card / 2, card * 0.76, card)
        words = box.adjusted(card * 0.76 + 18, 6, -10, -4)
        name = CAPTION.but(size=size - 2, colour=role_colour(role), align=LEFT, least=12)
        shown = names_that_fit(text, role, name, QSizeF(words.width(), size + 8), " / ")
        area.label(shown, name, words.x(), words.y(), words.width(), size + 8)
        rule = BODY.but(size=size, align=LEFT, least=15)
        area.label(
            text(variant_sentence(drawn)),
            rule,
            words.x(),
            words.y() + size + 8,
            words.width(),
            words.height() - size - 8,
        )

    def _build_numbers(self, area: Area, y: float, side: float, size: int) -> None:
        """Some variants speak of even and odd numbers."""
        style = NAME.but(size=size)
        pitch = min(140, 1240 / len(self.players))
        for seat, x in enumerate(row_of(len(self.players), pitch)):
            area.place(
                PlayerTag(self.players[seat], side, style, badges=[number_badge(self.text, seat)]),
                x,
                y,
                pitch,
                side + 58,
            )


class RippleScreen(PublicScreen[OneNightSetup, Phase]):
    """The announcement of a ripple."""

    def __init__(self, stage: Stage, view: OneNightView) -> None:
        super().__init__(stage, view)
        (self._rippled,) = view.all(Rippled)
        if isinstance(stage, NarratedStage):
            stage.announce(
                [self.text("narrator-one-night-ripple"), self.text(ripple_sentence(self.players, self._rippled))]
            )

    def build(self) -> None:
        game_bar(self, self.stage, Message("one-night-visit-ripple"))
        self.build_display(self)
        self.foot_button(
            Button("continue", self.text("next"), partial(self.stage.answer, RIPPLE), Look.GOLD), 1240, 300
        )

    def build_display(self, area: Area) -> None:
        rippled = self._rippled
        emblem = RIPPLES[rippled.ripple].emblem
        area.place(moonlight(), 460, 100, 360, 360)
        area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, emblem)), 520, 160, 240, 240)
        if rippled.seat is not None:
            area.place(PlayerTag(self.players[rippled.seat], 92, None, ringed=True), 684, 300, 100, 100)
        headline(area, self.text, Message("one-night-variant-ripple"), QRectF(60, 62, 1160, 92), TITLE.but(size=46))
        sentence = ripple_sentence(self.players, rippled)
        headline(area, self.text, sentence, QRectF(100, 430, 1080, 160), TITLE.but(size=38, colour=GOLD))
