"""What players say of their night: which statements stand, which were true, and where they would take a card."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.day.claims import Honesty
from engine.one_night.events import Stated
from engine.one_night.places import Place
from engine.one_night.role import CARDS
from engine.one_night.roles import ROLES
from engine.one_night.story import belief_of, deeds_in_wake_order
from engine.one_night.tokens import GROUP_MARKS, Mark

DEALT, SAW, SWAPPED, NOW = KINDS = ("dealt", "saw", "swapped", "now")
SAW_MARK, GAVE_MARK, SWAPPED_MARKS = MARK_KINDS = ("saw-mark", "gave-mark", "swapped-marks")
SWAPS = (SWAPPED, SWAPPED_MARKS)
_GROUP_ROLES = {
    "werewolves": "werewolf",
    "masons": "mason",
    "vampires": "vampire",
    "aliens": "alien",
    "tanners": "tanner",
    "assassins": "assassin",
    "apprentices": "apprentice-assassin",
}
"""To be shown that a seat is of one of these groups counts as seeing that role there."""
SHOW_THEMSELVES = (_GROUP_ROLES["apprentices"],)
"""The roles that a seat may be shown in their turn, when its own is over."""


def dealt(seat: Seat, role: str) -> Stated:
    return Stated(seat, DEALT, role, ())


def saw(seat: Seat, place: Place, role: str) -> Stated:
    return Stated(seat, SAW, role, (place,))


def swapped(seat: Seat, first: Place, second: Place, kind: str = SWAPPED) -> Stated:
    """The places are put in order: the speaker's own, the other seats, the centre."""
    return Stated(seat, kind, None, tuple(sorted((first, second), key=lambda place: (place != seat, str(place)))))


def saw_mark(seat: Seat, holder: Seat, mark: str) -> Stated:
    return Stated(seat, SAW_MARK, str(mark), (holder,))


def gave_mark(seat: Seat, holder: Seat, mark: str) -> Stated:
    return Stated(seat, GAVE_MARK, str(mark), (holder,))


def now(seat: Seat, role: str) -> Stated:
    return Stated(seat, NOW, role, ())


def standing_statements(events: Iterable[Event]) -> list[Stated]:
    """In the order said. A seat's new word on its card, or on a place that it saw, replaces its old one."""
    standing: dict[tuple[Seat, str, tuple[Place, ...]], Stated] = {}
    for event in events:
        if isinstance(event, Stated | told.Withdrew):
            standing.pop((event.seat, event.kind, event.places), None)
            if isinstance(event, Stated):
                standing[event.seat, event.kind, event.places] = event
    return list(standing.values())


def true_story(seat: Seat, card: str, deeds: Iterable[told.Deed]) -> list[Stated]:
    """All that a seat could state of its night. What it took and then looked at is named by where it was."""
    story, taken_from, mark_from = [dealt(seat, card)], None, seat
    for deed in deeds:
        if isinstance(deed, told.Looked):
            story.append(saw(seat, deed.place if deed.place != seat or taken_from is None else taken_from, deed.role))
        elif isinstance(deed, told.Swapped):
            story.append(swapped(seat, deed.first, deed.second))
            taken_from = story[-1].places[1] if story[-1].places[0] == seat else None
        elif isinstance(deed, told.Met) and deed.group in _GROUP_ROLES:
            story += [saw(seat, other, _GROUP_ROLES[deed.group]) for other in deed.others]
        elif isinstance(deed, told.Met) and deed.group in GROUP_MARKS:
            story += [saw_mark(seat, other, GROUP_MARKS[deed.group]) for other in deed.others]
        elif isinstance(deed, told.SawMark):
            story.append(saw_mark(seat, mark_from if deed.target == seat else deed.target, deed.mark))
        elif isinstance(deed, told.Marked):
            story.append(gave_mark(seat, deed.target, deed.mark))
        elif isinstance(deed, told.SwappedMarks):
            story.append(swapped(seat, deed.first, deed.second, SWAPPED_MARKS))
            mark_from = {deed.first: deed.second, deed.second: deed.first}.get(seat, seat)
    return story


