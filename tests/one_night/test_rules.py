from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.hunches import HunchScored
from engine.core.messages import RefusedError
from engine.core.visits import Hunch
from engine.one_night.day.claims import claim, honesty_of
from engine.one_night.day.table import Standing, Table
from engine.one_night.day.verdict import judge
from engine.one_night.decks import advice, preset_deck, random_deck, refit
from engine.one_night.events import Looked, Revealed, Swapped
from engine.one_night.night.hunches import HUNCHES, About
from engine.one_night.night.laps import lap_range
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import PLAYERS, OneNightSetup, deck_refusal
from engine.one_night.story import tell_story
from tests.one_night.tables import dealt, random_setup


def play(match, picks, votes=None, guess=lambda question: None):
    """`picks` gives each seat's items in the order asked; a seat that has run out declines."""
    while match.view(PUBLIC).state is Phase.NIGHT:
        question = match.question
        if isinstance(question, NightPick):
            match.answer(picks[question.asked].pop(0) if picks.get(question.asked) else None)
        else:
            match.answer(guess(question) if isinstance(question, Hunch) else question.topic)
    if votes:
        match.answer(votes)
        match.answer("reveal")
    return match


def test_the_robber_is_not_told_of_a_later_swap():
    match = play(dealt("robber werewolf troublemaker villager seer minion tanner"), {0: [1], 2: [0, 3]})

    assert match.view(0).all(Looked) == [("robber", 0, 0, "werewolf")]
    assert match.view(0).all(Swapped) == [("robber", 0, 0, 1)]
    assert match.view(2).all(Looked) == []


def test_no_result_is_told_before_the_reveal():
    match = play(dealt("werewolf seer villager werewolf robber villager"), {})
    match.answer([1, 0, 0])

    assert (match.outcome, match.view("moderator").last(Revealed)) == (None, None)
    match.answer("reveal")
    assert match.outcome == (("village",), (1, 2))


def test_looking_again_before_a_first_visit_shows_no_card():
    match = dealt("werewolf seer villager werewolf robber villager")

    assert match.view(0).events == match.view(PUBLIC).events


def test_the_story_follows_each_card_and_a_viewer_only_what_they_saw():
    match = play(dealt("robber werewolf troublemaker villager seer minion tanner"), {0: [1], 2: [0, 3]}, [1, 0, 0, 0])
    events = match.view(PUBLIC).events

    truth, robbers = tell_story(events), tell_story(events, viewer=0)

    assert [(scene.step, scene.moves) for scene in truth.scenes] == [
        ("werewolf", {}),
        ("robber", {0: 1, 1: 0}),
        ("troublemaker", {0: 3, 3: 0}),
    ]
    assert [truth.at_dawn[seat] for seat in range(4)] == ["villager", "robber", "troublemaker", "werewolf"]
    assert (robbers.dealt, robbers.at_dawn) == ({0: "robber"}, {0: "werewolf", 1: "robber"})


def test_hunches_are_scored_against_the_cards_at_dawn():
    match = dealt("robber werewolf villager villager villager hunter doppelganger werewolf seer")
    play(match, {0: [1]}, [1, 0, 0, 0, 0, 0], lambda hunch: "c1" if "c1" in hunch.options else hunch.options[0])

    scored = {(event.hunch, event.right) for event in match.view(PUBLIC).all(HunchScored) if event.pick in (0, "c1")}

    assert scored == {
        ("werewolf", True),
        ("trust", False),
        ("dies", True),
        ("keeps", False),
        ("centre-werewolf", True),
        ("centre-village", False),
    }


@pytest.mark.parametrize(("lone_wolf", "expected"), [(True, {False, True}), (False, {False})])
def test_hunches_name_centre_cards_only_in_a_lap_where_a_role_does(lone_wolf, expected):
    deck = "werewolf werewolf troublemaker robber villager villager villager mason mason hunter"
    asked = []

    play(dealt(deck, OneNightSetup(deck=deck.split(), lone_wolf=lone_wolf)), {}, guess=asked.append)

    assert {HUNCHES[hunch.topic].about is About.CENTRE for hunch in asked} == expected


