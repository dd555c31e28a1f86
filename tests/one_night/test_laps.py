from itertools import product
from random import Random

import pytest

from engine.one_night.decks import PRESETS, preset_deck
from engine.one_night.night.draws import variants_of
from engine.one_night.night.laps import estimated_minutes, lap_range, plan_for, schedule
from engine.one_night.role import Role, Zone, step
from engine.one_night.roles import ROLES
from engine.one_night.setup import PLAYERS, OneNightSetup
from tests.one_night.tables import dealt, random_setup


def choices(deck, **settings):
    return [lap.choices for lap in plan_for(OneNightSetup(deck=deck.split(), **settings), {}).laps]


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ("werewolf werewolf seer robber troublemaker villager", [2]),
        ("werewolf werewolf seer robber troublemaker insomniac", [2, 0]),
        ("werewolf werewolf doppelganger seer robber insomniac", [3, 1]),
        ("werewolf werewolf doppelganger robber villager villager", [2, 1]),
        ("werewolf werewolf mason mason villager villager", [1]),
        ("villager villager villager hunter tanner minion", [0]),
    ],
)
def test_each_lap_has_the_choices_of_its_busiest_seat(deck, expected):
    assert choices(deck) == expected


def test_a_copycat_who_copies_the_doppelganger_has_time_to_answer_as_the_oracle():
    setup = OneNightSetup(deck=("copycat", "doppelganger", "oracle", "villager", "villager", "villager"))

    assert plan_for(setup, {"oracle": "view-centre"}).laps[0].choices == 4


def test_a_wolf_that_may_not_look_costs_no_choice():
    assert choices("werewolf werewolf mason mason villager villager", lone_wolf=False) == [0]


def test_the_presets_take_the_laps_that_the_rules_state():
    laps = {
        preset: {laps for players in PLAYERS for laps in lap_range(preset_deck(preset, players))} for preset in PRESETS
    }

    assert laps == {
        "first-game": {1, 2},
        "suspects": {1, 2},
        "double-take": {2},
        "brotherhood": {1, 2},
        "first-light": {2},
        "the-pack": {2, 3},
        "relics": {3},
        "first-bite": {2},
        "daggers": {3, 4},
        "epic-battle": {2},
        "first-contact": {1, 2},
        "rivals": {1, 2, 3},
    }


def test_more_laps_players_or_patience_take_more_minutes():
    small, large = (OneNightSetup(deck=preset_deck("first-game", players)) for players in (3, 10))

    assert estimated_minutes(small) == 7
    assert estimated_minutes(small) < estimated_minutes(large) < estimated_minutes(large, pace=2)


@pytest.mark.parametrize(
    ("deck", "laps"),
    [
        ("werewolf werewolf sentinel seer robber insomniac", (3, 3)),
        ("alpha-wolf werewolf seer witch robber insomniac", (3, 3)),
        ("vampire master priest marksman pickpocket gremlin", (2, 2)),
        ("copycat vampire count seer robber insomniac", (5, 5)),
        ("alien alien cow psychic exposer mortician", (1, 2)),
    ],
)
def test_the_decks_of_the_rules_take_their_laps(deck, laps):
    assert lap_range(deck.split()) == laps


@pytest.mark.parametrize("seed", range(12))
def test_the_range_of_laps_is_that_of_every_draw_of_the_variants(seed):
    deck = {"alien", "rascal", *random_setup(Random(seed), 6).deck}
    roles = [ROLES[card] for card in deck]
    ids = {variant.key: variant.ids for variant in variants_of(roles)}
    others = {key: each[0] for key, each in ids.items()}

    laps = [
        max(call.show_lap for call in schedule(roles, others | {"alien": alien, "rascal": rascal}))
        for alien, rascal in product(ids["alien"], ids["rascal"])
    ]

    assert lap_range(deck) == (min(laps), max(laps))


def test_a_step_that_does_more_than_it_declares_is_caught(monkeypatch):
    @step(30, show_reads=Zone.PLAYER_CARDS)
    def burglar(turn):
        turn.swap(turn.seat, "c0")

    monkeypatch.setitem(ROLES, "burglar", Role("burglar", "key", steps=(burglar,)))

    with pytest.raises(AssertionError, match="burglar changes"):
        dealt("burglar werewolf seer villager villager villager")
