"""What holds at every step of any game, and the rules that no case shows."""

from collections import Counter

import pytest

from engine.core.audience import PUBLIC
from engine.core.messages import RefusedError
from engine.demon_king.events import Blocked, Discarded, Ended, Healed, Reacted, Struck, Tallied
from engine.demon_king.game import GAME
from engine.demon_king.patches import FEWEST_CARDS, MOST_ACTIONS, WIDEST_GAP
from engine.demon_king.questions import PickCards
from engine.demon_king.sets import kingdom_piles
from engine.demon_king.setup import DemonKingSetup, Settings
from engine.languages import LANGUAGES
from engine.storage.saves import SavedGame
from gui.text import Text
from tests.demon_king.tables import deck, play, position, random_game
from tests.tables import saved

english = Text("en")


def census(match):
    """Every card, wherever it is. A struck one has left the game, and is counted from the log."""
    table = match.rules.table
    assert all(side.size == len(side.cards()) for player in table.players for side in player.decks)
    return table.census() + Counter(event.card for _, event in match.told if isinstance(event, Struck))


@pytest.mark.parametrize("seed", range(12))
def test_cards_are_conserved_and_the_patches_hold_at_every_step(seed):
    match, rng = random_game(seed, kingdom="random")
    table, start = match.rules.table, census(match)
    sides = [side for player in table.players for side in player.decks]
    while match.question is not None:
        before = [side.size for side in sides]
        match.answer(match.question.random_answer(rng))

        assert census(match) == start
        assert min(table.supply.values()) >= 0
        if not table.classic:
            assert all(side.size >= min(size, FEWEST_CARDS) for side, size in zip(sides, before, strict=True))
            left, right = table.players[match.setup.king].decks
            assert abs(left.size - right.size) <= WIDEST_GAP
            assert match.rules.turn.actions_spent <= MOST_ACTIONS


@pytest.mark.parametrize("seed", range(4))
def test_all_that_a_question_bars_is_refused_with_that_reason_in_every_language(seed):
    match, rng = random_game(seed)
    if match.setup.settings.classic:  # It bars less, and a short game may never leave an Action in the hand.
        match, rng = random_game(seed, settings=Settings(classic=True, round_limit=25))
    reasons = {}
    while match.question is not None:
        shown = match.view(match.question.seat).question
        for option, why in shown.barred.items():
            assert match.question.refusal([option] if isinstance(shown, PickCards) else option) == why
            reasons[why.id] = why
        match.answer(match.question.random_answer(rng))

    assert all(Text(language)(why) for why in reasons.values() for language in LANGUAGES)
    assert len(reasons) > 5


def test_a_view_does_not_change_when_the_game_goes_on():
    match = position({}, deck("smithy copper"))
    view = match.view(1)
    before = repr(view)

    play(match, "play/smithy", "money", "buy/silver", "end")

    assert repr(view) == before
    assert view.question.refusal("play/smithy") is None


def test_a_turns_question_says_where_a_side_or_a_target_must_be_asked():
    match = position({"left": deck("gold*5", "copper*9"), "right": deck("gold*5", "copper*5")}, {}, {}, turn=0)
    question = play(match, "money").view(0).question

    assert [move.answer for move in question.ways("buy", "gold")] == ["buy/right:gold"]
    assert "Patch 2" in english(question.barred["buy/left:gold"])
    assert question.why_not("buy", "gold") is None
    assert "King cannot buy hit points" in english(question.why_not("heal", "duchy"))

    question = play(match, "strike/duchy/1").view(0).question
    assert [move.target for move in question.ways("strike", "estate")] == [2]
    assert "only once" in english(question.why_not("strike", "estate", target=1))


def test_the_penalty_and_the_action_cap_are_named():
    king = play(position({}, {}, turn=0, round=1), "money").view(0).question
    knight = play(position({}, deck("village*5")), *["play/village"] * 4).view(1).question

    assert english(king.why_not("strike", "province")).endswith("can spend 7. The King’s penalty this round is 3.")
    assert "Patch 4" in english(knight.why_not("play", "village"))


def test_the_log_names_a_patch_that_stopped_a_card():
    match = position({"left": deck("feast workshop"), "right": deck("copper")}, {}, turn=0)

    play(match, "play/left:feast", ["right:silver"], "play/left:workshop")

    assert match.view(PUBLIC).all(Blocked) == [(0, "feast", "floor"), (0, "workshop", "one-gain")]


def test_the_kings_one_gain_comes_back_each_round():
    match = position({"left": deck("workshop", "workshop copper*8"), "right": deck("copper")}, {}, turn=0)

    play(match, "play/left:workshop", ["right:silver"], "end", "end", "play/left:workshop", ["right:silver"])

    assert match.rules.table.supply["silver"] == 38


def test_the_card_that_sorts_first_ends_on_top_and_cards_in_play_go_above_the_hand():
    match = play(position({}, deck("cellar silver gold curse")), "play/cellar", ["silver", "gold"])
    assert match.view(PUBLIC).last(Discarded) == (1, "", "hand", 2, "gold")

    match = play(position({}, deck("silver gold curse")), "money", "end")
    assert match.view(PUBLIC).state.seats[1].decks[0].discard_top == "gold"


