"""A call of a night with eyes closed."""

from collections.abc import Sequence
from functools import partial

from engine.core.audience import Seat
from engine.core.questions import Option, PickOne
from engine.mafia.events import Answered, Dealt, Picked, PotionUsed
from engine.mafia.laps import TeamPick
from engine.mafia.roles import ACCOMPLICE, POTIONS, ROLES, WARLOCK
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from gui.kit.area import Area
from gui.kit.card_art import CardFace
from gui.kit.theme import GOLD, MUTED, TITLE
from gui.mafia.art import EMBLEMS, fate_badges, role_face
from gui.mafia.words import Teller
from gui.table.chairs import Chair, Sitter, place_chairs, ring_seat
from gui.table.narration.call import BOARD, CallScreen, Secrets
from gui.table.narration.script import Script
from gui.table.ring import place_table_top, seat_boxes
from gui.table.tokens import Badge
from gui.text import Text

_Secrets = Secrets[MafiaSetup, MafiaState]


class MafiaCall(CallScreen[MafiaSetup, MafiaState]):
    def script(self, text: Text) -> Script:
        role, setup = self.called.call, self.view.setup
        if role == ACCOMPLICE and setup.deck.count(role) > 1:  # They must not see each other.
            return Script(text("narrator-mafia-wake-accomplices"), text("narrator-mafia-task-accomplices"))
        task = text(f"narrator-mafia-task-{role}", count=setup.picks_of(role))
        sleep = text("narrator-mafia-sleep-accomplice" if role == ACCOMPLICE else f"mafia-say-close-{role}")
        return Script(text(f"mafia-say-open-{role}"), task, sleep)

    def face(self) -> CardFace:
        return role_face(self.text, self.called.call)

    def words_offered(self) -> Sequence[tuple[Option, str]]:
        potions = POTIONS if self.called.call == WARLOCK else ()
        return [(potion, self.text(f"mafia-potion-{potion}")) for potion in potions]

    def decline_label(self) -> str:
        return self.text("mafia-potion-none") if self.called.call == WARLOCK else ""

    def build_board(self, area: Area, secrets: _Secrets | None) -> None:
        text, state, count = self.text, self.view.state, len(self.players)
        size, middle = ring_seat(count), BOARD.center()
        place_table_top(area, BOARD, size)
        night = text("mafia-phase-night", number=state.round)
        area.label(night, TITLE.but(size=30, colour=MUTED), middle.x() - 200, middle.y() - 60, 400, 60)
        chairs = [
            Chair(
                f"pick-{seat}",
                Sitter(player, badges=[*fate_badges(state, seat), *self._badges(seat, secrets)]),
                19 if count <= 13 else 17,
                partial(self.pick, seat),
                refusal=self.refusal_of(seat) if seat in state.alive else text("mafia-barred-dead"),
                picked=self.picked == (seat,),
            )
            for seat, player in enumerate(self.players)
        ]
        place_chairs(area, chairs, seat_boxes(count, BOARD, size))

    def notes(self, secrets: _Secrets) -> list[str]:
        teller, dealt, view = Teller(self.text, self.players), secrets.whole.last(Dealt), secrets.view
        lines = [teller.potions(secrets.whole.events)] if self.called.call == WARLOCK else []
        if dealt and ROLES[dealt.card].knows and not ROLES[dealt.card].act:
            lines.append(teller.allies(dealt))
        lines += [teller.say(f"mafia-you-used-{used.potion}", [used.target]) for used in view.all(PotionUsed)]
        if answered := view.last(Answered):
            return [teller.answer(answered)]
        named = self._named(secrets)
        return [*lines, teller.say("mafia-team-chose", named)] if named else lines

    def prompt(self, due: PickOne) -> str:
        if due.topic in POTIONS:
            return self.text("mafia-pick-potion-target")
        second = isinstance(due, TeamPick) and due.earlier
        return self.text(f"mafia-pick-{due.topic}-2" if second else f"mafia-pick-{due.topic}")

    def _named(self, secrets: _Secrets) -> tuple[Seat, ...]:
        if isinstance(secrets.view.question, TeamPick):
            return secrets.view.question.earlier
        picked = secrets.view.last(Picked)
        return picked.targets if picked else ()

    def _badges(self, seat: Seat, secrets: _Secrets | None) -> list[Badge]:
        """A team shares all that its living members know, so earlier nights' answers are marked too."""
        if secrets is None:
            return []
        answers = [answer.mafioso for answer in secrets.whole.all(Answered) if answer.accused == seat]
        badges = [Badge(EMBLEMS["mafioso"] if answers[0] else "incognito-off")] if answers else []
        return [*badges, Badge("check-bold", GOLD)] if seat in self._named(secrets) else badges
