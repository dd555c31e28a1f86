"""Walks through every screen of One Night, calling `look(name)` on each."""

from itertools import count

from PySide6.QtTest import QTest

from tests.gui.one_night.playing import deal, play_the_night, vote_and_reveal
from tests.gui.playing import take_turn, take_turns
from tests.gui.shell.tours import ESCAPE, EVERY_ROLE

# The longest names, every token, a fourth centre card and most of the variants.
CROWDED = (
    "curator paranormal-investigator alpha-wolf sentinel revealer exposer cupid apprentice-assassin "
    "body-snatcher rascal oracle nostradamus empath"
)


def tour_one_night(app, names, look):
    tour_the_setup(app, names, look)
    tour_the_base_box(app, names, look)
    tour_every_box(app, names, look)


def tour_the_setup(app, names, look):
    numbers = count(1)
    app.seat(names[:2])
    app.click("game-one-night")
    while app.has("next"):
        look(f"lesson-{next(numbers)}")
        app.click("next")
    look("lesson-last")
    app.click("finish")
    look("setup-too-few")
    app.seat(names)
    for preset in app.offered("preset-"):
        app.click(preset)
        look(f"setup-{preset}")
    app.click("start")
    look("tonights-roles")
    app.click("back", "save-deck")
    QTest.keyClicks(app.find("deck-name"), "W" * 20)
    look("setup-naming")
    app.click("keep-deck")
    look("setup-saved")
    app.click("tab-cards", "role-mason", "open-daybreak", "role-curator", "open-vampire", "role-copycat", "role-count")
    for box in app.offered("open-"):
        app.click(box)
        look(f"setup-cards-{box}")
        app.find(f"picker-{box.removeprefix('open-')}-").content.grab()
    QTest.keyClicks(app.find("search"), "a")
    look("setup-search")
    app.click("tab-decks", "box-base", "box-vampire", "box-alien", "delete-0")
    look("setup-no-presets")
    app.click("notice-undo")
    app.key(ESCAPE)


def cut_to_size(cards, names):
    cards = cards.split()
    return cards[: len(names)] + cards[-3:]


def tour_the_base_box(app, names, look):
    numbers = count(1)
    deal(app, cut_to_size(EVERY_ROLE, names), names)
    app.hold()
    app.click("deck")
    look("deck")
    app.key(ESCAPE)
    take_turn(app, look=lambda: look(f"base-night-{next(numbers)}"))
    take_turns(app)
    look("base-day")
    app.wait(301)
    look("day-over")
    app.click("point")
    look("count")
    app.wait(3)
    look("point")
    app.wait(2)
    for _ in names:
        look(f"entry-{next(numbers)}")
        app.click(app.offered("target-")[0])
    look("entry-complete")
    app.click("back-to-talk", "secret")
    take_turn(app, look=lambda: look(f"vote-{next(numbers)}"))
    take_turns(app)
    look("gate")
    app.hold()
    look("base-result")
    app.click("page-claims")
    look("no-claims")


def tour_every_box(app, names, look):
    numbers = count(1)
    variants = {"alien": "view-together", "exposer": "two", "rascal": "village-idiot", "empath": "all-empath"}
    deal(app, cut_to_size(CROWDED, names), names, ripple="witch", oracle="join-werewolves", **variants)

    def look_at_the_night():
        if app.has("continue") or (app.screen.secret and app.screen.seat in (1, 8, 9)):
            look(f"night-{next(numbers)}")

    play_the_night(app, look=look_at_the_night)
    look("day")
    roles = app.offered("role-")
    for seat in range(len(names) - 1):
        app.click(roles[seat], f"seat-{seat}")
    app.click("role-paranormal-investigator", "seat-1", "role-curator", "seat-0", roles[-1])
    look("day-claims")
    vote_and_reveal(app)
    for page in ("result", "why", "claims", "hunches"):
        app.click(f"page-{page}")
        look(page)
    app.click("page-recap")
    for viewer in ("viewer-all", "viewer-1"):
        app.click(viewer)
        while app.offered("next"):
            if (step := next(numbers)) % 2:
                look(f"recap-{viewer}-{step}")
            app.click("next")
        look(f"recap-{viewer}-dawn")
