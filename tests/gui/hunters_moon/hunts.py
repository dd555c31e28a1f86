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


def begin(app, campaign=None, *, hold=True, **setup):
    campaign = campaign or changed()
    campaign_store(app.host).save(campaign, app.clock.date().date())
    setup, animals = campaign.hunt_setup().model_copy(update=setup), animals_of(campaign.sheets)
    app.host.resume_game(
        begin_hunt(setup, app.clock.date(), lambda who: say(app.host.text, campaign.find(who).title), animals)
    )
    if hold:
        app.hold()
    return app


def saved_hunt(app):
    return app.host.sittings.current.saved


def state(app):
    return app.host.sittings.current.view(MODERATOR).state


def write(app, name, words):
    app.click(name)
    app.find(name).selectAll()
    QTest.keyClicks(app.find(name), words)


def roll(app, faces):
    write(app, "dice", faces)
    app.key(Qt.Key.Key_Return)


def read_secrets(app, choice, look=lambda name: None):
    look("hand-over")
    app.click("hand-over")
    look("curtain")
    app.hold()
    look("secrets")
    app.click(choice)
    app.hold()


def tour_a_hunt(app, names, look):
    """A whole evening, in which every kind of command is sent. Past four names, more hunters sit and watch."""

    def both(name):
        look(name)
        app.key(ESCAPE)
        look(f"public-{name}")
        app.hold()

    def page(name, *clicks):
        app.click(*clicks)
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
    begin(app, campaign, hold=False)
    look("opening")
    app.hold()
    look("prep")
    page("prep-hunter", "row-sera")
    page("upgrade", "upgrade-normal")
    page("upgrade-ability", "kind-plain")
    app.click("option-deft-hand", "equip-1", "equip-0", "row-tomas")
    page("give", "give")
    app.click("gift-0", "back")
    page("encounter", "next")
    page("other-item", "pick-odile-other")
    app.click("back", "mood-jun-fear", "pick-odile-charm", "next")
    both("drama")

    page("drama-hunter", "row-sera")
    page("action", "visit-depot")
    page("draw", "reply-survey")
    roll(app, "3 4")
    both("check")
    roll(app, "6 5")
    app.click("reply-search")
    roll(app, "6 5")
    read_secrets(app, "keep", look)
    app.click("row-sera", "share-depot-effect", "back")
    both("drama-later")
    app.key(ESCAPE)
    page("who-looks", "look-again")
    app.click("seat-0")
    app.hold()
    look("what-you-know")
    app.click("done")
    app.hold()
    app.click("next", "next")

    page("tracking-hunter", "row-jun")
    app.click("go-baths", "row-sera")
    page("refused", "row-jun", "track-location")
    page("relocate", "row-tomas", "track-relocate")
    app.click("back", "track-weakness")
    pick_skills(app, "find")
    roll(app, "4 4")
    page("beast-action", "row-beast", "beast-action")
    app.click("emotion-plus", "confirm")
    both("tracking")

    page("battle", "next")
    page("all-check", "all-check")
    pick_skills(app, "run")
    app.click("confirm", "cancel")
    page("attack", "row-sera", "join-sera-heavy")
    app.click("attack-beast")
    roll(app, "1 2")
    look("missed")
    app.click("passion" if app.has("passion") else "passion-sera-0")
    if app.has("passion-sera-0") and app.has("back"):
        page("passion")
        app.click("passion-sera-0")
    both("defence")
    page("damage", "reply-none")
    roll(app, "6 6")
    both("last-call")
    page("applied", "confirm")
    app.click("rewind")
    page("sublimation", "sublimate-odile")
    app.click("add-shaken", "confirm", "sublimate-sera", "confirm")
    look("wound")
    roll(app, "3 4")
    look("part")
    app.click("reply-brain", "row-tomas", "mutate", "move-up", "acted", "harm", "way-wounds")
    page("harm")
    app.click("confirm")
    roll(app, "1 2")
    look("save")
    roll(app, "6")
    page("sheet", "sheet")
    pick_skills(app, "talk")
    app.click("confirm", "row-sera", "item-medical-kit")
    page("item")
    app.click("on-tomas-main-arm", "row-odile", "use-mend", "on-odile")
    roll(app, "5 5")
    page("change", "change")
    page("edit", "back", "edit")
    page("correct", "gap-5", "finish", "correct")
    app.click("statuses-hindered", "confirm", "back", "undo", "redo", "end-round")
    roll(app, "1")
    both("round-two")
    page("log", "log")

    page("tools", "back", "tools")
    page("add-foe", "add-foe")
    app.click("foe-new-device", "row-jun", "persuade-foe-2", "confirm", "flee")
    for tool, clicks in {
        "set-place": ["place-market", "prize", "option-grenade", "finish"],
        "set-table": ["confirm"],
        "set-ability": ["option-rake", "recoil-plus", "finish"],
        "set-rules": ["switch-versions", "finish"],
        "set-book": ["aux_limit-plus", "finish"],
        "set-phase": ["night-dawn", "confirm"],
    }.items():
        page(tool, "tools", tool)
        app.click(*clicks)
    app.click("row-beast", "harm", "way-wounds", "confirm")
    roll(app, "4 5")
    roll(app, "1")

    page("aftermath", "back", "next")
    app.click("carve-beast-rake-sera", "carve-beast-wail-sera", "carve-beast-wail-tomas", "price-jun")
    roll(app, "5")
    app.click("row-tomas", "mvp-tomas", "store-0", "row-sera")
    page("handover", "mvp-sera")
    write(app, "reason", "The last blow")
    page("meat", "confirm")
    page("aberrant", "eat-0")
    page("reroll", "confirm")
    page("convert", "reply-reroll", "confirm", "confirm")
    page("learn", "reply-new")
    pick_skills(app, "hide")
    page("meat-warning", "back", "next")
    app.click("confirm")
    both("carry-over")
    page("ending", "keep-jun-mood", "finish")
