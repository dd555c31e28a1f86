"""Who sits where, who is King, the kingdom and who sees the hands."""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from PySide6.QtCore import QRectF

from engine.core.messages import Message, RefusedError
from engine.demon_king.draft import draw_kingdom
from engine.demon_king.game import GAME
from engine.demon_king.sets import EXPANSIONS, kingdom_piles
from engine.demon_king.setup import DRAFT, KINGDOM_SIZE, PERSON, PLAYERS, RANDOM, DemonKingSetup, Hands
from engine.demon_king.state import TableState
from engine.storage.roster import Player
from gui.demon_king.cards.tiles import CardMaker
from gui.demon_king.seats import shown_players
from gui.demon_king.setup.catalogue import KingdomPicker
from gui.demon_king.setup.lab_panel import LabPanel
from gui.demon_king.setup.seating import SECTION, OccupantPicker, PlaceButton, Seating
from gui.kit.area import Panel
from gui.kit.controls import Button, chips
from gui.kit.theme import (
    LEFT,
    MUTED,
    NOTE,
    TOP_LEFT,
    WARNING,
)
from gui.table.host import Host
from gui.table.setup_screen import SetupScreen

_PICKED = "picked"


class DemonKingSetupScreen(SetupScreen[DemonKingSetup, TableState]):
    """The setup page."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        last = self.last_setup()
        self._seating = Seating(host, last)
        self._lab = LabPanel(self, last.settings, self._table_to_judge, offers_classic=True)
        self._way = _PICKED if isinstance(last.kingdom, tuple) else last.kingdom
        self._piles = last.kingdom if isinstance(last.kingdom, tuple) else ()
        self._sets, self._hands = last.expansions, last.hands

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

    def build_choices(self) -> None:
        self._seating.follow_the_roster()
        if self._lab.dials.why_no_expansions():
            self._keep_to(())
        if self._way == DRAFT and self._lab.dials.why_no_draft():
            self._way = RANDOM
        self._build_seats()
        self._build_kingdom()
        self._build_hands()
        self._lab.place(max(PLAYERS[0], len(self._seating.occupants())), self._why_no_table() or self._table())

    @property
    def _classic(self) -> bool:
        return self._lab.dials.classic

    def _table(self) -> DemonKingSetup:
        return DemonKingSetup(
            seats=self._seating.occupants(),
            king=self._seating.seat_at(self._seating.king_place),
            kingdom=self._piles if self._way == _PICKED else self._way,
            expansions=self._sets,
            hands=self._hands,
            settings=self._lab.dials,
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

    def _build_seats(self) -> None:
        text, seating, classic = self.text, self._seating, self._classic
        players = shown_players(text, seating.occupants(), seating.players())
        for place, occupant in enumerate(seating.places):
            x, player = 36 + 202 * place, players[seating.seat_at(place)] if occupant else None
            is_king = bool(occupant) and place == seating.king_place and not classic
            label = player.name if player else text("demon-king-setup-free-seat")
            tip, ask = text("demon-king-setup-who-sits"), partial(self._ask_who, place)
            said = f"{label}, {text('demon-king-side-king')}" if is_king else label
            self.place(PlaceButton(f"place-{place}", player, label, said, tip, is_king, ask), x, 76, 202, 152)
            if occupant and not classic:
                label = text("demon-king-side-king" if is_king else "demon-king-setup-make-king")
                crown = Button(f"king-{place}", label, partial(self._crown, place), icon="crown", picked=is_king)
                crown.setAccessibleDescription(said)
                self.place(crown, x, 228, 202, 48)
        why = seating.refusal()
        hint = text(why or ("demon-king-setup-seats-classic" if classic else "demon-king-setup-seats-about"))
        self.label(hint, NOTE.but(align=LEFT, colour=WARNING if why else MUTED), 44, 277, 796, 30)

    def _build_kingdom(self) -> None:
        text, no_draft, no_sets = self.text, self._lab.dials.why_no_draft(), self._lab.dials.why_no_expansions()
        self.place(Panel(), 40, 312, 800, 180)
        self.label(text("demon-king-setup-kingdom"), SECTION, 58, 318, 170, 52)
        for index, way in enumerate((RANDOM, _PICKED, DRAFT)):
            refusal = text(no_draft) if way == DRAFT and no_draft else ""
            label, press = text(f"demon-king-setup-kingdom-{way}"), partial(self._set_way, way)
            button = Button(f"kingdom-{way}", label, press, refusal=refusal, picked=way == self._way)
            self.place(button, 230 + 200 * index, 318, 200, 52)
        self.label(text("demon-king-setup-sets"), SECTION, 58, 370, 170, 48)
        for index, name in enumerate(EXPANSIONS):
            refusal = text(no_sets) if no_sets else ""
            sets = tuple(other for other in EXPANSIONS if (other in self._sets) != (other == name))
            label, press = text(f"demon-king-setup-set-{name}"), partial(self._set_sets, sets)
            button = Button(f"set-{name}", label, press, refusal=refusal, picked=name in self._sets)
            self.place(button, 230 + 150 * index, 370, 150, 48)
        why = self._kingdom_refusal()
        if self._way == _PICKED and not why:
            cards = CardMaker(text, open_rules=self.open_rules)
            cards.place_chips(
                self, "picked", self._piles, QRectF(54, 423, 772, 62), text("demon-king-setup-kingdom"), rows=2
            )
        else:
            about = text(why or f"demon-king-setup-kingdom-{self._way}-about")
            self.label(about, NOTE.but(align=TOP_LEFT, colour=WARNING if why else MUTED), 58, 428, 764, 58)

    def _build_hands(self) -> None:
        text, in_effect = self.text, self._lab.dials.hands_in_effect
        self.place(Panel(), 40, 502, 800, 122)
        self.label(text("demon-king-setup-hands"), SECTION, 58, 508, 170, 52)
        shown = in_effect(self._hands)
        ways = [(way, text(f"demon-king-setup-hands-{way}")) for way in get_args(Hands) if in_effect(way) == way]
        self.place(chips("hands", ways, shown, self._set_hands), 230, 508, 600, 52)
        about = "alone" if self._seating.occupants().count(PERSON) == 1 else shown
        self.label(text(f"demon-king-setup-hands-{about}-about"), NOTE.but(align=TOP_LEFT), 58, 567, 764, 52)

    def _ask_who(self, place: int) -> None:
        self.host.open_overlay(OccupantPicker(self.host, self._seating.places[place], partial(self._seat, place)))

    def _seat(self, place: int, occupant: str) -> None:
        self._seating.seat(place, occupant)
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
