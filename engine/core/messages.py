"""What the engine says instead of words: a message id and its arguments."""

from __future__ import annotations

import json
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, init=False)
class Message:
    """An entry of `translations/`. An argument that is itself a message is translated first."""

    id: str
    args: tuple[tuple[str, int | str | Message], ...]

    def __init__(self, message_id: str, /, **args: int | str | Message) -> None:
        object.__setattr__(self, "id", message_id)
        object.__setattr__(self, "args", tuple(args.items()))


class RefusedError(Exception):
    """A setup, an answer or a file was not accepted, and nothing has changed."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def quoted(value: object) -> str:
    """Somebody's input, short enough to repeat in a message. What is not plain text is spelt as JSON spells it."""
    try:
        written = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    except (ValueError, TypeError):  # An integer of thousands of digits, or a key that is no string.
        return "…"
    return written if len(written) <= 40 else written[:39] + "…"
