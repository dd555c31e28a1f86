"""The one-folder bundle: `uv run --group check pyinstaller build.spec` writes `dist/moontable/`."""

import re
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from gui.kit.fonts import SANS, SERIF
from gui.kit.shapes import icon_file
from gui.resources import package_folder

ROOT = Path(SPECPATH)  # noqa: F821 - PyInstaller provides it

# Parts of Qt and Babel that the app never loads.
UNUSED = re.compile(
    r"""
    Qt6?(Quick|Qml|Pdf|VirtualKeyboard|OpenGL|Egl[Ff][Ss]) | qpdf | qtvirtualkeyboard | ffmpeg
    | (lib)?(avcodec|avformat|avutil|swresample|swscale) | qeglfs | egldeviceintegrations | qvnc | qlinuxfb
    | qgtk3 | lib(gtk|gdk|pango|cairo|atk|atspi|epoxy|pixman|thai|datrie|fribidi|harfbuzz|graphite|gio-|gobject)
    | plugins/(tls|networkinformation)/ | imageformats/(?!(lib)?qsvg|(lib)?qico)
    | translations/qt.*\.qm
    | babel/locale-data/(?!(root|en|es|ko)\.dat)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def used(entries):
    return [entry for entry in entries if not UNUSED.search(Path(entry[0]).as_posix())]


fonts = [(package_folder(package) / name, Path(package, name).parent) for package, name in SANS + SERIF]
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
    excludes=["mypy", "pydantic.mypy", "pygments", "pytest", "rich", "setuptools", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="moontable")
COLLECT(program, used(analysis.binaries), used(analysis.datas), name="moontable")
