"""What the worked cases leave out: the order of the clicks, timers, chance, settings and the recap."""

from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.hunches import HunchScored
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.expedition.advice import estimated_minutes
from engine.expedition.events import CardPlayed, CardTurned, HandsShown, Judged, RedMoonRose, Returned, TimedOut
from engine.expedition.game import GAME
from engine.expedition.setup import ExpeditionSetup, deck_for
from engine.expedition.story import track
from engine.expedition.table import Phase
from engine.storage.saves import SavedGame
from gui.text import Text
from tests.expedition.tables import dealt, play, random_setup
from tests.tables import fresh_chance, saved

FOUR = "seer witch wanderer moonlight-wolf"
EIGHT = "seer werewolf villager witch greenhorn moonlight-wolf villager werewolf"
S, F = "success", "fail"


def team(*members):
    """The first member takes the token."""
    return {"team": list(members), "token": members[0]}


def refusal_of(act, *args, **kwargs):
    with pytest.raises(RefusedError) as refused:
        act(*args, **kwargs)
    assert all(Text(language)(refused.value.message) for language in ("en", "ko", "es"))
    return refused.value.message.id


def at_the_finale_lap(**settings):
    match = dealt(FOUR, **settings)
    play(match, team(0, 1, 2), S, F, S, 2, team(2, 3), S, F, "end-talk")
    return match


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"deck": deck_for(4)[1:]}, "player-count"),
        ({"deck": deck_for(6, ["wanderer", "wanderer"])}, "expedition-deck-at-most-one"),
        ({"deck": deck_for(6, ["seer", "villager"])}, "expedition-deck-exactly"),
        ({"deck": [*deck_for(4, []), "tanner"]}, "unknown-role"),
        ({"order": "3-2-3-2"}, "expedition-order-needs-four"),
        *(({"discussion_seconds": seconds}, "expedition-discussion-range") for seconds in (0, 45, 630)),
        *(({"decision_seconds": seconds}, "expedition-decision-range") for seconds in (10, 25, 130)),
    ],
)
def test_an_illegal_setup_says_why(settings, why):
    assert refusal_of(ExpeditionSetup, **{"deck": deck_for(6), **settings}) == why


@pytest.mark.parametrize("timers", ["off", "chime"])
def test_only_strict_timers_time_out(timers):
    match = dealt(FOUR, timers=timers)
    for answer in (team(0, 1, 2), S, S, S, 1):
        play(match)
        refusal_of(match.answer, "timeout")
        match.answer(answer)


def test_each_decision_has_its_limit_and_its_decider():
    match = dealt(EIGHT, discussion_seconds=90, decision_seconds=30)
    play(match, team(0, 1, 2, 3), S, S, S, S, 1)

    states = [play(match, *answers).state for answers in ([], [team(0, 1, 2)], [S, S, S], [2], [6])]

    assert [(state.phase, state.decider, state.time_limit.seconds) for state in states] == [
        (Phase.TEAM, 1, 90),
        (Phase.CARDS, None, 30),
        (Phase.NEXT_LEADER, 1, 23),
        (Phase.AMULET, 1, 23),
        (Phase.INSPECT, 6, 23),
    ]
    assert states[-1].fresh == (3, 4, 5, 7)
    assert play(dealt(FOUR, timers="off")).state.time_limit is None


def test_a_late_greenhorn_with_the_token_still_clicks_and_plays_fail():
    match = dealt(EIGHT, timers="strict")
    play(match, team(4, 5, 6, 7), "timeout")

    assert refusal_of(match.answer, S) == "expedition-barred-token-success"
    assert play(match, F).all(TimedOut) == []
    assert match.view(4).all(CardPlayed) == [(1, 4, F)]


def test_a_late_wolf_can_no_longer_fail():
    match = dealt(FOUR, timers="strict")
    play(match, team(2, 1, 3), "timeout")

    assert refusal_of(match.answer, F) == "expedition-barred-late"
    refusal_of(match.answer, "timeout")


def test_the_two_cards_lie_either_way_round_and_the_pile_is_shuffled():
    sides, piles = set(), set()
    for seed in range(30):
        dealing = dealt(FOUR)
        play(dealing)
        match = Match(GAME, dealing.setup, RandomChance(Random(seed)), dealing.steps)
        play(match, team(0, 1, 2))
        sides.add(match.question.cards)
        piles.add(tuple(turned.card for turned in play(match, S, F, S).all(CardTurned)))

    assert sides == {(S, F), (F, S)}
    assert piles == {(F, S, S), (S, F, S), (S, S, F)}


def test_the_result_waits_for_the_last_card_to_be_turned():
    match = dealt(FOUR)
    play(match, team(0, 1, 2), S, F)
    for answer in (S, "done", "turn-card", "turn-card"):
        match.answer(answer)
    view = match.view(PUBLIC)

    assert (len(view.all(CardTurned)), view.all(Returned)) == (2, [])
    assert play(match).all(Returned) == [(1, 1, False)]


