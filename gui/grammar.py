"""The grammar that neither Fluent nor Babel knows: Korean particles, and an "and" that changes with the next sound."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from babel.lists import format_list

from engine.languages import Language

_RIEUL = 8


def josa(word: str, pair: str) -> str:
    """The Korean particle of `pair` ("이/가", the form after a consonant first) that follows `word`."""
    after_consonant, after_vowel = pair.split("/")
    syllables = [char for char in unicodedata.normalize("NFC", word) if "가" <= char <= "힣"]
    final = (ord(syllables[-1]) - ord("가")) % 28 if syllables else 0
    return after_vowel if final == 0 or (final == _RIEUL and after_vowel == "로") else after_consonant


def list_of(items: Sequence[str], language: Language) -> str:
    if not language.lists_with_and:
        return ", ".join(items)
    words, change = format_list(items, locale=language.code), language.and_change
    if change and len(items) > 1 and re.match(change.before, searchable(items[-1])):
        return f"{words.removesuffix(f'{change.usual} {items[-1]}')}{change.changed} {items[-1]}"
    return words


@lru_cache(maxsize=4096)
def searchable(words: str) -> str:
    """Without case or accents. Hangul falls into its letters, so a half-typed syllable matches too."""
    return "".join(char for char in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(char))
