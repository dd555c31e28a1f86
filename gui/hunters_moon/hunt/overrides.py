"""The game master's overrides: any sheet, the phase, the places, an ability, the house rules and the book's numbers."""

from functools import partial
from typing import Any

from engine.core.reading import parse
from engine.hunters_moon import commands as c
from engine.hunters_moon import data
from engine.hunters_moon.fields import LONGEST_TEXT, label_of, name_of, rule_name, words
from engine.hunters_moon.setup import SLOTS, Book
from engine.hunters_moon.sheets import Place, Sheet, Weapon
from gui.hunters_moon.art import FOE_EMBLEMS, PLACE_EMBLEM
from gui.hunters_moon.hunt.changes import MOODS, apply_button
from gui.hunters_moon.hunt.desk import Desk
from gui.hunters_moon.hunt.editors import ability_editor, place_editor
from gui.hunters_moon.hunt.flow import Choice, Draft, Flow, Page, altered_in, start_draft, toggled
from gui.hunters_moon.hunt.sheet_page import ability_choices, place_grid
from gui.hunters_moon.hunt.words import STAND_IN, Teller

_SHEET_NUMBERS = ("morale", "base", "emotion", "passion", "extra", "picks")
_STATES = ("active", "incapacitated", "fled", "dead", "retired")
_SECTIONS = ("numbers", "skills", "abilities", "belongings")


def field_label(tell: Teller, field: str) -> str:
    """What a field of a sheet is called."""
    key = "pick-count" if field == "picks" else field.replace("_", "-")
    known = (name_of("field", field).id, f"hunters-moon-sheet-{key}", f"hunters-moon-hunt-{key}")
    return tell.text(next(filter(tell.text.has, known), known[-1]))


def tools_page(desk: Desk, _: Draft) -> Page:
    tell = desk.tell
    tools = (
        ("set-phase", _phase_page, "clock-edit"),
        ("add-foe", _foes_page, "spider"),
        ("set-place", _places_page, PLACE_EMBLEM),
        ("set-table", _table_page, "map-marker-path"),
        ("set-ability", _abilities_page, "script-text-outline"),
        ("set-rules", _switches_page, "toggle-switch"),
        ("set-book", _book_page, "book-alert-outline"),
    )

    def fill(flow: Flow) -> None:
        flow.note(tell("tools-about"))
        flow.tiles(desk.link(name, tell(name), page, icon) for name, page, icon in tools)

    return Page(tell("tools"), fill)


def _pieces(typed: str) -> list[str]:
    return [piece.strip() for piece in typed.split(",") if piece.strip()]


def _numbers_in(typed: str) -> list[int | str]:
    return [int(piece) if piece.isdecimal() else piece for piece in typed.replace(",", " ").split()]


def edit_page(who: str, desk: Desk, draft: Draft) -> Page:
    tell, sheet, rules = desk.tell, desk.state.sheet(who), desk.state.rules
    plain = (
        *_SHEET_NUMBERS,
        "state",
        "mood",
        "berserk",
        "mutated",
        "statuses",
        "wounds",
        "skills",
        "gaps",
        "abilities",
    )
    values = {field: getattr(sheet, field) for field in (*plain, "background", "weak_point", "weapons")}
    values |= {field: tell.say(words(getattr(sheet, field))) for field in ("name", "notes", "habit")}
    item_names = {tell.name("item", item): item for item in (*data.ITEMS, *sheet.items)}
    values["items"] = ", ".join(tell.name("item", item) for item in sheet.items)
    values |= {"prices": " ".join(map(str, sheet.prices)), **dict(sheet.stored)}
    start_draft(draft, {"section": "numbers", **values})
    label, none = partial(field_label, tell), [(None, tell("none"))]

    def named(kind: str, things: tuple[str, ...]) -> list[tuple[Any, str]]:
        return [(each, tell.name(kind, each)) for each in things]

    def fill(flow: Flow) -> None:
        flow.one_of(draft, "section", [(section, tell(section)) for section in _SECTIONS])
        if draft["section"] == "numbers":
            flow.numbers(draft, {field: label(field) for field in _SHEET_NUMBERS}, 0)
            flow.one_of(draft, "state", named("state", _STATES), label("state"))
            flow.one_of(draft, "mood", named("mood", MOODS), label("mood"))
            flow.one_of(draft, "berserk", none + named("berserk", ("frenzy", "atrophy")), label("berserk"))
            flow.chips([flow.toggle(draft, "mutated", label("mutated"))])
            flow.some_of(draft, "statuses", named("status", data.STATUSES), label("statuses"))
            flow.some_of(draft, "wounds", named("skill", data.PARTS), label("wounds"))
        elif draft["section"] == "skills":
            shown = sheet.model_copy(update={field: draft[field] for field in ("skills", "gaps", "wounds")})
            place_grid(flow, desk, shown, lambda skill: flow.setter(draft, "skills", toggled(draft["skills"], skill))())
            flow.some_of(draft, "gaps", [(gap, f"{gap} | {gap + 1}") for gap in range(1, 6)], label("gaps"))
        elif draft["section"] == "abilities":
            known = dict.fromkeys((*sheet.abilities, *rules.ability_ids()[1:]))
            flow.some_of(draft, "abilities", [(each, tell.ability(each)) for each in known])
        else:
            _belongings_form(flow, tell, sheet, draft)

    def command() -> c.Set:
        altered = altered_in(draft, values)
        if "items" in altered:
            altered["items"] = [item_names.get(name, name) for name in _pieces(altered["items"])]
        if "prices" in altered:
            altered["prices"] = _numbers_in(altered["prices"])
        if "weapons" in altered:
            kept = draft["weapons"]
            altered["equipped"] = kept.index(sheet.weapon) if sheet.weapon in kept else 0 if kept else None
            altered["weapons"] = [weapon.model_dump() for weapon in kept]
        if altered.keys() & {"normal", "upper"}:
            altered["stored"] = {grade: altered.pop(grade, draft[grade]) for grade in ("normal", "upper")}
        return c.Set(who=who, values=altered)

    return Page(f"{tell('edit')}: {tell.who(who)}", fill, apply_button(desk, command), wide=True)


