"""What a game master does at the window, between hunts and in one."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.audience import MODERATOR
from engine.hunters_moon.grid import CELLS
from engine.hunters_moon.sample import sample_campaign
from engine.storage.campaigns import animals_of, begin_hunt
from gui.hunters_moon.art import say
from gui.hunters_moon.campaign.opened import OpenCampaign
from gui.hunters_moon.campaign.tabs import CampaignTabs
from gui.hunters_moon.store import campaign_store
from gui.kit.presses import BURST_SECONDS
from tests.gui.access import tab_to

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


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
    return app.host.game.session.saved


def state(app):
    return app.host.game.session.view(MODERATOR).state


def write(app, name, words):
    app.click(name)
    app.find(name).selectAll()
    QTest.keyClicks(app.find(name), words)


def paste(app, name, words):
    app.click(name)
    app.find(name).setPlainText(words)
    app.settle()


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


def open_campaign(app, campaign=None):
    opened = OpenCampaign(app.host, campaign or sample_campaign("ours"))
    opened.save()
    app.host.show(CampaignTabs(opened))
    app.settle()
    return opened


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


def pick_skills(app, *skills):
    """By keys if the table's mouse was taken away, which replaces its `click`."""
    for skill in skills:
        (pick_by_keys if "click" in vars(app) else pick_by_mouse)(app, skill)


def pick_by_mouse(app, skill):
    app.wait(2 * BURST_SECONDS)
    cells = app.find("skills")
    spot = cells.mapTo(app.window, cells.pixels_of(skill).center().toPoint())
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()


def pick_by_keys(app, skill):
    tab_to(app, "skills")
    (column, row), (to_column, to_row) = CELLS[app.find("skills").at], CELLS[skill]
    across = [Qt.Key.Key_Right] * (to_column - column) + [Qt.Key.Key_Left] * (column - to_column)
    down = [Qt.Key.Key_Down] * (to_row - row) + [Qt.Key.Key_Up] * (row - to_row)
    app.key(*across, *down, Qt.Key.Key_Return)


def type_keys(app, words):
    """Each key goes to whatever has the focus by then."""
    app.wait(2 * BURST_SECONDS)
    for letter in words:
        QTest.keyClick(app.window.windowHandle(), letter)
        app.settle()
