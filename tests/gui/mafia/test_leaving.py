"""Somebody has to go home."""

import pytest

from engine.core.chance import WrittenChance
from engine.mafia.events import Picked, Voted
from tests.gui.mafia.playing import (
    ESCAPE,
    SEVEN,
    TWENTY,
    at_the_debate,
    deal,
    go_home,
    go_on,
    night,
    reveal,
    said,
    vote_out,
)
from tests.gui.playing import take_turns, words_in


def test_going_home_keeps_the_clock_and_ends_looking_again(launch):
    app = at_the_debate(launch())
    app.wait(60)
    go_home(app, 3)
    countdown = app.screen.do.countdown(180)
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


def test_a_player_goes_home_in_the_middle_of_their_own_visit(launch):
    app = deal(launch(), SEVEN)
    app.hold()
    app.key(ESCAPE)

    go_home(app, 0)

    assert app.screen.player.name == "Diego"


@pytest.mark.parametrize("leaver", [3, 4], ids=["dead", "alive"])
def test_play_again_does_not_deal_in_whoever_went_home(launch, leaver):
    app = deal(launch(), "mafioso" + " civilian" * 6)
    night(app, {"Mina": [3]})
    app.click("onward")
    go_home(app, leaver)
    app.wait(30)
    go_on(app, 2)
    vote_out(app, 0)
    app.click("onward")
    reveal(app)

    app.chance = WrittenChance({})
    app.click("play-again", "skip", "start")

    assert [player.name for player in app.screen.players] == [name for name in TWENTY[:7] if name != TWENTY[leaver]]


def test_a_call_waits_for_the_table_after_a_leaving_and_a_teammate_picks(launch):
    app = deal(launch(), SEVEN, way="eyes-closed")
    take_turns(app)
    app.click("onward")
    while not app.has("peek"):
        app.wait(1)
    app.key(ESCAPE)

    go_home(app, 0)

    app.wait(60)
    app.click("onward")
    while not app.has("peek"):
        app.wait(1)
    app.click("pick-3")
    while not app.has("onward"):
        app.wait(5)
    assert app.host.game.session.view(5).all(Picked) == [(1, 5, "mafioso", (3,))]


def test_the_sombra_enters_the_real_card_of_somebody_who_left_in_the_first_night(launch):
    app = deal(launch(), "mafioso detective civilian civilian civilian", way="human-sombra", real_cards=True)
    app.hold()
    app.click("pick-0", "confirm", "pick-2", "confirm")
    app.key(ESCAPE)
    go_home(app, 1)
    app.wait(30)
    app.hold()
    assert "Whoever went home counts by the card that they left." in words_in(app.screen)

    app.click("pick-1", "confirm")

    assert said(app, "pick-1") == "Diego, Detective, went home"
    assert "Nothing to enter" in words_in(app.screen)
