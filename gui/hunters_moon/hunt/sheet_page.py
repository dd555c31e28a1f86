"""A whole sheet on the desk, and the page that asks for a skill."""

from collections.abc import Callable
from functools import partial

from engine.hunters_moon import commands as c
from gui.hunters_moon.forms.flow import Choice, Draft, Flow
from gui.hunters_moon.hunt.desk import Desk
from gui.hunters_moon.hunt.page import Page
from gui.hunters_moon.sheet.grid import blank_grid, skill_grid
from gui.hunters_moon.sheet.view import sheet_view

GRID_HEIGHT = 420
_SHEET_HEIGHT = 496


def sheet_page(who: str, desk: Desk, _: Draft) -> Page:
    """Between commands, a cell of the grid starts a check."""
    tell, free = desk.tell, desk.state.pending is None

    def fill(flow: Flow) -> None:
        check = (lambda skill: desk.send(c.Check(who=who, skill=skill))) if free else None
        flow.add(sheet_view(tell.text, desk.state.sheet(who), desk.state.rules, tell.animals, check), _SHEET_HEIGHT)

    drawn = [desk.choice("random-skill", tell("random-skill"), c.Check(who=who), icon="dice-multiple")] if free else []
    return Page(tell("sheet-title", who=tell.who(who)) if free else tell.who(who), fill, others=drawn, full=True)


def skill_page(
    who: str | None, title: str, without: str, make: Callable[[str | None], c.Command], desk: Desk, _: Draft
) -> Page:
    """The gold button, labelled `without`, names no skill. With nobody's sheet the grid is blank."""

    def send(skill: str | None) -> None:
        desk.send(make(skill))

    def fill(flow: Flow) -> None:
        text = desk.tell.text
        flow.add(skill_grid(text, desk.state.sheet(who), on_pick=send) if who else blank_grid(text, send), GRID_HEIGHT)

    return Page(title, fill, Choice("no-skill", without, partial(send, None)), wide=True)
