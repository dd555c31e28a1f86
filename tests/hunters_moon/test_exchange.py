from itertools import count
from pathlib import Path

import pytest

from engine.core.messages import RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.exchange import pack_hunter, pack_scenario, with_hunter, with_scenario
from engine.hunters_moon.scenario import scenario_campaign
from engine.storage.campaigns import CampaignFile, HunterFile, ScenarioFile, import_document
from gui.text import Text

STORED = Path(__file__).parents[1] / "stored"
NUMBERS = count()


def new_key(stem):
    return f"{stem}-{next(NUMBERS)}"


def test_a_hunter_brings_their_abilities_and_overwrites_none():
    ours = Campaign(id="ours", rules={"abilities": {"cut": {"name": "Paper cut"}}})
    theirs = scenario_campaign()
    theirs = theirs.with_sheet(theirs.find("sera").edited(notes="Is the killer"))

    after = with_hunter(ours, pack_hunter(theirs, "sera"), new_key)

    (sera,) = after.sheets
    assert [after.rules.ability(each) for each in sera.abilities] == list(map(theirs.rules.ability, ("cut", "heavy")))
    assert (after.rules.ability("cut").name, sera.notes, sera.portrait) == ("Paper cut", "", "blade")
    assert "rake" not in after.rules.abilities


def test_a_scenario_becomes_the_next_hunt_and_nothing_is_lost():
    theirs = scenario_campaign()
    packed = pack_scenario(theirs)

    after = with_scenario(theirs.edited(story={}), packed, packed.notes, new_key)

    setup = after.hunt_setup()
    assert (setup.story, setup.seats) == (theirs.story, theirs.hunt_setup().seats)
    assert [setup.places[key] for key in setup.table] == [theirs.places[key] for key in theirs.table]
    assert (len(setup.sheets), len(setup.places), len(after.sheets), len(after.places)) == (5, 6, 6, 12)


def test_a_hunter_who_was_added_last_still_acts_before_the_beast():
    campaign = scenario_campaign()

    after = with_hunter(campaign, pack_hunter(campaign, "jun"), new_key)

    assert [sheet.is_hunter for sheet in after.hunt_setup().sheets] == [True] * 5 + [False]


def test_a_wrong_text_in_a_scenario_is_named_by_its_keys(tmp_path):
    path = tmp_path / "night.json"
    path.write_text((STORED / "scenario-1.json").read_text("utf-8").replace('"sample": "dawn"', '"sample": 1'), "utf-8")

    with pytest.raises(RefusedError) as refused:
        import_document(path, ScenarioFile)

    assert "“scenario.story.dawn” cannot be" in Text("en")(refused.value.message)


def test_the_stored_files_open_whole():
    old, new = (import_document(STORED / f"campaign-{version}.json", CampaignFile) for version in (1, 2))
    scenario = import_document(STORED / "scenario-1.json", ScenarioFile).scenario

    assert (old.version, bool(old.campaign.hunt_setup().seats)) == (2, True)
    assert [sheet.portrait for sheet in new.campaign.sheets][-1] == "nurse"
    assert {"Thrown", "Ranked"} <= {type(line.event).__name__ for line in new.campaign.hunts[0].lines()}
    assert (scenario.notes, scenario.places["reservoir"].effect.modifiers.attack) == ("비밀 메모", -1)
    assert import_document(STORED / "hunter-1.json", HunterFile).hunter.rules.background("magus").change.morale == 4
