import re
import zlib

import pytest

from engine.hunters_moon.sample import sample_campaign
from gui.hunters_moon.campaign.printing import sheet_pdf
from gui.hunters_moon.campaign.setup import HuntersMoonSetupScreen
from gui.hunters_moon.store import campaign_store
from gui.text import Text
from tests.gui.hunters_moon.playing import open_campaign, stored
from tests.gui.hunters_moon.tours import crowded
from tests.gui.playing import LONG_NAMES, words_in

A_DAY = 86_400


def letters_in(pdf):
    """Those that its fonts map back to text."""
    streams = (zlib.decompressobj().decompress(s) for s in re.findall(rb"stream\r?\n(x.*?)endstream", pdf, re.DOTALL))
    return {chr(int(code, 16)) for code in re.findall(rb"<([0-9A-Fa-f]{4})>", b"".join((pdf, *streams)))}


def test_an_export_comes_back_as_a_new_campaign_beside_its_original(launch):
    app = launch()
    original = open_campaign(app, sample_campaign("ours").edited(name="../a/b")).campaign
    app.click("tab-files", "export")
    app.host.show(HuntersMoonSetupScreen(app.host))

    app.click("import")

    campaigns = {campaign.id: campaign for campaign in campaign_store(app.host).campaigns()}
    assert campaigns.pop("ours") == original
    assert [copy.edited(id="ours") for copy in campaigns.values()] == [original.edited(name="../a/b (2)")]
    assert [path.name for path in (app.host.store.folder / "documents").iterdir()] == ["a b.json"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{\n"format": ', "line 2"),
        (
            '{"format": "moontable-campaign", "version": 1, "campaign":'
            '{"id": "a", "sheets": [{"id": "b", "skills": ["fly"]}]}}',
            "skills",
        ),
        (" " * (17 * 2**20), "16 MB"),
    ],
    ids=["broken", "wrong", "huge"],
)
def test_a_bad_import_says_where_and_adds_nothing(launch, tmp_path, content, said):
    app, path = launch(), tmp_path / "bad.json"
    path.write_text(content)
    app.host.show(HuntersMoonSetupScreen(app.host))
    app.chosen_files = [None, path]

    app.click("import", "import")

    assert said in words_in(app.window.notices)
    assert campaign_store(app.host).campaigns() == []


def test_a_file_that_cannot_be_written_is_reported(launch, tmp_path):
    app = launch()
    (tmp_path / "file").touch()
    app.chosen_files = [tmp_path / "file" / "a.pdf"]
    open_campaign(app)

    app.click("sheet-sera", "pdf")

    assert "a.pdf could not be written" in words_in(app.window.notices)


def test_yesterday_is_restored_and_that_can_be_undone(launch):
    app = launch()
    yesterday = open_campaign(app).campaign
    app.wait(A_DAY)
    app.click("tonight-sera", "tab-files")
    today = stored(app)

    app.click(min(app.offered("backup-")))
    assert stored(app) == yesterday != today

    app.click("notice-undo")
    assert stored(app) == today


def test_going_back_to_a_whole_campaign_never_loses_a_later_edit(launch):
    app = launch()
    open_campaign(app)
    app.wait(A_DAY)
    app.click("tonight-sera", "tab-files")
    app.click(min(app.offered("backup-")), "tab-prep", "tonight-jun")
    edited = stored(app)

    app.click("notice-undo")

    assert stored(app) == edited
    assert "has been changed since" in words_in(app.window.notices)


def test_a_hunter_prints_on_one_page_in_the_language_of_the_table(launch):
    app = launch("ko")
    open_campaign(app)

    app.click("sheet-sera", "pdf")

    (path,) = (app.host.store.folder / "documents").glob("*.pdf")
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1
    assert set("복수귀베기집중") <= letters_in(path.read_bytes())


@pytest.mark.parametrize("language", ["en", "ko", "es"])
def test_a_long_text_runs_on_to_further_pages(qapp, language):
    campaign = crowded(LONG_NAMES)
    sheet = campaign.sheets[0].edited(abilities=["heavy"])
    rules = campaign.rules.with_ability("heavy", {"text": "뷁" * 3000 + "\nline" * 200})

    pdf = sheet_pdf(Text(language), rules, sheet, campaign.name)

    assert len(re.findall(rb"/Type /Page\b", pdf)) > 3
