"""What holds on every screen of the tours."""

import pytest

from tests.gui.access import check_access
from tests.gui.demon_king.tours import tour_demon_king, tour_sets
from tests.gui.playing import LONG_NAMES, check_fit
from tests.gui.transcripts import check_transcript

ONLY_FOR_FIT = ("cards-", "small-cards-", "piles-", "twenty-king", "close-quarters", "about-")
"""These screens say nothing of a new kind, so the transcripts leave them out."""


@pytest.mark.parametrize(
    ("language", "second", "check"), [("en", None, check_fit), ("ko", "es", check_fit), ("es", "en", check_access)]
)
def test_every_screen_fits(launch, language, second, check):
    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check(app, tour_demon_king, LONG_NAMES) == []


@pytest.mark.parametrize(("language", "check"), [("en", check_fit), ("ko", check_fit), ("es", check_access)])
def test_every_expansion_card_and_question_fits(launch, language, check):
    assert check(launch(language), tour_sets, LONG_NAMES) == []


@pytest.mark.parametrize(("tour", "name"), [(tour_demon_king, "demon-king"), (tour_sets, "demon-king-sets")])
def test_every_screen_says_what_it_said(launch, tour, name):
    def shortened(app, names, look):
        seen = set()

        def look_once(screen):
            if screen not in seen and not screen.startswith(ONLY_FOR_FIT):
                seen.add(screen)
                look(screen)

        tour(app, names, look_once)

    check_transcript(launch("en"), shortened, name)
