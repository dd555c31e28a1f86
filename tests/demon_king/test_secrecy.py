"""Hands and piles stay secret: from views, from bots, and from whoever watches who is asked."""

from contextlib import contextmanager
from random import Random

import pytest

from engine.core.audience import PUBLIC
from engine.core.match import Match
from engine.demon_king import state
from engine.demon_king.events import Saw
from engine.demon_king.laptop import curtain_falls
from engine.demon_king.setup import Settings
from tests.demon_king.tables import deck, play, position, random_game
from tests.secrecy import seen_by
from tests.tables import fresh_chance


@contextmanager
def secrets_changed(match, viewer, rng):
    """Deals each deck's cards anew among the places that `viewer` may not see, and puts them back afterwards."""
    sides = [side for player in match.rules.table.players for side in player.decks]
    truth = [(side.hand, side.draw, side.discard, side.mat, side.aside, side.looking) for side in sides]
    for side in sides:
        seen = match.setup.hands == "open" or viewer in match.setup.hand_viewers(side.seat)
        hidden = side.draw + side.discard[:-1] + ([] if seen else side.hand + side.mat + side.aside + side.looking)
        rng.shuffle(hidden)
        side.draw = [hidden.pop() for _ in side.draw]
        side.discard = [hidden.pop() for _ in side.discard[:-1]] + side.discard[-1:]
        for place in () if seen else ("hand", "mat", "aside", "looking"):
            setattr(side, place, [hidden.pop() for _ in getattr(side, place)])
    yield
    for side, piles in zip(sides, truth, strict=True):
        side.hand, side.draw, side.discard, side.mat, side.aside, side.looking = piles


def check_no_leak(seed, **setup):
    match, rng = random_game(seed, **setup)
    while match.question is not None:
        if rng.random() < 0.05:
            for viewer in (PUBLIC, *range(match.setup.players)):
                view = seen_by(match, viewer)
                with secrets_changed(match, viewer, rng):
                    assert seen_by(match, viewer) == view
        match.answer(match.question.random_answer(rng))


@pytest.mark.parametrize("seed", range(8))
def test_changing_what_a_viewer_may_not_know_leaves_the_view_equal(seed):
    check_no_leak(seed)


def test_a_planted_leak_is_found(monkeypatch):
    honest = state.deck_state
    monkeypatch.setattr(state, "deck_state", lambda side, hand_seen: honest(side, hand_seen=hand_seen or side.side))

    with pytest.raises(AssertionError):
        check_no_leak(0, hands="team", settings=Settings())


@pytest.mark.parametrize("seed", range(4))
def test_a_bot_answers_the_same_whatever_it_may_not_know(seed):
    bots = ["veteran", "veteran", "big-money", "random"]
    match, rng = random_game(seed, seats=bots[seed:] + bots[:seed], hands="secret")
    while match.question is not None:
        answer = match.bot_to_move()(Random(len(match.steps)))
        with secrets_changed(match, match.question.seat, rng):
            assert match.bot_to_move()(Random(len(match.steps))) == answer
        match.answer(answer)


@pytest.mark.parametrize(
    ("hands", "seen_by_seat_1", "seen_by_all"),
    [("team", {1, 2}, set()), ("secret", {1}, set()), ("open", {0, 1, 2}, {0, 1, 2})],
)
def test_the_hands_setting_says_who_sees_a_hand_and_its_draws(hands, seen_by_seat_1, seen_by_all):
    match = position({}, {}, {}, hands=hands)

    for viewer, seats in ((1, seen_by_seat_1), (PUBLIC, seen_by_all)):
        view = match.view(viewer)
        assert {seat.seat for seat in view.state.seats if seat.decks[0].hand is not None} == seats
        assert {event.seat for event in view.all(Saw)} == seats


def least_answer(question):
    return question.completed([]) if hasattr(question, "cards") else question.options[0]


def public_story(match, card):
    """Each public view, from the play of `card` until the turn's own question is back."""
    story = [seen_by(play(match, f"play/{card}"), PUBLIC)]
    while match.view(PUBLIC).state.resolving:
        story.append(seen_by(play(match, least_answer(match.question)), PUBLIC))
    return story


@pytest.mark.parametrize(
    ("card", "telling"),
    [("moneylender", "copper"), ("mine", "silver"), ("throne-room", "smithy"), ("chapel", "gold"), ("cellar", "gold")],
)
def test_being_asked_in_your_own_turn_does_not_give_your_hand_away(card, telling):
    with_it = position({}, deck(f"{card} {telling}", "curse*12"))
    without = position({}, deck(f"{card} curse", f"{telling} curse*11"))

    assert public_story(with_it, card) == public_story(without, card)


