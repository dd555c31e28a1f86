"""The fourteen roles of Vampire. Any of them in a deck brings dusk and the mark check."""

from engine.core.audience import Seat
from engine.one_night.day.table import Fate, Table
from engine.one_night.night.turn import Turn
from engine.one_night.role import Copy, Role, Team, Trait, Zone, box, step
from engine.one_night.roles.base import VILLAGER
from engine.one_night.tokens import Mark


@step(
    3,
    picks=1,
    picks_centre=True,
    show_reads=Zone.CENTRE_CARDS,
    changes=Zone.NIGHT_ROLES | Zone.ACTIVITY,
    copies_a_role=True,
)
def copycat(turn: Turn) -> None:
    """Must look at a centre card, and goes on as if he had been dealt it."""
    turn.copy(turn.must_pick(turn.centre))


@step(5, picks=1, pick_reads=Zone.NIGHT_ROLES, changes=Zone.MARKS | Zone.BITE, joint=True)
def vampire(turn: Turn) -> None:
    """Sees the other vampires. Together they must bite a seat that is not one of them."""
    brood = turn.meet("vampires", Trait.VAMPIRE)
    turn.bite(turn.agree_on(turn.without(turn.other_players, brood, "teammate"), brood))


@step(6, picks=1, pick_reads=Zone.NIGHT_ROLES | Zone.BITE, changes=Zone.MARKS, copy=Copy.AFTERWARDS, after=vampire)
def count(turn: Turn) -> None:
    """Must give fear to a seat that is neither a vampire nor bitten."""
    mortals = turn.without(turn.other_players, turn.others_with(Trait.VAMPIRE), "teammate")
    turn.give_mark(turn.must_pick(turn.without(mortals, turn.bitten(), "bitten")), Mark.FEAR)


@step(7, show_reads=Zone.NIGHT_ROLES | Zone.BITE, changes=Zone.MARKS, copy=Copy.AFTERWARDS, takes_a_sign=True)
def renfield(turn: Turn) -> None:
    """Sees the vampires and the bitten seat, and takes the mark of the bat."""
    turn.meet("vampires", Trait.VAMPIRE)
    turn.show_group("bitten", turn.bitten(), unless_empty=True)
    turn.give_mark(turn.seat, Mark.BAT)


@step(8, picks=1, changes=Zone.MARKS, copy=Copy.AT_ONCE)
def diseased(turn: Turn) -> None:
    """Must give disease to a neighbour."""
    turn.give_mark(turn.must_pick(turn.neighbours), Mark.DISEASE)


@step(9, picks=2, changes=Zone.MARKS, copy=Copy.AT_ONCE)
def cupid(turn: Turn) -> None:
    """May give love to any two seats."""
    for seat in turn.may_pick_some(turn.players, 2):
        turn.give_mark(seat, Mark.LOVE)


@step(10, picks=1, changes=Zone.MARKS, copy=Copy.AT_ONCE)
def instigator(turn: Turn) -> None:
    """May make any seat a traitor."""
    if (seat := turn.may_pick(turn.players)) is not None:
        turn.give_mark(seat, Mark.TRAITOR)


@step(11, picks=1, changes=Zone.MARKS, copy=Copy.AFTERWARDS)
def priest(turn: Turn) -> None:
    """Takes clarity, and may give it to another seat."""
    turn.give_mark(turn.seat, Mark.CLARITY)
    if (seat := turn.may_pick(turn.other_players)) is not None:
        turn.give_mark(seat, Mark.CLARITY)


@step(12, picks=1, changes=Zone.MARKS, copy=Copy.AFTERWARDS, repeat_wake=13.5)
def assassin(turn: Turn) -> None:
    """Must mark any seat."""
    turn.give_mark(turn.must_pick(turn.players), Mark.ASSASSIN)


@step(13, picks=1, pick_reads=Zone.NIGHT_ROLES, changes=Zone.MARKS, copy=Copy.AFTERWARDS)
def apprentice_assassin(turn: Turn) -> None:
    """She and the Assassin see each other. If there is none, she must mark any seat."""
    masters = turn.show_group("assassins", turn.others_with(Trait.ASSASSIN, doubles=False))
    for master in masters:
        turn.be_seen_by(master, "apprentices")
    if not masters:
        turn.give_mark(turn.must_pick(turn.players), Mark.ASSASSIN)


@step(14, show_reads=Zone.MARKS, for_everybody=True, holds_back_the_rest=True, emblem="tag-search")
def mark_check(turn: Turn) -> None:
    """Every seat sees its mark. The lovers meet, and fear takes hold."""
    mark = turn.look_at_mark(turn.seat)
    if mark is Mark.LOVE:
        turn.show_group("lovers", turn.others_marked(Mark.LOVE))
    elif mark is Mark.FEAR:
        turn.sleep_through_the_night()


