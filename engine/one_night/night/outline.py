"""What a call has to cover, for whoever puts it into words. Only the deck, the settings and the variants decide it."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.one_night.decks import in_wake_order
from engine.one_night.night.draws import gives_artifacts, stand_in_options, variants_of
from engine.one_night.night.eyes_closed import MARK_CHECK, taken_at_once
from engine.one_night.night.laps import COPY_SUFFIX
from engine.one_night.roles import STEPS
from engine.one_night.setup import NARRATOR_ONLY, OneNightSetup


class Outline(NamedTuple):
    """The parts of one call."""

    step: str
    for_double: bool
    tasks: tuple[str, ...]
    """The ids of the instructions, in order."""
    acts_at_once: tuple[str, ...]
    """The roles whose action a Doppelgänger takes within this call."""
    words: tuple[str, ...]
    """The answers that are no place on the table, for any deal."""
    is_entered: bool
    """With real cards: the laptop must be told the answer, to announce it at dawn."""
    hands_down: bool
    """With real cards: sleeping players gave a sign."""
    others_woke: bool


def outline_of(call: str, setup: OneNightSetup, variants: Mapping[str, str]) -> Outline:
    name, real = call.removesuffix(COPY_SUFFIX), setup.way == NARRATOR_ONLY
    step = STEPS.get(name)
    if step is None:  # The lovers have a call of their own only where the cards are real.
        return Outline(name, False, (name,), (), (), False, False, False)
    at_once = taken_at_once(setup) if step.makes_a_double else []
    words = [word for each in at_once or [step] for word in each.in_form(variants).words]
    return Outline(
        step=name,
        for_double=name != call,
        tasks=_tasks(name, setup, variants),
        acts_at_once=in_wake_order([each.id for each in at_once]),
        words=tuple(dict.fromkeys(stand_in_options(setup).get(call, ()) if real else words)),
        is_entered=real and step.stand_in is not None and name == call,
        hands_down=real and (step.takes_a_sign or (name == "werewolf" and "dream-wolf" in setup.deck)),
        others_woke=name == "apprentice-assassin" or (real and name == "cow"),
    )


def _tasks(step: str, setup: OneNightSetup, variants: Mapping[str, str]) -> tuple[str, ...]:
    real, deck = setup.way == NARRATOR_ONLY, set(setup.deck)
    if step == "rascal":
        return _tasks(variants[step], setup, variants)
    wanted = {step: True}
    if step in variants:
        # With the app's cards the pointing was done in the deal, so the Empath's call need not ask for it.
        wanted[f"{step}-{variants[step]}"] = real or step != "empath"
    wanted |= {
        "werewolf": {"dream-wolf" if real else "dreamer": "dream-wolf" in deck, "lone-wolf": setup.lone_wolf},
        "leader": {"leader-rivals": {"groob", "zerb"} <= deck},
        MARK_CHECK: {"fear": "count" in deck},
    }.get(step, {})
    return tuple(task for task, is_wanted in wanted.items() if is_wanted)


def things_to_lay_out(setup: OneNightSetup) -> list[str]:
    """What a table with real cards needs besides the deck."""
    needs = {
        "centre-wolf": bool(setup.extra_cards),
        "marks": setup.has_marks,
        "artifacts": gives_artifacts(setup.roles),
        "shield": "sentinel" in setup.deck,
        "numbers": bool(variants_of(setup.roles)),
    }
    return [need for need, wanted in needs.items() if wanted]
