"""Walks through every screen of One Night, calling `look(name)` on each."""

from itertools import count

from PySide6.QtTest import QTest

from tests.gui.one_night.playing import deal, play_the_night, vote_and_reveal
from tests.gui.playing import take_turn, take_turns
from tests.gui.tours import ESCAPE, EVERY_ROLE

# The longest names, every token, a fourth centre card and most of the variants.
CROWDED = (
    "curator paranormal-investigator alpha-wolf sentinel revealer exposer cupid apprentice-assassin "
    "body-snatcher rascal oracle nostradamus empath"
)


def tour_one_night(table, names, look):
    tour_the_setup(table, names, look)
    tour_the_base_box(table, names, look)
    tour_every_box(table, names, look)


def tour_the_setup(table, names, look):
    numbers = count(1)
    table.seat(names[:2])
    table.click("game-one-night")
    while table.has("next"):
        look(f"lesson-{next(numbers)}")
        table.click("next")
    look("lesson-last")
    table.click("finish")
    look("setup-too-few")
    table.seat(names)
    for preset in table.offered("preset-"):
        table.click(preset)
        look(f"setup-{preset}")
    table.click("save-deck")
    QTest.keyClicks(table.find("deck-name"), "W" * 20)
    look("setup-naming")
    table.click("keep-deck")
    look("setup-saved")
    table.click(
        "tab-cards", "role-mason", "open-daybreak", "role-curator", "open-vampire", "role-copycat", "role-count"
    )
    for box in table.offered("open-"):
        table.click(box)
        look(f"setup-cards-{box}")
        table.find(f"shelf-{box.removeprefix('open-')}-").content.grab()
    QTest.keyClicks(table.find("search"), "a")
    look("setup-search")
    table.click("tab-decks", "box-base", "box-vampire", "box-alien", "delete-0")
    look("setup-no-presets")
    table.click("notice-undo")
    table.key(ESCAPE)


def cut_to_size(cards, names):
    cards = cards.split()
    return cards[: len(names)] + cards[-3:]


def tour_the_base_box(table, names, look):
    numbers = count(1)
    deal(table, cut_to_size(EVERY_ROLE, names), names)
    take_turn(table, look=lambda: look(f"base-night-{next(numbers)}"))
    take_turns(table)
    look("base-day")
    table.wait(301)
    look("day-over")
    table.click("point")
    look("count")
    table.wait(3)
    look("point")
    table.wait(2)
    for _ in names:
        look(f"entry-{next(numbers)}")
        table.click(table.offered("target-")[0])
    look("entry-complete")
    table.click("back-to-talk", "secret")
    take_turn(table, look=lambda: look(f"vote-{next(numbers)}"))
    take_turns(table)
    look("gate")
    table.hold()
    look("base-result")
    table.click("page-claims")
    look("no-claims")


def tour_every_box(table, names, look):
    numbers = count(1)
    variants = {"alien": "view-together", "exposer": "two", "rascal": "village-idiot", "empath": "all-empath"}
    deal(table, cut_to_size(CROWDED, names), names, ripple="witch", oracle="join-werewolves", **variants)

    def look_at_the_night():
        if table.has("continue") or (table.screen.secret and table.screen.seat in (1, 8, 9)):
            look(f"night-{next(numbers)}")

    play_the_night(table, look=look_at_the_night)
    look("day")
    roles = table.offered("role-")
    for seat in range(len(names) - 1):
        table.click(roles[seat], f"seat-{seat}")
    table.click("role-paranormal-investigator", "seat-1", "role-curator", "seat-0", roles[-1])
    look("day-claims")
    vote_and_reveal(table)
    for page in ("result", "why", "claims", "hunches"):
        table.click(f"page-{page}")
        look(page)
    table.click("page-recap")
    for teller in ("teller-all", "teller-1"):
        table.click(teller)
        while table.offered("next"):
            if (step := next(numbers)) % 2:
                look(f"recap-{teller}-{step}")
            table.click("next")
        look(f"recap-{teller}-dawn")
