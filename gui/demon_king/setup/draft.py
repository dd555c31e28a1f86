"""Choosing the kingdom by ban and pick."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.demon_king.draft import BAN, draft_order
from engine.demon_king.events import Banned, Picked
from engine.storage.roster import Player
from gui.demon_king.cards.tiles import CardMaker, Offer, Tile
from gui.demon_king.live import LiveScreen, bot_decides
from gui.demon_king.play.plates import draw_portrait
from gui.demon_king.setup.catalogue import CatalogueScreen
from gui.demon_king.setup.kingdom import place_distant_kingdom
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.shapes import draw_box, inset
from gui.kit.theme import CAPTION, DISPLAY_TITLE, GOLD, INK, LINE, MUTED, TITLE, WARNING, tint
from gui.table.public import DISPLAY_HEADLINE, game_bar
from gui.table.screen import headline
from gui.table.widgets.tokens import row_of


class DraftScreen(LiveScreen, CatalogueScreen):
    """The page of ban and pick. A ban or a pick cannot be undone, so it takes a press and a confirmation."""

    _picked = ""

    def start_afresh(self) -> None:
        self._picked = ""

    def build(self) -> None:
        text, view = self.text, self.view
        game_bar(self, self.stage, Message("demon-king-setup-kingdom-draft"))
        headline(self, text, self._title(), QRectF(60, 52, 1160, 62), TITLE.but(size=32))
        self.place_catalogue(view.setup.expansions, self._tile, 114, 480)
        self.place(Area(self._build_steps), 24, 598, 980, 116)
        if bot_decides(view):
            self.foot_button(self.skip_button(), 1256, 240)
            return
        topic = self._step()[0]
        refusal = "" if self._picked else text("choose-first")
        label, answer = text(f"demon-king-setup-{topic}-this"), partial(self.stage.answer, self._picked)
        self.foot_button(Button("confirm", label, answer, Look.GOLD, refusal=refusal), 1256, 240)

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._title(), DISPLAY_HEADLINE, DISPLAY_TITLE)
        place_distant_kingdom(area, self.text, self.view.state.kingdom)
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
        question, cards, text = self.view.question, CardMaker(self.text, open_rules=self.open_rules), self.text
        assert question is not None
        face, marks = cards.face(card), []
        if why := question.refusal(card):
            offer, banned = Offer(refusal=text(why)), card in self.view.state.banned
            face = replace(face, emblem="cancel" if banned else "check-bold", colour=WARNING if banned else GOLD)
            marks = [text("demon-king-setup-said-banned" if banned else "demon-king-setup-said-picked")]
        else:
            press = None if bot_decides(self.view) else partial(self._pick, card)
            offer = Offer(press, picked=card == self._picked)
        return cards.tile(f"pile-{card}", card, offer, face, marks=marks)

    def _pick(self, card: str) -> None:
        self._picked = card
        self.rebuild()
        self.focus_on("confirm")

    def _build_steps(self, area: Area) -> None:
        """Every step in order: who takes it, and what they took."""
        text, setup, taken = self.text, self.view.setup, self._taken()
        steps, width = draft_order(setup), area.design.width()
        cards, pitch = CardMaker(text, open_rules=self.open_rules), width / len(steps)
        for index, ((topic, seat), x) in enumerate(zip(steps, row_of(len(steps), pitch, width / 2), strict=True)):
            now, done, player = index == len(taken), index < len(taken), self.players[seat]
            said = text(f"demon-king-setup-said-{topic}", number=index + 1, name=player.name)
            marks = [text("demon-king-side-king")] * (seat == setup.king) + [text("demon-king-table-said-moving")] * now
            area.place(
                Drawing(partial(_draw_step, player, seat == setup.king, now), ", ".join([said, *marks])),
                x,
                0,
                pitch,
                116,
            )
            colour = WARNING if topic == BAN else GOLD if now else MUTED
            area.label(
                text(f"demon-king-setup-step-{topic}"), CAPTION.but(size=18, colour=colour), x + 4, 51, pitch - 8, 24
            )
            if done:
                cards.place_chips(area, "taken", taken[index : index + 1], QRectF(x + pitch / 2 - 18, 75, 36, 36), said)


def _draw_step(player: Player, is_king: bool, now: bool, painter: QPainter, box: QRectF) -> None:
    draw_box(painter, inset(box, 2), 12, tint(INK, 0.85), GOLD if now else LINE, 2.5 if now else 1.2)
    draw_portrait(painter, player, QPointF(box.center().x(), 30), 42, is_king=is_king)
