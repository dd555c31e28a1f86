"""The table by day: what dawn showed, and the role tokens that anybody may put on a seat as its claim."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from engine.core.audience import Seat
from engine.one_night.claims import claim, standing_claims
from engine.one_night.decks import in_wake_order
from engine.one_night.events import Dawned, NightFell, Rippled, VariantDrawn
from engine.one_night.places import Place
from engine.one_night.ripples import RIPPLES
from engine.one_night.roles import ROLES
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area, Drawing, Panel
from gui.kit.pressable import Action, Pressable
from gui.kit.scroller import Scroller
from gui.kit.shapes import draw_badge, draw_box, draw_disc, inset
from gui.kit.theme import (
    ALIEN,
    ALONE,
    BODY,
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_NAME,
    GOLD,
    LINE,
    MOON,
    MUTED,
    PANEL,
    TEXT,
    TOP_CENTRE,
    TOP_LEFT,
    VILLAGE,
    Style,
    tint,
)
from gui.kit.typeset import draw_text, text_height
from gui.one_night.art import ACT_BADGES, EMBLEMS, both_names, plain_face, role_colour
from gui.one_night.words import centre_letter, dawn_news, place_name, variant_sentence
from gui.table.cards import card_picture
from gui.table.public import PublicScreen
from gui.table.ring import Spot, SpotButton
from gui.table.tokens import Badge, PlayerTag, draw_badges, row_of

_TOKEN = 54
_SEATS_Y, _SEATS_HEIGHT = 440, 192
_NEWS = BODY.but(size=17, align=TOP_LEFT)


def role_token(role: str) -> Drawing:
    return Drawing(
        lambda painter, box: draw_badge(painter, EMBLEMS[role], box.center(), box.height(), role_colour(role))
    )


def _empty_slot(edge: str) -> Drawing:
    return Drawing(lambda painter, box: draw_disc(painter, box.center(), box.height(), None, edge))


class RoleToken(Pressable):
    """It can be pressed, or dragged: `on_drag` is told where the pointer is, and whether it has let go."""

    def __init__(
        self,
        role: str,
        label: str,
        count: int,
        on_press: Action,
        on_drag: Callable[[QPoint, bool], None],
        *,
        picked: bool,
        tip: str,
        on_rule: Action,
    ) -> None:
        super().__init__(f"role-{role}", label, on_press, picked=picked, tip=tip, on_rule=on_rule)
        self._role, self._count, self._on_drag = role, count, on_drag
        self._held_at, self._dragging = QPoint(), False

    def paint(self, painter: QPainter) -> None:
        box, centre = self.box, QPointF(self.box.center().x(), _TOKEN / 2 + 8)
        if self.picked or self.lit:
            draw_box(painter, inset(box, 1), 14, tint(PANEL, 0.8), GOLD if self.picked else LINE, 2.2)
        draw_badge(painter, EMBLEMS[self._role], centre, _TOKEN, role_colour(self._role))
        if self._count > 1:
            draw_badges(painter, [Badge(self._count)], centre + QPointF(24, -18), 24)
        style = Style(17, GOLD if self.picked else TEXT, bold=True, align=TOP_CENTRE, least=11)
        draw_text(painter, box.adjusted(2, _TOKEN + 11, -2, -2), self.accessibleName(), style)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at, self._dragging = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        distance = (event.position().toPoint() - self._held_at).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton and (
            self._dragging or distance > 2 * QApplication.startDragDistance()
        ):
            self._dragging = True
            self._on_drag(event.globalPosition().toPoint(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._dragging:
            super().mouseReleaseEvent(event)
            return
        self._dragging = False
        self.setDown(False)
        self._on_drag(event.globalPosition().toPoint(), True)


class Village:
    def __init__(self, screen: PublicScreen[OneNightSetup, Phase]) -> None:
        self._screen = screen
        (self._dawn,) = screen.view.all(Dawned)
        self._face_up = dict(self._dawn.face_up)
        self._seat_boxes: list[QRectF] = []
        self._ghost: Drawing | None = None
        self.in_hand: str | None = None

    def build(self) -> None:
        screen, text, deck = self._screen, self._screen.text, self._screen.view.setup.deck
        self._ghost = None
        self._build_news()
        self._build_centre()
        hint = (
            text("one-night-claim-whose", role=both_names(text, self.in_hand))
            if self.in_hand
            else text("one-night-claim-hint")
        )
        screen.label(hint, CAPTION.but(size=18, colour=GOLD if self.in_hand else TEXT), 40, 278, 1200, 28)
        roles = self._roles()
        pitch = min(140, 1256 / len(roles))
        for role, x in zip(roles, row_of(len(roles), pitch), strict=True):
            token = RoleToken(
                role,
                both_names(text, role, "\n"),
                deck.count(role),
                partial(self._take, role),
                partial(self._drag, role),
                picked=role == self.in_hand,
                tip=text(f"one-night-rule-{role}"),
                on_rule=partial(screen.open_rules, role),
            )
            screen.place(token, x, 306, pitch, 132)
        pitch = min(170, 1256 / len(screen.players))
        self._seat_boxes = [QRectF(x, _SEATS_Y, pitch, _SEATS_HEIGHT) for x in row_of(len(screen.players), pitch)]
        claims = standing_claims(screen.view.events)
        for seat, box in enumerate(self._seat_boxes):
            self._build_seat(seat, box, claims.get(seat))

    def build_display(self, area: Area) -> None:
        screen, dawn = self._screen, self._dawn
        news = "\n".join(map(screen.text, dawn_news(screen.view, screen.players)))
        area.label(news, DISPLAY_BODY.but(size=25, colour=GOLD, least=15), 16, 112, 364, 184)
        centre = screen.view.setup.centre
        for place, x in zip(centre, row_of(len(centre), 88, 1084), strict=True):
            role = self._face_up.get(place)
            area.place(card_picture(plain_face(role) if role else None), x, 128, 88, 118)
            area.label(centre_letter(place), DISPLAY_BODY.but(size=24, colour=MUTED), x, 246, 88, 32)
        claims = standing_claims(screen.view.events)
        if claims or dawn.shields or dawn.artifacts or any(isinstance(place, int) for place in self._face_up):
            self._build_display_seats(area, claims)
        else:
            self._build_display_deck(area)

    def _roles(self) -> list[str]:
        """In tonight's wake order, in which dusk moves the Doppelgänger up."""
        setup, (night,) = self._screen.view.setup, self._screen.view.all(NightFell)
        roles = dict.fromkeys(in_wake_order([*setup.deck, *setup.extra_cards]))
        return sorted(
            roles, key=lambda role: [night.steps.index(step.id) for step in ROLES[role].steps] or [len(night.steps)]
        )

    def _badges(self, seat: Seat) -> list[Badge]:
        badges = [Badge(ACT_BADGES["shield"], VILLAGE)] if seat in self._dawn.shields else []
        badges += [Badge(ACT_BADGES["artifact"], ALONE)] if seat in self._dawn.artifacts else []
        rippled = self._screen.view.last(Rippled)
        return badges + ([Badge(RIPPLES[rippled.ripple].emblem, ALIEN)] if rippled and rippled.seat == seat else [])

    def _described(self, place: Place) -> list[str]:
        """What lies at a place, for everybody to see."""
        text, role = self._screen.text, self._face_up.get(place)
        notes = [text("one-night-face-up", role=both_names(text, role))] if role else []
        notes += [text("one-night-token-about-shield")] if place in self._dawn.shields else []
        return notes + ([text("one-night-token-about-artifact")] if place in self._dawn.artifacts else [])

    def _build_news(self) -> None:
        screen, text = self._screen, self._screen.text
        lines = [(text(message), GOLD) for message in dawn_news(screen.view, screen.players)]
        lines += [
            (f"{place_name(text, screen.players, place)}: {both_names(text, role)}", TEXT)
            for place, role in self._dawn.face_up
        ]
        lines += [
            (f"{both_names(text, drawn.key)}: {text(variant_sentence(drawn))}", MUTED)
            for drawn in screen.view.all(VariantDrawn)
        ]

        def fill(area: Area) -> None:
            y, width = 0.0, area.design.width()
            for line, colour in lines:
                height = text_height(line, _NEWS, width)
                area.label(line, _NEWS.but(colour=colour), 0, y, width, height + 1)
                y += height + 6

        if lines:
            screen.place(Panel(), 16, 132, 330, 144)
            screen.place(Scroller("news", 312, fill, readable=text("one-night-dawn")), 28, 140, 312, 128)

    def _spot(self, place: Place, spot: Spot, on_press: Action | None, notes: list[str]) -> SpotButton:
        screen, role = self._screen, self._face_up.get(place)
        page = role or (
            "artifacts" if place in self._dawn.artifacts else "shield" if place in self._dawn.shields else "claims"
        )
        return SpotButton(
            f"seat-{place}",
            spot,
            on_press,
            described=place_name(screen.text, screen.players, place),
            tip=" ".join([*self._described(place), *notes]),
            on_rule=partial(screen.open_rules, page),
        )

    def _build_centre(self) -> None:
        centre = self._screen.view.setup.centre
        for place, x in zip(centre, row_of(len(centre), 80, 1104), strict=True):
            role = self._face_up.get(place)
            spot = Spot(centre_letter(place), face=plain_face(role) if role else None)
            self._screen.place(self._spot(place, spot, None, []), x, 138, 80, 134)

    def _build_seat(self, seat: Seat, box: QRectF, claimed: str | None) -> None:
        screen, text, role = self._screen, self._screen.text, self._face_up.get(seat)
        player, x, width = screen.players[seat], box.x(), box.width()
        screen.place(Panel(GOLD if self.in_hand else LINE, 0.6), x + 2, box.y(), width - 4, box.height())
        spot = Spot(player.name, player, face=plain_face(role) if role else None, badges=self._badges(seat))
        notes = [text("one-night-claim-withdraw")] if claimed and not self.in_hand else []
        on_press = partial(self._put, seat, self.in_hand) if self.in_hand or claimed else None
        screen.place(self._spot(seat, spot, on_press, notes), x + 3, box.y(), width - 6, 110)
        if claimed:
            screen.place(role_token(claimed), x, box.y() + 106, width, 34)
            name = Style(16, role_colour(claimed), bold=True, least=10)
            screen.label(both_names(text, claimed, "\n"), name, x + 3, box.y() + 140, width - 6, 51)
        else:
            screen.place(_empty_slot(MOON if self.in_hand else LINE), x, box.y() + 124, width, 44)

    def _build_display_seats(self, area: Area, claims: dict[Seat, str]) -> None:
        players, text = self._screen.players, self._screen.text
        seats = list(range(len(players)))
        half = len(seats) if len(seats) <= 5 else -(-len(seats) // 2)
        for row, y in ((seats[:half], 298 if seats[half:] else 380), (seats[half:], 480)):
            for seat, x in zip(row, row_of(len(row), 252), strict=True):
                area.place(Panel(opacity=0.6), x + 3, y, 246, 176)
                area.place(PlayerTag(players[seat], 70, None, badges=self._badges(seat)[:2]), x + 6, y + 2, 96, 80)
                if role := self._face_up.get(seat):
                    area.place(card_picture(plain_face(role)), x + 98, y + 2, 62, 82)
                area.label(players[seat].name, DISPLAY_NAME.but(size=26), x + 6, y + 80, 240, 36)
                if claimed := claims.get(seat):
                    area.place(role_token(claimed), x + 164, y + 8, 72, 70)
                    style = DISPLAY_BODY.but(size=26, bold=True, colour=role_colour(claimed), least=16)
                    area.label(both_names(text, claimed, "\n"), style, x + 6, y + 114, 240, 61)
                else:
                    area.place(_empty_slot(LINE), x + 164, y + 8, 72, 70)
        deck = in_wake_order(self._screen.view.setup.deck)
        for role, x in zip(deck, row_of(len(deck), 60), strict=True):
            area.place(role_token(role), x, 663, 60, 50)

    def _build_display_deck(self, area: Area) -> None:
        roles, deck = self._roles(), self._screen.view.setup.deck
        per_row = len(roles) if len(roles) <= 6 else -(-len(roles) // 2)
        rows = [roles[start : start + per_row] for start in range(0, len(roles), per_row)]
        height, card = (208, 112) if len(rows) > 1 else (330, 230)
        pitch, name = min(206, 1264 / per_row), DISPLAY_BODY.but(size=26, bold=True, align=TOP_CENTRE, least=17)
        for index, row in enumerate(rows):
            y = 298 + index * height + (20 if len(rows) == 1 else 0)
            for role, x in zip(row, row_of(len(row), pitch), strict=True):
                width, count = card / 1.25, f"{deck.count(role)}" if deck.count(role) > 1 else ""
                area.place(card_picture(plain_face(role), count), x + (pitch - width) / 2, y, width, card)
                area.label(both_names(self._screen.text, role, "\n"), name, x, y + card + 2, pitch, 92)

    def _take(self, role: str) -> None:
        self.in_hand = None if role == self.in_hand else role
        self._screen.rebuild()
        if self.in_hand:
            self._screen.focus_on("seat-0")

    def _drag(self, role: str, pointer: QPoint, let_go: bool) -> None:
        screen = self._screen
        at = screen.design_point(QPointF(screen.mapFromGlobal(pointer)))
        if self._ghost is not None:
            screen.remove(self._ghost)
        self._ghost = None if let_go else screen.place(role_token(role), at.x() - 30, at.y() - 30, 60, 60)
        seat = next((seat for seat, box in enumerate(self._seat_boxes) if box.contains(at)), None)
        if let_go and seat is not None:
            self._put(seat, role)

    def _put(self, seat: Seat, role: str | None) -> None:
        self.in_hand = None
        self._screen.view = self._screen.stage.answer_in_passing(claim(seat, role))
        self._screen.rebuild()
