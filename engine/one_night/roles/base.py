"""The twelve roles of the base box."""

from engine.one_night.role import Copy, Role, Team, Trait, Zone, step
from engine.one_night.turn import Turn

CARDS = Zone.PLAYER_CARDS | Zone.CENTRE_CARDS


@step(16, picks=1, pick_reads=CARDS | Zone.SHIELDS, changes=Zone.NIGHT_ROLES | Zone.ACTIVITY, copies_a_role=True)
def doppelganger(turn: Turn) -> None:
    """Must look at another player's card, and becomes that role."""
    turn.copy(turn.look(turn.must_pick(turn.other_players)))


@step(
    21,
    picks=1,
    picks_centre=True,
    needs_setting="lone_wolf",
    pick_reads=Zone.NIGHT_ROLES,
    show_reads=Zone.CENTRE_CARDS,
    changes=Zone.ACTIVITY,
)
def werewolf(turn: Turn) -> None:
    """Sees the other wolves. If there is none, may look at one centre card."""
    pack = turn.meet("werewolves", Trait.WOLF)
    if not pack and turn.setup.lone_wolf and (place := turn.may_pick(turn.centre)) is not None:
        turn.look(place)


@step(24, show_reads=Zone.NIGHT_ROLES, copy=Copy.AFTERWARDS)
def minion(turn: Turn) -> None:
    """Sees the wolves, who do not see him."""
    turn.meet("werewolves", Trait.WOLF)


@step(27, show_reads=Zone.NIGHT_ROLES)
def mason(turn: Turn) -> None:
    """Sees the other Masons."""
    turn.meet("masons", Trait.MASON)


@step(
    29, picks=2, picks_centre=True, pick_reads=Zone.SHIELDS, show_reads=CARDS, changes=Zone.ACTIVITY, copy=Copy.AT_ONCE
)
def seer(turn: Turn) -> None:
    """May look at another player's card, or at exactly two centre cards."""
    first = turn.may_pick(turn.other_players + turn.centre)
    if first is None:
        return
    places = [first, turn.must_pick(turn.centre)] if first in turn.centre else [first]
    for place in places:
        turn.look(place)


@step(
    35,
    picks=1,
    pick_reads=Zone.SHIELDS,
    show_reads=Zone.PLAYER_CARDS,
    changes=Zone.PLAYER_CARDS | Zone.ACTIVITY,
    copy=Copy.AT_ONCE,
)
def robber(turn: Turn) -> None:
    """May swap his card with another player's, and then looks at his new card."""
    victim = turn.may_pick(turn.other_players)
    if victim is not None:
        turn.swap(turn.seat, victim)
        turn.look(turn.seat)


@step(38, picks=2, pick_reads=Zone.SHIELDS, changes=Zone.PLAYER_CARDS | Zone.ACTIVITY, copy=Copy.AT_ONCE)
def troublemaker(turn: Turn) -> None:
    """May swap the cards of two other players, and sees neither."""
    first = turn.may_pick(turn.other_players)
    if first is not None:
        turn.swap(first, turn.must_pick(turn.other_players))


@step(43, picks=1, picks_centre=True, pick_reads=Zone.SHIELDS, changes=CARDS, copy=Copy.AT_ONCE)
def drunk(turn: Turn) -> None:
    """Must swap his card with a centre card, unseen."""
    turn.swap(turn.seat, turn.must_pick(turn.centre))


@step(44, show_reads=Zone.PLAYER_CARDS | Zone.SHIELDS, copy=Copy.AFTERWARDS)
def insomniac(turn: Turn) -> None:
    """Looks at her own card."""
    turn.look(turn.seat)


VILLAGER = Role("villager", copies=3)

BASE_BOX = (
    Role("doppelganger", steps=(doppelganger,), until_it_copies=VILLAGER),
    Role("werewolf", Team.WEREWOLF, copies=2, traits=Trait.WOLF, steps=(werewolf,)),
    Role("minion", Team.WEREWOLF, traits=Trait.MINION, steps=(minion,)),
    Role("mason", copies=2, traits=Trait.MASON, steps=(mason,)),
    Role("seer", steps=(seer,)),
    Role("robber", steps=(robber,)),
    Role("troublemaker", steps=(troublemaker,)),
    Role("drunk", steps=(drunk,)),
    Role("insomniac", steps=(insomniac,)),
    VILLAGER,
    Role("hunter", traits=Trait.HUNTER),
    Role("tanner", Team.TANNER, traits=Trait.TANNER),
)
