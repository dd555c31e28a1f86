from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.campaign.tabs import CampaignHold, CampaignTabs
from tests.gui.hunters_moon.playing import ESCAPE, begin, open_campaign
from tests.gui.playing import words_in


def is_shut(app):
    return isinstance(app.screen, CampaignHold) and not any(w in words_in(app.window) for w in ("Lamplicker", "Depot"))


def test_the_campaign_of_a_running_hunt_opens_only_by_the_hold_and_shuts_with_the_window(launch):
    app = begin(launch(), hold=False)
    app.key(ESCAPE)
    app.click("leave")
    app.open_setup("hunters-moon")

    app.click("latest", "hold")
    assert is_shut(app)
    app.hold()
    assert "Lamplicker" in words_in(app.screen)
    app.click("sheet-beast")
    app.window.interrupt()

    assert is_shut(app)


def test_the_hold_comes_again_after_the_players_were_shown_the_rules(launch):
    app = launch()
    app.host.change_settings(lessons_offered=("hunters-moon",))
    open_campaign(app)

    app.click("tab-switches", "show-players", "back")

    assert is_shut(app)


def test_an_undo_from_another_screen_shows_no_secret(launch):
    app = launch()
    app.host.change_settings(lessons_offered=("hunters-moon",))
    open_campaign(app)

    app.click("place-market", "delete", "tab-switches", "show-players", "notice-undo")

    assert is_shut(app)


def test_a_campaign_of_hunters_alone_needs_no_hold(launch):
    app = launch()
    app.host.change_settings(lessons_offered=("hunters-moon",))
    open_campaign(app, Campaign(id="ours", sheets=[Sheet(id="ana")]))

    app.click("back", "latest")

    assert isinstance(app.screen, CampaignTabs)
