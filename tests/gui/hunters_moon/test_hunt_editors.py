from engine.hunters_moon.sheets import Ability, Change, Effect
from tests.gui.hunters_moon.hunts import begin, state, write


def test_every_field_of_an_ability_is_set_in_a_hunt_and_survives_a_restart(launch):
    table = begin(launch(), phase="battle")
    table.click("tools", "set-ability", "new-ability", "type-attack")
    for field, typed in {"name": "Lash", "text": "It stings.", "own-group": "Whip"}.items():
        write(table, field, typed)
    table.click("section-numbers", "limit-round")
    table.click(
        *(f"{field}-plus" for field in ("recoil", "dice", "bonus", "check", "parts", "die_bonus", "start_picks"))
    )
    table.click("forces", "area", "unblockable", "lethal", "cures", "heals", "reaches_incapacitated")
    table.click("section-skill", "skill-run", "section-version", "same_as-rake")
    table.click("section-change", "add-shaken", "section-self", "morale-plus")
    write(table, "item", "medical KIT")
    table.click("confirm")

    table = launch()
    table.app.resume_game(table.app.store.unfinished_games()[0])
    ability = state(table).rules.ability("entered-1")

    assert {field for field, value in ability if value == getattr(Ability(), field)} == {"defined"}
    assert (ability.skill, ability.change) == ("run", Change(add=("shaken",)))
    assert ability.self == Change(morale=1, item="medical-kit")


def test_a_place_keeps_what_is_not_touched_and_takes_a_skill_and_a_change(launch):
    table = begin(launch(), phase="drama")
    before = state(table).handout("glasshouse").place

    table.click("tools", "set-place", "place-glasshouse", "confirm")
    assert state(table).handout("glasshouse").place == before
    table.click("tools", "set-place", "place-glasshouse", "section-skill", "skill-run", "section-change")
    table.click("morale-plus", "confirm")

    effect = Effect(text=before.effect.text, skill="run", change=Change(morale=1, item="medical-kit"))
    assert state(table).handout("glasshouse").place == before.edited(effect=effect)
