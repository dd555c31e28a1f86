import pytest

from engine.core.audience import MODERATOR, PUBLIC
from tests.hunters_moon.tables import sample_match

NEXT = {"do": "next"}
DRONE = {"do": "add", "sheet": {"id": "drone", "kind": "device"}}


def seen(match, viewer=PUBLIC):
    state = match.view(viewer).state
    return [row.sheet.id for row in state.rows if not row.sheet.is_hunter], len(state.handouts)


@pytest.mark.parametrize(
    ("steps", "foes", "places"), [(0, [], 0), (1, [], 0), (2, [], 6), (4, ["beast"], 6), (5, ["beast", "drone"], 6)]
)
def test_each_phase_reveals_what_it_needs(steps, foes, places):
    match = sample_match("prep", DRONE, *[NEXT] * steps)

    assert seen(match) == seen(match, 0) == (foes, places)
    assert seen(match, MODERATOR) == (["beast", "drone"], 6)


def test_a_reveal_is_undone_with_a_warning():
    match = sample_match("prep", {"do": "reveal", "foes": ["beast"], "places": ["depot"]})
    assert seen(match) == (["beast"], 1)
    assert "undo" in dict(match.view(MODERATOR).state.warnings)

    match.answer({"do": "undo"})

    assert seen(match) == ([], 0)


def test_edits_of_a_hidden_foe_never_name_it():
    edit = {"do": "set", "who": "beast", "values": {"morale": 1}}
    match = sample_match("prep", DRONE, edit, {"do": "change", "who": "beast", "change": {"emotion": 3}})

    assert "beast" not in repr(match.view(PUBLIC).events)
    assert "drone" not in repr(match.view(PUBLIC))
    assert seen(match) == ([], 0)


def test_a_foe_that_rolls_is_revealed():
    assert seen(sample_match("encounter", {"do": "check", "who": "beast", "skill": "bite"})) == (["beast"], 0)


@pytest.mark.parametrize("what", [{}, {"foes": ["sera"]}, {"foes": ["nobody"]}, {"places": ["nowhere"]}])
def test_only_what_is_hidden_can_be_revealed(what):
    assert sample_match("prep").question.refusal({"do": "reveal", **what})
