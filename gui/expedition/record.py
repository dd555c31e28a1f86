"""The public record, at any point of a game."""

from functools import partial

from engine.core.messages import Message
from engine.expedition.roles import SIDES
from engine.expedition.rules import says
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Expedition, track
from engine.expedition.table import ExpeditionState
from gui.expedition.widgets.recap import place_recap
from gui.kit.area import Area
from gui.kit.controls import chips
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BODY, DISPLAY_SMALL, DISPLAY_TITLE, FINE_PRINT, NOTE, TEXT
from gui.table.game_screen import GameScreen
from gui.table.screen import DISPLAY_HEADLINE, Overlay, headline

_NOTHING = "nothing"


class RecordPage(Overlay, GameScreen[ExpeditionSetup, ExpeditionState]):
    """The grid of leaders, teams, tokens, Fails and amulets. What an amulet's holder says can be changed here."""

    scene = Scene.TRAIL_NIGHT

    def undo(self) -> None:
        """Nothing is taken back unseen."""

    def build(self) -> None:
        (_, body, foot), question = self.heading(self.text("expedition-record")), self.view.question
        rows = track(self.view.setup, self.view.events)
        amulets = [row for row in rows if question and question.refusal(says(row.stage.number, None)) is None]
        grid, claims = body.joined(foot).rows(FILL, (CONTROL + NOTE.height()) * bool(amulets), gap=GAP)
        place_recap(self, grid, self.text, self.players, self.view, BODY)
        for row, cell in zip(amulets, claims.across(len(amulets), 1.3 * SIDE, MARGIN), strict=True):
            self._place_claim(row, cell)

    def build_display(self, area: Area) -> None:
        title, body = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, FILL)
        headline(area, self.text, Message("expedition-record"), title, DISPLAY_TITLE)
        place_recap(area, body, self.text, self.players, self.view, DISPLAY_SMALL)

    def _place_claim(self, row: Expedition, room: Box) -> None:
        assert row.amulet_holder is not None
        text, number, (words, choice) = self.text, row.stage.number, room.rows(FILL, CONTROL)
        about = text("expedition-says", name=self.players[row.amulet_holder].name)
        self.label(about, NOTE.but(colour=TEXT, least=FINE_PRINT), words)
        sides = [(side, text(f"expedition-claim-{side}")) for side in (*SIDES, _NOTHING)]
        self.place(chips(f"claim-{number}", sides, row.claimed or _NOTHING, partial(self._claim, number)), choice)

    def _claim(self, number: int, side: str) -> None:
        answer = self.do.answer
        self.close_overlay()
        answer(says(number, None if side == _NOTHING else side))
