"""The ten piles of the kingdom: picked beforehand, drawn at random, or drafted."""

from collections.abc import Collection, Sequence
from itertools import cycle

from engine.core.audience import PUBLIC, Seat
from engine.core.chance import Chance
from engine.core.messages import Message
from engine.core.questions import Flow, Option
from engine.demon_king.card import card_name
from engine.demon_king.events import Banned, KingdomSet, Picked
from engine.demon_king.questions import PickWord
from engine.demon_king.sets import EXCLUDED, kingdom_piles, why_excluded
from engine.demon_king.setup import DRAFT, KINGDOM_SIZE, DemonKingSetup
from engine.demon_king.table import Table

BAN = "ban"
PICK = "pick"
MOST_BANS = 3
_KINGS_PICKS = (2, 4, 6, 8)


def draft_order(setup: DemonKingSetup) -> list[tuple[str, Seat]]:
    """Every step of a draft and who takes it. The knights' rotation runs on from the bans into the picks."""
    knights = cycle(setup.turn_order[:-1])
    bans = 2 * min(1 + len(setup.expansions), MOST_BANS)
    steps = [(BAN, step % 2 == 0) for step in range(bans)]
    steps += [(PICK, step in _KINGS_PICKS) for step in range(KINGDOM_SIZE)]
    return [(topic, setup.king if by_king else next(knights)) for topic, by_king in steps]


def draw_kingdom(chance: Chance, expansions: Collection[str], picked: Sequence[str] = ()) -> tuple[str, ...]:
    """`picked`, filled up to a kingdom at random."""
    free = [pile for pile in kingdom_piles(expansions) if pile not in picked]
    return (*picked, *chance.shuffle("kingdom", free))[:KINGDOM_SIZE]


def choose_kingdom(table: Table) -> Flow[None]:
    setup = table.setup
    if setup.kingdom == DRAFT:
        yield from _draft(table)
    elif isinstance(setup.kingdom, tuple):
        for pile in setup.kingdom:
            table.add_pile(pile)
    else:
        for pile in draw_kingdom(table.chance, setup.expansions):
            table.add_pile(pile)
    table.finish_supply()
    table.tell(PUBLIC, KingdomSet(tuple(sorted(table.kingdom))))


def _draft(table: Table) -> Flow[None]:
    piles = kingdom_piles(table.setup.expansions)
    barred: dict[Option, Message] = {card: why_excluded(card) for card in EXCLUDED}
    for number, (topic, seat) in enumerate(draft_order(table.setup), start=1):
        free = tuple(pile for pile in piles if pile not in barred)
        question = PickWord(
            key=f"draft/{number}", topic=topic, options=free, barred=dict(barred), seat=seat, owner=seat
        )
        pile = yield from table.ask(question, undoable=False)
        if topic == BAN:
            table.banned.append(pile)
            table.tell(PUBLIC, Banned(seat, pile))
        else:
            table.add_pile(pile)
            table.tell(PUBLIC, Picked(seat, pile))
        barred[pile] = Message("demon-king-banned" if topic == BAN else "demon-king-in-kingdom", card=card_name(pile))
