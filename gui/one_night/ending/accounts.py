"""How each seat ended: its card and tokens, the twist of its night, and why it won or lost."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.day.result import Twist, changed_team, seat_results
from engine.one_night.events import CardsEntered, Dealt, Revealed, Voted
from engine.one_night.places import Place
from engine.one_night.role import KINDS, Team, Trait
from engine.one_night.roles import ROLES
from engine.one_night.setup import role_name
from engine.one_night.tokens import Mark
from engine.storage.roster import Player
from gui.kit.area import Area, Panel
from gui.kit.layout import FILL, GAP, Box
from gui.kit.theme import GOLD, LEFT, LINE, MUTED, TEXT, Style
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
from gui.one_night.fitting import fullest
from gui.one_night.table import Village
from gui.one_night.words import OneNightScreen, OneNightView, spoken_role
from gui.table.widgets.seats import SeatView, seat_widget
from gui.table.widgets.tokens import Badge
from gui.text import Text

_TALLEST_ROW, _TOKEN = 76, 46
_MOST_TWISTS = _MOST_NAMED = 2
_MOST_WITH_WIDE_TAGS = 6


def known_places(view: OneNightView) -> tuple[Place, ...]:
    """A table with real cards need not have said what lay in the centre."""
    entered = view.last(CardsEntered)
    return view.setup.places[: None if entered is None or entered.gave_the_centre else view.setup.players]


def fate_badges(text: Text, *, died: bool, won: bool) -> list[Badge]:
    return [died_badge(text)] * died + [Badge("trophy", GOLD, text("badge-won"))] * won


def final_tokens(text: Text, end: Revealed, seat: Seat) -> list[Badge]:
    artifact = end.artifacts[seat]
    badges = [] if end.marks[seat] == Mark.CLARITY else [mark_badge(text, end.marks[seat])]
    return badges + ([artifact_badge(text, artifact)] if artifact else [])


def final_names(text: Text, end: Revealed, seat: Seat) -> tuple[str, ...]:
    """A card that became another role is called by both. At a full table its portrait has to stand for it."""
    card, role = role_name(end.cards[seat]), role_name(ended_as(end, seat))
    if card == role:
        return text.both_names(role)
    if text.second:
        return text(card), f"→ {text(role)}"
    return (f"{text(card) * (len(end.roles) <= _MOST_WITH_WIDE_TAGS)} → {text(role)}".strip(),)


def turn_over(village: Village, screen: OneNightScreen, place: Place) -> None:
    """Show `place` as it stood at the vote."""
    text, (end,) = screen.text, screen.view.all(Revealed)
    card = end.cards[screen.view.setup.places.index(place)]
    village.turn_up(place, card, tagged=True)
    if isinstance(place, int):
        village.change(place, notes=final_names(text, end, place), colour=team_colour(end.teams[place]))
        village.badge(place, *final_tokens(text, end, place))
        village.tell(place, both_names(text, card) * (card != ended_as(end, place)))


def ended_as(end: Revealed, seat: Seat) -> str:
    """Its role, or the plain monster that a bite or a snatched card made of it."""
    is_turned = changed_team(end, seat) and end.teams[seat] in KINDS.values()
    return end.teams[seat] if is_turned else end.roles[seat]


def twist_sentences(screen: OneNightScreen) -> list[str]:
    """What the table will talk of: a dead player who was dealt another card, and whoever changed sides."""
    text, (end,), dealt = screen.text, screen.view.all(Revealed), dict(screen.view.all(Dealt))
    seats = sorted(range(len(end.roles)), key=lambda seat: seat not in end.dead)
    twists = []
    for seat in seats:
        name, first, card, role = screen.players[seat].name, dealt.get(seat), end.cards[seat], ended_as(end, seat)
        changed_sides = ROLES[first or card].team != end.teams[seat]
        if first not in (None, card) and (seat in end.dead or changed_sides):
            twists.append(text("one-night-show-began-as", name=name, role=spoken_role(str(first))))
        elif card != (role if changed_sides else end.roles[seat]):
            twists.append(text("one-night-show-became", name=name, card=spoken_role(card), role=spoken_role(role)))
    return twists[:_MOST_TWISTS]


def final_standing(text: Text, end: Revealed, seat: Seat) -> str:
    """All that made a seat what it was at the vote, besides its role."""
    artifact = end.artifacts[seat]
    parts = [] if end.marks[seat] == Mark.CLARITY else [mark_name(end.marks[seat])]
    parts += [artifact_name(artifact)] if artifact else []
    if changed_team(end, seat):
        parts += [Message("one-night-snatched")] if end.teams[seat] == Team.ALIEN else []
        parts.append(team_name(end.teams[seat]))
    return " · ".join(map(text, parts))


def protection_sentence(text: Text, view: OneNightView, seat: Seat) -> str:
    """How a seat with votes against it was kept alive."""
    (end,) = view.all(Revealed)
    if seat_results(view.events)[seat].twist is not Twist.PROTECTED:
        return ""
    if ROLES[end.roles[seat]].traits & Trait.PRINCE:
        return text("one-night-why-safe-prince")
    voters = (vote.seat for vote in view.all(Voted) if vote.target == seat)
    guarded = any(ROLES[end.roles[voter]].traits & Trait.BODYGUARD for voter in voters)
    return text("one-night-why-safe-guarded" if guarded else "one-night-why-safe-master")


def why_of(view: OneNightView, seat: Seat) -> Message:
    """It names the kind of monster, where there is only one that it can mean."""
    (end,) = view.all(Revealed)
    at_the_table = set(end.teams) & set(KINDS.values()) or {role.kind for role in view.setup.roles if role.kind}
    kinds = {end.teams[seat]} & set(KINDS.values()) or at_the_table
    return Message(f"one-night-why-{end.whys[seat]}", kind=str(kinds.pop()) if len(kinds) == 1 else "any")


def why_sentence(text: Text, view: OneNightView, seat: Seat) -> str:
    won = view.outcome is not None and seat in view.outcome.winners
    result = text("one-night-why-won" if won else "one-night-why-lost", why=why_of(view, seat))
    return f"{result} {protection_sentence(text, view, seat)}".strip()


def verdict_sentence(players: Sequence[Player], view: OneNightView, text: Text) -> str:
    (end,), outcome = view.all(Revealed), view.outcome
    assert outcome is not None
    sides = f"one-night-wins-{'-'.join(outcome.sides) or 'nobody'}"
    loners = [players[seat].name for seat in outcome.winners if end.teams[seat] not in outcome.sides]
    if loners or not text.has(sides):
        winners = [*(text(team_name(side)) for side in outcome.sides), *(text.names([name]) for name in loners)]
        return text("one-night-winners", winners=text.listed(winners))
    wolves = [seat for seat, role in enumerate(end.roles) if ROLES[role].kind == end.teams[seat] == Team.WEREWOLF]
    named = {"wolf-died": [seat for seat in wolves if seat in end.dead], "wolves-lived": wolves}.get(str(end.reason))
    if named and len(named) <= _MOST_NAMED:
        names = text.names(players[seat].name for seat in named)
        return text(f"one-night-show-{end.reason}", names=names, count=len(named))
    if end.reason is not None:
        reason = Message(f"one-night-because-{end.reason}", kind=view.setup.monster)
        return text("one-night-verdict", winners=Message(sides), reason=reason)
    if len({end.whys[seat] for seat in outcome.winners}) == 1:
        return text("one-night-verdict-of-one-team", winners=Message(sides), why=why_of(view, outcome.winners[0]))
    return text("one-night-verdict-alone", winners=Message(sides))


def place_row(area: Area, row: Box, shown: SeatView, style: Style, edge: str) -> Box:
    """Gives the room beside the player."""
    area.place(Panel(edge), row.inset(0, 1))
    seat, rest = row.columns(FILL, FILL * 3.9)
    area.place(seat_widget(shown, style=style.but(bold=True)), seat)
    return rest.inset(GAP, 0)


def rows_of(room: Box, count: int) -> list[Box]:
    return room.centred(height=count * _TALLEST_ROW).down(count)


def place_role(area: Area, box: Box, role: str, said: str) -> Box:
    """Gives the room beside its token."""
    token, words = box.columns(_TOKEN, FILL, gap=GAP)
    area.place(role_token(role, said), token.inset(0, 3).fitted())
    return words


def build_whys(area: Area, screen: OneNightScreen, room: Box, style: Style) -> None:
    text, view, style = screen.text, screen.view, style.but(align=LEFT)
    (end,), winners = view.all(Revealed), view.outcome.winners if view.outcome else ()
    for seat, row in enumerate(rows_of(room, len(screen.players))):
        player, won, card, role = screen.players[seat], seat in winners, end.cards[seat], ended_as(end, seat)
        shown = SeatView(player, badges=fate_badges(text, died=seat in end.dead, won=won))
        name, why = place_row(area, row, shown, style, GOLD if won else LINE).columns(FILL, FILL * 2.1, gap=GAP)
        name = place_role(area, name, card, f"{player.name}, {both_names(text, card)}")
        bold, own = style.but(colour=team_colour(end.teams[seat]), bold=True), text(role_name(role))
        names = (
            [both_names(text, role, "\n"), own] if card == role else [f"{text(role_name(card))} → {own}", f"→ {own}"]
        )
        area.label(fullest(names, bold, name.size()), bold, name)
        lines = list(filter(None, (why_sentence(text, view, seat), final_standing(text, end, seat))))
        words = fullest(["\n".join(lines), " ".join(lines), lines[0]], style, why.size())
        area.label(words, style.but(colour=TEXT if won else MUTED), why).tell(f"{player.name}: {words}")
