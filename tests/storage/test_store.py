"""Whatever is wrong with a file or the disk, the cause is named and nothing is lost."""

import errno
import json
import os
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from engine.core.audience import PUBLIC
from engine.storage import files
from engine.storage.roster import Roster
from engine.storage.settings import Settings
from engine.storage.store import KEPT_BACKUPS, Store
from gui.text import Text
from tests.tables import EVENING, fresh_chance, random_match, saved

TODAY = date(2026, 3, 14)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def open_store(home, reports):
    return lambda: Store(
        home, lambda message: reports.append(Text("en")(message)), lambda: EVENING + timedelta(days=30)
    )


def game_after(answers, seed=3):
    match, rng = random_match("one-night", seed), Random(seed)
    for _ in range(answers):
        if match.question is not None:
            match.answer(match.question.random_answer(rng))
    return saved(match)


@pytest.fixture
def game_file(open_store, home):
    """One saved game's file, beside another game that must always still open."""
    game = game_after(6)
    open_store().save_game(game)
    open_store().save_game(game_after(2, seed=4))
    return home / "games" / f"{game.id}.json"


def edited(**changes):
    return lambda raw: json.dumps(json.loads(raw) | changes).encode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda raw: b"", "The file is empty."),
        (lambda raw: b" \r\n", "The file is empty."),
        (lambda raw: raw[:200], "JSON is broken"),
        (lambda raw: b"\0" * len(raw), "JSON is broken"),
        (lambda raw: b"\x80" + raw, "not UTF-8"),
        (lambda raw: b"[" * 100_000, "nested more than 200"),
        (lambda raw: b"[]", "not the kind of Moontable file"),
        (edited(format="moontable-roster"), "not the kind of Moontable file"),
        (edited(id="../../elsewhere"), "“id” cannot be"),
        (edited(players=[]), "“players” cannot be 0"),
        (edited(setup={"deck": ["seer"] * 8}), "only one Seer card"),
        (edited(steps=[["guess", "deal", 1]]), "“steps.0.0” cannot be guess"),
    ],
    ids=range(12),
)
def test_a_damaged_game_is_set_aside_whole_and_the_others_open(open_store, reports, home, game_file, damage, cause):
    content = damage(game_file.read_bytes())
    game_file.write_bytes(content)

    assert len(open_store().unfinished_games()) == 1

    (report,) = reports
    assert game_file.name in report
    assert cause in report
    assert (home / "set-aside" / game_file.name).read_bytes() == content


def test_setting_aside_never_overwrites_an_earlier_file(open_store, home):
    home.mkdir()
    for content in (b"first", b"second"):
        (home / "settings.json").write_bytes(content)
        assert open_store().load_settings() == Settings()

    assert sorted(path.read_bytes() for path in (home / "set-aside").iterdir()) == [b"first", b"second"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (edited(version=99, novelty=True), "A newer Moontable wrote it (format 99"),
        (edited(game="chess"), "“chess”, needs a newer Moontable"),
        (lambda raw: raw + b" " * (files.MOST_MEGABYTES * 2**20), "larger than 16 MB"),
    ],
    ids=range(3),
)
def test_a_file_that_may_be_good_is_refused_by_name_and_left_alone(open_store, reports, game_file, change, cause):
    content = change(game_file.read_bytes())
    game_file.write_bytes(content)
    store = open_store()

    assert len(store.unfinished_games()) == len(store.unfinished_games()) == 1

    (report,) = reports
    assert game_file.name in report
    assert cause in report
    assert game_file.read_bytes() == content


def failing(code):
    def fail(*arguments, **options):
        raise OSError(code, os.strerror(code))

    return fail


def test_an_unreadable_or_newer_roster_is_never_saved_over(open_store, reports, home, monkeypatch):
    open_store().save_roster(Roster().welcome("Mina"), TODAY)
    content, store = (home / "roster.json").read_bytes(), open_store()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EACCES))
        roster = store.load_roster()

    store.save_roster(roster.welcome("Diego"), TODAY)

    cause = "Another program" if sys.platform == "win32" else "You do not have permission to read it."
    assert f"could not be opened, such as roster.json. {cause}" in reports[0]
    assert (home / "roster.json").read_bytes() == content


@pytest.mark.parametrize(
    ("owner", "call", "code", "cause"),
    [
        (os, "fsync", errno.ENOSPC, "The disk is full."),
        (Path, "open", errno.EROFS, "The folder is read-only."),
        (Path, "replace", errno.EACCES, "The folder is read-only."),
        (os, "fsync", errno.EIO, "Input/output error"),
    ],
)
def test_a_failed_save_is_named_once_keeps_the_old_file_and_heals(
    open_store, reports, home, monkeypatch, owner, call, code, cause
):
    store, early = open_store(), game_after(2)
    store.save_game(early)
    later = early.model_copy(update={"steps": game_after(9).steps, "updated": EVENING + timedelta(minutes=1)})
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, failing(code))
        store.save_game(later)
        store.save_game(later)

    assert (store.all_saved, store.unfinished_games()) == (False, [later])
    assert [cause in report for report in reports] == [True]
    assert open_store().unfinished_games() == [early]
    assert len(list((home / "games").iterdir())) == 1

    store.save_game(later)
    assert (store.all_saved, reports[-1]) == (True, "Saving works again.")
    assert open_store().unfinished_games() == [later]


