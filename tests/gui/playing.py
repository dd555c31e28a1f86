"""What players do at the window, and what a test asks of any screen."""

import os
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area, Label
from gui.kit.drawing import typeset
from gui.kit.field import Field
from gui.kit.pressable import Pressable
from gui.one_night.moments import Dawn, Deal
from gui.table.display import DisplayWindow
from gui.table.round_table.moment import Moment
from gui.table.round_table.speech import Bubble
from gui.table.secrets.curtain import Curtain
from gui.table.secrets.screen import SecretScreen
from tests.long import long

NAMES = ["Mina", "Diego", "지호", "Lucía", "Sam", "하준", "Noor", "Tomás", "Ada", "Yuki"]
# Twenty characters each, in the widest letters of their scripts, with and without a place to break.
LONG_NAMES = [
    *("W" * 19 + mark for mark in "MQO"),
    *("뷁" * 19 + mark for mark in "가나다"),
    "Maximiliano Wenceslo",
    "남궁민수 선우정아 황보혜정 제갈공명님",
    "<b>R&D</b> {$name} %",
    "María de los Ángeles",
]

SHAPES = [QSize(1024, 768), QSize(2560, 1080)]
"""Besides the usual 16:9, the tallest window and the widest."""


class Window(NamedTuple):
    """How the window is set for a tour. One of another shape has larger text."""

    language: str
    second: str | None = None
    size: QSize | None = None

    def opened(self, launch):
        app = launch(self.language, self.size)
        app.host.change_settings(second_language=self.second, larger_text=self.size is not None)
        return app

    def __str__(self):
        return "-".join(str(part) for part in (self.language, self.second, self.size and self.size.width()) if part)


WINDOWS = [Window("ko", "es"), long(Window("en")), *(long(Window("es", size=size)) for size in SHAPES)]
"""Besides these, a transcript paints its tour in English, and `check_access` in Spanish with larger text."""


def deal(app, cards, names=NAMES):
    """Start a game of One Night with `cards` dealt in order, the last three to the centre."""
    cards = cards.split()
    app.seat(names[: len(cards) - 3])
    app.chance = WrittenChance({"deal": cards})
    app.host.start_game("one-night", OneNightSetup(deck=sorted(cards)))
    return wait_for_the_deal(app)


def wait_for_the_deal(app):
    while isinstance(app.screen, Deal):
        app.wait(1)
    return app


def reveal(app, look=lambda: None):
    """Hold the gate open, and go on from each beat to the result."""
    app.hold()
    while isinstance(app.screen, Moment):
        look()
        app.key(Qt.Key.Key_Return)


def take_turn(app, choose=min, look=lambda: None):
    """Open the curtain, make every choice and press Done. `look` is called on each screen."""
    look()
    app.hold()
    while app.has("confirm"):
        look()
        app.make_picks(choose)
    look()
    app.finish_visit()


def take_turns(app, *arguments, **options):
    while isinstance(app.screen, Curtain):
        take_turn(app, *arguments, **options)
    if isinstance(app.screen, Dawn):
        app.click("onward")


def words_in(root):
    """Everything that any widget under `root` says or would tell a screen reader, shown or not."""
    return "\n".join(
        f"{widget.accessibleName()} {widget.accessibleDescription()} {widget.toolTip()} {widget.windowTitle()}"
        for widget in (root, *root.findChildren(QWidget))
    )


def on_the_display(app):
    """The screen that the table display follows."""
    return app.host.on_display


def display_of(app):
    """The table display as it would be on a second screen."""
    display = DisplayWindow()
    display.follow(on_the_display(app))
    return display


def type_sizes(paint):
    """The least size at which `paint` sets each of its texts."""
    sizes, arranged = {}, typeset._arranged

    def measured(words, *room):
        setting, lines = arranged(words, *room)
        sizes[words] = min(setting.size, sizes.get(words, setting.size))
        return setting, lines

    with patch.object(typeset, "_arranged", measured):
        paint()
    return sizes


def layout_faults(root):
    """Controls and words that leave their area or lie on one another, and speech that is cut short."""
    faults = []
    for area in (root, *root.findChildren(Area)):
        solid = {widget: box for widget, box in area.places.items() if isinstance(widget, Pressable | Label | Field)}
        name = {widget: widget.objectName() or widget.accessibleName() for widget in solid}
        for widget, box in solid.items():
            if min(box.left(), box.top(), area.design.width() - box.right(), area.design.height() - box.bottom()) < -1:
                faults.append(f"{name[widget]} sticks out")
        for (first, a), (second, b) in combinations(solid.items(), 2):
            shared = a.intersected(b)
            if min(shared.width(), shared.height()) > 8 and name[first] and name[second]:
                faults.append(f"{name[first]} overlaps {name[second]}")
    bubbles = root.findChildren(Bubble)
    return faults + [f"“{each.words}” is cut" for each in bubbles if not each.accessibleName().endswith(each.words)]


def check_fit(app, tour, names, *, every_display=False):
    """Paint every screen of `tour` and its table display, at the window's size, and give the faults of layout.

    `TOUR_PICTURES=folder` keeps the pictures. `every_display` is for a display that goes on behind a seat's screen.
    """
    faults, display = [], DisplayWindow(app.window.width(), app.window.height())

    def look(name):
        roots = {"": app.screen}
        if app.screen is on_the_display(app) or (every_display and isinstance(app.screen, SecretScreen)):
            display.follow(on_the_display(app))
            roots["-display"] = display
        for suffix, root in roots.items():
            picture = root.window().grab()
            if folder := os.environ.get("TOUR_PICTURES"):
                stem = f"{tour.__name__}-{app.host.text.language}-{picture.width()}-{name}{suffix}".replace("/", "")
                picture.save(f"{folder}/{stem}.png")
            faults.extend(f"{name}{suffix}: {fault}" for fault in layout_faults(root))

    app.paints = False
    tour(app, names, look)
    display.deleteLater()
    return faults
