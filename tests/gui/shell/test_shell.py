"""Home, roster, settings, rule book and lesson, as a player uses them."""

import pytest
from PySide6.QtCore import QEvent, QLocale, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from engine.core.messages import Message
from engine.games import load_game
from gui.driver import LEFT_BUTTON
from gui.kit.focus import focusable
from gui.shell.games import GAMES
from gui.table.secrets.curtain import Curtain
from tests.gui.playing import NAMES, deal, take_turn, take_turns, words_in

Key = Qt.Key
CARDS = "seer werewolf robber werewolf troublemaker villager"


@pytest.fixture
def roster(launch):
    app = launch()
    app.seat(NAMES[:3])
    app.click("players")
    return app


def names(app):
    return [player.name for player in app.host.roster.tonight]


def id_of(app, name):
    return next(player.id for player in app.host.roster.players if player.name == name)


def paste(app, words):
    QGuiApplication.clipboard().setText(words)
    app.key(Key.Key_V, modifier=Qt.KeyboardModifier.ControlModifier)


def test_a_pasted_list_adds_everybody(roster):
    paste(roster, "\ufeffAna\r\n\r\n  Bo \tCy, R&D\n")

    assert names(roster)[3:] == ["Ana", "Bo", "Cy", "R&D"]
    assert len({player.animal for player in roster.host.roster.players}) == 7


def test_a_name_that_cannot_be_added_stays_in_the_field_with_the_reason(roster):
    paste(roster, "Ana, MINA, " + "x" * 21)
    roster.key(Key.Key_Return)

    assert names(roster)[3:] == ["Ana"]
    assert roster.find("new-name").text() == "MINA, " + "x" * 21
    assert "Somebody is already called “MINA”." in words_in(roster.screen)


@pytest.mark.parametrize("button", ["add", "done"])
def test_a_hangul_syllable_that_is_still_being_composed_is_part_of_the_name(roster, button):
    composing = QInputMethodEvent("준", [])
    composing.setCommitString("민")
    QApplication.sendEvent(roster.find("new-name"), composing)

    roster.wait(2)
    roster.find(button).click()

    assert names(roster)[3:] == ["민준"]


def test_seats_change_by_dragging_and_by_keys(roster):
    window, handle = roster.window.windowHandle(), f"move-{id_of(roster, 'Mina')}"
    start = roster.spot_of(handle)
    QTest.mousePress(window, LEFT_BUTTON, pos=start)
    for down in (30, 70, 110):
        QTest.mouseMove(window, start + QPoint(0, down))
    QTest.mouseRelease(window, LEFT_BUTTON, pos=start + QPoint(0, 110))
    assert names(roster) == ["Diego", "지호", "Mina"]

    roster.key(Key.Key_Return, Key.Key_Up, Key.Key_Return, Key.Key_Up)
    assert names(roster) == ["Diego", "Mina", "지호"]


def test_absentees_stay_in_the_roster_and_the_deck_follows_the_table(roster, launch):
    paste(roster, "Ana\nBo")
    roster.click(f"playing-{id_of(roster, 'Diego')}", "done")

    app = launch()
    app.open_setup("one-night")

    assert (len(app.host.roster.players), names(app)) == (5, ["Mina", "지호", "Ana", "Bo"])
    assert "7 of 7 cards" in words_in(app.screen)
    app.click("players", f"playing-{id_of(app, 'Diego')}", "done")
    assert "8 of 8 cards" in words_in(app.screen)


def test_removing_a_player_can_be_undone(roster):
    before = roster.host.roster
    roster.click(f"remove-{id_of(roster, 'Diego')}")
    assert names(roster) == ["Mina", "지호"]

    roster.click("notice-undo")

    assert roster.host.roster == before


def test_taking_somebody_elses_animal_swaps_the_two(roster):
    roster.click(f"animal-{id_of(roster, 'Mina')}", "owl")

    assert [player.animal for player in roster.host.roster.players] == ["owl", "cat", "rabbit"]


def test_a_name_can_be_corrected_in_the_middle_of_a_game(launch):
    app = deal(launch(), CARDS)
    app.key(Key.Key_Escape)
    app.click("players", f"name-{id_of(app, 'Mina')}")
    QTest.keyClicks(app.window.focusWidget(), "h")
    app.click("done", "resume")

    assert app.screen.player.name == "Minah"
    assert "Minah" in words_in(app.screen)


def test_a_player_who_left_the_roster_keeps_their_seat_in_a_saved_game(launch):
    app = deal(launch(), CARDS)
    app.seat(["Somebody else"])

    app = launch()
    app.click("continue")

    assert app.screen.player.name == "Mina"


