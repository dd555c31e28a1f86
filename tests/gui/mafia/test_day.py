"""The public record, the Sombra's mends, a last shot and the guesses of the dead, at the window."""

from engine.mafia.events import Voted
from gui.kit.drawing.scenes import Scene
from gui.mafia.day.debate import DebateScreen
from gui.mafia.day.vote import VoteScreen
from gui.mafia.sombra.day_console import DayConsole
from gui.table.reveal_gate import RevealGate
from tests.gui.mafia.playing import (
    ESCAPE,
    at_the_debate,
    confirm_the_vote,
    deal,
    go_home,
    go_on,
    hear_out,
    night,
    recap_of,
    reveal,
    said,
    vote_out,
)
from tests.gui.playing import display_of, on_the_display, take_turns, words_in
from tests.gui.secrecy import public_face


def on_both(app):
    return words_in(app.screen), words_in(display_of(app))


def test_the_record_has_each_death_report_and_hand_on_the_laptop_and_the_display(launch):
    app = at_the_debate(launch())
    app.click("onward", "seat-4", "seat-0", "seat-1", "seat-2", "next-suspect", "seat-6", "seat-4")
    confirm_the_vote(app)
    app.click("onward")
    night(app, {"Mina": [6], "하준": [6], "지호": [2], "Diego": [3]})
    go_on(app, 2)

    for words in on_both(app):
        assert "Day 1: The town eliminated Sam." in words
        assert "Night 2: Noor died. The detective found no mafioso." in words
        assert "Diego, → Sam" in words
    app.click("record")
    for words in on_both(app):
        assert "Night 1: Nobody died. The detective found a mafioso." in words
        assert (words.count("→ Sam"), words.count("→ Noor")) == (3, 1)


def a_sombras_debate(launch, **settings):
    app = deal(launch(), "mafioso" + " civilian" * 6, way="human-sombra", real_cards=True, **settings)
    app.hold()
    app.click("pick-0", "confirm", "pick-6", "confirm", "confirm")
    return app


def open_the_console(app):
    app.click("console")
    app.hold()


def test_the_display_keeps_the_victim_back_until_a_human_sombra_has_told_the_story(launch):
    app = a_sombras_debate(launch, town="Macondo")
    app.host.change_settings(motion=True)
    app.wait(60)
    laptop, display = on_both(app)

    assert "Dawn breaks over Macondo" in display
    assert (display.count("Noor"), laptop.count("Noor")) == (1, 2)
    app.click("onward")
    assert "Noor did not live to see the morning" in on_both(app)[1]


def test_a_sombra_mends_and_corrects_a_vote_and_the_recap_tells_of_both(launch):
    app = a_sombras_debate(launch)
    go_on(app)
    open_the_console(app)
    app.click("pick-0", "mend-kill")
    assert isinstance(app.screen, DayConsole)
    app.click("mend-undo", "pick-6", "mend-revive", "done")
    assert isinstance(app.screen, DebateScreen)
    assert "The Sombra brought Noor back to life." in on_both(app)[1]
    app.click("onward")
    vote_out(app, 0)
    app.click("onward")
    assert isinstance(app.screen, RevealGate)

    open_the_console(app)
    app.click("mend-vote")

    assert isinstance(app.screen, VoteScreen)
    assert said(app, "seat-0") == "Mina, 6 votes"
    app.click("seat-0", "seat-1", "confirm")
    go_on(app)
    reveal(app)
    app.click("to-recap")
    recap = recap_of(app)
    assert "Undone: The Sombra took Mina out of the game." in recap
    assert "The Sombra had the vote counted again, which had put out Mina." in recap
    assert ("Mina: 5 votes" in recap, "Mina: 6 votes" in recap) == (True, False)


def test_an_undone_dawn_reopens_the_night_for_the_sombra_alone(launch):
    app = a_sombras_debate(launch)
    hear_out(app)
    open_the_console(app)

    app.click("mend-undo", "correct-mafioso-attack", "pick-5", "confirm")

    assert "The town sleeps" in words_in(display_of(app))
    app.click("confirm", "onward")
    assert "하준 did not live to see the morning" in words_in(app.screen)


def test_masked_roles_show_only_on_a_pressed_seat(launch):
    app = a_sombras_debate(launch)
    go_on(app)
    open_the_console(app)
    app.click("mask")
    app.key(ESCAPE)
    open_the_console(app)
    assert not any(word in words_in(app.screen) for word in ("Mafioso", "Civilian", "attacked"))

    app.click("pick-0")

    assert ("Mafioso" in said(app, "pick-0"), "Civilian" in words_in(app.screen)) == (True, False)


def test_every_death_looks_the_same_until_the_hunter_steps_forward(launch):
    games = []
    for cards in ("mafioso hunter civilian", "mafioso civilian hunter"):
        app, faces = deal(launch(), cards + " civilian" * 2), []
        night(app, {"Mina": [1]})
        for _ in range(3):
            faces.append(public_face(app))
            app.click("onward")
        games.append((faces, "has one last shot" in words_in(app.screen)))

    assert games[0][0] == games[1][0]
    assert [shoots for _, shoots in games] == [True, False]


def test_a_secret_ballot_looks_the_same_whoever_is_voted_for(launch):
    laps = []
    for choose in (min, max):
        app, seen = at_the_debate(launch(), secret_ballot=True), []
        app.click("onward")
        take_turns(app, choose, lambda app=app, seen=seen: seen.append(words_in(display_of(app))))
        laps.append(seen)

    assert laps[0] == laps[1]
    assert app.screen.view.last(Voted).votes == ()
    assert "→" not in words_in(app.screen)


def test_a_guess_is_sealed_aside_while_the_debate_runs_on_and_opened_at_the_end(launch):
    app = a_sombras_debate(launch)
    go_on(app)
    app.click("seal", "seat-6", "confirm", "seat-0")
    assert isinstance(on_the_display(app), DebateScreen)

    app.click("confirm")

    assert "Noor has sealed a guess." in words_in(app.screen)
    assert (app.has("seal"), app.screen.do.countdown(180).running) == (False, True)
    go_home(app, 0)
    app.wait(30)
    app.hold()
    hear_out(app)
    assert "Noor: 1 of 1" in on_both(app)[1]


def test_the_unmasking_skips_cards_that_are_face_up_and_the_recap_has_day_and_night(launch):
    app = deal(launch(), "mafioso" + " civilian" * 4, show_roles=True)
    night(app, {"Mina": [1]})
    go_on(app, 2)
    go_home(app, 0)
    app.wait(30)
    while not isinstance(app.screen, RevealGate):
        go_on(app)
    app.hold()
    assert "And who is still at the table?" in words_in(app.screen)

    go_on(app)
    app.click("page-recap")
    assert app.screen.scene is Scene.TOWN_NIGHT
    recap_of(app)
    assert app.screen.scene is Scene.TOWN_DAY
