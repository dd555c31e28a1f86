import pytest
from PySide6.QtCore import Qt

from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.sheets import Change, Effect, Upgrade, Weapon
from gui.hunters_moon.campaign.listing import CampaignList
from gui.hunters_moon.hunt.master import MasterScreen
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.ui import UI
from gui.text import Text
from tests.gui.access import check_access
from tests.gui.hunters_moon.campaigning import back, open_campaign, stored, tour_campaign, type_in
from tests.gui.hunters_moon.grid import pick_skills
from tests.gui.hunters_moon.hunts import saved_hunt
from tests.gui.playing import LONG_NAMES, check_fit, display_of, words_in


@pytest.fixture
def table(launch):
    table = launch()
    table.app.change_settings(lessons_offered=("hunters-moon",), motion=False)
    return table


@pytest.mark.parametrize(
    ("language", "second", "check"), [("en", None, check_fit), ("ko", "es", check_fit), ("es", "en", check_access)]
)
def test_every_screen_fits(launch, language, second, check):
    table = launch(language)
    table.app.change_settings(second_language=second)

    assert check(table, tour_campaign, LONG_NAMES) == []


def test_a_hunter_is_made_from_an_empty_campaign(table):
    table.app.show(CampaignList(table.app))
    table.click("new")
    type_in(table, "Harbour")
    assert table.offered("start") == []
    table.click("add-hunter")
    type_in(table, "Ana")
    pick_skills(table, "slash", "run", "talk", "run")
    table.click("gap-2")
    table.click("background", "option-avenger", "family", "option-spear", "base-plus", "add-ability", "option-feint")
    table.click("add-ability")
    type_in(table, "Long Reach")
    table.key(Qt.Key.Key_Return)
    table.click("finish")

    campaign = stored(table)
    (ana,) = campaign.sheets
    assert (campaign.name, campaign.tonight, ana.name) == ("Harbour", (ana.id,), "Ana")
    assert (ana.skills, ana.gaps, ana.background, ana.base, ana.morale) == (("slash", "talk"), (2,), "avenger", 7, 7)
    assert ana.weapon == Weapon(family="spear")
    assert (ana.abilities[0], campaign.rules.ability_name(ana.abilities[1])) == ("feint", "Long Reach")
    assert table.offered("start") == ["start"]


def test_an_eleventh_skill_is_refused_until_the_cap_is_switched_off(table):
    open_campaign(table)
    table.click("sheet-sera")
    pick_skills(table, "talk", "sell", "make", "rage", "bite")
    assert len(stored(table).find("sera").skills) == 10
    assert "at most 10" in table.find("skills").accessibleDescription()

    table.click("finish", "tab-switches", "switch-skill-cap", "tab-prep", "sheet-sera")
    pick_skills(table, "bite")

    assert len(stored(table).find("sera").skills) == 11


def test_an_ability_takes_its_link_along_when_it_is_removed(table):
    open_campaign(table)
    table.click("sheet-beast", "link-0", "option-gut")
    assert stored(table).find("beast").links == {"mouth": "wail", "gut": "rake"}

    table.click("remove-ability-0")

    assert stored(table).find("beast").links == {"mouth": "wail"}


def test_a_weapon_is_upgraded_and_another_stays_equipped_when_it_goes(table):
    open_campaign(table)
    table.click("sheet-sera", "gear", "add-weapon", "option-gun", "weapon-1", "upgrade-1", "option-plain")
    table.click("option-flurry", "remove-weapon-0", "upper-plus")

    sera = stored(table).find("sera")
    assert sera.weapon == Weapon(family="gun", upgrades=(Upgrade(id="plain", ability="flurry"),))
    assert (len(sera.weapons), sera.stored.upper) == (1, 1)


def test_a_place_gets_its_secrets_and_a_slot_and_another_is_left_out(table):
    open_campaign(table)
    table.click("add-place")
    type_in(table, "Pier")
    type_in(table, "Slippery", "text")
    table.click("skill")
    pick_skills(table, "balance")
    table.click("change", "morale-minus", "add-bound", "finish", "prize")
    type_in(table, "Rusty key")
    table.click("own", "finish")
    *_, pier = stored(table).places
    table.click(f"slot-{pier}", "tonight-depot")

    setup = stored(table).hunt_setup()
    assert setup.places[pier].effect == Effect(
        text="Slippery", skill="balance", change=Change(morale=-1, add=("bound",))
    )
    assert (setup.places[pier].prize, setup.table) == ("Rusty key", (pier,))
    assert "depot" not in setup.places


