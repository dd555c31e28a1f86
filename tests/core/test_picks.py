"""The questions that take several seats, and words given instead of a pick."""

from random import Random

import pytest

from engine.core.messages import Message
from engine.core.picks import PickSome, PickTeam
from engine.core.questions import PickOne

SHAPE = {"key": "k", "topic": "t", "options": (0, 1, 2), "barred": {3: Message("away")}, "instead": ("timeout",)}


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ([2, 0], None),
        ("timeout", None),
        ([0], "pick-count"),
        ([0, 1, 2], "pick-count"),
        ([1, 1], "pick-twice"),
        ([0, 3], "away"),
        ([0, True], "answer-not-offered"),
        ([0, [1]], "answer-not-offered"),
        ([0, None], "answer-needed"),
    ],
)
def test_some_seats_are_exactly_so_many_and_all_different(answer, why):
    refusal = PickSome(count=2, **SHAPE).refusal(answer)

    assert (refusal and refusal.id) == why


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ({"team": [2, 0], "token": 0}, None),
        ("timeout", None),
        ({"team": [2, 0], "token": 1}, "pick-token"),
        ({"team": [2, 1], "token": True}, "pick-token"),
        ({"team": [2, 2], "token": 2}, "pick-twice"),
        ({"team": [2, 0]}, "pick-team-and-token"),
        ([2, 0], "pick-team-and-token"),
    ],
)
def test_a_team_has_its_token_on_a_member(answer, why):
    refusal = PickTeam(count=2, **SHAPE).refusal(answer)

    assert (refusal and refusal.id) == why


@pytest.mark.parametrize("question", [PickOne(**SHAPE), PickSome(count=2, **SHAPE), PickTeam(count=2, **SHAPE)])
def test_a_word_instead_is_offered_but_never_drawn(question):
    rng = Random(0)

    assert "timeout" in question.offered()
    assert all(question.random_answer(rng) != "timeout" for _ in range(50))
