"""What the players see, on the table display and on the laptop. It is given only the public view."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from engine.core.messages import Message
from engine.hunters_moon.fields import words
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon.hunt.art import draw_dice, place_picture
from gui.hunters_moon.hunt.rows import draw_row, row_face
from gui.hunters_moon.hunt.words import Result, Sentences, WholeView, sentences_of
from gui.kit.area import Area, Drawing
from gui.kit.column import Column
from gui.kit.controls import Button
from gui.kit.drawing.typeset import text_height
from gui.kit.forms.fitting import dotted, draw_fitted, label_fitted, shortened
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, SIDE, Box
from gui.kit.theme import DISPLAY_TITLE, FINE_PRINT, GOLD, LEAD, LEFT, MOON, MUTED, NOTE, RIGHT, TEXT, TITLE, Size
from gui.table.screen import DISPLAY_HEADLINE, headline
from gui.table.secrets.hold import HoldScreen

_LINE = LEAD.but(align=LEFT, least=Size.LEAD)
_TALLEST_ROW, _TALLEST_PLACE = 120, 84
_LAYOUTS = ((6, 1, 0.42), (9, 1, 0.49), (18, 2, 0.64), (33, 3, 0.71))
"""For up to so many sheets: the number of columns, and the share of the width that they take."""
_MOST_PLACES = _MOST_NEWS = 12


def _place_board(area: Area, room: Box, tell: Sentences) -> None:
    """Every sheet on the left. On the right the places, what the table waits for, the last roll and the log."""
    state, count = tell.state, len(tell.state.rows)
    columns, share = next((columns, share) for most, columns, share in _LAYOUTS if count <= most)
    sheets, side = room.columns(FILL * share, FILL * (1 - share), gap=GAP)
    cells = (cell for column in sheets.across(columns) for cell in column.down(ceil(count / columns), _TALLEST_ROW))
    for row, cell in zip(state.rows, cells, strict=False):
        face = row_face(tell, row)
        area.place(Drawing(partial(draw_row, face, Size.LEAD if columns < 3 else Size.NOTE), face.spoken), cell)
    if state.phase in ("prep", "encounter", "drama", "tracking") and (handouts := state.handouts[:_MOST_PLACES]):
        across = 2 if len(handouts) <= 8 else 3
        down = ceil(len(handouts) / across)
        places, side = side.rows(min(down * _TALLEST_PLACE, side.height() * 0.46), FILL, gap=GAP / 2)
        for handout, cell in zip(handouts, places.cells(across, down), strict=False):
            area.place(place_picture(tell, handout, LEAD), cell)
    _place_news(area, area.panel(side.inset(2)), tell)


def _known(tell: Sentences) -> list[str]:
    """What the hunters have made public about the foes."""
    state, found = tell.state, []
    for row in state.rows if state.phase in ("tracking", "battle") else ():
        facts = {"weakness": tell.name("skill", row.sheet.weak_point), "habit": tell.say(words(row.sheet.habit))}
        found += [f"{tell.who(row.sheet.id)} · {tell.name('act', each)}: {facts[each] or '–'}" for each in row.exposed]
    return found


def _place_news(area: Area, room: Box, tell: Sentences) -> None:
    """The weightiest first, for as long as there is room."""
    state, column = tell.state, Column(area, room)

    def write(whole: str, colour: str, size: Size = Size.LEAD, lines: int = 2) -> None:
        style = _LINE.but(size=size, colour=colour)
        if whole and (left := room.bottom() - column.y) >= style.height():
            most = room.top_part(min(style.height(lines), left))
            shown = shortened(whole, style, most)
            area.label(shown, style, column.take(min(most.height(), text_height(shown, style, column.width) + 1), GAP))

    write(tell.location(), GOLD, lines=2 if room.height() < SIDE * 1.25 else 4)
    if state.pending is not None:
        write(tell.question(state.pending), MOON, Size.HEADING)
        if (plan := state.pending.plan) and state.pending.kind != "defence":
            write(dotted((tell.name("skill", plan.skill), tell.odds(plan), tell.formula(plan))), GOLD, Size.HEADING)
    if result := tell.last_result():
        height = _TALLEST_PLACE + _LINE.height() * bool(result.sum)
        if column.y + height <= room.bottom():
            column.add(Drawing(partial(_draw_result, result), result.spoken), height, GAP)
    for fact in _known(tell):
        write(fact, GOLD)
    standing = [line.event for line in state.log[-_MOST_NEWS:] if not line.struck]
    for age, event in enumerate(reversed(standing)):
        write(tell.line(event, with_secret=True), MUTED if age else TEXT, lines=3)


def _draw_result(result: Result, painter: QPainter, box: Box) -> None:
    upper, added = box.rows(_TALLEST_PLACE, FILL)
    taken = draw_dice(painter, upper.left_part(box.width() * 0.4).centred(height=BAR), result.dice)
    verdict, about = upper.columns(taken + GAP, FILL)[1].rows(CONTROL * bool(result.verdict), FILL)
    draw_fitted(painter, verdict, result.verdict, TITLE.but(colour=result.colour, align=LEFT, least=Size.LEAD))
    draw_fitted(painter, about, result.about, _LINE.but(colour=MUTED))
    draw_fitted(painter, added, result.sum, _LINE)


class PublicHunt(HoldScreen[HuntSetup, HuntView]):
    """The public view of a hunt. The way to the game master's is the hold."""

    _notices: Sequence[Message] = ()

    def arrived(self) -> None:
        notices = self.do.take_notices()
        if self.view.state.is_fresh_sample:
            self.do.open_moderator_screen()
            for notice in notices:
                self.host.notify(notice)
        elif notices:
            self._notices = notices
            self.rebuild()

    def stays_for(self, view: WholeView) -> bool:
        """Each phase and round is a screen of its own, so that old news leaves its bar."""
        return (view.state.phase, view.state.number) == (self.view.state.phase, self.view.state.number)

    def opened(self) -> None:
        if self._notices:
            self._notices = ()
            self.rebuild()
        self.do.open_moderator_screen()

    def build(self) -> None:
        text, tell, (_, body, foot) = self.text, sentences_of(self.text, self.view, self.do), self.frame()
        self.game_bar(tell.phase(), tell("public-view"))
        board, foot = body.joined(foot).rows(FILL, BAR + MARGIN)
        _place_board(self, board, tell)
        rest, hint, moon = foot.columns(FILL, SIDE, foot.height(), gap=GAP)
        style = NOTE.but(colour=GOLD, bold=True, align=RIGHT)
        self.place_hold("eye", "hunters-moon-hunt-hold", text("curtain-open"), moon, hint, style)
        look = Button("look-again", text("look-again"), self.do.ask_who_looks, icon="eye")
        rest = self.place_buttons(rest.centred(height=BAR), look, from_left=True)
        label_fitted(
            self, " ".join(map(text, self._notices)), NOTE.but(align=LEFT, least=FINE_PRINT), rest.inset(GAP, -GAP)
        )

    def build_display(self, area: Area) -> None:
        tell = sentences_of(self.text, self.view, self.do)
        title, board = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, FILL)
        headline(area, self.text, tell.phase(), title, DISPLAY_TITLE)
        _place_board(area, board, tell)
