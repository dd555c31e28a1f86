"""The frame of a game's last screen: the result at dawn, and further pages on what happened."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from engine.core.audience import Seat
from engine.core.game import SetupT, StateT, View
from gui.kit.controls import Button, IconButton, Look, chips
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.scenery import Sky
from gui.kit.theme import GOLD, LEFT, NAME, TITLE
from gui.table.public import PublicScreen
from gui.table.screen import Saying, headline
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import Badge, PlayerTag, row_of

RESULT, RECAP, HUNCHES = "result", "recap", "hunches"
_TURN_OVER_STAGGER_MS = 60


def display_corners(players: int) -> list[QPointF]:
    """Where each seat's cell of 250 units begins on the table display: in one row, or in two from six players up."""
    if players <= 5:
        return [QPointF(x, 240) for x in row_of(players, 250)]
    rows = ((players - players // 2, 122), (players // 2, 420))
    return [QPointF(x, y) for count, y in rows for x in row_of(count, 250)]


class PagedEnding(PublicScreen[SetupT, StateT]):
    """It is drawn from the view's events alone, so that it also opens from the history."""

    sound = "reveal"

    def __init__(self, stage: Stage, view: View[SetupT, StateT]) -> None:
        super().__init__(stage, view)
        self.page = RESULT
        self.sky = Sky.DAWN
        self._face_down = self.host.settings.motion

    def place_tabs(self, pages: Sequence[str], title: Saying) -> None:
        """A page's label is the message `<game>-page-<page>`. The result has room of its own for its title."""
        text, width = self.text, min(670, 154 * len(pages))
        self.place(IconButton("pause", text("pause"), self.escape, "pause"), 12, 14, 50, 50)
        labels = [(page, text(f"{self.game_id}-page-{page}")) for page in pages]
        self.place(chips("page", labels, self.page, self.go_to), 1244 - width, 14, width, 50)
        if self.page != RESULT:
            headline(self, text, title, QRectF(70, 10, 1170 - width, 62), TITLE.but(size=32, align=LEFT, least=18))

    def trophy(self, seat: Seat) -> list[Badge]:
        assert self.view.outcome is not None
        return [Badge("trophy", GOLD, self.text("badge-won"))] if seat in self.view.outcome.winners else []

    def place_holder(self, seat: Seat, badges: Sequence[Badge], card: QRectF) -> None:
        """The player, in the 112 units above their card."""
        player, x, y = self.players[seat], card.x(), card.y()
        self.place(PlayerTag(player, 68, None, badges=badges), x, y - 112, card.width(), 76)
        self.place(name_label(player, NAME.but(size=21)), x, y - 36, card.width(), 34)

    def place_card(self, seat: Seat, face: CardFace, box: QRectF, rule_page: str, tip: str = "") -> None:
        on_rule = partial(self.open_rules, rule_page)
        card = CardButton(f"card-{seat}", face, on_rule, on_rule=on_rule, tip=tip)
        self.turn_over(self.place(card, box.x(), box.y(), box.width(), box.height()), seat)

    def result_buttons(self) -> None:
        """The gold one leads to the recap, and its label is the message `<game>-recap`."""
        recap = Button("to-recap", self.text(f"{self.game_id}-recap"), partial(self.go_to, RECAP), Look.GOLD)
        self.play_again_buttons(Look.PLAIN, self.foot_button(recap, 1240, 310))

    def turn_over(self, card: CardButton, order: int) -> None:
        """The cards turn one after another, the first time that they are shown."""
        if self._face_down:
            card.turn_over(order * _TURN_OVER_STAGGER_MS)

    def rebuild(self) -> None:
        super().rebuild()
        self._face_down = False

    def go_to(self, page: str) -> None:
        self.page, self.sky = page, Sky.DAWN if page == RESULT else Sky.NIGHT
        self.turn_page()
        self.window().update()
