"""The referee for real cards."""

from engine.one_night.events import Revealed
from tests.gui.playing import NAMES, display_of, words_in
from tests.gui.table.narration.nights import one_night, play_calls


def to_the_referee(app):
    app.click("onward")
    play_calls(app)
    app.click("point")
    app.wait(3)
    app.click("referee")
    return app


def with_real_cards(app, cards):
    app.host.change_settings(short_calls=True, call_seconds=6)
    return to_the_referee(one_night(app, cards, way="narrator-only"))


def test_the_votes_and_cards_give_a_verdict_that_is_scored(launch):
    app = with_real_cards(launch(), "werewolf doppelganger villager villager hunter tanner")
    app.click("seat-1", "seat-2", "seat-1", "is-villager", "is-doppelganger", "is-werewolf")
    assert "Diego" in words_in(display_of(app))
    assert not app.has("is-doppelganger")
    app.click("is-tanner", "judge")

    assert app.screen.view.outcome.winners == (0,)
    assert app.screen.view.last(Revealed).roles == ("villager", "werewolf", "tanner")
    assert app.host.game.session.saved.result is not None
    assert app.host.store.unfinished_games() == []


def test_an_entry_can_be_taken_back_or_corrected_and_tokens_are_asked_for(launch):
    app = with_real_cards(launch(), "curator cupid villager villager hunter werewolf")
    app.click("seat-0", "seat-2", "take-back", "seat-1", "seat-0", "seat-0")
    app.click("is-cupid", "is-love", "is-villager", "is-love", "is-werewolf", "is-clarity", "seat-1", "is-claw")
    app.click("is-None", "seat-2", "seat-1", "is-hunter", "is-clarity", "is-None", "judge")

    end = app.screen.view.last(Revealed)
    assert (end.cards[:3], end.marks) == (("cupid", "villager", "hunter"), ("love", "love", "clarity"))
    assert (end.artifacts, end.dead) == ((None, "claw", None), (0, 1))


def test_a_table_with_no_names_gets_its_verdict_and_leaves_no_record(launch, home):
    app = launch()
    app.open_setup("one-night")
    app.click("way-narrator-only", "short-calls", "start", "deal")
    to_the_referee(app).click("seat-1", "seat-0", "seat-0", "is-werewolf", "is-seer", "is-robber", "judge")

    assert app.screen.view.outcome.sides == ("village",)
    assert [*home.glob("games/*"), *home.glob("history/*")] == []


def test_narrator_only_seats_tonights_players_if_their_number_fits(launch):
    app = launch()
    app.seat(NAMES[:4])
    app.open_setup("one-night")
    app.click("way-narrator-only")
    assert [player.name for player in app.screen.seated()] == NAMES[:4]

    app.click("headcount-plus")
    assert app.screen.seated()[0].name == "Player 1"
