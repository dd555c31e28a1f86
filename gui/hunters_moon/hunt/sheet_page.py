"""A whole sheet on the desk, and pages that ask for a skill or an ability."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import ability_icon
from gui.hunters_moon.hunt.art import described
from gui.hunters_moon.hunt.desk import Desk
from gui.hunters_moon.hunt.flow import Choice, Draft, Flow, Page
from gui.hunters_moon.hunt.words import dotted
from gui.hunters_moon.sheet.grid import skill_grid
from gui.hunters_moon.sheet.view import sheet_notes
from gui.kit.theme import GOLD, TEXT

_GRID_HEIGHT = 420
_NOTES = 330


def place_grid(
    flow: Flow,
    desk: Desk,
    sheet: Sheet,
    on_pick: Callable[[str], object] | None,
    path: tuple[str, ...] = (),
    width: float = 0,
) -> None:
    grid = skill_grid(desk.tell.text, sheet, on_pick=on_pick, path=path)
    flow.area.place(grid, 0, flow.y, width or flow.width, _GRID_HEIGHT)
    flow.y += _GRID_HEIGHT


def sheet_page(who: str, desk: Desk, _: Draft) -> Page:
    """Between commands, a cell of the grid starts a check."""
    tell, row, free = desk.tell, desk.state.row(who), desk.state.pending is None

    def fill(flow: Flow) -> None:
        check = (lambda skill: desk.send(c.Check(who=who, skill=skill))) if free else None
        place_grid(flow, desk, row.sheet, check, width=flow.width - _NOTES - 6)
        notes = Flow(flow.area, flow.redraw, flow.width - _NOTES)
        notes.note(described(tell, row), GOLD)
        for note in sheet_notes(tell.text, desk.state.rules, row.sheet):
            title, _, body = note.words.partition("\n")
            notes.note(title, TEXT)
            notes.note(body, size=16)

    drawn = [desk.choice("random-skill", tell("random-skill"), c.Check(who=who), icon="dice-multiple")] if free else []
    return Page(tell("sheet-title", who=tell.who(who)) if free else tell.who(who), fill, others=drawn, full=True)


def skill_page(
    who: str, title: str, without: str, make: Callable[[str | None], c.Command], desk: Desk, _: Draft
) -> Page:
    """The gold button, labelled `without`, names no skill."""

    def send(skill: str | None) -> None:
        desk.send(make(skill))

    gold = Choice("no-skill", without, partial(send, None))
    return Page(title, lambda flow: place_grid(flow, desk, desk.state.sheet(who), send), gold, wide=True)


def ability_choices(desk: Desk, abilities: Iterable[str], press: Callable[[str], object]) -> list[Choice]:
    tell, rules = desk.tell, desk.state.rules
    return [
        Choice(
            f"ability-{each}",
            tell.ability(each),
            partial(press, each),
            dotted((tell.say(rules.group_name(each)), tell.about_ability(each))),
            ability_icon(rules.ability(each)),
        )
        for each in sorted(abilities, key=tell.ability)
    ]


def ability_page(title: str, abilities: Iterable[str], make: Callable[[str], c.Command], desk: Desk, _: Draft) -> Page:
    choices = ability_choices(desk, abilities, lambda each: desk.send(make(each)))
    return Page(title, lambda flow: flow.tiles(choices, least=400), wide=True)
