"""The public record: who died, the detectives' reports, and who voted for whom."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.events import CameForward, DayEnded, Mended, Shot, Voted, WentHome
from engine.mafia.roles import DETECTIVE
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import Round, rounds
from gui.kit.area import Area, Drawing
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.scenes import Scene
from gui.kit.drawing.shapes import draw_box
from gui.kit.drawing.typeset import abridged, elided, text_height, text_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.theme import (
    BODY,
    DISPLAY_SMALL,
    FINE_PRINT,
    GOLD,
    LEFT,
    MOON,
    MUTED,
    NOTE,
    RAISED,
    TEXT,
    TITLE,
    Style,
    blend,
    tint,
)
from gui.mafia.art import MafiaView, deck_faces
from gui.mafia.recap import happening
from gui.mafia.words import Sentences
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.screen import Overlay, headline
from gui.table.widgets.deck import place_deck
from gui.table.widgets.tokens import colour_of

_MOST_ROWS = 10
_VOTES_A_PAGE = 6
_DIGEST_LINES = 4
_WIDEST_COLUMN = 240


def digest(told: Sequence[Round], words: Sentences, setup: MafiaSetup) -> Iterator[str]:
    """A line for each dawn and for each thing that a day brought, from public events."""
    text = words.text
    for one in told:
        if dawn := one.dawn:
            said = [
                words.say("mafia-recap-dead", dawn.dead),
                text(f"mafia-record-{dawn.report}", team=setup.deck.count(DETECTIVE)) if dawn.report else "",
            ]
            yield text("mafia-on-night", night=one.number, what=" ".join(filter(None, said)))
        events = [event for event in one.by_day if isinstance(event, DayEnded | Shot | CameForward | WentHome | Mended)]
        for line in (line for event in events for line in happening(event, words, setup)):
            yield text("mafia-on-day", day=one.number, what=line.words)


def place_digest(area: Area, room: Box, lines: Sequence[str], style: Style) -> None:
    """The newest that fit, on a dark ground."""
    style, width, spare = style.but(align=LEFT), room.width() - 4 * GAP, room.height() - 2 * GAP
    kept: list[tuple[str, float]] = []
    for line in reversed(lines):
        height = text_height(line, style, width) + 2
        if kept and height > spare:
            break
        kept.insert(0, (line, min(height, spare)))
        spare -= height
    if kept:
        widest = max(text_width(line, style) for line, _ in kept) + 5 * GAP
        ground = room.centred(widest, sum(height for _, height in kept) + 2 * GAP)
        area.panel(ground, opacity=0.85)
        for (line, _), row in zip(kept, ground.inset(2 * GAP, GAP).rows(*(height for _, height in kept)), strict=True):
            area.label(abridged(line, style, row.width(), row.height()), style, row).tell(line)


def _draw_stripe(painter: QPainter, box: Box) -> None:
    draw_box(painter, box, GAP, tint(RAISED, 0.7))


class RecordScreen(GameScreen[MafiaSetup, MafiaState], Overlay):
    """The overlay with a row for each player and a column for each vote. The table display shows it too."""

    scene = Scene.TOWN_DAY

    def __init__(self, view: MafiaView, actions: Actions) -> None:
        super().__init__(view, actions)
        self._told = rounds(view.events)
        self._votes = [vote for one in self._told for vote in one.votes]
        self._blocks = -(-view.setup.players // _MOST_ROWS)
        self._a_page = _VOTES_A_PAGE // self._blocks
        self._end = len(self._votes)

    def escape(self) -> None:
        self.close_overlay()

    def undo(self) -> None:
        """That is for the screen beneath."""

    def build(self) -> None:
        text, setup = self.text, self.view.setup
        bar, body, foot = self.heading(text("mafia-record"))
        self._place_record(self, body, BODY.but(least=FINE_PRINT))
        if len(self._votes) > self._a_page:
            first, last = text("mafia-record-first") * (self._end <= self._a_page), text("mafia-record-last")
            earlier = IconButton("earlier", text("back"), partial(self._turn, -1), "chevron-left", refusal=first)
            refusal = last * (self._end == len(self._votes))
            later = IconButton("later", text("next"), partial(self._turn, 1), "chevron-right", refusal=refusal)
            self.place_buttons(bar, earlier.as_harmless(), later.as_harmless())
        foot = self.place_buttons(foot, Button("close", text("close"), self.escape, Look.GOLD))
        place_deck(self, foot, deck_faces(text, setup.deck, setup.house_cards), NOTE.but(least=FINE_PRINT))

    def build_display(self, area: Area) -> None:
        title, body = area.room.inset(MARGIN, GAP).rows(BAR + GAP, FILL)
        headline(area, self.text, Message("mafia-record"), title, TITLE)
        self._place_record(area, body, DISPLAY_SMALL)

    def _turn(self, by: int) -> None:
        self._end = max(self._a_page, min(self._end + by, len(self._votes)))
        self.rebuild()

    def _place_record(self, area: Area, room: Box, style: Style) -> None:
        """Beneath the votes is the news up to the last of them, or up to now on the last page."""
        votes, seats = self._votes[max(0, self._end - self._a_page) : self._end], range(len(self.players))
        told = self._told if self._end == len(self._votes) else self._told[: votes[-1].day]
        lines = list(digest(told, Sentences(self.text, self.players), self.view.setup))[-_DIGEST_LINES:]
        grid, news = room.rows(FILL, len(lines) * (style.size * 1.3 + 2) + 2 * GAP, gap=GAP)
        place_digest(area, news, lines, style)
        rows = -(-len(seats) // self._blocks)
        for block, box in enumerate(grid.across(self._blocks, gap=GAP)):
            self._place_block(area, area.panel(box), seats[block * rows : (block + 1) * rows], rows, votes, style)

    def _place_block(
        self, area: Area, room: Box, seats: Sequence[Seat], rows: int, votes: Sequence[Voted], style: Style
    ) -> None:
        text, players, style = self.text, self.players, style.but(align=LEFT)
        columns = 1 + max(len(votes), 2)
        head, *lines = room.centred(columns * _WIDEST_COLUMN).down(rows + 1, CONTROL)

        def write(row: Box, cells: Sequence[tuple[str, str]], *, bold: bool = False) -> None:
            boxes = row.columns(*[FILL] * columns, gap=GAP / 2)
            for at, ((words, colour), box) in enumerate(zip(cells, boxes, strict=False)):
                look = style.but(colour=colour, bold=bold or not at)
                area.label(elided(words, look, box.width()), look, box).tell(words)

        days = [
            text("mafia-phase-runoff") if vote.runoff else text("mafia-phase-day", number=vote.day) for vote in votes
        ]
        if votes:
            write(head, [("", GOLD), *((day, GOLD) for day in days)], bold=True)
        else:
            area.label(text("mafia-record-no-votes"), style.but(colour=MUTED), head)
        for seat, row in zip(seats, lines, strict=False):
            if seat % 2 == seats[0] % 2:
                area.place(Drawing(_draw_stripe), row.inset(-GAP, 0))
            name = players[seat].name, MOON if seat in self.view.state.alive else MUTED
            write(row, [name, *(self._cell(seat, vote) for vote in votes)])

    def _cell(self, seat: Seat, vote: Voted) -> tuple[str, str]:
        """Whom `seat` voted for, in that player's colour. Of a secret vote, how many votes it got."""
        votes = dict(vote.votes)
        if not votes:
            return self.text("vote-total", count=vote.counts[seat]) if seat in vote.counts else "", TEXT
        if (target := votes.get(seat)) is None:
            return "–" * (seat in votes), MUTED
        player = self.players[target]
        return self.text("mafia-tag-vote", name=player.name), blend(colour_of(player.animal), TEXT, 0.45).name()
