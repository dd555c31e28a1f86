"""What a game says about a visit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.core.questions import Option
from gui.kit.drawing.card_art import CardFace
from gui.kit.theme import MUTED
from gui.table.widgets.seats import SeatView

_WARMTH = 0.14
"""Little of a team's colour gets into a secret card, so that every role lights a face alike."""


def secret_face(face: CardFace, *, plain: bool) -> CardFace:
    return replace(face, colour=MUTED if plain else face.colour, warmth=_WARMTH)


class Place(NamedTuple):
    """A seat or a centre card in a visit, with the page of the rule book for what is seen there."""

    seat: SeatView
    rule_page: str = ""


class VisitTimer(NamedTuple):
    """A visit's own timer: silent, and running only while the curtain is open. At its end it answers `timeout`."""

    seconds: int
    timeout: str
    purpose: str


@dataclass(frozen=True, kw_only=True)
class VisitContent:
    """All that a game says about a visit. Whatever is an option of the question can be picked."""

    card: CardFace | None
    rule: str = ""
    rule_page: str = ""
    notes: Sequence[str] = ()
    """What the player knows, the newest last."""
    secret: Sequence[str] = ()
    """What they are here to learn, the newest last. It is set large, above all else; without one the card's name is."""
    secret_cards: Sequence[CardFace] = ()
    prompt: str
    detail: str = ""
    seats: Sequence[Place] = ()
    centre: Mapping[str, Place] = field(default_factory=dict)
    large_cards: Mapping[str, CardFace | None] = field(default_factory=dict)
    """For a visit that has no `seats`."""
    large_cards_page: str = ""
    heading: str = ""
    """On the cloth, above `lines`, at a table with no `centre`."""
    lines: Sequence[str] = ()
    words: Sequence[tuple[Option, str]] = ()
    """The options that are no place and no card, each with its label."""
    foot: str = ""
    decline: str = ""
    """The label for declining a real pick, if it is not the usual one."""
    one_press: bool = False
    """The pick needs no Confirm and no Done: it is made, and ends the visit, as soon as the least time is over."""
    timer: VisitTimer | None = None
