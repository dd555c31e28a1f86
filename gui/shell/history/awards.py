"""The evening's awards, as cards."""

from collections.abc import Callable, Sequence

from engine.storage.evening import Award
from engine.storage.roster import Player
from engine.storage.saves import SeatedPlayer
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import BODY, GOLD, MUTED, NAME, TOP_CENTRE, VILLAGE, WOLF
from gui.table.widgets.cards import card_picture
from gui.table.widgets.tokens import row_of, token_strip
from gui.text import Text

_LOOKS = {"champion": ("crown", GOLD), "liar": ("drama-masks", WOLF), "hunch": ("lightbulb-on", VILLAGE)}
_MOST_NAMED = 3


def place_awards(area: Area, text: Text, awards: Sequence[Award], current: Callable[[SeatedPlayer], Player]) -> None:
    width, height = area.design.width(), area.design.height()
    if not awards:
        area.label(text("history-no-awards"), BODY.but(size=26), 0, 0, width, height)
    card = height - 210
    for award, x in zip(awards, row_of(len(awards), 390, width / 2), strict=True):
        winners = [current(seated) for seated in award.winners]
        face = CardFace(*_LOOKS[award.id], text(f"history-award-{award.id}"))
        area.place(card_picture(face), x + 195 - card / 2.6, 0, card / 1.3, card)
        strip = min(360, 65 * len(winners) - 5)
        area.place(token_strip(winners), x + 195 - strip / 2, card + 8, strip, 60)
        few = len(winners) <= _MOST_NAMED
        names = text.listed(player.name for player in winners) if few else text("player-total", count=len(winners))
        area.label(names, NAME.but(size=32), x + 10, card + 72, 370, 66)
        why = text(f"history-award-{award.id}-for", count=award.figure)
        area.label(why, BODY.but(size=24, colour=MUTED, align=TOP_CENTRE), x + 10, card + 140, 370, 66)
