import shutil
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from engine.storage.files import read_document
from engine.storage.saves import SavedGame
from gui.hunters_moon.campaign.tabs import CampaignTabs
from gui.hunters_moon.hunt.ending import HuntEnding
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.master.screen import GameMasterScreen
from gui.hunters_moon.store import campaign_store
from gui.table.secrets.curtain import Curtain
from tests.gui.hunters_moon.playing import ESCAPE, begin, changed, roll, saved_hunt, state, type_keys, write
from tests.gui.playing import display_of, words_in

STORED = Path(__file__).parents[3] / "stored" / "game-hunters-moon-1-in-battle.json"


class Sixes:
    def choose(self, what, options):
        return options[-1]


def test_a_plain_attack_takes_six_clicks_and_shows_its_chance_first(launch):
    app = launch()
    app.chance = Sixes()
    begin(app, phase="battle")

    app.click("row-jun", "attack-beast")
    assert "Needs 5 · 83%" in words_in(app.screen)
    app.click("confirm", "reply-none", "confirm")
    assert "6 + 6 = 12" in words_in(app.screen)
    app.click("confirm")

    assert (state(app).pending, state(app).sheet("beast").morale) == (None, 0)


@pytest.mark.parametrize("typed", ["3", "3 7", "three five", "1 2 3"])
def test_bad_dice_are_explained_and_nothing_is_rolled(launch, typed):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "attack-beast")

    roll(app, typed)

    assert "Type 2 faces" in words_in(app.window.notices)
    assert (state(app).pending.kind, app.find("dice").text()) == ("check", typed)


def test_real_dice_are_remembered_for_each_player(launch):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "attack-beast")
    roll(app, "1 2")
    app.click("confirm", "row-jun", "attack-beast")
    assert app.window.focusWidget().objectName() == "dice"

    app.click("cancel", "row-sera", "attack-beast")
    assert app.window.focusWidget().objectName() == "confirm"


def test_a_refusal_can_be_overridden_and_the_log_says_so(launch):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "mutate")
    assert not state(app).sheet("jun").mutated

    app.click("anyway")

    assert state(app).sheet("jun").mutated
    assert "The game master allows it anyway." in words_in(app.screen)


def test_undo_and_redo_work_by_keys(launch):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "flee")
    press = partial(app.key, modifier=Qt.KeyboardModifier.ControlModifier)

    press(Qt.Key.Key_Z)
    assert state(app).sheet("jun").active
    press(Qt.Key.Key_Y)
    assert state(app).sheet("jun").state == "fled"


def test_the_masters_screen_closes_at_once_and_keeps_what_was_typed(launch):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "change")
    write(app, "emotion", "12")

    for leave in (partial(app.key, ESCAPE), app.window.interrupt):
        leave()
        assert [type(screen) for screen in app.window.screens] == [PublicHunt]
        app.click("hold")
        assert isinstance(app.screen, PublicHunt)
        app.hold()
    app.click("confirm")

    assert state(app).sheet("jun").emotion == 12


@pytest.mark.parametrize(("shares_all", "visits"), [(False, 1), (True, 0)])
def test_a_turn_takes_one_visit_and_none_for_a_player_who_shares_all(launch, shares_all, visits):
    app = launch()
    app.chance = Sixes()
    begin(app, changed(sera={"shares_all": shares_all}), phase="drama")
    app.click("row-sera", "visit-depot", "reply-search", "confirm", "reply-inquire", "confirm", "confirm")

    assert app.has("hand-over") == bool(visits)
    if visits:
        app.click("hand-over")
        assert isinstance(app.screen, Curtain)
        app.hold()
        assert all(secret in words_in(app.screen) for secret in ("Grenade", "The night foreman"))
        app.click("tick-prize", "share")
        assert isinstance(app.screen, PublicHunt)
    assert state(app).pending is None
    assert state(app).handout("depot").shared == (("clue",) if visits else ("prize", "clue"))


