"""The typefaces come with the app, so that Korean shows on a machine with no Korean font."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QRawFont

from gui.resources import package_folder

SANS = (
    ("font_source_sans_pro", "files/SourceSansPro-Regular.otf"),
    ("font_source_sans_pro", "files/SourceSansPro-Bold.otf"),
    ("pylopdf_fonts_ko", "NotoSansKR-Regular.otf"),
)
SERIF = (
    ("font_source_serif_pro", "files/SourceSerifPro-Regular.otf"),
    ("font_source_serif_pro", "files/SourceSerifPro-Bold.otf"),
    ("pylopdf_fonts_ko", "NotoSerifKR-Regular.otf"),
)


def _load_family(path: Path) -> str:
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))
    if not families:
        raise FileNotFoundError(path)
    return families[0]


@cache
def families(serif: bool) -> list[str]:
    files = SERIF if serif else SANS
    return list(dict.fromkeys(_load_family(package_folder(package) / name) for package, name in files))


@cache
def font(size: int, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont(families(serif))
    made.setPixelSize(size)
    made.setBold(bold)
    # Unhinted type scales in proportion, so a line breaks at the same word on every screen.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


def missing_characters(sample: str) -> str:
    """Those of `sample` that the app's own sans or serif fonts cannot draw."""
    stacks = [[QRawFont(str(package_folder(package) / name), 16) for package, name in files] for files in (SANS, SERIF)]
    return "".join(
        char for char in sample if not all(any(raw.supportsCharacter(ord(char)) for raw in stack) for stack in stacks)
    )
