"""Setup, picking a team, the endings, and resuming."""

import pytest
from PySide6.QtCore import Qt

from engine.expedition.events import TeamFormed
from engine.expedition.setup import ExpeditionSetup, deck_for
from gui.table.secrets.curtain import Curtain
from tests.gui.expedition.playing import (
    ESCAPE,
    FOUR,
    TEN,
    deal,
    events,
    expedition,
    finale_lap,
    leave,
    notes_of,
    pass_moments,
    play_card,
    reveal,
    send,
    skip_visits,
    to_the_finale_of_four,
)
from tests.gui.playing import NAMES, display_of, take_turn, words_in
from tests.gui.transcripts import said_by


def resume(launch):
    app = launch()
    app.click("continue")
    return app


def test_setup_keeps_its_choices_and_follows_the_table(launch):
    app = launch()
    app.seat(NAMES[:4])
    app.open_setup("expedition")
    app.click("greenhorn-in", "order-3-2-2-3", "timers-strict", "discussion-plus", *["decision-minus"] * 6)
    timers = {"timers": "strict", "discussion_seconds": 210, "decision_seconds": 20, "finale": "open"}
    chosen = ExpeditionSetup(deck=deck_for(4, ["greenhorn"]), order="3-2-2-3", **timers)
    app.click("start")
    app.host.open_setup("expedition")
    assert app.screen.chosen() == chosen

    app.seat(NAMES[:7])
    assert app.screen.chosen() == ExpeditionSetup(deck=deck_for(7), **timers)
    for chip, village in (
        ("greenhorn-in", ["wanderer", "greenhorn"]),
        ("greenhorn-in", ["wanderer", "greenhorn"]),
        ("wanderer-out", ["villager", "greenhorn"]),
        ("greenhorn-out", ["villager", "villager"]),
    ):
        app.click(chip)
        assert app.screen.chosen().deck == deck_for(7, village)


def test_a_team_can_be_changed_until_it_sets_out(launch):
    app = deal(launch(), FOUR)
    skip_visits(app)
    app.click("seat-0", "seat-1", "seat-2")
    assert app.offered("seat-") == ["seat-0", "seat-1", "seat-2"]
    app.click("seat-1", "step-team", "seat-1", "seat-3")
    assert app.offered("confirm") == []

    app.click("seat-3", "confirm")

    assert events(app, TeamFormed) == [TeamFormed(1, (0, 2, 3), 3)]


def test_a_team_is_picked_by_keys_alone(launch):
    app = deal(launch(), FOUR)
    skip_visits(app)
    enter, right = Qt.Key.Key_Return, Qt.Key.Key_Right

    app.key(enter, right, enter, right, enter, enter, enter)

    assert events(app, TeamFormed) == [TeamFormed(1, (0, 1, 2), 2)]


def test_seats_say_who_can_still_lead_and_the_recap_tells_what_the_amulet_showed(launch):
    app = deal(launch(), TEN)
    skip_visits(app)
    expedition(app, (0, 2, 6, 8), 0, 1)
    expedition(app, (0, 2, 6), 0, 3)
    assert app.offered("seat-") == [f"seat-{seat}" for seat in (2, 4, 5, 6, 7, 8, 9)]
    app.click("seat-4", "confirm", "seat-2", "confirm")
    skip_visits(app)
    app.click("claim-nothing")
    assert app.find("seat-2").accessibleName() == "지호, Seen by Sam, Can still lead, Inspected"
    assert app.find("seat-4").accessibleName() == "Sam, Amulet"
    expedition(app, (0, 1, 2, 6), 0)
    reveal(app)
    assert "The village wins: three expeditions succeeded" in words_in(app.screen)
    assert not app.has("page-hunches")

    app.click("to-recap")

    assert "Sam’s amulet showed 지호 on the wolf side." in words_in(app.screen)
    assert "Expedition 3 · Mina: Success, Diego: Fail, 지호: Success, Noor: Success" in words_in(app.screen)
    app.click("play-again")
    assert isinstance(app.screen, Curtain)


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
    app = launch()
    to_the_finale_of_four(app)
    finale_lap(app, hands, "raise" if named else "hold")
    app.click("moonrise")
    pass_moments(app)
    for pick in [*(f"seat-{seat}" for seat in named), "pick-wanderer"] if named else []:
        app.click(pick, "confirm")
    if not named:
        app.click("continue")
    assert " win" not in words_in(app.window)

    app.hold()
    while app.has("onward"):
        assert " win" not in words_in(app.window)
        app.click("onward")

    assert verdict in words_in(app.screen)
    app.click("page-hunches")
    for score in ("Mina, 1 / 1", "Diego, 1 / 1", "지호, 1 / 1", "Lucía, –"):
        assert score in words_in(app.screen)


def test_the_notes_give_one_line_to_each_kind_of_card_played(launch):
    app = launch()
    to_the_finale_of_four(app)
    app.click("end-talk")
    take_turn(app)

    app.hold()

    assert "On expeditions 1 and 2 you played Fail." in words_in(notes_of(app).content)


