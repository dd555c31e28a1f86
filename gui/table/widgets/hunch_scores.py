"""The scoreboard of the hunches."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import FINE_PRINT, GOLD, GOOD, LEFT, LINE, MOON, MUTED, PANEL, TEXT, Style, tint
from gui.table.widgets.names import draw_name
from gui.table.widgets.tokens import draw_token
from gui.text import Text

_TALLEST_ROW, _WIDEST_HUNCH = 76, 250
_TOKEN, _NAME, _SCORE = 52, 204, 80
_HEAD = _TOKEN + _NAME + _SCORE + _TOKEN


class ScoredHunch(NamedTuple):
    """A hunch and whether it was right. `target` is a player, or a letter or two."""

    seat: Seat
    label: str
    target: Player | str
    right: bool


def sharpest(hunches: Sequence[ScoredHunch]) -> list[Seat]:
    rights = [hunch.seat for hunch in hunches if hunch.right]
    return sorted(seat for seat in set(rights) if rights.count(seat) == max(map(rights.count, rights)))


def place_hunch_scores(
    area: Area,
    room: Box,
    text: Text,
    players: Sequence[Player],
    hunches: Sequence[ScoredHunch],
    style: Style,
    part: slice = slice(None),
) -> None:
    """A row for each player: their score, and each hunch of `part` with a tick or a cross."""
    own, best = [[hunch for hunch in hunches if hunch.seat == seat] for seat in range(len(players))], sharpest(hunches)
    most = max(len(row[part]) for row in own)
    rows = room.centred(_HEAD + most * _WIDEST_HUNCH, len(players) * _TALLEST_ROW).down(len(players))
    for seat, (player, row) in enumerate(zip(players, rows, strict=True)):
        score = f"{sum(hunch.right for hunch in own[seat])} / {len(own[seat])}" if own[seat] else "–"
        said = [player.name, score, text("hunch-sharpest") * (seat in best), *(_said(text, h) for h in own[seat][part])]
        draw = partial(_draw_row, player, score, seat in best, own[seat][part], most, style)
        area.place(Drawing(draw, ", ".join(filter(None, said))), row)


def _said(text: Text, hunch: ScoredHunch) -> str:
    target = hunch.target.name if isinstance(hunch.target, Player) else hunch.target
    return text("hunch-was-right" if hunch.right else "hunch-was-wrong", hunch=hunch.label, target=target)


def _draw_row(
    player: Player,
    score: str,
    best: bool,
    hunches: Sequence[ScoredHunch],
    most: int,
    style: Style,
    painter: QPainter,
    box: Box,
) -> None:
    row = box.inset(0, 2)
    token, name, total, star, rest = row.columns(_TOKEN + GAP, _NAME, _SCORE, _TOKEN - GAP, FILL)
    draw_box(painter, row, 14, tint(PANEL, 0.85), GOLD if best else LINE)
    draw_token(painter, player.animal, token.center(), min(_TOKEN - GAP, row.height() - 6))
    draw_name(painter, name, player.name, style.but(bold=True, align=LEFT))
    draw_text(painter, total, score, style.but(colour=GOLD if best else TEXT, bold=True))
    if best:
        draw_icon(painter, "star", star.center(), 26, GOLD)
    for hunch, cell in zip(hunches, rest.across(most), strict=False):
        side = min(36, cell.height() - GAP)
        mark, target, words = cell.columns(28, side + GAP, FILL)
        draw_icon(
            painter, "check-bold" if hunch.right else "close-thick", mark.center(), 20, GOOD if hunch.right else MUTED
        )
        if isinstance(hunch.target, Player):
            draw_token(painter, hunch.target.animal, target.center(), side)
        else:
            draw_disc(painter, target.center(), side, PANEL, LINE)
            draw_text(painter, target, hunch.target, style.but(colour=MOON, bold=True, least=FINE_PRINT))
        colour = TEXT if hunch.right else MUTED
        draw_text(painter, words, hunch.label, style.but(colour=colour, align=LEFT))
