"""Finds the names in a list as people paste it: from a chat, a note or a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.storage.names import appearance

_NAME_HEADING = re.compile(
    r"(first |full |given |player |nick|display |your )?names?|players?|guests?|participants?|attendees?|people|who"
    r"|nombres?( completo| y apellidos?)?|apodos?|jugador(a|[ae]s)?|invitad[oa]s?|participantes?|asistentes?"
    r"|이름|성명|성함|닉네임|플레이어|참가자|참석자|(참가자 |참석자 )?명단"
)
_MARKER = re.compile(
    r"""^(?:\s*(?:
        \(?\d{1,3}(?:\.-|[.):）．](?!\d)|\s+[-–—]\s|번[.\s]|\ufe0f?\u20e3) | \#\d{1,3}[.):]?\s | [①-⑳❶-❿🔟]
        | [-–—](?=\s|[^\W_]|$) | [•◦▪●○■□‣·ㆍ・☐☑✓✔✅👉\uf0b7]\ufe0f? | [*+>]\s | \[[ xX]?\]
    ))+""",
    re.VERBOSE,
)
_MARKER_AND_TAB = re.compile(r"^(\d{1,3}[.)]|[•◦▪·\uf0b7-])\t")  # A word processor's list, which is no table.
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u2068\u2069]")
_NUMBER = re.compile(r"^\d{1,3}\s+")
_NEXT_NUMBER = re.compile(r"\s+(?=\d{1,3}[.)]\s*\D)")
# A message as WhatsApp and KakaoTalk copy it. Its sender is the name.
_CHAT_LINES = (
    re.compile(r"\[[^\]]*\d:\d\d[^\]]*\] ([^:]+): .*"),
    re.compile(r"[\d/.]{6,10},? \d?\d:\d\d[^-]{0,8} - ([^:]+): .*"),
    re.compile(r"\[([^\]]+)\] \[[^\]]*\d:\d\d[^\]]*\] .*"),
)
_BETWEEN_NAMES = re.compile(r"[\t,，、;；|]|\s[/·•]\s|\s(?=@\w)")
_QUOTED = re.compile(r"""("(?:[^"]|"")*"|“[^”]*”|«[^»]*»)""")
_AND = re.compile(r"(?:^|\s+)(?:and|y|e|&|그리고|및)\s+")
_FULL_STOP = re.compile(r"(?:(?<=\w{3})|(?<=[가-힣])|(?<=\w[^r\W]))[.!]+$")  # Not that of an initial, or of Jr.
_TOTAL = re.compile(r"(grand )?totals?:?|suma?|합계|총계")
_NO_NAME = re.compile(r"[\W\d_]*|\S+@\S+|yes|no|s[ií]|true|false|[ox]|예|네|아니[오요]|참석|불참")


class Pasted(NamedTuple):
    """The names in a text, and whether a heading or further columns were left out."""

    names: list[str]
    left_out: bool


def read_names(text: str) -> Pasted:
    """A text that is no list gives itself, so that what is wrong with it as a name can be said."""
    lines = [line for line in _UNSEEN.sub("", text).splitlines() if line.strip()]
    lines = [_MARKER_AND_TAB.sub(r"\1 ", line) for line in lines]
    if lines and re.fullmatch(r"sep=.", lines[0]):  # Excel's hint.
        del lines[0]
    senders = [match[1] for line in lines for pattern in _CHAT_LINES if (match := pattern.fullmatch(line))]
    if senders:
        return Pasted(list(dict.fromkeys(senders)), True)
    if (column := _column_of_names(lines)) is not None:
        return Pasted([name for name in column if not _TOTAL.fullmatch(appearance(name))], True)
    listed = _without_heading(lines)
    left_out = len(listed) < len(lines)
    if len(listed) > 1 and all(_NUMBER.match(line) for line in listed):
        listed = [_NUMBER.sub("", line) for line in listed]
    names = [name for line in listed for name in _names_in(line)]
    return Pasted(names or ([text] if text.strip() and not lines else []), left_out)


