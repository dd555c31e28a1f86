"""Who sits at the table, and who may know a thing."""

from typing import Final, Literal

Seat = int
"""Counted from 0, clockwise: the seat to a player's left is the next one up."""

PUBLIC: Final = "public"
MODERATOR: Final = "moderator"

Viewer = Seat | Literal["public", "moderator"]
"""Whoever looks at the screen. The moderator knows everything, whether or not a person plays that part."""

Audience = Viewer | tuple[Seat, ...]


def may_know(viewer: Viewer, audience: Audience) -> bool:
    if audience == PUBLIC or viewer == MODERATOR:
        return True
    return viewer in audience if isinstance(audience, tuple) else viewer == audience
