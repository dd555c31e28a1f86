"""The ways to play a deck, side by side: how long each night takes, and which to recommend."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.calls import CLOSE_EYES, DAYBREAK
from engine.core.messages import Message
from engine.one_night.night.laps import passing_seconds
from engine.one_night.night.ways import LATER, DrawnPick, Effort, ways_to_play
from engine.one_night.setup import EYES_CLOSED, LAPS, NARRATOR_ONLY, OneNightSetup
from gui.kit.area import Area
from gui.kit.drawing.shapes import draw_badge, draw_box
from gui.kit.drawing.typeset import draw_text
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import CAPTION, FINE_PRINT, GOLD, GOOD, LINE, MUTED, NOTE, PANEL, RAISED, TEXT, blend
from gui.one_night.art import step_title
from gui.one_night.night.lines import script_for
from gui.table.host import Host
from gui.table.narration.script import Script, cues_of
from gui.table.narration.speaking import trouble_of
from gui.text import Text

QUICK = "quick"
_MOST_WITHIN_REACH = 8
"""So many players can all reach a laptop in the middle of the table."""


class Way(NamedTuple):
    """A way to play, and the length of its night. `name` is a setup's `way`, or `QUICK`."""

    name: str
    seconds: float | None = None
    is_recommended: bool = False


def way_of(setup: OneNightSetup) -> str:
    return QUICK if setup.way == LAPS and setup.most_laps else setup.way


def night_seconds(host: Host, effort: Effort) -> float:
    text, variants = host.text, dict(effort.variants)
    scripts = [script_for(text, effort.setup, variants, call) for call in effort.calls]
    calls = list(zip(scripts, effort.beats, strict=True))
    calls += [(Script(text(f"narrator-call-{call}")), 0) for call in (CLOSE_EYES, DAYBREAK) if scripts]
    spoken = sum(cue.seconds for call in calls for cue in cues_of(*call, text.language, host.settings))
    return spoken + passing_seconds(effort.hand_overs, effort.least_seconds, host.settings.pace / 100)


def _suits(host: Host, way: str, players: int) -> bool:
    """The narrator alone needs the boxed game, which only the table knows that it has."""
    if way != EYES_CLOSED:
        return way != NARRATOR_ONLY
    understood = all(player.language in (None, host.text.language) for player in host.roster.tonight)
    return understood and players <= _MOST_WITHIN_REACH and not host.settings.laptop_stays and not trouble_of(host)


def ways_for(host: Host, setup: OneNightSetup) -> list[Way]:
    ways = [Way(way_of(effort.setup), night_seconds(host, effort)) for effort in ways_to_play(setup)]
    best = next(way for way in sorted(ways, key=lambda way: way.seconds or 0) if _suits(host, way.name, setup.players))
    return [way._replace(is_recommended=way is best) for way in ways]


def drawn_sentence(text: Text, picks: Sequence[DrawnPick]) -> str:
    return text("one-night-drawn", picks=text.listed([text(_drawn(text, pick)) for pick in picks]))


def _drawn(text: Text, pick: DrawnPick) -> Message:
    own, role = f"one-night-drawn-{pick.step}-{pick.part}", step_title(text, pick.step)[0]
    usual = "one-night-drawn-later" if pick.part == LATER else "one-night-drawn-whole"
    words = Message(own) if text.has(own) else Message(usual, role=role)
    if pick.for_double:
        words = Message("one-night-drawn-double", pick=words)
    return words if pick.always else Message("one-night-drawn-sometimes", pick=words)


class WayTile(Pressable):
    """A button for one way to play, with the length of its night. The recommended one has a star."""

    harmless = True

    def __init__(self, text: Text, way: Way, on_press: Action, *, picked: bool) -> None:
        self._title, self._length = text(f"narrator-one-night-way-{way.name}"), ""
        if way.seconds is not None:
            minutes, half = divmod(max(2, round(way.seconds / 30)), 2)
            self._length = text("one-night-night-length-half" if half else "one-night-night-length", minutes=minutes)
        self._star, star = way.is_recommended, text("one-night-recommended") * way.is_recommended
        label, tip = ", ".join(filter(None, (self._title, self._length))), f"narrator-one-night-way-{way.name}-about"
        super().__init__(f"way-{way.name}", label, on_press, picked=picked, tip=f"{star} {text(tip)}".strip())

    def ring(self) -> tuple[QRectF, float]:
        return self.box, 2 * GAP

    def paint(self, painter: QPainter) -> None:
        box, fill = self.box.inset(3), blend(RAISED if self.lit else PANEL, GOLD, 0.14 * self.picked)
        draw_box(painter, box, 14, fill, GOLD if self.picked else LINE, 2.4 if self.picked else 1.5)
        star, words = box.inset(GAP, 2).columns(3 * GAP * self._star, FILL, gap=2)
        title, length = words.rows(FILL, FILL * 0.85 * bool(self._length))
        draw_text(
            painter, title, self._title, NOTE.but(colour=GOLD if self.picked else TEXT, bold=True, least=FINE_PRINT)
        )
        colour = GOOD if self._star else MUTED
        draw_text(painter, length, self._length, CAPTION.but(colour=colour, bold=self._star, least=FINE_PRINT))
        if self._star:
            draw_badge(painter, "star", star.center(), star.width(), GOOD)


def place_ways(
    area: Area, text: Text, ways: Sequence[Way], chosen: str, on_pick: Callable[[str], None], row: Box
) -> None:
    """From the right, so that a quick night comes and goes without moving the others."""
    in_order = sorted(ways, key=lambda way: way.name != QUICK)
    for way, cell in zip(in_order, row.across(4)[-len(ways) :], strict=True):
        area.place(WayTile(text, way, partial(on_pick, way.name), picked=way.name == chosen), cell)
