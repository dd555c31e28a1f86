"""Turns in few presses, and going back on them."""

from concurrent.futures import Future
from unittest.mock import Mock

import pytest

from engine.demon_king.bots.strategist import memory
from engine.demon_king.bots.strategist.plan import Plan
from gui.table.bot_pacer import BOT_SECONDS
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import KINGDOM, answers, finish, king, match_of, sit_at, start
from tests.gui.playing import words_in


@pytest.mark.parametrize(
    ("pressed", "move"),
    [("pile-silver", "buy/silver"), ("heart-0-estate", "strike/estate/0"), ("heart-1-estate", "heal/estate/1")],
)
def test_a_usual_turn_is_two_presses(launch, pressed, move):
    app = sit_at(launch(), {}, deck("copper*4 curse"), hands="open")

    app.click(pressed, "end")

    assert answers(app) == ["money", move, "end"]


def test_one_undo_takes_back_a_purchase_with_its_treasures(launch):
    app = sit_at(launch(), {}, deck("village gold"), hands="open")

    app.click("pile-silver", "undo")

    assert (answers(app), app.offered("hand-village")) == ([], ["hand-village-0"])


def test_grand_market_is_paid_without_coppers(launch):
    app = sit_at(launch(), {}, deck("gold*2 copper"), hands="open", kingdom=["grand-market"])

    app.click("pile-grand-market")

    assert answers(app) == ["play/gold", "play/gold", "buy/grand-market"]


def test_the_kings_coins_are_shown_after_his_penalty(launch):
    app = sit_at(launch(), king("gold", "gold"), {}, turn=0, round=1, hands="open")

    assert "3 coins" in words_in(app.screen)
    assert (app.offered("pile-silver"), app.offered("pile-militia")) == (["pile-silver"], [])


@pytest.mark.parametrize(
    ("hand", "before", "asked"),
    [
        ("village", [], "you can still play an Action. End your turn?"),
        ("gold", [], "you still have 3 coins. End your turn?"),
        ("market gold*2", ["hand-market-0", "pile-silver"], "you still have 5 coins. End your turn?"),
    ],
)
def test_ending_with_something_unspent_asks_first(launch, hand, before, asked):
    app = sit_at(launch(), {}, deck(hand), hands="open")

    app.click(*before, "end")

    assert asked in words_in(app.screen)
    assert "end" not in answers(app)


def test_a_single_pick_is_confirmed_only_if_it_cannot_be_undone(launch):
    app = sit_at(launch(), {}, deck("workshop"), hands="open")
    app.click("hand-workshop-0", "pile-silver")
    assert answers(app) == ["play/workshop", ["silver"]]
    app.click("undo")
    assert answers(app) == ["play/workshop"]

    app = sit_at(app, {}, deck("throne-room village moat"), hands="open")
    app.click("hand-throne-room-0", "hand-village-0")

    assert (answers(app), app.offered("confirm")) == (["play/throne-room"], ["confirm"])


def test_alone_undo_goes_past_a_draw_and_the_result_says_so(launch):
    app = sit_at(launch(), {}, deck("village gold"), occupants=["veteran", "person"])
    app.click("hand-village-0")
    assert "The result will say so" in app.find("undo").accessibleName()

    app.click("undo")
    assert answers(app) == []
    finish(app)

    assert "Undo went back past a draw once." in words_in(app.screen)


def test_the_bots_speed_is_kept(launch):
    app = start(launch(), "person veteran veteran veteran")
    app.click("bot-speed")
    before = len(answers(app))

    app.wait(2 * BOT_SECONDS)

    assert len(answers(app)) - before >= 3
    assert launch().host.settings.bot_speed == 2


def test_a_strategist_plans_in_another_process_from_the_deal_on(launch, monkeypatch):
    planned, pool = Future(), Mock()
    pool.submit.return_value = planned
    monkeypatch.setattr(memory, "_plans", {})
    monkeypatch.setattr(memory, "worker_pool", lambda jobs: pool)
    monkeypatch.setattr(memory, "search", lambda task: pytest.fail("The window's own process planned."))
    app = start(launch(), "strategist person", kingdom=KINGDOM)
    assert [call.args[1].role for call in pool.submit.call_args_list] == ["king"]
    app.click("end", "end-anyway")
    assert "The bots are making plans…" in words_in(app.screen)

    planned.set_result(Plan())
    app.wait(10)

    assert match_of(app).question.key == "round-2/1"


def test_each_reaction_has_a_standing_order(launch):
    app = sit_at(launch(), {}, {}, hands="open", kingdom=["moat", "beggar", "watchtower"])

    app.click("orders", "order-beggar", "order-moat", "order-moat", "done")

    assert match_of(app).rules.table.players[1].orders >= {"moat", "watchtower"}
    assert "Beggar: asks each time" in app.find("seat-1").accessibleDescription()
