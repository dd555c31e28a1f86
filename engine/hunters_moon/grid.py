"""The skill grid: distances, paths, and what a wound puts out."""

from collections.abc import Iterable
from functools import cache

from engine.hunters_moon.data import GRID, ROWS

BASE_TARGET = 5
CELLS = {
    skill: (column, row) for column, skills in enumerate(GRID, start=1) for row, skill in zip(ROWS, skills, strict=True)
}
_SKILL_AT = {cell: skill for skill, cell in CELLS.items()}


def skill_at(column: int, row: int) -> str:
    return _SKILL_AT[column, row]


def distance(start: str, end: str, gaps: tuple[int, ...]) -> int:
    (column, row), (end_column, end_row) = CELLS[start], CELLS[end]
    return abs(row - end_row) + _across(column, end_column, gaps)


@cache
def _across(column: int, end_column: int, gaps: tuple[int, ...]) -> int:
    return sum(1 if gap in gaps else 2 for gap in range(min(column, end_column), max(column, end_column)))


def path(start: str, end: str) -> tuple[str, ...]:
    """The cells from `start` to `end`, both included: along the row, then along the column."""
    (column, row), (end_column, end_row) = CELLS[start], CELLS[end]
    across = (skill_at(each, row) for each in _towards(column, end_column))
    down = (skill_at(end_column, each) for each in _towards(row, end_row))
    return (*across, *down, end)


def _towards(start: int, end: int) -> range:
    return range(start, end, 1 if end > start else -1)


def put_out(wounds: Iterable[str]) -> frozenset[str]:
    """Each wounded part and the skills beside it."""
    steps = ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0))
    cells = ((CELLS[part][0] + right, CELLS[part][1] + down) for part in wounds for right, down in steps)
    return frozenset(_SKILL_AT[cell] for cell in cells if cell in _SKILL_AT)


def nearest(usable: Iterable[str], skill: str, gaps: tuple[int, ...]) -> str | None:
    """Among equals the leftmost, then the topmost."""
    return min(usable, key=lambda start: (distance(start, skill, gaps), CELLS[start]), default=None)