def test_the_standing_order_shows_a_moat_unasked_and_off_it_is_a_choice():
    def attacked(*kings_turn):
        king = {"left": deck("", "moat copper*8"), "right": deck("", "moat copper*8")}
        return play(position(king, deck("witch"), turn=0, kingdom=["moat"]), *kings_turn, "end", "play/witch")

    assert attacked().view(PUBLIC).all(Reacted) == [(0, "left", "moat")]
    assert attacked().question.seat == 1

    match = attacked("order-off")
    assert (match.question.seat, match.question.cards) == (0, ("left:moat", "right:moat"))
    assert not match.view(PUBLIC).state.seats[0].orders
    assert play(match, [], "left").rules.table.supply["curse"] == 9


def test_a_turn_holds_a_hundred_plays():
    match = position(deck("village*101"), {}, settings={"classic": True}, turn=0)

    play(match, *["play/village"] * 100)

    assert "at most 100" in english(match.question.refusal("play/village"))


def test_three_empty_piles_end_classic_and_a_full_tie_is_shared():
    case = {"players": 2, "settings": {"classic": True}, "turn": 1, "supply": {"curse": 0, "gold": 0, "duchy": 0}}

    assert GAME.referee(case, [{"seat": 1, "do": "end"}])["winners"] == (0, 1)


@pytest.mark.parametrize("seed", range(4))
def test_the_stored_events_give_the_hit_points_of_every_round(seed):
    match, rng = random_game(seed, settings=Settings())
    match.play_out(lambda question: question.random_answer(rng))
    view = SavedGame.model_validate_json(saved(match).model_dump_json()).finished_view()

    tallies = view.all(Tallied)
    assert [tally.round for tally in tallies] == list(range(view.last(Ended).round + 1))
    health = [sum(held) for held in tallies[0].hit_points]
    for event in view.events:
        if isinstance(event, Struck | Healed):
            health[event.target] += 1 if isinstance(event, Healed) else -1
        elif isinstance(event, Tallied):
            assert [sum(held) for held in event.hit_points] == health


def test_a_random_kingdom_has_ten_different_piles_and_any_of_the_twenty_four():
    kingdoms = [
        set(random_game(seed, kingdom="random", expansions=())[0].view(PUBLIC).state.kingdom) for seed in range(20)
    ]

    assert {len(kingdom) for kingdom in kingdoms} == {10}
    assert set.union(*kingdoms) == set(kingdom_piles())
    assert len(kingdom_piles()) == 24


def test_only_the_rules_as_written_for_two_or_three_draw_a_warning():
    def warned(players, **dials):
        return DemonKingSetup(seats=["person"] * players, settings=Settings(**dials)).advice() is not None

    assert [warned(2), warned(3, king_hp_sets=3), warned(3, round_limit=20)] == [True] * 3
    assert [warned(4), warned(2, king_buys=1), warned(2, king_hp_sets=1), warned(2, classic=True)] == [False] * 4


@pytest.mark.parametrize(
    ("setup", "moves", "cause"),
    [
        ({"players": 5}, [], "2 to 4 players"),
        ({"king": 2}, [], "no seat 2"),
        ({"players": 10**30}, [], "2 to 4 players"),
        ({"king": 10**30}, [], "no seat 1000"),
        ({"round": 10**30}, [], "setup.round"),
        ({"expansions": ["moon"]}, [], "not a set"),
        ({"kingdom": ["gold"]}, [], "not a kingdom card"),
        ({"kingdom": ["moat", "Moat"]}, [], "already in the kingdom"),
        ({"kingdom": "nonsense"}, [], "“kingdom” cannot be"),
        ({"kingdom": "draft", "settings": {"classic": True}}, [], "no ban and pick"),
        ({"settings": {"king_buys": 4}}, [], "king_buys"),
        ({"round": 51}, [], "setup.round"),
        ({"supply": {"moat": 1}}, [], "no Moat pile"),
        ({"seats": [{}]}, [], "2 entries, not 1"),
        ({"seats": [{"hand": []}, {}]}, [], "setup.seats.0.hand"),
        ({"seats": [{}, {"hand": ["estate"]}]}, [], "never in a deck"),
        ({"seats": [{}, {"hand": ["copper*999999999"]}]}, [], "at most 10,000"),
        ({"seats": [{"left": {"hand": ["copper*5"]}}, {}]}, [], "Patch 2"),
        ({"seats": [{}, {"hp": [0, 0, 0]}]}, [], "already over"),
        ({"players": 3, "turn": 1, "seats": [{}, {"hp": [0, 0, 0]}, {}]}, [], "setup.turn"),
        ({}, [{"seat": 0, "do": "end"}], "Move 1: It is the move of seat 1"),
        ({}, [{"seat": 1, "do": "ban", "card": "moat"}], "No draft"),
        ({"kingdom": "draft"}, [{"seat": 0, "do": "pick", "card": "moat"}], "is “ban”"),
        ({}, [{"seat": 1, "do": "buy"}], "“card” is missing"),
        ({}, [{"seat": 1, "do": "buy", "card": "wand"}], "no card called “wand”"),
        ({}, [{"seat": 1, "do": "buy", "card": "left:copper"}], "Only the King"),
        ({"turn": 0}, [{"seat": 0, "do": "buy", "card": "copper"}], "needs its side"),
        ({"turn": 0}, [{"seat": 0, "do": "strike", "card": "estate"}], "“target” is missing"),
        ({}, [{"seat": 1, "do": "heal", "card": "estate", "target": 0}], "Only a knight"),
        ({}, [{"seat": 1, "do": "end", "gain": ["gold"]}], "does not happen"),
    ],
)
def test_an_illegal_case_is_refused_with_its_cause(setup, moves, cause):
    with pytest.raises(RefusedError) as refused:
        GAME.referee({"players": 2} | setup, moves)

    assert cause in english(refused.value.message)
