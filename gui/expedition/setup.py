"""Choosing the village's cards, the order for four players and the timers."""

from functools import partial
from typing import Any, get_args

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
from gui.kit.area import Panel
from gui.kit.controls import chips, stepper
from gui.kit.theme import BODY, CAPTION, LEFT, NOTE, TOP_LEFT
from gui.table.host import Host
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X, SetupScreen
from gui.table.widgets.cards import CardButton

_CARD_WIDTH, _CARD_HEIGHT = 114, 172


def _clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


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

    def build_choices(self) -> None:
        setup = self.chosen()
        self._build_deck(setup)
        self._build_track(setup)
        self._build_timers(setup)
        self._build_summary(setup)

    def _build_deck(self, setup: ExpeditionSetup) -> None:
        text, heading = self.text, CAPTION.but(size=18, align=LEFT)
        self.label(text("expedition-setup-choose"), heading, 44, 78, 340, 28)
        self.label(text("expedition-setup-fixed"), heading, 398, 78, 440, 28)
        fixed = [role for role in ROLES if role not in BESIDE_THE_SEER]
        for index, role in enumerate([*BESIDE_THE_SEER, *fixed]):
            count, on_rule = setup.deck.count(role), partial(self.open_rules, role)
            card = CardButton(
                f"role-{role}",
                role_face(text, role),
                on_rule if role in fixed else partial(self._swap, role),
                on_rule=on_rule,
                count=f"{count}" if count else "",
                faded=not count,
                tip=role_rule(text, role),
            )
            self.place(card, 36 + _CARD_WIDTH * index + (14 if role in fixed else 0), 106, _CARD_WIDTH, _CARD_HEIGHT)
        self.label("\n".join(map(text, advice(setup))), BODY.but(size=19, align=LEFT), 44, 286, 796, 82)

    def _build_track(self, setup: ExpeditionSetup) -> None:
        text = self.text
        self.place(Panel(opacity=0.5), 40, 376, 804, 248)
        self.label(text("expedition-setup-track"), CAPTION.but(size=18, align=LEFT), 58, 384, 440, 40)
        self.place(Track(text, [], track(setup, ()), None), 50, 412, 784, 208)
        if setup.orders:
            orders = [(order, order.replace("-", " · ")) for order in setup.orders]
            self.place(chips("order", orders, setup.order or orders[0][0], self._setter("order")), 510, 382, 326, 46)
        about = text("expedition-setup-finale", limit=setup.failure_limit, count=setup.tolerance)
        self.label(about, NOTE.but(align=LEFT), 58, 570, 770, 50)

    def _build_summary(self, setup: ExpeditionSetup) -> None:
        text, x, width = self.text, SIDE_X + 18, SIDE_WIDTH - 36
        self.place(Panel(), SIDE_X, 220, SIDE_WIDTH, 92)
        sides = text("expedition-setup-sides", village=setup.players - setup.wolves, wolves=setup.wolves)
        self.label(sides, BODY.but(size=24, bold=True, align=LEFT), x, 230, width, 38)
        least, most = estimated_minutes(setup, self.host.settings.pace / 100)
        self.label(text("expedition-setup-length", least=least, most=most), NOTE.but(align=LEFT), x, 268, width, 32)

    def _build_timers(self, setup: ExpeditionSetup) -> None:
        text, x, width = self.text, SIDE_X + 18, SIDE_WIDTH - 36
        self.place(Panel(), SIDE_X, 324, SIDE_WIDTH, 300)
        self.label(text("expedition-setup-timers"), BODY.but(bold=True, align=LEFT), x, 332, width, 32)
        ways = [(way, text(f"expedition-timers-{way}")) for way in get_args(Timers)]
        self.place(chips("timers", ways, setup.timers, self._setter("timers")), x - 6, 366, width + 12, 48)
        self.label(
            text(f"expedition-timers-about-{setup.timers}"), NOTE.but(size=17, align=TOP_LEFT), x, 420, width, 66
        )
        if setup.timers == "off":
            return
        for name, values, y in (("discussion", DISCUSSION_SECONDS, 486), ("decision", DECISION_SECONDS, 534)):
            field, label = f"{name}_seconds", text(f"expedition-{name}")
            control = stepper(name, label, values, getattr(setup, field), _clock_time, self._setter(field))
            self.place(control, SIDE_X + 6, y, SIDE_WIDTH - 14, 48)
        solo = text("expedition-setup-solo", time=_clock_time(setup.solo_seconds))
        self.label(solo, NOTE.but(size=17, align=LEFT), x, 584, width, 30)

    def _setter(self, field: str) -> partial[None]:
        return partial(self._change, field)

    def _change(self, field: str, value: Any) -> None:
        self._setup = self.chosen().model_copy(update={field: value})
        self.rebuild()

    def _swap(self, role: str) -> None:
        self._change("deck", deck_with_swap(self.chosen().deck, role))
