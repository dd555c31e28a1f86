"""What Windows and macOS do otherwise, against stand-ins. Speech, files and screens are tested beside their kind."""

import ctypes
import errno
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QWidget

from engine.core import sampling
from engine.languages import LANGUAGES
from gui import command_line, launch, text
from gui.kit import fullscreen
from gui.resources import TRANSLATIONS

ROOT = Path(__file__).parents[1]


def run_on(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform, argv=["moontable"]))


def test_windows_sets_its_type_with_freetype_unless_a_platform_was_chosen(monkeypatch):
    run_on(monkeypatch, launch, "win32")
    assert launch.qt_arguments() == ["moontable"]

    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert launch.qt_arguments() == ["moontable", "-platform", "windows:fontengine=freetype"]


def test_a_worker_gives_way_to_the_window_on_windows(monkeypatch):
    run_on(monkeypatch, sampling, "win32")
    monkeypatch.setattr(ctypes, "windll", windows := Mock(), raising=False)

    sampling.give_way()

    process, priority = windows.kernel32.SetPriorityClass.call_args.args
    assert (process.value, priority) == (ctypes.c_void_p(-1).value, 0x4000)


@pytest.mark.parametrize(("platform", "closed"), [("win32", True), ("linux", False)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, closed):
    run_on(monkeypatch, command_line, platform)

    assert command_line.is_a_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == closed
    assert not command_line.is_a_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.json"))


def test_a_reader_that_closes_the_pipe_gets_no_complaint():
    command = [sys.executable, "-m", "gui.main", "simulate", "mafia", "--games", "1"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()

        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_output_is_utf_8_whatever_the_code_page():
    command, korean = [sys.executable, "-m", "gui.main", "--help", "--lang", "ko"], {"PYTHONIOENCODING": "cp949"}

    done = subprocess.run(command, cwd=ROOT, env=os.environ | korean, capture_output=True)

    assert text.Text("ko")("cli-commands") in done.stdout.decode("utf-8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mac_is_told_its_own_keys(monkeypatch, language):
    monkeypatch.setattr(text, "SYSTEM", "mac")
    words = text._say.__wrapped__(language, "guide-keys-2", ())
    catalogues = (TRANSLATIONS / language).glob("*.ftl")

    assert re.findall("⌘.", words) == ["⌘?", "⌘F", "⌘Z"]
    assert [path.name for path in catalogues if re.search(r"Ctrl\+|\bF1", path.read_text("utf-8"))] == []


@pytest.mark.parametrize("spaces", [None, {"spans-displays": False}, {"spans-displays": True}])
def test_a_mac_without_separate_spaces_gets_no_fullscreen_that_would_blank_the_tv(qtbot, monkeypatch, tmp_path, spaces):
    run_on(monkeypatch, fullscreen, "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (preferences := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    if spaces:
        (preferences / "com.apple.spaces.plist").write_bytes(plistlib.dumps(spaces, fmt=plistlib.FMT_BINARY))
    qtbot.addWidget(window := QWidget())

    fullscreen.fill_the_screen(window)
    spans = spaces == {"spans-displays": True}
    assert (window.isFullScreen(), window.isMaximized(), fullscreen.fills_its_screen(window)) == (
        not spans,
        spans,
        True,
    )
    fullscreen.fill_the_screen(window, False)
    assert not fullscreen.fills_its_screen(window)
