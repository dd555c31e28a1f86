import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from engine.cli.referee import LONGEST_LINE
from engine.core.sampling import wilson_interval
from gui.main import main

ROOT = Path(__file__).parents[2]
SETUP = {"seats": ["werewolf", "robber", "seer"], "centre": ["werewolf", "troublemaker", "villager"]}
PLAY = {"night": [{"seat": 0, "act": "werewolf", "pick": ["c2"]}], "votes": [1, 0, 0]}


def case(**changes):
    return json.dumps({"id": "1", "game": "one-night", "setup": SETUP, "play": PLAY} | changes)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def referee(run, tmp_path):
    def referee(content, *arguments):
        path = tmp_path / "cases.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status, out, err = run("referee", path, *arguments)
        return status, [json.loads(line) for line in out.splitlines()], err

    return referee


def test_the_referee_reads_standard_input_and_imports_no_qt():
    program = "import sys; from gui.main import main; main(['referee', '-']); print('PySide6' in sys.modules)"

    done = subprocess.run([sys.executable, "-c", program], input=case(), cwd=ROOT, capture_output=True, text=True)

    result, qt_imported = done.stdout.splitlines()
    assert (json.loads(result)["winners"], qt_imported) == ([1, 2], "False")


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
        lambda text: text.replace("\n", "\n\ufeff"),
        str.upper,
        str.rstrip,
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(referee, saved_as):
    clean = f"{case()}\n{case(id='2')}\n"

    assert referee(saved_as(clean)) == referee(clean)
    assert len(referee(clean)[1]) == 2


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"game": "chess"}, "no game called “chess”"),
        ({"setup": SETUP | {"seats": ["wizard", "robber", "seer"]}}, "no role called “wizard”"),
        ({"setup": SETUP | {"centre": ["werewolf"]}}, "holds 3 cards, not 1"),
        ({"setup": SETUP | {"colour": 1}}, "“setup.colour” is not a known key"),
        ({"play": {}}, "“play.votes” is missing"),
        ({"play": {"votes": [1, 0]}}, "must be 3 votes"),
        ({"play": {"votes": [1, 0, 7]}}, "Seat 2: “7” is not one of the choices"),
        ({"play": {"votes": [1.0, 0, 0]}}, "“play.votes.0” cannot be 1.0. Write a whole number"),
        ({"play": {"votes": ["1", 0, 0]}}, "with no point or quotes"),
        ({"play": {"votes": [True, 0, 0]}}, "“play.votes.0” cannot be true"),
        ({"play": {"votes": [1, 0, None]}}, "Seat 2: Everybody must vote"),
        ({"play": PLAY | {"night": PLAY["night"] * 2}}, "two entries"),
        ({"play": PLAY | {"night": [{"seat": 2, "act": "seer", "pick": ["c0"]}]}}, "cannot be skipped"),
        ({"play": PLAY | {"night": [{"seat": 2, "act": "seer", "pick": ["c0", "c0"]}]}}, "picked this card already"),
        ({"play": PLAY | {"night": [{"seat": 2, "act": "seer", "pick": [0, 1]}]}}, "never asked"),
        ({"play": PLAY | {"night": [{"seat": 2, "act": "robber", "pick": [0]}]}}, "never asked"),
    ],
)
def test_an_illegal_case_is_refused_with_its_cause_and_the_run_goes_on(referee, changes, reason):
    status, (refused, played), _ = referee(f"{case(**changes)}\n{case()}")

    assert (status, refused["refused"], played["refused"]) == (0, True, False)
    assert reason in refused["reason"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{oops", "broken at column 2"),
        (b"[1, 2]", "one JSON object"),
        (b'{"game": "one-night", "setup": {}}', "“id” is missing"),
        (b'{"id": "\xff"}', "not UTF-8"),
        (b"[" * 5000, "nested more than 200"),
        (b" " * (LONGEST_LINE + 1), "longer than 1,000,000"),
    ],
    ids=range(6),
)
def test_a_line_that_is_no_case_ends_the_run_and_is_named(referee, line, cause):
    status, results, err = referee(b"\n".join([case().encode(), b"", line, case().encode()]))

    assert (status, len(results)) == (2, 1)
    assert "Line 3 is not a case" in err
    assert cause in err


