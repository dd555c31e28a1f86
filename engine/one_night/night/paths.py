"""The paths that the cards took through a night, measured in scenes."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from engine.one_night.places import Place
from engine.one_night.story import Story


class Stretch(NamedTuple):
    """A part of a card's path. Scene `n` lasts from `n` to `n + 1`; the deal is at -1, and dawn one after the last."""

    start: float
    end: float
    origin: Place
    destination: Place
    role: str | None


def card_paths(story: Story, places: Sequence[Place]) -> list[Stretch]:
    """A card that lies still for many scenes is one stretch. The moves come last."""
    still: dict[Place, list[Stretch]] = {place: [] for place in places}
    moves = []
    for piece in _pieces(story, places):
        path = still[piece.origin]
        if piece.origin != piece.destination:
            moves.append(piece)
        elif path and (path[-1].end, path[-1].role) == (piece.start, piece.role):
            path[-1] = path[-1]._replace(end=piece.end)
        else:
            path.append(piece)
    return [*chain.from_iterable(still.values()), *moves]


def _pieces(story: Story, places: Sequence[Place]) -> Iterator[Stretch]:
    """In order of time. A card that is looked at becomes known in the middle of that scene."""
    before, last = story.dealt, len(story.scenes)
    yield from (Stretch(-1, 0, place, place, before.get(place)) for place in places)
    for index, scene in enumerate(story.scenes):
        for place in (place for place in places if place not in scene.moves):
            yield Stretch(index, index + 0.5, place, place, before.get(place))
            yield Stretch(index + 0.5, index + 1, place, place, scene.cards.get(place))
        for place, destination in scene.moves.items():
            yield Stretch(index, index + 1, place, destination, scene.cards.get(destination))
        before = scene.cards
    yield from (Stretch(last, last + 1, place, place, before.get(place)) for place in places)
