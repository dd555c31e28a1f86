"""A player's private turn: their card, what they know, and the table as they sit at it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.questions import Option, PickOne
from engine.core.visits import Hunch
from engine.mafia.events import Answered, Briefed, Dealt, Picked, PowerUsed
from engine.mafia.hunches import TOLL, TOLLS, civilian_hunches
from engine.mafia.roles import DETECTIVE, NO_POWER, Role, role_name
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.vote import BALLOT
from engine.mafia.ways.laps import PowerChoice
from gui.mafia.art import ROLE_EMBLEMS, card_face, card_rule, goal_of, listed_roles, page_of, parts_in_words
from gui.mafia.badges import answer_badges, badge
from gui.mafia.seats import town_seats
from gui.mafia.words import Sentences, pick_prompt, power_label
from gui.table.actions import LOOK_AGAIN
from gui.table.secrets.content import Place, VisitContent
from gui.table.secrets.visit import RoleVisit
from gui.table.widgets.role_list import ListedRole
from gui.table.widgets.tokens import Badge

# Each pick words the notes anew, so older nights wait for the closing screen.
_NIGHTS_WHILE_PICKING = 7


class MafiaVisit(RoleVisit[MafiaSetup, MafiaState]):
    """One player's turn behind the curtain."""

    def together(self) -> int:
        """No pick needs a look before the next, so all that are left share one Confirm."""
        turn = self.view.state.turn
        return turn.visit.choices - len(turn.answers) if turn and self._at_night else 1

    def question_after(self, picks: Sequence[Option]) -> PickOne:
        assert self.view.state.turn is not None
        return self.view.state.turn.question_after(picks)

    def deck(self) -> Sequence[ListedRole]:
        return listed_roles(self.text, self.view.setup)

    def content(self) -> VisitContent:
        text, view, dealt, choice = self.text, self.view, self.view.last(Dealt), self.choice
        if self.turn.visit.purpose == BALLOT:
            return self._ballot()
        about = "look-again-about" if self.turn.visit.purpose == LOOK_AGAIN else "mafia-deal-done-about"
        prompt = "look-again-title" if self.turn.visit.purpose == LOOK_AGAIN else "mafia-deal-done"
        content = VisitContent(card=None, prompt=text(prompt), detail=text(about), seats=list(self._seats(dealt)))
        if dealt is None:
            return content
        since = 1 if choice is None else view.state.round + 1 - _NIGHTS_WHILE_PICKING
        role, own = self._role(dealt), view.setup.house_cards_by_id.get(dealt.card)
        parts = parts_in_words(text, role) if own else ""  # With those, the group's own text goes among the notes.
        content = replace(
            content,
            card=card_face(text, view.setup, dealt.card),
            rule=parts or card_rule(text, view.setup, dealt.card),
            rule_page=page_of(dealt.card),
            notes=[
                *self._sentences.knowledge(dealt, role, view.events, since),
                *([own.text] if own and parts and own.text else []),
            ],
            secret=[self._sentences.allies(dealt, role)] if role.team or role.knows else [],
            heading=text("mafia-phase-night", number=view.state.round),
            foot=goal_of(text, role),
        )
        if choice is not None:
            return self._picking(content, choice, dealt)
        return self._closing(content) if self._at_night else content

    def _role(self, dealt: Dealt) -> Role:
        return self.view.setup.roles[dealt.card]

    def _ballot(self) -> VisitContent:
        """It shows no card, since the table is awake and close by."""
        text = self.text
        return VisitContent(
            card=None,
            secret=[text("mafia-visit-ballot")],
            prompt=text("mafia-ballot" if self.choice else "mafia-ballot-cast"),
            detail=text("mafia-ballot-about"),
            seats=[Place(shown) for shown in town_seats(text, self.players, self.view.state)],
            decline=text("mafia-ballot-abstain"),
        )

    @property
    def _sentences(self) -> Sentences:
        return Sentences(self.text, self.players)

    @property
    def _at_night(self) -> bool:
        return self.turn.visit.purpose == "night"

    def _picking(self, content: VisitContent, choice: PickOne, dealt: Dealt) -> VisitContent:
        text, topic, guesses = self.text, choice.topic, isinstance(choice, Hunch)
        role = self._role(dealt)
        words = [(toll, text(f"mafia-toll-{toll}")) for toll in TOLLS] * (topic == TOLL)
        lines = [] if words else self._team_lines(dealt)
        if isinstance(choice, PowerChoice):
            words = [
                (power, power_label(text, role, power)) for power in (NO_POWER, *(each.id for each in role.powers))
            ]
            lines = [self._sentences.say("mafia-power-for", [choice.target])]
        return replace(
            content,
            prompt=text(f"mafia-hunch-{topic}" if guesses else pick_prompt(choice)),
            detail=text(
                "hunch-about" if guesses else f"mafia-pick-{topic}-about", team=len(dealt.knows) + 1 if role.team else 1
            ),
            lines=lines,
            words=words,
        )

    def _closing(self, content: VisitContent) -> VisitContent:
        """Every role reads what a civilian in this seat could quote, and whoever inspected the answer too."""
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
        if (role := self._role(dealt)).once:
            return [sentences.powers(dealt, role, self.view.events)]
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
                known = str(self._role(dealt).team or self._role(dealt).knows)
                badges.append(Badge(ROLE_EMBLEMS[known], said=text(role_name(known))))
            if seat in answers:
                badges.append(answers[seat])
            if named := briefed.named[seat] if briefed else 0:
                badges.append(Badge(named, said=text("mafia-badge-named", count=named)))
            if seat in own:
                badges.append(badge(text, "picked"))
            yield Place(replace(shown, badges=badges))

    def _own_picks(self) -> tuple[Seat, ...]:
        picks: tuple[Seat, ...] = ()
        for event in self.view.events[self.turn.events_before :]:
            picks += event.targets if isinstance(event, Picked) else ()
            picks += (event.target,) if isinstance(event, PowerUsed) else ()
        return picks
