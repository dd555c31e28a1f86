"""Games with bots at the table, and the guided game."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.languages import LANGUAGES
from engine.one_night.day.floor import CALL_THE_VOTE, HEAR_BOTS
from engine.one_night.events import BotSpoke, Reasoned, Swapped
from engine.one_night.game import GAME
from gui.one_night.day.sayings import bots_turns, reason_sentences, turn_sentences
from gui.one_night.setup.screen import OneNightSetupScreen
from gui.table.secrets.curtain import Curtain
from gui.text import Text
from tests.gui.one_night.playing import bubbles, deal_with_bots, hear_the_bots, play_the_night
from tests.gui.one_night.tours import tour_the_guided_game
from tests.gui.playing import NAMES, display_of, reveal, words_in
from tests.tables import players_for

CARDS = "villager seer werewolf troublemaker robber werewolf villager villager"


def test_a_short_table_is_offered_bots_and_the_next_setup_remembers_them(launch):
    app = launch()
    app.seat(NAMES[:2])
    app.open_setup("one-night")
    assert not app.offered("start")

    app.click("add-bots", "bots", "seat-1", "bot-kind-naive", "done", "start", "deal")

    assert app.screen.view.setup.bots == (None, "naive", None, "naive", "naive")
    assert [player.name for player in app.screen.players] == ["Mina", "Bolt", "Diego", "Pixel", "Nova"]
    app.seat(NAMES[:4])
    app.host.open_setup("one-night")
    assert app.screen.chosen().bots == (None, None, None, None, "naive")
    assert app.offered("way-") == ["way-pass-the-laptop"]


def test_bots_take_no_hand_over_tell_their_stories_answer_and_say_why_they_voted(launch):
    app, holders, stories = deal_with_bots(launch(), CARDS, ".s.ss"), [], []
    play_the_night(app, min, lambda: isinstance(app.screen, Curtain) and holders.append(app.screen.player.name))
    hear_the_bots(app, lambda: stories.append(words_in(display_of(app))))
    assert holders == ["Mina", "Diego"]
    assert "Bolt: I started as the Seer." in stories[0]
    assert "Bolt \N{ROBOT FACE}" in stories[0]
    assert app.screen.countdown.seconds_left == 300

    app.click("seat-3", "ask-story")
    answer = []
    hear_the_bots(app, lambda: answer.extend(each for each in bubbles(app) if each.startswith("Pixel: ")))
    told = " ".join(each.removeprefix("Pixel: ") for each in answer)
    assert told.startswith("My story hasn’t changed. I started as the Troublemaker. I switched")
    app.click("call-the-vote")
    hear_the_bots(app).click("point")
    app.wait(5)
    app.click("target-2", "target-0", "confirm")
    reveal(app)
    app.click("to-reasons")

    for reason in app.screen.view.all(Reasoned):
        speaker, target = (app.screen.players[seat].name for seat in (reason.seat, reason.target))
        assert target in next(line for line in words_in(app.screen).splitlines() if line.startswith(f"{speaker}: I "))
        app.click("more")
    app.click("play-again")
    assert [player.name for player in app.screen.players] == ["Mina", "Bolt", "Diego", "Pixel", "Nova"]


def test_somebody_alone_need_not_wait_after_picking_but_keeps_a_glance_that_they_let_go_of(launch):
    app = deal_with_bots(launch(), "insomniac robber werewolf villager villager werewolf", ".ss")
    app.hold()
    app.make_picks()
    assert app.offered("done")
    app.click("done")
    app.wait(2)

    app.hold()
    app.wait(1)

    assert "Your card is now" in words_in(app.screen)


def test_the_bots_speeches_can_be_skipped_until_a_person_is_needed(launch):
    app = play_the_night(deal_with_bots(launch(), CARDS, ".ssss"))

    app.wait(1)
    app.click("skip")
    app.wait(2)

    assert (len(app.screen.view.all(BotSpoke)), app.offered("call-the-vote")) == (4, ["call-the-vote"])
    app.wait(1)
    app.click("hear-bots")
    app.wait(2)
    assert len(app.screen.view.all(BotSpoke)) == 5


def test_a_game_that_is_resumed_amid_the_bots_stories_goes_on_with_the_same_ones(launch):
    app = play_the_night(deal_with_bots(launch(), CARDS, ".ssss"))
    while len(app.screen.view.all(BotSpoke)) < 2:
        app.wait(0.5)
    told = app.screen.view.events

    app = launch()
    app.click("continue")
    hear_the_bots(app)

    assert app.screen.view.events[: len(told)] == told
    assert [turn.seat for turn in app.screen.view.all(BotSpoke)] == [1, 2, 3, 4]


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_bots_say_has_its_words_and_they_do_not_all_talk_alike(language):
    text, openings = Text(language), set()
    for seed, kind in enumerate(GAME.bots):
        rng, setup = Random(seed), GAME.with_bots(GAME.default_setup(4), [None, kind, kind, kind])
        match, players, asks = Match(GAME, setup, RandomChance(rng)), players_for(4), [CALL_THE_VOTE, HEAR_BOTS]
        while match.outcome is None:
            bot, question = match.bot_to_move(), match.question
            match.answer(bot(rng) if bot else asks.pop() if question.key == "talk" else question.random_answer(rng))
        view = match.view(PUBLIC)
        speeches = [turn_sentences(text, players, turn) for turn in bots_turns(view.events)]
        speeches += [reason_sentences(text, players, reason) for reason in view.all(Reasoned)]
        assert all(speeches)
        assert [line for lines in speeches for line in lines if "one-night" in line or "{" in line] == []
        openings |= {lines[0][:6] for lines in speeches}
    assert len(openings) > 8


def test_a_newcomer_who_follows_the_guide_sees_the_wolf_swapped_and_wins_within_five_minutes(launch, home):
    app, prompts = launch(motion=True), {}
    began = app.clock.now()

    tour_the_guided_game(app, NAMES, lambda name: prompts.setdefault(name, app.window.guide.words))

    assert prompts.pop("lesson") is None
    assert all(prompts.values())
    steps = {"visit": "Press Pixel.", "seen": "Pixel is a Werewolf!", "claimed": "say what you saw", "told": "Trace"}
    steps |= {"traced": "whom it suspects", "answered": "call the vote", "result": "You won", "recap": "Press Play"}
    assert [name for name, words in steps.items() if words not in prompts[name]] == []
    assert {1, 4} in [{swap.first, swap.second} for swap in app.screen.view.all(Swapped)]
    reading_seconds = sum(len(words.split()) for words in set(prompts.values())) / 3
    assert app.clock.now() - began + reading_seconds < 300
    assert list(home.glob("games/*")) == list(home.glob("history/*")) == []


def test_a_guided_game_needs_no_roster_and_one_that_is_left_by_a_slip_can_be_had_back(launch):
    app = launch()
    app.click("game-one-night", "guided")
    app.wait(5)
    assert app.screen.player.name == "Guest"

    app.key(Qt.Key.Key_Escape)
    assert (type(app.screen), app.window.guide.words, app.screen.size()) == (
        OneNightSetupScreen,
        None,
        app.window.size(),
    )
    app.click("notice-undo")

    assert "Hold the space bar" in app.window.guide.words
    assert app.screen.geometry().bottom() < app.window.guide.geometry().top()
