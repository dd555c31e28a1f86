"""Real files, mangled at random. Each reader gives a result or a message that names the cause, and never raises."""

import json
import os
from pathlib import Path
from random import Random

import pytest

from engine.cli.referee import Case, judge_case
from engine.core.messages import RefusedError
from engine.core.reading import parse
from engine.storage.campaigns import CampaignStore
from engine.storage.history import History
from engine.storage.store import Store
from gui.text import Text
from tests.tables import fresh_chance

TESTS = Path(__file__).parents[1]
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "20"))
ODD_VALUES = [None, True, -1, 0, 1, 3, 99, 10**30, 0.5, "", "nonsense", "\ud7a3" * 99, [], [[]], [None], {}, {"": 1}]


def spots(data):
    """Every container in `data`, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from spots(data[key])


def mangled(raw, rng):
    if rng.random() < 0.15:
        cut = rng.randrange(len(raw))
        return raw[:cut] + rng.choice([b"", bytes([rng.randrange(256)]) + raw[cut + 1 :], raw[cut + 9 :]])
    data = json.loads(raw)
    everywhere = list(spots(data))
    holder, key = rng.choice(everywhere)
    other, other_key = rng.choice(everywhere)
    if rng.random() < 0.25:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(rng.choice([other[other_key], rng.choice(ODD_VALUES)])))
    return json.dumps(data).encode()


def open_everything(store):
    store.load_settings()
    store.load_roster()
    for game in store.unfinished_games():
        game.resume(fresh_chance()).view("public")
    history = History(store)
    for summary in history.latest(9):
        history.open(summary).finished_view()


@pytest.mark.parametrize("path", sorted((TESTS / "stored").glob("*.json")), ids=lambda path: path.stem)
def test_a_mangled_file_opens_or_is_named_and_kept(tmp_path, path):
    rng, kind = Random(path.name), path.name.split("-")[0]
    for number in range(ROUNDS):
        home, content, reports = tmp_path / str(number), mangled(path.read_bytes(), rng), []
        target = home / {"game": "games/saved.json", "campaign": "campaigns/saved.json"}.get(kind, f"{kind}.json")
        target.parent.mkdir(parents=True)
        target.write_bytes(content)

        open_everything(Store(home, reports.append))
        CampaignStore(home, reports.append).campaigns()

        assert all(target.name in Text("ko")(report) for report in reports)
        assert content in [kept.read_bytes() for kept in home.rglob("*.json")]


@pytest.mark.parametrize("path", sorted((TESTS / "cases").glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_mangled_case_is_played_or_refused_with_a_reason(path):
    rng, lines = Random(path.name), path.read_bytes().splitlines()
    for _ in range(5 * ROUNDS):
        case = json.loads(rng.choice(lines))
        asked = json.dumps({key: case[key] for key in ("id", "game", "setup", "play") if key in case}).encode()
        try:
            result = judge_case(parse(Case, json.loads(mangled(asked, rng))), Text("es"))
        except (RefusedError, json.JSONDecodeError, UnicodeDecodeError):
            continue  # Not a case at all; `tests/cli` has what is said then.

        assert result["refused"] is False or result["reason"].strip()
        json.dumps(result)
