"""Choosing the kingdom: by ban and pick, or freely before the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.demon_king.card import card_name
from engine.demon_king.draft import BAN, draft_order
from engine.demon_king.events import Banned, Picked
from engine.demon_king.sets import CARDS, kingdom_piles
from engine.demon_king.setup import KINGDOM_SIZE
from engine.storage.roster import Player
from gui.demon_king.live import LiveScreen, bot_decides
from gui.demon_king.plates import draw_portrait
from gui.demon_king.tiles import Cards, Face, Offer, Tile, draw_face
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.scroller import Scroller
from gui.kit.shapes import draw_box, inset
from gui.kit.theme import BODY, CAPTION, DISPLAY_TITLE, GOLD, INK, LINE, MUTED, RIGHT, TITLE, WARNING, tint
from gui.table.host import Host
from gui.table.public import DISPLAY_HEADLINE, game_bar
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Overlay, headline
from gui.table.tokens import row_of

_ACROSS = 8


def place_choice(area: Area, piles: Sequence[str], tile: Callable[[str], Tile], top: float, height: float) -> None:
    """Every kingdom card by cost, in three rows that scroll if there are more."""

    def fill(grid: Area) -> None:
        pitch = grid.design.width() / _ACROSS
        for index, card in enumerate(sorted(piles, key=lambda card: (CARDS[card].cost, card))):
            grid.place(tile(card), pitch * (index % _ACROSS), height * (index // _ACROSS), pitch, height)

    area.place(Scroller("kingdom", 1246, fill), 24, top, 1246, 3 * height + 2)


class KingdomPicker(Overlay):
    def __init__(
        self, host: Host, sets: Sequence[str], picked: Sequence[str], on_change: Callable[[tuple[str, ...]], None]
    ) -> None:
        super().__init__(host)
        self.game_id = "demon-king"
        self._piles = kingdom_piles(sets)
        self._picked, self._on_change = tuple(picked), on_change

    def build(self) -> None:
        text, missing = self.text, KINGDOM_SIZE - len(self._picked)
        self.heading(text("demon-king-setup-kingdom"))
        count = text("demon-king-setup-picked-so-far", count=len(self._picked), needed=KINGDOM_SIZE)
        self.label(count, BODY.but(size=24, bold=True, colour=GOLD, align=RIGHT), 640, 20, 600, 58)
        place_choice(self, self._piles, self._tile, 92, 176)
        self.place(
            Button("clear", text("demon-king-setup-clear"), partial(self._set, ())), 24, FOOT_Y, 200, FOOT_HEIGHT
        )
        full = "" if missing else text("demon-king-setup-kingdom-full")
        fill = Button("fill", text("demon-king-setup-fill"), self._fill, icon="dice-5", refusal=full)
        self.place(fill, 228, FOOT_Y, 320, FOOT_HEIGHT)
        self.foot_button(Button("done", text("done"), self.escape, Look.GOLD), 1256)

    def _tile(self, card: str) -> Tile:
        if card in self._picked:
            offer = Offer(partial(self._set, tuple(other for other in self._picked if other != card)), picked=1)
        elif len(self._picked) < KINGDOM_SIZE:
            offer = Offer(partial(self._set, (*self._picked, card)))
        else:
            offer = Offer(refusal=self.text("demon-king-setup-kingdom-full"))
        return Cards(self.text, open_rules=self.open_rules).tile(f"pile-{card}", card, offer)

    def _fill(self) -> None:
        free = [card for card in self._piles if card not in self._picked]
        self._set((*self._picked, *Random().sample(free, KINGDOM_SIZE - len(self._picked))))

    def _set(self, picked: tuple[str, ...]) -> None:
        self._picked = picked
        self._on_change(picked)
        self.rebuild()


class DraftScreen(LiveScreen):
    """A ban or a pick cannot be undone, so it takes a click and a confirmation."""

    _picked = ""

    def start_afresh(self) -> None:
        self._picked = ""

    def build(self) -> None:
        text, view = self.text, self.view
        game_bar(self, self.stage, Message("demon-king-setup-kingdom-draft"))
        headline(self, text, self._title(), QRectF(60, 52, 1160, 62), TITLE.but(size=32))
        place_choice(self, kingdom_piles(view.setup.expansions), self._tile, 116, 158)
        self.place(Area(self._build_steps), 24, 598, 980, 116)
        if bot_decides(view):
            self.foot_button(self.skip_button(), 1256, 240)
            return
        topic = self._step()[0]
        refusal = "" if self._picked else text("choose-first")
        label, answer = text(f"demon-king-setup-{topic}-this"), partial(self.stage.answer, self._picked)
        self.foot_button(Button("confirm", label, answer, Look.GOLD, refusal=refusal), 1256, 240)

    def build_display(self, area: Area) -> None:
        text, cards = self.text, Cards(self.text)
        headline(area, text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
        for index, card in enumerate(self.view.state.kingdom):
            face = cards.distant_face(card)
            picture = Area(partial(_build_large, face), QSizeF(160, 126))
            area.place(picture, 40 + 240 * (index % 5), 130 + 192 * (index // 5), 240, 189)
        steps = Area(self._build_steps, QSizeF(900, 116))
        area.place(steps, 20, 540, 1240, 160)

    def _taken(self) -> list[str]:
        return [event.card for event in self.view.events if isinstance(event, Banned | Picked)]

    def _step(self) -> tuple[str, int]:
        return draft_order(self.view.setup)[len(self._taken())]

    def _title(self) -> Message:
        topic, seat = self._step()
        team = "king" if seat == self.view.setup.king else "knights"
        return Message(f"demon-king-setup-{topic}-for-{team}", name=self.players[seat].name)

    def _tile(self, card: str) -> Tile:
        question, cards, text = self.view.question, Cards(self.text, open_rules=self.open_rules), self.text
        assert question is not None
        face = cards.face(card)
        if why := question.refusal(card):
            offer, banned = Offer(refusal=text(why)), card in self.view.state.banned
            face = replace(face, emblem="cancel" if banned else "check-bold", colour=WARNING if banned else GOLD)
        else:
            press = None if bot_decides(self.view) else partial(self._pick, card)
            offer = Offer(press, picked=card == self._picked)
        return cards.tile(f"pile-{card}", card, offer, face)

    def _pick(self, card: str) -> None:
        self._picked = card
        self.rebuild()
        self.focus_on("confirm")

    def _build_steps(self, area: Area) -> None:
        """Every step in order: who takes it, and what they took."""
        text, setup, taken = self.text, self.view.setup, self._taken()
        steps, width = draft_order(setup), area.design.width()
        pitch = width / len(steps)
        for index, ((topic, seat), x) in enumerate(zip(steps, row_of(len(steps), pitch, width / 2), strict=True)):
            now, done, player = index == len(taken), index < len(taken), self.players[seat]
            area.place(Drawing(partial(_draw_step, player, seat == setup.king, now), player.name), x, 0, pitch, 116)
            colour = WARNING if topic == BAN else GOLD if now else MUTED
            area.label(text(f"demon-king-setup-step-{topic}"), CAPTION.but(colour=colour), x + 4, 52, pitch - 8, 22)
            if done and setup.expansions:
                Cards(text).place_chips(area, "taken", taken[index : index + 1], QRectF(x + pitch / 2 - 18, 75, 36, 36))
            elif done:
                area.label(text(card_name(taken[index])), BODY.but(size=16, least=11), x + 4, 72, pitch - 8, 41)


def _draw_step(player: Player, is_king: bool, now: bool, painter: QPainter, box: QRectF) -> None:
    draw_box(painter, inset(box, 2), 12, tint(INK, 0.85), GOLD if now else LINE, 2.5 if now else 1.2)
    draw_portrait(painter, player, QPointF(box.center().x(), 30), 42, is_king=is_king)


def _build_large(face: Face, area: Area) -> None:
    picture = Drawing(lambda painter, box: draw_face(painter, inset(box, 3), face), face.name)
    area.place(picture, 0, 0, area.design.width(), area.design.height())
