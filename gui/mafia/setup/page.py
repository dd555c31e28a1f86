"""Choosing the deck, the settings and the way to play."""

from collections.abc import Callable
from functools import partial
from math import ceil

from engine.core.messages import RefusedError
from engine.core.questions import Visit
from engine.mafia.draft import CLASSIC, COUNTED, SetupDraft
from engine.mafia.game import GAME
from engine.mafia.house import LONGEST_NAME
from engine.mafia.roles import CIVILIAN
from engine.mafia.rules import MafiaState
from engine.mafia.setup import (
    DEBATE_MINUTES,
    EYES_CLOSED,
    HUMAN_SOMBRA,
    LAPS,
    PICKS_A_NIGHT,
    PLAYERS_FOR_EYES_CLOSED,
    MafiaSetup,
    choices_a_visit,
    deck_advice,
    picks_refusal,
)
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Switch, stepper
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.field import Field
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import BODY, CAPTION, FINE_PRINT, GOLD, HEADING, LEFT, MUTED, NOTE, RIGHT, TEXT, WARNING
from gui.mafia.art import deck_faces, role_face, role_rule
from gui.mafia.setup.chance import TownChance
from gui.mafia.setup.day_options import DAY_OPTIONS, DayOptions
from gui.mafia.setup.house_cards import HouseCardEditor, HouseCardsScreen, count_buttons
from gui.table.host import Host
from gui.table.narration.check import VoiceButton, start_with_a_voice
from gui.table.round_table.table import SMOKE
from gui.table.screen import Frame
from gui.table.setup_screen import SetupScreen
from gui.table.widgets.cards import CardButton

_WAY_ICONS = {LAPS: "laptop", EYES_CLOSED: "sleep", HUMAN_SOMBRA: "account-voice"}
_REMARK = NOTE.but(align=LEFT, least=FINE_PRINT)
_HANDING_OVER_SECONDS = 6
_MORE_ROLES = COUNTED[len(CLASSIC) :]


def _counted(label: str, count: int) -> str:
    return f"{label} · {count}" if count else label


