"""What the players say by day, as sentences in their own voice. A bot has several wordings, picked by public facts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from engine.core.audience import Seat
from engine.core.events import Event
from engine.one_night.day.bot_turns import LAST_WORD, STORY
from engine.one_night.day.statements import DEALT, MARK_KINDS, NOW, SAW, SWAPPED, Move, standing_statements
from engine.one_night.day.talk import CHANGES, KEEPS, SILENT
from engine.one_night.events import BotSpoke, Reasoned, Stated, Suspected, WillVote
from engine.one_night.places import Place
from engine.one_night.role import KINDS
from engine.one_night.roles import ROLES
from engine.storage.roster import Player
from gui.one_night.art import mark_name, team_name
from gui.one_night.words import card_of, place_name, spoken_role
from gui.text import Argument, Text

_WORDINGS = 3


def statement_sentence(text: Text, players: Sequence[Player], statement: Stated, wording: int = 0) -> str:
    seat, kind, role, places = statement
    of_a_mark, of_players = kind in MARK_KINDS, bool(places) and all(isinstance(place, int) for place in places)
    form = "-own" if seat in places else "-players" * of_players
    name = partial(place_name, text, players) if of_a_mark or form == "-players" else partial(card_of, players)
    others = (name(place) for place in places if place != seat)
    details: dict[str, Argument] = dict(zip(("first", "second"), others, strict=False))
    if role:
        details |= {"mark": mark_name(role)} if of_a_mark else {"role": spoken_role(role)}
    return text(f"one-night-say-{kind}{form}", n=wording, **details)


def story_sentences(text: Text, players: Sequence[Player], story: Sequence[Stated], wording: int = 0) -> list[str]:
    """One speaker's statements. A card that was taken and looked at is told as one."""
    taken = {each.places[1] for each in story if each.kind == SWAPPED and each.places[0] == each.seat}
    seen = {each.places[0]: str(each.role) for each in story if each.kind == SAW and each.places[0] in taken}
    sentences = []
    for each in sorted(story, key=lambda each: (each.kind != DEALT, each.kind == NOW)):
        if each.kind == SWAPPED and each.places[0] == each.seat and (place := each.places[1]) in seen:
            first, role = card_of(players, place), spoken_role(seen[place])
            sentences.append(text("one-night-say-took", n=wording, first=first, role=role))
        elif not (each.kind == SAW and each.places[0] in seen):
            is_a_second_look = each.kind == SAW and any(other.kind == SAW for other in story[: story.index(each)])
            sentences.append(statement_sentence(text, players, each, 0 if is_a_second_look else wording))
    return sentences


@dataclass
class Turn:
    """One bot's turn to speak. `story` is all that it stands by at the end of it."""

    spoke: BotSpoke
    wording: int
    story: list[Stated] = field(default_factory=list)
    suspected: Suspected | WillVote | None = None


def bots_turns(events: Sequence[Event]) -> list[Turn]:
    turns: list[Turn] = []
    for at, event in enumerate(events):
        if isinstance(event, BotSpoke):
            before = [turn for turn in turns if turn.spoke.seat == event.seat]
            end = next((end for end in range(at + 1, len(events)) if isinstance(events[end], BotSpoke)), None)
            story = [each for each in standing_statements(events[:end]) if each.seat == event.seat]
            turns.append(Turn(event, (event.seat + len(before)) % _WORDINGS, story))
        elif isinstance(event, Suspected | WillVote):
            turns[-1].suspected = event
    return turns


def turn_sentences(text: Text, players: Sequence[Player], turn: Turn) -> list[str]:
    (_, occasion, manner), n, sentences = turn.spoke, turn.wording, []
    if manner == SILENT and turn.suspected is None:
        return [text("one-night-say-nothing", n=n)]
    if manner == CHANGES or (manner == KEEPS and (occasion == STORY or turn.suspected is None)):
        sentences.append(text(f"one-night-say-{manner}", n=n))
    if manner != KEEPS or sentences:
        sentences += story_sentences(text, players, turn.story, n)
        if len(turn.story) == 1 and turn.story[0].kind == DEALT and not ROLES[str(turn.story[0].role)].steps:
            sentences.append(text("one-night-say-slept", n=n))
    if turn.suspected is None:
        return sentences
    return sentences + _accusation(text, players, turn.suspected, n, is_a_second_thought=occasion == LAST_WORD)


def _accusation(
    text: Text, players: Sequence[Player], said: Suspected | WillVote, wording: int, *, is_a_second_thought: bool
) -> list[str]:
    """A vote that is only meant to shape the count needs no grounds."""
    if said.target is None:
        return [text("one-night-say-suspects-nobody", n=wording)]
    verb = f"votes-{said.plan}" if isinstance(said, WillVote) else "suspects"
    sentences = [text("one-night-say-second-thought", n=wording)] * is_a_second_thought
    sentences.append(text(f"one-night-say-{verb}", n=wording, name=players[said.target].name))
    if verb in ("suspects", "votes-kill"):
        sentences += _grounds(text, players, said.seat, said.target, said.grounds, said.source)
    return sentences


def _grounds(
    text: Text, players: Sequence[Player], speaker: Seat, target: Seat, grounds: str | None, source: Seat | None
) -> list[str]:
    if grounds is None:
        return []
    own = f"one-night-say-grounds-{grounds}-mine"
    message = own if source == speaker and text.has(own) else f"one-night-say-grounds-{grounds}"
    return [text(message, source=players[target if source is None else source].name)]


def reason_sentences(text: Text, players: Sequence[Player], reason: Reasoned) -> list[str]:
    """After the game. Only a bot that hunted a monster believed its own grounds."""
    seat, target, aim, team, percent, grounds, source = reason
    if aim == "at-random" and team in KINDS.values():
        aim = "deflect"
    sentences = [text(f"one-night-say-aim-{aim}", name=players[target].name, team=team_name(team or "village"))]
    if aim == "catch":
        sentences += _grounds(text, players, seat, target, grounds, source)
    return sentences + ([] if percent is None else [text("one-night-say-chance", percent=percent)])


def trace_sentence(text: Text, players: Sequence[Player], place: Place, moves: Sequence[Move]) -> str:
    if not moves:
        return text("one-night-say-trace-none", card=card_of(players, place))
    speakers = text.names(dict.fromkeys(players[move.statement.seat].name for move in moves))
    way = " → ".join(place_name(text, players, each) for each in (place, *(move.target for move in moves)))
    return text("one-night-say-trace", card=card_of(players, place), names=speakers, way=way)
