"""The referee for real cards: the table enters the votes, the cards and the tokens, and the app says who won."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.day.real_cards import RealTable
from engine.one_night.decks import in_wake_order
from engine.one_night.events import VariantDrawn
from engine.one_night.rules import REVEAL
from engine.one_night.setup import role_name
from gui.kit.area import Area
from gui.kit.controls import Button, Look
from gui.kit.drawing.card_art import CardFace
from gui.kit.drawing.scenes import Scene
from gui.kit.layout import BAR, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, MOON, MUTED
from gui.one_night.art import (
    ACT_BADGES,
    artifact_badge,
    badge_face,
    mark_badge,
    named_face,
    number_badge,
    plain_face,
    team_colour,
    team_name,
)
from gui.one_night.role_chip import RoleChip
from gui.one_night.words import OneNightScreen
from gui.table.round_table.moment import Beat, place_beat
from gui.table.round_table.table import Place, Press, TableView, place_table
from gui.table.screen import HEADLINE, headline
from gui.table.widgets.seats import SeatView
from gui.table.widgets.tokens import Badge

_VOTE, _CARD, _COUNTS_AS, _BACKS, _MARK = "vote", "card", "counts_as", "backs", "mark"
_ARTIFACT, _SNATCHED = "artifact", "snatched"
_ENTRIES = "real-table"
_MOST_IN_A_COLUMN = 7


class _Asked(NamedTuple):
    """A field of one seat's entry. With no `seat`, the question is who has such a token, if anybody."""

    field: str
    seat: Seat | None = None


