"""Filling a screen without blanking another."""

import plistlib
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def blanks_other_screens() -> bool:
    """Fullscreen does that on a Mac whose displays do not have separate Spaces."""
    if sys.platform != "darwin":
        return False
    try:
        spaces = plistlib.loads((Path.home() / "Library/Preferences/com.apple.spaces.plist").read_bytes())
    except (OSError, ValueError):
        return False
    return bool(spaces.get("spans-displays"))


def _filling() -> Qt.WindowState:
    return Qt.WindowState.WindowMaximized if blanks_other_screens() else Qt.WindowState.WindowFullScreen


def fills_its_screen(window: QWidget) -> bool:
    return bool(window.windowState() & _filling())


def fill_the_screen(window: QWidget, fill: bool = True) -> None:
    """Unlike `showFullScreen`, it does not ask for the focus."""
    window.setWindowState(window.windowState() | _filling() if fill else window.windowState() & ~_filling())
