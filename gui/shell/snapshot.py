"""Saves what the table display shows as a picture."""

import os
from datetime import datetime
from pathlib import Path

from platformdirs import user_pictures_path
from PySide6.QtCore import QBuffer

from engine.core.messages import Message
from engine.storage.files import cause_of, free_name, write_whole
from gui.kit.area import discard
from gui.table.display import DisplayWindow
from gui.table.screen import Screen

_FULL_HD = 1920, 1080
_QUICK_PACKING = 80
"""Loses nothing. It takes half the usual time, and the file is a quarter larger."""


def pictures_folder(data_folder: Path) -> Path:
    """With `MOONTABLE_HOME` set, nothing is written outside it."""
    return data_folder / "pictures" if os.environ.get("MOONTABLE_HOME") else user_pictures_path() / "Moontable"


def save_picture(screen: Screen, folder: Path, now: datetime) -> Message:
    """Gives what to tell the table."""
    display, png = DisplayWindow(*_FULL_HD), QBuffer()
    display.follow(screen)
    display.grab().save(png, "PNG", _QUICK_PACKING)
    discard(display)
    try:
        path = free_name(folder, f"moontable-{now:%Y-%m-%d-%H%M%S}.png")
        write_whole(path, bytes(png.data().data()))
    except OSError as error:
        return Message("picture-not-saved", folder=str(folder), why=cause_of(error))
    return Message("picture-saved", file=str(path))
