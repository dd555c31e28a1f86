"""Ready-made decks, and advice on home-made ones."""

from collections.abc import Sequence

from engine.core.messages import Message
from engine.one_night.places import CENTRE
from engine.one_night.role import Trait
from engine.one_night.roles import ROLES

# A table takes as many cards as it needs from the front of a row.
_ROWS = {
    "first-game": "werewolf werewolf seer robber troublemaker villager "
    "villager villager minion hunter drunk tanner insomniac",
    "suspects": "werewolf werewolf seer robber troublemaker tanner "
    "drunk insomniac minion hunter villager villager villager",
    "double-take": "werewolf werewolf doppelganger seer robber troublemaker "
    "insomniac drunk minion tanner hunter villager villager",
    "brotherhood": "werewolf werewolf mason mason robber troublemaker "
    "seer minion insomniac drunk hunter tanner villager",
}
PRESETS = tuple(_ROWS)


def in_wake_order(deck: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(deck, key=list(ROLES).index))


def preset_deck(preset: str, players: int) -> tuple[str, ...]:
    return in_wake_order(_ROWS[preset].split()[: players + len(CENTRE)])


def preset_of(deck: Sequence[str]) -> str | None:
    players = len(deck) - len(CENTRE)
    return next((preset for preset in PRESETS if preset_deck(preset, players) == in_wake_order(deck)), None)


def refit(deck: Sequence[str], players: int) -> tuple[str, ...]:
    """`deck` for a table that has grown or shrunk: a preset stays that preset, and another changes by plain cards."""
    if preset := preset_of(deck):
        return preset_deck(preset, players)
    cards, size = list(deck), players + len(CENTRE)
    staples = [*_ROWS[PRESETS[0]].split(), "mason", "mason"]
    for index, card in enumerate(staples):
        if len(cards) < size and cards.count(card) < staples[: index + 1].count(card):
            cards.append(card)
    cards.sort(key=lambda card: (card != "werewolf", card == "villager", not ROLES[card].steps))
    return in_wake_order(cards[:size])


def advice(deck: Sequence[str]) -> list[Message]:
    """What is legal but odd about `deck`."""

    def count(trait: Trait) -> int:
        return sum(trait in ROLES[card].traits for card in deck)

    notes = []
    if count(Trait.WOLF) < 2:
        notes.append(Message("one-night-advice-few-wolves", count=count(Trait.WOLF)))
    if count(Trait.MASON) == 1:
        notes.append(Message("one-night-advice-lone-mason"))
    return notes
