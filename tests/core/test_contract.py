"""What every game promises, under random play."""

from collections import defaultdict
from importlib import import_module
from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.games import GAME_IDS, package_of
from engine.storage.saves import SavedGame
from gui.text import Text
from tests.long import seeds
from tests.tables import fresh_chance, random_match, saved

QUICK_SEEDS = 1
pytestmark = [
    pytest.mark.parametrize("game_id", GAME_IDS),
    pytest.mark.parametrize("seed", seeds(8, quick=QUICK_SEEDS)),
]

MOST_ANSWERS = 20_000
STEPS_EXAMINED = 150
MOST_ALIKE = 2
NEVER_LEGAL = [-1, 99, True, 1.0, "nonsense", "", [99], [[0]], [{}], {"seat": {}}]


def each_question(match, seed):
    rng = Random(seed)
    for _ in range(MOST_ANSWERS):
        if match.question is None:
            return
        yield match.question
        match.answer(match.question.random_answer(rng))
    pytest.fail("the game did not end")


def examined_questions(match, seed):
    """Every question of a short game; of a long one, ever fewer as it goes on.

    A game that is always long names a `SHARE_EXAMINED` in its tables, and is sampled evenly from start to end.
    A `QUICK_SHARE_EXAMINED` holds only for the seeds of `scripts/test`.
    The first question of each kind and topic is always examined, so that no rare role slips through.
    """
    rng, met = Random(seed), set()
    tables = vars(import_module(f"tests.{package_of(match.game.id)}.tables"))
    share = tables.get("SHARE_EXAMINED") or (seed < QUICK_SEEDS and tables.get("QUICK_SHARE_EXAMINED"))
    for number, question in enumerate(each_question(match, seed), start=1):
        kind = type(question), getattr(question, "topic", None)
        if rng.random() < (share or (STEPS_EXAMINED / number) ** 3) or (share and kind not in met):
            met.add(kind)
            yield question


def thinned(question, seed):
    """All that is offered, but of interruptions that differ only in their seats, such as 190 swaps, a few of each."""
    alike, instead = defaultdict(list), getattr(question, "instead", ())
    for option in question.offered():
        if isinstance(option, str) and option in instead:
            alike[option.rstrip("/0123456789")].append(option)
        else:
            yield option
    for options in alike.values():
        yield from Random(f"{seed}/{question.key}").sample(options, min(MOST_ALIKE, len(options)))


def everything_of(match):
    # As text, because events of different kinds can be equal as tuples.
    viewers = (PUBLIC, MODERATOR, *range(match.setup.players))
    return repr((match.steps, [match.view(viewer) for viewer in viewers]))


def test_the_game_ends_with_sides_and_winners_of_its_own(game_id, seed):
    match = random_match(game_id, seed)

    assert list(each_question(match, seed))

    assert set(match.outcome.sides) <= set(match.game.sides)
    assert set(match.outcome.winners) <= set(range(match.setup.players))
    with pytest.raises(RefusedError):
        match.answer(0)


def test_each_offered_option_is_accepted(game_id, seed):
    match = random_match(game_id, seed)
    for question in examined_questions(match, seed):
        options = list(thinned(question, seed))
        assert options
        for option in options:
            twin = Match(match.game, match.setup, fresh_chance(), match.steps)
            twin.answer(option)
            assert twin.steps[len(match.steps)] == ("answer", question.key, option)


def test_an_illegal_answer_says_why_and_changes_nothing(game_id, seed):
    match = random_match(game_id, seed)
    for question in examined_questions(match, seed):
        before = everything_of(match)
        for answer in [*NEVER_LEGAL, *getattr(question, "barred", ())]:
            with pytest.raises(RefusedError) as refused:
                match.answer(answer)
            assert Text("ko")(refused.value.message)
        assert everything_of(match) == before


def test_a_save_made_at_any_step_resumes_equal(game_id, seed):
    match = random_match(game_id, seed)
    for _ in examined_questions(match, seed):
        resumed = SavedGame.model_validate_json(saved(match).model_dump_json()).resume(fresh_chance())

        assert resumed.dropped_steps == 0
        assert everything_of(resumed) == everything_of(match)


def test_a_replay_is_equal_and_the_stored_events_need_none(game_id, seed):
    match = random_match(game_id, seed)
    list(each_question(match, seed))
    stored = SavedGame.model_validate_json(saved(match).model_dump_json())

    assert everything_of(stored.resume(fresh_chance())) == everything_of(match)
    assert repr(stored.finished_view().events) == repr(match.view(PUBLIC).events)
    assert stored.finished_view().outcome == match.outcome
