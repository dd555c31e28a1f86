import json

import pytest

from gui.main import main

CLASSIC = '{"players": 2, "settings": {"classic": true}}'


@pytest.fixture
def simulated(capsys):
    def simulated(*arguments):
        assert main(["simulate", "demon-king", "--json", *map(str, arguments)]) == 0
        result = json.loads(capsys.readouterr().out)
        assert result.pop("seconds") > 0
        return result

    return simulated


def test_the_result_does_not_depend_on_the_jobs(simulated):
    one, two = (
        simulated("--setup", CLASSIC, "--bots", "big-money,big-money", "--games", 203, "--jobs", n) for n in (1, 2)
    )

    assert one == two
    assert list(one["wins"]) == ["0", "1"]
    assert sum(one["wins"].values()) + one["draws"] == 203
    assert one["draws"] > 0


def test_the_bots_give_the_number_of_players_and_veteran_is_the_default(simulated):
    result = simulated("--bots", "Veteran, VETERAN", "--games", 3)

    assert result == simulated("--players", 2, "--games", 3)
    assert list(result["wins"]) == ["king", "knights"]


def test_a_game_that_reaches_the_round_limit_is_a_draw_and_every_turn_counts(simulated):
    result = simulated("--setup", '{"players": 3, "kingdom": "draft", "settings": {"round_limit": 2}}', "--games", 5)

    assert result == {"games": 5, "wins": {"king": 0, "knights": 0}, "draws": 5, "turns": 30}


def test_the_table_names_the_sides_the_draws_and_the_turns(capsys):
    main(["simulate", "demon-king", "--setup", CLASSIC, "--games", "2", "--lang", "es"])

    out = capsys.readouterr().out
    assert all(word in out for word in ("Asiento 1", "Empates", "Turnos"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["demon-king", "--bots", "veteran,person"], "no bot called “person”"),
        (["demon-king", "--bots", ""], "no bot called “”"),
        (["demon-king", "--bots", "random"], "2 to 4 players, not 1"),
        (["demon-king", "--bots", "random,random", "--players", "3"], "each of the 3 seats, not 2"),
        (["demon-king", "--jobs", "0"], "--jobs must be"),
        (["demon-king", "--players", "9" * 40], "2 to 4 players"),
        (["mafia", "--bots", "random"], "has no bots"),
        (["mafia", "--wolf-bots", "random"], "has no bots"),
        (["demon-king", "--wolf-bots", "random"], "takes no --wolf-bots"),
        (["one-night", "--wolf-bots", "veteran"], "no bot called “veteran”"),
        (["one-night", "--bots", "sharp,naive", "--players", "3"], "each of the 3 seats, not 2"),
    ],
)
def test_bad_bots_or_jobs_are_named(capsys, arguments, cause):
    assert main(["simulate", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_one_name_fills_a_one_night_table_and_the_wolves_may_have_another(capsys):
    def simulated(*arguments):
        assert main(["simulate", "one-night", "--json", "--games", "30", "--players", "3", *arguments]) == 0
        result = json.loads(capsys.readouterr().out)
        return result["wins"], result["visits"]

    against_random = simulated("--wolf-bots", "Random")

    assert against_random == simulated("--bots", "sharp,sharp,sharp", "--wolf-bots", "random")
    assert against_random[0]["village"] > simulated("--bots", "random")[0]["village"]
    assert (against_random[1], simulated()[1]) == (0, 90)
