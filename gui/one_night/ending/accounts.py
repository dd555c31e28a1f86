"""Two pages of the ending: why each seat won or lost, and how honest each claim was."""

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.day.claims import Honesty, behind_the_claim, honesty_of, standing_claims
from engine.one_night.day.result import changed_team
from engine.one_night.events import Revealed
from engine.one_night.role import Team
from engine.one_night.setup import role_name
from engine.one_night.tokens import Mark
from gui.kit.area import Area, Panel
from gui.kit.layout import FILL, GAP, SIDE, Box
from gui.kit.theme import DISPLAY_BODY, GOLD, GOOD, LEFT, LINE, MUTED, TEXT, WARNING, Style
from gui.one_night.art import (
    artifact_badge,
    artifact_name,
    both_names,
    died_badge,
    mark_badge,
    mark_name,
    team_colour,
    team_name,
)
from gui.one_night.day.role_token import role_token
from gui.one_night.fitting import fullest, names_that_fit
from gui.one_night.words import OneNightScreen
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge
from gui.text import Text

_TALLEST_ROW, _TOKEN = 76, 38
_HONESTY_COLOURS = {Honesty.TRUE: GOOD, Honesty.MISTAKEN: GOLD, Honesty.LIE: WARNING}


def fate_badges(text: Text, *, died: bool, won: bool) -> list[Badge]:
    return [died_badge(text)] * died + [Badge("trophy", GOLD, text("badge-won"))] * won


def final_tokens(text: Text, end: Revealed, seat: Seat) -> list[Badge]:
    artifact = end.artifacts[seat]
    badges = [] if end.marks[seat] == Mark.CLARITY else [mark_badge(text, end.marks[seat])]
    return badges + ([artifact_badge(text, artifact)] if artifact else [])


def final_standing(text: Text, end: Revealed, seat: Seat) -> str:
    """All that made a seat what it was at the vote, besides its role."""
    artifact = end.artifacts[seat]
    parts = [] if end.marks[seat] == Mark.CLARITY else [mark_name(end.marks[seat])]
    parts += [artifact_name(artifact)] if artifact else []
    if changed_team(end, seat):
        parts += [Message("one-night-snatched")] if end.teams[seat] == Team.ALIEN else []
        parts.append(team_name(end.teams[seat]))
    return " · ".join(map(text, parts))


def why_sentence(text: Text, end: Revealed, seat: Seat, won: bool) -> str:
    return text("one-night-why-won" if won else "one-night-why-lost", why=text(f"one-night-why-{end.whys[seat]}"))


def _place_row(area: Area, row: Box, shown: SeatView, style: Style, edge: str) -> Box:
    """Gives the room beside the player."""
    area.place(Panel(edge), row.inset(0, 1))
    seat, rest = row.columns(FILL, FILL * 3.9)
    area.place(seat_widget(shown, style=style.but(bold=True)), seat)
    return rest.inset(GAP, 0)


def _rows(room: Box, count: int) -> list[Box]:
    return room.centred(height=count * _TALLEST_ROW).down(count)


def _place_role(area: Area, box: Box, role: str, said: str) -> Box:
    """Gives the room beside its token."""
    token, words = box.columns(_TOKEN, FILL, gap=GAP)
    area.place(role_token(role, said), token.fitted())
    return words


def build_whys(area: Area, screen: OneNightScreen, room: Box, style: Style) -> None:
    text, view, style = screen.text, screen.view, style.but(align=LEFT)
    (end,), winners = view.all(Revealed), view.outcome.winners if view.outcome else ()
    for seat, row in enumerate(_rows(room, len(screen.players))):
        player, won, role = screen.players[seat], seat in winners, end.roles[seat]
        shown = SeatView(player, badges=fate_badges(text, died=seat in end.dead, won=won))
        name, why = _place_row(area, row, shown, style, GOLD if won else LINE).columns(FILL, FILL * 2.1, gap=GAP)
        name = _place_role(area, name, role, f"{player.name}, {both_names(text, role)}")
        bold = style.but(colour=team_colour(end.teams[seat]), bold=True)
        area.label(names_that_fit(text, role, bold, name.size()), bold, name)
        lines = list(filter(None, (why_sentence(text, end, seat, won), final_standing(text, end, seat))))
        words = fullest(["\n".join(lines), " ".join(lines), lines[0]], style, why.size())
        area.label(words, style.but(colour=TEXT if won else MUTED), why).tell(f"{player.name}: {words}")


def build_claims(area: Area, screen: OneNightScreen, room: Box, style: Style) -> None:
    text, events, style = screen.text, screen.view.events, style.but(align=LEFT)
    claims = standing_claims(events)
    if not claims:
        area.label(text("one-night-claim-none"), DISPLAY_BODY, room.centred(3 * SIDE))
    for (seat, role), row in zip(claims.items(), _rows(room, len(claims)), strict=True):
        player, honesty = screen.players[seat], honesty_of(events, seat, role)
        colour, verdict = _HONESTY_COLOURS[honesty], text(f"one-night-claim-{honesty}")
        first, *cells = _place_row(area, row, SeatView(player), style, colour).columns(FILL, FILL * 2.4, FILL * 2.4)
        area.label(verdict, style.but(colour=colour, bold=True), first).tell(f"{player.name}: {verdict}")
        told = filter(None, [("said", role), behind_the_claim(events, seat, role)])
        for (kind, named), cell, ink in zip(told, cells, (TEXT, MUTED), strict=False):
            names, box = (both_names(text, named, "\n"), text(role_name(named))), _place_role(area, cell, named, "")
            words = fullest([text(f"one-night-claim-{kind}", role=name) for name in names], style, box.size())
            area.label(words, style.but(colour=ink), box).tell(f"{player.name}: {words}")
