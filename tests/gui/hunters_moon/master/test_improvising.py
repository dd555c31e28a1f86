import pytest

from engine.hunters_moon.events import Checked
from engine.hunters_moon.rolls.tables import read_table
from tests.gui.hunters_moon.playing import (
    ENTER,
    ESCAPE,
    begin,
    changed,
    pick_skills,
    roll,
    saved_hunt,
    state,
    stored,
    type_in,
    type_keys,
    write,
)
from tests.gui.playing import display_of, words_in


@pytest.mark.parametrize("clicks", [[], ["row-jun"], ["row-jun", "attack-beast"]], ids=len)
def test_a_plain_roll_takes_one_line_and_enter(launch, clicks):
    app = begin(launch(), phase="battle")
    app.click(*clicks)
    waiting = state(app).pending

    type_keys(app, "2d6+1>=8: 3 4")
    app.key(ENTER)

    assert "The roll of 2d6+1 ≥ 8 succeeds with 8 (3, 4)." in words_in(display_of(app))
    assert state(app).pending == waiting


def test_a_line_that_cannot_be_read_stays_to_be_put_right(launch):
    app = begin(launch(), phase="battle")

    write(app, "dice-line", "101d6")
    app.key(ENTER)

    assert "at most 100 dice" in words_in(app.window.notices)
    assert (app.find("dice-line").text(), state(app).last_roll) == ("101d6", None)


def test_a_table_is_rolled_with_one_press_and_in_secret_shows_the_table_nothing(launch):
    campaign = changed()
    tables = {"weather": read_table("Weather", "Xyzzy rain\nXyzzy fog")}
    app = begin(launch(), campaign.edited(rules=campaign.rules.edited(tables=tables)), phase="battle")

    app.click("secret-rolls", "tables", "table-weather")
    assert "Xyzzy" in words_in(app.screen)
    assert "rolls in secret" in words_in(display_of(app))
    assert not any(word in words_in(display_of(app)) for word in ("Xyzzy", "Weather"))

    app.click("secret-rolls", "table-weather")
    assert "Xyzzy" in words_in(display_of(app))


def test_a_free_check_takes_three_presses(launch):
    app = begin(launch(), phase="drama")

    app.click("grid-jun")
    pick_skills(app, "run")
    app.click("confirm")

    assert isinstance(checked := state(app).last_roll, Checked)
    assert (checked.who, checked.skill, state(app).pending) == ("jun", "run", None)


def test_every_hunter_rolls_and_the_result_sets_the_order(launch):
    app = begin(launch(), phase="battle")
    app.click("all-check")
    pick_skills(app, "run")
    for faces in ("1 2", "3 3", "6 6", "1 1"):
        roll(app, faces)
    assert "Success: Jun, Tomas · Failure: Sera, Odile" in words_in(display_of(app))

    app.click("use-order")

    assert [row.sheet.id for row in state(app).rows] == ["jun", "tomas", "beast", "sera", "odile"]


def test_a_late_hunter_is_announced_reads_a_secret_and_stays_in_the_campaign(launch):
    app = begin(launch(), phase="drama")
    app.click("improvise", "join", "like-jun")
    type_in(app, "Hana")
    app.click("finish")
    assert "Hana joins the hunt!" in words_in(display_of(app))

    app.click(f"row-{state(app).joined[0].id}", "visit-depot", "reply-search")
    roll(app, "6 6")
    app.click("reply-end", "hand-over")
    assert (app.screen.player.name, app.screen.emblem) == ("Hana", "hunters-moon/nurse")
    app.hold()
    app.click("keep")
    app.hold()
    app.click("improvise", "set-phase", "phase-done", "confirm", "finish")

    assert (stored(app).sheets[-1].name, stored(app).sheets[-1].items) == ("Hana", ("grenade",))


def test_a_mistake_is_gone_back_to_and_the_saved_log_leaves_it_out(launch):
    app = begin(launch(), phase="battle")
    app.click("row-sera", "change", "passion-plus", "confirm")
    mistake = len(state(app).log)
    for who in ("tomas", "jun", "odile"):
        app.click(f"row-{who}", "change", "morale-minus", "confirm")

    app.click("log", f"back-to-{mistake}")
    assert "Odile’s morale falls from 6 to 5." in words_in(app.screen)
    app.click("confirm", "log", "save-log")

    (path,) = (app.host.store.folder / "documents").glob("*.txt")
    assert path.read_text("utf-8").splitlines()[-2:] == [
        "Sera’s passion rises from 0 to 1.",
        "The game master turns back time.",
    ]
    assert [row.sheet.morale for row in state(app).rows] == [6, 6, 6, 6, 9]


def test_a_resumed_hunt_opens_with_what_happened_last_and_notes_are_kept(launch):
    app = begin(launch(), phase="battle")
    app.click("my-notes")
    type_in(app, "Xyzzy lies")
    app.click("back", "row-jun", "attack-beast")
    saved = saved_hunt(app)
    app.key(ESCAPE)
    app.host.go_home()

    app.host.resume_game(saved)
    app.hold()

    assert "Where you left off" in words_in(app.screen)
    assert "Jun attacks The Lamplicker with Basic Attack." in words_in(app.screen)
    assert (stored(app).notes, "Xyzzy" in words_in(display_of(app))) == ("Xyzzy lies", False)


def test_a_dodge_may_start_from_another_skill(launch):
    app = begin(launch(), phase="battle")
    app.click("row-beast", "attack-jun")
    roll(app, "5 5")

    app.click("substitute", "using-jun-capture", "reply-dodge")

    assert state(app).last_roll.using == "capture"


def test_carving_shows_which_pieces_are_gone(launch):
    app = begin(launch(), changed(beast={"state": "active"}), phase="aftermath")
    app.click("row-beast", "change", "state-dead", "confirm", "back", "carve-beast-rake-jun")

    assert "Glass Claws: gone to Jun" in words_in(app.screen)