def as_typed(names: Sequence[str]) -> str:
    """One line that reads as these names again."""
    quoted = (
        '"{}"'.format(name.replace('"', '""')) if _names_in(f"a, {name}")[1:] != [name] else name for name in names
    )
    return ", ".join(quoted) if any(names) else ""


def _is_heading(cell: str) -> bool:
    return bool(_NAME_HEADING.fullmatch(appearance(cell).strip(' :*#"')))


def _could_be_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(appearance(cell))


def _column_of_names(lines: Sequence[str]) -> list[str] | None:
    """That of a table, or `None` if the lines are no table: the column headed so, or else the first with names."""
    for mark in "\t|;,":
        if sum(mark in line for line in lines) < 2 and not (len(lines) > 1 and _is_heading(lines[0].split(mark)[0])):
            continue
        try:
            cells = csv.reader(io.StringIO("\n".join(lines)), delimiter=mark, skipinitialspace=True)
            rows = [[cell.strip() for cell in row] for row in cells if any(map(str.isalnum, "".join(row)))]
        except csv.Error:
            continue
        wide = [row for row in rows if len(row) > 1]
        if not wide:
            continue
        heading = next((row for row in wide[:4] if any(map(_is_heading, row))), None)
        if heading is not None and heading is not rows[-1]:
            column = next(index for index, cell in enumerate(heading) if _is_heading(cell))
            return _cells(rows[rows.index(heading) + 1 :], column)
        named = [index for index in range(max(map(len, wide))) if _mostly_names(_cells(wide, index))]
        # People also wrap a list over several lines, but they put a space after each comma.
        by_machine = len(set(map(len, rows))) == 1 and not any(f"{mark} " in line for line in lines)
        if named and len(wide) > 1 and (mark in "\t|" or by_machine or len(named) == 1):
            return _cells(rows, named[0])
    return None


def _mostly_names(cells: Sequence[str]) -> bool:
    return 2 * sum(map(_could_be_name, cells)) > len(cells)


def _cells(rows: Sequence[Sequence[str]], column: int) -> list[str]:
    return [name for row in rows if column < len(row) and (name := _bare(row[column]))]


def _without_heading(lines: Sequence[str]) -> Sequence[str]:
    """Leaves out a title: a line such as "Names" or one that ends in a colon, and what stands round a marked list."""
    marked = [index for index, line in enumerate(lines) if _MARKER.match(line)]
    if len(marked) > 1 and marked[0] > 0:
        return lines[marked[0] :]
    for index, line in enumerate(lines[:-1][:4]):
        if _is_heading(line) or line.rstrip().endswith(":"):
            return [line for line in lines[index + 1 :] if not line.rstrip().endswith(":")]
    return lines


def _names_in(line: str) -> list[str]:
    if _MARKER.match(line):
        line = _MARKER.sub("", _NEXT_NUMBER.sub("\t", line))
        if not line.strip():
            return []
    lead_in, colon, rest = line.partition(": ")
    if colon and (_is_heading(lead_in) or _BETWEEN_NAMES.search(rest)) and not _BETWEEN_NAMES.search(lead_in):
        line = rest
    parts = [""]
    for index, piece in enumerate(_QUOTED.split(line)):
        first, *others = [piece] if index % 2 else _BETWEEN_NAMES.split(piece)
        parts[-1:] = [parts[-1] + first, *others]
    if len(parts) > 1 and not _QUOTED.fullmatch(parts[-1].strip()):
        # Only a list has an "and" before its last name. "Ortega y Gasset" by itself is one.
        parts[-1:] = _AND.split(_FULL_STOP.sub("", parts[-1].strip()))
    names = [name for part in parts if (name := _bare(part))]
    return names[1:] if len(names) > 1 and _is_heading(names[0]) else names


def _bare(cell: str) -> str:
    """Without the marker, mention sign or quotes that a list puts round a name."""
    name = _MARKER.sub("", cell).strip() or cell.strip()
    if _QUOTED.fullmatch(name) or re.fullmatch(r"'.+'|‘.+’|\*.+\*", name):
        name = name[1:-1].replace('""', '"').strip("* ")
    return name.removeprefix("@")
