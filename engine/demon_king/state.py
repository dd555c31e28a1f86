"""The table as one viewer may know it, frozen for a screen."""

from typing import NamedTuple

from engine.core.audience import Seat, Viewer, may_know
from engine.demon_king.sets import CARDS, MONEY
from engine.demon_king.table import Deck, Player, Table
from engine.demon_king.turn import Turn


class DeckState(NamedTuple):
    """`hand` is sorted, or `None` if it is hidden. `revealed` lies face up while a card is being resolved."""

    side: str
    size: int
    hand: tuple[str, ...] | None
    hand_size: int
    draw_size: int
    discard_size: int
    discard_top: str | None
    play: tuple[str, ...]
    revealed: tuple[str, ...]

    @property
    def money(self) -> int:
        """The coins that playing all Treasures would give."""
        return sum(MONEY.get(card, 0) for card in self.hand or ())


class SeatState(NamedTuple):
    """`hit_points` are Estates, Duchies and Provinces. Classic has none, and a `score` instead."""

    seat: Seat
    is_king: bool
    hit_points: tuple[int, ...]
    out: bool
    score: int | None
    shows_moat: bool
    decks: tuple[DeckState, ...]


class PileState(NamedTuple):
    card: str
    left: int
    cost: int


class TurnState(NamedTuple):
    """`phase` is `actions`, `treasures` or `buying`. `coins` is what can be spent, after the `penalty`."""

    seat: Seat
    phase: str
    actions: int
    actions_spent: int
    buys: int
    coins: int
    penalty: int


class TableState(NamedTuple):
    """`turn` is `None` during a draft.

    `deciding` must answer next, about a play of `resolving` if there is one. `holder` is the person whose view
    belongs on the laptop, and `undoable` is how many answers this viewer may take back.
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
    )


def _seat_state(player: Player, *, hand_seen: bool, classic: bool) -> SeatState:
    return SeatState(
        seat=player.seat,
        is_king=player.is_king,
        hit_points=tuple(player.hit_points.values()),
        out=player.out,
        score=player.score() if classic else None,
        shows_moat=player.shows_moat,
        decks=tuple(deck_state(deck, hand_seen=hand_seen) for deck in player.decks),
    )


def _turn_state(turn: Turn) -> TurnState:
    return TurnState(turn.seat, turn.phase, turn.actions, turn.actions_spent, turn.buys, turn.spendable, turn.penalty)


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
        supply=tuple(
            PileState(card, left, turn.cost(card) if turn else CARDS[card].cost) for card, left in table.supply.items()
        ),
        kingdom=tuple(table.kingdom),
        banned=tuple(table.banned),
        trash=tuple(table.trash),
        deciding=deciding,
        resolving=(table.waiting.card or None) if table.waiting else None,
        holder=None if over else _holder(table),
        undoable=table.undoable if deciding == viewer and viewer in table.setup.people else 0,
    )
