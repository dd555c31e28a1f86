"""One Night's events as sentences."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.one_night.events import Copied, Declined, Deed, Looked, Met, Revealed, Swapped
from engine.one_night.laps import COPY_SUFFIX
from engine.one_night.places import CENTRE, Place
from engine.storage.roster import Player
from gui.one_night.art import both_names
from gui.text import Text


def centre_letter(place: Place) -> str:
    return "ABCD"[CENTRE.index(str(place))]


def place_name(text: Text, players: Sequence[Player], place: Place) -> str:
    return players[place].name if isinstance(place, int) else text("one-night-centre", letter=centre_letter(place))


def step_role(step: str) -> str:
    """The role whose token stands for a step."""
    return "doppelganger" if step.endswith(COPY_SUFFIX) else step


def _card(players: Sequence[Player], place: Place, reader: Seat | None) -> Message:
    if place == reader:
        return Message("one-night-card-yours")
    if isinstance(place, int):
        return Message("one-night-card-of", name=players[place].name)
    return Message("one-night-card-centre", letter=centre_letter(place))


def deed_sentence(text: Text, players: Sequence[Player], deed: Deed, *, to_the_doer: bool) -> str:
    """In private a deed is told as "you"; in public, by name."""
    reader = deed.seat if to_the_doer else None
    voice, name = "you" if to_the_doer else "they", players[deed.seat].name
    match deed:
        case Looked(place=place, role=role) if place == deed.seat:
            return text(f"one-night-{voice}-looked-own", name=name, role=both_names(text, role))
        case Looked(place=place, role=role):
            card = _card(players, place, reader)
            return text(f"one-night-{voice}-looked", name=name, card=card, role=both_names(text, role))
        case Met(group=group, others=others):
            names = text.names(players[seat].name for seat in others)
            return text(f"one-night-{voice}-met-{group}", name=name, names=names, count=len(others))
        case Swapped(first=first, second=second) if first == deed.seat:
            return text(f"one-night-{voice}-swapped-own", name=name, card=_card(players, second, reader))
        case Swapped(first=first, second=second):
            cards = {"first": _card(players, first, reader), "second": _card(players, second, reader)}
            return text(f"one-night-{voice}-swapped", name=name, **cards)
        case Copied(role=role):
            return text(f"one-night-{voice}-copied", name=name, role=both_names(text, role))
        case Declined():
            return text(f"one-night-{voice}-declined", name=name)


def verdict_sentence(sides: Sequence[str], end: Revealed) -> Message:
    winners = Message(f"one-night-wins-{'-'.join(sides) or 'nobody'}")
    return Message("one-night-verdict", winners=winners, reason=Message(f"one-night-because-{end.reason}"))
