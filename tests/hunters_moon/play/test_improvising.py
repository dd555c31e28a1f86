import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.hunters_moon.events import Checked, Ranked
from tests.hunters_moon.tables import sample_match

ATTACK = {"do": "attack", "who": "jun", "targets": ["beast"]}
TO_THE_LAST_CALL = (ATTACK, {"dice": [5, 5]}, {"choice": "none"}, {"dice": [4]})
HANA = {"do": "join", "sheet": {"id": "hana", "skills": ["run"]}}


def state(match, viewer=MODERATOR):
    return match.view(viewer).state


@pytest.mark.parametrize("start", [[ATTACK], TO_THE_LAST_CALL, [{"do": "visit", "who": "jun", "place": "depot"}]])
@pytest.mark.parametrize(
    "aside",
    [
        [{"do": "roll", "line": "d66"}],
        [{"do": "note", "text": "Rain"}],
        [{"do": "change", "who": "sera", "change": {"item": "rope"}}],
        [{"do": "check", "who": "sera", "skill": "run"}, {"dice": [3, 3]}],
        [HANA],
    ],
    ids=lambda aside: aside[0]["do"],
)
def test_an_action_waits_for_what_is_improvised_inside_it(start, aside):
    phase = "drama" if start[0]["do"] == "visit" else "battle"
    before, after = state(sample_match(phase, *start)), state(sample_match(phase, *start, *aside))

    assert (after.pending, after.attack) == (before.pending, before.attack)
    assert len(after.log) > len(before.log)


def test_a_bonus_given_at_the_prompt_counts_in_that_check_and_in_no_other():
    bonus, again = {"do": "bonus", "who": "jun", "check": 2}, {"do": "check", "who": "jun", "skill": "swing"}
    assert state(sample_match("battle", ATTACK, bonus)).pending.plan.chance == pytest.approx(35 / 36)

    match = sample_match("battle", ATTACK, bonus, {"dice": [1, 2]}, again, {"dice": [1, 2]})

    assert [line.event.total for line in state(match).log if isinstance(line.event, Checked)] == [5, 3]


def test_a_bonus_given_at_the_last_call_counts_in_that_damage():
    match = sample_match("battle", *TO_THE_LAST_CALL, {"do": "bonus", "who": "jun", "damage": 3}, {"choice": "apply"})

    assert (state(match).sheet("beast").morale, state(match).row("jun").bonuses) == (9 - 7, ())


def test_a_secret_roll_or_note_is_the_game_masters_alone():
    def seen(viewer, face, words):
        roll = {"do": "roll", "line": f"1d6+{face}", "dice": [face], "secret": True}
        return sample_match("battle", roll, {"do": "note", "text": words, "secret": True}).view(viewer)

    for viewer in (PUBLIC, 0):
        one, other = seen(viewer, 1, "xyzzy"), seen(viewer, 6, "plugh")
        assert (one.state, one.events) == (other.state, other.events)
    assert "xyzzy" in repr(seen(MODERATOR, 1, "xyzzy").state.log)


def test_a_late_hunter_takes_a_turn_and_a_seat_and_knows_what_was_shared():
    found = (
        {"do": "visit", "who": "sera", "place": "depot"},
        {"choice": "search"},
        {"dice": [6, 6]},
        {"choice": "end"},
    )
    match = sample_match("drama", *found, {"choice": "open"}, {"choice": "share", "share": ["prize"]}, HANA)

    assert state(match).waiting == ("tomas", "jun", "odile", "hana")
    assert (state(match).row("hana").seat, state(match, 4).handout("depot").place.prize) == (4, "grenade")
    assert match.question.refusal(HANA).id == "hunters-moon-no-same-id"


def test_every_hunter_rolls_and_is_ranked_by_how_well():
    rolls = ({"dice": dice} for dice in ([1, 2], [3, 3], [6, 6], [1, 1]))
    match = sample_match("battle", {"do": "all-check", "skill": "run"}, *rolls)

    assert state(match, PUBLIC).last_roll == Ranked("run", ("jun", "tomas"), ("sera", "odile"))


def test_going_back_to_a_line_undoes_it_and_all_after_it_and_can_be_redone():
    hurt = [{"do": "change", "who": who, "change": {"morale": -1}} for who in ("sera", "tomas", "jun", "odile")]
    line, match = len(state(sample_match("battle", hurt[0])).log), sample_match("battle", *hurt)

    def morale():
        return [row.sheet.morale for row in state(match).rows[:4]]

    match.answer({"do": "undo", "to": line})
    assert morale() == [5, 6, 6, 6]
    match.answer({"do": "redo"})
    assert morale() == [5, 5, 5, 5]


def test_a_grenade_deals_its_dice():
    gift = {"do": "change", "who": "sera", "change": {"item": "grenade"}}
    throw = {"do": "item", "who": "sera", "item": "grenade", "target": "beast", "stand_in": True}

    after = state(sample_match("battle", gift, throw, {"dice": [2, 5]}))

    assert (after.sheet("beast").morale, after.sheet("sera").items) == (2, ())


def test_an_objection_is_in_time_at_the_wound_prompt():
    match = sample_match("battle", ATTACK | {"bonus": 30}, *TO_THE_LAST_CALL[1:], {"choice": "apply"})
    assert state(match).pending.kind == "wound"

    match.answer({"do": "rewind"})

    assert (state(match).pending.kind, state(match).sheet("beast").morale) == ("last-call", 9)
