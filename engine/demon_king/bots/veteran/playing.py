"""Which Action card to play, and the answer to whatever a card or the draft asks."""

from collections.abc import Callable
from random import Random

from engine.core.audience import Seat
from engine.core.questions import Answer
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran.worth import TERMINALS, WORTH, Appraiser, worth_of_play
from engine.demon_king.card import ACTION, ATTACK, Ref, card_of, side_of
from engine.demon_king.draft import BAN, PICK
from engine.demon_king.patches import MOST_ACTIONS
from engine.demon_king.questions import PickCards, PickWord
from engine.demon_king.sets import CARDS
from engine.demon_king.turn import Turn


def best_action(sight: Sight, turn: Turn) -> str | None:
    """Cards that give an Action back come first. An Attack that costs the team more than it gives is held back."""
    actions = [ref for ref in sight.hand if ACTION in CARDS[card_of(ref)].types]
    useful = [ref for ref in actions if worth_of_play(sight, card_of(ref)) > 0]
    if not useful or turn.refusal(f"play/{useful[0]}") is not None:
        return None
    last = turn.actions_spent == MOST_ACTIONS - 1 and not sight.classic

    def rank(ref: Ref) -> tuple[bool, float]:
        card = card_of(ref)
        if card == "throne-room" and any(card_of(other) != card for other in useful):
            return True, 0 if any(card_of(other) in TERMINALS for other in useful if other != ref) else 9
        return not last and card not in TERMINALS, worth_of_play(sight, card)

    return f"play/{max(useful, key=rank)}"


def _use_in_hand(card: str) -> float:
    """About the coins that a card in hand is good for."""
    if ACTION not in CARDS[card].types:
        return CARDS[card].coins
    return 2 * sum(map(abs, WORTH[card])) if card in WORTH else 1


def _is_junk(card: str) -> bool:
    return ACTION not in CARDS[card].types and not CARDS[card].coins


def pick_cards(sight: Sight, question: PickCards) -> list[Ref]:
    """Takes the best card while more are needed or it is better than none."""
    liking = _liking(sight, question)
    picked: list[Ref] = []
    while options := question.open_after(picked):
        best = max(options, key=liking)
        if len(picked) >= question.least and liking(best) <= 0:
            break
        picked.append(best)
    return picked


def _liking(sight: Sight, question: PickCards) -> Callable[[Ref], float]:
    match question.topic:
        case "gain":
            appraiser = Appraiser(sight)
            return lambda ref: (
                appraiser.worth(card_of(ref)) - 0.01 * appraiser.sides_for(card_of(ref)).index(side_of(ref))
            )
        case "trash" if question.owner != sight.seat:
            sign = 1 if sight.is_enemy(question.owner) else -1
            return lambda ref: sign * CARDS[card_of(ref)].cost
        case "trash":
            return lambda ref: _wish_to_trash(sight, question.card, card_of(ref))
        case "discard" | "top":
            return lambda ref: 1.1 - _use_in_hand(card_of(ref))
        case "plays":
            return lambda ref: worth_of_play(sight, card_of(ref))
        case "pick":
            # Only a Village or the like leaves an Action for what Library draws.
            return lambda ref: -1 if sight.actions else 1
        case _:
            return lambda ref: 1


def _wish_to_trash(sight: Sight, source: str, card: str) -> float:
    if card == "curse":
        return 3
    if source == "mine":
        return {"silver": 2, "copper": 1}.get(card, -1)
    if source == "remodel" and card == "gold" and sight.classic and sight.supply["province"] <= 4:
        return 4
    if card == "estate" and sight.supply["province"] > 4:
        return 2
    return 1 if card == "copper" and source == "moneylender" else -1 - CARDS[card].cost


def pick_word(sight: Sight, question: PickWord, rng: Random) -> Answer:
    if question.topic in (BAN, PICK):
        # A little chance, so that two drafts are not the same.
        sign = 1 if question.topic == PICK else -1
        return max(question.options, key=lambda pile: sign * _edge(sight, str(pile)) + rng.uniform(0, 0.3))
    if question.topic == "side":
        return max(question.options, key=lambda side: _side_appeal(sight, question, str(side)))
    if question.shown:
        poor = _use_in_hand(card_of(question.shown[0])) <= 1
        return question.options[0] if poor != sight.is_enemy(question.owner) else None
    return question.options[0]


def _edge(sight: Sight, pile: str) -> float:
    """How much more a pile does for this team than for the other."""
    # The King's Attacks hit every knight, while theirs hit each other too.
    for_king = (WORTH[pile].harm if pile in WORTH else 0) * (len(sight.knights()) - 0.5)
    for_knights = 0.5 * CARDS[pile].buys + 0.8 * (pile == "library") + 0.4 * bool(CARDS[pile].reaction)
    edge = for_king - for_knights
    return (edge if sight.is_king else -edge) + 0.1 * worth_of_play(sight, pile)


def _side_appeal(sight: Sight, question: PickWord, side: str) -> float:
    deck = sight.deck(question.owner, side)
    if ATTACK in CARDS[question.card].types and question.owner != sight.seat:
        if question.card == "witch":
            return -deck.size
        return deck.hand_size + _richness(sight, question.owner, side) / 10
    wanted = max(1, CARDS[question.card].cards)
    return min(wanted, deck.draw_size + deck.discard_size) * _richness(sight, question.owner, side)


def _richness(sight: Sight, seat: Seat, side: str) -> float:
    """The mean coins of the cards of this side that are not in view."""
    deck, unseen = sight.deck(seat, side), sight.owned(seat, side)
    unseen.subtract((*(deck.hand or ()), *deck.play))
    return sum(CARDS[card].coins * copies for card, copies in unseen.items()) / max(1, unseen.total())
