"""What the hunters have made public."""

from collections.abc import Container
from typing import NamedTuple

from engine.hunters_moon.events import Did
from engine.hunters_moon.fields import words
from gui.hunters_moon.hunt.art import SECRET_ICONS
from gui.hunters_moon.hunt.words import Sentences


class Clue(NamedTuple):
    """One note on the board of shared clues."""

    icon: str
    source: str
    text: str

    def __str__(self) -> str:
        return f"{self.source}: {self.text}"


def exposed_clues(tell: Sentences, secrets: Container[str] = ("weakness", "habit")) -> list[Clue]:
    """What tracking has made public of the foes."""
    found = []
    for row in tell.state.rows:
        facts = {"weakness": tell.name("skill", row.sheet.weak_point), "habit": tell.say(words(row.sheet.habit))}
        found += [Clue("paw", tell.name("act", each), facts[each] or "–") for each in row.exposed if each in secrets]
    return found


def shared_clues(tell: Sentences) -> list[Clue]:
    """What is known of the foes, and then the places' secrets, the latest first. "Nothing here" is no clue."""
    state, found = tell.state, exposed_clues(tell)
    shared = [(handout, secret) for handout in state.handouts for secret in handout.shared]
    if not shared:
        return found
    told = (line.event for line in state.log if isinstance(line.event, Did) and not line.struck)
    when = {(event.subject, event.what): order for order, event in enumerate(told)}
    for handout, secret in sorted(shared, key=lambda pair: -when.get((pair[0].id, f"share-{pair[1]}"), -1)):
        is_pinned = secret == "effect" and handout.id == state.location and bool(tell.location())
        if getattr(handout.place, secret) and not is_pinned:
            found.append(Clue(SECRET_ICONS[secret], tell.say(handout.title), tell.say(handout.reading(secret))))
    return found
