"""Setup and the nights of a passed laptop, by mouse and keys."""

import re

import pytest

from engine.languages import LANGUAGES
from engine.mafia.events import Answered, Briefed, Dawned, Dealt, Picked
from engine.mafia.house import EMBLEMS, MOST_HOUSE_CARDS, HouseCard, Parts
from engine.mafia.roles import EFFECTS, ROLES
from engine.mafia.rules import DAWN_WORDINGS
from engine.mafia.setup import default_deck
from engine.storage.roster import Player
from gui.mafia.art import ROLE_EMBLEMS, parts_in_words
from gui.mafia.badges import badge
from gui.mafia.words import Sentences
from gui.text import Text
from tests.gui.mafia.playing import (
    QUIET,
    SEVEN,
    TWENTY,
    deal,
    night,
)
from tests.gui.playing import take_turn, take_turns, words_in


def setup_for(app, players):
    app.seat(TWENTY[:players])
    app.open_setup("mafia")
    return app.screen


def test_no_two_cards_share_an_emblem():
    assert len({*ROLE_EMBLEMS.values(), *EMBLEMS}) == len(ROLES) + MOST_HOUSE_CARDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dawn_has_two_dozen_stories_that_name_the_dead_and_no_role(language):
    text = Text(language)
    sentences = Sentences(text, [Player(name="Mina", animal="cat")])
    hints = [text(f"mafia-role-{role}") for role in ROLES] + [
        "save",
        "protect",
        "poison",
        "salv",
        "venen",
        "보호",
        "독약",
    ]

    for dead in ((), (0,)):
        stories = {
            " ".join(sentences.dawn_story(Dawned(1, dead, None, wording + 1))) for wording in range(DAWN_WORDINGS)
        }
        assert len(stories) == 24
        assert {"Mina" in story for story in stories} == {bool(dead)}
        assert not re.search("|".join(hints), " ".join(stories), re.IGNORECASE)


def test_the_deck_follows_the_table_and_a_large_one_is_advised_to_close_its_eyes(launch):
    app = launch()
    screen = setup_for(app, 9)
    assert "We recommend eyes closed" not in words_in(screen)
    app.seat(TWENTY[:10])
    assert "We recommend eyes closed" in words_in(screen)
    app.click("kills-2")

    app.seat(TWENTY[:13])
    assert screen.chosen().deck == default_deck(13)
    assert "We recommend eyes closed" in words_in(screen)
    app.click("way-human-sombra")
    assert "We recommend eyes closed" not in words_in(screen)
    app.seat(TWENTY[:9])
    assert (screen.chosen().deck, screen.chosen().kills) == (default_deck(9), 1)
    app.click("accomplice-plus")
    assert "best kept to a third of the table: 3 of 9" in words_in(screen)
    assert app.offered("start")


def test_a_house_card_is_typed_in_read_out_dealt_and_remembered(launch):
    app = launch()
    setup_for(app, 5)
    app.click("house-cards", "house-new")
    app.find("house-name").setText("<b>Poet</b>")
    app.click("back")
    assert "Give the card a part, or a text" in words_in(app.screen)
    app.find("house-text").setText("Speaks in rhyme.")
    app.click("back", "house-delete-0", "house-restore", "done", "start")
    assert "Speaks in rhyme." in words_in(app.screen)
    app.click("start")
    seen = []

    take_turns(app, look=lambda: seen.append(words_in(app.screen)))

    assert any("<b>Poet</b>" in words and "Speaks in rhyme." in words for words in seen)
    app = launch()
    app.open_setup("mafia")
    assert "house-1" in app.screen.chosen().deck


def test_a_mafioso_sees_the_earlier_pick_and_a_detective_the_answer(launch):
    app, seen = deal(launch(), SEVEN), {}

    night(app, QUIET, lambda: seen.setdefault(getattr(app.screen, "seat", None), []).append(words_in(app.screen)))

    assert "Named so far tonight: Lucía." in seen[5][0]
    assert "Mina is a mafioso." not in seen[1][0]
    assert "Mina is a mafioso." in seen[1][1]
    assert not any("Mina is a mafioso." in words for seat in seen if seat != 1 for words in seen[seat])


def test_a_night_resumes_at_the_curtain(launch):
    take_turn(deal(launch(), SEVEN), lambda options: "pick-3")

    app = launch()
    app.click("continue")

    assert app.screen.player.name == "Diego"


def test_the_practice_visit_is_a_detectives(launch):
    app = launch()
    app.host.start_practice("mafia")
    app.hold()
    app.click("pick-2", "confirm")

    assert "Rabbit is a mafioso." in words_in(app.screen)


