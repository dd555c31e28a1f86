import json
import os
import shutil
from random import Random

import pytest

from engine.core.game import Standing
from engine.storage.evening import Score, awards, scoreboard
from engine.storage.history import History, Summary
from engine.storage.saves import SeatedPlayer
from engine.storage.store import Store
from gui.text import Text
from tests.history import finished
from tests.tables import EVENING, players_for


@pytest.fixture
def reports():
    return []


@pytest.fixture
def store(home, reports):
    return Store(home, lambda message: reports.append(Text("en")(message)), lambda: EVENING)


@pytest.fixture
def games(store):
    """The latest first; a night's sleep parts the last two from the first three."""
    ages = {5: "mafia", 50: "one-night", 300: "expedition", 1500: "one-night", 1520: "one-night"}
    games = [finished(game_id, players_for(6), age, age) for age, game_id in ages.items()]
    for game in games:
        store.save_game(game)
    return games


@pytest.fixture
def history(store, games):
    return History(store)


def test_games_are_listed_latest_first_and_open_whole(history, games):
    assert [history.open(summary) for summary in history.latest(9)] == [
        type(game).model_validate_json(game.model_dump_json()) for game in games
    ]
    assert [summary.ended for summary in history.latest(2, skip=3)] == [game.updated for game in games[3:]]


def test_an_evening_ends_at_a_long_break(history):
    assert [summary.game for summary in history.last_evening()] == ["expedition", "one-night", "mafia"]


@pytest.mark.parametrize(
    ("ages", "count"), [((), 0), ((0, 359), 2), ((0, 360), 1), ((0, 300, 600, 900, 1300), 4), ((9, 9, 400, 400), 2)]
)
def test_only_six_hours_without_a_game_part_two_evenings(store, ages, count):
    for seed, age in enumerate(ages):
        store.save_game(finished("one-night", players_for(5), seed, age))
    history = History(store)
    assert history.last_evening() == history.latest(count)[::-1]


def test_a_players_record_adds_up_by_game_and_side(history, games):
    records = history.records("p2")

    assert sum(record.played for record in records if record.game == "one-night") == 3
    assert sum(record.won for record in records) == sum(2 in game.result.winners for game in games)


def test_deleting_can_be_undone(history):
    before = history.latest(9)

    restore = history.delete(before[1])
    assert history.latest(9) == [before[0], *before[2:]]
    restore()

    assert history.latest(9) == before


@pytest.mark.parametrize("damage", [b"", b"not a database" * 500])
def test_a_damaged_index_is_rebuilt_from_the_files(store, games, home, reports, damage):
    history = History(store)
    before = history.latest(9)
    (home / "cache" / "history.sqlite").write_bytes(damage)

    history = History(store)
    assert (history.latest(9), reports) == (before, [])


def test_the_history_opens_where_no_index_can_be_kept(store, games, home):
    (home / "cache").write_text("in the way")

    history = History(store)
    assert history.count() == 5


@pytest.mark.parametrize("change", [{"events": []}, {"result": None}, {"result": {"sides": [], "winners": [77]}}])
def test_a_damaged_game_is_set_aside_and_the_others_are_listed(history, games, home, reports, change):
    path = home / "history" / f"{games[0].id}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))

    assert history.count() == 4
    assert [path.name in report for report in reports] == [True]
    assert (home / "set-aside" / path.name).exists()


def test_a_changed_byte_anywhere_in_the_index_changes_nothing(store, games, home, reports):
    def shown():
        history = History(store)
        return history.latest(9), history.last_evening(), history.records("p2")

    before, index, rng = shown(), home / "cache" / "history.sqlite", Random(0)
    whole = index.read_bytes()
    for at in rng.sample([at for at, byte in enumerate(whole) if byte], 40):
        index.write_bytes(whole[:at] + bytes([whole[at] ^ rng.choice([1, 4, 128])]) + whole[at + 1 :])

        assert (shown(), reports) == (before, [])


@pytest.mark.parametrize("restarted", [False, True])
def test_a_file_that_is_replaced_shows_its_new_winners(store, games, home, restarted):
    os.utime(home / "history", (0, 0))  # As if nothing had been added for a long time.
    history, path = History(store), home / "history" / f"{games[0].id}.json"
    others = tuple(seat for seat in range(6) if seat not in history.latest(1)[0].winners)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"result": {"sides": [], "winners": others}}))

    history = History(store) if restarted else history

    assert history.latest(1)[0].winners == others
    assert [record.won for record in history.records(f"p{others[0]}") if record.game == "mafia"] == [1]


def test_a_copy_of_a_finished_game_scores_once_and_is_set_aside(history, games, home, reports):
    before, name = history.last_evening(), f"{games[0].id} (conflicted copy).json"
    shutil.copy(home / "history" / f"{games[0].id}.json", home / "history" / name)

    assert history.last_evening() == before
    assert [path.name for path in (home / "set-aside").iterdir()] == [name]
    assert [f"It is a copy of the game in history/{games[0].id}.json" in report for report in reports] == [True]


def test_a_game_dated_in_the_future_is_listed_last_and_is_never_tonight(history, store):
    evening = history.last_evening()
    store.save_game(finished("one-night", players_for(5), minutes_ago=-10 * 365 * 24 * 60))

    *_, future = history.latest(9)

    assert (future.ended.year, history.last_evening()) == (2036, evening)
    assert (history.is_tonight(future), history.is_tonight(evening[-1])) == (False, True)


def test_forty_damaged_games_give_one_report(history, home, reports):
    for number in range(40):
        (home / "history" / f"{number}.json").write_text("{")

    assert history.count() == 5
    assert [report.startswith("40 files could not be opened") for report in reports] == [True]


def summary(winners, **standings):
    players = tuple(SeatedPlayer(id=name, name=name, animal="cat") for name in standings)
    return Summary("", "mafia", EVENING, (), winners, players, tuple(standings.values()))


def test_the_scoreboard_runs_across_games_and_the_awards_go_to_whoever_earned_them():
    liar, robot = Standing("mafia", bluffed=True), Standing("town", bot=True)
    evening = [
        summary((0, 3), ana=liar, bo=Standing("town", False, 4, 2), cy=Standing("town", False, 2, 2), bot=robot),
        summary((1, 2), bo=liar, cy=Standing("town"), bot=robot),
    ]

    scores = scoreboard(evening)

    assert {score.player.id: score.results for score in scores} == {
        "ana": [True, None],
        "cy": [False, True],
        "bo": [False, False],
    }
    assert [(award.id, [player.id for player in award.winners], award.figure) for award in awards(scores)] == [
        ("champion", ["ana", "cy"], 1),
        ("liar", ["ana"], 1),
        ("hunch", ["cy"], 2),
    ]
    assert awards(scoreboard([summary((), ana=liar)])) == []


def test_a_game_that_was_called_off_is_no_loss():
    evening = [summary((0,), ana=Standing("town")), summary((), ana=Standing("town", called_off=True))]

    assert [score.results for score in scoreboard(evening)] == [[True, None]]


@pytest.mark.parametrize(("equals", "given"), [(3, ["champion"]), (4, [])])
def test_no_award_is_shared_by_more_than_three(equals, given):
    players = [SeatedPlayer(id=f"p{seat}", name=f"Player {seat}", animal="cat") for seat in range(5)]
    scores = [Score(player, [seat < equals]) for seat, player in enumerate(players)]

    assert [award.id for award in awards(scores)] == given
