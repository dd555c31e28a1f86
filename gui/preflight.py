"""Finds what would stop Qt from starting. A missing window library aborts the process with a misleading message."""

import ctypes
import os
import re
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from engine.core.messages import Message
from gui import text

QT_PACKAGES = ("libegl1", "libgl1", "libglib2.0-0", "libfontconfig1", "libdbus-1-3", "libxkbcommon0")
XCB_PACKAGES = (
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1", "libxcb-shape0", "libxcb-xkb1", "libxkbcommon-x11-0"),
)
WAYLAND_PACKAGES = ("libwayland-client0", "libwayland-cursor0", "libwayland-egl1")
SOUND_PACKAGES = ("libpulse0", "libva2", "libva-drm2")
VOICE_PACKAGES = ("speech-dispatcher", "speech-dispatcher-espeak-ng", "libspeechd2")


def missing_library(error: Exception, packages: tuple[str, ...]) -> Message:
    named = re.search(r"lib[\w.+-]+\.so[\d.]*(?=: cannot open)", str(error))
    if named is None:
        return Message("cli-qt-broken", error=str(error))
    return Message("cli-library-missing", library=named.group(), command=f"sudo apt install {' '.join(packages)}")


def voice_remedy(packages: tuple[str, ...] = VOICE_PACKAGES) -> Message:
    """How to get a voice on this system."""
    return Message(f"narrator-remedy-{text.SYSTEM}", command=f"sudo apt install {' '.join(packages)}")


def import_trouble() -> Message | None:
    """What stops any use of Qt, offscreen too."""
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        return missing_library(error, QT_PACKAGES + XCB_PACKAGES)
    return None


def has_display(environment: Mapping[str, str] = os.environ) -> bool:
    return sys.platform != "linux" or bool(environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY"))


def qt_trouble(environment: Mapping[str, str] = os.environ) -> Message | None:
    """What stops a window from opening."""
    if trouble := import_trouble():
        return trouble
    platform = environment.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or (platform and not platform.startswith(("xcb", "wayland"))):
        return None
    if not has_display(environment):
        return Message("cli-no-display")
    on_wayland = bool(environment.get("WAYLAND_DISPLAY")) and not platform.startswith("xcb")
    if on_wayland:
        trouble = _plugin_trouble("libqwayland*.so", WAYLAND_PACKAGES)
        if trouble is None or not environment.get("DISPLAY"):  # Otherwise Qt falls back on X.
            return trouble
    return _plugin_trouble("libqxcb.so", XCB_PACKAGES)


def _plugin_trouble(pattern: str, packages: tuple[str, ...]) -> Message | None:
    from PySide6.QtCore import QLibraryInfo

    try:
        for plugin in Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms").glob(pattern):
            ctypes.CDLL(str(plugin))
    except OSError as error:
        return missing_library(error, packages)
    return None
