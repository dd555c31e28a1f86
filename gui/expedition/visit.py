"""A private turn: the player's card on the left, and on the right the table or the two cards to choose from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.hunches import Guessed
from engine.core.visits import Hunch
from engine.expedition.events import AmuletShowed, Dealt, LeaderNamed, MoonChosen, Pointed
from engine.expedition.finale import HANDS, MOON
from engine.expedition.roles import CARDS, MOONLIGHT_WOLF, WOLVES
from engine.expedition.rules import CardPick
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track
from engine.expedition.table import TIMEOUT, ExpeditionState, is_late
from gui.expedition.art import (
    SIDE_BADGES,
    both_names,
    choice_face,
    goal_of,
    mark,
    on_side,
    role_badge,
    role_face,
    role_rule,
    side_name,
)
from gui.kit.area import Area, Panel
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import BODY, HEADING, NOTE, TOP_LEFT
from gui.table.secrets.curtain import LOOK_AGAIN
from gui.table.secrets.visit import VisitScreen
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.countdown import TimerFace
from gui.table.widgets.notes import place_notes
from gui.table.widgets.ring import Spot, place_ring
from gui.table.widgets.tokens import Badge, row_of

_BOARD = QRectF(356, 132, 900, 496)
_NOTES_IN_THE_RING = QRectF(556, 272, 500, 208)
_NOTES_UNDER_CARDS = QRectF(476, 456, 660, 156)
_CARD = QSizeF(208, 286)
# Little of a side's colour gets into a private card, so that every role lights a face alike.
_WARMTH = 0.14


class ExpeditionVisit(VisitScreen[ExpeditionSetup, ExpeditionState]):
    """A player's screen behind the curtain."""

    def decline_label(self) -> str:
        """The Moonlight Wolf cannot pass, so nobody is offered to."""
        return ""

    def build_secrets(self, area: Area) -> None:
        choice = self.choice
        self._build_own_card(area)
        title, detail = self._prompt()
        area.label(title, HEADING, _BOARD.x(), 54, _BOARD.width(), 40)
        area.label(detail, NOTE, _BOARD.x(), 94, _BOARD.width(), 42)
        notes = _NOTES_UNDER_CARDS
        if isinstance(choice, CardPick):
            self._build_two_cards(area, choice.cards, "round")
        elif choice is not None and choice.topic not in HANDS:
            self._build_two_cards(area, MOON, "finale")
        elif self.turn.visit.purpose == "cards":
            self._place_alone(area, None)
        elif self.turn.visit.purpose == "amulet":
            side = self.view.all(AmuletShowed)[-1].side
            badge = SIDE_BADGES[side]
            self._place_alone(area, self._face(CardFace(str(badge.icon), badge.colour, side_name(self.text, side))))
        else:
            self._build_ring(area)
            notes = _NOTES_IN_THE_RING
        place_notes(area, self.text, self._notes(), notes, size=18)
        if choice is not None and (limit := self.view.state.time_limit) is not None:
            countdown = self.countdown(0 if is_late(choice) else limit.seconds, TIMEOUT)
            area.place(TimerFace(countdown, self.text("expedition-decision"), self.text), 646, 630, 320, 78)

    def _face(self, face: CardFace) -> CardFace:
        return replace(face, colour=self.team_colour(face.colour), warmth=_WARMTH)

    def _name(self, seat: Seat) -> str:
        return self.players[seat].name

    def _prompt(self) -> tuple[str, str]:
        text, choice, purpose = self.text, self.choice, self.turn.visit.purpose
        if purpose == LOOK_AGAIN:
            return text("look-again-title"), text("expedition-detail-look-again")
        if purpose == "deal":
            leader = self._name(self.view.state.leader)
            return text("expedition-prompt-deal"), text("expedition-detail-deal", name=leader)
        if purpose == "amulet":
            target = self._name(self.view.all(AmuletShowed)[-1].target)
            return text("expedition-prompt-amulet", name=target), text("expedition-detail-amulet")
        if choice is None:
            return text(f"expedition-prompt-done-{purpose}"), text("expedition-detail-done")
        title = text(f"expedition-prompt-{choice.topic}")
        if is_late(choice):
            return title, text(f"expedition-detail-late-{purpose}")
        if isinstance(choice, CardPick):
            holder = self.view.state.token
            assert holder is not None
            if holder == self.seat:
                return title, text("expedition-detail-own-token")
            return title, text("expedition-detail-token", name=self._name(holder))
        if choice.topic in HANDS:
            return title, text("expedition-detail-hands")
        return title, text("hunch-about" if isinstance(choice, Hunch) else "expedition-detail-raise")

    def _build_own_card(self, area: Area) -> None:
        text, dealt = self.text, self.view.last(Dealt)
        if dealt is None:
            area.place(card_picture(None), 70, 62, 228, 316)
            return
        on_rule, face = partial(self.open_rules, dealt.role), self._face(role_face(text, dealt.role, with_side=True))
        area.place(CardButton("own-card", face, on_rule, on_rule=on_rule), 70, 62, 228, 316)
        area.place(Panel(opacity=0.6), 28, 390, 312, 312)
        rule = f"{role_rule(text, dealt.role)}\n\n{goal_of(text, dealt.role)}"
        area.label(rule, BODY.but(align=TOP_LEFT), 44, 404, 282, 286)

    def _build_two_cards(self, area: Area, cards: Sequence[str], page: str) -> None:
        for card, x in zip(cards, row_of(2, _CARD.width() + 40, _BOARD.center().x()), strict=True):
            button = CardButton(
                f"pick-{card}",
                self._face(choice_face(self.text, card)),
                partial(self.pick, card),
                on_rule=partial(self.open_rules, page),
                picked=self.picked == (card,),
                refusal=self.refusal_of(card),
            )
            area.place(button, x + 20, 150, _CARD.width(), _CARD.height())

    def _place_alone(self, area: Area, face: CardFace | None) -> None:
        area.place(card_picture(face), _BOARD.center().x() - _CARD.width() / 2, 150, _CARD.width(), _CARD.height())

    def _build_ring(self, area: Area) -> None:
        spots = [
            self.spot(seat, Spot(player.name, player, has_card=False, badges=self._badges(seat)))
            for seat, player in enumerate(self.players)
        ]
        place_ring(area, spots, _BOARD, bottom=self.seat)

    def _badges(self, seat: Seat) -> list[Badge]:
        text, dealt, pointed, choice = self.text, self.view.last(Dealt), self.view.last(Pointed), self.choice
        known = [mark(text, f"seen-{showed.side}") for showed in self.view.all(AmuletShowed) if showed.target == seat]
        if dealt is not None and seat == dealt.moonlight_wolf:
            known = [role_badge(MOONLIGHT_WOLF.id, both_names(text, MOONLIGHT_WOLF.id))]
        elif dealt is not None and seat in dealt.pack:
            known = [replace(SIDE_BADGES[WOLVES], said=text("expedition-in-your-pack"))]
        elif dealt is not None and dealt.first_leader and seat == self.view.all(LeaderNamed)[0].seat:
            known = [
                replace(
                    SIDE_BADGES[dealt.first_leader],
                    said=text("expedition-appears", side=on_side(text, dealt.first_leader)),
                )
            ]
        badges = [replace(badge, colour=self.team_colour(badge.colour)) for badge in known]
        first_hand = choice is not None and seat != self.seat and seat not in choice.options
        if first_hand or (pointed is not None and seat in pointed.hands):
            badges.append(mark(text, "your-hand"))
        elif self.turn.visit.purpose == "deal" and seat == self.view.state.leader:
            badges.append(mark(text, "leader"))
        elif seat == self.view.state.token:
            badges.append(mark(text, "token"))
        return badges

    def _notes(self) -> list[str]:
        """What the player was shown, and then what they did."""
        text, view, lines = self.text, self.view, []
        if dealt := view.last(Dealt):
            if dealt.pack:
                lines.append(text("expedition-know-pack", names=text.names(map(self._name, dealt.pack))))
            if dealt.moonlight_wolf is not None:
                lines.append(text("expedition-know-moonlight-wolf", name=self._name(dealt.moonlight_wolf)))
            if dealt.first_leader is not None:
                leader, side = self._name(view.all(LeaderNamed)[0].seat), on_side(text, dealt.first_leader)
                lines.append(text("expedition-know-leader", name=leader, side=side))
        for showed in view.all(AmuletShowed):
            name, side = self._name(showed.target), on_side(text, showed.side)
            lines.append(text("expedition-know-amulet", name=name, side=side))
        rows = track(view.setup, view.events)
        for card in CARDS:
            if numbers := [f"{row.stage.number}" for row in rows if row.played.get(self.seat) == card]:
                name = choice_face(text, card).name
                lines.append(text("expedition-know-card", numbers=text.listed(numbers), count=len(numbers), card=name))
        if pointed := view.last(Pointed):
            names = text.names(map(self._name, pointed.hands))
            lines.append(text("expedition-know-hands", names=names, count=len(pointed.hands)))
        if chosen := view.last(MoonChosen):
            lines.append(text("expedition-know-raised" if chosen.raised else "expedition-know-held"))
        if guess := view.last(Guessed):
            lines.append(text("expedition-know-guess", guess=text(f"expedition-card-{guess.pick}")))
        return lines