class Scanner:
    """A virus scanner on Windows. It holds every stored file until `seconds` have been slept away."""

    def __init__(self, monkeypatch):
        self.seconds = 0
        monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
        monkeypatch.setattr(files, "time", self)
        # Python opens a file through the C library, which loses Windows' own code.
        for call, code in (("open", None), ("replace", 5), ("rename", 32)):
            monkeypatch.setattr(Path, call, self._guarded(getattr(Path, call), code))

    def sleep(self, seconds):
        self.seconds -= seconds

    def _guarded(self, call, code):
        def guarded(path, *arguments, **options):
            if self.seconds > 0 and any(
                isinstance(each, Path) and each.suffix == ".json" for each in (path, *arguments)
            ):
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = code
                raise error
            return call(path, *arguments, **options)

        return guarded


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved_and_read_with_no_word(open_store, reports, monkeypatch):
    scanner, store, game = Scanner(monkeypatch), open_store(), game_after(6)
    scanner.seconds = 0.5
    store.save_game(game)
    scanner.seconds = 0.5
    assert open_store().unfinished_games() == [game]
    scanner.seconds = 0.5
    store.discard_game(game)

    assert (open_store().unfinished_games(), reports) == ([], [])


def test_a_file_that_is_held_for_long_is_named_so_and_comes_back(open_store, reports, monkeypatch):
    scanner, game = Scanner(monkeypatch), game_after(6)
    open_store().save_game(game)
    store, scanner.seconds = open_store(), 60
    assert store.unfinished_games() == []
    store.save_settings(Settings())
    assert ["virus scanner" in report for report in reports] == [True, True]

    scanner.seconds = 0
    assert store.unfinished_games() == [game]
    store.save_game(game)
    assert (store.all_saved, store.try_again()) == (True, True)


def test_closing_warns_of_a_change_to_a_file_that_was_held_at_the_launch(open_store, monkeypatch):
    open_store().save_roster(Roster().welcome("Mina"), TODAY)
    scanner, store = Scanner(monkeypatch), open_store()
    scanner.seconds = 60
    roster, scanner.seconds = store.load_roster(), 0
    assert store.try_again()

    store.save_roster(roster.welcome("Diego"), TODAY)

    assert not store.try_again()
    assert [player.name for player in open_store().load_roster().players] == ["Mina"]


def test_a_data_folder_that_is_a_file_is_reported_and_left(open_store, reports, home):
    home.write_text("not a folder")
    store = open_store()

    store.save_settings(store.load_settings())

    assert (len(reports), home.read_text()) == (1, "not a folder")


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n" + json.dumps(json.loads(text), indent=2) + "\n\n").replace("\n", "\r\n").encode(),
        lambda text: (
            text.replace('"steps"', '"Steps"').replace("one-night", "One-Night").replace('"lap-', '"LAP-').encode()
        ),
    ],
    ids=range(4),
)
def test_a_game_as_an_editor_saves_it_reads_like_a_clean_one(open_store, reports, game_file, saved_as):
    clean = open_store().unfinished_games()
    game_file.write_bytes(saved_as(game_file.read_text("utf-8")))

    assert (open_store().unfinished_games(), reports) == (clean, [])


def test_a_finished_game_moves_to_the_history_and_opens_without_a_replay(open_store, home):
    game = game_after(1000)
    open_store().save_game(game)
    (path,) = (home / "history").iterdir()
    stored = files.read_document(path, type(game)).model_copy(update={"steps": ()})

    assert open_store().unfinished_games() == []
    assert stored.finished_view().events == game.resume(fresh_chance()).view(PUBLIC).events


def test_a_damaged_roster_comes_back_from_its_latest_backup(open_store, reports, home):
    roster = Roster()
    for day in range(20):
        roster = roster.welcome(f"Player {day}")
        open_store().save_roster(roster, TODAY + timedelta(days=day))
    (home / "roster.json").write_text("{")

    assert open_store().load_roster() == roster
    assert "restored from the backup roster-2026-04-02.json" in reports[1]
    assert len(list((home / "backups").iterdir())) == KEPT_BACKUPS


def test_an_older_format_is_migrated_step_by_step(tmp_path):
    class Note(files.Document):
        format: str = "note"
        version: int = 3
        words: str
        migrations = {  # noqa: RUF012
            1: lambda data: {**data, "text": data["text"] + "!"},
            2: lambda data: {"format": "note", "words": data["text"]},
        }

    (tmp_path / "note").write_text('{"format": "note", "version": 1, "text": "hello"}')

    assert files.read_document(tmp_path / "note", Note) == Note(words="hello!")


def put(home, name, game):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(game.model_dump_json())


