from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.one_night.bots.stories import truth
from engine.one_night.day.floor import OpenFloor, say, unsay
from engine.one_night.day.statements import (
    SWAPPED_MARKS,
    bitten_by_the_word_of,
    dealt,
    gave_mark,
    judged_statements,
    now,
    saw,
    saw_mark,
    standing_statements,
    swapped,
    trace,
)
from engine.one_night.deduction.conflicts import conflicts
from engine.one_night.events import NightFell, Revealed
from engine.one_night.game import GAME
from gui.text import Text
from tests.long import seeds
from tests.one_night import tables

CARDS = "seer robber troublemaker werewolf villager werewolf villager villager"
PICKS = {0: [3], 1: [3], 2: [1, 4]}
"""The Seer sees the wolf, the Robber takes it, and the Troublemaker passes it on to seat 4."""


def by_day(*statements, cards=CARDS, picks=PICKS):
    match, picks = tables.dealt(cards), {seat: list(own) for seat, own in picks.items()}
    while not isinstance(question := match.question, OpenFloor):
        match.answer(
            picks[question.asked].pop(0)
            if hasattr(question, "prompt") and question.asked in picks
            else question.options[-1]
        )
    for statement in statements:
        match.answer(say(statement))
    return match


def flagged(*statements):
    match = by_day(*statements)
    return [set(group) for group in conflicts(match.setup, match.view(PUBLIC).events)]


def test_a_new_word_replaces_the_old_one_and_a_statement_can_be_withdrawn():
    match = by_day(dealt(0, "villager"), saw(0, 3, "seer"), swapped(2, 4, 1), dealt(0, "seer"), saw(0, 3, "werewolf"))
    match.answer(unsay(swapped(2, 1, 4)))

    assert standing_statements(match.view(PUBLIC).events) == [dealt(0, "seer"), saw(0, 3, "werewolf")]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (say(dealt(0, "tanner")), "tanner"),
        (say(dealt(9, "seer")), "9"),
        (say(saw(0, "c3", "seer")), "c3"),
        (say(swapped(0, 1, 1)), "twice"),
        (unsay(dealt(0, "seer")), "not on the table"),
        ({"seat": 0, "say": {"kind": "saw", "role": "seer"}}, "1"),
        ({"seat": 0, "say": {"kind": "sang"}}, "sang"),
        ({"seat": 0, "say": {"kind": "saw", "role": "seer", "places": [True]}}, "places"),
        ({"seat": 0, "ask": "story"}, "ask"),
    ],
)
def test_a_statement_that_makes_no_sense_is_refused(answer, cause):
    with pytest.raises(RefusedError) as refused:
        by_day().answer(answer)

    assert cause in Text("en")(refused.value.message)


@pytest.mark.parametrize(
    "together",
    [
        [dealt(0, "seer"), dealt(3, "seer"), dealt(4, "seer")],
        [dealt(seat, "villager") for seat in range(4)],
        [now(0, "robber"), now(1, "robber")],
        [dealt(4, "villager"), swapped(4, 0, 1)],
        [dealt(1, "robber"), swapped(1, 0, 2)],
        [saw(0, 3, "werewolf"), dealt(3, "villager")],
        [saw(0, "c0", "robber"), dealt(1, "robber")],
        [saw(0, 1, "villager"), saw(0, 2, "villager")],
        [swapped(0, 1, 2), swapped(1, 3, 4)],
    ],
)
def test_statements_that_cannot_all_be_true_are_flagged_and_no_other(together):
    assert flagged(now(2, "troublemaker"), *together) == [set(together)]


def test_two_who_clash_twice_are_flagged_once():
    robbers = [dealt(0, "robber"), dealt(1, "robber")]

    assert flagged(*robbers, swapped(0, 0, 3), swapped(1, 1, 3)) == [set(robbers)]


@pytest.mark.parametrize("looker", ["witch", "apprentice-seer"])
def test_a_claimed_card_that_was_seen_in_the_centre_is_flagged_in_a_deck_with_many_swaps(looker):
    match = tables.dealt("alpha-wolf mystic-wolf seer witch robber troublemaker apprentice-seer drunk minion")
    while not isinstance(match.question, OpenFloor):
        match.answer(match.question.random_answer(Random(0)))
    said = [dealt(0, looker), saw(0, "c1", "seer"), dealt(2, "seer")]

    assert conflicts(match.setup, [*match.view(PUBLIC).events, *said]) == [tuple(said)]


def test_a_card_that_an_unstated_swap_could_have_moved_is_no_conflict():
    assert flagged(dealt(0, "seer"), saw(0, 3, "werewolf"), now(3, "villager"), dealt(4, "villager")) == []


