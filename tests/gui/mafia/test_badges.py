"""Each mark is on the right seat, and looks like what it says."""

import pytest

from gui.mafia.art import ROLE_EMBLEMS
from gui.mafia.badges import badge
from gui.text import Text
from tests.gui.mafia.playing import SEVEN, deal, go_home, night, recap_of, reveal, said
from tests.gui.playing import take_turn, take_turns, words_in


def reveal_and_open_the_recap(app, *mafiosi):
    for seat in mafiosi:
        go_home(app, seat)
    app.wait(30)
    reveal(app)
    app.click("to-recap")


@pytest.mark.parametrize(
    ("accused", "words"), [(0, "Mina, found to be a mafioso"), (3, "Lucía, found not to be a mafioso")]
)
def test_a_detectives_badge_gives_the_answer(launch, accused, words):
    app = deal(launch(), SEVEN)
    take_turn(app)
    app.hold()

    app.click(f"pick-{accused}", "confirm")

    assert words in words_in(app.screen)


def test_only_a_mafioso_who_was_found_wears_the_mafiosos_emblem():
    assert badge(Text("en"), "found").icon == ROLE_EMBLEMS["mafioso"] != badge(Text("en"), "cleared").icon


def test_the_recap_marks_each_teams_target(launch):
    app = deal(launch(), SEVEN)
    night(app, {"Mina": [3], "Diego": [6], "지호": [4], "하준": [3]})
    app.click("onward")

    reveal_and_open_the_recap(app, 0, 5)
    app.click("next", "next", "next")

    assert [said(app, f"seat-{seat}") for seat in (3, 4, 6)] == [
        "Lucía, Civilian, attacked, has just died",
        "Sam, Civilian, protected",
        "Noor, Civilian, accused",
    ]


def test_the_recap_never_calls_a_drawn_or_lapsed_pick_a_choice(launch):
    app = deal(launch(), "mafioso detective doctor warlock civilian civilian", way="eyes-closed")
    take_turns(app)
    app.click("onward")
    while not app.has("onward"):
        app.wait(5)

    reveal_and_open_the_recap(app, 0)

    words = recap_of(app)
    assert [words.count(f"The {whose} time ran out") for whose in ("mafia’s", "detectives’", "doctors’")] == [1] * 3
    assert "Warlock: time ran out, so nothing was used." in words
    assert not any(claim in words for claim in ("mafia attacked", "detectives accused", "doctors protected"))