def test_library_pauses_alike_for_every_card_that_it_draws():
    first, second = (position({}, deck("library gold*5", draw)) for draw in ("smithy gold gold", "gold gold smithy"))

    assert public_story(first, "library") == public_story(second, "library")


def test_a_victim_gets_the_same_visit_with_or_without_a_choice():
    def story(hand, draw):
        match = position(
            {"left": deck("gold"), "right": deck("gold")}, deck("militia"), deck(hand, draw), hands="secret"
        )
        match.rules.table.players[2].orders.clear()
        return public_story(match, "militia")

    assert story("copper*5", "moat") == story("copper*4 moat", "copper")
    assert len(story("copper*5", "moat")) == 3


def test_nobody_is_asked_in_vain_when_no_person_could_learn_from_it():
    for table in ({"hands": "open"}, {"occupants": ["veteran", "person"]}):
        match = position({}, deck("moneylender curse"), **table)

        assert play(match, "play/moneylender").view(1).question.topic == "turn"


def curtains(match, answers):
    """The seats that the laptop is handed to."""
    showing, handed = None, []
    while match.question is not None:
        holder = match.view(PUBLIC).state.holder
        handed += [holder] * curtain_falls(match.setup, showing, holder)
        showing = holder
        if match.question.seat in match.setup.people:
            assert match.view(PUBLIC if holder is None else holder).question is not None
        if (answer := answers(match.question)) is StopIteration:
            break
        match.answer(answer)
    return handed


@pytest.mark.parametrize(
    "table",
    [
        {"seats": ["person", "random", "random"], "king": 0, "hands": "secret"},
        {"seats": ["random", "random", "person"], "king": 0, "hands": "secret"},
        {"seats": ["random", "person", "person"], "king": 0, "hands": "team"},
        {"seats": ["person", "person", "person"], "king": 0, "hands": "open"},
    ],
)
def test_people_who_see_the_same_hands_never_meet_a_curtain(table):
    match, rng = random_game(1, settings=Settings(round_limit=15), **table)

    assert curtains(match, lambda question: question.random_answer(rng)) == []


@pytest.mark.parametrize(("hands", "handed"), [("team", [1, 0, 1, 0]), ("secret", [1, 2, 0, 1, 2, 0])])
def test_the_laptop_moves_only_for_a_choice_that_needs_a_secret(hands, handed):
    match = position({}, deck("festival council-room militia"), {}, hands=hands)
    militia = ["play/militia", ["copper"] * 3, "left", ["left:copper"] * 3]
    answers = iter(["play/festival", "play/council-room", "left", *militia, "end", "end", StopIteration])

    assert curtains(match, lambda question: next(answers)) == handed


@pytest.mark.parametrize(
    ("answers", "undoable"),
    [
        ([], 0),
        (["play/festival", "money", "buy/silver", "strike/estate/0"], 4),
        (["play/festival", "play/workshop", ["silver"]], 3),
        (["play/festival", "play/smithy"], 0),
        (["play/smithy", "money"], 1),
        (["play/cellar"], 1),
        (["play/cellar", ["gold"]], 0),
        (["play/chancellor", "discard"], 0),
        (["play/militia"], 0),
        (["play/militia", "left", ["left:copper"] * 2], 0),
        (["play/bureaucrat", "left"], 0),
        (["play/witch", "left"], 0),
        (["money", "end"], 0),
    ],
)
def test_undo_stops_at_anything_new_and_at_other_players(answers, undoable):
    def after(answers):
        return play(
            position({}, deck("festival workshop smithy cellar chancellor militia bureaucrat witch gold")), *answers
        )

    match = after(answers)

    assert (match.view(1).state.undoable, match.view(0).state.undoable) == (undoable, 0)
    for back in range(1, undoable + 1):
        assert match.game.can_take_back(match.rules, 1, *match.steps[-1][1:])
        match = Match(match.game, match.setup, fresh_chance(), match.steps[:-1])
        assert seen_by(match, 1) == seen_by(after(answers[:-back]), 1)
    assert not match.game.can_take_back(match.rules, 1, *match.steps[-1][1:])


@pytest.mark.parametrize("seed", range(8))
def test_undo_never_takes_back_a_shuffle_or_a_card_seen(seed):
    match, rng = random_game(seed, seats=["person"] * 3)
    marks = []
    while match.question is not None:
        marks.append((len(match.steps), len(match.told), match.question.seat))
        if back := match.rules.state(match.question.seat).undoable:
            steps, told, _ = marks[-1 - back]
            assert len(match.steps) - steps == back
            assert {seat for *_, seat in marks[-1 - back :]} == {match.question.seat}
            assert not {type(event).__name__ for _, event in match.told[told:]} & {
                "Saw",
                "Looked",
                "Revealed",
                "TurnBegan",
            }
            assert all(event.seat == match.question.seat for _, event in match.told[told:])
        match.answer(match.question.random_answer(rng))
