from typing import get_args

import pytest

from engine.one_night import events
from engine.one_night.bots.grounds import Hearing
from engine.one_night.day.bot_turns import Aim, Grounds
from engine.one_night.day.statements import dealt, now, saw, swapped
from engine.one_night.game import GAME
from gui.text import Text

NIGHT = events.NightFell(("werewolf", "seer", "robber", "troublemaker"), 1)
TROUBLE = [dealt(2, "troublemaker"), swapped(2, 1, 3)]


def accuses(seat):
    return events.Suspected(seat, 1, "hunch", None)


@pytest.mark.parametrize(
    ("said", "case"),
    [
        ([dealt(1, "werewolf")], ("confessed", None)),
        ([dealt(1, "robber"), now(1, "werewolf"), *TROUBLE], ("confessed", None)),
        ([dealt(4, "seer"), saw(4, 1, "werewolf")], ("seen", 4)),
        ([dealt(4, "seer"), saw(4, 3, "werewolf"), *TROUBLE], ("handed", 2)),
        ([dealt(1, "werewolf"), *TROUBLE], ("moved", 2)),
        ([dealt(1, "seer"), dealt(4, "seer"), dealt(0, "seer")], ("same-claim", 0)),
        ([dealt(1, "villager"), dealt(4, "seer"), saw(4, 1, "robber"), *TROUBLE], ("contradicted", 4)),
        ([dealt(0, "villager"), dealt(1, "seer"), saw(1, 0, "werewolf")], ("disputed", 0)),
        ([dealt(1, "robber"), swapped(1, 1, 4), saw(1, 4, "seer"), dealt(4, "villager")], ("disputed", 4)),
        ([dealt(1, "robber"), dealt(4, "seer"), saw(4, "c0", "robber")], ("in-centre", 4)),
        ([dealt(seat, "villager") for seat in range(4)], ("crowded", None)),
        ([dealt(1, "seer"), dealt(1, "robber")], ("changed", None)),
        ([], ("silent", None)),
        ([dealt(1, "villager"), dealt(3, "seer"), dealt(4, "seer"), *TROUBLE], ("moved", 2)),
        ([dealt(1, "villager"), accuses(3), accuses(0)], ("followed", 3)),
        ([dealt(1, "villager"), accuses(0), accuses(3)], ("easy-claim", None)),
        ([dealt(1, "seer"), saw(1, "c0", "robber")], ("unbacked", None)),
        ([dealt(1, "seer"), saw(1, 3, "villager"), dealt(3, "villager")], ("hunch", None)),
    ],
)
def test_the_grounds_that_seat_0_has_against_seat_1(said, case):
    assert Hearing(GAME.default_setup(5), [NIGHT, *said], 0).case_against(1) == case


def test_all_grounds_and_aims_have_their_words():
    ids = [f"grounds-{each}" for each in get_args(Grounds)] + [f"aim-{each}" for each in get_args(Aim)]

    assert [each for each in ids if not Text("en").has(f"one-night-say-{each}")] == []