@step(
    32,
    picks=2,
    picks_apart=True,
    pick_reads=Zone.SHIELDS,
    show_reads=Zone.PLAYER_CARDS | Zone.MARKS,
    changes=Zone.ACTIVITY,
    copy=Copy.AFTERWARDS,
)
def marksman(turn: Turn) -> None:
    """May look at one other player's card and at yet another's mark. He picks both before he sees either."""
    card = turn.may_pick(turn.unshielded(turn.other_players))
    mark = turn.may_pick(turn.other_players, "marksman-mark")
    if card is not None:
        turn.look(card)
    if mark is not None:
        turn.look_at_mark(mark)


@step(37, picks=1, show_reads=Zone.MARKS, changes=Zone.MARKS, copy=Copy.AFTERWARDS)
def pickpocket(turn: Turn) -> None:
    """May swap marks with another seat, and then looks at his new mark."""
    if (seat := turn.may_pick(turn.other_players)) is not None:
        turn.swap_marks(turn.seat, seat)
        turn.look_at_mark(turn.seat)


@step(
    41,
    picks=3,
    words=("cards", "marks"),
    pick_reads=Zone.SHIELDS,
    changes=Zone.PLAYER_CARDS | Zone.MARKS,
    copy=Copy.AFTERWARDS,
)
def gremlin(turn: Turn) -> None:
    """May swap the cards, or the marks, of any two seats, unseen."""
    movable = turn.unshielded(turn.players)
    what = turn.may_pick(("cards", "marks") if len(movable) > 1 else ("marks",))
    if what == "cards":
        turn.swap(turn.must_pick(movable), turn.must_pick(movable))
    elif what == "marks":
        turn.swap_marks(turn.must_pick(turn.players), turn.must_pick(turn.players))


def _marked_seat_died(table: Table, seat: Seat) -> Fate:
    return Fate.of(table.any_died(table.holders_of(Mark.ASSASSIN)), "target-died", "target-lived")


def _assassin_died(table: Table, seat: Seat) -> Fate:
    if masters := table.seats_with(Trait.ASSASSIN):
        return Fate.of(table.any_died(masters), "assassin-died", "assassin-lived")
    return _marked_seat_died(table, seat)


def _nobody_is_marked(table: Table) -> bool:
    return not table.holders_of(Mark.ASSASSIN)


VAMPIRE_BOX = box(
    "vampire",
    Role("copycat", "content-duplicate", steps=(copycat,), until_it_copies=VILLAGER),
    Role("vampire", "fangs", Team.VAMPIRE, 2, Trait.VAMPIRE, (vampire,), badges={"vampires": "fangs"}),
    Role("master", "chess-king", Team.VAMPIRE, 1, Trait.VAMPIRE | Trait.MASTER, (vampire,)),
    Role("count", "castle", Team.VAMPIRE, 1, Trait.VAMPIRE, (vampire, count)),
    Role(
        "renfield",
        "bat",
        Team.VAMPIRE,
        steps=(renfield,),
        badges={"bitten": "water"},
        pointless_without=Trait.VAMPIRE,
        joins_the_village=lambda table: Team.VAMPIRE not in table.kinds,
    ),
    Role("diseased", "virus", traits=Trait.DISEASED, steps=(diseased,)),
    Role("cupid", "heart-multiple", steps=(cupid,), badges={"lovers": "heart"}),
    Role("instigator", "bullhorn", steps=(instigator,)),
    Role("priest", "church", steps=(priest,)),
    Role(
        "assassin",
        "knife-military",
        "assassin",
        traits=Trait.ASSASSIN,
        steps=(assassin,),
        own_goal=_marked_seat_died,
        joins_the_village=_nobody_is_marked,
    ),
    Role(
        "apprentice-assassin",
        "knife",
        "apprentice-assassin",
        steps=(apprentice_assassin,),
        badges={"assassins": "knife-military", "apprentices": "knife"},
        pointless_without=Trait.ASSASSIN,
        own_goal=_assassin_died,
        joins_the_village=lambda table: _nobody_is_marked(table) and not table.seats_with(Trait.ASSASSIN),
    ),
    Role("marksman", "bullseye-arrow", steps=(marksman,)),
    Role("pickpocket", "hand-coin", steps=(pickpocket,)),
    Role("gremlin", "wrench", steps=(gremlin,)),
    brings=(mark_check,),
)
