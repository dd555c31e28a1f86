"""The Base set."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.questions import Flow
from engine.demon_king.card import ACTION, ATTACK, BASE, CURSE, REACTION, TREASURE, VICTORY, Definer, basic

if TYPE_CHECKING:
    from engine.demon_king.play import Play

EXCLUDED = {"gardens": VICTORY}

action = Definer(BASE, ACTION)

basic("copper", TREASURE, cost=0, coins=1)
basic("silver", TREASURE, cost=3, coins=2)
basic("gold", TREASURE, cost=6, coins=3)
basic("estate", VICTORY, cost=2, points=1)
basic("duchy", VICTORY, cost=5, points=3)
basic("province", VICTORY, cost=8, points=6)
basic("curse", CURSE, cost=0, points=-1)

action("moat", REACTION, cost=2, cards=2, reaction=lambda play: play.become_immune())
action("village", cost=3, cards=1, actions=2)
action("woodcutter", cost=3, buys=1, coins=2)
action("smithy", cost=4, cards=3)
action("festival", cost=5, actions=2, buys=1, coins=2)
action("laboratory", cost=5, cards=2, actions=1)
action("market", cost=5, cards=1, actions=1, buys=1, coins=1)


@action("cellar", cost=2, actions=1)
def cellar(play: Play) -> Flow[None]:
    """Discard as many cards as you like, then draw the same number."""
    discarded = yield from play.discard_from_hand(least=0, most=play.hand_size)
    yield from play.draw(len(discarded))


@action("chapel", cost=2)
def chapel(play: Play) -> Flow[None]:
    """Trash up to four cards from your hand."""
    yield from play.trash_from_hand(least=0, most=4)


@action("chancellor", cost=3, coins=2)
def chancellor(play: Play) -> Flow[None]:
    """You may turn your whole draw pile into discards."""
    if (yield from play.agrees("discard")):
        yield from play.discard_draw_pile()


@action("workshop", cost=3)
def workshop(play: Play) -> Flow[None]:
    """Gain a card that costs 4 or less."""
    yield from play.gain(up_to=4)


@action("bureaucrat", ATTACK, cost=4)
def bureaucrat(play: Play) -> Flow[None]:
    """Gain a Silver onto your draw pile. Each victim puts a Victory card back, or shows a hand with none."""
    yield from play.gain_card("silver", to="draw")
    for victim in play.victims:
        yield from victim.side(matters=victim.hand_size > 0)
        if victim.holds(VICTORY):
            yield from victim.show_and_put_back(VICTORY)
        else:
            victim.show_hand()


@action("feast", cost=4)
def feast(play: Play) -> Flow[None]:
    """Trash this. Even if it stays, gain a card that costs 5 or less."""
    yield from play.trash_this()
    yield from play.gain(up_to=5)


@action("militia", ATTACK, cost=4, coins=2)
def militia(play: Play) -> Flow[None]:
    """Each victim discards until three cards are left."""
    for victim in play.victims:
        yield from victim.discard_down_to(3)


@action("moneylender", cost=4)
def moneylender(play: Play) -> Flow[None]:
    """You may trash a Copper from your hand for 3 coins."""
    if (yield from play.trash_from_hand(least=0, only="copper")):
        play.turn.coins += 3


@action("remodel", cost=4)
def remodel(play: Play) -> Flow[None]:
    """Trash a card from your hand, and gain one that costs at most 2 more."""
    for trashed in (yield from play.trash_from_hand()):
        yield from play.gain(up_to=play.turn.cost(trashed) + 2)


@action("spy", ATTACK, cost=4, cards=1, actions=1)
def spy(play: Play) -> Flow[None]:
    """You and each victim reveal a top card, and you say whether it is discarded or stays."""
    for target in (play, *play.victims):
        if (yield from target.reveal(1)) and (yield from target.agrees("discard", decider=play)):
            target.discard_revealed()
        else:
            yield from target.put_back()


@action("thief", ATTACK, cost=4)
def thief(play: Play) -> Flow[None]:
    """Each victim reveals two cards and loses the Treasure that you pick. You may gain any of those."""
    loot = []
    for victim in play.victims:
        yield from victim.reveal(2)
        loot += yield from victim.trash_revealed(TREASURE, decider=play)
        victim.discard_revealed()
    yield from play.gain_from_trash(loot, least=0, most=len(loot))


@action("throne-room", cost=4)
def throne_room(play: Play) -> Flow[None]:
    """You may play an Action card from your hand twice."""
    yield from play.play_from_hand(ACTION, times=2)


@action("council-room", cost=5, cards=4, buys=1)
def council_room(play: Play) -> Flow[None]:
    """Every other player draws a card."""
    for other in play.others():
        yield from other.draw(1)


@action("library", cost=5)
def library(play: Play) -> Flow[None]:
    """Draw until you hold seven. You may skip Action cards on the way, which are discarded at the end."""
    while play.hand_size < 7 and (drawn := (yield from play.draw(1))):
        yield from play.set_aside(drawn, ACTION)
    play.discard_revealed()


@action("mine", cost=5)
def mine(play: Play) -> Flow[None]:
    """You may trash a Treasure from your hand, and gain one that costs at most 3 more into your hand."""
    for trashed in (yield from play.trash_from_hand(least=0, only=TREASURE)):
        yield from play.gain(up_to=play.turn.cost(trashed) + 3, only=TREASURE, to="hand")


@action("witch", ATTACK, cost=5, cards=2)
def witch(play: Play) -> Flow[None]:
    """Each victim gains a Curse."""
    for victim in play.victims:
        yield from victim.suffer_gain("curse")


@action("adventurer", cost=6)
def adventurer(play: Play) -> Flow[None]:
    """Reveal cards until two are Treasures. Take those, and discard the others."""
    play.take_revealed((yield from play.reveal_until(TREASURE, 2)))
    play.discard_revealed()
