"""Every word that a player sees, from the Fluent files in `translations/`. No Qt, so the commands use it too."""

from __future__ import annotations

import locale
import logging
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.core.messages import Message, quoted
from engine.storage.settings import LANGUAGES
from gui.resources import TRANSLATIONS

LANGUAGE_NAMES = {"en": "English", "ko": "한국어", "es": "Español"}
FALLBACK = "en"
_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*(?:\n+[ }].*)*\n", re.MULTILINE)
_BLANK = re.compile(r"{ \$(\w+) }")
_PLAIN_LINE = re.compile(r"[\w-]+ = ((?:[^{}\n]|{ \$\w+ })+)\n")
_SOUNDS_I = re.compile(r"h?i(?![aeou])")  # Spanish "y" becomes "e" before this sound, and CLDR's lists do not know.
_UNGROUPED = range(1000)
_LARGEST_NUMBER = 10**15

log = logging.getLogger(__name__)

Argument = int | str | Message


@cache
def _catalogues() -> list[str]:
    return sorted((path.stem for path in (TRANSLATIONS / FALLBACK).glob("*.ftl")), key=len, reverse=True)


@cache
def catalogue_of(message_id: str) -> str:
    """A message is in the file whose name begins its id, or else in `app`. A file is read when first needed."""
    return next((name for name in _catalogues() if message_id.startswith(f"{name}-")), "app")


@cache
def _sources(language: str, catalogue: str) -> dict[str, str]:
    """A file cut into its messages. Fluent's parser is slow, so each is parsed only when it is first shown."""
    source = (TRANSLATIONS / language / f"{catalogue}.ftl").read_text(encoding="utf-8")
    return {entry.group(1): entry.group() for entry in _ENTRY.finditer(source)}


def source_of(language: str, message_id: str) -> str | None:
    return _sources(language, catalogue_of(message_id.lstrip("-"))).get(message_id)


def filled_in(source: str, args: Mapping[str, int | str]) -> str | None:
    """What Fluent would make of one line with nothing but blanks to fill, or else nothing.

    Most messages are such, the home screen's among them, and loading Fluent would add a fifth to the launch.
    """
    line = _PLAIN_LINE.fullmatch(source)
    if line is None:
        return None
    values = [args.get(name) for name in _BLANK.findall(line[1])]
    if not all(isinstance(value, str) or value in _UNGROUPED for value in values):
        return None
    return _BLANK.sub(lambda blank: str(args[blank[1]]), line[1])


@lru_cache(maxsize=4096)
def _say(language: str, message_id: str, args: tuple[tuple[str, int | str], ...]) -> str:
    words = filled_in(source_of(language, message_id) or "", dict(args))
    if words is None:
        from gui.grammar import formatted

        words = formatted(source_of, language, message_id, dict(args))
    if words is None:
        log.warning("No message %s in %s", message_id, language)
        return message_id if language == FALLBACK else _say(FALLBACK, message_id, args)
    return words


@dataclass(frozen=True)
class Text:
    """Speaks one language. `second` is the one that headlines and role names show as well."""

    language: str
    second: str | None = None

    def __call__(self, message: str | Message, /, **args: Argument) -> str:
        if isinstance(message, Message):
            return self(message.id, **dict(message.args))
        return _say(self.language, message, tuple((name, self._plain(value)) for name, value in args.items()))

    def _plain(self, value: Argument) -> int | str:
        if isinstance(value, Message):
            return self(value)
        # Babel cannot format a number beyond its decimal precision, and bad input may hold one.
        return quoted(value) if isinstance(value, int) and abs(value) > _LARGEST_NUMBER else value

    def has(self, message_id: str) -> bool:
        return message_id in _sources(self.language, catalogue_of(message_id))

    def listed(self, items: Iterable[str]) -> str:
        """A, B and C."""
        items = list(items)
        if self.language == "ko":  # Its "and" would have to agree with the last sound of each name.
            return ", ".join(items)
        from babel.lists import format_list

        words = format_list(items, locale=self.language)
        if self.language == "es" and len(items) > 1 and _SOUNDS_I.match(searchable(items[-1])):
            return f"{words.removesuffix(f'y {items[-1]}')}e {items[-1]}"
        return words

    def names(self, names: Iterable[str]) -> str:
        """Players in a sentence. In Korean each takes 님, so the particle that follows is always the same."""
        return self.listed(self("player-in-list", name=name) for name in names)

    def in_second(self, say: Callable[[Text], str]) -> str:
        """The same words in the second language, or nothing if there is none or they do not differ."""
        other = "" if self.second in (None, self.language) else say(Text(str(self.second)))
        return "" if other == say(self) else other

    def second_name(self, name: Message) -> str:
        return self.in_second(lambda words: words(name))

    def both_names(self, name: Message) -> tuple[str, ...]:
        """A role's or card's name in this language and, where that differs, in the second."""
        return tuple(filter(None, (self(name), self.second_name(name))))


@lru_cache(maxsize=4096)
def searchable(words: str) -> str:
    """Without case or accents. Hangul falls into its letters, so a half-typed syllable matches too."""
    return "".join(char for char in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(char))


def first_supported(tags: Iterable[str]) -> str:
    """The first of such tags as `ko_KR.UTF-8` or `es-419` that Moontable speaks, or else English."""
    codes = (tag.replace("-", "_").split("_")[0].split(".")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), FALLBACK)


def terminal_language() -> str:
    chosen = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen:
        return first_supported(chosen.split(":"))
    windows_names = {"korean": "ko", "spanish": "es"}
    name = locale.setlocale(locale.LC_CTYPE).split("_")[0].lower()
    return first_supported([windows_names.get(name, name)])
