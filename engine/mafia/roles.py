"""The roles, each written once from parts, in the order of their calls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.audience import Seat
from engine.core.messages import Message

TOWN, MAFIA, ALONE = SIDES = ("town", "mafia", "jester")
"""Whoever is `ALONE` wins by being voted out, and in no other way."""
LOVER, ACCOMPLICE, MAFIOSO, GODFATHER = "lover", "accomplice", "mafioso", "godfather"
DETECTIVE, DOCTOR, WARLOCK, CIVILIAN = "detective", "doctor", "warlock", "civilian"
KILL, PROTECT, GUARD, INSPECT, SILENCE = EFFECTS = ("kill", "protect", "guard", "inspect", "silence")
ATTACK, ACCUSE, SHIELD, POISON = "attack", "accuse", "shield", "poison"
NO_POWER = "none"


@dataclass(frozen=True, slots=True)
class Power:
    """One thing to do to a player at night. Only protection can be for oneself."""

    id: str
    effect: str
    unstoppable: bool = False

    @property
    def on_oneself(self) -> bool:
        return self.effect == PROTECT


@dataclass(frozen=True, slots=True)
class Role:
    """A card's rules.

    The members of a `team` know each other, count as that role, and make one choice a night. Any other role with
    `powers` acts alone: it must use its power each night, or with `once` may use one a night, each once a game.
    """

    side: str = TOWN
    team: str | None = None
    knows: str | None = None
    """The role whose holders it is shown, though they are no team with it."""
    powers: tuple[Power, ...] = ()
    once: bool = False
    kit: str = "power"
    """What its powers are called together."""
    seems_mafioso: bool = False
    dies_together: bool = False
    last_shot: bool = False
    weight: int = 1
    """What its hand counts once it has come forward."""
    exactly: int | None = None
    """A deck has so many of it, or none."""

    @property
    def misleads(self) -> bool:
        return self.seems_mafioso != (self.team == MAFIOSO)

    def power(self, power_id: str) -> Power:
        return next(power for power in self.powers if power.id == power_id)


Roles = Mapping[str, Role]

ROLES: Roles = {
    LOVER: Role(knows=LOVER, dies_together=True, exactly=2),
    ACCOMPLICE: Role(MAFIA, knows=MAFIOSO),
    MAFIOSO: Role(MAFIA, team=MAFIOSO, powers=(Power(ATTACK, KILL),), seems_mafioso=True),
    GODFATHER: Role(MAFIA, team=MAFIOSO, powers=(Power(ATTACK, KILL),), exactly=1),
    DETECTIVE: Role(team=DETECTIVE, powers=(Power(ACCUSE, INSPECT),)),
    DOCTOR: Role(team=DOCTOR, powers=(Power(PROTECT, PROTECT),)),
    WARLOCK: Role(
        powers=(Power(SHIELD, PROTECT), Power(POISON, KILL, unstoppable=True)), once=True, kit="potion", exactly=1
    ),
    "bodyguard": Role(powers=(Power(GUARD, GUARD),), exactly=1),
    "vigilante": Role(powers=(Power(KILL, KILL),), once=True, exactly=1),
    "hunter": Role(last_shot=True, exactly=1),
    "mayor": Role(weight=2, exactly=1),
    "jester": Role(ALONE, exactly=1),
    CIVILIAN: Role(),
}
TEAMS = tuple(name for name, role in ROLES.items() if role.team == name)


def role_name(role_id: str) -> Message:
    return Message(f"mafia-role-{role_id}")


def call_of(card: str) -> str:
    """The role at whose call a card wakes, and as which it is known to others."""
    return (card in ROLES and ROLES[card].team) or card


def count_of(call: str, cards: Sequence[str]) -> int:
    return sum(call_of(card) == call for card in cards)


def known_to(seat: Seat, cards: Sequence[str], roles: Roles) -> tuple[Seat, ...]:
    role = roles[cards[seat]]
    known = role.team or role.knows
    if known is None:
        return ()
    return tuple(other for other, card in enumerate(cards) if call_of(card) == known and other != seat)


def calls_of(deck: Sequence[str], night: int, roles: Roles) -> tuple[str, ...]:
    """Only the deck decides, so a role is called even when all who held it are dead.

    A house card that only knows the mafiosi has no call: the deal has shown them.
    """
    present = set(map(call_of, deck))
    return tuple(
        name
        for name, role in roles.items()
        if name in present and (role.powers or (night == 1 and role.knows and name in ROLES))
    )
