"""Follows a plan through a turn. What a plan does not bear on is answered as `veteran` would."""

from random import Random

from engine.core.questions import Answer
from engine.demon_king.bots.sight import Sight
from engine.demon_king.bots.strategist.classic import best_buy, best_gain, finishing_buy
from engine.demon_king.bots.strategist.hand import best_action, dead_wood, to_discard, to_replay
from engine.demon_king.bots.strategist.mode import best_purchase
from engine.demon_king.bots.strategist.plan import LIKE_VETERAN, Plan, Style, Task
from engine.demon_king.bots.strategist.worth import Valuer, style_of
from engine.demon_king.bots.treasures import next_treasure
from engine.demon_king.bots.veteran import veteran
from engine.demon_king.bots.veteran.worth import Appraiser
from engine.demon_king.card import Ref, card_of, side_of
from engine.demon_king.moves import END, MONEY
from engine.demon_king.questions import Choice, PickCards
from engine.demon_king.turn import ACTIONS, TREASURES, Turn


def follow(task: Task, plan: Plan, sight: Sight, question: Turn | Choice, rng: Random) -> Answer:
    if plan.style != LIKE_VETERAN:
        style = style_of(task, plan)
        if isinstance(question, Turn):
            return _move(sight, question, style, plan)
        if isinstance(question, PickCards) and (picked := _pick(sight, question, style, plan)) is not None:
            return picked
    return veteran(sight, question, rng)


def _move(sight: Sight, turn: Turn, style: Style, plan: Plan) -> str:
    if turn.phase == ACTIONS and (action := best_action(sight, turn, style.taste)):
        return action
    if turn.phase in (ACTIONS, TREASURES) and sight.has_other_treasures and (treasure := next_treasure(sight)):
        return treasure
    if turn.phase == ACTIONS:
        return MONEY
    if turn.buys and sight.classic and (buy := finishing_buy(sight, turn)):
        return buy
    if not turn.buys or (turn.coins < 2 and not turn.discount):
        return END
    return (best_buy if sight.classic else best_purchase)(sight, turn, Valuer(sight, style, plan)) or END


def _pick(sight: Sight, question: PickCards, style: Style, plan: Plan) -> list[Ref] | None:
    if question.owner != sight.seat:
        return None
    match question.purpose or question.topic, question.source:
        case "trash", "hand" if question.card == "chapel":
            picked: list[Ref] = []
            for ref in dead_wood(sight, style.taste):
                picked += [ref] * (question.why_not(ref, picked) is None)
            return picked
        case "discard" | "top", "hand" if not question.or_none:
            return to_discard(sight, question, style.taste)
        case "plays", "hand" if question.card in ("throne-room", "kings-court"):
            return to_replay(sight, question, style.taste)
        case "gain", "supply" if question.least and question.card != "mine" and (offered := question.open_after()):
            return [_gain(sight, offered, Valuer(sight, style, plan))]
    return None


def _gain(sight: Sight, offered: list[Ref], valuer: Valuer) -> Ref:
    if sight.classic:
        return best_gain(sight, offered, valuer)
    sides_for = Appraiser(sight).sides_for
    return max(offered, key=lambda ref: (valuer.worth(card_of(ref)), sides_for(card_of(ref))[0] == side_of(ref)))
