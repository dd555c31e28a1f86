"""A whole sheet on the game master's screen, and the page that asks for a skill."""

from collections.abc import Callable
from functools import partial

from engine.hunters_moon import commands as c
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.grid import blank_grid, skill_grid
from gui.hunters_moon.sheet.view import sheet_view
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice

_LOWEST_GRID = 360


def sheet_page(who: str, master: GameMasterState, _: Draft) -> Page:
    """A cell of the grid starts a check."""
    tell, state = master.tell, master.state

    def fill(flow: Flow) -> None:
        view = sheet_view(
            tell.text, state.sheet(who), state.rules, lambda skill: master.send(c.Check(who=who, skill=skill))
        )
        flow.add(view, flow.room.height(), 0)

    drawn = master.choice("random-skill", tell("random-skill"), c.Check(who=who), icon="dice-multiple")
    return Page(tell("sheet-title", who=tell.who(who)), fill, others=[drawn], full=True)


def all_check_link(master: GameMasterState) -> Choice:
    tell = master.tell
    page = partial(
        skill_page, None, tell("all-check-title"), tell("random-skill"), lambda skill: c.AllCheck(skill=skill)
    )
    return master.link("all-check", tell("all-check"), page, "dice-multiple")


def skill_page(
    who: str | None,
    title: str,
    without: str,
    make: Callable[[str | None], c.Command],
    master: GameMasterState,
    _: Draft,
) -> Page:
    """The gold button, labelled `without`, names no skill. With nobody's sheet the grid is blank."""

    def send(skill: str | None) -> None:
        master.send(make(skill))

    def fill(flow: Flow) -> None:
        text, height = master.tell.text, max(_LOWEST_GRID, flow.room.height() - flow.y)
        flow.add(skill_grid(text, master.state.sheet(who), on_pick=send) if who else blank_grid(text, send), height, 0)

    return Page(title, fill, Choice("no-skill", without, partial(send, None)), wide=True)
