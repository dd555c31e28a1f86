"""Two pages of the ending: why each seat won or lost, and how honest each claim was."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.day.claims import Honesty, behind_the_claim, honesty_of, standing_claims
from engine.one_night.day.result import changed_team
from engine.one_night.events import Revealed
from engine.one_night.role import Team
from engine.one_night.setup import role_name
from engine.one_night.tokens import Mark
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing, Panel
from gui.kit.drawing.shapes import draw_badge
from gui.kit.theme import BODY, GOLD, GOOD, LEFT, LINE, MUTED, NAME, TEXT, WARNING
from gui.one_night.art import (
    EMBLEMS,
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
from gui.one_night.words import OneNightView
from gui.table.widgets.names import name_label
from gui.table.widgets.tokens import Badge, PlayerTag, row_of, with_badges
from gui.text import Text

_HONESTY_COLOURS = {Honesty.TRUE: GOOD, Honesty.MISTAKEN: GOLD, Honesty.LIE: WARNING}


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


def _disc(badge: Badge, player: Player) -> Drawing:
    return Drawing(
        lambda painter, box: draw_badge(painter, str(badge.icon), box.center(), box.width(), badge.colour),
        with_badges(player.name, [badge]),
    )


def _rows(room: QRectF, count: int) -> list[QRectF]:
    pitch = min(84, room.height() / count)
    return [QRectF(room.x(), y, room.width(), pitch) for y in row_of(count, pitch, room.center().y())]


def _place_row(area: Area, row: QRectF, player: Player, size: int, edge: str, badges: Sequence[Badge] = ()) -> None:
    area.place(Panel(edge), row.x(), row.y() + 1, row.width(), row.height() - 2)
    area.place(PlayerTag(player, 42, None, badges=badges), row.x() + 4, row.y(), 60, row.height())
    area.place(name_label(player, NAME.but(size=size + 1, align=LEFT)), row.x() + 66, row.y(), 160, row.height())


def build_whys(area: Area, text: Text, players: Sequence[Player], view: OneNightView, room: QRectF, size: int) -> None:
    (end,), winners = view.all(Revealed), view.outcome.winners if view.outcome else ()
    style = BODY.but(size=size, align=LEFT, least=14)
    for seat, row in enumerate(_rows(room, len(players))):
        x, y, middle, height = row.x(), row.y(), row.center().y(), row.height()
        won, role, colour = seat in winners, end.roles[seat], team_colour(end.teams[seat])
        skull = [died_badge(text)] if seat in end.dead else []
        _place_row(area, row, players[seat], size, GOLD if won else LINE, skull)
        area.place(
            _disc(Badge(EMBLEMS[role], colour, both_names(text, role)), players[seat]), x + 228, middle - 20, 40, 40
        )
        name = style.but(colour=colour, bold=True)
        area.label(names_that_fit(text, role, name, QSizeF(274, height)), name, x + 276, y, 274, height)
        if won:
            area.place(_disc(Badge("trophy", GOLD, text("badge-won")), players[seat]), x + 552, middle - 16, 32, 32)
        lines = list(filter(None, (why_sentence(text, end, seat, won), final_standing(text, end, seat))))
        space = QSizeF(row.width() - 600, height)
        words = fullest(["\n".join(lines), " ".join(lines), lines[0]], style, space)
        area.label(words, style.but(colour=TEXT if won else MUTED), x + 592, y, space.width(), height)


def build_claims(
    area: Area, text: Text, players: Sequence[Player], view: OneNightView, room: QRectF, size: int
) -> None:
    claims, style = standing_claims(view.events), BODY.but(size=size, align=LEFT)
    if not claims:
        none = text("one-night-claim-none")
        area.label(none, BODY.but(size=size + 6), room.center().x() - 400, room.y(), 800, room.height())
        return
    for (seat, role), row in zip(sorted(claims.items()), _rows(room, len(claims)), strict=True):
        x, y, height = row.x(), row.y(), row.height()
        honesty = honesty_of(view.events, seat, role)
        colour = _HONESTY_COLOURS[honesty]
        _place_row(area, row, players[seat], size, colour)
        verdict = text(f"one-night-claim-{honesty}")
        area.label(verdict, style.but(colour=colour, bold=True), x + 228, y, 160, height)
        told = [("said", role, TEXT)]
        if truth := behind_the_claim(view.events, seat, role):
            told.append((*truth, MUTED))
        width = (row.width() - 400) / 2
        for column, (kind, named, ink) in enumerate(told):
            left, names = x + 394 + column * width, (both_names(text, named, "\n"), text(role_name(named)))
            wordings = [text(f"one-night-claim-{kind}", role=name) for name in names]
            words = fullest(wordings, style, QSizeF(width - 50, height))
            area.place(
                role_token(named, f"{players[seat].name}, {verdict}, {words}"), left, row.center().y() - 18, 40, 36
            )
            area.label(words, style.but(colour=ink), left + 46, y, width - 50, height)
