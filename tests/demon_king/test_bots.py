from random import Random

import pytest

from engine.cli.simulate import simulate
from engine.demon_king.bots import POLICIES, bots_of
from engine.demon_king.game import GAME
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import BOTS, DemonKingSetup, Settings
from tests.demon_king.tables import deck, play, position, random_game


def turn_of(bot, *seats, **case):
    """The answers that a bot gives in one turn, up to its end."""
    match, answers = position(*seats, occupants=[bot] * len(seats), **case), []
    while (answer := match.bot_to_move()(Random(0))) != "end":
        answers.append(answer)
        if play(match, answer).question is None:
            break
    return answers


def test_every_bot_has_a_policy():
    assert tuple(POLICIES) == BOTS


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("seed", range(6))
def test_a_bot_answers_every_question_of_a_game_that_it_did_not_steer(bot, seed):
    match, rng = random_game(seed, seats=[bot] * (2 + seed % 3))
    answer_of = bots_of(match.rules, rng)
    while match.question is not None:
        assert match.question.refusal(answer_of(match.question)) is None
        match.answer(match.question.random_answer(rng))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("card", [card.id for card in CARDS.values() if "action" in card.types and not card.mix])
def test_a_bot_answers_for_each_card_as_king_and_as_knight(bot, card):
    cards = deck(f"{card} smithy silver copper curse", "village gold curse copper*5")
    locked = deck(f"{card} curse")
    for seat, move in ((0, f"play/left:{card}"), (1, f"play/{card}")):
        match = play(position({"left": locked, "right": cards}, cards, cards, occupants=[bot] * 3, turn=seat), move)
        while match.rules.state(seat).resolving:
            match.answer(match.bot_to_move()(Random(0)))

        assert match.view(seat).question.topic == "turn"


@pytest.mark.parametrize(
    ("coins", "king_hp", "mate_hp", "round_", "bought"),
    [
        (8, [9, 3, 3], [1, 0, 0], 2, "strike/province/0"),
        (6, [1, 0, 0], [1, 0, 0], 2, "strike/estate/0"),
        (6, [9, 3, 3], [1, 0, 0], 2, "heal/duchy/2"),
        (6, [9, 3, 3], [3, 1, 1], 9, "buy/gold"),
        (5, [9, 3, 0], [3, 1, 1], 6, "buy/silver"),
        (6, [9, 3, 0], [3, 1, 1], 7, "strike/duchy/0"),
        (2, [9, 3, 3], [3, 1, 1], 1, "strike/estate/0"),
        (4, [0, 3, 0], [3, 1, 1], 7, "buy/silver"),
    ],
)
def test_big_money_as_a_knight(coins, king_hp, mate_hp, round_, bought):
    seats = {"hp": king_hp}, deck(f"smithy copper*{coins}"), {"hp": mate_hp}

    assert turn_of("big-money", *seats, round=round_) == ["money", bought]


def test_big_money_as_the_king():
    seats = {"left": deck("gold*3", "copper*9"), "right": deck("gold*2", "copper*9")}, {}, {"hp": [1, 1, 0]}

    assert turn_of("big-money", *seats, turn=0, round=2) == ["money", "buy/right:gold", "buy/left:gold"]
    assert turn_of("big-money", *seats, turn=0, round=3) == ["money", "strike/duchy/2", "strike/province/1"]


def test_veteran_spares_teammates_a_witch_but_plays_it_alone():
    assert "play/witch" not in turn_of("veteran", {}, deck("witch"), {}, {})
    assert "play/witch" in turn_of("veteran", {}, deck("witch"), {})


def test_veterans_spy_helps_a_teammate_and_hinders_the_king():
    king = {"left": deck("", "gold*8"), "right": deck("", "gold*8")}

    answers = turn_of("veteran", king, deck("spy", "gold*8"), deck("", "curse*8"), deck("", "gold*8"))

    assert answers[:6] == ["play/spy", None, "discard", None, "left", "discard"]


def test_veteran_heals_a_teammate_about_to_fall_unless_it_can_win():
    seats = deck("copper*5"), {"hp": [1, 0, 0]}

    assert turn_of("veteran", {}, *seats, round=10) == ["money", "heal/duchy/2"]
    assert turn_of("veteran", {"hp": [0, 1, 0]}, *seats, round=10) == ["money", "strike/duchy/0"]


def test_veteran_as_king_draws_from_the_richer_side():
    king = {"left": deck("smithy", "curse*8"), "right": deck("", "gold*8")}

    assert turn_of("veteran", king, {}, turn=0)[:2] == ["play/left:smithy", "right"]


def wins(seats, side, **settings):
    setup = DemonKingSetup(seats=seats.split(), settings=Settings(**settings))
    return simulate(GAME, setup, 40, 0, lambda played: None).wins[side]


def test_veteran_beats_big_money():
    assert wins("veteran big-money", "0", classic=True) >= 32
    assert wins("big-money veteran veteran veteran", "knights") >= 22
    assert wins("veteran big-money big-money big-money", "king") >= 38


def test_two_big_money_bots_take_the_known_number_of_turns():
    setup = DemonKingSetup(seats=["big-money"] * 2, settings=Settings(classic=True))

    assert simulate(GAME, setup, 400, 0, lambda played: None).counts["turns"] / 400 == pytest.approx(34.21, abs=0.5)


def test_veteran_as_king_buys_only_one_sea_hag():
    def buys_one(draw):
        king = {"left": deck("copper*4", draw), "right": deck("curse")}
        return any("sea-hag" in answer for answer in turn_of("veteran", king, {}, {}, {}, turn=0, kingdom=["sea-hag"]))

    assert (buys_one("copper*8"), buys_one("sea-hag copper*7")) == (True, False)
