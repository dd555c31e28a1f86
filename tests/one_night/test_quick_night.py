import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.reading import parse
from engine.one_night.decks import PRESETS, preset_deck
from engine.one_night.events import PickDrawn, Swapped
from engine.one_night.game import GAME
from engine.one_night.night.asking import NightHunch, NightPick
from engine.one_night.night.laps import plan_for
from engine.one_night.night.ways import DrawnPick, effort_of, ways_to_play
from engine.one_night.setup import OneNightSetup
from tests.one_night.tables import dealt, random_setup

HOSTS_DECK = "doppelganger werewolf alpha-wolf mystic-wolf seer robber witch troublemaker insomniac curator tanner"
CASES = list(map(json.loads, (Path(__file__).parents[1] / "cases/one-night.jsonl").read_text("utf-8").splitlines()))


def quick(deck):
    return OneNightSetup(deck=deck.split() if isinstance(deck, str) else deck, most_laps=2)


def test_the_presets_for_eight_lose_only_blind_picks():
    drawn = {preset: effort_of(quick(preset_deck(preset, 8))).drawn for preset in PRESETS}

    assert {preset: picks for preset, picks in drawn.items() if picks} == {
        "the-pack": (DrawnPick("alpha-wolf", "whole", False),),
        "relics": (DrawnPick("sentinel", "whole", False),),
        "daggers": (DrawnPick("copycat", "whole", False), DrawnPick("vampire", "whole", False)),
        "rivals": (DrawnPick("alien", "whole", False, always=False),),
    }


def test_the_hosts_deck_takes_two_picks_and_a_glance():
    full, short, eyes_closed, narrated = ways_to_play(OneNightSetup(deck=HOSTS_DECK.split()))

    assert [way.hand_overs for way in (full, short, eyes_closed, narrated)] == [32, 16, 16, 0]
    assert [lap.groups for lap in short.laps] == [(1, 1), ()]
    assert short.least_seconds <= 100
    assert [pick[:3] for pick in short.drawn] == [
        ("doppelganger", "copy", False),
        ("doppelganger", "borrowed", False),
        ("alpha-wolf", "whole", False),
        ("curator", "whole", True),
    ]


def test_a_deck_within_two_laps_is_offered_no_quick_night_and_asks_the_same():
    setup = OneNightSetup(deck=preset_deck("double-take", 6))

    assert [way.setup.most_laps for way in ways_to_play(setup)] == [None] * 3
    assert plan_for(quick(setup.deck), {}).laps == plan_for(setup, {}).laps


def test_the_first_legal_entry_of_the_order_is_taken_and_told():
    cards = "alpha-wolf werewolf witch seer robber insomniac"
    order = ["c0", "0", "1", "2", "c1", "c2", "c3"]
    match = dealt(cards, quick(cards), {"drawn/alpha-wolf/0/0": order})
    match.answer("open")

    assert match.view(0).all(PickDrawn) == [("alpha-wolf", 0, "alpha-wolf", 0, 2)]
    assert match.view(0).all(Swapped) == [("alpha-wolf", 0, "c3", 2)]
    assert match.view(2).all(PickDrawn) == match.view(PUBLIC).all(PickDrawn) == []


def test_a_drawn_pick_is_even_among_the_legal_ones():
    cards = "sentinel werewolf seer robber insomniac villager villager"
    picks = Counter()
    for seed in range(600):
        match = Match(GAME, quick(cards), RandomChance(Random(seed)), [("draw", "deal", cards.split())])
        match.answer("open")
        picks.update(drawn.pick for drawn in match.view(0).all(PickDrawn))

    assert sorted(picks) == [1, 2, 3]
    assert picks.total() == 600
    assert min(picks.values()) > 160


def test_every_case_has_the_same_result_as_a_quick_night_but_for_the_laps():
    def result(case, **more):
        try:
            return GAME.referee(case["setup"] | {"settings": case["setup"].get("settings", {}) | more}, case["play"])
        except RefusedError as error:
            return {"laps": 0, "refused": error.message}

    shortened = 0
    for case in CASES:
        full, short = result(case), result(case, most_laps=2)
        shortened += full["laps"] > 2
        assert short["laps"] <= 2
        assert short | {"laps": full["laps"]} == full, case["id"]
    assert shortened > 10


@pytest.mark.parametrize("value", [1, 3, 2.0, "2", True])
def test_only_two_laps_can_be_asked_for(value):
    with pytest.raises(RefusedError) as refused:
        parse(OneNightSetup, {"deck": HOSTS_DECK.split(), "most_laps": value})

    assert dict(refused.value.message.args)["field"] == "most_laps"


@pytest.mark.parametrize(
    ("deck", "groups"),
    [
        ("werewolf werewolf seer robber troublemaker villager", [(2,)]),
        ("werewolf werewolf seer witch troublemaker villager", [(1, 1)]),
        ("werewolf werewolf doppelganger seer robber insomniac", [(1, 2), (1,)]),
        ("vampire master priest marksman pickpocket gremlin", [(1,), (3,)]),
    ],
)
def test_picks_share_a_confirmation_unless_some_role_must_look_between_them(deck, groups):
    assert [lap.groups for lap in plan_for(OneNightSetup(deck=deck.split()), {}).laps] == groups


@pytest.mark.parametrize("seed", range(40))
def test_a_group_can_be_chosen_ahead_and_shows_nothing_before_its_end(seed):
    rng = Random(seed)
    match = Match(GAME, random_setup(rng, 3 + seed % 8, 2 if seed % 2 else None), RandomChance(rng))
    while (first := match.question) is not None:
        if not isinstance(first, NightPick | NightHunch):
            match.answer(first.random_answer(rng))
            continue
        answers, foreseen = [], []
        for _ in range(first.together):
            foreseen.append(first.ahead(answers))
            answers.append(foreseen[-1].random_answer(rng))
        told = len(match.told)
        for question, answer in zip(foreseen, answers, strict=True):
            asked = match.question
            assert (asked.key, asked.options, asked.barred) == (question.key, question.options, question.barred)
            if isinstance(asked, NightPick):
                assert (asked.topic, [event for _, event in match.told[told:] if "Looked" in repr(event)]) == (
                    first.topic,
                    [],
                )
            match.answer(answer)


def test_a_pick_says_in_which_lap_its_outcome_shows():
    match = dealt("seer doppelganger robber werewolf werewolf villager")
    match.answer("open")

    assert (match.question.visit.lap, match.question.show_lap) == (1, 2)
