"""The table plays on when somebody has to go."""

import pytest
from PySide6.QtCore import Qt

from engine.languages import LANGUAGES
from engine.one_night.events import Unchosen
from gui.one_night.words import deed_sentence
from gui.text import Text
from tests.gui.one_night.playing import (
    deal,
    deal_with_bots,
    go_home,
    play_the_night,
    point_at,
    sit_through_the_calls,
    votes_shown,
)
from tests.gui.playing import display_of, reveal, take_turns, words_in
from tests.tables import players_for

CARDS = "drunk werewolf villager hunter seer robber tanner"


def test_a_player_leaves_in_the_middle_of_their_visit_and_the_recap_says_so(launch):
    app = deal(launch(), CARDS)
    app.hold()
    app.key(Qt.Key.Key_Escape)

    go_home(app, 0)

    assert app.screen.player.name == "Diego"
    assert "Mina, Went home" in words_in(app.screen)
    play_the_night(app)
    assert "Mina, Went home" in words_in(display_of(app))
    point_at(app, 0, 1, 1)
    app.click("confirm")
    reveal(app)
    assert (votes_shown(app)["Diego"], "Mina" in votes_shown(app)) == ("Mina", False)
    app.click("to-recap", "next", "next")
    assert "Mina had gone home, so their pick lapsed." in words_in(app.screen)


def test_nobody_can_look_at_a_leavers_card(launch):
    app = deal(launch(), CARDS)
    go_home(app, 2)

    app.key(Qt.Key.Key_Escape)
    app.click("look-again")

    assert app.offered("seat-") == ["seat-0", "seat-1", "seat-3"]


def test_a_secret_vote_goes_on_without_the_player_whose_curtain_is_up(launch):
    app = play_the_night(deal(launch(), CARDS))
    app.click("secret")

    go_home(app, 0)
    take_turns(app)
    reveal(app)

    assert sum("voted for Mina" in app.find(f"seat-{seat}").accessibleName() for seat in range(4)) == 3


def test_a_player_leaves_while_the_votes_are_entered_and_the_others_votes_are_kept(launch):
    app = play_the_night(deal(launch(), CARDS))
    point_at(app, 1, 2)

    go_home(app, 0)

    assert app.find("target-1").accessibleName() == "Diego, → 지호"
    assert "Who is 지호 pointing at?" in words_in(app.screen)


def test_with_eyes_closed_the_recap_marks_a_leavers_pick_a_lapsed_one_and_a_drawn_one(launch):
    app = deal(launch(), "seer troublemaker drunk werewolf werewolf robber tanner", way="eyes-closed")
    take_turns(app)
    app.click("onward")
    app.wait(12)
    app.key(Qt.Key.Key_Escape)

    go_home(app, 0)
    assert app.offered("onward") == ["onward"]  # Eyes are open, so the call waits for the table.
    sit_through_the_calls(app)
    point_at(app, 0, 0, 0)
    app.click("confirm")
    reveal(app)
    app.click("to-recap")
    said = ""
    while app.offered("next"):
        app.click("next")
        said += words_in(app.screen)

    assert "Mina had gone home, so their pick lapsed." in said
    assert "Time ran out, so Diego’s pick lapsed." in said
    assert "Time ran out, so 지호’s pick was drawn at random. 지호 swapped their card" in said
    assert "chose" not in said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("cause", ["lapsed", "drawn"])
def test_a_player_who_looks_again_is_told_that_time_ran_out(language, cause):
    sentence = deed_sentence(Text(language), players_for(3), Unchosen("seer", 0, cause), to_the_doer=True)

    assert sentence.startswith({"en": "Time ran out", "ko": "시간이 다 되어", "es": "Se acabó el tiempo"}[language])


def test_no_bot_goes_home_nor_the_last_person_nor_anybody_while_a_bot_is_asked(launch):
    def refusals():
        app.screen.escape()
        app.click("go-home")
        said = [app.find(f"seat-{seat}").refusal for seat in range(4)]
        app.click("back", "resume")
        return said

    app = deal_with_bots(launch(), CARDS, ".rr.")
    assert refusals() == ["", "A bot plays this seat.", "A bot plays this seat.", ""]

    go_home(app, 0)

    assert set(refusals()) == {"One player has to stay to finish the game."}

    app = deal_with_bots(app, CARDS, ".r..")
    go_home(app, 0)

    assert app.host.game.session.waits_for_a_bot
    assert set(refusals()) == {"Nobody can drop out just now. Play on a little, or end the game here."}