@pytest.mark.parametrize(("own", "copy", "aside"), [(9, 4, "copy"), (4, 9, "own"), (6, 6, "copy")])
def test_of_two_copies_of_a_game_the_one_that_got_furthest_is_offered(open_store, reports, home, own, copy, aside):
    names = {"own": "evening.json", "copy": "evening (conflicted copy).json"}
    for name, answers in zip(names.values(), (own, copy), strict=True):
        ended = EVENING - timedelta(minutes=answers)  # The clock is no guide.
        put(home, f"games/{name}", game_after(answers).model_copy(update={"id": "evening", "updated": ended}))
    store = open_store()

    (game,) = store.unfinished_games()

    assert len(game.steps) == len(game_after(max(own, copy)).steps)
    assert [path.name for path in (home / "set-aside").iterdir()] == [names[aside]]
    assert ["It is a copy of the game in games/evening" in report for report in reports] == [True]
    store.discard_game(game)
    assert open_store().unfinished_games() == []


@pytest.mark.parametrize("finished_as", ["history/evening.json", "history/evening (1).json", "games/other.json"])
def test_a_stale_copy_of_a_finished_game_is_not_offered(open_store, home, finished_as):
    put(home, "games/evening.json", game_after(4).model_copy(update={"id": "evening"}))
    put(home, finished_as, game_after(1000).model_copy(update={"id": "evening"}))

    assert open_store().unfinished_games() == []
    assert [path.name for path in (home / "set-aside").iterdir()] == ["evening.json"]
    assert len(list((home / "history").iterdir())) == 1


def test_a_finished_game_that_is_saved_again_has_one_file(open_store, home):
    store, game = open_store(), game_after(1000)

    store.save_game(game)
    store.save_game(game)

    assert list(home.rglob("*.json")) == [home / "history" / f"{game.id}.json"]


def test_a_future_date_is_never_the_latest(open_store, home):
    store, tonight = open_store(), game_after(2)
    future = game_after(3).model_copy(update={"updated": EVENING.replace(year=2036)})
    store.save_game(future)
    store.save_game(tonight)
    for day in range(KEPT_BACKUPS):
        store.save_roster(Roster().welcome("Future"), date(2036, 1, 1 + day))
    store.save_roster(Roster().welcome("Mina"), TODAY)
    (home / "roster.json").write_text("{")

    assert [game.id for game in open_store().unfinished_games()] == [tonight.id, future.id]
    assert [player.name for player in open_store().load_roster().players] == ["Mina"]


GOOD_SETTINGS = {"language": "ko", "saved_setups": {"one-night": {"Ours": {"deck": ["seer"]}}}}


@pytest.mark.parametrize(
    ("bad", "field"),
    [
        ({"pace": 9000}, "pace"),
        ({"pace": None, "motion": [], "colour": "red"}, "motion"),
        ({"version": "one"}, "version"),
        ({"saved_setups": {"mafia": None, "one-night": {"Broken": 7, "Ours": {"deck": ["seer"]}}}}, "saved_setups"),
        ({"lessons_offered": [1, None]}, "lessons_offered"),
    ],
)
def test_a_bad_setting_costs_only_itself(open_store, reports, home, bad, field):
    home.mkdir()
    content = json.dumps(Settings(**GOOD_SETTINGS).model_dump(mode="json") | bad)
    (home / "settings.json").write_text(content)

    assert open_store().load_settings() == open_store().load_settings() == Settings(**GOOD_SETTINGS)

    assert [f"Part of settings.json could not be used. “{field}" in report for report in reports] == [True]
    assert (home / "set-aside" / "settings.json").read_text() == content


@pytest.mark.parametrize(
    ("content", "ending"),
    [("", "those that cannot be used are in"), ('{"format": "moontable-game", "version": 99}', "saved over them.")],
)
def test_forty_unreadable_saves_give_one_report(open_store, reports, home, content, ending):
    (home / "games").mkdir(parents=True)
    for number in range(40):
        (home / "games" / f"{number:02}.json").write_text(content)

    assert open_store().unfinished_games() == []

    (report,) = reports
    assert report.startswith("40 files could not be opened, such as 00.json.")
    assert ending in report


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("draw", lambda step: (*step[:2], ["nonsense"]), "A deal or roll in the saved game is damaged"),
        ("answer", lambda step: (*step[:2], "nonsense"), "The saved game holds an answer that the rules do not allow"),
        ("answer", lambda step: (step[0], "since-removed", step[2]), "The saved game does not follow the rules"),
    ],
)
def test_a_game_that_resumes_early_gives_the_true_cause(kind, change, cause):
    game = game_after(6)
    at = [step[0] for step in game.steps].index(kind)
    game = game.model_copy(update={"steps": (*game.steps[:at], change(game.steps[at]), *game.steps[at + 1 :])})

    words = Text("en")(game.why_steps_dropped(game.resume(fresh_chance())))

    assert words.startswith(cause)
    assert f"resumes {len(game.steps) - at} steps earlier" in words
