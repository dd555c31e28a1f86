import pytest

from tests.gui.mafia.tours import TWENTY_LONG, tour_mafia
from tests.gui.playing import check_fit


@pytest.mark.parametrize(("language", "second", "players"), [("en", None, 7), ("ko", "en", 10), ("es", "ko", 20)])
def test_every_screen_fits_with_long_names(launch, language, second, players):
    table = launch(language)
    table.app.change_settings(second_language=second)

    assert check_fit(table, tour_mafia, TWENTY_LONG[:players]) == []
