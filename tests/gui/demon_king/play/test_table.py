"""Playing Demon King through the window's own widgets."""

from itertools import product
from random import Random

import pytest
from PySide6.QtCore import Qt

from engine.demon_king.events import Healed, Struck
from engine.demon_king.game import GAME
from engine.demon_king.questions import PickCards
from engine.demon_king.sets import CARDS, EXPANSIONS, kingdom_piles
from engine.demon_king.setup import Settings
from gui.demon_king.cards.art import EMBLEMS, bonuses_of, gist_of, rule_of
from gui.demon_king.ending import DemonKingResult
from gui.demon_king.play.curtain import TurnCurtain
from gui.demon_king.play.log import lines_of
from gui.table.bot_pacer import BOT_SECONDS
from gui.text import Text
from tests.demon_king.tables import deck, position, random_game
from tests.gui.demon_king.playing import (
    ESCAPE,
    KINGDOM,
    TWENTY,
    answers,
    click_answer,
    fast_forward,
    king,
    match_of,
    play_on,
    players_for,
    sit_at,
    start,
)
from tests.gui.playing import NAMES, display_of, words_in
from tests.long import long


def test_every_card_has_an_emblem_and_words_of_its_own():
    assert len({EMBLEMS[card] for card in CARDS}) == len(CARDS)
    assert len({rule_of(Text("en"), card) for card in CARDS}) == len(CARDS)
    assert all(bonuses_of(card) or gist_of(Text("en"), card) for card in kingdom_piles(EXPANSIONS))


EXTRAS = {"kingdom": ["moat", "village", "spy", "knights", "cultist", "rats", "trade-route"], "trash": ["gold", "spy"]}


def questions_of(match, move, seed):
    """The answers to one play, and the shapes of its questions: all that decides how each is put."""
    rng, given, shapes = Random(seed), [move], set()
    match.answer(move)
    while question := match.rules.table.waiting:
        picks = isinstance(question, PickCards)
        how = (question.source, question.purpose, question.least, question.most) if picks else question.options
        shapes.add((question.topic, how, question.seat == question.owner, question.topic == "side" or question.card))
        given.append(max((question.random_answer(rng) for _ in range(4)), key=bool))
        match.answer(given[-1])
    return given, shapes


PLAYABLE = [card.id for card in CARDS.values() if {"action", "treasure"} & {*card.types} and not card.mix]
OF_EACH_TOPIC = "militia chapel count remodel throne-room library masquerade courtyard wishing-well spy thief torturer"


@pytest.mark.parametrize("cards", [OF_EACH_TOPIC.split(), long(PLAYABLE)], ids=["each-topic", "all"])
def test_every_question_of_every_card_is_answered_by_clicks(launch, cards):
    """As the King and as a knight. A table is opened only for a play that asks something new."""
    app, clicked = launch(), set()
    other = deck("copper*3 silver curse", "silver gold smithy copper*6")
    for card, as_king in product(cards, (True, False)):
        own = deck(f"{card} smithy copper silver", "village gold copper*7", "copper curse")
        seats = ({"left": own, "right": deck("copper", "smithy copper*11")}, other, other)
        seats = seats if as_king else ({"left": other, "right": other}, own, other)
        move, case = f"play/left:{card}" if as_king else f"play/{card}", {"turn": int(not as_king), **EXTRAS}
        given, shapes = questions_of(position(*seats, hands="open", gathered=True, **case), move, card)
        if shapes - clicked:
            clicked |= shapes
            sit_at(app, *seats, hands="open", **case)
            for answer in given:
                click_answer(app, answer)

            assert answers(app) == given

    assert {shape[0] for shape in clicked} == {
        "side",
        "option",
        "discard",
        "trash",
        "gain",
        "pick",
        "plays",
        "top",
        "name",
    }


def test_every_event_has_a_sentence_in_every_language(launch):
    players = players_for(launch(), ["person"] * 4, NAMES)
    for seed in range(12):
        match, rng = random_game(seed)
        match.play_out(lambda question, rng=rng: question.random_answer(rng))
        kinds = list(
            {
                (type(event), getattr(event, "to", 0), getattr(event, "source", 0)): event for _, event in match.told
            }.values()
        )
        for language in ("en", "ko", "es"):
            assert len(lines_of(Text(language), players, kinds)) >= len(kinds) - 4


def test_a_hand_of_twenty_shows_every_card_and_discards_from_a_stack(launch):
    app = sit_at(launch(), {}, deck(TWENTY), hands="open")
    assert len([name for name in app.screen.named() if name.startswith("hand-")]) == 14
    assert app.find("hand-copper-0").accessibleName() == "Copper ×4, costs 0, Diego’s hand"

    app.click("hand-cellar-0", "hand-copper-0", "hand-copper-0", "hand-curse-0", "confirm")

    assert answers(app)[-1] == ["copper", "copper", "curse"]


def test_the_side_is_asked_only_when_both_have_room(launch):
    app = sit_at(
        launch(), {"left": deck("gold*2", "copper*11"), "right": deck("gold", "copper*9")}, {}, turn=0, hands="open"
    )

    app.click("money", "pile-silver", "side-left", "pile-silver")

    assert answers(app) == ["money", "buy/left:silver", "buy/right:silver"]


