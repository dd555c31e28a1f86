from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.core.messages import RefusedError
from engine.core.reading import parse
from engine.one_night import events
from engine.one_night.attendance import goes_home
from engine.one_night.bots import listening
from engine.one_night.day.floor import CALL_THE_VOTE, HEAR_BOTS, OpenFloor, ask, say
from engine.one_night.day.statements import (
    SWAPPED_MARKS,
    dealt,
    judged_statements,
    now,
    saw,
    saw_mark,
    standing_statements,
    swapped,
)
from engine.one_night.game import GAME
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from engine.storage.saves import SavedGame
from gui.text import Text
from tests.one_night import tables
from tests.tables import fresh_chance, saved


def table(cards, bots, picks=None):
    """`bots` has a letter for each seat: `s`harp, `n`aive or a `p`erson. It is played up to the people's talk."""
    names = [{"s": "sharp", "n": "naive"}.get(letter) for letter in bots]
    match, picks = tables.dealt(cards, OneNightSetup(deck=sorted(cards.split()), bots=names)), picks or {}
    while match.view(PUBLIC).state is Phase.NIGHT:
        question = match.question
        own = picks.get(question.asked) if hasattr(question, "prompt") else None
        match.answer(own.pop(0) if own else question.options[0])
    return after(match)


def after(match, *answers):
    """The bots move first, and after each answer."""
    rng = Random(0)
    for answer in (*answers, None):
        while bot := match.bot_to_move():
            match.answer(bot(rng))
        if answer is not None:
            match.answer(answer)
    return match


def said_by(match, seat):
    return [each for each in standing_statements(match.view(PUBLIC).events) if each.seat == seat]


def step(match, rng):
    bot = match.bot_to_move()
    match.answer(bot(rng) if bot else match.question.random_answer(rng))


def mixed_setup(rng, players):
    bots = [rng.choice(["sharp", "sharp", "naive", "random", None]) for _ in range(players - 1)]
    return GAME.with_bots(tables.random_setup(rng, players, rng.choice([2, None])), rng.sample([*bots, None], players))


def test_a_seer_tells_what_she_saw_and_votes_for_the_wolf_and_says_why():
    match = table("seer werewolf villager villager villager hunter werewolf", "spss", {0: [1]})
    assert said_by(match, 0) == [dealt(0, "seer"), saw(0, 1, "werewolf")]

    after(match, say(dealt(1, "villager")), ask(0, "suspect"))
    assert match.view(PUBLIC).last(events.Suspected) == (0, 1, "seen", 0)

    after(match, CALL_THE_VOTE, [0], "reveal")
    reason = match.view(PUBLIC).all(events.Reasoned)[0]
    assert (reason.target, reason.aim, reason.team, reason.grounds) == (1, "catch", "village", "seen")
    assert match.outcome.sides == ("village",)
    assert [standing.bot for standing in GAME.standings(match.view(PUBLIC))] == [True, False, True, True]


def test_a_naive_wolf_claims_villager_and_a_sharp_one_the_role_that_it_saw_in_the_centre():
    cards = "werewolf villager robber troublemaker seer werewolf hunter"
    naive, sharp = (table(cards, bots, {0: ["c0"]}) for bots in ("nppp", "sppp"))

    assert said_by(naive, 0) == [dealt(0, "villager")]
    assert said_by(sharp, 0)[0] == dealt(0, "seer")
    assert len(said_by(sharp, 0)) > 1


def test_a_wolf_who_hears_that_it_was_swapped_confesses():
    cards = "werewolf troublemaker seer villager werewolf villager villager"
    match = table(cards, "spps", {0: ["c0"], 1: [0, 3], 2: [1]})
    assert said_by(match, 0)[0] != dealt(0, "werewolf")

    story = [dealt(1, "troublemaker"), swapped(1, 0, 3), dealt(2, "seer"), saw(2, 1, "troublemaker")]
    after(match, *map(say, story), ask(0, "story"))

    assert said_by(match, 0) == [dealt(0, "werewolf"), saw(0, "c0", "werewolf"), now(0, "villager")]
    assert match.view(PUBLIC).last(events.BotSpoke) == (0, "story", "changes")


