"""No text is clipped, missing or overlapped on any screen, with ten names of twenty characters.

Clipped text and missing messages are logged, and anything logged fails a test.
"""

import pytest

from gui.kit.area import Area
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.layout import Box
from gui.kit.theme import BODY
from tests.gui.playing import LONG_NAMES, SHAPES, check_fit
from tests.gui.shell.tours import tour_around_a_game, tour_the_shell
from tests.long import long


def test_the_long_names_are_as_long_as_a_name_may_be():
    assert [len(name) for name in LONG_NAMES] == [20] * 10


@pytest.mark.parametrize(("language", "second"), [("ko", "es"), long("en", None), long("es", "en")])
def test_every_screen_fits(launch, language, second):
    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check_fit(app, tour_the_shell, LONG_NAMES) == []


@pytest.mark.parametrize("size", [None, *SHAPES], ids=["usual", "tall", "wide"])
def test_the_pages_around_a_game_fit_any_shape_of_window_with_larger_text(launch, size):
    app = launch("es", size)
    app.host.change_settings(larger_text=True)

    assert check_fit(app, tour_around_a_game, LONG_NAMES) == []


def test_text_that_does_not_fit_is_noticed(launch, caplog):
    area = launch().screen.place(Area(), Box(0, 0, 200, 200))
    area.label("Far too many words for so small a box", BODY, Box(0, 0, 80, 24))

    area.grab()

    assert "Clipped to 80 by 24" in caplog.text
    caplog.clear()


def test_a_korean_honorific_is_not_parted_from_its_name(qapp):
    width = text_width("오늘 Mina", BODY) + 4

    assert text_height("오늘 Mina 님 차례", BODY, width) == 3 * text_height("오늘", BODY, width)


def test_larger_text_is_a_quarter_larger(launch):
    launch().click("settings", "larger_text", "done")

    assert text_height("Moontable", BODY, 500) == pytest.approx(1.25 * 1.26 * BODY.size)
