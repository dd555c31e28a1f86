"""The pages of the rule book for Hunter's Moon, and its lesson."""

from collections.abc import Callable
from functools import partial

from engine.hunters_moon import data, grid
from engine.hunters_moon.fields import name_of, rule_name, words
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import with_portraits
from gui.hunters_moon.art import COLOUR, PLACE_EMBLEM, ability_icon, say, sheet_face
from gui.hunters_moon.campaign.house_rules import rule_about, rule_when_off
from gui.hunters_moon.sheet.grid import grid_excerpt
from gui.hunters_moon.sheet.words import ability_facts, ability_mark, ability_rule
from gui.kit.area import Area
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import ALONE, VAMPIRE, VILLAGE, WOLF
from gui.table.game_ui import RulePage, Slide, prose_page
from gui.table.widgets.pictures import card_row
from gui.text import Text

_PAGES = (
    "game evening improvising sheets checks abilities emotion drama tracking battle wounds aftermath stand-ins credit"
)


def rule_pages(text: Text) -> list[RulePage]:
    """A house rule's page has its switch for an id, but for `drama`, which is `rule-drama`; an ability's has its id."""
    pages = [prose_page(text, page, f"hunters-moon-book-{page}") for page in _PAGES.split()]
    for switch in data.SWITCHES:
        page, paragraphs = "rule-drama" if switch == "drama" else switch, (rule_about(switch), rule_when_off(switch))
        title = text("hunters-moon-book-house-rule", name=rule_name(switch))
        pages.append(RulePage(page, title, [text(paragraph) for paragraph in paragraphs]))
    rules = HouseRules()
    for each in data.ABILITIES:
        ability, name = rules.ability(each), say(text, rules.ability_name(each))
        said = (ability_facts(text, ability), ability_rule(text, rules, each), ability_mark(text, ability))
        face = CardFace(ability_icon(ability), COLOUR, name)
        pages.append(RulePage(each, name, [say(text, rules.group_name(each)), *filter(None, said)], face))
    return pages


def lesson(text: Text) -> list[Slide]:
    sample = sample_campaign("lesson")

    def check(area: Area) -> None:
        excerpt = grid_excerpt(text, sample.sheets[0], grid.path("slash", "keep-still"), range(2, 5), range(2, 7))
        area.place(excerpt, area.panel(area.room))

    def cards(*faces: CardFace) -> Callable[[Area], None]:
        return partial(card_row, faces=faces)

    nights = (("weather-sunset-down", ALONE), ("weather-night", VAMPIRE), ("weather-sunset-up", WOLF))
    meat = {"eat": "silverware-fork-knife", "upgrade": "anvil", "store": "fridge-outline"}
    places = list(sample.places.values())[:4]
    pictures = {
        "party": cards(*(sheet_face(sheet, say(text, sheet.title)) for sheet in with_portraits(sample.sheets))),
        "check": check,
        "places": cards(*(CardFace(PLACE_EMBLEM, VILLAGE, say(text, words(place.name))) for place in places)),
        "night": cards(
            *(CardFace(*look, text(name_of("night", n))) for n, look in zip(data.NIGHTS, nights, strict=True))
        ),
        "meat": cards(*(CardFace(icon, COLOUR, text(f"hunters-moon-book-meat-{use}")) for use, icon in meat.items())),
    }
    return [
        Slide(text(f"hunters-moon-book-lesson-{name}"), text(f"hunters-moon-book-lesson-{name}-about"), picture)
        for name, picture in pictures.items()
    ]
