"""`moontable doctor --files`. `tests/stored/release-1/` is a data folder that the first release wrote."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from gui.text import Text

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests" / "stored"


def everything_in(folder):
    paths = [folder, *folder.rglob("*")]
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in paths}


def check(*arguments):
    no_desktop = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "gui.main", "doctor", "--files", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=no_desktop, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done.returncode, {line.pop("path"): line for line in map(json.loads, done.stdout.splitlines())}


def put(home, name, source, **changes):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(json.dumps(stored(source) | changes))


def stored(name):
    return json.loads((STORED / name).read_bytes())


def test_all_that_any_release_stored_opens_whole_and_is_left_as_it_was(home):
    shutil.copytree(STORED / "release-1", home)
    for path in STORED.glob("game-*-finished.json"):
        put(home, f"history/{path.name}", path.name, id=path.stem)
    put(home, "games/hunt.json", "game-hunters-moon-1-in-battle.json")
    before = everything_in(home)

    status, lines = check()

    names = [path.relative_to(home).as_posix() for path in home.rglob("*.json")]
    unfinished = {"opens": True, "dropped_steps": 0}
    assert lines == {name: unfinished if name.startswith("games/") else {"opens": True} for name in names}
    assert (status, everything_in(home)) == (0, before)
    assert len(lines) >= 47


def test_each_file_that_does_not_open_has_its_reason_and_stays_where_it_is(home):
    finished = "game-one-night-1-finished.json"
    shutil.copytree(STORED / "damaged", home / "history")
    events = [
        event | {"args": event["args"] | {"target": 99}} if event["kind"] == "voted" else event
        for event in stored(finished)["events"]
    ]
    put(home, "history/recap.json", finished, id="recap", events=events)
    put(home, "history/good.json", finished, id="good")
    put(home, "history/good (copy).json", finished, id="good")
    put(home, "games/just-finished.json", "game-mafia-1-finished.json")
    put(home, "games/newer.json", finished, version=99)
    put(home, "settings.json", "settings-1.json", pace=0)
    put(home, "backups/roster-2026-03-14.json", "roster-1.json", players=7)
    put(home, "backups/campaigns/ours/2026-03-14.json", "campaign-1.json")
    put(home, "campaigns/ours.json", "roster-1.json")
    put(home, "set-aside/old.json", finished, steps=7)
    before = everything_in(home)

    status, lines = check()

    assert {name: line.get("reason") for name, line in lines.items()} == {
        "backups/campaigns/ours/2026-03-14.json": None,
        "backups/roster-2026-03-14.json": "“players” cannot be 7.",
        "campaigns/ours.json": "It is not the kind of Moontable file that belongs there.",
        "games/just-finished.json": None,
        "games/newer.json": Text("en")("file-newer", version=99, known=2),
        "history/good (copy).json": "It is a copy of the game in history/good.json, and got no further.",
        "history/good.json": None,
        "history/recap.json": "Its record of what happened is damaged.",
        "history/round-too-large.json": f"“events” cannot be {10**30}.",
        "history/wrong-event.json": "“updated” cannot be 0001-01-01T00:00:00+09:00.",
        "history/year-9999.json": "“updated” cannot be 9999-12-31T23:59:59-09:00.",
        "settings.json": "“pace” cannot be 0.",
    }
    assert all(line["opens"] == ("reason" not in line) for line in lines.values())
    assert (status, everything_in(home)) == (1, before)


def test_a_game_that_drops_steps_opens_but_not_whole(home):
    source = "game-mafia-1-in-play.json"
    put(home, "games/short.json", source, steps=[*stored(source)["steps"], ["answer", "since-removed", 1]])

    assert check() == (1, {"games/short.json": {"opens": True, "dropped_steps": 1}})


def test_with_no_data_folder_there_is_nothing_to_say_and_none_is_made(home):
    assert (check(), home.exists()) == ((0, {}), False)
