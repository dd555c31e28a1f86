"""What to do with the cards in hand: which to play, to play twice, to discard and to trash."""

from math import floor

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.plan import Taste
from engine.demon_king.bots.veteran.playing import worth_now
from engine.demon_king.bots.veteran.ratings import JUNK, REPLAYERS, TERMINALS, USE_IN_HAND, VILLAGES
from engine.demon_king.card import ACTION, ATTACK, Ref, card_of, has_type, side_of
from engine.demon_king.patches import MOST_ACTIONS, lock_on
from engine.demon_king.questions import PickCards
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import Turn

_STRANDED = 0.3
"""The use of an Action card for which no Action is left."""
_CANTRIP = 1.6
_MORE_COINS_LATE = 3


def best_action(sight: Sight, turn: Turn, taste: Taste) -> str | None:
    """Those that give an Action back come first, and then draws for as long as an Action is left over."""
    useful = _useful(sight, taste) if turn.actions else {}
    if not useful or turn.refusal(f"play/{next(iter(useful))}") is not None:
        return None
    last = turn.actions_spent == MOST_ACTIONS - 1 and not sight.classic

    def rank(ref: Ref) -> tuple[float, float]:
        card = CARDS[card_of(ref)]
        if card.id in REPLAYERS:
            return (4 if any(card_of(other) not in (*REPLAYERS, "chapel") for other in useful) else -1), 0
        if last or card.id in JUNK:
            return 0, useful[ref]
        if card.id not in TERMINALS:
            return 2 + (card.id != "cellar"), useful[ref]
        # Library draws more once the others are out of the hand.
        return (turn.actions > 1) * (-0.5 if card.id == "library" else card.cards > 0), useful[ref]

    return f"play/{max(useful, key=rank)}"


def to_replay(sight: Sight, question: PickCards, taste: Taste) -> list[Ref]:
    """With no Action left and more cards to play, it is one that gives Actions."""
    useful = _useful(sight, taste)
    several = sum(ref in useful and card_of(ref) not in REPLAYERS for ref in question.cards) > 1

    def appeal(ref: Ref) -> float:
        card = card_of(ref)
        if card in REPLAYERS:
            return 20 * several
        if card in ("chapel", "library"):
            return useful[ref] / 4
        return useful[ref] + 10 * (several and not sight.actions and CARDS[card].actions > 0)

    return sorted((ref for ref in question.open_after() if ref in useful), key=appeal, reverse=True)[:1]


def _useful(sight: Sight, taste: Taste) -> dict[Ref, float]:
    return {ref: worth for ref in sight.held(ACTION) if (worth := _worth_now(sight, card_of(ref), taste)) > 0}


def _worth_now(sight: Sight, card: str, taste: Taste) -> float:
    match card:
        case "chapel":
            return 0.7 * len(dead_wood(sight, taste))
        case "library" | "watchtower":
            return 0.5 * (7 + (card == "library") - len(sight.hand))
        case "moneylender":
            return 1.2 * ("copper" in map(card_of, _unlocked(sight)))
        case "mine":
            return 1.1 * any(card_of(ref) in ("copper", "silver") for ref in _unlocked(sight))
        case "remodel" if sight.classic:
            hand, late = sight.hand, _is_late(sight)
            return 2.5 if late and "gold" in hand else 0.9 * ("curse" in hand or (not late and "estate" in hand))
    worth, draws = worth_now(sight, card), CARDS[card].cards
    if draws and card in TERMINALS and not has_type(card, ATTACK):
        return worth * max(0.1, min(1, sight.left_to_draw() / draws))
    return worth


def _is_late(sight: Sight) -> bool:
    return sight.supply["province"] <= 4 if sight.classic else sight.round >= 10


def _unlocked(sight: Sight) -> list[Ref]:
    """The cards in hand that may leave their deck."""
    sizes = sight.sizes(sight.seat)
    return [ref for ref in sight.hand if sight.classic or not lock_on(sizes, side_of(ref))]


def dead_wood(sight: Sight, taste: Taste) -> list[Ref]:
    """What a Chapel should take, worst first. It leaves enough coins to go on buying."""
    hand = _unlocked(sight)
    wood = [ref for ref in hand if card_of(ref) in JUNK]
    if not _is_late(sight):
        coins = sum([CARDS[card].coins * copies for card, copies in sight.owned(sight.seat).items()])
        spare = floor(coins - (taste.keep + _MORE_COINS_LATE * (sight.round >= 7)) * (1 + sight.is_king))
        wood += [ref for ref in hand if ref == "estate"]
        wood += [ref for ref in hand if card_of(ref) == "copper"][: max(0, spare)]
    return wood[:4]


def to_discard(sight: Sight, question: PickCards, taste: Taste) -> list[Ref]:
    """The least useful that it must give up, and then any that are of less use than what they bring."""
    redraws = question.card in ("cellar", "storeroom") and not question.purpose
    brings = _use_of_a_draw(sight) if redraws else 0.9
    picked: list[Ref] = []
    for use, ref in sorted(_uses(sight, taste)):
        if (len(picked) < question.least or use < brings) and question.why_not(ref, picked) is None:
            picked.append(ref)
    return picked


def _uses(sight: Sight, taste: Taste) -> list[tuple[float, Ref]]:
    """About the coins that each card is good for in this hand. The best terminals get the Actions."""
    held = [card_of(ref) for ref in sight.held(ACTION)]
    actions = sight.actions if sight.has_turn else 1 + sight.is_king
    left = actions + sum(CARDS[card].actions - 1 for card in held if card in VILLAGES)
    uses = []
    for ref in sorted(sight.hand, key=lambda ref: -USE_IN_HAND[card_of(ref)]):
        card = card_of(ref)
        use = USE_IN_HAND[card]
        if card in held and card not in JUNK:
            if not actions:
                use = _STRANDED
            elif card in REPLAYERS:
                use = 2 if len(held) > 1 else _STRANDED
            elif card in TERMINALS:
                left -= 1
                use = _STRANDED if left < 0 else len(dead_wood(sight, taste)) if card == "chapel" else use
            elif CARDS[card].cards:
                use = max(use, _CANTRIP)
        uses.append((use, ref))
    return uses


def _use_of_a_draw(sight: Sight) -> float:
    """From the better deck. An Action card counts as a coin."""
    means = []
    for side in sight.sizes(sight.seat):
        cards = [*sight.unseen(sight.seat, side).elements()]
        coins = sum(1 if has_type(card, ACTION) and card not in JUNK else CARDS[card].coins for card in cards)
        means.append(coins / max(1, len(cards)))
    return max(0.35, min(1.5, max(means)))
