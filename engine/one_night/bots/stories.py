"""What a bot says of its night: the truth, or the true story of another night, and a new story when it has changed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night import events as told
from engine.one_night.bots.listening import DECLINES, Guess, beliefs, heard_statements, listened_worlds
from engine.one_night.day.statements import (
    DEALT,
    GAVE_MARK,
    SAW,
    SAW_MARK,
    SWAPPED,
    SWAPPED_MARKS,
    bitten_by_the_word_of,
    dealt,
    gave_mark,
    now,
    saw_mark,
    standing_statements,
    true_story,
)
from engine.one_night.day.table import wins_by_dying
from engine.one_night.deduction.evidence import Evidence
from engine.one_night.deduction.hearsay import Account, Reading
from engine.one_night.events import Stated
from engine.one_night.role import Role, Team
from engine.one_night.roles import ROLES
from engine.one_night.setup import OneNightSetup
from engine.one_night.story import belief_of, deeds_in_wake_order
from engine.one_night.tokens import Mark

_WORK_FOR_A_STORY, _STORIES = 1200, 6
_EFFORT_FOR_A_COVER = 0.3
_SURE_OF_A_CHANGE = 0.7


def truth(events: Sequence[Event], seat: Seat) -> list[Stated]:
    card = next(event.role for event in events if isinstance(event, told.Dealt) and event.place == seat)
    return _worth_telling(true_story(seat, card, deeds_in_wake_order(events, seat)))


def _worth_telling(story: Sequence[Stated]) -> list[Stated]:
    """Of two looks at a place the later one stands. A mark that it gave, or a harmless own one, is no news."""
    seat = story[0].seat
    passed_on = any(each.kind == SWAPPED_MARKS and seat in each.places for each in story)
    dull = [say(seat, seat, mark) for say in (gave_mark, saw_mark) for mark in (Mark.CLARITY, Mark.BAT)]
    dull += [each._replace(kind=SAW_MARK) for each in story if each.kind == GAVE_MARK]
    return [each for each in standing_statements(story) if each not in dull or (passed_on and each.kind == SAW_MARK)]


def has_a_secret(events: Sequence[Event], seat: Seat) -> bool:
    return belief_of(events, seat).team != Team.VILLAGE


def _innocent_roles(setup: OneNightSetup) -> list[Role]:
    return [role for role in dict.fromkeys(setup.roles) if role.team == Team.VILLAGE]


def plain_lie(setup: OneNightSetup, seat: Seat) -> list[Stated]:
    """A Villager, or in a deck without one the innocent role that does least."""
    roles = sorted(_innocent_roles(setup) or setup.roles, key=lambda role: (role.id != "villager", len(role.steps)))
    return [dealt(seat, roles[0].id)]


def informed_lie(setup: OneNightSetup, events: Sequence[Event], seat: Seat, rng: Random) -> list[Stated]:
    """The story of a role that nobody is likely to dispute. One who wants to die takes a role that somebody has."""
    guesses, roles = beliefs(setup, events, seat, _EFFORT_FOR_A_COVER), _innocent_roles(setup)
    evidence, statements = Evidence(setup, events, (), declines=DECLINES), heard_statements(setup, events, seat)
    claims = {each.seat: each.role for each in statements if each.kind == DEALT} | {seat: None}
    free = [_chance_of_room(role.id, setup.deck.count(role.id), claims, guesses) for role in roles]
    if (believed := belief_of(events, seat).role) and ROLES[believed].own_goal is wins_by_dying:
        free = [max(0, 1 - chance) for chance in free]
    allies = _allies(guesses, seat)
    # In this order, each is first with a chance in proportion to the fourth power of how free it is.
    ranked = sorted(zip(roles, free, strict=True), key=lambda each: rng.expovariate(each[1] ** 4 + 1e-6))
    for heard in (statements, ()):
        for role, _ in ranked[:3]:
            if story := _story_as(role, seat, evidence, heard, allies, rng):
                return story
    return plain_lie(setup, seat)


def _chance_of_room(role: str, copies: int, claims: Mapping[Seat, str | None], guesses: Sequence[Guess]) -> float:
    """That a card of `role` stays unclaimed, if those who have yet to speak tell the truth."""
    return sum(
        guess.chance
        for guess in guesses
        if sum(claims.get(seat, card) == role for seat, card in enumerate(guess.dealt)) < copies
    )


def _allies(guesses: Sequence[Guess], seat: Seat) -> set[Seat]:
    together: Counter[Seat] = Counter()
    for guess in guesses:
        for other, each in enumerate(guess.seats):
            together[other] += round(1000 * guess.chance) * (each.team == guess.seats[seat].team)
    return {other for other, thousandths in together.items() if thousandths > 500}


def _story_as(
    role: Role, seat: Seat, evidence: Evidence, heard: Sequence[Stated], spared: set[Seat], rng: Random
) -> list[Stated] | None:
    """One that fits what has been said, and that shows a menace neither at the bot's own seat nor at the `spared`."""
    own = Account(seat, [dealt(seat, role.id)])
    own.readings = [Reading(role, honest=True)]
    stories, weights, spent = [], [], 0
    for world, weight in listened_worlds(evidence, heard, rng, own):
        spent += world.work
        deeds = world.heard[seat]
        acted = weight and not any(isinstance(deed, told.Declined) for deed in deeds)
        if acted and (role.team != Team.VILLAGE or world.feels_innocent(seat)):
            story = _worth_telling(true_story(seat, role.id, deeds))
            taken = {place for each in story if each.kind == SWAPPED and seat in each.places for place in each.places}
            menaces = {
                each.places[0] for each in story if each.kind == SAW and ROLES[str(each.role)].team != Team.VILLAGE
            }
            if menaces.union(bitten_by_the_word_of(story)).isdisjoint({seat, *spared, *taken}):
                stories.append(story)
                weights.append(weight)
        if spent > _WORK_FOR_A_STORY or len(stories) == (_STORIES if role.steps else 1):
            break
    return rng.choices(stories, weights)[0] if stories else None


