"""What the table is still to see before the game goes on. Timers and bots wait for it."""

from enum import Enum, auto

from engine.expedition.events import (
    AmuletClaimed,
    HandsShown,
    Inspected,
    Pledged,
    RedMoonRose,
    Returned,
    RoleNamed,
    Suspected,
    TeamFormed,
)
from engine.expedition.story import track
from engine.expedition.table import Phase
from gui.expedition.seats import ExpeditionView
from gui.expedition.talk import ROOMY_TABLE
from gui.table.actions import Actions

_READ = "news-read"
_AFTER_A_RESULT = (Phase.SUSPICION, Phase.NEXT_LEADER, Phase.PLEDGES, Phase.TALK, Phase.REVEAL)


class News(Enum):
    """A screen that comes before the next question."""

    SETTING_OUT = auto()
    RESULT = auto()
    CLAIM = auto()
    SPEECH = auto()
    COUNT = auto()
    RED_MOON = auto()
    HANDS = auto()
    REVEAL = auto()


def _bots_have_spoken(view: ExpeditionView) -> bool:
    """And the next screen would take their bubbles away."""
    phase, bots, rose = view.state.phase, view.setup.bot_seats, view.last(RedMoonRose)
    moves_on = view.state.decider in bots or view.setup.players > ROOMY_TABLE
    match view.events[-1]:
        case Suspected():
            return phase is Phase.NEXT_LEADER and moves_on
        case AmuletClaimed(number, _):
            return phase is Phase.TEAM and moves_on and track(view.setup, view.events)[number - 1].amulet_holder in bots
        case Pledged():
            return phase is Phase.TALK
        case RoleNamed():
            return phase is Phase.REVEAL and rose is not None and rose.moonlight_wolf in bots
    return False


def _latest(view: ExpeditionView) -> News | None:
    if view.outcome is not None:
        return News.REVEAL if view.outcome.winners else None
    setup, phase, last = view.setup, view.state.phase, view.events[-1]
    is_news = {
        News.COUNT: phase is Phase.HANDS and len(setup.people) > 1,
        News.SETTING_OUT: isinstance(last, TeamFormed) and phase is Phase.CARDS,
        News.RESULT: isinstance(last, Returned) and phase in _AFTER_A_RESULT,
        News.CLAIM: isinstance(last, Inspected) and phase is Phase.TEAM,
        News.SPEECH: _bots_have_spoken(view),
        News.RED_MOON: isinstance(last, RedMoonRose),
        News.HANDS: isinstance(last, HandsShown) and setup.finale == "secret",
    }
    return next((news for news in is_news if is_news[news]), None)


def unread(view: ExpeditionView, actions: Actions) -> News | None:
    """A game that is resumed, or opened from the history, does not play its last moment again."""
    news, read = _latest(view), actions.drafts.setdefault(_READ, set())
    if actions.resumed and news in (News.SETTING_OUT, News.REVEAL):
        read.add((news, len(view.events)))
    return None if (news, len(view.events)) in read else news


def mark_as_read(view: ExpeditionView, actions: Actions) -> None:
    actions.drafts[_READ].add((_latest(view), len(view.events)))
    actions.move_on()
