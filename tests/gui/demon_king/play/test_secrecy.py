"""A hidden hand is on no screen but its owner's."""

from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from engine.core.chance import RandomChance
from gui.demon_king.play.curtain import TurnCurtain
from gui.table.secrets.screen import IDLE_SECONDS
from tests.demon_king.tables import deck
from tests.gui.demon_king.playing import ESCAPE, KINGDOM, answers, king, match_of, open_curtain, sit_at, start
from tests.gui.playing import NAMES, display_of, words_in
from tests.gui.secrecy import MOST_GLOW, carry_the_pointer, glow_spread, glows_of, trace_of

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
    *first, first_private = public_pictures(launch(motion=True), WITCH_IN_HAND)
    *second, second_private = public_pictures(launch(motion=True), LIBRARY_IN_HAND)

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


def test_all_hidden_hands_light_a_face_alike_frame_by_frame(launch):
    app, glows = launch(motion=True), []
    for hand in ("smithy*5", "curse*5", "gold*5", "militia*5", "moat*5"):
        seat = {"left": deck(f"village {hand}", hand + " copper*3"), "right": deck(hand)}
        sit_at(app, seat, {}, {}, {}, turn=0).hold()
        opened = glows_of(app)
        app.click("hand-left:village-0", "side-left")
        glows.append(opened + glows_of(app))

    assert len(glows[0]) > 3
    assert 0 < max(glow_spread(frame) for frame in zip(*glows, strict=True)) < MOST_GLOW


def test_at_close_quarters_only_the_small_hand_depends_on_the_hand(launch):
    app, pictures = launch(), []
    app.host.change_settings(close_quarters=True)
    for hand in ("curse*5", "copper*2 curse*3", "smithy gold*4"):
        sit_at(app, {}, deck(hand)).hold()
        pictures.append(app.picture().copy(0, 0, app.window.width(), app.find("deck-only").parentWidget().y()))

    assert pictures[0] == pictures[1] == pictures[2]
    app.click("pile-gold")
    assert answers(app) == ["money", "buy/gold"]


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("hands", ["team", "secret"])
def test_the_next_player_finds_the_same_whatever_the_last_one_held_and_pointed_at(launch, hands, killed):
    def trace(hand):
        app = launch(motion=True)
        app.seat(NAMES[:2])
        app.chance = FirstOnTop(hand.split())
        start(carry_the_pointer(app), "person person", hands=hands, kingdom=KINGDOM).hold()
        app.click("hand-curse-0")  # It is the fifth card of one hand, and the third of the other.
        if killed:
            app = carry_the_pointer(launch(motion=True))
            app.click("continue")
        else:
            app.key(ESCAPE)
        closed = trace_of(app)
        app.hold()
        app.click("end", "end-anyway")
        at_the_next_curtain = trace_of(app)
        app.hold()
        app.host.store.discard_game(app.host.game.session.saved)
        return closed, at_the_next_curtain, trace_of(app)

    assert trace("curse") == trace("curse curse curse")


class FirstOnTop(RandomChance):
    """A chance whose shuffles sort, except that the knight gets `top` in the first hand."""

    def __init__(self, top):
        super().__init__(Random(0))
        self._top = top

    def shuffle(self, key, items):
        top = self._top if key == "shuffle/1" else []
        return [*top, *sorted((Counter(items) - Counter(top)).elements())]


@pytest.mark.parametrize("hands", ["team", "open"])
def test_a_fresh_deal_cannot_be_undone_once_its_hand_was_shown(launch, hands):
    app = start(launch(), "person person", hands=hands)
    old = app.host.game.session.saved.id
    app.click("pause", "redeal")
    open_curtain(app)
    assert app.offered("hand-")

    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    app.window.interrupt()
    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert app.host.game.session.saved.id != old


def test_a_fresh_deal_can_be_undone_at_its_first_curtain(launch):
    app = start(launch(), "person person")
    old = app.host.game.session.saved.id
    app.click("pause", "redeal")

    app.key(Qt.Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)

    assert app.host.game.session.saved.id == old


def test_a_look_is_told_to_the_table_for_a_while(launch):
    app, told = start(launch(), "person person"), []
    app.click("pause", "look-again", "seat-0")
    app.hold()
    app.click("done", "resume")
    for _ in range(3):
        told.append(["Looked again: Mina" in words_in(root) for root in (app.screen, display_of(app))])
        app.hold()
        app.click("end", "end-anyway")

    assert told == [[True, True], [True, True], [False, False]]


def test_the_game_goes_on_after_a_look_by_the_only_person(launch):
    app = start(launch(), "veteran person")
    app.click("pause", "look-again", "seat-1")
    app.hold()

    app.click("done", "resume", "end", "end-anyway")
    app.wait(10)

    assert (len(app.window.screens), match_of(app).question.key) == (2, "round-2/1")
