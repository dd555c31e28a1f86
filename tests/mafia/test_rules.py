"""What the worked cases leave out: what a visit shows, settings, the recap and random play."""

from collections import Counter
from math import sqrt
from random import Random

import pytest

from engine.cli.simulate import simulate
from engine.core.audience import MODERATOR
from engine.core.calls import TIME_UP
from engine.core.chance import RandomChance, WrittenChance
from engine.core.hunches import HunchScored
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.visits import Hunch
from engine.mafia.events import Answered, Briefed, Dawned, Dealt, Picked, PowerUsed, Revealed
from engine.mafia.game import GAME
from engine.mafia.random_play import RandomPlay
from engine.mafia.rules import DAWN_WORDINGS
from engine.mafia.setup import PLAYERS, MafiaSetup, default_deck
from engine.mafia.story import powers_left, rounds
from engine.mafia.table import Phase, goes_home
from engine.storage.saves import SavedGame
from gui.text import Text
from tests.mafia.tables import POET, dealt, move_on, play
from tests.tables import saved

FIVE = "mafioso detective doctor civilian civilian"
PAIRS = "mafioso mafioso detective detective civilian civilian civilian civilian"
LOVERS = "mafioso lover lover civilian civilian civilian civilian"
WARLOCK = "mafioso warlock civilian civilian civilian civilian civilian civilian"


def refusal_of(act, *args, **kwargs):
    with pytest.raises(RefusedError) as refused:
        act(*args, **kwargs)
    message = refused.value.message
    assert all(Text(language)(message) for language in ("en", "ko", "es"))
    while "why" in dict(message.args):
        message = dict(message.args)["why"]
    return message.id


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"deck": ["mafioso"] + ["civilian"] * 20}, "player-count"),
        ({"deck": ["accomplice"] + ["civilian"] * 4}, "mafia-deck-no-mafioso"),
        ({"deck": ["mafioso", "mafioso", "godfather"] + ["civilian"] * 3}, "mafia-deck-won-already"),
        ({"deck": ["mafioso"] + ["warlock", "civilian"] * 2}, "mafia-deck-exactly"),
        ({"deck": ["mafioso"] + ["house-1"] * 4, "house_cards": [POET | {"action": "guard"}]}, "mafia-deck-exactly"),
        ({"house_cards": [{"name": "Poet"}]}, "mafia-house-empty"),
        ({"house_cards": [POET | {"weight": 4}]}, "mafia-house-weight-range"),
        ({"house_cards": [POET | {"emblem": "nothing"}]}, "field-wrong"),
        ({"defence_seconds": -1}, "mafia-speaking-range"),
        ({"town": "x" * 25}, "name-too-long"),
        ({"deck": ["mafioso"] + ["house-1"] * 4}, "unknown-role"),
        ({"saves": 2}, "mafia-picks-range"),
        ({"deck": default_deck(10), "kills": 3}, "mafia-picks-range"),
        ({"debate_minutes": 16}, "mafia-debate-range"),
        ({"real_cards": True}, "mafia-real-cards-need-sombra"),
        ({"house_cards": [POET | {"name": " \n"}]}, "mafia-house-no-name"),
        ({"house_cards": [POET | {"name": "x" * 25}]}, "name-too-long"),
        ({"house_cards": [POET | {"text": "x" * 201}]}, "mafia-house-text-too-long"),
        ({"house_cards": [POET, POET | {"name": "POET"}]}, "mafia-house-name-taken"),
        ({"house_cards": [POET] * 20}, "mafia-house-too-many"),
    ],
)
def test_an_illegal_setup_says_why(settings, why):
    assert refusal_of(MafiaSetup, **{"deck": default_deck(5), **settings}) == why


def test_every_default_deck_is_legal():
    setups = [GAME.default_setup(players) for players in PLAYERS]

    assert [setup.players for setup in setups] == list(PLAYERS)


