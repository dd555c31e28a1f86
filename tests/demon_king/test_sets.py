"""The expansions' rulings that no case shows."""

import pytest

from engine.core.audience import PUBLIC
from engine.core.messages import RefusedError
from engine.demon_king.events import Looked, Passed
from engine.demon_king.setup import DemonKingSetup, Settings
from tests.demon_king.tables import deck, play, position


def alone(hand, draw="copper*12", **case):
    return position({}, deck(hand, draw), hands="open", **case)


def own(match):
    return match.view(1).state.seats[1].decks[0]


def test_a_throne_room_stays_with_its_duration_which_pays_twice():
    match = play(alone("throne-room merchant-ship"), "play/throne-room", ["merchant-ship"], "end", "end")

    assert (sorted(own(match).play), match.view(1).state.turn.coins) == (["merchant-ship", "throne-room"], 4)
    assert own(play(match, "end")).play == ()


def test_peddler_is_cheap_to_buy_straight_from_the_action_phase():
    match = play(alone("festival festival", kingdom=["peddler"]), "play/festival", "play/festival", "buy/peddler")

    assert match.view(1).state.turn.coins == 0


def test_poor_house_never_adds_to_the_kings_penalty():
    match = position({"left": deck("poor-house copper*4"), "right": deck("copper*5")}, {}, turn=0, round=1)

    assert play(match, "play/left:poor-house", "money").view(0).state.turn.coins == 6


def test_a_fortress_stays_in_the_trash_if_its_return_would_break_the_gap():
    king = {"left": deck("chapel fortress", "copper*14"), "right": deck("curse", "copper*11")}
    match = play(position(king, {}, turn=0), "play/left:chapel", ["left:fortress", "right:curse"])

    assert sorted(match.view(0).state.trash) == ["curse", "fortress"]


def test_a_passed_card_and_a_look_are_told_only_to_those_concerned():
    match = position({}, deck("masquerade"), deck("gold"), deck("silver"), hands="secret")
    play(match, "play/masquerade", ["copper"], ["gold"], ["silver"], ["left:copper"])

    assert [(event.seat, event.card) for event in match.view(2).all(Passed)] == [(1, "copper"), (2, "gold")]
    assert match.view(PUBLIC).all(Passed) == []
    match = play(position({}, deck("navigator")), "play/navigator")
    assert (len(match.view(1).all(Looked)), match.view(0).all(Looked), match.view(0).question) == (1, [], None)


def test_classic_takes_no_expansion():
    with pytest.raises(RefusedError):
        DemonKingSetup(seats=["person"] * 2, kingdom=["wharf"], settings=Settings(classic=True))
