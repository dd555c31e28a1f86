"""A setup that is still being chosen."""

import pytest

from engine.core.messages import RefusedError
from engine.mafia.draft import SetupDraft
from engine.mafia.game import GAME
from engine.mafia.house import HouseCard
from engine.mafia.setup import default_deck


def test_lovers_come_in_a_pair_and_a_free_deck_is_kept_while_it_is_legal():
    draft = SetupDraft(GAME.default_setup(9))
    draft.count("lover", 1)
    assert (draft.count_refusal("lover", 1).id, draft.count_refusal("warlock", -1).id) == (
        "mafia-deck-exactly",
        "mafia-deck-none",
    )

    draft.seat(10)
    assert draft.setup().deck.count("lover") == 2
    draft.seat(8)
    assert draft.setup().deck == default_deck(8)


def test_a_house_card_can_be_reworded_but_not_to_the_name_of_another():
    draft = SetupDraft(GAME.default_setup(9))
    draft.keep_house_card(HouseCard(name="Poet", text="Rhymes."), None)
    draft.keep_house_card(HouseCard(name="Mime", text="Is silent."), None)
    draft.count("house-2", 1)
    draft.keep_house_card(HouseCard(name="Mime", text="Never speaks."), 1)

    with pytest.raises(RefusedError):
        draft.keep_house_card(HouseCard(name="POET", text="Sings."), 1)

    assert [(card.text, copies) for card, copies in draft.house] == [("Rhymes.", 1), ("Never speaks.", 2)]


def test_a_house_card_that_gains_a_night_action_is_down_to_one_copy():
    draft = SetupDraft(GAME.default_setup(9))
    draft.keep_house_card(HouseCard(name="Mime", text="Is silent."), None)
    draft.count("house-1", 1)

    draft.keep_house_card(HouseCard(name="Mime", action="silence"), 0)

    assert draft.setup().deck.count("house-1") == 1
