import json

import pytest

from gui.main import main

SEER = {
    "id": "seer",
    "game": "one-night",
    "setup": {"seats": ["seer", "werewolf", "villager"], "centre": ["werewolf", "robber", "troublemaker"]},
    "play": {"night": [{"seat": 0, "act": "seer", "pick": [1]}], "votes": [1, 0, 1]},
}


@pytest.fixture
def odds(tmp_path, capsys):
    def odds(*lines):
        path = tmp_path / "cases.jsonl"
        path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines), "utf-8")
        status = main(["odds", str(path)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return odds


def test_each_seat_gets_the_odds_of_every_place(odds):
    status, (result,), _ = odds(SEER)

    assert (status, result["id"], result["exact"]) == (0, "seer", True)
    assert result["odds"]["0"]["1"] == {"werewolf": 0.625, "seer": 0.25, "robber": 0.125}
    assert list(result["odds"]) == ["0", "1", "2"]
    for places in result["odds"].values():
        assert list(places) == ["0", "1", "2", "c0", "c1", "c2"]
        assert [sum(chances.values()) for chances in places.values()] == pytest.approx([1] * 6)


def test_an_illegal_case_or_another_game_is_refused_and_the_run_goes_on(odds):
    status, results, _ = odds(SEER | {"play": {"votes": [0, 0, 0]}}, SEER | {"game": "mafia"}, SEER)

    assert (status, [result["refused"] for result in results]) == (0, [True, True, False])
    assert "Mafia has no odds" in results[1]["reason"]


def test_a_line_that_is_no_case_ends_the_run(odds):
    status, results, err = odds(SEER, "[]", SEER)

    assert (status, len(results)) == (2, 1)
    assert "Line 2" in err
