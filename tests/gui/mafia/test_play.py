"""Setup, nights, days and the console, by mouse and keys."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from engine.mafia.events import Answered, Dawned, Dealt, Picked, Voted
from engine.mafia.roles import ROLES
from engine.mafia.rules import DAWN_WORDINGS
from engine.mafia.setup import MOST_HOUSE_CARDS, default_deck
from engine.storage.roster import Player
from engine.storage.settings import LANGUAGES
from gui.mafia.art import EMBLEMS
from gui.mafia.console import Console
from gui.mafia.sombra_gate import SombraGate
from gui.mafia.words import Teller
from gui.table.curtain import Curtain
from gui.table.public import RevealGate
from gui.text import Text
from tests.gui.mafia.tours import ESCAPE, POET, TWENTY, console_step, deal, go_home, night, vote_out
from tests.gui.playing import display_of, take_turn, take_turns, words_in

SEVEN = "mafioso detective doctor civilian civilian mafioso civilian"
QUIET = {"Mina": [3], "Diego": [0], "지호": [3], "하준": [3]}


def at_the_debate(table, **settings):
    night(deal(table, SEVEN, **settings), QUIET)
    table.click("onward", "onward")
    return table


def setup_for(table, players):
    table.seat(TWENTY[:players])
    table.open_setup("mafia")
    return table.screen


def test_no_two_cards_share_an_emblem():
    assert len(set(EMBLEMS.values())) == len(ROLES) + MOST_HOUSE_CARDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dawn_has_six_stories_that_name_the_dead_and_no_role(language):
    text = Text(language)
    teller = Teller(text, [Player(name="Mina", animal="cat")])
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
        stories = {teller.dawn_story(Dawned(1, dead, None, wording + 1)) for wording in range(DAWN_WORDINGS)}
        assert len(stories) == 6
        assert {"Mina" in story for story in stories} == {bool(dead)}
        assert not re.search("|".join(hints), " ".join(stories), re.IGNORECASE)


def test_the_deck_follows_the_table_and_a_large_one_is_advised_to_close_its_eyes(launch):
    table = launch()
    screen = setup_for(table, 9)
    assert "We recommend eyes closed" not in words_in(screen)
    table.seat(TWENTY[:10])
    assert "We recommend eyes closed" in words_in(screen)
    table.click("kills-2")

    table.seat(TWENTY[:13])
    assert screen.chosen().deck == default_deck(13)
    assert "We recommend eyes closed" in words_in(screen)
    table.click("way-human-sombra")
    assert "We recommend eyes closed" not in words_in(screen)
    table.seat(TWENTY[:9])
    assert (screen.chosen().deck, screen.chosen().kills) == (default_deck(9), 1)
    table.click("accomplice-plus")
    assert "at most a third" in table.find("start").refusal


def test_a_house_card_is_typed_in_read_out_dealt_and_remembered(launch):
    table = launch()
    setup_for(table, 5)
    table.click("house-cards")
    table.find("house-name").setText("<b>Poet</b>")
    table.click("done")
    assert "needs a name and a text" in words_in(table.screen)
    table.find("house-text").setText("Speaks in rhyme.")
    table.click("done", "house-cards", "house-delete-0", "house-add", "done", "start")
    assert "Speaks in rhyme." in words_in(table.screen)
    table.click("start")
    seen = []

    take_turns(table, look=lambda: seen.append(words_in(table.screen)))

    assert any("<b>Poet</b>" in words and "Speaks in rhyme." in words for words in seen)
    table = launch()
    table.open_setup("mafia")
    assert "house-1" in table.screen.chosen().deck


def test_a_mafioso_sees_the_earlier_pick_and_a_detective_the_answer(launch):
    table, seen = deal(launch(), SEVEN), {}

    night(table, QUIET, lambda: seen.setdefault(getattr(table.screen, "seat", None), []).append(words_in(table.screen)))

    assert "Named so far tonight: Lucía." in seen[5][0]
    assert "Mina is a mafioso." not in seen[1][0]
    assert "Mina is a mafioso." in seen[1][1]
    assert not any("Mina is a mafioso." in words for seat in seen if seat != 1 for words in seen[seat])


def test_hands_can_be_moved_and_lowered_until_confirmed_and_a_tie_has_a_runoff(launch):
    table = at_the_debate(launch())
    table.click("onward", "seat-0", "seat-1", "seat-2", "seat-3", "seat-4", "seat-4", "seat-0", "next-suspect")
    table.click("seat-1", "seat-3", "seat-0", "confirm")
    assert table.screen.view.last(Voted).votes == ((0, 1), (1, 0), (2, 0), (3, 1), (4, None), (5, None), (6, None))
    assert table.offered("suspect-") == ["suspect-0", "suspect-1"]

    table.click("the-rest", "confirm")

    assert "The town eliminates Mina" in words_in(table.screen)


def test_only_the_laptop_says_what_to_press_in_a_vote(launch):
    table = at_the_debate(launch())

    for button in ("onward", "seat-0"):
        table.click(button)
        assert "Press" in words_in(table.screen)
        assert "press" not in words_in(display_of(table)).lower()


def test_a_vote_can_be_entered_by_keys_alone(launch):
    table = at_the_debate(launch())
    table.key(Qt.Key.Key_Return, Qt.Key.Key_Return)
    for name in ("the-rest", "confirm"):
        for _ in range(30):
            if table.window.focusWidget().objectName() != name:
                table.key(Qt.Key.Key_Tab)
        table.key(Qt.Key.Key_Return)

    assert "The town eliminates Mina" in words_in(table.screen)


def test_the_last_vote_is_told_before_the_gate_and_the_roles_only_after_it(launch):
    table = at_the_debate(launch())
    go_home(table, 5)
    table.wait(30)
    table.click("onward")
    vote_out(table, 0)
    assert "The town eliminates Mina" in words_in(table.screen)
    before = words_in(table.window) + words_in(display_of(table))
    table.click("onward")
    assert isinstance(table.screen, RevealGate)
    assert not re.search("wins|Mafioso", before + words_in(table.window))

    table.hold()

    assert "The town wins, because no mafioso is left." in words_in(table.screen)
    table.click("to-recap")
    assert "Lucía was saved." in words_in(table.screen)
    table.click("next")
    assert re.search(r"The town eliminated Mina\..*하준 went home\.", words_in(table.screen), re.DOTALL)
    table.click("play-again")
    assert isinstance(table.screen, Curtain)


def test_going_home_keeps_the_clock_and_ends_looking_again(launch):
    table = at_the_debate(launch())
    table.wait(60)
    go_home(table, 3)
    countdown = table.screen.stage.countdown(180)
    assert countdown.running
    assert 115 < countdown.seconds_left <= 120

    table.key(ESCAPE)
    table.click("look-again")

    assert table.offered("seat-") == [f"seat-{seat}" for seat in (0, 1, 2, 4, 5, 6)]


def test_going_home_keeps_the_other_hands_of_a_vote(launch):
    table = at_the_debate(launch())
    table.click("onward", "seat-0", "seat-1", "seat-3", "next-suspect", "seat-3", "seat-2")
    go_home(table, 3)

    table.click("confirm")

    assert [vote for vote in table.screen.view.last(Voted).votes if vote[1] is not None] == [(1, 0)]


def test_a_sombra_with_real_cards_is_warned_of_a_mirrored_screen(launch):
    table = deal(launch(), SEVEN, way="human-sombra", real_cards=True)

    assert "mirrored" in words_in(table.screen)


def test_nobody_goes_home_in_the_middle_of_a_visit(launch):
    table = deal(launch(), SEVEN)
    table.hold()
    table.key(ESCAPE, ESCAPE)

    assert "private turn" in table.find("go-home").refusal


def test_a_night_resumes_at_the_curtain(launch):
    take_turn(deal(launch(), SEVEN), lambda options: "pick-3")

    table = launch()
    table.click("continue")

    assert table.screen.player.name == "Diego"


def test_the_practice_visit_is_a_detectives(launch):
    table = launch()
    table.app.start_practice("mafia")
    table.hold()
    table.click("pick-2", "confirm")

    assert "Rabbit is a mafioso." in words_in(table.screen)


def test_the_sombra_enters_real_cards_gives_the_sign_and_corrects_until_the_dawn(launch):
    table = deal(launch(), "mafioso detective doctor civilian civilian", way="human-sombra", real_cards=True)
    table.hold()
    assert "Night falls. Everybody, close your eyes. Mafiosi, open your eyes." in words_in(table.screen)
    for seat in (4, 0, 1, 4):
        table.click(f"pick-{seat}", "confirm")
    assert "Thumb UP: Sam is a mafioso." in words_in(table.screen)
    assert "Sam, Mafioso" in words_in(table.screen)
    assert "Mafioso" not in words_in(display_of(table))
    table.click("confirm", "pick-2", "confirm", "pick-2", "confirm")
    assert "Mina will be found dead." in words_in(table.screen)

    table.click("correct-mafioso-attack", "pick-3", "confirm", "confirm")

    assert table.screen.view.last(Dawned)[1:3] == ((3,), "found")


def test_a_real_house_card_is_called_last_and_revealed_as_itself(launch):
    cards = "mafioso house-1 civilian civilian civilian"
    table = deal(launch(), cards, way="human-sombra", real_cards=True, house_cards=[POET])
    table.hold()
    table.click("pick-0", "confirm", "pick-4", "confirm")
    assert "Mafiosi, close your eyes. If your card is “Poet”, keep your eyes closed" in words_in(table.screen)
    table.click("pick-1", "confirm")
    assert "Hands down. The night is nearly over." in words_in(table.screen)
    table.click("confirm")
    go_home(table, 0)
    table.wait(30)

    table.hold()

    assert [table.find(f"card-{seat}").accessibleName() for seat in (1, 2)] == ["Poet Town", "Civilian Town"]


def test_a_seat_reads_a_line_for_each_night_with_the_latest_first():
    teller = Teller(Text("en"), [Player(name=name, animal="cat") for name in ("Mina", "Diego")])
    nights = [(Picked(night, 0, "detective", (1,)), Answered(night, 0, 1, False)) for night in (1, 2, 3)]
    dealt, events = Dealt(0, "detective", ()), [event for told in nights for event in told]

    lines = teller.knowledge(dealt, events)

    assert lines == [
        "You are the only detective.",
        *(f"Night {night}: You named Diego. Diego is not a mafioso." for night in (3, 2, 1)),
    ]
    assert teller.knowledge(dealt, events, since=2) == lines[:3]


@pytest.mark.parametrize("closing", ["escape", "focus", "restart"])
def test_the_console_closes_at_once_and_a_hold_opens_it_where_it_stood(launch, closing):
    table = deal(launch(), SEVEN, way="human-sombra")
    take_turns(table)
    table.click("onward")
    table.hold()
    console_step(table)
    if closing == "escape":
        table.key(ESCAPE)
    elif closing == "focus":
        QApplication.sendEvent(table.window, QEvent(QEvent.Type.WindowDeactivate))
    else:
        table = launch()
        table.click("continue")
    assert isinstance(table.screen, SombraGate)
    assert "Mafioso" not in words_in(table.window)
    table.click("hold")
    assert isinstance(table.screen, SombraGate)

    table.hold()

    assert isinstance(table.screen, Console)
    assert "Detectives, open your eyes." in words_in(table.screen)
