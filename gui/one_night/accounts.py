"""Two pages of the ending: why each seat won or lost, and how honest each claim was."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.claims import Honesty, honesty_of, standing_claims
from engine.one_night.events import Revealed
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.story import belief_of
from engine.one_night.tokens import Mark
from engine.storage.roster import Player
from gui.kit.area import Area, Drawing, Panel
from gui.kit.shapes import draw_badge
from gui.kit.theme import BODY, GOLD, GOOD, HEADING, LEFT, LINE, MUTED, NAME, TEXT, WARNING, WOLF
from gui.one_night.art import EMBLEMS, artifact_badge, both_names, mark_badge, team_colour, team_name
from gui.one_night.village import role_token
from gui.one_night.words import OneNightView, artifact_name, mark_name
from gui.table.tokens import Badge, PlayerTag
from gui.text import Text

_HONESTY_COLOURS = {Honesty.TRUE: GOOD, Honesty.MISTAKEN: GOLD, Honesty.LIE: WARNING}


def final_tokens(end: Revealed, seat: Seat) -> list[Badge]:
    artifact = end.artifacts[seat]
    badges = [] if end.marks[seat] == Mark.CLARITY else [mark_badge(end.marks[seat])]
    return badges + ([artifact_badge(artifact)] if artifact else [])


def final_standing(text: Text, end: Revealed, seat: Seat) -> str:
    """All that made a seat what it was at the vote, besides its role."""
    artifact = end.artifacts[seat]
    parts = [] if end.marks[seat] == Mark.CLARITY else [mark_name(end.marks[seat])]
    parts += [artifact_name(artifact)] if artifact else []
    if end.teams[seat] != ROLES[end.roles[seat]].team:
        parts += [Message("one-night-snatched")] if end.teams[seat] == Team.ALIEN else []
        parts.append(team_name(end.teams[seat]))
    return " · ".join(map(text, parts))


def why_sentence(text: Text, end: Revealed, seat: Seat, won: bool) -> str:
    return text("one-night-why-won" if won else "one-night-why-lost", why=text(f"one-night-why-{end.whys[seat]}"))


def _disc(badge: Badge) -> Drawing:
    return Drawing(lambda painter, box: draw_badge(painter, str(badge.icon), box.center(), box.width(), badge.colour))


def build_whys(area: Area, text: Text, players: Sequence[Player], view: OneNightView, room: QRectF, size: int) -> None:
    (end,), winners = view.all(Revealed), view.outcome.winners if view.outcome else ()
    pitch = min(84, room.height() / len(players))
    x, height = room.x(), pitch - 4
    for seat, player in enumerate(players):
        y, won = room.center().y() + (seat - len(players) / 2) * pitch + 2, seat in winners
        colour, middle = team_colour(end.teams[seat]), y + height / 2
        area.place(Panel(GOLD if won else LINE), x, y, room.width(), height)
        skull = [Badge("skull", WOLF)] if seat in end.dead else []
        area.place(PlayerTag(player, 42, None, badges=skull), x + 4, y, 60, height)
        area.label(player.name, NAME.but(size=size + 1, align=LEFT), x + 66, y, 170, height)
        area.place(_disc(Badge(EMBLEMS[end.roles[seat]], colour)), x + 240, middle - 20, 40, 40)
        role, standing = both_names(text, end.roles[seat]), final_standing(text, end, seat)
        style = BODY.but(size=size, colour=colour, bold=True, align=LEFT, least=12)
        area.label(role, style, x + 290, y, 370, height * (0.45 if standing else 1))
        if standing:
            note = style.but(size=size - 3, colour=MUTED, bold=False, least=10)
            area.label(standing, note, x + 290, y + height * 0.45, 370, height * 0.55)
        if won:
            area.place(_disc(Badge("trophy", GOLD)), x + 664, middle - 16, 32, 32)
        why = BODY.but(size=min(size, int(height / 2.9)), colour=TEXT if won else MUTED, align=LEFT, least=15)
        area.label(why_sentence(text, end, seat, won), why, x + 704, y, room.width() - 714, height)


def build_claims(
    area: Area, text: Text, players: Sequence[Player], view: OneNightView, room: QRectF, size: int
) -> None:
    claims, (end,) = standing_claims(view.events), view.all(Revealed)
    if not claims:
        area.label(
            text("one-night-claim-none"), BODY.but(size=size + 6), room.x(), room.y(), room.width(), room.height()
        )
        return
    honesty = {seat: honesty_of(view.events, seat, role) for seat, role in claims.items()}
    width = room.width() / len(Honesty)
    for column, (kind, colour) in enumerate(_HONESTY_COLOURS.items()):
        x, seats = room.x() + column * width + 5, [seat for seat in claims if honesty[seat] is kind]
        area.place(Panel(colour), x, room.y(), width - 10, room.height())
        area.label(
            text(f"one-night-claim-{kind}"), HEADING.but(size=size + 7, colour=colour), x, room.y() + 4, width - 10, 46
        )
        pitch = min(104, (room.height() - 58) / max(1, len(seats)))
        for index, seat in enumerate(seats):
            y, role = room.y() + 52 + index * pitch, claims[seat]
            believed = belief_of(view.events, seat).role
            details = [text("one-night-claim-said", role=both_names(text, role))]
            if kind is Honesty.LIE and believed and pitch > 70:
                details.append(text("one-night-claim-believed", role=both_names(text, believed)))
            elif role != end.roles[seat] and pitch > 70:
                details.append(text("one-night-claim-was", role=both_names(text, end.roles[seat])))
            area.place(PlayerTag(players[seat], 42, None), x + 8, y, 46, pitch)
            area.place(role_token(role), x + 48, y + pitch / 2 - 18, 40, 36)
            area.label(players[seat].name, NAME.but(size=size + 1, align=LEFT), x + 96, y, width - 112, pitch * 0.36)
            style = BODY.but(size=size - 1, colour=MUTED, align=LEFT, least=11)
            area.label("\n".join(details), style, x + 96, y + pitch * 0.36, width - 112, pitch * 0.62)
