"""How the curtain opens and closes."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.messages import Message
from engine.demon_king.setup import DemonKingSetup
from gui.rehearsal import LEFT_BUTTON
from gui.table.curtain import MIRROR_WARNING, Curtain
from tests.gui.playing import deal, take_turn, take_turns, words_in
from tests.gui.secrecy import public_face

Key = Qt.Key
CARDS = "seer werewolf robber werewolf troublemaker villager"
SKY = QPoint(1100, 420)


@pytest.fixture
def table(launch):
    table = deal(launch(), CARDS)
    table.wait(1)
    return table


def is_open(table):
    return any(screen.secret for screen in table.window.screens)


def everything_said():
    return "\n".join(words_in(widget) for widget in QApplication.topLevelWidgets())


def repeat_key(table, kind):
    event = QKeyEvent(kind, Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True)
    QApplication.sendEvent(table.window.windowHandle(), event)


def lose_focus(table):
    other = QWidget()
    other.show()
    other.activateWindow()
    table.settle()
    other.close()
    table.window.activateWindow()
    table.settle()


def test_a_hold_of_key_or_mouse_opens_it_and_a_shorter_press_does_not(table):
    table.hold(0.4)
    table.click("hold")
    table.wait(5)
    assert not is_open(table)

    table.hold()
    assert is_open(table)

    table.key(Key.Key_Escape)
    table.wait(1)
    QTest.mousePress(table.window.windowHandle(), LEFT_BUTTON, pos=SKY)
    table.wait(0.6)
    QTest.mouseRelease(table.window.windowHandle(), LEFT_BUTTON, pos=SKY)
    assert is_open(table)


def test_key_repeats_neither_open_it_nor_break_a_hold(table):
    repeat_key(table, QEvent.Type.KeyPress)
    table.wait(2)
    assert not is_open(table)

    QTest.keyPress(table.window.windowHandle(), Key.Key_Space)
    for _ in range(12):
        table.wait(0.1)
        repeat_key(table, QEvent.Type.KeyRelease)
        repeat_key(table, QEvent.Type.KeyPress)
    QTest.keyRelease(table.window.windowHandle(), Key.Key_Space)

    assert is_open(table)
    assert table.screen.picked is None


def test_a_repeat_that_is_not_marked_as_one_presses_nothing(table):
    table.hold()
    table.screen.focus_on("pick-1")
    for _ in range(12):
        table.wait(0.05)
        repeat_key(table, QEvent.Type.KeyPress)

    QTest.keyClick(table.window.windowHandle(), Key.Key_Space)
    assert table.screen.picked is None

    table.key(Key.Key_Space)
    assert table.screen.picked == (1,)


def test_the_last_players_extra_click_does_not_open_the_next_curtain(table):
    take_turn(table)

    QTest.mousePress(table.window.windowHandle(), LEFT_BUTTON, pos=SKY)
    table.wait(2)
    QTest.mouseRelease(table.window.windowHandle(), LEFT_BUTTON, pos=SKY)

    assert not is_open(table)


def test_losing_the_focus_cancels_a_hold(table):
    QTest.keyPress(table.window.windowHandle(), Key.Key_Space)
    table.wait(0.2)
    lose_focus(table)
    table.wait(2)

    assert not is_open(table)


def test_two_separate_presses_open_it_for_those_who_cannot_hold(table):
    table.app.change_settings(hold_to_open=False)
    table.key(Key.Key_Space)
    QTest.keyClick(table.window.windowHandle(), Key.Key_Space)
    assert not is_open(table)

    table.key(Key.Key_Space)
    assert is_open(table)


@pytest.mark.parametrize(
    "interruption",
    [
        lambda table: table.key(Key.Key_Escape),
        lambda table: table.key(Key.Key_F1, Key.Key_Escape),
        lose_focus,
        lambda table: table.wait(61),
        lambda table: QApplication.instance().screenAdded.emit(table.window.screen()),
    ],
    ids=["esc", "esc-in-the-rule-book", "focus", "idle", "screens"],
)
def test_it_closes_with_no_secret_left_and_reopens_where_it_stood(table, interruption):
    before = public_face(table)
    table.hold()
    table.click("pick-1", "confirm")
    assert "Diego’s card: Werewolf" in everything_said()

    interruption(table)

    assert "Werewolf" not in everything_said()
    assert "Seer" not in everything_said()
    assert public_face(table)[:2] + public_face(table)[3:] == before[:2] + before[3:]
    table.hold()
    assert "Diego’s card: Werewolf" in everything_said()
    assert "A hunch" in everything_said()


def test_input_keeps_a_visit_open(table):
    table.hold()
    for _ in range(3):
        table.wait(45)
        table.key(Key.Key_Tab)

    assert is_open(table)


def test_a_search_made_in_a_visit_is_forgotten(table):
    table.hold()
    table.click("rules")
    QTest.keyClicks(table.find("search"), "seer")
    lose_focus(table)

    table.click("rules")

    assert table.find("search").text() == ""
    assert table.has("reader-one-night-game")


def test_a_pick_can_be_changed_until_it_is_confirmed(table):
    table.hold()
    table.click("confirm", "pick-1", "pick-None", "pick-2", "confirm")

    assert "지호’s card: Robber" in everything_said()
    assert "Diego’s card" not in everything_said()


def test_a_dimmed_card_takes_the_focus_and_says_why(table):
    table.hold()
    table.click("pick-0")

    assert table.screen.picked is None
    assert table.window.focusWidget().objectName() == "pick-0"
    assert words_in(table.screen).count("You cannot pick your own card.") == 2


def test_a_burst_of_clicks_answers_one_question_once(table):
    table.hold()
    table.wait(20)
    table.click("pick-c0", "confirm", "pick-c1")
    table.wait(1)
    for _ in range(8):
        QTest.mouseClick(table.window.windowHandle(), LEFT_BUTTON, pos=QPoint(1150, 668))
        table.wait(0.15)

    assert "centre card B: Troublemaker" in everything_said()


@pytest.mark.parametrize(("pace", "seconds"), [(100, 8), (200, 16)])
def test_done_waits_for_the_least_time_and_a_closed_curtain_does_not_count(table, pace, seconds):
    table.app.change_settings(pace=pace)
    table.hold(0.52)
    opened = table.clock.now()
    table.click("pick-None", "confirm", "pick-None", "confirm", "done")
    table.key(Key.Key_Escape)
    spent = table.clock.now() - opened
    table.wait(30)
    table.hold(0.52)

    table.wait(seconds - spent - 0.1)
    assert table.offered("done") == []
    table.wait(0.2)
    assert table.offered("done") == ["done"]


def test_the_keyboard_focus_starts_at_random(table):
    starts = set()
    for _ in range(15):
        table.hold()
        starts.add(table.window.focusWidget().objectName())
        table.key(Key.Key_Escape)

    assert len(starts) > 1
    assert all(name.startswith("pick-") for name in starts)


def test_looking_again_shows_what_was_shown_and_changes_nothing(table):
    take_turns(table)
    (saved,) = table.app.store.unfinished_games()
    table.key(Key.Key_Escape)
    table.click("look-again", "seat-0")
    assert "Diego’s card" not in everything_said()

    table.hold()
    assert "Diego’s card: Werewolf" in everything_said()
    assert not table.has("confirm")
    table.finish_visit()

    assert table.has("resume")
    assert table.app.store.unfinished_games()[0].steps == saved.steps


def test_when_the_wrong_person_looked_the_same_setup_is_dealt_afresh_and_that_is_announced(table):
    take_turn(table)
    (old,) = table.app.store.unfinished_games()
    table.key(Key.Key_Escape)
    table.click("redeal")

    (new,) = table.app.store.unfinished_games()
    assert (new.setup, new.players, table.screen.player.name) == (old.setup, old.players, "Mina")
    assert new.id != old.id
    assert "dealt afresh" in words_in(table.screen)
    assert "dealt afresh" in public_face(table)[1]

    table.click("notice-undo")
    assert [game.id for game in table.app.store.unfinished_games()] == [old.id]
    assert table.screen.player.name == "Diego"


def test_only_the_evenings_first_curtain_warns_of_a_mirrored_screen(table):
    assert "mirrored" in words_in(table.screen)
    take_turn(table)
    assert "mirrored" not in words_in(table.screen)
    assert "mirrored" not in words_in(deal(table, CARDS).screen)


def test_a_players_own_language_is_used_for_their_curtain_and_visit_only(table):
    table.app.change_roster(table.app.roster.change(table.app.roster.players[0].id, language="ko"))

    assert "노트북을 넘겨주세요" in words_in(table.screen)
    assert "Mina’s turn" in public_face(table)[1]
    table.hold()
    assert "예언자 / Seer" in words_in(table.screen)


def test_close_quarters_draws_secrets_small_central_and_without_team_colour(table):
    table.app.change_settings(close_quarters=True)
    table.hold()
    card = table.screen.design_box(table.find("own-card"))
    picture = table.picture()

    assert card.left() > 250
    assert card.width() < 140
    edge = [picture.pixelColor(round(card.center().x()), round(card.top()) + y) for y in range(8)]
    assert max(colour.blue() - colour.red() for colour in edge) < 60  # The village's blue has 137.


def test_a_resumed_game_opens_on_the_curtain_where_it_stood(table, launch):
    take_turn(table)
    take_turn(table)
    table.hold()
    table.click("pick-1", "confirm")

    table = launch()
    table.click("continue")

    assert isinstance(table.screen, Curtain)
    assert "Werewolf" not in everything_said()
    table.hold()
    assert "Your card is now: Werewolf" in everything_said()


def test_a_game_with_no_curtain_does_not_use_up_the_warning_of_a_mirrored_screen(launch):
    table = launch()
    table.seat(["Mina", "Diego"])
    table.app.start_game("demon-king", DemonKingSetup(seats=("person", "person"), hands="open"))

    assert "mirrored" in words_in(deal(table, CARDS).screen)


def test_a_notice_of_a_private_turn_closes_with_it(table):
    table.hold()
    table.app.notify(Message("game-discarded"))

    table.key(Key.Key_Escape)

    assert not table.window.notices.isVisible()


def test_a_game_resumed_past_its_curtains_leaves_the_mirror_warning_to_the_next(launch):
    table = deal(launch(), CARDS)
    take_turns(table)
    table.click("point")
    table.wait(5)
    table.click(*(f"target-{seat}" for seat in (1, 0, 0)), "confirm")
    table = launch()
    table.click("continue")

    assert [table.app.text(MIRROR_WARNING) in words_in(deal(table, CARDS).screen) for _ in range(2)] == [True, False]


def test_a_notice_to_the_table_does_not_lie_over_a_private_turn(launch):
    table = deal(launch(), "seer werewolf robber werewolf troublemaker villager")
    table.key(Qt.Key.Key_Escape)
    table.click("redeal")
    assert table.window.notices.isVisible()

    table.hold()

    assert table.screen.secret
    assert not table.window.notices.isVisible()
