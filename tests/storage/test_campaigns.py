import errno
import json
import os
from datetime import date, timedelta
from pathlib import Path

import pytest

from engine.core.audience import MODERATOR
from engine.core.messages import RefusedError
from engine.hunters_moon.campaign import differences
from engine.storage.campaigns import CampaignStore, animals_of, begin_hunt
from engine.storage.files import MOST_MEGABYTES
from gui.text import Text
from tests.hunters_moon.tables import SAMPLE
from tests.tables import EVENING, fresh_chance

DAY = date(2026, 3, 14)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def store(tmp_path, reports):
    return CampaignStore(tmp_path, lambda message: reports.append(message.id))


def test_carry_over_keeps_what_is_not_dropped_and_twice_changes_nothing():
    setup = SAMPLE.hunt_setup()
    match = begin_hunt(setup, EVENING, str, animals_of(setup.sheets)).resume(fresh_chance())
    match.answer({"do": "change", "who": "jun", "change": {"base": 2, "item": "Silver Bell"}})
    while match.view(MODERATOR).state.phase != "done":
        match.answer({"do": "next"})
    end = match.view(MODERATOR).state

    after = SAMPLE.carry_over("first", DAY, setup, end, {("jun", "base")})

    assert [each.field for each in differences(setup, end) if each.who == "jun"] == ["base", "items"]
    assert after.find("jun") == SAMPLE.find("jun").edited(items=["Silver Bell"])
    assert after.hunts[0].lines() == end.log
    assert after.carry_over("first", DAY, setup, end) == after


def test_backups_are_dated_limited_and_restored_without_loss(store, tmp_path):
    for days in range(16):
        store.save(SAMPLE.edited(name=str(days)), DAY + timedelta(days))
    backups = store.backups("sample")

    store.restore("sample", backups[-1], backups[0].day)

    assert (len(backups), store.load("sample").name) == (14, "2")
    assert [json.loads(path.read_bytes())["campaign"]["name"] for path in (tmp_path / "set-aside").iterdir()] == ["15"]


def test_a_damaged_campaign_is_set_aside_and_its_backup_opens(store, tmp_path, reports):
    store.save(SAMPLE, DAY)
    (tmp_path / "campaigns/sample.json").write_text("{")

    assert store.campaigns() == [SAMPLE]
    assert reports == ["file-set-aside", "hunters-moon-file-restored"]


def test_a_newer_campaign_is_left_alone(store, tmp_path, reports):
    store.save(SAMPLE, DAY)
    newer = '{"format": "moontable-campaign", "version": 3}'
    (tmp_path / "campaigns/sample.json").write_text(newer)

    assert (store.campaigns(), store.save(SAMPLE, DAY), reports) == ([], False, ["file-left-alone"])
    assert (tmp_path / "campaigns/sample.json").read_text() == newer


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_loses_nothing(store, reports, monkeypatch, code):
    def fail(descriptor):
        raise OSError(code, "")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert (store.save(SAMPLE, DAY), store.campaigns()) == (False, [SAMPLE])

    assert (store.save(SAMPLE, DAY), reports) == (True, ["not-saved", "saved-again"])


def test_an_import_never_overwrites_and_a_wrong_file_says_where(store, tmp_path):
    path = tmp_path / "out.json"
    store.save(SAMPLE, DAY)
    store.export(SAMPLE, path)
    assert store.import_file(path, DAY).edited(id="sample") == SAMPLE

    wrong = path.read_bytes().replace(b'"slash"', b'"juggle"')
    for content, said in ((wrong, "campaign.sheets.0.skills.2"), (b" " * (MOST_MEGABYTES * 2**20 + 1), "16 MB")):
        path.write_bytes(content)
        with pytest.raises(RefusedError) as refused:
            store.import_file(path, DAY)
        assert said in Text("en")(refused.value.message)
    assert len(store.campaigns()) == 2


def test_the_stored_campaign_opens_whole(store):
    campaign = store.import_file(Path(__file__).parents[1] / "stored/campaign-1.json", DAY)

    assert len(campaign.sheets) == 5
    assert campaign.hunts[0].lines()


def test_a_file_copied_in_by_hand_never_saves_over_its_original(store, tmp_path, reports):
    store.save(SAMPLE, DAY)
    store.export(SAMPLE, tmp_path / "campaigns/Sample (copy).json")

    store.save(store.load("Sample (copy)").edited(name="Copy"), DAY)

    assert ([each.name for each in store.campaigns()], reports) == (["Copy", SAMPLE.name], [])


def test_a_future_date_is_never_the_latest(store, tmp_path):
    store.save(SAMPLE.edited(name="future"), date(2999, 1, 1))
    store.save(SAMPLE.edited(name="present"), DAY)
    (tmp_path / "campaigns/sample.json").write_text("{")
    assert store.load("sample").name == "present"

    store.save(SAMPLE.edited(id="other"), DAY)
    os.utime(tmp_path / "campaigns/sample.json", (2**32, 2**32))

    assert [campaign.id for campaign in store.latest_first()] == ["other", "sample"]


def test_many_damaged_campaigns_are_reported_once(store, tmp_path, reports):
    (tmp_path / "campaigns").mkdir()
    for number in range(40):
        (tmp_path / f"campaigns/{number}.json").write_text("{")

    assert (store.campaigns(), len(reports)) == ([], 1)
