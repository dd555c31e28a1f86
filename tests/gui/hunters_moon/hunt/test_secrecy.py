"""Two hunts that differ only in their secrets look the same to the table and to a hunter who has not found them."""

from engine.hunters_moon import views
from engine.hunters_moon.sheets import Place
from tests.gui.hunters_moon.playing import ESCAPE, begin, changed, roll
from tests.gui.playing import words_in
from tests.gui.secrecy import fingerprint, public_face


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
    first = watch(launch(), "xyzzy", "gut", ["bite"])

    assert "xyzzy" not in str(first)
    assert first == watch(launch(), "plugh", "heart", ["run", "hide"])


def test_a_planted_leak_is_noticed(launch, monkeypatch):
    honest = views._row
    monkeypatch.setattr(views, "_row", lambda hunt, sheet, seats, hunter, _: honest(hunt, sheet, seats, hunter, True))

    assert watch(launch(), "xyzzy", "gut", ["bite"]) != watch(launch(), "plugh", "heart", ["run", "hide"])
