import pytest
from PySide6.QtCore import Qt

from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.sheets import Change, Effect, Upgrade, Weapon
from gui.hunters_moon.campaign.setup import HuntersMoonSetupScreen
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.master.screen import GameMasterScreen
from gui.hunters_moon.ui import UI
from gui.text import Text
from tests.gui.access import check_access
from tests.gui.hunters_moon.playing import back, open_campaign, pick_skills, saved_hunt, stored, type_in
from tests.gui.hunters_moon.tours import tour_campaign
from tests.gui.playing import LONG_NAMES, check_fit, display_of, words_in
from tests.long import long


@pytest.fixture
def app(launch):
    app = launch()
    app.host.change_settings(lessons_offered=("hunters-moon",), motion=False)
    return app


@pytest.mark.parametrize(
    ("language", "second", "check"), [long("en", None, check_fit), ("ko", "es", check_fit), ("es", "en", check_access)]
)
def test_every_screen_fits(launch, language, second, check):
    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check(app, tour_campaign, LONG_NAMES) == []


def test_a_hunter_is_made_from_an_empty_campaign(app):
    app.host.show(HuntersMoonSetupScreen(app.host))
    app.click("new")
    type_in(app, "Harbour")
    assert app.offered("start") == []
    app.click("add-hunter")
    type_in(app, "Ana")
    pick_skills(app, "slash", "run", "talk", "run")
    app.click("gap-2")
    app.click("background", "option-avenger", "family", "option-spear", "base-plus", "add-ability", "option-feint")
    app.click("add-ability")
    type_in(app, "Long Reach")
    app.key(Qt.Key.Key_Return)
    app.click("finish")

    campaign = stored(app)
    (ana,) = campaign.sheets
    assert (campaign.name, campaign.tonight, ana.name) == ("Harbour", (ana.id,), "Ana")
    assert (ana.skills, ana.gaps, ana.background, ana.base, ana.morale) == (("slash", "talk"), (2,), "avenger", 7, 7)
    assert ana.weapon == Weapon(family="spear")
    assert (ana.abilities[0], campaign.rules.ability_name(ana.abilities[1])) == ("feint", "Long Reach")
    assert app.offered("start") == ["start"]


def test_an_eleventh_skill_is_refused_until_the_cap_is_switched_off(app):
    open_campaign(app)
    app.click("sheet-sera")
    pick_skills(app, "talk", "sell", "make", "rage", "bite")
    assert len(stored(app).find("sera").skills) == 10
    assert "at most 10" in app.find("skills").accessibleDescription()

    app.click("finish", "tab-switches", "switch-skill-cap", "tab-prep", "sheet-sera")
    pick_skills(app, "bite")

    assert len(stored(app).find("sera").skills) == 11


def test_an_ability_takes_its_link_along_when_it_is_removed(app):
    open_campaign(app)
    app.click("sheet-beast", "link-0", "option-gut")
    assert stored(app).find("beast").links == {"mouth": "wail", "gut": "rake"}

    app.click("remove-ability-0")

    assert stored(app).find("beast").links == {"mouth": "wail"}


def test_a_weapon_is_upgraded_and_another_stays_equipped_when_it_goes(app):
    open_campaign(app)
    app.click("sheet-sera", "gear", "add-weapon", "option-gun", "weapon-1", "upgrade-1", "option-plain")
    app.click("option-flurry", "remove-weapon-0", "upper-plus")

    sera = stored(app).find("sera")
    assert sera.weapon == Weapon(family="gun", upgrades=(Upgrade(id="plain", ability="flurry"),))
    assert (len(sera.weapons), sera.stored.upper) == (1, 1)


def test_a_place_gets_its_secrets_and_a_slot_and_another_is_left_out(app):
    open_campaign(app)
    app.click("add-place")
    type_in(app, "Pier")
    type_in(app, "Slippery", "text")
    app.click("skill")
    pick_skills(app, "balance")
    app.click("change", "morale-minus", "add-bound", "finish", "prize")
    type_in(app, "Rusty key")
    app.click("own", "finish")
    *_, pier = stored(app).places
    app.click(f"slot-{pier}", "tonight-depot")

    setup = stored(app).hunt_setup()
    assert setup.places[pier].effect == Effect(
        text="Slippery", skill="balance", change=Change(morale=-1, add=("bound",))
    )
    assert (setup.places[pier].prize, setup.table) == ("Rusty key", (pier,))
    assert "depot" not in setup.places


