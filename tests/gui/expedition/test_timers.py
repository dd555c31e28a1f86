"""The three kinds of timer, in public and behind the curtain."""

import pytest

from engine.expedition.events import CardPlayed, LeaderNamed, MoonChosen, Pointed, TeamFormed, TimedOut
from gui.table.countdown import TimerFace
from gui.table.curtain import Curtain
from tests.gui.expedition.games import (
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


def at_the_team(table, timers, roles=FOUR):
    skip_visits(deal(table, roles, timers=timers, discussion_seconds=30, decision_seconds=20))
    return table


def at_a_card(table, timers, roles=WITCH_FIRST):
    send(at_the_team(table, timers, roles), (0, 1, 2), 0)
    table.hold()
    return table


def test_with_the_timers_off_there_is_none(launch):
    table = at_the_team(launch(), "off")
    table.wait(700)
    assert table.screen.findChildren(TimerFace) == []
    send(table, (0, 1, 2), 0)
    table.hold()

    assert table.screen.findChildren(TimerFace) == []
    assert table.sounds == []


def test_a_chime_sounds_in_public_only_and_forces_nothing(launch):
    table = at_the_team(launch(), "chime", WITCH_FIRST)
    table.wait(31)
    send(table, (0, 1, 2), 0)
    table.hold()
    table.wait(21)
    table.click("pick-fail", "confirm")

    assert table.sounds == ["chime"]
    assert events(table, TimedOut) == []
    assert events(table, CardPlayed) == [CardPlayed(1, 0, "fail")]


def test_a_late_team_throws_away_the_pick_and_says_what_happened(launch):
    table = at_the_team(launch(), "strict")
    table.click("seat-3")

    table.wait(30)

    assert events(table, TeamFormed) == [TeamFormed(1, (0, 1, 2), 0)]
    assert "Time ran out" in words_in(table.window)
    assert table.sounds == ["chime"]


def test_the_solo_timer_waits_until_the_result_has_been_read(launch):
    table = at_the_team(launch(), "strict")
    send(table, (0, 1, 2), 0)
    skip_visits(table)
    table.click("turn", "turn", "turn")
    table.wait(100)
    table.click("continue")
    table.wait(14)
    assert len(events(table, LeaderNamed)) == 1

    table.wait(1)

    assert events(table, LeaderNamed)[-1] == LeaderNamed(2, 1)


def test_the_amulet_the_inspection_and_the_talk_time_out(launch):
    table = at_the_team(launch(), "strict", TEN)
    expedition(table, (0, 1, 2, 3), 0, 1)
    expedition(table, (1, 2, 3), 2, 2)
    table.wait(31)
    assert [late.topic for late in events(table, TimedOut)] == ["amulet", "inspect"]

    to_the_finale_of_four(table, timers="strict")
    table.wait(180)

    assert isinstance(table.screen, Curtain)


def test_pausing_stops_a_public_timer_and_a_private_one(launch):
    table = at_the_team(launch(), "strict")
    table.key(ESCAPE)
    table.wait(100)
    table.click("resume")
    send(table, (0, 1, 2), 0)
    table.wait(100)
    table.hold()
    table.wait(10)
    table.click("pause")
    table.wait(100)
    table.click("resume")
    table.hold()
    table.wait(8)
    assert events(table, TimedOut) == []

    table.wait(2)

    assert events(table, TimedOut) == [TimedOut(1, 0, "card")]


@pytest.mark.parametrize(("before", "after"), [((), ("pick-success",)), (("pick-fail",), ())])
def test_a_private_timeout_is_silent_shows_nowhere_public_and_takes_the_usual_clicks(launch, before, after):
    table = at_a_card(launch(), "strict")
    face = public_face(table)
    table.click(*before)

    table.wait(20)

    assert table.offered("pick-") == ["pick-success"]
    assert public_face(table) == face
    assert words_in(table.window.notices).strip() == ""
    table.click(*after, "confirm")
    assert events(table, CardPlayed) == [CardPlayed(1, 0, "success")]
    assert table.sounds == []


def test_a_private_timeout_leaves_the_keys_with_an_open_rule_book(launch):
    table = at_a_card(launch(), "strict")
    table.click("pick-fail", "rules")

    table.wait(20)

    assert len(events(table, TimedOut)) == 1
    assert table.window.focusWidget() is table.find("search")


def test_one_timer_covers_a_whole_finale_turn_and_a_late_one_counts_for_nothing(launch):
    table = launch()
    to_the_finale_of_four(table, roles="moonlight-wolf witch seer wanderer", timers="strict", decision_seconds=20)
    table.click("end-talk")
    table.hold()
    table.wait(12)
    table.click("pick-1", "confirm")
    table.wait(8)

    table.click("pick-2", "confirm")
    assert table.offered("pick-") == ["pick-hold"]
    table.click("pick-hold", "confirm")

    assert events(table, Pointed) == [Pointed(0, ())]
    assert events(table, MoonChosen) == [MoonChosen(0, False)]
