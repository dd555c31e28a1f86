"""The public screen that names the next player. It is given nothing secret."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.game import SetupT, StateT, View
from engine.core.messages import Message
from engine.core.questions import Visit
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing
from gui.kit.controls import IconButton
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.shapes import draw_icon
from gui.kit.drawing.typeset import text_height, text_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import (
    BANNER,
    DISPLAY_BODY,
    DISPLAY_NAME,
    DISPLAY_SMALL,
    FINE_PRINT,
    GIANT,
    GOLD,
    HEADING,
    LEAD,
    MUTED,
    NAME,
    NOTE,
    TEXT,
    Style,
)
from gui.table.actions import LOOK_AGAIN, Actions
from gui.table.game_screen import text_for
from gui.table.places import at_its_place
from gui.table.round_table.gathering import place_on_display
from gui.table.round_table.moment import table_page
from gui.table.round_table.seating import MOST_IN_A_HORSESHOE
from gui.table.round_table.table import Place, TableView, place_table
from gui.table.screen import DISPLAY_HEADLINE, headline
from gui.table.secrets.hold import MOON_SIDE, HoldScreen, place_moon
from gui.table.widgets.deck import place_deck
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge, animal_icon
from gui.text import Text

MIRROR_WARNING = Message("notice-mirrors")
"""It speaks of the laptop's own screen, so the table display leaves it out."""
_MOST_NAMED = 10
_CALL = HEADING.but(colour=MUTED, bold=False)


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
    """The screen on which the laptop is handed over. It is for the view's own visit, unless another is given.

    A game that is played at the round table gives its `table` and its `deck`.
    """

    seen_by_all = False
    has_glances = True
    """Whether a visit with no choice ends when the hold does, as a `RoleVisit` does."""

    def __init__(self, view: View[SetupT, StateT], actions: Actions, visit: Visit | None = None) -> None:
        super().__init__(view, actions)
        visit = visit or view.visit
        assert visit is not None
        self.visit, self.notices = visit, actions.take_notices()
        self.scene = at_its_place(actions.game_id, self.scene)
        self._offered_take_back = actions.can_take_back()

    @property
    def player(self) -> Player:
        return self.players[self.visit.seat]

    @property
    def emblem(self) -> str:
        return animal_icon(self.player.animal)

    @property
    def text(self) -> Text:
        return text_for(self.host.text, self.player)

    @property
    def public_notices(self) -> list[Message]:
        return [notice for notice in self.notices if notice != MIRROR_WARNING]

    def table(self) -> TableView | None:
        """The public table. The curtain clears its cloth, and marks how far the lap has got."""
        return None

    def deck(self, text: Text) -> Sequence[CardFace]:
        """A face for each card in play, with its name in the second language as its footnote, if there is one."""
        return ()

    def place_on_the_cloth(self, area: Area, room: Box) -> None:
        """What the table display shows between the seats."""
        text = self.host.text
        place_deck(area, room, self.deck(text), DISPLAY_SMALL, two_names=text.second is not None)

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
        words = text("curtain-come" if self.host.settings.laptop_stays else "curtain-pass")
        if sum(not each.is_bot for each in self.players) == 1:
            words = text("curtain-alone")
        if (table := self.table()) is not None:
            self._build_at_the_table(table, words)
            return
        call, middle, self.foot = body.joined(foot).rows(DISPLAY_HEADLINE - MARGIN, FILL, 2 * CONTROL + MARGIN)
        self.label(words, _CALL, call.bottom_part(CONTROL))
        self.moon_row, name, hint = self.hold_rows(middle)
        self.place_hold(self.emblem, self._how, text("curtain-open"), self.moon_row, hint)
        self.label(player.name, GIANT, name)
        self._place_order(self, text, self.foot, NAME.but(size=NOTE.size))
        place_notices(self, text, self.notices, self.moon_row)

    def build_display(self, area: Area) -> None:
        text, player = self.host.text, self.player
        words = " · ".join(filter(None, (text(visit_title(self.do.game_id, self.visit)), self._lap(text))))
        turn = Message("curtain-looks-again" if self.visit.purpose == LOOK_AGAIN else "curtain-turn", name=player.name)
        if (table := self.table()) is not None:
            about = " ".join(map(text, self.public_notices)) or words
            place_on_display(self, area, turn, about, self._in_the_lap(table, text), self.place_on_the_cloth)
            return
        rows = area.room.inset(MARGIN).rows(CONTROL, FILL, MOON_SIDE, DISPLAY_HEADLINE + MARGIN, FILL, FILL * 8)
        title, _, moon, name, _, order = rows
        area.label(words, DISPLAY_BODY.but(colour=MUTED), title)
        place_moon(area, moon, self.emblem)
        headline(area, text, turn, name, BANNER)
        for notice, box in zip(self.public_notices, moon.across(3)[::2], strict=False):
            area.label(text(notice), DISPLAY_BODY.but(colour=GOLD), box)
        self._place_order(area, text, order, DISPLAY_NAME)

    def _in_the_lap(self, table: TableView, text: Text) -> TableView:
        places = []
        for seat, place in enumerate(table.places):
            badges, here = [*lap_badges(text, self.visit, seat), *place.seat.badges], seat == self.visit.seat
            sits_out = seat not in self.visit.order
            places.append(
                Place(replace(place.seat, has_card=False, face=None, badges=badges, picked=here, shaded=sits_out))
            )
        return TableView(places=places, cloth=table.cloth, lines=table.lines)

    def _build_at_the_table(self, table: TableView, words: str) -> None:
        text, (head, sky, room) = self.text, table_page(self, self, len(table.places))
        self.moon_row, self.foot = place_table(self, room, self._in_the_lap(table, text)).middle, self.frame().foot
        call = head.joined(sky)
        if len(table.places) > MOST_IN_A_HORSESHOE:
            widths = text_width(words, _CALL) + MARGIN, text_width(self.player.name, BANNER) + MARGIN
            _, call, name, _ = call.columns(FILL, *widths, FILL)
        else:
            call, name = call.rows(_CALL.size * 1.3, FILL)
        self.label(words, _CALL, call)
        self.label(self.player.name, GIANT, name)
        hold, notices = self.moon_row.columns(FILL, FILL * 1.5 * bool(self.notices))
        is_narrow = hold.width() < min(SIDE, hold.height() + BAR)  # As beside a notice, on a small cloth.
        lines = BAR * (1 + is_narrow)
        moon, hint = hold.centred(height=MOON_SIDE + lines).rows(FILL, lines)
        self.place_hold(self.emblem, self._how, text("curtain-open"), moon, hint, LEAD)
        for notice, box in zip(self.notices, notices.down(len(self.notices), gap=GAP), strict=True):
            style = NOTE.but(colour=TEXT, least=FINE_PRINT)
            height = text_height(text(notice), style, box.width() - 4 * GAP) + 3 * GAP
            self.label(text(notice), style, self.panel(box.centred(height=height), GOLD))
        place_deck(self, self.foot, self.deck(text), NOTE.but(colour=TEXT, least=FINE_PRINT))

    @property
    def _how(self) -> str:
        return "curtain-hint-glance" if self.has_glances and is_a_glance(self.visit) else "curtain-hint"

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
