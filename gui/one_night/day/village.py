"""The table by day: what dawn showed, and the role tokens that anybody may put on a seat as its claim."""

from dataclasses import replace
from functools import partial
from textwrap import wrap

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.one_night.attendance import gone_home
from engine.one_night.day.claims import claim, standing_claims
from engine.one_night.decks import in_tonights_order
from engine.one_night.events import Dawned, NightFell, Rippled, VariantDrawn
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.places import Place
from engine.one_night.setup import role_name
from gui.kit.area import Area, Drawing, Panel
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box, around
from gui.kit.pressable import Action
from gui.kit.theme import (
    ALIEN,
    ALONE,
    DISPLAY_BODY,
    DISPLAY_NAME,
    FINE_PRINT,
    GOLD,
    LEFT,
    LINE,
    MUTED,
    NOTE,
    TEXT,
    VILLAGE,
    Size,
)
from gui.one_night.art import ACT_BADGES, EMBLEMS, both_names, gone_badge, role_colour
from gui.one_night.day.role_token import TOKEN_NAME, ClaimSlot, RoleToken, role_token
from gui.one_night.deck_row import place_deck
from gui.one_night.fitting import cells_for
from gui.one_night.night.board import card_at
from gui.one_night.words import OneNightScreen, dawn_news, face_up_sentence, variant_sentence
from gui.table.widgets.notes import Note, place_notes
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge

_SEAT, _DISPLAY_SEAT = (170, 240), (300, 240)
_LETTERS_IN_A_LINE = 17


