"""Setup, nights, days and the console, by mouse and keys."""

import re

import pytest
from gui.table.public import RevealGate
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from engine.languages import LANGUAGES
from engine.mafia.events import Answered, Dawned, Dealt, Picked, Voted
from engine.mafia.roles import ROLES
from engine.mafia.rules import DAWN_WORDINGS
from engine.mafia.setup import MOST_HOUSE_CARDS, default_deck
from engine.storage.roster import Player
from gui.mafia.art import EMBLEMS
from gui.mafia.console import Console
from gui.mafia.sombra_gate import SombraGate
from gui.mafia.words import Sentences
from gui.table.secrets.curtain import Curtain
from gui.text import Text
from tests.gui.mafia.playing import (
    ESCAPE,
    POET,
    QUIET,
    SEVEN,
    TWENTY,
    at_the_debate,
    console_step,
    deal,
    go_home,
    night,
    said,
    vote_out,
)
from tests.gui.playing import display_of, take_turn, take_turns, words_in


def setup_for(app, players):
    app.seat(TWENTY[:players])
    app.open_setup("mafia")
    return app.screen


def test_no_two_cards_share_an_emblem():
    assert len(set(EMBLEMS.values())) == len(ROLES) + MOST_HOUSE_CARDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dawn_has_six_stories_that_name_the_dead_and_no_role(language):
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
        stories = {sentences.dawn_story(Dawned(1, dead, None, wording + 1)) for wording in range(DAWN_WORDINGS)}
        assert len(stories) == 6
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
    assert "at most a third" in app.find("start").refusal


def test_a_house_card_is_typed_in_read_out_dealt_and_remembered(launch):
    app = launch()
    setup_for(app, 5)
    app.click("house-cards")
    app.find("house-name").setText("<b>Poet</b>")
    app.click("done")
    assert "needs a name and a text" in words_in(app.screen)
    app.find("house-text").setText("Speaks in rhyme.")
    app.click("done", "house-cards", "house-delete-0", "house-add", "done", "start")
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


def test_hands_can_be_moved_and_lowered_until_confirmed_and_a_tie_has_a_runoff(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "seat-3", "seat-4", "seat-4", "seat-0", "next-suspect")
    app.click("seat-1", "seat-3", "seat-0", "confirm")
    assert app.screen.view.last(Voted).votes == ((0, 1), (1, 0), (2, 0), (3, 1), (4, None), (5, None), (6, None))
    assert app.offered("suspect-") == ["suspect-0", "suspect-1"]

    app.click("seat-1", "seat-0", "next-suspect")
    vote_out(app, 0)

    assert "The town eliminates Mina" in words_in(app.screen)


def test_a_runoff_begins_like_the_first_vote_and_asks_about_a_suspect_with_no_hands(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "next-suspect", "seat-1", "seat-0", "seat-3", "confirm")
    assert not app.has("the-rest")
    app.click("seat-1")
    assert "Runoff: who votes for Diego?" in words_in(app.screen)
    assert app.offered("confirm") == []

    app.click("the-rest", "confirm")

    assert "No hand has been counted for Mina." in words_in(app.screen)
    assert "have not voted," not in words_in(app.screen)
    app.click("confirm-anyway")
    assert "The town eliminates Diego" in words_in(app.screen)


