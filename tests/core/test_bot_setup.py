"""One Night and Expedition seat their bots alike."""

import pytest

from engine.core.messages import RefusedError
from engine.games import load_game

pytestmark = pytest.mark.parametrize("game_id", ["one-night", "expedition"])


def test_a_file_has_the_deck_first_and_the_bots_last(game_id):
    setup = load_game(game_id).default_setup(4).with_bots([None, "sharp", None, "naive"])

    first, *_, last = setup.model_dump(mode="json").items()

    assert (first[0], last, setup.bot_seats) == ("deck", ("bots", [None, "sharp", None, "naive"]), (1, 3))


@pytest.mark.parametrize(("bots", "refusal"), [(["sharp"], "field-wrong"), (["clever"] * 4, "cli-unknown-bot")])
def test_bots_that_do_not_fit_are_refused(game_id, bots, refusal):
    with pytest.raises(RefusedError) as raised:
        load_game(game_id).default_setup(4).with_bots(bots)

    assert raised.value.message.id == refusal
