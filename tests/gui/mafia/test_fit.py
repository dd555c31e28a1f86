import pytest

from tests.gui.access import check_access
from tests.gui.mafia.tours import TWENTY_LONG, tour_mafia
from tests.gui.playing import check_fit


@pytest.mark.parametrize(("language", "second", "players"), [("en", None, 7), ("ko", "en", 10)])
def test_every_screen_fits_with_long_names(launch, language, second, players):
    table = launch(language)
    table.app.change_settings(second_language=second)

    assert check_fit(table, tour_mafia, TWENTY_LONG[:players]) == []


def test_twenty_need_no_mouse_hold_or_small_print(launch):
    table = launch("es")
    table.app.change_settings(second_language="ko")

    assert check_access(table, tour_mafia, TWENTY_LONG) == []