def test_a_villager_who_hears_that_it_was_given_the_wolf_changes_its_story():
    cards = "werewolf troublemaker seer villager werewolf villager villager"
    match = table(cards, "ppps", {1: [0, 3], 2: [0]})
    story = [dealt(1, "troublemaker"), swapped(1, 0, 3), dealt(2, "seer"), saw(2, 0, "werewolf")]

    after(match, *map(say, story), HEAR_BOTS)

    first, seen, last = said_by(match, 3)
    assert (first, seen.kind, last) == (dealt(3, "werewolf"), "saw", now(3, "villager"))
    assert seen.places[0] in match.setup.centre  # A partner would deny it.


def test_a_bot_doubts_the_person_who_has_said_nothing():
    match = table("villager villager werewolf werewolf villager hunter", "spp")

    after(match, say(dealt(1, "villager")), ask(0, "suspect"))

    assert match.view(PUBLIC).last(events.Suspected) == (0, 2, "silent", None)


@pytest.mark.parametrize("seed", range(4))
def test_a_wolf_does_not_claim_the_card_that_its_partner_has_claimed(seed):
    cards = "werewolf troublemaker villager werewolf seer robber hunter insomniac"
    match = tables.dealt(cards, OneNightSetup(deck=sorted(cards.split()), bots=["sharp"] * 4 + [None]))
    while not isinstance(match.question, OpenFloor):
        step(match, Random(seed))

    assert said_by(match, 3)[0].role not in [said_by(match, seat)[0].role for seat in range(3)]


def test_a_village_that_has_caught_a_wolf_keeps_its_votes_on_it():
    match = table("seer werewolf villager villager villager werewolf robber hunter", "spsss", {0: [1]})

    after(match, say(dealt(1, "villager")), CALL_THE_VOTE)

    assert [vote[1:3] for vote in match.view(PUBLIC).all(events.WillVote)] == [(1, "kill")] * 4


def test_the_bots_votes_are_fixed_and_hidden_before_the_people_enter_theirs():
    match = table("seer werewolf villager villager villager hunter werewolf", "spsp")
    with pytest.raises(RefusedError) as refused:
        match.answer([0, 0])
    assert "Call the vote" in Text("en")(refused.value.message)

    after(match, CALL_THE_VOTE)

    assert match.question.voters == (1, 3)
    assert [len(match.view(viewer).all(events.Voted)) for viewer in (0, 1, 2, PUBLIC)] == [1, 0, 1, 0]
    assert match.view(PUBLIC).all(events.Reasoned) == []


def test_nobody_speaks_for_a_bot_or_sends_one_home_and_a_person_stays():
    match = table("seer werewolf villager villager villager hunter werewolf", "spsp")

    assert match.question.refusal(say(dealt(0, "villager")))
    assert match.question.refusal(goes_home(0))
    match.answer(goes_home(1))
    assert match.question.refusal(goes_home(3))
    after(match, CALL_THE_VOTE, [1], "reveal")
    assert [vote.seat for vote in match.view(PUBLIC).all(events.Voted)] == [0, 2, 3]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"bots": ["sharp"]}, "bots"), ({"bots": [None, None, "wise"]}, "wise"), ({"way": "eyes-closed"}, "goes round")],
)
def test_a_setup_that_cannot_have_these_bots_is_refused(changes, cause):
    with pytest.raises(RefusedError) as refused:
        parse(OneNightSetup, dict(GAME.default_setup(3)) | {"bots": [None, None, "sharp"]} | changes)

    assert cause in Text("en")(refused.value.message)