class MafiaSetupScreen(SetupScreen[MafiaSetup, MafiaState]):
    """The page before a game."""

    cloth = SMOKE

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        self._draft = SetupDraft(self.last_setup())
        self._settings = self._draft.settings
        self._more_roles = False
        self._chance = TownChance(self, lambda: self._remarks.rebuild())

    def chosen(self) -> MafiaSetup:
        return self._draft.setup()

    def deck(self) -> list[CardFace]:
        return deck_faces(self.text, self._draft.deck, self._draft.house_cards)

    def summary(self) -> str:
        return " · ".join(
            filter(None, (self._settings["town"].strip(), self.text(f"mafia-way-{self._settings['way']}")))
        )

    def build_choices(self, frame: Frame, side: Box) -> None:
        self._draft.seat(self.players)
        title, cards, remark, settings = frame.body.rows(CONTROL, FILL * 1.1, CONTROL, FILL, gap=GAP / 2)
        self._place_title(title)
        roles = (*(_MORE_ROLES if self._more_roles else CLASSIC), CIVILIAN)
        for role, cell in zip(roles, cards.across(len(roles)), strict=True):
            self._place_role(role, cell)
        self._remarks = self.place(Area(self._build_remarks, remark.size()), remark)
        self._place_foot(frame.foot)
        self._place_settings(self.panel(settings))
        self._place_way(self.panel(side))

    def _place_title(self, row: Box) -> None:
        text, default = self.text, self._draft.is_default
        house = sum(count for _, count in self._draft.house)
        elsewhere = sum(map(self._draft.deck.count, _MORE_ROLES)) * (not self._more_roles)
        more = text("mafia-classic-roles" if self._more_roles else "mafia-more-roles")
        buttons = [
            Button("more-roles", _counted(more, elsewhere), self._turn_the_roles, icon="cards"),
            Button("house-cards", _counted(text("mafia-house-cards"), house), self._edit_house_cards, icon="pencil"),
        ]
        if not default:
            buttons.insert(0, IconButton("default-deck", text("mafia-deck-reset"), self._take_default, "restore"))
        title = text("mafia-deck-default" if default else "mafia-deck-own", count=self.players)
        self.label(title, HEADING.but(align=LEFT, least=FINE_PRINT), self.place_buttons(row, *buttons))

    def _place_foot(self, row: Box) -> None:
        label = _counted(self.text("mafia-day-options"), sum(bool(self._settings[name]) for name in DAY_OPTIONS))
        row = self.place_buttons(row, Button("day-options", label, self._edit_the_day, icon="weather-sunny"))
        town = Field("town", self.text("mafia-town-name"), self._settings["town"])
        town.setMaxLength(LONGEST_NAME)
        town.textChanged.connect(self._name_the_town)
        self.place(town, row.inset(GAP, 0).centred(height=CONTROL))

    def _name_the_town(self, name: str) -> None:
        self._settings["town"] = name
        self.builds += 1
        self.rebuilt.emit()  # Only the table display has anything to change.

    def _turn_the_roles(self) -> None:
        self._more_roles = not self._more_roles
        self.turn_page("more-roles")

    def _edit_the_day(self) -> None:
        self.host.open_overlay(DayOptions(self.host, self._settings))
        self.rebuild()  # It is covered, so this happens when it shows again.

    def _place_role(self, role: str, cell: Box) -> None:
        text, count, on_rule = self.text, self._draft.deck.count(role), partial(self.open_rules, role)
        picture, counter = cell.centred(height=cell.width() * CARD_RATIO * 1.1 + CONTROL).rows(FILL, CONTROL)
        face, shown, tip = role_face(text, role), f"{count}" if count else "", role_rule(text, role)
        card = CardButton(f"role-{role}", face, on_rule, on_rule=on_rule, count=shown, faded=not count, tip=tip)
        self.place(card, picture.centred(picture.height() / CARD_RATIO))
        if role == CIVILIAN:
            self.label(text("mafia-deck-the-rest"), CAPTION, counter)
            return
        name = text(f"mafia-role-{role}")
        for button, box in zip(count_buttons(self, self._draft, role, name), counter.across(2, CONTROL), strict=True):
            self.place(button, box)

    def _build_remarks(self, area: Area) -> None:
        """What is wrong with the deck; or else what is unwise, and the town's chance."""
        text, room = self.text, area.panel(area.room, opacity=0.85).inset(0, -GAP - 2)
        try:
            setup = self.chosen()
        except RefusedError as error:
            area.label(text(error.message), _REMARK.but(colour=WARNING), room)
            return
        remark, chance = room.columns(FILL, FILL, gap=2 * GAP)
        advice = deck_advice(setup.deck, setup.roles)
        area.label(text(advice or "mafia-deck-hint"), _REMARK.but(colour=GOLD if advice else MUTED), remark)
        area.label(text(self._chance.of(setup)), _REMARK.but(colour=TEXT, align=RIGHT), chance)

    def _place_settings(self, room: Box) -> None:
        text, settings = self.text, self._settings
        numbers, switches = room.inset(-GAP, 0).across(2, gap=GAP)
        *rows, last = numbers.down(3)
        for name, row in zip(("kills", "saves"), rows, strict=True):
            label, choices = row.centred(height=CONTROL).columns(FILL, 2.6 * CONTROL)
            self.label(text(f"mafia-setting-{name}"), BODY.but(align=LEFT), label.inset(1.5 * GAP, 0))
            for picks, cell in zip(PICKS_A_NIGHT, choices.across(len(PICKS_A_NIGHT)), strict=True):
                why, choose = picks_refusal(picks, self.players), partial(self._set, name, picks)
                picked, refusal = picks == self._draft.picks(name), text(why) if why else ""
                self.place(Button(f"{name}-{picks}", f"{picks}", choose, picked=picked, refusal=refusal), cell)
        debate = stepper(
            "debate",
            text("mafia-setting-debate"),
            (*DEBATE_MINUTES, None),
            settings["debate_minutes"],
            lambda minutes: text("mafia-no-limit") if minutes is None else text("minutes", count=minutes),
            partial(self._set, "debate_minutes"),
        )
        self.place(debate, last.centred(height=CONTROL))
        report, runoff = switches.down(2)
        self._switch("announce", settings["announce"], partial(self._set, "announce"), report)
        self._switch(
            "runoff", settings["tie"] == "runoff", lambda on: self._set("tie", "runoff" if on else "nobody"), runoff
        )

    def _switch(self, name: str, on: bool, change: Callable[[bool], None], box: Box) -> None:
        label, about = self.text(f"mafia-setting-{name}"), self.text(f"mafia-setting-{name}-about")
        self.place(Switch(name, label, on, change, about), box.centred(height=2 * CONTROL))

    def _place_way(self, room: Box) -> None:
        text, way = self.text, self._settings["way"]
        title, ways, about, upper, lower = room.rows(BODY.height(), 3 * (CONTROL - GAP / 2), FILL, FILL, FILL * 1.3)
        self.label(text("mafia-way"), BODY.but(bold=True, align=LEFT), title)
        for (option, icon), row in zip(_WAY_ICONS.items(), ways.down(len(_WAY_ICONS)), strict=True):
            label, choose = text(f"mafia-way-{option}"), partial(self._set, "way", option)
            self.place(Button(f"way-{option}", label, choose, icon=icon, picked=option == way), row)
        self.label(text(f"mafia-way-{way}-about"), _REMARK, about)
        advice = _REMARK.but(colour=GOLD)
        if way == HUMAN_SOMBRA:
            self.label(text("mafia-sombra-has-no-seat", count=self.players), advice, upper)
            self._switch(
                "real-cards", self._settings["real_cards"], partial(self._set, "real_cards"), lower.inset(-GAP, 0)
            )
        elif way == EYES_CLOSED:
            self.label(text("narrator-mafia-best-from", least=PLAYERS_FOR_EYES_CLOSED), advice, upper)
            self.place(VoiceButton(self.host), lower.bottom_part(CONTROL))
        else:
            choices = choices_a_visit(
                self._draft.deck, self._draft.roles, self._draft.picks("kills"), self._draft.picks("saves")
            )
            visit = Visit("night", 0, (), choices).least_seconds * self.host.settings.pace / 100
            minutes = ceil(self.players * (visit + _HANDING_OVER_SECONDS) / 60)
            self.label(text("mafia-night-length", minutes=minutes), _REMARK.but(colour=TEXT), upper)
            if self.players >= PLAYERS_FOR_EYES_CLOSED:
                self.label(text("mafia-advice-no-laps", least=PLAYERS_FOR_EYES_CLOSED), advice, lower)

    def _take_default(self) -> None:
        self._draft.take_the_default()
        self.rebuild()

    def _set(self, setting: str, value: object) -> None:
        self._settings[setting] = value
        self.rebuild()

    def _edit_house_cards(self) -> None:
        self.host.open_overlay(HouseCardEditor(self.host, self._draft, self.keep))
        self.rebuild()  # It is covered, so this happens when it shows again.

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
