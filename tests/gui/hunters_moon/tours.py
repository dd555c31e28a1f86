"""The tours of a campaign's screens and of a hunt's."""

from datetime import date

from engine.hunters_moon.campaign import PastHunt
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.campaign.setup import HuntersMoonSetupScreen
from gui.hunters_moon.campaign.tabs import TABS
from gui.hunters_moon.stage.moments import SECONDS
from tests.gui.hunters_moon.playing import (
    ENTER,
    ESCAPE,
    back,
    begin,
    changed,
    open_campaign,
    paste,
    pick_skills,
    read_secrets,
    roll,
    state,
    write,
)


def crowded(names):
    """The sample with these names everywhere, three times as long if they are long already."""
    names = [name * 3 if len(name) == 20 else name for name in names]
    campaign = sample_campaign("ours")
    if len(names[0]) < 60:
        return campaign
    for sheet, name in zip(campaign.sheets, names, strict=False):
        own = {"background": names[3], "items": [names[4]], "player": names[5], "notes": "\n".join(names)}
        campaign = campaign.with_sheet(sheet.edited(name=name, family=names[1], **own))
    for (key, place), name in zip(campaign.places.items(), names, strict=False):
        campaign = campaign.with_place(key, place.edited(name=name, prize=name))
    return campaign.edited(name=names[3], rules=campaign.rules.with_ability("heavy", {"name": names[4]}))


def tour_campaign(app, names, look):
    app.host.change_settings(motion=False)
    app.host.show(HuntersMoonSetupScreen(app.host))
    look("list-empty")
    app.click("new")
    look("prep-empty")
    campaign = crowded(names)
    named = {sheet.id: sheet.name for sheet in campaign.sheets}
    hunt = PastHunt(id="a", day=date(2026, 9, 30), names=named, hunters=("sera", "jun"), slain=("beast",), mvp="jun")
    campaign = campaign.with_sheet(campaign.find("jun").edited(state="dead", wounds=["heart"])).edited(hunts=[hunt])
    open_campaign(app, campaign)
    for tab in reversed(TABS):
        app.click(f"tab-{tab}")
        look(tab)
    visits = {
        "hunter": ["sheet-sera"],
        "background": ["sheet-sera", "background"],
        "abilities-picker": ["sheet-sera", "add-ability"],
        "gear": ["sheet-tomas", "gear"],
        "dead": ["sheet-jun"],
        "foe": ["sheet-beast"],
        "place": ["place-depot"],
        "skill": ["place-depot", "skill"],
        "change": ["place-depot", "change"],
        "portraits": ["sheet-sera", "portrait"],
        "beast-portraits": ["sheet-beast", "portrait"],
        "paste": ["paste-hunter"],
        "item": ["tab-things", "item-grenade"],
        "table": ["add-table"],
        "log": ["tab-past", "hunt-1"],
        "ability": ["tab-abilities", "option-rake"],
        "stand-in": ["tab-book", "guess-rich"],
    }
    for name, clicks in visits.items():
        app.click(*clicks)
        look(name)
        while len(app.window.screens) > 1:
            back(app)
    app.click("tab-abilities", "paste-ability")
    for name, rows in {"wrong-cell": "Lunge\tattack\t\tlots", "preview": f"{names[0]}\tattack\t\t2\t\t2d6+1"}.items():
        paste(app, "rows", rows)
        look(name)
    app.click("add-rows", "tab-switches", "show-players")
    for page in range(8):
        look(f"in-force-{page}")
        app.click("next")
    look("hold")
    app.host.show(HuntersMoonSetupScreen(app.host))
    look("list")
    app.click("campaign-ours")
    app.hold()
    app.click("start")
    open_campaign(app, campaign)
    look("under-way")
    app.host.open_lesson("hunters-moon")
    for slide in range(5):
        look(f"lesson-{slide}")
        app.click("next" if app.has("next") else "finish")
    app.host.open_rules("hunters-moon", "lump")
    look("rule-book")


def tour_hunt(app, names, look):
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
    app.click("reveal-foe-beast", "reveal-place-depot")
    both("revealed")
    page("other-item", "take-odile-other")
    app.click("back", "mood-jun-fear", "take-odile-charm", "next")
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
    app.click("reply-brain")
    look("moment")
    app.click("row-tomas", "mutate", "move-up", "acted", "change", "events-plus")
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
    page("edit", "edit")
    app.click("gap-5", "finish", "change", "exact", "statuses-hindered", "confirm", "back", "undo", "redo", "end-round")
    roll(app, "1")
    both("round-two")
    page("log", "log")

    page("go-back", f"back-to-{len(state(app).log) - 2}")
    app.click("confirm", "redo")

    page("improvise", "improvise")
    page("bonus", "bonus", "check-plus")
    app.click("confirm", "improvise", "note")
    write(app, "text", "It begins to rain")
    look("note")
    page("join", "confirm", "improvise", "join")
    if len(names) > 4:
        app.click("back", "back")
    else:
        app.click("like-jun", "finish")
    write(app, "dice-line", "2d6+1>=8: 3 4")
    app.key(ENTER)
    both("dice-line")
    page("no-tables", "tables")
    app.click("new-table")
    paste(app, "lines", "Rain\nFog")
    app.click("finish", "tables")
    page("tables", f"table-{next(iter(state(app).rules.tables))}")
    page("notes", "my-notes")
    app.click("improvise")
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
        page(tool, "improvise", tool)
        app.click(*clicks)
    app.click("row-beast", "change", "events-plus", "confirm")
    roll(app, "4 5")
    roll(app, "1")

    app.click("row-odile", "absent")
    both("absent")
    page("aftermath", "absent", "improvise", "call-off")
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


def tour_scenario(app, names, look):
    """The scenario from its first word to the carry-over, on the game master's screen and the table display."""

    def page(name, *clicks):
        app.click(*clicks)
        look(name)

    def rolled(name, *rolls):
        for faces in rolls:
            roll(app, faces)
        look(name)

    app.host.show(HuntersMoonSetupScreen(app.host))
    page("prep", "sample")
    page("opening", "next")
    page("moods", "reveal-beast")
    app.click("next", "next-turn")
    page("reservoir", "visit-reservoir")
    app.click("reply-inquire")
    rolled("inquired", "3 4", "6 6")
    app.click("reply-end")
    read_secrets(app, "share")
    page("tracking", "next")
    page("advice", "row-beast", "beast-action")
    page("sundown", "confirm", "next")
    page("check", "next-turn", "confirm")
    rolled("defence", "5 5")
    rolled("passion", "1 2")
    rolled("sublimation", "5 6")
    page("wound", "sublimate-sera", "confirm")
    rolled("wounded", "4 5")
    app.wait(2 * SECONDS + 1)
    look("emotion")
    page("withdraw", "end-round")
    page("midnight", "next", "next")
    page("dawn", "next", "next")
    app.click("next-turn", "confirm")
    for faces in ("5 5", "1 2", "6 6 6"):
        roll(app, faces)
    app.click("sublimate-sera", "confirm")
    rolled("slain", "1 1", "1")
    page("aftermath", "next")
    app.click("carve-beast-rake-sera", "next-turn", "eat-0")
    rolled("aberrant", "3")
    page("carry-over", "confirm", "confirm", "next")
