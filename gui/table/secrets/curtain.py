"""The public screen that names the next player. It is given nothing secret."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.core.questions import Visit
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import IconButton
from gui.kit.drawing.shapes import draw_icon
from gui.kit.pressable import Action
from gui.kit.theme import (
    BODY,
    DISPLAY_BODY,
    DISPLAY_NAME,
    DISPLAY_TITLE,
    GOLD,
    MUTED,
    NAME,
    TEXT,
    TITLE,
    TOP_CENTRE,
    Style,
)
from gui.table.host import Host
from gui.table.screen import headline
from gui.table.secrets.hold import HoldScreen, draw_lit_moon, moonlight
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import Badge, PlayerTag, animal_icon, place_row
from gui.text import Text

LOOK_AGAIN = "look-again"
MIRROR_WARNING = Message("notice-mirrors")
"""It speaks of the laptop's own screen, so the table display leaves it out."""
_MOST_NAMED = 10


def text_for(host: Host, player: Player) -> Text:
    """A player's own language, with role names in the table's as well so that they can be claimed aloud."""
    table = host.text
    return table if player.language in (None, table.language) else Text(str(player.language), table.language)


def visit_title(game_id: str, visit: Visit) -> Message:
    return Message("game-and-phase", game=Message(f"game-{game_id}"), phase=purpose_of(game_id, visit))


def purpose_of(game_id: str, visit: Visit) -> Message:
    return Message("look-again" if visit.purpose == LOOK_AGAIN else f"{game_id}-visit-{visit.purpose}")


def place_notices(area: Area, text: Text, notices: Sequence[Message]) -> None:
    """On either side of the moon that is held."""
    for notice, x in zip(notices, (40, 900), strict=False):
        area.place(Panel(GOLD), x, 150, 340, 220)
        icon = Drawing(lambda painter, box: draw_icon(painter, "alert-circle-outline", box.center(), 32, GOLD))
        area.place(icon, x + 150, 162, 40, 40)
        area.label(text(notice), BODY.but(size=19), x + 18, 204, 304, 152)


def lap_badges(visit: Visit, seat: Seat) -> list[Badge]:
    """A tick for those who have had their turn."""
    return [Badge("check-bold")] if seat in visit.order[: visit.order.index(visit.seat)] else []


class Curtain(HoldScreen):
    def __init__(
        self,
        host: Host,
        game_id: str,
        visit: Visit,
        players: Callable[[], Sequence[Player]],
        on_open: Action,
        on_escape: Action,
        notices: Sequence[Message] = (),
    ) -> None:
        super().__init__(host)
        self.game_id = game_id
        self._title = visit_title(game_id, visit)
        self._visit, self._players, self._notices = visit, players, notices
        self._on_open, self._on_escape = on_open, on_escape

    @property
    def player(self) -> Player:
        return self._players()[self._visit.seat]

    @property
    def text(self) -> Text:
        return text_for(self.host, self.player)

    @property
    def public_notices(self) -> list[Message]:
        return [notice for notice in self._notices if notice != MIRROR_WARNING]

    def opened(self) -> None:
        self._on_open()

    def escape(self) -> None:
        self._on_escape()

    def build(self) -> None:
        text, player = self.text, self.player
        if self._visit.purpose == LOOK_AGAIN:
            self.top_bar(IconButton("back", text("back"), self.escape, "arrow-left"), text(self._title))
        else:
            self.top_bar(IconButton("pause", text("pause"), self.escape, "pause"), text(self._title), self._lap(text))
        call = text("curtain-come" if self.host.settings.laptop_stays else "curtain-pass")
        self.label(call, Style(28, MUTED), 240, 82, 800, 48)
        self.place_hold(animal_icon(player.animal), "curtain-hint", text("curtain-open"), top=140, hint_y=506)
        self.label(player.name, TITLE.but(size=84), 40, 392, 1200, 108)
        self._place_order(self, 576, 50, NAME.but(size=17, bold=False), widest=124)
        place_notices(self, text, self._notices)

    def build_display(self, area: Area) -> None:
        text, player = self.host.text, self.player
        title = " · ".join(filter(None, (text(self._title), self._lap(text))))
        area.label(title, DISPLAY_BODY.but(colour=MUTED), 40, 20, 1200, 48)
        area.place(moonlight(), 440, 10, 400, 400)
        icon = animal_icon(player.animal)
        area.place(Drawing(lambda painter, box: draw_lit_moon(painter, box, icon)), 510, 80, 260, 260)
        headline(
            area,
            text,
            Message("curtain-turn", name=player.name),
            QRectF(40, 330, 1200, 130),
            DISPLAY_TITLE.but(size=64),
        )
        for index, notice in enumerate(self.public_notices):
            area.label(text(notice), DISPLAY_BODY.but(colour=GOLD), 40 + 780 * index, 84, 420, 240)
        self._place_order(area, 498, 76, DISPLAY_NAME.but(size=26), widest=170)

    def _lap(self, text: Text) -> str:
        return text("lap-of", lap=self._visit.lap, laps=self._visit.laps) if self._visit.laps > 1 else ""

    def _place_order(self, area: Area, y: float, side: float, style: Style, widest: float) -> None:
        """How far the lap has got."""
        visit, players = self._visit, self._players()
        if len(visit.order) < 2:
            return
        named = len(visit.order) <= _MOST_NAMED
        tags = [
            PlayerTag(
                players[seat], side if named else 46, None, ringed=seat == visit.seat, badges=lap_badges(visit, seat)
            )
            for seat in visit.order
        ]
        place_row(area, tags, y, side + 8, widest)
        if named:
            names = [
                name_label(players[seat], style.but(colour=TEXT if seat == visit.seat else MUTED, align=TOP_CENTRE))
                for seat in visit.order
            ]
            place_row(area, names, y + side + 8, style.size * 3, widest)
