"""The setups that the group has saved by name, such as its decks or kingdoms."""

from contextlib import suppress
from typing import Generic

from engine.core.game import Game, SetupT, StateT
from engine.core.messages import Message, RefusedError
from engine.core.reading import parse
from gui.table.host import Host


class OwnSetups(Generic[SetupT]):
    """The group's saved setups of one game. Other letter case is the same name.

    Its notices are the messages `<stem>-replaced` and `<stem>-deleted`.
    """

    def __init__(self, host: Host, game: Game[SetupT, StateT], stem: str) -> None:
        self._host, self._game_id, self._type, self._stem = host, game.id, game.setup_type, stem

    def all(self) -> dict[str, SetupT]:
        """One that this version cannot play is left where it is, and not offered."""
        setups = {}
        for name, stored in self._stored().items():
            with suppress(RefusedError):
                setups[name] = parse(self._type, stored)
        return setups

    def save(self, name: str, setup: SetupT) -> None:
        before = self._stored()
        others = {other: stored for other, stored in before.items() if other.casefold() != name.casefold()}
        self._store({name: setup.model_dump(mode="json"), **others})
        if len(others) < len(before):
            self._host.notify(Message(f"{self._stem}-replaced", name=name), lambda: self._store(before))

    def delete(self, name: str) -> None:
        stored = self._stored()[name]
        self._store({other: kept for other, kept in self._stored().items() if other != name})
        self._host.notify(
            Message(f"{self._stem}-deleted", name=name), lambda: self._store({name: stored, **self._stored()})
        )

    def _stored(self) -> dict[str, dict[str, object]]:
        return self._host.settings.saved_setups.get(self._game_id, {})

    def _store(self, setups: dict[str, dict[str, object]]) -> None:
        self._host.change_settings(saved_setups={**self._host.settings.saved_setups, self._game_id: setups})
