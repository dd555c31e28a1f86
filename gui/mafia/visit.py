"""A player's private turn: their card, what they know, and the table as they sit at it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.questions import PickOne
from engine.core.visits import Hunch
from engine.mafia.events import Answered, Briefed, Dealt, Picked, PotionUsed
from engine.mafia.hunches import TOLL, TOLLS, civilian_hunches
from engine.mafia.laps import PotionChoice, TeamPick
from engine.mafia.night import POTION
from engine.mafia.roles import DETECTIVE, NO_POTION, POTIONS, WARLOCK, role_name, role_of
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from gui.mafia.art import EMBLEMS, card_face, card_rule, goal_of, page_of
from gui.mafia.badges import answer_badges, badge
from gui.mafia.seats import town_seats
from gui.mafia.words import Sentences, pick_prompt
from gui.table.actions import LOOK_AGAIN
from gui.table.secrets.content import Place, VisitContent
from gui.table.secrets.visit import RoleVisit
from gui.table.widgets.tokens import Badge

_THREE_WAYS = {POTION: (NO_POTION, *POTIONS), TOLL: TOLLS}
# Each pick words the notes anew, so older nights wait for the closing screen.
_NIGHTS_WHILE_PICKING = 7


class MafiaVisit(RoleVisit[MafiaSetup, MafiaState]):
    """One player's turn behind the curtain."""

    def content(self) -> VisitContent:
        text, view, dealt, choice = self.text, self.view, self.view.last(Dealt), self.choice
        about = "look-again-about" if self.turn.visit.purpose == LOOK_AGAIN else "mafia-deal-done-about"
        prompt = "look-again-title" if self.turn.visit.purpose == LOOK_AGAIN else "mafia-deal-done"
        content = VisitContent(card=None, prompt=text(prompt), detail=text(about), seats=list(self._seats(dealt)))
        if dealt is None:
            return content
        since = 1 if choice is None else view.state.round + 1 - _NIGHTS_WHILE_PICKING
        content = replace(
            content,
            card=card_face(text, view.setup, dealt.card),
            rule=card_rule(text, view.setup, dealt.card),
            rule_page=page_of(dealt.card),
            notes=self._sentences.knowledge(dealt, view.events, since),
            secret=[allies] if (allies := self._sentences.allies(dealt)) else [],
            heading=text("mafia-phase-night", number=view.state.round),
            foot=goal_of(text, dealt.card),
        )
        if choice is not None:
            return self._picking(content, choice, dealt)
        return self._closing(content) if self._at_night else content

    @property
    def _sentences(self) -> Sentences:
        return Sentences(self.text, self.players)

    @property
    def _at_night(self) -> bool:
        return self.turn.visit.purpose == "night"

    def _picking(self, content: VisitContent, choice: PickOne, dealt: Dealt) -> VisitContent:
        text, topic, guesses = self.text, choice.topic, isinstance(choice, Hunch)
        words = [(option, text(f"mafia-{topic}-{option}")) for option in _THREE_WAYS.get(topic, ())]
        if isinstance(choice, PotionChoice):
            lines = [self._sentences.say("mafia-potion-for", [choice.target])]
        else:
            lines = [] if words else self._team_lines(dealt)
        return replace(
            content,
            prompt=text(f"mafia-hunch-{topic}" if guesses else pick_prompt(choice)),
            detail=text("hunch-about" if guesses else f"mafia-pick-{topic}-about", team=len(dealt.knows) + 1),
            lines=lines,
            words=words,
        )

    def _closing(self, content: VisitContent) -> VisitContent:
        """Every role reads what a civilian in this seat could quote, and a detective the answer too."""
        text, night, answered = self.text, self.view.state.round, self.view.last(Answered)
        hunches = [text(f"mafia-hunch-{topic}") for topic in civilian_hunches(self.view.setup, night, self.seat)]
        return replace(
            content,
            prompt=text("mafia-night-done"),
            detail=" ".join((text("mafia-closing", count=len(hunches)), *hunches)),
            secret=[self._sentences.answer(answered)] if answered and answered.night == night else content.secret,
            foot=text("mafia-night-done-about"),
        )

    def _briefing(self) -> Briefed | None:
        briefed = self.view.last(Briefed)
        return briefed if briefed and briefed.night == self.view.state.round and self._at_night else None

    def _team_lines(self, dealt: Dealt) -> list[str]:
        sentences, briefed = self._sentences, self._briefing()
        if dealt.card == WARLOCK:
            return [sentences.potions(self.view.events)]
        lines = []
        if briefed and briefed.last_choice:
            lines.append(sentences.say("mafia-last-night", briefed.last_choice))
        if briefed and briefed.picks:
            so_far = briefed.picks[0][1] if dealt.card == DETECTIVE else sorted(briefed.named)
            lines.append(sentences.say("mafia-accused-tonight" if dealt.card == DETECTIVE else "mafia-so-far", so_far))
        return lines

    def _seats(self, dealt: Dealt | None) -> Iterator[Place]:
        text, briefed, own = self.text, self._briefing(), self._own_picks()
        answers = answer_badges(text, self.view)
        for seat, shown in enumerate(town_seats(text, self.players, self.view.state)):
            badges = list(shown.badges)
            if dealt and seat in dealt.knows:
                known = str(role_of(dealt.card).knows)
                badges.append(Badge(EMBLEMS[known], said=text(role_name(known))))
            if seat in answers:
                badges.append(answers[seat])
            if named := briefed.named[seat] if briefed else 0:
                badges.append(Badge(named, said=text("mafia-badge-named", count=named)))
            if seat in own:
                badges.append(badge(text, "picked"))
            yield Place(replace(shown, badges=badges))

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
