"""The game master's overrides: a sheet's state, the phase, the foes, and the way to the campaign's editors."""

from functools import partial
from typing import Any

from engine.hunters_moon import commands as c
from engine.hunters_moon import data
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.setup import SLOTS
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.art import FOE_EMBLEMS, PLACE_EMBLEM
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.book_check import BookEditor
from gui.hunters_moon.campaign.house_rules import SwitchesEditor
from gui.hunters_moon.campaign.opened import OpenCampaign, phrase
from gui.hunters_moon.campaign.pickers import Picker, ability_options, add_ability
from gui.hunters_moon.campaign.place_editor import PlaceEditor, add_place
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.campaign.sheet_editor import SheetEditor
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.changes import apply_button
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.words import MOODS
from gui.hunters_moon.store import campaign_of
from gui.kit.forms.flow import Draft, Flow, start_draft
from gui.kit.forms.rows import Choice

_SHEET_NUMBERS = ("morale", "base", "emotion", "passion", "extra", "picks")
_STATES = ("active", "incapacitated", "fled", "dead", "retired")


def field_label(tell: Sentences, field: str) -> str:
    """What a field of a sheet is called."""
    key = "pick-count" if field == "picks" else field.replace("_", "-")
    known = (name_of("field", field).id, f"hunters-moon-sheet-{key}", f"hunters-moon-hunt-{key}")
    return tell.text(next(filter(tell.text.has, known), known[-1]))


def tools_page(master: GameMasterState, _: Draft) -> Page:
    tell = master.tell
    tools = (
        ("set-phase", partial(master.open, _phase_page), "clock-edit"),
        ("add-foe", partial(master.open, _foes_page), "spider"),
        ("set-place", partial(master.open, _places_page), PLACE_EMBLEM),
        ("set-table", partial(master.open, _table_page), "map-marker-path"),
        ("set-ability", partial(_pick_ability, master), "script-text-outline"),
        ("set-rules", partial(master.edit, SwitchesEditor), "toggle-switch"),
        ("set-book", partial(master.edit, BookEditor), "book-alert-outline"),
    )

    def fill(flow: Flow) -> None:
        flow.note(tell("tools-about"))
        call_off = master.choice("call-off", tell("call-off"), c.CallOff(), tell("call-off-about"), "weather-sunset-up")
        flow.tiles([*(Choice(name, tell(name), press, icon=icon) for name, press, icon in tools), call_off])

    return Page(tell("tools"), fill)


def sheet_overrides(master: GameMasterState, who: str) -> list[Choice]:
    return [
        master.link("correct", master.tell("correct"), partial(_state_page, who), "counter"),
        Choice("edit", master.tell("edit"), partial(master.edit, lambda copy: SheetEditor(copy, who)), icon="pencil"),
    ]


def _state_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    """How a sheet stands at this moment, which only a hunt knows."""
    tell, sheet, label = master.tell, master.state.sheet(who), partial(field_label, master.tell)
    fields = (*_SHEET_NUMBERS, "state", "mood", "berserk", "mutated", "statuses", "wounds")
    values = {field: getattr(sheet, field) for field in fields}
    start_draft(draft, values)

    def named(kind: str, things: tuple[str, ...]) -> list[tuple[Any, str]]:
        return [(each, tell.name(kind, each)) for each in things]

    def fill(flow: Flow) -> None:
        flow.numbers(draft, {field: label(field) for field in _SHEET_NUMBERS}, signed=False)
        flow.one_of(draft, "state", named("state", _STATES), label("state"))
        flow.one_of(draft, "mood", named("mood", MOODS), label("mood"))
        kinds = [(None, tell.text("settings-none")), *named("berserk", ("frenzy", "atrophy"))]
        mutated = flow.toggle(draft, "mutated", label("mutated"))
        flow.chips([*flow.options(draft, "berserk", kinds), mutated], label("berserk"))
        flow.some_of(draft, "statuses", named("status", data.STATUSES), label("statuses"))
        flow.some_of(draft, "wounds", named("skill", data.PARTS), label("wounds"))

    def command() -> c.Set:
        return c.Set(who=who, values={field: draft[field] for field in fields if draft[field] != values[field]})

    return Page(f"{tell('correct')}: {tell.who(who)}", fill, apply_button(master, command), wide=True)


