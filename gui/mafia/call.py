"""A call of a night with eyes closed."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.questions import Option, PickOne
from engine.mafia.events import Answered, Dealt, Picked, PowerUsed
from engine.mafia.roles import ACCOMPLICE, INSPECT, NO_POWER, Role, count_of
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from engine.mafia.ways.laps import TeamPick
from gui.kit.drawing.card_art import CardFace
from gui.mafia.art import card_face
from gui.mafia.badges import answer_badges, badge
from gui.mafia.seats import town_seats
from gui.mafia.sombra.script import call_line
from gui.mafia.words import Sentences, pick_prompt, power_label
from gui.table.narration.call import CallBoard, CallScreen, Secrets
from gui.table.narration.script import Script
from gui.text import Text

_Secrets = Secrets[MafiaSetup, MafiaState]


class MafiaCall(CallScreen[MafiaSetup, MafiaState]):
    """One role's call, with the town to pick from."""

    @property
    def _role(self) -> Role:
        """A call for everybody has no role, and so no parts."""
        return self.view.setup.roles.get(self.called.call, Role())

    def script(self, text: Text) -> Script:
        call, setup = self.called.call, self.view.setup
        if call == ACCOMPLICE and setup.deck.count(call) > 1:  # They must not see each other.
            return Script(text("narrator-mafia-wake-accomplices"), text("narrator-mafia-task-accomplices"))
        sleep = text("narrator-mafia-sleep-accomplice") if call == ACCOMPLICE else call_line(text, setup, "close", call)
        return Script(call_line(text, setup, "open", call), self._task(text), sleep)

    def _task(self, text: Text) -> str:
        call, setup, role = self.called.call, self.view.setup, self._role
        if role.team or not role.powers:
            kind = "alone" if role.team and count_of(call, setup.deck) == 1 else "task"
            return text(f"narrator-mafia-{kind}-{call}", count=setup.picks_of(call))
        task = text(f"narrator-mafia-task-{role.kit}" if role.once else f"narrator-mafia-use-{role.powers[0].id}")
        inspects = any(power.effect == INSPECT for power in role.powers)
        return f"{task} {text('narrator-mafia-read-the-answer')}" if inspects else task

    def face(self) -> CardFace:
        return card_face(self.text, self.view.setup, self.called.call)

    def words_offered(self) -> Sequence[tuple[Option, str]]:
        role = self._role
        return [(power.id, power_label(self.text, role, power.id)) for power in role.powers if role.once]

    def decline_label(self) -> str:
        return power_label(self.text, self._role, NO_POWER) if self._role.once else ""

    def board(self, secrets: _Secrets | None) -> CallBoard:
        """A team shares all that its living members know, so earlier nights' answers are marked too."""
        text, state = self.text, self.view.state
        seats = town_seats(text, self.players, state)
        if secrets:
            picked = [(seat, badge(text, "picked")) for seat in self._named(secrets)]
            for seat, mark in (*answer_badges(text, secrets.whole).items(), *picked):
                seats[seat] = replace(seats[seat], badges=[*seats[seat].badges, mark])
        out: dict[Option, str] = {seat: text("mafia-barred-dead") for seat, shown in enumerate(seats) if shown.faded}
        return CallBoard(seats, heading=text("mafia-phase-night", number=state.round), out=out)

    def notes(self, secrets: _Secrets) -> list[str]:
        sentences, dealt, view = Sentences(self.text, self.players), secrets.whole.last(Dealt), secrets.view
        role, lines = self._role, []
        if dealt and not role.team:
            lines.append(sentences.powers(dealt, role, secrets.whole.events))
            lines.append(sentences.allies(dealt, role) if role.knows else "")
        lines += [sentences.say(f"mafia-you-used-{used.power}", [used.target]) for used in view.all(PowerUsed)]
        if answered := view.last(Answered):
            return [sentences.answer(answered)]
        named = self._named(secrets)
        return [*filter(None, lines), *[sentences.say("mafia-team-chose", named)] * bool(named)]

    def prompt(self, due: PickOne) -> str:
        if self._role.once and due.topic != self._role.kit:
            return self.text("narrator-mafia-pick-a-player")
        return self.text(pick_prompt(due))

    def _named(self, secrets: _Secrets) -> tuple[Seat, ...]:
        if isinstance(secrets.view.question, TeamPick):
            return secrets.view.question.earlier
        picked = secrets.view.last(Picked)
        return picked.targets if picked else ()
