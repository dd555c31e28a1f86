import pytest

from gui.kit.drawing.shapes import draw_disc
from gui.kit.motion import MOTION_SECONDS, Flip, Fly, SlideIn
from gui.kit.theme import GOLD
from tests.gui.playing import deal
from tests.gui.secrecy import fingerprint

CUES = [
    Flip("game-mafia"),
    SlideIn("game-mafia"),
    Fly(lambda painter, box: draw_disc(painter, box.center(), box.width(), GOLD), (50, 50), "players", "game-mafia"),
]


@pytest.mark.parametrize("cue", CUES, ids=lambda cue: type(cue).__name__)
def test_a_movement_follows_the_clock_outlives_a_rebuild_and_leaves_the_screen_as_it_was(launch, cue):
    app = launch()
    still = fingerprint(app.picture())
    app.screen.play(cue)
    app.wait(0.0680001)  # To the fourth frame.
    early = fingerprint(app.picture())

    app.screen.rebuild()
    assert fingerprint(app.picture()) == early != still
    app.wait(MOTION_SECONDS * 0.4)
    assert fingerprint(app.picture()) not in (early, still)
    app.wait(MOTION_SECONDS)
    assert (fingerprint(app.picture()), app.window.motion.is_moving) == (still, False)


def test_a_moving_card_can_be_pressed(launch):
    app = launch()
    app.screen.play(Flip("settings", delay=5), Flip("game-mafia", delay=5))

    app.click("game-mafia")

    assert app.screen.game_id == "mafia"


def test_nothing_moves_with_motion_off(launch):
    app = launch()
    app.host.change_settings(motion=False)

    app.screen.play(*CUES)

    assert not app.window.motion.is_moving


def test_a_secret_card_that_is_still_turning_goes_with_its_screen(launch):
    app = deal(launch(motion=True), "seer werewolf robber werewolf troublemaker villager")
    app.hold()
    app.screen.close_overlay()
    curtain = fingerprint(app.picture())
    app.hold()
    app.click("pick-c0", "pick-c1", "confirm")
    app.wait(MOTION_SECONDS * 0.8)
    assert app.window.motion.is_moving

    app.screen.close_overlay()

    assert (app.window.motion.is_moving, fingerprint(app.picture())) == (False, curtain)


def test_a_slow_frame_does_not_swallow_a_movement(launch):
    app = launch()
    app.screen.play(Flip("game-mafia"))
    (frame,) = (alarm for alarm in app.clock.due if alarm.owner is app.window.motion)

    frame.set(2 * MOTION_SECONDS)
    app.wait(2 * MOTION_SECONDS + 0.01)

    assert app.window.motion.is_moving
