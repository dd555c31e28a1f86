"""Mafia's events as sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.core.questions import PickOne
from engine.mafia.events import (
    Answered,
    Briefed,
    Dawned,
    Dealt,
    Picked,
    PowerUsed,
    RanOut,
    Voted,
)
from engine.mafia.roles import DETECTIVE, NO_POWER, Role
from engine.mafia.story import powers_left, standing
from engine.mafia.ways.laps import TeamPick
from engine.storage.roster import Player
from gui.text import Text

_LETTERS_IN_A_HEADLINE = 48


def pick_prompt(pick: PickOne) -> Message:
    second = isinstance(pick, TeamPick) and pick.earlier
    return Message(f"mafia-pick-{pick.topic}-2" if second else f"mafia-pick-{pick.topic}")


def power_label(text: Text, role: Role, power: str) -> str:
    return text(f"mafia-{role.kit}-none" if power == NO_POWER else f"mafia-use-{power}")


@dataclass(frozen=True)
class Sentences:
    """The words for events at one table, in one language."""

    text: Text
    players: Sequence[Player]

    def names(self, seats: Iterable[Seat]) -> str:
        return self.text.names(self.players[seat].name for seat in seats)

    def say(self, message_id: str, seats: Sequence[Seat], **more: int | str) -> str:
        return self.text(message_id, names=self.names(seats), count=len(seats), **more)

    def headline(self, message_id: str, seats: Sequence[Seat], **more: int | str) -> Callable[[Text], str]:
        """`say`, for both of the table's languages. More names than a line holds are counted, and lit on the table."""
        if len(seats) > 2 and sum(len(self.players[seat].name) for seat in seats) > _LETTERS_IN_A_HEADLINE:
            count = len(seats)
            return lambda text: text(message_id, names=text("mafia-so-many", count=count), count=count, **more)
        return lambda text: replace(self, text=text).say(message_id, seats, **more)

    def dawn_story(self, dawn: Dawned) -> tuple[str, str]:
        """Its opening and its ending. They depend on the wording that was drawn and on who died, and on no more."""
        ending = "dead" if dawn.dead else "nobody"
        return self.text(f"mafia-dawn-{dawn.wording}"), self.say(f"mafia-dawn-{dawn.wording}-{ending}", dawn.dead)

    def answer(self, answered: Answered) -> str:
        return self.say("mafia-is-mafioso" if answered.mafioso else "mafia-is-no-mafioso", [answered.accused])

    def ran_out(self, drawn: Sequence[Seat]) -> str:
        return self.say("mafia-drawn", drawn) if drawn else self.text("mafia-lapsed")

    def allies(self, dealt: Dealt, role: Role) -> str:
        known = role.team or ("lover" if role.dies_together else "accomplice" if role.knows else "nobody")
        return self.say(f"mafia-knows-{known}", dealt.knows)

    def powers(self, dealt: Dealt, role: Role, events: Iterable[Event]) -> str:
        """What is left of those that have one use."""
        if not role.once:
            return ""
        left = [power_label(self.text, role, power) for power in powers_left(role, dealt.seat, events)]
        return self.text(f"mafia-{role.kit}s-left", count=len(left), left=self.text.listed(left))

    def knowledge(self, dealt: Dealt, role: Role, events: Sequence[Event], since: int = 1) -> list[str]:
        """What a seat has been shown: a line for each night from `since`, and then what lasts."""
        events, lasting = standing(events), [self.allies(dealt, role), self.powers(dealt, role, events)]
        nights: dict[int, list[str]] = {}
        follows = {told.night for told in events if isinstance(told, Briefed) and told.picks}
        for event in events:
            if isinstance(event, Picked) and event.team == DETECTIVE and event.night in follows:
                nights.setdefault(event.night, []).append(self.say("mafia-you-suggested", event.targets))
            elif isinstance(event, Briefed | Picked | RanOut | Answered | PowerUsed) and event.night >= since:
                for night, what in self._shown(event, in_a_team=bool(dealt.knows)):
                    nights.setdefault(night, []).append(what)
        nightly = [
            self.text("mafia-on-night", night=night, what=" ".join(nights[night]))
            for night in sorted(nights)
            if night >= since
        ]
        return [line for line in (*nightly, *lasting) if line]

    def _shown(self, event: Event, *, in_a_team: bool) -> Iterator[tuple[int, str]]:
        match event:
            case Briefed(night, seat, picks, last_choice, last_suggestions):
                for member, targets in last_suggestions:
                    if member != seat:
                        yield night - 1, self.say("mafia-suggested", targets, who=self.names([member]))
                if last_choice and in_a_team:
                    yield night - 1, self.say("mafia-team-chose", last_choice)
                for member, targets in picks:
                    yield night, self.say("mafia-named", targets, who=self.names([member]))
            case Picked(night=night, targets=targets):
                yield night, self.say("mafia-you-named", targets)
            case RanOut(night, _, drawn):
                yield night, self.ran_out(drawn)
            case Answered():
                yield event.night, self.answer(event)
            case PowerUsed(night, _, power, target):
                yield night, self.say(f"mafia-you-used-{power}", [target])

    def totals(self, vote: Voted) -> list[str]:
        """Players with as many votes share a line, so that a scattered vote takes few."""
        lines = []
        for count, level in groupby(vote.counts, key=vote.counts.__getitem__):
            seats = list(level)
            line = "mafia-recap-votes" if len(seats) == 1 else "mafia-recap-votes-each"
            lines.append(self.text(line, name=self.names(seats), count=count))
        return lines