def _belongings_form(flow: Flow, tell: Teller, sheet: Sheet, draft: Draft) -> None:
    label, none, held = partial(field_label, tell), [(None, tell("none"))], draft["weapons"]
    flow.field(draft, "name", label("name"))
    flow.field(draft, "items", tell("items-typed"), LONGEST_TEXT)
    if sheet.is_hunter:
        shown = sheet.model_copy(update={"weapons": held})
        weapons = [
            Choice(
                f"drop-{index}",
                tell.weapon(shown, index),
                flow.setter(draft, "weapons", held[:index] + held[index + 1 :]),
                icon="close",
                picked=True,
            )
            for index in range(len(held))
        ]
        weapons += [
            Choice(
                f"add-{family}",
                tell.say(label_of("family", family)),
                flow.setter(draft, "weapons", (*held, Weapon(family=family))),
                icon="plus",
            )
            for family in dict.fromkeys((sheet.family, *data.FAMILIES))
        ]
        flow.chips(weapons, label("weapons"))
        flow.numbers(draft, {grade: tell.name("grade", grade) for grade in ("normal", "upper")}, 0)
        backgrounds = [(each, tell.name("background", each)) for each in data.BACKGROUNDS]
        flow.one_of(draft, "background", [*none, *backgrounds], label("background"))
        flow.field(draft, "prices", label("prices"))
    else:
        parts = [(part, tell.name("skill", part)) for part in data.PARTS]
        flow.one_of(draft, "weak_point", [*none, *parts], label("weak_point"))
        flow.field(draft, "habit", label("habit"), LONGEST_TEXT)
    flow.field(draft, "notes", label("notes"), LONGEST_TEXT)


def _phase_page(desk: Desk, draft: Draft) -> Page:
    tell = desk.tell
    start_draft(draft, {"phase": desk.state.phase, "night": desk.state.night})

    def fill(flow: Flow) -> None:
        flow.one_of(draft, "phase", [(phase, tell.name("phase", phase)) for phase in data.PHASES])
        flow.one_of(draft, "night", [(night, tell.name("night", night)) for night in data.NIGHTS], tell("time"))

    return Page(tell("set-phase"), fill, apply_button(desk, lambda: c.SetPhase(**draft)))