def test_a_seat_reads_a_line_for_each_night_and_then_what_lasts():
    sentences = Sentences(Text("en"), [Player(name=name, animal="cat") for name in ("Mina", "Diego")])
    nights = [(Picked(night, 0, "detective", (1,)), Answered(night, 0, 1, False)) for night in (1, 2, 3)]
    dealt, events = Dealt(0, "detective", ()), [event for told in nights for event in told]

    lines = sentences.knowledge(dealt, ROLES["detective"], events)

    assert lines == [
        *(f"Night {night}: You named Diego. Diego is not a mafioso." for night in (1, 2, 3)),
        "You are the only detective.",
    ]
    assert sentences.knowledge(dealt, ROLES["detective"], events, since=2) == lines[1:]


def test_only_a_member_of_a_team_is_told_what_it_chose():
    sentences = Sentences(Text("en"), [Player(name=name, animal="cat") for name in ("Mina", "Diego")])
    events = [Picked(1, 0, "doctor", (1,)), Briefed(2, 0, (), (1,), ())]

    alone, together = (sentences.knowledge(Dealt(0, "doctor", knows), ROLES["doctor"], events) for knows in ((), (1,)))

    assert alone[0] == "Night 1: You named Diego."
    assert together[0] == f"{alone[0]} {sentences.say('mafia-team-chose', [1])}"


def test_the_builder_words_the_rule_and_the_card_is_kept_without_a_game(launch):
    app = launch()
    setup_for(app, 7)
    app.click("house-cards", "house-new", "action-silence", "once-True", "weight-3", "emblem-3")
    assert "Once a game, you may silence another player at night." in words_in(app.screen)
    assert "your hand counts 3 times" in words_in(app.screen)
    app.find("house-name").setText("Blackmailer")
    app.click("side-mafia", "house-keep")

    (card,) = setup_for(launch(), 7).chosen().house_cards

    assert card == HouseCard(name="Blackmailer", side="mafia", action="silence", once=True, weight=3, emblem="key")


def test_setup_says_what_a_deck_does_to_the_towns_chance_in_random_play(launch):
    app = launch()
    screen = setup_for(app, 5)
    app.click("mafioso-plus")
    app.wait(2)

    own, usual = map(int, re.search(r"In random play.* (\d+)% .*usual deck: (\d+)%", words_in(screen)).groups())

    assert abs(usual - 100 * 391 / 1200) < 5
    assert own < usual / 2


def test_two_picks_and_a_power_share_one_confirm_for_every_role(launch):
    app, presses = deal(launch(), "mafioso vigilante bodyguard warlock" + " civilian" * 6, kills=2), []
    for _ in range(5):
        app.hold()
        presses.append(app.make_picks())
        assert not app.has("confirm")
        app.finish_visit()

    assert presses == [4] * 5


def test_a_voice_calls_the_roles_that_act_alone_and_takes_their_picks(launch):
    cards = [{"name": "Spy", "action": "inspect", "once": True}]
    app = deal(launch(), "mafioso bodyguard vigilante house-1 civilian", way="eyes-closed", house_cards=cards)
    take_turns(app)
    app.click("onward")
    for call, picks in {"mafioso": [4], "bodyguard": [4], "vigilante": [None], "house-1": ["inspect", 0]}.items():
        while app.screen.called.call != call or not app.has("peek"):
            app.wait(1)
        for pick in picks:
            app.click(f"pick-{pick}")
            app.hold(0.1)
    while not app.has("onward"):
        app.wait(5)

    heard = " ".join(line.words for _, line in app.voice.heard)
    assert "Bodyguard, open your eyes. Who will you guard?" in heard
    assert "Spy, open your eyes. To use your power tonight" in heard
    assert app.host.game.session.view(3).all(Answered) == [(1, 3, 0, True)]
    assert app.screen.view.last(Dawned).dead == (1,)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("once", [False, True])
@pytest.mark.parametrize("effect", EFFECTS)
def test_every_part_has_its_words_for_every_way_to_play(language, once, effect):
    text, kinds = Text(language), ("pick-{}", "pick-{}-about", "use-{}", "you-used-{}", "recap-used-{}", "say-{}")

    assert parts_in_words(text, Parts(action=effect, once=once).role)
    assert badge(text, effect).said
    assert all(text.has(f"mafia-{kind.format(effect)}") for kind in kinds)
    assert text.has(f"narrator-mafia-use-{effect}")
