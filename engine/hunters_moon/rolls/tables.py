"""The group's own tables, and how one is read from pasted lines."""

import re
from itertools import combinations_with_replacement
from typing import Annotated, Self
from unicodedata import normalize

from pydantic import Field, model_validator

from engine.core.messages import quoted
from engine.core.reading import parse
from engine.hunters_moon.fields import LONGEST_TEXT, Count, Name, Prose
from engine.hunters_moon.refusals import need
from engine.hunters_moon.rolls.dice import MOST_SIDES, read_line
from engine.hunters_moon.sheets import Edited

_D66_TOTALS = [10 * low + high for low, high in combinations_with_replacement(range(1, 7), 2)]
_NUMBERED = re.compile(r"(\d{1,4})(?:\s*[-–~～]\s*(\d{1,4}))?(?:\s*[.:)：．）]\s*|\s+)(.+)")


class TableEntry(Edited):
    """What a table gives for totals up to `most`."""

    most: Count
    text: Prose


class Table(Edited):
    """A table with the dice that it is rolled with. It has no entries until some are pasted."""

    name: Name = ""
    dice: Annotated[str, Field(max_length=20)] = "1d6"
    entries: tuple[TableEntry, ...] = ()

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        read_line(self.dice)
        return self

    def entry_for(self, total: int) -> Prose:
        return next((entry for entry in self.entries if total <= entry.most), self.entries[-1]).text

    def numbers(self) -> list[str]:
        """The totals of each entry, such as `2-4`."""
        line = read_line(self.dice)
        low, found = line.total([1] * len(line.dice)), []
        for entry in self.entries:
            found.append(f"{low}-{entry.most}" if low < entry.most else str(entry.most))
            later = (total for total in _D66_TOTALS if total > entry.most and self.dice == "d66")
            low = next(later, entry.most + 1)
        return found


def read_table(name: Name, pasted: str) -> Table:
    """One entry a line. Numbers before the entries choose the dice: 2 to 12 is 2d6, and 11 to 66 is d66."""
    lines = [line.strip() for line in normalize("NFC", pasted).replace("\ufeff", "").splitlines() if line.strip()]
    need(2 <= len(lines) <= MOST_SIDES, "table-size", most=MOST_SIDES)
    matches = [_NUMBERED.fullmatch(line) for line in lines]
    for line in lines:
        need(len(line) <= LONGEST_TEXT, "table-long", line=quoted(line), most=LONGEST_TEXT)
    if 2 * sum(map(bool, matches)) <= len(lines):
        _dice_for(1, len(lines))
        entries = [{"most": number, "text": line} for number, line in enumerate(lines, 1)]
        return parse(Table, {"name": name, "dice": f"1d{len(lines)}", "entries": entries})
    spans = []
    for line, match in zip(lines, matches, strict=True):
        need(match, "table-number", line=quoted(line))
        assert match is not None
        spans.append((int(match[1]), int(match[2] or match[1]), match[3]))
    dice, totals = _dice_for(spans[0][0], spans[-1][1])
    due = iter(totals)
    for line, (low, high, _) in zip(lines, spans, strict=True):
        covered = [total for total in totals if low <= total <= high]
        need(low in covered and high in covered, "table-order", line=quoted(line))
        need(covered == [next(due, None) for _ in covered], "table-order", line=quoted(line))
    entries = [{"most": high, "text": text} for _, high, text in spans]
    return parse(Table, {"name": name, "dice": dice, "entries": entries})


def _dice_for(low: int, high: int) -> tuple[str, list[int]]:
    if (low, high) == (_D66_TOTALS[0], _D66_TOTALS[-1]):
        return "d66", _D66_TOTALS
    need(low < high and (low == 1 or high == 6 * low), "table-dice", low=low, high=high)
    # `1d66` would be read as the two dice of `d66`.
    need(high != _D66_TOTALS[-1] or low > 1, "table-dice", low=low, high=high)
    return f"{low}d{high // low}", list(range(low, high + 1))
