"""Two hunts that differ only in their secrets look the same to the table and to a hunter who has not found them."""

import pytest

from engine.hunters_moon import rules
from engine.hunters_moon.sheets import Place
from gui.hunters_moon.art import IDLE_SECONDS
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.screen import IDLE_SECONDS as PLAYERS_IDLE_SECONDS
from tests.gui.hunters_moon.playing import ENTER, ESCAPE, begin, changed, roll, saved_hunt, write
from tests.gui.playing import display_of, words_in
from tests.gui.secrecy import MOST_GLOW, carry_the_pointer, fingerprint, glow_spread, glows_of, public_face, trace_of


def secretive(word, part, skills):
    beast = {
        "habit": f"{word} habit",
        "notes": word,
        "weak_point": part,
        "skills": skills,
        "abilities": [word],
        "links": {},
    }
    campaign = changed()
    campaign = campaign.edited(rules=campaign.rules.with_ability(word, {"name": f"{word} claw"}))
    campaign = changed(campaign, beast=beast, sera={"notes": word})
    depot = Place(name="Depot", prize=f"{word} prize", clue=f"{word} clue", effect={"text": f"{word} effect"})
    campaign = campaign.edited(notes=word, story={"sundown": word})
    return campaign.with_place("depot", depot).edited(table=["market", "depot" if part == "gut" else "baths"])


def watch(app, word, *secrets):
    """What the table, and then Jun, get to see while Sera finds and keeps two secrets and a battle begins."""
    faces = []

    def glance():
        faces.append(public_face(app))
        app.key(ESCAPE)
        faces.append(public_face(app))
        app.hold()

    begin(app, secretive(word, *secrets), phase="drama")
    assert word in words_in(app.screen)
    for who, place in (("sera", "depot"), ("jun", "reservoir")):
        app.click(f"row-{who}", f"visit-{place}", "reply-search")
        roll(app, "6 6")
        app.click("reply-inquire")
        roll(app, "3 4")
        roll(app, "6 6")
        glance()
        app.click("hand-over")
        faces.append(public_face(app))
        app.hold()
        faces.append(public_face(app))
        if who == "sera":
            assert f"{word} prize" in words_in(app.screen)
        else:
            faces.append([fingerprint(app.picture()), words_in(app.window)])
        app.click("keep")
        faces.append(public_face(app))
        app.hold()
    write(app, "dice-line", f"s1d{len(secrets[1]) * 10}")
    app.key(ENTER)
    glance()
    app.click("next", "next")
    glance()
    app.click("next", "row-beast", "attack-jun")
    glance()
    app.key(ESCAPE)
    app.click("look-again", "seat-2")
    app.hold()
    assert "Reservoir" in words_in(app.screen)
    return [*faces, [fingerprint(app.picture()), words_in(app.window)]]


def test_no_secret_reaches_the_public_view_the_display_or_another_hunter(launch):
    first = watch(launch(motion=True), "xyzzy", "gut", ["bite"])

    assert "xyzzy" not in str(first)
    assert first == watch(launch(motion=True), "plugh", "heart", ["run", "hide"])


def test_a_planted_leak_is_noticed(launch, monkeypatch):
    honest = rules.view_of
    monkeypatch.setattr(
        rules, "view_of", lambda history, seats, hunter, _, sample: honest(history, seats, hunter, True, sample)
    )

    assert watch(launch(), "xyzzy", "gut", ["bite"]) != watch(launch(), "plugh", "heart", ["run", "hide"])


def at_the_curtain(app, depot):
    """Sera has searched and inquired at the depot, and is being handed the laptop."""
    begin(carry_the_pointer(app), changed().with_place("depot", depot), phase="drama")
    app.click("row-sera", "visit-depot", "reply-search")
    roll(app, "6 6")
    app.click("reply-inquire")
    roll(app, "3 4")
    roll(app, "6 6")
    app.click("hand-over")
    return app


DEPOTS = [
    Place(name="Depot", prize="grenade", clue="A long clue, of which there is more. " * 3),
    Place(name="Depot", prize="charm"),
]


@pytest.mark.parametrize("killed", [False, True])
def test_a_visit_leaves_no_trace_of_what_was_read_or_ticked(launch, killed):
    traces = []
    for depot, ticks in zip(DEPOTS, (["tick-clue"], []), strict=True):
        app = at_the_curtain(launch(motion=True), depot)
        app.hold()
        app.click(*ticks)
        if killed:
            saved, app = saved_hunt(app), launch(motion=True)
            app.host.resume_game(saved)
        else:
            app.key(ESCAPE)
            traces.append(trace_of(app))
            app.hold()
            app.click("keep")
        traces.append(trace_of(app))

    assert traces[: len(traces) // 2] == traces[len(traces) // 2 :]


def test_a_find_and_nothing_here_glow_alike(launch):
    glows = []
    for depot in (DEPOTS[0], Place(name="Depot")):
        app = at_the_curtain(launch(motion=True), depot)
        app.hold()
        glows += glows_of(app)

    assert glow_spread(glows) < MOST_GLOW


def test_a_hunters_secrets_and_the_game_masters_screen_close_when_left_alone(launch):
    app = at_the_curtain(launch(), DEPOTS[0])
    app.hold()
    app.wait(PLAYERS_IDLE_SECONDS + 1)
    assert isinstance(app.screen, Curtain)
    app.key(ESCAPE)
    app.hold()
    assert app.has("hand-over")

    app.wait(IDLE_SECONDS + 1)

    assert [screen.secret for screen in app.window.screens] == [False]


def test_a_look_is_named_to_the_table(launch):
    app = begin(launch(), hold=False)
    app.click("look-again", "seat-2")
    app.hold()
    assert "Jun" in words_in(display_of(app))

    app.click("done")

    assert app.screen.announcement() == app.host.text("looked-again", names="Jun")
    assert app.screen.announcement() in words_in(display_of(app))
