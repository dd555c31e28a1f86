"""Seaside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.questions import Flow
from engine.demon_king.card import (
    ACTION,
    ATTACK,
    CARDS,
    DURATION,
    TREASURE,
    VICTORY,
    Definer,
    When,
    ability,
)

if TYPE_CHECKING:
    from engine.demon_king.play import Play

EXCLUDED = {"island": VICTORY}

action = Definer("seaside", ACTION)

action("bazaar", cost=5, cards=1, actions=2, coins=1)
action("treasury", cost=5, cards=1, actions=1, coins=1)
action("fishing-village", DURATION, cost=3, actions=2, coins=1)(lambda play: play.next_turn(actions=1, coins=1))
action("caravan", DURATION, cost=4, cards=1, actions=1)(lambda play: play.next_turn(cards=1))
action("merchant-ship", DURATION, cost=5, coins=2)(lambda play: play.next_turn(coins=2))
action("wharf", DURATION, cost=5, cards=2, buys=1)(lambda play: play.next_turn(cards=2, buys=1))
action("explorer", cost=5)(lambda play: play.gain_card("silver", to="hand"))


@ability(
    "treasury", When.IN_PLAY_AT_CLEAN_UP, optional=True, only_if=lambda use: not (use.turn.healed or use.turn.struck)
)
def treasury(use: Play) -> None:
    """After a turn with no strike or heal, it may go on your draw pile."""
    use.put_on_draw_pile()


@action("embargo", cost=2, coins=2)
def embargo(play: Play) -> Flow[None]:
    """Trash this. Even if it stays, put a token on a pile."""
    yield from play.trash_this()
    pile = yield from play.name_pile()
    play.table.embargoes[pile] = play.table.embargoes.get(pile, 0) + 1
    play.move_token("embargo", pile)


@ability("embargo", When.TOKEN_AT_A_BUY)
def embargo_tokens(use: Play) -> Flow[None]:
    """The buyer gains a Curse for each token on the pile."""
    yield from use.gain_card("curse", times=use.table.embargoes[CARDS[use.about.card].pile])


@action("haven", DURATION, cost=2, cards=1, actions=1)
def haven(play: Play) -> Flow[None]:
    """Keep a card from your hand for your next turn."""
    for ref in (yield from play.set_aside_face_down()):
        yield from play.next_turn(back=ref)


@action("lighthouse", DURATION, cost=2, actions=1, coins=1)
def lighthouse(play: Play) -> Flow[None]:
    """You are immune until your next turn, which has one more coin."""
    play.player.guarded = True
    yield from play.next_turn(coins=1)


@action("native-village", cost=2, actions=2)
def native_village(play: Play) -> Flow[None]:
    """Store your top card on your mat, or take all that is there."""
    if (yield from play.choose("store", "take")) == "store":
        play.take_revealed((yield from play.look_at(1)), to="mat")
    else:
        play.take_from_mat()


@action("pearl-diver", cost=2, cards=1, actions=1)
def pearl_diver(play: Play) -> Flow[None]:
    """Look at your bottom card, and move it to the top if you like."""
    if pearl := (yield from play.look_at_bottom()):
        play.take_revealed(pearl, to="draw" if (yield from play.agrees("top")) else "bottom")


@action("ambassador", ATTACK, cost=3)
def ambassador(play: Play) -> Flow[None]:
    """Show a card, and return up to two of it to the Supply. Each victim gains one."""
    for card in (yield from play.show_from_hand()):
        yield from play.return_from_hand(card, most=2)
        for victim in play.victims:
            yield from victim.suffer_gain(card)


@action("lookout", cost=3, actions=1)
def lookout(play: Play) -> Flow[None]:
    """Of your top three cards, trash one, discard one and put the rest back."""
    yield from play.look_at(3)
    yield from play.trash_revealed()
    yield from play.discard_one_revealed()
    yield from play.put_back()


@action("smugglers", cost=3)
def smugglers(play: Play) -> Flow[None]:
    """Gain a card like one that your right neighbour gained in their last turn, if it costs 6 or less."""
    yield from play.gain(up_to=6, only=play.table.others(play.player)[-1].gained.__contains__)


@action("warehouse", cost=3, cards=3, actions=1)
def warehouse(play: Play) -> Flow[None]:
    """Discard three cards."""
    yield from play.discard_from_hand(least=3, most=3)


@action("cutpurse", ATTACK, cost=4, coins=2)
def cutpurse(play: Play) -> Flow[None]:
    """Each victim discards a Copper, or shows a hand with none."""
    for victim in play.victims:
        yield from victim.side(matters=victim.hand_size > 0)
        if victim.holds("copper"):
            victim.discard_one("copper")
        else:
            victim.show_hand()


def keep_or_discard(play: Play, number: int) -> Flow[None]:
    """Look at your top cards. Discard them all, or put them back in any order."""
    if (yield from play.look_at(number)) and (yield from play.agrees("discard")):
        play.discard_revealed()
    yield from play.put_back()


action("navigator", cost=4, coins=2)(lambda play: keep_or_discard(play, 5))


@action("pirate-ship", ATTACK, cost=4)
def pirate_ship(play: Play) -> Flow[None]:
    """Take a coin for each of your tokens, or raid each victim's top two cards for a Treasure and earn a token."""
    if (yield from play.choose("coins", "raid")) == "coins":
        play.turn.coins += play.player.pirate_tokens
        return
    sunk = []
    for victim in play.victims:
        yield from victim.reveal(2)
        sunk += yield from victim.trash_revealed(TREASURE, decider=play)
        victim.discard_revealed()
    if sunk:
        play.player.pirate_tokens += 1
        play.move_token("pirate", play.card)


@action("salvager", cost=4, buys=1)
def salvager(play: Play) -> Flow[None]:
    """Trash a card from your hand for its cost in coins."""
    for trashed in (yield from play.trash_from_hand()):
        play.turn.coins += play.cost(trashed)


@action("sea-hag", ATTACK, cost=4)
def sea_hag(play: Play) -> Flow[None]:
    """Each victim's top card is discarded, and a Curse takes its place."""
    for victim in play.victims:
        yield from victim.reveal(1)
        victim.discard_revealed()
        yield from victim.suffer_gain("curse", to="draw")


@action("treasure-map", cost=4)
def treasure_map(play: Play) -> Flow[None]:
    """Trash this and another from your hand. If both go, gain four Golds onto your draw pile."""
    this = yield from play.trash_this()
    if (yield from play.trash_from_hand(only="treasure-map")) and this:
        yield from play.gain_card("gold", times=4, to="draw")


@action("ghost-ship", ATTACK, cost=5, cards=2)
def ghost_ship(play: Play) -> Flow[None]:
    """Each victim puts cards back on their draw pile until three are left."""
    for victim in play.victims:
        if (yield from victim.holds_at_least(4)):
            yield from victim.put_back_from_hand(victim.hand_size - 3)


@action("outpost", DURATION, cost=5)
def outpost(play: Play) -> Flow[None]:
    """Take an extra turn with a hand of three, but never two in a row."""
    if not play.turn.extra and not play.turn.earns_extra:
        play.turn.earns_extra = True
        yield from play.next_turn()


@action("tactician", DURATION, cost=5)
def tactician(play: Play) -> Flow[None]:
    """Give up your hand, for five more cards, an Action and a Buy in your next turn."""
    if play.discard_hand():
        yield from play.next_turn(cards=5, actions=1, buys=1)
