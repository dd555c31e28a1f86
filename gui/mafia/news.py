"""What the Sombra tells the table: that the night is over, who died in it, and what came of the vote."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.events import Dawned, DayEnded, Voted
from engine.mafia.rules import REVEAL
from engine.mafia.setup import HUMAN_SOMBRA
from engine.mafia.table import Phase
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_disc, draw_glow, draw_icon
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, GOLD, INK, MOON, TITLE, Style
from gui.mafia.art import MafiaView
from gui.mafia.badges import badge
from gui.mafia.town import TownScreen
from gui.mafia.words import Sentences
from gui.table.narration.stage import NarratedStage
from gui.table.public import RevealGate
from gui.table.screen import headline
from gui.table.stage import Stage
from gui.table.widgets.chairs import Chair, Portrait, Sitter, place_rows

_MOST_IN_A_TALLY = 6
_STORY = TITLE.but(size=30, bold=False, colour=MOON, least=18)


def reveal_gate(stage: Stage) -> RevealGate:
    return RevealGate(stage, Message("mafia-decided"), REVEAL)


def _emblem(icon: str) -> Drawing:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_glow(painter, box.center(), box.height(), 0.4)
        draw_disc(painter, box.center(), box.height() * 0.6, MOON)
        draw_icon(painter, icon, box.center(), box.height() * 0.38, INK)

    return Drawing(draw)


class LapOverScreen(TownScreen):
    """The screen after the last visit of a lap, before anything is told."""

    scene = Scene.NIGHT

    def _dealt(self) -> bool:
        return self.view.state.phase is Phase.DUSK

    def _title(self) -> Message:
        return Message("mafia-dealt" if self._dealt() else "mafia-lap-over")

    def build(self) -> None:
        self.frame(Message("mafia-phase-night", number=self.view.state.round))
        headline(self, self.text, self._title(), QRectF(60, 80, 1160, 110), TITLE.but(size=42))
        self.place_town(self, QRectF(60, 210, 1160, 400))
        if self._dealt():
            self.onward(self.text("mafia-to-night"), "weather-night")
        else:
            self.onward(self.text("mafia-to-dawn"), "weather-sunset-up")

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._title(), QRectF(40, 40, 1200, 130), DISPLAY_TITLE)
        self.place_town(area, QRectF(20, 200, 1240, 480))


class _NewsScreen(TownScreen):
    """A screen that names the dead. News that decides the game is told all the same, and leads to the reveal."""

    def place_dead(self, area: Area, dead: Sequence[Seat], room: QRectF, otherwise: str) -> None:
        if not dead:
            area.place(_emblem(otherwise), room.x(), room.y() - 14, room.width(), room.height() + 28)
            return
        players = self.players
        portraits = [Portrait(Sitter(players[seat], badges=[badge(self.text, "died")]), 32) for seat in dead]
        place_rows(area, portraits, room, QSizeF(290, room.height()))

    def onward(self, label: str, icon: str) -> None:
        if self.view.state.phase is not Phase.REVEAL:
            super().onward(label, icon)
            return
        to_gate = Button("onward", self.text("next"), lambda: self.host.show(reveal_gate(self.stage)), Look.GOLD)
        self.foot_button(to_gate, 1244, 320)


class DawnScreen(_NewsScreen):
    """The story of who died in the night."""

    sound = "dawn"

    def __init__(self, stage: Stage, view: MafiaView) -> None:
        super().__init__(stage, view)
        dawn = view.last(Dawned)
        assert dawn is not None
        self._dawn = dawn
        if isinstance(stage, NarratedStage):
            reports = [self.text(f"mafia-report-{dawn.report}")] if dawn.report else []
            stage.announce([self.sentences.dawn_story(dawn), *reports])

    def build(self) -> None:
        self.frame(Message("mafia-phase-dawn", number=self.view.state.round))
        self._tell(self, QRectF(110, 62, 1060, 180), _STORY, 28)
        if self.view.setup.way == HUMAN_SOMBRA:
            self.label(self.text("mafia-say-wake-up"), BODY, 336, 636, 580, 64)
        self.onward(self.text("mafia-to-debate"), "forum")

    def build_display(self, area: Area) -> None:
        # A second language is set at 0.62 of the first, which makes 39 the least size for the report.
        self._tell(area, QRectF(90, 20, 1100, 216), _STORY.but(size=36, least=DISPLAY_BODY.least), 39)

    def _tell(self, area: Area, box: QRectF, story: Style, report_size: int) -> None:
        dawn, text = self._dawn, self.text
        area.label(self.sentences.dawn_story(dawn), story, box.x(), box.y(), box.width(), box.height())
        self.place_dead(area, dawn.dead, QRectF(40, box.bottom() + 8, 1200, 176), "weather-sunset-up")
        toll = QRectF(60, box.bottom() + 194, 1160, (report_size + 12) * 2.4)
        headline(area, text, Message("mafia-toll", count=len(dawn.dead)), toll, TITLE.but(size=report_size + 12))
        if dawn.report:
            report = BODY.but(size=report_size, colour=GOLD, bold=True)
            beneath = QRectF(40, toll.bottom() + 12, 1200, report_size * 2.6)
            headline(area, text, Message(f"mafia-report-{dawn.report}"), beneath, report)


class VerdictScreen(_NewsScreen):
    """What came of the vote, with its tally."""

    def build(self) -> None:
        self.frame(Message("mafia-phase-day", number=self.view.state.round))
        self._tell(self, 66, 19)
        self.onward(self.text("mafia-to-night"), "weather-night")

    def build_display(self, area: Area) -> None:
        self._tell(area, 70, 26)

    def _tell(self, area: Area, top: float, size: int) -> None:
        ended = self.view.last(DayEnded)
        assert ended is not None
        vote = next((vote for vote in reversed(self.view.all(Voted)) if vote.day == ended.day), None)
        tally = list(vote.hands.items())[:_MOST_IN_A_TALLY] if vote else []
        top += 0 if tally else size * 3.8
        players, box = self.players, QRectF(60, top, 1160, 110)
        headline(area, self.text, lambda text: Sentences(text, players).verdict(ended), box, TITLE.but(size=size + 24))
        self.place_dead(area, ended.dead, QRectF(40, top + 124, 1200, 176), "scale-balance")
        area.label(self._remark(ended, vote), BODY.but(size=size + 5, colour=GOLD), 60, top + 308, 1160, 76)
        chairs = [
            Chair(
                f"tally-{seat}",
                Sitter(players[seat], notes=[self.text("vote-total", count=len(voters))], framed=True),
                size,
                None,
                tip=self.sentences.names(voters),
            )
            for seat, voters in tally
        ]
        if chairs:
            room = QRectF(40, top + 396, 1200, size * 7.6)
            place_rows(area, chairs, room, QSizeF(size * 9, room.height()))

    def _remark(self, ended: DayEnded, vote: Voted | None) -> str:
        if ended.heartbroken:
            return self.sentences.say("mafia-dies-too", ended.heartbroken)
        if ended.eliminated is not None:
            return self.text("mafia-card-unseen")
        return self.text("mafia-tied" if vote and vote.most else "mafia-no-hands")
