from gui.hunters_moon.stage import moments
from gui.kit.theme import GOLD, GOOD
from tests.gui.hunters_moon.playing import ENTER, ESCAPE, begin, changed, open_campaign, roll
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
        assert all(
            part in said for part in ("will take 13 damage", "5 + 6 +\xa02\xa0(All In) = 13", "This will wound.")
        )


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


def test_with_no_table_display_a_moment_waits_for_the_public_view(launch):
    app = begin(launch(), changed(jun={"emotion": 9}), phase="battle")
    app.click("row-jun", "change", "emotion-plus", "confirm")
    app.wait(3 * moments.SECONDS)
    assert "Jun flies into a frenzy!" in words_in(app.screen)

    app.click("show-moment")
    assert not app.screen.secret
    assert "Jun flies into a frenzy!" in words_in(app.screen)

    app.wait(moments.SECONDS + 1)
    app.hold()
    assert not app.has("show-moment")
    app.key(ESCAPE)
    assert "flies into" not in words_in(app.screen)


def test_a_wound_waits_through_its_save_but_not_through_an_undo(launch):
    app = begin(launch(), phase="battle")
    app.click("row-jun", "change", "events-plus", "confirm")
    roll(app, "6 6")
    roll(app, "6")
    assert "Jun is wounded in the Heart!" in words_in(app.screen)

    app.click("undo")
    assert not app.has("show-moment")


def test_a_moment_that_the_table_display_has_shown_is_not_shown_again(launch, monkeypatch):
    app = begin(launch(), changed(jun={"emotion": 9}), phase="battle")
    monkeypatch.setattr(type(app.host), "has_table_display", True)
    app.click("row-jun", "change", "emotion-plus", "confirm")
    assert not app.has("show-moment")

    app.wait(moments.SECONDS + 1)
    app.key(ESCAPE)

    assert "flies into" not in words_in(app.screen)


def test_the_last_call_says_what_a_wound_would_take(launch):
    app = begin(launch(), phase="battle")
    hit(app)

    roll(app, "3")

    assert "A wound would take 19." in words_in(display_of(app))


def test_a_drawn_skill_is_named_and_a_shared_clue_hides_nobodys_turn(launch):
    app = begin(launch(), changed(sera={"shares_all": True}), phase="drama")
    app.click("row-sera", "visit-depot", "reply-inquire")
    roll(app, "6 5")
    assert "6 + 5 = 11 · Deceive" in words_in(display_of(app))

    roll(app, "6 5")
    app.click("reply-end")

    assert all(part in words_in(display_of(app)) for part in ("Next: Tomas", "The night foreman"))


def test_between_hunts_the_display_shows_the_party_and_nothing_of_the_game_masters(launch):
    app = launch()
    open_campaign(app, changed(jun={"notes": "Xyzzy"}))
    app.click("tonight-tomas", "sheet-beast")

    said = words_in(display_of(app))

    assert all(part in said for part in ("The Last Tram to Harrow Quay", "Sera", "Jun", "getting the hunt ready"))
    assert not any(part in said for part in ("Tomas", "Lamplicker", "Depot", "Xyzzy"))


def test_a_hunt_with_no_places_passes_over_the_drama_and_its_beast_still_makes_an_entrance(launch):
    app = begin(launch(), changed().edited(places={}, table=()), phase="encounter")

    app.key(ENTER)

    assert all(part in words_in(display_of(app)) for part in ("Sundown: Tracking phase", "steps into the moonlight"))
