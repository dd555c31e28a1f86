"""One player's wins by game and side, as bars."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.history import Record
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import BODY, HEADING, LEFT, MUTED, RAISED, RIGHT
from gui.shell.games import GAMES, GameCard
from gui.text import Text

_TITLE, _BAR = 48, 36


def place_records(text: Text, records: Sequence[Record], area: Area) -> None:
    """A bar's length is the games played on that side, and its bright part the games won."""
    width, y = area.design.width(), 0
    most = max((record.played for record in records), default=1)
    for card in GAMES.values():
        own = sorted((record for record in records if record.game == card.id), key=lambda record: -record.played)
        if not own:
            continue
        title = text(f"game-{card.id}")
        total = _score(text, sum(record.won for record in own), sum(record.played for record in own))
        area.place(Drawing(partial(_draw_title, card, title, total), f"{title}: {total}"), 0, y, width, _TITLE)
        y += _TITLE
        for record in own:
            side, score = text(f"{card.id}-side-{record.side}"), _score(text, record.won, record.played)
            bar = Drawing(partial(_draw_bar, card, record, most, side, score), f"{side}: {score}")
            area.place(bar, 0, y, width, _BAR)
            y += _BAR
        y += 14
    if not records:
        area.label(text("history-no-record"), BODY.but(size=22, colour=MUTED), 0, 140, width, 120)


def _score(text: Text, won: int, played: int) -> str:
    return f"{text('history-wins-of', wins=won, games=played)} · {text('per-cent', number=round(100 * won / played))}"


def _draw_title(card: GameCard, title: str, total: str, painter: QPainter, box: QRectF) -> None:
    draw_badge(painter, card.emblem, QPointF(20, box.center().y()), 38, card.colour)
    draw_text(painter, box.adjusted(50, 0, -260, 0), title, HEADING.but(size=24, align=LEFT))
    draw_text(painter, box.adjusted(box.width() - 256, 0, -6, 0), total, BODY.but(bold=True, align=RIGHT))


def _draw_bar(card: GameCard, record: Record, most: int, side: str, score: str, painter: QPainter, box: QRectF) -> None:
    draw_text(painter, QRectF(50, 0, 210, box.height()), side, BODY.but(size=19, align=LEFT))
    room = box.width() - 486
    for count, colour in ((record.played, RAISED), (record.won, card.colour)):
        if count:
            draw_box(painter, QRectF(268, box.center().y() - 10, max(8, room * count / most), 20), 5, colour)
    draw_text(painter, box.adjusted(box.width() - 212, 0, -6, 0), score, BODY.but(size=19, colour=MUTED, align=RIGHT))
