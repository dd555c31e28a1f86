"""Second presses, and taking a public entry back."""

import pytest
from PySide6.QtCore import Qt

from engine.expedition.events import AmuletGiven, Inspected, LeaderNamed, RoleNamed, TeamFormed
from tests.gui.expedition.playing import (
    ESCAPE,
    FOUR,
    TEN,
    deal,
    events,
    expedition,
    finale_lap,
    send,
    skip_visits,
    to_the_finale_of_four,
)
from tests.gui.expedition.tours import tour_bots, tour_expedition
from tests.gui.playing import words_in
from tests.gui.slips import check_slips


def at_the_team(app, roles=FOUR, **settings):
    skip_visits(deal(app, roles, **settings))
    return app


@pytest.mark.parametrize("tour", [tour_expedition, tour_bots])
def test_a_second_press_does_nothing_new(launch, tour):
    assert check_slips(launch(), tour) == []


def test_a_team_and_its_token_come_back_as_entered(launch):
    app = at_the_team(launch())
    send(app, (0, 1, 2), 2)

    app.click("take-back")

    assert [app.find(f"seat-{seat}").isChecked() for seat in range(4)] == [True, True, True, False]
    assert app.find("seat-2").accessibleName().startswith("지호, Magic token")
    app.click("seat-0", "confirm")
    assert events(app, TeamFormed) == [TeamFormed(1, (0, 1, 2), 0)]


def test_a_team_stands_once_a_member_has_opened_the_curtain(launch):
    app = at_the_team(launch())
    send(app, (0, 1, 2), 2)
    app.hold()
    app.key(ESCAPE)

    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert not app.has("take-back")
    assert events(app, TeamFormed) == [TeamFormed(1, (0, 1, 2), 2)]


def test_a_timeout_stands(launch):
    app = at_the_team(launch(), timers="strict")

    app.wait(180)

    assert len(events(app, TeamFormed)) == 1
    assert not app.has("take-back")


def test_an_inspection_an_amulet_and_a_leader_are_taken_back_in_turn_but_no_card(launch):
    app = at_the_team(launch(), TEN)
    expedition(app, (0, 2, 6, 8), 0, 1)
    expedition(app, (0, 2, 6), 0, 3)
    app.click("seat-4", "confirm", "seat-2", "confirm")

    for seat, title in ((2, "Sam picks a player to inspect"), (4, "Diego gives somebody"), (3, "Diego names the next")):
        app.click("take-back")
        assert title in words_in(app.screen)
        assert app.find(f"seat-{seat}").isChecked()
    assert not app.has("take-back")

    app.click("seat-4", "confirm")
    assert app.offered("confirm") == [], "the new leader cannot take the amulet"
    app.click("seat-3", "confirm", "seat-5", "confirm")
    assert events(app, LeaderNamed)[-1] == LeaderNamed(3, 4)
    assert (events(app, AmuletGiven), events(app, Inspected)) == ([AmuletGiven(2, 3)], [Inspected(2, 3, 5)])
    app.hold()
    app.finish_visit()
    assert not app.has("take-back")


def test_the_talk_and_the_red_moons_claims_are_taken_back_but_not_the_moonrise(launch):
    app = launch()
    to_the_finale_of_four(app)
    app.click("end-talk", "take-back")
    finale_lap(app, [(1, 3), (0, 2), (1, 3), (0, 2)], "raise")
    app.click("moonrise", "onward", "onward", "seat-0", "confirm", "seat-2", "confirm", "pick-wanderer", "confirm")

    app.click("take-back", "take-back", "take-back")

    assert events(app, RoleNamed) == []
    assert "Lucía names the Seer" in words_in(app.screen)
    assert not app.has("take-back")


def test_a_strict_timer_still_forces_a_team_that_was_taken_back(launch):
    app = at_the_team(launch(), timers="strict")
    app.wait(100)
    send(app, (1, 2, 3), 2)
    app.click("take-back", "timer-switch")

    app.wait(85)

    assert events(app, TeamFormed) == [TeamFormed(1, (0, 1, 2), 0)]
