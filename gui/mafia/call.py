"""A call of a night with eyes closed."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.audience import Seat
from engine.core.questions import Option, PickOne
from engine.mafia.events import Answered, Dealt, Picked, PotionUsed
from engine.mafia.laps import TeamPick
from engine.mafia.roles import ACCOMPLICE, POTIONS, ROLES, WARLOCK
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from gui.kit.drawing.card_art import CardFace
from gui.mafia.art import role_face
from gui.mafia.badges import answer_badges, badge
from gui.mafia.seats import town_seats
from gui.mafia.words import Sentences, pick_prompt
from gui.table.narration.call import CallBoard, CallScreen, Secrets
from gui.table.narration.script import Script
from gui.text import Text

_Secrets = Secrets[MafiaSetup, MafiaState]


class MafiaCall(CallScreen[MafiaSetup, MafiaState]):
    """One role's call, with the town to pick from."""

    def script(self, text: Text) -> Script:
        role, setup = self.called.call, self.view.setup
        if role == ACCOMPLICE and setup.deck.count(role) > 1:  # They must not see each other.
            return Script(text("narrator-mafia-wake-accomplices"), text("narrator-mafia-task-accomplices"))
        team = setup.deck.count(role)
        kind = "alone" if team == 1 and ROLES[role].act else "task"
        task = text(f"narrator-mafia-{kind}-{role}", count=setup.picks_of(role))
        sleep = text("narrator-mafia-sleep-accomplice" if role == ACCOMPLICE else f"mafia-say-close-{role}", team=team)
        return Script(text(f"mafia-say-open-{role}", team=team), task, sleep)

    def face(self) -> CardFace:
        return role_face(self.text, self.called.call)

    def words_offered(self) -> Sequence[tuple[Option, str]]:
        potions = POTIONS if self.called.call == WARLOCK else ()
        return [(potion, self.text(f"mafia-potion-{potion}")) for potion in potions]

    def decline_label(self) -> str:
        return self.text("mafia-potion-none") if self.called.call == WARLOCK else ""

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
        lines = [sentences.potions(secrets.whole.events)] if self.called.call == WARLOCK else []
        if dealt and ROLES[dealt.card].knows and not ROLES[dealt.card].act:
            lines.append(sentences.allies(dealt))
        lines += [sentences.say(f"mafia-you-used-{used.potion}", [used.target]) for used in view.all(PotionUsed)]
        if answered := view.last(Answered):
            return [sentences.answer(answered)]
        named = self._named(secrets)
        return [*lines, sentences.say("mafia-team-chose", named)] if named else lines

    def prompt(self, due: PickOne) -> str:
        if due.topic in POTIONS:
            return self.text("mafia-pick-potion-target")
        return self.text(pick_prompt(due))

    def _named(self, secrets: _Secrets) -> tuple[Seat, ...]:
        if isinstance(secrets.view.question, TeamPick):
            return secrets.view.question.earlier
        picked = secrets.view.last(Picked)
        return picked.targets if picked else ()
