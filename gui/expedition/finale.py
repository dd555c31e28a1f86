"""The public steps of the Finale: the talk, the moonrise, and the Red Moon or the Judgment."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import HandsShown, RoleNamed
from engine.expedition.finale import END_TALK, MOONRISE, RolePick
from engine.expedition.roles import BESIDE_THE_SEER, MOONLIGHT_WOLF, role_name
from gui.expedition.art import EMBLEMS, both_names, mark, role_badge, role_colour, role_face, role_picture
from gui.expedition.board import Board, ExpeditionView, TimedBoard, name_on_display
from gui.expedition.rounds import SeatPickScreen
from gui.expedition.seats import ROW_WIDTH, WIDEST_SEAT, SeatLook, amulet_badges
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_glow, draw_icon
from gui.kit.theme import GOLD, INK, MOON, MUTED, WOLF
from gui.table.screen import Screen
from gui.table.stage import Stage
from gui.table.widgets.cards import CardButton
from gui.table.widgets.tokens import Badge, draw_token, row_of

_FINALE = Message("expedition-visit-finale")


def _draw_moon(colour: str, icon: str, painter: QPainter, box: QRectF) -> None:
    side = min(box.width(), box.height())
    draw_glow(painter, box.center(), side, 0.5, colour)
    draw_disc(painter, box.center(), side * 0.68, colour)
    draw_icon(painter, icon, box.center(), side * 0.42, INK)


def _with_tolerance(board: Board, about: str) -> str:
    return f"{board.text(about)}\n{board.text('expedition-tolerance', count=board.view.setup.tolerance)}"


class TalkScreen(TimedBoard):
    """The talk that opens the Finale."""

    rule_page = "finale"

    def phase(self) -> Message:
        return _FINALE

    def title(self) -> Message:
        return Message("expedition-title-talk")

    def key(self) -> list[Badge]:
        given = any(row.amulet_holder is not None for row in self.rows)
        return [mark(self.text, "amulet"), mark(self.text, "inspected")] if given else []

    def badges_of(self, seat: Seat) -> list[Badge]:
        return amulet_badges(self.text, self.rows, seat)

    def about(self) -> str:
        return _with_tolerance(self, "expedition-about-talk")

    def build_controls(self) -> None:
        self.gold_button("end-talk", self.text("expedition-end-talk"), partial(self.stage.answer, END_TALK))


class MoonriseScreen(Board):
    """The pause before the table learns whether the Red Moon rises."""

    rule_page = "finale"

    def phase(self) -> Message:
        return _FINALE

    def title(self) -> Message:
        return Message("expedition-title-moonrise")

    def key(self) -> list[Badge]:
        return []

    def badges_of(self, seat: Seat) -> list[Badge]:
        return []

    def build_scene(self, area: Area, box: QRectF) -> None:
        area.place(Drawing(partial(_draw_moon, MOON, "help")), box.x(), box.y(), box.width(), box.height())

    def about(self) -> str:
        return self.text("expedition-about-moonrise")

    def build_display_foot(self, area: Area) -> None:
        """Whoever watches the display need not see the laptop."""

    def build_controls(self) -> None:
        self.gold_button("moonrise", self.text("expedition-look-up"), partial(self.stage.answer, MOONRISE))


class _RedMoonBoard(Board):
    """A board whose seats show the Moonlight Wolf, and the roles named so far."""

    rule_page = "finale"

    def phase(self) -> Message:
        return Message("expedition-red-moon")

    def key(self) -> list[Badge]:
        return list(self._badges().values())

    def badges_of(self, seat: Seat) -> list[Badge]:
        return [badge for holder, badge in self._badges().items() if holder == seat]

    def _badges(self) -> dict[Seat | None, Badge]:
        text = self.text
        badges = {self.view.state.decider: role_badge(MOONLIGHT_WOLF.id, both_names(text, MOONLIGHT_WOLF.id))}
        for seat, role in self.view.all(RoleNamed):
            badges[seat] = role_badge(role, text("expedition-named-as", role=role_name(role)))
        return badges


class RedMoonScreen(_RedMoonBoard, SeatPickScreen):
    """The screen on which the Moonlight Wolf names the Seer, and then one more seat."""

    def build_scene(self, area: Area, box: QRectF) -> None:
        moon = Drawing(partial(_draw_moon, WOLF, EMBLEMS[MOONLIGHT_WOLF.id]), self.text("expedition-red-moon"))
        area.place(moon, box.x(), box.y(), box.width(), box.height())


class RolePickScreen(_RedMoonBoard):
    """The screen on which the Moonlight Wolf names the role of that second seat."""

    def __init__(self, stage: Stage, view: ExpeditionView) -> None:
        super().__init__(stage, view)
        assert isinstance(view.question, RolePick)
        self._pick = view.question
        self._role: str | None = None

    def title(self) -> Message:
        wolf, other = self.name_of(self.view.state.decider), self.name_of(self._pick.seat)
        return Message("expedition-title-name-role", name=wolf, other=other)

    def first_focus(self) -> QWidget | None:
        return self.named()[f"pick-{self._pick.options[0]}"]

    def look_of(self, seat: Seat) -> SeatLook:
        return SeatLook(self.players[seat], self.badges_of(seat), picked=seat == self._pick.seat)

    def build_scene(self, area: Area, box: QRectF) -> None:
        width = box.height() * 0.76
        for role, x in zip(BESIDE_THE_SEER, row_of(len(BESIDE_THE_SEER), width + 16), strict=True):
            why = self._pick.refusal(role)
            card = CardButton(
                f"pick-{role}",
                role_face(self.text, role),
                partial(self._name_role, role),
                on_rule=partial(self.open_rules, role),
                picked=role == self._role,
                refusal=self.text(why) if why else "",
            )
            area.place(card, x + 8, box.y() + 4, width, box.height())

    def build_display_scene(self, area: Area) -> None:
        for role, x in zip(BESIDE_THE_SEER, row_of(len(BESIDE_THE_SEER), 190), strict=True):
            box, picked, out = QRectF(x + 27, 112, 136, 180), role == self._role, bool(self._pick.refusal(role))
            card = CardButton(f"pick-{role}", role_picture(role), None, picked=picked, faded=out)
            card.setAccessibleName(both_names(self.text, role))
            area.place(card, box.x(), box.y(), box.width(), box.height())
            colour = GOLD if picked else MUTED if out else role_colour(role)
            name_on_display(area, self.text.both_names(role_name(role)), colour, box)

    def about(self) -> str:
        return self.text("expedition-about-name-role")

    def build_controls(self) -> None:
        refusal = self.text("choose-first") if self._role is None else ""
        self.gold_button("confirm", self.text("confirm"), partial(self.stage.answer, self._role), refusal)

    def _name_role(self, role: str) -> None:
        self._role = role
        self.rebuild()
        self.focus_on("confirm")


class HandsScreen(Board):
    """The Judgment: every hand at once, before anybody knows whose hands count."""

    rule_page = "finale"

    def __init__(self, stage: Stage, view: ExpeditionView, then: Callable[[], Screen]) -> None:
        super().__init__(stage, view)
        shown = view.last(HandsShown)
        assert shown is not None
        self._hands, self._then = shown.hands, then

    def phase(self) -> Message:
        return Message("expedition-judgment")

    def title(self) -> Message:
        return Message("expedition-title-judgment")

    def key(self) -> list[Badge]:
        return [mark(self.text, "hands")]

    def badges_of(self, seat: Seat) -> list[Badge]:
        count = sum(seat in pair for pair in self._hands)
        return [Badge(count, GOLD, self.text("expedition-hands-on", count=count))] if count else []

    def build_scene(self, area: Area, box: QRectF) -> None:
        pitch = min(WIDEST_SEAT, ROW_WIDTH / len(self.players))
        for seat, x in enumerate(row_of(len(self.players), pitch)):
            names = self.text.names(self.name_of(target) for target in self._hands[seat])
            said = self.text(
                "expedition-pointed-at", name=self.name_of(seat), names=names, count=len(self._hands[seat])
            )
            area.place(Drawing(partial(self._draw_hands, seat), said), x, box.y() + 6, pitch, box.height())

    def about(self) -> str:
        return _with_tolerance(self, "expedition-about-judgment")

    def build_controls(self) -> None:
        self.gold_button("continue", self.text("next"), lambda: self.host.show(self._then()))

    def _draw_hands(self, seat: Seat, painter: QPainter, box: QRectF) -> None:
        middle, side = box.center().x(), box.height() * 0.3
        draw_box(painter, QRectF(middle - side / 2 - 9, 0, side + 18, 2 * side + 24), side / 2 + 9, None, GOLD, 2)
        for index, target in enumerate(self._hands[seat]):
            draw_token(painter, self.players[target].animal, QPointF(middle, 6 + (index + 0.5) * (side + 6)), side)
        icon, colour = ("hand-pointing-up", GOLD) if self._hands[seat] else ("minus", MUTED)
        draw_icon(painter, icon, QPointF(middle, box.height() * 0.87), side * 0.56, colour)