def test_a_house_card_keeps_its_name_and_plays_as_a_civilian():
    match = dealt("mafioso house-1 house-1 civilian civilian", house_cards=[POET])
    play(match, 3, [None, 0, 0, 0], "reveal")

    assert match.view(1).all(Dealt)[1] == (1, "house-1", ())
    assert match.outcome == (("town",), (1, 2, 3, 4))


def test_a_member_sees_earlier_picks_tonight_and_the_teams_choice_only_next_night():
    match = dealt(PAIRS)
    play(match, 4, 5, 0, 6, [None] * 7)

    assert match.view(0).all(Briefed) == [(1, 0, (), (), ())]
    assert match.view(1).all(Briefed) == [(1, 1, ((0, (4,)),), (), ())]
    assert match.view(3).all(Answered) == [(1, 3, 0, True)]
    play(match, 4, 4, 1)
    assert match.view(0).last(Briefed) == (2, 0, (), (5,), ())
    assert match.view(2).last(Briefed) == (2, 2, (), (0,), ((3, (6,)),))


def test_the_dead_learn_nothing_more():
    match = dealt(PAIRS)
    play(match, 3, 3, 4, 5, [None] * 7, 4, 4, 0)

    assert [answer.night for answer in match.view(3).all(Answered)] == [1]


def test_the_warlock_cannot_poison_themself_and_guesses_once_the_potions_are_gone():
    match = dealt(WARLOCK)
    play(match, 1, 1)
    assert refusal_of(match.answer, "poison") == "mafia-barred-power-self"
    play(match, "shield", [None] * 8, 2, 3)
    assert refusal_of(match.answer, "shield") == "mafia-barred-spent"
    play(match, "poison", [None] * 6, 4, [None] * 5, 5)
    for answer in (None, "done", "open"):
        match.answer(answer)

    assert isinstance(match.question, Hunch)
    assert powers_left(match.setup.roles["warlock"], 1, match.view(1).events) == []


def test_no_dawn_wording_comes_again_until_all_are_heard():
    match = dealt(FIVE)
    for _ in range(DAWN_WORDINGS + 1):
        view = play(match, 3, 3, 3, [None] * 5)

    assert sorted(dawn.wording for dawn in view.all(Dawned)[:-1]) == list(range(1, DAWN_WORDINGS + 1))


def test_a_long_game_of_the_first_release_may_repeat_one_of_its_six_wordings():
    heard = {f"round-{night + 1}/wording": night % 6 + 1 for night in range(8)}
    match = Match(GAME, MafiaSetup(deck=sorted(FIVE.split())), WrittenChance({"deal": FIVE.split(), **heard}))
    for _ in heard:
        view = play(match, 3, 3, 3, [None] * 5)

    assert [dawn.wording for dawn in view.all(Dawned)] == list(heard.values())


def test_a_runoff_takes_votes_for_the_tied_only():
    match = dealt(FIVE)
    play(match, 3, 3, 3, [1, 0, None, None, None])

    assert refusal_of(match.answer, [2, 0, 0, 0, 0]) == "mafia-barred-not-tied"
    assert refusal_of(match.answer, [0, 0, 0, 0, 0]) == "vote-not-yourself"


def test_hunches_are_scored_at_the_reveal_and_not_before():
    match = dealt("civilian civilian civilian mafioso warlock")
    visits = [(4, "one"), (4, "nobody"), (0, None), (1, "several"), (0, "none")]
    for picks in visits:
        for answer in ("open", *picks, "done"):
            match.answer(answer)
    view = play(match, [3, 3, None, 3])

    assert (view.state.phase, view.outcome, view.all(HunchScored), view.all(Revealed)) == (Phase.VERDICT, None, [], [])
    assert [scored[1:] for scored in play(match, "reveal").all(HunchScored)] == [
        (0, "trust", 4, True),
        (0, "toll", "one", True),
        (1, "victim", 4, False),
        (1, "toll", "nobody", False),
        (2, "survivor", 0, True),
        (3, "toll", "several", False),
    ]


