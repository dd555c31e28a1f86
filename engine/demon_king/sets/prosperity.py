"""Prosperity. Point tokens are not used, so what a card would do with them is left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.messages import Message
from engine.core.questions import Flow
from engine.demon_king.card import (
    ACTION,
    ATTACK,
    BARS,
    REACTION,
    REBATES,
    TREASURE,
    VICTORY,
    Definer,
    When,
    ability,
    has_type,
)
from engine.demon_king.patches import forbidden_by

if TYPE_CHECKING:
    from engine.demon_king.play import Play

EXCLUDED = {"platinum": TREASURE, "colony": VICTORY}

action = Definer("prosperity", ACTION)
treasure = Definer("prosperity", TREASURE)

action("monument", cost=4, coins=2)
action("workers-village", cost=4, cards=1, actions=2, buys=1)
action("counting-house", cost=5)(lambda play: play.take_from_discards("copper"))

action("grand-market", cost=6, cards=1, actions=1, buys=1, coins=2)
BARS["grand-market"] = lambda turn: Message("demon-king-copper-in-play") if turn.in_play("copper") else None

action("peddler", cost=8, cards=1, actions=1, coins=1)
REBATES["peddler"] = lambda turn, card, buying: 2 * turn.in_play(ACTION) if buying and card == "peddler" else 0

treasure("quarry", cost=4, coins=1)
REBATES["quarry"] = lambda turn, card, buying: 2 * turn.in_play("quarry") if has_type(card, ACTION) else 0

treasure("talisman", cost=4, coins=1)
treasure("royal-seal", cost=5, coins=2)
treasure("hoard", cost=6, coins=2)


@ability("hoard", When.IN_PLAY_AT_A_BUY, only_if=lambda use: has_type(use.about.card, VICTORY))
def hoard(use: Play) -> Flow[None]:
    """Each strike or heal brings a Gold."""
    yield from use.gain_card("gold")


def _is_cheap_card(use: Play) -> bool:
    return use.cost(use.about.card) <= 4 and not has_type(use.about.card, VICTORY)


@ability("talisman", When.IN_PLAY_AT_A_BUY, only_if=_is_cheap_card)
def talisman(use: Play) -> Flow[None]:
    """Gain a second copy of each cheap card that you buy."""
    yield from use.gain_card(use.about.card)


@ability("royal-seal", When.IN_PLAY_AT_A_GAIN, optional=True, only_if=lambda use: use.about.place)
def royal_seal(use: Play) -> None:
    """What you gain may go on your draw pile."""
    use.put_on_draw_pile()


@treasure("loan", cost=3, coins=1)
def loan(play: Play) -> Flow[None]:
    """Find your next Treasure, and trash or discard it."""
    yield from play.reveal_until(TREASURE)
    yield from play.trash_revealed(TREASURE, least=0)
    play.discard_revealed(TREASURE)
    play.discard_revealed()


@action("trade-route", cost=3, buys=1)
def trade_route(play: Play) -> Flow[None]:
    """Take a coin for each token on the mat, and trash a card from your hand."""
    play.turn.coins += play.table.trade_route
    yield from play.trash_from_hand()


action("watchtower", REACTION, cost=3)(lambda play: play.take(cards=6 - play.hand_size))


@ability("watchtower", When.HELD_AT_A_GAIN)
def watchtower(use: Play) -> Flow[None]:
    """Trash what you gain, or put it on your draw pile."""
    lock = use.lock_of(use.about)
    if (yield from use.choose("trash", "top", barred={"trash": forbidden_by(lock)} if lock else None)) == "trash":
        yield from use.trash_copy(use.about)
    else:
        use.put_on_draw_pile()


@action("bishop", cost=4, coins=1)
def bishop(play: Play) -> Flow[None]:
    """Trash a card from your hand. Everybody else may do the same."""
    yield from play.trash_from_hand()
    for other in play.others():
        yield from other.trash_from_hand(least=0)


@action("city", cost=5, cards=1, actions=2)
def city(play: Play) -> Flow[None]:
    """One empty pile adds a card, and a second a Buy and a coin."""
    empty = [*play.table.supply.values()].count(0)
    yield from play.take(cards=empty >= 1, buys=empty >= 2, coins=empty >= 2)


@treasure("contraband", cost=5, coins=3, buys=1)
def contraband(play: Play) -> Flow[None]:
    """Your left neighbour names a card that you cannot buy this turn."""
    name = yield from play.name_card(decider=play.others()[0])
    play.turn.contraband += (name,)


@action("mint", cost=5)
def mint(play: Play) -> Flow[None]:
    """You may show a Treasure and gain another like it."""
    for card in (yield from play.show_from_hand(least=0, only=TREASURE)):
        yield from play.gain_card(card)


@ability("mint", When.THIS_IS_BOUGHT)
def melt_down(use: Play) -> Flow[None]:
    """Trash the Treasures that you have in play."""
    yield from use.trash_all_in_play(TREASURE)


@action("mountebank", ATTACK, cost=5, coins=2)
def mountebank(play: Play) -> Flow[None]:
    """Each victim discards a Curse, or else gains a Curse and a Copper."""
    for victim in play.victims:
        yield from victim.side(matters=True)
        if not (yield from victim.discard_from_hand(least=0, most=1, only="curse")):
            yield from victim.suffer_gain("curse")
            yield from victim.suffer_gain("copper")


@action("rabble", ATTACK, cost=5, cards=3)
def rabble(play: Play) -> Flow[None]:
    """Each victim discards the Actions and Treasures among their top three cards."""
    for victim in play.victims:
        yield from victim.reveal(3)
        victim.discard_revealed(lambda card: has_type(card, ACTION) or has_type(card, TREASURE))
        yield from victim.put_back()


@action("vault", cost=5, cards=2)
def vault(play: Play) -> Flow[None]:
    """Discard cards for a coin each. Everybody else may discard two to draw one."""
    yield from play.discard_for_coins()
    for other in play.others():
        if len((yield from other.discard_from_hand(least=2, most=2, or_none=True))) == 2:
            yield from other.draw(1)


@treasure("venture", cost=5, coins=1)
def venture(play: Play) -> Flow[None]:
    """Find your next Treasure and play it."""
    found = yield from play.reveal_until(TREASURE)
    play.discard_revealed(lambda card: not has_type(card, TREASURE))
    yield from play.play_revealed(found)


@action("goons", ATTACK, cost=6, buys=1, coins=2)
def goons(play: Play) -> Flow[None]:
    """Each victim discards until three cards are left."""
    for victim in play.victims:
        yield from victim.discard_down_to(3)


treasure("bank", cost=7)(lambda play: play.take(coins=play.turn.in_play(TREASURE)))


@action("expand", cost=7)
def expand(play: Play) -> Flow[None]:
    """Trash a card from your hand, and gain one that costs at most 3 more."""
    for trashed in (yield from play.trash_from_hand()):
        yield from play.gain(up_to=play.cost(trashed) + 3)


@action("forge", cost=7)
def forge(play: Play) -> Flow[None]:
    """Trash any cards from your hand, and gain one that costs exactly as much as all of them."""
    trashed = yield from play.trash_from_hand(least=0, most=play.hand_size)
    yield from play.gain(exactly=sum(map(play.cost, trashed)))


@action("kings-court", cost=7)
def kings_court(play: Play) -> Flow[None]:
    """You may play an Action card from your hand three times."""
    yield from play.play_from_hand(ACTION, times=3)
