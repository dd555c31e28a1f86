"""What the voice says in each call. Only the deck, the settings and what was announced go into it."""

from collections.abc import Mapping

from engine.one_night.events import Rippled, VariantDrawn
from engine.one_night.night.eyes_closed import MARK_CHECK
from engine.one_night.night.outline import Outline, outline_of
from engine.one_night.night.ripples import RIPPLE, RIPPLES
from engine.one_night.setup import NARRATOR_ONLY, OneNightSetup, role_name
from gui.one_night.words import OneNightView
from gui.table.narration.script import Script
from gui.text import Text


def outline_in(view: OneNightView, call: str) -> Outline:
    return outline_of(call, view.setup, dict(view.all(VariantDrawn)))


def _line(text: Text, setup: OneNightSetup, kind: str, name: str) -> str:
    """The line for real cards if there is one and it is wanted, or else the usual one, or else nothing."""
    own, usual = f"narrator-one-night-{kind}-{name}-cards", f"narrator-one-night-{kind}-{name}"
    if setup.way == NARRATOR_ONLY and text.has(own):
        return text(own)
    return text(usual) if text.has(usual) else ""


def _task(text: Text, setup: OneNightSetup, outline: Outline) -> str:
    lines = [_line(text, setup, "task", task) for task in outline.tasks]
    if outline.acts_at_once:
        roles = ", ".join(text(role_name(role)) for role in outline.acts_at_once)
        lines.append(text("narrator-one-night-at-once", roles=roles))
    return " ".join(filter(None, lines))


def _brief(text: Text, setup: OneNightSetup, outline: Outline) -> str:
    """What knowing the role cannot replace: tonight's variant, and whatever is said to other players."""
    step = outline.step
    is_for_others = outline.others_woke or step == MARK_CHECK or (outline.hands_down and step != "werewolf")
    known = () if is_for_others else (step, "lone-wolf", "dreamer")
    return " ".join(filter(None, (_line(text, setup, "task", task) for task in outline.tasks if task not in known)))


def _ripple(text: Text, view: OneNightView) -> Script:
    (rippled,) = view.all(Rippled)
    number, action = (rippled.seat or 0) + 1, RIPPLES[rippled.ripple].action
    opening = text("narrator-one-night-ripple")
    if action is None:
        return Script(opening, text(f"narrator-one-night-ripple-{rippled.ripple}", number=number))
    wake = text("narrator-one-night-ripple-wake", number=number)
    sleep = text("narrator-one-night-ripple-sleep", number=number)
    return Script(f"{opening} {wake}", _task(text, view.setup, outline_in(view, action.id)), sleep)


def script_of(text: Text, view: OneNightView, call: str) -> Script:
    return _ripple(text, view) if call == RIPPLE else script_for(text, view.setup, dict(view.all(VariantDrawn)), call)


def script_for(text: Text, setup: OneNightSetup, variants: Mapping[str, str], call: str) -> Script:
    outline, own_wake = outline_of(call, setup, variants), _line(text, setup, "wake", call)
    step, task, brief = outline.step, _task(text, setup, outline), _brief(text, setup, outline)
    if outline.for_double:
        wake = own_wake or text("narrator-one-night-open-copy", role=role_name(step))
        sleep = text("narrator-one-night-close", role=role_name("doppelganger"))
    else:
        wake = own_wake or text("narrator-one-night-open", role=role_name(step))
        sleep = _line(text, setup, "sleep", step) or text("narrator-one-night-close", role=role_name(step))
    if outline.others_woke:
        sleep = text("narrator-one-night-close-all")
    if outline.is_entered:
        task, brief = (f"{words} {text(f'narrator-one-night-enter-{step}')}".strip() for words in (task, brief))
    if outline.hands_down:
        sleep = f"{text('narrator-one-night-hands-down')} {sleep}"
    return Script(wake, task, sleep, brief)