def test_the_recap_comes_from_the_stored_events():
    match = dealt(LOVERS)
    play(match, 1, goes_home(6), [3, 0, None, None], [3, 0, 0, 0], "reveal")

    (told,) = rounds(SavedGame.model_validate_json(saved(match).model_dump_json()).finished_view().events)

    assert (told.picks, told.by_day[0]) == (((1, 0, "mafioso", (1,)),), (1, 6))
    assert (told.truth.attacked, told.truth.heartbroken, told.dawn.dead) == ((1,), (2,), (1, 2))
    assert ([vote.most for vote in told.votes], told.verdict.eliminated) == ([(0, 3), (0,)], 0)


def test_a_pick_that_the_clock_made_is_told_as_drawn_and_not_as_picked():
    match = dealt(["mafioso", "warlock", *["civilian"] * 8], way="eyes-closed", kills=2)
    play(match, 5, TIME_UP, "poison", TIME_UP)
    move_on(match)

    (told,) = rounds(match.view(MODERATOR).events)

    (drawn,) = set(told.truth.attacked) - {5}
    assert (told.picks, told.ran_out) == (
        ((1, 0, "mafioso", (5,)),),
        ((1, "mafioso", (drawn,), None), (1, "warlock", (), None)),
    )
    assert (told.outvoted("mafioso"), told.uses) == ([], ())


NIGHT = {"mafia": {"0": [3]}, "detectives": {"1": [0]}, "doctors": {"2": [2]}}


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ([NIGHT | {"doctors": {}}], "pick-count"),
        ([NIGHT | {"mafia": {"0": [3, 4]}}], "pick-count"),
        ([NIGHT | {"detectives": {"1": [1]}}], "mafia-barred-own-team"),
        ([NIGHT | {"warlock": {"potion": "shield", "target": 0}}], "mafia-case-no-warlock"),
        ([NIGHT, NIGHT], "mafia-case-not-due"),
        ([NIGHT | {"runoff": {}}], "mafia-case-not-due"),
        ([NIGHT | {"votes": {}, "runoff": {}}], "mafia-case-not-due"),
        ([NIGHT | {"votes": {"0": 3}}], "mafia-barred-dead"),
        ([NIGHT | {"votes": {"1": 0}}, NIGHT], "game-over"),
    ],
)
def test_the_referee_refuses_a_step_that_is_illegal_or_not_due(given, why):
    assert refusal_of(GAME.referee, {"roles": FIVE.split()}, {"rounds": given}) == why


@pytest.mark.parametrize(
    ("deck", "chance"),
    [
        (["mafioso"] + ["civilian"] * 5, 7 / 15),
        (["mafioso"] * 2 + ["civilian"] * 5, 1 / 12),
        (["mafioso"] * 2 + ["civilian"] * 10, 244 / 693),
        (default_deck(5), 391 / 1200),
    ],
)
def test_random_play_agrees_with_the_towns_exact_chance(deck, chance):
    games = 300
    tally = simulate(GAME, MafiaSetup(deck=deck), games, seed=0, progress=lambda played: None)

    assert abs(tally.wins["town"] / games - chance) < 4 * sqrt(chance * (1 - chance) / games)


def test_in_random_play_a_team_agrees_and_the_warlock_draws_evenly():
    setup = MafiaSetup(deck=[*default_deck(9), "warlock"], kills=2, saves=2)
    potions = Counter()
    for seed in range(150):
        match, player = Match(GAME, setup, RandomChance(Random(seed))), RandomPlay(Random(-seed))
        while match.question.topic != "dawn":
            match.answer(player(match.question))
        view = match.view(MODERATOR)
        assert len({(pick.team, pick.targets) for pick in view.all(Picked)}) == 3
        potions.update([used.potion for used in view.all(PowerUsed)] or ["none"])

    assert all(30 < potions[potion] < 70 for potion in ("none", "shield", "poison"))
