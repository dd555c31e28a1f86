"""Tonight's wins in one line, for a table with no second screen."""

from collections.abc import Sequence

from engine.storage.evening import Score
from gui.kit.controls import Button
from gui.kit.layout import Box
from gui.table.screen import Screen


def place_standings(screen: Screen, row: Box, scores: Sequence[Score], *, centred: bool = False) -> None:
    """A button to the scoreboard that names as many as fit of those who have won a game."""
    text, winners = screen.text, [score for score in scores if score.wins]
    players = screen.host.roster.as_known_now([score.player.player() for score in winners])
    wins = [text("history-wins", name=one.name, wins=score.wins) for one, score in zip(players, winners, strict=True)]
    for named in range(len(wins), 0, -1):
        label = text("history-standings", wins=" · ".join([*wins[:named], *"…" * (named < len(wins))]))
        button = Button("standings", label, screen.host.open_history, icon="podium-gold")
        if (width := button.natural_width(row.height())) <= row.width():
            screen.place(button, row.centred(width) if centred else row.left_part(width))
            return
        button.deleteLater()
