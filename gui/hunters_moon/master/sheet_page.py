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
    """Between commands, a cell of the grid starts a check."""
    tell, free = master.tell, master.state.pending is None

    def fill(flow: Flow) -> None:
        check = (lambda skill: master.send(c.Check(who=who, skill=skill))) if free else None
        flow.add(
            sheet_view(tell.text, master.state.sheet(who), master.state.rules, tell.animals, check),
            flow.room.height(),
            0,
        )

    drawn = (
        [master.choice("random-skill", tell("random-skill"), c.Check(who=who), icon="dice-multiple")] if free else []
    )
    return Page(tell("sheet-title", who=tell.who(who)) if free else tell.who(who), fill, others=drawn, full=True)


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
