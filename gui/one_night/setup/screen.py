"""Choosing a deck: a ready-made one, one of the group's own, a random one, or card by card."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from random import Random

from engine.core.messages import Message, RefusedError
from engine.one_night.decks import advice, in_wake_order, preset_of, random_deck, refit, settings_that_matter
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
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look, Switch, chips, stepper
from gui.kit.drawing.card_art import CARD_RATIO
from gui.kit.drawing.shapes import draw_box
from gui.kit.field import Field
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, LINE, NOTE, TOP_LEFT, WARNING
from gui.one_night.art import both_names, plain_face
from gui.one_night.companion import numbered_players
from gui.one_night.fitting import as_many_as_fit, fullest
from gui.one_night.setup.catalogue import Catalogue, roles_to_show
from gui.one_night.setup.deck_picker import LONGEST_NAME, DeckPicker, laps_of
from gui.table.host import Host
from gui.table.narration.check import VoiceButton, start_with_a_voice
from gui.table.own_setups import OwnSetups
from gui.table.screen import Frame
from gui.table.setup_screen import SetupScreen
from gui.table.widgets.cards import CardButton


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
        self._own = OwnSetups(host, GAME, "one-night-deck")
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

    def build_players(self, box: Box, misfit: Message | None) -> None:
        if self._way != NARRATOR_ONLY:
            super().build_players(box, misfit)
            return
        text, (count, about) = self.text, self.panel(box).rows(CONTROL, FILL)
        heads = stepper("headcount", text("players"), PLAYERS, self._headcount, str, self._count_heads)
        self.place(heads, count.inset(-GAP, 0))
        self.label(text("narrator-one-night-no-names"), NOTE.but(align=LEFT), about)

    def _build_ways(self, frame: Frame) -> None:
        text = self.text
        for way, cell in zip(WAYS, frame.bar.columns(FILL, SIDE * 0.9, SIDE * 0.65, SIDE * 0.65)[1:], strict=True):
            label, tip = text(f"narrator-one-night-way-{way}"), text(f"narrator-one-night-way-{way}-about")
            self.place(
                Button(f"way-{way}", label, partial(self._choose_way, way), tip=tip, picked=way == self._way), cell
            )
        if self._way != LAPS:
            self.place(VoiceButton(self.host), frame.foot.right_part(SIDE))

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

    def build_choices(self, frame: Frame, side: Box) -> None:
        if self._fitted_for != self.players:
            self._deck, self._fitted_for = refit(self._deck, self.players), self.players
        top, picker, deck = frame.body.rows(CONTROL, FILL, FILL * 0.24, gap=GAP / 2)
        (tabs, tools), (summary, settings) = (
            top.columns(FILL * 3, FILL * 5, gap=GAP),
            side.rows(FILL * 1.1, FILL, gap=GAP),
        )
        labels = [(tab, self.text(f"one-night-deck-tab-{tab}")) for tab in _Tab]
        self.place(chips("tab", labels, self._tab, self._open_tab), tabs)
        self._build_ways(frame)
        self._build_tools(tools)
        self._picker = self.place(Area(self._build_picker), picker)
        self._build_deck(self.panel(deck).inset(-GAP, -GAP / 2))
        self._build_summary(self.panel(summary))
        self._build_settings(self.panel(settings).inset(-GAP, -GAP / 2))

    def _boxes(self) -> list[str]:
        hidden = self.host.settings.hidden_boxes.get(GAME.id, ())
        return [box for box in BOXES if box not in hidden] or list(BOXES)

    def _build_box_switches(self, area: Area, row: Box) -> None:
        text, boxes = self.text, self._boxes()
        for box, cell in zip(BOXES, row.across(len(BOXES)), strict=True):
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
            area.place(toggle, cell)

    def _build_tools(self, row: Box) -> None:
        text = self.text
        if self._naming:
            words, keep, cancel = row.columns(FILL * 2, FILL, CONTROL, gap=GAP / 2)
            field = self.place(Field("deck-name", text("one-night-deck-name")), words.inset(0, GAP / 2))
            field.setMaxLength(LONGEST_NAME)
            field.returnPressed.connect(partial(self._save, field))
            self.place(Button("keep-deck", text("confirm"), partial(self._save, field)), keep)
            self.place(IconButton("cancel", text("close"), self.escape, "close"), cancel)
        elif self._tab is _Tab.DECKS:
            (left, right), why = row.across(2), deck_refusal(self._deck, self.players)
            self.place(Button("random", text("one-night-deck-random"), self._randomise, icon="dice-multiple"), left)
            label, name = text("one-night-deck-save"), partial(self._ask_for_a_name, True)
            self.place(Button("save-deck", label, name, icon="content-save", refusal=text(why) if why else ""), right)
        else:
            words, clear = row.columns(FILL * 1.8, FILL, gap=GAP / 2)
            field = self.place(Field("search", text("one-night-deck-search"), self._query), words.inset(0, GAP / 2))
            field.textChanged.connect(self._search)
            self.place(Button("clear", text("one-night-deck-clear"), partial(self._take, ()), icon="broom"), clear)

    def _build_picker(self, area: Area) -> None:
        """A row of boxes, and beneath it the decks, or the cards of the box that is open."""
        text, boxes, with_laps = self.text, self._boxes(), self._way == LAPS
        top, rest = area.room.rows(CONTROL - GAP, FILL, gap=GAP / 2)
        if self._tab is _Tab.DECKS:
            self._build_box_switches(area, top)
            name = "decks"
            fill = DeckPicker(
                text, self._own, self._deck, self.players, boxes, with_laps, self._take, self._take_own
            ).build
        else:
            box = self._open_box if self._open_box in boxes else boxes[0]
            labels = [(each, text(f"one-night-box-{each}")) for each in boxes]
            row = chips("open", labels, None if self._query.strip() else box, self._open)
            area.place(row, top.left_part(top.width() * len(boxes) / len(BOXES)))
            name, roles = f"{box}-{self._query}", roles_to_show(box, self._query)
            fill = Catalogue(text, roles, self._deck, with_laps, self._cycle, self.open_rules).build
        place_scroller(area, rest, f"picker-{name}", fill)

    def _build_deck(self, row: Box) -> None:
        """The cards that are in, and an empty slot for each that is missing."""
        text, slots = self.text, max(len(self._deck), self.players + len(CENTRE))
        for index, cell in enumerate(row.across(slots, row.height() / CARD_RATIO)):
            if index >= len(self._deck):
                slot = Drawing(lambda painter, box: draw_box(painter, box.inset(GAP / 2), 6, None, LINE))
                self.place(slot, cell.fitted(CARD_RATIO))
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
            self.place(card, cell.fitted(CARD_RATIO))

    def _build_summary(self, box: Box) -> None:
        text, style = self.text, BODY.but(align=LEFT)
        size, length, about = box.rows(HEADING.height(), BODY.height(), FILL, gap=2)
        words = text("one-night-deck-size", count=len(self._deck), needed=self.players + len(CENTRE))
        self.label(words, HEADING.but(align=LEFT), size)
        if refusal := deck_refusal(self._deck, self.players):
            self.label(text(refusal), style.but(colour=WARNING, bold=True), length)
        elif self._way != LAPS:
            self.label(text(f"narrator-one-night-way-{self._way}-short"), style, length)
        else:
            minutes = estimated_minutes(self.chosen(), self.host.settings.pace / 100)
            self.label(text("one-night-length", laps=laps_of(text, self._deck), minutes=minutes), style, length)
        if notes := [text(note) for note in advice(self._deck, self.players, in_laps=self._way == LAPS)]:
            style, room = NOTE.but(colour=GOLD, align=TOP_LEFT), about.size()
            words = fullest(["\n".join(notes), " ".join(notes[: as_many_as_fit(notes, style, room)])], style, room)
            self.label(words, style, about)
        else:
            self.label(
                text(f"one-night-preset-about-{preset_of(self._deck) or 'own'}"), NOTE.but(align=TOP_LEFT), about
            )

    def _build_settings(self, box: Box) -> None:
        """Only those that make a difference to this deck."""
        text, shown = self.text, settings_that_matter(self._deck, self.players)
        *rows, last = box.centred(height=(BAR + MARGIN) * len(shown) + CONTROL).rows(
            *[FILL] * len(shown), CONTROL - GAP
        )
        for setting, row in zip(shown, rows, strict=True):
            name, change = setting.replace("_", "-"), partial(self._set, setting)
            about = text(f"one-night-setting-{name}-about") if len(shown) == 1 else ""
            self.place(Switch(name, text(f"one-night-setting-{name}"), self._settings[setting], change, about), row)
        minutes = stepper(
            "discussion",
            text("one-night-discussion"),
            DISCUSSION_MINUTES,
            self._settings["discussion_minutes"],
            lambda minutes: text("minutes", count=minutes),
            partial(self._set, "discussion_minutes"),
        )
        self.place(minutes, last)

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