def test_what_cannot_be_done_says_why(launch):
    app = sit_at(launch(), {}, deck("chapel copper curse", "copper*7"))
    app.hold()
    assert "Gold costs 6, and you can spend 1." in app.find("pile-gold").refusal

    app.click("hand-chapel-0")

    assert "patch 1" in app.find("hand-curse-0").refusal


def test_a_heal_asks_who_gets_it(launch):
    app = sit_at(launch(), {}, deck("gold"), {}, hands="open")

    app.click("money", "pile-estate", "target-2")

    assert answers(app)[-1] == "heal/estate/2"


def test_undo_stops_at_a_draw_and_is_saved(launch):
    app = sit_at(launch(), {}, deck("village gold"), hands="open")
    app.click("hand-village-0", "money", "undo", "heart-0-estate")
    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert answers(app) == ["play/village"]
    assert app.offered("undo") == []
    assert list(app.host.game.session.saved.steps) == match_of(app).steps


def test_bots_keep_their_pace_wait_in_the_pause_and_can_be_skipped(launch):
    app = start(launch(), "person veteran veteran veteran")
    app.wait(2.5 * BOT_SECONDS)
    assert len(answers(app)) == 2
    app.screen.escape()
    app.wait(30)
    assert len(answers(app)) == 2

    app.click("resume")
    app.wait(BOT_SECONDS)
    assert len(answers(app)) == 3
    app.click("skip-bots")
    assert match_of(app).question.seat == 0


def test_bots_stop_when_the_game_is_left(launch):
    app = start(launch(), "person veteran veteran")
    match = match_of(app)
    app.host.go_home()
    app.wait(30)

    assert match.question.key == "round-1/1"


def test_one_person_among_bots_never_meets_a_curtain(launch):
    app = start(launch(), "veteran person random", hands="secret", kingdom=KINGDOM, settings=Settings(round_limit=3))

    def look():
        app.window.interrupt()
        assert not isinstance(app.screen, TurnCurtain)

    play_on(app, look)

    assert isinstance(app.screen, DemonKingResult)


def test_a_game_resumes_on_the_curtain_with_its_bots_in_the_new_language(launch):
    app = start(launch(), "person person veteran", kingdom="draft")
    fast_forward(app, until=lambda match: match.rules.table.round == 2)
    steps = answers(app)

    app = launch("ko")
    app.click("continue")

    assert answers(app) == steps
    assert isinstance(app.screen, TurnCurtain)
    assert "베테랑" in words_in(app.screen)


def test_the_practice_is_not_saved_and_esc_leaves_it(launch):
    app = launch()
    app.open_setup(GAME.id)
    app.host.start_practice(GAME.id)
    app.click("money")
    app.key(ESCAPE)

    assert app.has("start")
    assert app.host.store.unfinished_games() == []


def test_a_turn_is_played_by_keys_alone(launch):
    app = sit_at(launch(), king("gold"), {}, turn=0, hands="open")

    app.key(*[Qt.Key.Key_Return] * 3)

    assert answers(app) == ["money", "buy/left:gold"]


def test_a_strike_and_a_heal_of_the_same_card_are_told_apart(launch):
    players = players_for(launch(), ["person"] * 2, NAMES)

    lines = lines_of(Text("en"), players, [Struck(0, 1, "duchy"), Healed(0, 1, "duchy")])

    assert [line.words for line in lines] == ["Mina strikes Diego’s Duchy.", "Mina heals Diego with one Duchy."]


def test_the_log_makes_room_when_the_text_grows(launch):
    app = start(launch(), "person person", hands="open")
    fast_forward(app, until=lambda match: match.rules.table.round == 8)
    before = words_in(app.screen).count(": ")

    app.host.change_settings(larger_text=True)

    assert words_in(app.screen).count(": ") < before


@pytest.mark.parametrize(
    ("hand", "hit_points", "prompt"),
    [
        ("copper", [6, 2, 2], "end your turn, or take what is free"),
        ("silver", [6, 2, 2], "buy a card, strike the King’s heart, or heal"),
        ("silver", [0, 2, 2], "buy a card, or heal a knight"),
    ],
)
def test_the_prompt_names_only_what_can_be_afforded(launch, hand, hit_points, prompt):
    app = sit_at(launch(), {"hp": hit_points}, deck(hand), hands="open")

    app.click("money")

    assert prompt in words_in(app.screen)


def test_a_knight_who_has_healed_is_not_told_to_heal(launch):
    app = sit_at(launch(), {}, deck("woodcutter gold"), hands="open")

    app.click("hand-woodcutter-0", "money", "heart-1-estate")

    assert "buy a card, or strike the King’s heart" in words_in(app.screen)


def test_a_victims_revealed_cards_show_on_the_table_display(launch):
    app = sit_at(launch(), {}, deck("thief"), deck("copper", "silver gold copper*9"), hands="open")

    app.click("hand-thief-0")

    assert {"revealed-silver", "revealed-gold"} <= set(display_of(app).named())
