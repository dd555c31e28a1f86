"""The table as one viewer may know it, frozen for a screen."""

from typing import NamedTuple

from engine.core.audience import Seat, Viewer, may_know
from engine.demon_king.sets import CARDS
from engine.demon_king.setup import DemonKingSetup
from engine.demon_king.table import Deck, Player, Table
from engine.demon_king.turn import ACTIONS, Turn


class DeckState(NamedTuple):
    """One deck as a viewer knows it.

    `hand` is sorted, or `None` if it is hidden. `revealed` lies face up while a card is being resolved.

    `staying` are those in play that the next Clean-up leaves there. `looking`, `aside`, `mat` and `cards`, which
    is all of them, are empty if hidden.
    """

    side: str
    size: int
    hand: tuple[str, ...] | None
    hand_size: int
    draw_size: int
    discard_size: int
    discard_top: str | None
    play: tuple[str, ...]
    revealed: tuple[str, ...]
    staying: tuple[str, ...] = ()
    looking: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    aside_size: int = 0
    mat: tuple[str, ...] = ()
    mat_size: int = 0
    cards: tuple[str, ...] = ()


class SeatState(NamedTuple):
    """One player as a viewer knows them.

    `hit_points` are Estates, Duchies and Provinces. Classic has none, and a `score` instead. `orders` are the
    Reactions that are used without asking.
    """

    seat: Seat
    is_king: bool
    hit_points: tuple[int, ...]
    out: bool
    score: int | None
    orders: frozenset[str]
    decks: tuple[DeckState, ...]
    guarded: bool = False
    pirate_tokens: int = 0

    @property
    def health(self) -> int:
        return sum(self.hit_points)

    def is_ally_of(self, other: "SeatState") -> bool:
        """Allies heal each other, and enemies strike."""
        return self.is_king == other.is_king


class PileState(NamedTuple):
    """One pile of the Supply, or outside it.

    `card` lies on top of `pile`. They differ only for a mixed pile that is not empty.
    """

    card: str
    left: int
    cost: int
    pile: str = ""
    embargoes: int = 0
    trade_token: bool = False


class TurnState(NamedTuple):
    """The turn in progress.

    `phase` is `actions`, `treasures` or `buying`. `coins` is what can be spent, after the `penalty`.
    """

    seat: Seat
    phase: str
    actions: int
    actions_spent: int
    buys: int
    coins: int
    penalty: int
    extra: bool = False

    @property
    def begun(self) -> bool:
        return self.phase != ACTIONS or self.actions_spent > 0


class TableState(NamedTuple):
    """The whole table as a viewer knows it.

    `turn` is `None` during a draft.

    `deciding` must answer next, about a play of `resolving` if there is one. `holder` is the person whose view
    belongs on the laptop, and `undoable` is how many answers this viewer may take back. `outside` has the piles
    that are not in the Supply, and `trade_route` the tokens on that mat, if it is in use.

    `seated` is the setup with a bot in the seat of each person who has left, and `leave_answers` let one more go.
    `orderable` are the Reactions that take a standing order.
    """

    round: int
    turn: TurnState | None
    seats: tuple[SeatState, ...]
    supply: tuple[PileState, ...]
    kingdom: tuple[str, ...]
    banned: tuple[str, ...]
    trash: tuple[str, ...]
    deciding: Seat | None
    resolving: str | None
    holder: Seat | None
    undoable: int
    seated: DemonKingSetup
    leave_answers: tuple[str, ...]
    outside: tuple[PileState, ...] = ()
    trade_route: int | None = None
    orderable: tuple[str, ...] = ()

    @property
    def bot_decides(self) -> bool:
        return self.deciding is not None and self.deciding not in self.seated.people

    def in_danger(self, seat: SeatState) -> bool:
        """Whether two rounds of plain strikes could put them out: one from each enemy in each."""
        return 0 < seat.health <= 2 * sum(not (other.out or other.is_ally_of(seat)) for other in self.seats)


def deck_state(deck: Deck, *, hand_seen: bool) -> DeckState:
    return DeckState(
        side=deck.side,
        size=deck.size,
        hand=tuple(sorted(deck.hand)) if hand_seen else None,
        hand_size=len(deck.hand),
        draw_size=len(deck.draw),
        discard_size=len(deck.discard),
        discard_top=deck.discard[-1] if deck.discard else None,
        play=tuple(deck.play),
        revealed=tuple(deck.revealed),
        looking=tuple(sorted(deck.looking)) if hand_seen else (),
        aside=tuple(sorted(deck.aside)) if hand_seen else (),
        aside_size=len(deck.aside),
        mat=tuple(sorted(deck.mat)) if hand_seen else (),
        mat_size=len(deck.mat),
        cards=tuple(deck.cards()) if hand_seen else (),
    )


def _seat_state(player: Player, *, hand_seen: bool, classic: bool) -> SeatState:
    return SeatState(
        seat=player.seat,
        is_king=player.is_king,
        hit_points=tuple(player.hit_points.values()),
        out=player.out,
        score=player.score() if classic else None,
        orders=frozenset(player.orders),
        decks=tuple(
            deck_state(deck, hand_seen=hand_seen)._replace(staying=tuple(player.staying(deck))) for deck in player.decks
        ),
        guarded=player.guarded,
        pirate_tokens=player.pirate_tokens,
    )


def _turn_state(turn: Turn) -> TurnState:
    return TurnState(
        turn.seat,
        turn.phase,
        turn.actions,
        turn.actions_spent,
        turn.buys,
        turn.spendable,
        turn.penalty,
        turn.extra,
    )


def _pile_state(table: Table, turn: Turn | None, pile: str, left: int) -> PileState:
    """The cost is what a buy would take, unless a card is being resolved."""
    card = table.top(pile)
    cost = turn.cost(card, table.waiting is None) if turn else CARDS[card].cost
    return PileState(card, left, cost, pile, table.embargoes.get(pile, 0), pile in table.trade_tokens)


def _holder(table: Table) -> Seat | None:
    """Before anybody has been asked, the people may look only if they all see the same hands."""
    people = table.setup.people
    if table.holder is None and people and not table.players[people[0]].watched:
        return people[0]
    return table.holder


def snapshot(table: Table, turn: Turn | None, viewer: Viewer, *, over: bool) -> TableState:
    question = None if over else table.waiting or turn
    deciding = question.seat if question else None
    return TableState(
        round=table.round,
        turn=_turn_state(turn) if turn else None,
        seats=tuple(
            _seat_state(player, hand_seen=over or may_know(viewer, player.audience), classic=table.classic)
            for player in table.players
        ),
        supply=tuple(_pile_state(table, turn, pile, left) for pile, left in table.supply.items()),
        kingdom=tuple(table.kingdom),
        banned=tuple(table.banned),
        trash=tuple(table.trash),
        deciding=deciding,
        resolving=(table.waiting.card or None) if table.waiting else None,
        holder=None if over else _holder(table),
        undoable=table.undoable if deciding == viewer and viewer in table.setup.people else 0,
        seated=table.setup,
        leave_answers=() if over else table.leave_answers,
        outside=tuple(_pile_state(table, turn, *pile) for pile in table.outside.items() if pile[0] in table.in_game),
        trade_route=table.trade_route if "trade-route" in table.kingdom else None,
        orderable=tuple(table.orderable()),
    )