def test_a_hunt_resumes_in_mid_attack_behind_the_hold(launch):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "attack-beast")
    roll(app, "4 4")
    before = state(app)

    app = launch()
    app.host.resume_game(app.host.store.unfinished_games()[0])

    assert [type(screen) for screen in app.window.screens] == [PublicHunt]
    app.hold()
    assert state(app) == before
    assert "How does The Lamplicker defend?" in words_in(app.screen)


def test_the_stored_hunt_opens_in_its_battle(launch):
    app = launch()
    app.host.resume_game(read_document(STORED, SavedGame))
    app.hold()

    assert isinstance(app.screen, GameMasterScreen)
    assert state(app).phase == "battle"


def at_the_carry_over(app):
    begin(app, phase="aftermath")
    app.click("row-jun", "change", "base-plus")
    write(app, "item", "Lantern")
    app.click("confirm", "back", "next")
    return app


def test_the_carry_over_keeps_what_is_ticked_and_only_once(launch):
    app = at_the_carry_over(launch())
    unfinished, store = saved_hunt(app), campaign_store(app.host)

    app.click("keep-jun-base", "finish")
    once = store.load("ours")
    app.host.resume_game(unfinished)
    app.hold()
    app.click("carry-on", "finish")

    assert (once.find("jun").items, once.find("jun").base, len(once.hunts)) == (("Lantern",), 6, 1)
    assert store.load("ours") == once
    assert isinstance(app.screen, HuntEnding)


def test_a_hunt_stays_open_while_its_campaign_cannot_be_saved(launch, monkeypatch):
    app = at_the_carry_over(launch())
    monkeypatch.setattr(campaign_store(app.host), "_write", lambda *_: False)

    app.click("finish")

    assert saved_hunt(app).result is None
    assert isinstance(app.screen, GameMasterScreen)


def test_the_history_draws_the_ending_from_its_events_without_what_was_undone(launch):
    app = begin(launch(), phase="aftermath")
    app.click("row-jun", "mvp-jun", "row-sera", "change", "state-dead", "confirm", "undo", "back", "next", "finish")
    live = [line for line in words_in(app.screen).splitlines() if "Surviv" in line]

    app.host.open_history(0)
    assert "Nobody won" in words_in(app.screen)
    app.click(app.offered("game-")[0])

    assert "Jun, Survived, MVP" in live[2]
    assert [line for line in words_in(app.screen).splitlines() if "Surviv" in line] == live
    assert app.has("picture")


def test_a_die_typed_when_the_mvp_is_asked_is_the_reroll(launch):
    fed = changed(jun={"fresh": [{"grade": "normal", "ability": "rake"}]})
    app = begin(launch(), fed, phase="aftermath", mvp="jun")
    app.click("row-jun", "eat-0")

    for face in "2152":
        roll(app, face)

    assert "Jun gains Lump." in words_in(app.screen)


@pytest.mark.parametrize(
    ("beast", "attack"), [({}, "rake"), ({"abilities": ["homeostasis"], "links": {}}, "basic-attack")]
)
def test_a_beast_starts_from_an_attack_of_its_own(launch, beast, attack):
    app = begin(launch(), changed(beast=beast), phase="battle")

    app.click("row-beast")
    assert app.find(f"ability-{attack}").picked
    app.click("attack-jun")

    assert saved_hunt(app).steps[-1][-1].get("ability", "basic-attack") == attack


def test_the_ending_leads_back_to_the_campaign_as_it_is_now(launch):
    app = at_the_carry_over(launch())

    app.click("finish", "campaign")
    app.hold()

    assert isinstance(app.screen, CampaignTabs)
    assert app.screen.opened.campaign.find("jun").items == ("Lantern",)


def test_a_rewound_attack_shows_its_dice_and_not_the_damage_that_was_taken_back(launch):
    app = begin(launch(), changed(sera={"passion": 1}), phase="battle")
    app.click("row-sera", "attack-beast")
    roll(app, "5 5")
    app.click("reply-none")
    roll(app, "6")
    app.click("confirm")
    assert app.screen.master.tell.last_result().verdict == "−6"

    app.click("rewind")

    assert app.screen.master.tell.last_result()[:4] == ("Sera · Damage", (6,), "", "")


