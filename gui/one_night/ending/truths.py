"""The page that judges what was said by day, by what each speaker had seen."""

from typing import NamedTuple

from engine.core.audience import Seat
from engine.one_night.day.claims import Honesty, behind_the_claim, honesty_of, standing_claims
from engine.one_night.day.statements import DEALT, NOW, judged_statements
from engine.one_night.events import Dealt, Revealed, Stated
from engine.one_night.setup import role_name
from gui.kit.area import Area
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.theme import DISPLAY_BODY, GOLD, GOOD, LEFT, MUTED, WARNING, Style
from gui.one_night.day.sayings import statement_sentence
from gui.one_night.ending.accounts import place_role, place_row, rows_of
from gui.one_night.words import OneNightScreen
from gui.table.widgets.seats import SeatView

ROWS_AT_ONCE = 8
_COLOURS = {Honesty.TRUE: GOOD, Honesty.MISTAKEN: GOLD, Honesty.LIE: WARNING}


class Truth(NamedTuple):
    """One thing that was said. `behind` is what the speaker `believed`, `was` or was `dealt` instead."""

    seat: Seat
    words: str
    honesty: Honesty
    behind: tuple[str, str] | None


def truths_of(screen: OneNightScreen) -> list[Truth]:
    """By seat, and then as they were said."""
    text, events, truths = screen.text, screen.view.events, []
    for seat, role in standing_claims(events).items():
        words = text("one-night-claim-said", role=role_name(role))
        truths.append(Truth(seat, words, honesty_of(events, seat, role), behind_the_claim(events, seat, role)))
    for statement, honesty, stands in judged_statements(events):
        said = statement_sentence(text, screen.players, statement)
        words = text("one-night-say-quoted" if stands else "one-night-say-withdrawn", words=said)
        truths.append(Truth(statement.seat, words, honesty, _behind(screen, statement)))
    return sorted(truths, key=lambda truth: truth.seat)


def _behind(screen: OneNightScreen, statement: Stated) -> tuple[str, str] | None:
    (end,), seat = screen.view.all(Revealed), statement.seat
    truth = {DEALT: ("dealt", dict(screen.view.all(Dealt))[seat]), NOW: ("was", end.roles[seat])}.get(statement.kind)
    return truth if truth and truth[1] != statement.role else None


def build_truths(area: Area, screen: OneNightScreen, room: Box, style: Style, first: int) -> None:
    text, style, truths = screen.text, style.but(align=LEFT), truths_of(screen)[first:][:ROWS_AT_ONCE]
    if not truths:
        area.label(text("one-night-claim-none"), DISPLAY_BODY, room.centred(3 * SIDE))
    for truth, row in zip(truths, rows_of(room, len(truths)), strict=True):
        player, colour = screen.players[truth.seat], _COLOURS[truth.honesty]
        cells = place_row(area, row, SeatView(player), style, colour).columns(FILL * 2.8, FILL, FILL * 1.9, gap=GAP)
        verdict = text(f"one-night-claim-{truth.honesty}")
        area.label(truth.words, style, cells[0]).tell(f"{player.name}: {truth.words} {verdict}")
        area.label(verdict, style.but(colour=colour, bold=True), cells[1])
        if truth.behind is not None:
            kind, role = truth.behind
            words, box = text(f"one-night-claim-{kind}", role=role_name(role)), place_role(area, cells[2], role, "")
            area.label(words, style.but(colour=MUTED), box).tell(f"{player.name}: {words}")
