"""The table by day: what dawn showed, and the role tokens that anybody may put on a seat as its claim."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF

from engine.core.audience import Seat
from engine.one_night.attendance import gone_home
from engine.one_night.day.claims import claim, standing_claims
from engine.one_night.decks import in_tonights_order, in_wake_order
from engine.one_night.events import Dawned, NightFell, Rippled, VariantDrawn
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.places import Place
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup
from gui.kit.area import Area, Drawing, Panel
from gui.kit.drawing.shapes import draw_disc
from gui.kit.drawing.typeset import text_height
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller
from gui.kit.theme import (
    ALIEN,
    ALONE,
    BODY,
    CAPTION,
    DISPLAY_BODY,
    DISPLAY_NAME,
    GOLD,
    LEFT,
    LINE,
    MUTED,
    TEXT,
    TOP_LEFT,
    VILLAGE,
    WIDTH,
)
from gui.one_night.art import ACT_BADGES, both_names, gone_badge, plain_face, role_colour
from gui.one_night.day.role_token import CLAIM_NAME, TOKEN_NAME, ClaimSlot, RoleToken, role_token
from gui.one_night.deck_row import place_deck_on_display
from gui.one_night.fitting import cell_widths, in_rows, names_that_fit
from gui.one_night.words import centre_letter, dawn_news, face_up_sentence, place_name, variant_sentence
from gui.table.public import PublicScreen
from gui.table.widgets.cards import card_picture
from gui.table.widgets.names import name_label
from gui.table.widgets.ring import Spot, SpotButton
from gui.table.widgets.tokens import Badge, PlayerTag, row_of

_SEATS_Y, _SEATS_HEIGHT = 440, 192
_NEWS = BODY.but(size=17, align=TOP_LEFT)


def _empty_slot(edge: str) -> Drawing:
    return Drawing(lambda painter, box: draw_disc(painter, box.center(), box.height(), None, edge))


class Village:
    """The part of the day's screen with the seats, the centre and the role tokens."""

    def __init__(self, screen: PublicScreen[OneNightSetup, Phase]) -> None:
        self._screen = screen
        (self._dawn,) = screen.view.all(Dawned)
        self._face_up = dict(self._dawn.face_up)
        self._seat_boxes: list[QRectF] = []
        self._ghost: Drawing | None = None
        self.in_hand: str | None = None

    def build(self) -> None:
        screen, text = self._screen, self._screen.text
        self._ghost = None
        self._build_news()
        self._build_centre()
        hint = (
            text("one-night-claim-whose", role=both_names(text, self.in_hand))
            if self.in_hand
            else text("one-night-claim-hint")
        )
        gap = 0 if text.second else 5  # Two names under each token take all the height.
        screen.label(hint, CAPTION.but(size=18, colour=GOLD if self.in_hand else TEXT), 40, 278 + gap, 1200, 28)
        self._build_tokens(306 + 2 * gap)
        pitch = min(170, 1256 / len(screen.players))
        self._seat_boxes = [QRectF(x, _SEATS_Y, pitch, _SEATS_HEIGHT) for x in row_of(len(screen.players), pitch)]
        claims = standing_claims(screen.view.events)
        for seat, box in enumerate(self._seat_boxes):
            self._build_seat(seat, box, claims.get(seat))

    def build_display(self, area: Area) -> None:
        screen = self._screen
        news = "\n".join(map(screen.text, dawn_news(screen.view, screen.players)))
        area.label(news, DISPLAY_BODY.but(size=25, colour=GOLD, align=LEFT, least=15), 16, 108, 428, 186)
        centre = screen.view.setup.centre
        for place, x in zip(centre, row_of(len(centre), 88, 1084), strict=True):
            role = self._face_up.get(place)
            card = area.place(card_picture(plain_face(role) if role else None), x, 128, 88, 118)
            card.setAccessibleName(self._card_said(place))
            area.label(centre_letter(place), DISPLAY_BODY.but(size=24, colour=MUTED), x, 246, 88, 32)
        claims = standing_claims(screen.view.events)
        if claims or any(self._badges(seat) or seat in self._face_up for seat in range(len(screen.players))):
            self._build_display_seats(area, claims)
        else:
            deck = [role for role in self._roles() for _ in range(max(1, screen.view.setup.deck.count(role)))]
            place_deck_on_display(area, screen.text, deck, QRectF(8, 298, 1264, 416))

    def _roles(self) -> list[str]:
        setup, (night,) = self._screen.view.setup, self._screen.view.all(NightFell)
        return in_tonights_order([*setup.deck, *setup.extra_cards], night.steps)

    def _badges(self, seat: Seat) -> list[Badge]:
        screen, text, dawn = self._screen, self._screen.text, self._dawn
        badges = [gone_badge(text)] * (seat in gone_home(screen.view.events))
        badges += [Badge(ACT_BADGES["shield"], VILLAGE, text("one-night-badge-shield"))] * (seat in dawn.shields)
        badges += [Badge(ACT_BADGES["artifact"], ALONE, text("one-night-badge-artifact"))] * (seat in dawn.artifacts)
        if (rippled := screen.view.last(Rippled)) and rippled.seat == seat:
            badges.append(Badge(RIPPLES[rippled.ripple].emblem, ALIEN, text("one-night-step-ripple")))
        return badges

    def _card_said(self, place: Place) -> str:
        text, role = self._screen.text, self._face_up.get(place)
        card = both_names(text, role) if role else text("one-night-face-down")
        return f"{place_name(text, self._screen.players, place)}: {card}"

    def _claim_said(self, seat: Seat, role: str | None) -> str:
        text = self._screen.text
        said = text("one-night-claim-said", role=both_names(text, role)) if role else text("one-night-badge-no-claim")
        return f"{self._screen.players[seat].name}, {said}"

    def _lying_at(self, place: Place) -> list[str]:
        """What lies at a place, for everybody to see."""
        text, role = self._screen.text, self._face_up.get(place)
        notes = [text("one-night-face-up", role=both_names(text, role))] if role else []
        notes += [text("one-night-token-about-shield")] if place in self._dawn.shields else []
        return notes + ([text("one-night-token-about-artifact")] if place in self._dawn.artifacts else [])

    def _build_tokens(self, top: float) -> None:
        screen, text = self._screen, self._screen.text
        labels = {role: both_names(text, role, "\n") for role in self._roles()}
        widths = cell_widths(list(labels.values()), TOKEN_NAME, 1256, 140)
        x = (WIDTH - sum(widths)) / 2
        for (role, label), width in zip(labels.items(), widths, strict=True):
            token = RoleToken(
                role,
                label,
                screen.view.setup.deck.count(role),
                partial(self._take, role),
                partial(self._drag, role),
                crowded=text.second is not None,
                picked=role == self.in_hand,
                tip=text(f"one-night-rule-{role}"),
                on_rule=partial(screen.open_rules, role),
            )
            screen.place(token, x, top, width, _SEATS_Y - 2 - top)
            x += width

    def _build_news(self) -> None:
        screen, text = self._screen, self._screen.text
        lines = [(text(message), GOLD) for message in dawn_news(screen.view, screen.players)]
        lines += [
            (text(face_up_sentence(screen.players, place, both_names(text, role))), TEXT)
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
                y += height + 4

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
            described=self._card_said(place),
            tip=" ".join([*self._lying_at(place), *notes]),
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
        name = names_that_fit(text, claimed, CLAIM_NAME, QSizeF(width - 6, 51)) if claimed else ""
        slot = ClaimSlot(seat, self._claim_said(seat, claimed), claimed, name, on_press, inviting=bool(self.in_hand))
        screen.place(slot, x + 3, box.y() + 106, width - 6, box.height() - 106)

    def _build_display_seats(self, area: Area, claims: dict[Seat, str]) -> None:
        players, text = self._screen.players, self._screen.text
        rows = in_rows(range(len(players)), 5)
        for row, y in zip(rows, (298, 480) if rows[1:] else (380,), strict=True):
            for seat, x in zip(row, row_of(len(row), 252), strict=True):
                area.place(Panel(opacity=0.6), x + 3, y, 246, 176)
                area.place(PlayerTag(players[seat], 70, None, badges=self._badges(seat)[:2]), x + 6, y + 2, 96, 80)
                if role := self._face_up.get(seat):
                    card = area.place(card_picture(plain_face(role)), x + 98, y + 2, 62, 82)
                    card.setAccessibleName(self._card_said(seat))
                area.place(name_label(players[seat], DISPLAY_NAME.but(size=26)), x + 6, y + 80, 240, 36)
                if claimed := claims.get(seat):
                    area.place(role_token(claimed, self._claim_said(seat, claimed)), x + 164, y + 8, 72, 70)
                    style = DISPLAY_BODY.but(size=26, bold=True, colour=role_colour(claimed))
                    name = names_that_fit(text, claimed, style, QSizeF(240, 61))
                    area.label(name, style, x + 6, y + 114, 240, 61)
                else:
                    area.place(_empty_slot(LINE), x + 164, y + 8, 72, 70)
        deck = in_wake_order([*self._screen.view.setup.deck, *self._screen.view.setup.extra_cards])
        for role, x in zip(deck, row_of(len(deck), 60), strict=True):
            area.place(role_token(role, both_names(text, role)), x, 663, 60, 50)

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
