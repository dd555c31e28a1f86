"""The balance lab at the window. It judges the kingdom that will be played."""

from concurrent.futures import Future

import pytest

from engine.demon_king import lab
from engine.demon_king.setup import Settings
from gui.demon_king.setup.kingdom import KingdomScreen
from tests.gui.demon_king.playing import fast_forward, match_of, start
from tests.gui.playing import NAMES, words_in

FIGHT = lab.Fight(Settings(knight_hp_sets=3), lab.Estimate(500, 255, 0, 10_000))


@pytest.fixture
def judged(monkeypatch):
    """The setups that the lab is asked about."""
    setups = []
    monkeypatch.setattr(lab.Lab, "even_fight", lambda self, setup: setups.append(setup) or FIGHT)
    return setups


def open_setup(app):
    app.seat(NAMES[:2])
    app.open_setup("demon-king")
    app.click("kingdom-random", "rules-as-written")
    return app


def find_an_even_fight(app, qtbot):
    app.click("even-fight")
    qtbot.waitUntil(lambda: app.wait(0.2) or bool(app.offered("start")))


def draft(app, seats="person person veteran"):
    start(app, seats, kingdom="draft", hands="open")
    fast_forward(app, until=lambda match: match.rules.turn)
    return app


def test_a_long_penalty_reads_as_a_series(launch):
    app = open_setup(launch())

    app.click("dials", *["king-penalty-plus"] * 3, "done")

    assert "His opening penalty: 6, 5 … 1" in words_in(app.screen)


def test_an_even_fight_turns_the_dials_and_as_written_turns_them_back(launch, judged, qtbot):
    app = open_setup(launch())
    app.click("set-seaside")

    find_an_even_fight(app, qtbot)

    assert "About even for bots The King won about 5 games in 10" in words_in(app.screen)
    assert (app.screen.chosen().settings, app.screen.chosen().expansions) == (FIGHT.settings, ("seaside",))
    app.click("rules-as-written")
    assert app.screen.chosen().settings == Settings()
    assert "The King won" not in words_in(app.screen)


def test_a_random_kingdom_is_drawn_for_the_lab_and_is_the_one_that_is_played(launch, judged, qtbot):
    app = open_setup(launch())

    find_an_even_fight(app, qtbot)
    app.click("start")

    assert len(judged[0].kingdom) == 10
    assert set(match_of(app).rules.table.kingdom) == set(judged[0].kingdom)


def test_a_draft_is_judged_only_once_it_is_over(launch):
    app = open_setup(launch())

    app.click("kingdom-draft")

    assert "once the draft is over" in app.find("lab").refusal


def test_the_drafted_kingdom_is_judged_and_the_dials_are_saved_with_the_draft(launch, judged, qtbot):
    app = draft(launch())
    steps = list(match_of(app).steps)

    find_an_even_fight(app, qtbot)
    app.click("start", "money")

    app = launch()
    app.click("continue")
    match = match_of(app)
    assert set(judged[0].kingdom) == set(match.rules.table.kingdom)
    assert match.steps[:-1] == steps
    assert (match.setup.kingdom, match.setup.settings) == ("draft", FIGHT.settings)
    assert sum(match.rules.table.players[1].hit_points.values()) == 15
    assert app.has("end")


def test_the_bots_wait_for_the_deal_after_a_draft_and_so_does_a_resumed_game(launch):
    app = draft(launch(), "person veteran")
    app.wait(30)
    assert match_of(app).question.key == "round-1/1"

    app = launch()
    app.click("continue")

    assert isinstance(app.screen, KingdomScreen)
    app.click("dials")
    assert not app.has("classic")


def test_the_deal_waits_for_a_search_which_can_be_cancelled_and_changes_nothing(launch, qtbot, monkeypatch):
    monkeypatch.setattr(lab.Lab, "_play_on", lambda self, *_: self._result_of(Future()))
    app = open_setup(launch())
    app.click("even-fight")
    run = app.screen._lab._run
    assert "still looking" in app.find("start").refusal

    app.click("lab")

    qtbot.waitUntil(lambda: not run.running, timeout=60_000)
    assert (run.result, run.failed, app.screen.chosen().settings) == (None, False, Settings())
