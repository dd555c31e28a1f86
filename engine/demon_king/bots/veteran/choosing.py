"""Which word to say when a card or the draft asks: a side, an option, a name or a pile."""

from collections import Counter
from random import Random

from engine.core.audience import Seat
from engine.core.questions import Answer, Option
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran.picking import use_now
from engine.demon_king.bots.veteran.ratings import HANDS_OUT, JUNK, USE_IN_HAND, WORTH
from engine.demon_king.bots.veteran.worth import worth_of_harm, worth_of_play
from engine.demon_king.card import ACTION, ATTACK, card_of, side_of
from engine.demon_king.draft import BAN, PICK
from engine.demon_king.patches import lock_on
from engine.demon_king.questions import PickWord
from engine.demon_king.sets import CARDS


def pick_word(sight: Sight, question: PickWord, rng: Random) -> Answer:
    if question.topic in (BAN, PICK):
        # A little chance, so that two drafts are not the same.
        sign = 1 if question.topic == PICK else -1
        return max(question.options, key=lambda pile: sign * _edge(sight, str(pile)) + rng.uniform(0, 0.3))
    if question.topic == "side":
        return max(question.options, key=lambda side: _side_appeal(sight, question, str(side)))
    wishes = _names(sight, question) if question.topic == "name" else _options(sight, question)
    return next((wish for wish in wishes if wish in question.options), question.options[0])


def _names(sight: Sight, question: PickWord) -> list[Option]:
    if question.card == "contraband":
        return ["province" if sight.round > 4 else "gold"] if sight.is_enemy(question.owner) else ["curse"]
    if question.card == "embargo":
        # Only knights heal. A knight spoils the Attack that the King would like best.
        return ["estate" if sight.is_king else max(sight.supply, key=lambda pile: WORTH[pile].harm)]
    unseen = sum((sight.unseen(sight.seat, side) for side in sight.sizes(sight.seat)), Counter[str]())
    return [max(sorted(unseen), key=lambda card: unseen[card] * (0.3 + USE_IN_HAND[card]), default="copper")]


def _options(sight: Sight, question: PickWord) -> list[Option]:
    """Best first. `None` is no."""
    hand, shown = [card_of(ref) for ref in sight.hand], [card_of(ref) for ref in question.shown]
    sizes = sight.sizes(sight.seat)
    junk = sum(card_of(ref) in JUNK and not lock_on(sizes, side_of(ref)) for ref in sight.hand)
    stuck = not sight.actions and bool(sight.held(ACTION))
    uses = sorted(use_now(sight, card) for card in hand)
    poor = bool(shown) and sum(USE_IN_HAND[card] for card in shown) <= len(shown)
    match question.card:
        case "pawn":
            return ["action", "coin", "card"] if stuck else ["coin", "card"]
        case "steward":
            return ["trash" if junk > 1 and min(sizes.values()) > 12 and sight.round < 8 else "coins"]
        case "squire":
            return ["actions" if stuck else "silver" if sight.round < 8 else "buys"]
        case "minion":
            return ["redraw" if sum(uses) < 2 + worth_of_harm(sight, "urchin") else "coins"]
        case "torturer":
            return ["discard" if sum(uses[:2]) <= 1.2 and sight.supply["curse"] else "curse"]
        case "native-village":
            return ["take" if sum(len(sight.deck(sight.seat, side).mat) for side in sizes) > 1 else "store"]
        case "pirate-ship":
            return ["coins" if sight.pirate_tokens >= 3 else "raid"]
        case "count":
            price = "discard" if sum(uses[:2]) <= 1 else "top" if uses and uses[0] <= 1 else "copper"
            return [price, "coins"]
        case "graverobber":
            return ["rob" if any(3 <= CARDS[card].cost <= 6 for card in sight.trash) else "trade"]
        case "hermit":
            return ["from-discard" if JUNK.intersection(shown) else None]
        case "death-cart":
            return [None if any(card in JUNK and card != "curse" for card in hand) else "self"]
        case "mining-village":
            return ["trash" if sight.round > 5 else None]
        case "watchtower":
            return ["trash" if WORTH[shown[0]].alone < 0 else "top"]
        case "pearl-diver":
            return [None if poor else "top"]
        case "catacombs":
            return ["discard" if poor else "take"]
    return [None] if shown and poor == sight.is_enemy(question.owner) else []


def _edge(sight: Sight, pile: str) -> float:
    """How much more a pile does for this team than for the other."""
    # The King's Attacks hit every knight, while theirs hit each other too.
    for_king = WORTH[pile].harm * (len(sight.knights()) - 0.5)
    for_knights = 0.5 * CARDS[pile].buys + 0.8 * (pile == "library") + 0.4 * bool(CARDS[pile].reaction)
    edge = for_king - for_knights
    return (edge if sight.is_king else -edge) + 0.1 * worth_of_play(sight, pile)


def _side_appeal(sight: Sight, question: PickWord, side: str) -> float:
    deck = sight.deck(question.owner, side)
    if ATTACK in CARDS[question.card].types and question.owner != sight.seat:
        if question.card in HANDS_OUT:
            return -deck.size
        return deck.hand_size + _richness(sight, question.owner, side) / 10
    if question.card in ("counting-house", "hermit", "scavenger"):
        return deck.discard_size
    wanted = max(1, CARDS[question.card].cards)
    appeal = min(wanted, deck.draw_size + deck.discard_size) * _richness(sight, question.owner, side)
    return -appeal if question.card == "tribute" else appeal


def _richness(sight: Sight, seat: Seat, side: str) -> float:
    """The mean coins of the cards that are not in view."""
    unseen = sight.unseen(seat, side)
    return sum(CARDS[card].coins * copies for card, copies in unseen.items()) / max(1, unseen.total())