def _phase_page(master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    start_draft(draft, {"phase": master.state.phase, "night": master.state.night})

    def fill(flow: Flow) -> None:
        flow.one_of(draft, "phase", [(phase, tell.name("phase", phase)) for phase in data.PHASES])
        flow.one_of(draft, "night", [(night, tell.name("night", night)) for night in data.NIGHTS], tell("time"))

    return Page(tell("set-phase"), fill, apply_button(master, lambda: c.SetPhase(**draft)))


def _foes_page(master: GameMasterState, _: Draft) -> Page:
    tell, campaign = master.tell, campaign_of(master.host, master.view.setup)
    present = {row.sheet.id for row in master.state.rows}
    number = next(each for each in range(2, len(present) + 3) if f"foe-{each}" not in present)
    known = {sheet.id: sheet for sheet in (*(campaign.sheets if campaign else ()), *master.view.setup.sheets)}
    blanks = (
        Sheet.model_validate({"id": f"new-{kind}", "kind": kind, "name": tell.name("kind", kind)})
        for kind in FOE_EMBLEMS
    )

    def choice(sheet: Sheet) -> Choice:
        name = f"{tell.say(sheet.title)[:56]} {number}" if sheet.id in present else sheet.name or sheet.id
        command = c.AddFoe(sheet=sheet.edited(id=f"foe-{number}", name=name))
        return master.choice(f"foe-{sheet.id}", tell.say(sheet.title), command, icon=FOE_EMBLEMS[sheet.kind])

    def fill(flow: Flow) -> None:
        flow.tiles((choice(sheet) for sheet in known.values() if not sheet.is_hunter), tell("foes-known"))
        flow.tiles(map(choice, blanks), tell("foes-blank"))

    return Page(tell("add-foe"), fill)


def _places_page(master: GameMasterState, _: Draft) -> Page:
    def edit(place: str, copy: OpenCampaign | None = None) -> OpenCampaignScreen:
        return master.edit(lambda copy: PlaceEditor(copy, place), copy)

    def add() -> None:
        copy = master.copy()
        edit(add_place(copy), copy).begin_with_name()

    tell = master.tell
    places = [
        Choice(f"place-{handout.id}", tell.say(handout.title), partial(edit, handout.id), icon=PLACE_EMBLEM)
        for handout in master.state.handouts
    ]
    new = Choice("add-place", tell.text(phrase("add-place")), add, icon="plus")
    return Page(tell("set-place"), lambda flow: flow.tiles([*places, new]))


def _table_page(master: GameMasterState, draft: Draft) -> Page:
    tell, nights = master.tell, data.NIGHTS[:SLOTS]
    start_draft(draft, dict(zip(nights, master.state.table, strict=True)))
    places = [(None, tell("by-chance")), *((handout.id, tell.say(handout.title)) for handout in master.state.handouts)]

    def fill(flow: Flow) -> None:
        flow.note(tell("table-about"))
        for night in nights:
            flow.one_of(draft, night, places, tell.name("night", night))

    gold = apply_button(master, lambda: c.SetTable(table=tuple(draft[night] for night in nights if draft[night])))
    return Page(tell("set-table"), fill, gold, wide=True)


def _pick_ability(master: GameMasterState) -> None:
    copy = master.copy()

    def edit(ability: str) -> None:
        master.edit(lambda copy: AbilityEditor(copy, ability), copy)

    picker = Picker(copy, master.tell("set-ability"), ability_options(copy), edit, own=partial(add_ability, copy))
    master.host.open_overlay(picker)
