"""No text is clipped, missing or overlapped on any of Wolf Expedition's screens, with ten of the longest names."""

import pytest

from engine.expedition.roles import ROLES
from gui.expedition.art import EMBLEMS
from tests.gui.expedition.games import tour_expedition
from tests.gui.playing import LONG_NAMES, check_fit


@pytest.mark.parametrize(("language", "second"), [("en", None), ("ko", "es"), ("es", "en")])
def test_every_screen_fits(launch, language, second):
    table = launch(language)
    table.app.change_settings(second_language=second)

    assert check_fit(table, tour_expedition, LONG_NAMES) == []


def test_no_two_roles_share_an_emblem():
    assert len({EMBLEMS[role] for role in ROLES}) == len(ROLES)
