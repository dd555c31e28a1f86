from gui.hunters_moon.stage import moments
from gui.kit.theme import GOLD, GOOD
from tests.gui.hunters_moon.playing import begin, changed, roll
from tests.gui.playing import display_of, words_in


def hit(app, *clicks):
    app.click("row-sera", *clicks, "attack-beast")
    roll(app, "5 5")
    app.click("reply-none")


def test_the_last_call_gives_the_table_the_whole_sum_and_whether_it_wounds(launch):
    app = begin(launch(), changed(beast={"morale": 2}), phase="battle")
    hit(app, "join-sera-heavy")

    roll(app, "5 6")

    for screen in (app.screen, display_of(app)):
        said = words_in(screen)
        assert all(part in said for part in ("will take 13 damage", "5 + 6 + 2\xa0(All In) = 13", "This will wound."))


def test_a_wound_and_the_kill_are_moments_and_the_kill_is_no_failure(launch):
    app = begin(launch(), changed(beast={"morale": 0, "base": 1}), phase="battle", night="dawn")
    hit(app)
    roll(app, "6")
    app.click("confirm")
    roll(app, "3 4")
    assert app.find("reply-lungs").accessibleName() == "Lungs · Weak point"

    app.click("reply-lungs")
    assert "The Lamplicker is wounded in the Lungs!" in words_in(display_of(app))
    roll(app, "1")
    assert "Sera struck the last blow." in words_in(display_of(app))
    app.wait(moments.SECONDS + 1)

    assert "Slain!" in words_in(display_of(app))
    assert "Failure" not in words_in(display_of(app))
    assert app.screen.master.tell.last_result().colour == GOLD


def test_a_foes_failure_is_good_news_and_no_result_stays_under_the_next_check(launch):
    app = begin(launch(), phase="battle")
    app.click("row-beast", "attack-jun")
    roll(app, "1 2")
    assert app.screen.master.tell.last_result().colour == GOOD

    app.click("confirm", "row-jun", "attack-beast")

    assert "1 + 2" not in words_in(display_of(app))


def test_going_berserk_is_a_moment_that_passes(launch):
    app = begin(launch(), changed(jun={"emotion": 9}), phase="battle")

    app.click("row-jun", "change", "emotion-plus", "confirm")
    assert "Jun flies into a frenzy!" in words_in(display_of(app))

    app.wait(moments.SECONDS + 1)
    assert "flies into" not in words_in(display_of(app))


def test_a_hunters_sheet_opens_from_the_public_view_without_the_game_masters_notes(launch):
    app = begin(launch(), changed(jun={"notes": "Xyzzy"}), hold=False, phase="battle")

    app.click("row-jun")

    assert all(part in words_in(app.screen) for part in ("Paper-Thin", "doubles their own attack"))
    assert "Xyzzy" not in words_in(app.screen)
