"""Could we have known? The honest odds at the vote, of the village together or of one player."""

from functools import partial

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.deduction.odds import Odds, odds_for, the_village
from engine.one_night.events import Revealed
from engine.one_night.places import Place
from gui.kit.area import Area, Drawing
from gui.kit.clock import Alarm
from gui.kit.controls import Button
from gui.kit.drawing.shapes import draw_badge
from gui.kit.layout import GAP, Box
from gui.kit.theme import BODY, DISPLAY_BODY, FINE_PRINT, MOON, VILLAGE, WOLF
from gui.one_night.art import EMBLEMS, both_names, role_colour
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightScreen
from gui.table.round_table.moment import table_page
from gui.table.round_table.sky import place_caption
from gui.table.round_table.table import Press, TableParts, place_table

_LIKELY, _EVEN = 0.5, 0.005


def _draw_monster(kind: str, painter: QPainter, box: Box) -> None:
    role = kind if kind in EMBLEMS else "werewolf"
    draw_badge(painter, EMBLEMS[role], box.center(), box.width(), role_colour(role))


class OddsPage:
    """The page of the odds. Each viewer's are worked out in the background, when they are first asked for."""

    def __init__(self, screen: OneNightScreen) -> None:
        self._screen, self._kind = screen, screen.view.setup.monster
        self._viewer: Seat | None = None
        self._known: dict[Seat | None, Odds] = {}
        self._working: Alarm | None = None

    def show(self, viewer: Seat | None) -> None:
        screen, view, self._viewer = self._screen, self._screen.view, viewer
        self.stop()
        if viewer not in self._known:
            work = partial(odds_for, view.setup, view.events, self._witnesses())
            self._working = screen.host.clock.in_background(screen, work, partial(self._worked_out, viewer))

    def stop(self) -> None:
        if self._working is not None:
            self._working.cancel()

    def buttons(self) -> list[Button]:
        label, pooled = self._screen.text("one-night-odds-pooled"), self._viewer is None
        return [Button("odds-all", label, partial(self._press, None), icon="account-group", picked=pooled)]

    def build(self, area: Area) -> None:
        screen, text, village = self._screen, self._screen.text, Village(self._screen)
        (end,), odds, on_display = screen.view.all(Revealed), self._known.get(self._viewer), area is not screen
        usable = odds is not None and not odds.too_few_worlds
        chances = {place: odds.of_a_monster(place) for place in screen.view.setup.places} if odds and usable else {}
        for place, card in zip(screen.view.setup.places, end.cards, strict=True):
            village.turn_up(place, card)
            if odds and place in chances:
                notes = [self._percent(odds, chances[place])]
                village.change(place, notes=notes, colour=WOLF if chances[place] >= _LIKELY else VILLAGE)
        for seat, player in enumerate(screen.players):
            tip = text("one-night-odds-of", name=player.name)
            if odds and usable:
                likeliest = list(odds.chances[seat].items())[:3]
                cards = " · ".join(f"{both_names(text, role)} {self._percent(odds, p)}" for role, p in likeliest)
                tip = f"{cards}\n{tip}"
            village.put(seat, press=Press(partial(self._press, seat), tip=tip, harmless=True))
            village.change(seat, picked=seat == self._viewer, ringed=seat in self._witnesses())
        head, _, room = table_page(screen, area, len(screen.players))
        place_table(area, room, village.laid(prefix="odds-"), partial(self._add, chances), on_display=on_display)
        if not on_display:
            about = text("one-night-odds-about", kind=self._kind)
            area.label(about, BODY.but(colour=MOON, least=FINE_PRINT), head.inset(GAP * 6, 0))

    def _add(self, chances: dict[Place, float], area: Area, parts: TableParts) -> None:
        """On each player's card, a monster as large as its chance."""
        cards = {widget.objectName(): Box(box) for widget, box in area.places.items()}
        for seat in (seat for seat in range(len(parts.seats)) if chances.get(seat, 0) > _EVEN):
            card = cards[card_widget(seat)]
            side = card.width() * (0.2 + 0.7 * chances[seat])
            area.place(
                Drawing(partial(_draw_monster, self._kind)), card.bottom_part(side).right_part(side).moved(GAP / 2, 0)
            )
        place_caption(area, parts, self._sentence(chances), BODY if area is self._screen else DISPLAY_BODY)

    def _witnesses(self) -> list[Seat]:
        view = self._screen.view
        return the_village(view.setup, view.events) if self._viewer is None else [self._viewer]

    def _percent(self, odds: Odds, chance: float) -> str:
        """Only a proof is written as 0 or 100."""
        percent = round(100 * chance) if odds.proves(chance) else min(99, max(1, round(100 * chance)))
        return self._screen.text("one-night-odds-exactly" if odds.exact else "one-night-odds-roughly", percent=percent)

    def _sentence(self, chances: dict[Place, float]) -> str:
        text, players, odds = self._screen.text, self._screen.players, self._known.get(self._viewer)
        if odds is None or not chances:
            return text("one-night-odds-working" if odds is None else "one-night-odds-too-few")
        who = text("one-night-odds-by-all")
        if self._viewer is not None:
            who = text("one-night-odds-by-one", name=players[self._viewer].name)
        seats = [seat for seat in range(len(players)) if seat != self._viewer]
        most = max(chances[seat] for seat in seats)
        suspects = [seat for seat in seats if chances[seat] > most - _EVEN]
        if odds.proves(most):
            finding = "proved" if most > _LIKELY else "cleared"
        else:
            finding = "even" if len(suspects) > 2 or most < _EVEN else "likely" if most >= _LIKELY else "best-guess"
        names, chance = text.names(players[seat].name for seat in suspects), self._percent(odds, most)
        found = Message(f"one-night-odds-{finding}", names=names, chance=chance, kind=self._kind)
        return " ".join([who, text(found), *[text("one-night-odds-estimate")] * (not odds.exact)])

    def _press(self, viewer: Seat | None) -> None:
        self.show(viewer)
        self._screen.rebuild()

    def _worked_out(self, viewer: Seat | None, odds: Odds) -> None:
        self._known[viewer] = odds
        self._screen.rebuild()
