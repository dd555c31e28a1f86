"""The twelve roles of Alien, with the variants that stand for the instructions of the publisher's app."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.core.audience import Seat
from engine.one_night.day.table import Fate, Sway, Table, wins_by_dying
from engine.one_night.night.turn import Turn
from engine.one_night.places import Place, neighbours
from engine.one_night.role import CARDS, Copy, Role, StandIn, Team, Trait, Variant, Zone, box, step
from engine.one_night.roles.base import drunk, robber, troublemaker
from engine.one_night.roles.daybreak import MOVES_PLAYER_CARDS, village_idiot, witch

if TYPE_CHECKING:
    from engine.one_night.night.run import Night

RIVALS = Trait.GROOB | Trait.ZERB
_INVITATIONS = {"join-werewolves": Team.WEREWOLF, "join-vampires": Team.VAMPIRE, "join-aliens": Team.ALIEN}


def seats_called(turn: Turn, which: str) -> tuple[Seat, ...]:
    """The other seats that a variant means. A seat's number is one more than the seat."""
    if which == "neighbour":
        return turn.neighbours
    parity = {"odd": (0,), "even": (1,)}.get(which, (0, 1))
    return tuple(seat for seat in turn.other_players if seat % 2 in parity)


def team_the_oracle_joins(variant: str, answer: str) -> Team | None:
    return _INVITATIONS.get(variant) if answer == "yes" else None


def _oracle_stands_in(night: Night, answer: str) -> None:
    if team := team_the_oracle_joins(night.draws.variants["oracle"], answer):
        next(card for card in night.dealt if card.printed.id == "oracle").became = team.value


_ORACLE = Variant(
    "oracle",
    (*_INVITATIONS, "view-centre", "even-odd"),
    {"view-centre": {"picks": 2, "picks_centre": True}},
    lambda variant, roles, _: variant not in _INVITATIONS or any(role.kind is _INVITATIONS[variant] for role in roles),
)


@step(
    2,
    picks=1,
    words=("yes", "no"),
    show_reads=Zone.CENTRE_CARDS,
    changes=Zone.ACTIVITY,
    copy=Copy.AT_ONCE,
    variant=_ORACLE,
    stand_in=StandIn(lambda roles: ("yes", "no"), _oracle_stands_in),
)
def oracle(turn: Turn) -> None:
    """Must answer the variant's question. The answer is announced at dawn."""
    answer = turn.must_pick(("yes", "no"), f"oracle-{turn.variant}")
    turn.answer(answer)
    if answer == "yes" and turn.variant in _INVITATIONS:
        turn.become(_INVITATIONS[turn.variant].value)
    elif answer == "yes" and turn.variant == "view-centre":
        turn.look(turn.must_pick(turn.centre))


_KNOWS = {"pick_reads": Zone.NIGHT_ROLES | Zone.SHIELDS}
_LOOKS = _KNOWS | {"show_reads": Zone.PLAYER_CARDS, "changes": Zone.ACTIVITY}
_PASSES = _KNOWS | {"changes": MOVES_PLAYER_CARDS}
_ALIEN_FORMS: dict[str, dict[str, object]] = {
    "stare": {"show_reads": Zone.NIGHT_ROLES},
    "view-each": {**_LOOKS, "picks": 1},
    "view-together": {**_LOOKS, "picks": 1, "joint": True},
    "show": {**_LOOKS},
    "pass-left": {**_PASSES},
    "pass-right": {**_PASSES},
}


@step(17, variant=Variant("alien", tuple(_ALIEN_FORMS), _ALIEN_FORMS), one_by_one=("view-each", "show"))
def alien(turn: Turn) -> None:
    """Sees the other aliens, and follows the variant."""
    crew = turn.meet("aliens", Trait.ALIEN, awake=True)
    match turn.variant.partition("-"):
        case ("view", _, how):
            strangers = turn.without(turn.unshielded(turn.other_players), crew, "teammate")
            seat = turn.may_pick(strangers) if how == "each" else turn.agree_on(strangers, crew, "alien-together")
            if seat is not None:
                turn.look(seat)
        case ("show", _, _):
            turn.look_at_all(crew)
        case ("pass", _, direction):
            passers = turn.unshielded((*crew, turn.seat))
            if len(passers) > 1 and turn.seat in passers:
                turn.shift(passers, direction)


