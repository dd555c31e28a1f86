"""What Demon King tells. The log and the end screen are drawn from these alone.

All are public but `Saw`, `Looked`, `Passed` and `Blocked`.
A `side` is `left` or `right`, or empty for a player with one deck.
"""

from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import EventKinds

EVENTS = EventKinds()


@EVENTS.kind("banned")
class Banned(NamedTuple):
    """A card is banned in the draft."""

    seat: Seat
    card: str


@EVENTS.kind("picked")
class Picked(NamedTuple):
    """A card is picked in the draft."""

    seat: Seat
    card: str


@EVENTS.kind("kingdom-set")
class KingdomSet(NamedTuple):
    """The kingdom is complete."""

    piles: tuple[str, ...]


@EVENTS.kind("tallied")
class Tallied(NamedTuple):
    """Each seat's Estates, Duchies and Provinces after `round`: 0 is the start, and the last may be cut short."""

    round: int
    hit_points: tuple[tuple[int, ...], ...]


@EVENTS.kind("turn-began")
class TurnBegan(NamedTuple):
    """A player's turn begins."""

    seat: Seat
    round: int


@EVENTS.kind("played")
class Played(NamedTuple):
    """Cards are put into play."""

    seat: Seat
    side: str
    cards: tuple[str, ...]


@EVENTS.kind("replayed")
class Replayed(NamedTuple):
    """A card in play is played again."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("bought")
class Bought(NamedTuple):
    """A card is bought."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("struck")
class Struck(NamedTuple):
    """A hit point is taken from `target`."""

    seat: Seat
    target: Seat
    card: str


@EVENTS.kind("healed")
class Healed(NamedTuple):
    """A hit point is given to `target`."""

    seat: Seat
    target: Seat
    card: str


@EVENTS.kind("went-out")
class WentOut(NamedTuple):
    """A player has lost their last hit point."""

    seat: Seat


@EVENTS.kind("left")
class Left(NamedTuple):
    """The person in `seat` went home, and `bot` plays it from here on."""

    seat: Seat
    bot: str


@EVENTS.kind("side-picked")
class SidePicked(NamedTuple):
    """`seat` picked one of the King's sides for a play of `card`."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("shuffled")
class Shuffled(NamedTuple):
    """A discard pile becomes the draw pile."""

    seat: Seat
    side: str


@EVENTS.kind("drew")
class Drew(NamedTuple):
    """A card's draw. The new hand of each Clean-up goes without saying."""

    seat: Seat
    side: str
    number: int


@EVENTS.kind("saw")
class Saw(NamedTuple):
    """The cards of any draw, told to those who see that hand."""

    seat: Seat
    side: str
    cards: tuple[str, ...]


@EVENTS.kind("gained")
class Gained(NamedTuple):
    """A card is gained. `to` is `discard`, `hand` or `draw`."""

    seat: Seat
    side: str
    card: str
    to: str


@EVENTS.kind("trashed")
class Trashed(NamedTuple):
    """A card is trashed."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("discarded")
class Discarded(NamedTuple):
    """Cards are discarded.

    `source` is `hand`, `draw`, `revealed` or `looking`. Only the card that ends on `top` is seen.
    """

    seat: Seat
    side: str
    source: str
    number: int
    top: str


@EVENTS.kind("revealed")
class Revealed(NamedTuple):
    """Cards are shown to everybody. `source` is `draw`, a whole `hand`, or one `card` of it."""

    seat: Seat
    side: str
    source: str
    cards: tuple[str, ...]


@EVENTS.kind("moved")
class Moved(NamedTuple):
    """Cards that everybody sees go `to` the `hand`, the top of the `draw` pile, or `aside`."""

    seat: Seat
    side: str
    cards: tuple[str, ...]
    to: str


@EVENTS.kind("reacted")
class Reacted(NamedTuple):
    """A card in hand is shown as a Reaction."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("triggered")
class Triggered(NamedTuple):
    """An ability that is not used from the hand."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("lasted")
class Lasted(NamedTuple):
    """A Duration's next-turn effect."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("extra-turn")
class ExtraTurn(NamedTuple):
    """The turn that just began is an extra one."""

    seat: Seat


@EVENTS.kind("borrowed")
class Borrowed(NamedTuple):
    """`card` is played where it lies in the Supply."""

    seat: Seat
    card: str


@EVENTS.kind("looked")
class Looked(NamedTuple):
    """Cards off the draw pile, told to those who see that hand."""

    seat: Seat
    side: str
    cards: tuple[str, ...]


@EVENTS.kind("tucked")
class Tucked(NamedTuple):
    """Cards go unshown `to` the `hand`, the top of the `draw` pile, its `bottom`, `aside` or the `mat`."""

    seat: Seat
    side: str
    number: int
    to: str


@EVENTS.kind("passed")
class Passed(NamedTuple):
    """A card goes to another player. Told to those who see the hand of the giver or of the receiver."""

    seat: Seat
    target: Seat
    card: str


@EVENTS.kind("returned")
class Returned(NamedTuple):
    """`card` goes back on its pile."""

    seat: Seat
    side: str
    card: str


@EVENTS.kind("chose")
class Chose(NamedTuple):
    """One of a card's options is chosen."""

    seat: Seat
    card: str
    option: str


@EVENTS.kind("named")
class Named(NamedTuple):
    """A card is named."""

    seat: Seat
    card: str


@EVENTS.kind("token-moved")
class TokenMoved(NamedTuple):
    """An `embargo` token goes on the pile `card`, a `trade-route` token leaves it, or a `pirate` token is taken."""

    seat: Seat
    token: str
    card: str


@EVENTS.kind("order-set")
class OrderSet(NamedTuple):
    """The standing order to use a Reaction."""

    seat: Seat
    on: bool
    card: str = "moat"


@EVENTS.kind("blocked")
class Blocked(NamedTuple):
    """`patch` kept a step of `card` from happening to `seat`. It is private if it would give a hand away."""

    seat: Seat
    card: str
    patch: str


@EVENTS.kind("ended")
class Ended(NamedTuple):
    """The game is over.

    `reason` is `king-out`, `knights-out`, `round-limit` or `piles`. Only classic has `scores`.

    `hands` and `decks` hold each seat's last hand and all its cards; the King's carry their side.
    """

    reason: str
    round: int
    hands: tuple[tuple[str, ...], ...]
    decks: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
