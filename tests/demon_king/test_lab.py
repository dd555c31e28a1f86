from concurrent.futures import CancelledError, ThreadPoolExecutor
from itertools import product

import pytest

from engine.demon_king import lab
from engine.demon_king.bots.strategist.memory import plans_for
from engine.demon_king.kingdoms import KINGDOMS, even_dials, fair_settings, level_of, name_of, sets_of
from engine.demon_king.lab import Estimate, Lab, among_bots, play_games
from engine.demon_king.setup import PLAYERS, DemonKingSetup, Settings

TABLE = DemonKingSetup(seats=("person", "person"))


def even_fight(monkeypatch, chance_of):
    """With games that the King wins exactly as often as `chance_of` the dials says."""

    def pretend(setup, seed, numbers, plans):
        chance = chance_of(setup.settings)
        return Estimate(len(numbers), round(numbers.stop * chance) - round(numbers.start * chance), 0, len(numbers))

    monkeypatch.setattr(lab, "play_games", pretend)
    monkeypatch.setattr(lab, "worker_pool", ThreadPoolExecutor)
    with Lab(jobs=1) as laboratory:
        fight = laboratory.even_fight(TABLE)
    return fight and fight.settings


@pytest.mark.parametrize(
    ("chance_of", "settings"),
    [
        (lambda dials: 0.52, Settings()),
        (lambda dials: 1 - len(dials.king_penalty) / 10, Settings(king_penalty=(5, 4, 3, 2, 1))),
        (lambda dials: 0.6 - len(dials.king_penalty) / 10, Settings(king_penalty=(1,))),
        (
            lambda dials: 1 if dials.knight_hp_sets < 2 else 0.5 ** (len(dials.king_penalty) / 2),
            Settings(knight_hp_sets=2, king_penalty=(2, 1)),
        ),
        (lambda dials: 0.555, Settings()),
        (
            lambda dials: (
                0.5 if (dials.king_hp_sets, len(dials.king_penalty)) == (3, 7) else len(dials.king_penalty) < 7
            ),
            Settings(king_hp_sets=3, king_penalty=(7, 6, 5, 4, 3, 2, 1)),
        ),
        (lambda dials: 1, None),
    ],
)
def test_an_even_fight_is_the_smallest_change(monkeypatch, chance_of, settings):
    assert even_fight(monkeypatch, lambda dials: max(0, chance_of(dials))) == settings


def test_processes_change_no_result_and_a_cancel_stops_the_next_call():
    heard, table = [], TABLE.model_copy(update={"kingdom": ("smithy", "market")})
    plans_for(among_bots(table))
    with Lab(heard.append, jobs=2) as laboratory:
        assert laboratory.estimate(table, 6) == play_games(among_bots(table), "lab", range(6))
        assert heard[-1].estimate.games == 6
        laboratory.cancel()
        with pytest.raises(CancelledError):
            laboratory.estimate(table, 6)


@pytest.mark.parametrize(
    ("king_wins", "draws", "verdict"),
    [
        (40, 0, "even"),
        (60, 0, "even"),
        (61, 0, "king"),
        (81, 0, "king-by-far"),
        (19, 0, "knights-by-far"),
        (30, 40, "even"),
    ],
)
def test_a_verdict_has_five_steps_and_counts_a_draw_for_both(king_wins, draws, verdict):
    assert Estimate(100, king_wins, draws, 2000).verdict == verdict


@pytest.mark.parametrize(
    ("seats", "level"),
    [
        ("person person", "strategist"),
        ("person veteran", "veteran"),
        ("person big-money", "veteran"),
        ("person veteran strategist", "strategist"),
    ],
)
def test_the_lab_and_the_fair_dials_go_by_the_bots_at_the_table(seats, level):
    table = DemonKingSetup(seats=seats.split())

    assert among_bots(table).seats == (level,) * table.players
    assert fair_settings((), 2, 50, level_of(table.seats)) == even_dials("first-game", 2, level).settings(2)


@pytest.mark.parametrize(("name", "players", "level"), [*product(KINGDOMS, PLAYERS, ("strategist", "veteran"))])
def test_every_named_kingdom_is_a_legal_table(name, players, level):
    piles, dials = KINGDOMS[name], even_dials(name, players, level).settings(players)

    setup = DemonKingSetup(seats=("person",) * players, kingdom=piles, expansions=sets_of(piles), settings=dials)

    assert (len(setup.kingdom), name_of(setup.kingdom[::-1])) == (10, name)
