"""Which cards to pick when a card asks."""

from collections.abc import Callable

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran.playing import is_playable_later, worth_now
from engine.demon_king.bots.veteran.ratings import JUNK, USE_IN_HAND, WORTH
from engine.demon_king.bots.veteran.worth import Appraiser
from engine.demon_king.card import ACTION, Ref, card_of, has_type, side_of
from engine.demon_king.questions import PickCards
from engine.demon_king.sets import CARDS

Liking = Callable[[str], float]
"""Above 0, picking a card is better than not."""


def pick_cards(sight: Sight, question: PickCards) -> list[Ref]:
    """Takes the best card while more are needed or it is better than none."""
    liking = _liking(sight, question)
    likes = {ref: liking(card_of(ref)) for ref in question.cards}
    if question.topic == "gain" and question.owner == sight.seat and sight.is_king:
        appraiser = Appraiser(sight)
        likes = {
            ref: like - 0.01 * (appraiser.sides_for(card_of(ref))[0] != side_of(ref)) for ref, like in likes.items()
        }
    picked: list[Ref] = []
    while options := question.open_after(picked):
        best = max(options, key=likes.__getitem__)
        if len(picked) >= question.least and likes[best] <= 0:
            break
        picked.append(best)
    return [] if question.or_none and sum(likes[ref] for ref in picked) <= 0 else picked


def use_now(sight: Sight, card: str) -> float:
    """In its own turn, an Action card is of no use without an Action."""
    return USE_IN_HAND[card] if not sight.has_turn or is_playable_later(sight, card) else 0.5


def _liking(sight: Sight, question: PickCards) -> Liking:
    if question.owner != sight.seat:
        sign = 1 if sight.is_enemy(question.owner) else -1
        if question.topic == "gain":
            return lambda card: -sign * WORTH[card].alone
        return lambda card: sign * (USE_IN_HAND[card] if question.topic == "discard" else CARDS[card].cost)
    match question.purpose or question.topic:
        case "gain":
            return Appraiser(sight).worth
        case "trash":
            return lambda card: _wish_to_trash(sight, question.card, card)
        case "discard":
            return _wish_to_discard(sight, question)
        case "top" if question.source == "hand":
            return lambda card: 1.1 - use_now(sight, card)
        case "top" | "order":
            return USE_IN_HAND.__getitem__
        case "plays" if question.card == "counterfeit":
            return lambda card: {"spoils": 3, "copper": 2}.get(card, -1)
        case "plays":
            return lambda card: worth_now(sight, card)
        case "pick":
            # Only a Village or the like leaves an Action for what Library draws.
            return lambda card: -1 if sight.actions else 1
        case "show" if question.card == "mint":
            return lambda card: WORTH[card].alone
        case "show" | "pass" | "return":
            return lambda card: -WORTH[card].alone
        case "keep":
            return lambda card: WORTH[card].alone if not is_playable_later(sight, card) else -abs(USE_IN_HAND[card] - 1)
        case "watchtower":
            return lambda card: abs(WORTH[card_of(question.on[0])].alone)
        case "royal-seal":
            return lambda card: WORTH[card_of(question.on[0])].alone
        case "urchin":
            return lambda card: 1 - sight.owned(sight.seat)["mercenary"]
    return lambda card: 1


def _wish_to_discard(sight: Sight, question: PickCards) -> Liking:
    if question.or_none:
        return lambda card: 0.5 - USE_IN_HAND[card]
    for_coins = question.card in ("secret-chamber", "vault") or question.purpose == "discard"
    if question.source == "looking":
        return lambda card: -USE_IN_HAND[card]
    return lambda card: (0.9 if for_coins else 1.1) - use_now(sight, card)


def _wish_to_trash(sight: Sight, source: str, card: str) -> float:
    if card in JUNK or card == "fortress":
        return 3 - USE_IN_HAND[card] * (card in JUNK)
    if source == "mine":
        return {"silver": 2, "copper": 1}.get(card, -1)
    if source == "death-cart" and has_type(card, ACTION):
        return 1.2 - WORTH[card].alone
    if source == "remodel" and card == "gold" and sight.classic and sight.supply["province"] <= 4:
        return 4
    if card == "estate" and sight.supply["province"] > 4:
        return 2
    if card == "copper" and source in ("moneylender", "loan", "mercenary"):
        return 1
    return -1 - CARDS[card].cost
