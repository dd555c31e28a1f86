"""The ten roles of the three bonus packs."""

from engine.core.audience import Seat
from engine.one_night.day.table import Fate, Table, wins_by_dying
from engine.one_night.night.turn import Turn
from engine.one_night.role import Copy, Role, StandIn, Team, Trait, Variant, Zone, box, step
from engine.one_night.roles.alien import alien, seats_called
from engine.one_night.roles.daybreak import MOVES_PLAYER_CARDS, last_look

_SEATS_AND_THEIR_CARDS = Zone.NIGHT_ROLES | Zone.PLAYER_CARDS | Zone.SHIELDS
_POINTERS = {"odd-suspect": (0,), "even-trust": (1,), "all-empath": (0, 1)}


@step(
    1,
    picks=1,
    changes=Zone.POINTING,
    for_everybody=True,
    variant=Variant("empath", tuple(_POINTERS)),
    emblem="hand-pointing-right",
)
def point(turn: Turn) -> None:
    """The seats that the variant names must point at another seat, whether or not the Empath was dealt."""
    if turn.seat % 2 in _POINTERS[turn.variant]:
        turn.point_at(turn.must_pick(turn.other_players, f"point-{turn.variant}"))


@step(
    20,
    picks=1,
    pick_reads=Zone.NIGHT_ROLES | Zone.SHIELDS,
    show_reads=Zone.PLAYER_CARDS,
    changes=MOVES_PLAYER_CARDS,
    copy=Copy.AFTERWARDS,
    after=alien,
    variant=Variant("body-snatcher", ("any", "even", "odd", "neighbour")),
)
def body_snatcher(turn: Turn) -> None:
    """Must swap her card with that of a seat that did not wake as an alien. Both cards are the aliens' from then on."""
    if not turn.is_shielded:
        bodies = turn.unshielded(seats_called(turn, turn.variant))
        victim = turn.must_pick(turn.without(bodies, turn.others_with(Trait.ALIEN, awake=True), "teammate"))
        turn.swap(turn.seat, victim)
        turn.snatch(victim)
        turn.look(turn.seat)


@step(25, show_reads=Zone.NIGHT_ROLES, copy=Copy.AFTERWARDS, takes_a_sign=True)
def apprentice_tanner(turn: Turn) -> None:
    """Sees the Tanners."""
    turn.meet("tanners", Trait.TANNER)


@step(28, picks=1, changes=Zone.TAPS, copy=Copy.AT_ONCE)
def thing(turn: Turn) -> None:
    """May tap a neighbour, who learns of it at the last look."""
    if (seat := turn.may_pick(turn.neighbours)) is not None:
        turn.tap(seat)


@step(
    33,
    picks=3,
    pick_reads=Zone.PLAYER_CARDS | Zone.SHIELDS,
    changes=Zone.ACTIVITY,
    copy=Copy.AFTERWARDS,
    stand_in=StandIn(lambda roles: [str(role.team) for role in roles]),
)
def nostradamus(turn: Turn) -> None:
    """May look at up to three other players' cards. He stops at one that is not the village's, and backs its team."""
    team = None
    for _ in range(3):
        if (seat := turn.may_pick(turn.unshielded(turn.other_players))) is None:
            break
        if (team := turn.look(seat).team) != Team.VILLAGE:
            break
    if team is not None:
        turn.back(team)


@step(40, show_reads=Zone.ACTIVITY, copy=Copy.AFTERWARDS, takes_a_sign=True)
def aura_seer(turn: Turn) -> None:
    """Sees which other seats have looked at a card or moved one."""
    turn.show_group("active", turn.others_active())


@step(45, show_reads=_SEATS_AND_THEIR_CARDS, copy=Copy.AFTERWARDS, takes_a_sign=True)
def squire(turn: Turn) -> None:
    """Sees the wolves, and the cards that now lie before them."""
    turn.look_at_all(turn.meet("werewolves", Trait.WOLF))


@step(46, show_reads=_SEATS_AND_THEIR_CARDS, copy=Copy.AFTERWARDS, takes_a_sign=True)
def beholder(turn: Turn) -> None:
    """Sees the Seers and Apprentice Seers, and the cards that now lie before them."""
    turn.look_at_all(turn.meet("seers", Trait.SEER))


@step(49, show_reads=Zone.POINTING, copy=Copy.AFTERWARDS, takes_a_sign=True)
def empath(turn: Turn) -> None:
    """Sees who pointed at whom."""
    turn.watch_the_pointing()


def _tanner_died(table: Table, seat: Seat) -> Fate:
    if tanners := table.seats_with(Trait.TANNER):
        return Fate.of(table.any_died(tanners), "tanner-died", "tanner-lived")
    return wins_by_dying(table, seat)


def _backed_the_winners(table: Table, seat: Seat) -> Fate:
    if seat in table.dead:
        return Fate(False, "had-to-live")
    team = table.seats[seat].backs or table.announced["nostradamus"]
    return Fate.of(team in table.winning_teams, "backed-winners", "backed-losers")


BONUS_PACKS = box(
    "bonus",
    Role("aura-seer", "flare", steps=(aura_seer,), badges={"active": "flare"}),
    Role("prince", "crown", traits=Trait.PRINCE),
    Role("cursed", "emoticon-devil", traits=Trait.CURSED, pointless_without=Trait.WOLF),
    Role(
        "apprentice-tanner",
        "emoticon-cry",
        "apprentice-tanner",
        steps=(apprentice_tanner,),
        badges={"tanners": "emoticon-sad"},
        pointless_without=Trait.TANNER,
        own_goal=_tanner_died,
    ),
    Role("thing", "ghost", steps=(thing,), brings=(last_look,), badges={"tap": "ghost"}),
    Role("squire", "chess-knight", Team.WEREWOLF, traits=Trait.HELPER, steps=(squire,), pointless_without=Trait.WOLF),
    Role("beholder", "binoculars", steps=(beholder,), badges={"seers": "crystal-ball"}, pointless_without=Trait.SEER),
    Role("body-snatcher", "hook", Team.ALIEN, traits=Trait.ALIEN, steps=(alien, body_snatcher)),
    Role("nostradamus", "telescope", steps=(nostradamus,), last_goal=_backed_the_winners),
    Role("empath", "head-heart", steps=(empath,), brings=(point,)),
)
