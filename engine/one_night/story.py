"""The night retold from its events, as it was or as one seat saw it. Nothing is replayed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night.events import Copied, Dealt, Deed, Looked, NightFell, Swapped
from engine.one_night.places import Place


@dataclass(frozen=True, slots=True)
class Scene:
    """One step in which somebody woke. `moves` says where each card that moved went."""

    step: str
    deeds: tuple[Deed, ...]
    moves: Mapping[Place, Place]
    cards: Mapping[Place, str]


@dataclass(frozen=True, slots=True)
class Story:
    """Cards that the teller never saw are left out of `dealt` and of each scene's `cards`."""

    dealt: Mapping[Place, str]
    scenes: tuple[Scene, ...]

    @property
    def at_dawn(self) -> Mapping[Place, str]:
        return self.scenes[-1].cards if self.scenes else self.dealt


def deeds_in_wake_order(events: Sequence[Event], seat: Seat | None = None) -> list[Deed]:
    steps = next(event.steps for event in events if isinstance(event, NightFell))
    deeds = [event for event in events if isinstance(event, Deed) and seat in (None, event.seat)]
    return sorted(deeds, key=lambda deed: (steps.index(deed.step), deed.seat))


def tell_story(events: Sequence[Event], teller: Seat | None = None) -> Story:
    """With a `teller`, the cards are where that seat had reason to think they were."""
    dealt = {event.place: event.role for event in events if isinstance(event, Dealt) and teller in (None, event.place)}
    deeds = deeds_in_wake_order(events, teller)
    cards, scenes = dict(dealt), []
    for step in dict.fromkeys(deed.step for deed in deeds):
        own = tuple(deed for deed in deeds if deed.step == step)
        came_from: dict[Place, Place] = {}
        for deed in own:
            if isinstance(deed, Looked):
                cards[deed.place] = deed.role
            elif isinstance(deed, Swapped):
                other = {deed.first: deed.second, deed.second: deed.first}
                cards = {other.get(place, place): role for place, role in cards.items()}
                came_from |= {place: came_from.get(source, source) for place, source in other.items()}
        scenes.append(Scene(step, own, {source: place for place, source in came_from.items()}, dict(cards)))
    return Story(dealt, tuple(scenes))


def believed_role(events: Sequence[Event], seat: Seat) -> str | None:
    """What `seat` had reason to think it was at dawn, or `None` if it took a card unseen."""
    story = tell_story(events, seat)
    card = story.at_dawn.get(seat)
    copies = [deed.role for scene in story.scenes for deed in scene.deeds if isinstance(deed, Copied)]
    return copies[-1] if copies and card == story.dealt[seat] else card
