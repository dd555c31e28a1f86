"""The narrator's screens, walked by the checks that every tour gets."""

import pytest

from tests.gui.access import check_access
from tests.gui.playing import LONG_NAMES, NAMES
from tests.gui.slips import check_slips
from tests.gui.table.narration.nights import tour_called_one_night, tour_narrator, tour_narrator_only
from tests.gui.transcripts import check_transcript

TOURS = {"narrator": tour_narrator, "narrator-eyes-closed": tour_called_one_night, "narrator-only": tour_narrator_only}


@pytest.mark.parametrize(
    ("name", "language", "second"),
    [("narrator", "es", "ko"), ("narrator-eyes-closed", "ko", "es"), ("narrator-only", "es", "en")],
)
def test_every_screen_fits_long_names_and_works_by_keys_alone(launch, name, language, second):
    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check_access(app, TOURS[name], LONG_NAMES) == []


@pytest.mark.parametrize("name", TOURS)
def test_every_screen_says_what_its_transcript_has(launch, name):
    check_transcript(launch("en"), TOURS[name], name, NAMES[:6])


@pytest.mark.parametrize("name", TOURS)
def test_no_second_press_at_the_same_spot_does_anything_final(launch, name):
    assert check_slips(launch(), TOURS[name], NAMES[:6]) == []
