"""The page that is open on the game master's screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gui.kit.forms.flow import Flow
from gui.kit.forms.rows import Choice


@dataclass(frozen=True)
class Page:
    """The middle of the game master's screen, with its buttons.

    A `wide` page takes the log's room too, and a `full` one also that of the rows. `rolls` is the number of dice, which
    puts the field for real ones beside the gold button.
    """

    title: str
    fill: Callable[[Flow], None]
    gold: Choice | None = None
    others: Sequence[Choice] = ()
    wide: bool = False
    full: bool = False
    rolls: int = 0
    on_dice: Choice | None = None
    """What Enter in that field does, if it is not the gold button."""
    cancel: Choice | None = None
    aside: str = ""
    """Notes to have at hand, in place of the log."""
    field: str = ""
    """The name of the field that has the focus at first."""
