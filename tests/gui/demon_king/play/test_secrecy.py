"""A hidden hand is on no screen but its owner's."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.demon_king.play.hand_over import TurnCurtain
from gui.table.secrets.visit import IDLE_SECONDS
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import ESCAPE, king, match_of, sit_at, start
from tests.gui.playing import display_of, words_in

# Neither Witch nor Library is in the Supply, so each can be named only by a hand.
WITCH_IN_HAND = deck("witch copper*4", "library copper*6")
LIBRARY_IN_HAND = deck("library copper*4", "copper*6 witch")


def says(root):
    return f"{words_in(root)} {[widget.objectName() for widget in root.findChildren(QWidget)]}".lower()


def public_pictures(app, secret):
    """The curtain, and the table display before and after it is opened and at the next hand-over."""
    sit_at(app, {"left": secret, "right": secret}, deck("militia copper*4"), secret, hands="secret")
    pictures = []
    for step in ("hand-militia-0", None):
        pictures += [app.picture(), display_of(app).grab().toImage()]
        assert isinstance(app.screen, TurnCurtain)
        assert "witch" not in says(app.window)
        app.hold()
        pictures.append(display_of(app).grab().toImage())
        assert "witch" not in says(display_of(app))
        if step:
            assert "witch" not in says(app.window)
            app.click(step)
    return [*pictures, app.picture()]


def test_games_that_differ_only_in_secrets_look_alike_in_public(launch):
    *first, first_private = public_pictures(launch(), WITCH_IN_HAND)
    *second, second_private = public_pictures(launch(), LIBRARY_IN_HAND)

    assert first == second
    assert first_private != second_private


@pytest.mark.parametrize(
    "close",
    [
        lambda app: app.key(ESCAPE),
        lambda app: app.window.interrupt(),
        lambda app: app.host._screens_changed(),
        lambda app: app.wait(IDLE_SECONDS + 1),
        lambda app: app.click("pause", "resume"),
        lambda app: (app.screen.open_rules("witch"), app.key(ESCAPE)),
    ],
)
def test_a_hidden_hand_closes_and_reopens_where_it_stood(launch, close):
    app = sit_at(launch(), {}, WITCH_IN_HAND)
    app.hold()
    app.click("hand-copper-0")

    close(app)

    assert isinstance(app.screen, TurnCurtain)
    assert "witch" not in says(app.window)
    app.hold()
    assert app.has("hand-witch-0")
    assert app.has("played-copper")


@pytest.mark.parametrize(("hands", "curtains"), [("team", [0, 1, 1]), ("secret", [1, 1, 1]), ("open", [0, 0, 0])])
def test_the_curtain_falls_as_seldom_as_the_hands_allow(launch, hands, curtains):
    app, fell = start(launch(), "person person person", hands=hands), []
    for _ in range(3):
        if isinstance(app.screen, TurnCurtain):
            app.hold()
        app.click("end", "end-anyway")
        fell.append(isinstance(app.screen, TurnCurtain))

    assert fell == curtains


def test_a_bots_hand_is_hidden_even_from_a_second_look(launch):
    app = sit_at(launch(), king("witch"), {}, occupants=["big-money", "person"], turn=0)
    assert "witch" not in says(app.window)

    app.click("pause", "look-again")

    assert app.offered("seat-") == ["seat-1"]


def test_a_choice_that_needs_no_secret_is_said_aloud(launch):
    app = sit_at(launch(), king("witch"), deck("council-room"))
    app.hold()
    app.click("hand-council-room-0")
    assert "Ask Mina aloud" in words_in(app.screen)

    app.click("side-right")

    assert "witch" not in says(app.window)
    assert match_of(app).steps[-1][2] == "right"


def test_all_hidden_hands_light_a_face_alike(launch):
    app, means = launch(), []
    for hand in ("smithy*5", "curse*5", "gold*5", "militia*5", "moat*5"):
        sit_at(app, king(hand, hand), {}, turn=0).hold()
        means.append(app.picture().scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0))

    channels = zip(*(mean.getRgbF() for mean in means), strict=True)
    assert 0 < max(max(channel) - min(channel) for channel in channels) < 0.02
