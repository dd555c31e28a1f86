"""In the scenario, the gold button leads a first-time game master through all that the beast's notes advise."""

import pytest

from engine.hunters_moon.scenario import scenario_campaign
from tests.gui.hunters_moon.playing import ENTER, begin, changed, roll, state
from tests.gui.playing import display_of, words_in

HUNTERS = ("sera", "tomas", "jun", "odile")


def scenario(app, hunters=HUNTERS, beast=None, **setup):
    return begin(app, changed(scenario_campaign(), beast=beast or {}).edited(tonight=[*hunters, "beast"]), **setup)


def pass_over(app, hunters):
    for who in hunters:
        app.screen.do.answer({"do": "acted", "who": who})
    app.screen.rebuild()


@pytest.mark.parametrize(("hunters", "attacks_twice"), [(HUNTERS, True), (HUNTERS[:2], False)])
def test_at_midnight_the_beast_wails_and_then_snuffs(launch, hunters, attacks_twice):
    app = scenario(launch(), hunters, phase="battle", night="midnight")
    pass_over(app, hunters)

    app.click("next-turn")
    assert app.find("ability-wail").picked
    app.click("confirm")
    roll(app, "1 2")
    app.click("confirm")

    assert app.has("next-turn") == attacks_twice
    if attacks_twice:
        app.click("next-turn")
        assert app.find("ability-snuff").picked
    else:
        assert "Everybody has acted" in words_in(app.screen)


def test_a_beast_whose_mouth_is_wounded_does_not_wail(launch):
    app = scenario(launch(), beast={"wounds": ["mouth"]}, phase="battle", night="midnight")

    app.click("row-beast")

    assert app.find("ability-basic-attack").picked


def test_the_beasts_action_in_tracking_is_entered_already(launch):
    app = scenario(launch(), phase="tracking")

    app.click("row-beast", "confirm", "confirm")

    assert [state(app).sheet(who).emotion for who in HUNTERS] == [9] * 4


def test_the_first_wound_is_explained_whenever_it_comes(launch):
    app = scenario(launch(), phase="battle", night="midnight")

    app.click("row-sera", "change", "events-plus", "confirm")
    assert "Two dice say where." in words_in(display_of(app))
    roll(app, "6 6")
    assert "must roll higher than their number of wounds" in words_in(app.screen)
    roll(app, "6")

    app.click("change", "events-plus", "confirm")
    assert "Two dice say where." not in words_in(display_of(app))


def test_everybody_is_served_meat_and_the_carry_over_asks_only_about_what_was_won(launch):
    app = scenario(launch(), HUNTERS[:2], phase="aftermath", mvp="tomas")
    app.click("row-beast", "change", "state-dead", "confirm", "back")

    app.click("piece-each")
    assert [[meat.ability for meat in state(app).sheet(who).fresh] for who in HUNTERS[:2]] == [["rake"], ["wail"]]
    app.click("next-turn", "confirm", "confirm", "confirm", "next-turn", "store-0", "next")

    assert app.offered("keep-") == ["keep-sera-abilities", "keep-tomas-stored"]


def test_enter_in_the_empty_field_for_real_dice_leads_to_the_button(launch):
    app = begin(launch(), changed(jun={"real_dice": True}), phase="battle")
    app.click("row-jun", "attack-beast")

    app.key(ENTER)

    assert (state(app).pending.kind, app.window.focusWidget()) == ("check", app.find("confirm"))


@pytest.mark.parametrize("guided", [True, False])
def test_a_beast_that_got_away_leaves_flight_penalties_unless_the_hunt_is_guided(launch, guided):
    app = begin(launch(), scenario_campaign().edited(story={"guided": guided}), phase="aftermath")

    assert "The beast got away" in words_in(app.screen)
    assert "The beast lives on" in words_in(display_of(app))
    if guided:
        assert not app.has("next-turn")
    else:
        app.click("next-turn", "confirm")
        assert state(app).pending.kind == "price"


def test_a_weak_point_that_is_found_is_read_aloud_and_is_not_advised_again(launch):
    app = scenario(launch(), phase="tracking")
    app.click("row-sera", "track-weakness", "no-skill")
    roll(app, "5 4 1")
    assert "5 Legs · 4 + 1 = 5" in words_in(app.screen)
    roll(app, "6 5")

    assert "Read aloud Weak point: Lungs" in " ".join(words_in(app.screen).split())
    assert "The weak point is known" in words_in(app.screen)
    app.click("row-tomas")
    assert "It is public already." in words_in(app.screen)
    assert "Make the weak point public." not in words_in(app.screen)
    assert "Make the habit public." in words_in(app.screen)


def test_tracking_tells_which_actions_would_gain_nothing(launch):
    app = scenario(launch(), phase="tracking")
    app.screen.do.answer({"do": "track", "who": "sera", "act": "relocate", "to": "reservoir", "skill": "chase"})
    app.screen.do.answer({"do": "reply", "dice": [6, 5]})
    app.screen.do.answer({"do": "track", "who": "jun", "act": "obstruct", "skill": "chase"})
    app.screen.do.answer({"do": "reply", "dice": [6, 5]})
    app.screen.rebuild()

    app.click("row-tomas")

    assert "The beast is obstructed already." in words_in(app.screen)
    assert "It holds in the battle without this." in words_in(app.screen)


def test_a_find_that_is_shared_at_once_leaves_its_roll_on_show_and_is_not_offered_as_new(launch):
    app = begin(launch(), changed(scenario_campaign(), sera={"shares_all": True}), phase="drama")
    app.click("row-sera")
    app.click(app.offered("visit-")[0], "reply-inquire")
    roll(app, "5 5")
    roll(app, "4 5")

    assert "4 + 5 = 9" in words_in(app.screen)
    assert "Sera knows this already." in words_in(app.screen)
    assert "Learn the effect." in words_in(app.screen)


def test_a_miss_has_no_lesson_about_damage(launch):
    app = scenario(launch(), phase="battle")
    app.click("row-sera", "confirm")
    roll(app, "1 2")

    assert state(app).pending.kind == "last-call"
    assert "sublimation:" not in words_in(display_of(app))
