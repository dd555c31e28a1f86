"""The frame of a game's last screen: the result at dawn, and further pages on what happened."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from engine.core.game import SetupT, StateT, View
from gui.kit.controls import IconButton, chips
from gui.kit.scenery import Sky
from gui.kit.theme import LEFT, TITLE
from gui.table.cards import CardButton
from gui.table.public import PublicScreen
from gui.table.screen import Saying, headline
from gui.table.stage import Stage

RESULT = "result"
_TURN_OVER_STAGGER_MS = 60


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
