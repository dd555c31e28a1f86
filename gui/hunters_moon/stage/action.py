"""The middle of the stage: what the table waits for, the roller's grid, the dice, and the board of clues."""

from functools import partial

from PySide6.QtGui import QPainter

from engine.hunters_moon import data, grid
from engine.hunters_moon.events import Checked
from engine.hunters_moon.fields import words
from engine.hunters_moon.sheets import Sheet
from engine.hunters_moon.views import Pending
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.hunt.art import SECRET_ICONS, draw_dice
from gui.hunters_moon.hunt.words import Result, Sentences
from gui.hunters_moon.stage.clues import Clue, shared_clues
from gui.kit.area import Area, Drawing, Panel
from gui.kit.column import Column
from gui.kit.drawing.shapes import draw_box, draw_disc, draw_icon, stroke
from gui.kit.drawing.typeset import draw_text, text_height, text_width
from gui.kit.forms.fitting import dotted, draw_fitted, shortened
from gui.kit.forms.rows import ICON
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import GOLD, HEADING, INK, LEAD, LEFT, LINE, MOON, MUTED, TEXT, TITLE, WARNING, Size, blend, tint

LINE_OF_TEXT = LEAD.but(align=LEFT, least=Size.LEAD)
_DICE, _DICE_SHARE = 76, 0.42
_CLUE_LINES = 8
_LOWEST_MAP, _TALLEST_MAP = 132, 290


class _Middle(Column):
    """A column that takes things for as long as there is room, so the weightiest go in first."""

    def __init__(self, area: Area, room: Box, tell: Sentences) -> None:
        super().__init__(area, room)
        self._room, self._tell = room, tell

    @property
    def left_over(self) -> float:
        return self._room.bottom() - self.y

    def say(self, whole: str, colour: str = TEXT, size: Size = Size.LEAD, lines: int = 2) -> None:
        style = LINE_OF_TEXT.but(size=size, colour=colour, bold=size > Size.LEAD)
        if whole and self.left_over >= style.height():
            most = self._room.top_part(min(style.height(lines), self.left_over))
            shown = shortened(whole, style, most)
            height = min(most.height(), text_height(shown, style, self.width) + 1)
            self.area.label(shown, style, self.take(height, GAP / 2))

    def question(self, pending: Pending) -> None:
        tell, plan = self._tell, pending.plan
        self.say(tell.question(pending), MOON, Size.HEADING)
        if pending.kind == "action" and not pending.number:
            self.say(tell.say(words(tell.state.handout(str(pending.subject)).place.about)), lines=5)
        elif pending.kind == "last-call":
            for takes, worked, wounds in tell.blows():
                self.say(takes, WARNING, Size.HEADING)
                self.say(worked)
                self.say(wounds, GOLD)
        elif pending.kind == "convert":
            self.say(tell.about_ability(str(pending.subject)), GOLD, lines=3)
        elif plan and pending.kind == "defence":
            self.say(dotted((tell.name("roll", "dodge"), tell.odds(plan))), GOLD)
        elif plan:
            self.say(dotted((tell.odds(plan), tell.formula(plan))), GOLD, Size.HEADING)

    def result(self, result: Result) -> None:
        if self.left_over >= _DICE:
            beside = self.width - min(self.width * _DICE_SHARE, _DICE * len(result.dice)) - GAP
            is_long = bool(result.verdict) and text_width(result.about, LINE_OF_TEXT) > beside
            drawn = result._replace(about="") if is_long else result
            self.add(Drawing(partial(_draw_result, drawn), result.spoken), _DICE, GAP / 2)
            self.say(result.about * is_long, MUTED)
            self.say(result.sum, lines=4)
            self.take(GAP)

    def route(self, sheet: Sheet, using: str | None, skill: str) -> None:
        path = grid.path(using, skill) if using else (skill,)
        said = " → ".join(self._tell.name("skill", each) for each in dict.fromkeys((path[0], skill)))
        if self.left_over >= _LOWEST_MAP + LEAD.height():
            self.say(said, GOLD, lines=1)
            self.add(Drawing(partial(_draw_map, sheet, path), said), min(_TALLEST_MAP, self.left_over), GAP)

    def board(self, clues: list[Clue]) -> None:
        """A clue that there is no room for is left to the public view's page of them all."""
        most, left, pinned = Box(0, 0, self.width - ICON - 3 * GAP, LEAD.height(_CLUE_LINES)), self.left_over, []
        left -= HEADING.height() + GAP
        for clue in clues:
            shown = shortened(str(clue), LINE_OF_TEXT, most)
            if (height := text_height(shown, LINE_OF_TEXT, most.width()) + 1 + GAP) <= left:
                pinned.append((clue, shown, height))
                left -= height + GAP / 2
        if pinned or (not clues and left >= LEAD.height(2)):
            self.say(self._tell("clues"), COLOUR, Size.HEADING)
            self.say(self._tell("no-clues") * (not clues), MUTED)
        for clue, shown, height in pinned:
            self.add(Drawing(partial(_draw_clue, clue.icon, shown), str(clue)), height, GAP / 2)


