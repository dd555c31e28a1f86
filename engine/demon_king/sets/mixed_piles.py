"""The two mixed piles of Dark Ages: the Knight cards and the Ruins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.questions import Flow
from engine.demon_king.card import (
    ACTION,
    ATTACK,
    CARDS,
    KNIGHT,
    RUINS,
    VICTORY,
    Card,
    Definer,
    When,
    ability,
    has_type,
)
from engine.demon_king.sets.dark_ages import ambush
from engine.demon_king.sets.seaside import keep_or_discard

if TYPE_CHECKING:
    from engine.demon_king.play import Play

EXCLUDED = {"dame-josephine": VICTORY}

action = Definer("dark-ages", ACTION)

CARDS["knights"] = Card("knights", 5, (ACTION, ATTACK, KNIGHT), action.of_set, 9, in_kingdom=True, pile="knights")
CARDS[RUINS] = Card(RUINS, 0, (ACTION, RUINS), action.of_set, 50, pile=RUINS)


def joust(play: Play) -> Flow[None]:
    """Ambush the victims. If that trashes a Knight card, this one falls too."""
    trashed = yield from ambush(play)
    if any(has_type(card, KNIGHT) for card in trashed):
        yield from play.trash_this()


action("dame-molly", ATTACK, KNIGHT, cost=5, actions=2, copies=1, pile="knights")(joust)
action("dame-sylvia", ATTACK, KNIGHT, cost=5, coins=2, copies=1, pile="knights")(joust)
action("sir-bailey", ATTACK, KNIGHT, cost=5, cards=1, actions=1, copies=1, pile="knights")(joust)
action("sir-destry", ATTACK, KNIGHT, cost=5, cards=2, copies=1, pile="knights")(joust)
action("sir-martin", ATTACK, KNIGHT, cost=4, buys=2, copies=1, pile="knights")(joust)
action("sir-vander", ATTACK, KNIGHT, cost=5, copies=1, pile="knights")(joust)
ability("sir-vander", When.THIS_IS_TRASHED)(lambda use: use.gain_card("gold"))


@action("dame-anna", ATTACK, KNIGHT, cost=5, copies=1, pile="knights")
def dame_anna(play: Play) -> Flow[None]:
    """First you may trash up to two cards from your hand."""
    yield from play.trash_from_hand(least=0, most=2)
    yield from joust(play)


@action("dame-natalie", ATTACK, KNIGHT, cost=5, copies=1, pile="knights")
def dame_natalie(play: Play) -> Flow[None]:
    """First you may gain a card that costs 3 or less."""
    yield from play.gain(up_to=3, least=0)
    yield from joust(play)


@action("sir-michael", ATTACK, KNIGHT, cost=5, copies=1, pile="knights")
def sir_michael(play: Play) -> Flow[None]:
    """First each victim discards until three cards are left."""
    for victim in play.victims:
        yield from victim.discard_down_to(3)
    yield from joust(play)


action("abandoned-mine", RUINS, cost=0, coins=1, pile=RUINS)
action("ruined-library", RUINS, cost=0, cards=1, pile=RUINS)
action("ruined-market", RUINS, cost=0, buys=1, pile=RUINS)
action("ruined-village", RUINS, cost=0, actions=1, pile=RUINS)
action("survivors", RUINS, cost=0, pile=RUINS)(lambda play: keep_or_discard(play, 2))
