"""How Mafia's cards look, and what they say."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.core.game import View
from engine.core.messages import Message
from engine.mafia.house import EMBLEMS, HouseCard, house_card_id
from engine.mafia.roles import ALONE, MAFIA, ROLES, TOWN, Role, call_of, count_of, role_name
from engine.mafia.rules import MafiaState
from engine.mafia.setup import MafiaSetup
from gui.kit import theme
from gui.kit.drawing.card_art import CardFace
from gui.table.widgets.role_list import ListedRole
from gui.text import Text

MafiaView = View[MafiaSetup, MafiaState]

ROLE_EMBLEMS = {
    "mafioso": "incognito",
    "detective": "magnify",
    "doctor": "medical-bag",
    "civilian": "home-variant",
    "warlock": "wizard-hat",
    "lover": "heart",
    "accomplice": "handshake",
    "godfather": "hat-fedora",
    "vigilante": "pistol",
    "bodyguard": "shield-account",
    "hunter": "bow-arrow",
    "mayor": "town-hall",
    "jester": "drama-masks",
}
SIDE_COLOURS = {TOWN: theme.VILLAGE, MAFIA: theme.WOLF, ALONE: theme.ALONE}
HOUSE_PAGE = "house-cards"
HOUSE_PORTRAIT = "mafia/house-card"
_HOUSE_EMBLEMS = {house_card_id(index): emblem for index, emblem in enumerate(EMBLEMS)}
_MOST_KINDS_IN_A_LINE = 4
_MOST_HOUSE_KINDS = 3


def in_town(setup: MafiaSetup, message_id: str, **args: int | str) -> Message:
    """With the town's name, if the group has given it one."""
    return Message(f"{message_id}-named", town=setup.town, **args) if setup.town else Message(message_id, **args)


def emblem_of(setup: MafiaSetup, card: str) -> str:
    return ROLE_EMBLEMS.get(card) or setup.house_cards_by_id[card].emblem or _HOUSE_EMBLEMS[card]


def page_of(card: str) -> str:
    return card if card in ROLES else HOUSE_PAGE


def role_names(text: Text, role: str) -> tuple[str, ...]:
    return text.both_names(role_name(role))


def card_names(text: Text, setup: MafiaSetup, card: str) -> tuple[str, ...]:
    return role_names(text, card) if card in ROLES else (setup.house_cards_by_id[card].name,)


def parts_in_words(text: Text, role: Role) -> str:
    """The rule of a role that acts alone, a sentence for each part."""
    often = "once" if role.once else "nightly"
    parts = {
        "mafia-part-mafia": role.side == MAFIA,
        "mafia-part-jester": role.side == ALONE,
        **{f"mafia-part-{often}-{power.effect}": True for power in role.powers},
        "mafia-part-seems-mafioso": role.seems_mafioso,
        "mafia-part-last-shot": role.last_shot,
        "mafia-part-weight": role.weight > 1,
    }
    return " ".join(text(part, count=role.weight) for part, has_it in parts.items() if has_it)


def house_rule(text: Text, card: HouseCard) -> str:
    return f"{parts_in_words(text, card.role)} {card.text}".strip()


def role_rule(text: Text, role: str, team: int = 2) -> str:
    """`team` is how many wake with it. A role with no rule of its own is worded from its parts."""
    written = f"mafia-rule-{role}"
    return text(written, count=team) if text.has(written) else parts_in_words(text, ROLES[role])


def card_rule(text: Text, setup: MafiaSetup, card: str) -> str:
    if card in ROLES:
        return role_rule(text, card, count_of(call_of(card), setup.deck))
    return house_rule(text, setup.house_cards_by_id[card])


def goal_of(text: Text, role: Role) -> str:
    return text(f"mafia-goal-{role.side}")


def role_face(text: Text, role: str, *, with_side: bool = False) -> CardFace:
    (name, *second), side = role_names(text, role), ROLES[role].side
    footnote = second[0] if second else text(f"mafia-side-{side}") if with_side else ""
    return CardFace(ROLE_EMBLEMS[role], SIDE_COLOURS[side], name, footnote, portrait=f"mafia/{role}")


def house_face(card_id: str, name: str, side: str, emblem: str | None, footnote: str = "") -> CardFace:
    """With no emblem of its own it has the portrait of a stranger."""
    portrait = "" if emblem else HOUSE_PORTRAIT
    return CardFace(emblem or _HOUSE_EMBLEMS[card_id], SIDE_COLOURS[side], name, footnote, portrait=portrait)


def card_face(text: Text, setup: MafiaSetup, card: str) -> CardFace:
    if card in ROLES:
        return role_face(text, card, with_side=True)
    own = setup.house_cards_by_id[card]
    return house_face(card, own.name, own.side, own.emblem, text(f"mafia-side-{own.side}"))


def deck_faces(text: Text, deck: Sequence[str], house_cards: Sequence[HouseCard]) -> list[CardFace]:
    """One for each card. Many kinds of house card count as one."""
    faces = [role_face(text, role) for role in ROLE_EMBLEMS for _ in range(deck.count(role))]
    own: Mapping[str, HouseCard] = {house_card_id(index): card for index, card in enumerate(house_cards)}
    house = [house_face(card, own[card].name, own[card].side, own[card].emblem) for card in sorted(deck) if card in own]
    if len(set(house)) > _MOST_HOUSE_KINDS:
        house = [CardFace("script-text", theme.VILLAGE, text("mafia-house-cards"), portrait=HOUSE_PORTRAIT)] * len(
            house
        )
    return faces + house


def listed_roles(text: Text, setup: MafiaSetup) -> list[ListedRole]:
    return [
        ListedRole(
            replace(card_face(text, setup, card), name="", footnote=""),
            " / ".join(card_names(text, setup, card)),
            card_rule(text, setup, card),
            setup.deck.count(card),
        )
        for card in (*ROLE_EMBLEMS, *setup.house_cards_by_id)
        if card in setup.deck
    ]


def deck_in_words(text: Text, setup: MafiaSetup) -> str:
    counts = {" / ".join(role_names(text, role)): setup.deck.count(role) for role in ROLE_EMBLEMS}
    counts[text("mafia-house-cards")] = setup.house_cards_dealt.total()
    kinds = [f"{name} ×{count}" for name, count in counts.items() if count]
    half = -(-len(kinds) // 2)
    lines = [kinds] if len(kinds) <= _MOST_KINDS_IN_A_LINE else [kinds[:half], kinds[half:]]
    return "\n".join("  ·  ".join(line) for line in lines)
