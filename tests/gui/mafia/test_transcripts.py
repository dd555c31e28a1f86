import pytest

from tests.gui.mafia.tours import TOURS
from tests.gui.playing import NAMES
from tests.gui.transcripts import check_transcript


@pytest.mark.parametrize("name", TOURS)
def test_a_tour_says_what_it_said(launch, name):
    check_transcript(launch("en"), TOURS[name], f"mafia-{name}", NAMES[:7])
