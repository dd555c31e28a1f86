"""The day's optional steps and rules, the count that is saved, and the guesses of the dead."""

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.hunches import HunchScored
from engine.mafia.day import seals
from engine.mafia.events import Balloted, DayEnded, Shown, Voted
from engine.mafia.story import rounds
from engine.mafia.table import Phase, goes_home
from engine.mafia.vote import comes_forward
from tests.mafia.tables import dealt, move_on, play
from tests.mafia.test_rules import refusal_of
from tests.tables import fresh_chance, saved

SEVEN = "mafioso" + " civilian" * 6


def test_only_the_accused_can_be_voted_for_and_with_none_there_is_no_vote():
    match = dealt(SEVEN, accusations=True)
    play(match, 6, 1, 2, 3, 2, "end-accusations")
    assert match.question.candidates == (1, 3)
    assert refusal_of(match.answer, [2, None, None, None, None, None]) == "mafia-barred-not-accused"

    play(match, [None] * 6, 5, "end-accusations")

    assert [day.eliminated for day in move_on(match).all(DayEnded)] == [None, None]


def test_each_of_the_tied_has_a_defence_before_the_runoff():
    match = dealt(SEVEN, defence_seconds=30)
    play(match, 6, [2, 2, 1, 1, None, None])
    floor = []
    while (state := match.view(PUBLIC).state).phase is Phase.DEFENCE:
        floor.append(state.speaker)
        match.answer("spoken")

    assert (floor, state.phase) == ([1, 2], Phase.RUNOFF)


def test_last_words_are_for_all_who_die_unless_that_decides_the_game():
    match = dealt("mafioso lover lover" + " civilian" * 4, last_words_seconds=15)
    play(match, 1)
    assert move_on(match, until="spoken").state.speaker == 1
    match.answer("spoken")
    assert match.view(PUBLIC).state.speaker == 2

    play(match, [None, 0, 0, 0, 0])

    assert move_on(match, until="reveal").state.phase is Phase.REVEAL
    assert [key for _, key, _ in match.steps if "last-words" in key] == [
        f"round-1/last-words/{seat}" for seat in (1, 2)
    ]


def test_a_majority_is_more_than_half_of_all_votes_with_the_mayors_two():
    for hands, out in (([None, 0, 0, None, None, None], None), ([None, 0, 0, 0, None, None], 0)):
        match = dealt("mafioso mayor" + " civilian" * 5, majority=True)

        assert play(match, 6, comes_forward(1), hands).state.voted_out == out


def test_a_secret_ballot_shows_its_totals_and_its_voters_only_at_the_end():
    match = dealt(SEVEN, secret_ballot=True)
    play(match, 6, 1, 0, 0, None, 0, 1)
    view = move_on(match)

    assert (view.last(Voted).votes, view.last(Voted).counts) == ((), {0: 3, 1: 2})
    assert match.view(2).all(Balloted) == []
    (told,) = rounds(play(match, "reveal").events)
    assert told.votes[0].votes == ((0, 1), (1, 0), (2, 0), (3, None), (4, 0), (5, 1))


def test_a_table_that_shows_roles_sees_those_of_the_dead_but_not_of_whoever_goes_home():
    match = dealt("mafioso doctor" + " civilian" * 6, show_roles=True)
    play(match, 1, 2, goes_home(7), [2, None, None, None, None, None])
    assert match.view(PUBLIC).all(Shown) == [(1, ((1, "doctor"),))]

    assert move_on(match).all(Shown)[1:] == [(1, ((2, "civilian"),))]


def test_a_half_entered_vote_is_in_the_save():
    match = dealt(SEVEN)
    play(match, 6)
    move_on(match)
    match.answer(match.question.toggling(1, 0))
    match.answer(match.question.toggling(2, 3))

    assert saved(match).resume(fresh_chance()).question.entered == {1: 0, 2: 3}
    assert refusal_of(match.answer, {"hands": [0] * 6}) == "vote-not-yourself"


def test_the_dead_seal_one_guess_that_is_scored_at_the_end_unless_they_knew():
    match = dealt("mafioso mafioso accomplice" + " civilian" * 6)
    play(match, 8, 8, [None, None, None, 2, 2, 2, None, None], 7, 7)
    move_on(match, until="end-debate")
    assert refusal_of(match.answer, seals(3, [0])) == "mafia-barred-cannot-seal"
    assert refusal_of(match.answer, seals(8, [0, 1, 3])) == "mafia-seal-count"
    match.answer(seals(8, [0, 3]))
    match.answer(seals(2, [0, 1]))
    assert refusal_of(match.answer, seals(8, [1])) == "mafia-barred-cannot-seal"
    assert "sealed'" not in repr(match.view(PUBLIC).events) + repr(match.view(0).events)
    assert "sealed'" in repr(match.view(MODERATOR).events)

    view = play(match, goes_home(0), goes_home(1), "reveal")

    assert view.all(HunchScored) == [(2, 8, "sealed", 0, True), (2, 8, "sealed", 3, False)]
