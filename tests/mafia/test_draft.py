"""A setup that is still being chosen."""

import pytest

from engine.core.messages import RefusedError
from engine.mafia.draft import SetupDraft
from engine.mafia.game import GAME
from engine.mafia.setup import default_deck


def test_lovers_come_in_a_pair_and_a_free_deck_is_kept_while_it_is_legal():
    draft = SetupDraft(GAME.default_setup(9))
    draft.count("lover", 1)
    assert (draft.count_refusal("lover", 1).id, draft.count_refusal("warlock", -1).id) == (
        "mafia-deck-lovers",
        "mafia-deck-none",
    )

    draft.seat(10)
    assert draft.setup().deck.count("lover") == 2
    draft.seat(8)
    assert draft.setup().deck == default_deck(8)


def test_a_house_card_can_be_reworded_but_not_to_the_name_of_another():
    draft = SetupDraft(GAME.default_setup(9))
    draft.keep_house_card("Poet", "Rhymes.", None)
    draft.keep_house_card("Mime", "Is silent.", None)
    draft.count("house-2", 1)
    draft.keep_house_card("Mime", "Never speaks.", 1)

    with pytest.raises(RefusedError):
        draft.keep_house_card("POET", "Sings.", 1)

    assert [(card.text, copies) for card, copies in draft.house] == [("Rhymes.", 1), ("Never speaks.", 2)]
