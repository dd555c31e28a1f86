from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from engine.storage.files import read_document
from engine.storage.saves import SavedGame
from gui.hunters_moon.campaign.hub import Hub
from gui.hunters_moon.hunt.ending import HuntEnding
from gui.hunters_moon.hunt.master import MasterScreen
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.shelf import campaign_store
from gui.table.curtain import Curtain
from tests.gui.hunters_moon.hunts import ESCAPE, begin, changed, roll, saved_hunt, state, write
from tests.gui.playing import display_of, words_in

STORED = Path(__file__).parents[2] / "stored" / "game-hunters-moon-1-in-battle.json"


class Sixes:
    def choose(self, what, options):
        return options[-1]


def test_a_plain_attack_takes_six_clicks_and_shows_its_chance_first(launch):
    table = launch()
    table.chance = Sixes()
    begin(table, phase="battle")

    table.click("row-jun", "attack-beast")
    assert "Needs 5 · 83%" in words_in(table.screen)
    table.click("confirm", "reply-none", "confirm")
    assert "6 + 6 = 12" in words_in(table.screen)
    table.click("confirm")

    assert (state(table).pending, state(table).sheet("beast").morale) == (None, 0)


@pytest.mark.parametrize("typed", ["3", "3 7", "three five", "1 2 3"])
def test_bad_dice_are_explained_and_nothing_is_rolled(launch, typed):
    table = begin(launch(), phase="battle")
    table.click("row-jun", "attack-beast")

    roll(table, typed)

    assert "Type 2 faces" in words_in(table.window.notices)
    assert (state(table).pending.kind, table.find("dice").text()) == ("check", typed)


def test_real_dice_are_remembered_for_each_player(launch):
    table = begin(launch(), phase="battle")
    table.click("row-jun", "attack-beast")
    roll(table, "1 2")
    table.click("confirm", "row-jun", "attack-beast")
    assert table.window.focusWidget().objectName() == "dice"

    table.click("cancel", "row-sera", "attack-beast")
    assert table.window.focusWidget().objectName() == "confirm"


def test_a_refusal_can_be_overridden_and_the_log_says_so(launch):
    table = begin(launch(), phase="battle")
    table.click("row-jun", "mutate")
    assert not state(table).sheet("jun").mutated

    table.click("anyway")

    assert state(table).sheet("jun").mutated
    assert "Override: allowed anyway." in words_in(table.screen)


def test_undo_and_redo_work_by_keys(launch):
    table = begin(launch(), phase="battle")
    table.click("row-jun", "flee")
    press = partial(table.key, modifier=Qt.KeyboardModifier.ControlModifier)

    press(Qt.Key.Key_Z)
    assert state(table).sheet("jun").active
    press(Qt.Key.Key_Y)
    assert state(table).sheet("jun").state == "fled"


def test_the_desk_closes_at_once_and_keeps_what_was_typed(launch):
    table = begin(launch(), phase="battle")
    table.click("row-jun", "change")
    write(table, "emotion", "12")

    for leave in (partial(table.key, ESCAPE), table.window.interrupt):
        leave()
        assert [type(screen) for screen in table.window.screens] == [PublicHunt]
        table.click("hold")
        assert isinstance(table.screen, PublicHunt)
        table.hold()
    table.click("confirm")

    assert state(table).sheet("jun").emotion == 12


@pytest.mark.parametrize(("shares_all", "visits"), [(False, 1), (True, 0)])
def test_a_turn_takes_one_visit_and_none_for_a_player_who_shares_all(launch, shares_all, visits):
    table = launch()
    table.chance = Sixes()
    begin(table, changed(sera={"shares_all": shares_all}), phase="drama")
    table.click("row-sera", "visit-depot", "reply-search", "confirm", "reply-inquire", "confirm", "confirm")

    assert table.has("hand-over") == bool(visits)
    if visits:
        table.click("hand-over")
        assert isinstance(table.screen, Curtain)
        table.hold()
        assert all(secret in words_in(table.screen) for secret in ("Grenade", "A driver saw"))
        table.click("tick-prize", "share")
        assert isinstance(table.screen, PublicHunt)
    assert state(table).pending is None
    assert state(table).handout("depot").shared == (("clue",) if visits else ("prize", "clue"))


