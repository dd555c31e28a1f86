"""The typefaces come with the app, so that every language shows on a machine with no font for it."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QRawFont

from engine.languages import LANGUAGE_ROWS, FontFile
from gui.resources import package_folder

_OTHER_SCRIPTS = tuple(file for language in LANGUAGE_ROWS.values() for file in language.fonts)
SANS = (FontFile("fontpkg_source_sans_3", "files/SourceSans3[wght].ttf"), *_OTHER_SCRIPTS)
SERIF = (FontFile("fontpkg_source_serif_4", "files/SourceSerif4[opsz,wght].ttf"), *_OTHER_SCRIPTS)
_REGULAR, _BOLD = 440, 700
"""The usual 400 looks thin in light letters on a dark ground."""


def path_of(file: FontFile) -> Path:
    return package_folder(file.package) / file.path


@cache
def _family(file: FontFile) -> str:
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path_of(file))))
    if not families:
        raise FileNotFoundError(path_of(file))
    return families[0]


@cache
def font(size: int, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont([_family(file) for file in (SERIF if serif else SANS)])
    made.setPixelSize(size)
    # Not `setBold`: Qt would thicken the file's first weight, which is its thinnest.
    made.setVariableAxis(QFont.Tag("wght"), _BOLD if bold else _REGULAR)
    # Unhinted type scales in proportion, so a line breaks at the same word on every screen.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


def missing_characters(sample: str) -> str:
    """Those of `sample` that the app's own sans or serif fonts cannot draw."""
    stacks = [[QRawFont(str(path_of(file)), 16) for file in files] for files in (SANS, SERIF)]
    return "".join(
        char for char in sample if not all(any(raw.supportsCharacter(ord(char)) for raw in stack) for stack in stacks)
    )
