from engine.core.audience import MODERATOR, PUBLIC
from engine.hunters_moon.campaign import differences
from tests.hunters_moon.tables import sample_match

LEAVE = {"do": "leave", "who": "sera"}


def test_a_hunter_whose_player_left_is_not_waited_for_aimed_at_or_rolled_for():
    match = sample_match("battle", LEAVE, {"do": "end-round"})
    assert match.view(PUBLIC).state.waiting == ("tomas", "jun", "odile", "beast")
    assert match.question.refusal({"do": "attack", "who": "beast", "targets": ["sera"]}).id == "hunters-moon-no-absent"

    match.answer({"do": "all-check", "skill": "run"})
    assert match.view(PUBLIC).state.pending.who == "tomas"
    match.answer({"do": "undo"})
    match.answer({"do": "attack", "who": "beast", "ability": "wail"})

    assert match.view(PUBLIC).state.attack.targets == ("tomas", "jun", "odile")


def test_a_player_can_come_back_but_not_leave_twice():
    match = sample_match("drama", LEAVE)
    assert match.question.refusal(LEAVE)

    match.answer(LEAVE | {"back": True})

    assert match.view(PUBLIC).state.waiting == ("sera", "tomas", "jun", "odile")


def test_a_hunt_is_called_off_and_the_one_who_left_pays_nothing():
    hurt = {"do": "change", "who": "sera", "change": {"morale": -2, "add": ["bleeding"]}}
    match = sample_match("battle", hurt, LEAVE, {"do": "call-off"})
    assert match.view(PUBLIC).state.waiting == ("tomas", "jun", "odile")

    match.answer({"do": "next"})

    view = match.view(MODERATOR)
    assert (view.state.phase, differences(view.setup, view.state)) == ("done", [])


def test_in_tracking_the_beast_comes_last_whatever_the_order():
    match = sample_match("tracking", {"do": "order", "sheets": ["beast", "jun", "sera", "tomas", "odile"]})

    assert match.view(PUBLIC).state.waiting == ("jun", "sera", "tomas", "odile", "beast")
