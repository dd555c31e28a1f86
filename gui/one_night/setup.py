"""Choosing a deck."""

from functools import partial

from engine.core.messages import RefusedError
from engine.one_night.decks import PRESETS, advice, in_wake_order, preset_deck, preset_of, refit
from engine.one_night.game import GAME
from engine.one_night.laps import estimated_minutes, plan_for
from engine.one_night.places import CENTRE
from engine.one_night.roles import ROLES
from engine.one_night.rules import Phase
from engine.one_night.setup import DISCUSSION_MINUTES, OneNightSetup, deck_refusal
from gui.kit.area import Panel
from gui.kit.controls import Switch, chips, stepper
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, NOTE, TOP_LEFT, WARNING
from gui.one_night.art import role_face
from gui.table.cards import CardButton
from gui.table.host import Host
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X, SetupScreen

_COLUMNS, _CARD_WIDTH, _CARD_HEIGHT = 6, 134, 194


class DeckScreen(SetupScreen[OneNightSetup, Phase]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        last = self.last_setup()
        self._deck, self._fitted_for = last.deck, last.players
        self._lone_wolf, self._minutes = last.lone_wolf, last.discussion_minutes

    def chosen(self) -> OneNightSetup:
        if refusal := deck_refusal(self._deck, self.players):
            raise RefusedError(refusal)
        return OneNightSetup(deck=self._deck, lone_wolf=self._lone_wolf, discussion_minutes=self._minutes)

    def build_choices(self) -> None:
        if self._fitted_for != self.players:
            self._deck, self._fitted_for = refit(self._deck, self.players), self.players
        text = self.text
        presets = [(preset, text(f"one-night-preset-{preset}")) for preset in PRESETS]
        self.place(chips("preset", presets, preset_of(self._deck), self._take_preset), 36, 78, 808, 54)
        for index, role in enumerate(ROLES):
            count = self._deck.count(role)
            card = CardButton(
                f"role-{role}",
                role_face(text, role),
                partial(self._cycle, role),
                on_rule=partial(self.open_rules, role),
                count=f"{count}" if count else "",
                faded=not count,
                tip=text(f"one-night-rule-{role}"),
            )
            x, y = 38 + _CARD_WIDTH * (index % _COLUMNS), 144 + (_CARD_HEIGHT + 8) * (index // _COLUMNS)
            self.place(card, x, y, _CARD_WIDTH, _CARD_HEIGHT)
        self.label(text("one-night-deck-hint"), NOTE.but(align=LEFT), 44, 550, 796, 56)
        self._build_summary()
        self._build_settings()

    def _build_summary(self) -> None:
        text, x, width = self.text, SIDE_X + 18, SIDE_WIDTH - 36
        self.place(Panel(), SIDE_X, 220, SIDE_WIDTH, 232)
        size = text("one-night-deck-size", count=len(self._deck), needed=self.players + len(CENTRE))
        self.label(size, HEADING.but(align=LEFT), x, 230, width, 42)
        if refusal := deck_refusal(self._deck, self.players):
            self.label(text(refusal), BODY.but(colour=WARNING, bold=True, align=LEFT), x, 272, width, 32)
        else:
            setup = self.chosen()
            laps, minutes = len(plan_for(setup).laps), estimated_minutes(setup, self.host.settings.pace / 100)
            self.label(text("one-night-length", laps=laps, minutes=minutes), BODY.but(align=LEFT), x, 272, width, 32)
        if notes := advice(self._deck):
            self.label("\n".join(map(text, notes)), BODY.but(size=18, colour=GOLD, align=TOP_LEFT), x, 314, width, 130)
        else:
            about = text(f"one-night-preset-about-{preset_of(self._deck) or 'own'}")
            self.label(about, NOTE.but(align=TOP_LEFT), x, 314, width, 130)

    def _build_settings(self) -> None:
        text = self.text
        self.place(Panel(), SIDE_X, 464, SIDE_WIDTH, 160)
        about = text("one-night-lone-wolf-about")
        switch = Switch("lone-wolf", text("one-night-lone-wolf"), self._lone_wolf, self._set_lone_wolf, about)
        self.place(switch, SIDE_X + 6, 474, SIDE_WIDTH - 12, 80)
        minutes = stepper(
            "discussion",
            text("one-night-discussion"),
            DISCUSSION_MINUTES,
            self._minutes,
            lambda minutes: text("minutes", count=minutes),
            self._set_minutes,
        )
        self.place(minutes, SIDE_X + 6, 562, SIDE_WIDTH - 14, 50)

    def _take_preset(self, preset: str) -> None:
        self._deck = preset_deck(preset, self.players)
        self.rebuild()

    def _cycle(self, role: str) -> None:
        """One more copy, or none if they are all in."""
        if self._deck.count(role) < ROLES[role].copies:
            self._deck = in_wake_order([*self._deck, role])
        else:
            self._deck = tuple(card for card in self._deck if card != role)
        self.rebuild()

    def _set_lone_wolf(self, on: bool) -> None:
        self._lone_wolf = on
        self.rebuild()

    def _set_minutes(self, minutes: int) -> None:
        self._minutes = minutes
        self.rebuild()
