"""Mafia's pages of the rule book, and its lesson."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.mafia.hunches import SEAT_HUNCHES, TOLL, TOLLS
from engine.mafia.roles import CIVILIAN, DETECTIVE, DOCTOR, MAFIOSO, ROLES
from gui.kit.area import Area
from gui.mafia.art import HOUSE_PAGE, ROLE_EMBLEMS, goal_of, role_face, role_names, role_rule
from gui.table.game_ui import RulePage, Slide, prose_page
from gui.table.widgets.pictures import card_row, curtain_picture, vote_picture
from gui.text import Text


def rule_pages(text: Text) -> list[RulePage]:
    def prose(*pages: str) -> list[RulePage]:
        return [prose_page(text, page, f"mafia-book-{page}") for page in pages]

    pages = prose("game", "night", "teams", "day", "shape", "winning", "sombra", "mending", "hunches")
    wordings = [f"• {text(f'mafia-hunch-{hunch}')}" for hunch in (*SEAT_HUNCHES, TOLL)]
    wordings[-1] += f" ({' / '.join(text(f'mafia-toll-{toll}') for toll in TOLLS)})"
    pages[-1] = replace(pages[-1], paragraphs=[*pages[-1].paragraphs, "\n".join(wordings), text("hunch-about")])
    for role in ROLE_EMBLEMS:
        paragraphs = [role_rule(text, role), goal_of(text, ROLES[role]), text(f"mafia-tip-{role}")]
        paragraphs += [] if ROLES[role].knows or ROLES[role].team else [text("mafia-knows-nobody")]
        pages.append(
            RulePage(role, " / ".join(role_names(text, role)), paragraphs, role_face(text, role, with_side=True))
        )
    return [*pages, *prose(HOUSE_PAGE, "rulings", "credit")]


def _cards(text: Text, roles: Sequence[str | None], area: Area) -> None:
    card_row(area, [role_face(text, role, with_side=True) if role else None for role in roles])


def lesson(text: Text) -> list[Slide]:
    pictures: dict[str, Callable[[Area], None]] = {
        "deal": partial(_cards, text, (CIVILIAN, None, MAFIOSO, None, None)),
        "night": partial(_cards, text, (MAFIOSO, DETECTIVE, DOCTOR)),
        "curtain": curtain_picture,
        "vote": vote_picture,
        "winning": partial(_cards, text, (CIVILIAN, MAFIOSO)),
    }
    return [
        Slide(text(f"mafia-lesson-{name}"), text(f"mafia-lesson-{name}-about"), picture)
        for name, picture in pictures.items()
    ]
