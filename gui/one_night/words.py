"""One Night's events as sentences."""

from collections.abc import Sequence

from engine.core.audience import Seat
from engine.core.game import View
from engine.core.messages import Message
from engine.one_night import events
from engine.one_night.night.draws import gives_artifacts
from engine.one_night.night.ripples import RIPPLES
from engine.one_night.places import CENTRE, FOURTH, Place
from engine.one_night.rules import Phase
from engine.one_night.setup import OneNightSetup, role_name
from engine.storage.roster import Player
from gui.one_night.art import artifact_name, both_names, mark_name, team_name
from gui.table.game_screen import GameScreen
from gui.text import Argument, Text

OneNightView = View[OneNightSetup, Phase]
OneNightScreen = GameScreen[OneNightSetup, Phase]


def centre_letter(place: Place) -> str:
    return "ABCD"[(*CENTRE, FOURTH).index(str(place))]


def place_name(text: Text, players: Sequence[Player], place: Place) -> str:
    return players[place].name if isinstance(place, int) else text("one-night-centre", letter=centre_letter(place))


def spoken_role(role: str) -> Message:
    """Its name as a sentence needs it, such as "the Seer" or "a Werewolf"."""
    return Message("one-night-say-role", id=role, role=role_name(role))


def reading_seconds(words: str) -> float:
    return 1.5 + 0.3 * len(words.split())


def card_of(players: Sequence[Player], place: Place, reader: Seat | None = None) -> Message:
    if place == reader:
        return Message("one-night-deed-card-yours")
    if isinstance(place, int):
        return Message("one-night-deed-card-of", name=players[place].name)
    return Message("one-night-deed-card-centre", letter=centre_letter(place))


def deed_sentence(text: Text, players: Sequence[Player], deed: events.Deed, *, to_the_doer: bool) -> str:
    """In private a deed is told as "you"; in public, by name."""
    name = players[deed.seat].name
    if fact := _fact(text, players, deed):
        return fact if to_the_doer else text("one-night-deed-learnt", name=name, fact=fact)
    act, details = _act(text, players, deed, deed.seat if to_the_doer else None)
    sentence = text(f"one-night-deed-{'you' if to_the_doer else 'they'}-{act}", name=name, **details)
    if to_the_doer and isinstance(deed, events.SawArtifact):
        return f"{sentence} {text(f'one-night-token-about-artifact-{deed.artifact}')}"
    if to_the_doer and isinstance(deed, events.SawMark) and deed.target == deed.seat:
        return f"{sentence} {text(f'one-night-token-about-mark-{deed.mark}')}"
    return sentence


def _fact(text: Text, players: Sequence[Player], deed: events.Deed) -> str:
    """What reads the same whoever is told."""
    match deed:
        case events.Met(group=group, others=others):
            names = text.names(players[seat].name for seat in others)
            return text(f"one-night-deed-met-{group}", names=names, count=len(others))
        case events.Witnessed(act=act, by=by, target=target):
            return text(f"one-night-deed-they-{act}", name=players[by].name, target=players[target].name)
        case events.Sensed(topic=topic, so=so):
            return text(f"one-night-deed-sensed-{topic}-{'yes' if so else 'no'}")
    return ""


def _act(
    text: Text, players: Sequence[Player], deed: events.Deed, reader: Seat | None
) -> tuple[str, dict[str, Argument]]:
    match deed:
        case events.Looked(place=place, role=role):
            card = card_of(players, place, reader)
            return "looked-own" if place == deed.seat else "looked", {"card": card, "role": both_names(text, role)}
        case events.Swapped(first=first, second=second) if deed.seat in (first, second):
            return "swapped-own", {"card": card_of(players, second if first == deed.seat else first, reader)}
        case events.Swapped(first=first, second=second):
            return "swapped", {"first": card_of(players, first, reader), "second": card_of(players, second, reader)}
        case events.Shifted(direction=direction, ring=ring):
            return f"{'passed' if deed.seat in ring else 'shifted'}", {"way": direction}
        case events.Copied(role=role):
            return "copied", {"role": both_names(text, role)}
        case events.Became(role=role):
            return "became", {"role": both_names(text, role)}
        case events.Targeted(act=act, place=place):
            return act, {"target": place_name(text, players, place), "card": card_of(players, place, reader)}
        case events.Marked(target=target, mark=mark) | events.SawMark(target=target, mark=mark):
            act = ("marked" if isinstance(deed, events.Marked) else "saw-mark") + "-own" * (target == deed.seat)
            return act, {"target": players[target].name, "mark": mark_name(mark)}
        case events.SwappedMarks(first=first, second=second):
            return "swapped-marks", {"first": players[first].name, "second": players[second].name}
        case events.SawArtifact(artifact=artifact):
            return "saw-artifact", {"artifact": artifact_name(artifact)}
        case events.Answered(answer=answer):
            return "answered", {"answer": Message(f"one-night-word-{answer}")}
        case events.Backed(team=team):
            return "backed", {"team": team_name(team)}
        case events.Unchosen(cause=cause):
            return cause, {}
        case events.PickDrawn():
            return "pick-drawn", {}
    return "declined", {}


def variant_sentence(drawn: events.VariantDrawn) -> Message:
    return Message(f"one-night-variant-{drawn.key}-{drawn.variant}")


def ripple_sentence(players: Sequence[Player], rippled: events.Rippled) -> Message:
    name = "" if rippled.seat is None else players[rippled.seat].name
    return Message(f"one-night-variant-ripple-{rippled.ripple}", name=name)


def announcements(view: OneNightView) -> list[Message]:
    variants = dict(view.all(events.VariantDrawn))
    return [
        Message(f"one-night-variant-answer-{step}-{variants[step]}", answer=answer)
        if step in variants
        else Message(f"one-night-variant-answer-{step}", team=team_name(answer))
        for step, answer in view.all(events.Announced)
    ]


def dawn_news(view: OneNightView, players: Sequence[Player]) -> list[Message]:
    """What was announced at dawn, and the ripple. A turn that it gave is over by now."""
    return announcements(view) + [
        Message("one-night-variant-ripple-taken", name=players[rippled.seat].name, role=role_name(rippled.ripple))
        if rippled.seat is not None and RIPPLES[rippled.ripple].action
        else ripple_sentence(players, rippled)
        for rippled in view.all(events.Rippled)
    ]


def face_up_sentence(players: Sequence[Player], place: Place, role_names: str) -> Message:
    return Message("narrator-one-night-face-up", card=card_of(players, place), role=role_names)


def reminders(view: OneNightView) -> list[Message]:
    """What a table with real cards has been told in no call."""
    blob = [variant_sentence(drawn) for drawn in view.all(events.VariantDrawn) if drawn.key == "blob"]
    return blob + [Message("narrator-one-night-artifacts")] * gives_artifacts(view.setup.roles)


def spoken_at_dawn(text: Text, view: OneNightView, players: Sequence[Player]) -> list[str]:
    """In the table's language alone. A ripple has been told already."""
    lines = list(map(text, announcements(view)))
    dawn = view.last(events.Dawned)
    if dawn is None:
        return [*lines, *map(text, reminders(view))]
    for place, role in dawn.face_up:
        lines.append(text(face_up_sentence(players, place, text(role_name(role)))))
    tokens = {"one-night-deed-met-shields": dawn.shields, "narrator-one-night-with-artifacts": dawn.artifacts}
    for line, seats in tokens.items():
        if seats:
            lines.append(text(line, names=text.names(players[seat].name for seat in seats), count=len(seats)))
    return lines
