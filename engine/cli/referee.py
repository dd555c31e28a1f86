"""`moontable referee` and `moontable odds`: one case a line in, one result a line out."""

import io
import json
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, TextIO

from pydantic import ConfigDict, Field

from engine.core.messages import Message, RefusedError
from engine.core.reading import Id, Model, encoding_of, parse, parse_json
from engine.games import load_game

LONGEST_LINE = 1_000_000


class Case(Model):
    """One worked example: a game, its setup and its play."""

    model_config = ConfigDict(extra="ignore")

    id: str
    game: Id
    setup: dict[str, Any]
    play: Any = Field(default_factory=dict)


Judge = Callable[[Case], dict[str, Any]]


def _result(case: Case) -> dict[str, Any]:
    return load_game(case.game).referee(case.setup, case.play)


def _odds(case: Case) -> dict[str, Any]:
    return load_game(case.game).odds(case.setup, case.play)


JUDGES: dict[str, Judge] = {"referee": _result, "odds": _odds}


def judge_case(case: Case, say: Callable[[Message], str], judge: Judge = _result) -> dict[str, Any]:
    try:
        return {"id": case.id, "refused": False, **judge(case)}
    except RefusedError as error:
        return {"id": case.id, "refused": True, "reason": say(error.message)}


def read_cases(lines: TextIO) -> Iterator[Case]:
    """Raises `RefusedError`, naming the line, at the first line that is not a case."""
    for number in count(1):
        try:
            line = _next_line(lines)
            if not line:
                break
            # Files that were joined end to end keep a byte order mark at the start of each.
            if line := line.lstrip("\ufeff").strip():
                yield _case_of(line)
        except RefusedError as error:
            raise RefusedError(Message("cli-not-a-case", line=number, why=error.message)) from error


def _next_line(lines: TextIO) -> str:
    try:
        line = lines.readline(LONGEST_LINE + 1)
    except UnicodeError as error:
        raise RefusedError(Message("not-text")) from error
    if len(line.rstrip("\n")) > LONGEST_LINE:
        raise RefusedError(Message("cli-line-too-long", most=LONGEST_LINE))
    return line


def _case_of(line: str) -> Case:
    data = parse_json(line)
    if not isinstance(data, dict):
        raise RefusedError(Message("cli-not-an-object"))
    return parse(Case, data)


def referee(source: io.BufferedReader, out: TextIO, say: Callable[[Message], str], judge: Judge = _result) -> None:
    """Closes `source`."""
    with io.TextIOWrapper(source, encoding=encoding_of(source.peek(2)), errors="surrogateescape") as lines:
        for case in read_cases(lines):
            print(json.dumps(judge_case(case, say, judge), ensure_ascii=False), file=out, flush=True)
