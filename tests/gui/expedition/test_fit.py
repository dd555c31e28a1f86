"""No text is clipped, missing or overlapped on any of Wolf Expedition's screens, with ten of the longest names."""

import pytest

from engine.core.messages import Message
from engine.expedition.finale import MOON
from engine.expedition.roles import CARDS, ROLES
from engine.expedition.setup import deck_for
from engine.languages import LANGUAGES
from gui.expedition.art import EMBLEMS, choice_face
from gui.shell.pages.lesson import Lesson
from gui.table.display import DisplayWindow
from gui.text import Text
from tests.gui.access import check_access
from tests.gui.expedition.playing import deal
from tests.gui.expedition.tours import tour_bots, tour_expedition
from tests.gui.playing import LONG_NAMES, NAMES, WINDOWS, check_fit, layout_faults, type_sizes, words_in
from tests.long import long


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_every_screen_fits(launch, window):
    assert check_fit(window.opened(launch), tour_expedition, NAMES if window.size else LONG_NAMES) == []


def test_no_screen_needs_a_mouse_a_hold_or_small_print(launch):
    app = launch("es")
    app.host.change_settings(second_language="en")

    assert check_access(app, tour_expedition, LONG_NAMES) == []


@pytest.mark.parametrize(("language", "second"), [("es", "ko"), long("ko", None)])
def test_every_screen_with_bots_fits_and_needs_no_mouse(launch, language, second):
    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check_access(app, tour_bots, LONG_NAMES) == []


@pytest.mark.parametrize(("language", "second"), [("es", "ko"), long("en", "es"), long("ko", "en")])
def test_the_table_display_sets_no_words_under_24_px(launch, language, second):
    app, display, small = launch(language), DisplayWindow(), {}
    app.host.change_settings(second_language=second)

    def look(name):
        if app.screen.secret or isinstance(app.screen, Lesson):  # `test_lessons.py` allows for a picture's scale.
            return
        display.follow(app.host.on_display)
        for words, size in type_sizes(display.grab).items():
            if size < 24 and any(map(str.isalnum, words)):
                small[words] = size

    tour_expedition(app, NAMES, look)
    display.deleteLater()

    assert small == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notice_of_every_public_timeout_fits(launch, language):
    app = launch(language)
    for phase in ("team", "next-leader", "amulet", "inspect", "talk"):
        notice = Message(f"expedition-late-{phase}")
        app.host.notify(notice)
        app.picture()

        assert app.host.text(notice) in words_in(app.window)
        app.wait(60)


def test_no_two_roles_or_cards_share_an_emblem():
    emblems = [*(EMBLEMS[role] for role in ROLES), *(choice_face(Text("en"), card).emblem for card in (*CARDS, *MOON))]

    assert len(set(emblems)) == len(emblems)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_first_curtain_fits_beside_its_notice_on_the_narrow_cloth_of_seven(launch, language):
    app = deal(launch(language), " ".join(deck_for(7)))
    app.picture()

    assert app.screen.notices
    assert layout_faults(app.screen) == []
