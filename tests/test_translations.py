"""Fluent raises nothing for a broken, duplicated or missing message, so the files are checked here."""

import ast
import locale
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

from engine.languages import LANGUAGES
from gui.grammar import josa
from gui.resources import TRANSLATIONS
from gui.text import Text, catalogue_of, first_supported, terminal_language

ROOT = Path(__file__).parents[1]
CATALOGUES = sorted({path.stem for path in TRANSLATIONS.glob("*/*.ftl")})
SOURCE = [ast.parse(path.read_text("utf-8")) for top in ("engine", "gui") for path in (ROOT / top).rglob("*.py")]


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(language, catalogue):
    return FluentParser().parse((TRANSLATIONS / language / f"{catalogue}.ftl").read_text("utf-8")).body


def variables_by_id(language, catalogue):
    return {e.id.name: Variables(e).names for e in entries(language, catalogue) if isinstance(e, ftl.Message)}


ENGLISH = {name: names for catalogue in CATALOGUES for name, names in variables_by_id("en", catalogue).items()}


@pytest.mark.parametrize("catalogue", CATALOGUES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_well_formed_and_matches_the_english(language, catalogue):
    body = entries(language, catalogue)
    ids = [entry.id.name for entry in body if isinstance(entry, ftl.Message)]

    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    assert sorted(ids) == sorted(set(ids))
    assert [name for name in ids if catalogue_of(name) != catalogue] == []
    assert variables_by_id(language, catalogue) == variables_by_id("en", catalogue)
    for name in ids:
        assert Text(language)(name, **dict.fromkeys(ENGLISH[name], "가")).strip()


def is_a_lookup(node):
    called = isinstance(node, ast.Call) and node.args and node.func
    return getattr(called, "id", getattr(called, "attr", None)) in ("text", "Message")


def test_every_message_that_the_code_names_exists_and_gets_its_arguments():
    problems = []
    for call in (node for tree in SOURCE for node in ast.walk(tree) if is_a_lookup(node)):
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for option in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(option, ast.Constant) and None not in given and not ENGLISH.get(option.value, {0}) <= given:
                problems.append(option.value)

    assert problems == []


def test_no_message_is_left_unused():
    nodes = [node for tree in SOURCE for node in ast.walk(tree)]
    literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
    patterns = [
        "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)
        for node in nodes
        if isinstance(node, ast.JoinedStr)
    ]
    built = re.compile("|".join(pattern for pattern in patterns if re.search("[a-z]{2}", pattern)))

    assert [name for name in ENGLISH if name not in literals and not built.fullmatch(name)] == []


def test_a_missing_message_is_logged_and_play_goes_on(caplog):
    assert Text("ko")("no-such-message") == "?"
    assert "No message no-such-message in ko" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("word", "pair", "particle"),
    [("강도", "이/가", "가"), ("사냥꾼", "을/를", "을"), ("마을", "으로/로", "로"), ("하수인", "으로/로", "으로")],
)
def test_a_korean_particle_follows_the_last_sound(word, pair, particle):
    assert josa(word, pair) == particle


def test_the_first_language_that_moontable_speaks_is_chosen():
    assert first_supported(["xx-XX", "es-419", "ko"]) == "es"
    assert first_supported(["ko_KR.UTF-8"]) == "ko"
    assert first_supported(["C.UTF-8"]) == "en"
    assert first_supported(["", "ES.utf8"]) == "es"


def test_the_terminals_language_is_the_first_of_its_list_that_moontable_speaks(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "xx_XX:ko:en")

    assert terminal_language() == "ko"


@pytest.mark.parametrize(("name", "code"), [("Korean_Korea.949", "ko"), ("Spanish_Mexico.1252", "es"), ("C", "en")])
def test_windows_names_its_language_in_words(monkeypatch, name, code):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda category: name)

    assert terminal_language() == code


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Ana", "Luz", "Iñaki"], "Ana, Luz e Iñaki"),
        (["Ana", "Hilda"], "Ana e Hilda"),
        (["Ana", "Íñigo"], "Ana e Íñigo"),
        (["Ana", "Iago"], "Ana y Iago"),
        (["Inés", "Ana"], "Inés y Ana"),
        (["Inés"], "Inés"),
    ],
)
def test_a_spanish_list_says_e_before_the_sound_i(names, words):
    assert Text("es").names(names) == words


@pytest.mark.parametrize(("name", "words"), [("Sam K.", "Sam K."), ("Sam", "Sam."), ("Wait...", "Wait...")])
def test_a_name_that_ends_with_a_stop_ends_its_sentence(name, words):
    assert Text("en")("you-voted", name=name) == f"You voted for {words}"
