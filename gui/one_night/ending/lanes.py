"""The night as lanes: one for each place, along which the cards travel from the deal to dawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from engine.one_night import events
from engine.one_night.events import Deed
from engine.one_night.night.paths import card_paths
from engine.one_night.places import Place
from engine.one_night.story import Scene, Story
from engine.storage.roster import Player
from gui.kit.area import Piece
from gui.kit.clock import Clock
from gui.kit.drawing.shapes import draw_badge, draw_box, draw_disc, draw_icon, stroke
from gui.kit.drawing.typeset import draw_text, text_width
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.motion import FRAME_SECONDS, MOTION_SECONDS
from gui.kit.theme import GOLD, INK, LEFT, LINE, MOON, MUTED, PANEL, TEXT, VAMPIRE, Style, blend
from gui.one_night.art import ACT_BADGES, EMBLEMS, artifact_badge, both_names, mark_badge, role_colour, step_title
from gui.one_night.fitting import fullest
from gui.one_night.words import place_name
from gui.table.widgets.names import draw_name, least_size
from gui.table.widgets.tokens import Badge, draw_badges, draw_token, with_badges
from gui.text import Text

_HEADER = 38
_CENTRE_GAP = 10
_LANE = 4.5
_NARROWEST_COLUMN, _COLUMN_IN_HAND, _END_COLUMN = 16, 112, 96
_WIDEST_LABEL, _TOKEN = 260, 34


@dataclass(frozen=True)
class Ending:
    """What stands at the dawn end of a lane. `labels` run from the fullest to the shortest."""

    role: str | None
    colour: str
    labels: Sequence[str]
    fate: Sequence[Badge] = ()
    tokens: Sequence[Badge] = ()


def traces(text: Text, deed: Deed) -> list[tuple[Place, Badge]]:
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
    return with_badges(lane, [*ending.tokens, *ending.fate])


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
        style: Style,
        room: Box,
    ) -> None:
        super().__init__("\n".join(_lane_said(text, players, story, place, end) for place, end in endings.items()))
        self._text, self._players, self._story, self._endings = text, players, story, endings
        self._places = list(endings)
        self._at, self._style = at, style.but(align=LEFT)
        self._reached: float = at
        self._pitch = min(BAR + GAP, (room.height() - _HEADER - _CENTRE_GAP) / len(self._places))
        self._disc = min(CONTROL - GAP, self._pitch - 3)
        self._header = style.but(colour=MUTED, bold=True, least=least_size(style.size))
        label_room = QSizeF(_WIDEST_LABEL, self._pitch)
        self._labels = {place: fullest(ending.labels, style, label_room) for place, ending in endings.items()}
        names = self._widest([place_name(text, players, place) for place in self._places])
        self._left = _TOKEN + GAP + names + _TOKEN
        self._right = room.width() - self._widest(list(self._labels.values())) - 3 * _TOKEN
        widths = self._widths(self._right - self._left - _END_COLUMN)
        self._edges = list(accumulate(widths, initial=self._left + _END_COLUMN / 2))
        self._paths = card_paths(story, self._places)

    def slide_from(self, column: int, clock: Clock) -> None:
        """The bright front moves on from `column`. It is no card, so it is not for the motion layer."""

        def advance() -> None:
            share = min(1, (clock.now() - began) / MOTION_SECONDS)
            self._reached = column + (self._at - column) * share
            self.update()
            if share < 1:
                next_frame.set(FRAME_SECONDS)

        began, next_frame = clock.now(), clock.alarm(self, advance)
        advance()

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

    def _widest(self, labels: Sequence[str]) -> float:
        """Long labels wrap or shrink, and leave the lanes their room."""
        return min(_WIDEST_LABEL, max(text_width(label, self._style.but(bold=True)) for label in labels))

    def _widths(self, room: float) -> list[float]:
        """The other steps make room for the one in hand, and for its name."""
        scenes = self._story.scenes
        count = len(scenes)
        if count < 2 or not 0 < self._at <= count:
            return [room / count for _ in range(count)]
        name = text_width(step_title(self._text, scenes[self._at - 1].step)[0], self._header) + 2 * GAP
        wide = max(room / count, _COLUMN_IN_HAND, min(name, room - _NARROWEST_COLUMN * (count - 1)))
        return [wide if index + 1 == self._at else (room - wide) / (count - 1) for index in range(count)]

    def _y(self, place: Place) -> float:
        gap = 0 if isinstance(place, int) else _CENTRE_GAP
        return _HEADER + gap + self._pitch * (self._places.index(place) + 0.5)

    def _edge(self, column: float) -> float:
        """Where a column ends."""
        scenes = len(self._story.scenes)
        if column < 0:
            return self._left
        if column >= scenes:
            return self._right if column > scenes + 0.99 else self._edges[-1]
        whole = int(column)
        return self._edges[whole] + (self._edges[whole + 1] - self._edges[whole]) * (column - whole)

    def _paint_columns(self, painter: QPainter) -> None:
        text, header, bottom = self._text, self._header, self._y(self._places[-1]) + self._pitch / 2 + 2
        spans = [(self._left - _END_COLUMN / 2, float(_END_COLUMN), text("one-night-dealt"), "cards")]
        for index, scene in enumerate(self._story.scenes):
            spans.append((self._edge(index), self._edge(index + 1) - self._edge(index), *step_title(text, scene.step)))
        spans.append((self._right - _END_COLUMN / 2, _END_COLUMN, text("one-night-dawn"), "weather-sunset-up"))
        fits = [text_width(name, header.but(size=header.least)) < width - GAP for _, width, name, _ in spans]
        for column, (x, width, name, emblem) in enumerate(spans):
            whole, here, is_step = Box(x, 0, width, bottom), column == self._at, 0 < column < len(spans) - 1
            (head, lanes), style = whole.rows(_HEADER, FILL), header.but(colour=GOLD if here else MUTED)
            if here:
                draw_box(painter, whole if is_step else lanes.centred(CONTROL + 2), 14, PANEL)
            # The other steps are all names, or all emblems.
            if fits[column] and (here or not is_step or all(fits[1:-1])):
                draw_text(painter, head.inset(2), name, style)
            else:
                draw_icon(painter, emblem, head.center(), min(MARGIN, width - 1), style.colour)

    def _paint_lanes(self, painter: QPainter, clip: QRectF) -> None:
        moved = {place for scene in self._story.scenes for place in scene.moves}
        for since, until, origin, destination, role in self._paths:
            start, end = self._edge(since), self._edge(until)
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
        side = min(_TOKEN, self._disc)
        x = start + side / 2 + 2 if scene.moves else (start + end) / 2
        for deed in scene.deeds:
            if isinstance(deed, events.Swapped | events.Shifted):
                x = end - side / 2 - 2
            for place, badge in traces(self._text, deed):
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
        y, ending, dealt = self._y(place), self._endings[place], self._story.dealt.get(place)
        row, seated = Box(0, y - self._pitch / 2, self.box.width(), self._pitch), isinstance(place, int)
        style = self._style.but(colour=TEXT if seated else MUTED)
        token, name = row.left_part(self._left - _TOKEN + GAP).columns(_TOKEN, FILL, gap=GAP)
        label, fate = row.right_part(row.width() - self._right - _TOKEN + GAP).columns(FILL, 2 * _TOKEN)
        if isinstance(place, int):
            draw_token(painter, self._players[place].animal, token.center(), min(_TOKEN, self._disc))
        draw_name(painter, name, place_name(self._text, self._players, place), style.but(bold=seated))
        self._paint_card(painter, QPointF(self._left, y), dealt, role_colour(dealt) if dealt else LINE)
        self._paint_card(painter, QPointF(self._right, y), ending.role, ending.colour)
        for index, badge in enumerate(ending.tokens):
            draw_badges(painter, [badge], QPointF(self._right - self._disc / 2 - GAP - MARGIN * index, y), MARGIN - 2)
        draw_text(painter, label, self._labels[place], style)
        for badge, cell in zip(reversed(ending.fate), reversed(fate.across(2)), strict=False):
            draw_icon(painter, str(badge.icon), cell.center(), MARGIN + 2, badge.colour)

    def _paint_card(self, painter: QPainter, centre: QPointF, role: str | None, colour: str) -> None:
        draw_disc(painter, centre, self._disc, colour if role else PANEL, None if role else LINE)
        icon = EMBLEMS[role] if role else "help"
        draw_icon(painter, icon, centre, self._disc * (0.66 if role else 0.45), INK if role else MOON)
