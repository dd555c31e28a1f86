"""Demon King's pages of the rule book, and its lesson."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter

from engine.demon_king.card import BASE, HIT_POINTS, Card
from engine.demon_king.sets import CARDS, EXCLUDED, EXPANSIONS, why_excluded
from gui.demon_king.cards.art import HEAL_EMBLEM, HEART, KING_COLOUR, both_names, card_face, rule_of, types_of
from gui.demon_king.cards.faces import draw_coin
from gui.demon_king.play.hearts import draw_total
from gui.demon_king.seats import KING_PORTRAIT, portrait_at
from gui.kit.area import Area, Drawing
from gui.kit.drawing.portraits import draw_portrait_card
from gui.kit.drawing.shapes import draw_badge, draw_glow, draw_icon
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import (
    GOOD,
    HEADING,
    MUTED,
)
from gui.table.game_ui import RulePage, Slide, prose_page
from gui.table.widgets.pictures import card_row
from gui.text import Text

_BEFORE_THE_CARDS = (
    "game",
    "turn",
    "hit-points",
    "king",
    "patches",
    "kingdom",
    "sets",
    "hands",
    "bots",
    "dials",
    "lab",
    "classic",
)
_AFTER_THE_CARDS = ("rulings", "credit")
_HANDS = {"left": ("smithy", "copper"), "right": ("moat", "silver")}


def _card_page(text: Text, card: str) -> RulePage:
    note = f"demon-king-rule-note-{card}"
    paragraphs = [text("demon-king-rule-facts", types=types_of(text, card), cost=CARDS[card].cost), rule_of(text, card)]
    paragraphs[0] += f" · {text(f'demon-king-setup-set-{CARDS[card].set}')}"
    if text.has(note):
        paragraphs.append(text(note))
    if CARDS[card].points:
        paragraphs.append(text("demon-king-rule-in-classic", points=rule_of(text, card, classic=True)))
    return RulePage(card, both_names(text, card), paragraphs, card_face(text, card))


def rule_pages(text: Text) -> list[RulePage]:
    def prose(pages: Sequence[str]) -> list[RulePage]:
        return [prose_page(text, page, f"demon-king-book-{page}") for page in pages]

    def order(card: Card) -> tuple[int, int, str]:
        basic = card.set == BASE and not card.in_kingdom
        return (-1, 0, "") if basic else ((BASE, *EXPANSIONS).index(card.set), CARDS[card.pile].cost, card.pile)

    cards = [_card_page(text, card.id) for card in sorted(CARDS.values(), key=order)]
    excluded = RulePage("excluded", text("demon-king-book-excluded"), [text(why_excluded(card)) for card in EXCLUDED])
    return [*prose(_BEFORE_THE_CARDS), *cards, excluded, *prose(_AFTER_THE_CARDS)]


def _draw_sides(painter: QPainter, box: Box) -> None:
    king, swords, *knights = box.columns(FILL * 1.35, FILL * 0.8, FILL, FILL, FILL, gap=GAP)
    draw_portrait_card(painter, king.fitted(1.15), portrait_at(0, 0))
    draw_icon(painter, "sword-cross", swords.center(), swords.width() / 2, MUTED)
    for seat, cell in enumerate(knights, 1):
        draw_portrait_card(painter, cell.fitted(1.15), portrait_at(seat, 0))


def _draw_healing(painter: QPainter, box: Box) -> None:
    """One knight keeps another, who is down to a last heart, in the fight."""
    _, healer, heart, hurt, _ = box.columns(FILL * 0.6, FILL, FILL, FILL, FILL * 0.6)
    for seat, cell, total in ((2, healer, 4), (1, hurt, 1)):
        card, hearts = cell.rows(FILL, CONTROL)
        draw_portrait_card(painter, card.fitted(1.15), portrait_at(seat, 0))
        draw_total(painter, hearts.centred(2 * CONTROL), total, total == 1)
    draw_glow(painter, heart.center(), heart.width(), 0.4, GOOD)
    draw_badge(painter, HEAL_EMBLEM, heart.center(), heart.width() / 2, GOOD)
    draw_icon(painter, "chevron-right", heart.right_part(CONTROL).center(), CONTROL, GOOD)


def _draw_hit_points(text: Text, painter: QPainter, box: Box) -> None:
    for rank, (card, cell) in enumerate(zip(HIT_POINTS, box.across(3, box.height() * 0.8), strict=True)):
        picture, name = cell.rows(FILL, BAR)
        heart = picture.fitted().inset(MARGIN * (3 - rank) - GAP)
        draw_icon(painter, "heart", heart.center(), heart.width(), HEART)
        draw_coin(painter, heart.inset(GAP).bottom_part(CONTROL).right_part(CONTROL), CARDS[card].cost)
        draw_text(painter, name, both_names(text, card), HEADING)


def _hands(text: Text, area: Area) -> None:
    left, king, right = area.room.columns(FILL * 1.5, FILL, FILL * 1.5, gap=MARGIN)
    area.place(Drawing(lambda painter, box: draw_portrait_card(painter, box, KING_PORTRAIT)), king.fitted(1.15))
    for (side, hand), room in zip(_HANDS.items(), (left, right), strict=True):
        title, cards = area.panel(room.centred(height=room.width()), KING_COLOUR).rows(CONTROL, FILL)
        area.label(text(f"demon-king-table-hand-{side}"), HEADING.but(colour=KING_COLOUR, serif=True), title)
        area.place(Area(partial(_cards, text, hand)), cards)


def _drawn(draw: Callable[[QPainter, Box], None], described: str, area: Area) -> None:
    area.place(Drawing(draw, described), area.room)


def _cards(text: Text, cards: Sequence[str], area: Area) -> None:
    card_row(area, [card_face(text, card) for card in cards])


def lesson(text: Text) -> list[Slide]:
    hearts = ", ".join(f"{both_names(text, card)} {CARDS[card].cost}" for card in HIT_POINTS)
    pictures: dict[str, Callable[[Area], None]] = {
        "sides": partial(_drawn, _draw_sides, ""),
        "deck": partial(_cards, text, ("curse", "copper", "silver", "gold")),
        "turn": partial(_cards, text, ("village", "smithy", "militia", "moat")),
        "strike": partial(_drawn, partial(_draw_hit_points, text), hearts),
        "heal": partial(_drawn, _draw_healing, text("demon-king-book-lesson-heal-picture")),
        "king": partial(_hands, text),
    }
    return [
        Slide(text(f"demon-king-book-lesson-{name}"), text(f"demon-king-book-lesson-{name}-about"), picture)
        for name, picture in pictures.items()
    ]
