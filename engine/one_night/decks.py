"""Ready-made decks, and advice on home-made ones."""

from collections.abc import Collection, Sequence
from itertools import count
from random import Random

from engine.core.messages import Message
from engine.one_night.night.draws import gives_artifacts
from engine.one_night.night.laps import most_laps
from engine.one_night.night.ripples import could_ripple
from engine.one_night.places import CENTRE
from engine.one_night.role import Role, Team, Trait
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
    "first-light": "werewolf mystic-wolf apprentice-seer witch robber revealer "
    "bodyguard troublemaker dream-wolf paranormal-investigator minion hunter villager",
    "the-pack": "alpha-wolf mystic-wolf seer witch troublemaker paranormal-investigator "
    "robber bodyguard tanner minion revealer drunk hunter",
    "relics": "werewolf werewolf sentinel curator seer robber "
    "troublemaker prince cursed minion aura-seer apprentice-seer tanner",
    "first-bite": "vampire master priest marksman pickpocket gremlin "
    "cupid diseased renfield instigator seer robber villager",
    "daggers": "vampire count assassin apprentice-assassin marksman gremlin "
    "priest pickpocket copycat cupid renfield instigator diseased",
    "epic-battle": "werewolf werewolf vampire seer robber marksman "
    "troublemaker gremlin priest cupid master mystic-wolf hunter",
    "first-contact": "alien alien cow psychic rascal exposer oracle mortician leader blob synthetic-alien robber seer",
    "rivals": "groob zerb leader psychic rascal cow exposer nostradamus oracle body-snatcher mortician empath blob",
}
PRESETS = tuple(_ROWS)
_BRISK_LAPS, BEARABLE_LAPS = 3, 4
_PLAYERS_FOR_AN_EPIC_BATTLE = 6
_SHARE_OF_EPIC_BATTLES = 0.25
_ATTEMPTS = 20


def in_wake_order(deck: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(deck, key=list(ROLES).index))


def in_tonights_order(cards: Sequence[str], steps: Sequence[str]) -> list[str]:
    """Each role once, by the night's own `steps`, in which dusk moves the Doppelgänger up."""
    roles = dict.fromkeys(in_wake_order(cards))
    return sorted(roles, key=lambda role: [steps.index(step.id) for step in ROLES[role].steps] or [len(steps)])


def settings_that_matter(deck: Sequence[str], players: int) -> list[str]:
    """The switches of a setup that make a difference to this deck."""
    roles = [ROLES[card] for card in deck]
    matter = {
        "lone_wolf": any(step.needs_setting == "lone_wolf" for role in roles for step in role.steps),
        "bonus_artifacts": gives_artifacts(roles),
        "ripples": could_ripple(roles, players),
    }
    return [setting for setting, matters in matter.items() if matters]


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
    if any(_monster_kinds(deck)) and Team.WEREWOLF not in _monster_kinds(deck):
        staples.sort(key=lambda card: ROLES[card].team == Team.WEREWOLF)  # Or it would become an Epic Battle.
    for index, card in enumerate(staples):
        if len(cards) < size and cards.count(card) < staples[: index + 1].count(card):
            cards.append(card)
    cards.sort(key=lambda card: (not ROLES[card].kind, card == "villager", not ROLES[card].steps))
    return in_wake_order(cards[:size])


def _monster_kinds(deck: Sequence[str]) -> list[Team]:
    """One for each monster card."""
    return [kind for card in deck if (kind := ROLES[card].kind) and kind == ROLES[card].team]


def advice(deck: Sequence[str], players: int, *, in_laps: bool = True) -> list[Message]:
    """What is legal but odd about `deck`."""
    notes, monsters = [], _monster_kinds(deck)
    if in_laps and (laps := most_laps(deck)) > BEARABLE_LAPS:
        notes.append(Message("one-night-advice-long-night", laps=laps))
    if len(monsters) < 2:
        notes.append(Message("one-night-advice-few-monsters", count=len(monsters)))
    if len(set(monsters)) > 1 and players < _PLAYERS_FOR_AN_EPIC_BATTLE:
        notes.append(Message("one-night-advice-small-epic"))
    if sum(Trait.MASON in ROLES[card].traits for card in deck) == 1:
        notes.append(Message("one-night-advice-lone-mason"))
    return notes


def random_deck(players: int, boxes: Collection[str], rng: Random) -> tuple[str, ...]:
    """A deck that gets no advice and takes at most three laps. The base box helps out if `boxes` cannot fill one."""
    for attempt in count():
        allowed = {*boxes, "base"} if attempt >= _ATTEMPTS else boxes
        cards = [role for role in ROLES.values() if role.box in allowed for _ in range(role.copies)]
        deck = _try_a_deck(players, rng.sample(cards, len(cards)), rng)
        if len(deck) == players + len(CENTRE) and not advice(deck, players):
            break
    return in_wake_order(deck)


def _try_a_deck(players: int, cards: list[Role], rng: Random) -> list[str]:
    kinds = list(dict.fromkeys(_monster_kinds([role.id for role in cards])))
    epic = players >= _PLAYERS_FOR_AN_EPIC_BATTLE and len(kinds) > 1 and rng.random() < _SHARE_OF_EPIC_BATTLES
    monsters = [role for role in cards if role.kind in kinds[: 1 + epic] and role.kind == role.team]
    deck = [role.id for role in monsters[: 2 + (players >= _PLAYERS_FOR_AN_EPIC_BATTLE) + (epic and players > 8)]]
    for role in (role for role in cards if role.kind != role.team):
        needed = role.pointless_without
        added = [role.id] * (role.copies if needed and needed in role.traits else 1)
        has_company = not needed or len(added) > 1 or any(needed in ROLES[card].traits for card in deck)
        fits = len(deck + added) <= players + len(CENTRE) and deck.count(role.id) < role.copies
        if has_company and fits and most_laps(deck + added) <= _BRISK_LAPS:
            deck += added
    return deck