def changed_story(setup: OneNightSetup, events: Sequence[Event], seat: Seat, rng: Random) -> list[Stated] | None:
    """A liar who now seems to be the village's confesses. One of the village who has been given a monster's card
    says that it was dealt that card, so that the swap points at the other seat.
    """
    said = [event for event in events if isinstance(event, Stated) and event.seat == seat]
    if any(isinstance(event, told.Withdrew) and event.seat == seat for event in events):
        return None  # Nobody would believe a third story.
    guesses, true = beliefs(setup, events, seat), truth(events, seat)
    roles: dict[bool, dict[str, float]] = {True: {}, False: {}}
    for guess in guesses:
        own = guess.seats[seat]
        chances = roles[own.team == Team.VILLAGE]
        chances[own.role.id] = chances.get(own.role.id, 0) + guess.chance
    lied = has_a_secret(events, seat)
    if sum(roles[lied].values()) < _SURE_OF_A_CHANGE:
        return None
    role = max(roles[lied], key=roles[lied].__getitem__)
    if lied:
        return None if said == true else [*true, now(seat, role)]
    heard = heard_statements(setup, events, seat)
    swapped = any(each.kind == SWAPPED and seat in each.places for each in heard)
    if not (swapped and ROLES[role].kind and role in setup.deck):
        return None
    # In as much detail as a true confession, or its shortness would give it away. It names no partner, who
    # would deny it.
    evidence, spared = Evidence(setup, events, (), declines=DECLINES), set(range(setup.players))
    stories = (_story_as(ROLES[role], seat, evidence, statements, spared, rng) for statements in (heard, ()))
    return [*next(filter(None, stories), [dealt(seat, role)]), now(seat, str(true[0].role))]
