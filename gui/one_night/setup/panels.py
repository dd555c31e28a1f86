"""The setup page's panels about the deck as it stands: its cards, its notes and its settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import Any

from engine.one_night.decks import preset_of, settings_that_matter
from engine.one_night.places import CENTRE
from engine.one_night.setup import DISCUSSION_MINUTES, role_name
from gui.kit.area import Drawing
from gui.kit.controls import Switch, stepper
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import abridged
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import GOLD, LINE, NOTE, TOP_LEFT
from gui.one_night.art import named_face, role_tip
from gui.one_night.fitting import as_many_as_fit, fullest
from gui.one_night.role_chip import RoleChip
from gui.table.narration.settings import short_calls_switch
from gui.table.screen import Screen

_IN_A_ROW = 5
Deck = tuple[str, ...]


def place_tray(
    screen: Screen, room: Box, deck: Deck, players: int, take: Callable[[Deck], None], *, alone: bool
) -> None:
    """The cards that are in, and an empty slot for each that is missing.

    If they are `alone` on the page, the first of each bears its role's name.
    """
    text, slots = screen.text, max(len(deck), players + len(CENTRE))
    rows = ceil(slots / _IN_A_ROW)
    cells = room.cells(ceil(slots / rows), rows)
    for index, (role, cell) in enumerate(zip(deck, cells, strict=False)):
        name = f"role-{role}" if alone and deck.index(role) == index else f"held-{index}"
        face, tip, rest = named_face(text, role), role_tip(text, role), deck[:index] + deck[index + 1 :]
        card = RoleChip(name, face, partial(take, rest), on_rule=partial(screen.open_rules, role), tip=tip)
        card.setAccessibleName(text("one-night-deck-take-out", role=role_name(role)))
        screen.place(card, cell)
    for cell in cells[len(deck) : slots]:
        screen.place(
            Drawing(lambda painter, box: draw_box(painter, box.inset(2), box.height() / 2 - 2, None, LINE)), cell
        )


def place_notes(screen: Screen, room: Box, deck: Deck, notes: Sequence[str]) -> None:
    """As many as fit or, with none, what the deck is like."""
    if not notes:
        about = screen.text(f"one-night-preset-about-{preset_of(deck) or 'own'}")
        screen.label(about, NOTE.but(align=TOP_LEFT), room)
        return
    style, size = NOTE.but(colour=GOLD, align=TOP_LEFT), room.size()
    words = fullest(["\n".join(notes), " ".join(notes[: max(1, as_many_as_fit(notes, style, size))])], style, size)
    screen.label(abridged(words, style, size.width(), size.height()), style, room)


def place_settings(
    screen: Screen,
    room: Box,
    deck: Deck,
    players: int,
    settings: Mapping[str, Any],
    change: Callable[[str, object], None],
    *,
    narrated: bool,
) -> None:
    """Only those that make a difference to this deck."""
    text, shown = screen.text, settings_that_matter(deck, players)
    switches = [short_calls_switch(screen.host, with_about=not shown)] if narrated else []
    count = len(shown) + len(switches)
    *rows, last = room.centred(height=(BAR + MARGIN) * count + CONTROL).rows(*[FILL] * count, CONTROL - GAP)
    for setting in shown:
        name = setting.replace("_", "-")
        label, about = text(f"one-night-setting-{name}"), text(f"one-night-setting-{name}-about") if count == 1 else ""
        switches.append(Switch(name, label, settings[setting], partial(change, setting), about))
    for switch, row in zip(switches, rows, strict=True):
        screen.place(switch, row)
    minutes = stepper(
        "discussion",
        text("one-night-discussion"),
        DISCUSSION_MINUTES,
        settings["discussion_minutes"],
        lambda minutes: text("minutes", count=minutes),
        partial(change, "discussion_minutes"),
    )
    screen.place(minutes, last)
