"""A night or a day, line by line: what is said, who points at whom, and which seats are marked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.mafia.events import DayEnded, NightResolved, Voted, WentHome
from engine.mafia.roles import DETECTIVE, ROLES, TEAMS, WARLOCK
from engine.mafia.story import Chapter, Round
from gui.kit.theme import GOLD, GOOD, MOON, MUTED, WOLF
from gui.mafia.badges import badge
from gui.mafia.words import Sentences
from gui.table.widgets.tokens import Badge

_HEARTBREAK, _HAND, _VERDICT = Badge("heart-broken", WOLF), Badge("hand-back-right", WOLF), Badge("gavel", GOLD)
_SUNRISE, _ENDED = Badge("weather-sunset-up", MOON), Badge("flag-checkered", MUTED)
_SAVED, _LAPSED = Badge("check-bold", GOOD), Badge("timer-sand", MUTED)


class Line(NamedTuple):
    """One thing that happened. The seats in `marked` wear its badge."""

    words: str
    badge: Badge
    marked: Sequence[Seat] = ()
    pointing: Sequence[tuple[Seat, Seat | None]] = ()
    vote: Voted | None = None


def chapter_title(chapter: Chapter) -> Message:
    return Message("mafia-phase-day" if chapter.by_day else "mafia-phase-night", number=chapter.told.number)


def lines_of(chapter: Chapter, words: Sentences) -> list[Line]:
    lines = [line for event in chapter.happenings for line in _happening(event, words)]
    return lines if chapter.by_day else [*lines, *_night(chapter.told, words)]


def _night(told: Round, words: Sentences) -> Iterator[Line]:
    text, truth = words.text, told.truth
    if truth is None:
        yield Line(text("mafia-recap-no-dawn"), _ENDED)
        return
    for team in filter(truth.choice_of, TEAMS):
        choice, picks = truth.choice_of(team), [pick for pick in told.picks if pick.team == team]
        pointing = [(pick.seat, target) for pick in picks for target in pick.targets if target in choice]
        yield Line(" ".join(_team(told, truth, team, words)), badge(text, str(ROLES[team].act)), choice, pointing)
    if potion := told.potion:
        said = words.say(f"mafia-recap-{potion.potion}", [potion.target])
        yield Line(said, badge(text, potion.potion), [potion.target], [(potion.seat, potion.target)])
    if any(ran_out.role == WARLOCK for ran_out in told.ran_out):
        yield Line(text("mafia-recap-lapsed"), _LAPSED)
    if truth.saved:
        yield Line(words.say("mafia-recap-saved", truth.saved), _SAVED)
    if truth.heartbroken:
        yield Line(words.say("mafia-recap-heartbroken", truth.heartbroken), _HEARTBREAK)
    yield Line(words.say("mafia-recap-dead", truth.dead), badge(text, "died") if truth.dead else _SUNRISE, truth.dead)


def _team(told: Round, truth: NightResolved, team: str, words: Sentences) -> Iterator[str]:
    choice, drawn = truth.choice_of(team), told.drawn_for(team)
    picks = [pick for pick in told.picks if pick.team == team]
    if chosen := [seat for seat in choice if seat not in drawn]:
        yield words.say(f"mafia-recap-{team}", chosen, team=len(picks))
    if by_chance := [seat for seat in choice if seat in drawn]:
        yield words.say(f"mafia-recap-drawn-{team}", by_chance)
    outvoted = told.outvoted(team)
    if team == DETECTIVE:
        yield words.text("mafia-recap-right" if truth.answer else "mafia-recap-wrong")
        for pick in (pick for pick in picks if pick.seat in outvoted):
            yield words.say("mafia-recap-suggested", pick.targets, who=words.names([pick.seat]))
    elif outvoted:
        yield words.say("mafia-recap-outvoted", outvoted)


def _happening(event: Event, words: Sentences) -> Iterator[Line]:
    text = words.text
    match event:
        case WentHome(_, seat):
            yield Line(words.say("mafia-recap-went-home", [seat]), badge(text, "gone-home"), [seat])
        case Voted():
            totals = " · ".join(words.totals(event)) or text("mafia-no-hands")
            said = f"{text('mafia-phase-runoff')} · {totals}" if event.runoff else totals
            yield Line(said, _HAND, pointing=event.votes, vote=event)
        case DayEnded(_, eliminated):
            out = [] if eliminated is None else [eliminated]
            yield Line(words.say("mafia-recap-eliminated", out), badge(text, "died") if out else _VERDICT, out)
            if too := event.heartbroken:
                yield Line(words.say("mafia-recap-heartbroken", too), badge(text, "died"), too)
