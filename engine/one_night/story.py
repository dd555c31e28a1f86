"""The night retold from its events, as it was or as one seat saw it. Nothing is replayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.events import Deed
from engine.one_night.night.ripples import RIPPLE
from engine.one_night.places import Place
from engine.one_night.role import Team
from engine.one_night.roles import ROLES
from engine.one_night.tokens import ARTIFACTS, Mark


@dataclass(frozen=True, slots=True)
class Scene:
    """One step in which somebody woke. `moves` says where each card that moved went; the rest is how it ended."""

    step: str
    deeds: tuple[Deed, ...]
    moves: Mapping[Place, Place]
    cards: Mapping[Place, str]
    marks: Mapping[Seat, str]


@dataclass(frozen=True, slots=True)
class Story:
    """A night in scenes. Cards and marks that the viewer never saw are left out."""

    dealt: Mapping[Place, str]
    scenes: tuple[Scene, ...]

    @property
    def at_dawn(self) -> Mapping[Place, str]:
        return self.scenes[-1].cards if self.scenes else self.dealt

    @property
    def marks(self) -> Mapping[Seat, str]:
        return self.scenes[-1].marks if self.scenes else {}


def deeds_in_wake_order(events: Sequence[Event], seat: Seat | None = None) -> list[Deed]:
    steps = (*next(event.steps for event in events if isinstance(event, told.NightFell)), RIPPLE)
    deeds = [event for event in events if isinstance(event, Deed) and seat in (None, event.seat)]
    return sorted(deeds, key=lambda deed: (steps.index(deed.step), deed.seat))


def moves_of(deed: Deed) -> dict[Place, Place]:
    if isinstance(deed, told.Swapped):
        return {deed.first: deed.second, deed.second: deed.first}
    if isinstance(deed, told.Shifted):
        return {deed.ring[index - 1]: seat for index, seat in enumerate(deed.ring)}
    return {}


def tell_story(events: Sequence[Event], viewer: Seat | None = None) -> Story:
    """With a `viewer`, the cards and marks are where that seat had reason to think they were."""
    deal = (event for event in events if isinstance(event, told.Dealt))
    dealt = {event.place: event.role for event in deal if viewer in (None, event.place)}
    deeds = deeds_in_wake_order(events, viewer)
    cards, scenes = dict(dealt), []
    marks: dict[Seat, str] = {}
    for step in dict.fromkeys(deed.step for deed in deeds):
        own = tuple(deed for deed in deeds if deed.step == step)
        came_from: dict[Place, Place] = {}
        for deed in own:
            if isinstance(deed, told.Looked):
                cards[deed.place] = deed.role
            elif isinstance(deed, told.Marked | told.SawMark):
                marks[deed.target] = deed.mark
            elif isinstance(deed, told.SwappedMarks):
                other = {deed.first: deed.second, deed.second: deed.first}
                marks = {other.get(seat, seat): mark for seat, mark in marks.items()}
            elif (moves := moves_of(deed)) and not (isinstance(deed, told.Shifted) and came_from):
                cards = {moves.get(place, place): role for place, role in cards.items()}
                came_from |= {place: came_from.get(source, source) for source, place in moves.items()}
        moved = {source: place for place, source in came_from.items()}
        scenes.append(Scene(step, own, moved, dict(cards), dict(marks)))
    return Story(dealt, tuple(scenes))


def cards_in_sight(deeds: Sequence[Deed]) -> dict[Place, str]:
    """The cards that were looked at in `deeds` and have not been moved since."""
    seen: dict[Place, str] = {}
    for deed in deeds:
        if isinstance(deed, told.Looked):
            seen[deed.place] = deed.role
        for place in moves_of(deed):
            seen.pop(place, None)
    return seen


class Belief(NamedTuple):
    """What a seat had reason to think at dawn. It has no `card` if it took one unseen."""

    card: str | None
    role: str | None
    team: str


def night_role_of(events: Sequence[Event]) -> str | None:
    """From one seat's own events: the role that it wakes as."""
    return next((event.role for event in reversed(events) if isinstance(event, told.Copied | told.Dealt)), None)


def goes_without_saying(deed: Deed) -> bool:
    """In the whole story, where it repeats another deed or is what everybody expects."""
    match deed:
        case told.Witnessed() | told.Met(group="shields") | told.SawMark(step="mark-check", mark=Mark.CLARITY):
            return True
    return False


def belief_of(events: Sequence[Event], seat: Seat) -> Belief:
    story, deeds = tell_story(events, seat), deeds_in_wake_order(events, seat)
    face_up = {place: role for event in events if isinstance(event, told.Dawned) for place, role in event.face_up}
    card = role = face_up.get(seat) or story.at_dawn.get(seat)
    changes = [deed.role for deed in deeds if isinstance(deed, told.Copied | told.Became)]
    if changes and card == story.dealt[seat]:
        role = changes[-1]
    team = ROLES[role or story.dealt[seat]].team
    if any(isinstance(deed, told.Targeted) and deed.act == "snatch" for deed in deeds):
        team = Team.ALIEN
    if story.marks.get(seat) == Mark.VAMPIRE:
        team = Team.VAMPIRE
    for deed in deeds:
        if isinstance(deed, told.SawArtifact) and (given := ARTIFACTS[deed.artifact].role):
            role, team = given, ROLES[given].team
    return Belief(card, role, str(team))
