"""All that a game's screen can do. Nothing here gives a view: a screen is handed the one that it may show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.core.audience import Seat
from engine.core.game import Setup
from engine.core.messages import Message
from engine.core.questions import Answer, Visit
from engine.storage.roster import Player
from gui.kit.pressable import Action
from gui.table.host import Host
from gui.table.widgets.countdown import Countdown

LOOK_AGAIN = "look-again"
"""The purpose of a visit in which a player only reads again what they were shown."""


@dataclass
class PrivateTurn:
    """What outlasts a visit's screen when the curtain closes early."""

    visit: Visit
    events_before: int
    """How many of the visitor's events are from before this visit."""
    seconds_open: float = 0


@dataclass(frozen=True, kw_only=True)
class Actions:
    """The actions of one screen, and the public facts about its game that are no part of a view."""

    host: Host
    game_id: str
    saved_id: str
    is_practice: bool
    is_narrated: bool
    is_new: bool
    """Nobody has given an answer yet."""
    resumed: bool
    """The screen was reached by opening a save or by taking an answer back, and not by playing on."""
    in_a_call: bool
    """A role has been called, with eyes closed, and its time is not up."""
    drafts: dict[str, Any]
    """What this viewer's screens keep while the game is open, such as a half-entered vote."""
    turn: PrivateTurn | None
    """The visit, for a screen behind a player's curtain."""

    players: Callable[[], list[Player]]
    looks: Callable[[], list[Seat]]
    """Everybody who has looked again, in order."""
    fresh_looks: Callable[[], list[Seat]]
    """Those of whom the table has yet to be told."""
    take_notices: Callable[[], Sequence[Message]]
    """They are given out once: to the first curtain, or to whatever a game has in its place."""

    answer: Callable[[Answer], None]
    """Raises `RefusedError`. Otherwise the screen is asked to `present` the next view, or is replaced."""
    can_take_back: Callable[[], bool]
    take_back: Action
    rewinds: Callable[[], int]
    """How often a take-back went past something that had been seen."""
    change_setup: Callable[[Setup], None]
    """Go on under another setup, which must leave every step so far as it was."""
    move_on: Action
    """Choose the screen afresh, after a change of `drafts` that the game's `GameUi` reads."""
    skip_bots: Action
    """Let the bots play without waiting, until a person is needed."""
    is_skipping: Callable[[], bool]

    countdown: Callable[[int], Countdown]
    """The timer of the public question. In a resumed game it waits, paused, where it stood."""
    call_seconds_left: Callable[[], int | None]
    save_call: Callable[[int], None]

    open_visit: Action
    """Show the secret screen of whoever the laptop is being handed to. Put a hold before this and the next two."""
    open_moderator_screen: Action
    open_call: Callable[[Seat | None], None]
    """Have the call's screen shown what one of those who are awake was told in it."""
    ask_who_looks: Action
    close_secret: Action

    pause: Action
    play_again: Action
    """With the same setup, if tonight's table still fits it."""
    open_setup: Action
    forget_game: Action
    """Delete the save of a game that is to leave no record. Its screen stays."""
