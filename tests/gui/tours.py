"""Walks through every screen of the shell, calling `look(name)` on each."""

from PySide6.QtCore import Qt

from engine.core.messages import Message
from tests.gui.playing import deal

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
        table.screen.focus_on("contents")
        for title, _ in table.find("contents").rows:
            look(f"rules-{book}-{title}")
            table.key(Qt.Key.Key_Down)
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
