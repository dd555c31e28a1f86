"""The roles that are made of parts, ready ones and a group's own, and the three ways to play them."""

from math import sqrt
from random import Random

import pytest

from engine.cli.simulate import simulate
from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.core.picks import PickSome
from engine.mafia.events import Answered, CameForward, Dealt, Shot
from engine.mafia.game import GAME
from engine.mafia.odds import BATCHES, GAMES_A_BATCH, town_wins
from engine.mafia.random_play import RandomPlay
from engine.mafia.roles import EFFECTS, call_of
from engine.mafia.setup import MafiaSetup, default_deck
from engine.mafia.story import rounds
from engine.mafia.table import Phase, goes_home
from engine.mafia.vote import ShowOfHands, comes_forward
from engine.mafia.ways.console import CARD_STEPS, SINGLE_OUT
from tests.mafia.tables import WAYS, dealt, move_on, play, random_setup
from tests.mafia.test_rules import refusal_of
from tests.tables import random_match


def case(roles, *given, players=8, **settings):
    roles = roles.split()
    return GAME.referee({"roles": roles + ["civilian"] * (players - len(roles)), **settings}, {"rounds": given})


def own(**parts):
    return [{"name": "Own", **parts}]


@pytest.mark.parametrize(
    ("roles", "night", "dead"),
    [
        ("mafioso doctor vigilante", {"doctors": {1: [4]}, "actions": {2: [4]}}, [5]),
        ("mafioso doctor bodyguard", {"doctors": {1: [2]}, "actions": {2: [5]}}, [2]),
        ("mafioso doctor bodyguard", {"doctors": {1: [5]}, "actions": {2: [5]}}, []),
        ("mafioso vigilante bodyguard", {"actions": {1: [4], 2: [4]}}, [4, 5]),
        ("mafioso vigilante bodyguard", {"actions": {1: [5], 2: [5]}}, [2, 5]),
        ("mafioso lover lover civilian civilian hunter", {"shots": {5: 1}}, [1, 2, 5]),
        ("mafioso doctor civilian civilian civilian hunter", {"doctors": {1: [3]}, "shots": {5: 3}}, [3, 5]),
    ],
)
def test_what_comes_of_an_attack_on_seat_5(roles, night, dead):
    assert case(roles, {"mafia": {0: [5]}, **night})["nights"][0]["dead"] == dead


@pytest.mark.parametrize(
    ("roles", "given", "why"),
    [
        ("mafioso bodyguard", [{}], "pick-count"),
        ("mafioso bodyguard", [{"actions": {1: [1]}}], "mafia-barred-yourself"),
        ("mafioso vigilante", [{"actions": {1: [1]}}], "mafia-barred-yourself"),
        ("mafioso vigilante", [{"actions": {2: [3]}}], "mafia-case-no-action"),
        ("mafioso vigilante", [{"actions": {1: [2]}, "votes": {}}, {"actions": {1: [3]}}], "mafia-barred-spent"),
        ("mafioso hunter", [{"shots": {1: 2}}], "mafia-case-no-shot"),
        ("mafioso hunter", [{"votes": {0: 1}, "shots": {1: 5}}], "mafia-barred-dead"),
        ("mafioso mayor", [{"come_forward": [2]}], "mafia-case-cannot-come-forward"),
        ("mafioso mayor", [{"come_forward": [1, 1]}], "mafia-case-cannot-come-forward"),
        ("mafioso godfather", [{"mafia": {0: [1], 1: [5]}}], "mafia-barred-own-team"),
    ],
)
def test_a_case_that_misuses_a_role_is_refused(roles, given, why):
    nights = [{"mafia": {0: [5 + number]}, **night} for number, night in enumerate(given)]

    assert refusal_of(case, roles, *nights) == why


def test_a_godfather_is_a_mafioso_to_everybody_but_the_detectives():
    result = case("godfather mafioso accomplice", {"mafia": {0: [5], 1: [5]}, "votes": {0: 1}})

    assert (result["knows"][:3], result["winner"]) == ([(1,), (0,), (0, 1)], None)


def test_a_jester_who_dies_at_night_wins_nothing_and_only_a_deck_with_one_has_that_side():
    result = case("mafioso jester", {"mafia": {0: [1]}, "votes": {2: 0}})

    assert (result["winner"], result["winners"]) == ("town", (2, 3, 4, 5, 6, 7))
    assert GAME.sides_of(GAME.default_setup(9)) == ("town", "mafia")


def test_of_two_cards_that_want_to_be_voted_out_only_the_one_who_is_wins():
    result = case("mafioso jester house-1", {"mafia": {0: [5]}, "votes": {0: 2}}, house_cards=own(side="jester"))

    assert (result["winner"], result["winners"]) == ("jester", (2,))


def test_a_shot_can_bring_another_and_the_end_waits_for_both():
    night = {"mafia": {0: [1]}, "shots": {1: 2, 2: 0}}
    result = case("mafioso hunter house-1", night, players=5, house_cards=own(last_shot=True))

    assert (result["nights"][0]["dead"], result["winner"]) == ([0, 1, 2], "town")


def test_a_hunter_who_goes_home_has_no_shot_and_no_leaving_takes_one_away():
    gone, dead = dealt("mafioso hunter" + " civilian" * 4), dealt("mafioso hunter" + " civilian" * 3)
    play(gone, goes_home(1), 2)
    play(dead, 1, goes_home(2), goes_home(3), 0)

    assert (move_on(gone).state.phase, gone.view(PUBLIC).all(Shot)) == (Phase.VOTE, [])
    assert play(dead, "reveal").outcome.sides == ("town",)


