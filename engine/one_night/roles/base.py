"""The twelve roles of the base box."""

from engine.one_night.day.table import wins_by_dying
from engine.one_night.night.turn import Turn
from engine.one_night.places import Place
from engine.one_night.role import CARDS, Copy, Role, Team, Trait, Zone, box, step


@step(
    16,
    dusk_wake=4,
    picks=1,
    pick_reads=CARDS | Zone.SHIELDS,
    changes=Zone.NIGHT_ROLES | Zone.ACTIVITY,
    copies_a_role=True,
    makes_a_double=True,
)
def doppelganger(turn: Turn) -> None:
    """Must look at another player's card, and becomes that role."""
    turn.copy(turn.must_pick(turn.unshielded(turn.other_players)))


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
    pack = turn.meet("werewolves", Trait.WOLF, awake=True)
    turn.show_group("dreamers", turn.others_with(Trait.DREAMER, awake=True), unless_empty=True)
    if not pack and turn.setup.lone_wolf and (place := turn.may_pick(turn.centre)) is not None:
        turn.look(place)


@step(24, show_reads=Zone.NIGHT_ROLES, copy=Copy.AFTERWARDS, takes_a_sign=True)
def minion(turn: Turn) -> None:
    """Sees the wolves, who do not see him."""
    turn.meet("werewolves", Trait.WOLF)


@step(27, show_reads=Zone.NIGHT_ROLES)
def mason(turn: Turn) -> None:
    """Sees the other Masons."""
    turn.meet("masons", Trait.MASON, awake=True)


@step(
    29, picks=2, picks_centre=True, pick_reads=Zone.SHIELDS, show_reads=CARDS, changes=Zone.ACTIVITY, copy=Copy.AT_ONCE
)
def seer(turn: Turn) -> None:
    """May look at another player's card, or at exactly two centre cards."""
    cards: list[Place] = [*turn.unshielded(turn.other_players), *turn.centre]
    first = turn.may_pick(cards)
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
    victim = None if turn.is_shielded else turn.may_pick(turn.unshielded(turn.other_players))
    if victim is not None:
        turn.swap(turn.seat, victim)
        turn.look(turn.seat)


@step(38, picks=2, pick_reads=Zone.SHIELDS, changes=Zone.PLAYER_CARDS | Zone.ACTIVITY, copy=Copy.AT_ONCE)
def troublemaker(turn: Turn) -> None:
    """May swap the cards of two other players, and sees neither."""
    if pair := turn.may_pick_some(turn.unshielded(turn.other_players), 2):
        turn.swap(*pair)


@step(43, picks=1, picks_centre=True, pick_reads=Zone.SHIELDS, changes=CARDS, copy=Copy.AT_ONCE)
def drunk(turn: Turn) -> None:
    """Must swap his card with a centre card, unseen."""
    if not turn.is_shielded:
        turn.swap(turn.seat, turn.must_pick(turn.centre))


@step(44, show_reads=Zone.PLAYER_CARDS | Zone.SHIELDS, copy=Copy.AFTERWARDS)
def insomniac(turn: Turn) -> None:
    """Looks at her own card."""
    turn.look_at_all([turn.seat])


VILLAGER = Role("villager", "home", copies=3)

BASE_BOX = box(
    "base",
    Role("doppelganger", "drama-masks", steps=(doppelganger,), until_it_copies=VILLAGER),
    Role("werewolf", "wolf", Team.WEREWOLF, 2, Trait.WOLF, (werewolf,), badges={"werewolves": "wolf"}),
    Role(
        "minion",
        "paw",
        Team.WEREWOLF,
        traits=Trait.MINION | Trait.HELPER,
        steps=(minion,),
        pointless_without=Trait.WOLF,
    ),
    Role(
        "mason",
        "wall",
        copies=2,
        traits=Trait.MASON,
        steps=(mason,),
        badges={"masons": "wall"},
        pointless_without=Trait.MASON,
    ),
    Role("seer", "crystal-ball", traits=Trait.SEER, steps=(seer,)),
    Role("robber", "domino-mask", steps=(robber,)),
    Role("troublemaker", "swap-horizontal-bold", steps=(troublemaker,)),
    Role("drunk", "glass-mug-variant", steps=(drunk,)),
    Role("insomniac", "candle", steps=(insomniac,)),
    VILLAGER,
    Role("hunter", "bow-arrow", traits=Trait.HUNTER),
    Role("tanner", "emoticon-sad", "tanner", traits=Trait.TANNER, own_goal=wins_by_dying),
)
