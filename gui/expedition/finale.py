"""The public steps of the Finale: the talk, the moonrise, and the Red Moon or the Judgment."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.events import HandsShown, RoleNamed
from engine.expedition.finale import END_TALK, MOONRISE, RolePick
from engine.expedition.roles import BESIDE_THE_SEER, MOONLIGHT_WOLF, role_name
from gui.expedition.art import EMBLEMS, both_names, mark, role_badge, role_face
from gui.expedition.board import BoardScreen, display_card, display_seat
from gui.expedition.rounds import PickScreen
from gui.expedition.seats import WIDEST_SEAT, amulet_badges
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_glow, draw_icon
from gui.kit.layout import BAR, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import BODY, GOLD, INK, MOON, MUTED, WOLF
from gui.table.widgets.cards import CardButton
from gui.table.widgets.tokens import Badge, draw_token


def _draw_moon(colour: str, icon: str, painter: QPainter, box: Box) -> None:
    side = box.fitted().width()
    draw_glow(painter, box.center(), side, 0.5, colour)
    draw_disc(painter, box.center(), side * 0.68, colour)
    draw_icon(painter, icon, box.center(), side * 0.42, INK)


class _FinaleBoard(BoardScreen):
    """A board of the Finale, on which nobody leads any more."""

    rule_page = "finale"

    def phase(self) -> Message:
        return Message("expedition-visit-finale")

    def legend(self) -> list[Badge]:
        """Each badge that is on a seat."""
        return list(dict.fromkeys(badge for seat in range(len(self.players)) for badge in self.badges_of(seat)))

    def badges_of(self, seat: Seat) -> list[Badge]:
        return []

    def with_tolerance(self, about: str) -> str:
        return f"{self.text(about)}\n{self.text('expedition-tolerance', count=self.view.setup.tolerance)}"


class TalkScreen(_FinaleBoard):
    """The talk that opens the Finale."""

    is_timed = True

    def title(self) -> Message:
        return Message("expedition-title-talk")

    def badges_of(self, seat: Seat) -> list[Badge]:
        return amulet_badges(self.text, self.rows, seat)

    def about(self) -> str:
        return self.with_tolerance("expedition-about-talk")

    def button(self) -> Button:
        return self.gold("end-talk", "expedition-end-talk", partial(self.do.answer, END_TALK))


class MoonriseScreen(_FinaleBoard):
    """The pause before the table learns whether the Red Moon rises."""

    def title(self) -> Message:
        return Message("expedition-title-moonrise")

    def build_scene(self, area: Area, box: Box) -> None:
        area.place(Drawing(partial(_draw_moon, MOON, "help")), box)

    def build_about(self, area: Area, box: Box) -> None:
        """Whoever watches the display need not see the laptop."""
        if area is self:
            area.label(self.text("expedition-about-moonrise"), BODY, box)

    def button(self) -> Button:
        return self.gold("moonrise", "expedition-look-up", partial(self.do.answer, MOONRISE))


class RedMoonScreen(_FinaleBoard, PickScreen):
    """The screen on which the Moonlight Wolf names the Seer, and then one more seat."""

    def phase(self) -> Message:
        return Message("expedition-red-moon")

    def badges_of(self, seat: Seat) -> list[Badge]:
        text = self.text
        if seat == self.view.state.decider:
            return [role_badge(MOONLIGHT_WOLF.id, both_names(text, MOONLIGHT_WOLF.id))]
        roles = (claim.role for claim in self.view.all(RoleNamed) if claim.seat == seat)
        return [role_badge(role, text("expedition-named-as", role=role_name(role))) for role in roles]

    def build_scene(self, area: Area, box: Box) -> None:
        moon = partial(_draw_moon, WOLF, EMBLEMS[MOONLIGHT_WOLF.id])
        area.place(Drawing(moon, self.text("expedition-red-moon")), box)


class RolePickScreen(RedMoonScreen):
    """The screen on which the Moonlight Wolf names the role of that second seat."""

    @property
    def _other(self) -> Seat:
        assert isinstance(self.pick, RolePick)
        return self.pick.seat

    def title(self) -> Message:
        return Message(
            "expedition-title-name-role", name=self.name_of(self.view.state.decider), other=self.name_of(self._other)
        )

    def first_focus(self) -> QWidget | None:
        return self.named()[f"pick-{self.pick.options[0]}"]

    def is_picked(self, seat: Seat) -> bool:
        return seat == self._other

    def why_not(self, seat: Seat) -> str:
        return ""

    def on_seat(self, seat: Seat) -> None:
        return None

    def build_scene(self, area: Area, box: Box) -> None:
        for role, cell in zip(BESIDE_THE_SEER, box.across(len(BESIDE_THE_SEER), WIDEST_SEAT + MARGIN), strict=True):
            face, picked, why = role_face(self.text, role), role == self.picked, self.pick.refusal(role)
            if area is self:
                on_press, on_rule, refusal = (
                    partial(self.choose, role),
                    partial(self.open_rules, role),
                    self.text(why) if why else "",
                )
                card = CardButton(f"pick-{role}", face, on_press, on_rule=on_rule, picked=picked, refusal=refusal)
                area.place(card.as_harmless(), cell.fitted(CARD_RATIO))
            else:
                area.place(display_seat(self.text, replace(display_card(face), picked=picked, faded=bool(why))), cell)


class HandsScreen(_FinaleBoard):
    """The Judgment: every hand at once, before anybody knows whose hands count."""

    @property
    def _hands(self) -> tuple[tuple[Seat, ...], ...]:
        return self.view.all(HandsShown)[-1].hands

    def phase(self) -> Message:
        return Message("expedition-judgment")

    def title(self) -> Message:
        return Message("expedition-title-judgment")

    def legend(self) -> list[Badge]:
        return [mark(self.text, "hands")]

    def badges_of(self, seat: Seat) -> list[Badge]:
        count = sum(seat in pair for pair in self._hands)
        return [Badge(count, GOLD, self.text("expedition-hands-on", count=count))] if count else []

    def build_scene(self, area: Area, box: Box) -> None:
        for seat, (pair, cell) in enumerate(
            zip(self._hands, box.bottom_part(SIDE - BAR).across(len(self._hands), WIDEST_SEAT), strict=True)
        ):
            names = self.text.names(map(self.name_of, pair))
            said = self.text("expedition-pointed-at", name=self.name_of(seat), names=names, count=len(pair))
            area.place(Drawing(partial(self._draw_hands, pair), said), cell)

    def about(self) -> str:
        return self.with_tolerance("expedition-about-judgment")

    def button(self) -> Button:
        return self.continue_button()

    def _draw_hands(self, pair: tuple[Seat, ...], painter: QPainter, box: Box) -> None:
        targets, hand = box.inset(GAP, 2).fitted(2.5).rows(FILL * 3, FILL)
        draw_box(painter, targets, targets.width() / 2, None, GOLD, 2)
        for target, cell in zip(pair, targets.inset(GAP).down(2), strict=False):
            draw_token(painter, self.players[target].animal, cell.center(), cell.fitted().width() - 2)
        icon, colour = ("hand-pointing-up", GOLD) if pair else ("minus", MUTED)
        draw_icon(painter, icon, hand.center(), hand.height() * 0.7, colour)
