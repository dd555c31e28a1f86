"""Putting a statement on the table: a press on the speaker, and then on a role, a card and a role, or two cards.

In a deck with marks, one more press turns the roles into marks and the cards into players.
"""

from functools import partial

from engine.core.audience import Seat
from engine.core.questions import Answer
from engine.one_night.day.bot_turns import STORY, SUSPECT
from engine.one_night.day.claims import claim, standing_claims
from engine.one_night.day.floor import ask, say, unsay
from engine.one_night.day.statements import (
    DEALT,
    KINDS,
    MARK_KINDS,
    NOW,
    SAW,
    SAW_MARK,
    SWAPPED,
    SWAPS,
    Move,
    standing_statements,
    swapped,
    trace,
)
from engine.one_night.events import NightFell, Stated
from engine.one_night.places import Place
from gui.kit.controls import Button, chips, place_buttons
from gui.kit.layout import GAP, SIDE, Box
from gui.kit.motion import SlideIn
from gui.kit.theme import GOLD
from gui.one_night.art import both_names
from gui.one_night.day.sayings import trace_sentence
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightScreen, card_of
from gui.table.round_table.table import Press
from gui.table.widgets.tokens import Badge

TRACED = "traced"
"""A key of the table's drafts: a card has been traced."""
_TRAVEL_SECONDS = 0.8
_CARDS, _MARKS = "cards", "marks"
"""The chips that lead from one row of kinds to the other."""


