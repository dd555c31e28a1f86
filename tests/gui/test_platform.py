"""Qt, the screens and the machine around the app."""

import ctypes
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QWidget

from engine.languages import LANGUAGES
from gui import preflight
from gui.text import Text
from tests.long import long

ROOT = Path(__file__).parents[2]
SCREEN = {"y": 0, "width": 1280, "height": 720, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}


def run_python(*arguments, cwd=ROOT, **environment):
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


def test_doctor_passes_offscreen_and_leaves_the_data_folder_alone(home):
    done = run_python("-m", "gui.main", "doctor")

    assert done.returncode == 0, done.stdout
    assert str(home) in done.stdout
    assert len(re.findall(r"Drew \d+ screens in", done.stdout)) == len(LANGUAGES)
    assert not home.exists()


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("import gui.kit.drawing.fonts as f; f.SERIF = (f.SERIF[0]._replace(path='gone.ttf'),)", "fonts cannot draw"),
        long(
            "from gui.shell.games import GAMES as G; G['mafia'] = G['mafia']._replace(portrait='gone')",
            "gone.svg",
        ),
    ],
    ids=["font", "portrait"],
)
def test_doctor_fails_and_says_what_is_missing(sabotage, cause):
    done = run_python("-c", f"{sabotage}; import gui.main; raise SystemExit(gui.main.main(['doctor']))")

    assert done.returncode == 1
    assert cause in done.stdout


TWO_SCREENS = """
import json, os, pathlib
from gui.launch import start_qt
qt = start_qt()
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from gui.driver import AppDriver
from tests.gui.playing import deal, words_in
table, seen = AppDriver(pathlib.Path(os.environ["MOONTABLE_HOME"])), {}
display = table.host.display
seen["at home"] = "Welcome" in words_in(display.window)
deal(table, "seer werewolf robber werewolf troublemaker villager").settle()
seen["warns of mirrors"] = "mirrored" in words_in(table.screen)
seen["left edge"], seen["fullscreen"] = display.window.geometry().x(), display.window.isFullScreen()
seen["takes focus"] = not display.window.windowFlags() & display.window.windowFlags().WindowDoesNotAcceptFocus
before = words_in(display.window)
table.hold()
seen["in a visit"] = table.screen.secret, "Mina’s turn" in before, words_in(display.window) != before
qt.screenRemoved.emit(qt.screens()[1])
seen["unplugged"] = table.screen.secret, display.window is not None
qt.screenAdded.emit(qt.screens()[1])  # Offscreen Qt gives a new window the keys, as Wayland does.
seen["plugged in"] = "Mina’s turn" in words_in(display.window)
table.wait(3)
keys = display.window.windowHandle()
seen["laptop is active"] = table.window.isActiveWindow()
QTest.keyPress(keys, Qt.Key.Key_Space)
table.wait(1)
QTest.keyRelease(keys, Qt.Key.Key_Space)
seen["by its keys"] = [table.screen.secret]
QTest.keyClick(keys, Qt.Key.Key_Escape)
seen["by its keys"].append(table.screen.secret)
print(json.dumps(seen))
"""


def test_the_table_display_goes_to_the_second_screen_and_survives_losing_it(tmp_path):
    screens = tmp_path / "screens.json"
    screens.write_text(
        json.dumps({"screens": [SCREEN | {"name": "laptop", "x": 0}, SCREEN | {"name": "tv", "x": 1280}]})
    )

    # Qt would cut a whole path at the colon of its drive.
    platform = f"offscreen:configfile={screens.name}"
    done = run_python("-c", TWO_SCREENS, cwd=tmp_path, PYTHONPATH=str(ROOT), QT_QPA_PLATFORM=platform)

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "at home": True,
        "warns of mirrors": False,
        "left edge": 1280,
        "fullscreen": True,
        "takes focus": False,
        "laptop is active": True,
        "by its keys": [True, False],
        "in a visit": [True, True, False],
        "unplugged": [False, False],
        "plugged in": True,
    }


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux leaves Qt's libraries to the system.")
def test_a_missing_library_or_display_is_named_with_its_remedy(monkeypatch):
    def missing(path):
        raise OSError("libxcb-icccm.so.4: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(ctypes, "CDLL", missing)

    assert "neither DISPLAY nor WAYLAND_DISPLAY" in Text("en")(preflight.qt_trouble({}))
    advice = Text("en")(preflight.qt_trouble({"DISPLAY": ":0"}))
    assert "libxcb-icccm.so.4" in advice
    assert "sudo apt install libxcb-cursor0 libxcb-icccm4" in advice


def test_the_set_up_script_installs_every_package_that_the_app_names():
    script = (ROOT / "scripts" / "prepare").read_text().split('"')

    named = preflight.QT_PACKAGES + preflight.XCB_PACKAGES + preflight.WAYLAND_PACKAGES + preflight.SOUND_PACKAGES

    assert set(named) <= set(" ".join(script).split())


def test_pyside_keeps_its_references(qapp):
    """PySide6 6.12.0 lost one to `None` on each void call, and aborted the app after a few thousand."""
    widget, before = QWidget(), sys.getrefcount(None)
    for _ in range(100_000):
        widget.update()

    assert abs(sys.getrefcount(None) - before) < 1000


def test_no_source_file_imports_anything_that_reaches_the_network():
    network = re.compile(r"^\s*(from|import) (socket|ssl|http|urllib|requests|PySide6\.Qt(Network|WebSockets))\b", re.M)

    sources = [path for top in ("engine", "gui") for path in (ROOT / top).rglob("*.py")]

    assert [path.name for path in sources if network.search(path.read_text("utf-8"))] == []
