"""The whole stage: the hour and the place above, then the hunters, the action and the beast, and the log beneath."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import ceil

from PySide6.QtGui import QPainter

from engine.hunters_moon.data import NIGHTS
from engine.hunters_moon.events import Did, Entered, Overrode
from engine.hunters_moon.views import Row
from gui.hunters_moon.art import PLACE_EMBLEM
from gui.hunters_moon.hunt.art import place_picture
from gui.hunters_moon.hunt.rows import RowButton, draw_row, row_face
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.stage.action import LINE_OF_TEXT, place_action
from gui.hunters_moon.stage.beast import place_beast, star_of
from gui.hunters_moon.stage.moments import StageMoment, place_moment
from gui.hunters_moon.stage.party import OnSheet, place_party
from gui.kit.area import Area, Drawing
from gui.kit.drawing.shapes import draw_badge, draw_icon
from gui.kit.drawing.typeset import text_height
from gui.kit.forms.fitting import label_fitted, shortened
from gui.kit.layout import BAR, CONTROL, FILL, GAP, Box
from gui.kit.theme import GOLD, HEADING, LEAD, LINE, MOON, MUTED, RIGHT, TEXT, TITLE, Size
from gui.table.screen import headline

_HOUR_ICONS = ("weather-sunset-down", "weather-night", "weather-sunset-up")
_TALLEST_ROW, _TALLEST_PLACE = 126, 104
_ABOVE_THE_LOG, _BESIDE_A_BEAST = 6, 8
_CROWDS = ((9, 1, 0.45), (18, 2, 0.66), (33, 3, 0.71))
"""For up to so many sheets: the number of columns, and the share of the width that they take."""
_MOST_PLACES = 12
_LOG_LINES = 3


def place_stage(
    area: Area, tell: Sentences, title: str, moment: StageMoment | None, guide: str, on_sheet: OnSheet | None = None
) -> None:
    """`title` is the campaign's name. With `on_sheet` a hunter can be pressed."""
    state = tell.state
    head, body = area.room.inset(2 * GAP, GAP).rows(BAR + GAP, FILL, gap=GAP / 2)
    _place_head(area, head, tell, title)
    if moment is not None:
        place_moment(area, body, tell, moment)
        return
    star = None if state.phase in ("drama", "tracking") and state.handouts else star_of(state)
    rows = [row for row in state.rows if row is not star]
    is_quiet = not (state.pending or state.last_roll)
    if state.phase in ("prep", "encounter") and is_quiet and not (star or state.handouts):
        body, log = body.rows(FILL, LEAD.height() + 3 * GAP, gap=GAP)
        place_party(area, body, tell.text, [row.sheet for row in state.rows], on_sheet)
        area.lets_the_scene_shine = True
    elif len(rows) <= _BESIDE_A_BEAST:
        body, side = body.columns(FILL * 0.7, FILL * 0.3, gap=GAP)
        upper, log = body.rows(FILL, _log_height(guide), gap=GAP)
        sheets, action = upper.columns(FILL * 0.45, FILL * 0.55, gap=GAP)
        if len(rows) > _ABOVE_THE_LOG:
            sheets = body.left_part(sheets.width())
            action, log = body.right_part(action.width()).rows(FILL, _log_height(guide) * 1.7, gap=GAP)
        _place_rows(area, sheets, tell, rows, 1, on_sheet)
        if star and state.handouts and is_quiet and state.phase in ("prep", "encounter"):
            _place_places(area, action, tell)
        else:
            place_action(area, action, tell)
        if star is None:
            _place_places(area, side, tell)
        else:
            place_beast(area, side, tell, star)
    else:
        columns, share = next((columns, share) for most, columns, share in _CROWDS if len(state.rows) <= most)
        sheets, side = body.columns(FILL * share, FILL * (1 - share), gap=GAP)
        _place_rows(area, sheets, tell, state.rows, columns, on_sheet)
        shows_places = star is None and bool(state.handouts) and state.pending is None
        places, action, log = side.rows(FILL * shows_places, FILL, _log_height(guide), gap=GAP / 2)
        if shows_places:
            _place_places(area, places, tell)
        place_action(area, action, tell)
    _place_log(area, log, tell, guide)


