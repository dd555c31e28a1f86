"""Somebody has to go, and a bot plays on for them."""

from gui.demon_king.play.curtain import TurnCurtain
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import finish, king, match_of, sit_at, start
from tests.gui.playing import words_in


def send_home(app, seat):
    app.click("pause", "go-home", f"seat-{seat}", "confirm")


def test_a_bot_answers_the_attack_that_waited_for_whoever_left(launch):
    app = sit_at(launch(), king("militia"), deck("witch gold*4"), turn=0)
    app.hold()
    app.click("hand-left:militia-0")
    assert isinstance(app.screen, TurnCurtain)

    send_home(app, 1)
    app.wait(2)

    assert "Diego has to go, and a bot takes the seat." in words_in(app.screen)
    assert "Diego discards 2 cards" in words_in(app.screen)
    assert "In hand: Gold" not in words_in(app.window)
    assert app.has("money")


def test_a_resumed_game_keeps_the_bot(launch):
    send_home(start(launch(), "person person person"), 1)

    app = launch()
    app.click("continue", "skip-bots")
    app.wait(1)

    assert (match_of(app).dropped_steps, match_of(app).question.seat) == (0, 2)


def test_the_seat_shows_its_bot_and_the_leaver_is_not_dealt_in_again(launch):
    app = start(launch(), "person person person", hands="open")
    send_home(app, 2)
    assert app.find("seat-2").accessibleName() == "지호, played by a bot, holds 5 cards"
    finish(app)

    app.click("play-again", "skip", "start")

    assert [player.name for player in app.screen.players] == ["Mina", "Diego"]


def test_the_last_person_is_told_why_they_cannot_hand_over_and_can_end_the_game(launch):
    app = start(launch(), "veteran person")
    app.click("pause", "go-home")
    assert app.find("seat-0").accessibleName() == "Demon King \N{ROBOT FACE}"
    assert "The last person cannot hand over" in app.find("seat-1").refusal

    app.click("end-game")

    assert app.host.store.unfinished_games() == []


def test_a_bot_finishes_the_draft_for_whoever_left(launch):
    app = start(launch(), "person person", kingdom="draft")

    send_home(app, 0)
    app.wait(1.5)

    assert len(match_of(app).rules.table.banned) == 1
