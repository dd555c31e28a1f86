import pytest

from engine.one_night.decks import PRESETS, preset_deck
from engine.one_night.laps import estimated_minutes, plan_for, schedule
from engine.one_night.role import Role, Zone, step
from engine.one_night.roles import ROLES
from engine.one_night.setup import PLAYERS, OneNightSetup
from tests.one_night.tables import dealt


def choices(deck, **settings):
    return [lap.choices for lap in plan_for(OneNightSetup(deck=deck.split(), **settings)).laps]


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


def test_a_wolf_that_may_not_look_costs_no_choice():
    assert choices("werewolf werewolf mason mason villager villager", lone_wolf=False) == [0]


def test_the_presets_take_the_laps_that_the_rules_state():
    laps = {
        preset: {len(plan_for(OneNightSetup(deck=preset_deck(preset, players))).laps) for players in PLAYERS}
        for preset in PRESETS
    }

    assert laps == {"first-game": {1, 2}, "suspects": {1, 2}, "double-take": {2}, "brotherhood": {1, 2}}


def test_more_laps_players_or_patience_take_more_minutes():
    small, large = (OneNightSetup(deck=preset_deck("first-game", players)) for players in (3, 10))

    assert estimated_minutes(small) == 7
    assert estimated_minutes(small) < estimated_minutes(large) < estimated_minutes(large, pace=2)


def sketch(wake, **declarations):
    """A role that only declares, as one of another box would."""

    def act(turn): ...

    act.__name__ = f"step_{wake}"
    return Role(act.__name__, steps=(step(wake, **declarations)(act),))


def laps_of(*roles):
    calls = schedule([ROLES[role] if isinstance(role, str) else role for role in roles])
    return max(call.show_lap for call in calls)


P, C, M, R, S = Zone.PLAYER_CARDS, Zone.CENTRE_CARDS, Zone.MARKS, Zone.NIGHT_ROLES, Zone.SHIELDS


def test_a_shield_delays_every_pick_of_a_card():
    sentinel = sketch(15, pick_reads=S, changes=S)

    assert laps_of("werewolf", sentinel, "seer", "robber", "insomniac") == 3


def test_a_card_that_crosses_to_the_centre_unsettles_both():
    alpha_wolf = sketch(22, pick_reads=R | S, changes=P | C, after=ROLES["werewolf"].steps[0])
    witch = sketch(36, pick_reads=C | S, changes=P | C)

    assert laps_of(alpha_wolf, "werewolf", "seer", witch, "robber", "insomniac") == 3


def test_a_joint_choice_and_the_mark_check_hold_back_what_follows():
    copycat = sketch(3, show_reads=C, changes=R)
    vampire = sketch(5, pick_reads=R, joint=True, changes=M | Zone.BITE)
    count = sketch(6, pick_reads=R | Zone.BITE, changes=M, after=vampire.steps[0])
    mark_check = sketch(14, show_reads=M, holds_back_the_rest=True)

    assert laps_of(copycat, vampire, count, mark_check, "seer", "robber", "insomniac") == 5


def test_a_step_that_does_more_than_it_declares_is_caught(monkeypatch):
    @step(30, show_reads=P)
    def pickpocket(turn):
        turn.swap(turn.seat, "c0")

    monkeypatch.setitem(ROLES, "pickpocket", Role("pickpocket", steps=(pickpocket,)))

    with pytest.raises(AssertionError, match="pickpocket changes"):
        dealt("pickpocket werewolf seer villager villager villager")