def test_a_stand_in_is_marked_until_the_group_enters_its_own(app):
    open_campaign(app)
    app.click("tab-book", "guess-rich")
    assert "Our stand-in" in words_in(app.screen)

    app.click("start_picks-plus", "self", "passion-plus", "finish")

    assert "Our stand-in" not in words_in(app.screen)
    assert stored(app).rules.ability("rich").start_picks == 3
    assert stored(app).rules.ability("rich").self == Change(passion=1)
    app.click("reset")
    assert stored(app).rules.ability("rich").defined == "stand-in"


def test_thresholds_that_do_not_rise_are_explained_and_not_kept(app):
    open_campaign(app)
    app.click("tab-book", "aux_limit-plus")
    type_in(app, ", 40", "thresholds")
    type_in(app, " 5")

    assert "Type rising numbers" in words_in(app.screen)
    assert (stored(app).rules.book.thresholds, stored(app).rules.book.aux_limit) == ((10, 20, 30, 40), 2)


def test_the_players_are_shown_only_the_rules_in_force_and_no_prep(app):
    open_campaign(app)
    assert "Lamplicker" not in words_in(display_of(app))

    app.click("tab-switches", "switch-avenger-once", "show-players")

    shown = words_in(display_of(app))
    assert "Manhunter scales" in shown
    assert "Avenger" not in shown


@pytest.mark.parametrize("clicks", [["sheet-sera"], ["place-market"], ["tab-files"]])
def test_deleting_can_be_undone(app, clicks):
    before = open_campaign(app).campaign
    app.click(*clicks, "delete")
    assert not app.has(clicks[0])

    app.click("notice-undo")

    after = stored(app)
    assert (after.find("sera"), after.places, set(after.tonight)) == (
        before.sheets[0],
        before.places,
        set(before.tonight),
    )


def test_a_held_ability_cannot_be_deleted_and_a_retired_hunter_is_read_only(app):
    open_campaign(app)
    app.click("sheet-sera", "ability-1")
    assert "Sera" in app.find("delete").refusal
    back(app)

    app.click("retire")

    assert not app.has("skills")
    assert "sera" not in stored(app).hunt_setup().seats


def test_the_rule_book_gives_the_credit_and_no_two_pages_share_an_id():
    pages = UI.rule_pages(Text("en"))

    assert len({page.id for page in pages}) == len(pages)
    assert "Takayoshi Saito" in next(page for page in pages if page.id == "credit").paragraphs[0]
    assert UI.practice()[0].sheets == sample_campaign("any").hunt_setup().sheets


def test_the_sample_is_two_clicks_from_home_whatever_the_roster(app):
    app.seat(LONG_NAMES)
    assert "With a game master" in app.find("game-hunters-moon").accessibleName()
    assert "players, not" not in app.find("game-hunters-moon").accessibleDescription()

    app.click("game-hunters-moon", "sample")

    (hunt,) = app.host.store.unfinished_games()
    assert [player.name for player in hunt.players] == ["Sera", "Tomas", "Jun", "Odile"]
    assert hunt.setup["campaign"] == stored(app).id
    assert isinstance(app.screen, GameMasterScreen)
    assert "mirrored" in words_in(app.window.notices)


def test_a_sample_that_was_played_or_edited_opens_behind_the_hold(app):
    app.click("game-hunters-moon", "sample", "next")
    app.host.go_home()
    app.click("game-hunters-moon", "sample")
    assert isinstance(app.screen, PublicHunt)

    app.host.go_home()
    app.click("game-hunters-moon", "latest")
    app.hold()
    app.click("abandon", "place-depot")
    type_in(app, "A secret of our own", "clue")
    app.click("finish", "start")

    assert isinstance(app.screen, PublicHunt)


def test_a_hunt_under_way_is_continued_or_abandoned_but_never_started_twice(app):
    open_campaign(app)
    app.click("start")
    app.host.go_home()
    app.click("game-hunters-moon", "latest")
    app.hold()
    assert (app.has("continue"), app.has("start")) == (True, False)

    app.click("abandon")
    assert (app.host.store.unfinished_games(), app.has("start")) == ([], True)

    app.click("notice-undo")
    assert len(app.host.store.unfinished_games()) == 1


def test_a_hunter_has_one_face_whoever_else_plays_or_is_deleted(launch):
    app = launch()
    open_campaign(app)
    before = app.find("sheet-jun")._portrait

    app.click("sheet-sera", "delete")
    assert app.find("sheet-jun")._portrait == before == "hunters-moon/spear"
    app.click("start")
    app.hold()

    assert app.find("row-jun")._shown.portrait == "spear"
    assert [player.animal for player in saved_hunt(app).players] == ["owl", "rabbit", "butterfly"]
