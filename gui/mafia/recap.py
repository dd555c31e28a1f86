"""A chapter of a finished game as a title, notes and badges."""

from collections.abc import Iterator
from itertools import groupby

from engine.core.audience import Seat
from engine.core.messages import Message
from engine.mafia.events import NightResolved, Voted
from engine.mafia.roles import DETECTIVE, POISON, ROLES, SHIELD, TEAMS, WARLOCK
from engine.mafia.story import Chapter, Round
from gui.kit.theme import GOLD, GOOD, MOON, MUTED, WOLF
from gui.mafia.badges import badge, votes_badge
from gui.mafia.words import Sentences
from gui.table.widgets.notes import Note
from gui.table.widgets.tokens import Badge
from gui.text import Text

_HEARTBREAK, _HAND, _VERDICT = Badge("heart-broken", WOLF), Badge("hand-back-right", MOON), Badge("gavel", GOLD)
_SUNRISE, _ENDED = Badge("weather-sunset-up", MOON), Badge("flag-checkered", MUTED)
_SAVED, _LAPSED = Badge("check-bold", GOOD), Badge("timer-sand", MUTED)


def chapter_title(chapter: Chapter) -> Message:
    return Message("mafia-phase-day" if chapter.by_day else "mafia-phase-night", number=chapter.told.number)


def chapter_notes(chapter: Chapter, words: Sentences, *, with_voters: bool = True) -> list[Note]:
    left = chapter.went_home
    gone = [Note(words.say("mafia-recap-went-home", left), badge(words.text, "gone-home"))] if left else []
    if chapter.by_day:  # Whoever left may have voted first.
        return [*_day(chapter.told, words, with_voters), *gone]
    return [*gone, *_night(chapter.told, words)]


def chapter_badges(chapter: Chapter, text: Text, seat: Seat, *, with_count: bool = True) -> list[Badge]:
    told, marked = chapter.told, {"died": chapter.dead, "gone-home": tuple(chapter.went_home)}
    if not chapter.by_day and (truth := told.truth):
        marked |= {str(ROLES[team].act): truth.choice_of(team) for team in TEAMS}
        potions = {SHIELD: truth.shielded, POISON: truth.poisoned}
        marked |= {potion: (target,) for potion, target in potions.items() if target is not None}
    badges = [badge(text, name) for name, seats in marked.items() if seat in seats]
    hands = told.votes[-1].hands.get(seat) if chapter.by_day and told.votes else None
    return [votes_badge(text, len(hands)), *badges] if hands and with_count else badges


def _night(told: Round, words: Sentences) -> Iterator[Note]:
    text, truth = words.text, told.truth
    if truth is None:
        yield Note(text("mafia-recap-no-dawn"), _ENDED)
        return
    for team in filter(truth.choice_of, TEAMS):
        yield Note(" ".join(_team(told, truth, team, words)), badge(text, str(ROLES[team].act)))
    if potion := told.potion:
        yield Note(words.say(f"mafia-recap-{potion.potion}", [potion.target]), badge(text, potion.potion))
    if any(ran_out.role == WARLOCK for ran_out in told.ran_out):
        yield Note(text("mafia-recap-lapsed"), _LAPSED)
    if truth.saved:
        yield Note(words.say("mafia-recap-saved", truth.saved), _SAVED)
    if truth.heartbroken:
        yield Note(words.say("mafia-recap-heartbroken", truth.heartbroken), _HEARTBREAK)
    yield Note(words.say("mafia-recap-dead", truth.dead), badge(text, "dead") if truth.dead else _SUNRISE, GOLD)


def _team(told: Round, truth: NightResolved, team: str, words: Sentences) -> Iterator[str]:
    choice, drawn = truth.choice_of(team), told.drawn_for(team)
    if chosen := [seat for seat in choice if seat not in drawn]:
        yield words.say(f"mafia-recap-{team}", chosen)
    if by_chance := [seat for seat in choice if seat in drawn]:
        yield words.say(f"mafia-recap-drawn-{team}", by_chance)
    if team == DETECTIVE:
        yield words.text("mafia-recap-right" if truth.answer else "mafia-recap-wrong")
    if outvoted := told.outvoted(team):
        yield words.say("mafia-recap-outvoted", outvoted)


def _day(told: Round, words: Sentences, with_voters: bool) -> Iterator[Note]:
    for vote in told.votes:
        if vote.runoff:
            yield Note(words.text("mafia-phase-runoff"), None, MUTED)
        yield from (Note(line, _HAND) for line in (_voters if with_voters else _totals)(vote, words))
    if ended := told.verdict:
        eliminated = [] if ended.eliminated is None else [ended.eliminated]
        yield Note(words.say("mafia-recap-eliminated", eliminated), _VERDICT, GOLD)
        if ended.heartbroken:
            yield Note(words.say("mafia-recap-heartbroken", ended.heartbroken), _HEARTBREAK)


def _voters(vote: Voted, words: Sentences) -> Iterator[str]:
    for target, voters in vote.hands.items():
        total = words.text("mafia-recap-votes", name=words.names([target]), count=len(voters))
        yield f"{total} ({words.names(voters)})"


def _totals(vote: Voted, words: Sentences) -> Iterator[str]:
    """Players with as many votes share a line, so that a scattered vote takes few."""
    for count, level in groupby(vote.hands.items(), key=lambda hands: len(hands[1])):
        seats = [seat for seat, _ in level]
        line = "mafia-recap-votes" if len(seats) == 1 else "mafia-recap-votes-each"
        yield words.text(line, name=words.names(seats), count=count)
