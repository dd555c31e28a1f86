"""`tests/stored/` keeps real files of every format version for good. Each must open whole."""

from pathlib import Path

import pytest

from engine.storage.files import read_document
from engine.storage.roster import Roster
from engine.storage.saves import SavedGame
from engine.storage.settings import Settings
from tests.tables import fresh_chance

STORED = Path(__file__).parents[1] / "stored"


@pytest.mark.parametrize("path", sorted(STORED.glob("game-*.json")), ids=lambda path: path.stem)
def test_a_stored_game_replays_to_its_last_step(path):
    game = read_document(path, SavedGame)

    match = game.resume(fresh_chance())

    assert (match.dropped_steps, tuple(match.steps)) == (0, game.steps)
    if game.result is not None:
        assert game.finished_view().outcome == match.outcome
        assert len(game.finished_view().events) == len(game.events)


def test_the_stored_roster_and_settings_open():
    roster, settings = (
        read_document(STORED / "roster-1.json", Roster),
        read_document(STORED / "settings-1.json", Settings),
    )

    assert [player.name for player in roster.tonight] == ["Mina", "Diego", "Sam", "Noor", "Lucía"]
    assert settings.lessons_offered == ("one-night",)
