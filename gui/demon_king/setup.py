"""Who sits where, who is King, the kingdom and who sees the hands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.messages import Message, RefusedError
from engine.demon_king.card import BASE
from engine.demon_king.game import GAME
from engine.demon_king.lab import as_written
from engine.demon_king.sets import CARDS, EXPANSIONS
from engine.demon_king.setup import BOTS, DRAFT, KINGDOM_SIZE, PERSON, PLAYERS, RANDOM, DemonKingSetup, Settings
from engine.demon_king.state import TableState
from engine.storage.roster import Player
from gui.demon_king.art import KING_COLOUR
from gui.demon_king.dials import DialsScreen, dials_summary
from gui.demon_king.draft import KingdomPicker
from gui.demon_king.lab import LabRun, draw_run, words_of
from gui.demon_king.plates import draw_portrait
from gui.demon_king.seats import shown_bot, stored_bot
from gui.demon_king.tiles import Cards
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, ListItem, chips
from gui.kit.pressable import Action, Pressable
from gui.kit.scroller import Scroller
from gui.kit.shapes import draw_box, draw_icon, inset
from gui.kit.theme import (
    BODY,
    CAPTION,
    GOLD,
    HEADING,
    INK,
    LEFT,
    LINE,
    MOON,
    MUTED,
    NAME,
    NOTE,
    PANEL,
    TOP_LEFT,
    WARNING,
    blend,
    tint,
)
from gui.kit.typeset import draw_text
from gui.table.host import Host
from gui.table.screen import Overlay
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X, SetupScreen
from gui.table.tokens import animal_icon

_LAB_GLANCE = 0.1
_EMPTY = ""
_PICKED = "picked"
_PEOPLE_KEPT = "demon-king-people"
"""Beside the last setup, which says only that a seat had a person: the ids of those people."""
_SECTION = CAPTION.but(size=18, colour=GOLD, align=LEFT)


class SeatButton(Pressable):
    def __init__(self, name: str, player: Player | None, label: str, tip: str, is_king: bool, on_press: Action) -> None:
        super().__init__(name, label, on_press, tip=tip)
        self._player, self._is_king = player, is_king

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
        draw_text(painter, QRectF(10, 98, self.box.width() - 20, 44), self.accessibleName(), style)


class SitterPicker(Overlay):
    def __init__(self, host: Host, sitter: str, on_pick: Callable[[str], None]) -> None:
        super().__init__(host)
        self.game_id = GAME.id
        self._sitter, self._on_pick = sitter, on_pick

    def build(self) -> None:
        text = self.text
        self.heading(text("demon-king-setup-who-sits"))
        for x, title in ((40, "demon-king-setup-people"), (650, "demon-king-setup-bots")):
            self.place(Panel(), x, 92, 590, 528)
            self.label(text(title), _SECTION, x + 24, 102, 500, 32)
        self.place(Scroller("people", 560, self._build_people), 56, 140, 560, 468)
        for index, bot in enumerate(BOTS):
            y = 140 + 124 * index
            self.place(self._item(bot, text(f"demon-king-setup-bot-{bot}"), "robot"), 666, y, 558, 52)
            self.label(text(f"demon-king-setup-about-{bot}-bot"), NOTE.but(align=TOP_LEFT), 714, y + 54, 500, 62)
        self.place(self._item(_EMPTY, text("demon-king-setup-nobody"), "cancel"), 666, 548, 558, 52)

    def _build_people(self, area: Area) -> None:
        for index, player in enumerate(self.host.roster.tonight):
            item = self._item(player.id, player.name, animal_icon(player.animal))
            area.place(item, 0, 52 * index, area.design.width(), 52)

    def _item(self, sitter: str, label: str, icon: str) -> ListItem:
        press = partial(self._pick, sitter)
        return ListItem(f"sitter-{sitter or 'nobody'}", label, press, icon=icon, picked=sitter == self._sitter)

    def _pick(self, sitter: str) -> None:
        self.close_overlay()
        self._on_pick(sitter)


class SeatsScreen(SetupScreen[DemonKingSetup, TableState]):
    """Each of four places holds a player's id, a bot's or nothing. The game's seats are the places that are taken."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        last = self.last_setup()
        self._king, self._hands, self._dials = last.king, last.hands, last.settings
        self._way = _PICKED if isinstance(last.kingdom, tuple) else last.kingdom
        self._piles = last.kingdom if isinstance(last.kingdom, tuple) else ()
        self._sets = last.expansions
        self._run: LabRun | None = None
        self._lab_alarm = host.clock.alarm(self, self._look_in_on_the_lab)
        kept = host.settings.last_setups.get(_PEOPLE_KEPT, {})
        people, self._seen = iter(_ids(kept.get("seated"))), set(_ids(kept.get("tonight")))
        places = [next(people, _EMPTY) if sitter == PERSON else sitter for sitter in last.seats]
        self._places = places + [_EMPTY] * (PLAYERS[-1] - len(places))

    def misfit(self) -> Message | None:
        return None if self.host.roster.tonight else Message("home-nobody")

    def seated(self) -> Sequence[Player]:
        return [self._person(sitter) or stored_bot(seat, sitter) for seat, sitter in enumerate(self._taken())]

    def chosen(self) -> DemonKingSetup:
        if why := self._seats_refusal() or self._kingdom_refusal():
            raise RefusedError(why)
        return DemonKingSetup(
            seats=self._sitters(),
            king=len(list(filter(None, self._places[: self._king]))),
            kingdom=self._piles if self._way == _PICKED else self._way,
            expansions=self._sets,
            hands=self._hands,
            settings=self._dials,
        )

    def keep(self) -> None:
        if self._run and self._run.running:
            self._stop_the_lab()
        super().keep()
        if self._seats_refusal() is None and self._kingdom_refusal() is None:
            people = {"seated": list(filter(self._person, self._places)), "tonight": sorted(self._seen)}
            self.host.change_settings(last_setups={**self.host.settings.last_setups, _PEOPLE_KEPT: people})

    def build_choices(self) -> None:
        self._follow_the_roster()
        self._build_seats()
        self._build_kingdom()
        self._build_hands()
        self._build_rules()

    def _person(self, sitter: str) -> Player | None:
        return next((player for player in self.host.roster.tonight if player.id == sitter), None)

    def _taken(self) -> list[str]:
        return list(filter(None, self._places))

    def _sitters(self) -> tuple[str, ...]:
        return tuple(PERSON if self._person(sitter) else sitter for sitter in self._taken())

    def _seats_refusal(self) -> Message | None:
        if PERSON not in self._sitters():
            return Message("demon-king-setup-needs-a-person")
        return Message("demon-king-setup-needs-two") if len(self._taken()) < PLAYERS[0] else None

    def _kingdom_refusal(self) -> Message | None:
        if self._way == _PICKED and len(self._piles) != KINGDOM_SIZE:
            return Message("demon-king-setup-needs-ten", count=len(self._piles), needed=KINGDOM_SIZE)
        return None

    def _follow_the_roster(self) -> None:
        """Whoever has left frees a place, and whoever has come takes a free one, or else a bot's."""
        tonight = [player.id for player in self.host.roster.tonight]
        places = [sitter if sitter in BOTS or sitter in tonight else _EMPTY for sitter in self._places]
        for newcomer in (person for person in tonight if person not in self._seen and person not in places):
            if free := [place for place, sitter in enumerate(places) if sitter not in tonight]:
                places[min(free, key=lambda place: bool(places[place]))] = newcomer
        if set(tonight) != self._seen and len(tonight) == 1 and not set(places) & set(BOTS):
            places = [sitter or BOTS[0] for sitter in places]
        self._places, self._seen = places, set(tonight)
        if not places[self._king]:
            self._king = next((place for place, sitter in enumerate(places) if sitter), 0)

    def _build_seats(self) -> None:
        text, classic = self.text, self._dials.classic
        for place, sitter in enumerate(self._places):
            x, seat = 36 + 202 * place, len(list(filter(None, self._places[:place])))
            player = (self._person(sitter) or shown_bot(text, self._sitters(), seat)) if sitter else None
            is_king = bool(sitter) and place == self._king and not classic
            label, tip = (
                player.name if player else text("demon-king-setup-free-seat"),
                text("demon-king-setup-who-sits"),
            )
            button = SeatButton(f"place-{place}", player, label, tip, is_king, partial(self._ask_who, place))
            self.place(button, x, 76, 202, 152)
            if sitter and not classic:
                label = text("demon-king-side-king" if is_king else "demon-king-setup-make-king")
                crown = partial(self._change, _king=place)
                self.place(Button(f"king-{place}", label, crown, icon="crown", picked=is_king), x, 228, 202, 48)
        why = self._seats_refusal()
        hint = text(why or ("demon-king-setup-seats-classic" if classic else "demon-king-setup-seats-about"))
        self.label(hint, NOTE.but(align=LEFT, colour=WARNING if why else MUTED), 44, 278, 796, 30)

    def _build_kingdom(self) -> None:
        text = self.text
        self.place(Panel(), 40, 318, 800, 162)
        self.label(text("demon-king-setup-kingdom"), _SECTION, 58, 326, 170, 52)
        for index, way in enumerate((RANDOM, _PICKED, DRAFT)):
            refusal = text("demon-king-classic-no-draft") if way == DRAFT and self._dials.classic else ""
            label, press = text(f"demon-king-setup-kingdom-{way}"), partial(self._set_way, way)
            button = Button(f"kingdom-{way}", label, press, refusal=refusal, picked=way == self._way)
            self.place(button, 230 + 200 * index, 326, 200, 52)
        self.label(text("demon-king-setup-sets"), _SECTION, 58, 376, 110, 46)
        for index, name in enumerate(EXPANSIONS):
            refusal = text("demon-king-classic-base-only") if self._dials.classic else ""
            sets = tuple(other for other in EXPANSIONS if (other in self._sets) != (other == name))
            label, press = text(f"demon-king-setup-set-{name}"), partial(self._set_sets, sets)
            button = Button(f"set-{name}", label, press, refusal=refusal, picked=name in self._sets)
            self.place(button, 170 + 165 * index, 376, 165, 46)
        why = self._kingdom_refusal()
        if self._way == _PICKED and not why:
            cards = Cards(text, open_rules=self.open_rules)
            cards.place_chips(self, "picked", self._piles, QRectF(54, 421, 772, 56), rows=2)
        else:
            about = text(why or f"demon-king-setup-kingdom-{self._way}-about")
            self.label(about, NOTE.but(align=TOP_LEFT, colour=WARNING if why else MUTED), 58, 425, 764, 54)

    def _build_hands(self) -> None:
        text, classic = self.text, self._dials.classic
        self.place(Panel(), 40, 492, 800, 132)
        self.label(text("demon-king-setup-hands"), _SECTION, 58, 500, 170, 52)
        shown = "secret" if classic and self._hands == "team" else self._hands
        ways = [(way, text(f"demon-king-setup-hands-{way}")) for way in ("team", "secret", "open")[classic:]]
        self.place(chips("hands", ways, shown, lambda way: self._change(_hands=way)), 230, 500, 600, 52)
        about = "alone" if self._sitters().count(PERSON) == 1 else shown
        self.label(text(f"demon-king-setup-hands-{about}-about"), NOTE.but(align=TOP_LEFT), 58, 562, 764, 54)

    def _build_rules(self) -> None:
        text, x, width, dials = self.text, SIDE_X + 18, SIDE_WIDTH - 36, self._dials
        self.place(Panel(), SIDE_X, 220, SIDE_WIDTH, 404)
        players = max(PLAYERS[0], len(self._taken()))
        why = self._seats_refusal() or self._kingdom_refusal()
        if self._run and (why or self._run.setup != self.chosen()):
            self._stop_the_lab()
        run, refusal = self._run, text(why) if why else ""
        self.label(dials_summary(text, dials, players), NOTE.but(align=TOP_LEFT), x, 282, width, 140)
        screen = partial(DialsScreen, self.host, dials, players, self._set_dials)
        button = Button("dials", text("demon-king-setup-dials"), lambda: self.host.open_overlay(screen()), icon="tune")
        if dials.classic:
            self.label(text("demon-king-setup-classic"), HEADING.but(align=LEFT), x, 230, width, 42)
            self.place(button, x - 4, 556, width + 8, 56)
            return
        half, even = width / 2 + 4, bool(run and run.even and (run.running or run.result))
        back, written = self._set_as_written, dials == as_written(dials) and not even
        self.place(
            Button("rules-as-written", text("demon-king-setup-as-written"), back, picked=written), x - 4, 228, half, 50
        )
        search = partial(self._ask_the_lab, even=True)
        self.place(
            Button("even-fight", text("demon-king-lab-even"), search, refusal=refusal, picked=even),
            x - 4 + half,
            228,
            half,
            50,
        )
        if run:
            self._lab_picture = Drawing(partial(draw_run, text, run), " ".join(words_of(text, run)))
            self.place(self._lab_picture, x, 426, width, 126)
        elif advice := DemonKingSetup(seats=(PERSON,) * players, settings=dials).advice():
            words = f"{text(advice)} {text('demon-king-setup-advice')}"
            self.label(words, BODY.but(size=18, colour=GOLD, align=TOP_LEFT), x, 428, width, 122)
        else:
            self.label(text("demon-king-lab-about"), NOTE.but(align=TOP_LEFT), x, 428, width, 122)
        if run and run.running:
            lab = Button("lab", text("demon-king-lab-cancel"), self._cancel_the_lab, icon="close")
        else:
            lab = Button("lab", text("demon-king-lab-test"), self._ask_the_lab, icon="flask", refusal=refusal)
        self.place(lab, x - 4, 556, half, 56)
        self.place(button, x - 4 + half, 556, half, 56)

    def _set_as_written(self) -> None:
        self._stop_the_lab()
        self._change(_dials=as_written(self._dials))

    def _ask_the_lab(self, *, even: bool = False) -> None:
        self._stop_the_lab()
        self._run = LabRun(self.chosen(), even=even)
        self.destroyed.connect(lambda _=None, cancel=self._run.cancel: cancel())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._run.cancel)
        self._lab_alarm.set(_LAB_GLANCE)
        self.rebuild()

    def _look_in_on_the_lab(self) -> None:
        if not (run := self._run):
            return
        if run.running:
            self._lab_alarm.set(_LAB_GLANCE)
            self._lab_picture.update()
            return
        if run.result:
            self._dials = run.result.settings
            run.setup = self.chosen()
        self.rebuild()

    def _stop_the_lab(self) -> None:
        if self._run:
            self._run.cancel()
        self._run = None

    def _cancel_the_lab(self) -> None:
        self._stop_the_lab()
        self.rebuild()

    def _change(self, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(self, name, value)
        self.rebuild()

    def _ask_who(self, place: int) -> None:
        self.host.open_overlay(SitterPicker(self.host, self._places[place], partial(self._seat, place)))

    def _seat(self, place: int, sitter: str) -> None:
        """Somebody who is seated already swaps places."""
        if self._person(sitter) and sitter in self._places:
            self._places[self._places.index(sitter)] = self._places[place]
        self._places[place] = sitter
        self.rebuild()

    def _set_way(self, way: str) -> None:
        self._change(_way=way)
        if way == _PICKED:
            self.host.open_overlay(
                KingdomPicker(self.host, self._sets, self._piles, lambda piles: self._change(_piles=piles))
            )

    def _set_sets(self, sets: tuple[str, ...]) -> None:
        self._change(_sets=sets, _piles=tuple(pile for pile in self._piles if CARDS[pile].set in (BASE, *sets)))

    def _set_dials(self, dials: Settings) -> None:
        if dials.classic:
            self._set_sets(())
        self._change(_dials=dials, _way=RANDOM if dials.classic and self._way == DRAFT else self._way)


def _ids(stored: object) -> list[str]:
    return list(dict.fromkeys(item for item in stored if isinstance(item, str))) if isinstance(stored, list) else []