class Village:
    """The part of the day's screen with the seats, the centre and the role tokens."""

    def __init__(self, screen: OneNightScreen) -> None:
        self._screen, setup = screen, screen.view.setup
        (self._dawn,), (night,) = screen.view.all(Dawned), screen.view.all(NightFell)
        self._face_up = dict(self._dawn.face_up)
        self._roles = in_tonights_order([*setup.deck, *setup.extra_cards], night.steps)
        self._seat_boxes: list[Box] = []
        self._dragged: Drawing | None = None
        self.in_hand: str | None = None

    def build(self, left: Box, right: Box, room: Box) -> None:
        screen, text, centre, held = self._screen, self._screen.text, self._screen.view.setup.centre, self.in_hand
        gap = 2 if text.second else GAP  # Two names under each token take all the height.
        _, hint, tokens, seats = room.rows(0, NOTE.height(), FILL * 2.1, FILL * 3, gap=gap)
        self._build_news(left)
        for place, cell in zip(centre, right.across(len(centre)), strict=True):
            screen.place(self._card(place, None, []), cell)
        words = text("one-night-claim-whose", role=both_names(text, held)) if held else text("one-night-claim-hint")
        screen.label(words, NOTE.but(colour=GOLD if held else TEXT, bold=True), hint)
        labels = [both_names(text, role, "\n") for role in self._roles]
        for role, label, cell in zip(self._roles, labels, cells_for(labels, TOKEN_NAME, tokens), strict=True):
            token = RoleToken(
                f"role-{role}",
                label,
                partial(self.take, None if role == held else role),
                picked=role == held,
                tip=text(f"one-night-rule-{role}"),
                on_rule=partial(screen.open_rules, role),
            )
            screen.place(token.of(role, screen.view.setup.deck.count(role), partial(self._drag, role)), cell)
        self._dragged, claims = None, standing_claims(screen.view.events)
        self._seat_boxes = seats.centred(height=_SEAT[1]).across(len(screen.players), _SEAT[0])
        for seat, box in enumerate(self._seat_boxes):
            self._build_seat(seat, box, claims.get(seat))

    def build_display(self, area: Area, left: Box, right: Box, room: Box) -> None:
        screen, text, setup = self._screen, self._screen.text, self._screen.view.setup
        news = "\n".join(map(text, dawn_news(screen.view, screen.players)))
        area.label(news, DISPLAY_BODY.but(colour=GOLD, align=LEFT, least=FINE_PRINT), left)
        for place, cell in zip(setup.centre, right.across(len(setup.centre)), strict=True):
            area.place(seat_widget(self._shown(place), style=DISPLAY_NAME), cell)
        claims, seats = standing_claims(screen.view.events), range(setup.players)
        deck = [role for role in self._roles for _ in range(max(1, setup.deck.count(role)))]
        if not claims and not any(self._badges(seat) or seat in self._face_up for seat in seats):
            place_deck(area, text, deck, room, None)
            return
        room, tokens = room.rows(FILL, CONTROL, gap=GAP / 2)
        for seat, cell in zip(seats, room.grid(setup.players, _DISPLAY_SEAT), strict=True):
            shown = replace(self._shown(seat), has_card=seat in self._face_up, framed=True, notes=["", ""])
            if role := claims.get(seat):
                token = Badge(EMBLEMS[role], role_colour(role), self._claim_said(role))
                names = text.both_names(role_name(role))
                lines = names if len(names) > 1 else [*wrap(names[0], _LETTERS_IN_A_LINE), ""]
                shown = replace(shown, emblem=token, notes=lines[:2], colour=token.colour)
            area.place(seat_widget(shown, style=DISPLAY_NAME), cell)
        for role, cell in zip(deck, tokens.across(len(deck), BAR), strict=True):
            area.place(role_token(role, both_names(text, role)), cell)

    def take(self, role: str | None) -> None:
        self.in_hand = role
        self._screen.rebuild()
        if role:
            self._screen.focus_on("seat-0")

    def _badges(self, place: Place) -> list[Badge]:
        screen, text, dawn = self._screen, self._screen.text, self._dawn
        badges = [gone_badge(text)] * (place in gone_home(screen.view.events))
        badges += [Badge(ACT_BADGES["shield"], VILLAGE, text("one-night-badge-shield"))] * (place in dawn.shields)
        badges += [Badge(ACT_BADGES["artifact"], ALONE, text("one-night-badge-artifact"))] * (place in dawn.artifacts)
        if (rippled := screen.view.last(Rippled)) and rippled.seat == place:
            badges.append(Badge(RIPPLES[rippled.ripple].emblem, ALIEN, text("one-night-step-ripple")))
        return badges

    def _shown(self, place: Place) -> SeatView:
        return card_at(self._screen.text, self._screen.players, place, self._face_up.get(place), self._badges(place))

    def _claim_said(self, role: str | None) -> str:
        text = self._screen.text
        return text("one-night-claim-said", role=both_names(text, role)) if role else text("one-night-badge-no-claim")

    def _build_news(self, box: Box) -> None:
        screen, text, players = self._screen, self._screen.text, self._screen.players
        notes = [Note(text(message), colour=GOLD) for message in dawn_news(screen.view, players)]
        notes += [Note(text(face_up_sentence(players, at, both_names(text, role)))) for at, role in self._dawn.face_up]
        notes += [
            Note(f"{both_names(text, drawn.key)}: {text(variant_sentence(drawn))}", colour=MUTED)
            for drawn in screen.view.all(VariantDrawn)
        ]
        if notes:
            place_notes(screen, screen.panel(box), "news", text("one-night-dawn"), notes, NOTE.but(size=Size.CAPTION))

    def _card(self, place: Place, on_press: Action | None, hints: list[str]) -> QWidget:
        text, role, dawn = self._screen.text, self._face_up.get(place), self._dawn
        tips = {role: text("one-night-face-up", role=both_names(text, role))} if role else {}
        tips |= {"artifacts": text("one-night-token-about-artifact")} if place in dawn.artifacts else {}
        tips |= {"shield": text("one-night-token-about-shield")} if place in dawn.shields else {}
        on_rule, tip = partial(self._screen.open_rules, next(iter(tips), "claims")), " ".join([*tips.values(), *hints])
        return seat_widget(self._shown(place), f"seat-{place}", on_press, tip=tip, on_rule=on_rule)

    def _build_seat(self, seat: Seat, box: Box, claimed: str | None) -> None:
        screen, text = self._screen, self._screen.text
        screen.place(Panel(GOLD if self.in_hand else LINE, 0.6), box.inset(2, 0))
        hints = [text("one-night-claim-withdraw")] if claimed and not self.in_hand else []
        on_press = partial(self._put, seat, self.in_hand) if self.in_hand or claimed else None
        card, ring = box.inset(GAP / 2, 0).rows(FILL * 1.2, FILL)
        screen.place(self._card(seat, on_press, hints), card)
        said = f"{screen.players[seat].name}, {self._claim_said(claimed)}"
        screen.place(ClaimSlot(f"claim-{seat}", said, on_press, text, claimed), ring)

    def _drag(self, role: str, pointer: QPoint, let_go: bool) -> None:
        screen = self._screen
        at = screen.design_point(QPointF(screen.mapFromGlobal(pointer)))
        if self._dragged is not None:
            screen.remove(self._dragged)
        self._dragged = None if let_go else screen.place(role_token(role), around(at, BAR, BAR))
        seat = next((seat for seat, box in enumerate(self._seat_boxes) if box.contains(at)), None)
        if let_go and seat is not None:
            self._put(seat, role)

    def _put(self, seat: Seat, role: str | None) -> None:
        self.in_hand = None
        self._screen.do.answer(claim(seat, role))
