"""A player's private turn: their card and what they know on the left, the table as they sit at it on the right."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from engine.core.audience import Seat
from engine.core.visits import Hunch
from engine.mafia.events import Answered, Briefed, Dealt, Picked, PotionUsed
from engine.mafia.hunches import TOLL, TOLLS, civilian_hunches
from engine.mafia.laps import PotionChoice, TeamPick
from engine.mafia.night import POTION
from engine.mafia.roles import DETECTIVE, NO_POTION, POTIONS, WARLOCK, role_name, role_of
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from gui.kit.area import Area
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, MOON, MUTED, NOTE, TITLE, TOP_LEFT
from gui.mafia.art import EMBLEMS, card_face, card_rule, goal_of, page_of
from gui.mafia.badges import answer_badges, badge, fate_badges
from gui.mafia.words import Sentences, pick_prompt
from gui.table.secrets.curtain import LOOK_AGAIN
from gui.table.secrets.visit import VisitScreen
from gui.table.widgets.cards import CardButton, card_picture
from gui.table.widgets.chairs import Chair, Portrait, Sitter
from gui.table.widgets.notes import place_notes
from gui.table.widgets.ring import place_ring, ring_name_size
from gui.table.widgets.tokens import Badge

_BOARD = QRectF(356, 132, 900, 496)
_MIDDLE = QRectF(556, 268, 500, 208)
# Little of a side's colour gets into a private card, so that every role lights a face alike.
_WARMTH = 0.14
_THREE_WAYS = {POTION: (NO_POTION, *POTIONS), TOLL: TOLLS}
# The shield has the longest name. A hunch has the same buttons, so that a hand moves alike.
_WAY_WIDTHS = (164, 224, 164)
# Each pick words the notes anew, so older nights wait for the closing screen.
_NIGHTS_WHILE_PICKING = 7


class MafiaVisit(VisitScreen[MafiaSetup, MafiaState]):
    """One player's turn behind the curtain."""

    def build_secrets(self, area: Area) -> None:
        text, dealt = self.text, self.view.last(Dealt)
        self._build_own_card(area, dealt)
        since = 1 if self.choice is None else self.view.state.round + 1 - _NIGHTS_WHILE_PICKING
        notes = self._sentences().knowledge(dealt, self.view.events, since) if dealt else []
        place_notes(area, text, notes, QRectF(28, 482, 312, 220))
        title, detail = self._prompt()
        area.label(title, HEADING, _BOARD.x(), 54, _BOARD.width(), 42)
        area.label(detail, NOTE, _BOARD.x(), 96, _BOARD.width(), 30)
        self._build_ring(area, dealt)
        if dealt:
            area.label(goal_of(text, dealt.card), NOTE.but(align=LEFT), 364, 636, 470, 64)
            self._build_middle(area, dealt)

    def _sentences(self) -> Sentences:
        return Sentences(self.text, self.players)

    def _build_own_card(self, area: Area, dealt: Dealt | None) -> None:
        if dealt is None:
            area.place(card_picture(None), 80, 62, 208, 286)
            return
        text, setup, card = self.text, self.view.setup, dealt.card
        face = card_face(text, setup, card)
        face = replace(face, colour=self.team_colour(face.colour), warmth=_WARMTH)
        on_rule = partial(self.open_rules, page_of(card))
        area.place(CardButton("own-card", face, on_rule, on_rule=on_rule), 80, 62, 208, 286)
        area.label(card_rule(text, setup, card), BODY.but(size=18, align=TOP_LEFT, least=11), 32, 352, 308, 128)

    def _prompt(self) -> tuple[str, str]:
        text, choice, purpose = self.text, self.choice, self.turn.visit.purpose
        if isinstance(choice, Hunch):
            return text(f"mafia-hunch-{choice.topic}"), text("hunch-about")
        if choice is not None:
            return text(pick_prompt(choice)), text(f"mafia-pick-{choice.topic}-about")
        if purpose == LOOK_AGAIN:
            return text("look-again-title"), text("look-again-about")
        return text(f"mafia-{purpose}-done"), text(f"mafia-{purpose}-done-about")

    def _briefing(self) -> Briefed | None:
        briefed = self.view.last(Briefed)
        tonight = briefed is not None and briefed.night == self.view.state.round and self.turn.visit.purpose == "night"
        return briefed if tonight else None

    def _named_tonight(self) -> Counter[Seat]:
        briefed = self._briefing()
        return Counter(seat for _, targets in briefed.picks for seat in targets) if briefed else Counter()

    def _build_middle(self, area: Area, dealt: Dealt) -> None:
        x, y, width, height = _MIDDLE.x(), _MIDDLE.y(), _MIDDLE.width(), _MIDDLE.height()
        choice = self.choice
        if choice is None:
            first, quotable = self._closing_lines(dealt)
            area.label(first, TITLE.but(size=32, colour=GOLD, least=15), x, y, width, 90 if quotable else height)
            if quotable:
                area.label(quotable, BODY.but(size=19, least=12), x, y + 90, width, height - 90)
            return
        area.label(self._tonight(), TITLE.but(size=30, colour=MUTED), x, y + 8, width, 40)
        if choice.topic in _THREE_WAYS:
            if isinstance(choice, PotionChoice):
                area.label(
                    self._sentences().say("mafia-potion-for", [choice.target]), BODY.but(size=22), x, y + 50, width, 58
                )
            left = _MIDDLE.center().x() - sum(_WAY_WIDTHS) / 2
            for option, wide in zip(_THREE_WAYS[choice.topic], _WAY_WIDTHS, strict=True):
                area.place(
                    self.option_button(option, self.text(f"mafia-{choice.topic}-{option}")), left, y + 110, wide, 64
                )
                left += wide
        else:
            area.label("\n".join(self._team_lines(dealt)), BODY.but(size=21, least=12), x, y + 46, width, height - 46)

    def _tonight(self) -> str:
        return self.text("mafia-phase-night", number=self.view.state.round)

    def _team_lines(self, dealt: Dealt) -> list[str]:
        sentences, briefed = self._sentences(), self._briefing()
        if dealt.card == WARLOCK:
            return [sentences.potions(self.view.events)]
        lines = [sentences.allies(dealt)] if self.view.state.round == 1 else []
        if briefed and briefed.last_choice:
            lines.append(sentences.say("mafia-last-night", briefed.last_choice))
        if briefed and briefed.picks:
            first = briefed.picks[0][1]
            so_far = first if dealt.card == DETECTIVE else sorted(self._named_tonight())
            lines.append(sentences.say("mafia-accused-tonight" if dealt.card == DETECTIVE else "mafia-so-far", so_far))
        return [line for line in lines if line]

    def _closing_lines(self, dealt: Dealt) -> tuple[str, str]:
        """A detective's answer or the night's number, and then what a civilian in this seat could quote."""
        text, sentences, night = self.text, self._sentences(), self.view.state.round
        if self.turn.visit.purpose != "night":
            return sentences.allies(dealt), ""
        answered = self.view.last(Answered)
        first = sentences.answer(answered) if answered is not None and answered.night == night else self._tonight()
        hunches = [text(f"mafia-hunch-{topic}") for topic in civilian_hunches(self.view.setup, night, self.seat)]
        return first, "\n".join((text("mafia-closing", count=len(hunches)), *hunches))

    def _build_ring(self, area: Area, dealt: Dealt | None) -> None:
        picking, size = (
            self.choice is not None and self.choice.topic not in _THREE_WAYS,
            ring_name_size(len(self.players)),
        )
        chairs = [
            Chair(f"pick-{seat}", sitter, size, partial(self.pick, seat), refusal=self.refusal_of(seat))
            if picking
            else Portrait(sitter, size)
            for seat, sitter in enumerate(self._sitters(dealt))
        ]
        place_ring(area, chairs, _BOARD, bottom=self.seat)

    def _sitters(self, dealt: Dealt | None) -> Iterator[Sitter]:
        state, answers, named, own = (
            self.view.state,
            answer_badges(self.text, self.view),
            self._named_tonight(),
            self._own_picks(),
        )
        text = self.text
        for seat, player in enumerate(self.players):
            badges = fate_badges(text, state, seat)
            if dealt and seat in dealt.knows:
                known = str(role_of(dealt.card).knows)
                badges.append(Badge(EMBLEMS[known], said=text(role_name(known))))
            if seat in answers:
                badges.append(answers[seat])
            if named[seat]:
                badges.append(Badge(named[seat], MOON, text("mafia-badge-named", count=named[seat])))
            if seat in own:
                badges.append(badge(text, "picked"))
            faded, picked = seat not in state.alive, self.picked == (seat,)
            yield Sitter(player, badges=badges, faded=faded, ringed=seat == self.seat, picked=picked)

    def _own_picks(self) -> tuple[Seat, ...]:
        if isinstance(self.choice, TeamPick):
            return self.choice.earlier
        if isinstance(self.choice, PotionChoice):
            return (self.choice.target,)
        picks: tuple[Seat, ...] = ()
        for event in self.view.events[self.turn.events_before :]:
            picks += event.targets if isinstance(event, Picked) else ()
            picks += (event.target,) if isinstance(event, PotionUsed) else ()
        return picks
