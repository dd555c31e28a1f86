"""The game master's edits. They trigger nothing, and the log says that they were made but not what they hold."""

from engine.core.reading import parse
from engine.hunters_moon.commands import AddFoe, Prefer, Set, SetAbility, SetPlace, SetRules, SetTable
from engine.hunters_moon.events import Overrode
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import MOST_FOES, need_table
from engine.hunters_moon.sheets import Sheet, with_portraits


def set_fields(hunt: Hunt, command: Set) -> Transaction:
    before = hunt.sheet(command.who)
    sheet = parse(Sheet, {**dict(before), **command.values}, "values")
    need(sheet.id == before.id and sheet.is_hunter == before.is_hunter, "identity")
    hunt.state.rules.need_abilities(sheet.named_abilities())
    yield None
    hunt.state.sheets[sheet.id] = sheet
    hunt.tell(Overrode("unseen") if hunt.is_hidden(sheet.id) else Overrode(command.do, sheet.id))


def prefer(hunt: Hunt, command: Prefer) -> Transaction:
    hunt.sheet(command.who)
    yield None
    hunt.put(command.who, **command.model_dump(include={"real_dice", "shares_all"}, exclude_none=True))


def add_foe(hunt: Hunt, command: AddFoe) -> Transaction:
    sheet = command.sheet
    need(not sheet.is_hunter, "identity")
    need(sheet.id not in hunt.state.sheets, "same-id", id=sheet.id)
    need(len(hunt.state.sheets) - len(hunt.hunters()) < MOST_FOES, "foe-count", most=MOST_FOES)
    hunt.state.rules.need_abilities(sheet.named_abilities())
    yield None
    hunt.state.sheets[sheet.id] = with_portraits((*hunt.state.sheets.values(), sheet))[-1]
    if hunt.state.phase in ("prep", "encounter", "drama"):
        hunt.tell(Overrode("unseen"))
    else:
        hunt.did("add", sheet.id)


def set_place(hunt: Hunt, command: SetPlace) -> Transaction:
    yield None
    hunt.state.places[command.place] = command.handout
    hunt.tell(Overrode(command.do))


def set_table(hunt: Hunt, command: SetTable) -> Transaction:
    need_table(command.table, hunt.state.places)
    yield None
    hunt.state.table = command.table
    hunt.state.included &= set(command.table)
    hunt.tell(Overrode(command.do))


def set_ability(hunt: Hunt, command: SetAbility) -> Transaction:
    rules = hunt.state.rules.with_ability(command.ability, command.fields)
    yield None
    hunt.state.rules = rules
    hunt.tell(Overrode(command.do))


def set_rules(hunt: Hunt, command: SetRules) -> Transaction:
    given = {field: value for field, value in command if value is not None and field != "anyway"}
    rules = hunt.state.rules.edited(**given)
    yield None
    hunt.state.rules = rules
    hunt.tell(Overrode(command.do))