@step(18, show_reads=Zone.NIGHT_ROLES, wakes_alone=True, takes_a_sign=True)
def cow(turn: Turn) -> None:
    """Learns whether a neighbour woke as an alien."""
    turn.sense("cow", not set(turn.neighbours).isdisjoint(turn.others_with(Trait.ALIEN, awake=True)))


@step(19, show_reads=Zone.NIGHT_ROLES, after=alien, emblem="fencing")
def rivals(turn: Turn) -> None:
    """Every Groob and Zerb sees the others."""
    turn.meet("rivals", RIVALS, awake=True)


@step(26, show_reads=Zone.NIGHT_ROLES, copy=Copy.AFTERWARDS, takes_a_sign=True)
def leader(turn: Turn) -> None:
    """Sees the aliens, and which of them are Groob and Zerb if both woke."""
    turn.meet("aliens", Trait.ALIEN)
    if turn.others_with(Trait.GROOB) and turn.others_with(Trait.ZERB):
        turn.meet("rivals", RIVALS)


_PSYCHIC = Variant(
    "psychic", ("even", "odd", "neighbour", "centre", "two"), {"centre": {"picks_centre": True}, "two": {"picks": 2}}
)


@step(
    34,
    picks=1,
    pick_reads=Zone.SHIELDS,
    show_reads=CARDS,
    changes=Zone.ACTIVITY,
    copy=Copy.AFTERWARDS,
    variant=_PSYCHIC,
)
def psychic(turn: Turn) -> None:
    """May look at the cards that the variant allows."""
    cards: Sequence[Place] = (
        turn.centre if turn.variant == "centre" else turn.unshielded(seats_called(turn, turn.variant))
    )
    for place in turn.may_pick_some(cards, 2 if turn.variant == "two" else 1):
        turn.look(place)


_PRANKS = {prank.id: prank for prank in (troublemaker, robber, witch, village_idiot, drunk)}
_RASCAL = Variant("rascal", tuple(_PRANKS), {name: prank.declarations() for name, prank in _PRANKS.items()})


@step(42, copy=Copy.AFTERWARDS, variant=_RASCAL)
def rascal(turn: Turn) -> None:
    """Does the action of the role that the variant names."""
    turn.imitate(_PRANKS[turn.variant])


_EXPOSED = {"one": 1, "two": 2, "three": 3}
_EXPOSER = Variant("exposer", tuple(_EXPOSED), {name: {"picks": count} for name, count in _EXPOSED.items()})


@step(
    48,
    picks_centre=True,
    pick_reads=Zone.FACE_UP_CENTRE,
    changes=Zone.FACE_UP_CENTRE,
    copy=Copy.AFTERWARDS,
    variant=_EXPOSER,
)
def exposer(turn: Turn) -> None:
    """May turn exactly the variant's number of centre cards face up, and sees them at dawn like everybody."""
    for place in turn.may_pick_some(turn.face_down(turn.centre), _EXPOSED[turn.variant]):
        turn.turn_up(place)


_BODIES = {"self": (0,), "left": (1,), "right": (-1,), "both": (1, -1)}


@step(
    51, show_reads=Zone.PLAYER_CARDS | Zone.SHIELDS, copy=Copy.AFTERWARDS, variant=Variant("mortician", tuple(_BODIES))
)
def mortician(turn: Turn) -> None:
    """Looks at his own card or at his neighbours', as the variant says."""
    turn.look_at_all([(turn.seat + offset) % len(turn.players) for offset in _BODIES[turn.variant]])


