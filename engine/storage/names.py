"""Players' names: what counts as one, and when two look alike."""

import re
import unicodedata
from functools import lru_cache

from engine.core.messages import Message, RefusedError, quoted

LONGEST_NAME = 20
# Direction overrides would reorder the words around a name.
_DROPPED = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Unicode files these under letters and symbols, but they draw as a gap.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# These and the format characters draw nothing of their own, though emoji and some scripts need them inside a word.
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def clean_name(typed: str) -> str:
    """`typed` trimmed, single-spaced and NFC-normalised. Raises `RefusedError` unless 1 to 20 characters are left.

    Stored names are held to this alone, so it must never get stricter.
    """
    name = _tidied(typed)
    if not name:
        raise RefusedError(Message("name-empty"))
    if len(name) > LONGEST_NAME:
        raise RefusedError(Message("name-too-long", name=quoted(name), most=LONGEST_NAME))
    return name


def new_name(typed: str) -> str:
    """`clean_name` for a name that is being entered, which must also show something."""
    if typed.strip() and all(unicodedata.category(char)[0] in "MZ" for char in appearance(typed)):
        raise RefusedError(Message("name-invisible"))
    return clean_name(_BLANKS.sub(" ", typed).replace("\N{SOFT HYPHEN}", ""))


@lru_cache(maxsize=1024)
def appearance(name: str) -> str:
    """Equal for two names that differ only in letter case, character width or what cannot be seen."""
    seen = "".join(char for char in _UNSEEN.sub("", _BLANKS.sub(" ", name)) if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", _tidied(seen)).casefold()


def _tidied(typed: str) -> str:
    printable = "".join(char for char in typed if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join(_DROPPED.sub("", printable).split()))