@pytest.mark.parametrize(
    ("roles", "votes", "reason", "sides"),
    [
        ("werewolf seer villager", [1, 0, 0], "wolf-died", ("village",)),
        ("werewolf werewolf minion", [1, 0, 0], "wolf-died", ()),
        ("werewolf tanner seer villager", [1, 0, 0, 1], "wolf-and-tanner-died", ("village", "tanner")),
        ("werewolf tanner seer", [1, 0, 1], "tanner-died", ("tanner",)),
        ("werewolf seer villager", [1, 2, 0], "wolves-lived", ("werewolf",)),
        ("minion seer villager", [1, 0, 0], "minion-died", ("village",)),
        ("minion tanner seer villager", [1, 0, 0, 1], "minion-and-tanner-died", ("village", "tanner")),
        ("minion tanner seer", [1, 0, 1], "tanner-died", ("tanner",)),
        ("minion seer villager", [1, 2, 1], "minion-lived", ("werewolf",)),
        ("robber seer villager", [1, 2, 0], "peace", ("village",)),
        ("robber seer villager", [1, 2, 1], "innocent-died", ()),
    ],
)
def test_the_verdict_names_the_rule_that_decided_it(roles, votes, reason, sides):
    verdict = judge(Table([Standing(ROLES[role], ROLES[role].team) for role in roles.split()], votes))

    assert (verdict.reason, verdict.sides) == (reason, sides)


@pytest.mark.parametrize("seed", range(20))
def test_any_deck_can_be_refitted_to_any_table(seed):
    rng = Random(seed)
    deck = random_setup(rng, rng.choice(PLAYERS)).deck
    for players in PLAYERS:
        fitted = refit(deck, players)

        assert deck_refusal(fitted, players) is None
        assert set(deck) <= set(fitted) or set(fitted) <= set(deck)


def test_a_preset_stays_that_preset_when_the_table_changes():
    assert refit(preset_deck("suspects", 4), 8) == preset_deck("suspects", 8)


def test_odd_decks_get_advice_and_illegal_ones_a_refusal():
    assert advice(preset_deck("brotherhood", 5), 5) == []
    assert [note.id for note in advice(["werewolf", "mason"], 3)] == [
        "one-night-advice-few-monsters",
        "one-night-advice-lone-mason",
    ]
    with pytest.raises(RefusedError, match="too-many-copies"):
        OneNightSetup(deck=["seer"] * 6)


def test_a_doppelganger_seer_who_looks_at_the_seer_again_is_shown_the_card_again():
    match = play(dealt("doppelganger seer villager werewolf werewolf robber"), {0: [1, 1]})

    assert [look.place for look in match.view(0).all(Looked)] == [1, 1]


def test_a_long_night_and_a_small_epic_battle_get_advice():
    notes = advice(["copycat", "vampire", "count", "werewolf", "robber", "insomniac"], 3)

    assert [note.id for note in notes] == ["one-night-advice-long-night", "one-night-advice-small-epic"]


@pytest.mark.parametrize("boxes", [BOXES, *([box] for box in BOXES)])
def test_a_random_deck_is_legal_sensible_and_brisk(boxes):
    for players in PLAYERS:
        deck = random_deck(players, boxes, Random(players))

        assert (deck_refusal(deck, players), advice(deck, players)) == (None, [])
        assert lap_range(deck)[1] <= 3
        assert {ROLES[card].box for card in deck} <= {*boxes, "base"}


@pytest.mark.parametrize(
    ("seat", "role", "honesty"),
    [
        (0, "robber", "true"),
        (0, "werewolf", "mistaken"),
        (0, "villager", "lie"),
        (1, "werewolf", "mistaken"),
        (1, "robber", "lie"),
        (2, "troublemaker", "true"),
        (4, "drunk", "true"),
        (4, "seer", "true"),
        (4, "minion", "mistaken"),
    ],
)
def test_a_claim_is_judged_by_what_its_seat_had_seen(seat, role, honesty):
    match = play(
        dealt("robber werewolf troublemaker villager drunk seer minion tanner"), {0: [1], 2: [0, 3], 4: ["c0"]}
    )
    for answer in (claim(seat, role), [1, 0, 0, 0, 0], "reveal"):
        match.answer(answer)

    assert honesty_of(match.view(PUBLIC).events, seat, role) == honesty


@pytest.mark.parametrize(
    "answer", [claim(3, "seer"), claim(True, "seer"), claim(0, "witch"), claim(0, ["seer"]), {"seat": 0}]
)
def test_a_claim_needs_a_seat_and_a_role_of_the_deck(answer):
    match = play(dealt("werewolf seer villager werewolf robber villager"), {})

    with pytest.raises(RefusedError):
        match.answer(answer)
