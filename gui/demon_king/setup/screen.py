"""Who sits where, who is King, the kingdom and who sees the hands."""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from PySide6.QtGui import QPainter

from engine.core.messages import Message, RefusedError
from engine.demon_king.draft import draw_kingdom
from engine.demon_king.game import GAME
from engine.demon_king.kingdoms import FIRST_GAME, KINGDOMS, fair_settings, level_of, name_of, sets_of
from engine.demon_king.sets import EXPANSIONS, kingdom_piles
from engine.demon_king.setup import BOTS, DRAFT, KINGDOM_SIZE, PERSON, PLAYERS, RANDOM, DemonKingSetup, Hands, Settings
from engine.demon_king.state import TableState
from engine.storage.roster import Player
from gui.demon_king.cards.art import card_face
from gui.demon_king.cards.maker import CardMaker, by_cost
from gui.demon_king.seats import portrait_seat
from gui.demon_king.setup.catalogue import KingdomPicker
from gui.demon_king.setup.gallery import KingdomGallery, own_kingdoms
from gui.demon_king.setup.lab_panel import LabPanel
from gui.demon_king.setup.seating import LEVELS, OccupantPicker, Seating
from gui.kit.area import Area, cached_drawing
from gui.kit.controls import Button, chips
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.shapes import draw_icon
from gui.kit.drawing.typeset import elided
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import (
    FINE_PRINT,
    LEFT,
    MUTED,
    NAME,
    NOTE,
    SECTION,
    TOP_LEFT,
    WARNING,
)
from gui.table.host import Host
from gui.table.screen import Frame
from gui.table.setup_screen import SetupScreen
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge

_PICKED = "picked"
_ABOUT = NOTE.but(align=TOP_LEFT, least=FINE_PRINT)


def _draw_robot(painter: QPainter, box: Box) -> None:
    draw_icon(painter, "robot", box.center(), box.height() * 0.6, MUTED)


