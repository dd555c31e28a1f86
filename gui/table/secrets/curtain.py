"""The public screen that names the next player. It is given nothing secret."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Visit
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.controls import IconButton
from gui.kit.drawing.shapes import draw_icon
from gui.kit.layout import CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BANNER, DISPLAY_BODY, DISPLAY_NAME, GIANT, GOLD, HEADING, MUTED, NAME, NOTE, TEXT, Style
from gui.table.actions import LOOK_AGAIN, Actions
from gui.table.game_screen import text_for
from gui.table.screen import DISPLAY_HEADLINE, headline
from gui.table.secrets.hold import MOON_SIDE, HoldScreen, place_moon
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge, animal_icon
from gui.text import Text

MIRROR_WARNING = Message("notice-mirrors")
"""It speaks of the laptop's own screen, so the table display leaves it out."""
_MOST_NAMED = 10


def visit_title(game_id: str, visit: Visit) -> Message:
    return Message("game-and-phase", game=Message(f"game-{game_id}"), phase=purpose_of(game_id, visit))


def purpose_of(game_id: str, visit: Visit) -> Message:
    return Message("look-again" if visit.purpose == LOOK_AGAIN else f"{game_id}-visit-{visit.purpose}")


def is_a_glance(visit: Visit) -> bool:
    return not visit.choices and visit.purpose != LOOK_AGAIN


def beside_the_moon(moon: Box) -> list[Box]:
    left, _, right = moon.columns(SIDE + MARGIN, FILL, SIDE + MARGIN)
    return [left, right]


def place_notices(area: Area, text: Text, notices: Sequence[Message], moon: Box) -> None:
    """At the two ends of the row of the moon that is held."""
    for notice, box in zip(notices, beside_the_moon(moon), strict=False):
        icon, words = area.panel(box, GOLD).rows(CONTROL - GAP, FILL)
        alert = Drawing(lambda painter, box: draw_icon(painter, "alert-circle-outline", box.center(), 32, GOLD))
        area.place(alert, icon)
        area.label(text(notice), NOTE.but(colour=TEXT), words)


def lap_badges(text: Text, visit: Visit, seat: Seat) -> list[Badge]:
    """A tick for those who have had their turn."""
    has_been = seat in visit.order[: visit.order.index(visit.seat)]
    return [Badge("check-bold", said=text("curtain-has-been"))] if has_been else []


class Curtain(HoldScreen[SetupT, StateT]):
    """The screen on which the laptop is handed over. It is for the view's own visit, unless another is given."""

    seen_by_all = False
    has_glances = True
    """Whether a visit with no choice ends when the hold does, as a `RoleVisit` does."""

    def __init__(self, view: View[SetupT, StateT], actions: Actions, visit: Visit | None = None) -> None:
        super().__init__(view, actions)
        visit = visit or view.visit
        assert visit is not None
        self.visit, self.notices = visit, actions.take_notices()
        self._offered_take_back = actions.can_take_back()

    @property
    def player(self) -> Player:
        return self.players[self.visit.seat]

    @property
    def text(self) -> Text:
        return text_for(self.host.text, self.player)

    @property
    def public_notices(self) -> list[Message]:
        return [notice for notice in self.notices if notice != MIRROR_WARNING]

    def stays_for(self, view: View[SetupT, StateT]) -> bool:
        return view.visit == self.visit

    def present(self, view: View[SetupT, StateT]) -> None:
        """The table display must not so much as flicker with what is done behind the curtain."""
        self.view = view
        if self._offered_take_back:
            self._offered_take_back = False
            self.rebuild()

    def arrived(self) -> None:
        self.host.leave_no_trace()

    def opened(self) -> None:
        self.do.open_visit()

    def undo(self) -> None:
        if self.visit.purpose != LOOK_AGAIN:
            super().undo()

    def build(self) -> None:
        text, player, (_, body, foot) = self.text, self.player, self.frame()
        if self.visit.purpose == LOOK_AGAIN:
            title = text(visit_title(self.do.game_id, self.visit))
            self.top_bar(IconButton("back", text("back"), self.escape, "arrow-left"), title)
        else:
            self.game_bar(purpose_of(self.do.game_id, self.visit), self._lap(text))
        call, middle, self.foot = body.joined(foot).rows(DISPLAY_HEADLINE - MARGIN, FILL, 2 * CONTROL + MARGIN)
        words = text("curtain-come" if self.host.settings.laptop_stays else "curtain-pass")
        self.label(words, HEADING.but(colour=MUTED, bold=False), call.bottom_part(CONTROL))
        self.moon_row, name, hint = self.hold_rows(middle)
        how = "curtain-hint-glance" if self.has_glances and is_a_glance(self.visit) else "curtain-hint"
        self.place_hold(animal_icon(player.animal), how, text("curtain-open"), self.moon_row, hint)
        self.label(player.name, GIANT, name)
        self._place_order(self, text, self.foot, NAME.but(size=NOTE.size))
        place_notices(self, text, self.notices, self.moon_row)

    def build_display(self, area: Area) -> None:
        text, player = self.host.text, self.player
        rows = area.room.inset(MARGIN).rows(CONTROL, FILL, MOON_SIDE, DISPLAY_HEADLINE + MARGIN, FILL, FILL * 8)
        title, _, moon, name, _, order = rows
        words = " · ".join(filter(None, (text(visit_title(self.do.game_id, self.visit)), self._lap(text))))
        area.label(words, DISPLAY_BODY.but(colour=MUTED), title)
        place_moon(area, moon, animal_icon(player.animal))
        turn = "curtain-looks-again" if self.visit.purpose == LOOK_AGAIN else "curtain-turn"
        headline(area, text, Message(turn, name=player.name), name, BANNER)
        for notice, box in zip(self.public_notices, moon.across(3)[::2], strict=False):
            area.label(text(notice), DISPLAY_BODY.but(colour=GOLD), box)
        self._place_order(area, text, order, DISPLAY_NAME)

    def _lap(self, text: Text) -> str:
        return text("lap-of", lap=self.visit.lap, laps=self.visit.laps) if self.visit.laps > 1 else ""

    def _place_order(self, area: Area, text: Text, room: Box, style: Style) -> None:
        """How far the lap has got."""
        visit, players = self.visit, self.players
        if len(visit.order) < 2:
            return
        named = len(visit.order) <= _MOST_NAMED
        cells = room.centred(height=style.size * 6.2).across(len(visit.order), style.size * 7)
        for seat, cell in zip(visit.order, cells, strict=True):
            here, badges = seat == visit.seat, lap_badges(text, visit, seat)
            shown = SeatView(players[seat], badges=badges, ringed=here, named=named)
            area.place(seat_widget(shown, style=style.but(colour=TEXT if here else MUTED)), cell)
