"""A person who has to leave hands their seat to a bot, at any question."""

import pytest

from engine.core.audience import PUBLIC
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.demon_king.events import Left
from engine.demon_king.game import GAME
from tests.demon_king.tables import deck, play, position, random_game
from tests.tables import fresh_chance


@pytest.mark.parametrize("seed", range(12))
def test_the_game_ends_and_replays_whenever_people_leave(seed):
    match, rng = random_game(seed, seats=["person"] * 3)
    leaving = dict(zip((seed, 15 + seed), rng.sample(range(3), 2), strict=True))
    for number in range(20_000):
        if match.question is None:
            break
        if number in leaving:
            key = match.question.key
            assert play(match, f"leave/{leaving[number]}").question.key == key
        elif match.question.seat in match.rules.table.setup.people:
            match.answer(match.question.random_answer(rng))
        else:
            match.answer(match.bot_to_move()(rng))

    replay = Match(GAME, match.setup, fresh_chance(), match.steps)
    assert match.outcome is not None
    assert (replay.dropped_steps, replay.outcome) == (0, match.outcome)
    assert [standing.bot for standing in GAME.standings(match.view(PUBLIC))] == [
        seat in leaving.values() for seat in range(3)
    ]


def test_leaving_is_public_keeps_the_hand_hidden_and_cannot_be_undone():
    match = play(position({}, deck("gold"), {}), "money", "leave/0")

    view = match.view(1)
    assert match.view(PUBLIC).all(Left) == [(0, "veteran")]
    assert (view.state.undoable, view.state.turn.coins, view.state.seats[0].decks[0].hand) == (0, 3, None)
    assert view.state.leave_answers == ("leave/1", "leave/2")


@pytest.mark.parametrize("before", [[], ["play/cellar"], ["play/chancellor"]])
@pytest.mark.parametrize("seat", [0, 1, 2, 3])
def test_only_a_person_can_leave_and_not_the_last_one(before, seat):
    seats = {}, deck("cellar chancellor gold"), {}
    match = play(position(*seats, occupants=["person", "person", "random"]), *before, "leave/0")

    with pytest.raises(RefusedError):
        match.answer(f"leave/{seat}")


def test_a_case_cannot_leave():
    case = {"players": 2, "seats": [{}, deck("wishing-well")], "round": 4}

    with pytest.raises(RefusedError):
        GAME.referee(case, [{"seat": 1, "do": "play", "card": "wishing-well", "name": "leave/0"}])
