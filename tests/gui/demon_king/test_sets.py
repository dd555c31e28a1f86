"""The expansions and the balance lab at the window."""

from random import Random

import pytest

from engine.demon_king import lab
from engine.demon_king.sets import CARDS, EXPANSIONS
from engine.demon_king.setup import Settings
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import click_answer, match_of, play_on, sit_at, start
from tests.gui.playing import LONG_NAMES, NAMES, check_fit, words_in

MIXED = [
    "knights",
    "cultist",
    "trade-route",
    "embargo",
    "wharf",
    "native-village",
    "watchtower",
    "pawn",
    "mystic",
    "bank",
]
RICH = deck("copper*3 silver curse", "silver gold smithy copper*6")


def tour_sets(table, names, look):
    piles = [card.id for card in CARDS.values() if card.in_kingdom and card.set in EXPANSIONS]
    others = [card.id for card in CARDS.values() if card.set in EXPANSIONS and not card.in_kingdom and not card.mix]
    for first in range(0, len(piles), 10):
        ten = piles[first : first + 10]
        hand = [card for card in ten if not CARDS[card].mix] + others[first // 5 :][:2]
        sit_at(table, {}, deck(" ".join(hand)), names=names, kingdom=ten, hands="open")
        look(f"piles-{first}")
    own = deck(
        "native-village embargo wharf pawn navigator hermit mystic count",
        "gold silver curse*2 moat copper*8",
        "curse spy gold",
    )
    for cards in ("native-village embargo wharf pawn", "mystic navigator", "hermit", "count"):
        match = match_of(sit_at(table, {}, own, RICH, RICH, names=names, kingdom=MIXED, hands="open"))
        for card in cards.split()[:3] if "wharf" in cards else cards.split():
            table.click(f"hand-{card}-0")
            play_on(table, lambda card=card: look(f"ask-{card}"), until=lambda match: not match.rules.table.waiting)
        look(f"after-{card}")
        assert match.rules.turn.seat == 1
    sit_at(table, {}, own, names=names, kingdom=MIXED, hands="open").click("hand-pawn-0")
    look("ask-pawn")
    start(table, "person person veteran", names, kingdom="draft", expansions=EXPANSIONS)
    table.click("pile-poor-house", "confirm")
    look("draft")


@pytest.mark.parametrize("language", ["en", "ko", "es"])
def test_every_new_card_and_question_fits(launch, language):
    assert check_fit(launch(language), tour_sets, LONG_NAMES) == []


def test_abilities_are_answered_by_clicks(launch):
    table, rng, purposes = launch(), Random(0), set()
    own = deck("treasury urchin militia royal-seal watchtower market-square gold", "copper*12")
    match = match_of(sit_at(table, {}, own, kingdom=MIXED, hands="open"))
    match.rules.turn.buys = 2
    for move in ("play/treasury", "play/urchin", "play/militia", "play/royal-seal", "money", "buy/silver", "end"):
        click_answer(table, move)
        while question := match.rules.table.waiting:
            purposes.add(purpose := getattr(question, "purpose", ""))
            wanted = [] if purpose == "watchtower" else [question.cards[0]] if purpose else question.random_answer(rng)
            click_answer(table, wanted)

    assert purposes >= {"urchin", "market-square", "watchtower", "royal-seal", "treasury"}


def open_setup(launch):
    table = launch()
    table.seat(NAMES[:2])
    table.click("game-demon-king")
    while not table.has("start"):
        table.click("next" if table.has("next") else "finish")
    return table


def test_an_even_fight_turns_the_dials_and_as_written_turns_them_back(launch, monkeypatch, qtbot):
    fight = lab.Fight(Settings(knight_hp_sets=3), lab.Estimate(500, 255, 0, 10_000))
    monkeypatch.setattr(lab.Lab, "even_fight", lambda self, setup: fight)
    table = open_setup(launch)

    table.click("set-seaside", "even-fight")
    qtbot.waitUntil(lambda: not table.screen._run.running)
    table.wait(0.2)

    assert "King wins 51 % (47–55 %)" in words_in(table.screen)

    assert (table.screen.chosen().settings, table.screen.chosen().expansions) == (fight.settings, ("seaside",))
    table.click("rules-as-written")
    assert table.screen.chosen().settings == Settings()
    assert "King wins" not in words_in(table.screen)


def test_the_lab_can_be_cancelled_and_changes_nothing(launch, qtbot):
    table = open_setup(launch)
    table.click("even-fight")
    run = table.screen._run

    table.click("lab")

    qtbot.waitUntil(lambda: not run.running, timeout=60_000)
    assert (run.result, run.failed, table.screen.chosen().settings) == (None, False, Settings())
