"""What the bots say, in their bubbles and once the game is over. A bubble is worded from public events alone."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.expedition.bots.reasons import Account, Grounds, grounds_for
from engine.expedition.events import (
    AmuletClaimed,
    AmuletGiven,
    HandsShown,
    Inspected,
    LeaderNamed,
    Pledged,
    RedMoonRose,
    Returned,
    RoleNamed,
    Suspected,
    TeamFormed,
)
from engine.expedition.roles import SEER, role_name
from engine.expedition.story import track
from engine.expedition.table import Phase
from engine.storage.roster import Player
from gui.expedition.seats import ExpeditionView
from gui.text import Text

ROOMY_TABLE = 6
"""At a larger table, bubbles would hide seats that are to be pressed."""
_BUBBLES_AT_A_TABLE_OF = {4: 4, 5: 4, 6: 3, 7: 2, 8: 2, 9: 1, 10: 1}
_WORDINGS = 3
_OWN_DEFENCE = ("proof", "slander", "retort")
_NEW_SUBJECT = (Returned, LeaderNamed, RedMoonRose, HandsShown)
_QUIET = (Phase.CARDS, Phase.RESULT, Phase.SILENCE, Phase.HANDS, Phase.FINALE, Phase.MOONRISE)


def _reply(said: Suspected, grounds: Grounds, view: ExpeditionView) -> tuple[str, Seat] | None:
    """How a bot's suspicion answers a person's, and whose. Only the first bot to agree with them says so."""
    before = [each for each in takewhile(said.__ne__, view.all(Suspected)) if each.expedition == said.expedition]
    for _, speaker, suspect in before:
        if speaker in view.setup.people and suspect == said.seat and speaker != said.suspect:
            return "deny", speaker
    same = [each.seat for each in before if each.suspect == said.suspect]
    agrees = same and set(same) <= set(view.setup.people) and grounds.kind not in _OWN_DEFENCE
    return ("agree", same[0]) if agrees else None


def _sayings(names: Sequence[str], view: ExpeditionView) -> Iterator[tuple[Seat | None, str, dict[str, str | Message]]]:
    """Who said what, since the table last turned to a new subject."""
    rows, rose = track(view.setup, view.events), view.last(RedMoonRose)
    silences = (at for at, event in enumerate(view.events) if isinstance(event, _NEW_SUBJECT))
    for event in view.events[max(silences, default=0) :]:
        match event:
            case Suspected(_, seat, suspect):
                grounds = grounds_for(event, rows, view.all(Suspected))
                if reply := _reply(event, grounds, view):
                    yield seat, reply[0], {"name": names[suspect], "other": names[reply[1]]}
                else:
                    yield seat, grounds.kind, {"name": names[suspect], "number": f"{grounds.expedition}"}
            case LeaderNamed(number, seat) if number > 1:
                yield rows[number - 2].leader, "lead", {"name": names[seat]}
            case AmuletGiven(number, holder):
                yield rows[number - 1].leader, "give", {"name": names[holder]}
            case Inspected(_, holder, target):
                yield holder, "inspect", {"name": names[target]}
            case AmuletClaimed(number, side) if side and (seen := rows[number - 1].inspected) is not None:
                yield rows[number - 1].amulet_holder, f"saw-{side}", {"name": names[seen]}
            case TeamFormed(number, _, magic):
                sender = rows[number - 1].leader
                yield sender, "own-token" if magic == sender else "token", {"name": names[magic]}
            case Pledged(seat, (first, second)):
                yield seat, "pledge", {"name": names[first], "other": names[second]}
            case RoleNamed(seat, role) if rose is not None:
                kind = "seer" if role == SEER.id else "role"
                yield rose.moonlight_wolf, kind, {"name": names[seat], "role": role_name(role)}


def bubbles(text: Text, players: Sequence[Player], view: ExpeditionView, most: int | None = None) -> dict[Seat, str]:
    """The last words of the bots that spoke last. The wording turns with the seat and the round, never the role."""
    if most is None:
        most = _BUBBLES_AT_A_TABLE_OF[len(players)] * (view.state.phase not in _QUIET)
    said: dict[Seat, str] = {}
    for seat, kind, words in _sayings([player.name for player in players], view):
        if seat is not None and view.setup.bot_in(seat):
            said.pop(seat, None)
            wording = (seat + len(view.all(Returned))) % _WORDINGS
            said[seat] = text(f"expedition-say-{kind}", wording=wording, **words)
    return dict(list(said.items())[max(0, len(said) - most) :])


def account(text: Text, players: Sequence[Player], told: Account) -> str:
    names = dict(zip(("name", "other"), (players[each].name for each in told.seats), strict=False))
    chances = dict(zip(("first", "second"), (round(100 * chance) for chance in told.chances), strict=False))
    why = text(f"expedition-why-{told.kind}", count=told.fails, **names, **chances)
    return f"{why} {text('expedition-why-show', **names)}" if names and not chances else why
