"""Dark Ages, but for its mixed piles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.questions import Flow
from engine.demon_king.card import (
    ACTION,
    ATTACK,
    CURSE,
    DURATION,
    LOOTER,
    REACTION,
    RUINS,
    TREASURE,
    VICTORY,
    Definer,
    When,
    ability,
    card_of,
    has_type,
)
from engine.demon_king.patches import NO_FREE_HIT_POINTS
from engine.demon_king.sets.intrigue import guess_top_card

if TYPE_CHECKING:
    from engine.demon_king.play import Play

EXCLUDED = {"feodum": VICTORY} | dict.fromkeys(("hovel", "necropolis", "overgrown-estate"), "shelter")

action = Definer("dark-ages", ACTION)
treasure = Definer("dark-ages", TREASURE)

action("mystic", cost=5, actions=1, coins=2)(guess_top_card)
action("bandit-camp", cost=5, cards=1, actions=2, brings="spoils")(lambda play: play.gain_card("spoils"))

action("fortress", cost=4, cards=1, actions=2)
ability("fortress", When.THIS_IS_TRASHED)(lambda use: use.leave_trash_for_hand())

action("hunting-grounds", cost=6, cards=4)
ability("hunting-grounds", When.THIS_IS_TRASHED)(lambda use: use.tell_blocked(NO_FREE_HIT_POINTS))


@action("poor-house", cost=1, coins=4)
def poor_house(play: Play) -> None:
    """Show your hand, and lose a coin for each Treasure in it."""
    play.show_hand()
    # The King's coins are counted from minus his penalty.
    play.turn.coins = max(play.turn.coins - play.holds(TREASURE), -play.turn.penalty)


def _beg_for_silver(use: Play) -> Flow[None]:
    use.discard_this()
    yield from use.gain_card("silver", to="draw")
    yield from use.gain_card("silver")


@action("beggar", REACTION, cost=2, reaction=_beg_for_silver)
def beggar(play: Play) -> Flow[None]:
    """Gain three Coppers into your hand."""
    yield from play.gain_card("copper", times=3, to="hand")


@action("squire", cost=2, coins=1)
def squire(play: Play) -> Flow[None]:
    """Take two Actions, two Buys or a Silver."""
    match (yield from play.choose("actions", "buys", "silver")):
        case "actions":
            play.turn.actions += 2
        case "buys":
            play.turn.buys += 2
        case _:
            yield from play.gain_card("silver")


@ability("squire", When.THIS_IS_TRASHED)
def promote_squire(use: Play) -> Flow[None]:
    """Gain any Attack card."""
    yield from use.gain(only=ATTACK)


@action("vagrant", cost=2, cards=1, actions=1)
def vagrant(play: Play) -> Flow[None]:
    """Take your top card if it is a Curse or a Ruins."""
    top = yield from play.reveal(1)
    play.take_revealed([ref for ref in top if has_type(card_of(ref), CURSE) or has_type(card_of(ref), RUINS)])
    yield from play.put_back()


@action("forager", cost=3, actions=1, buys=1)
def forager(play: Play) -> Flow[None]:
    """Trash a card from your hand, and take a coin for each kind of Treasure in the trash."""
    yield from play.trash_from_hand()
    play.turn.coins += sum(has_type(card, TREASURE) for card in set(play.table.trash))


@action("hermit", cost=3, brings="madman")
def hermit(play: Play) -> Flow[None]:
    """You may trash a card that is no Treasure, from your hand or discards. Gain one that costs 3 or less."""

    def no_treasure(card: str) -> bool:
        return not has_type(card, TREASURE)

    discards = yield from play.search_discards()
    if discards and (yield from play.agrees("from-discard", shown=discards)):
        yield from play.trash_from_discards(discards, no_treasure)
    else:
        yield from play.trash_from_hand(least=0, only=no_treasure)
    yield from play.gain(up_to=3)


@ability("hermit", When.IN_PLAY_AT_CLEAN_UP, only_if=lambda use: not use.turn.has_bought)
def go_mad(use: Play) -> Flow[None]:
    """After a turn with no buy, it is trashed for a Madman."""
    if (yield from use.trash_this()):
        yield from use.gain_card("madman")


action("market-square", REACTION, cost=3, cards=1, actions=1, buys=1)


@ability("market-square", When.HELD_AT_A_TRASHING)
def market_square(use: Play) -> Flow[None]:
    """When a card of yours is trashed, discard this for a Gold."""
    use.discard_this()
    yield from use.gain_card("gold")


@action("sage", cost=3, actions=1)
def sage(play: Play) -> Flow[None]:
    """Take your next card that costs 3 or more."""
    play.take_revealed((yield from play.reveal_until(play.costing(3))))
    play.discard_revealed()


@action("storeroom", cost=3, buys=1)
def storeroom(play: Play) -> Flow[None]:
    """Discard cards to draw as many, and then discard cards for a coin each."""
    discarded = yield from play.discard_from_hand(least=0, most=play.hand_size)
    yield from play.draw(len(discarded))
    yield from play.discard_for_coins(again=True)


@action("urchin", ATTACK, cost=3, cards=1, actions=1, brings="mercenary")
def urchin(play: Play) -> Flow[None]:
    """Each victim discards until four cards are left."""
    for victim in play.victims:
        yield from victim.discard_down_to(4)


def _can_enlist(use: Play) -> bool:
    return use.about is not use.copy and not use.lock_of(use.copy)


@ability("urchin", When.IN_PLAY_AT_AN_ATTACK, optional=True, only_if=_can_enlist)
def enlist(use: Play) -> Flow[None]:
    """When you play another Attack card, you may trash this for a Mercenary."""
    yield from use.trash_this()
    yield from use.gain_card("mercenary")


@action("armory", cost=4)
def armory(play: Play) -> Flow[None]:
    """Gain a card that costs 4 or less onto your draw pile."""
    yield from play.gain(up_to=4, to="draw")


@action("death-cart", LOOTER, cost=4)
def death_cart(play: Play) -> Flow[None]:
    """You may trash this or an Action card from your hand for five coins."""
    if play.can_leave(play.copy) and (yield from play.agrees("self")):
        yield from play.trash_this()
    elif not (yield from play.trash_from_hand(least=0, only=ACTION)):
        return
    play.turn.coins += 5


@ability("death-cart", When.THIS_IS_GAINED)
def load_cart(use: Play) -> Flow[None]:
    """It comes with two Ruins."""
    for _ in range(2):
        yield from use.gain_card(use.table.top(RUINS))


@action("ironmonger", cost=4, cards=1, actions=1)
def ironmonger(play: Play) -> Flow[None]:
    """Reveal your top card, and discard it if you like. An Action card gives an Action, and a Treasure a coin."""
    for card in map(card_of, (yield from play.reveal(1))):
        if (yield from play.agrees("discard")):
            play.discard_revealed()
        yield from play.put_back()
        yield from play.take(actions=has_type(card, ACTION), coins=has_type(card, TREASURE))


@action("marauder", ATTACK, LOOTER, cost=4, brings="spoils")
def marauder(play: Play) -> Flow[None]:
    """Gain a Spoils. Each victim gains a Ruins."""
    yield from play.gain_card("spoils")
    for victim in play.victims:
        yield from victim.suffer_gain(RUINS)


@action("procession", cost=4)
def procession(play: Play) -> Flow[None]:
    """You may play an Action card twice, trash it, and gain one that costs exactly 1 more. No Duration will do."""
    played = yield from play.play_from_hand(
        lambda card: has_type(card, ACTION) and not has_type(card, DURATION), times=2
    )
    if played:
        yield from play.trash_copy(played)
        yield from play.gain(exactly=play.cost(played.card) + 1, only=ACTION)


@action("rats", cost=4, cards=1, actions=1, copies=20)
def rats(play: Play) -> Flow[None]:
    """Gain a Rats, and trash another kind of card from your hand."""
    yield from play.gain_card("rats")
    if play.holds("rats") == play.hand_size:
        play.show_hand()
    else:
        yield from play.trash_from_hand(only=lambda card: card != "rats")


ability("rats", When.THIS_IS_TRASHED)(lambda use: use.take(cards=1))


@action("scavenger", cost=4, coins=2)
def scavenger(play: Play) -> Flow[None]:
    """You may discard your draw pile. Put one of your discards on top of it."""
    if (yield from play.agrees("discard")):
        yield from play.side(matters=any(deck.draw or deck.discard for deck in play.player.decks))
        yield from play.discard_draw_pile()
    yield from play.put_back_from_discards()


@action("wandering-minstrel", cost=4, cards=1, actions=2)
def wandering_minstrel(play: Play) -> Flow[None]:
    """Of your top three cards, only the Action cards go back."""
    yield from play.reveal(3)
    play.discard_revealed(lambda card: not has_type(card, ACTION))
    yield from play.put_back()


@action("band-of-misfits", cost=5)
def band_of_misfits(play: Play) -> Flow[None]:
    """Play a cheaper Action card where it lies in the Supply."""
    yield from play.play_from_supply(lambda card: has_type(card, ACTION) and play.cost(card) < play.cost(play.card))


@action("catacombs", cost=5)
def catacombs(play: Play) -> Flow[None]:
    """Look at three cards. Take them, or discard them and draw three."""
    cards = yield from play.look_at(3)
    if not cards or (yield from play.choose("take", "discard")) == "take":
        play.take_revealed(cards)
    else:
        play.discard_revealed()
        yield from play.draw(3)


@ability("catacombs", When.THIS_IS_TRASHED)
def loot_catacombs(use: Play) -> Flow[None]:
    """Gain a cheaper card."""
    yield from use.gain(up_to=use.cost(use.card) - 1)


@action("count", cost=5)
def count(play: Play) -> Flow[None]:
    """Pay one of three prices, and then take one of three rewards."""
    match (yield from play.choose("discard", "top", "copper")):
        case "discard":
            yield from play.discard_from_hand(least=2, most=2)
        case "top":
            yield from play.put_back_from_hand(1)
        case _:
            yield from play.gain_card("copper")
    match (yield from play.choose("coins", "trash", "duchy")):
        case "coins":
            play.turn.coins += 3
        case "trash":
            yield from play.trash_from_hand(least=play.hand_size, most=play.hand_size)
        case _:
            play.tell_blocked(NO_FREE_HIT_POINTS)


@treasure("counterfeit", cost=5, coins=1, buys=1)
def counterfeit(play: Play) -> Flow[None]:
    """You may play a Treasure twice, and then trash it."""
    if played := (yield from play.play_from_hand(TREASURE, times=2)):
        yield from play.trash_copy(played)


@action("cultist", ATTACK, LOOTER, cost=5, cards=2)
def cultist(play: Play) -> Flow[None]:
    """Each victim gains a Ruins. You may play another Cultist."""
    for victim in play.victims:
        yield from victim.suffer_gain(RUINS)
    yield from play.play_from_hand("cultist", times=1)


ability("cultist", When.THIS_IS_TRASHED)(lambda use: use.take(cards=3))


@action("graverobber", cost=5)
def graverobber(play: Play) -> Flow[None]:
    """Gain a card that costs 3 to 6 from the trash, or trade an Action card for one that costs at most 3 more."""
    if (yield from play.choose("rob", "trade")) == "rob":
        yield from play.gain_from_trash([*filter(play.costing(3, 6), play.table.trash)], to="draw")
    else:
        for trashed in (yield from play.trash_from_hand(only=ACTION)):
            yield from play.gain(up_to=play.cost(trashed) + 3)


@action("junk-dealer", cost=5, cards=1, actions=1, coins=1)
def junk_dealer(play: Play) -> Flow[None]:
    """Trash a card from your hand."""
    yield from play.trash_from_hand()


@action("pillage", ATTACK, cost=5, brings="spoils")
def pillage(play: Play) -> Flow[None]:
    """Trash this. Each victim with five or more cards discards the one that you pick. Gain two Spoils."""
    yield from play.trash_this()
    for victim in play.victims:
        if (yield from victim.holds_at_least(5)):
            yield from victim.discard_from_shown_hand(decider=play)
    yield from play.gain_card("spoils", times=2)


@action("rebuild", cost=5, actions=1)
def rebuild(play: Play) -> Flow[None]:
    """Dig for a Victory card. No deck holds one, so everything is discarded."""
    yield from play.reveal_until(VICTORY)
    play.discard_revealed()


def ambush(play: Play) -> Flow[list[str]]:
    """Each victim reveals two cards, trashes one that costs 3 to 6, and discards the rest."""
    trashed = []
    for victim in play.victims:
        yield from victim.reveal(2)
        trashed += yield from victim.trash_revealed(play.costing(3, 6))
        victim.discard_revealed()
    return trashed


@action("rogue", ATTACK, cost=5, coins=2)
def rogue(play: Play) -> Flow[None]:
    """Gain a card that costs 3 to 6 from the trash. If there is none, ambush the victims."""
    if loot := [*filter(play.costing(3, 6), play.table.trash)]:
        yield from play.gain_from_trash(loot)
    else:
        yield from ambush(play)


@action("altar", cost=6)
def altar(play: Play) -> Flow[None]:
    """Trash a card from your hand. Even if none goes, gain one that costs 5 or less."""
    yield from play.trash_from_hand()
    yield from play.gain(up_to=5)


@action("madman", cost=0, actions=2, outside=True)
def madman(play: Play) -> Flow[None]:
    """Return this to its pile to double your hand."""
    if play.return_this():
        yield from play.draw(play.hand_size)


@action("mercenary", ATTACK, cost=0, outside=True)
def mercenary(play: Play) -> Flow[None]:
    """You may trash two cards for two cards and two coins, and to make each victim discard down to three."""
    if len((yield from play.trash_from_hand(least=2, most=2, or_none=True))) == 2:
        yield from play.take(cards=2, coins=2)
        for victim in play.victims:
            yield from victim.discard_down_to(3)


@treasure("spoils", cost=0, coins=3, copies=15, outside=True)
def spoils(play: Play) -> None:
    """It goes back to its pile."""
    play.return_this()
