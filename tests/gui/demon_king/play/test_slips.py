"""A second press at the spot of the first does nothing final, however late it comes."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gui.demon_king.setup.kingdom import KingdomScreen
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import answers, fast_forward, king, match_of, sit_at, start
from tests.gui.playing import words_in


def press_twice(app, name):
    spot = app.spot_of(name)
    for _ in range(2):
        app.wait(3)
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        app.settle()


@pytest.mark.parametrize(
    ("before", "twice", "given"),
    [
        ([], "money", ["money"]),
        (["hand-left:cellar-0"], "confirm", ["play/left:cellar", []]),
        (["money", "pile-silver"], "side-left", ["money", "buy/left:silver"]),
        (["money", "pile-silver"], "side-right", ["money", "buy/right:silver"]),
        (["money", "pile-silver"], "cancel", ["money"]),
        (["pile-gold", "side-left", "heart-1-estate"], "end", ["buy/left:gold", "strike/estate/1", "end"]),
        (["money"], "end", ["money"]),
        ([], "end", []),
    ],
)
def test_a_second_press_does_not_end_a_turn(launch, before, twice, given):
    app = sit_at(launch(), king("cellar gold"), deck("gold"), turn=0, hands="open")
    app.click(*before)

    press_twice(app, twice)

    assert [answer for answer in answers(app) if answer != "money"] == [answer for answer in given if answer != "money"]


def test_a_turn_in_which_nothing_was_done_ends_only_after_a_question(launch):
    app = sit_at(launch(), {}, deck("curse"), hands="open")
    app.click("end")
    assert "Diego: end your turn without playing anything?" in words_in(app.screen)
    app.click("cancel", "end")
    assert answers(app) == []

    app.click("end-anyway")

    assert answers(app) == ["end"]


def test_skipping_the_bots_twice_does_not_answer_their_attack(launch):
    app = sit_at(launch(), king("torturer"), deck("gold*5"), occupants=["veteran", "person"], turn=0)

    press_twice(app, "skip-bots")

    assert (match_of(app).question.card, match_of(app).question.seat) == ("torturer", 1)


def test_the_last_pick_of_a_draft_does_not_also_start_the_game(launch):
    app = start(launch(), "person person", kingdom="draft", hands="open")
    fast_forward(app, until=lambda match: len(match.rules.table.kingdom) == 9)
    app.click(app.offered("pile-")[0])

    press_twice(app, "confirm")

    assert isinstance(app.screen, KingdomScreen)


def test_nothing_at_all_takes_the_spot_of_play_treasures(launch):
    app = sit_at(launch(), {}, deck("gold*4"), hands="open")
    spot = app.screen.places[app.find("money")]

    app.click("money")

    assert [name for name in app.offered("") if app.screen.design_box(app.find(name)).intersects(spot)] == []


@pytest.mark.parametrize("hand", ["village*3 copper*2", "village market*4 spy cellar moat militia thief gold silver"])
def test_no_card_slides_under_the_one_that_was_played(launch, hand):
    app = sit_at(launch(), {}, deck(hand, "village*8"), hands="open")

    press_twice(app, "hand-village-0")

    assert answers(app) == ["play/village"]


def test_a_second_press_does_not_answer_the_spy_for_the_next_player(launch):
    app = sit_at(launch(), {}, deck("spy"), deck("gold"), deck("gold"), hands="open")
    app.click("hand-spy-0")

    press_twice(app, "option-discard")

    assert answers(app) == ["play/spy", "discard"]