@pytest.mark.parametrize("seed", seeds(32, quick=8))
def test_the_truth_is_never_flagged_and_is_judged_true_for_any_deck(seed):
    rng = Random(seed)
    match = Match(GAME, tables.random_setup(rng, 3 + seed % 8, 2 if seed % 2 else None), RandomChance(rng))
    while not isinstance(match.question, OpenFloor):
        match.answer(match.question.random_answer(rng))
    for seat in range(match.setup.players):
        for statement in truth(match.view(seat).events, seat):
            if rng.random() < 0.9:
                match.answer(say(statement))

    assert conflicts(match.setup, match.view(PUBLIC).events) == []
    match.play_out(lambda question: question.random_answer(rng))
    assert {each.honesty for each in judged_statements(match.view(PUBLIC).events)} == {"true"}


def test_a_card_is_traced_in_wake_order_whatever_the_order_of_speaking():
    said = [dealt(2, "troublemaker"), swapped(2, 1, 4), dealt(1, "robber"), swapped(1, 1, 3)]
    steps = by_day().view(PUBLIC).last(NightFell).steps

    assert [move[1:] for move in trace(3, said, steps)] == [(3, 1), (1, 4)]
    assert [move.statement.seat for move in trace(3, said, steps)] == [1, 2]
    assert trace(0, said, steps) == []


def test_each_statement_is_judged_by_what_its_speaker_had_seen():
    verdicts = {
        dealt(3, "villager"): "lie",
        now(3, "robber"): "lie",  # It is so, but the wolf had no reason to think it.
        saw(0, 3, "werewolf"): "true",
        saw(0, 4, "villager"): "lie",
        now(0, "seer"): "true",
        saw(1, 3, "werewolf"): "true",
        now(1, "werewolf"): "mistaken",
        now(4, "villager"): "mistaken",
        swapped(2, 1, 4): "true",
        now(4, "werewolf"): "true",
        now(1, "seer"): "mistaken",
    }
    match = by_day(*verdicts)
    match.play_out(lambda question: question.random_answer(Random(0)))
    view = match.view(PUBLIC)

    judged = judged_statements(view.events)

    assert view.last(Revealed).cards[:5] == ("seer", "villager", "troublemaker", "robber", "werewolf")
    assert {each.statement: each.honesty for each in judged} == verdicts
    assert [each.statement for each in judged if not each.stands] == [now(1, "werewolf"), now(4, "villager")]
    assert [standing.bluffed for standing in GAME.standings(view)] == [True, False, False, True, True]


MARKED = "vampire cupid pickpocket marksman villager priest gremlin hunter"
MARK_PICKS = {0: [2], 1: [3, 4], 2: [1], 3: [0, 2]}
"""The Pickpocket is bitten and passes that on to Cupid, who has made lovers of the Marksman and the Villager."""


def with_marks(*statements):
    return by_day(*statements, cards=MARKED, picks=MARK_PICKS)


def test_a_true_story_has_the_marks_that_were_given_seen_and_swapped():
    match = with_marks()

    cupid, pickpocket, marksman = (truth(match.view(seat).events, seat)[1:] for seat in (1, 2, 3))

    assert cupid == [gave_mark(1, 3, "love"), gave_mark(1, 4, "love")]
    assert pickpocket == [saw_mark(2, 2, "vampire"), swapped(2, 2, 1, SWAPPED_MARKS), saw_mark(2, 1, "clarity")]
    assert marksman == [saw_mark(3, 3, "love"), saw_mark(3, 4, "love"), saw(3, 0, "vampire"), saw_mark(3, 2, "vampire")]
    assert (bitten_by_the_word_of(pickpocket), bitten_by_the_word_of(marksman)) == ([1], [2])


@pytest.mark.parametrize(
    "together",
    [
        [dealt(4, "villager"), gave_mark(4, 0, "love")],
        [dealt(1, "cupid"), gave_mark(1, 3, "vampire")],
    ],
)
def test_words_on_marks_that_cannot_all_be_true_are_flagged(together):
    match = with_marks(*together)

    assert [set(group) for group in conflicts(match.setup, match.view(PUBLIC).events)] == [set(together)]


def test_a_word_on_a_mark_is_judged_by_what_its_speaker_had_seen():
    verdicts = {
        saw_mark(4, 4, "love"): "true",
        saw_mark(2, 2, "clarity"): "true",
        saw_mark(1, 1, "vampire"): "lie",  # It is so, but Cupid never saw it.
        gave_mark(0, 2, "love"): "lie",
    }
    match = with_marks(*verdicts)
    match.play_out(lambda question: question.random_answer(Random(0)))

    assert {each.statement: each.honesty for each in judged_statements(match.view(PUBLIC).events)} == verdicts


def test_a_mark_that_cannot_lie_there_is_refused():
    assert by_day().question.refusal(say(saw_mark(0, 0, "clarity")))
    assert with_marks().question.refusal(say(saw_mark(0, 0, "fear")))
    assert with_marks().question.refusal(say(saw_mark(0, "c0", "love")))