def test_a_stand_in_is_marked_until_the_group_enters_its_own(table):
    open_campaign(table)
    table.click("tab-book", "guess-rich")
    assert "Our stand-in" in words_in(table.screen)

    table.click("start_picks-plus", "self", "passion-plus", "finish")

    assert "Our stand-in" not in words_in(table.screen)
    assert stored(table).rules.ability("rich").start_picks == 3
    assert stored(table).rules.ability("rich").self == Change(passion=1)
    table.click("reset")
    assert stored(table).rules.ability("rich").defined == "stand-in"


def test_thresholds_that_do_not_rise_are_explained_and_not_kept(table):
    open_campaign(table)
    table.click("tab-book", "aux_limit-plus")
    type_in(table, ", 40", "thresholds")
    type_in(table, " 5")

    assert "Type rising numbers" in words_in(table.screen)
    assert (stored(table).rules.book.thresholds, stored(table).rules.book.aux_limit) == ((10, 20, 30, 40), 2)


def test_the_players_are_shown_only_the_rules_in_force_and_no_prep(table):
    open_campaign(table)
    assert "Lamplicker" not in words_in(display_of(table))

    table.click("tab-switches", "switch-avenger-once", "show-players")

    shown = words_in(display_of(table))
    assert "Manhunter scales" in shown
    assert "Avenger" not in shown


@pytest.mark.parametrize("clicks", [["sheet-sera"], ["place-market"], ["tab-files"]])
def test_deleting_can_be_undone(table, clicks):
    before = open_campaign(table).campaign
    table.click(*clicks, "delete")
    assert not table.has(clicks[0])

    table.click("notice-undo")

    after = stored(table)
    assert (after.find("sera"), after.places, set(after.tonight)) == (
        before.sheets[0],
        before.places,
        set(before.tonight),
    )


def test_a_held_ability_cannot_be_deleted_and_a_retired_hunter_is_read_only(table):
    open_campaign(table)
    table.click("sheet-sera", "ability-1")
    assert "Sera" in table.find("delete").refusal
    back(table)

    table.click("retire")

    assert not table.has("skills")
    assert "sera" not in stored(table).hunt_setup().seats


def test_the_rule_book_gives_the_credit_and_no_two_pages_share_an_id():
    pages = UI.rule_pages(Text("en"))

    assert len({page.id for page in pages}) == len(pages)
    assert "Takayoshi Saito" in next(page for page in pages if page.id == "credit").paragraphs[0]
    assert UI.practice()[0].sheets == sample_campaign("any").sheets


def test_the_sample_is_two_clicks_from_home_whatever_the_roster(table):
    table.seat(LONG_NAMES)
    assert "An evening" in table.find("game-hunters-moon").accessibleName()
    assert "players, not" not in table.find("game-hunters-moon").accessibleDescription()

    table.click("game-hunters-moon", "sample")

    (hunt,) = table.app.store.unfinished_games()
    assert [player.name for player in hunt.players] == ["Sera", "Tomas", "Jun", "Odile"]
    assert hunt.setup["campaign"] == stored(table).id
    assert isinstance(table.screen, MasterScreen)
    assert "mirrored" in words_in(table.window.notices)


def test_a_sample_that_was_played_or_edited_opens_behind_the_hold(table):
    table.click("game-hunters-moon", "sample", "next")
    table.app.go_home()
    table.click("game-hunters-moon", "sample")
    assert isinstance(table.screen, PublicHunt)

    table.app.go_home()
    table.click("game-hunters-moon", "latest", "abandon", "place-depot")
    type_in(table, "A secret of our own", "clue")
    table.click("finish", "start")

    assert isinstance(table.screen, PublicHunt)


def test_a_hunt_under_way_is_continued_or_abandoned_but_never_started_twice(table):
    open_campaign(table)
    table.click("start")
    table.app.go_home()
    table.click("game-hunters-moon", "latest")
    assert (table.has("continue"), table.has("start")) == (True, False)

    table.click("abandon")
    assert (table.app.store.unfinished_games(), table.has("start")) == ([], True)

    table.click("notice-undo")
    assert len(table.app.store.unfinished_games()) == 1


def test_a_hunter_has_one_animal_in_the_campaign_and_in_a_hunt_whoever_else_plays(launch):
    table = launch()
    open_campaign(table)
    before = table.find("sheet-jun")._icon

    table.click("tonight-sera")
    assert table.find("sheet-jun")._icon == before == "rabbit"
    table.click("start")
    table.hold()

    assert table.find("row-jun")._shown.animal == "rabbit"
    assert [player.animal for player in saved_hunt(table).players] == ["owl", "rabbit", "butterfly"]
