"""Choosing the kingdom by ban and pick."""

from dataclasses import replace
from functools import partial
from math import ceil

from engine.core.messages import Message
from engine.demon_king.draft import BAN, draft_order
from engine.demon_king.events import Banned, Picked
from gui.demon_king.cards.maker import CardMaker, Offer, place_tiles
from gui.demon_king.prompts import skip_button
from gui.demon_king.seats import DemonKingScreen, TableView, own_name, seat_view
from gui.demon_king.setup.catalogue import CatalogueScreen
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import BAR, CONTROL, FILL, GAP, SIDE
from gui.kit.theme import FINE_PRINT, GOLD, LINE, MUTED, NOTE, TITLE, WARNING
from gui.table.screen import HEADLINE, headline
from gui.table.widgets.cards import CardButton
from gui.table.widgets.seats import seat_widget

_STEPS, _ACROSS_THE_DISPLAY = 116, 9
_STEPS_SCALE = 1.2
_WHOLE_CARD = 127
"""The side of the least square in which no card's words are cut."""


class DraftScreen(CatalogueScreen, DemonKingScreen):
    """The page of ban and pick. Neither can be undone, so each takes a press and a confirmation."""

    scene = Scene.VOLCANO_NIGHT
    _picked = ""

    def stays_for(self, view: TableView) -> bool:
        return view.state.turn is None

    def start_afresh(self) -> None:
        super().start_afresh()
        self._picked = ""
        if self.isVisible():
            self.setFocus()

    def build(self) -> None:
        text, (_, body, foot) = self.text, self.frame()
        self.game_bar(Message("demon-king-setup-kingdom-draft"))
        title, piles, foot = body.joined(foot).inset(0, -GAP / 2).rows(BAR - GAP / 2, FILL, _STEPS)
        steps, button = foot.columns(FILL, SIDE * 0.75, gap=GAP)
        headline(self, text, self._title(), title, TITLE)
        self.place_catalogue(self.view.setup.expansions, self._tile, piles)
        self.place(Area(self._build_steps), steps)
        if self.view.state.bot_decides:
            self.place(skip_button(self), button.centred(height=BAR))
            return
        label, refusal = text(f"demon-king-setup-{self._step()[0]}-this"), "" if self._picked else text("choose-first")
        confirm = Button("confirm", label, partial(self.do.answer, self._picked), Look.GOLD, refusal=refusal)
        self.place(confirm, button.centred(height=BAR))

    def build_display(self, area: Area) -> None:
        """The set that is open on the laptop, as large as it can be with every card's words whole."""
        title, room, steps = area.room.inset(GAP, 2).rows(HEADLINE, FILL, _STEPS * _STEPS_SCALE, gap=GAP / 2)
        headline(area, self.text, self._title(), title, TITLE)
        piles = self.piles_on_show(self.view.setup.expansions)
        rows = ceil(len(piles) / _ACROSS_THE_DISPLAY)
        across = ceil(len(piles) / rows)
        scale = min(room.width() / across, room.height() / rows) / _WHOLE_CARD

        def build_candidates(large: Area) -> None:
            place_tiles(large, [self._tile(card) for card in piles], large.room.inset(1).cells(across, rows))

        area.place(Area(build_candidates, room.size() / scale), room)
        area.place(Area(self._build_steps, steps.size() / _STEPS_SCALE), steps)

    def _taken(self) -> list[str]:
        return [event.card for event in self.view.events if isinstance(event, Banned | Picked)]

    def _step(self) -> tuple[str, int]:
        return draft_order(self.view.setup)[len(self._taken())]

    def _title(self) -> Message:
        topic, seat = self._step()
        team = "king" if seat == self.view.setup.king else "knights"
        return Message(
            f"demon-king-setup-{topic}-for-{team}", name=own_name(self.text, self.view.setup, self.players, seat)
        )

    def _tile(self, card: str) -> CardButton:
        question, cards, text = self.view.question, CardMaker(self.text, open_rules=self.open_rules), self.text
        assert question is not None
        if why := question.refusal(card):
            banned = card in self.view.state.banned
            face = replace(
                cards.face(card), emblem="cancel" if banned else "check-bold", colour=WARNING if banned else GOLD
            )
            mark = text("demon-king-setup-said-banned" if banned else "demon-king-setup-said-picked")
            return cards.tile(f"pile-{card}", card, Offer(refusal=text(why)), face, marks=[mark])
        press = None if self.view.state.bot_decides else partial(self._pick, card)
        return cards.tile(f"pile-{card}", card, Offer(press, picked=card == self._picked, harmless=True))

    def _pick(self, card: str) -> None:
        self._picked = card
        self.rebuild()
        self.focus_on("confirm")

    def _build_steps(self, area: Area) -> None:
        """Every step in order: who takes it, and what they took."""
        text, setup, taken, players = self.text, self.view.setup, self._taken(), self.players
        steps, cards = draft_order(setup), CardMaker(text, open_rules=self.open_rules)
        for index, ((topic, seat), cell) in enumerate(zip(steps, area.room.across(len(steps)), strict=True)):
            now, whose = (
                index == len(taken),
                text(f"demon-king-setup-said-{topic}", number=index + 1, name=players[seat].name),
            )
            area.panel(cell.inset(2), GOLD if now else LINE, opacity=1 if now else 0.6)
            who, word, card = cell.inset(2).rows(CONTROL, FILL, FILL * 1.6)
            said = text("demon-king-table-said-moving") * now
            area.place(
                seat_widget(
                    seat_view(text, players[seat], is_king=seat == setup.king, label=whose, said=said, named=False)
                ),
                who,
            )
            style = NOTE.but(colour=WARNING if topic == BAN else GOLD if now else MUTED, bold=True, least=FINE_PRINT)
            area.label(text(f"demon-king-setup-step-{topic}"), style, word)
            cards.place_chips(area, "taken", taken[index : index + 1], card.fitted(), whose)
