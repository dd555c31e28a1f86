"""Choosing a deck: a ready-made one, one of the group's own, a random one, or card by card."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from random import Random

from engine.core.messages import Message, RefusedError
from engine.one_night.decks import advice, in_wake_order, random_deck, refit
from engine.one_night.game import GAME
from engine.one_night.night.laps import estimated_minutes, most_laps
from engine.one_night.night.ways import effort_of
from engine.one_night.places import CENTRE
from engine.one_night.roles import BOXES, ROLES
from engine.one_night.rules import Phase
from engine.one_night.setup import (
    EYES_CLOSED,
    LAPS,
    NARRATOR_ONLY,
    PLAYERS,
    QUICK_LAPS,
    WAYS,
    OneNightSetup,
    deck_refusal,
)
from engine.storage.roster import Player
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look, chips, stepper
from gui.kit.drawing.card_art import CardFace
from gui.kit.field import Field
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.scroller import place_scroller
from gui.kit.theme import BODY, FINE_PRINT, HEADING, LEFT, NOTE, WARNING
from gui.one_night.art import named_face
from gui.one_night.companion import numbered_players
from gui.one_night.setup.catalogue import Catalogue, roles_to_show
from gui.one_night.setup.deck_picker import LONGEST_NAME, DeckPicker, laps_of
from gui.one_night.setup.panels import place_notes, place_settings, place_tray
from gui.one_night.setup.tonight import TonightsRoles, newcomers_to, note_the_roles_met, refit_sentence
from gui.one_night.setup.ways import QUICK, Way, drawn_sentence, place_ways, way_of, ways_for
from gui.table.host import Host
from gui.table.narration.check import VoiceButton, start_with_a_voice
from gui.table.own_setups import OwnSetups
from gui.table.screen import Frame
from gui.table.setup_screen import SetupScreen


class _Tab(StrEnum):
    """A way to choose cards."""

    DECKS = "decks"
    CARDS = "cards"


class OneNightSetupScreen(SetupScreen[OneNightSetup, Phase]):
    """The screen on which the deck and the way to play are chosen."""

    takes_bots = True
    _fitted_for: int
    _taken: tuple[str, ...]

    def __init__(self, host: Host) -> None:
        super().__init__(host, GAME)
        self._way, self._headcount = LAPS, 0
        last = self.last_setup()
        self._way, self._headcount = last.way, last.players
        self._quick = bool(last.most_laps) or most_laps(last.deck) <= QUICK_LAPS or last.way != LAPS
        """Whether a deck that needs it gets a quick night. It does, until the table asks for every pick."""
        self._adopt(last)
        self._own = OwnSetups(host, GAME, "one-night-deck")
        self._tab, self._query, self._naming = _Tab.DECKS, "", False
        self._open_box = BOXES[0]
        host.voice.changed.connect(self._voice_changed)

    def clear_secrets(self) -> None:
        self.host.voice.changed.disconnect(self._voice_changed)

    def _voice_changed(self) -> None:
        """The recommendation depends on there being a voice."""
        self.rebuild()

    def chosen(self) -> OneNightSetup:
        if refusal := deck_refusal(self._deck, self.players):
            raise RefusedError(refusal)
        laps = QUICK_LAPS if self._is_quick else None
        return OneNightSetup(deck=self._deck, bots=self.bots, **self._settings | {"way": self._way, "most_laps": laps})

    @property
    def _is_quick(self) -> bool:
        return self._quick and self._way == LAPS and most_laps(self._deck) > QUICK_LAPS

    @property
    def players(self) -> int:
        return self._headcount if self._way == NARRATOR_ONLY else super().players

    def misfit(self) -> Message | None:
        return None if self._way == NARRATOR_ONLY else super().misfit()

    @property
    def _has_names(self) -> bool:
        return self._way != NARRATOR_ONLY or len(self.host.roster.tonight) == self._headcount

    def seated(self) -> Sequence[Player]:
        return super().seated() if self._has_names else numbered_players(self.text, self.players)

    def deck(self) -> Sequence[CardFace]:
        return [named_face(self.text, role) for role in self._deck]

    def summary(self) -> str:
        return self._refit_news() or self.text(f"narrator-one-night-way-{way_of(self.chosen())}")

    def build_players(self, box: Box, misfit: Message | None) -> None:
        if self._way != NARRATOR_ONLY:
            super().build_players(box, misfit)
            return
        text, (count, about) = self.text, self.panel(box).rows(CONTROL, FILL)
        heads = stepper("headcount", text("players"), PLAYERS, self._headcount, str, self._count_heads)
        self.place(heads, count.inset(-GAP, 0))
        names = "narrator-one-night-with-names" if self._has_names else "narrator-one-night-no-names"
        words, edit = about.columns(FILL, CONTROL, gap=GAP)
        self.label(text(names), NOTE.but(align=LEFT, least=FINE_PRINT), words)
        self.place(
            IconButton("players", text("players"), self.host.open_roster, "account-edit", Look.PLAIN), edit.fitted()
        )

    def _build_ways(self, frame: Frame) -> None:
        text, why = self.text, deck_refusal(self._deck, self.players)
        ways = [Way(way) for way in ([LAPS] if self.bots else WAYS)] if why else ways_for(self.host, self.chosen())
        place_ways(self, text, ways, QUICK if self._is_quick and not why else self._way, self._choose_way, frame.bar)
        roles = Button("tonight", text("tonights-roles"), self._present, icon="cards", refusal=text(why) if why else "")
        self.place_buttons(frame.foot, *[VoiceButton(self.host)] if self._way != LAPS else [], roles)

    def _choose_way(self, way: str) -> None:
        if way == QUICK or (way == LAPS and most_laps(self._deck) > QUICK_LAPS):
            self._quick = way == QUICK
        self._headcount, self._way = self.players, LAPS if way == QUICK else way
        self.rebuild()

    def _count_heads(self, count: int) -> None:
        self._headcount = count
        self.rebuild()

    def start(self) -> None:
        """A table that has nothing to learn about the deck is dealt to at once."""
        has_news = any(newcomers_to(self.host, role, self._named()) != [] for role in self._deck)
        (self._present if has_news or self._refit_news() else self._deal)()

    def _named(self) -> Sequence[Player]:
        return self.host.roster.tonight if self._has_names else ()

    def _refit_news(self) -> str:
        return refit_sentence(self.text, self._taken, self._deck, self.players)

    def _drawn_news(self) -> str:
        picks = effort_of(self.chosen()).drawn if self._is_quick else ()
        return drawn_sentence(self.text, picks) if picks else ""

    def _present(self) -> None:
        news = [self._refit_news(), self._drawn_news()]
        self.host.open_overlay(
            TonightsRoles(self.host, self._deck, self._named(), news, None if self.misfit() else self._deal)
        )

    def _deal(self) -> None:
        if self._way == LAPS:
            self._begin()
        else:
            start_with_a_voice(self.host, self._begin, self._pass_the_laptop if self._way == EYES_CLOSED else None)

    def _pass_the_laptop(self) -> None:
        self._way = LAPS
        self._begin()

    def _begin(self) -> None:
        note_the_roles_met(self.host, self._deck, self._named())
        super().start()

    def escape(self) -> None:
        if self._naming:
            self._ask_for_a_name(False)
        else:
            super().escape()

    def build_choices(self, frame: Frame, side: Box) -> None:
        if self.bots:  # They cannot close their eyes.
            self._way = LAPS
        if self._fitted_for != self.players:
            self._deck, self._fitted_for = refit(self._taken, self.players), self.players
        top, picker, deck = frame.body.rows(CONTROL, FILL, FILL * 0.32, gap=GAP / 2)
        (tabs, tools), (summary, settings) = (
            top.columns(FILL * 3, FILL * 5, gap=GAP),
            side.rows(FILL * 1.25, FILL, gap=GAP),
        )
        labels = [(tab, self.text(f"one-night-deck-tab-{tab}")) for tab in _Tab]
        self.place(chips("tab", labels, self._tab, self._open_tab), tabs)
        self._build_ways(frame)
        self._build_tools(tools)
        self._picker = self.place(Area(self._build_picker), picker)
        deck, settings = (self.panel(box).inset(-GAP, -GAP / 2) for box in (deck, settings))
        place_tray(self, deck, self._deck, self.players, self._take, alone=self._tab is _Tab.DECKS)
        self._build_summary(self.panel(summary))
        place_settings(self, settings, self._deck, self.players, self._settings, self._set, narrated=self._way != LAPS)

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
            decks = DeckPicker(
                text, self._own, self._deck, self.players, boxes, with_laps, self._quick, self._take, self._take_own
            )
            place_scroller(area, rest, "picker-decks", partial(decks.build, rest.height()))
        else:
            box = self._open_box if self._open_box in boxes else boxes[0]
            labels = [(each, text(f"one-night-box-{each}")) for each in boxes]
            row = chips("open", labels, None if self._query.strip() else box, self._open)
            area.place(row, top.left_part(top.width() * len(boxes) / len(BOXES)))
            roles = roles_to_show(box, self._query)
            cards = Catalogue(text, roles, self._deck, with_laps, self._quick, self._cycle, self.open_rules)
            place_scroller(area, rest, f"picker-{box}-{self._query}", cards.build)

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
            laps = laps_of(text, self._deck, quick=self._quick)
            self.label(text("one-night-length", laps=laps, minutes=minutes), style, length)
        advised = advice(self._deck, self.players, in_laps=self._way == LAPS and not self._quick)
        notes = self._refit_news(), "" if refusal else self._drawn_news(), *map(text, advised)
        place_notes(self, about, self._deck, list(filter(None, notes)))

    def _adopt(self, setup: OneNightSetup) -> None:
        self._deck, self._fitted_for = in_wake_order(setup.deck), setup.players
        self._taken = self._deck
        """The deck as it was last chosen, before any change of the head count."""
        self._settings = setup.model_dump(exclude={"deck", "bots"})

    def _take(self, deck: Sequence[str]) -> None:
        self._deck = self._taken = in_wake_order(deck)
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
