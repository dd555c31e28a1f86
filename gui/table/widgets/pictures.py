"""Pictures for the lessons."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.roster import ANIMALS
from gui.kit.area import Area, Drawing, cached_drawing
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.shapes import draw_badge, draw_glow, draw_icon, inset, square, stroke
from gui.kit.layout import FILL, GAP
from gui.kit.theme import BODY, GOLD, MUTED, WOLF
from gui.table.secrets.hold import draw_lit_moon
from gui.table.widgets.cards import card_picture
from gui.table.widgets.figures import draw_tag
from gui.table.widgets.tokens import draw_token

_FOOTNOTE = BODY.but(bold=True, least=BODY.size)


def card_row(area: Area, faces: Sequence[CardFace | None]) -> None:
    """A footnote lies beneath its card, since on the face it could not be read from across the room."""
    line = _FOOTNOTE.height() * any(face and face.footnote for face in faces)
    for face, cell in zip(faces, area.room.across(len(faces), 220, gap=GAP), strict=True):
        card, words = cell.centred(height=cell.width() * CARD_RATIO + line).rows(FILL, line)
        area.place(card_picture(face and replace(face, footnote="")), card.fitted(CARD_RATIO))
        if face and face.footnote:
            style = _FOOTNOTE.but(colour=face.colour)
            area.place(cached_drawing(draw_tag, face.footnote, style, described=face.footnote), words)


def curtain_picture(area: Area) -> None:
    """The laptop on its way along the table, and a hold that is two thirds done."""

    def draw(painter: QPainter, box: QRectF) -> None:
        middle = box.center()
        draw_glow(painter, middle, box.height(), 0.3)
        draw_lit_moon(painter, square(middle, 240), ANIMALS[2])
        painter.setPen(stroke(GOLD, 8))
        painter.drawArc(inset(square(middle, 240), 14), 90 * 16, -240 * 16)
        for index, offset in ((0, -400), (1, -240), (3, 240), (4, 400)):
            draw_token(painter, ANIMALS[index], middle + QPointF(offset, 0), 92)
            if offset < 0:
                draw_badge(painter, "check-bold", middle + QPointF(offset + 36, -32), 34)
        for offset in (-320, -156, 156, 320):
            draw_icon(painter, "chevron-right", middle + QPointF(offset, 0), 40, MUTED)

    area.place(Drawing(draw), area.room)


def vote_picture(area: Area) -> None:
    """Five players pointing, most of them at one."""
    seats = [QPointF(0, 108), QPointF(-330, 50), QPointF(-200, -104), QPointF(200, -104), QPointF(330, 50)]

    def draw(painter: QPainter, box: QRectF) -> None:
        painter.translate(box.center())
        for voter, target in ((1, 0), (2, 0), (3, 0), (4, 3), (0, 4)):
            line = QLineF(seats[voter], seats[target])
            shaft = QLineF(line.pointAt(62 / line.length()), line.pointAt(1 - 64 / line.length()))
            painter.setPen(stroke(GOLD if target == 0 else MUTED, 5))
            painter.drawLine(shaft)
            for turn in (150, -150):
                painter.drawLine(QLineF.fromPolar(20, shaft.angle() + turn).translated(shaft.p2()))
        for animal, seat in zip(ANIMALS, seats, strict=False):
            draw_token(painter, animal, seat, 100, ringed=seat is seats[0])
        draw_badge(painter, "skull", seats[0] + QPointF(42, 32), 42, WOLF)

    area.place(Drawing(draw), area.room)
