"""One finished game in the list."""

from collections.abc import Sequence
from datetime import tzinfo

from babel.dates import format_date, format_time
from PySide6.QtGui import QPainter

from engine.storage.history import Summary
from engine.storage.roster import Player
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.forms.fitting import draw_fitted
from gui.kit.layout import CONTROL, FILL, GAP
from gui.kit.pressable import RING, Action, Pressable
from gui.kit.theme import BODY, DIMMED, LEFT, LINE, NOTE, PANEL, RAISED
from gui.shell.games import GAMES
from gui.table.widgets.tokens import draw_token
from gui.text import Text

_TOKEN = 40


class GameRow(Pressable):
    """A row with a game's name, when it ended, the side that won, and its players with the winners ringed."""

    def __init__(
        self, name: str, text: Text, summary: Summary, players: Sequence[Player], zone: tzinfo | None, on_press: Action
    ) -> None:
        ended, language = summary.ended.astimezone(zone), text.language
        when = f"{format_date(ended, 'medium', language)} · {format_time(ended, 'short', locale=language)}"
        title = summary.title or text(f"game-{summary.game}")
        lines = title, when.replace("\N{NARROW NO-BREAK SPACE}", " "), _result(text, summary)
        seats = (
            text("history-seat-won", name=player.name) if seat in summary.winners else player.name
            for seat, player in enumerate(players)
        )
        super().__init__(name, f"{', '.join(lines)}. {', '.join(seats)}", on_press)
        self._summary, self._players, self._lines = summary, players, lines

    def paint(self, painter: QPainter) -> None:
        card, (title, when, result) = GAMES[self._summary.game], self._lines
        draw_box(painter, self.box.inset(RING - 1), 14, RAISED if self.lit else PANEL, LINE)
        room = self.box.inset(2 * GAP, RING + 1)
        emblem, heading, verdict, seats = room.columns(CONTROL - GAP, FILL * 0.6, FILL * 0.7, FILL, gap=2 * GAP)
        upper, lower = heading.rows(FILL, FILL * 0.9)
        draw_badge(painter, card.emblem, emblem.center(), emblem.width(), card.colour)
        draw_fitted(painter, upper, title, BODY.but(bold=True, align=LEFT))
        draw_text(painter, lower, when, NOTE.but(align=LEFT))
        draw_text(painter, verdict, result, BODY.but(align=LEFT))
        count, winners = len(self._players), self._summary.winners
        cells = seats.left_part(min(seats.width(), count * (_TOKEN + RING))).across(count)
        # The winners are drawn last, so that they lie on top in a crowd.
        for seat in sorted(range(count), key=winners.__contains__):
            painter.setOpacity(1 if seat in winners else DIMMED)
            draw_token(painter, self._players[seat].animal, cells[seat].center(), _TOKEN, ringed=seat in winners)


def side_name(text: Text, game_id: str, side: str) -> str:
    """A changed file may name a side that the game does not have."""
    return text(message if text.has(message := f"{game_id}-side-{side}") else "history-side-unknown")


def _result(text: Text, summary: Summary) -> str:
    sides = dict.fromkeys(summary.standings[seat].side for seat in summary.winners)
    if sides:
        return text("history-won-by", sides=text.listed(side_name(text, summary.game, side) for side in sides))
    return text("history-called-off" if any(own.called_off for own in summary.standings) else "history-won-by-nobody")
