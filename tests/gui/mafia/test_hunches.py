"""The page of the hunches."""

from unittest.mock import Mock

from gui.mafia.end.hunches import best_guessers
from tests.gui.mafia.playing import deal, go_home, go_on, night, reveal, said
from tests.gui.playing import display_of, words_in


def at_the_hunches(app, lucias_pick):
    """지호 is asked who will be alive at the end, Lucía for a mafioso, and Sam for somebody of the town."""
    deal(app, "mafioso doctor civilian civilian civilian")
    night(app, {"Mina": [1], "Diego": [2], "지호": [1], "Lucía": [lucias_pick], "Sam": [0]})
    go_on(app, 2)
    go_home(app, 0)
    app.wait(30)
    reveal(app)
    app.click("page-hunches")
    return app


def test_each_seat_has_its_score_and_the_best_guesser_is_open(launch):
    app = at_the_hunches(launch(), 0)

    assert said(app, "seat-3") == "Lucía, Civilian, 1 of 1 right, best hunches"
    assert said(app, "seat-1") == "Diego, Doctor"
    assert "Night 1: Who is a mafioso?\n→ Mina (Mafioso): right" in words_in(app.screen)
    assert "The best hunches: Lucía" in words_in(display_of(app))


def test_a_press_opens_another_players_hunches_on_both_screens(launch):
    app = at_the_hunches(launch(), 0)
    before = display_of(app).grab().toImage()

    app.click("seat-4")

    assert "→ Mina (Mafioso): wrong" in words_in(app.screen)
    assert display_of(app).grab().toImage() != before


def test_it_says_so_when_nobody_was_right(launch):
    app = at_the_hunches(launch(), 2)

    assert "Nobody guessed right." in words_in(app.screen)
    assert "Who will be alive at the end?" in words_in(app.screen)


def test_of_those_with_the_most_right_the_fewest_wrong_are_best():
    marks = [(0, True), (1, True), (1, False), (2, False)]
    view = Mock(all=lambda kind: [Mock(seat=seat, right=right) for seat, right in marks])

    assert best_guessers(view) == [0]
