"""Short visits, quick nights, tonight's roles and short calls."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.chance import WrittenChance
from engine.games import load_game
from engine.one_night.events import Dealt
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from gui.driver import LEFT_BUTTON
from gui.one_night.setup.tonight import TonightsRoles
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.visit import RoleVisit
from scripts.benchmark_pace import HOSTS_DECK, Pace, first_game, hosts_deck
from tests.gui.mafia import playing as mafia
from tests.gui.one_night.playing import deal, deal_with_bots
from tests.gui.playing import NAMES, check_fit, display_of, take_turn, words_in
from tests.gui.table.narration.nights import one_night, play_calls
from tests.long import long

ONE_LAP = "troublemaker seer villager werewolf robber werewolf"
TWO_LAPS = "insomniac robber werewolf villager seer troublemaker"


def secret(app):
    return app.find("secret").accessibleName()


def steps(app):
    return len(app.host.game.session.saved.steps)


def test_the_first_game_for_six_takes_24_presses_and_36_seconds(launch):
    assert first_game(launch()) == Pace(hand_overs=6, presses=24, seconds=36)


def test_a_quick_night_of_the_hosts_deck_takes_16_hand_overs(launch):
    assert hosts_deck(launch(), 2) == Pace(hand_overs=16, presses=40, seconds=72)


def test_two_picks_share_a_confirmation_and_nothing_counts_before_it(launch):
    app = deal(launch(), ONE_LAP)
    app.hold()
    before = steps(app)

    app.click("pick-1", "confirm", "pick-1", "pick-2")
    assert steps(app) == before
    app.click("confirm")

    assert secret(app) == "You swapped Diego’s card and 지호’s card."


def test_a_hunch_cannot_be_passed_and_moves_the_hand_as_a_real_pick_does(launch):
    app = deal(launch(), "villager werewolf troublemaker villager werewolf hunter")
    app.hold()

    assert sorted(app.offered("pick-")) == ["pick-c0", "pick-c1", "pick-c2"]
    app = deal(launch(), "villager hunter troublemaker villager tanner minion")
    app.hold()
    app.click("pick-1")
    assert app.offered("pick-") == ["pick-2"]


def test_a_game_saved_between_two_picks_of_a_group_asks_only_for_the_second(launch):
    app = deal(launch(), ONE_LAP)
    app.hold()
    app.host.game.session.answer(1)

    app = launch()
    app.click("continue")
    app.hold()

    assert "Diego, already picked" in words_in(app.screen)
    app.click("pick-2", "confirm")
    assert secret(app) == "You swapped Diego’s card and 지호’s card."


def test_a_seen_card_is_large_and_stays_while_a_hunch_is_asked(launch):
    app = deal(launch(), "seer werewolf witch villager robber troublemaker")
    app.hold()
    app.click("pick-1", "confirm")

    assert "A hunch" in words_in(app.screen)
    assert secret(app) == "You saw Diego’s card: Werewolf."
    assert app.find("secret-card-0").width() > 1.5 * app.find("card-1").width()


def test_a_pick_that_shows_later_says_in_which_lap(launch):
    app = deal(launch(), "robber doppelganger werewolf villager seer troublemaker")
    app.hold()
    app.click("pick-2")
    while app.has("confirm"):
        app.make_picks()

    assert "You will see what came of it in lap 2." in secret(app)


def at_the_glance(app):
    deal(app, TWO_LAPS)
    for _ in range(3):
        take_turn(app)
    app.wait(1)
    return app


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_glance_shows_while_it_is_held_and_letting_go_passes_on(launch, by_mouse):
    app = at_the_glance(launch())
    handle, spot = app.window.windowHandle(), app.spot_of("hold")
    assert "let go to pass on" in words_in(app.screen)

    QTest.mousePress(handle, LEFT_BUTTON, pos=spot) if by_mouse else QTest.keyPress(handle, Qt.Key.Key_Space)
    app.wait(10)
    assert secret(app) == "Your card is now: Robber."
    assert app.find("done").accessibleName() == "Let go to pass on"
    QTest.mouseRelease(handle, LEFT_BUTTON, pos=spot) if by_mouse else QTest.keyRelease(handle, Qt.Key.Key_Space)
    app.wait(0.1)

    assert isinstance(app.screen, Curtain)
    assert app.screen.player.name == "Diego"


@pytest.mark.parametrize("holds", [False, True])
def test_whoever_lets_go_early_or_cannot_hold_ends_a_glance_with_done(launch, holds):
    app = at_the_glance(launch())
    app.host.change_settings(hold_to_open=holds)
    app.hold() if holds else app.click("hold", "open")
    app.wait(10)

    assert app.find("done").accessibleName() == "Done"
    app.click("done")
    assert app.screen.player.name == "Diego"


def test_a_lone_players_glance_survives_letting_go_by_habit(launch):
    app = deal_with_bots(launch(), TWO_LAPS, ".nn")
    take_turn(app)
    while not isinstance(app.screen, Curtain):
        app.wait(1)
    app.hold()
    app.wait(5)

    assert secret(app).startswith("Your card is now")


@pytest.mark.parametrize("language", ["ko", "es"])
def test_a_glances_hint_fits_the_evenings_first_curtain_at_the_largest_table(launch, language):
    app = launch(language)
    app.host.change_settings(larger_text=True)
    mafia.deal(app, " ".join(["mafioso"] * 4 + ["civilian"] * 16).split(), mafia.TWENTY, way="eyes-closed")
    while not isinstance(app.screen, Curtain):
        app.wait(1)
    app.picture()

    assert app.screen.notices
    assert app.host.text("curtain-hint-glance", way="hold") in words_in(app.screen)


@pytest.mark.parametrize("language", ["en", "ko", "es"])
def test_a_glances_hint_fits_beside_the_mirror_warning_on_a_narrow_cloth(launch, language):
    for players in (4, 7, 10):
        app = launch(language)
        app.seat(NAMES[:players])
        app.host.start_game("expedition", load_game("expedition").default_setup(players))
        app.picture()

        assert app.screen.notices
        assert app.host.text("curtain-hint-glance", way="hold") in words_in(app.screen)


def test_a_visit_opens_with_no_tip_wherever_the_focus_falls(launch, monkeypatch):
    app = deal(launch(), "robber seer villager werewolf troublemaker werewolf")
    monkeypatch.setattr(RoleVisit, "first_focus", lambda visit: visit.named()["pick-c0"])
    app.hold(3)
    refusal = app.find("pick-c0").refusal
    assert words_in(app.screen).count(f"\n{refusal}") == 0

    app.key(Qt.Key.Key_Tab)
    app.key(Qt.Key.Key_Backtab)
    assert words_in(app.screen).count(f"\n{refusal}") == 1


def test_a_visit_shows_the_deck_and_esc_hides_both(launch):
    app = deal(launch(), ONE_LAP)
    app.hold()
    app.click("deck")

    assert "Werewolf × 2" in words_in(app.screen)
    assert app.host.text("one-night-rule-robber") in words_in(app.screen)
    app.key(Qt.Key.Key_Escape)
    assert isinstance(app.screen, Curtain)


def test_a_drawn_pick_is_told_to_its_player(launch):
    app, cards = launch(), HOSTS_DECK.split()
    app.seat(NAMES[:8])
    app.chance = WrittenChance({"deal": [cards[2], *cards[3:], *cards[:2]]})
    app.host.start_game("one-night", OneNightSetup(deck=cards, most_laps=2))
    app.hold()

    assert app.screen.view.last(Dealt).role == "alpha-wolf"
    assert "The app picked for you.\nYou swapped" in secret(app)


def setup_for(app, players):
    app.seat(NAMES[:players])
    app.open_setup("one-night")
    return app


def recommended(app):
    return [name for name in app.offered("way-") if "Recommended" in app.find(name).accessibleDescription()]


def test_setup_gives_each_ways_minutes_and_says_what_a_quick_night_picks(launch):
    app = setup_for(launch(), 8)
    assert (app.has("way-quick"), recommended(app)) == (False, ["way-pass-the-laptop"])

    app.click("preset-daggers")

    assert all("min" in app.find(way).accessibleName() for way in app.offered("way-"))
    assert (len(app.offered("way-")), recommended(app), app.screen.chosen().most_laps) == (4, ["way-quick"], 2)
    assert "the app picks which card the Copycat copies and whom the vampires bite." in words_in(app.screen)
    app.click("way-pass-the-laptop")
    app.key(Qt.Key.Key_Escape)
    app.open_setup("one-night")
    assert app.screen.chosen().most_laps is None


def test_eyes_closed_is_recommended_only_to_a_table_that_has_a_voice(launch):
    app = launch()
    app.host.change_settings(pace=200, short_calls=True, call_seconds=6)
    setup_for(app, 8).click("preset-suspects")
    assert recommended(app) == ["way-eyes-closed"]

    app.voice.fault = "no-service"
    app.voice.changed.emit()
    assert recommended(app) == ["way-pass-the-laptop"]


def test_tonights_roles_come_before_the_deal_only_when_there_is_news(launch):
    app = setup_for(launch(), 5)
    app.click("start")
    assert words_in(app.screen).count("New ") == 5
    app.click("deal")
    app.host.open_setup("one-night")
    app.click("start")
    assert not app.has("deal")

    app.host.change_roster(app.host.roster.welcome("Noor"))
    app.host.open_setup("one-night")
    assert "The deck changed for 6 players. In: Minion." in words_in(app.screen)
    app.click("start")

    for said in (words_in(app.screen), words_in(display_of(app))):
        assert (said.count("New to 1"), said.count("New  "), "In: Minion." in said) == (5, 1, True)
        assert said.index("Werewolf") < said.index("Minion ×") < said.index(app.host.text("one-night-rule-seer"))


def test_tonights_roles_tell_a_goal_that_is_no_teams(launch):
    app = setup_for(launch(), 8)
    app.click("preset-daggers", "tonight")

    assert "You win if the player with that mark dies." in words_in(app.screen)
    assert "You win if no vampire dies." not in words_in(app.screen)


@pytest.mark.parametrize(("language", "second"), [("es", "ko"), long("en", "es"), long("ko", "en")])
def test_every_role_fits_tonights_roles_on_the_laptop_and_the_display(launch, language, second):
    def tour(app, names, look):
        app.host.open_overlay(TonightsRoles(app.host, list(ROLES), (), (), None))
        app.find("roles").content.grab()
        for page in range(0, len(ROLES), 6):
            look(f"roles-{page}")
            app.wait(12)

    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check_fit(app, tour, NAMES) == []


def test_the_display_turns_through_a_long_list_of_roles(launch):
    app = setup_for(launch(), 8)
    app.click("preset-rivals", "tonight")
    first = words_in(display_of(app))
    app.wait(12)

    assert ("Oracle" in first, "Mortician" in first, "Mortician" in words_in(display_of(app))) == (True, False, True)


def test_short_calls_keep_only_what_knowing_the_roles_cannot_replace(launch):
    nights = []
    for short in (False, True):
        app = launch()
        app.host.change_settings(short_calls=short)
        one_night(
            app, "werewolf minion seer psychic robber villager", way="narrator-only", **{"variant/psychic": "centre"}
        )
        app.click("onward")
        start = app.clock.now()
        play_calls(app)
        nights.append((app.clock.now() - start, [line.words for _, line in app.voice.heard]))

    (usual, _), (seconds, lines) = nights
    assert seconds < 0.7 * usual
    assert {
        "Seer, open your eyes.",
        "Minion, open your eyes. Every wolf, raise a thumb, with your eyes closed.",
        "Psychic, open your eyes. You may look at one centre card.",
    } <= set(lines)
