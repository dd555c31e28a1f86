import pytest

from tests.gui.mafia import tours
from tests.gui.playing import NAMES
from tests.gui.transcripts import check_transcript

TOURS = {
    "setup": tours.tour_setup,
    "laps": tours.tour_laps,
    "mafia-win": tours.tour_a_mafia_win,
    "sombra": tours.tour_sombra,
    "call": tours.tour_a_call,
}


@pytest.mark.parametrize("name", TOURS)
def test_a_tour_says_what_it_said(launch, name):
    check_transcript(launch("en"), TOURS[name], f"mafia-{name}", NAMES[:7])
