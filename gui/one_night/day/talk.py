"""The table by day: what dawn showed, what has been said at each seat, and what cannot all be true."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QSizeF

from engine.core.audience import Seat
from engine.one_night.day.claims import standing_claims
from engine.one_night.day.floor import roles_to_state
from engine.one_night.day.statements import DEALT, SAW, standing_statements
from engine.one_night.decks import in_tonights_order
from engine.one_night.deduction.conflicts import conflicts
from engine.one_night.events import BotSpoke, Dawned, NightFell, Stated, Suspected, WillVote, Withdrew
from engine.one_night.places import Place
from engine.one_night.setup import role_name
from engine.one_night.tokens import marks_in
from gui.kit.area import Area, Drawing
from gui.kit.clock import Alarm
from gui.kit.layout import BAR, SIDE, Box, around
from gui.kit.theme import DISPLAY_SMALL, GOLD, WARNING, WOLF
from gui.one_night.art import badge_face, both_names, mark_badge, named_face, plain_face, role_colour, role_tip
from gui.one_night.day.role_token import RoleToken, role_token, token_cells
from gui.one_night.day.sayings import Turn, bots_turns, statement_sentence, story_sentences, turn_sentences
from gui.one_night.day.stating import Stating
from gui.one_night.fitting import as_many_as_fit
from gui.one_night.table import Village, card_widget
from gui.one_night.words import OneNightScreen
from gui.table.round_table.table import Arrow, Press
from gui.table.widgets.tokens import Badge

_MOST_BUBBLES, _BUBBLES_IN_A_CROWD, _A_CROWD = 4, 2, 9
_SPEECH = DISPLAY_SMALL.but(bold=True)


class Talk:
    """The part of the day's screen with the statements and the role tokens."""

    def __init__(self, screen: OneNightScreen) -> None:
        self._screen, self.stating = screen, Stating(screen)
        setup, (night,) = screen.view.setup, screen.view.all(NightFell)
        self._roles = in_tonights_order(roles_to_state(setup, SAW), night.steps)
        self.part = 0
        """Of the `speech`."""
        self._dragged: Drawing | None = None
        self._conflicts: list[tuple[Stated, ...]] = []
        self._checked: list[Stated] = []
        self._checking: Alarm | None = None

    def check(self) -> None:
        """Look in the background for statements that cannot all be true."""
        screen, standing = self._screen, standing_statements(self._screen.view.events)
        if standing != self._checked:
            self.stop()
            self._checked, work = standing, partial(conflicts, screen.view.setup, screen.view.events)
            self._checking = screen.host.clock.in_background(screen, work, self._flag)

    def stop(self) -> None:
        if self._checking is not None:
            self._checking.cancel()

    def flags(self) -> list[str]:
        text, players, lines = self._screen.text, self._screen.players, []
        for group in self._standing_conflicts():
            seats = sorted({each.seat for each in group})
            names = text.names(players[seat].name for seat in seats)
            lines.append(text("one-night-say-conflict", names=names, count=len(seats)))
        return lines

    def flagged_statements(self) -> list[str]:
        """Each flag, with the words that it is about."""
        text, players = self._screen.text, self._screen.players
        quotes = (
            " ".join(text("one-night-say-quoted", words=statement_sentence(text, players, each)) for each in group)
            for group in self._standing_conflicts()
        )
        return [f"{flag} {words}" for flag, words in zip(self.flags(), quotes, strict=True)]

    def speech(self) -> list[str]:
        """The words of the bot who spoke last, a bubble's worth at a time."""
        turn, parts = self._turn_in_hand(), []
        sentences = turn_sentences(self._screen.text, self._screen.players, turn) if turn else []
        while sentences:
            count = max(1, as_many_as_fit(sentences, _SPEECH, QSizeF(SIDE, _SPEECH.height(3))))
            parts.append(" ".join(sentences[:count]))
            sentences = sentences[count:]
        return parts

    def _turn_in_hand(self) -> Turn | None:
        """A bot's words stay in its bubble until somebody else speaks."""
        events = self._screen.view.events
        last = next((each for each in reversed(events) if isinstance(each, Stated | Withdrew | BotSpoke)), None)
        return bots_turns(events)[-1] if last and self._screen.view.setup.bot_in(last.seat) else None

    def village(self, *, is_open: bool, quiet: bool = False) -> Village:
        """If the floor `is_open`, the places can be pressed. A `quiet` table has no bubbles."""
        screen, text, players, events = self._screen, self._screen.text, self._screen.players, self._screen.view.events
        village, standing, turn = Village(screen), standing_statements(events), self._turn_in_hand()
        village.number_the_seats()
        village.at_dawn()
        claims = standing_claims(events) | {each.seat: str(each.role) for each in standing if each.kind == DEALT}
        for seat, role in claims.items():
            names = [text("one-night-say-quoted", words=name) for name in text.both_names(role_name(role))]
            village.change(seat, notes=names, colour=role_colour(role))
            village.put(seat, token=plain_face(role))
        stories = self._night_stories(standing)
        is_busy = quiet or self.stating.is_begun or (turn is not None and not is_open)
        latest = list(stories)[-(_MOST_BUBBLES if len(players) < _A_CROWD else _BUBBLES_IN_A_CROWD) :]
        for teller, words in stories.items():
            if teller == self.stating.speaker or (teller in latest and not is_busy):
                village.put(teller, bubble=words)
            else:
                village.badge(teller, Badge("message-text", said=words))
        if self.stating.speaker is not None and self.stating.speaker not in stories:
            village.put(self.stating.speaker, bubble="…")
        if turn is not None and not (quiet or self.stating.is_begun):
            village.put(turn.spoke.seat, bubble=self.speech()[: self.part + 1][-1])
            village.change(turn.spoke.seat, picked=not is_open)
        for seat, said in {each.seat: each for each in events if isinstance(each, Suspected | WillVote)}.items():
            if said.target is not None:
                colour, verb = (WOLF, "will-vote") if isinstance(said, WillVote) else (GOLD, "suspects")
                village.arrows.append(Arrow(seat, said.target, colour))
                village.tell(seat, text(f"one-night-badge-{verb}", name=players[said.target].name))
        for seat in sorted({each.seat for group in self._standing_conflicts() for each in group}):
            village.badge(seat, Badge("alert", WARNING, text("one-night-badge-conflict")))
        self.stating.mark(village)
        for place in screen.view.setup.places if is_open else ():
            village.put(place, press=self._press_of(place, stories.get(place, "")))
        return village

    def place_tokens(self, row: Box, *, is_open: bool) -> None:
        """The roles in wake order, or the marks while one is being stated."""
        screen, text, stating, self._dragged = self._screen, self._screen.text, self.stating, None
        if stating.is_of_marks:
            self._place_marks(row)
            return
        for role, cell in zip(self._roles, token_cells(row, len(self._roles)), strict=True):
            token = RoleToken(
                f"role-{role}",
                both_names(text, role),
                partial(stating.press_role, role) if is_open else None,
                picked=role == stating.role,
                refusal=stating.refusal_of(role),
                tip=role_tip(text, role),
                on_rule=partial(screen.open_rules, role),
            )
            token.harmless = not stating.ends_with_a_role()
            count, drag = screen.view.setup.deck.count(role), partial(self._drag, role) if is_open else None
            screen.place(token.of(named_face(text, role), count, drag), cell)

    def _place_marks(self, row: Box) -> None:
        screen, text, marks = self._screen, self._screen.text, marks_in(self._screen.view.setup.deck)
        for mark, cell in zip(marks, token_cells(row, len(marks)), strict=True):
            face, press = badge_face(mark_badge(text, mark)), partial(self.stating.press_mark, mark)
            refusal, on_rule = self.stating.refusal_of(mark), partial(screen.open_rules, "marks")
            token = RoleToken(f"mark-{mark}", face.name, press, refusal=refusal, on_rule=on_rule)
            screen.place(token.of(replace(face, name=text(f"one-night-token-short-{mark}"))), cell)

    def show_tokens(self, area: Area, room: Box) -> None:
        text, deck = self._screen.text, self._screen.view.setup.deck
        cards = [role for role in self._roles for _ in range(deck.count(role))]
        for role, cell in zip(cards, room.grid(len(cards), (BAR, BAR), keep_shape=True), strict=True):
            area.place(role_token(role, both_names(text, role)), cell.inset(1))

    def _night_stories(self, standing: Sequence[Stated]) -> dict[Place, str]:
        """The latest speaker's comes last."""
        text, players = self._screen.text, self._screen.players
        told = [each for each in standing if each.kind != DEALT]
        speakers = reversed(dict.fromkeys(each.seat for each in reversed(told)))
        return {
            seat: " ".join(story_sentences(text, players, [each for each in told if each.seat == seat]))
            for seat in speakers
        }

    def _standing_conflicts(self) -> list[tuple[Stated, ...]]:
        standing = set(standing_statements(self._screen.view.events))
        return [group for group in self._conflicts if standing.issuperset(group)]

    def _flag(self, found: list[tuple[Stated, ...]]) -> None:
        before, self._conflicts = self._standing_conflicts(), found
        if self._standing_conflicts() != before:
            self._screen.rebuild()

    def _press_of(self, place: Place, story: str) -> Press:
        text, (dawn,) = self._screen.text, self._screen.view.all(Dawned)
        role = dict(dawn.face_up).get(place)
        tips = {role: text("one-night-face-up", role=both_names(text, role))} if role else {}
        tips |= {"artifacts": text("one-night-token-about-artifact")} if place in dawn.artifacts else {}
        tips |= {"shield": text("one-night-token-about-shield")} if place in dawn.shields else {}
        on_rule = partial(self._screen.open_rules, next(iter(tips), "claims"))
        tip = "" if self.stating.is_begun else " ".join(filter(None, (story, *tips.values())))
        return self.stating.press_of(place)._replace(tip=tip, on_rule=on_rule)

    def _drag(self, role: str, pointer: QPoint, let_go: bool) -> None:
        screen = self._screen
        at = screen.design_point(QPointF(screen.mapFromGlobal(pointer)))
        if self._dragged is not None:
            screen.remove(self._dragged)
        self._dragged = None if let_go else screen.place(role_token(role), around(at, BAR, BAR))
        if let_go and (seat := self._seat_at(at)) is not None:
            self.stating.drop_role_on(seat, role)

    def _seat_at(self, point: QPointF) -> Seat | None:
        names = {widget.objectName() for widget, box in self._screen.places.items() if box.contains(point)}
        return next(
            (seat for seat in range(len(self._screen.players)) if names & {f"seat-{seat}", card_widget(seat)}), None
        )