def truths(seat: Seat, card: str, deeds: Sequence[told.Deed]) -> set[Stated]:
    """The true story, and the other true way to put a look at a card or a mark that was taken."""
    looks = (saw(seat, deed.place, deed.role) for deed in deeds if isinstance(deed, told.Looked))
    marks = (saw_mark(seat, deed.target, deed.mark) for deed in deeds if isinstance(deed, told.SawMark))
    return {*true_story(seat, card, deeds), *looks, *marks}


class Judged(NamedTuple):
    """A statement with its verdict. Unless it `stands`, it was withdrawn or replaced."""

    statement: Stated
    honesty: Honesty
    stands: bool


def judged_statements(events: Sequence[Event]) -> list[Judged]:
    """Every statement of a finished game, once and in the order said, judged by what its speaker had seen."""
    said = list(dict.fromkeys(event for event in events if isinstance(event, Stated)))
    standing = standing_statements(events)
    return [Judged(each, _honesty(events, each), each in standing) for each in said]


def _honesty(events: Sequence[Event], statement: Stated) -> Honesty:
    seat = statement.seat
    if statement.kind != NOW:
        card = next(event.role for event in events if isinstance(event, told.Dealt) and event.place == seat)
        return Honesty.TRUE if statement in truths(seat, card, deeds_in_wake_order(events, seat)) else Honesty.LIE
    end, belief = next(event for event in events if isinstance(event, told.Revealed)), belief_of(events, seat)
    said = [event for event in events if isinstance(event, Stated)]
    # One who took a card unseen, or has been told that theirs was swapped, can only guess.
    guesses = belief.role is None or any(
        other.kind == SWAPPED and other.seat != seat and seat in other.places for other in said[: said.index(statement)]
    )
    if not guesses and statement.role not in (belief.role, belief.card):
        return Honesty.LIE
    return Honesty.TRUE if statement.role in (end.roles[seat], end.cards[seat]) else Honesty.MISTAKEN


class Move(NamedTuple):
    """One leg of a card's way, by the word of `statement`."""

    statement: Stated
    source: Place
    target: Place


def swaps_in_wake_order(statements: Sequence[Stated], steps: Sequence[str]) -> list[Stated]:
    """By the role that each speaker says they were dealt. The swaps of any other come last, as they were said."""
    roles = {each.seat: ROLES[each.role] for each in statements if each.kind == DEALT and each.role}

    def wake(swap: Stated) -> int:
        own = roles[swap.seat].steps if swap.seat in roles else ()
        moving = [step for step in own if step.changes & CARDS or step.makes_a_double or step.variant]
        return max((steps.index(step.id) for step in moving if step.id in steps), default=len(steps))

    return sorted((each for each in statements if each.kind == SWAPPED), key=wake)


def trace(place: Place, statements: Sequence[Stated], steps: Sequence[str]) -> list[Move]:
    """The way of the card that was dealt to `place`, if the swaps among `statements` are true and there is no other."""
    moves = []
    for swap in swaps_in_wake_order(statements, steps):
        if place in swap.places:
            moves.append(Move(swap, place, swap.places[swap.places[0] == place]))
            place = moves[-1].target
    return moves


def bitten_by_the_word_of(story: Sequence[Stated]) -> list[Place]:
    """Where one speaker says that they left the Mark of the Vampire. They saw it before any swap of their own."""
    swaps = [each.places for each in story if each.kind == SWAPPED_MARKS]
    moved = {place: pair[1 - index] for pair in swaps for index, place in enumerate(pair)}
    seen = (each.places[0] for each in story if (each.kind, each.role) == (SAW_MARK, Mark.VAMPIRE))
    return [moved.get(place, place) for place in seen]
