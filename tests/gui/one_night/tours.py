"""Walks through every screen of One Night, calling `look(name)` on each."""

from itertools import count

from PySide6.QtTest import QTest

from gui.table.secrets.curtain import Curtain
from tests.gui.one_night.playing import acting, deal, hear_the_bots, pass_the_visit, play_the_night, vote_and_reveal
from tests.gui.playing import reveal, take_turn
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
    tour_with_bots(app, names, look)


def tour_with_bots(app, names, look):
    tour_seating_bots(app, names, look)
    tour_the_guided_game(app, names, look)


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
    play_the_night(app, look=lambda: look("dawn"))
    look("base-day")
    app.click("seat-0")
    look("speaker")
    app.click("role-seer", "seat-0", "seat-1")
    look("statement-begun")
    app.click("role-werewolf", "role-robber", "seat-1", "seat-1", "seat-1", "seat-2", "seat-2", "role-seer")
    app.click("seat-2", "seat-c0", "role-hunter", "seat-2", "kind-now", "role-robber")
    app.wait(1)
    look("statements")
    app.click("seat-1", "trace")
    look("traced")
    app.click("notes")
    look("notes")
    app.click("back-to-table")
    app.wait(301)
    look("day-over")
    app.click("point")
    look("count")
    app.wait(3)
    look("point")
    app.wait(2)
    for voter in range(len(names)):
        if voter < 2:
            look(f"entry-{next(numbers)}")
        app.click(app.offered("target-")[0])
    look("entry-complete")
    app.click("back-to-talk", "secret")
    take_turn(app, look=lambda: look(f"vote-{next(numbers)}"))
    while isinstance(app.screen, Curtain):
        pass_the_visit(app)
    look("gate")
    reveal(app, lambda: look(f"reveal-{next(numbers)}"))
    look("base-result")
    app.click("page-claims")
    look("statements-judged")
    app.click("page-odds")
    app.wait(1)
    look("odds")


def tour_every_box(app, names, look):
    numbers = count(1)
    variants = {"alien": "view-together", "exposer": "two", "rascal": "village-idiot", "empath": "all-empath"}
    deal(app, cut_to_size(CROWDED, names), names, ripple="witch", oracle="join-werewolves", **variants)

    def look_at_the_night():
        if app.has("continue") or app.screen.secret:
            look(f"night-{next(numbers)}")

    play_the_night(app, acting, look_at_the_night, seats=(1, 9))
    look("day")
    app.click("notes")
    look("day-notes")
    app.click("back-to-table")
    roles = app.offered("role-")
    app.click("role-paranormal-investigator", "seat-1", "role-paranormal-investigator", "seat-0", roles[-1])
    look("day-claims")
    app.key(ESCAPE)
    app.click("seat-2", "kind-marks")
    look("day-marks")
    app.click("kind-gave-mark", "seat-1", app.offered("mark-")[-1], "seat-2", "kind-marks", "kind-swapped-marks")
    app.click("seat-0", "seat-1")
    look("day-marks-stated")
    vote_and_reveal(app)
    for page in ("result", "why", "claims", "hunches"):
        app.click(f"page-{page}")
        look(page)
    app.click("page-recap")
    for viewer in ("viewer-1", "viewer-all"):
        app.click(viewer)
        while app.offered("next"):
            if (step := next(numbers)) % 2:
                look(f"recap-{viewer}-{step}")
            app.click("next")
        look(f"recap-{viewer}-dawn")
    app.click("chart")
    look("recap-chart")


def tour_the_guided_game(app, names, look):
    """A newcomer does as the guide says."""
    numbers = count(1)
    app.seat(names[:1])
    app.host.open_lesson("one-night")
    look("lesson")
    app.click("guided")
    while not app.has("hold"):
        app.wait(0.5)
    look("curtain")
    app.hold()
    look("visit")
    app.click("pick-1")
    look("picked")
    app.make_picks(max)
    look("seen")
    app.finish_visit()
    play_the_night(app, look=lambda: look("dawn"))
    hear_the_bots(app, lambda: look(f"story-{next(numbers)}"))
    app.click("seat-2", "role-seer")
    look("claimed")
    app.click("seat-2", "seat-1", "role-werewolf")
    app.wait(1)
    look("told")
    app.click("seat-1", "trace")
    look("traced")
    app.click("seat-0")
    look("asking")
    app.click("ask-suspect")
    hear_the_bots(app)
    look("answered")
    app.click("call-the-vote")
    hear_the_bots(app, lambda: look(f"last-words-{next(numbers)}"))
    look("vote")
    app.click("target-4", "confirm")
    look("gate")
    reveal(app, lambda: look(f"reveal-{next(numbers)}"))
    look("result")
    app.click("to-reasons")
    for _ in range(4):
        look(f"reason-{next(numbers)}")
        app.click("more")
    app.click("page-recap")
    look("recap")


def tour_seating_bots(app, names, look):
    app.seat(names[:2])
    app.host.open_setup("one-night")
    app.host.close_overlays()
    look("short-table")
    app.click("add-bots")
    look("with-bots")
    app.click("bots", "seat-1", "bot-kind-naive")
    look("bots")
    app.click(*["bot-count-plus"] * 5)
    look("most-bots")
    app.click(*["bot-count-minus"] * 8, "done")
    app.key(ESCAPE)
