"""The layout of a visit: the player's card on the left; on the right their secret, the question and the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.core.audience import Seat
from engine.core.questions import Option, PickOne
from gui.kit.area import Area
from gui.kit.controls import Button
from gui.kit.drawing.card_art import CARD_RATIO, CardFace
from gui.kit.drawing.typeset import text_height
from gui.kit.layout import BAR, FILL, GAP, SIDE, Box
from gui.kit.theme import BODY, FINE_PRINT, GOLD, HEADING, LEFT, MUTED, NOTE, TITLE, TOP_LEFT, Size
from gui.table.round_table import table as round_table
from gui.table.screen import frame_of
from gui.table.secrets.content import Place, VisitContent, secret_face
from gui.table.secrets.screen import PICK
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.notes import place_what_you_know
from gui.table.widgets.tokens import Badge
from gui.text import Text

_BUTTON = 196
_LARGE_CARD = 232
_MOST_SECRET_CARDS = 2
_RULE = NOTE.but(colour=BODY.colour, align=TOP_LEFT, least=FINE_PRINT - 1)
_SECRET = TITLE.but(colour=GOLD, least=Size.NOTE)


def foot_of(area: Area) -> list[Box]:
    """The room for words and options, then that for the buttons."""
    return frame_of(area).foot.columns(SIDE, FILL, _BUTTON + BAR, gap=GAP)[1:]


@dataclass(frozen=True, kw_only=True)
class VisitPage:
    """One state of a visit, ready to be placed. It is `plain`, with no team's colour, at close quarters."""

    content: VisitContent
    text: Text
    seat: Seat
    choice: PickOne | None
    earlier: Sequence[Option]
    """Picks that wait for the same Confirm. They are numbered, so that the next does not look made."""
    picks: Sequence[Option]
    plain: bool
    on_pick: Callable[[Option], None]
    on_rule: Callable[[str], None]

    def place(self, area: Area, timer: QWidget | None) -> None:
        content, (_, body, foot) = self.content, frame_of(area)
        head, table = body.columns(SIDE, FILL, gap=2 * GAP)[1].rows(FILL, FILL * 2, gap=GAP)
        if content.seats:
            self._place_table(area, table)
        cells = table.across(len(content.large_cards), _LARGE_CARD, gap=4 * GAP)
        for (option, face), cell in zip(content.large_cards.items(), cells, strict=True):
            area.place(self._large_card(option, face), cell.fitted(CARD_RATIO))
        self._place_own_card(area, body.joined(foot).left_part(SIDE))
        self._place_head(area, head)
        self._place_foot(area, foot_of(area)[0], timer)

    def _place_own_card(self, area: Area, room: Box) -> None:
        content = self.content
        card, rule, notes = room.rows(FILL * 4, FILL * 2.2, FILL * 3.4, gap=GAP / 2)
        if content.card is None:
            area.place(card_picture(None), card.fitted(CARD_RATIO))
        else:
            on_rule, face = partial(self.on_rule, content.rule_page), self._face(content.card)
            area.place(CardButton("own-card", face, on_rule, on_rule=on_rule), card.fitted(CARD_RATIO))
        area.label(content.rule, _RULE, rule.inset(GAP / 2, 0))
        place_what_you_know(area, self.text, content.notes, notes, f"notes-{len(content.notes)}").to_the_end()

    def _place_head(self, area: Area, room: Box) -> None:
        content, faces = self.content, self.content.secret_cards[-_MOST_SECRET_CARDS:]
        *cards, words = room.columns(*[room.height() / CARD_RATIO] * len(faces), FILL, gap=GAP)
        for index, (face, card) in enumerate(zip(faces, cards, strict=True)):
            area.place(card_picture(self._face(face), name=f"secret-card-{index}"), card)
        secret, prompt, detail = words.rows(FILL, HEADING.height(), NOTE.but(size=NOTE.least).height(2))
        area.label(self._secret(secret), _SECRET, secret).setObjectName("secret")
        area.label(content.prompt, HEADING.but(size=Size.LEAD, least=FINE_PRINT), prompt)
        area.label(content.detail, NOTE.but(least=FINE_PRINT), detail)

    def _secret(self, room: Box) -> str:
        """The newest sentences that can be read there."""
        content, least, more = self.content, _SECRET.but(size=_SECRET.least), self.text("secret-more")
        said = content.secret or [content.card.name if content.card else ""]
        shorter = (" ".join([*said[start:], more]) for start in range(1, len(said)))
        wordings = ["\n".join(said), " ".join(said), *shorter]
        return next((words for words in wordings if text_height(words, least, room.width()) <= room.height()), more)

    def _place_table(self, area: Area, room: Box) -> None:
        content = self.content
        table = round_table.TableView(
            places=[self._place(seat, place) for seat, place in enumerate(content.seats)],
            centre={name: self._place(name, place) for name, place in content.centre.items()},
            cloth=round_table.MIDNIGHT,
            lines=int(any(place.seat.notes for place in content.seats)),
            prefix=PICK,
        )
        middle = round_table.place_table(area, room, table).middle.centred(2 * SIDE, _LARGE_CARD - BAR)
        if content.heading:
            heading, middle = middle.rows(HEADING.height(), FILL)
            area.label(content.heading, HEADING.but(colour=MUTED, serif=True, least=FINE_PRINT), heading)
        if content.lines:
            area.label("\n".join(content.lines), BODY.but(least=FINE_PRINT), middle)

    def _place_foot(self, area: Area, room: Box, timer: QWidget | None) -> None:
        """Declining lies as far from Confirm as the seats do, so that it moves the hand as much."""
        content, offered, picks = self.content, list(self.content.words), (*self.earlier, *self.picks)
        if self.choice and None in self.choice.options:
            offered.insert(0, (None, content.decline or self.text("do-nothing")))
        *cells, rest = room.columns(*[_BUTTON] * len(offered), FILL)
        for (option, label), cell in zip(offered, cells, strict=True):
            on_press, refusal = partial(self.on_pick, option), self._refusal_of(option)
            button = Button(f"{PICK}{option}", label, on_press, refusal=refusal, picked=option in picks)
            area.place(button.as_harmless(), cell)
        if timer is not None:
            area.place(timer, rest.inset(0, -GAP).centred(SIDE))
        elif rest.width() > _BUTTON:
            area.label(content.foot, NOTE.but(align=LEFT, least=FINE_PRINT), rest.inset(GAP, 0))

    def _face(self, face: CardFace) -> CardFace:
        return secret_face(face, plain=self.plain)

    def _refusal_of(self, option: Option) -> str:
        why = self.choice.refusal(option) if self.choice else None
        return self.text(why) if why else ""

    def _is_asked_about(self, option: Option) -> bool:
        """A question about words leaves the table alone, and one about places dims those that it bars."""
        choice, content = self.choice, self.content
        places = (*range(len(content.seats)), *content.centre) if option not in content.large_cards else (option,)
        return choice is not None and any(place in choice.options or place in choice.barred for place in places)

    def _place(self, option: Option, place: Place) -> round_table.Place:
        seat, asked = place.seat, self._is_asked_about(option)
        picks = (number for number, picked in enumerate(self.earlier, start=1) if picked == option)
        has_a_number = any(isinstance(badge.icon, int) for badge in seat.badges)
        numbers = [Badge("check-bold" if has_a_number else at, GOLD, self.text("picked-as", number=at)) for at in picks]
        shown = replace(
            seat,
            face=seat.face and self._face(seat.face),
            badges=[replace(badge, colour=MUTED) if self.plain else badge for badge in (*seat.badges, *numbers)],
            ringed=option == self.seat,
            picked=option in self.picks,
        )
        press = round_table.Press(
            partial(self.on_pick, option) if asked else None,
            refusal=self._refusal_of(option) if asked else "",
            on_rule=partial(self.on_rule, place.rule_page) if place.rule_page else None,
            harmless=True,
        )
        return round_table.Place(shown, press)

    def _large_card(self, option: str, face: CardFace | None) -> QWidget:
        if face is None or not self._is_asked_about(option):
            return card_picture(face and self._face(face), name=f"{PICK}{option}")
        card = CardButton(
            f"{PICK}{option}",
            self._face(face),
            partial(self.on_pick, option),
            on_rule=partial(self.on_rule, self.content.large_cards_page),
            picked=option in self.picks,
            refusal=self._refusal_of(option),
        )
        card.harmless = not self.content.one_press
        return card
