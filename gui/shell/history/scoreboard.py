"""An evening as a grid: a row for each player, a column for each game, and a bar of wins."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.storage.evening import Score
from engine.storage.history import Summary
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.theme import GOLD, LEFT, LINE, MUTED, NAME, PANEL, RAISED, TEXT, Style, tint
from gui.shell.games import GAMES
from gui.table.widgets.tokens import draw_token
from gui.text import Text

_HEADER = 40
_MOST_ROWS = 10
_NAME_WIDTH = 270
_CELL = 40


def place_scoreboard(
    area: Area, text: Text, evening: Sequence[Summary], scores: Sequence[Score], players: Sequence[Player]
) -> None:
    """Beyond ten players there are two tables side by side, which have no room for single games."""
    shown = list(zip(scores, players, strict=True))[: 2 * _MOST_ROWS]
    tables = [shown] if len(shown) <= _MOST_ROWS else [shown[:_MOST_ROWS], shown[_MOST_ROWS:]]
    width = (area.design.width() + 16) / len(tables) - 16
    games = min(len(evening), 14) if len(tables) == 1 else 0
    pitch = min(76, (area.design.height() - _HEADER) / len(tables[0]))
    most = max(1, scores[0].wins)
    if games:
        area.place(Drawing(partial(_draw_games, evening[-games:])), _NAME_WIDTH + 10, 0, _CELL * games, _HEADER)
    for column, table in enumerate(tables):
        for row, (score, player) in enumerate(table):
            wins = text("history-wins-of", wins=score.wins, games=sum(won is not None for won in score.results))
            drawing = Drawing(partial(_draw_row, score, player, wins, games, most), f"{player.name}: {wins}")
            area.place(drawing, column * (width + 16), _HEADER + pitch * row, width, pitch - 4)


def _draw_games(games: Sequence[Summary], painter: QPainter, box: QRectF) -> None:
    for index, summary in enumerate(games):
        if card := GAMES.get(summary.game):
            draw_badge(painter, card.emblem, QPointF(_CELL * (index + 0.5), 17), 32, card.colour)


def _draw_row(score: Score, player: Player, wins: str, games: int, most: int, painter: QPainter, box: QRectF) -> None:
    middle, leads = box.center().y(), score.wins == most
    draw_box(painter, box, 14, tint(PANEL, 0.9), GOLD if leads else LINE)
    draw_token(painter, player.animal, QPointF(30, middle), min(46, box.height() - 6))
    draw_text(painter, QRectF(62, 0, _NAME_WIDTH - 58, box.height()), player.name, NAME.but(size=24, align=LEFT))
    for index, won in enumerate(score.results[len(score.results) - games :]):
        centre = QPointF(_NAME_WIDTH + 10 + _CELL * (index + 0.5), middle)
        if won:
            draw_icon(painter, "trophy", centre, 26, GOLD)
        elif won is not None:
            draw_disc(painter, centre, 9, MUTED)
    bar = QRectF(QPointF(_NAME_WIDTH + 26 + _CELL * games, middle - 7), QPointF(box.right() - 150, middle + 7))
    draw_box(painter, bar, 7, RAISED)
    if score.wins:
        bar.setWidth(bar.width() * score.wins / most)
        draw_box(painter, bar, 7, GOLD if leads else MUTED)
    draw_text(painter, QRectF(box.right() - 144, 0, 136, box.height()), wins, Style(24, GOLD if leads else TEXT, True))
