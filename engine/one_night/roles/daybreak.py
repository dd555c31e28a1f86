"""The eleven roles of Daybreak."""

from engine.one_night.night.turn import LEFT, RIGHT, Turn
from engine.one_night.places import FOURTH
from engine.one_night.role import CARDS, Copy, Role, Team, Trait, Zone, box, step
from engine.one_night.roles.base import werewolf

MOVES_PLAYER_CARDS = Zone.PLAYER_CARDS | Zone.ACTIVITY


def menace_of(role: Role) -> str | None:
    """The plain role of a monster's or a Tanner's card."""
    return "tanner" if Trait.TANNER in role.traits else role.kind and role.kind.value


@step(15, picks=1, pick_reads=Zone.SHIELDS, changes=Zone.SHIELDS, copy=Copy.AT_ONCE)
def sentinel(turn: Turn) -> None:
    """May put a shield on another player's card."""
    if (seat := turn.may_pick(turn.unshielded(turn.other_players))) is not None:
        turn.shield(seat)


@step(
    22,
    picks=1,
    pick_reads=Zone.NIGHT_ROLES | Zone.SHIELDS,
    changes=CARDS | Zone.ACTIVITY,
    copy=Copy.AT_ONCE,
    after=werewolf,
)
def alpha_wolf(turn: Turn) -> None:
    """Must swap the fourth centre card, unseen, with the card of a seat that he does not know as a wolf."""
    known = turn.others_with(Trait.WOLF, awake=True) if turn.copied_seat is None else [turn.copied_seat]
    turn.swap(FOURTH, turn.must_pick(turn.without(turn.unshielded(turn.other_players), known, "teammate")))


@step(
    23,
    picks=1,
    pick_reads=Zone.SHIELDS,
    show_reads=Zone.PLAYER_CARDS,
    changes=Zone.ACTIVITY,
    copy=Copy.AT_ONCE,
    after=werewolf,
)
def mystic_wolf(turn: Turn) -> None:
    """May look at another player's card."""
    if (seat := turn.may_pick(turn.unshielded(turn.other_players))) is not None:
        turn.look(seat)


@step(30, picks=1, picks_centre=True, show_reads=Zone.CENTRE_CARDS, changes=Zone.ACTIVITY, copy=Copy.AT_ONCE)
def apprentice_seer(turn: Turn) -> None:
    """May look at one centre card."""
    if (place := turn.may_pick(turn.centre)) is not None:
        turn.look(place)


@step(31, picks=2, pick_reads=Zone.PLAYER_CARDS | Zone.SHIELDS, changes=Zone.ACTIVITY, copy=Copy.AT_ONCE)
def paranormal_investigator(turn: Turn) -> None:
    """May look at up to two other players' cards. A monster or a Tanner stops him, and he becomes one."""
    for _ in range(2):
        if (seat := turn.may_pick(turn.unshielded(turn.other_players))) is None:
            return
        if menace := menace_of(turn.look(seat)):
            turn.become(menace)
            return


@step(
    36,
    picks=2,
    picks_centre=True,
    pick_reads=Zone.CENTRE_CARDS | Zone.SHIELDS,
    changes=CARDS | Zone.ACTIVITY,
    copy=Copy.AT_ONCE,
)
def witch(turn: Turn) -> None:
    """May look at a centre card, and must then swap it with any player's card."""
    if (place := turn.may_pick(turn.centre)) is not None:
        turn.look(place)
        turn.swap(turn.must_pick(turn.unshielded(turn.players)), place)


@step(39, picks=1, words=(LEFT, RIGHT), pick_reads=Zone.SHIELDS, changes=MOVES_PLAYER_CARDS, copy=Copy.AT_ONCE)
def village_idiot(turn: Turn) -> None:
    """May move every other player's card one place left or right."""
    seats = turn.unshielded(turn.other_players)
    if len(seats) > 1 and (direction := turn.may_pick((LEFT, RIGHT))):
        turn.shift(seats, direction)


@step(
    47,
    picks=1,
    pick_reads=Zone.SHIELDS,
    show_reads=Zone.PLAYER_CARDS,
    changes=Zone.FACE_UP_PLAYERS,
    copy=Copy.AFTERWARDS,
    repeat_reads=Zone.PLAYER_CARDS | Zone.FACE_UP_PLAYERS,
)
def revealer(turn: Turn) -> None:
    """May look at another player's card, and leaves it face up unless it is a monster or a Tanner."""
    seats = turn.unshielded(turn.other_players)
    if turn.may_know(Zone.FACE_UP_PLAYERS):  # For the first Revealer of a night, no card can be face up.
        seats = turn.face_down(seats)
    if (seat := turn.may_pick(seats)) is not None and not menace_of(turn.look(seat)):
        turn.turn_up(seat)


@step(50, picks=1, pick_reads=Zone.SHIELDS | Zone.ARTIFACTS, changes=Zone.ARTIFACTS, copy=Copy.AFTERWARDS)
def curator(turn: Turn) -> None:
    """May put the top artifact, unseen, on any player who has none."""
    if (seat := turn.may_pick(turn.without_artifact(turn.unshielded(turn.players)))) is not None:
        turn.give_artifact(seat)


@step(52, show_reads=Zone.TAPS | Zone.ARTIFACTS, for_everybody=True, after_all=True, emblem="eye-check")
def last_look(turn: Turn) -> None:
    """Every seat learns who tapped it, and sees its artifact."""
    turn.feel_taps()
    turn.look_at_artifact()


DAYBREAK_BOX = box(
    "daybreak",
    Role("sentinel", "shield", steps=(sentinel,), badges={"shields": "shield"}),
    Role("alpha-wolf", "alpha-wolf", Team.WEREWOLF, 1, Trait.WOLF, (werewolf, alpha_wolf), extra_card="werewolf"),
    Role("mystic-wolf", "mystic-wolf", Team.WEREWOLF, 1, Trait.WOLF, (werewolf, mystic_wolf)),
    Role("dream-wolf", "dream-wolf", Team.WEREWOLF, 1, Trait.WOLF | Trait.DREAMER, badges={"dreamers": "sleep"}),
    Role("apprentice-seer", "eye-outline", traits=Trait.SEER, steps=(apprentice_seer,)),
    Role("paranormal-investigator", "magnify", steps=(paranormal_investigator,)),
    Role("witch", "bottle-tonic-skull", steps=(witch,)),
    Role("village-idiot", "rotate-3d-variant", steps=(village_idiot,)),
    Role("revealer", "flashlight", steps=(revealer,)),
    Role("curator", "treasure-chest", steps=(curator,), brings=(last_look,)),
    Role("bodyguard", "shield-account", traits=Trait.BODYGUARD),
)
