"""What every command shares, and the commands that steer the others."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from engine.core.reading import Model
from engine.hunters_moon.fields import (
    Amount,
    Count,
    Face,
    Key,
    Secret,
    Skill,
)


class Command(Model):
    """One thing that the game master tells the engine."""

    do: ClassVar[str]
    anyway: bool = False
    """The game master's "Allow anyway"."""

    def answer(self) -> dict[str, Any]:
        """What `Match.answer` takes."""
        return {"do": self.do, **self.model_dump(mode="json", exclude_unset=True)}


class Passion(Command):
    """A point of passion that turns one die of the roll just made."""

    do = "passion"
    by: Key
    die: Count


class Reply(Command):
    """A reply to the pending prompt. With no field at all it takes the default and the app's dice."""

    do = "reply"
    choice: Key | None = None
    by: Key | None = None
    dice: tuple[Face, ...] | None = None
    skill: Skill | None = None
    using: Skill | None = None
    mod: Amount = 0
    force: bool = False
    passion: tuple[Passion, ...] = ()
    share: tuple[Secret, ...] = ()


class Undo(Command):
    """A command to take back the last step."""

    do = "undo"
    whole: bool = False
    """Back to before the command, however many replies it has had."""
    to: Annotated[int, Field(strict=True, ge=0)] | None = None
    """Back to before this line of the log."""


class Redo(Command):
    """A command to play an undone step again."""

    do = "redo"


class Finish(Command):
    """The command that ends the match, after the carry-over."""

    do = "finish"


class Next(Command):
    """A command to go on to the next phase or cycle."""

    do = "next"