def _foes_page(desk: Desk, _: Draft) -> Page:
    tell, campaign = desk.tell, desk.stage.campaign()
    present = {row.sheet.id for row in desk.state.rows}
    number = next(each for each in range(2, len(present) + 3) if f"foe-{each}" not in present)
    known = {sheet.id: sheet for sheet in (*(campaign.sheets if campaign else ()), *desk.view.setup.sheets)}
    blanks = (
        Sheet.model_validate({"id": f"new-{kind}", "kind": kind, "name": tell.name("kind", kind)})
        for kind in FOE_EMBLEMS
    )

    def choice(sheet: Sheet) -> Choice:
        name = f"{tell.say(sheet.title)[:56]} {number}" if sheet.id in present else sheet.name or sheet.id
        command = c.AddFoe(sheet=sheet.edited(id=f"foe-{number}", name=name))
        return desk.choice(f"foe-{sheet.id}", tell.say(sheet.title), command, icon=FOE_EMBLEMS[sheet.kind])

    def fill(flow: Flow) -> None:
        flow.tiles((choice(sheet) for sheet in known.values() if not sheet.is_hunter), tell("foes-known"))
        flow.tiles(map(choice, blanks), tell("foes-blank"))

    return Page(tell("add-foe"), fill)


def _places_page(desk: Desk, _: Draft) -> Page:
    tell, places = desk.tell, {handout.id: handout.place for handout in desk.state.handouts}
    free = next(each for number in range(1, len(places) + 2) if (each := f"place-{number}") not in places)
    links = [
        desk.link(f"place-{key}", tell.name("place", key), partial(place_editor, key, place), PLACE_EMBLEM)
        for key, place in places.items()
    ]
    new = desk.link("new-place", tell("new-place"), partial(place_editor, free, Place(name=tell("new-place"))), "plus")
    return Page(tell("set-place"), lambda flow: flow.tiles([*links, new]))


def _table_page(desk: Desk, draft: Draft) -> Page:
    tell, nights = desk.tell, data.NIGHTS[:SLOTS]
    start_draft(draft, dict(zip(nights, desk.state.table, strict=True)))
    places = [(None, tell("by-chance")), *((handout.id, tell.say(handout.title)) for handout in desk.state.handouts)]

    def fill(flow: Flow) -> None:
        flow.note(tell("table-about"))
        for night in nights:
            flow.one_of(draft, night, places, tell.name("night", night))

    gold = apply_button(desk, lambda: c.SetTable(table=tuple(draft[night] for night in nights if draft[night])))
    return Page(tell("set-table"), fill, gold, wide=True)


def _abilities_page(desk: Desk, _: Draft) -> Page:
    tell, rules = desk.tell, desk.state.rules
    held = dict.fromkeys(each for row in desk.state.rows for each in row.sheet.named_abilities())
    free = next(each for number in range(1, len(rules.abilities) + 2) if not rules.knows(each := f"entered-{number}"))

    def edit(ability: str) -> None:
        desk.open(partial(ability_editor, ability))

    def fill(flow: Flow) -> None:
        flow.chips([Choice("new-ability", tell("new-ability"), partial(edit, free), icon="plus")])
        flow.tiles(ability_choices(desk, {*held, *rules.ability_ids()}, edit))

    return Page(tell("set-ability"), fill, wide=True)


def _switches_page(desk: Desk, draft: Draft) -> Page:
    tell = desk.tell
    start_draft(draft, {switch: desk.state.rules.on(switch) for switch in data.SWITCHES})

    def fill(flow: Flow) -> None:
        flow.tiles(
            (flow.toggle(draft, each, tell.text(rule_name(each))) for each in data.SWITCHES), least=400, height=48
        )

    gold = apply_button(desk, lambda: c.SetRules(off=tuple(each for each in data.SWITCHES if not draft[each])))
    return Page(tell("set-rules"), fill, gold, wide=True)


def _book_page(desk: Desk, draft: Draft) -> Page:
    tell, book = desk.tell, desk.state.rules.book
    start_draft(draft, dict(book) | {"thresholds": " ".join(map(str, book.thresholds))})

    def label(field: str) -> str:
        return tell(f"book-{field.replace('_', '-')}") + STAND_IN * (field in data.STAND_INS)

    def fill(flow: Flow) -> None:
        flow.note(tell("stand-in"))
        flow.numbers(draft, {field: label(field) for field, value in book if type(value) is int})
        flow.field(draft, "thresholds", label("thresholds"))
        ways = [(way, tell(f"book-wound-{way}")) for way in ("leftover", "whole", "empty")]
        flow.one_of(draft, "wound_rule", ways, label("wound_rule"))
        flow.chips([flow.toggle(draft, "dawn_death", label("dawn_death"))])

    def command() -> c.SetRules:
        return c.SetRules(book=parse(Book, draft | {"thresholds": _numbers_in(draft["thresholds"])}))

    return Page(tell("set-book"), fill, apply_button(desk, command), wide=True)
