"""The four places of the setup page, and the choice of who sits in one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.demon_king.game import GAME
from engine.demon_king.setup import BOTS, PERSON, PLAYERS, DemonKingSetup
from engine.storage.roster import Player
from gui.demon_king.cards.art import KING_COLOUR
from gui.demon_king.play.plates import draw_portrait
from gui.demon_king.seats import stored_bot
from gui.kit.area import Area, Panel
from gui.kit.controls import ListItem
from gui.kit.drawing.shapes import draw_box, draw_icon, inset
from gui.kit.drawing.typeset import draw_text
from gui.kit.pressable import Action, Pressable
from gui.kit.scroller import Scroller
from gui.kit.theme import (
    CAPTION,
    GOLD,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NAME,
    NOTE,
    PANEL,
    TOP_LEFT,
    blend,
    tint,
)
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.tokens import animal_icon

EMPTY = ""
SECTION = CAPTION.but(size=18, colour=GOLD, align=LEFT)
_GAME = "demon-king"


class Seating:
    """Who sits in the setup page's four places.

    Each of `places` holds a player's id, a bot's or nothing. The game's seats are the places that are taken.
    """

    def __init__(self, host: Host, last: DemonKingSetup) -> None:
        self._host = host
        kept = host.settings.last_seated.get(_GAME, {})
        people, self._seen = iter(kept.get("seated", ())), set(kept.get("tonight", ()))
        places = [next(people, EMPTY) if occupant == PERSON else occupant for occupant in last.seats]
        self.places = places + [EMPTY] * (PLAYERS[-1] - len(places))
        self.king_place = last.king
        """The King's place."""

    def occupants(self) -> tuple[str, ...]:
        return tuple(PERSON if self._person(occupant) else occupant for occupant in self.places if occupant)

    def seat_at(self, place: int) -> int:
        return sum(map(bool, self.places[:place]))

    def players(self) -> list[Player]:
        taken = filter(None, self.places)
        return [self._person(occupant) or stored_bot(seat, occupant) for seat, occupant in enumerate(taken)]

    def refusal(self) -> Message | None:
        if PERSON not in self.occupants():
            return Message("demon-king-setup-needs-a-person")
        return Message("demon-king-setup-needs-two") if len(self.occupants()) < PLAYERS[0] else None

    def seat(self, place: int, occupant: str) -> None:
        """Somebody who is seated already swaps places."""
        if self._person(occupant) and occupant in self.places:
            self.places[self.places.index(occupant)] = self.places[place]
        self.places[place] = occupant

    def keep(self) -> None:
        people = {"seated": tuple(filter(self._person, self.places)), "tonight": tuple(sorted(self._seen))}
        self._host.remember(last_seated={**self._host.settings.last_seated, _GAME: people})

    def follow_the_roster(self) -> None:
        """Whoever has left frees a place, and whoever has come takes a free one, or else a bot's."""
        tonight = [player.id for player in self._host.roster.tonight]
        places = [occupant if occupant in BOTS or occupant in tonight else EMPTY for occupant in self.places]
        for newcomer in (person for person in tonight if person not in self._seen and person not in places):
            if free := [place for place, occupant in enumerate(places) if occupant not in tonight]:
                places[min(free, key=lambda place: bool(places[place]))] = newcomer
        if set(tonight) != self._seen and len(tonight) == 1 and not set(places) & set(BOTS):
            places = [occupant or BOTS[0] for occupant in places]
        self.places, self._seen = places, set(tonight)
        if not places[self.king_place]:
            self.king_place = next((place for place, occupant in enumerate(places) if occupant), 0)

    def _person(self, occupant: str) -> Player | None:
        return next((player for player in self._host.roster.tonight if player.id == occupant), None)


class PlaceButton(Pressable):
    """One place of the setup page."""

    def __init__(
        self, name: str, player: Player | None, label: str, said: str, tip: str, is_king: bool, on_press: Action
    ) -> None:
        super().__init__(name, said, on_press, tip=tip)
        self._player, self._label, self._is_king = player, label, is_king

    def paint(self, painter: QPainter) -> None:
        body = inset(self.box, 4)
        fill = blend(PANEL, KING_COLOUR, 0.16 if self._is_king else 0) if self._player else tint(INK, 0.5)
        draw_box(painter, body, 16, fill, MOON if self.lit else KING_COLOUR if self._is_king else LINE, 1.8)
        centre = QPointF(body.center().x(), 56)
        if self._player:
            draw_portrait(painter, self._player, centre, 78, is_king=self._is_king)
        else:
            draw_icon(painter, "plus", centre, 46, MUTED)
        draw_icon(painter, "swap-horizontal", body.topRight() + QPointF(-20, 20), 22, MUTED)
        style = NAME.but(size=21) if self._player else NAME.but(colour=MUTED)
        draw_text(painter, QRectF(10, 98, self.box.width() - 20, 44), self._label, style)


class OccupantPicker(Overlay):
    """The list of people and bots who can take a place."""

    def __init__(self, host: Host, occupant: str, on_pick: Callable[[str], None]) -> None:
        super().__init__(host)
        self.game_id = GAME.id
        self._occupant, self._on_pick = occupant, on_pick

    def build(self) -> None:
        text = self.text
        self.heading(text("demon-king-setup-who-sits"))
        for x, title in ((40, "demon-king-setup-people"), (650, "demon-king-setup-bots")):
            self.place(Panel(), x, 92, 590, 528)
            self.label(text(title), SECTION, x + 24, 102, 500, 32)
        self.place(Scroller("people", 560, self._build_people), 56, 140, 560, 468)
        for index, bot in enumerate(BOTS):
            y = 140 + 124 * index
            self.place(self._item(bot, text(f"demon-king-setup-bot-{bot}"), "robot"), 666, y, 558, 52)
            self.label(text(f"demon-king-setup-about-{bot}-bot"), NOTE.but(align=TOP_LEFT), 714, y + 54, 500, 62)
        self.place(self._item(EMPTY, text("demon-king-setup-nobody"), "cancel"), 666, 548, 558, 52)

    def _build_people(self, area: Area) -> None:
        for index, player in enumerate(self.host.roster.tonight):
            item = self._item(player.id, player.name, animal_icon(player.animal))
            area.place(item, 0, 52 * index, area.design.width(), 52)

    def _item(self, occupant: str, label: str, icon: str) -> ListItem:
        press = partial(self._pick, occupant)
        return ListItem(f"occupant-{occupant or 'nobody'}", label, press, icon=icon, picked=occupant == self._occupant)

    def _pick(self, occupant: str) -> None:
        self.close_overlay()
        self._on_pick(occupant)