def place_action(area: Area, room: Box, tell: Sentences) -> None:
    """Its panel is only as tall as what it holds, so that the city shows beneath."""
    inside = room.inset(2 * GAP, GAP)
    _fill(middle := _Middle(area, inside, tell), tell)
    if middle.y > inside.top():
        area.place(Panel(LINE, 0.9), room.top_part(min(room.height(), middle.y - room.top() + GAP))).lower()


def _fill(middle: _Middle, tell: Sentences) -> None:
    state = tell.state
    pending, last, result = state.pending, state.last_roll, tell.fresh_result()
    if pending is not None:
        middle.question(pending)
    if result:  # The last call has given the sum, with its bonuses.
        is_summed = pending and pending.kind == "last-call" and state.attack and state.attack.victims
        middle.result(result._replace(sum="") if is_summed else result)
    if pending and pending.kind in ("check", "defence") and pending.plan and pending.plan.skill:
        middle.route(state.sheet(pending.who), pending.plan.using, pending.plan.skill)
    elif pending and result and isinstance(last, Checked) and state.attack:
        middle.route(state.sheet(last.who), last.using, last.skill)
    elif state.phase in ("aftermath", "done"):
        if pending is None and any(row.sheet.is_beast for row in state.rows):
            middle.say(tell("end-beast" if state.beast_lives else "end-hunters"), MOON, Size.HEADING)
            middle.say(tell("mvp-is", who=tell.who(state.mvp)) * bool(state.mvp), GOLD)
    elif state.attack is None:
        if pending is None and state.waiting:
            middle.say(tell("next-turn", who=tell.who(state.waiting[0])), MOON, Size.HEADING)
        middle.say(tell.location(), GOLD, lines=4)
        # In a battle, the effect of another place would be taken for this one's.
        clues = [each for each in shared_clues(tell) if state.phase != "battle" or each.icon != SECRET_ICONS["effect"]]
        if clues or (pending is None and state.phase in ("drama", "tracking")):
            middle.board(clues)


def _draw_result(result: Result, painter: QPainter, box: Box) -> None:
    taken = draw_dice(painter, box.left_part(box.width() * _DICE_SHARE), result)
    words_room = box.columns(taken + GAP * bool(taken), FILL)[1]
    verdict, about = words_room.rows(FILL * 1.4 * bool(result.verdict), FILL * bool(result.about))
    draw_fitted(painter, verdict, result.verdict, TITLE.but(colour=result.colour, align=LEFT, least=Size.LEAD))
    draw_fitted(painter, about, result.about, LINE_OF_TEXT.but(colour=MUTED))


def _draw_clue(icon: str, shown: str, painter: QPainter, box: Box) -> None:
    draw_box(painter, box, GAP, MOON)
    emblem, words_room = box.inset(GAP, GAP / 2).columns(ICON, FILL, gap=GAP)
    draw_icon(painter, icon, emblem.center(), ICON, INK)
    draw_text(painter, words_room, shown, LINE_OF_TEXT.but(colour=INK))


def _draw_map(sheet: Sheet, path: tuple[str, ...], painter: QPainter, box: Box) -> None:
    """The grid without its words, which could not be read from a sofa: what is learnt, what is out, and the way."""
    columns, out = box.across(len(data.GRID), gap=GAP), grid.put_out(sheet.wounds)
    cells = {
        skill: cell
        for skills, column in zip(data.GRID, columns, strict=True)
        for skill, cell in zip(skills, column.down(len(data.ROWS)), strict=True)
    }
    for gap in sheet.gaps:
        draw_box(painter, columns[gap - 1].right_part(GAP).moved(GAP, 0).inset(2), 2, COLOUR)
    for skill, cell in cells.items():
        learnt, radius = skill in sheet.skills, cell.height() / 2 - 1 if skill in data.PARTS else 3
        fill = blend(INK, WARNING, 0.7 if learnt or skill in sheet.wounds else 0.25) if skill in out else None
        plain = MOON if learnt else blend(INK, GOLD, 0.3) if skill in path else tint(INK, 0.75)
        draw_box(painter, cell.inset(1), radius, fill or plain, LINE if skill in data.PARTS else None, 1)
    painter.setPen(stroke(GOLD, GAP / 2))
    painter.drawPolyline([cells[skill].center() for skill in path])
    draw_disc(painter, cells[path[0]].center(), GAP * 1.5, GOLD, INK)
    draw_disc(painter, cells[path[-1]].center(), cells[path[-1]].height() + GAP / 2, GOLD, INK, 2)
