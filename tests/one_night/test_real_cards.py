from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance, WrittenChance
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.one_night.day.real_cards import NO_RESULT, REFEREE
from engine.one_night.day.result import mistaken_about_their_team, seat_results
from engine.one_night.events import Announced, Revealed, Rippled, Voted
from engine.one_night.game import GAME
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.text import Text
from tests.one_night.tables import random_setup

DECK = "doppelganger werewolf werewolf seer curator tanner"


def at_the_vote(setup, chance=None, announced=None):
    match = Match(GAME, setup.model_copy(update={"way": "narrator-only"}), chance or RandomChance(Random(0)))
    while match.view(PUBLIC).state is Phase.NIGHT:
        match.answer((announced or {}).get(match.question.topic, match.question.options[0]))
    return match


def refereed(deck=DECK):
    match = at_the_vote(OneNightSetup(deck=deck.split()))
    match.answer(REFEREE)
    return match


def table(**first):
    seats = [{"card": "doppelganger", "vote": 1} | first, {"card": "seer", "vote": 0}, {"card": "werewolf", "vote": 0}]
    return {"seats": seats}


@pytest.mark.parametrize(
    ("first", "sides", "winners"),
    [
        ({}, ("werewolf",), (2,)),
        ({"counts_as": "werewolf"}, ("village",), (1,)),
        ({"counts_as": "werewolf", "artifact": "cudgel"}, ("tanner",), (0,)),
    ],
)
def test_the_entered_cards_tokens_and_votes_give_a_scored_result(first, sides, winners):
    match = refereed()
    match.answer(table(**first))
    assert match.view(PUBLIC).all(Revealed) == []
    match.answer("reveal")

    view = match.view(PUBLIC)
    assert match.outcome == (sides, winners)
    assert [standing.side for standing in GAME.standings(view)][1:] == ["village", "werewolf"]
    assert [result.votes for result in seat_results(view.events)] == [2, 1, 0]
    assert mistaken_about_their_team(view.events) == []


@pytest.mark.parametrize("answers", [["vote"], [REFEREE, NO_RESULT]])
def test_a_table_may_still_end_with_no_result(answers):
    match = at_the_vote(OneNightSetup(deck=DECK.split()))
    for answer in answers:
        match.answer(answer)

    assert match.outcome == ((), ())


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (table(card="seer"), "only 1 of this card: Seer"),
        (table(card="robber"), "robber"),
        (table(vote=0), "Seat 0"),
        (table(mark="love"), "love"),
        (table(counts_as="hunter"), "hunter"),
        (table(snatched=True), "true"),
        (table(artifact="bow"), "bow"),
        (table() | {"centre": ["tanner"]}, "3"),
        ({"seats": []}, "3"),
        ({}, "seats"),
    ],
)
def test_what_this_deck_cannot_give_is_refused(answer, cause):
    with pytest.raises(RefusedError) as refused:
        refereed().answer(answer)

    assert cause in Text("en")(refused.value.message)


@pytest.mark.parametrize("seed", range(60))
def test_the_table_that_a_played_night_left_is_judged_alike(seed):
    rng = Random(seed)
    played = Match(GAME, random_setup(rng, 3 + seed % 8), RandomChance(rng))
    played.play_out(lambda question: question.random_answer(rng))
    view, cards = played.view(PUBLIC), played.rules._night.cards
    end, draws = view.last(Revealed), {key: value for kind, key, value in played.steps if kind == "draw"}
    match = at_the_vote(played.setup, WrittenChance(draws), dict(view.all(Announced)))
    match.answer(REFEREE)
    seats = [
        {"card": end.cards[seat], "vote": vote, "mark": end.marks[seat], "artifact": end.artifacts[seat]}
        | {"snatched": cards[seat].snatched}
        | ({"backs": cards[seat].backs} if cards[seat].copied else {})
        | ({"counts_as": cards[seat].role.id} if cards[seat].role.id not in (end.cards[seat], "villager") else {})
        for seat, vote in view.all(Voted)
    ]
    for seat in seats:
        if seat["card"] == "oracle":
            seat.pop("counts_as", None)
    match.answer({"seats": seats, "centre": list(end.cards[len(seats) :])})
    match.answer("reveal")

    assert match.view(PUBLIC).last(Rippled) == view.last(Rippled)
    assert (match.view(PUBLIC).last(Revealed), match.outcome) == (end, played.outcome)
