"""The beast at large size, with its bars, and its body parts with their wounds."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.hunters_moon.data import PARTS
from engine.hunters_moon.views import HuntView, Row
from gui.hunters_moon.art import sheet_face
from gui.hunters_moon.hunt.rows import draw_figures, row_face
from gui.hunters_moon.hunt.words import Sentences
from gui.kit.area import Area, Drawing
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.shapes import draw_box, draw_glow, stroke
from gui.kit.drawing.typeset import text_width
from gui.kit.forms.fitting import dotted, draw_fitted, label_fitted
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import GOLD, HEADING, INK, LEAD, MOON, MUTED, TEXT, WARNING, Size, blend, tint
from gui.table.widgets.cards import card_picture

_PAIRED = ("brain", "senses", "mouth", "lungs", "heart", "gut", "main-arm", "off-arm", "main-leg", "off-leg")
_PART = 33


def star_of(state: HuntView) -> Row | None:
    """The foe in the limelight: a beast before any other, and one that still fights before one that does not."""
    foes = (row for row in state.rows if not row.sheet.is_hunter)
    return min(foes, key=lambda row: (not row.sheet.is_beast, not row.sheet.active), default=None)


def place_beast(area: Area, room: Box, tell: Sentences, row: Row) -> None:
    sheet, face = row.sheet, row_face(tell, row._replace(sheet=row.sheet.model_copy(update={"wounds": ()})))
    area.panel(room, GOLD if face.asked else WARNING, 0.86)
    name, picture, note, bars, parts = room.inset(GAP + 2).rows(
        HEADING.height(), FILL, LEAD.height() * bool(face.troubles), _PART + 2, _PART * len(PARTS) / 2, gap=GAP / 2
    )
    label_fitted(area, face.title, HEADING.but(colour=MOON, serif=True, least=Size.LEAD), name).tell(face.spoken)
    if sheet.berserk and sheet.active:
        area.place(Drawing(lambda painter, box: draw_glow(painter, box.center(), box.height(), 0.9, WARNING)), picture)
    area.place(card_picture(sheet_face(sheet), whose=face.title, faded=not sheet.active), picture.fitted(CARD_RATIO))
    if face.troubles:
        label_fitted(area, face.note, LEAD.but(colour=WARNING, least=Size.LEAD), note)
    figures = dotted(f"{tell.name('field', each.field)} {each.value}" for each in face.figures)
    area.place(Drawing(lambda painter, box: draw_figures(painter, box, face.figures, Size.LEAD), figures), bars)
    for part, cell in zip(_PAIRED, parts.cells(2, len(PARTS) // 2), strict=True):
        words, wounded, weak = tell.name("skill", part), part in sheet.wounds, part == sheet.weak_point
        said = dotted((words, tell.text("hunters-moon-sheet-wounded") * wounded, tell.name("act", "weakness") * weak))
        area.place(Drawing(partial(_draw_part, words, wounded, weak), said), cell)


def _draw_part(words: str, wounded: bool, weak: bool, painter: QPainter, box: Box) -> None:
    body, style = box.inset(2, 1), LEAD.but(colour=TEXT if wounded else GOLD if weak else MUTED, bold=weak)
    fill = blend(INK, WARNING, 0.5) if wounded else tint(INK, 0.7)
    draw_box(painter, body, body.height() / 2, fill, GOLD if weak else None, 2)
    draw_fitted(painter, box.inset(GAP / 2, 0), words, style.but(least=Size.LEAD))
    if wounded:
        half = QPointF(min(body.width() - GAP, text_width(words, style) + GAP) / 2, 0)
        painter.setPen(stroke(WARNING, 2))
        painter.drawLine(body.center() - half, body.center() + half)
