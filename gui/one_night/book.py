"""One Night's pages of the rule book, and its lesson."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.one_night.events import VariantDrawn
from engine.one_night.night.draws import steps_of, variants_of
from engine.one_night.night.hunches import HUNCHES
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.role import Role
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.tokens import ARTIFACTS, Mark
from gui.kit.area import Area
from gui.one_night.art import both_names, goal_of, role_face, step_title
from gui.one_night.words import variant_sentence
from gui.table.game_ui import RulePage, Slide, prose_page
from gui.table.widgets.pictures import card_row, curtain_picture, vote_picture
from gui.text import Text


def _with_list(page: RulePage, lines: Iterable[str]) -> RulePage:
    return replace(page, paragraphs=[*page.paragraphs, "\n".join(f"• {line}" for line in lines)])


def _tokens(text: Text, kind: str, tokens: Iterable[str]) -> Iterator[str]:
    for token in tokens:
        yield f"{text(f'one-night-token-{kind}-{token}')}: {text(f'one-night-token-about-{kind}-{token}')}"


def _role_page(text: Text, role: Role) -> RulePage:
    paragraphs = [text(f"one-night-rule-{role.id}"), goal_of(text, role.id), text(f"one-night-tip-{role.id}")]
    page = RulePage(role.id, both_names(text, role.id), paragraphs, role_face(text, role.id, with_team=True))
    for variant in variants_of([role]):
        page = replace(page, paragraphs=[*page.paragraphs, text("one-night-variant-one-of")])
        page = _with_list(page, (text(variant_sentence(VariantDrawn(variant.key, each))) for each in variant.ids))
    return replace(
        page, paragraphs=[*page.paragraphs, text("one-night-book-box", box=text(f"one-night-box-{role.box}"))]
    )


def rule_pages(text: Text) -> list[RulePage]:
    def prose(page: str) -> RulePage:
        return prose_page(text, page, f"one-night-book-{page}")

    steps = [step_title(text, step.id)[0] for step in steps_of(ROLES.values())]
    somebody = text("one-night-book-somebody")
    return [
        prose("game"),
        _with_list(prose("night"), [" → ".join(steps)]),
        *map(prose, ("claims", "vote", "winning", "epic")),
        _with_list(prose("hunches"), (text(f"one-night-hunch-{hunch}") for hunch in HUNCHES)),
        prose("shield"),
        _with_list(prose("marks"), _tokens(text, "mark", Mark)),
        _with_list(prose("artifacts"), _tokens(text, "artifact", ARTIFACTS)),
        _with_list(prose("ripples"), (text(f"one-night-variant-ripple-{ripple}", name=somebody) for ripple in RIPPLES)),
        *(_role_page(text, role) for box in BOXES for role in ROLES.values() if role.box == box),
        prose("rulings"),
    ]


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
