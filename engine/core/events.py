"""Events are named tuples. Each kind has a stored name, which is part of the save format for good."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from engine.core.audience import Audience
from engine.core.messages import Message, RefusedError, quoted

Event = tuple[Any, ...]
Told = tuple[Audience, Event]
EventT = TypeVar("EventT", bound=Event)


@cache
def _adapter(kind: type[Event]) -> TypeAdapter[Event]:
    return TypeAdapter(kind)


class EventKinds:
    """One game's kinds of event, by stored name."""

    def __init__(self) -> None:
        self._kinds: dict[str, type[Event]] = {}
        self._names: dict[type[Event], str] = {}

    def kind(self, name: str) -> Callable[[type[EventT]], type[EventT]]:
        def register(kind: type[EventT]) -> type[EventT]:
            self._kinds[name] = kind
            self._names[kind] = name
            return kind

        return register

    def dump(self, event: Event) -> tuple[str, dict[str, Any]]:
        """The stored name of an event, and its arguments by name."""
        named: Any = event
        return self._names[type(event)], named._asdict()

    def load(self, name: str, args: dict[str, Any]) -> Event:
        try:
            return _adapter(self._kinds[name]).validate_python(args)
        except (KeyError, ValidationError) as error:
            raise RefusedError(Message("field-wrong", field="events", value=quoted(name))) from error
