"""The decks that the group has saved by name."""

from contextlib import suppress

from engine.core.messages import Message, RefusedError
from engine.core.reading import parse
from engine.one_night.game import GAME
from engine.one_night.setup import OneNightSetup
from gui.table.host import Host


class OwnDecks:
    """The group's saved decks. Each keeps its settings. Other letter case is the same name."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def all(self) -> dict[str, OneNightSetup]:
        """One that this version cannot play is left where it is, and not offered."""
        decks = {}
        for name, stored in self._stored().items():
            with suppress(RefusedError):
                decks[name] = parse(OneNightSetup, stored)
        return decks

    def save(self, name: str, setup: OneNightSetup) -> None:
        before = self._stored()
        others = {other: stored for other, stored in before.items() if other.casefold() != name.casefold()}
        self._store({name: setup.model_dump(mode="json"), **others})
        if len(others) < len(before):
            self._host.notify(Message("one-night-deck-replaced", name=name), lambda: self._store(before))

    def delete(self, name: str) -> None:
        stored = self._stored()[name]
        self._store({other: kept for other, kept in self._stored().items() if other != name})
        self._host.notify(
            Message("one-night-deck-deleted", name=name), lambda: self._store({name: stored, **self._stored()})
        )

    def _stored(self) -> dict[str, dict[str, object]]:
        return self._host.settings.saved_setups.get(GAME.id, {})

    def _store(self, decks: dict[str, dict[str, object]]) -> None:
        self._host.change_settings(saved_setups={**self._host.settings.saved_setups, GAME.id: decks})
