"""What an onlooker gets from the window, for every game's secrecy tests."""

from hashlib import sha256
from random import Random
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QGuiApplication, QImage

from gui.kit.motion import FRAME_SECONDS
from gui.kit.pressable import KEYBOARD_IN_USE, Pressable
from gui.table.secrets.curtain import Curtain
from tests.gui.playing import display_of, words_in

MOST_GLOW = 0.02


def fingerprint(image):
    plain = image.convertToFormat(QImage.Format.Format_RGB32)  # Named, since its bits do not keep it alive.
    return sha256(plain.constBits()).hexdigest()


def public_face(app):
    """The table display's pixels and words; and the laptop's too, unless somebody is behind the curtain."""
    display = display_of(app)
    face = [fingerprint(display.grab().toImage()), words_in(display)]
    display.deleteLater()
    if not any(screen.secret for screen in app.window.screens):
        face += [fingerprint(app.picture()), words_in(app.window)]
    return face


def carry_the_pointer(app):
    """From now on the system's pointer goes where `app` clicks, and stays there, as a real one does."""
    click_at_once = app.click_at_once

    def click(name, *button):
        QCursor.setPos(app.window.mapToGlobal(app.spot_of(name)))
        app.settle()
        click_at_once(name, *button)

    app.click_at_once = click
    return app


def same_random_focus():
    """A secret screen starts with the focus at random. Within this, that chance falls alike every time."""
    return patch("gui.table.secrets.screen.Random", lambda: Random(0))


def trace_of(app):
    """All that the next player finds on the laptop. Use `carry_the_pointer` for the play that leads up to it."""
    window, session = app.window, app.host.game.session
    pixels, focused, cursor = fingerprint(app.picture()), window.focusWidget(), QGuiApplication.overrideCursor()
    return {
        "pixels": pixels,
        "words": words_in(window),
        "pointer": window.mapFromGlobal(QCursor.pos()).toTuple(),
        "cursor": cursor and cursor.shape(),
        "hover": [button.objectName() for button in window.findChildren(Pressable) if button.pointed_at],
        "focus": focused and focused.objectName(),
        "focus ring": bool(window.property(KEYBOARD_IN_USE)),
        "moving": window.motion.is_moving,
        "saved time": session and session.saved.timer,
    }


def frames(app):
    """The window's picture now, and at every third frame until nothing moves."""
    yield app.picture()
    while app.window.motion.is_moving:
        app.wait(3 * FRAME_SECONDS)
        yield app.picture()


def glows_of(app):
    return [glow(frame) for frame in frames(app)]


def glow(image):
    """The mean of red, green and blue, as shares of full scale."""
    small = image.scaled(80, 45, mode=Qt.TransformationMode.SmoothTransformation)
    small.convertTo(QImage.Format.Format_RGBX8888)
    pixels = bytes(small.constBits())
    return [sum(pixels[channel::4]) / (len(pixels) / 4) / 255 for channel in range(3)]


def glow_spread(glows):
    """How far the screens differ, in the channel where they differ most."""
    return max(max(channel) - min(channel) for channel in zip(*glows, strict=True))


def watched_turn(app, rng, look=lambda: None):
    """Take one turn with random picks. Gives whose it was, its clicks, its least time and its sounds."""
    holder, sounds, clicks = app.screen.player.name, len(app.sounds), 0
    app.hold()
    opened = app.clock.now()
    while app.has("confirm"):
        look()
        clicks += app.make_picks(rng.choice)
    look()
    screen, is_one_press = app.screen, not app.has("done")
    if is_one_press:
        app.click(rng.choice(app.offered("pick-")))
        clicks += 1
        look()
    while app.screen is screen and not app.offered("done"):
        app.wait(0.25)
    seconds = round(app.clock.now() - opened)
    if not is_one_press:
        app.click("done")
    return holder, clicks, seconds, app.sounds[sounds:]


def watched_laps(app, seed, look=lambda: None):
    """Play until no curtain is up. Gives the onlooker's trace, and the public face at each curtain and within."""
    rng, trace, faces = Random(seed), [], []
    while isinstance(app.screen, Curtain):
        faces.append(public_face(app))
        inside = []

        def look_inside(inside=inside):
            look()
            inside[:] = inside or [public_face(app)]

        trace.append(watched_turn(app, rng, look_inside))
        faces += inside
    return trace, faces
