import pytest

from engine.hunters_moon.commands import COMMANDS
from tests.gui.hunters_moon.hunts import saved_hunt, tour_a_hunt
from tests.gui.playing import LONG_NAMES, check_fit


@pytest.mark.parametrize(("language", "second"), [("en", None), ("ko", "es"), ("es", "en")])
def test_every_screen_fits_and_every_command_has_a_control(launch, language, second):
    table = launch(language)
    table.app.change_settings(second_language=second)

    assert check_fit(table, tour_a_hunt, LONG_NAMES) == []
    assert {step[-1]["do"] for step in saved_hunt(table).steps if isinstance(step[-1], dict)} == set(COMMANDS)
