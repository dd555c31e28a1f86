"""Turns outside input (bytes, JSON, loose data) into checked models, or says what is wrong with it."""

import codecs
import re
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import from_json

from engine.core.messages import Message, RefusedError, quoted


def fold(value: Any) -> Any:
    """Ids are lower case, however somebody typed them."""
    return value.strip().lower() if isinstance(value, str) else value


Id = Annotated[str, BeforeValidator(fold)]


class Model(BaseModel):
    """Immutable data at the edge of the engine. Keys may be in any letter case; unknown ones are refused."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        return {fold(key): value for key, value in data.items()} if isinstance(data, dict) else data


ModelT = TypeVar("ModelT", bound=BaseModel)

_UNION_MEMBERS = ("int", "str", "constrained-str")
_PROBLEMS = {"missing": "field-missing", "extra_forbidden": "field-unknown"}
_NUMBER = re.compile(r"-?\d+(\.0*)?")


def parse(model: type[ModelT], data: object, where: str = "") -> ModelT:
    """Check `data` against `model`, or raise `RefusedError` naming the first field that is wrong."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        # pydantic adds the members of a union to the path; only keys and indexes mean anything to a reader.
        path = [str(part) for part in first["loc"] if part not in _UNION_MEMBERS and "[" not in str(part)]
        field = ".".join(map(quoted, filter(None, [where, *path]))) or "/"
        problem = _PROBLEMS.get(first["type"], "field-wrong")
        if first["type"] == "int_type" and _NUMBER.fullmatch(str(first["input"])):  # 4.0 or "4" look right to a reader.
            problem = "field-not-whole"
        raise RefusedError(Message(problem, field=field, value=quoted(first["input"]).strip() or '""')) from error


def encoding_of(start: bytes) -> str:
    """The encoding of a file that begins with these bytes: UTF-16 if its mark says so, otherwise UTF-8."""
    return "utf-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"


def decode(raw: bytes) -> str:
    try:
        return raw.decode(encoding_of(raw))
    except UnicodeDecodeError as error:
        raise RefusedError(Message("not-text")) from error


def parse_json(text: str) -> Any:
    """Read JSON nested at most 200 deep, which is the parser's own limit."""
    try:
        return from_json(text.encode(), allow_inf_nan=False)
    except UnicodeEncodeError as error:
        raise RefusedError(Message("not-text")) from error
    except ValueError as error:
        if "recursion" in str(error):
            raise RefusedError(Message("json-too-deep")) from error
        spot = re.search(r"line (\d+) column (\d+)", str(error))
        line, column = spot.groups() if spot else ("1", "1")
        if "\n" not in text.strip():
            raise RefusedError(Message("json-broken-line", column=column)) from error
        raise RefusedError(Message("json-broken", line=line, column=column)) from error
