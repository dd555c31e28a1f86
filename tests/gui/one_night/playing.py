"""Games of One Night from any box, played through the window."""

from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.one_night.day import DayScreen
from tests.gui.playing import NAMES, take_turn


def deal(table, cards, names=NAMES, ripple=None, **variants):
    """`cards` are dealt in order, the last three to the centre. A ripple falls on seat 1."""
    cards = cards.split() if isinstance(cards, str) else list(cards)
    outcomes = {f"variant/{key.replace('_', '-')}": variant for key, variant in variants.items()}
    outcomes |= {"ripple/happens": "yes" if ripple else "no", "ripple/id": ripple, "ripple/seat": 1}
    table.seat(names[: len(cards) - 3])
    table.chance = WrittenChance({"deal": cards, **outcomes})
    table.app.start_game("one-night", OneNightSetup(deck=sorted(cards), bonus_artifacts=True))
    return table


def acting(options):
    """The first pick that is not declining. The centre comes first, as it leads a Seer on to a second pick."""
    return min(options, key=lambda option: (option == "pick-None", option != "pick-c0"))


def play_the_night(table, choose=acting, look=lambda: None):
    while not isinstance(table.screen, DayScreen):
        if table.has("continue"):
            look()
            table.click("continue")
        else:
            take_turn(table, choose, look)
    return table


def vote_and_reveal(table):
    """Everybody points at the first player that they may."""
    table.click("point")
    table.wait(5)
    while not table.offered("confirm"):
        table.click(table.offered("target-")[0])
    table.click("confirm")
    table.hold()