def test_a_timeout_voids_the_whole_finale_visit():
    match = at_the_finale_lap(timers="strict")
    play(match, 1, 3, "hold", 0, 2, "raise", 1, "timeout", 3, "hold", 0, 1, "timeout")

    assert refusal_of(match.answer, "raise") == "expedition-barred-late"
    view = play(match, "hold", "moonrise")

    assert view.last(HandsShown).hands == ((1, 3), (0, 2), (), ())
    assert view.all(Judged) == []
    assert play(match, "reveal").all(HunchScored) == [
        (2, 0, "will-it-rise", "hold", True),
        (2, 1, "will-it-rise", "raise", False),
    ]
    assert match.outcome.sides == ("village",)


def test_the_red_moon_shows_only_after_the_lap_and_names_legal_seats_and_roles():
    match = at_the_finale_lap()

    assert play(match, 1, 3, None, 0, 2, None, 1, 3, None, 0, 1, "raise").all(RedMoonRose) == []
    assert play(match, "moonrise").state.decider == 3
    assert refusal_of(match.answer, 3) == "expedition-barred-yourself"
    match.answer(0)
    assert refusal_of(match.answer, 0) == "pick-twice"
    match.answer(2)
    assert refusal_of(match.answer, "villager") == "expedition-barred-not-in-deck"
    assert play(match, "wanderer").outcome is None
    assert play(match, "reveal").outcome == (("wolves",), (1, 3))


def test_the_track_hides_cards_and_amulets_until_the_stored_recap():
    match = dealt(EIGHT)
    view = play(match, team(0, 1, 2, 3), S, S, S, S, 1, team(0, 1, 2), S, F, S, 2, 6, 5)
    live = track(match.setup, view.events)[1]
    rng = Random(0)
    match.play_out(lambda question: question.random_answer(rng))
    stored = SavedGame.model_validate_json(saved(match).model_dump_json()).finished_view()
    recap = track(stored.setup, stored.events)[1]

    assert (live.leader, live.team, live.magic, live.fail_cards) == (1, (0, 1, 2), 0, 1)
    assert (live.amulet_holder, live.inspected, live.played, live.seen) == (6, 5, {}, None)
    assert (recap.played, recap.seen) == ({0: S, 1: F, 2: S}, "wolves")


@pytest.mark.parametrize("seed", range(21))
def test_a_game_full_of_timeouts_ends_and_replays(seed):
    rng = Random(seed)
    setup = random_setup(rng, 4 + seed % 7).model_copy(update={"timers": "strict", "bots": ()})
    match = Match(GAME, setup, RandomChance(rng))
    match.play_out(
        lambda asked: "timeout" if "timeout" in asked.instead and rng.random() < 0.4 else asked.random_answer(rng)
    )

    again = SavedGame.model_validate_json(saved(match).model_dump_json()).resume(fresh_chance())

    assert match.view(PUBLIC).all(TimedOut)
    assert repr(again.view(MODERATOR)) == repr(match.view(MODERATOR))


FIRST = {"team": [0, 1, 2], "magic": 1, "fails": [1]}
TO_THE_FINALE = [FIRST | {"next_leader": 2}, {"team": [2, 3], "magic": 2, "fails": [3]}]


@pytest.mark.parametrize(
    ("case_play", "why"),
    [
        ({"rounds": [FIRST | {"next_leader": 2, "amulet": 3}]}, "expedition-case-not-due"),
        ({"rounds": [FIRST, TO_THE_FINALE[1]]}, "expedition-case-not-due"),
        ({"rounds": [FIRST, {"next_leader": 2}]}, "expedition-case-wrong-round"),
        ({"rounds": [FIRST | {"fails": [3]}]}, "expedition-case-not-a-member"),
        ({"rounds": [FIRST | {"late": [1]}]}, "expedition-case-two-cards"),
        ({"rounds": [{"team": "timeout", "magic": 0}]}, "expedition-case-illegal"),
        ({"rounds": [{"team": [0, 1, 2]}]}, "expedition-case-illegal"),
        ({"red_moon": None}, "expedition-case-not-due"),
        ({"rounds": TO_THE_FINALE, "judgment": ["timeout"] * 4}, "expedition-case-not-due"),
        ({"rounds": TO_THE_FINALE, "red_moon": None, "judgment": [[1]] * 4}, "expedition-case-hands"),
        ({"rounds": TO_THE_FINALE, "red_moon": None, "judgment": [[1, 3]] * 4}, "expedition-case-illegal"),
    ],
)
def test_the_referee_refuses_a_step_that_is_illegal_or_not_due(case_play, why):
    assert refusal_of(GAME.referee, {"roles": FOUR.split(), "first_leader": 0}, case_play) == why


@pytest.mark.parametrize(
    ("players", "settings", "pace", "minutes"),
    [
        (4, {}, 1, (15, 30)),  # 913 and 1,511.5 seconds
        (10, {}, 1, (15, 45)),  # 1,136 and 2,515 seconds
        (10, {"discussion_seconds": 600}, 1, (35, 85)),
        (10, {"decision_seconds": 120}, 1, (25, 65)),
        (10, {"discussion_seconds": 600, "timers": "off"}, 1, (15, 45)),
        (10, {"discussion_seconds": 30, "decision_seconds": 20}, 1, (5, 15)),
        (10, {"discussion_seconds": 30, "decision_seconds": 20}, 2, (5, 20)),
    ],
)
def test_the_length_follows_the_laps_the_timers_and_the_pace(players, settings, pace, minutes):
    assert estimated_minutes(ExpeditionSetup(deck=deck_for(players), **settings), pace) == minutes
