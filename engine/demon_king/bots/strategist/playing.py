"""Follows a plan through a turn. What a plan does not bear on is answered as `veteran` would."""

from random import Random

from engine.core.questions import Answer
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.buying import best_purchase, wishes
from engine.demon_king.bots.strategist.classic import best_card
from engine.demon_king.bots.strategist.plan import Plan, Stance
from engine.demon_king.bots.treasures import next_treasure
from engine.demon_king.bots.veteran import veteran
from engine.demon_king.bots.veteran.playing import worth_now
from engine.demon_king.bots.veteran.ratings import JUNK, REPLAYERS, TERMINALS, WORTH
from engine.demon_king.bots.veteran.worth import Appraiser
from engine.demon_king.card import ACTION, Ref, card_of, side_of
from engine.demon_king.moves import END, MONEY
from engine.demon_king.patches import MOST_ACTIONS, lock_on
from engine.demon_king.questions import Choice, PickCards
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import ACTIONS, TREASURES, Turn

_COINS_TO_KEEP = 6
_COINS_TO_KEEP_LATE = 9


def follow(plan: Plan, stance: Stance | None, sight: Sight, question: Turn | Choice, rng: Random) -> Answer:
    """Classic has no `stance`."""
    if isinstance(question, Turn):
        if question.phase == ACTIONS and (action := _best_action(sight, question)):
            return action
        if question.phase in (ACTIONS, TREASURES) and sight.has_other_treasures and (treasure := next_treasure(sight)):
            return treasure
        if question.phase == ACTIONS:
            return MONEY
        if not question.buys:
            return END
        return (best_purchase(sight, question, plan, stance) if stance else _classic_buy(sight, question, plan)) or END
    if isinstance(question, PickCards) and question.owner == sight.seat:
        if (question.topic, question.card) == ("trash", "chapel"):
            return _allowed(question, _dead_wood(sight))
        if question.topic == "gain" and question.source == "supply" and (gain := _wanted_gain(sight, question, plan)):
            return [gain]
    return veteran(sight, question, rng)


def _classic_buy(sight: Sight, turn: Turn, plan: Plan) -> str | None:
    cards = [card for card, left in sight.supply.items() if left and CARDS[card].cost <= turn.coins]
    card = best_card(sight, cards, plan, spare_buy=turn.buys > 1)
    return f"buy/{card}" if card else None


def _best_action(sight: Sight, turn: Turn) -> str | None:
    """Villages first, then the others that give an Action back, then draws for as long as an Action is left over."""
    if not turn.actions or not (held := sight.held(ACTION)):
        return None
    useful = {ref: worth for ref in held if (worth := _worth_now(sight, card_of(ref))) > 0}
    if not useful or turn.refusal(f"play/{next(iter(useful))}") is not None:
        return None
    last = turn.actions_spent == MOST_ACTIONS - 1 and not sight.classic

    def rank(ref: Ref) -> tuple[int, float]:
        card = CARDS[card_of(ref)]
        if card.id in REPLAYERS:
            return (4 if any(card_of(other) not in (*REPLAYERS, "chapel") for other in useful) else -1), 0
        if last or card.id in JUNK:
            return 0, useful[ref]
        if card.id not in TERMINALS:
            return 2 + (card.id != "cellar"), useful[ref]
        return int(turn.actions > 1 and card.cards > 0), useful[ref]

    return f"play/{max(useful, key=rank)}"


def _worth_now(sight: Sight, card: str) -> float:
    if card == "chapel":
        return 0.7 * len(_dead_wood(sight))
    if card == "library":
        return 0.5 * (8 - len(sight.hand))
    if card in ("moneylender", "mine", "remodel") and sight.classic:
        hand, late = sight.hand, sight.supply["province"] <= 4
        fodder = {
            "moneylender": ["copper"],
            "mine": ["copper", "silver"],
            "remodel": ["curse", "gold" if late else "estate"],
        }
        return (1.7 if late and card == "remodel" else WORTH[card].alone) * any(one in hand for one in fodder[card])
    return worth_now(sight, card)


def _dead_wood(sight: Sight) -> list[Ref]:
    """The cards in hand that the deck is better without, worst first. It keeps enough coins to go on buying."""
    sizes, owned = sight.sizes(sight.seat), sight.owned(sight.seat)
    hand = [ref for ref in sight.hand if sight.classic or not lock_on(sizes, side_of(ref))]
    early = sight.supply["province"] > 5 if sight.classic else sight.round < 10
    wood = [ref for ref in hand if card_of(ref) in JUNK or (early and ref == "estate")]
    if not early:
        return wood
    coins = sum([CARDS[card].coins * copies for card, copies in owned.items()])
    spare = coins - (_COINS_TO_KEEP if sight.round < 7 else _COINS_TO_KEEP_LATE) * len(sizes)
    return wood + [ref for ref in hand if card_of(ref) == "copper"][: max(0, spare)]


def _allowed(question: PickCards, refs: list[Ref]) -> list[Ref]:
    picked: list[Ref] = []
    for ref in refs:
        if question.why_not(ref, picked) is None:
            picked.append(ref)
    return picked


def _wanted_gain(sight: Sight, question: PickCards, plan: Plan) -> Ref | None:
    offered = question.open_after()
    if not offered or sight.classic:
        return best_card(sight, offered, plan, must=True)
    appraiser, piles = Appraiser(sight), {ref: CARDS[card_of(ref)].pile for ref in offered}
    worths = wishes(sight, plan, appraiser, piles.values())
    best = max(offered, key=lambda ref: (worths[piles[ref]], appraiser.sides_for(card_of(ref))[0] == side_of(ref)))
    return best if worths[piles[best]] > 0 else None
