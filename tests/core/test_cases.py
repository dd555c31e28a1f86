"""Every worked case under `tests/cases/`, played through the referee. The expected values are model-labelled."""

import json
from pathlib import Path

import pytest

from engine.cli.referee import Case, judge_case
from engine.languages import LANGUAGES
from gui.text import Text

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def part_named_by(expected, actual):
    """`actual` without the keys that `expected` says nothing about."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: part_named_by(value, actual[key]) for key, value in expected.items() if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return [part_named_by(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_the_referee_agrees_with_the_case(case):
    expected = {"refused": False} | case["expect"]
    # A refusal is worded in every language, so that a reason with no translation fails too.
    for language in LANGUAGES if expected["refused"] else ["en"]:
        result = json.loads(json.dumps(judge_case(Case.model_validate(case), Text(language))))

        assert json.dumps(part_named_by(expected, result)) == json.dumps(expected), result.get("reason")
