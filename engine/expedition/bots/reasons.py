"""What a bot says in support of a suspicion, and what it tells once the game is over."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from engine.core.audience import Seat
from engine.core.game import View
from engine.expedition.bots.belief import Belief
from engine.expedition.bots.finale import guesses, judgment_chance
from engine.expedition.events import MoonChosen, Pledged, Suspected
from engine.expedition.roles import FAIL, ROLES, WOLVES
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import Expedition, track


class Grounds(NamedTuple):
    """Why somebody is suspected, and the expedition that it is about. Each `kind` has its words."""

    kind: str
    expedition: int = 0


def grounds_for(said: Suspected, rows: Sequence[Expedition], talk: Sequence[Suspected]) -> Grounds:
    """From the public record and `talk` alone, so that a wolf's grounds are as good as anybody's."""
    return next(_all_grounds(said, rows[: said.expedition], takewhile(said.__ne__, talk)))


def _all_grounds(said: Suspected, rows: Sequence[Expedition], before: Iterable[Suspected]) -> Iterator[Grounds]:
    """The best first."""
    now, speaker, suspect = said
    failed = [row for row in reversed(rows) if row.fail_cards]
    for row in failed:
        if {speaker, suspect} <= set(row.team) and row.fail_cards == len(row.team) - 1:
            yield Grounds("proof", row.stage.number)
    for row in (row for row in rows[:-1] if row.claimed == WOLVES):
        if (row.amulet_holder, row.inspected) == (suspect, speaker):
            yield Grounds("slander")
        if row.inspected == suspect:
            yield Grounds("amulet")
    if Suspected(now, suspect, speaker) in before:
        yield Grounds("retort", now)
    went = [row for row in failed if suspect in row.team and suspect != row.magic]
    if went:
        kind = "twice" if len(went) > 1 else "with-me" if speaker in went[0].team else "failed"
        yield Grounds(kind, went[0].stage.number)
    yield from (Grounds("witch", row.stage.number) for row in failed if suspect == row.magic)
    yield from (Grounds("led", row.stage.number) for row in failed if suspect == row.leader)
    yield Grounds("hunch" if any(suspect in row.team for row in rows) else "untried")


class Account(NamedTuple):
    """Why a bot played as it did: `chance`, `pointed`, `suspected`, `bluffed`, `blamed`, `raised` or `held`.

    `chances` are those that `seats` are wolves; for the Moonlight Wolf, of winning by a Red Moon and by a Judgment.
    """

    kind: str
    seats: tuple[Seat, ...] = ()
    chances: tuple[float, ...] = ()
    fails: int = 0


def accounts_of(view: View[ExpeditionSetup, Any]) -> dict[Seat, Account]:
    """For a finished game, each from what that bot knew at the time."""
    return {seat: _account_of(view, seat) for seat in view.setup.bot_seats}


def _account_of(view: View[ExpeditionSetup, Any], seat: Seat) -> Account:
    setup, pledges, bot = view.setup, dict(view.all(Pledged)), view.setup.bot_in(seat)
    if bot == "random":
        return Account("chance")
    before = takewhile(lambda event: not isinstance(event, Pledged), view.events)
    belief = Belief(setup, list(before), seat)
    if belief.is_the_moonlight_wolf and bot == "sharp" and (chosen := view.last(MoonChosen)):
        bets = max(guesses(belief)).chance, 1 - judgment_chance(setup, belief, pledges)
        return Account("raised" if chosen.raised else "held", chances=bets)
    if ROLES[belief.dealt.role].side == WOLVES:
        fails = sum(row.played.get(seat) == FAIL for row in track(setup, view.events))
        return Account("bluffed" if bot == "sharp" else "blamed", pledges.get(seat, ()), fails=fails)
    seats = pledges.get(seat) or tuple(sorted(belief.seats, key=belief.wolf.__getitem__, reverse=True)[:2])
    return Account("pointed" if seat in pledges else "suspected", seats, tuple(belief.wolf[each] for each in seats))
