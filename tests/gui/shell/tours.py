"""Walks through every screen of the shell, calling `look(name)` on each."""

from PySide6.QtCore import Qt

from engine.core.messages import Message
from tests.gui.playing import deal

ESCAPE = Qt.Key.Key_Escape
EVERY_ROLE = "doppelganger seer robber troublemaker werewolf minion mason mason drunk insomniac werewolf hunter tanner"


def tour_the_shell(app, names, look):
    look("home-empty")
    app.click("players")
    look("roster-empty")
    app.key(ESCAPE)
    app.seat(names)
    app.click("players")
    look("roster")
    app.click(app.offered("animal-")[0])
    look("animals")
    app.key(ESCAPE, ESCAPE)
    app.click("settings")
    look("settings")
    app.key(ESCAPE)
    app.click("rules")
    for book in app.offered("book-"):
        app.click(book)
        app.screen.focus_on("contents")
        for title, _ in app.find("contents").rows:
            look(f"rules-{book}-{title}")
            app.key(Qt.Key.Key_Down)
    app.key(ESCAPE)
    deal(app, " ".join(EVERY_ROLE.split()[: len(names) + 3]), names)
    app.key(ESCAPE)
    look("pause")
    app.click("redeal")
    look("curtain-redealt")
    app.key(ESCAPE)
    app.click("look-again")
    look("who-looks")
    app.click("seat-1")
    look("curtain-look-again")
    app.hold()
    look("look-again-before-the-deal")
    app.host.change_settings(hold_to_open=False, laptop_stays=True)
    deal(app, " ".join(EVERY_ROLE.split()[: len(names) + 3]), names)
    app.click("hold")
    look("curtain-two-presses")
    app.host.go_home()
    app.host.warn(Message("not-saved", why=Message("disk-full"), folder="/home/somebody/.local/share/Moontable"))
    look("home")
