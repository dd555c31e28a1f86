"""The roles, in the order of their calls. To the rules a house card is a civilian."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.audience import Seat
from engine.core.messages import Message

TOWN, MAFIA = SIDES = ("town", "mafia")
LOVER, ACCOMPLICE, MAFIOSO, DETECTIVE = "lover", "accomplice", "mafioso", "detective"
DOCTOR, WARLOCK, CIVILIAN = "doctor", "warlock", "civilian"
ATTACK, ACCUSE, PROTECT = "attack", "accuse", "protect"
SHIELD, POISON = POTIONS = ("shield", "poison")
NO_POTION = "none"


@dataclass(frozen=True, slots=True)
class Role:
    """A card's rules. It knows the holders of `knows`. One with an `act` is a team, and makes one choice a night."""

    side: str
    knows: str | None = None
    act: str | None = None
    spares_its_own: bool = False
    called_nightly: bool = False


ROLES: Mapping[str, Role] = {
    LOVER: Role(TOWN, knows=LOVER),
    ACCOMPLICE: Role(MAFIA, knows=MAFIOSO),
    MAFIOSO: Role(MAFIA, knows=MAFIOSO, act=ATTACK, spares_its_own=True, called_nightly=True),
    DETECTIVE: Role(TOWN, knows=DETECTIVE, act=ACCUSE, spares_its_own=True, called_nightly=True),
    DOCTOR: Role(TOWN, knows=DOCTOR, act=PROTECT, called_nightly=True),
    WARLOCK: Role(TOWN, called_nightly=True),
    CIVILIAN: Role(TOWN),
}
TEAMS = tuple(name for name, role in ROLES.items() if role.act)


def role_of(card: str) -> Role:
    return ROLES.get(card, ROLES[CIVILIAN])


def role_name(role_id: str) -> Message:
    return Message(f"mafia-role-{role_id}")


def known_to(seat: Seat, cards: Sequence[str]) -> tuple[Seat, ...]:
    known = role_of(cards[seat]).knows
    return tuple(other for other, card in enumerate(cards) if card == known and other != seat)


def calls_of(deck: Sequence[str], night: int) -> tuple[str, ...]:
    """Only the deck decides, so a role is called even when all who held it are dead."""
    return tuple(
        name for name, role in ROLES.items() if name in deck and (role.called_nightly or (night == 1 and role.knows))
    )