def test_a_hunt_resumes_in_mid_attack_behind_the_hold(launch):
    table = begin(launch(), phase="battle")
    table.click("row-jun", "attack-beast")
    roll(table, "4 4")
    before = state(table)

    table = launch()
    table.app.resume_game(table.app.store.unfinished_games()[0])

    assert [type(screen) for screen in table.window.screens] == [PublicHunt]
    table.hold()
    assert state(table) == before
    assert "How does The Lamplicker defend?" in words_in(table.screen)


def test_the_stored_hunt_opens_in_its_battle(launch):
    table = launch()
    table.app.resume_game(read_document(STORED, SavedGame))
    table.hold()

    assert isinstance(table.screen, MasterScreen)
    assert state(table).phase == "battle"


def at_the_carry_over(table):
    begin(table, phase="aftermath")
    table.click("row-jun", "change", "base-plus")
    write(table, "item", "Lantern")
    table.click("confirm", "back", "next")
    return table


def test_the_carry_over_keeps_what_is_ticked_and_only_once(launch):
    table = at_the_carry_over(launch())
    unfinished, store = saved_hunt(table), campaign_store(table.app)

    table.click("keep-jun-base", "finish")
    once = store.load("ours")
    table.app.resume_game(unfinished)
    table.hold()
    table.click("finish")

    assert (once.find("jun").items, once.find("jun").base, len(once.hunts)) == (("Lantern",), 6, 1)
    assert store.load("ours") == once
    assert isinstance(table.screen, HuntEnding)


def test_a_hunt_stays_open_while_its_campaign_cannot_be_saved(launch, monkeypatch):
    table = at_the_carry_over(launch())
    monkeypatch.setattr(campaign_store(table.app), "_write", lambda *_: False)

    table.click("finish")

    assert saved_hunt(table).result is None
    assert isinstance(table.screen, MasterScreen)


def test_the_history_draws_the_ending_from_its_events_without_what_was_undone(launch):
    table = begin(launch(), phase="aftermath")
    table.click("row-jun", "mvp-jun", "row-sera", "correct", "state-dead", "confirm", "undo", "back", "next", "finish")
    live = [line for line in words_in(table.screen).splitlines() if "Surviv" in line]

    table.app.open_history(0)
    assert "Nobody won" in words_in(table.screen)
    table.click(table.offered("game-")[0])

    assert "Jun · MVP · Survived" in live[3]
    assert [line for line in words_in(table.screen).splitlines() if "Surviv" in line] == live
    assert table.has("picture")


def test_a_die_typed_when_the_mvp_is_asked_is_the_reroll(launch):
    fed = changed(jun={"fresh": [{"grade": "normal", "ability": "rake"}]})
    table = begin(launch(), fed, phase="aftermath", mvp="jun")
    table.click("row-jun", "eat-0")

    for face in "2152":
        roll(table, face)

    assert "Jun gains Lump." in words_in(table.screen)


@pytest.mark.parametrize(
    ("beast", "attack"), [({}, "rake"), ({"abilities": ["homeostasis"], "links": {}}, "basic-attack")]
)
def test_a_beast_starts_from_an_attack_of_its_own(launch, beast, attack):
    table = begin(launch(), changed(beast=beast), phase="battle")

    table.click("row-beast")
    assert table.find(f"ability-{attack}").picked
    table.click("attack-jun")

    assert saved_hunt(table).steps[-1][-1].get("ability", "basic-attack") == attack


def test_the_ending_leads_back_to_the_campaign_as_it_is_now(launch):
    table = at_the_carry_over(launch())

    table.click("finish", "campaign")

    assert isinstance(table.screen, Hub)
    assert table.screen.binder.campaign.find("jun").items == ("Lantern",)


def test_a_rewound_attack_shows_its_dice_and_not_the_damage_that_was_taken_back(launch):
    table = begin(launch(), changed(sera={"passion": 1}), phase="battle")
    table.click("row-sera", "attack-beast")
    roll(table, "5 5")
    table.click("reply-none")
    roll(table, "6")
    table.click("confirm")
    assert table.screen.desk.tell.last_result().verdict == "−6"

    table.click("rewind")

    assert table.screen.desk.tell.last_result()[:4] == ("Sera · Damage", (6,), "", "")


def test_two_dice_are_added_up_and_never_read_as_one_number(launch):
    table = begin(launch(), phase="drama")
    table.click("row-sera", "visit-depot", "reply-survey")

    roll(table, "3 4")

    assert "3 + 4 = 7" in words_in(table.screen)
    assert "Random skill: 3,\u00a04" in words_in(display_of(table))
