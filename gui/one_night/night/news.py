"""What the whole table is told in the night: the variants before the first lap, and a ripple after the last."""

from functools import partial

from engine.core.messages import Message
from engine.one_night.events import Rippled, VariantDrawn
from engine.one_night.night.ripples import RIPPLE, RIPPLES
from engine.one_night.rules import VARIANTS
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, FINE_PRINT, GOLD, LEFT, TITLE, Style
from gui.one_night.art import both_names, number_badge, plain_face, role_colour
from gui.one_night.fitting import names_that_fit
from gui.one_night.table import Village
from gui.one_night.words import OneNightScreen, ripple_sentence, variant_sentence
from gui.table.narration.speaking import announce
from gui.table.round_table.moment import Beat, place_beat
from gui.table.screen import DISPLAY_HEADLINE, HEADLINE, headline
from gui.table.secrets.hold import MOON_SIDE, place_moon
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.seats import SeatView, seat_widget

_LARGEST_VARIANT = 760, 200


class VariantsScreen(OneNightScreen):
    """The announcement of the variants, before the first lap."""

    scene = Scene.VILLAGE_NIGHT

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

    scene = Scene.VILLAGE_NIGHT

    def arrived(self) -> None:
        sentence = ripple_sentence(self.players, *self.view.all(Rippled))
        announce(self.do, [self.text("narrator-one-night-ripple"), self.text(sentence)])

    def build(self) -> None:
        self.game_bar(Message("one-night-visit-ripple"))
        self.build_display(self)
        go_on = Button("continue", self.text("next"), partial(self.do.answer, RIPPLE), Look.GOLD)
        self.place_buttons(self.frame().foot, go_on)

    def build_display(self, area: Area) -> None:
        (rippled,), village, text = self.view.all(Rippled), Village(self), self.text
        village.number_the_seats()
        if rippled.seat is not None:
            village.change(rippled.seat, picked=True)
        beat = Beat(title=Message("one-night-variant-ripple"), table=village.without_cards())
        moon, sentence = place_beat(self, area, beat).middle.rows(FILL, FILL * 1.4, gap=GAP)
        place_moon(area, moon.centred(height=MOON_SIDE), RIPPLES[rippled.ripple].emblem)
        headline(area, text, ripple_sentence(self.players, rippled), sentence, TITLE.but(colour=GOLD, least=FINE_PRINT))
