"""What a game master does between hunts."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.hunters_moon.campaign import PastHunt
from engine.hunters_moon.sample import sample_campaign
from gui.hunters_moon.campaign.binder import Binder
from gui.hunters_moon.campaign.hub import TABS, Hub
from gui.hunters_moon.campaign.listing import CampaignList
from gui.hunters_moon.shelf import campaign_store


def open_campaign(app, campaign=None):
    binder = Binder(app.host, campaign or sample_campaign("ours"))
    binder.save()
    app.host.show(Hub(binder))
    app.settle()
    return binder


def stored(app):
    (campaign,) = campaign_store(app.host).campaigns()
    return campaign


def type_in(app, words, name=None):
    if name:
        app.click(name)
    QTest.keyClicks(app.window.focusWidget(), words)
    app.settle()


def back(app):
    app.key(Qt.Key.Key_Escape)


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
    app.host.show(CampaignList(app.host))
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
        "log": ["tab-past", "hunt-1"],
        "ability": ["tab-abilities", "option-rake"],
        "stand-in": ["tab-book", "guess-rich"],
    }
    for name, clicks in visits.items():
        app.click(*clicks)
        look(name)
        while len(app.window.screens) > 1:
            back(app)
    app.click("tab-switches", "show-players")
    for page in range(8):
        look(f"in-force-{page}")
        app.click("next")
    app.host.show(CampaignList(app.host))
    look("list")
    app.click("campaign-ours", "start")
    open_campaign(app, campaign)
    look("under-way")
    app.host.open_lesson("hunters-moon")
    for slide in range(5):
        look(f"lesson-{slide}")
        app.click("next" if app.has("next") else "finish")
    app.host.open_rules("hunters-moon", "lump")
    look("rule-book")