@pytest.mark.parametrize("seed", range(12))
def test_bots_play_any_deck_without_a_hand_over_and_a_save_resumes_with_the_same_words(seed):
    rng = Random(seed)
    match = Match(GAME, mixed_setup(rng, 3 + seed % 8), RandomChance(rng))
    while match.question is not None:
        visit = match.question.visit
        assert visit is None or {visit.seat, *visit.order} <= set(match.setup.people)
        if isinstance(match.question, OpenFloor) and rng.random() < 0.5:
            match.answer(rng.choice([each for each in match.question.offered() if "goes-home" not in str(each)]))
        else:
            step(match, rng)
    view, stored = match.view(PUBLIC), SavedGame.model_validate_json(saved(match).model_dump_json())

    assert [reason.seat for reason in view.all(events.Reasoned)] == list(match.setup.bot_seats)
    assert repr(stored.resume(fresh_chance()).view(PUBLIC)) == repr(view)
    assert repr(stored.finished_view().events) == repr(view.events)
    assert len(judged_statements(view.events)) == len(set(view.all(events.Stated)))


@pytest.mark.parametrize("seed", range(16))
def test_no_tell_and_no_leak_at_night_with_bots_at_the_table(seed):
    """The window waits for a bot as often whatever it was dealt."""
    rng = Random(seed)
    setup = mixed_setup(rng, 3 + seed % 8)
    draws, traces = tables.public_draws(setup, rng), set()
    for _ in range(5):
        match, trace = tables.dealt(rng.sample(setup.deck, len(setup.deck)), setup, draws), []
        while match.view(PUBLIC).state is Phase.NIGHT:
            trace.append((match.view(PUBLIC), match.bot_to_move() is None))
            step(match, rng)
        traces.add(repr(trace))

    assert len(traces) == 1


@pytest.mark.parametrize("own", ["werewolf", "seer", "villager"])
def test_changing_what_a_bot_may_not_know_leaves_its_answers_equal(own):
    def answers(hidden, picks):
        listening._beliefs.cache_clear()
        match = table(f"{own} villager {hidden}", "spppp", {0: ["c0"] if own == "werewolf" else [1], **picks})
        story = [dealt(2, "robber"), swapped(2, 2, 3), saw(2, 3, "villager"), dealt(3, "villager")]
        after(match, *map(say, story), ask(0, "suspect"), HEAR_BOTS, CALL_THE_VOTE)
        return [answer for _, key, answer in match.steps if key.startswith(("talk/0", "bot-vote/0"))]

    one = answers("robber troublemaker tanner werewolf hunter drunk", {2: [0], 3: [0, 1]})
    other = answers("hunter tanner drunk werewolf troublemaker robber", {})

    assert one == other
    assert len(one) == 6


def test_a_bot_that_passed_its_bite_on_says_so_and_suspects_whoever_has_it_now():
    match = table("vampire pickpocket villager villager hunter villager prince", "pspp", {0: [1], 1: [2]})
    assert said_by(match, 1)[1:3] == [saw_mark(1, 1, "vampire"), swapped(1, 1, 2, SWAPPED_MARKS)]

    after(match, ask(1, "suspect"))

    assert match.view(PUBLIC).last(events.Suspected) == (1, 2, "seen", 1)


def test_a_bot_believes_a_person_who_says_where_the_bite_went():
    match = table("vampire pickpocket villager villager hunter villager prince", "ppps", {0: [1], 1: [2]})
    story = [dealt(1, "pickpocket"), saw_mark(1, 1, "vampire"), swapped(1, 1, 2, SWAPPED_MARKS)]

    after(match, *map(say, [*story, dealt(0, "villager"), dealt(2, "villager")]), ask(3, "suspect"))

    assert match.view(PUBLIC).last(events.Suspected) == (3, 2, "seen", 1)


def test_a_bodyguard_does_not_shield_the_wolf_that_the_village_has_caught():
    match = table("seer werewolf bodyguard villager villager werewolf robber hunter", "spsss", {0: [1]})

    after(match, say(dealt(1, "villager")), CALL_THE_VOTE, [0], "reveal")

    view = match.view(PUBLIC)
    assert [vote.plan for vote in view.all(events.WillVote)] == ["kill", "guard", "kill", "kill"]
    assert (view.last(events.Revealed).dead, view.all(events.Reasoned)[1].aim) == ((1,), "guard")
