from engine.one_night.events import Dealt, Looked, NightFell, Swapped
from engine.one_night.night.paths import card_paths
from engine.one_night.story import tell_story


def test_a_robbers_card_crosses_to_the_victim_and_the_rest_lie_still():
    events = [NightFell(("robber",), 1), Dealt(0, "robber"), Swapped("robber", 0, 0, 1), Looked("robber", 0, 0, "seer")]

    assert card_paths(tell_story(events, 0), [0, 1, 2]) == [
        (-1, 0, 0, 0, "robber"),
        (1, 2, 0, 0, "seer"),
        (-1, 0, 1, 1, None),
        (1, 2, 1, 1, "robber"),
        (-1, 2, 2, 2, None),
        (0, 1, 0, 1, "robber"),
        (0, 1, 1, 0, "seer"),
    ]
