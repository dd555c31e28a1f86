"""What the table must keep in mind by day: in turn beside the sun, and whole on a page of its own."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QPainter

from engine.one_night.day.statements import standing_statements
from engine.one_night.events import Dawned, VariantDrawn
from gui.kit.area import Area, Piece
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import draw_text, text_height, text_width
from gui.kit.layout import GAP, Box
from gui.kit.theme import BODY, DISPLAY_BODY, GOLD, INK, MOON, WARNING, Style
from gui.one_night.art import both_names
from gui.one_night.day.sayings import story_sentences
from gui.one_night.fitting import in_parts
from gui.one_night.words import OneNightScreen, dawn_news, face_up_sentence, variant_sentence
from gui.table.widgets.countdown import Countdown
from gui.table.widgets.notes import Note, notes_height, place_bullets
from gui.table.widgets.tokens import Badge, animal_icon

_SECONDS_A_PART = 7
_PAGE_STYLE = DISPLAY_BODY.but(size=DISPLAY_BODY.least)
_PAGE = 1150, 480
"""The least room of a page, so that the laptop and the table display turn theirs together."""


def news_of(screen: OneNightScreen) -> list[str]:
    """What dawn showed, and tonight's instructions."""
    text, view, players = screen.text, screen.view, screen.players
    news = list(map(text, dawn_news(view, players)))
    news += [text(face_up_sentence(players, at, both_names(text, role))) for at, role in view.all(Dawned)[0].face_up]
    return news + [f"{both_names(text, each.key)}: {text(variant_sentence(each))}" for each in view.all(VariantDrawn)]


def pages_of_notes(screen: OneNightScreen, flags: Sequence[str]) -> list[list[Note]]:
    text, players, standing = screen.text, screen.players, standing_statements(screen.view.events)
    notes = [Note(words, Badge("alert", WARNING), WARNING) for words in flags]
    for seat, player in enumerate(players):
        if story := story_sentences(text, players, [each for each in standing if each.seat == seat]):
            words = text("one-night-say-quoted", words=" ".join(story))
            notes.append(Note(f"{player.name}: {words}", Badge(animal_icon(player.animal))))
    notes += [Note(words, Badge("weather-sunset-up", GOLD), GOLD) for words in news_of(screen)]
    if screen.view.last(VariantDrawn):
        numbers = " · ".join(f"{seat + 1}\u00a0{player.name}" for seat, player in enumerate(players))
        notes.append(Note(numbers, Badge("pound")))
    pages: list[list[Note]] = [[]]
    for note in notes or [Note(text("one-night-say-notes-none"))]:
        if pages[-1] and notes_height([*pages[-1], note], _PAGE_STYLE, _PAGE[0]) > _PAGE[1]:
            pages.append([])
        pages[-1].append(note)
    return pages


def place_page(area: Area, room: Box, notes: Sequence[Note], *, on_display: bool) -> None:
    style = _PAGE_STYLE if on_display or room.height() > _PAGE[1] else BODY
    area.place(Area(lambda own: place_bullets(notes, style, own)), area.panel(room, opacity=0.9))


class Ticker(Piece):
    """A few sentences on a dark ground. If they do not fit at once, the day's timer turns from one part to the next."""

    def __init__(
        self, lines: Mapping[str, Sequence[str]], style: Style, room: Box, countdown: Countdown | None
    ) -> None:
        """`lines` are by their colour."""
        super().__init__(" ".join(line for group in lines.values() for line in group))
        self._countdown, size = countdown, room.inset(2 * GAP, 2).size()
        self._began, self._parts = (
            self._turn(),
            [
                (part, style.but(colour=colour))
                for colour, group in lines.items()
                for part in in_parts(group, style, size)
            ],
        )
        if countdown is not None and len(self._parts) > 1:
            countdown.ticked.connect(self.update)

    def _turn(self) -> int:
        return 0 if self._countdown is None else -self._countdown.seconds_left // _SECONDS_A_PART

    def paint(self, painter: QPainter) -> None:
        words, style = self._parts[(self._turn() - self._began) % len(self._parts)]
        width = min(self.box.width() - 4 * GAP, text_width(words, style) + GAP)
        ground = self.box.centred(width + 4 * GAP, text_height(words, style, width) + GAP)
        draw_box(painter, ground, 2 * GAP, INK, None if style.colour == MOON else style.colour)
        draw_text(painter, ground.inset(2 * GAP, 2), words, style)
