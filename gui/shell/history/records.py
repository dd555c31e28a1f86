"""One player's wins by game and side, as bars."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from engine.storage.history import Record
from gui.kit.area import Area, Drawing
from gui.kit.column import Column
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, LEAD, LEFT, MUTED, RAISED, RIGHT
from gui.shell.games import GAMES, GameCard
from gui.shell.history.game_row import side_name
from gui.text import Text


def place_records(text: Text, records: Sequence[Record], area: Area) -> None:
    """A bar's length is the games played on that side, and its bright part the games won."""
    column, most = Column(area), max((record.played for record in records), default=1)
    for card in GAMES.values():
        own = sorted((record for record in records if record.game == card.id), key=lambda record: -record.played)
        if not own:
            continue
        title = text(f"game-{card.id}")
        total = _score(text, sum(record.won for record in own), sum(record.played for record in own))
        column.add(Drawing(partial(_draw_title, card, title, total), f"{title}: {total}"))
        for record in own:
            side, score = side_name(text, card.id, record.side), _score(text, record.won, record.played)
            bar = Drawing(partial(_draw_bar, card, record, most, side, score), f"{title}, {side}: {score}")
            column.add(bar, BODY.height() + GAP)
        column.take(GAP)
    if not records:
        area.label(text("history-no-record"), LEAD.but(colour=MUTED), column.take(SIDE))


def _score(text: Text, won: int, played: int) -> str:
    return f"{text('history-wins-of', wins=won, games=played)} · {text('per-cent', number=round(100 * won / played))}"


def _parts(box: Box) -> list[Box]:
    """The room for the emblem, the name, the bar and the score."""
    return box.columns(CONTROL - GAP, FILL * 0.8, FILL, FILL * 0.7, 0, gap=GAP)[:-1]


def _draw_title(card: GameCard, title: str, total: str, painter: QPainter, box: Box) -> None:
    emblem, name, bar, score = _parts(box)
    draw_badge(painter, card.emblem, emblem.center(), emblem.width() - GAP / 2, card.colour)
    draw_text(painter, name.joined(bar), title, LEAD.but(bold=True, align=LEFT))
    draw_text(painter, score, total, BODY.but(bold=True, align=RIGHT))


def _draw_bar(card: GameCard, record: Record, most: int, side: str, score: str, painter: QPainter, box: Box) -> None:
    _, name, bar, figures = _parts(box)
    draw_text(painter, name, side, BODY.but(align=LEFT))
    for count, colour in ((record.played, RAISED), (record.won, card.colour)):
        if count:
            draw_box(painter, bar.inset(0, GAP).left_part(max(GAP, bar.width() * count / most)), 5, colour)
    draw_text(painter, figures, score, BODY.but(colour=MUTED, align=RIGHT))
