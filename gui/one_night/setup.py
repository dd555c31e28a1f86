"""Choosing a deck: a ready-made one, one of the group's own, a random one, or card by card."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.messages import Message, RefusedError
from engine.one_night.decks import (
    BEARABLE_LAPS,
    PRESETS,
    advice,
    in_wake_order,
    preset_deck,
    preset_of,
    random_deck,
    refit,
)
from engine.one_night.draws import gives_artifacts
from engine.one_night.game import GAME
from engine.one_night.laps import estimated_minutes, most_laps
from engine.one_night.places import CENTRE
from engine.one_night.ripples import could_ripple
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
from engine.storage.settings import LANGUAGES
from gui.kit.area import Area, Drawing, Panel
from gui.kit.controls import Button, IconButton, Look, Switch, chips, stepper
from gui.kit.field import Field
from gui.kit.scroller import Scroller
from gui.kit.shapes import draw_box, inset
from gui.kit.theme import BODY, CAPTION, GOLD, HEADING, INK, LEFT, LINE, MOON, NOTE, TOP_LEFT, WARNING
from gui.kit.typeset import draw_text
from gui.one_night.art import both_names, plain_face, role_face
from gui.one_night.companion import numbered_players
from gui.one_night.shelf import DeckTile, OwnDecks, laps_of
from gui.one_night.words import as_many_as_fit
from gui.table.cards import CardButton
from gui.table.host import Host
from gui.table.narration.check import VoiceButton, start_with_a_voice
from gui.table.screen import FOOT_HEIGHT, FOOT_Y
from gui.table.setup_screen import SIDE_WIDTH, SIDE_X, SetupScreen
from gui.text import Text

_SHELF = QRectF(36, 176, 816, 352)
_COLUMNS, _CARD_HEIGHT = 6, 172
_TILE_COLUMNS, _TILE_HEIGHT = 3, 88
_LONGEST_NAME = 20


class _Tab(StrEnum):
    DECKS = "decks"
    CARDS = "cards"


def _plain(words: str) -> str:
    """Without case or accents. Hangul falls into its letters, so a half-typed syllable matches too."""
    return "".join(char for char in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(char))


def _pill(words: str, fill: str) -> Drawing:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_box(painter, box, box.height() / 2, fill, INK)
        draw_text(painter, inset(box, 1), words, CAPTION.but(size=15, colour=INK, least=12))

    return Drawing(draw, words)


class DeckScreen(SetupScreen[OneNightSetup, Phase]):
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

    def _build_players(self, misfit: Message | None) -> None:
        if self._way != NARRATOR_ONLY:
            super()._build_players(misfit)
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

    def _start(self) -> None:
        if self._way == LAPS:
            super()._start()
        else:
            start_with_a_voice(self.host, super()._start, self._pass_the_laptop if self._way == EYES_CLOSED else None)

    def _pass_the_laptop(self) -> None:
        self._way = LAPS
        super()._start()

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
        for index, box in enumerate(BOXES):
            shown = box in self._boxes()
            last = text("one-night-deck-last-box") if self._boxes() == [box] else ""
            tip = text("one-night-deck-hide-box" if shown else "one-night-deck-show-box")
            toggle = Button(
                f"box-{box}",
                text(f"one-night-box-{box}"),
                partial(self._toggle_box, box),
                Look.PLAIN if shown else Look.BARE,
                icon="check" if shown else "eye-off",
                refusal=last,
                tip=tip,
            )
            self.place(toggle, 36 + index * 808 / len(BOXES), 128, 808 / len(BOXES), 44)
        self._shelf = self.place(Area(self._build_shelf), _SHELF.x(), _SHELF.y(), _SHELF.width(), _SHELF.height())
        self._build_deck()
        self._build_summary()
        self._build_settings()

    def _boxes(self) -> list[str]:
        hidden = self.host.settings.hidden_boxes.get(GAME.id, ())
        return [box for box in BOXES if box not in hidden] or list(BOXES)

    def _build_tools(self) -> None:
        text = self.text
        if self._naming:
            field = self.place(Field("deck-name", text("one-night-deck-name")), 344, 78, 290, 44)
            field.setMaxLength(_LONGEST_NAME)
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

    def _build_shelf(self, area: Area) -> None:
        fill = self._build_decks if self._tab is _Tab.DECKS else self._build_cards
        area.place(
            Scroller(f"shelf-{self._tab}-{self._query}", _SHELF.width(), fill), 0, 0, _SHELF.width(), _SHELF.height()
        )

    def _build_decks(self, area: Area) -> None:
        text, width = self.text, area.design.width() / _TILE_COLUMNS

        def place(tile: DeckTile) -> tuple[float, float]:
            row, column = divmod(sum(isinstance(widget, DeckTile) for widget in area.places), _TILE_COLUMNS)
            area.place(tile, column * width, row * _TILE_HEIGHT, width, _TILE_HEIGHT)
            return column * width, row * _TILE_HEIGHT

        for index, (name, setup) in enumerate(self._own.all().items()):
            deck = refit(setup.deck, self.players)
            about = text("one-night-deck-saved-for", count=setup.players, laps=laps_of(text, deck))
            tile = DeckTile(
                f"saved-{index}",
                name[:_LONGEST_NAME],
                "",
                deck,
                partial(self._take_own, setup),
                picked=deck == self._deck,
                tip=about,
            )
            x, y = place(tile)
            delete = IconButton(
                f"delete-{index}", text("one-night-deck-delete"), partial(self._own.delete, name), "delete"
            )
            area.place(Area(partial(self._build_corner, delete)), x + width - 46, y + 4, 40, 40)
        for preset in PRESETS:
            deck = preset_deck(preset, self.players)
            if all(ROLES[card].box in self._boxes() for card in deck):
                label, about = text(f"one-night-preset-{preset}"), text(f"one-night-preset-about-{preset}")
                place(
                    DeckTile(
                        f"preset-{preset}",
                        label,
                        laps_of(text, deck) if self._way == LAPS else "",
                        deck,
                        partial(self._take, deck),
                        picked=preset == preset_of(self._deck),
                        tip=about,
                    )
                )
        if not area.places:
            area.label(text("one-night-deck-no-presets"), NOTE, 40, 100, 720, 120)

    @staticmethod
    def _build_corner(button: IconButton, area: Area) -> None:
        area.place(button, 0, 0, 40, 40)

    def _found(self) -> list[str]:
        """By box. A search looks in hidden boxes too, and knows every language's names."""
        words, roles = _plain(self._query).split(), sorted(ROLES, key=lambda role: BOXES.index(ROLES[role].box))
        if not words:
            return [role for role in roles if ROLES[role].box in self._boxes()]

        def known_by(role: str) -> str:
            return _plain(" ".join(Text(language)(role_name(role)) for language in LANGUAGES))

        return [role for role in roles if all(word in known_by(role) for word in words)]

    def _build_cards(self, area: Area) -> None:
        text, width, laps = self.text, area.design.width() / _COLUMNS, most_laps(self._deck)
        for index, role in enumerate(self._found()):
            count, laps_with = self._deck.count(role), most_laps([*self._deck, role])
            cost = text("one-night-deck-costs", laps=laps_with - laps) if laps_with > laps and self._way == LAPS else ""
            card = CardButton(
                f"role-{role}",
                role_face(text, role),
                partial(self._cycle, role),
                on_rule=partial(self.open_rules, role),
                count=f"{count}" if count else "",
                faded=not count,
                tip=text(f"one-night-rule-{role}") + (f" ({cost})" if cost else ""),
            )
            x, y = width * (index % _COLUMNS), _CARD_HEIGHT * (index // _COLUMNS)
            area.place(card, x, y, width, _CARD_HEIGHT)
            if cost:
                area.place(_pill(cost, WARNING if laps_with > BEARABLE_LAPS else MOON), x + 9, y + 9, 82, 24)
        if not area.places:
            area.label(text("one-night-deck-nothing-found"), NOTE, 40, 100, 720, 120)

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
            style = BODY.but(size=18, colour=GOLD, align=TOP_LEFT, least=15)
            self.label(" ".join(notes[: as_many_as_fit(notes, style, width, 126)]), style, x, 298, width, 126)
        else:
            about = text(f"one-night-preset-about-{preset_of(self._deck) or 'own'}")
            self.label(about, NOTE.but(align=TOP_LEFT), x, 298, width, 126)

    def _build_settings(self) -> None:
        """Only those that make a difference to this deck."""
        text, roles = self.text, [ROLES[card] for card in self._deck]
        matter = {
            "lone_wolf": any(step.needs_setting == "lone_wolf" for role in roles for step in role.steps),
            "bonus_artifacts": gives_artifacts(roles),
            "ripples": could_ripple(roles, self.players),
        }
        shown = [setting for setting, matters in matter.items() if matters]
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

    def _search(self, query: str) -> None:
        if query != self._query:
            self._query = query
            self._shelf.rebuild()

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
