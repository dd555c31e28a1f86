"""`tests/stored/` keeps real files of every format version for good. Each must open whole."""

import json
import re
from pathlib import Path

import pytest

from engine.games import GAME_IDS
from engine.storage.campaigns import CampaignFile, HunterFile, ScenarioFile
from engine.storage.files import DamagedError, read_document
from engine.storage.roster import Roster
from engine.storage.saves import SavedGame
from engine.storage.settings import Settings
from gui.text import Text
from tests.tables import fresh_chance

STORED = Path(__file__).parents[1] / "stored"
KINDS = {"game": SavedGame, "roster": Roster, "settings": Settings, "campaign": CampaignFile}
KINDS |= {"hunter": HunterFile, "scenario": ScenarioFile}


@pytest.mark.parametrize("path", sorted(STORED.glob("game-*.json")), ids=lambda path: path.stem)
def test_a_stored_game_replays_to_its_last_step(path):
    game = read_document(path, SavedGame)

    match = game.resume(fresh_chance())

    assert (match.dropped_steps, tuple(match.steps)) == (0, game.steps)
    if game.result is not None:
        assert game.finished_view().outcome == match.outcome
        assert len(game.finished_view().events) == len(game.events)


@pytest.mark.parametrize("path", sorted(STORED.glob("game-*.json")), ids=lambda path: path.stem)
def test_steps_in_capitals_replay_alike(path):
    game = read_document(path, SavedGame)
    outcomes = json.dumps([outcome for _, _, outcome in game.steps], ensure_ascii=False)
    loud = re.sub(r'"[^"]*"', lambda word: word[0].upper(), outcomes)
    steps = [(kind, key, outcome) for (kind, key, _), outcome in zip(game.steps, json.loads(loud), strict=True)]

    match = game.model_copy(update={"steps": steps}).resume(fresh_chance())

    assert (match.dropped_steps, match.told) == (0, game.resume(fresh_chance()).told)


def test_a_game_of_the_present_version_is_kept_for_each_game():
    version = SavedGame.model_fields["version"].default
    games = [json.loads(path.read_bytes()) for path in STORED.glob(f"game-*-{version}-*.json")]

    assert {(game["game"], game["version"]) for game in games} == {(game_id, version) for game_id in GAME_IDS}
    assert read_document(STORED / "game-mafia-2-finished.json", SavedGame).looks[0].seat == 1


def test_the_stored_roster_and_settings_open():
    roster, settings = (
        read_document(STORED / "roster-1.json", Roster),
        read_document(STORED / "settings-1.json", Settings),
    )

    assert [player.name for player in roster.tonight] == ["Mina", "Diego", "Sam", "Noor", "Lucía"]
    assert settings.lessons_offered == ("one-night",)


def shouted(data):
    """The keys of the two outer levels in capitals."""
    return {
        key.upper(): {k.upper(): v for k, v in value.items()} if key in ("setup", "campaign") else value
        for key, value in data.items()
    }


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda data: ("\n\n" + json.dumps(data, indent="\t") + "\n\n").replace("\n", "\r\n").encode("utf-8-sig"),
        lambda data: json.dumps(data, ensure_ascii=False, sort_keys=True).encode("utf-16"),
        lambda data: json.dumps(shouted(data)).encode(),
    ],
    ids=["notepad", "powershell", "capitals"],
)
@pytest.mark.parametrize("path", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_stored_file_reads_the_same_as_people_save_it(tmp_path, path, saved_as):
    kind, copy = KINDS[path.name.split("-")[0]], tmp_path / path.name
    copy.write_bytes(saved_as(json.loads(path.read_bytes())))

    assert read_document(copy, kind) == read_document(path, kind)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": "1"}, '“version” cannot be "1".'),
        ({"pace": None}, "“pace” cannot be null."),
        ({"language": " "}, '“language” cannot be "".'),
    ],
)
def test_a_wrong_value_is_named_as_the_file_spells_it(tmp_path, change, cause):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps(json.loads((STORED / "settings-1.json").read_bytes()) | change))

    with pytest.raises(DamagedError) as refused:
        read_document(path, Settings)

    assert Text("en")(refused.value.message) == cause
