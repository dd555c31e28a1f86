"""The languages that Moontable speaks. Each is one row here and one folder under `translations/`.

The rows are plain data. They are in the engine because stored files are checked against their codes.
"""

from typing import NamedTuple


class FontFile(NamedTuple):
    """A variable font with a weight axis, inside an installed package."""

    package: str
    path: str


class AndChange(NamedTuple):
    """A change of the word for "and" before an item that begins with some sound, which Babel's lists do not know."""

    usual: str
    changed: str
    before: str
    """A regular expression, matched without case or accents."""


class Language(NamedTuple):
    """All that the app knows of one language, apart from its words."""

    code: str
    """Names its folder, and the data that the bundle keeps of Babel and Qt."""
    name: str
    letters_a_second: float
    """Slower than the system's voices at their usual rate, so that a narrated line ends within its time."""
    accents: tuple[str, ...] = ()
    """The voices to prefer, which the narrator's lines are written for."""
    unclear_voices: tuple[str, ...] = ()
    """Those that are hard to follow, by name."""
    fonts: tuple[FontFile, ...] = ()
    """For a script other than Latin, Greek or Cyrillic."""
    lists_with_and: bool = True
    and_change: AndChange | None = None


_ROWS = (
    Language("en", "English", 13.5, ("en_US", "en_GB")),
    Language(
        "ko",
        "한국어",
        5.6,
        ("ko_KR",),
        unclear_voices=("Korean",),  # eSpeak's.
        fonts=(FontFile("justmytype_intl_cjk", "fonts/ofl/notosanskr/NotoSansKR[wght].ttf"),),
        lists_with_and=False,  # Its "and" would have to agree with the last sound of each name.
    ),
    Language("es", "Español", 12.5, ("es_419", "es_MX", "es_US"), and_change=AndChange("y", "e", "h?i(?![aeou])")),
)

LANGUAGE_ROWS = {row.code: row for row in _ROWS}
LANGUAGES = tuple(LANGUAGE_ROWS)
FALLBACK = LANGUAGES[0]
"""The language of a system that speaks none of ours, and of a message that a translation lacks."""
