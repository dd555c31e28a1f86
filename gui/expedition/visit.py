"""A private turn: the player's card on the left, and on the right the table or the two cards to choose from."""

from dataclasses import replace

from engine.core.audience import Seat
from engine.core.hunches import Guessed
from engine.core.visits import Hunch
from engine.expedition.events import AmuletShowed, Dealt, LeaderNamed, MoonChosen, Pledged, Pointed
from engine.expedition.finale import HANDS, MOON
from engine.expedition.roles import CARDS, MOONLIGHT_WOLF, WANDERER, WOLVES, role_name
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
from gui.kit.drawing.card_art import CardFace
from gui.table.actions import LOOK_AGAIN
from gui.table.secrets.content import Place, VisitContent, VisitTimer
from gui.table.secrets.visit import RoleVisit
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge


class ExpeditionVisit(RoleVisit[ExpeditionSetup, ExpeditionState]):
    """A player's screen behind the curtain. The Moonlight Wolf cannot pass, so nobody is offered to."""

    def content(self) -> VisitContent:
        text, choice, limit, dealt = self.text, self.choice, self.view.state.time_limit, self.view.last(Dealt)
        (prompt, detail), cards, timer = self._prompt(), self._large_cards(), None
        if choice is not None and limit is not None:
            timer = VisitTimer(0 if is_late(choice) else limit.seconds, TIMEOUT, text(f"expedition-{limit.name}"))
        seats = (SeatView(player, badges=self._badges(seat)) for seat, player in enumerate(self.players))
        return VisitContent(
            card=role_face(text, dealt.role, with_side=True) if dealt else None,
            rule=role_rule(text, dealt.role) if dealt else "",
            rule_page=dealt.role if dealt else "",
            notes=[*self._shown(), *self._pledges(), *self._done()],
            secret=self._secret(),
            prompt=prompt,
            detail=detail,
            seats=[] if cards else [Place(seat) for seat in seats],
            large_cards=cards,
            large_cards_page="round" if isinstance(choice, CardPick) else "finale",
            lines=[goal_of(text, dealt.role)] if dealt else [],
            one_press=isinstance(choice, CardPick),
            timer=timer,
        )

    def _large_cards(self) -> dict[str, CardFace | None]:
        choice, purpose = self.choice, self.turn.visit.purpose
        if choice is not None and choice.topic not in HANDS:
            return {
                card: choice_face(self.text, card) for card in (choice.cards if isinstance(choice, CardPick) else MOON)
            }
        if purpose == "amulet":
            side = self.view.all(AmuletShowed)[-1].side
            return {"side": CardFace(str(SIDE_BADGES[side].icon), SIDE_BADGES[side].colour, side_name(self.text, side))}
        return {"played": None} if purpose == "cards" else {}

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
            trust = "wanderer" if WANDERER.id in self.view.setup.deck else "sure"
            return text("expedition-prompt-amulet"), text(f"expedition-detail-amulet-{trust}")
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
        first_hand = choice is not None and seat != self.seat and seat not in choice.options
        if first_hand or (pointed is not None and seat in pointed.hands):
            known.append(mark(text, "your-hand"))
        elif self.turn.visit.purpose == "deal" and seat == self.view.state.leader:
            known.append(mark(text, "leader"))
        elif seat == self.view.state.token:
            known.append(mark(text, "token"))
        return known

    def _secret(self) -> list[str]:
        """At the deal, the card and what it knows. From an amulet, what it showed."""
        purpose, dealt = self.turn.visit.purpose, self.view.last(Dealt)
        if purpose == "deal" and dealt is not None:
            return [self.text(role_name(dealt.role)), *filter(None, [" ".join(self._shown())])]
        return self._shown()[-1:] * (purpose == "amulet")

    def _shown(self) -> list[str]:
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
        return lines

    def _pledges(self) -> list[str]:
        """Public, but whoever points behind the curtain must see which wolves the bots leave to them."""
        text = self.text
        return [
            text("expedition-pointed-at", name=self._name(seat), names=text.names(map(self._name, hands)), count=2)
            for seat, hands in self.view.all(Pledged)
        ]

    def _done(self) -> list[str]:
        text, view, lines = self.text, self.view, []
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
