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


def tour_around_a_game(app, names, look):
    """Home with two games to continue, settings, a card's rule, a lesson and the screen after an error."""
    for count in (7, 8):
        deal(app, " ".join(EVERY_ROLE.split()[:count]), names)
        app.wait(60)
    app.host.go_home()
    app.click("older")
    look("home")
    app.click("settings")
    look("settings")
    app.click("done", "continue")
    app.host.open_rules("one-night", "doppelganger")
    look("rule")
    app.host.meet_error(KeyError())
    app.wait(0)
    look("trouble")
    app.click("home", "game-one-night")
    look("lesson")
    while app.has("next"):
        app.click("next")
    look("lesson-end")
    app.click("finish")
