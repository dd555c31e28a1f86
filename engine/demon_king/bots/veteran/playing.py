"""Which card to play next."""

from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.veteran.ratings import JUNK, MUST_TRASH, REPLAYERS, TERMINALS, USE_IN_HAND
from engine.demon_king.bots.veteran.worth import worth_of_play
from engine.demon_king.card import ACTION, Ref, card_of, has_type
from engine.demon_king.patches import MOST_ACTIONS, lock_on
from engine.demon_king.turn import Turn

_POOR_HAND = 5


def worth_now(sight: Sight, card: str) -> float:
    """Of playing `card` with this hand. Nothing or less means that it is better held back."""
    if card in JUNK:
        return 0.01
    if card in MUST_TRASH and not _can_spare_a_card(sight, card):
        return 0
    match card:
        case "treasure-map":
            return 4 * (sum(card_of(ref) == card for ref in sight.hand) > 1)
        case "tactician":
            rest = sum(USE_IN_HAND[card_of(ref)] for ref in sight.hand) - USE_IN_HAND[card]
            return 1.1 * (0 < rest < _POOR_HAND)
        case "outpost" if sight.in_extra_turn:
            return 0
        case "death-cart":
            return 2
    return worth_of_play(sight, card)


def _can_spare_a_card(sight: Sight, card: str) -> bool:
    sizes = sight.sizes(sight.seat)
    if sight.classic or (card != "ambassador" and all(lock_on(sizes, side) for side in sizes)):
        return True
    thins_coppers = card in ("junk-dealer", "forager", "altar", "expand", "trading-post")
    return any(card_of(ref) in JUNK or (thins_coppers and card_of(ref) == "copper") for ref in sight.hand)


def best_action(sight: Sight, turn: Turn) -> str | None:
    """Cards that give an Action back come first. An Attack that costs the team more than it gives is held back."""
    actions = sight.held(ACTION) if turn.actions else ()
    useful = {ref: worth for ref in actions if (worth := worth_now(sight, card_of(ref))) > 0}
    if not useful or turn.refusal(f"play/{next(iter(useful))}") is not None:
        return None
    last = turn.actions_spent == MOST_ACTIONS - 1 and not sight.classic

    def rank(ref: Ref) -> tuple[bool, float]:
        card = card_of(ref)
        if card in REPLAYERS and any(card_of(other) != card for other in useful):
            return True, 0 if any(card_of(other) in TERMINALS for other in useful if other != ref) else 9
        return not last and card not in TERMINALS and card not in JUNK, useful[ref]

    return f"play/{max(useful, key=rank)}"


def is_playable_later(sight: Sight, card: str) -> bool:
    return sight.actions > 0 or not has_type(card, ACTION)
