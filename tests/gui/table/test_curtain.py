"""How the curtain opens and closes."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.messages import Message
from engine.demon_king.setup import DemonKingSetup
from gui.driver import LEFT_BUTTON
from gui.table.secrets.curtain import MIRROR_WARNING, Curtain
from tests.gui.playing import deal, take_turn, take_turns, words_in
from tests.gui.secrecy import public_face

Key = Qt.Key
CARDS = "seer werewolf robber werewolf troublemaker villager"
DECK = {"Werewolf ×2", "Seer"}
"""All that a curtain says of those two roles."""
SKY = QPoint(1100, 420)


@pytest.fixture
def app(launch):
    app = deal(launch(), CARDS)
    app.wait(1)
    return app


def is_open(app):
    return any(screen.secret for screen in app.window.screens)


def everything_said():
    return "\n".join(words_in(widget) for widget in QApplication.topLevelWidgets())


def roles_said():
    return {line.strip() for line in everything_said().splitlines() if "Werewolf" in line or "Seer" in line}


def repeat_key(app, kind):
    event = QKeyEvent(kind, Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True)
    QApplication.sendEvent(app.window.windowHandle(), event)


def lose_focus(app):
    other = QWidget()
    other.show()
    other.activateWindow()
    app.settle()
    other.close()
    app.window.activateWindow()
    app.settle()


def test_a_hold_of_key_or_mouse_opens_it_and_a_shorter_press_does_not(app):
    app.hold(0.4)
    app.click("hold")
    app.wait(5)
    assert not is_open(app)

    app.hold()
    assert is_open(app)

    app.key(Key.Key_Escape)
    app.wait(1)
    QTest.mousePress(app.window.windowHandle(), LEFT_BUTTON, pos=SKY)
    app.wait(0.6)
    QTest.mouseRelease(app.window.windowHandle(), LEFT_BUTTON, pos=SKY)
    assert is_open(app)


def test_key_repeats_neither_open_it_nor_break_a_hold(app):
    repeat_key(app, QEvent.Type.KeyPress)
    app.wait(2)
    assert not is_open(app)

    QTest.keyPress(app.window.windowHandle(), Key.Key_Space)
    for _ in range(12):
        app.wait(0.1)
        repeat_key(app, QEvent.Type.KeyRelease)
        repeat_key(app, QEvent.Type.KeyPress)
    QTest.keyRelease(app.window.windowHandle(), Key.Key_Space)

    assert is_open(app)
    assert app.screen.picks == []


def test_a_repeat_that_is_not_marked_as_one_presses_nothing(app):
    app.hold()
    app.screen.focus_on("pick-1")
    for _ in range(12):
        app.wait(0.05)
        repeat_key(app, QEvent.Type.KeyPress)

    QTest.keyClick(app.window.windowHandle(), Key.Key_Space)
    assert app.screen.picks == []

    app.key(Key.Key_Space)
    assert app.screen.picks == [1]


def test_the_last_players_extra_click_does_not_open_the_next_curtain(app):
    take_turn(app)

    QTest.mousePress(app.window.windowHandle(), LEFT_BUTTON, pos=SKY)
    app.wait(2)
    QTest.mouseRelease(app.window.windowHandle(), LEFT_BUTTON, pos=SKY)

    assert not is_open(app)


def test_losing_the_focus_cancels_a_hold(app):
    QTest.keyPress(app.window.windowHandle(), Key.Key_Space)
    app.wait(0.2)
    lose_focus(app)
    app.wait(2)

    assert not is_open(app)


def test_two_separate_presses_open_it_for_those_who_cannot_hold(app):
    app.host.change_settings(hold_to_open=False)
    app.key(Key.Key_Space)
    QTest.keyClick(app.window.windowHandle(), Key.Key_Space)
    assert not is_open(app)

    app.key(Key.Key_Space)
    assert is_open(app)


@pytest.mark.parametrize(
    "interruption",
    [
        lambda app: app.key(Key.Key_Escape),
        lambda app: app.key(Key.Key_F1, Key.Key_Escape),
        lose_focus,
        lambda app: app.wait(61),
        lambda app: QApplication.instance().screenAdded.emit(app.window.screen()),
    ],
    ids=["esc", "esc-in-the-rule-book", "focus", "idle", "screens"],
)
def test_it_closes_with_no_secret_left_and_reopens_where_it_stood(app, interruption):
    before = public_face(app)
    app.hold()
    app.click("pick-1", "pick-c0", "confirm")
    assert "Diego’s card: Werewolf" in everything_said()

    interruption(app)

    assert roles_said() == DECK
    assert public_face(app)[:2] + public_face(app)[3:] == before[:2] + before[3:]
    app.hold()
    assert "Diego’s card: Werewolf" in everything_said()
    assert app.has("done")


def test_input_keeps_a_visit_open(app):
    app.hold()
    for _ in range(3):
        app.wait(45)
        app.key(Key.Key_Tab)

    assert is_open(app)


def test_a_search_made_in_a_visit_is_forgotten(app):
    app.hold()
    app.click("rules")
    QTest.keyClicks(app.find("search"), "seer")
    lose_focus(app)

    app.click("rules")

    assert app.find("search").text() == ""
    assert app.has("reader-one-night-game")


def test_a_pick_can_be_changed_until_it_is_confirmed(app):
    app.hold()
    app.click("confirm", "pick-1", "confirm", "start-over", "pick-None", "start-over", "pick-2", "pick-c0", "confirm")

    assert "지호’s card: Robber" in everything_said()
    assert "Diego’s card" not in everything_said()


def test_a_dimmed_card_takes_the_focus_and_says_why(app):
    app.hold()
    app.click("pick-0")

    assert app.screen.picks == []
    assert app.window.focusWidget().objectName() == "pick-0"
    assert words_in(app.screen).count("You cannot pick your own card.") == 2


def test_a_burst_of_clicks_answers_one_question_once(app):
    app.hold()
    app.wait(20)
    app.click("pick-c0", "pick-c1")
    app.wait(1)
    confirm = app.spot_of("confirm")
    for _ in range(8):
        QTest.mouseClick(app.window.windowHandle(), LEFT_BUTTON, pos=confirm)
        app.wait(0.15)

    assert "centre card B: Troublemaker" in everything_said()


@pytest.mark.parametrize(("pace", "seconds"), [(100, 6), (200, 12)])
def test_done_waits_for_the_least_time_and_a_closed_curtain_does_not_count(app, pace, seconds):
    app.host.change_settings(pace=pace)
    app.hold(0.52)
    opened = app.clock.now()
    app.click("pick-None", "pick-c0", "confirm", "done")
    app.key(Key.Key_Escape)
    spent = app.clock.now() - opened
    app.wait(30)
    app.hold(0.52)

    app.wait(seconds - spent - 0.1)
    assert app.offered("done") == []
    app.wait(0.2)
    assert app.offered("done") == ["done"]


def test_the_keyboard_focus_starts_at_random(app):
    starts = set()
    for _ in range(15):
        app.hold()
        starts.add(app.window.focusWidget().objectName())
        app.key(Key.Key_Escape)

    assert len(starts) > 1
    assert all(name.startswith("pick-") for name in starts)


def test_looking_again_shows_what_was_shown_and_changes_nothing(app):
    take_turns(app)
    (saved,) = app.host.store.unfinished_games()
    app.key(Key.Key_Escape)
    app.click("look-again", "seat-0")
    assert "Diego’s card" not in everything_said()

    app.hold()
    assert "Diego’s card: Werewolf" in everything_said()
    assert not app.has("confirm")
    app.finish_visit()

    assert app.has("resume")
    assert app.host.store.unfinished_games()[0].steps == saved.steps


def test_when_the_wrong_person_looked_the_same_setup_is_dealt_afresh_and_that_is_announced(app):
    take_turn(app)
    (old,) = app.host.store.unfinished_games()
    app.key(Key.Key_Escape)
    app.click("redeal")

    (new,) = app.host.store.unfinished_games()
    assert (new.setup, new.players, app.screen.player.name) == (old.setup, old.players, "Mina")
    assert new.id != old.id
    assert "dealt afresh" in words_in(app.screen)
    assert "dealt afresh" in public_face(app)[1]

    app.click("notice-undo")
    assert [game.id for game in app.host.store.unfinished_games()] == [old.id]
    assert app.screen.player.name == "Diego"


def test_only_the_evenings_first_curtain_warns_of_a_mirrored_screen(app):
    assert "mirrored" in words_in(app.screen)
    take_turn(app)
    assert "mirrored" not in words_in(app.screen)
    assert "mirrored" not in words_in(deal(app, CARDS).screen)


def test_a_players_own_language_is_used_for_their_curtain_and_visit_only(app):
    app.host.change_roster(app.host.roster.change(app.host.roster.players[0].id, language="ko"))

    assert "노트북을 넘겨주세요" in words_in(app.screen)
    assert "Mina’s turn" in public_face(app)[1]
    app.hold()
    assert "예언자 / Seer" in words_in(app.screen)


def test_close_quarters_draws_secrets_small_central_and_without_team_colour(app):
    app.host.change_settings(close_quarters=True)
    app.hold()
    card = app.screen.design_box(app.find("own-card"))
    picture = app.picture()

    assert card.left() > 250
    assert card.width() < 140
    edge = [picture.pixelColor(round(card.center().x()), round(card.top()) + y) for y in range(8)]
    assert max(colour.blue() - colour.red() for colour in edge) < 60  # The village's blue has 137.


def test_a_resumed_game_opens_on_the_curtain_where_it_stood(app, launch):
    take_turn(app)
    take_turn(app)
    app.hold()
    app.click("pick-1")
    app.make_picks()

    app = launch()
    app.click("continue")

    assert isinstance(app.screen, Curtain)
    assert roles_said() == DECK
    app.hold()
    assert "Your card is now: Werewolf" in everything_said()


def test_a_game_with_no_curtain_does_not_use_up_the_warning_of_a_mirrored_screen(launch):
    app = launch()
    app.seat(["Mina", "Diego"])
    app.host.start_game("demon-king", DemonKingSetup(seats=("person", "person"), hands="open"))

    assert "mirrored" in words_in(deal(app, CARDS).screen)


def test_a_notice_of_a_private_turn_closes_with_it(app):
    app.hold()
    app.host.notify(Message("game-discarded"))

    app.key(Key.Key_Escape)

    assert not app.window.notices.isVisible()


def test_a_game_resumed_past_its_curtains_leaves_the_mirror_warning_to_the_next(launch):
    app = deal(launch(), CARDS)
    take_turns(app)
    app.click("point")
    app.wait(5)
    app.click(*(f"target-{seat}" for seat in (1, 0, 0)), "confirm")
    app = launch()
    app.click("continue")

    assert [app.host.text(MIRROR_WARNING) in words_in(deal(app, CARDS).screen) for _ in range(2)] == [True, False]


def test_a_notice_to_the_table_does_not_lie_over_a_private_turn(launch):
    app = deal(launch(), "seer werewolf robber werewolf troublemaker villager")
    app.key(Qt.Key.Key_Escape)
    app.click("redeal")
    assert app.window.notices.isVisible()

    app.hold()

    assert app.screen.secret
    assert not app.window.notices.isVisible()