def test_anybody_may_claim_to_be_the_mayor_and_a_false_claim_counts_for_nothing():
    match = dealt("mafioso mayor" + " civilian" * 5)
    view = play(match, 6, comes_forward(2), comes_forward(1))

    assert view.all(CameForward) == [(1, 2, None), (1, 1, "mayor")]
    assert (view.question.weights[1], view.question.weights[2]) == (2, 1)


def test_the_silenced_have_no_vote_for_one_day():
    night = {"mafia": {0: [5]}, "actions": {1: [2]}}
    settings = {"house_cards": own(action="silence", once=True)}

    assert refusal_of(case, "mafioso house-1", night | {"votes": {2: 0}}, **settings) == "mafia-case-no-vote"
    assert case("mafioso house-1", night | {"votes": {}}, {"mafia": {0: [6]}, "votes": {2: 0}}, **settings)["winner"]


def test_a_house_card_inspects_misleads_and_knows_the_mafiosi():
    cards = [*own(action="inspect"), {"name": "Miller", "seems_mafioso": True, "side": "mafia"}]
    match = dealt("mafioso house-1 house-2 civilian civilian", house_cards=cards)
    play(match, 3, 2)
    move_on(match)

    assert match.view(1).all(Answered) == [(1, 1, 2, True)]
    assert [match.view(seat).last(Dealt).knows for seat in (0, 2)] == [(), (0,)]


def replaying(story, cards, match):
    """Answers any way to play as the players of `story` chose."""

    def answer(question):
        state = match.rules.state(MODERATOR)
        told, console = story[state.round - 1], state.console
        if isinstance(question, ShowOfHands):
            return [vote for _, vote in told.votes[question.topic == "runoff"].votes]
        if question.topic == "shoot":
            return next(shot.target for shot in told.by_day if isinstance(shot, Shot) and shot.seat == state.speaker)
        if console and console.step in CARD_STEPS:
            known_as = (lambda card: card) if console.step == SINGLE_OUT else call_of
            return [seat for seat, card in enumerate(cards) if known_as(card) == console.call]
        if len(question.options) == 1 and isinstance(question.options[0], str):
            return question.options[0]
        call = console.call if console else call_of(cards[question.asked])
        if picks := next((pick.targets for pick in told.picks if pick.team == call), None):
            return list(picks) if console else picks[len(question.earlier)]
        used = next((used for used in told.uses if cards[used.seat] == call), None)
        if question.topic == match.setup.roles[call].kit:
            return used.power if used else "none" if console else None
        return [used.target] if isinstance(question, PickSome) else used.target

    return answer


@pytest.mark.parametrize("seed", range(32))
def test_same_game_every_way_to_play_agrees_for_the_same_picks(seed):
    rng = Random(seed)
    setup = random_setup(rng, 5 + seed % 16, way={}, accusations=False, secret_ballot=False)
    laps = Match(GAME, setup, RandomChance(rng))
    laps.play_out(RandomPlay(rng))
    story, cards = rounds(laps.view(PUBLIC).events), laps.view(MODERATOR).state.cards

    def facts(told):
        return [(one.truth, one.by_day, sorted(one.picks), sorted(one.uses), sorted(one.answers)) for one in told]

    for way in ({"way": "eyes-closed"}, *WAYS[1:]):
        other = dealt(cards, setup.model_copy(update=way))

        assert other.play_out(replaying(story, cards, other)) == laps.outcome
        assert facts(rounds(other.view(PUBLIC).events)) == facts(story)


def test_the_contract_test_meets_every_way_to_play_every_role_and_every_part():
    """It examines the first question of each kind in each of these games."""
    setups = [random_match("mafia", seed).setup for seed in range(8)]
    cards = {card for setup in setups for card in setup.deck}
    house = [card for setup in setups for name, card in setup.house_cards_by_id.items() if name in setup.deck]

    assert len({(setup.way, setup.real_cards) for setup in setups}) == len(WAYS) + 1
    assert cards >= GAME.default_setup(5).roles.keys()
    assert {card.action for card in house} >= set(EFFECTS)
    for option in ("accusations", "defence_seconds", "last_words_seconds", "majority", "secret_ballot", "show_roles"):
        assert any(getattr(setup, option) for setup in setups), option


def shown_chance(setup):
    return sum(town_wins(setup, batch) for batch in range(BATCHES)) / (BATCHES * GAMES_A_BATCH)


@pytest.mark.parametrize(("deck", "exact"), [(["mafioso"] + ["civilian"] * 5, 7 / 15), (default_deck(5), 391 / 1200)])
def test_the_chance_that_setup_shows_is_near_the_exact_one(deck, exact):
    assert abs(shown_chance(MafiaSetup(deck=deck)) - exact) < 3 * sqrt(0.25 / (BATCHES * GAMES_A_BATCH))


def test_the_chance_that_setup_shows_is_that_of_simulate_for_the_new_roles():
    setup, games = MafiaSetup(deck=["godfather", "vigilante", "bodyguard", "hunter", "warlock", "jester"]), 400
    tally = simulate(GAME, setup, games, seed=0, progress=lambda played: None)

    assert abs(tally.wins["town"] / games - shown_chance(setup)) < 3 * sqrt(0.25 / games + 0.25 / 1000)
