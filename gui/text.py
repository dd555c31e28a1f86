"""Every word that a player sees, from the Fluent files in `translations/`. No Qt, so the commands use it too."""

from __future__ import annotations

import locale
import logging
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from babel import negotiate_locale
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from engine.core.messages import Message, quoted
from engine.languages import FALLBACK, LANGUAGE_ROWS, LANGUAGES
from gui.grammar import josa, list_of
from gui.grammar import searchable as searchable
from gui.resources import TRANSLATIONS

LANGUAGE_NAMES = {code: row.name for code, row in LANGUAGE_ROWS.items()}
CATALOGUES = sorted((path.stem for path in (TRANSLATIONS / FALLBACK).glob("*.ftl")), key=len, reverse=True)
SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")
"""Whose keys and settings the words name."""
_KEYS = {"undo": ("Ctrl+Z", "⌘Z"), "rules": ("F1", "⌘?"), "fullscreen": ("F11", "Control+⌘F")}
"""Each shortcut's usual name, and a Mac's."""
_FUNCTIONS: dict[str, Any] = {"JOSA": josa, "KEY": lambda action: _KEYS[action][SYSTEM == "mac"]}
_LARGEST_NUMBER = 10**15
_UNKNOWN = "?"
"""Stands for a message that there is not, such as the name of a role that only a changed file has."""

log = logging.getLogger(__name__)

Argument = int | str | Message


@cache
def catalogue_of(message_id: str) -> str:
    """A message is in the file whose name begins its id, or else in `app`."""
    return next((name for name in CATALOGUES if message_id.startswith(f"{name}-")), "app")


@cache
def bundle_of(language: str, catalogue: str) -> FluentBundle:
    """One file, read when it is first needed. A message can refer only to others in its own file."""
    bundle = FluentBundle([language], functions=_FUNCTIONS, use_isolating=False)
    source = (TRANSLATIONS / language / f"{catalogue}.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


@lru_cache(maxsize=4096)
def _say(language: str, message_id: str, args: tuple[tuple[str, int | str], ...]) -> str:
    bundle = bundle_of(language, catalogue_of(message_id))
    if not bundle.has_message(message_id) or (pattern := bundle.get_message(message_id).value) is None:
        log.warning("No message %s in %s", message_id, language)
        return _UNKNOWN if language == FALLBACK else _say(FALLBACK, message_id, args)
    words, errors = bundle.format_pattern(pattern, dict(args))
    if errors:
        log.warning("Message %s in %s: %s", message_id, language, errors)
    for _, value in args:
        if isinstance(value, str) and value.endswith("."):  # "Sam K." ends a sentence with one stop.
            words = str(words).replace(f"{value}.", value)
    return str(words)


@dataclass(frozen=True)
class Text:
    """The messages of one language. `second` is the one that headlines and role names show as well."""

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
        return bundle_of(self.language, catalogue_of(message_id)).has_message(message_id)

    def listed(self, items: Iterable[str]) -> str:
        """A, B and C."""
        return list_of(list(items), LANGUAGE_ROWS[self.language])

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


def first_supported(tags: Iterable[str]) -> str:
    """The first of such tags as `ko_KR.UTF-8` or `es-419` that Moontable speaks, or else English."""
    return negotiate_locale((tag.lower().replace("-", "_").partition(".")[0] for tag in tags), LANGUAGES) or FALLBACK


def terminal_language() -> str:
    # Babel's `default_locale` reads only the first language of a list, and nothing on Windows.
    chosen = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen:
        return first_supported(chosen.split(":"))
    return first_supported([locale.normalize(locale.setlocale(locale.LC_CTYPE).partition("_")[0])])  # "Korean_Korea"