def test_a_missing_file_is_named(run, tmp_path):
    assert run("referee", tmp_path / "gone") == (
        2,
        "",
        f"moontable: Cannot read {tmp_path}/gone. There is no such file.\n",
    )


def test_the_language_may_stand_before_or_after_the_command(run):
    assert "승률" in run("--lang", "ko", "simulate", "one-night", "--games", 1)[1]
    assert "Victorias" in run("simulate", "one-night", "--games", 1, "--lang", "ES")[1]


def test_version_and_help(run, capsys):
    assert run("--version") == (0, f"moontable {version('moontable')}\n", "")
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert "--fullscreen" in capsys.readouterr().out


def test_one_seed_gives_one_result(run):
    def wins(seed):
        result = json.loads(run("simulate", "one-night", "--games", 60, "--seed", seed, "--players", 9, "--json")[1])
        assert (result["games"], type(result["seconds"])) == (60, float)
        return result["wins"]

    assert wins(1) == wins(1) != wins(2)
    assert list(wins(1)) == ["village", "werewolf", "tanner"]


def test_a_setups_cards_are_dealt_anew_each_game(run):
    wolves_in_the_centre = {"seats": ["villager"] * 3, "centre": ["werewolf", "werewolf", "hunter"]}

    out = run("simulate", "one-night", "--games", 40, "--setup", json.dumps(wolves_in_the_centre), "--json")[1]

    assert json.loads(out)["wins"]["werewolf"] > 0


def test_progress_shows_only_on_a_terminal(run, monkeypatch):
    assert run("simulate", "one-night", "--games", 4)[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "2/4" in run("simulate", "one-night", "--games", 4)[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game called"),
        (["one-night", "--players", 11], "3 to 10 players, not 11"),
        (["one-night", "--players", 10**30], "players, not 1000000"),
        (["one-night", "--games", 0], "--games must be"),
        (["one-night", "--setup", "{"], "JSON is broken"),
        (["one-night", "--setup", "[]"], "“setup” cannot be []"),
    ],
)
def test_simulate_names_what_is_wrong(run, arguments, cause):
    status, out, err = run("simulate", *arguments)

    assert (status, out) == (2, "")
    assert cause in err


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a device that is always full.")
@pytest.mark.parametrize("arguments", [["--help"], ["referee", "-"], ["simulate", "one-night", "--games", "2"]])
def test_output_to_a_full_disk_ends_with_a_message(arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "gui.main", *arguments]
        done = subprocess.run(command, input=case(), cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True)

    assert done.returncode == 1
    assert done.stderr == "moontable: Stopped early, so the output is incomplete. The disk is full.\n"


INTERRUPT_AT_AN_IMPORT = """
import signal, sys
sys.addaudithook(lambda event, names: event == "import" and names[0] == sys.argv[1] and signal.raise_signal(2))
from gui.main import main
sys.exit(main(sys.argv[2:]))
"""


@pytest.mark.parametrize(
    "arguments", [["pydantic", "--version"], ["PySide6.QtCore", "doctor"], ["multiprocessing", "simulate", "mafia"]]
)
def test_ctrl_c_while_it_starts_is_silent(arguments):
    jobs = ["--jobs", "2", "--games", "100000"] if "simulate" in arguments else []
    command = [sys.executable, "-c", INTERRUPT_AT_AN_IMPORT, *arguments, *jobs]

    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (130, "")


def test_simulate_counts_the_private_hand_overs_with_votes_by_pointing(run):
    def visits(game, *table):
        return json.loads(run("simulate", game, "--games", 10, "--json", *table)[1])["visits"]

    setup = {"seats": ["sentinel", "werewolf", "seer"], "centre": ["robber", "insomniac", "werewolf"]}

    assert visits("one-night", "--players", 6) == 60
    assert visits("one-night", "--setup", json.dumps(setup)) == 90
    assert visits("one-night", "--setup", json.dumps(setup | {"settings": {"most_laps": 2}})) == 60
    assert visits("expedition", "--players", 7) >= 10 * (7 + 6)
    assert visits("mafia", "--players", 8) >= 10 * 8
