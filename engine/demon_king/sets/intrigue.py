"""Intrigue. No deck holds a Victory card when an expansion is in use, so what a card would do with one is left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.questions import Flow
from engine.demon_king.card import (
    ACTION,
    ATTACK,
    REACTION,
    TREASURE,
    VICTORY,
    Definer,
    card_of,
    has_type,
)

if TYPE_CHECKING:
    from engine.demon_king.play import Play

EXCLUDED = dict.fromkeys(("great-hall", "duke", "harem", "nobles"), VICTORY)

action = Definer("intrigue", ACTION)

action("baron", cost=4, buys=1)


@action("courtyard", cost=2, cards=3)
def courtyard(play: Play) -> Flow[None]:
    """Put a card from your hand back on your draw pile."""
    yield from play.put_back_from_hand(1)


@action("pawn", cost=2)
def pawn(play: Play) -> Flow[None]:
    """Take two different bonuses, both picked before either is taken."""
    bonuses = ("card", "action", "buy", "coin")
    first = yield from play.choose(*bonuses)
    both = first, (yield from play.choose(*(bonus for bonus in bonuses if bonus != first)))
    yield from play.take(cards="card" in both, actions="action" in both, buys="buy" in both, coins="coin" in both)


def _rearrange_hand(use: Play) -> Flow[None]:
    yield from use.draw(2)
    yield from use.put_back_from_hand(2)


@action("secret-chamber", REACTION, cost=2, reaction=_rearrange_hand)
def secret_chamber(play: Play) -> Flow[None]:
    """Discard cards for a coin each."""
    yield from play.discard_for_coins()


@action("masquerade", cost=3, cards=2)
def masquerade(play: Play) -> Flow[None]:
    """Everybody passes a card to the left. Then you may trash one."""
    yield from play.pass_cards_left()
    yield from play.trash_from_hand(least=0)


@action("shanty-town", cost=3, actions=2)
def shanty_town(play: Play) -> Flow[None]:
    """Show your hand, and draw two cards if it has no Action card."""
    play.show_hand()
    if not play.holds(ACTION):
        yield from play.draw(2)


@action("steward", cost=3)
def steward(play: Play) -> Flow[None]:
    """Draw two cards, take two coins or trash two cards."""
    match (yield from play.choose("cards", "coins", "trash")):
        case "cards":
            yield from play.draw(2)
        case "coins":
            play.turn.coins += 2
        case _:
            yield from play.trash_from_hand(least=2, most=2)


@action("swindler", ATTACK, cost=3, coins=2)
def swindler(play: Play) -> Flow[None]:
    """Each victim's top card is trashed, and you pick one of the same cost in its place."""
    for victim in play.victims:
        yield from victim.reveal(1)
        for trashed in (yield from victim.trash_revealed()):
            yield from victim.gain(exactly=play.cost(trashed), decider=play)
        victim.discard_revealed()


@action("wishing-well", cost=3, cards=1, actions=1)
def guess_top_card(play: Play) -> Flow[None]:
    """Name a card, and take your top card if it is that one."""
    name = yield from play.name_card()
    play.take_revealed([ref for ref in (yield from play.reveal(1)) if card_of(ref) == name])
    yield from play.put_back()


@action("bridge", cost=4, buys=1, coins=1)
def bridge(play: Play) -> None:
    """Everything costs 1 less this turn."""
    play.turn.discount += 1


@action("conspirator", cost=4, coins=2)
def conspirator(play: Play) -> Flow[None]:
    """From your third play of an Action card on, it gives a card and an Action too."""
    if play.turn.plays >= 3:
        yield from play.take(cards=1, actions=1)


@action("coppersmith", cost=4)
def coppersmith(play: Play) -> None:
    """Each Copper gives one more coin this turn."""
    play.turn.copper_bonus += 1


@action("ironworks", cost=4)
def ironworks(play: Play) -> Flow[None]:
    """Gain a card that costs 4 or less. An Action card gives an Action, and a Treasure a coin."""
    for card in (yield from play.gain(up_to=4)):
        yield from play.take(actions=has_type(card, ACTION), coins=has_type(card, TREASURE))


@action("mining-village", cost=4, cards=1, actions=2)
def mining_village(play: Play) -> Flow[None]:
    """You may trash this for two coins."""
    if play.can_leave(play.copy) and (yield from play.agrees("trash")):
        yield from play.trash_this()
        play.turn.coins += 2


@action("scout", cost=4, actions=1)
def scout(play: Play) -> Flow[None]:
    """Reveal four cards and put them back in any order."""
    yield from play.reveal(4)
    yield from play.put_back()


@action("minion", ATTACK, cost=5, actions=1)
def minion(play: Play) -> Flow[None]:
    """Take two coins, or trade your hand for four new cards, as does each victim who holds five or more."""
    if (yield from play.choose("coins", "redraw")) == "coins":
        play.turn.coins += 2
        return
    for target in (play, *play.victims):
        if target is play or (yield from target.holds_at_least(5)):
            target.discard_hand()
            yield from target.draw(4)


@action("saboteur", ATTACK, cost=5)
def saboteur(play: Play) -> Flow[None]:
    """Each victim loses their next card that costs 3 or more, and may gain one that is at least 2 cheaper."""
    for victim in play.victims:
        yield from victim.reveal_until(play.costing(3))
        for trashed in (yield from victim.trash_revealed(play.costing(3))):
            yield from victim.gain(up_to=play.cost(trashed) - 2, least=0)
        victim.discard_revealed()


@action("torturer", ATTACK, cost=5, cards=3)
def torturer(play: Play) -> Flow[None]:
    """Each victim discards two cards or takes a Curse into their hand."""
    for victim in play.victims:
        yield from victim.side(matters=True)
        if (yield from victim.choose("discard", "curse", in_private=True)) == "discard":
            yield from victim.discard_from_hand(least=2, most=2)
        else:
            yield from victim.suffer_gain("curse", to="hand")


@action("trading-post", cost=5)
def trading_post(play: Play) -> Flow[None]:
    """Trash two cards for a Silver in your hand."""
    if len((yield from play.trash_from_hand(least=2, most=2))) == 2:
        yield from play.gain_card("silver", to="hand")


@action("tribute", cost=5)
def tribute(play: Play) -> Flow[None]:
    """Your left neighbour discards two top cards. Each different one gives you two Actions or two coins."""
    neighbour = play.others()[0]
    cards = {card_of(ref) for ref in (yield from neighbour.reveal(2))}
    neighbour.discard_revealed()
    for card in cards:
        yield from play.take(actions=2 * has_type(card, ACTION), coins=2 * has_type(card, TREASURE))


@action("upgrade", cost=5, cards=1, actions=1)
def upgrade(play: Play) -> Flow[None]:
    """Trash a card from your hand, and gain one that costs exactly 1 more."""
    for trashed in (yield from play.trash_from_hand()):
        yield from play.gain(exactly=play.cost(trashed) + 1)
