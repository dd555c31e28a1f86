"""A night or a day, line by line: what is said, who points at whom, and which seats are marked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.audience import Seat
from engine.core.events import Event
from engine.core.messages import Message
from engine.mafia.events import (
    Accused,
    CameForward,
    DayEnded,
    Mended,
    NightResolved,
    PowerUsed,
    Sealed,
    Shot,
    Voted,
    WentHome,
)
from engine.mafia.roles import DETECTIVE, ROLES, TEAMS
from engine.mafia.setup import MafiaSetup
from engine.mafia.story import Chapter, Round
from gui.kit.theme import GOLD, GOOD, MOON, MUTED, WOLF
from gui.mafia.art import card_names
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


def lines_of(chapter: Chapter, words: Sentences, setup: MafiaSetup) -> list[Line]:
    """For whoever may know everything."""
    lines = [line for event in chapter.happenings for line in happening(event, words, setup)]
    return lines if chapter.by_day else [*lines, *_night(chapter.told, words, setup)]


def _night(told: Round, words: Sentences, setup: MafiaSetup) -> Iterator[Line]:
    text, truth = words.text, told.truth
    if truth is None:
        yield Line(text("mafia-recap-no-dawn"), _ENDED)
        return
    for team in filter(truth.choice_of, TEAMS):
        choice, picks = truth.choice_of(team), [pick for pick in told.picks if pick.team == team]
        pointing = [(pick.seat, target) for pick in picks for target in pick.targets if target in choice]
        yield Line(" ".join(_team(told, truth, team, words)), badge(text, ROLES[team].powers[0].id), choice, pointing)
    for used in told.uses:
        yield Line(
            " ".join(_use(told, used, words)), badge(text, used.power), [used.target], [(used.seat, used.target)]
        )
    for ran_out in told.ran_out:
        if not ran_out.drawn:
            yield Line(text("mafia-recap-lapsed", role=card_names(text, setup, ran_out.role)[0]), _LAPSED)
    if truth.died_instead:
        yield Line(words.say("mafia-recap-died-instead", truth.died_instead), badge(text, "guard"))
    if truth.saved:
        yield Line(words.say("mafia-recap-saved", truth.saved), _SAVED)
    if truth.heartbroken:
        yield Line(words.say("mafia-recap-heartbroken", truth.heartbroken), _HEARTBREAK)
    yield Line(words.say("mafia-recap-dead", truth.dead), badge(text, "died") if truth.dead else _SUNRISE, truth.dead)


def _use(told: Round, used: PowerUsed, words: Sentences) -> Iterator[str]:
    yield words.say(f"mafia-recap-used-{used.power}", [used.target], who=words.names([used.seat]))
    if any(ran_out.seat == used.seat and ran_out.drawn for ran_out in told.ran_out):
        yield words.ran_out([used.target])
    for answered in told.answers:
        if answered.seat == used.seat:
            yield words.text("mafia-recap-right" if answered.mafioso else "mafia-recap-wrong")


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


def happening(event: Event, words: Sentences, setup: MafiaSetup) -> Iterator[Line]:
    text, died = words.text, badge(words.text, "died")
    match event:
        case WentHome(_, seat):
            yield Line(words.say("mafia-recap-went-home", [seat]), badge(text, "gone-home"), [seat])
        case Voted():
            totals = " · ".join(words.totals(event)) or text("mafia-no-hands")
            said = f"{text('mafia-phase-runoff')} · {totals}" if event.runoff else totals
            yield Line(said, _HAND, pointing=event.votes, vote=event)
        case DayEnded(_, eliminated):
            out = [] if eliminated is None else [eliminated]
            yield Line(words.say("mafia-recap-eliminated", out), died if out else _VERDICT, out)
            if too := event.heartbroken:
                yield Line(words.say("mafia-recap-heartbroken", too), died, too)
        case Shot(seat=seat, target=target):
            yield Line(words.say("mafia-shot", [target], who=words.names([seat])), died, [target], [(seat, target)])
            if too := event.heartbroken:
                yield Line(words.say("mafia-recap-heartbroken", too), died, too)
        case CameForward(_, seat, str(card)):
            said = words.say(
                "mafia-came-forward", [seat], role=card_names(text, setup, card)[0], weight=setup.roles[card].weight
            )
            yield Line(said, badge(text, "forward"), [seat])
        case CameForward(_, seat, None):
            yield Line(words.say("mafia-came-forward-falsely", [seat]), Badge("close-thick", MUTED))
        case Sealed(_, seat):
            yield Line(words.say("mafia-sealed", [seat]), badge(text, "sealed"), [seat])
        case Accused(_, seats):
            yield Line(words.say("mafia-accused", seats), badge(text, "suspect"), seats)
        case Mended(_, what, seats, undone):
            said = words.say(f"mafia-mended-{what}", seats)
            yield Line(text("mafia-mended-undone", what=said) if undone else said, badge(text, "mended"), seats)