class RefereeScreen(OneNightScreen):
    """The screen that asks, one press at a time, for what the rules need to know of a table with real cards."""

    scene = Scene.VILLAGE_DAY

    @property
    def _table(self) -> RealTable:
        assert isinstance(self.view.question, RealTable)
        return self.view.question

    @property
    def _entries(self) -> dict[_Asked, Any]:
        """In the order of their entry. An artifact is `...` between the press on its seat and that on its name."""
        entries: dict[_Asked, Any] = self.do.drafts.setdefault(_ENTRIES, {})
        return entries

    def _of(self, seat: Seat) -> dict[str, Any]:
        given = self._entries.items()
        return {asked.field: value for asked, value in given if asked.seat == seat and value not in (None, ...)}

    def _questions(self) -> Iterator[_Asked]:
        """The votes come first, while everybody is still pointing."""
        table, seats = self._table, range(len(self.players))
        yield from (_Asked(_VOTE, seat) for seat in seats)
        for seat in seats:
            yield _Asked(_CARD, seat)
            if self._of(seat)[_CARD] in table.may_count_as:
                yield _Asked(_COUNTS_AS, seat)
            if self._of(seat).get(_COUNTS_AS) == "nostradamus" and table.teams_to_back:
                yield _Asked(_BACKS, seat)
            if len(table.marks) > 1:
                yield _Asked(_MARK, seat)
        yield from (asked for asked in self._entries if asked.field == _ARTIFACT and asked.seat is not None)
        yield from [_Asked(_ARTIFACT)] * bool(table.artifacts) + [_Asked(_SNATCHED)] * table.may_be_snatched

    @property
    def _asked(self) -> _Asked | None:
        return next((asked for asked in self._questions() if self._entries.get(asked, ...) is ...), None)

    # Entering

    def _enter(self, asked: _Asked, value: object) -> None:
        self._entries[asked] = value
        self.turn_page()

    def _correct(self, seat: Seat) -> None:
        for asked in [asked for asked in self._entries if asked.seat in (seat, None)]:
            del self._entries[asked]
        self.turn_page()

    def undo(self) -> None:
        if self._entries:
            self._entries.popitem()
            self.turn_page()

    def _judge(self) -> None:
        """Numbers that stand in for names are not scored."""
        do, answer = self.do, {"seats": [self._of(seat) for seat in range(len(self.players))]}
        if not all(self.host.roster.find(player.id) for player in self.players):
            do.forget_game()
        do.answer(answer)
        do.answer(REVEAL)

    # Drawing

    def build(self) -> None:
        text, asked, (_, body, foot) = self.text, self._asked, self.frame()
        self.game_bar(Message("narrator-one-night-referee"))
        title, room = body.rows(HEADLINE, FILL, gap=GAP)
        table, side = room.columns(FILL, SIDE + BAR, gap=GAP)
        place_table(self, table, self._laid(asked))
        headline(self, text, self._title(asked), title)
        self._build_side(asked, self.panel(side, opacity=0.9).inset(-GAP, 0))
        if asked is None:
            self.place_buttons(foot, Button("judge", text("narrator-one-night-who-won"), self._judge, Look.GOLD))
        if self._entries:
            back = Button("take-back", text("take-back"), self.undo, icon="undo")
            self.place_buttons(foot, back.as_harmless(), from_left=True)

    def build_display(self, area: Area) -> None:
        place_beat(self, area, Beat(title=self._title(self._asked), table=self._laid(self._asked)))

    def _title(self, asked: _Asked | None) -> Message:
        if asked is None:
            return Message("narrator-one-night-ask-all")
        field = asked.field.replace("_", "-")
        if asked.seat is None:
            return Message(f"narrator-one-night-ask-who-{field}")
        return Message(f"narrator-one-night-ask-{field}", name=self.players[asked.seat].name)

    def _build_side(self, asked: _Asked | None, room: Box) -> None:
        if asked is None or asked.field == _VOTE:
            how = "narrator-one-night-how-" + ("vote" if asked else "correct")
            self.label(self.text(how), BODY.but(colour=MOON), room.inset(GAP))
            return
        faces = self._faces(asked)
        columns = 1 + (len(faces) > _MOST_IN_A_COLUMN)
        rows = room.down(-(-len(faces) // columns), BAR)
        cells = [cell for row in rows for cell in row.across(columns)]
        for (value, face), cell in zip(faces.items(), cells, strict=False):
            self.place(RoleChip(f"is-{value}", face, partial(self._enter, asked, value)).as_harmless(), cell)

    def _faces(self, asked: _Asked) -> dict[str | None, CardFace]:
        """The answers that are no seat."""
        text, table = self.text, self._table
        taken = Counter(value for other, value in self._entries.items() if other.field == asked.field)

        if asked.seat is None:
            return {None: CardFace("check-bold", MUTED, text("narrator-one-night-nobody", count=taken.total()))}
        if asked.field == _CARD:
            return {card: named_face(text, card) for card in in_wake_order(list(Counter(table.cards) - taken))}
        if asked.field == _COUNTS_AS:
            cards = table.may_count_as[self._of(asked.seat)[_CARD]]
            unchanged = CardFace("close", MUTED, text("narrator-one-night-unchanged"))
            return {None: unchanged, **{card: named_face(text, card) for card in in_wake_order(cards)}}
        if asked.field == _BACKS:
            return {team: CardFace("flag", team_colour(team), text(team_name(team))) for team in table.teams_to_back}
        if asked.field == _MARK:
            return {mark: badge_face(mark_badge(text, mark)) for mark in table.marks}
        return {each: badge_face(artifact_badge(text, each)) for each in table.artifacts if each not in taken}

    def _laid(self, asked: _Asked | None) -> TableView:
        places = [Place(self._seat(seat, asked), self._press(seat, asked)) for seat in range(len(self.players))]
        return TableView(places=places, lines=2)

    def _seat(self, seat: Seat, asked: _Asked | None) -> SeatView:
        text, own = self.text, self._of(seat)
        role = own.get(_COUNTS_AS) or own.get(_CARD)
        now = "→ " * (_COUNTS_AS in own) + text(role_name(role)) if role else ""
        vote = text("one-night-badge-points-at", name=self.players[own[_VOTE]].name) if _VOTE in own else ""
        badges = [number_badge(text, seat)] if self.view.last(VariantDrawn) else []
        badges += [
            badge(text, own[key]) for key, badge in ((_MARK, mark_badge), (_ARTIFACT, artifact_badge)) if key in own
        ]
        badges += [Badge(ACT_BADGES["snatch"], said=text("one-night-snatched"))] * (_SNATCHED in own)
        return SeatView(
            self.players[seat],
            has_card=True,
            face=plain_face(own[_CARD]) if _CARD in own else None,
            notes=list(filter(None, (vote, now))),
            badges=badges,
            picked=asked is not None and asked.seat == seat,
        )

    def _press(self, seat: Seat, asked: _Asked | None) -> Press:
        if asked is None:
            return Press(partial(self._correct, seat))
        if asked.field == _VOTE:
            refusal = self.text("vote-not-yourself") * (seat == asked.seat)
            return Press(partial(self._enter, asked, seat), refusal, harmless=True)
        if asked.seat is None and asked.field not in self._of(seat):
            value = ... if asked.field == _ARTIFACT else True
            return Press(partial(self._enter, _Asked(asked.field, seat), value), harmless=True)
        return Press()
