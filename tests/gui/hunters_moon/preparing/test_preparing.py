from itertools import count

import pytest

from engine.core.messages import RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.scenario import scenario_campaign
from gui.hunters_moon.preparing.rows import read_rows
from gui.text import Text
from tests.gui.hunters_moon.playing import back, open_campaign, paste, stored
from tests.gui.playing import words_in

NUMBERS = count()


def read(kind, pasted):
    return read_rows(Campaign(id="ours"), kind, pasted, lambda stem: f"{stem}-{next(NUMBERS)}").campaign


@pytest.mark.parametrize(
    "pasted",
    [
        "Lunge\tattack\tSpear\t3\tStab\t2d6+1",
        "\x1b[1;32mLunge\x1b[0m\x00\tattack\tSpear\t3\tStab\t2d6+1",
        "\ufeffOurs\r\n\r\nDAMAGE;Name ;type;recoil;skill;group\r\n2D6 + 1;Lunge;Attack;3,0;stab;spear\r\n;;;;;\r\n",
        "이름\t타입\t계열\t반동\t지정특기\t데미지\nLunge\t공격\t창\t３\t찌르기\t２ｄ６＋１",
        'Nombre,Tipo,Grupo,Contragolpe,Habilidad,Daño\n"Lunge",ataque,lanza,3,Apunalar,2d+1',
    ],
)
def test_rows_read_as_people_keep_them(pasted):
    (fields,) = read("ability", pasted).rules.abilities.values()

    assert fields == {"name": "Lunge", "type": "attack", "group": "spear", "recoil": 3, "skill": "stab"} | {
        "dice": 2,
        "bonus": 1,
    }


@pytest.mark.parametrize(
    ("kind", "pasted", "cause"),
    [
        ("ability", "Name\tRecoil\nLunge\t2\nJab\tlots", "Cell B3: “lots” is not a whole number"),
        ("ability", "Lunge\tattack\t\t\t\t2d8", "Cell F1: “2d8” is not damage"),
        ("hunter", "Name\tSkills\nAna\tSlash, Fly", "Cell B2: “Fly” is not a skill"),
        ("place", "Pier\nQuay\npier", "Cell A3: “pier” comes twice"),
        ("place", "Name\tClue\n\tSalt", "Cell A2: This row has no name"),
        ("place", "\n".join(f"Place {number}" for number in range(301)), "from 1 to 300 rows"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_cell_is_named(kind, pasted, cause):
    with pytest.raises(RefusedError) as refused:
        read(kind, pasted)

    assert cause in Text("en")(refused.value.message)


def test_pasted_places_are_previewed_and_then_added(launch):
    app = launch()
    open_campaign(app, Campaign(id="ours"))
    app.click("paste-place")

    paste(app, "rows", "Name\tPrize\tAttack checks\nPier\tGrenade\t−1\nQuay")
    assert all(part in words_in(app.screen) for part in ("New: 2.", "Attack checks −1"))
    assert stored(app).places == {}
    app.click("add-rows")

    pier, quay = stored(app).places.values()
    assert (pier.prize, pier.effect.modifiers.attack, quay.name) == ("grenade", -1, "Quay")


def test_a_hunter_and_a_scenario_go_to_another_campaign_by_themselves(launch):
    app = launch()
    open_campaign(app, scenario_campaign())
    app.click("sheet-jun", "export-hunter")
    back(app)
    ours = open_campaign(app, Campaign(id="ours"))
    app.click("import-hunter", "tab-story", "import-scenario")
    assert "It is not an exported scenario." in words_in(app.window.notices)

    for path in (app.host.store.folder / "documents").iterdir():
        path.unlink()
    open_campaign(app, scenario_campaign())
    app.click("tab-story", "export-scenario")
    ours = open_campaign(app, ours.campaign)
    app.click("tab-story", "import-scenario")

    setup = ours.campaign.hunt_setup()
    assert ([sheet.portrait for sheet in setup.sheets], setup.story) == (
        ["spear", "lamplicker"],
        scenario_campaign().story,
    )


def test_a_portrait_and_an_items_modifier_are_chosen(launch):
    app = launch()
    open_campaign(app)

    app.click("sheet-beast", "portrait", "portrait-moth", "finish", "tab-things", "item-charm", "to-defence-plus")

    assert (stored(app).find("beast").portrait, stored(app).rules.item("charm").modifiers.defence) == ("moth", 1)
