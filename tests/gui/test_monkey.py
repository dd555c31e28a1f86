"""A short, seeded run of `scripts/monkey.py` for each game."""

import pytest

from gui.kit.theme import TextSize
from gui.shell.games import GAMES
from scripts.monkey import run


@pytest.mark.parametrize("game_id", GAMES)
def test_random_input_finds_no_exception_dead_end_or_secret_in_public(qapp, monkeypatch, game_id):
    monkeypatch.setattr(TextSize, "larger", False)

    faults, visited = run(game_id, seed=1, inputs=250)

    assert faults == []
    assert len(visited) >= 4
