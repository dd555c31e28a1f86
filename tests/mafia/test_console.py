"""The human Sombra's night."""

from engine.core.audience import MODERATOR
from engine.mafia.events import Dawned, Dealt, Picked, PowerUsed
from tests.mafia.tables import POET, dealt, move_on, play

FIVE = "mafioso detective doctor civilian civilian"


def console(match):
    return match.view(MODERATOR).state.console


def test_digital_cards_are_dealt_in_one_lap_and_the_night_is_the_sombras_alone():
    match = dealt(FIVE, way="human-sombra")
    view = move_on(match)

    assert [match.view(seat).all(Dealt) for seat in (0, 4)] == [[(0, "mafioso", ())], [(4, "civilian", ())]]
    assert (view.question, view.state.cards, view.state.console) == (None, None, None)
    assert (console(match).call, match.view(MODERATOR).state.cards) == ("mafioso", tuple(FIVE.split()))


def test_a_dead_role_is_still_called_with_a_reminder_to_wait():
    match = dealt(f"{FIVE} civilian", way="human-sombra")
    play(match, [1], [0], "mafioso", [2], [None] * 5, [3])

    assert (console(match).call, match.question.topic) == ("detective", "wait")


def test_a_correction_asks_one_step_again_and_leaves_no_trace():
    match = dealt(FIVE, way="human-sombra")
    play(match, [3], [4], "not-mafioso", [2])
    assert console(match).outlook.dead == (3,)

    play(match, console(match).entries[0].correction, [2])

    assert (match.question.topic, console(match).outlook.dead) == ("dawn", ())
    assert move_on(match).last(Dawned).dead == ()
    assert match.view(0).all(Picked) == [(1, 0, "mafioso", (2,))]
    assert match.question.refusal("correct/mafioso/attack") is not None


def test_a_corrected_accusation_is_answered_again():
    match = dealt(FIVE, way="human-sombra")
    play(match, [3], [4], "not-mafioso", [2], "correct/detective/accuse", [3])

    assert (match.question.topic, match.question.options) == ("answer", ("not-mafioso",))


def test_a_potion_taken_back_is_not_spent():
    match = dealt("mafioso warlock civilian civilian civilian civilian", way="human-sombra")
    play(match, [2], "poison", [0], "correct/warlock/potion", "none", [None] * 5, [3])

    assert match.view(MODERATOR).all(PowerUsed) == []
    assert match.question.options == ("none", "shield", "poison")


def test_real_cards_are_entered_at_the_first_nights_calls_and_can_be_corrected():
    deck = "lover lover mafioso detective house-1 civilian civilian"
    match = dealt(deck, way="human-sombra", real_cards=True, house_cards=[POET])
    assert (match.steps, console(match).call, match.question.topic) == ([], "lover", "wake")
    play(match, [5, 6], [0], [2], [1], [0], "mafioso")

    # The mafioso was really in seat 1, so the detective's entry no longer fits, and then nor does the answer.
    play(match, "correct/mafioso/wake", [1])
    assert (console(match).call, match.question.topic, match.question.options) == ("detective", "wake", (0, 2, 3, 4))
    match.answer([3])
    assert match.question.options == ("not-mafioso",)
    play(match, "not-mafioso")
    assert (console(match).call, match.question.topic, match.question.options) == ("house-1", "wake", (0, 2, 4))
    play(match, [4], [1, None, 1, 1, 1, 1], "reveal")

    assert match.view(MODERATOR).state.cards == (
        *("civilian", "mafioso", "civilian", "detective", "house-1"),
        *("lover", "lover"),
    )


def test_a_card_entered_again_keeps_a_sign_that_is_still_right():
    match = dealt(FIVE, way="human-sombra", real_cards=True)
    play(match, [0], [3], [1], [4], "not-mafioso", "correct/detective/wake", [2])

    assert (console(match).call, console(match).step) == ("doctor", "wake")
