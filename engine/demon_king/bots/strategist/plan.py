"""A plan for one kingdom and seat, and the numbers that hold for every kingdom."""

from typing import Final, NamedTuple

from engine.demon_king.setup import Settings, falling_penalty

AS_KING: Final = "king"
AS_KNIGHT: Final = "knight"
IN_CLASSIC: Final = "classic"

MONEY, ENGINE, THIN = STYLES = ("money", "engine", "thin")


class Task(NamedTuple):
    """What a plan is made for. The knights share one, and so do all the seats of classic."""

    kingdom: tuple[str, ...]
    players: int
    role: str


class Stance(NamedTuple):
    """How a side weighs building against hit points.

    A Silver is worth `building` in round 1, and `fading` less with each round, down to `least`, or to `while_poor`
    if the deck could seldom strike a Province. A strike is worth `estate`, `duchy` or `province`.

    `urgent`, `soon` and `spare` are for a knight with one, two or more hit points: what it is worth to heal them, or
    for the King what a strike on them is worth besides.
    """

    building: float
    fading: float
    least: float
    while_poor: float
    estate: float
    duchy: float
    province: float
    urgent: float
    soon: float
    spare: float


class Plan(NamedTuple):
    """The cards to prefer, each with its number of copies, the most wanted first.

    The `engine` style wants them more, and `patience` stretches the time spent on building. `focus` weighs a
    knight who is down to two hit points against the others. In classic, the `style` names
    the weights that do the buying, and the wants only tilt those.
    """

    wants: tuple[tuple[str, int], ...] = ()
    style: str = MONEY
    patience: float = 1
    focus: float = 1


# From scripts/tune_demon_king.py.
STANCES = {
    (AS_KING, 2): Stance(2.2, 0.55, 0.6, 1.5, 2.8, 3.9, 4.6, 6.0, 1.1, 0.55),
    (AS_KING, 3): Stance(4.0, 0.85, 0.4, 1.7, 1.6, 2.6, 4.2, 5.5, 1.5, 1.2),
    (AS_KING, 4): Stance(4.0, 0.85, 0.4, 1.7, 2.0, 3.3, 4.6, 7.0, 1.4, 0.75),
    (AS_KNIGHT, 2): Stance(7.0, 1.3, 0.22, 0.6, 1.2, 2.3, 10, 4.0, 2.6, 1.2),
    (AS_KNIGHT, 3): Stance(8.5, 1.5, 0.18, 0.9, 1.6, 2.6, 18, 8.5, 1.25, 0.85),
    (AS_KNIGHT, 4): Stance(8.5, 1.15, 0.45, 0.55, 1.95, 2.8, 13, 20, 1.8, 0.22),
}

TRIAL_DIALS = {
    2: Settings(knight_hp_sets=3, king_penalty=falling_penalty(4)),
    3: Settings(knight_hp_sets=2),
    4: Settings(),
}
"""Plans are tried where both sides have a chance, whatever the table's dials, so turning those needs no new plan."""