class Stating:
    """A statement in the making, or the card that is being traced.

    The chips say what can be stated. They need not be pressed, as the presses that follow tell the kinds apart.
    """

    def __init__(self, screen: OneNightScreen) -> None:
        self._screen = screen
        self.speaker: Seat | None = None
        self.role: str | None = None
        self.traced: Place | None = None
        self._kind: str | None = None
        self._place: Place | None = None

    @property
    def is_begun(self) -> bool:
        return (self.speaker, self.role, self.traced) != (None, None, None)

    @property
    def is_of_marks(self) -> bool:
        return self._kind in MARK_KINDS

    def drop(self) -> None:
        self.speaker = self.role = self.traced = self._kind = self._place = None

    def cancel(self) -> None:
        self.drop()
        self._screen.turn_page()

    def prompt(self) -> str:
        screen, text, players = self._screen, self._screen.text, self._screen.players
        if self.traced is not None:
            return trace_sentence(text, players, self.traced, self._moves())
        if self.speaker is None:
            return text("one-night-claim-whose", role=both_names(text, self.role)) if self.role else ""
        name = players[self.speaker].name
        if screen.view.setup.bot_in(self.speaker):
            return text("one-night-say-prompt-bot", name=name)
        if self._place is None:
            return text(f"one-night-say-prompt-{self._kind or 'any'}", name=name)
        card = players[int(self._place)].name if self.is_of_marks else card_of(players, self._place)
        return text(f"one-night-say-prompt-{self._kind or 'any'}-then", card=card)

    def mark(self, village: Village) -> None:
        """Show on the table what has been pressed so far."""
        if self.speaker is not None:
            village.change(self.speaker, ringed=True)
        if self._place is not None:
            village.change(self._place, picked=True)
        way = [] if self.traced is None else [self.traced, *(move.target for move in self._moves())]
        for number, place in enumerate(way, start=1):
            village.change(place, picked=True)
            village.badge(place, *[Badge(number, GOLD)] * (len(way) > 1))

    def press_of(self, place: Place) -> Press:
        if self.is_of_marks and not isinstance(place, int):
            return Press(refusal=self._screen.text("one-night-say-no-mark-there"))
        if (answer := self._answer_with(place)) is not None:
            return Press(partial(self._give, answer))
        if self.role is not None and self.speaker is None:
            return Press(refusal=self._screen.text("one-night-say-people-only"))
        # A double click on the speaker must not go on to pick their card.
        return Press(partial(self._pick, place), harmless=place != self.speaker)

    def refusal_of(self, role: str) -> str:
        text = self._screen.text
        if self._kind in SWAPS:
            return text("one-night-say-players-only" if self.is_of_marks else "one-night-say-cards-only")
        is_for_the_deal = self._place is None and self._kind in (None, DEALT)
        return text("one-night-say-never-dealt") if is_for_the_deal and role not in self._screen.view.setup.deck else ""

    def ends_with_a_role(self) -> bool:
        return self._person_speaks() and (self._kind != SAW or self._place is not None)

    def press_role(self, role: str) -> None:
        if self.speaker is not None and self.ends_with_a_role():
            places = () if self._place is None else (self._place,)
            self._give(say(Stated(self.speaker, SAW if places else self._kind or DEALT, role, places)))
            return
        self.role, self.traced = None if role == self.role else role, None
        self.speaker = self.speaker if self._person_speaks() else None
        self._screen.rebuild()
        if self.role:
            self._screen.focus_on(f"seat-{self._screen.view.setup.people[0]}")

    def press_mark(self, mark: str) -> None:
        """With no other player pressed, it is the speaker's own."""
        assert self.speaker is not None
        holder = self.speaker if self._place is None else self._place
        self._give(say(Stated(self.speaker, str(self._kind), mark, (holder,))))

    def drop_role_on(self, seat: Seat, role: str) -> None:
        if seat in self._screen.view.setup.people and role in self._screen.view.setup.deck:
            self._give(say(Stated(seat, DEALT, role, ())))

    def place_chips(self, row: Box) -> None:
        screen, text, speaker = self._screen, self._screen.text, self.speaker
        assert speaker is not None
        if self._person_speaks():
            kinds = (*MARK_KINDS, _CARDS) if self.is_of_marks else (*KINDS, *[_MARKS] * screen.view.setup.has_marks)
            labels = [(kind, text(f"one-night-say-kind-{kind}")) for kind in kinds]
            width = SIDE * (3.5 if screen.view.setup.has_marks else 3)
            screen.place(chips("kind", labels, self._kind, self._choose_kind), row.centred(width))
            return
        asks = [
            Button(f"ask-{about}", text(f"one-night-say-ask-{about}"), partial(self._give, ask(speaker, about)))
            for about in (STORY, SUSPECT)
        ]
        place_buttons(screen, row.centred(sum(each.natural_width(row.height()) for each in asks) + GAP), *asks)

    def buttons(self) -> list[Button]:
        text, seat, buttons = self._screen.text, self.speaker, []
        if seat is not None:
            if (answer := self._withdrawal(seat)) is not None:
                buttons.append(Button("withdraw", text("one-night-say-withdraw"), partial(self._give, answer)))
            buttons.append(Button("trace", text("one-night-say-trace-it"), partial(self._trace, seat)))
        return buttons

    def _person_speaks(self) -> bool:
        return self.speaker in self._screen.view.setup.people

    def _withdrawal(self, seat: Seat) -> Answer:
        events = self._screen.view.events
        said = [each for each in standing_statements(events) if each.seat == seat and self._person_speaks()]
        return unsay(said[-1]) if said else claim(seat, None) if seat in standing_claims(events) else None

    def _moves(self) -> list[Move]:
        view = self._screen.view
        assert self.traced is not None
        return trace(self.traced, standing_statements(view.events), view.all(NightFell)[0].steps)

    def _answer_with(self, place: Place) -> Answer:
        """The statement that a press on `place` would finish."""
        if self.speaker is None:
            may_claim = self.role and isinstance(place, int) and place in self._screen.view.setup.people
            return say(Stated(int(place), DEALT, self.role, ())) if may_claim else None
        if self.role is not None:
            return say(Stated(self.speaker, SAW, self.role, (place,)))
        if self._place is not None and place != self._place and self._kind in (None, *SWAPS):
            return say(swapped(self.speaker, self._place, place, self._kind or SWAPPED))
        return None

    def _pick(self, place: Place) -> None:
        if self._person_speaks():
            self._place = None if place == self._place else place
            self._kind = None if self._kind in (DEALT, NOW) else self._kind
        elif isinstance(place, int):
            self.speaker, self.traced = place, None
        else:
            self._trace(place)
            return
        self._screen.ignore_presses_briefly()
        self._screen.rebuild()

    def _choose_kind(self, kind: str) -> None:
        self._kind, self.role = {_CARDS: None, _MARKS: SAW_MARK}.get(kind, kind), None
        self._place = None if kind in (DEALT, NOW, _CARDS, _MARKS) else self._place
        (self._screen.turn_page if kind in (_CARDS, _MARKS) else self._screen.rebuild)()

    def _trace(self, place: Place) -> None:
        self.drop()
        self.traced, self._screen.do.drafts[TRACED] = place, True
        self._screen.turn_page()
        legs = enumerate(self._moves())
        self._screen.play(
            *(
                SlideIn(card_widget(leg.target), at * _TRAVEL_SECONDS, card_widget(leg.source), _TRAVEL_SECONDS)
                for at, leg in legs
            )
        )

    def _give(self, answer: Answer) -> None:
        self.drop()
        self._screen.do.answer(answer)
