"""The evening's awards, as cards."""

from collections.abc import Mapping, Sequence

from engine.storage.evening import Award
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE
from gui.kit.theme import DISPLAY_NAME, GOLD, LEAD, MUTED, TOP_CENTRE, VILLAGE, WOLF
from gui.table.widgets.cards import card_picture
from gui.table.widgets.tokens import token_strip
from gui.text import Text

_LOOKS = {"champion": ("crown", GOLD), "liar": ("drama-masks", WOLF), "hunch": ("lightbulb-on", VILLAGE)}
_WIDEST = 1.5 * SIDE
_REASON = LEAD.but(colour=MUTED, align=TOP_CENTRE)


def place_awards(area: Area, text: Text, awards: Sequence[Award], players: Mapping[str, Player]) -> None:
    """`players` are by id."""
    if not awards:
        area.label(text("history-no-awards"), LEAD, area.room)
    for award, cell in zip(awards, area.room.across(len(awards), _WIDEST, MARGIN), strict=True):
        winners, title = [players[seated.id] for seated in award.winners], text(f"history-award-{award.id}")
        card, tokens, names, reason = cell.rows(FILL, BAR - GAP, BAR + GAP, _REASON.height(2), gap=GAP / 2)
        area.place(card_picture(CardFace(*_LOOKS[award.id], title)), card.fitted(CARD_RATIO))
        area.place(token_strip(winners), tokens.centred(width=tokens.height() * len(winners)))
        listed = text.listed(player.name for player in winners)
        area.label(abridged(listed, DISPLAY_NAME, names.width(), names.height()), DISPLAY_NAME, names).tell(
            f"{title}: {listed}"
        )
        area.label(text(f"history-award-{award.id}-for", count=award.figure), _REASON, reason)