def test_a_count_that_leaves_most_voters_out_asks_first_and_can_go_on(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-2", "seat-3", "confirm")
    assert "4 of 7 players have not voted, and would abstain." in words_in(app.screen)

    app.click("keep-counting", "seat-4")

    assert (said(app, "seat-0"), said(app, "seat-4")) == ("Mina, 4 votes", "Sam, votes for Mina")
    app.click("confirm")
    assert "The town eliminates Mina" in words_in(app.screen)


def test_only_the_laptop_says_what_to_press_in_a_vote(launch):
    app = at_the_debate(launch())

    for button in ("onward", "seat-0"):
        app.click(button)
        assert "Press" in words_in(app.screen)
        assert "press" not in words_in(display_of(app)).lower()


def test_a_vote_can_be_entered_by_keys_alone(launch):
    app = at_the_debate(launch())
    app.key(Qt.Key.Key_Return, Qt.Key.Key_Return)
    for name in ("the-rest", "confirm"):
        for _ in range(30):
            if app.window.focusWidget().objectName() != name:
                app.key(Qt.Key.Key_Tab)
        app.key(Qt.Key.Key_Return)

    assert "The town eliminates Mina" in words_in(app.screen)


def test_the_last_vote_is_told_before_the_gate_and_the_roles_only_after_it(launch):
    app = at_the_debate(launch())
    go_home(app, 5)
    app.wait(30)
    app.click("onward")
    vote_out(app, 0)
    assert "The town eliminates Mina" in words_in(app.screen)
    before = words_in(app.window) + words_in(display_of(app))
    app.click("onward")
    assert isinstance(app.screen, RevealGate)
    assert not re.search("wins|Mafioso", before + words_in(app.window))

    app.hold()

    assert "The town wins, because no mafioso is left." in words_in(app.screen)
    app.click("to-recap")
    assert "Lucía was saved." in words_in(app.screen)
    app.click("next")
    assert re.search(r"The town eliminated Mina\..*하준 went home\.", words_in(app.screen), re.DOTALL)
    app.click("play-again")
    assert isinstance(app.screen, Curtain)


def test_going_home_keeps_the_clock_and_ends_looking_again(launch):
    app = at_the_debate(launch())
    app.wait(60)
    go_home(app, 3)
    countdown = app.screen.stage.countdown(180)
    assert countdown.running
    assert 115 < countdown.seconds_left <= 120

    app.key(ESCAPE)
    app.click("look-again")

    assert app.offered("seat-") == [f"seat-{seat}" for seat in (0, 1, 2, 4, 5, 6)]


def test_going_home_keeps_the_other_hands_of_a_vote(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-0", "seat-1", "seat-3", "next-suspect", "seat-3", "seat-2")
    go_home(app, 3)

    app.click("confirm", "confirm-anyway")

    assert [vote for vote in app.screen.view.last(Voted).votes if vote[1] is not None] == [(1, 0)]


def test_a_sombra_with_real_cards_is_warned_of_a_mirrored_screen(launch):
    app = deal(launch(), SEVEN, way="human-sombra", real_cards=True)

    assert "mirrored" in words_in(app.screen)


def test_a_player_goes_home_in_the_middle_of_their_own_visit(launch):
    app = deal(launch(), SEVEN)
    app.hold()
    app.key(ESCAPE)

    go_home(app, 0)

    assert app.screen.player.name == "Diego"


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


def test_the_sombra_enters_real_cards_gives_the_sign_and_corrects_until_the_dawn(launch):
    app = deal(launch(), "mafioso detective doctor civilian civilian", way="human-sombra", real_cards=True)
    app.hold()
    assert "Night falls. Everybody, close your eyes. Mafiosi, open your eyes." in words_in(app.screen)
    for seat in (4, 0, 1, 4):
        app.click(f"pick-{seat}", "confirm")
    assert "Thumb UP: Sam is a mafioso." in words_in(app.screen)
    assert "Sam, Mafioso" in words_in(app.screen)
    assert "Mafioso" not in words_in(display_of(app))
    app.click("confirm", "pick-2", "confirm", "pick-2", "confirm")
    assert "Mina will be found dead." in words_in(app.screen)

    app.click("correct-mafioso-attack", "pick-3", "confirm", "confirm")

    assert app.screen.view.last(Dawned)[1:3] == ((3,), "found")


def test_a_real_house_card_is_called_last_and_revealed_as_itself(launch):
    cards = "mafioso house-1 civilian civilian civilian"
    app = deal(launch(), cards, way="human-sombra", real_cards=True, house_cards=[POET])
    app.hold()
    app.click("pick-0", "confirm", "pick-4", "confirm")
    assert "Mafiosi, close your eyes. If your card is “Poet”, keep your eyes closed" in words_in(app.screen)
    app.click("pick-1", "confirm")
    assert "Hands down. The night is nearly over." in words_in(app.screen)
    app.click("confirm")
    go_home(app, 0)
    app.wait(30)

    app.hold()

    assert [app.find(f"card-{seat}").accessibleName() for seat in (1, 2)] == ["Poet Town", "Civilian Town"]


def test_a_seat_reads_a_line_for_each_night_with_the_latest_first():
    sentences = Sentences(Text("en"), [Player(name=name, animal="cat") for name in ("Mina", "Diego")])
    nights = [(Picked(night, 0, "detective", (1,)), Answered(night, 0, 1, False)) for night in (1, 2, 3)]
    dealt, events = Dealt(0, "detective", ()), [event for told in nights for event in told]

    lines = sentences.knowledge(dealt, events)

    assert lines == [
        "You are the only detective.",
        *(f"Night {night}: You named Diego. Diego is not a mafioso." for night in (3, 2, 1)),
    ]
    assert sentences.knowledge(dealt, events, since=2) == lines[:3]


@pytest.mark.parametrize("closing", ["escape", "focus", "restart"])
def test_the_console_closes_at_once_and_a_hold_opens_it_where_it_stood(launch, closing):
    app = deal(launch(), SEVEN, way="human-sombra")
    take_turns(app)
    app.click("onward")
    app.hold()
    console_step(app)
    if closing == "escape":
        app.key(ESCAPE)
    elif closing == "focus":
        QApplication.sendEvent(app.window, QEvent(QEvent.Type.WindowDeactivate))
    else:
        app = launch()
        app.click("continue")
    assert isinstance(app.screen, SombraGate)
    assert "Mafioso" not in words_in(app.window)
    app.click("hold")
    assert isinstance(app.screen, SombraGate)

    app.hold()

    assert isinstance(app.screen, Console)
    assert "Detectives, open your eyes." in words_in(app.screen)
