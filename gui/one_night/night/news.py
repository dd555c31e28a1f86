"""What the whole table is told in the night: the variants before the first lap, and a ripple after the last."""

from functools import partial

from engine.core.messages import Message
from engine.one_night.events import Rippled, VariantDrawn
from engine.one_night.night.ripples import RIPPLE, RIPPLES
from engine.one_night.rules import VARIANTS
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BANNER, BODY, DISPLAY_BODY, DISPLAY_TITLE, FINE_PRINT, GOLD, LEFT, TITLE, Style
from gui.one_night.art import both_names, number_badge, plain_face, role_colour
from gui.one_night.fitting import names_that_fit
from gui.one_night.words import OneNightScreen, ripple_sentence, variant_sentence
from gui.table.narration.speaking import announce
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.secrets.hold import MOON_SIDE, place_moon
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.seats import SeatView, seat_widget

_LARGEST_VARIANT = 760, 200


class VariantsScreen(OneNightScreen):
    """The announcement of the variants, before the first lap."""

    def build(self) -> None:
        _, body, foot = self.frame()
        self.game_bar(Message("one-night-visit-night"))
        self._build_page(self, body, HEADLINE, TITLE, BODY)
        label = self.text("one-night-variant-begin")
        self.place_buttons(foot, Button("continue", label, partial(self.do.answer, VARIANTS), Look.GOLD))

    def build_display(self, area: Area) -> None:
        self._build_page(area, area.room.inset(GAP), DISPLAY_HEADLINE, DISPLAY_TITLE, DISPLAY_BODY)

    def _build_page(self, area: Area, room: Box, top: float, title_style: Style, style: Style) -> None:
        """Some variants speak of even and odd numbers, so the seats show theirs."""
        text, drawn, players = self.text, self.view.all(VariantDrawn), self.players
        title, variants, numbers = room.rows(top, FILL, style.size * 4.6, gap=GAP / 2)
        headline(area, text, Message("one-night-variant-title"), title, title_style)
        for variant, cell in zip(drawn, variants.grid(len(drawn), _LARGEST_VARIANT), strict=True):
            self._build_variant(area, variant, area.panel(cell.inset(GAP / 2)).inset(-GAP, -GAP / 2), style)
        for seat, cell in enumerate(numbers.across(len(players), SIDE / 2)):
            shown = SeatView(players[seat], badges=[number_badge(text, seat)])
            area.place(seat_widget(shown, style=style.but(bold=True)), cell)

    def _build_variant(self, area: Area, drawn: VariantDrawn, box: Box, style: Style) -> None:
        role, text, style = drawn.key, self.text, style.but(align=LEFT, least=FINE_PRINT)
        card, words = box.columns(min(box.height() / CARD_RATIO, box.width() / 5), FILL, gap=GAP)
        on_rule, face = partial(self.open_rules, role), plain_face(role)
        picture = CardButton(f"role-{role}", face, on_rule, on_rule=on_rule) if area is self else card_picture(face)
        area.place(picture, card.fitted(CARD_RATIO)).setAccessibleName(both_names(text, role))
        name, rule = words.rows(style.size * 1.3, FILL)
        shown = names_that_fit(text, role, style.but(bold=True), name.size(), " / ")
        area.label(shown, style.but(colour=role_colour(role), bold=True), name)
        area.label(text(variant_sentence(drawn)), style, rule)


class RippleScreen(OneNightScreen):
    """The announcement of a ripple."""

    def arrived(self) -> None:
        sentence = ripple_sentence(self.players, *self.view.all(Rippled))
        announce(self.do, [self.text("narrator-one-night-ripple"), self.text(sentence)])

    def build(self) -> None:
        self.game_bar(Message("one-night-visit-ripple"))
        self.build_display(self)
        go_on = Button("continue", self.text("next"), partial(self.do.answer, RIPPLE), Look.GOLD)
        self.place_buttons(self.frame().foot, go_on)

    def build_display(self, area: Area) -> None:
        (rippled,), body = self.view.all(Rippled), area.room.inset(4 * MARGIN, BAR + GAP)
        title, _, moon, sentence = body.rows(DISPLAY_HEADLINE, FILL, MOON_SIDE, FILL * 8, gap=GAP)
        place_moon(area, moon, RIPPLES[rippled.ripple].emblem)
        if rippled.seat is not None:
            corner = moon.fitted().cells(2, 2)[-1].moved(MARGIN, 0)
            area.place(seat_widget(SeatView(self.players[rippled.seat], ringed=True, named=False)), corner)
        headline(area, self.text, Message("one-night-variant-ripple"), title, BANNER)
        headline(area, self.text, ripple_sentence(self.players, rippled), sentence, TITLE.but(colour=GOLD))
