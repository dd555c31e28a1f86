"""How a hunt ended. It is drawn from the events alone, so the history can open it too."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.hunters_moon.events import Concluded, Fate
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.art import say
from gui.hunters_moon.forms.fitting import draw_fitted
from gui.hunters_moon.hunt.art import draw_portrait
from gui.hunters_moon.sheet.words import dotted
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_glow, inset
from gui.kit.theme import BODY, DISPLAY_TITLE, GOLD, GOOD, LINE, MOON, MUTED, NAME, PANEL, TITLE, WARNING, tint
from gui.table.public import DISPLAY_HEADLINE, PublicScreen, game_bar
from gui.table.screen import headline
from gui.table.widgets.tokens import row_of

_MOST_FOES = 6


class HuntEnding(PublicScreen[HuntSetup, HuntView]):
    """The result of a hunt, with each sheet's fate."""

    scene = Scene.DAWN

    @property
    def _headline(self) -> Message:
        assert self.view.outcome is not None
        return Message(f"hunters-moon-hunt-end-{self.view.outcome.sides[0]}")

    def build(self) -> None:
        text = self.text
        game_bar(self, self.stage, Message("hunters-moon-hunt-end"))
        headline(self, text, self._headline, QRectF(60, 56, 1160, 92), TITLE.but(size=46))
        self._place_fates(self, 156, 466)
        back = Button("campaign", text("hunters-moon-hunt-to-campaign"), self.stage.change_setup, Look.GOLD)
        self.picture_button(self.foot_button(back, 1240, 320))

    def build_display(self, area: Area) -> None:
        headline(area, self.text, self._headline, DISPLAY_HEADLINE, DISPLAY_TITLE.but(size=54))
        self._place_fates(area, 126, 570)

    def _place_fates(self, area: Area, top: float, height: float) -> None:
        for ending in self.view.all(Concluded)[-1:]:
            foes = sorted(
                (fate for fate in ending.fates if fate.kind != "hunter"),
                key=lambda fate: fate.kind in ("killer", "device"),
            )
            hunters = [fate for fate in ending.fates if fate.kind == "hunter"]
            for fates, y, tall in (
                (foes[:_MOST_FOES], top, height * 0.42),
                (hunters, top + height * 0.44, height * 0.56),
            ):
                pitch = min(250, 1232 / max(1, len(fates)))
                for index, (fate, x) in enumerate(zip(fates, row_of(len(fates), pitch, 640), strict=True)):
                    lines = self._lines(fate, ending.mvp == fate.who)
                    animal = self.players[index].animal if fates is hunters else None
                    draw = partial(_draw_fate, fate, animal, ending.mvp == fate.who, lines)
                    area.place(Drawing(draw, dotted(lines)), x, y, pitch, tall)

    def _lines(self, fate: Fate, mvp: bool) -> tuple[str, str]:
        text = self.text
        lived = text("hunters-moon-hunt-survived")
        state = text(name_of("state", fate.state)) if fate.state in ("dead", "retired") else lived
        return say(text, words(fate.name or fate.who)), dotted(("MVP" * mvp, state))


def _draw_fate(
    fate: Fate, animal: str | None, mvp: bool, lines: tuple[str, str], painter: QPainter, box: QRectF
) -> None:
    body, gone = inset(box, 5), fate.state in ("dead", "retired")
    narrow = body.width() <= 200
    foot = 62 if narrow else 38  # A narrow card has two lines for how they fared.
    side = min(body.width() * 0.66, body.height() - foot - 66)
    centre = QPointF(body.center().x(), body.top() + (body.height() - foot - 38) / 2)
    draw_box(painter, body, 18, tint(PANEL, 0.9), GOLD if mvp else LINE, 2.6 if mvp else 1.5)
    draw_glow(painter, centre, side * 1.3, 0.25 * (not gone))
    draw_portrait(painter, fate.kind, animal, centre, side)
    if mvp or gone:
        draw_badge(
            painter,
            "trophy" if mvp else "skull",
            centre + QPointF(side, side) * 0.36,
            side * 0.36,
            GOLD if mvp else MOON,
        )
    draw_fitted(
        painter, QRectF(body.left() + 6, body.bottom() - foot - 48, body.width() - 12, 44), lines[0], NAME.but(size=28)
    )
    colour = GOLD if mvp else MUTED if gone else GOOD if animal else WARNING
    state, fared = BODY.but(size=24, colour=colour, least=20), lines[1].replace(" · ", "\n") if narrow else lines[1]
    draw_fitted(painter, QRectF(body.left() + 6, body.bottom() - foot - 6, body.width() - 12, foot), fared, state)
