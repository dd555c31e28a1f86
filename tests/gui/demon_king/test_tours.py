"""What holds on every screen of the tours."""

from functools import partial

import pytest

from tests.gui.access import check_access
from tests.gui.demon_king.tours import tour_cards, tour_demon_king, tour_sets
from tests.gui.playing import LONG_NAMES, WINDOWS, Window, check_fit
from tests.gui.slips import check_slips
from tests.gui.transcripts import check_transcript
from tests.long import long

ONLY_FOR_FIT = ("twenty-king", "close-quarters", "about-")
"""These screens say nothing of a new kind, so the transcripts leave them out."""


fits = partial(check_fit, every_display=True)


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_every_screen_fits(launch, window):
    assert fits(window.opened(launch), tour_demon_king, LONG_NAMES) == []


def test_every_screen_works_by_keys_alone_with_larger_text(launch):
    assert check_access(Window("es", "en").opened(launch), tour_demon_king, LONG_NAMES) == []


@pytest.mark.parametrize(
    ("language", "second", "larger"), [long("en", None, False), ("ko", "es", False), ("es", "en", True)]
)
def test_every_card_fits(launch, language, second, larger):
    app = launch(language)
    app.host.change_settings(second_language=second, larger_text=larger)

    assert fits(app, tour_cards, LONG_NAMES) == []


@pytest.mark.parametrize(("language", "check"), [long("en", fits), ("ko", fits), ("es", check_access)])
def test_every_expansions_question_fits(launch, language, check):
    assert check(launch(language), tour_sets, LONG_NAMES) == []


@pytest.mark.parametrize("tour", [tour_demon_king, tour_sets])
def test_no_second_press_does_anything_final(launch, tour):
    assert check_slips(launch(), tour) == []


@pytest.mark.parametrize(("tour", "name"), [(tour_demon_king, "demon-king"), (tour_sets, "demon-king-sets")])
def test_every_screen_says_what_it_said(launch, tour, name):
    def shortened(app, names, look):
        seen = set()

        def look_once(screen):
            if screen not in seen and not screen.startswith(ONLY_FOR_FIT):
                seen.add(screen)
                look(screen)

        tour(app, names, look_once)

    check_transcript(launch("en"), shortened, name, every_display=True)