def test_two_dice_are_added_up_and_never_read_as_one_number(launch):
    app = begin(launch(), phase="drama")
    app.click("row-sera", "visit-depot", "reply-survey")

    roll(app, "3 4")

    assert "3 + 4 = 7" in words_in(app.screen)
    assert "Sera rolls 3,\u00a04 (Random skill)." in words_in(display_of(app))


@pytest.mark.parametrize(
    ("phase", "clicks", "typed", "said"),
    [
        ("battle", ("row-jun", "attack-beast"), "1 2", "1 + 2 = 3"),
        ("drama", ("row-sera", "visit-depot", "reply-search"), "1 2", "1 + 2 = 3"),
        ("aftermath", ("row-sera", "mvp-sera"), "the last blow", "Jun hands the title to Sera: the last blow"),
        ("prep", ("next", "take-odile-other"), "old key", "Odile picks an item: old key."),
    ],
)
def test_typing_goes_to_the_field_without_a_click_on_it(launch, phase, clicks, typed, said):
    app = begin(launch(), phase=phase, mvp="jun")
    app.click(*clicks)
    type_keys(app, typed)

    app.key(Qt.Key.Key_Return)

    assert said in words_in(app.screen)


@pytest.mark.parametrize("phase", ["drama", "tracking", "battle", "aftermath"])
def test_enter_goes_to_the_next_hunter_and_skips_nobody(launch, phase):
    app = begin(launch(), phase=phase)

    app.key(Qt.Key.Key_Return)

    assert (state(app).phase, state(app).number) == (phase, 1)
    assert app.find("row-sera").picked


def test_enter_does_not_end_a_turn_with_an_action_left(launch):
    app = begin(launch(), phase="drama")
    app.click("row-sera", "visit-depot")

    app.key(Qt.Key.Key_Return)

    assert state(app).pending.kind == "action"


def test_enter_ends_the_cycle_once_everybody_has_acted_or_left(launch):
    app = begin(launch(), phase="drama")
    app.click("row-sera", "acted", "row-tomas", "acted", "row-jun", "acted", "back")
    app.key(ESCAPE, ESCAPE)
    app.click("go-home", "seat-3", "confirm")
    assert "Odile is passed over from now on" in words_in(display_of(app))
    app.hold()

    app.key(Qt.Key.Key_Return)

    assert (state(app).number, state(app).waiting) == (2, ("sera", "tomas", "jun"))


def test_the_table_sees_no_foe_or_place_until_it_is_revealed(launch):
    app = begin(launch())

    def seen():
        return [name for name in ("Lamplicker", "Depot", "Market") if name in words_in(display_of(app))]

    assert seen() == []
    app.click("reveal-place-depot")
    assert seen() == ["Depot"]
    app.click("reveal-foe-beast", "reveal-places")
    assert seen() == ["Lamplicker", "Depot", "Market"]


@pytest.mark.parametrize("loss", ["file", "file and backups", "newer file"])
def test_a_hunt_whose_campaign_is_missing_loses_nothing(launch, loss):
    app = at_the_carry_over(launch())
    folder, newer = app.host.store.folder, '{"format": "moontable-campaign", "version": 99}'
    (folder / "campaigns/ours.json").unlink()
    if loss == "file and backups":
        shutil.rmtree(folder / "backups/campaigns")
    elif loss == "newer file":
        (folder / "campaigns/ours.json").write_text(newer)
    app.key(ESCAPE)
    app.window.notices.dismiss()
    app.hold()
    assert "campaign is missing" in words_in(app.screen)

    app.click("finish")

    (campaign,) = campaign_store(app.host).campaigns()
    assert (campaign.find("jun").items, len(campaign.hunts), len(campaign.places)) == (("Lantern",), 1, 6)
    assert (campaign.name == "Recovered campaign") == (loss == "file and backups")
    assert isinstance(app.screen, HuntEnding)
    assert loss != "newer file" or (folder / "campaigns/ours.json").read_text() == newer


def test_enter_picks_no_item_for_a_hunter(launch):
    app = begin(launch())
    app.click("next")

    app.key(Qt.Key.Key_Return)

    assert (state(app).phase, state(app).sheet("odile").items) == ("drama", ())
