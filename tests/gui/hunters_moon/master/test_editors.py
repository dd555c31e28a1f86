import pytest
from PySide6.QtCore import Qt

from engine.hunters_moon.sheets import Ability, Change, Effect, Weapon
from gui.hunters_moon.campaign.place_editor import PlaceEditor
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.store import campaign_store
from tests.gui.hunters_moon.playing import ESCAPE, begin, changed, pick_skills, saved_hunt, state, type_in, write
from tests.gui.playing import display_of, words_in


def test_every_field_of_an_ability_is_set_in_a_hunt_and_survives_a_restart(launch):
    app = begin(launch(), phase="battle")
    app.click("improvise", "set-ability")
    type_in(app, "Lash")
    app.click("own", "type", "option-attack", "limit", "option-round", "same_as", "option-rake", "group")
    type_in(app, "Whip")
    app.key(Qt.Key.Key_Return)
    write(app, "text", "It stings.")
    app.click(*(f"{field}-plus" for field in ("recoil", "dice", "bonus", "check", "parts", "die_bonus", "start_picks")))
    app.click("forces", "area", "unblockable", "lethal", "cures", "heals", "reaches_incapacitated", "skill")
    pick_skills(app, "run")
    app.click("change", "add-shaken", "finish", "self", "morale-plus")
    write(app, "item", "medical KIT")
    app.click("finish", "finish")

    app = launch()
    app.host.resume_game(app.host.store.unfinished_games()[0])
    ability = state(app).rules.ability(state(app).rules.ability_ids()[-1])

    assert {field for field, value in ability if value == getattr(Ability(), field)} == {"defined"}
    assert (ability.name, ability.skill, ability.change) == ("Lash", "run", Change(add=("shaken",)))
    assert ability.self == Change(morale=1, item="medical-kit")


def test_a_place_keeps_what_is_not_touched_and_takes_a_skill_and_a_change(launch):
    app = begin(launch(), phase="drama")
    before, steps = state(app).handout("glasshouse").place, saved_hunt(app).steps

    app.click("improvise", "set-place", "place-glasshouse", "finish")
    assert saved_hunt(app).steps == steps
    app.click("place-glasshouse", "skill")
    pick_skills(app, "run")
    app.click("change", "morale-plus", "finish", "back")

    effect = Effect(text=before.effect.text, skill="run", change=Change(morale=1, item="medical-kit"))
    assert state(app).handout("glasshouse").place == before.edited(effect=effect)
    app.click("undo")
    assert state(app).handout("glasshouse").place == before


def test_a_sheet_is_edited_beyond_the_rules_and_the_campaign_stays_as_it_was(launch):
    campaign = changed(sera={"morale": 2})
    app = begin(launch(), campaign.edited(rules=campaign.rules.edited(off=["other-weapons"])), phase="battle")
    kept = campaign_store(app.host).campaigns()
    app.click("row-sera", "change", "edit")
    assert not any(map(app.has, ("delete", "retire", "another", "base-plus")))

    pick_skills(app, "talk", "sell", "make", "rage", "bite")
    app.click("add-ability")
    type_in(app, "Long Reach")
    app.click("own", "gear", "add-weapon", "option-gun", "finish", "finish")

    sera, rules = state(app).sheet("sera"), state(app).rules
    assert (len(sera.skills), sera.morale, sera.weapons[-1]) == (11, 2, Weapon(family="gun"))
    assert rules.ability_name(sera.abilities[-1]) == "Long Reach"
    assert campaign_store(app.host).campaigns() == kept


def test_a_switch_and_a_book_number_are_set_in_a_hunt(launch):
    app = begin(launch(), phase="battle")

    app.click("improvise", "set-rules", "switch-rewind", "finish", "improvise", "set-book", "aux_limit-plus", "finish")

    assert (state(app).rules.off, state(app).rules.book.aux_limit) == (("rewind",), 2)


@pytest.mark.parametrize("by_escape", [True, False])
def test_an_editor_closes_with_the_masters_screen_and_comes_back_as_it_was(launch, by_escape):
    app = begin(launch(), phase="drama")
    app.click("improvise", "set-place", "add-place")
    type_in(app, "Pier")
    write(app, "clue", "xyzzy")

    app.key(ESCAPE) if by_escape else app.window.interrupt()

    assert [type(screen) for screen in app.window.screens] == [PublicHunt]
    assert "xyzzy" not in words_in(app.window) + words_in(display_of(app))
    app.hold()
    assert isinstance(app.screen, PlaceEditor)
    app.click("finish")
    assert (state(app).handouts[-1].title, state(app).handouts[-1].place.clue) == ("Pier", "xyzzy")


def test_an_editor_is_as_small_as_the_masters_screen_at_close_quarters(launch):
    app = launch()
    app.host.change_settings(close_quarters=True)
    begin(app, phase="drama").click("improvise")
    of_the_master = app.find("improvise").unit

    app.click("set-book")

    assert app.find("finish").unit == pytest.approx(of_the_master) == pytest.approx(0.8)


@pytest.mark.parametrize(("language", "typed"), [("en", "medical kit"), ("es", "Granada")])
def test_one_of_our_items_is_ours_when_its_name_is_typed(launch, language, typed):
    app = begin(launch(language))
    app.click("next", "take-odile-other")
    write(app, "item", typed)
    app.click("confirm", "row-odile", "change")
    write(app, "item", typed)
    app.click("confirm")

    assert state(app).sheet("odile").items == ("medical-kit" if language == "en" else "grenade",) * 2


def test_the_past_log_knows_a_place_that_was_added_in_the_hunt(launch):
    app = begin(launch(), phase="drama")
    app.click("improvise", "set-place", "add-place")
    type_in(app, "Pier")
    app.click("finish")
    app.click("row-sera", f"visit-{state(app).handouts[-1].id}", "reply-end")
    app.click("improvise", "set-phase", "phase-done", "confirm", "finish", "campaign")
    app.hold()
    app.click("tab-past", "hunt-1")

    assert "Sera goes to Pier." in words_in(app.screen)
