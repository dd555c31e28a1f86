"""A human Sombra's authority."""

from collections import Counter
from random import Random

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.mafia.events import Dawned, Dealt, Mended
from engine.mafia.game import GAME
from engine.mafia.mending import FINISH, RECOUNT, UNDO, mend
from engine.mafia.story import chapters, powers_left, rounds
from engine.mafia.table import Phase
from tests.mafia.tables import WAYS, dealt, move_on, play, random_setup
from tests.tables import fresh_chance, saved


def at_the_debate(cards="mafioso lover lover" + " civilian" * 4, night=([6],)):
    match = dealt(cards, way="human-sombra")
    play(match, *night)
    move_on(match, until="end-debate")
    return match


def give(match, *answers):
    for answer in answers:
        match.answer(answer)
    return match.view(PUBLIC)


def test_a_kill_and_a_revival_change_only_what_they_name_and_are_undone_in_turn():
    match = at_the_debate()

    assert give(match, mend("kill", 1), mend("revive", 6)).state.alive == (0, 2, 3, 4, 5, 6)
    assert give(match, UNDO).state.alive == (0, 2, 3, 4, 5)
    view = give(match, UNDO, FINISH)
    assert view.state.alive == (0, 1, 2, 3, 4, 5)
    assert [(told.what, told.undone) for told in view.all(Mended)] == [
        *(("kill", False), ("revive", False)),
        *(("revive", True), ("kill", True)),
    ]


@pytest.mark.parametrize("then", [FINISH, "end-debate"])
def test_the_end_is_checked_once_the_sombra_has_finished_and_can_still_be_undone(then):
    match = at_the_debate()
    assert give(match, mend("kill", 0)).state.phase is Phase.DEBATE
    assert give(match, then).state.phase is Phase.REVEAL

    state = give(match, UNDO, FINISH).state

    assert (state.phase, 0 in state.alive) == (Phase.DEBATE, True)


def test_a_swap_is_secret_and_tells_those_whom_it_concerns():
    match = at_the_debate()

    assert give(match, mend("swap", 2, 3)).all(Mended) == []
    assert [match.view(seat).last(Dealt)[1:] for seat in (1, 2, 3)] == [
        ("lover", (3,)),
        ("civilian", ()),
        ("lover", (1,)),
    ]


def test_a_vote_is_corrected_in_the_next_night_with_its_hands_and_its_dead_back():
    match = at_the_debate()
    play(match, [1, None, None, 1, 1, 0])
    assert move_on(match).state.alive == (0, 3, 4, 5)

    view = give(match, RECOUNT)

    assert (view.state.round, view.state.alive) == (1, (0, 1, 2, 3, 4, 5))
    assert view.question.entered == {0: 1, 3: 1, 4: 1, 5: 0}
    (told,) = rounds(play(match, [1, None, None, 0, 0, 0], "reveal").events)
    assert ([vote.most for vote in told.votes], told.verdict.dead) == ([(0,)], (0,))
    assert told.by_day[0] == Mended(1, "recount", (1, 2))


def test_a_vote_that_decided_the_game_can_be_corrected_until_the_reveal():
    match = at_the_debate()
    assert play(match, [None, 0, 0, 0, 0, 0], "stands").state.phase is Phase.REVEAL

    assert give(match, RECOUNT).state.phase is Phase.VOTE


def test_a_dawn_that_is_undone_keeps_its_entries_and_gives_back_its_dead_and_its_potion():
    match = at_the_debate("mafioso warlock" + " civilian" * 5, ([6], "poison", [5]))
    give(match, UNDO)
    assert (match.question.topic, len(match.view(PUBLIC).state.alive)) == ("dawn", 7)

    view = give(match, "correct/warlock/potion", "none", "wait", "dawn")

    assert view.last(Dawned).dead == (6,)
    assert powers_left(view.setup.roles["warlock"], 1, match.view(1).events) == ["shield", "poison"]
    assert play(match, [None] * 6, [5]).state.phase is Phase.NIGHT
    assert match.question.options == ("none", "shield", "poison")


def test_the_app_as_sombra_mends_nothing():
    match = dealt("mafioso" + " civilian" * 5)
    play(match, 5)

    assert move_on(match).question.refusal(mend("kill", 1)) is not None


@pytest.mark.parametrize("seed", range(24))
def test_whatever_is_mended_the_game_ends_resumes_and_is_retold_truly(seed):
    rng, mends = Random(seed), 0
    match = Match(GAME, random_setup(rng, 5 + seed % 10, way=WAYS[1 + seed % 2]), RandomChance(rng))
    while (question := match.question) is not None:
        by_kind = {}
        for answer in question.instead:
            by_kind.setdefault(answer.rstrip("/0123456789"), []).append(answer)
        offered = [kind for kind in by_kind if kind.startswith(("mend", "comes")) or rng.random() < 0.1]
        if offered and mends < 25 and rng.random() < 0.25:
            mends += 1
            match.answer(rng.choice(by_kind[rng.choice(offered)]))
        else:
            match.answer(question.random_answer(rng))
    view = match.view(MODERATOR)

    assert chapters(view.events, match.setup.players)[-1].survivors == set(view.state.alive)
    assert [told.number for told in rounds(view.events)] == list(range(1, view.state.round + 1))
    assert Counter(view.state.cards) == Counter(match.setup.deck) or "unknown" in view.state.cards
    assert saved(match).resume(fresh_chance()).outcome == match.outcome
