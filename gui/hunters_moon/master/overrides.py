"""The game master's overrides: the phase, the foes, and the way to the campaign's editors."""

from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon import data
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
from gui.hunters_moon.master.changes import apply_button
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.preparing.things import ThingsEditor
from gui.hunters_moon.store import campaign_of
from gui.kit.forms.flow import Draft, Flow, start_draft
from gui.kit.forms.rows import Choice


def hunt_tools(master: GameMasterState) -> list[Choice]:
    """They wait until the command in hand is over."""
    tell, busy = master.tell, master.tell("finish-first") * bool(master.state.pending)
    tools = (
        ("add-foe", partial(master.open, _foes_page), "spider"),
        ("set-place", partial(master.open, _places_page), PLACE_EMBLEM),
        ("set-table", partial(master.open, _table_page), "map-marker-path"),
        ("set-ability", partial(_pick_ability, master), "script-text-outline"),
        ("set-things", partial(master.edit, ThingsEditor), "bag-personal"),
        ("set-rules", partial(master.edit, SwitchesEditor), "toggle-switch"),
        ("set-book", partial(master.edit, BookEditor), "book-alert-outline"),
        ("set-phase", partial(master.open, _phase_page), "clock-edit"),
    )
    call_off = master.choice("call-off", tell("call-off"), c.CallOff(), tell("call-off-about"), "weather-sunset-up")
    return [*(Choice(name, tell(name), press, icon=icon, refusal=busy) for name, press, icon in tools), call_off]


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
