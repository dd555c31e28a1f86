"""The one way for an answer: applied, saved, told; taken back; or given by a bot."""

from datetime import UTC, datetime
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.events import EventKinds
from engine.core.game import Game, Outcome, Setup
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.questions import PickOne
from engine.session import Session
from engine.storage.roster import Player
from engine.storage.saves import SavedGame

NOW = datetime(2026, 3, 14, 20, 30, tzinfo=UTC)


class CoinSetup(Setup):
    bot: str | None = None

    def bot_in(self, seat):
        return self.bot if seat == 1 else None


class CoinRules:
    """The table names a stake and a caller, a coin falls, and each seat in turn calls it."""

    def __init__(self, chance):
        self.chance, self.coin = chance, None

    def play(self):
        yield PickOne(key="stake", topic="stake", options=(1, 2))
        yield PickOne(key="caller", topic="caller", options=(0, 1))
        self.coin = self.chance.choose("coin", ("heads", "tails"))
        for seat in (0, 1, 1, 0):
            yield PickOne(key=f"call-{seat}", topic="call", options=("heads", "tails"), asked=seat)
        return Outcome((), ())

    def state(self, viewer):
        return self.coin if viewer == 0 else None


class Coins(Game):
    id, events, bots = "coins", EventKinds(), ("stubborn",)
    default_setup = setup_of_case = referee = None

    def __init__(self):
        self.seen_by_bots = []

    def rules(self, setup, chance, tell):
        return CoinRules(chance)

    def can_take_back(self, rules, viewer, key, answer):
        return key in ("stake", "caller")

    def bot_named(self, name):
        return lambda view, rng: self.seen_by_bots.append((view.viewer, view.state)) or "tails"


def open_session(game=None, **setup):
    setup, chance, saves = CoinSetup(**setup), RandomChance(Random(0)), []
    saved = SavedGame.begin("coins", setup, [Player(name="Ana", animal="cat"), Player(name="Ben", animal="owl")], NOW)
    return Session(saved, Match(game or Coins(), setup, chance), chance, lambda: NOW, saves.append), saves


def test_an_answer_is_saved_before_anybody_is_told_of_it():
    (session, saves), told = open_session(), []
    session.on_change = lambda: told.append(saves[-1].steps)

    session.answer(2)

    assert told == [(("answer", "stake", 2),)]


def test_a_refused_answer_changes_saves_and_tells_nothing():
    session, saves = open_session()
    session.on_change = pytest.fail

    with pytest.raises(RefusedError):
        session.answer(3)

    assert [saved.steps for saved in saves] == [()]


def test_an_entry_is_taken_back_and_that_is_saved():
    session, saves = open_session()
    assert not session.can_take_back()
    session.answer(2)

    session.take_back()

    assert (session.view(PUBLIC).question.key, saves[-1].steps) == ("stake", ())


@pytest.mark.parametrize("since", [lambda session: session.answer(0), lambda session: session.note_look(1)])
def test_nothing_is_taken_back_once_chance_was_drawn_or_somebody_has_looked(since):
    session, _ = open_session()
    session.answer(2)
    since(session)

    with pytest.raises(RefusedError):
        session.take_back()


def test_a_bot_answers_from_its_own_view_until_a_person_is_needed_and_is_saved_once():
    game = Coins()
    session, saves = open_session(game, bot="stubborn")
    for answer in (1, 0, "heads"):
        assert not session.waits_for_a_bot
        session.answer(answer)
    before = len(saves)

    session.step_bots(most=10)

    assert game.seen_by_bots == [(1, None), (1, None)]
    assert [step[2] for step in saves[-1].steps[-2:]] == ["tails", "tails"]
    assert (len(saves) - before, session.waits_for_a_bot) == (1, False)


def test_a_timer_is_saved_with_every_later_answer_and_found_only_by_its_key():
    session, saves = open_session()
    session.save_timer("call/2", 9)
    session.answer(1)

    assert saves[-1].timer.seconds_left == 9
    assert (session.seconds_left("call/2"), session.seconds_left("call/3")) == (9, None)
