"""What every screen says."""

from tests.gui.expedition.tours import tour_bots, tour_expedition
from tests.gui.transcripts import check_transcript


def test_every_screen_says_what_it_said(launch):
    check_transcript(launch("en"), tour_expedition, "expedition")


def test_every_screen_with_bots_says_what_it_said(launch):
    check_transcript(launch("en"), tour_bots, "expedition-bots")
