"""The moments, the recap that plays by itself, and the public record."""

from engine.expedition.events import CardTurned
from gui.expedition.boards.pile import TURN_SECONDS
from gui.expedition.moments import SettingOut
from gui.table.secrets.curtain import Curtain
from tests.gui.expedition.playing import ESCAPE, FOUR, TEN, deal, events, expedition, reveal, send, skip_visits
from tests.gui.playing import display_of, words_in


def test_the_party_walks_and_then_the_laptop_goes_round(launch):
    app = launch(motion=True)
    skip_visits(deal(app, FOUR))
    app.click("seat-0", "seat-1", "seat-2", "seat-0", "confirm")
    setting_out = app.picture()

    app.wait(1)

    assert isinstance(app.screen, SettingOut)
    assert app.picture() != setting_out
    app.wait(2)
    assert isinstance(app.screen, Curtain)


def test_the_cards_turn_one_after_another_and_wait_in_a_pause(launch):
    app = launch(motion=True)
    skip_visits(deal(app, FOUR))
    send(app, (0, 1, 2), 0)
    skip_visits(app)
    app.click("turn")
    app.wait(TURN_SECONDS)
    assert len(events(app, CardTurned)) == 2
    assert "succeeded" not in words_in(display_of(app))
    app.key(ESCAPE)
    app.wait(30)
    app.click("resume")
    assert len(events(app, CardTurned)) == 2

    app.click("turn-2")

    assert "The expedition succeeded!" in words_in(display_of(app))
    assert app.sounds[-3:] == ["flip", "flip", "success"]


def after_an_amulet(app):
    """Sam has seen that the Wanderer appears as a wolf."""
    skip_visits(deal(app, TEN))
    expedition(app, (0, 2, 6, 8), 0, 1)
    expedition(app, (0, 2, 6), 0, 3)
    app.click("seat-4", "confirm", "seat-2", "confirm")
    skip_visits(app)
    return app


def test_the_record_has_what_a_holder_says_and_the_replay_exposes_a_lie(launch):
    app = after_an_amulet(launch())
    app.click("claim-wolves")
    for screen in (app.screen, display_of(app)):
        assert "Leader: Diego · Team: Mina, 지호, and Noor. Magic token: Mina. · Sam says" in words_in(screen)
        assert "지호, Wolf, says Sam" in words_in(screen)

    app.click("record", "claim-2-village", "record")

    for screen in (app.screen, display_of(app)):
        assert "Sam says the amulet showed 지호 as village" in words_in(screen)
        assert "Wanderer" not in words_in(screen)
    app.key(ESCAPE)
    expedition(app, (0, 1, 2, 6), 0)
    reveal(app)
    app.host.change_settings(motion=True)
    app.click("replay")
    told = []
    while app.has("onward"):
        told.append(words_in(display_of(app)))
        app.wait(3.25)
    assert "Expedition 1 came home safe" in told[0]
    assert "Sam lied about the amulet!" in told[2]
    assert "Diego played Fail." in told[3]
    assert "The village wins" in words_in(app.screen)
