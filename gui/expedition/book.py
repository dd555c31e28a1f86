"""Wolf Expedition's pages of the rule book, and its lesson."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.expedition.finale import MOON, WILL_IT_RISE
from engine.expedition.roles import CARDS, ROLES
from engine.expedition.setup import PLAYERS, ExpeditionSetup, deck_for
from engine.expedition.story import track
from engine.storage.roster import ANIMALS, Player
from gui.expedition.art import both_names, choice_face, goal_of, role_face, role_rule
from gui.expedition.widgets.track import Track
from gui.kit.area import Area, Panel
from gui.kit.layout import CONTROL, GAP, MARGIN
from gui.kit.theme import BODY
from gui.table.game_ui import RulePage, Slide, prose_page
from gui.table.widgets.pictures import card_row, curtain_picture
from gui.text import Text

_PAGES = ("game", "round", "amulets", "finale", "tables", "timers", "hunches")


def _table_of(text: Text, players: int) -> str:
    setup = ExpeditionSetup(deck=deck_for(players))
    stages = (f"{stage.team_size}{'*' * (stage.fails_needed - 1)}{' ◆' * stage.amulet_after}" for stage in setup.stages)
    return text(
        "expedition-table-row", players=players, wolves=setup.wolves, teams=", ".join(stages), most=setup.tolerance
    )


def rule_pages(text: Text) -> list[RulePage]:
    lists = {
        "tables": ["\n".join(_table_of(text, players) for players in PLAYERS)],
        "hunches": [f"• {text(f'expedition-prompt-{WILL_IT_RISE}')}"],
    }
    prose = (prose_page(text, page, f"expedition-book-{page}") for page in _PAGES)
    pages = [replace(page, paragraphs=[*page.paragraphs, *lists.get(page.id, ())]) for page in prose]
    for role in ROLES:
        paragraphs = [role_rule(text, role), goal_of(text, role), text(f"expedition-tip-{role}")]
        pages.append(RulePage(role, both_names(text, role), paragraphs, role_face(text, role, with_side=True)))
    return [*pages, prose_page(text, "rulings", "expedition-book-rulings")]


def _track_picture(text: Text, area: Area) -> None:
    """Six players, about to set out for the third time."""
    players = [Player(name=text(f"animal-{animal}"), animal=animal) for animal in ANIMALS[:6]]
    first, second, third, *rest = track(ExpeditionSetup(deck=deck_for(len(players))), ())
    rows = [
        replace(first, leader=0, team=(0, 1, 2), magic=1, fail_cards=0, success=True),
        replace(second, leader=3, team=(3, 4), magic=3, fail_cards=1, success=False),
        replace(third, leader=1),
        *rest,
    ]
    area.place(Panel(opacity=0.9), area.room.inset(0, MARGIN))
    area.place(Track(text, players, rows, 3, BODY), area.room.inset(GAP, CONTROL))


def lesson(text: Text) -> list[Slide]:
    def roles(*ids: str) -> Callable[[Area], None]:
        return partial(card_row, faces=[role_face(text, role, with_side=True) for role in ids])

    pictures: dict[str, Callable[[Area], None]] = {
        "sides": roles("villager", "seer", "werewolf", "moonlight-wolf"),
        "team": partial(_track_picture, text),
        "cards": partial(card_row, faces=[choice_face(text, card) for card in CARDS]),
        "token": roles("witch", "greenhorn", "wanderer"),
        "curtain": curtain_picture,
        "finale": partial(card_row, faces=[choice_face(text, choice) for choice in MOON]),
    }
    return [
        Slide(text(f"expedition-lesson-{name}"), text(f"expedition-lesson-{name}-about"), picture)
        for name, picture in pictures.items()
    ]
