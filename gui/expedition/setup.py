"""Choosing the village's cards, the order for four players, the Finale and the timers."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from engine.expedition.advice import advice, estimated_minutes
from engine.expedition.game import GAME
from engine.expedition.roles import GREENHORN, ROLES, WANDERER
from engine.expedition.setup import (
    DECISION_SECONDS,
    DISCUSSION_SECONDS,
    ExpeditionSetup,
    FinaleWay,
    Timers,
    deck_for,
    deck_with_swap,
)
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState
from gui.expedition.art import deck_faces, role_face, role_rule
from gui.expedition.widgets.track import Track
from gui.kit.controls import chips, stepper
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.layout import CONTROL, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, CAPTION, FINE_PRINT, LEAD, LEFT, NOTE, TEXT, TOP_LEFT
from gui.table.host import Host
from gui.table.round_table.table import MOSS
from gui.table.screen import Frame
from gui.table.setup_screen import SetupScreen
from gui.table.widgets.cards import CardButton
from gui.table.widgets.countdown import clock_face

_CARD_RATIO = CARD_RATIO * 1.1
_OPTIONAL = (WANDERER.id, GREENHORN.id)
_NOTE = NOTE.but(align=LEFT)
_HEADING = _NOTE.but(bold=True)


class ExpeditionSetupScreen(SetupScreen[ExpeditionSetup, ExpeditionState]):
    """The page before a game: the deck, the track and the timers."""

    cloth = MOSS
    takes_bots = True

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        self._setup = self.last_setup()

    def chosen(self) -> ExpeditionSetup:
        """A table of another size starts from its usual deck, and keeps the timers."""
        resized = {} if self._setup.players == self.players else {"deck": deck_for(self.players), "order": None}
        return self._setup.model_copy(update={**resized, "bots": self.bots})

    def deck(self) -> Sequence[CardFace]:
        return deck_faces(self.text, self.chosen().deck)

    def summary(self) -> str:
        setup = self.chosen()
        return self.text("expedition-setup-sides", village=setup.players - setup.wolves, wolves=setup.wolves)

    def build_choices(self, frame: Frame, side: Box) -> None:
        setup = self.chosen()
        cards = min(frame.body.height() / 3, frame.body.width() / len(ROLES) * _CARD_RATIO)
        deck, tips, expeditions = frame.body.rows(CONTROL - GAP + cards, NOTE.height(4), FILL, gap=GAP)
        self._place_deck(setup, deck)
        self.label(
            "\n".join(map(self.text, advice(setup))), _NOTE.but(colour=TEXT, least=FINE_PRINT), tips.inset(GAP, 0)
        )
        stages, finale = expeditions.columns(FILL * 1.8, FILL, gap=GAP)
        self._place_track(setup, self.panel(stages))
        self._place_finale(setup, self.panel(finale))
        summary, timers = side.rows(LEAD.height() + NOTE.height() + 3 * GAP, FILL, gap=GAP)
        self._place_summary(setup, self.panel(summary))
        self._place_timers(setup, self.panel(timers))

    def _place_deck(self, setup: ExpeditionSetup, room: Box) -> None:
        """Those that can be left out come first, and Villagers fill their places."""
        text, roles = self.text, sorted(ROLES, key=lambda role: role not in _OPTIONAL)
        cards, foot = room.rows(FILL, CONTROL - GAP)
        shares = [FILL * (1.35 if role in _OPTIONAL else 1) for role in roles]
        for role, cell, beneath in zip(roles, cards.columns(*shares), foot.columns(*shares), strict=True):
            count, on_rule = setup.deck.count(role), partial(self.open_rules, role)
            card = CardButton(
                f"role-{role}",
                role_face(text, role),
                on_rule,
                on_rule=on_rule,
                count=f"{count}" if count else "",
                faded=not count,
                tip=role_rule(text, role),
            )
            self.place(card, cell.fitted(_CARD_RATIO))
            if role in _OPTIONAL:
                ways = [(way, text(f"expedition-setup-{way}")) for way in ("in", "out")]
                self.place(
                    chips(role, ways, "in" if count else "out", partial(self._swap, role)), beneath.inset(GAP / 2, 0)
                )
        fixed = foot.columns(*shares)[len(_OPTIONAL)].joined(foot.right_part(0))
        self.label(text("expedition-setup-fixed"), NOTE.but(least=FINE_PRINT), fixed)

    def _swap(self, role: str, way: str) -> None:
        deck = self.chosen().deck
        if (role in deck) != (way == "in"):
            self._change("deck", deck_with_swap(deck, role))

    def _place_track(self, setup: ExpeditionSetup, room: Box) -> None:
        text, (head, stages, foot) = self.text, room.rows(CONTROL - GAP, FILL, CAPTION.height(2))
        title, order = head.columns(FILL, SIDE * bool(setup.orders))
        self.label(text("expedition-setup-track"), _HEADING, title)
        self.place(Track(text, [], track(setup, ()), None, NOTE), stages)
        if setup.orders:
            orders = [(each, each.replace("-", " · ")) for each in setup.orders]
            self.place(chips("order", orders, setup.order or setup.orders[0], partial(self._change, "order")), order)
        self.label(
            text("expedition-setup-finale", limit=setup.failure_limit, count=setup.tolerance),
            _NOTE.but(least=FINE_PRINT),
            foot,
        )

    def _place_finale(self, setup: ExpeditionSetup, room: Box) -> None:
        text, (title, choice, about) = self.text, room.rows(_HEADING.height(), CONTROL, FILL)
        self.label(text("expedition-setup-finale-way"), _HEADING, title)
        ways = [(way, text(f"expedition-finale-{way}")) for way in get_args(FinaleWay)]
        self.place(chips("finale", ways, setup.finale, partial(self._change, "finale")), choice.inset(-GAP / 2, 0))
        self.label(text(f"expedition-finale-about-{setup.finale}"), _NOTE.but(align=TOP_LEFT, least=FINE_PRINT), about)

    def _place_summary(self, setup: ExpeditionSetup, room: Box) -> None:
        text, (sides, length) = self.text, room.rows(FILL * LEAD.size, FILL * NOTE.size)
        self.label(self.summary(), LEAD.but(bold=True, align=LEFT), sides)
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
