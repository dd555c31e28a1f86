"""The four places of the setup page, and the choice of who sits in one."""

from collections.abc import Callable
from functools import partial

from engine.core.messages import Message
from engine.demon_king.game import GAME
from engine.demon_king.setup import BOTS, PERSON, PLAYERS, STRATEGIST, DemonKingSetup
from engine.storage.roster import Player
from gui.demon_king.seats import bot_name, stored_bot
from gui.kit.area import Area
from gui.kit.column import Column
from gui.kit.controls import Button, ListItem, Look
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN
from gui.kit.scroller import place_scroller
from gui.kit.theme import NOTE, SECTION, TOP_LEFT
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.widgets.tokens import animal_icon

EMPTY = ""
LEVELS = ("big-money", "veteran", STRATEGIST)
"""The easy, the normal and the hard bot."""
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
        text, occupants = self._host.text, self.occupants()
        return [
            self._person(occupant) or stored_bot(seat, bot_name(text, occupants, seat))
            for seat, occupant in enumerate(filter(None, self.places))
        ]

    def refusal(self) -> Message | None:
        if PERSON not in self.occupants():
            return Message("demon-king-setup-needs-a-person")
        return Message("demon-king-setup-needs-two") if len(self.occupants()) < PLAYERS[0] else None

    def seat(self, place: int, occupant: str) -> None:
        """Somebody who is seated already swaps places."""
        if self._person(occupant) and occupant in self.places:
            self.places[self.places.index(occupant)] = self.places[place]
        self.places[place] = occupant

    def set_bots(self, bot: str) -> None:
        self.places = [bot if occupant in BOTS else occupant for occupant in self.places]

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
            self.king_place = (places.index(tonight[0]) - 1) % len(places)  # One deck is easier, and goes first.
        self.places, self._seen = places, set(tonight)
        if not places[self.king_place]:
            self.king_place = next((place for place, occupant in enumerate(places) if occupant), 0)

    def _person(self, occupant: str) -> Player | None:
        return next((player for player in self._host.roster.tonight if player.id == occupant), None)


class OccupantPicker(Overlay):
    """The list of people and bots who can take a place."""

    def __init__(self, host: Host, occupant: str, on_pick: Callable[[str], None]) -> None:
        super().__init__(host)
        self.game_id = GAME.id
        self._occupant, self._on_pick = occupant, on_pick

    def build(self) -> None:
        text = self.text
        _, body, _ = self.heading(text("demon-king-setup-who-sits"))
        people, bots = (self.panel(half).rows(CONTROL - GAP, FILL) for half in body.across(2, gap=2 * GAP))
        self.label(text("demon-king-setup-people"), SECTION, people[0])
        self.label(text("demon-king-setup-bots"), SECTION, bots[0])
        names, add = people[1].rows(FILL, CONTROL)
        place_scroller(self, names, "people", self._build_people)
        look = Look.PLAIN if self.host.roster.tonight else Look.GOLD
        self.place(
            Button("add-players", text("demon-king-setup-add-people"), self._add, look, icon="account-plus"), add
        )
        rows, nobody = bots[1].rows(FILL, CONTROL)
        for bot, row in zip(dict.fromkeys((*LEVELS, *BOTS)), rows.down(len(BOTS), 2 * BAR), strict=True):
            item, about = row.rows(CONTROL - GAP, FILL)
            level = f"{text(f'demon-king-setup-level-{bot}')} · " if bot in LEVELS else ""
            self.place(self._item(bot, level + text(f"demon-king-setup-bot-{bot}"), "robot"), item)
            self.label(text(f"demon-king-setup-about-{bot}-bot"), NOTE.but(align=TOP_LEFT), about.inset(2 * MARGIN, 0))
        self.place(self._item(EMPTY, text("demon-king-setup-nobody"), "cancel"), nobody)

    def _build_people(self, area: Area) -> None:
        column = Column(area)
        for player in self.host.roster.tonight:
            column.add(self._item(player.id, player.name, animal_icon(player.animal)))

    def _item(self, occupant: str, label: str, icon: str) -> ListItem:
        press = partial(self._pick, occupant)
        return ListItem(f"occupant-{occupant or 'nobody'}", label, press, icon=icon, picked=occupant == self._occupant)

    def _add(self) -> None:
        self.close_overlay()
        self.host.open_roster()

    def _pick(self, occupant: str) -> None:
        self.close_overlay()
        self._on_pick(occupant)
