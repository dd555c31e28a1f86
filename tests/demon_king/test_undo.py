"""Going back: from a bookmark, and alone among bots past a draw."""

from datetime import UTC, datetime
from random import Random

import pytest

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.demon_king.game import GAME
from engine.demon_king.setup import DemonKingSetup, Settings
from engine.session import Session
from engine.storage.roster import ANIMALS, Player
from engine.storage.saves import SavedGame
from tests.demon_king.tables import deck, position, random_game

NOW = datetime(2026, 3, 14, tzinfo=UTC)


def session_of(match):
    players = [Player(id=f"p{seat}", name=f"P{seat}", animal=ANIMALS[seat]) for seat in range(match.setup.players)]
    saved = SavedGame.begin(GAME.id, match.setup, players, NOW)
    return Session(saved, match, RandomChance(Random(0)), lambda: NOW, lambda saved: None)


@pytest.mark.parametrize("seed", range(8))
def test_going_back_gives_the_game_that_a_whole_replay_would(seed):
    match, rng = random_game(seed, seats=["person"] * (2 + seed % 3))
    counts = []
    while match.question is not None and len(counts) < 120:
        counts.append(len(match.steps))
        match.leave_bookmark()
        match.answer(match.question.random_answer(rng))
        if match.question is not None and rng.random() < 0.05:
            match.view(0)
            *counts, count = counts[: max(1, len(counts) - rng.randrange(12))]
            match.go_back(count)
            replay = Match(GAME, match.setup, RandomChance(rng), match.steps)

            assert (len(match.steps), match.told) == (count, replay.told)
            assert [match.view(seat) for seat in (0, 1)] == [replay.view(seat) for seat in (0, 1)]


@pytest.mark.parametrize("resumed", [False, True])
def test_undo_late_in_a_game_replays_only_the_last_turn(monkeypatch, resumed):
    setup = DemonKingSetup(seats=("person", "person"), settings=Settings(round_limit=200))
    match = Match(GAME, setup, RandomChance(Random(0)))
    for _ in range(2 * 169):
        match.answer("end")
    match.leave_bookmark()
    match.answer("money")
    session = session_of(Match(GAME, setup, RandomChance(Random(0)), match.steps) if resumed else match)
    replayed = []
    monkeypatch.setattr(Match, "answer", replayed.append)

    session.take_back(1)

    assert (replayed, session.view(1).state.round, session.view(1).state.turn.coins) == ([], 170, 0)


def test_alone_among_bots_undo_goes_past_a_draw_and_their_turns_and_is_counted():
    session = session_of(position({}, deck("village gold"), occupants=["veteran", "person"]))
    before = session.view(1)
    assert not session.can_take_back(1)
    session.answer("play/village")
    session.answer("end")
    session.step_bots(50)

    session.take_back(1)
    assert (session.view(1).state.round, session.view(1).state.turn.actions) == (4, 2)
    session.take_back(1)

    assert (session.view(1), session.saved.rewinds, session.can_take_back(1)) == (before, 2, False)


def test_an_undo_that_shows_nothing_is_not_counted():
    session = session_of(position({}, deck("gold"), occupants=["veteran", "person"]))
    session.answer("money")

    session.take_back(1)

    assert session.saved.rewinds == 0


@pytest.mark.parametrize("leaves", [False, True])
def test_a_game_of_two_people_never_goes_back_past_a_draw(leaves):
    session = session_of(position({}, deck("village gold")))
    if leaves:
        session.answer(session.view(1).state.leave_answers[0])
    session.answer("play/village")

    assert not session.can_take_back(1)
