import pytest

from tests.gui.mafia.tours import TOURS
from tests.gui.playing import NAMES
from tests.gui.slips import check_slips


@pytest.mark.parametrize("name", TOURS)
def test_a_second_press_does_nothing_new_and_final(launch, name):
    assert check_slips(launch(), TOURS[name], NAMES[:7]) == []
