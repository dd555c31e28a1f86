"""Walks through every screen of the shell and of One Night, calling `look(name)` on each."""

from itertools import count

from PySide6.QtCore import Qt

from engine.core.messages import Message
from tests.gui.playing import deal, take_turn, take_turns

ESCAPE = Qt.Key.Key_Escape
EVERY_ROLE = "doppelganger seer robber troublemaker werewolf minion mason mason drunk insomniac werewolf hunter tanner"


def tour_the_shell(table, names, look):
    look("home-empty")
    table.click("players")
    look("roster-empty")
    table.key(ESCAPE)
    table.seat(names)
    table.click("players")
    look("roster")
    table.click(table.offered("animal-")[0])
    look("animals")
    table.key(ESCAPE, ESCAPE)
    table.click("settings")
    look("settings")
    table.key(ESCAPE)
    table.click("rules")
    for book in table.offered("book-"):
        table.click(book)
        for page in table.offered("page-"):
            table.click(page)
            look(f"rules-{page}")
    table.key(ESCAPE)
    deal(table, " ".join(EVERY_ROLE.split()[: len(names) + 3]), names)
    table.key(ESCAPE)
    look("pause")
    table.click("redeal")
    look("curtain-redealt")
    table.key(ESCAPE)
    table.click("look-again")
    look("who-looks")
    table.click("seat-1")
    look("curtain-look-again")
    table.hold()
    look("look-again-before-the-deal")
    table.app.change_settings(hold_to_open=False, laptop_stays=True)
    deal(table, " ".join(EVERY_ROLE.split()[: len(names) + 3]), names)
    table.click("hold")
    look("curtain-two-presses")
    table.app.go_home()
    table.app.warn(Message("not-saved", why=Message("disk-full"), folder="/home/somebody/.local/share/Moontable"))
    look("home")


def tour_one_night(table, names, look):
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
    table.click("role-werewolf", "role-mason", "role-mason")
    look("setup-odd")

    cards = EVERY_ROLE.split()
    deal(table, " ".join(cards[: len(names)] + cards[-3:]), names)
    take_turns(table, look=lambda: look(f"night-{next(numbers)}"))
    look("day")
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
    look("result")
    table.click("to-recap")
    for teller in table.offered("teller-"):
        table.click(teller)
        while table.offered("next"):
            look(f"recap-{teller}-{next(numbers)}")
            table.click("next")
        look(f"recap-{teller}-dawn")
    table.click("page-hunches")
    look("hunches")
