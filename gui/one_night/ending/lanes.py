"""The night as lanes: one for each place, along which the cards travel from the deal to dawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from engine.one_night import events
from engine.one_night.events import Deed
from engine.one_night.places import Place
from engine.one_night.story import Scene, Story
from engine.storage.roster import Player
from gui.kit.area import Piece
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_icon, stroke
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.motion import animate
from gui.kit.theme import GOLD, INK, LEFT, LINE, MOON, MUTED, PANEL, TEXT, VAMPIRE, WOLF, Style, blend
from gui.one_night.art import (
    ACT_BADGES,
    EMBLEMS,
    artifact_badge,
    both_names,
    died_badge,
    mark_badge,
    role_colour,
    step_title,
)
from gui.one_night.fitting import fullest
from gui.one_night.words import place_name
from gui.table.widgets.names import draw_name, least_size
from gui.table.widgets.tokens import Badge, draw_token, with_badges
from gui.text import Text

_HEADER = 38
_CENTRE_GAP = 10
_LANE = 4.5
_NARROWEST_COLUMN, _COLUMN_IN_HAND = 16, 112
_WIDEST_LABEL = 300


@dataclass(frozen=True)
class Ending:
    """What stands at the dawn end of a lane. `labels` run from the fullest to the shortest."""

    role: str | None
    colour: str
    labels: Sequence[str]
    died: bool = False
    won: bool = False
    tokens: Sequence[Badge] = ()


class _Stretch(NamedTuple):
    """A part of a lane, and the card that is on it."""

    start: float
    end: float
    origin: Place
    destination: Place
    role: str | None


def _traces(text: Text, deed: Deed) -> list[tuple[Place, Badge]]:
    """The places on whose lanes a deed shows, each with its sign."""
    match deed:
        case events.Looked():
            return [(deed.place, Badge("eye"))]
        case events.Met() if deed.group != "shields":
            return [(seat, Badge("eye")) for seat in deed.others]
        case events.Marked() | events.SawMark():
            return [(deed.target, mark_badge(text, deed.mark))]
        case events.SwappedMarks():
            return [(seat, Badge("swap-vertical", VAMPIRE)) for seat in (deed.first, deed.second)]
        case events.Targeted() if deed.act != "name":
            return [(deed.place, Badge(ACT_BADGES.get(deed.act, "check"), GOLD))]
        case events.Copied() | events.Became():
            return [(deed.seat, Badge(EMBLEMS[deed.role], role_colour(deed.role)))]
        case events.SawArtifact():
            return [(deed.seat, artifact_badge(text, deed.artifact))]
    return []


def _lane_said(text: Text, players: Sequence[Player], story: Story, place: Place, ending: Ending) -> str:
    """Its two ends. The caption says what the signs along it mean."""
    unknown, dealt = text("one-night-lane-unknown"), story.dealt.get(place)
    lane = text(
        "one-night-lane",
        place=place_name(text, players, place),
        dealt=both_names(text, dealt) if dealt else unknown,
        dawn=ending.labels[0] or unknown,
    )
    fate = [died_badge(text)] * ending.died + [Badge("trophy", GOLD, text("badge-won"))] * ending.won
    return with_badges(lane, [*ending.tokens, *fate])


class Lanes(Piece):
    """A chart of the night, with a lane for each place.

    Column 0 is the deal and the last is dawn. The lanes are bright as far as column `at`.
    """

    def __init__(
        self,
        text: Text,
        players: Sequence[Player],
        story: Story,
        endings: Mapping[Place, Ending],
        at: int,
        size: int,
        room: QSizeF,
    ) -> None:
        super().__init__("\n".join(_lane_said(text, players, story, place, end) for place, end in endings.items()))
        self._text, self._players, self._story, self._endings = text, players, story, endings
        self._places = list(endings)
        self._at, self._size = at, size
        self._reached: float = at
        self._pitch = min(64, (room.height() - _HEADER - _CENTRE_GAP) / len(self._places))
        self._disc = min(46, self._pitch - 3)
        self._header = Style(size - 1, MUTED, bold=True, least=least_size(size))
        label_room = QSizeF(_WIDEST_LABEL, self._pitch)
        self._labels = {place: fullest(ending.labels, Style(size), label_room) for place, ending in endings.items()}
        self._left = self._widest([place_name(text, players, place) for place in self._places], 250) + 78
        self._right = room.width() - self._widest(list(self._labels.values()), _WIDEST_LABEL) - 102
        self._edges = list(accumulate(self._widths(self._right - self._left - 96), initial=self._left + 48))
        self._stretches = self._joined()

    def slide_from(self, column: int) -> None:
        animate(self, lambda share: setattr(self, "_reached", column + (self._at - column) * share))

    def paint(self, painter: QPainter) -> None:
        box, scenes = self.box, self._story.scenes
        self._paint_columns(painter)
        front = self._edge(self._reached)
        for clip, opacity in ((QRectF(0, 0, front, box.height()), 1), (box.adjusted(front, 0, 0, 0), 0.22)):
            painter.setClipRect(clip)
            painter.setOpacity(opacity)
            self._paint_lanes(painter, clip)
        painter.setClipping(False)
        painter.setOpacity(1)
        for index, scene in enumerate(scenes[: self._at]):
            self._paint_looks(painter, scene, self._edge(index), self._edge(index + 1))
        for place in self._places:
            self._paint_ends(painter, place)

    def _widest(self, labels: Sequence[str], most: float) -> float:
        """Long labels wrap or shrink, and leave the lanes their room."""
        return min(most, max(text_width(label, Style(self._size + 1, bold=True)) for label in labels))

    def _widths(self, room: float) -> list[float]:
        """The other steps make room for the one in hand, and for its name."""
        scenes = self._story.scenes
        count = len(scenes)
        if count < 2 or not 0 < self._at <= count:
            return [room / count for _ in range(count)]
        name = text_width(step_title(self._text, scenes[self._at - 1].step)[0], self._header) + 16
        wide = max(room / count, _COLUMN_IN_HAND, min(name, room - _NARROWEST_COLUMN * (count - 1)))
        return [wide if index + 1 == self._at else (room - wide) / (count - 1) for index in range(count)]

    def _y(self, place: Place) -> float:
        gap = 0 if isinstance(place, int) else _CENTRE_GAP
        return _HEADER + gap + self._pitch * (self._places.index(place) + 0.5)

    def _edge(self, column: float) -> float:
        """Where a column ends."""
        scenes = len(self._story.scenes)
        if column >= scenes:
            return self._right if column > scenes + 0.99 else self._edges[-1]
        whole = int(column)
        return self._edges[whole] + (self._edges[whole + 1] - self._edges[whole]) * (column - whole)

    def _paint_columns(self, painter: QPainter) -> None:
        text, header, bottom = self._text, self._header, self._y(self._places[-1]) + self._pitch / 2 + 2
        spans = [(self._left - 48, 96.0, text("one-night-dealt"), "cards")]
        for index, scene in enumerate(self._story.scenes):
            spans.append((self._edge(index), self._edge(index + 1) - self._edge(index), *step_title(text, scene.step)))
        spans.append((self._right - 48, 96.0, text("one-night-dawn"), "weather-sunset-up"))
        named = [text_width(name, header.but(size=header.least)) < width - 6 for _, width, name, _ in spans]
        named[1:-1] = [all(named[1:-1])] * len(self._story.scenes)  # The steps are all names, or all emblems.
        for column, (x, width, name, emblem) in enumerate(spans):
            style = header.but(colour=GOLD if column == self._at else MUTED)
            if column == self._at:
                is_step = 0 < column < len(spans) - 1
                lit = (
                    QRectF(x, 0, width, bottom)
                    if is_step
                    else QRectF(x + width / 2 - 27, _HEADER, 54, bottom - _HEADER)
                )
                draw_box(painter, lit, 14, PANEL)
            if named[column] or (column == self._at and text_width(name, header.but(size=header.least)) < width - 6):
                draw_text(painter, QRectF(x + 2, 2, width - 4, _HEADER - 4), name, style)
            else:
                draw_icon(painter, emblem, QPointF(x + width / 2, _HEADER / 2), min(26, width - 1), style.colour)

    def _pieces(self) -> Iterator[_Stretch]:
        """From left to right."""
        before, scenes = self._story.dealt, self._story.scenes
        for place in self._places:
            yield _Stretch(self._left, self._edge(0), place, place, before.get(place))
        for index, scene in enumerate(scenes):
            start, end = self._edge(index), self._edge(index + 1)
            for place in (place for place in self._places if place not in scene.moves):
                yield _Stretch(start, (start + end) / 2, place, place, before.get(place))
                yield _Stretch((start + end) / 2, end, place, place, scene.cards.get(place))
            for place, destination in scene.moves.items():
                yield _Stretch(start, end, place, destination, scene.cards.get(destination))
            before = scene.cards
        for place in self._places:
            yield _Stretch(self._edge(len(scenes)), self._right, place, place, self._story.at_dawn.get(place))

    def _joined(self) -> list[_Stretch]:
        """A card that lies still for many steps is one stretch. The crossings come last, and so lie on top."""
        straight: dict[Place, list[_Stretch]] = {place: [] for place in self._places}
        crossings = []
        for piece in self._pieces():
            lane = straight[piece.origin]
            if piece.origin != piece.destination:
                crossings.append(piece)
            elif lane and (lane[-1].end, lane[-1].role) == (piece.start, piece.role):
                lane[-1] = lane[-1]._replace(end=piece.end)
            else:
                lane.append(piece)
        return [*chain.from_iterable(straight.values()), *crossings]

    def _paint_lanes(self, painter: QPainter, clip: QRectF) -> None:
        moved = {place for scene in self._story.scenes for place in scene.moves}
        for start, end, origin, destination, role in self._stretches:
            if end <= clip.left() or start >= clip.right():
                continue
            y1, y2, bend = self._y(origin), self._y(destination), (end - start) * 0.55
            colour = role_colour(role) if role else MUTED if origin in moved else LINE
            shade = blend(colour, INK, 0 if origin in moved or not role else 0.45)
            if origin == destination:
                painter.fillRect(QRectF(start, y1 - _LANE / 2, end - start, _LANE), shade)
                continue
            path = QPainterPath(QPointF(start, y1))
            path.cubicTo(start + bend, y1, end - bend, y2, end, y2)
            painter.strokePath(path, stroke(INK, 2 * _LANE, round_ends=False))
            painter.strokePath(path, stroke(shade, _LANE, round_ends=False))

    def _paint_looks(self, painter: QPainter, scene: Scene, start: float, end: float) -> None:
        side = min(36, self._pitch - 4)
        x = start + side / 2 + 2 if scene.moves else (start + end) / 2
        for deed in scene.deeds:
            if isinstance(deed, events.Swapped | events.Shifted):
                x = end - side / 2 - 2
            for place, badge in _traces(self._text, deed):
                centre, icon = QPointF(x, self._y(place)), str(badge.icon)
                if end - start < side + 10:
                    draw_badge(
                        painter, icon, QPointF((start + end) / 2, centre.y()), min(22, end - start), badge.colour
                    )
                elif place == deed.seat and badge.colour != MOON:
                    draw_badge(painter, icon, centre, side * 0.86, badge.colour)
                else:
                    draw_token(painter, self._players[deed.seat].animal, centre, side, lit=True)
                    draw_badge(painter, icon, centre + QPointF(side * 0.5, -side * 0.2), side * 0.62, badge.colour)

    def _paint_ends(self, painter: QPainter, place: Place) -> None:
        y, ending, dealt, size = self._y(place), self._endings[place], self._story.dealt.get(place), self._size
        top, seated = y - self._pitch / 2, isinstance(place, int)
        token = min(34, self._pitch - 3)
        if isinstance(place, int):
            draw_token(painter, self._players[place].animal, QPointF(token / 2 + 1, y), token)
        name = Style(size + 1, TEXT if seated else MUTED, bold=seated, align=LEFT)
        words = place_name(self._text, self._players, place)
        draw_name(painter, QRectF(token + 9, top, self._left - token - 38, self._pitch), words, name)
        self._paint_card(painter, QPointF(self._left, y), dealt, role_colour(dealt) if dealt else LINE)
        self._paint_card(painter, QPointF(self._right, y), ending.role, ending.colour)
        for index, badge in enumerate(ending.tokens):
            draw_badge(
                painter, str(badge.icon), QPointF(self._right - self._disc / 2 - 9 - 20 * index, y), 22, badge.colour
            )
        label = QRectF(self._right + 30, top, self.box.width() - self._right - 96, self._pitch)
        draw_text(painter, label, self._labels[place], Style(size, TEXT if seated else MUTED, align=LEFT, least=12))
        if ending.died:
            draw_icon(painter, "skull", QPointF(self.box.width() - 48, y), 26, WOLF)
        if ending.won:
            draw_icon(painter, "trophy", QPointF(self.box.width() - 16, y), 26, GOLD)

    def _paint_card(self, painter: QPainter, centre: QPointF, role: str | None, colour: str) -> None:
        draw_disc(painter, centre, self._disc, colour if role else PANEL, None if role else LINE)
        icon = EMBLEMS[role] if role else "help"
        draw_icon(painter, icon, centre, self._disc * (0.66 if role else 0.45), INK if role else MOON)
