"""Where the table's parts lie on the laptop. The curtain keeps the plates in the same places."""

from typing import NamedTuple

from gui.demon_king.play.plates import PLATE_HEIGHT
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import HEIGHT
from gui.table.screen import Screen

_BAR, _IN_PLAY, _HANDS = 56, 35, 184
_BASIC_ROWS = 76, 56


class Places(NamedTuple):
    """The boxes of the table. `basics` are two rows, and `side` is for the log or a question's cards."""

    king: Box
    plates: Box
    basics: list[Box]
    kingdom: Box
    in_play: Box
    side: Box
    bar: Box
    hands: Box


def places_of(screen: Screen, *, has_a_king: bool) -> Places:
    """The King stands over the basic piles. Without him they grow, and the plates take the whole row."""
    (_, body, foot), taller = screen.frame(), screen.room.height() - HEIGHT
    table, bar, hands = body.joined(foot).inset(0, 1 - GAP).rows(FILL, _BAR, _HANDS + taller / 4, gap=GAP / 2)
    left, centre, right = table.columns(FILL * 1.21, FILL * 2.35, FILL, gap=GAP / 2)
    plates, middle = table.rows(PLATE_HEIGHT + taller / 8, FILL, gap=GAP / 2)
    kingdom, in_play = Box(centre.intersected(middle)).rows(FILL, _IN_PLAY)
    king, *basics = left.rows(FILL, *(height + taller / 12 for height in _BASIC_ROWS))
    if has_a_king:
        plates.setLeft(centre.left() + 2)
    else:
        basics = Box(left.x(), kingdom.y(), left.width(), kingdom.height()).down(2)
        in_play.setLeft(left.left())
    king.adjust(2, 0, -2, -2)
    return Places(
        king, plates, basics, kingdom.inset(-2, 0), in_play, Box(right.intersected(middle)).inset(0, 2), bar, hands
    )
