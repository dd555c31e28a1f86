"""The bundle: `scripts/make_archive` has PyInstaller write `dist/moontable/`, and on macOS `Moontable.app`."""

import glob
import runpy
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules, copy_metadata
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from engine.languages import LANGUAGES
from gui.kit.drawing.fonts import SANS, SERIF, path_of
from gui.kit.drawing.shapes import icon_file
from gui.resources import ASSETS

ROOT, WORK, DIST = Path(SPECPATH), Path(workpath), Path(DISTPATH)  # noqa: F821 - PyInstaller provides these
VERSION = version("moontable")
is_used, gather = (
    runpy.run_path(str(ROOT / "scripts" / file))[name]
    for file, name in (("bundle_parts.py", "is_used"), ("bundle_licences.py", "gather"))
)


def used(entries):
    return [entry for entry in entries if is_used(entry[0])]


def icon(suffix, side):
    reader, path = QImageReader(str(ASSETS / "icon.svg")), WORK / f"moontable.{suffix}"
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(path)):
        raise SystemExit(f"Qt could not write {path}")
    return str(path)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    facts = {
        "ProductName": "Moontable",
        "FileDescription": "Moontable",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers), [info.StringFileInfo([table]), language]
    )


# PyInstaller reads a source as a pattern, and a variable font has brackets in its name.
fonts = [(glob.escape(str(path_of(file))), Path(*file).parent) for file in sorted({*SANS, *SERIF})]
icons = [(icon_file(suffix), "qtawesome/fonts") for suffix in (".ttf", ".json")]
own = [(ROOT / folder, f"gui/_data/{folder}") for folder in ("assets", "translations")]
versions = [
    entry for name in ("moontable", "PySide6-Essentials", "pydantic", "fluent.runtime") for entry in copy_metadata(name)
]

analysis = Analysis(
    [str(ROOT / "gui" / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(source), str(target)) for source, target in fonts + icons + own] + versions,
    # Games are loaded by name, when they are first opened.
    hiddenimports=collect_submodules("engine") + collect_submodules("gui"),
    excludes=["fontpkg", "mypy", "pydantic.mypy", "pygments", "pytest", "readline", "rich", "setuptools", "tkinter"],
)
binaries = used(analysis.binaries)
gather(WORK / "licences", [Path(entry[1]) for entry in binaries])

# On Windows a program either has a console or has none, and closing a console would end the game.
if sys.platform == "win32":
    consoles, extras = (
        {"moontable": False, "moontable-cli": True},
        {"icon": icon("ico", 256), "version": windows_version()},
    )
else:
    consoles, extras = {"moontable": sys.platform != "darwin"}, {}
modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, **extras)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, used(analysis.datas), name="moontable")
if sys.platform == "linux":  # A Python that was compiled at home keeps some 25 MB for debuggers.
    internal = DIST / "moontable" / "_internal"
    subprocess.run(["strip", "-g", *internal.glob("libpython*"), *internal.glob("python*/lib-dynload/*")], check=True)
shutil.copytree(WORK / "licences", DIST / "moontable" / "licences")
shutil.copyfile(icon("png", 256), DIST / "moontable" / "moontable.png")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Moontable.app",
        icon=icon("icns", 1024),
        version=VERSION,
        bundle_identifier="app.moontable",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "13.0",
            "CFBundleLocalizations": list(LANGUAGES),
        },
    )
