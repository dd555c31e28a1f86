"""One Night's pages of the rule book, and its lesson."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.one_night.hunches import HUNCHES
from engine.one_night.roles import ROLES
from gui.kit.area import Area
from gui.one_night.art import both_names, goal_of, role_face
from gui.table.game_ui import RulePage, Slide, prose_page
from gui.table.pictures import card_row, curtain_picture, vote_picture
from gui.text import Text


def rule_pages(text: Text) -> list[RulePage]:
    pages = [
        prose_page(text, page, f"one-night-book-{page}") for page in ("game", "night", "vote", "winning", "hunches")
    ]
    wordings = [f"• {text(f'one-night-hunch-{hunch}')}" for hunch in HUNCHES]
    pages[-1] = replace(pages[-1], paragraphs=[*pages[-1].paragraphs, "\n".join(wordings)])
    for role in ROLES:
        paragraphs = [text(f"one-night-rule-{role}"), goal_of(text, role), text(f"one-night-tip-{role}")]
        pages.append(RulePage(role, both_names(text, role), paragraphs, role_face(text, role, with_team=True)))
    return [*pages, prose_page(text, "rulings", "one-night-book-rulings")]


def _cards(text: Text, roles: Sequence[str | None], area: Area) -> None:
    card_row(area, [role_face(text, role, with_team=True) if role else None for role in roles])


def lesson(text: Text) -> list[Slide]:
    pictures: dict[str, Callable[[Area], None]] = {
        "deal": partial(_cards, text, ("werewolf", "villager", None, None, None)),
        "night": partial(_cards, text, ("seer", "robber", "troublemaker")),
        "curtain": curtain_picture,
        "vote": vote_picture,
        "winning": partial(_cards, text, ("villager", "werewolf", "tanner")),
    }
    return [
        Slide(text(f"one-night-lesson-{name}"), text(f"one-night-lesson-{name}-about"), picture)
        for name, picture in pictures.items()
    ]
