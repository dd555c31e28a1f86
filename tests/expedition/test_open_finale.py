"""The Finale with a silence and real hands, and what an amulet's holder says."""

from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.messages import RefusedError
from engine.expedition.events import HandsShown, Revealed, SteppedForwardFalsely
from engine.expedition.game import GAME
from engine.expedition.rules import says
from engine.expedition.story import track
from engine.expedition.table import Phase
from tests.expedition.tables import dealt, play
from tests.secrecy import seen_by

FOUR = "seer witch wanderer moonlight-wolf"
HANDS = [[1, 3], [0, 2], [1, 3], [0, 2]]


def at_the_talk(roles=FOUR, **settings):
    """Seat 1 fails both expeditions."""
    match = dealt(roles, **{"finale": "open", **settings})
    first, second = {"team": [0, 1, 2], "token": 0}, {"team": [0, 1], "token": 0}
    play(match, first, "success", "fail", "success", 2, second, "success", "fail")
    return match


def test_the_moonlight_wolf_steps_forward_with_no_lap():
    match = at_the_talk()
    before = len(match.steps)

    view = play(match, "end-talk", 3, 0, 2, "wanderer", "reveal")

    assert view.last(Revealed)[1:] == ("wolves", "red-moon")
    assert len(match.steps) == before + 6


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_a_false_claim_shows_nothing_but_that_it_is_false(seat):
    seen = set()
    for roles in (FOUR, "wanderer witch seer moonlight-wolf", "seer witch moonlight-wolf wanderer"):
        if roles.split()[seat] != "moonlight-wolf":
            match = at_the_talk(roles)
            view = play(match, "end-talk", seat)
            seen.add(seen_by(match, PUBLIC))
            assert (view.state.phase, view.events[-1]) == (Phase.SILENCE, SteppedForwardFalsely(seat))
            assert view.question.refusal(seat).id == "expedition-barred-false"

    assert len(seen) == 1


def test_the_same_hands_give_the_same_result_in_the_open_and_in_a_lap():
    rng = Random(0)
    for _ in range(30):
        hands = [rng.sample([other for other in range(4) if other != seat], 2) for seat in range(4)]
        in_the_open = play(at_the_talk(), "end-talk", "nobody", hands, "reveal")
        picks = (pick for pair in hands for pick in (*pair, "hold"))
        in_a_lap = play(at_the_talk(finale="secret"), "end-talk", *picks, "moonrise", "reveal")

        assert in_the_open.outcome == in_a_lap.outcome
        assert in_the_open.last(HandsShown) == in_a_lap.last(HandsShown)


@pytest.mark.parametrize("hands", [HANDS[:3], [[0, 1], *HANDS[1:]], [[1, 1], *HANDS[1:]], [[], *HANDS[1:]], 3, None])
def test_hands_that_cannot_be_are_refused(hands):
    match = at_the_talk()
    play(match, "end-talk", "nobody")

    with pytest.raises(RefusedError):
        match.answer(hands)


@pytest.mark.parametrize(
    ("red_moon", "winner"), [({"seer": 0, "other": 2, "role": "wanderer"}, "wolves"), (None, "village")]
)
def test_a_case_may_name_the_open_finale(red_moon, winner):
    rounds = [
        {"team": [0, 1, 2], "magic": 1, "fails": [1], "next_leader": 2},
        {"team": [2, 3], "magic": 2, "fails": [3]},
    ]
    moves = {"rounds": rounds, "red_moon": red_moon} | ({} if red_moon else {"judgment": HANDS})
    setup = {"roles": FOUR.split(), "first_leader": 0}

    result = GAME.referee({**setup, "finale": "open"}, moves)

    assert result == GAME.referee(setup, moves)
    assert result["winner"] == winner


def test_what_a_holder_says_is_taken_only_after_the_amulet_and_can_be_changed():
    match = dealt("seer witch werewolf werewolf moonlight-wolf greenhorn villager villager")
    play(match, {"team": [0, 1, 6, 7], "token": 0}, *["success"] * 4, 1, {"team": [0, 6, 7], "token": 0})
    play(match, *["success"] * 3, 2, 6)
    assert match.question.refusal(says(2, "wolves")) is not None
    question = play(match, 3).question

    for side in ("village", "wolves", None):
        view = play(match, says(2, side))

        row = track(view.setup, view.events)[1]
        assert (row.claimed, row.seen, view.question) == (side, None, question)
