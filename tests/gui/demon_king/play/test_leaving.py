"""Somebody has to go, and a bot plays on for them."""

from gui.demon_king.play.hand_over import TurnCurtain
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import ESCAPE, king, match_of, sit_at, start
from tests.gui.playing import words_in


def send_home(app, seat):
    if app.has("pause"):
        app.click("pause")
    else:
        app.key(ESCAPE)
    app.click("go-home", f"seat-{seat}", "confirm")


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
