"""An evening as a grid: a row for each player, a column for each game, and a bar of wins."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.storage.evening import Score
from engine.storage.history import Summary
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import GOLD, LEAD, LEFT, LINE, MUTED, NAME, PANEL, RAISED, TEXT, Size, tint
from gui.shell.games import GAMES
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import draw_token
from gui.text import Text

_MOST_ROWS, _MOST_TABLES, _MOST_GAMES = 10, 3, 14
_CELL, _WINS, _BESIDE_THE_GAMES = 40, 136, 520
_RESULTS = {True: "history-game-won", False: "history-game-lost", None: "history-game-missed"}


def place_scoreboard(
    area: Area, text: Text, evening: Sequence[Summary], scores: Sequence[Score], players: Mapping[str, Player]
) -> None:
    """`players` are by id. Beyond ten there are several tables side by side, which have no room for single games."""
    shown = scores[: _MOST_ROWS * _MOST_TABLES]
    tables = ceil(len(shown) / _MOST_ROWS)
    most = max(1, min(_MOST_GAMES, int((area.room.width() - _BESIDE_THE_GAMES) // _CELL)))
    games = evening[-most:] if tables == 1 else []
    titles = [Message(f"game-{summary.game}") for summary in games]
    header, body = area.room.rows(_CELL * bool(games), FILL)
    if games:
        area.place(Drawing(partial(_draw_games, games), ", ".join(map(text, titles))), header)
    columns = body.across(tables, gap=2 * GAP)
    rows = [row for column in columns for row in column.down(ceil(len(shown) / tables), BAR + GAP, GAP / 2)]
    for score, row in zip(shown, rows, strict=False):
        player, results = players[score.player.id], score.results[len(evening) - len(games) :]
        wins = text("history-wins-of", wins=score.wins, games=sum(won is not None for won in score.results))
        share = score.wins / max(1, scores[0].wins)
        marks = [text(_RESULTS[won], game=title) for won, title in zip(results, titles, strict=True)]
        said = "; ".join([f"{player.name}: {wins}", *[text("history-leads")] * (share == 1), *marks])
        area.place(Drawing(partial(_draw_row, player, results, wins, share), said), row)


def _parts(box: Box, games: int) -> list[Box]:
    """The room for the token, the name, the marks, the bar and the wins."""
    return box.inset(GAP, 0).columns(CONTROL - GAP, FILL, _CELL * games, FILL * (1.4 if games else 0.4), _WINS, gap=GAP)


def _draw_games(games: Sequence[Summary], painter: QPainter, box: Box) -> None:
    for summary, cell in zip(games, _parts(box, len(games))[2].across(len(games)), strict=True):
        draw_badge(painter, GAMES[summary.game].emblem, cell.center(), _CELL - GAP, GAMES[summary.game].colour)


def _draw_row(
    player: Player, results: Sequence[bool | None], wins: str, share: float, painter: QPainter, box: Box
) -> None:
    token, name, marks, bar, figures = _parts(box, len(results))
    leads, bar = share == 1, bar.centred(height=2 * GAP)
    draw_box(painter, box, 14, tint(PANEL, 0.9), GOLD if leads else LINE)
    draw_token(painter, player.animal, token.center(), min(token.width(), box.height() - GAP))
    draw_name(painter, name, player.name, NAME.but(size=Size.LEAD, align=LEFT))
    for won, cell in zip(results, marks.across(len(results)), strict=True):
        if won:
            draw_icon(painter, "trophy", cell.center(), _CELL * 0.65, GOLD)
        elif won is not None:
            draw_disc(painter, cell.center(), GAP, MUTED)
    draw_box(painter, bar, GAP, RAISED)
    if share:
        draw_box(painter, bar.left_part(bar.width() * share), GAP, GOLD if leads else MUTED)
    draw_text(painter, figures, wins, LEAD.but(colour=GOLD if leads else TEXT, bold=True))
