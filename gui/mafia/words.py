"""Mafia's events as sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.core.questions import PickOne
from engine.mafia.events import Answered, Briefed, Dawned, DayEnded, Dealt, NightResolved, Picked, PotionUsed, Voted
from engine.mafia.laps import TeamPick
from engine.mafia.roles import DETECTIVE, DOCTOR, MAFIOSO, POISON, SHIELD, TEAMS, WARLOCK, role_of
from engine.mafia.story import Round, potions_left
from engine.storage.roster import Player
from gui.kit.theme import GOLD, GOOD, MOON, MUTED, VAMPIRE, VILLAGE, WOLF
from gui.mafia.art import DEAD, GONE_HOME, POTION_ICONS
from gui.table.widgets.bullets import Note
from gui.table.widgets.tokens import Badge
from gui.text import Text

ACT_BADGES = {
    MAFIOSO: Badge("knife", WOLF),
    DETECTIVE: Badge("magnify", VILLAGE),
    DOCTOR: Badge("medical-bag", GOOD),
    SHIELD: Badge(POTION_ICONS[SHIELD], VAMPIRE),
    POISON: Badge(POTION_ICONS[POISON], VAMPIRE),
}
HEARTBREAK, HAND, VERDICT = Badge("heart-broken", WOLF), Badge("hand-back-right", MOON), Badge("gavel", GOLD)
SUNRISE, ENDED = Badge("weather-sunset-up", MOON), Badge("flag-checkered", MUTED)


def hands_for(vote: Voted) -> dict[Seat, list[Seat]]:
    """The voters behind each player who got a vote, the most votes first."""
    hands: dict[Seat, list[Seat]] = {}
    for voter, target in vote.votes:
        if target is not None:
            hands.setdefault(target, []).append(voter)
    return dict(sorted(hands.items(), key=lambda item: (-len(item[1]), item[0])))


def pick_prompt(pick: PickOne) -> Message:
    second = isinstance(pick, TeamPick) and pick.earlier
    return Message(f"mafia-pick-{pick.topic}-2" if second else f"mafia-pick-{pick.topic}")


@dataclass(frozen=True)
class Teller:
    text: Text
    players: Sequence[Player]

    def names(self, seats: Iterable[Seat]) -> str:
        return self.text.names(self.players[seat].name for seat in seats)

    def say(self, message_id: str, seats: Sequence[Seat], **more: int | str) -> str:
        return self.text(message_id, names=self.names(seats), count=len(seats), **more)

    def dawn_story(self, dawn: Dawned) -> str:
        """It depends on the wording that was drawn and on who died, and on nothing else."""
        ending = "dead" if dawn.dead else "nobody"
        opening = self.text(f"mafia-dawn-{dawn.wording}")
        return f"{opening} {self.say(f'mafia-dawn-{dawn.wording}-{ending}', dawn.dead)}"

    def answer(self, answered: Answered) -> str:
        return self.say("mafia-is-mafioso" if answered.mafioso else "mafia-is-no-mafioso", [answered.accused])

    def allies(self, dealt: Dealt) -> str:
        return self.say(f"mafia-knows-{dealt.card}", dealt.knows) if role_of(dealt.card).knows else ""

    def potions(self, events: Iterable[Event]) -> str:
        left = [self.text(f"mafia-potion-{potion}") for potion in potions_left(events)]
        return self.text("mafia-potions-left", count=len(left), potions=self.text.listed(left))

    def knowledge(self, dealt: Dealt, events: Sequence[Event], since: int = 1) -> list[str]:
        """What a seat has been shown: what lasts, and then a line for each night from `since`, the latest first."""
        lasting = [self.allies(dealt), self.potions(events) if dealt.card == WARLOCK else ""]
        nights: dict[int, list[str]] = {}
        for event in events:
            if isinstance(event, Briefed | Picked | Answered | PotionUsed) and event.night >= since:
                for night, what in self._shown(event):
                    nights.setdefault(night, []).append(what)
        nightly = [
            self.text("mafia-on-night", night=night, what=" ".join(nights[night]))
            for night in sorted(nights, reverse=True)
            if night >= since
        ]
        return [line for line in (*lasting, *nightly) if line]

    def _shown(self, event: Event) -> Iterator[tuple[int, str]]:
        match event:
            case Briefed(night, seat, picks, last_choice, last_suggestions):
                for member, targets in last_suggestions:
                    if member != seat:
                        yield night - 1, self.say("mafia-suggested", targets, who=self.names([member]))
                if last_choice:
                    yield night - 1, self.say("mafia-team-chose", last_choice)
                for member, targets in picks:
                    yield night, self.say("mafia-named", targets, who=self.names([member]))
            case Picked(night=night, targets=targets):
                yield night, self.say("mafia-you-named", targets)
            case Answered():
                yield event.night, self.answer(event)
            case PotionUsed(night, _, potion, target):
                yield night, self.say(f"mafia-you-used-{potion}", [target])

    def night(self, told: Round) -> list[Note]:
        """What really happened."""
        truth = told.truth
        if truth is None:
            return [Note(self.text("mafia-recap-no-dawn"), ENDED)]
        notes = [note for team in TEAMS for note in self._team(told, truth, team)]
        if potion := told.potion:
            notes.append(Note(self.say(f"mafia-recap-{potion.potion}", [potion.target]), ACT_BADGES[potion.potion]))
        if saved := sorted(set(truth.attacked) - set(truth.dead)):
            notes.append(Note(self.say("mafia-recap-saved", saved), Badge("check-bold", GOOD)))
        if truth.heartbroken:
            notes.append(Note(self.say("mafia-recap-heartbroken", truth.heartbroken), HEARTBREAK))
        return [*notes, Note(self.say("mafia-recap-dead", truth.dead), DEAD if truth.dead else SUNRISE, GOLD)]

    def _team(self, told: Round, truth: NightResolved, team: str) -> Iterator[Note]:
        accused = () if truth.accused is None else (truth.accused,)
        choice = {MAFIOSO: truth.attacked, DETECTIVE: accused, DOCTOR: truth.protected}[team]
        if not choice:
            return
        words = self.say(f"mafia-recap-{team}", sorted(choice))
        if team == DETECTIVE:
            words += " " + self.text("mafia-recap-right" if truth.answer else "mafia-recap-wrong")
        outvoted = [pick for pick in told.picks if pick.team == team and set(pick.targets) != set(choice)]
        if outvoted:
            words += " " + self.say("mafia-recap-outvoted", [pick.seat for pick in outvoted])
        yield Note(words, ACT_BADGES[team])

    def verdict(self, ended: DayEnded) -> str:
        if ended.eliminated is None:
            return self.text("mafia-nobody-eliminated")
        return self.say("mafia-eliminated", [ended.eliminated])

    def day(self, told: Round, *, with_voters: bool = True) -> list[Note]:
        notes = []
        for vote in told.votes:
            if vote.runoff:
                notes.append(Note(self.text("mafia-phase-runoff"), None, MUTED))
            notes += [Note(line, HAND) for line in (self._voters(vote) if with_voters else self._totals(vote))]
        if ended := told.verdict:
            eliminated = [] if ended.eliminated is None else [ended.eliminated]
            notes.append(Note(self.say("mafia-recap-eliminated", eliminated), VERDICT, GOLD))
            if others := [seat for seat in ended.dead if seat != ended.eliminated]:
                notes.append(Note(self.say("mafia-recap-heartbroken", others), HEARTBREAK))
        return notes

    def _voters(self, vote: Voted) -> Iterator[str]:
        for target, voters in hands_for(vote).items():
            total = self.text("mafia-recap-votes", name=self.names([target]), count=len(voters))
            yield f"{total} ({self.names(voters)})"

    def _totals(self, vote: Voted) -> Iterator[str]:
        """Players with as many votes share a line, so that a scattered vote takes few."""
        for count, level in groupby(hands_for(vote).items(), key=lambda hands: len(hands[1])):
            seats = [seat for seat, _ in level]
            line = "mafia-recap-votes" if len(seats) == 1 else "mafia-recap-votes-each"
            yield self.text(line, name=self.names(seats), count=count)

    def gone(self, seats: Sequence[Seat]) -> list[Note]:
        return [Note(self.say("mafia-recap-went-home", seats), GONE_HOME)] if seats else []
