"""What no rule calls for: a line of dice, a table, a note and a bonus."""

from engine.hunters_moon.commands import Bonus, Note, Roll, RollTable
from engine.hunters_moon.events import Noted, Overrode, Thrown
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.refusals import need
from engine.hunters_moon.rolls.dice import DiceLine, read_line


def _vetted(line: str, command: Roll | RollTable) -> DiceLine:
    read = read_line(line)
    if command.dice is not None:
        read.need_faces(command.dice)
    return read


def _thrown(hunt: Hunt, line: DiceLine, command: Roll | RollTable) -> Thrown:
    faces = command.dice or tuple(hunt.draw("die", range(1, sides + 1)) for sides in line.dice)
    if command.secret:
        hunt.did("roll-secret")
    return Thrown(str(line), faces, line.dice, line.total(faces), line.target, command.secret)


def roll_line(hunt: Hunt, command: Roll) -> Transaction:
    line = _vetted(command.line, command)
    yield None
    hunt.tell(_thrown(hunt, line, command))


def roll_table(hunt: Hunt, command: RollTable) -> Transaction:
    need(command.table in hunt.state.rules.tables, "unknown-table", id=command.table)
    table = hunt.state.rules.tables[command.table]
    need(table.entries, "table-empty")
    line = _vetted(table.dice, command)
    yield None
    thrown = _thrown(hunt, line, command)
    hunt.tell(thrown._replace(table=table.name or command.table, entry=table.entry_for(thrown.total)))


def note(hunt: Hunt, command: Note) -> Transaction:
    need(command.text.strip(), "note")
    yield None
    hunt.tell(Noted(command.text.strip(), command.secret))


def bonus(hunt: Hunt, command: Bonus) -> Transaction:
    hunt.sheet(command.who)
    need(command.check or command.damage, "bonus")
    yield None
    for roll, amount in (("check", command.check), ("damage", command.damage)):
        if amount and hunt.is_hidden(command.who):
            hunt.tell(Overrode("unseen"))
        elif amount:
            hunt.did(f"bonus-{roll}", command.who, subject=f"{amount:+}".replace("-", "−"))
        hunt.state.bonuses += ((command.who, roll, amount),) * bool(amount)
