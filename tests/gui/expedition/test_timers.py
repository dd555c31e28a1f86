"""The three kinds of timer, in public and behind the curtain."""

from engine.expedition.events import CardPlayed, LeaderNamed, MoonChosen, Pointed, TeamFormed, TimedOut
from gui.table.secrets.curtain import Curtain
from gui.table.widgets.countdown import TimerFace
from tests.gui.expedition.playing import (
    ESCAPE,
    FOUR,
    TEN,
    deal,
    events,
    expedition,
    send,
    skip_visits,
    to_the_finale_of_four,
)
from tests.gui.playing import words_in
from tests.gui.secrecy import public_face

WITCH_FIRST = "witch seer wanderer moonlight-wolf"


def at_the_team(app, timers, roles=FOUR):
    skip_visits(deal(app, roles, timers=timers, discussion_seconds=30, decision_seconds=20))
    return app


def at_a_card(app, timers, roles=WITCH_FIRST):
    send(at_the_team(app, timers, roles), (0, 1, 2), 0)
    app.hold()
    return app


def test_with_the_timers_off_there_is_none(launch):
    app = at_the_team(launch(), "off")
    app.wait(700)
    assert app.screen.findChildren(TimerFace) == []
    send(app, (0, 1, 2), 0)
    app.hold()

    assert app.screen.findChildren(TimerFace) == []
    assert "chime" not in app.sounds


def test_a_chime_sounds_in_public_only_and_forces_nothing(launch):
    app = at_the_team(launch(), "chime", WITCH_FIRST)
    app.wait(31)
    send(app, (0, 1, 2), 0)
    app.hold()
    app.wait(21)
    app.click("pick-fail")

    assert app.sounds == ["chime", "footsteps"]
    assert events(app, TimedOut) == []
    assert events(app, CardPlayed) == [CardPlayed(1, 0, "fail")]


def test_a_late_team_throws_away_the_pick_and_says_what_happened(launch):
    app = at_the_team(launch(), "strict")
    app.click("seat-3")

    app.wait(30)

    assert events(app, TeamFormed) == [TeamFormed(1, (0, 1, 2), 0)]
    assert "Time ran out" in words_in(app.window)
    assert app.sounds == ["chime", "footsteps"]


def test_the_solo_timer_waits_until_the_result_has_been_read(launch):
    app = at_the_team(launch(), "strict")
    send(app, (0, 1, 2), 0)
    skip_visits(app)
    app.click("turn")
    app.wait(100)
    app.click("continue")
    app.wait(14)
    assert len(events(app, LeaderNamed)) == 1

    app.wait(1)

    assert events(app, LeaderNamed)[-1] == LeaderNamed(2, 1)


def test_the_amulet_the_inspection_and_the_talk_time_out(launch):
    app = at_the_team(launch(), "strict", TEN)
    expedition(app, (0, 1, 2, 3), 0, 1)
    expedition(app, (1, 2, 3), 2, 2)
    app.wait(31)
    assert [late.topic for late in events(app, TimedOut)] == ["amulet", "inspect"]

    to_the_finale_of_four(app, timers="strict")
    app.wait(180)

    assert isinstance(app.screen, Curtain)


def test_pausing_stops_a_public_timer_and_a_private_one(launch):
    app = at_the_team(launch(), "strict")
    app.key(ESCAPE)
    app.wait(100)
    app.click("resume")
    send(app, (0, 1, 2), 0)
    app.wait(100)
    app.hold()
    app.wait(10)
    app.click("pause")
    app.wait(100)
    app.click("resume")
    app.hold()
    app.wait(8)
    assert events(app, TimedOut) == []

    app.wait(2)

    assert events(app, TimedOut) == [TimedOut(1, 0, "card")]


def test_a_private_timeout_is_silent_shows_nowhere_public_and_takes_the_usual_press(launch):
    app = at_a_card(launch(), "strict")
    face, sounds = public_face(app), list(app.sounds)

    app.wait(20)

    assert app.offered("pick-") == ["pick-success"]
    assert public_face(app) == face
    assert words_in(app.window.notices).strip() == ""
    app.click("pick-success")
    assert events(app, CardPlayed) == [CardPlayed(1, 0, "success")]
    assert app.sounds == sounds


def test_a_private_timeout_leaves_the_keys_with_an_open_rule_book(launch):
    app = at_a_card(launch(), "strict")
    app.click("rules")

    app.wait(20)

    assert len(events(app, TimedOut)) == 1
    assert app.window.focusWidget() is app.find("search")


def test_one_timer_covers_a_whole_finale_turn_and_a_late_one_counts_for_nothing(launch):
    app = launch()
    to_the_finale_of_four(app, roles="moonlight-wolf witch seer wanderer", timers="strict", decision_seconds=20)
    app.click("end-talk")
    app.hold()
    app.wait(12)
    app.click("pick-1", "confirm")
    app.wait(8)

    app.click("pick-2", "confirm")
    assert app.offered("pick-") == ["pick-hold"]
    app.click("pick-hold", "confirm")

    assert events(app, Pointed) == [Pointed(0, ())]
    assert events(app, MoonChosen) == [MoonChosen(0, False)]
