"""A line of dice as people type it, such as `2d6+1>=8`."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from engine.core.messages import quoted
from engine.hunters_moon.fields import MOST
from engine.hunters_moon.refusals import need

MOST_DICE = 100
MOST_SIDES = 1000
LONGEST_LINE = 400
D66 = 66
# With a Korean keyboard left on Hangul, the D key types the first of these and the S key the second.
_SPELLINGS = str.maketrans(
    {"\u110b": "d", "\u1102": "s", "−": "-", "–": "-", "—": "-", "≥": ">=", "≧": ">=", "⩾": ">="}
)
_PART = re.compile(r"([+-])(?:([0-9]*)d([0-9]*)|([0-9]+))")
_LINE = re.compile(rf"(?P<sum>(?:{_PART.pattern})+)(?:(?:>=|=>)(?P<target>[+-]?[0-9]+))?")


class Part(NamedTuple):
    """One thing that is added or taken away: `many` dice of so many `sides`, or with no sides the number `many`."""

    sign: int
    many: int
    sides: int

    @property
    def dice(self) -> tuple[int, ...]:
        return (6, 6) * self.many if self.sides == D66 else (self.sides,) * self.many * bool(self.sides)

    def value(self, faces: Sequence[int]) -> int:
        if self.sides == D66:
            return sum(10 * min(pair) + max(pair) for pair in zip(faces[::2], faces[1::2], strict=True))
        return sum(faces) if self.sides else self.many

    def __str__(self) -> str:
        dice = "d66" if (self.many, self.sides) == (1, D66) else f"{self.many}d{self.sides}"
        return f"{'+' if self.sign > 0 else '-'}{dice if self.sides else self.many}"


class DiceLine(NamedTuple):
    """A sum of dice and numbers, and the total that it must reach, if any."""

    parts: tuple[Part, ...]
    target: int | None

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each die, from left to right."""
        return tuple(sides for part in self.parts for sides in part.dice)

    def total(self, faces: Sequence[int]) -> int:
        left = iter(faces)
        return sum(part.sign * part.value([next(left) for _ in part.dice]) for part in self.parts)

    def need_faces(self, faces: Sequence[int]) -> None:
        need(len(faces) == len(self.dice), "dice-count", count=len(self.dice))
        for face, sides in zip(faces, self.dice, strict=True):
            need(1 <= face <= sides, "dice-face", face=face, sides=sides)

    def __str__(self) -> str:
        return "".join(map(str, self.parts)).removeprefix("+") + ("" if self.target is None else f">={self.target}")


class TypedRoll(NamedTuple):
    """What was typed at the game master's screen. `faces` are those of real dice."""

    line: DiceLine
    faces: tuple[int, ...] | None
    secret: bool


def _plain(typed: str) -> str:
    return normalize("NFKC", typed).lower().translate(_SPELLINGS).strip()


def names_dice(typed: str) -> bool:
    """Whether it is meant as a line of dice, and not as the faces of real ones."""
    return "d" in _plain(typed)


def read_line(typed: str) -> DiceLine:
    """Raises `RefusedError`. Two numbers with only a space between them are not run together."""
    plain = _plain(typed)
    tight = re.sub(r"\s", "", plain)
    match = _LINE.fullmatch(tight if tight.startswith(("+", "-")) else f"+{tight}")
    need(match and len(tight) <= LONGEST_LINE and not re.search(r"\d\s+\d", plain), "dice-line", line=quoted(typed))
    assert match is not None
    parts = tuple(
        Part(int(f"{sign}1"), int(number or many or 1), 0 if number else int(sides or 6))
        for sign, many, sides, number in _PART.findall(match["sum"])
    )
    for part, (*_, number) in zip(parts, _PART.findall(match["sum"]), strict=True):
        need(number or 2 <= part.sides <= MOST_SIDES, "dice-sides", most=MOST_SIDES)
        need(number or part.many <= MOST_DICE, "dice-many", most=MOST_DICE)
        need(part.many <= MOST, "dice-number", most=MOST)
    line = DiceLine(parts, None if match["target"] is None else int(match["target"]))
    need(line.dice, "dice-line", line=quoted(typed))
    need(len(line.dice) <= MOST_DICE, "dice-many", most=MOST_DICE)
    need(abs(line.target or 0) <= MOST, "dice-number", most=MOST)
    return line


def read_roll(typed: str) -> TypedRoll:
    """An `s` before the line makes it secret, and the faces of real dice may follow a colon or stand in brackets."""
    plain = _plain(typed)
    words, *rest = re.split(r"[:(\[]", plain.removeprefix("s"), maxsplit=1)
    line, faces = read_line(words), None
    if rest:
        given = rest[0].rstrip(")] ")
        need(re.fullmatch(r"[0-9\s,+]+", given), "dice-count", count=len(line.dice))
        faces = tuple(map(int, re.findall("[0-9]" if max(line.dice) < 10 else "[0-9]+", given)))
        line.need_faces(faces)
    return TypedRoll(line, faces, plain.startswith("s"))