def test_the_table_display_gives_the_finales_rules_and_keeps_the_track(launch):
    app = launch()
    to_the_finale_of_four(app)
    assert "Hide your exact role: the Moonlight Wolf may raise the Red Moon" in words_in(display_of(app))
    assert "Judgment: point out every wolf. Stray hands allowed: 0" in words_in(display_of(app))
    finale_lap(app, [(1, 3), (0, 2), (1, 3), (0, 2)], "raise")

    app.click("moonrise")
    pass_moments(app)

    assert "nobody may give advice" in words_in(display_of(app))
    app.click("seat-0", "confirm", "seat-2", "confirm", "pick-wanderer")
    for screen in (app.screen, display_of(app)):
        assert "Expedition 2, a team of 2 · 2 Fails" in words_in(screen)


def test_a_game_resumes_with_its_timer_paused_its_curtain_closed_and_its_cards_as_turned(launch):
    app = deal(launch(), FOUR, timers="strict")
    skip_visits(app)
    app.wait(60)
    app = resume(launch)
    app.wait(500)
    app.click("timer-switch")
    app.wait(115)
    send(app, (0, 1, 2), 0)
    app.hold()
    play_card(app, "success")

    app = resume(launch)
    assert isinstance(app.screen, Curtain)
    assert app.screen.player.name == "Diego"
    skip_visits(app)
    app.click("turn-2", "turn-1")

    app = resume(launch)
    assert [app.has(f"card-{index}") for index in range(3)] == [True, True, False]
    app.click("turn")
    assert "The expedition succeeded" in words_in(resume(launch).screen)


def test_the_practice_visit_shows_a_pack_has_a_card_to_choose_and_leads_to_setup(launch):
    app = launch()
    app.click("game-expedition", *["next"] * 5, "practice")
    assert "only practice" in words_in(app.screen)
    app.hold()
    assert "Your pack: Rabbit." in words_in(app.screen)
    assert sorted(app.offered("pick-")) == ["pick-fail", "pick-success"]

    play_card(app, "fail")

    assert app.has("start")


def test_the_table_display_keeps_the_track_during_a_lap_and_says_whose_turn_it_is(launch):
    app = deal(launch(), FOUR)
    skip_visits(app)
    expedition(app, (0, 1, 3), 0, 2)
    send(app, (1, 3), 3)
    app.hold()
    play_card(app, "success")
    app.hold()

    shown = words_in(display_of(app))

    assert "Lucía’s turn" in shown
    assert "Expedition 1, a team of 3 · 2 Fails" in shown
    assert "Lucía, Magic token" in shown


@pytest.mark.parametrize(("target", "name", "side"), [(6, "Noor", "village"), (5, "하준", "wolf"), (2, "지호", "wolf")])
def test_the_amulet_tells_its_holder_the_side_that_a_player_appears_as(launch, target, name, side):
    app = deal(launch(), TEN)
    skip_visits(app)
    expedition(app, (0, 2, 6, 8), 0, 1)
    expedition(app, (0, 2, 6), 0, 3)
    app.click("seat-4", "confirm", f"seat-{target}", "confirm")

    app.hold()

    assert f"Your amulet showed {name} on the {side} side." in words_in(app.screen)
    assert f"{side.title()} side" in said_by(app.screen)


def test_the_trophies_go_to_the_side_that_won(launch):
    app = launch()
    to_the_finale_of_four(app)
    finale_lap(app, [(1, 2), (0, 3), (1, 0), (0, 2)], "hold")
    app.click("moonrise", "continue")

    reveal(app)

    won = app.host.text("badge-won")
    for screen in (app.screen, display_of(app)):
        seats = [line.strip("[]").split(", ") for line in said_by(screen)]
        assert [words[0] for words in seats if won in words] == ["Diego", "Lucía"]
    for seat, fate in ((1, "Witch, Pointed out"), (3, "Moonlight Wolf, Missed"), (0, "Seer, 1 stray hand")):
        assert fate in app.find(f"seat-{seat}").accessibleName()


def in_the_middle_of_a_turn(app):
    deal(app, FOUR).hold()
    app.key(ESCAPE)


@pytest.mark.parametrize(
    "reach",
    [
        lambda app: deal(app, FOUR),
        in_the_middle_of_a_turn,
        lambda app: skip_visits(deal(app, FOUR, timers="strict")),
        to_the_finale_of_four,
        lambda app: (to_the_finale_of_four(app), app.click("end-talk"), take_turn(app)),
    ],
    ids=["curtain", "turn", "team", "talk", "finale"],
)
def test_a_player_who_leaves_calls_the_game_off(launch, reach):
    app = launch()
    reach(app)

    leave(app, 1)
    app.wait(600)

    assert "Called off: Diego had to leave" in words_in(app.screen)
    assert app.host.text("badge-won") not in words_in(app.screen)
    app.click("to-recap")
    assert "Mina: Seer, Diego: Witch, 지호: Wanderer, Lucía: Moonlight Wolf" in words_in(app.screen)
    assert [player.name for player in app.host.roster.tonight] == ["Mina", "지호", "Lucía"]
    assert not launch().has("continue")
