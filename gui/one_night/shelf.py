"""The decks to choose from: the group's own, and the ready-made ones."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.messages import Message, RefusedError
from engine.core.reading import parse
from engine.one_night.game import GAME
from engine.one_night.laps import lap_range
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.setup import OneNightSetup
from gui.kit.pressable import Action, Pressable
from gui.kit.shapes import draw_badge, draw_box, inset, square
from gui.kit.theme import CAPTION, GOLD, LEFT, LINE, NAME, PANEL, RAISED, RIGHT, TEXT
from gui.kit.typeset import draw_text
from gui.one_night.art import EMBLEMS, role_colour
from gui.table.host import Host
from gui.text import Text

_EMBLEMS_ON_A_TILE = 8


def laps_of(text: Text, deck: Sequence[str]) -> str:
    least, most = lap_range(deck)
    return (
        text("one-night-laps", laps=most) if least == most else text("one-night-laps-between", least=least, most=most)
    )


class DeckTile(Pressable):
    def __init__(
        self, name: str, label: str, laps: str, deck: Sequence[str], on_press: Action, *, picked: bool, tip: str
    ) -> None:
        super().__init__(name, label, on_press, picked=picked, tip=tip)
        roles = list(dict.fromkeys(deck))
        telling = sorted(roles, key=lambda role: (not ROLES[role].kind, ROLES[role].box == BOXES[0]))
        shown = telling if len(roles) <= _EMBLEMS_ON_A_TILE else telling[: _EMBLEMS_ON_A_TILE - 1]
        self._laps, self._roles, self._more = laps, [role for role in roles if role in shown], len(roles) - len(shown)

    def paint(self, painter: QPainter) -> None:
        box, fill = inset(self.box, 3), RAISED if self.lit else PANEL
        draw_box(painter, box, 14, fill, GOLD if self.picked else LINE, 2.4 if self.picked else 1.5)
        name = NAME.but(colour=GOLD if self.picked else TEXT, align=LEFT)
        draw_text(painter, QRectF(14, 6, box.width() - (104 if self._laps else 56), 36), self.accessibleName(), name)
        draw_text(
            painter, QRectF(box.right() - 96, 6, 88, 36), self._laps, CAPTION.but(bold=False, align=RIGHT, least=13)
        )
        centres = [QPointF(28 + 30 * index, box.bottom() - 23) for index in range(_EMBLEMS_ON_A_TILE)]
        for role, centre in zip(self._roles, centres, strict=False):
            draw_badge(painter, EMBLEMS[role], centre, 28, role_colour(role))
        if self._more:
            draw_text(painter, square(centres[-1], 30), f"+{self._more}", CAPTION)


class OwnDecks:
    """The setups that the group has saved by name. Other letter case is the same name."""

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
