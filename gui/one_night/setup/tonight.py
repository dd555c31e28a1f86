"""Tonight's roles, before the deal: each in wake order with its rule, and what is new."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from engine.core.messages import Message
from engine.one_night.decks import in_wake_order
from engine.one_night.game import GAME
from engine.one_night.setup import role_name
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.layout import FILL, GAP, MARGIN
from gui.kit.pressable import Action
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, FINE_PRINT, GOLD, LEFT, MUTED, RIGHT
from gui.one_night.art import listed_roles
from gui.table.host import Host
from gui.table.screen import HEADLINE, Overlay, headline
from gui.table.widgets.role_list import ListedRole, place_role, place_roles
from gui.text import Text

_ON_A_DISPLAY_PAGE = 2, 3
_PAGE_SECONDS = 12


def newcomers_to(host: Host, role: str, players: Sequence[Player]) -> list[Player] | None:
    """Those who have never played with `role`. `None` if nobody has, which is all that a nameless table can know."""
    met = host.settings.roles_met.get(GAME.id, {}).get(role)
    return None if met is None else [player for player in players if player.id not in met]


def note_the_roles_met(host: Host, deck: Sequence[str], players: Sequence[Player]) -> None:
    met = host.settings.roles_met.get(GAME.id, {})
    met = met | {role: tuple(dict.fromkeys([*met.get(role, ()), *(each.id for each in players)])) for role in deck}
    host.remember(roles_met={**host.settings.roles_met, GAME.id: met})


def refit_sentence(text: Text, before: Sequence[str], deck: Sequence[str], players: int) -> str:
    """What a change of the head count did to the deck, if anything."""
    changes = {"added": Counter(deck) - Counter(before), "dropped": Counter(before) - Counter(deck)}
    said = [
        text(f"one-night-refit-{change}", roles=", ".join(text(role_name(role)) for role in roles.elements()))
        for change, roles in changes.items()
        if roles
    ]
    return " ".join([text("one-night-refit", count=players), *said]) if said else ""


class TonightsRoles(Overlay):
    """The page that presents the deck. The table display turns through it by itself."""

    on_display = True

    def __init__(
        self, host: Host, deck: Sequence[str], players: Sequence[Player], news: Sequence[str], deal: Action | None
    ) -> None:
        super().__init__(host)
        self.game_id = GAME.id
        self._deck, self._players, self._news, self._deal = deck, players, " ".join(filter(None, news)), deal
        self._page, self._pages = 0, ceil(len(set(deck)) / (_ON_A_DISPLAY_PAGE[0] * _ON_A_DISPLAY_PAGE[1]))
        self._turn = host.clock.alarm(self, self._turn_the_display)
        if self._pages > 1:
            self._turn.set(_PAGE_SECONDS)

    def clear_secrets(self) -> None:
        self._turn.cancel()

    def build(self) -> None:
        text, title = self.text, self.text("tonights-roles")
        bar, body, foot = self.heading(title)
        self.label(text("one-night-in-wake-order"), BODY.but(colour=MUTED, align=RIGHT), bar)
        place_roles(self, self._roles(), body, title)
        name, label = ("deal", "start") if self._deal else ("close", "close")
        rest = self.place_buttons(foot, Button(name, text(label), self._deal or self.escape, Look.GOLD))
        self.label(self._news, BODY.but(colour=GOLD, align=LEFT, least=FINE_PRINT), rest.inset(GAP, 0))

    def build_display(self, area: Area) -> None:
        text, roles = self.text, self._roles()
        title, body, foot = area.room.inset(MARGIN, GAP).rows(HEADLINE, FILL, DISPLAY_BODY.height(2), gap=GAP / 2)
        _, title, page = title.columns(FILL, FILL * 4, FILL)
        headline(area, text, Message("tonights-roles"), title, DISPLAY_TITLE)
        area.label(f"{self._page + 1} / {self._pages}" * (self._pages > 1), DISPLAY_BODY.but(colour=MUTED), page)
        cells = body.cells(*_ON_A_DISPLAY_PAGE, gap=GAP)
        for role, cell in zip(roles[self._page * len(cells) :], cells, strict=False):
            place_role(area, role, cell, DISPLAY_BODY.but(size=DISPLAY_BODY.least), cell.width() / 6)
        area.label(self._news, DISPLAY_BODY.but(colour=GOLD, least=FINE_PRINT), foot)

    def _roles(self) -> list[ListedRole]:
        roles = zip(dict.fromkeys(in_wake_order(self._deck)), listed_roles(self.text, self._deck), strict=True)
        return [listed._replace(tag=self._tag(role)) for role, listed in roles]

    def _tag(self, role: str) -> str:
        new_to = newcomers_to(self.host, role, self._players)
        if new_to is None or (new_to and len(new_to) == len(self._players)):
            return self.text("one-night-new")
        return self.text("one-night-new-to", count=len(new_to)) if new_to else ""

    def _turn_the_display(self) -> None:
        self._page = (self._page + 1) % self._pages
        self._turn.set(_PAGE_SECONDS)
        self.rebuild()
