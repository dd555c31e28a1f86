"""What the voice says in each call. Only the deck, the settings and what was announced go into it."""

from engine.one_night.decks import in_wake_order
from engine.one_night.events import Rippled, VariantDrawn
from engine.one_night.night.eyes_closed import MARK_CHECK, taken_at_once
from engine.one_night.night.laps import COPY_SUFFIX
from engine.one_night.night.ripples import RIPPLE, RIPPLES
from engine.one_night.roles import STEPS
from engine.one_night.setup import NARRATOR_ONLY, role_name
from gui.one_night.words import OneNightView
from gui.table.narration.script import Script
from gui.text import Text

# With real cards, players who are asleep give a sign in these steps.
_SHOW_OF_HANDS = frozenset(
    ("minion", "squire", "beholder", "apprentice-tanner", "leader", "aura-seer", "renfield", "empath", "cow")
)


def _line(text: Text, view: OneNightView, kind: str, name: str) -> str:
    """The line for real cards if there is one and it is wanted, or else the usual one, or else nothing."""
    own, usual = f"narrator-one-night-{kind}-{name}-cards", f"narrator-one-night-{kind}-{name}"
    if view.setup.way == NARRATOR_ONLY and text.has(own):
        return text(own)
    return text(usual) if text.has(usual) else ""


def _task(text: Text, view: OneNightView, step: str) -> str:
    setup, variants = view.setup, dict(view.all(VariantDrawn))
    real = setup.way == NARRATOR_ONLY
    if step == "rascal":
        return _task(text, view, variants[step])
    names = [step, f"{step}-{variants[step]}"] if step in variants else [step]
    if step == "empath" and not real:
        names = [step]
    names += ["dream-wolf" if real else "dreamer"] * (step == "werewolf" and "dream-wolf" in setup.deck)
    names += ["lone-wolf"] * (step == "werewolf" and setup.lone_wolf)
    names += ["leader-rivals"] * (step == "leader" and {"groob", "zerb"} <= set(setup.deck))
    names += ["fear"] * (step == MARK_CHECK and "count" in setup.deck)
    lines = [_line(text, view, "task", name) for name in names]
    if step == "doppelganger" and (at_once := [each.id for each in taken_at_once(setup)]):
        roles = ", ".join(text(role_name(role)) for role in in_wake_order(at_once))
        lines.append(text("narrator-one-night-at-once", roles=roles))
    return " ".join(filter(None, lines))


def _ripple(text: Text, view: OneNightView) -> Script:
    (rippled,) = view.all(Rippled)
    number, action = (rippled.seat or 0) + 1, RIPPLES[rippled.ripple].action
    opening = text("narrator-one-night-ripple")
    if action is None:
        return Script(opening, text(f"narrator-one-night-ripple-{rippled.ripple}", number=number))
    wake = text("narrator-one-night-ripple-wake", number=number)
    sleep = text("narrator-one-night-ripple-sleep", number=number)
    return Script(f"{opening} {wake}", _task(text, view, action.id), sleep)


def script_of(text: Text, view: OneNightView, call: str) -> Script:
    if call == RIPPLE:
        return _ripple(text, view)
    step, setup = call.removesuffix(COPY_SUFFIX), view.setup
    real, own_wake = setup.way == NARRATOR_ONLY, _line(text, view, "wake", call)
    if step != call:
        wake = own_wake or text("narrator-one-night-open-copy", role=role_name(step))
        sleep = text("narrator-one-night-close", role=role_name("doppelganger"))
    else:
        wake = own_wake or text("narrator-one-night-open", role=role_name(step))
        sleep = _line(text, view, "sleep", step) or text("narrator-one-night-close", role=role_name(step))
    if step == "apprentice-assassin" or (real and step == "cow"):
        sleep = text("narrator-one-night-close-all")
    task = _task(text, view, step)
    if real and step in STEPS and STEPS[step].stand_in and step == call:
        task = f"{task} {text(f'narrator-one-night-enter-{step}')}"
    if real and (step in _SHOW_OF_HANDS or (step == "werewolf" and "dream-wolf" in setup.deck)):
        sleep = f"{text('narrator-one-night-hands-down')} {sleep}"
    return Script(wake, task, sleep)
