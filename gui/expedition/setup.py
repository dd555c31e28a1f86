"""Choosing the village's cards, the order for four players and the timers."""

from functools import partial
from typing import get_args

from engine.expedition.advice import advice, estimated_minutes
from engine.expedition.game import GAME
from engine.expedition.roles import BESIDE_THE_SEER, ROLES
from engine.expedition.setup import (
    DECISION_SECONDS,
    DISCUSSION_SECONDS,
    ExpeditionSetup,
    Timers,
    deck_for,
    deck_with_swap,
)
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState
from gui.expedition.art import role_face, role_rule
from gui.expedition.track import Track
from gui.kit.controls import chips, stepper
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, CAPTION, LEAD, LEFT, NOTE, TEXT, TOP_LEFT
from gui.table.host import Host
from gui.table.screen import Frame
from gui.table.setup_screen import SetupScreen
from gui.table.widgets.cards import CardButton
from gui.table.widgets.countdown import clock_face

_CARD_RATIO = CARD_RATIO * 1.1
_NOTE = NOTE.but(align=LEFT)
_HEADING = _NOTE.but(bold=True)


class ExpeditionSetupScreen(SetupScreen[ExpeditionSetup, ExpeditionState]):
    """The page before a game: the deck, the track and the timers."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        self._setup = self.last_setup()

    def chosen(self) -> ExpeditionSetup:
        """A table of another size starts from its usual deck, and keeps the timers."""
        if self._setup.players == self.players:
            return self._setup
        return self._setup.model_copy(update={"deck": deck_for(self.players), "order": None})

    def build_choices(self, frame: Frame, side: Box) -> None:
        setup = self.chosen()
        cards = min(frame.body.height() / 3, frame.body.width() / len(ROLES) * _CARD_RATIO)
        deck, tips, expeditions = frame.body.rows(_HEADING.height() + cards, NOTE.height(3), FILL, gap=GAP)
        self._place_deck(setup, deck)
        self.label("\n".join(map(self.text, advice(setup))), _NOTE.but(colour=TEXT), tips.inset(GAP, 0))
        self._place_track(setup, self.panel(expeditions, opacity=0.5))
        summary, timers = side.rows(LEAD.height() + NOTE.height() + 3 * GAP, FILL, gap=GAP)
        self._place_summary(setup, self.panel(summary))
        self._place_timers(setup, self.panel(timers))

    def _place_deck(self, setup: ExpeditionSetup, room: Box) -> None:
        text, groups = (
            self.text,
            {"choose": BESIDE_THE_SEER, "fixed": [role for role in ROLES if role not in BESIDE_THE_SEER]},
        )
        boxes = room.columns(*(FILL * len(roles) for roles in groups.values()), gap=2 * GAP)
        for (name, roles), box in zip(groups.items(), boxes, strict=True):
            heading, cards = box.rows(_HEADING.height(), FILL)
            self.label(text(f"expedition-setup-{name}"), _HEADING, heading.inset(GAP, 0))
            for role, cell in zip(roles, cards.across(len(roles)), strict=True):
                count, on_rule = setup.deck.count(role), partial(self.open_rules, role)
                card = CardButton(
                    f"role-{role}",
                    role_face(text, role),
                    partial(self._change, "deck", deck_with_swap(setup.deck, role))
                    if role in BESIDE_THE_SEER
                    else on_rule,
                    on_rule=on_rule,
                    count=f"{count}" if count else "",
                    faded=not count,
                    tip=role_rule(text, role),
                )
                self.place(card, cell.fitted(_CARD_RATIO))

    def _place_track(self, setup: ExpeditionSetup, room: Box) -> None:
        text, (head, stages, foot) = self.text, room.rows(CONTROL - GAP, FILL, CAPTION.height(2))
        title, order = head.columns(FILL, SIDE)
        self.label(text("expedition-setup-track"), _HEADING, title)
        self.place(Track(text, [], track(setup, ()), None, NOTE), stages)
        if setup.orders:
            orders = [(each, each.replace("-", " · ")) for each in setup.orders]
            self.place(chips("order", orders, setup.order or setup.orders[0], partial(self._change, "order")), order)
        self.label(text("expedition-setup-finale", limit=setup.failure_limit, count=setup.tolerance), _NOTE, foot)

    def _place_summary(self, setup: ExpeditionSetup, room: Box) -> None:
        text, (sides, length) = self.text, room.rows(FILL * LEAD.size, FILL * NOTE.size)
        words = text("expedition-setup-sides", village=setup.players - setup.wolves, wolves=setup.wolves)
        self.label(words, LEAD.but(bold=True, align=LEFT), sides)
        least, most = estimated_minutes(setup, self.host.settings.pace / 100)
        self.label(text("expedition-setup-length", least=least, most=most), _NOTE, length)

    def _place_timers(self, setup: ExpeditionSetup, room: Box) -> None:
        text, line = self.text, CONTROL - GAP / 2
        title, choice, about, *steppers, solo = room.rows(BODY.height(), line, FILL, line, line, NOTE.height())
        self.label(text("expedition-setup-timers"), BODY.but(bold=True, align=LEFT), title)
        ways = [(way, text(f"expedition-timers-{way}")) for way in get_args(Timers)]
        self.place(chips("timers", ways, setup.timers, partial(self._change, "timers")), choice.inset(-GAP / 2, 0))
        self.label(text(f"expedition-timers-about-{setup.timers}"), _NOTE.but(align=TOP_LEFT), about.inset(0, GAP / 2))
        if setup.timers == "off":
            return
        for name, values, row in zip(
            ("discussion", "decision"), (DISCUSSION_SECONDS, DECISION_SECONDS), steppers, strict=True
        ):
            field, label = f"{name}_seconds", text(f"expedition-{name}")
            self.place(
                stepper(name, label, values, getattr(setup, field), clock_face, partial(self._change, field)),
                row.inset(-1.5 * GAP, 0),
            )
        self.label(text("expedition-setup-solo", time=clock_face(setup.solo_seconds)), _NOTE, solo)

    def _change(self, field: str, value: object) -> None:
        self._setup = self.chosen().model_copy(update={field: value})
        self.rebuild()
