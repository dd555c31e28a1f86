"""Formats the messages that choose by number, refer to others or take a Korean particle."""

import logging
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

_RIEUL = 8
_REFERENCE = re.compile(r"{ *(-?[a-z][\w-]*)")

log = logging.getLogger(__name__)

Sources = Callable[[str, str], str | None]
"""The Fluent source of a message, by language and id."""


def josa(word: str, pair: str) -> str:
    """The Korean particle of `pair` ("이/가", the form after a consonant first) that follows `word`."""
    after_consonant, after_vowel = pair.split("/")
    syllables = [char for char in unicodedata.normalize("NFC", word) if "가" <= char <= "힣"]
    final = (ord(syllables[-1]) - ord("가")) % 28 if syllables else 0
    return after_vowel if final == 0 or (final == _RIEUL and after_vowel == "로") else after_consonant


@cache
def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {"JOSA": josa}
    return FluentBundle([language], functions=functions, use_isolating=False)


def _load(sources: Sources, language: str, message_id: str) -> None:
    """Have the bundle know a message, and any that it refers to."""
    source = sources(language, message_id)
    if source is not None and not _bundle(language).has_message(message_id):
        _bundle(language).add_resource(FluentResource(source))
        for referred in _REFERENCE.findall(source):
            _load(sources, language, referred)


def formatted(sources: Sources, language: str, message_id: str, args: Mapping[str, int | str]) -> str | None:
    """Nothing if the message is missing or broken."""
    _load(sources, language, message_id)
    bundle = _bundle(language)
    if not bundle.has_message(message_id):
        return None
    pattern = bundle.get_message(message_id).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, dict(args))
    if errors:
        log.warning("Message %s in %s: %s", message_id, language, errors)
    return str(words)