class DemonKingSetupScreen(SetupScreen[DemonKingSetup, TableState]):
    """The setup page."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        last = self._kept_setup() or self._first_setup()
        self._seating = Seating(host, last)
        self._lab = LabPanel(self, last.settings, self._table_to_judge, offers_classic=True)
        self._way = _PICKED if isinstance(last.kingdom, tuple) else last.kingdom
        self._piles = last.kingdom if isinstance(last.kingdom, tuple) else ()
        self._sets, self._hands = last.expansions, last.hands
        fair = fair_settings(self._piles, last.players, last.settings.round_limit, level_of(last.seats))
        self._lab.fair = last.settings == fair
        self._follow_the_table()

    def _first_setup(self) -> DemonKingSetup:
        piles, seats = KINGDOMS[FIRST_GAME], (PERSON,) * PLAYERS[-1]
        dials = fair_settings(piles, len(seats), Settings().round_limit, level_of(seats))
        return DemonKingSetup(seats=seats, kingdom=piles, settings=dials)

    def _follow_the_table(self) -> None:
        self._seating.follow_the_roster()
        self._lab.follow(self._piles if self._way == _PICKED else (), self.players, self._level)

    def deck(self) -> Sequence[CardFace]:
        return [card_face(self.text, card) for card in by_cost(self._piles) if self._way == _PICKED]

    def summary(self) -> str:
        return self._kingdom_name() or self.text(f"demon-king-setup-kingdom-{self._way}")

    @property
    def headcount(self) -> int:
        return len(self._seating.occupants())

    def misfit(self) -> Message | None:
        return None if self.host.roster.tonight else Message("home-nobody")

    def seated(self) -> Sequence[Player]:
        return self._seating.players()

    def chosen(self) -> DemonKingSetup:
        if why := self._why_no_table():
            raise RefusedError(why)
        if self._lab.searching:
            raise RefusedError(Message("demon-king-lab-wait"))
        return self._table()

    def keep(self) -> None:
        self._lab.interrupt()
        super().keep()
        if self._why_no_table() is None:
            self._seating.keep()

    def build_display(self, area: Area) -> None:
        self._follow_the_table()  # The roster may change while it covers this page, which is then not rebuilt.
        super().build_display(area)

    def build_choices(self, frame: Frame, side: Box) -> None:
        self._follow_the_table()
        if self._lab.dials.why_no_expansions():
            self._keep_to(())
        if self._way == DRAFT and self._lab.dials.why_no_draft():
            self._way = RANDOM
        seats, kingdom, hands = frame.body.rows(FILL * 2.25, FILL * 1.55, FILL * 0.9, gap=GAP)
        self._place_seats(seats)
        self._place_kingdom(self.panel(kingdom).inset(0, -GAP / 2))
        self._place_hands(self.panel(hands).inset(0, -GAP / 2))
        self._lab.place(self.players, self._why_no_table() or self._table(), side)

    @property
    def _level(self) -> str:
        return level_of(self._seating.occupants())

    @property
    def _classic(self) -> bool:
        return self._lab.dials.classic

    def _kingdom_name(self) -> str:
        """That of the ten chosen cards, if they are one of the group's own or a named kingdom."""
        if self._way != _PICKED:
            return ""
        if named := name_of(self._piles):
            return self.text(f"demon-king-setup-named-{named}")
        own = own_kingdoms(self.host).all().items()
        return next((name for name, setup in own if set(setup.kingdom) == set(self._piles)), "")

    def _table(self) -> DemonKingSetup:
        return DemonKingSetup(
            seats=self._seating.occupants(),
            king=self._seating.seat_at(self._seating.king_place),
            kingdom=self._piles if self._way == _PICKED else self._way,
            expansions=self._sets,
            hands=self._hands,
            settings=self._lab.dials,
            gathered=True,
        )

    def _table_to_judge(self) -> DemonKingSetup:
        """The ten cards sway a fight as much as the dials do, so a random kingdom is drawn now, and kept."""
        if self._way == RANDOM:
            self._way, self._piles = _PICKED, draw_kingdom(self.host.chance(), self._sets)
        return self._table()

    def _why_no_table(self) -> Message | None:
        return self._seating.refusal() or self._kingdom_refusal()

    def _kingdom_refusal(self) -> Message | None:
        if self._way == _PICKED and len(self._piles) != KINGDOM_SIZE:
            return Message("demon-king-setup-needs-ten", count=len(self._piles), needed=KINGDOM_SIZE)
        return None

    def _place_seats(self, room: Box) -> None:
        text, seating, classic = self.text, self._seating, self._classic
        players = seating.players()
        places, hint = room.rows(FILL, CONTROL - GAP)
        for place, (occupant, cell) in enumerate(zip(seating.places, places.across(PLAYERS[-1]), strict=True)):
            is_king, (seat, crown) = place == seating.king_place and not classic, cell.rows(FILL, CONTROL - GAP / 2)
            shown = SeatView(label=text("demon-king-setup-free-seat"), emblem=Badge("plus", MUTED), framed=True)
            if occupant:
                at, king = seating.seat_at(place), None if classic else seating.seat_at(seating.king_place)
                shown = portrait_seat(text, players[at], at, king)
            ask, tip = partial(self._ask_who, place), text("demon-king-setup-who-sits")
            self.place(seat_widget(shown, f"place-{place}", ask, tip=tip), seat)
            if occupant and not classic:
                label = text("demon-king-side-king" if is_king else "demon-king-setup-make-king")
                button = Button(f"king-{place}", label, partial(self._crown, place), icon="crown", picked=is_king)
                self.place(button, crown).setAccessibleDescription(shown.name)
        why = seating.refusal()
        bots = {occupant for occupant in seating.places if occupant in BOTS}
        words = text(why or f"demon-king-setup-seats-{'short' if bots else 'classic' if classic else 'about'}")
        if bots:
            hint, row = hint.columns(FILL, FILL * 0.85)
            levels = [(bot, text(f"demon-king-setup-level-{bot}")) for bot in LEVELS]
            icon, row = row.columns(CONTROL - GAP, FILL)
            self.place(cached_drawing(_draw_robot, described=text("demon-king-setup-bots")), icon)
            self.place(chips("level", levels, bots.pop() if len(bots) == 1 else None, self._set_level), row)
        self.label(words, _ABOUT.but(colour=WARNING if why else MUTED, align=LEFT), hint.inset(GAP, 0))

    def _titled(self, title: str, row: Box) -> Box:
        label, rest = row.columns(FILL, FILL * 5)
        self.label(self.text(title), SECTION.but(least=FINE_PRINT), label)
        return rest

    def _place_kingdom(self, room: Box) -> None:
        text, no_draft, no_sets = self.text, self._lab.dials.why_no_draft(), self._lab.dials.why_no_expansions()
        ways, sets, rest = room.rows(CONTROL, CONTROL - GAP / 2, FILL)
        name, row = self._kingdom_name(), self._titled("demon-king-setup-kingdom", ways)
        first, *cells = row.columns(FILL * 1.5, FILL * 0.8, FILL, FILL * 1.1)
        label = elided(name, NAME, first.width() - BAR - GAP) or text("demon-king-setup-kingdom-named")
        tip = text("demon-king-setup-kingdom-named-about")
        self.place(Button("kingdom-named", label, self._open_gallery, icon="castle", tip=tip, picked=bool(name)), first)
        for way, cell in zip((RANDOM, _PICKED, DRAFT), cells, strict=True):
            refusal = text(no_draft) if way == DRAFT and no_draft else ""
            label, press = text(f"demon-king-setup-kingdom-{way}"), partial(self._set_way, way)
            self.place(
                Button(f"kingdom-{way}", label, press, refusal=refusal, picked=way == self._way and not name), cell
            )
        for name, cell in zip(
            EXPANSIONS, self._titled("demon-king-setup-sets", sets).across(len(EXPANSIONS)), strict=True
        ):
            toggled = tuple(other for other in EXPANSIONS if (other in self._sets) != (other == name))
            label, press = text(f"demon-king-setup-set-{name}"), partial(self._set_sets, toggled)
            refusal = text(no_sets) if no_sets else ""
            self.place(Button(f"set-{name}", label, press, refusal=refusal, picked=name in self._sets), cell)
        why = self._kingdom_refusal()
        if self._way == _PICKED and not why:
            cards, whose = CardMaker(text, open_rules=self.open_rules), text("demon-king-setup-kingdom")
            cards.place_chips(self, "picked", self._piles, rest.centred(height=BAR + GAP), whose, rows=2)
        else:
            about = text(why or f"demon-king-setup-kingdom-{self._way}-about")
            if self._way == RANDOM and not self._classic:
                about += f" {text('demon-king-setup-kingdom-random-lab')}"
            self.label(about, _ABOUT.but(colour=WARNING if why else MUTED), rest.inset(0, GAP / 2))

    def _place_hands(self, room: Box) -> None:
        text, in_effect, (row, rest) = self.text, self._lab.dials.hands_in_effect, room.rows(CONTROL, FILL)
        ways = [(way, text(f"demon-king-setup-hands-{way}")) for way in get_args(Hands) if in_effect(way) == way]
        self.place(
            chips("hands", ways, in_effect(self._hands), self._set_hands), self._titled("demon-king-setup-hands", row)
        )
        about = "alone" if self._seating.occupants().count(PERSON) == 1 else in_effect(self._hands)
        self.label(text(f"demon-king-setup-hands-{about}-about"), _ABOUT, rest.inset(0, 2))

    def _ask_who(self, place: int) -> None:
        self.host.open_overlay(OccupantPicker(self.host, self._seating.places[place], partial(self._seat, place)))

    def _seat(self, place: int, occupant: str) -> None:
        self._seating.seat(place, occupant)
        self.rebuild()

    def _set_level(self, bot: str) -> None:
        self._seating.set_bots(bot)
        self.rebuild()

    def _open_gallery(self) -> None:
        table = self._table() if self._way == _PICKED and self._why_no_table() is None else None
        self.host.open_overlay(KingdomGallery(self.host, self.players, self._level, table, self._take))

    def _take(self, piles: tuple[str, ...], dials: Settings | None) -> None:
        """A kingdom with expansions ends the classic rules, which take none."""
        self._way, self._piles, self._sets = _PICKED, piles, sets_of(piles)
        self._lab.fair = dials is None
        self._lab.dials = dials or self._lab.dials.model_copy(update={"classic": self._classic and not self._sets})
        self.rebuild()

    def _crown(self, place: int) -> None:
        self._seating.king_place = place
        self.rebuild()

    def _set_way(self, way: str) -> None:
        self._way = way
        self.rebuild()
        if way == _PICKED:
            self.host.open_overlay(KingdomPicker(self.host, self._sets, self._piles, self._set_piles))

    def _set_piles(self, piles: tuple[str, ...]) -> None:
        self._piles = piles
        self.rebuild()

    def _set_sets(self, sets: tuple[str, ...]) -> None:
        self._keep_to(sets)
        self.rebuild()

    def _keep_to(self, sets: tuple[str, ...]) -> None:
        self._sets, self._piles = sets, tuple(pile for pile in self._piles if pile in kingdom_piles(sets))

    def _set_hands(self, hands: Any) -> None:
        self._hands = hands
        self.rebuild()
