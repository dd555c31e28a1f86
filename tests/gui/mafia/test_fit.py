import pytest

from tests.gui.access import check_access
from tests.gui.mafia.playing import (
    TWENTY,
    TWENTY_LONG,
    deal,
    go_home,
    go_on,
    night,
    reveal,
)
from tests.gui.mafia.tours import TOURS, tour_laps
from tests.gui.playing import SHAPES, check_fit, display_of, type_sizes, words_in
from tests.long import long


@pytest.mark.parametrize("name", TOURS)
@pytest.mark.parametrize(("language", "second", "players"), [("ko", "en", 10), long("en", None, 7)])
def test_every_screen_fits_with_long_names(launch, language, second, players, name):
    app = launch(language)
    app.host.change_settings(second_language=second)

    assert check_fit(app, TOURS[name], TWENTY_LONG[:players]) == []


@pytest.mark.parametrize("shape", [SHAPES[0], long(SHAPES[1])], ids=["4:3", "21:9"])
def test_a_game_fits_every_shape_of_window_with_larger_text(launch, shape):
    app = launch("es", shape)
    app.host.change_settings(larger_text=True)

    assert check_fit(app, tour_laps, TWENTY_LONG[:7]) == []


@pytest.mark.parametrize("name", TOURS)
@pytest.mark.parametrize("players", [7, long(20)])
def test_no_table_needs_a_mouse_a_hold_or_small_print(launch, players, name):
    app = launch("es")
    app.host.change_settings(second_language="ko")

    assert check_access(app, TOURS[name], TWENTY_LONG[:players]) == []


def small_on_the_display(app):
    """The words that are set under 24 px, with their sizes."""
    sizes = type_sizes(lambda: display_of(app).grab())
    assert sizes
    return {words: size for words, size in sizes.items() if size < 24}


def test_the_table_display_sets_nothing_under_24_px(launch):
    app, small = launch("es"), {}
    app.host.change_settings(second_language="ko")

    def look(name):
        if "night" not in name:
            small.update(small_on_the_display(app))

    tour_laps(app, TWENTY_LONG, look)

    assert small == {}


@pytest.mark.parametrize(("names", "larger"), [(TWENTY, False), (TWENTY_LONG, True)], ids=["short", "long"])
def test_the_display_recaps_a_vote_in_which_everybody_got_one_hand(launch, names, larger):
    app = deal(launch(), "mafioso doctor" + " civilian" * 18, names, tie="nobody")
    app.host.change_settings(larger_text=larger)
    night(app, {names[0]: [2], names[1]: [2]})
    go_on(app, 3)
    for seat in range(20):
        app.click(f"seat-{seat}", f"seat-{(seat + 1) % 20}", "next-suspect")
    app.click("confirm")
    go_home(app, 0)
    app.wait(30)
    reveal(app)

    app.click("to-recap", *["next"] * 4)

    assert "1 vote each" in words_in(display_of(app))
    assert small_on_the_display(app) == {}