def test_the_language_is_the_systems_until_one_is_picked(launch, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_MX"))
    app = launch(None)
    assert "Agregar jugadores" in words_in(app.screen)

    app.click("language-ko")

    assert "플레이어 추가" in words_in(launch(None).screen)
    assert "Add players" in words_in(launch("en").screen)


def test_the_language_changes_in_the_middle_of_a_game(launch):
    app = deal(launch(), CARDS)
    app.key(Key.Key_Escape)
    app.click("language-es", "resume")

    assert "Pasen la computadora a" in words_in(app.screen)


def test_a_second_language_shows_in_headlines_and_role_names(launch):
    app = launch()
    app.click("settings", "second-ko", "done")
    take_turns(deal(app, CARDS))

    assert "날이 밝았습니다" in words_in(app.screen)
    assert "예언자" in words_in(app.screen)


def test_f11_switches_fullscreen(launch):
    app = launch()
    app.key(Key.Key_F11)
    assert app.window.isFullScreen()
    app.key(Key.Key_F11)
    assert not app.window.isFullScreen()


def test_a_group_that_has_played_before_reaches_its_first_card_in_three_presses(launch):
    app = launch()
    app.seat(NAMES[:5])
    app.open_setup("one-night")
    app.click("start", "deal")

    app = launch()
    app.click("game-one-night", "start")
    app.hold()

    assert app.screen.secret


def test_home_states_each_games_true_range_and_says_why_one_does_not_fit(launch):
    app = launch()
    app.seat(NAMES[:2])

    assert "5 to 20 players, not 2" in app.find("game-mafia").accessibleDescription()
    assert "not 2" not in app.find("game-one-night").accessibleDescription()
    app.seat(NAMES[:6])
    assert "not 6" not in app.find("game-demon-king").accessibleDescription()
    assert GAMES["one-night"].players == load_game("one-night").player_range


def test_deleting_a_saved_game_can_be_undone(launch):
    app = deal(launch(), CARDS)
    app.host.go_home()
    app.click("discard")
    assert not app.has("continue")

    app.key(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert launch().has("continue")


@pytest.mark.parametrize(("query", "page"), [("DOPPELGANGER", "doppelganger"), ("강도", "robber"), ("tie", "vote")])
def test_the_rule_book_is_searched_without_case_or_accents_and_by_any_languages_title(launch, query, page):
    app = launch()
    app.key(Key.Key_F1)
    app.click("book-one-night", "search")
    paste(app, query)

    assert app.has(f"reader-one-night-{page}")


def test_a_page_that_a_search_found_names_its_game(launch):
    app = launch()
    app.key(Key.Key_F1)

    paste(app, "amulets")

    assert "Wolf Expedition" in words_in(app.find("reader-expedition-amulets"))


def test_a_card_opens_its_rule_on_a_right_click_or_a_question_mark(launch):
    app = launch()
    app.seat(NAMES[:5])
    app.open_setup("one-night")

    app.click("role-seer", button=Qt.MouseButton.RightButton)
    assert app.has("reader-one-night-seer")
    app.key(Key.Key_Escape)
    app.screen.focus_on("role-robber")
    app.key(Key.Key_Question)
    assert app.has("reader-one-night-robber")


def test_the_lesson_ends_in_a_practice_visit_that_saves_nothing(launch):
    app = launch()
    app.click("game-one-night")
    while app.has("next"):
        app.click("next")
    app.click("practice")
    assert isinstance(app.screen, Curtain)

    take_turn(app)

    assert app.has("start")
    assert app.host.store.unfinished_games() == []


def test_the_laptop_stays_awake_only_while_a_game_is_open(launch):
    app = deal(launch(), CARDS)
    assert app.awake[-1] is True
    app.key(Key.Key_Escape)
    app.click("leave")
    assert app.awake[-1] is False


def reachable(app, keys):
    """The controls that these keys can reach from where the focus is."""
    seen, frontier = set(), [app.window.focusWidget()]
    while frontier:
        if (widget := frontier.pop()) not in seen:
            seen.add(widget)
            for key in keys:
                widget.setFocus()
                QTest.keyClick(app.window.windowHandle(), key)
                frontier.append(app.window.focusWidget())
    return seen


@pytest.mark.parametrize("keys", [[Key.Key_Tab], [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down]])
def test_every_control_has_a_name_and_is_reached_by_keys(launch, keys):
    app = launch()

    def check():
        controls = focusable(app.screen)
        assert all(widget.accessibleName() for widget in controls)
        assert {widget.objectName() for widget in set(controls) - reachable(app, keys)} == set()

    check()
    app.click("settings")
    check()
    deal(app, "seer werewolf robber werewolf troublemaker villager mason mason minion tanner hunter drunk insomniac")
    app.hold()
    check()
    app.key(Key.Key_Escape, Key.Key_Escape)
    check()


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_a_still_screen_repaints_nothing(launch):
    app, counter = deal(launch(), CARDS), PaintCounter()
    app.wait(1)
    for widget in (app.window, *app.window.findChildren(QWidget)):
        widget.installEventFilter(counter)

    app.wait(600)

    assert (counter.count, app.clock.due) == (0, {})


def test_the_focus_shows_after_every_key_and_not_after_a_click(launch):
    app = deal(launch(), CARDS)
    app.hold()
    app.screen.focus_on("pick-1")
    for _ in range(2):
        app.key(Key.Key_Return)
        assert app.window.focusWidget().shows_focus

    app.click(app.offered("pick-")[0])

    assert not app.window.focusWidget().shows_focus


@pytest.mark.parametrize("opener", [None, "history", "players", "settings"])
def test_a_notice_hides_no_control(launch, opener):
    app = launch()
    if opener:
        app.click(opener)

    app.host.notify(Message("game-discarded"), lambda: None)

    notice = app.window.notices.geometry().toRectF()

    assert [c.objectName() for c in focusable(app.screen) if app.screen.design_box(c).intersects(notice)] == []


@pytest.mark.parametrize(
    ("seconds", "undo", "stays"), [(2, None, False), (0, None, True), (2, print, True)], ids=["read", "new", "undo"]
)
def test_a_notice_goes_at_the_next_press_unless_it_is_new_or_can_be_undone(launch, seconds, undo, stays):
    app = launch()
    app.host.notify(Message("saved-again"), undo)
    app.wait(seconds)

    app.click("settings")

    assert app.window.notices.isVisible() == stays


def test_a_notice_does_not_follow_to_another_page_but_a_warning_does(launch):
    app = launch()
    app.host.warn(Message("disk-full"))
    app.host.notify(Message("game-discarded"), print)

    app.click("history")

    assert "The disk is full." in words_in(app.window.notices)
