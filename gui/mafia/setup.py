"""Choosing the deck, the settings and the way to play."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from engine.core.messages import Message, RefusedError
from engine.core.questions import Visit
from engine.mafia.game import GAME
from engine.mafia.roles import ACCOMPLICE, CIVILIAN, DETECTIVE, DOCTOR, LOVER, MAFIOSO, ROLES, WARLOCK
from engine.mafia.rules import MafiaState
from engine.mafia.setup import (
    DEBATE_MINUTES,
    EYES_CLOSED,
    HUMAN_SOMBRA,
    LAPS,
    PICKS_A_NIGHT,
    PLAYERS_FOR_EYES_CLOSED,
    MafiaSetup,
    cards_at_a_time,
    choices_a_visit,
    count_refusal,
    deck_advice,
    deck_refusal,
    default_counts,
    default_deck,
    house_card_id,
    picks_refusal,
)
from gui.kit.area import Panel
from gui.kit.controls import Button, IconButton, Look, Switch, stepper
from gui.kit.theme import BODY, CAPTION, GOLD, HEADING, LEFT, MUTED, NOTE, TOP_LEFT, WARNING
from gui.mafia.art import role_face
from gui.mafia.house_cards import CardCopies, HouseCardEditor, HouseCardsScreen
from gui.table.host import Host
from gui.table.narration.check import VoiceButton, start_with_a_voice
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X, SetupScreen
from gui.table.widgets.cards import CardButton

_WAY_ICONS = {LAPS: "laptop", EYES_CLOSED: "sleep", HUMAN_SOMBRA: "account-voice"}
_COUNTED = (MAFIOSO, DETECTIVE, DOCTOR, WARLOCK, LOVER, ACCOMPLICE)
_CARD_WIDTH = 115
_HANDING_OVER_SECONDS = 6


class MafiaSetupScreen(SetupScreen[MafiaSetup, MafiaState]):
    """The page before a game. Civilians fill whatever the other cards leave, so the deck has one card a player."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        last = self.last_setup()
        self._settings: dict[str, Any] = last.model_dump(exclude={"deck", "house_cards"})
        self._counts = Counter({role: last.deck.count(role) for role in _COUNTED})
        self._invented = [CardCopies(card, last.deck.count(name)) for name, card in last.house_cards_by_id.items()]
        self._fitted_for = last.players

    def chosen(self) -> MafiaSetup:
        deck = self._deck(self.players)
        if len(deck) > self.players:
            raise RefusedError(Message("mafia-deck-too-many", count=len(deck) - self.players))
        settings = {**self._settings, "kills": self._picks("kills"), "saves": self._picks("saves")}
        settings["real_cards"] &= settings["way"] == HUMAN_SOMBRA
        return MafiaSetup(deck=deck, house_cards=tuple(card for card, _ in self._invented), **settings)

    def _deck(self, players: int) -> tuple[str, ...]:
        house = Counter({house_card_id(index): count for index, (_, count) in enumerate(self._invented)})
        special = tuple((self._counts + house).elements())
        return special + (CIVILIAN,) * (players - len(special))

    def _picks(self, setting: str) -> int:
        picks = int(self._settings[setting])
        return PICKS_A_NIGHT[0] if picks_refusal(picks, self.players) else picks

    def _is_default(self, players: int) -> bool:
        return sorted(self._deck(players)) == sorted(default_deck(players))

    def _follow_the_table(self) -> None:
        """A default deck stays one. A free deck is kept for as long as it is legal."""
        deck = self._deck(self.players)
        if self._is_default(self._fitted_for) or len(deck) > self.players or deck_refusal(deck, set(deck) - set(ROLES)):
            self._reset_deck()
        self._fitted_for = self.players

    def _reset_deck(self) -> None:
        self._counts = Counter({role: default_counts(self.players).get(role, 0) for role in _COUNTED})
        self._invented = [CardCopies(card, 0) for card, _ in self._invented]

    def build_choices(self) -> None:
        if self._fitted_for != self.players:
            self._follow_the_table()
        self._build_deck()
        self._build_settings()
        self._build_way()

    def _build_deck(self) -> None:
        text, default, deck = self.text, self._is_default(self.players), self._deck(self.players)
        title = text("mafia-deck-default" if default else "mafia-deck-own", count=self.players)
        self.label(title, HEADING.but(size=23, align=LEFT), 44, 78, 330, 48)
        reset = Button("default-deck", text("mafia-deck-reset"), self._take_default, picked=default)
        self.place(reset, 380, 78, 210, 48)
        in_deck = sum(count for _, count in self._invented)
        label = text("mafia-house-cards") + (f" · {in_deck}" if in_deck else "")
        self.place(Button("house-cards", label, self._edit_house_cards, icon="pencil"), 592, 78, 252, 48)
        for index, role in enumerate((*_COUNTED, CIVILIAN)):
            x, count, on_rule = 38 + _CARD_WIDTH * index, deck.count(role), partial(self.open_rules, role)
            card = CardButton(
                f"role-{role}",
                role_face(text, role),
                on_rule,
                on_rule=on_rule,
                count=f"{count}" if count else "",
                faded=not count,
                tip=text(f"mafia-rule-{role}"),
            )
            self.place(card, x, 132, _CARD_WIDTH, 176)
            if role == CIVILIAN:
                self.label(text("mafia-deck-the-rest"), CAPTION, x, 310, _CARD_WIDTH, 48)
            else:
                self._build_counter(role, x)
        remark, colour = self._remark()
        self.label(text(remark), BODY.but(size=18, colour=colour, align=LEFT), 44, 362, 796, 54)

    def _remark(self) -> tuple[Message, str]:
        """What is wrong with the deck, or else what is unwise."""
        try:
            advice = deck_advice(self.chosen().deck)
        except RefusedError as error:
            return error.message, WARNING
        return (advice, GOLD) if advice else (Message("mafia-deck-hint"), MUTED)

    def _build_counter(self, role: str, x: float) -> None:
        text, count, step = self.text, self._counts[role], cards_at_a_time(role)
        why = count_refusal(role, count + step) or (Message("mafia-deck-full") if count >= self.players else None)
        full = text(why) if why else ""
        buttons = (("minus", -step, "" if count else text("mafia-deck-none"), 8), ("plus", step, full, 59))
        for icon, by, refusal, offset in buttons:
            label = f"{text(f'mafia-role-{role}')} {by:+}"
            button = IconButton(
                f"{role}-{icon}", label, partial(self._add, role, by), icon, Look.PLAIN, refusal=refusal
            )
            self.place(button, x + offset, 310, 48, 48)

    def _build_settings(self) -> None:
        text, settings = self.text, self._settings
        self.place(Panel(), 40, 424, 804, 200)
        for index, name in enumerate(("kills", "saves")):
            y = 436 + 60 * index
            self.label(text(f"mafia-setting-{name}"), BODY.but(align=LEFT), 58, y, 230, 56)
            for picks in PICKS_A_NIGHT:
                why = picks_refusal(picks, self.players)
                button = Button(
                    f"{name}-{picks}",
                    f"{picks}",
                    partial(self._set, name, picks),
                    picked=picks == self._picks(name),
                    refusal=text(why) if why else "",
                )
                self.place(button, 226 + 66 * picks, y + 4, 66, 48)
        debate = stepper(
            "debate",
            text("mafia-setting-debate"),
            (*DEBATE_MINUTES, None),
            settings["debate_minutes"],
            lambda minutes: text("mafia-no-limit") if minutes is None else text("minutes", count=minutes),
            partial(self._set, "debate_minutes"),
        )
        self.place(debate, 46, 558, 382, 54)
        self._switch("announce", settings["announce"], partial(self._set, "announce"), 448, 434, 388)
        runoff = settings["tie"] == "runoff"
        self._switch("runoff", runoff, lambda on: self._set("tie", "runoff" if on else "nobody"), 448, 526, 388)

    def _switch(self, name: str, on: bool, change: Callable[[bool], None], x: float, y: float, width: float) -> None:
        label, about = self.text(f"mafia-setting-{name}"), self.text(f"mafia-setting-{name}-about")
        self.place(Switch(name, label, on, change, about), x, y, width, 84)

    def _build_way(self) -> None:
        text, way, x, width = self.text, self._settings["way"], SIDE_X + 18, SIDE_WIDTH - 36
        self.place(Panel(), SIDE_X, 220, SIDE_WIDTH, 404)
        self.label(text("mafia-way"), BODY.but(bold=True, align=LEFT), x, 228, width, 36)
        for index, (option, icon) in enumerate(_WAY_ICONS.items()):
            choose = partial(self._set, "way", option)
            button = Button(f"way-{option}", text(f"mafia-way-{option}"), choose, icon=icon, picked=option == way)
            self.place(button, x - 4, 264 + 48 * index, width + 8, 48)
        self.label(text(f"mafia-way-{way}-about"), NOTE.but(size=17, align=TOP_LEFT), x, 414, width, 66)
        advice = BODY.but(size=18, colour=GOLD, align=TOP_LEFT)
        if way == HUMAN_SOMBRA:
            self.label(text("mafia-sombra-has-no-seat", count=self.players), advice, x, 480, width, 62)
            real = self._settings["real_cards"]
            self._switch("real-cards", real, partial(self._set, "real_cards"), SIDE_X + 6, 538, SIDE_WIDTH - 12)
            return
        if way == EYES_CLOSED:
            self.label(text("narrator-mafia-best-from", least=PLAYERS_FOR_EYES_CLOSED), advice, x, 490, width, 66)
            self.place(VoiceButton(self.host), x - 4, 562, width + 8, 54)
            return
        choices = choices_a_visit(self._deck(self.players), self._picks("kills"), self._picks("saves"))
        visit = Visit("night", 0, (), choices).least_seconds * self.host.settings.pace / 100
        minutes = ceil(self.players * (visit + _HANDING_OVER_SECONDS) / 60)
        self.label(text("mafia-night-length", minutes=minutes), BODY.but(size=18, align=LEFT), x, 476, width, 48)
        if self.players >= PLAYERS_FOR_EYES_CLOSED:
            self.label(text("mafia-advice-no-laps", least=PLAYERS_FOR_EYES_CLOSED), advice, x, 526, width, 92)

    def _add(self, role: str, by: int) -> None:
        self._counts[role] += by
        self.rebuild()

    def _take_default(self) -> None:
        self._reset_deck()
        self.rebuild()

    def _set(self, setting: str, value: object) -> None:
        self._settings[setting] = value
        self.rebuild()

    def _edit_house_cards(self) -> None:
        def changed(invented: list[CardCopies]) -> None:
            self._invented = invented
            self.rebuild()

        self.host.open_overlay(HouseCardEditor(self.host, self._invented, changed))

    def start(self) -> None:
        if self._settings["way"] == EYES_CLOSED:
            start_with_a_voice(self.host, self._deal, self._pass_the_laptop)
        else:
            self._deal()

    def _pass_the_laptop(self) -> None:
        self._settings["way"] = LAPS
        self._deal()

    def _deal(self) -> None:
        setup = self.chosen()
        if setup.house_cards_dealt:
            self.host.open_overlay(HouseCardsScreen(self.host, setup, super().start))
        else:
            super().start()