def _log_height(guide: str) -> float:
    return (_LOG_LINES + bool(guide)) * Size.LEAD * 1.26 + 3 * GAP


def _place_head(area: Area, room: Box, tell: Sentences, campaign: str) -> None:
    state = tell.state
    hours, title, place = room.columns(FILL, FILL * 2.2, FILL, gap=GAP)
    now = NIGHTS.index(state.night) if state.phase in ("tracking", "battle") else None
    area.place(Drawing(partial(_draw_hours, now)), hours.left_part(3 * BAR).centred(height=CONTROL))
    if campaign and state.phase in ("prep", "encounter"):
        label_fitted(area, campaign, TITLE.but(least=Size.LEAD), title)
    else:
        headline(area, tell.text, tell.phase(), title, TITLE.but(least=Size.LEAD))
    if tell.location():
        name, icon = place.columns(FILL, CONTROL, gap=GAP)
        area.place(Drawing(lambda painter, box: draw_icon(painter, PLACE_EMBLEM, box.center(), 40, GOLD)), icon)
        label_fitted(
            area, tell.name("place", state.location), HEADING.but(colour=GOLD, align=RIGHT, least=Size.LEAD), name
        )


def _draw_hours(now: int | None, painter: QPainter, box: Box) -> None:
    for hour, (icon, cell) in enumerate(zip(_HOUR_ICONS, box.across(len(_HOUR_ICONS)), strict=True)):
        draw_badge(
            painter, icon, cell.center(), cell.height() * (1 if hour == now else 0.7), GOLD if hour == now else MUTED
        )


def _place_rows(
    area: Area, room: Box, tell: Sentences, rows: Sequence[Row], columns: int, on_sheet: OnSheet | None
) -> None:
    size = Size.LEAD if columns < 3 else Size.NOTE
    cells = (cell for column in room.across(columns) for cell in column.down(ceil(len(rows) / columns), _TALLEST_ROW))
    for row, cell in zip(rows, cells, strict=False):
        face, who = row_face(tell, row), row.sheet.id
        if on_sheet and row.sheet.is_hunter:
            press = partial(on_sheet, who)
            area.place(RowButton(who, face, press, press, None, picked=False, size=size), cell)
        else:
            area.place(Drawing(partial(draw_row, face, size), face.spoken), cell)


def _place_places(area: Area, room: Box, tell: Sentences) -> None:
    if handouts := tell.state.handouts[:_MOST_PLACES]:
        across = 1 if room.height() / len(handouts) >= BAR + GAP else 2
        down = ceil(len(handouts) / across)
        cells = room.top_part(min(room.height(), down * _TALLEST_PLACE)).cells(across, down)
        for handout, cell in zip(handouts, cells, strict=False):
            area.place(place_picture(tell, handout, LEAD), cell)


def _place_log(area: Area, room: Box, tell: Sentences, guide: str) -> None:
    """The latest sentences that fit, the last at the bottom. A guide takes their place."""
    standing = (line.event for line in reversed(tell.state.log) if not line.struck)
    news = (each for each in standing if not isinstance(each, Entered | Overrode))
    if (latest := next(news, None)) is None and not guide:
        return
    room = area.panel(room, GOLD if guide else LINE, 0.86)
    if guide:
        label_fitted(area, guide, LINE_OF_TEXT.but(colour=MOON), room)
        return
    for age, event in enumerate(chain([latest] if latest else [], news)):
        if age and isinstance(event, Did) and event.what in ("undo", "redo"):
            continue
        style = LINE_OF_TEXT.but(colour=MUTED if age else TEXT)
        sentence = tell.line(event, with_secret=True)
        sentence = sentence if age else shortened(sentence, style, room)
        height = text_height(sentence, style, room.width())
        if age and height > room.height():
            break
        room, line = room.rows(FILL, min(height, room.height()))
        area.label(sentence, style, line)
