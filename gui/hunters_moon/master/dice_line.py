"""The dice line in the game master's bar, and the page of the group's tables."""

from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import commands as c
from engine.hunters_moon.events import Thrown
from engine.hunters_moon.fields import words
from engine.hunters_moon.rolls.dice import LONGEST_LINE, read_roll
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.preparing.tables import TableEditor, add_table
from gui.kit.area import Area
from gui.kit.controls import IconButton, Look, place_buttons
from gui.kit.forms.entry import Entry
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.kit.layout import FILL, SIDE, Box
from gui.kit.pressable import Action
from gui.kit.theme import MOON, Size


def roll_typed(master: GameMasterState, draft: Draft, key: str) -> None:
    """What cannot be read stays in its field, to be put right."""
    try:
        typed = read_roll(draft[key])
    except RefusedError as error:
        master.host.notify(error.message)
        return
    draft[key] = ""
    master.send_aside(c.Roll(line=str(typed.line), dice=typed.faces, secret=typed.secret or _is_secret(master)))


def _is_secret(master: GameMasterState) -> bool:
    return bool(master.line.get("secret"))


def place_dice_line(area: Area, room: Box, master: GameMasterState, on_nothing: Action) -> Box:
    """At the right end of `room`. Gives the rest. `on_nothing` is for Enter on an empty line."""
    tell, line, secret = master.tell, master.line, _is_secret(master)

    def enter() -> None:
        roll_typed(master, line, "typed") if line.get("typed") else on_nothing()

    def flip() -> None:
        line["secret"] = not secret
        master.redraw()

    label = tell("rolls-secret" if secret else "rolls-open")
    lock = IconButton("secret-rolls", label, flip, "lock" if secret else "lock-open-variant-outline", Look.PLAIN)
    lock.picked = secret
    tables = IconButton("tables", tell("tables"), partial(master.show, tables_page), "table-large", Look.PLAIN)
    rest, box = place_buttons(area, room, lock, tables).columns(FILL, SIDE)
    label, typed = tell("secret-line" if secret else "dice-line"), partial(line.__setitem__, "typed")
    area.place(Entry("dice-line", label, line.get("typed", ""), typed, enter, longest=LONGEST_LINE), box.inset(3))
    return rest


def tables_page(master: GameMasterState, draft: Draft) -> Page:
    tell, tables, last = master.tell, master.state.rules.tables, master.state.last_roll

    def roll(table: str) -> None:
        try:
            faces = read_roll(f"{tables[table].dice}:{draft['faces']}").faces if draft.get("faces") else None
        except RefusedError as error:
            master.host.notify(error.message)
            return
        draft["faces"] = ""
        master.send_aside(c.RollTable(table=table, dice=faces, secret=_is_secret(master)))

    def new() -> None:
        copy = master.copy()
        table = add_table(copy)
        master.edit(lambda copy: TableEditor(copy, table), copy).begin_with_name()

    def fill(flow: Flow) -> None:
        flow.note(tell("tables-about" if tables else "no-tables"))
        flow.tiles(
            master.choice(
                f"table-{key}",
                tell.say(words(table.name or key)),
                c.RollTable(table=key),
                table.dice,
                "dice-multiple",
                partial(roll, key),
            )
            for key, table in tables.items()
        )
        if tables:
            flow.field(draft, "faces", tell("table-faces"))
        if isinstance(last, Thrown) and last.table:
            flow.heading(tell.say(words(last.table)))
            flow.note(tell.say(words(last.entry)), MOON, Size.LEAD)

    return Page(
        tell("tables"), fill, others=[Choice("new-table", tell.text("hunters-moon-prep-add-table"), new, icon="plus")]
    )
