"""A save made under older rules resumes at the last step that still agrees."""

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.core.game import Outcome
from engine.core.match import Match
from engine.core.questions import PickOne


class Toy:
    """A game that draws at each key that starts with `roll`, and asks at the others."""

    def __init__(self, keys, options=(1, 2, 3)):
        self._keys, self._options = keys.split(), options

    def rules(self, setup, chance, tell):
        self._chance, self._tell = chance, tell
        return self

    def play(self):
        for key in self._keys:
            if key.startswith("roll"):
                self._tell(PUBLIC, (self._chance.choose(key, self._options),))
            else:
                yield PickOne(key=key, topic=key, options=self._options)
        return Outcome((), ())


def old_steps():
    match = Match(Toy("a roll-1 b c roll-2 d"), None, WrittenChance({"roll-1": 2, "roll-2": 2}))
    for answer in (1, 3, 1):
        match.answer(answer)
    return match.steps


def resumed(game):
    return Match(game, None, WrittenChance({"roll-1": 1, "roll-2": 1, "roll-new": 1}), old_steps())


def test_unchanged_rules_keep_every_step_and_every_outcome():
    match = resumed(Toy("a roll-1 b c roll-2 d"))

    assert (match.steps, match.dropped_steps, match.question.key) == (old_steps(), 0, "d")


def test_an_added_question_is_asked_and_later_steps_are_dropped():
    match = resumed(Toy("a roll-1 b new c roll-2 d"))

    assert (match.steps, match.dropped_steps, match.question.key) == (old_steps()[:3], 2, "new")


def test_a_removed_question_does_not_pass_its_answer_to_the_next():
    match = resumed(Toy("a roll-1 c roll-2 d"))

    assert (match.steps, match.dropped_steps, match.question.key) == (old_steps()[:2], 3, "c")


def test_an_answer_that_is_no_longer_legal_is_asked_again():
    match = resumed(Toy("a roll-1 b c roll-2 d", options=(1, 2)))

    assert (match.dropped_steps, match.question.key) == (3, "b")


def test_an_added_draw_ends_the_play_back():
    match = resumed(Toy("a roll-new roll-1 b c roll-2 d"))

    assert match.steps == [("answer", "a", 1), ("draw", "roll-new", 1), ("draw", "roll-1", 1)]
    assert match.dropped_steps == 4
