"""Starts a hunt of the sample campaign in the window, and tours its screens."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.audience import MODERATOR
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.sheets import Sheet
from engine.storage.campaigns import animals_of, begin_hunt
from gui.hunters_moon.art import say
from gui.hunters_moon.shelf import campaign_store
from tests.gui.hunters_moon.grid import pick_skills

ESCAPE = Qt.Key.Key_Escape


def changed(campaign=None, **by_sheet):
    campaign = campaign or sample_campaign("ours")
    return campaign.edited(sheets=[sheet.edited(**by_sheet.get(sheet.id, {})) for sheet in campaign.sheets])


def begin(table, campaign=None, *, hold=True, **setup):
    campaign = campaign or changed()
    campaign_store(table.app).save(campaign, table.clock.date().date())
    setup, animals = campaign.hunt_setup().model_copy(update=setup), animals_of(campaign.sheets)
    table.app.resume_game(
        begin_hunt(setup, table.clock.date(), lambda who: say(table.app.text, campaign.find(who).title), animals)
    )
    if hold:
        table.hold()
    return table


def saved_hunt(table):
    return table.app.sittings.current.saved


def state(table):
    return table.app.sittings.current.view(MODERATOR).state


def write(table, name, words):
    table.click(name)
    table.find(name).selectAll()
    QTest.keyClicks(table.find(name), words)


def roll(table, faces):
    write(table, "dice", faces)
    table.key(Qt.Key.Key_Return)


def read_secrets(table, choice, look=lambda name: None):
    look("hand-over")
    table.click("hand-over")
    look("curtain")
    table.hold()
    look("secrets")
    table.click(choice)
    table.hold()


def tour_a_hunt(table, names, look):
    """A whole evening, in which every kind of command is sent. Past four names, more hunters sit and watch."""

    def both(name):
        look(name)
        table.key(ESCAPE)
        look(f"public-{name}")
        table.hold()

    def page(name, *clicks):
        table.click(*clicks)
        look(name)

    campaign = changed(
        sera={"passion": 4, "stored": {"normal": 1}, "weapons": [{"family": "knife"}, {"family": "gun"}]},
        tomas={"passion": 1, "abilities": ["hot-wind", "heavy", "pincushion"]},
        odile={"passion": 2},
    )
    if len(names) > 4:
        sheets = [*campaign.sheets, *(Sheet(id=f"extra-{n}", skills=["run"]) for n in range(len(names[4:8])))]
        sheets = [sheet.edited(name=name) for sheet, name in zip(sheets, names, strict=False)]
        places = {
            key: place.edited(name=name * 3) for (key, place), name in zip(campaign.places.items(), names, strict=False)
        }
        campaign = campaign.edited(sheets=sheets, tonight=[sheet.id for sheet in sheets], places=places)
    begin(table, campaign, hold=False)
    look("opening")
    table.hold()
    look("prep")
    page("prep-hunter", "row-sera")
    page("upgrade", "upgrade-normal")
    page("upgrade-ability", "kind-plain")
    table.click("option-deft-hand", "equip-1", "equip-0", "row-tomas")
    page("give", "give")
    table.click("gift-0", "back")
    page("encounter", "next")
    page("other-item", "pick-odile-other")
    table.click("back", "mood-jun-fear", "pick-odile-charm", "next")
    both("drama")

    page("drama-hunter", "row-sera")
    page("action", "visit-depot")
    page("draw", "reply-survey")
    roll(table, "3 4")
    both("check")
    roll(table, "6 5")
    table.click("reply-search")
    roll(table, "6 5")
    read_secrets(table, "keep", look)
    table.click("row-sera", "share-depot-effect", "back")
    both("drama-later")
    table.key(ESCAPE)
    page("who-looks", "look-again")
    table.click("seat-0")
    table.hold()
    look("what-you-know")
    table.click("done")
    table.hold()
    table.click("next", "next")

    page("tracking-hunter", "row-jun")
    table.click("go-baths", "row-sera")
    page("refused", "row-jun", "track-location")
    page("relocate", "row-tomas", "track-relocate")
    table.click("back", "track-weakness")
    pick_skills(table, "find")
    roll(table, "4 4")
    page("beast-action", "row-beast", "beast-action")
    table.click("emotion-plus", "confirm")
    both("tracking")

    page("battle", "next")
    page("all-check", "all-check")
    pick_skills(table, "run")
    table.click("confirm", "cancel")
    page("attack", "row-sera", "join-sera-heavy")
    table.click("attack-beast")
    roll(table, "1 2")
    look("missed")
    table.click("passion" if table.has("passion") else "passion-sera-0")
    if table.has("passion-sera-0") and table.has("back"):
        page("passion")
        table.click("passion-sera-0")
    both("defence")
    page("damage", "reply-none")
    roll(table, "6 6")
    both("last-call")
    page("applied", "confirm")
    table.click("rewind")
    page("sublimation", "sublimate-odile")
    table.click("add-shaken", "confirm", "sublimate-sera", "confirm")
    look("wound")
    roll(table, "3 4")
    look("part")
    table.click("reply-brain", "row-tomas", "mutate", "move-up", "acted", "harm", "way-wounds")
    page("harm")
    table.click("confirm")
    roll(table, "1 2")
    look("save")
    roll(table, "6")
    page("sheet", "sheet")
    pick_skills(table, "talk")
    table.click("confirm", "row-sera", "item-medical-kit")
    page("item")
    table.click("on-tomas-main-arm", "row-odile", "use-mend", "on-odile")
    roll(table, "5 5")
    page("change", "change")
    page("edit", "back", "edit")
    page("correct", "gap-5", "finish", "correct")
    table.click("statuses-hindered", "confirm", "back", "undo", "redo", "end-round")
    roll(table, "1")
    both("round-two")
    page("log", "log")

    page("tools", "back", "tools")
    page("add-foe", "add-foe")
    table.click("foe-new-device", "row-jun", "persuade-foe-2", "confirm", "flee")
    for tool, clicks in {
        "set-place": ["place-market", "prize", "option-grenade", "finish"],
        "set-table": ["confirm"],
        "set-ability": ["option-rake", "recoil-plus", "finish"],
        "set-rules": ["switch-versions", "finish"],
        "set-book": ["aux_limit-plus", "finish"],
        "set-phase": ["night-dawn", "confirm"],
    }.items():
        page(tool, "tools", tool)
        table.click(*clicks)
    table.click("row-beast", "harm", "way-wounds", "confirm")
    roll(table, "4 5")
    roll(table, "1")

    page("aftermath", "back", "next")
    table.click("carve-beast-rake-sera", "carve-beast-wail-sera", "carve-beast-wail-tomas", "price-jun")
    roll(table, "5")
    table.click("row-tomas", "mvp-tomas", "store-0", "row-sera")
    page("handover", "mvp-sera")
    write(table, "reason", "The last blow")
    page("meat", "confirm")
    page("aberrant", "eat-0")
    page("reroll", "confirm")
    page("convert", "reply-reroll", "confirm", "confirm")
    page("learn", "reply-new")
    pick_skills(table, "hide")
    page("meat-warning", "back", "next")
    table.click("confirm")
    both("carry-over")
    page("ending", "keep-jun-mood", "finish")
