"""The shape of the source: no import circles, and languages listed in one place."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from engine.languages import LANGUAGES
from gui.resources import TRANSLATIONS

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path.read_text("utf-8")
    for top in ("engine", "gui", "scripts")
    for path in (ROOT / top).rglob("*.py")
}


def imported_at_run_time(node):
    """An import inside a function counts, and one under `TYPE_CHECKING` does not."""
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names):
            yield from (name if (name := f"{module}.{alias.name}") in MODULES else module for alias in names)
    for child in ast.iter_child_nodes(node):
        yield from imported_at_run_time(child)


def circle_among(modules):
    graph = {name: set(imported_at_run_time(ast.parse(source))) for name, source in modules.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_among(MODULES) == []


@pytest.mark.parametrize(("heading", "circle"), [("def later():", {"a", "b"}), ("if TYPE_CHECKING:", set())])
def test_a_circle_is_found_inside_a_function_but_not_among_types(heading, circle):
    assert set(circle_among({"a": "import b", "b": f"{heading}\n    from a import name"})) == circle


def test_no_file_but_the_table_of_languages_names_one():
    """The first is the usual default. `take_pictures` only chooses which the manual's pictures show."""
    code = "|".join(LANGUAGES[1:])
    named = re.compile(rf"""["']({code})([_-]\w+)?["']|[(|{{,]({code})[|)}}]""")
    builds = [ROOT / "build.spec", ROOT / "scripts" / "make_archive", *ROOT.glob(".github/workflows/*")]
    sources = MODULES | {path.name: path.read_text("utf-8") for path in builds}

    assert {name for name, source in sources.items() if named.search(source)} == {
        "engine.languages",
        "scripts.take_pictures",
    }


def test_each_language_has_a_folder_with_the_same_files():
    files = {folder.name: sorted(path.name for path in folder.glob("[!.]*")) for folder in TRANSLATIONS.glob("[!.]*")}

    assert files == dict.fromkeys(LANGUAGES, files[LANGUAGES[0]])