_BLOB_REACH = {"alone": (0,)} | {
    f"{side}-{size}": tuple(range(-size * (side != "left"), size * (side != "right") + 1))
    for side, most in (("left", 4), ("right", 4), ("both", 2))
    for size in range(1, most + 1)
}
# The Blob is half the table, rounded down.
_BLOB = Variant("blob", tuple(_BLOB_REACH), fit=lambda variant, _, players: len(_BLOB_REACH[variant]) == players // 2)


def _blob_is_whole(table: Table, seat: Seat) -> Fate:
    parts = [(seat + offset) % len(table.seats) for offset in _BLOB_REACH[table.variants["blob"]]]
    return Fate.of(not table.any_died(parts), "blob-whole", "blob-hurt")


def _outlived_a_neighbour(table: Table, seat: Seat) -> Fate:
    if seat in table.dead:
        return Fate(False, "had-to-live")
    return Fate.of(table.any_died(neighbours(seat, len(table.seats))), "neighbour-died", "neighbours-lived")


def _has_rivals(table: Table) -> bool:
    return bool(table.seats_with(Trait.GROOB) and table.seats_with(Trait.ZERB))


def _outlived_the_rival(table: Table, seat: Seat) -> Fate | None:
    if not _has_rivals(table):
        return None
    if seat in table.dead:
        return Fate(False, "had-to-live")
    rival = RIVALS & ~table.seats[seat].role.traits
    return Fate.of(table.any_died(table.seats_with(rival)), "rival-died", "rival-lived")


def _kept_the_rivals_alive(table: Table, seat: Seat) -> Fate | None:
    if not _has_rivals(table):
        return None
    return Fate.of(not table.any_died(table.seats_with(RIVALS)), "rivals-kept", "rivals-lost")


def _aliens_found_the_leader(table: Table, seat: Seat) -> Sway | None:
    leaders = [other for other, each in enumerate(table.seats) if each.acts_as("leader")]
    aliens = table.monsters(Team.ALIEN)
    found = aliens and all(table.votes[voter] in leaders for voter in aliens)
    return Sway("leader-found", wins=(Team.ALIEN,), loses=(Team.VILLAGE,)) if found else None


def _takes_everybody_along(table: Table, seat: Seat) -> Sway | None:
    return Sway("synthetic-died", wins=(), loses=tuple(Team)) if seat in table.dead else None


ALIEN_BOX = box(
    "alien",
    Role("oracle", "pillar", steps=(oracle,)),
    Role("alien", "alien", Team.ALIEN, 2, Trait.ALIEN, (alien,), badges={"aliens": "alien"}),
    Role(
        "synthetic-alien",
        "robot",
        "synthetic-alien",
        traits=Trait.ALIEN,
        steps=(alien,),
        pointless_without=Trait.ALIEN,
        own_goal=wins_by_dying,
        sway=_takes_everybody_along,
    ),
    Role(
        "groob",
        "space-invaders",
        Team.ALIEN,
        traits=Trait.ALIEN | Trait.GROOB,
        steps=(alien, rivals),
        badges={"rivals": "fencing"},
        first_goal=_outlived_the_rival,
    ),
    Role("zerb", "ufo", Team.ALIEN, 1, Trait.ALIEN | Trait.ZERB, (alien, rivals), first_goal=_outlived_the_rival),
    Role("cow", "cow", steps=(cow,), pointless_without=Trait.ALIEN),
    Role(
        "leader",
        "flag-variant",
        steps=(leader,),
        pointless_without=Trait.ALIEN,
        first_goal=_kept_the_rivals_alive,
        sway=_aliens_found_the_leader,
    ),
    Role("psychic", "brain", steps=(psychic,)),
    Role("rascal", "emoticon-tongue", steps=(rascal,)),
    Role("exposer", "camera", steps=(exposer,)),
    Role("blob", "liquid-spot", "blob", variant=_BLOB, own_goal=_blob_is_whole),
    Role("mortician", "grave-stone", "mortician", steps=(mortician,), own_goal=_outlived_a_neighbour),
)
