from unittest.mock import patch

import pytest

from engine.hunters_moon.commands import COMMANDS
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.hunt.guide import guide_for
from gui.kit.drawing import typeset
from tests.gui.access import check_access
from tests.gui.hunters_moon.playing import begin, changed, roll, saved_hunt
from tests.gui.hunters_moon.tours import tour_campaign, tour_hunt, tour_scenario
from tests.gui.playing import LONG_NAMES, NAMES, WINDOWS, Window, check_fit, display_of, words_in
from tests.gui.slips import check_slips
from tests.gui.transcripts import check_transcript
from tests.long import long


@pytest.mark.parametrize("window", [*WINDOWS, Window("es", "en")], ids=str)
def test_every_screen_fits_and_every_command_has_a_control(launch, window):
    app, check = window.opened(launch), check_access if window.second == "en" else check_fit

    assert check(app, tour_hunt, NAMES[:4] if window.size else LONG_NAMES) == []
    sent = {step[-1]["do"] for step in saved_hunt(app).steps if isinstance(step[-1], dict)}
    assert sent == set(COMMANDS) - (set() if window.size else {"join"})  # A full table takes no late hunter.


@pytest.mark.parametrize(("tour", "name"), [(tour_campaign, "hunters-moon-campaign"), (tour_hunt, "hunters-moon-hunt")])
def test_the_screens_say_what_they_said(launch, tour, name):
    check_transcript(launch(), tour, name, NAMES[:4])


def test_the_scenario_says_what_it_said(launch):
    check_transcript(launch(), tour_scenario, "hunters-moon-scenario", every_display=True)


@pytest.mark.parametrize("language", ["ko", "es", long("en")])
def test_the_scenario_fits_and_the_display_cuts_no_lesson_or_story_short(launch, language):
    app, cut = launch(language), set()

    def tour(app, names, look):
        def read(name):
            look(name)
            lesson = guide_for(app.screen.master.tell, app.screen.view)
            if lesson and name != "wounded" and lesson not in words_in(display_of(app)):
                cut.add(name)
            if name == "prep" and "…" in words_in(display_of(app)):
                cut.add(name)

        tour_scenario(app, names, read)

    assert (check_fit(app, tour, NAMES, every_display=True), cut) == ([], set())


@pytest.mark.parametrize("tour", [tour_campaign, tour_hunt])
def test_a_second_press_does_nothing_new(launch, tour):
    assert check_slips(launch(), tour, NAMES[:4]) == []


def with_sheets(count):
    """Each is hurt enough to fill its row."""
    hurt = {"base": 10, "emotion": 12, "passion": 1, "extra": 1, "statuses": ["bleeding", "bound"], "wounds": ["gut"]}
    campaign = changed(sera=hurt, beast=hurt)
    more = [
        Sheet(id=f"more-{n}", name=NAMES[n % 10], kind="hunter" if n < 4 else "device", **hurt)
        for n in range(count - len(campaign.sheets))
    ]
    sheets = [*campaign.sheets, *more]
    return campaign.edited(sheets=sheets, tonight=[sheet.id for sheet in sheets])


@pytest.mark.parametrize("count", [6, 7, 9, 12, 18])
def test_the_table_display_sets_nothing_under_24_px(launch, count):
    app, sizes, fit = begin(launch(), with_sheets(count), phase="battle"), {}, typeset._arranged
    app.click("row-jun", "attack-beast")
    roll(app, "5 5")

    def measured(words, *room):
        sizes[words] = fit(words, *room)[0].size
        return fit(words, *room)

    with patch.object(typeset, "_arranged", measured):
        display_of(app).grab()

    assert sizes["10/10"] >= 24
    assert {words: size for words, size in sizes.items() if size < 24} == {}
