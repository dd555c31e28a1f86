"""Setup, picking a team, the endings, and resuming."""

import pytest
from PySide6.QtCore import Qt

from engine.expedition.events import TeamFormed
from engine.expedition.setup import ExpeditionSetup, deck_for
from gui.table.curtain import Curtain
from tests.gui.expedition.games import (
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
from tests.gui.playing import NAMES, display_of, take_turn, words_in


def resume(launch):
    table = launch()
    table.click("continue")
    return table


def test_setup_keeps_its_choices_and_follows_the_table(launch):
    table = launch()
    table.seat(NAMES[:4])
    table.open_setup("expedition")
    table.click("role-greenhorn", "order-3-2-2-3", "timers-strict", "discussion-plus", *["decision-minus"] * 6)
    timers = {"timers": "strict", "discussion_seconds": 210, "decision_seconds": 20}
    chosen = ExpeditionSetup(deck=deck_for(4, ["greenhorn"]), order="3-2-2-3", **timers)
    table.click("start")
    table.app.open_setup("expedition")
    assert table.screen.chosen() == chosen

    table.seat(NAMES[:7])
    assert table.screen.chosen() == ExpeditionSetup(deck=deck_for(7), **timers)
    for role, village in (
        ("greenhorn", ["wanderer", "greenhorn"]),
        ("wanderer", ["villager", "greenhorn"]),
        ("villager", ["villager", "villager"]),
    ):
        table.click(f"role-{role}")
        assert table.screen.chosen().deck == deck_for(7, village)


def test_a_team_can_be_changed_until_it_sets_out(launch):
    table = deal(launch(), FOUR)
    skip_visits(table)
    table.click("seat-0", "seat-1", "seat-2")
    assert table.offered("seat-") == ["seat-0", "seat-1", "seat-2"]
    table.click("seat-1", "step-team", "seat-1", "seat-3")
    assert table.offered("confirm") == []

    table.click("seat-3", "confirm")

    assert events(table, TeamFormed) == [TeamFormed(1, (0, 2, 3), 3)]


def test_a_team_is_picked_by_keys_alone(launch):
    table = deal(launch(), FOUR)
    skip_visits(table)
    enter, right = Qt.Key.Key_Return, Qt.Key.Key_Right

    table.key(enter, right, enter, right, enter, enter, enter)

    assert events(table, TeamFormed) == [TeamFormed(1, (0, 1, 2), 2)]


def test_seats_say_who_can_still_lead_and_the_recap_tells_what_the_amulet_showed(launch):
    table = deal(launch(), TEN)
    skip_visits(table)
    expedition(table, (0, 2, 6, 8), 0, 1)
    expedition(table, (0, 2, 6), 0, 3)
    assert table.offered("seat-") == [f"seat-{seat}" for seat in (2, 4, 5, 6, 7, 8, 9)]
    table.click("seat-4", "confirm", "seat-2", "confirm")
    skip_visits(table)
    assert table.find("seat-2").accessibleName() == "지호, Can lead or take an amulet, Inspected"
    assert table.find("seat-4").accessibleName() == "Sam, Amulet"
    expedition(table, (0, 1, 2, 6), 0)
    table.hold()
    assert "The village wins: three expeditions succeeded" in words_in(table.screen)
    assert not table.has("page-hunches")

    table.click("to-recap")

    assert "Sam’s amulet showed 지호 on the wolf side." in words_in(table.screen)
    assert "Expedition 3 · Mina: Success, Diego: Fail, 지호: Success, Noor: Success" in words_in(table.screen)
    table.click("play-again")
    assert isinstance(table.screen, Curtain)


@pytest.mark.parametrize(
    ("hands", "named", "verdict"),
    [
        ([(1, 3), (0, 2), (1, 3), (0, 2)], (), "The village wins: it pointed out every wolf"),
        ([(1, 2), (0, 3), (1, 0), (0, 2)], (), "The wolves win: the village missed a wolf"),
        ([(1, 3), (0, 2), (1, 0), (0, 2)], (), "The wolves win: 1 hand strayed, with 0 allowed"),
        ([(1, 3), (0, 2), (1, 3), (0, 2)], (0, 2), "The wolves win: the Moonlight Wolf named both roles"),
        ([(1, 3), (0, 2), (1, 3), (0, 2)], (2, 0), "The village wins: the Moonlight Wolf guessed wrong"),
    ],
)
def test_the_finale_says_who_won_and_why_only_after_the_gate(launch, hands, named, verdict):
    table = launch()
    to_the_finale_of_four(table)
    finale_lap(table, hands, "raise" if named else "hold")
    table.click("moonrise")
    for pick in [*(f"seat-{seat}" for seat in named), "pick-wanderer"] if named else []:
        table.click(pick, "confirm")
    if not named:
        table.click("continue")
    assert " win" not in words_in(table.window)

    table.hold()

    assert verdict in words_in(table.screen)
    table.click("page-hunches")
    assert "Mina 1 / 1, Diego 1 / 1, 지호 1 / 1, Lucía –" in words_in(table.screen)


def test_the_notes_give_one_line_to_each_kind_of_card_played(launch):
    table = launch()
    to_the_finale_of_four(table)
    table.click("end-talk")
    take_turn(table)

    table.hold()

    assert "On expeditions 1 and 2 you played Fail." in words_in(table.find("notes").content)


def test_the_table_display_explains_the_finale_where_no_timer_takes_the_room(launch):
    table = launch()
    to_the_finale_of_four(table, timers="off")
    assert "No hand may stray onto a village player." in words_in(display_of(table))
    finale_lap(table, [(1, 3), (0, 2), (1, 3), (0, 2)], "raise")

    table.click("moonrise")

    assert "nobody may give advice" in words_in(display_of(table))


def test_a_game_resumes_with_its_timer_paused_its_curtain_closed_and_its_cards_as_turned(launch):
    table = deal(launch(), FOUR, timers="strict")
    skip_visits(table)
    table.wait(60)
    table = resume(launch)
    table.wait(500)
    table.click("timer-switch")
    table.wait(115)
    send(table, (0, 1, 2), 0)
    table.hold()
    table.click("pick-success", "confirm")

    table = resume(launch)
    assert isinstance(table.screen, Curtain)
    table.hold()
    assert "On expedition 1 you played Success." in words_in(table.screen)
    skip_visits(table)
    table.click("turn", "turn")

    table = resume(launch)
    assert [table.has(f"card-{index}") for index in range(3)] == [True, True, False]
    table.click("turn")
    assert "The expedition succeeded" in words_in(resume(launch).screen)


def test_the_practice_visit_shows_a_pack_has_a_card_to_choose_and_leads_to_setup(launch):
    table = launch()
    table.click("game-expedition", *["next"] * 5, "practice")
    assert "only practice" in words_in(table.screen)
    table.hold()
    assert "Your pack: Rabbit." in words_in(table.screen)
    assert sorted(table.offered("pick-")) == ["pick-fail", "pick-success"]
    table.click("pick-fail", "confirm")
    assert "On expedition 1 you played Fail." in words_in(table.screen)

    table.finish_visit()

    assert table.has("start")


def test_the_table_display_keeps_the_track_during_a_lap_and_says_whose_turn_it_is(launch):
    table = deal(launch(), FOUR)
    skip_visits(table)
    expedition(table, (0, 1, 3), 0, 2)
    send(table, (1, 3), 3)
    take_turn(table)
    table.hold()

    shown = words_in(display_of(table))

    assert "Lucía’s turn" in shown
    assert "Expedition 1, a team of 3 · 2 Fails" in shown
    assert "Lucía, Magic token" in shown
