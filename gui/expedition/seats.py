"""The table as everybody may see it: who leads, who has the token, and what has been said at each seat."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QPainter

from engine.core.audience import Seat
from engine.core.game import View
from engine.expedition.events import Pledged, RedMoonRose, RoleNamed, SteppedForwardFalsely, Suspected
from engine.expedition.roles import MOONLIGHT_WOLF, role_name
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState, Phase
from engine.storage.roster import Player
from gui.expedition.art import draw_mark, mark, role_badge
from gui.kit.area import Area, Drawing
from gui.kit.drawing.typeset import text_width
from gui.kit.layout import FILL, GAP, MARGIN, Box
from gui.kit.theme import GOLD, LEFT, MUTED, TEXT, WOLF, Style
from gui.table.round_table.table import MOSS, Arrow, Place, TableView
from gui.table.widgets.figures import draw_narrowed
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge
from gui.text import Text

ExpeditionView = View[ExpeditionSetup, ExpeditionState]

LINES = 2
_LETTERS_IN_A_TAG, _LETTERS_IN_A_FIRST_NAME = 9, 3
FINALE_PHASES = (Phase.PLEDGES, Phase.TALK, Phase.SILENCE, Phase.HANDS, Phase.FINALE, Phase.MOONRISE, Phase.RED_MOON)


def table_of(places: Sequence[Place], **more: Any) -> TableView:
    return TableView(places=places, cloth=MOSS, lines=LINES, **more)


def with_token(text: Text, seat: SeatView) -> SeatView:
    token = mark(text, "token")
    badges = [replace(token, said=""), *seat.badges]
    return replace(seat, badges=badges, notes=[token.said, *seat.notes][:LINES], colour=GOLD)


def short_name(players: Sequence[Player], seat: Seat) -> str:
    """For a tag or a narrow column: the first word of a long name, if nobody else's begins with it."""
    name, firsts = players[seat].name, [player.name.partition(" ")[0] for player in players]
    is_clear = firsts.count(firsts[seat]) == 1 and len(firsts[seat]) >= _LETTERS_IN_A_FIRST_NAME
    return firsts[seat] if len(name) > _LETTERS_IN_A_TAG and is_clear else name


def hand_notes(players: Sequence[Player], hands: Sequence[Seat]) -> list[str]:
    return [f"→ {players[target].name}" for target in hands]


def arrows_of(hands: Sequence[Sequence[Seat]], colour: str = GOLD) -> list[Arrow]:
    return [Arrow(seat, target, colour) for seat, pair in enumerate(hands) for target in pair]


def public_seats(text: Text, players: Sequence[Player], view: ExpeditionView) -> list[SeatView]:
    state, rows = view.state, track(view.setup, view.events)
    on_the_way = state.phase not in (*FINALE_PHASES, Phase.REVEAL)
    suspects, pledges = {said.seat: said.suspect for said in view.all(Suspected)}, dict(view.all(Pledged))
    named, rose = dict(view.all(RoleNamed)), view.last(RedMoonRose)

    def seat_of(seat: Seat) -> SeatView:
        badges = [mark(text, "leader")] * (seat == state.leader) + [mark(text, "may-lead")] * (seat in state.fresh)
        badges, notes = badges * on_the_way, []
        for row in rows:
            if row.amulet_holder == seat:
                badges.append(mark(text, "amulet"))
            elif row.inspected == seat and row.amulet_holder is not None:
                badges.append(mark(text, f"said-{row.claimed}" if row.claimed else "inspected"))
                holder = short_name(players, row.amulet_holder)
                notes.append(text(f"expedition-note-{row.claimed or 'looked'}", name=holder))
        if rose is not None and (role := MOONLIGHT_WOLF.id if seat == rose.moonlight_wolf else named.get(seat)):
            note = text("expedition-note-named", role=role_name(role)) if seat in named else text(role_name(role))
            return SeatView(players[seat], badges=[role_badge(role, "")], notes=[note], colour=WOLF)
        if (seat,) in view.all(SteppedForwardFalsely):
            notes.insert(0, text("expedition-not-the-wolf"))
        if seat in pledges and rose is None:
            notes = hand_notes(players, pledges[seat])
        elif seat in suspects and on_the_way:
            notes.append(text("expedition-note-suspects", name=short_name(players, suspects[seat])))
        shown = SeatView(players[seat], badges=badges, notes=notes[:LINES], colour=MUTED)
        return with_token(text, shown) if seat == state.token else shown

    return [seat_of(seat) for seat in range(len(players))]


def place_legend(area: Area, room: Box, badges: Sequence[Badge], style: Style) -> None:
    """Badges with their meanings, centred in one line."""

    def draw(painter: QPainter, box: Box) -> None:
        side, words_style = box.height(), style.but(colour=TEXT, align=LEFT)
        widths = [side + GAP + text_width(badge.said, words_style) + MARGIN for badge in badges]
        cells = box.centred(sum(widths)).columns(*(FILL * width for width in widths))
        for badge, cell in zip(badges, cells, strict=True):
            icon, words, _ = cell.columns(side, FILL, GAP, gap=GAP / 2)
            draw_mark(painter, badge, icon.center(), side - 2)
            draw_narrowed(painter, words, badge.said, words_style)

    if badges:
        area.place(Drawing(draw, ", ".join(badge.said for badge in badges)), room)
