"""Choosing a deck: a ready-made one, one of the group's own, a random one, or card by card."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from random import Random

from PySide6.QtCore import QRectF, QSizeF

from engine.core.messages import Message, RefusedError
from engine.one_night.decks import (
    advice,
    in_wake_order,
    preset_of,
    random_deck,
    refit,
    settings_that_matter,
)
from engine.one_night.game import GAME
from engine.one_night.night.laps import estimated_minutes
from engine.one_night.places import CENTRE
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.rules import Phase
from engine.one_night.setup import (
    DISCUSSION_MINUTES,
    EYES_CLOSED,
    LAPS,
    NARRATOR_ONLY,
    PLAYERS,
    WAYS,
    OneNightSetup,
    deck_refusal,
    role_name,
)
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, IconButton, Look, Switch, chips, stepper
from gui.kit.drawing.shapes import draw_box, inset
from gui.kit.field import Field
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, LINE, NOTE, TOP_LEFT, WARNING
from gui.one_night.art import both_names, plain_face
from gui.one_night.companion import numbered_players
from gui.one_night.fitting import as_many_as_fit, fullest
from gui.one_night.setup.catalogue import Catalogue, roles_to_show
from gui.one_night.setup.deck_picker import LONGEST_NAME, DeckPicker, laps_of
from gui.one_night.setup.own_decks import OwnDecks
from gui.table.host import Host
from gui.table.narration.check import VoiceButton, start_with_a_voice
from gui.table.screen import FOOT_HEIGHT, FOOT_Y
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X, SetupScreen
from gui.table.widgets.cards import CardButton

_PICKER = QRectF(36, 128, 816, 400)
_BOXES_HEIGHT = 48


class _Tab(StrEnum):
    """A way to choose cards."""

    DECKS = "decks"
    CARDS = "cards"


class OneNightSetupScreen(SetupScreen[OneNightSetup, Phase]):
    """The screen on which the deck and the way to play are chosen."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        self._deck: tuple[str, ...] = ()
        self._fitted_for = 0
        self._way, self._headcount = LAPS, 0
        last = self.last_setup()
        self._way, self._headcount = last.way, last.players
        self._adopt(last)
        self._own = OwnDecks(host)
        self._tab, self._query, self._naming = _Tab.DECKS, "", False
        self._open_box = BOXES[0]

    def chosen(self) -> OneNightSetup:
        if refusal := deck_refusal(self._deck, self.players):
            raise RefusedError(refusal)
        return OneNightSetup(deck=self._deck, **self._settings | {"way": self._way})

    @property
    def players(self) -> int:
        return self._headcount if self._way == NARRATOR_ONLY else super().players

    def misfit(self) -> Message | None:
        return None if self._way == NARRATOR_ONLY else super().misfit()

    def seated(self) -> Sequence[Player]:
        return numbered_players(self.text, self.players) if self._way == NARRATOR_ONLY else super().seated()

    def build_players(self, misfit: Message | None) -> None:
        if self._way != NARRATOR_ONLY:
            super().build_players(misfit)
            return
        text = self.text
        self.place(Panel(), SIDE_X, 80, SIDE_WIDTH, 128)
        count = stepper("headcount", text("players"), PLAYERS, self._headcount, str, self._count_heads)
        self.place(count, SIDE_X + 6, 88, SIDE_WIDTH - 14, 50)
        self.label(text("narrator-one-night-no-names"), NOTE.but(align=LEFT), SIDE_X + 18, 140, SIDE_WIDTH - 36, 60)

    def _build_way(self) -> None:
        text = self.text
        for index, way in enumerate(WAYS):
            label, tip = text(f"narrator-one-night-way-{way}"), text(f"narrator-one-night-way-{way}-about")
            button = Button(f"way-{way}", label, partial(self._choose_way, way), tip=tip, picked=way == self._way)
            self.place(button, 560 + 210 * index, 15, 210, 52)
        if self._way != LAPS:
            self.place(VoiceButton(self.host), 544, FOOT_Y, 300, FOOT_HEIGHT)

    def _choose_way(self, way: str) -> None:
        self._headcount, self._way = self.players, way
        self.rebuild()

    def _count_heads(self, count: int) -> None:
        self._headcount = count
        self.rebuild()

    def start(self) -> None:
        if self._way == LAPS:
            super().start()
        else:
            start_with_a_voice(self.host, super().start, self._pass_the_laptop if self._way == EYES_CLOSED else None)

    def _pass_the_laptop(self) -> None:
        self._way = LAPS
        super().start()

    def escape(self) -> None:
        if self._naming:
            self._ask_for_a_name(False)
        else:
            super().escape()

    def build_choices(self) -> None:
        if self._fitted_for != self.players:
            self._deck, self._fitted_for = refit(self._deck, self.players), self.players
        text = self.text
        tabs = [(tab, text(f"one-night-deck-tab-{tab}")) for tab in _Tab]
        self.place(chips("tab", tabs, self._tab, self._open_tab), 36, 74, 300, 52)
        self._build_way()
        self._build_tools()
        self._picker = self.place(Area(self._build_picker), _PICKER.x(), _PICKER.y(), _PICKER.width(), _PICKER.height())
        self._build_deck()
        self._build_summary()
        self._build_settings()

    def _boxes(self) -> list[str]:
        hidden = self.host.settings.hidden_boxes.get(GAME.id, ())
        return [box for box in BOXES if box not in hidden] or list(BOXES)

    def _build_box_switches(self, area: Area) -> None:
        text, boxes, width = self.text, self._boxes(), 808 / len(BOXES)
        for index, box in enumerate(BOXES):
            shown = box in boxes
            toggle = Button(
                f"box-{box}",
                text(f"one-night-box-{box}"),
                partial(self._toggle_box, box),
                Look.PLAIN if shown else Look.BARE,
                icon="check" if shown else "eye-off",
                refusal=text("one-night-deck-last-box") if boxes == [box] else "",
                tip=text("one-night-deck-hide-box" if shown else "one-night-deck-show-box"),
            )
            area.place(toggle, index * width, 0, width, 44)

    def _build_tools(self) -> None:
        text = self.text
        if self._naming:
            field = self.place(Field("deck-name", text("one-night-deck-name")), 344, 78, 290, 44)
            field.setMaxLength(LONGEST_NAME)
            field.returnPressed.connect(partial(self._save, field))
            self.place(Button("keep-deck", text("confirm"), partial(self._save, field)), 638, 74, 156, 52)
            self.place(IconButton("cancel", text("close"), self.escape, "close"), 794, 75, 50, 50)
        elif self._tab is _Tab.DECKS:
            self.place(
                Button("random", text("one-night-deck-random"), self._randomise, icon="dice-multiple"), 344, 74, 250, 52
            )
            why = deck_refusal(self._deck, self.players)
            save = Button(
                "save-deck",
                text("one-night-deck-save"),
                partial(self._ask_for_a_name, True),
                icon="content-save",
                refusal=text(why) if why else "",
            )
            self.place(save, 594, 74, 250, 52)
        else:
            field = self.place(Field("search", text("one-night-deck-search"), self._query), 344, 78, 320, 44)
            field.textChanged.connect(self._search)
            self.place(
                Button("clear", text("one-night-deck-clear"), partial(self._take, ()), icon="broom"), 668, 74, 176, 52
            )

    def _build_picker(self, area: Area) -> None:
        """A row of boxes, and beneath it the decks, or the cards of the box that is open."""
        text, boxes, with_laps = self.text, self._boxes(), self._way == LAPS
        if self._tab is _Tab.DECKS:
            self._build_box_switches(area)
            name = "decks"
            fill = DeckPicker(
                text, self._own, self._deck, self.players, boxes, with_laps, self._take, self._take_own
            ).build
        else:
            box = self._open_box if self._open_box in boxes else boxes[0]
            labels = [(each, text(f"one-night-box-{each}")) for each in boxes]
            row = chips("open", labels, None if self._query.strip() else box, self._open)
            area.place(row, 0, 0, 808 * len(boxes) / len(BOXES), 44)
            name, roles = f"{box}-{self._query}", roles_to_show(box, self._query)
            fill = Catalogue(text, roles, self._deck, with_laps, self._cycle, self.open_rules).build
        width, height = _PICKER.width(), _PICKER.height() - _BOXES_HEIGHT
        area.place(Scroller(f"picker-{name}", width, fill), 0, _BOXES_HEIGHT, width, height)

    def _build_deck(self) -> None:
        """The cards that are in, and an empty slot for each that is missing."""
        text, slots = self.text, max(len(self._deck), self.players + len(CENTRE))
        self.place(Panel(), 40, 534, 800, 96)
        pitch = min(64, 784 / slots)
        for index in range(slots):
            x, height = 440 + (index - slots / 2) * pitch, min(88, pitch * 1.4)
            if index >= len(self._deck):
                self.place(
                    Drawing(lambda painter, box: draw_box(painter, inset(box, 4), 6, None, LINE)),
                    x,
                    582 - height / 2,
                    pitch,
                    height,
                )
                continue
            role = self._deck[index]
            # On the tab of decks these are the only cards, so the first of each bears its role's name.
            name = f"role-{role}" if self._tab is _Tab.DECKS and self._deck.index(role) == index else f"held-{index}"
            tip = f"{both_names(text, role)}: {text(f'one-night-rule-{role}')}"
            rest = self._deck[:index] + self._deck[index + 1 :]
            card = CardButton(
                name, plain_face(role), partial(self._take, rest), on_rule=partial(self.open_rules, role), tip=tip
            )
            card.setAccessibleName(text("one-night-deck-take-out", role=role_name(role)))
            self.place(card, x, 582 - height / 2, pitch, height)

    def _build_summary(self) -> None:
        text, x, width = self.text, SIDE_X + 18, SIDE_WIDTH - 36
        self.place(Panel(), SIDE_X, 216, SIDE_WIDTH, 214)
        size = text("one-night-deck-size", count=len(self._deck), needed=self.players + len(CENTRE))
        self.label(size, HEADING.but(align=LEFT), x, 222, width, 40)
        if refusal := deck_refusal(self._deck, self.players):
            self.label(text(refusal), BODY.but(colour=WARNING, bold=True, align=LEFT), x, 260, width, 32)
        elif self._way != LAPS:
            self.label(text(f"narrator-one-night-way-{self._way}-short"), BODY.but(align=LEFT), x, 260, width, 32)
        else:
            minutes = estimated_minutes(self.chosen(), self.host.settings.pace / 100)
            length = text("one-night-length", laps=laps_of(text, self._deck), minutes=minutes)
            self.label(length, BODY.but(align=LEFT), x, 260, width, 32)
        if notes := [
            text(note)
            for note in advice(self._deck, self.players)
            if self._way == LAPS or note.id != "one-night-advice-long-night"
        ]:
            style = BODY.but(size=18, colour=GOLD, align=TOP_LEFT)
            room = QSizeF(width, 126)
            words = fullest(["\n".join(notes), " ".join(notes[: as_many_as_fit(notes, style, room)])], style, room)
            self.label(words, style, x, 298, width, 126)
        else:
            about = text(f"one-night-preset-about-{preset_of(self._deck) or 'own'}")
            self.label(about, NOTE.but(align=TOP_LEFT), x, 298, width, 126)

    def _build_settings(self) -> None:
        """Only those that make a difference to this deck."""
        text, shown = self.text, settings_that_matter(self._deck, self.players)
        self.place(Panel(), SIDE_X, 438, SIDE_WIDTH, 192)
        height = min(84, 132 / max(1, len(shown)))
        top = 534 - (height * len(shown) + 50) / 2
        for index, setting in enumerate(shown):
            name = setting.replace("_", "-")
            about = text(f"one-night-setting-{name}-about") if len(shown) == 1 else ""
            switch = Switch(
                name, text(f"one-night-setting-{name}"), self._settings[setting], partial(self._set, setting), about
            )
            self.place(switch, SIDE_X + 6, top + index * height, SIDE_WIDTH - 12, height)
        minutes = stepper(
            "discussion",
            text("one-night-discussion"),
            DISCUSSION_MINUTES,
            self._settings["discussion_minutes"],
            lambda minutes: text("minutes", count=minutes),
            partial(self._set, "discussion_minutes"),
        )
        self.place(minutes, SIDE_X + 6, top + height * len(shown), SIDE_WIDTH - 14, 50)

    def _adopt(self, setup: OneNightSetup) -> None:
        self._deck, self._fitted_for = in_wake_order(setup.deck), setup.players
        self._settings = setup.model_dump(exclude={"deck"})

    def _take(self, deck: Sequence[str]) -> None:
        self._deck = in_wake_order(deck)
        self.rebuild()

    def _take_own(self, setup: OneNightSetup) -> None:
        self._adopt(setup)
        self.rebuild()

    def _randomise(self) -> None:
        self._take(random_deck(self.players, self._boxes(), Random()))

    def _cycle(self, role: str) -> None:
        """One more copy, or none if they are all in."""
        all_in = self._deck.count(role) == ROLES[role].copies
        self._take([card for card in self._deck if card != role] if all_in else [*self._deck, role])

    def _set(self, setting: str, value: object) -> None:
        self._settings[setting] = value
        self.rebuild()

    def _open_tab(self, tab: _Tab) -> None:
        self._tab, self._query, self._naming = tab, "", False
        self.rebuild()

    def _open(self, box: str) -> None:
        search = self.findChild(Field, "search")
        assert search is not None
        self._open_box, self._query = box, ""
        search.empty()
        self._picker.rebuild()

    def _search(self, query: str) -> None:
        if query != self._query:
            self._query = query
            self._picker.rebuild()

    def _toggle_box(self, box: str) -> None:
        shown = set(self._boxes()) ^ {box}
        hidden = tuple(other for other in BOXES if other not in shown)
        self.host.change_settings(hidden_boxes={**self.host.settings.hidden_boxes, GAME.id: hidden})

    def _ask_for_a_name(self, naming: bool) -> None:
        self._naming = naming
        self.rebuild()
        self.focus_on("deck-name" if naming else "save-deck")

    def _save(self, field: Field) -> None:
        name = unicodedata.normalize("NFC", " ".join(field.typed().split()))
        if why := deck_refusal(self._deck, self.players):
            self.explain(field, self.text(why))
        elif not name:
            self.explain(field, self.text("one-night-deck-name-needed"))
        else:
            self._naming = False
            self._own.save(name, self.chosen())
