"""From one phase to the next."""

from collections.abc import Iterable

from engine.hunters_moon.commands import CallOff, Finish, Next, SetPhase
from engine.hunters_moon.data import NIGHTS
from engine.hunters_moon.events import Concluded, Entered, Fate, Overrode
from engine.hunters_moon.fields import MOST
from engine.hunters_moon.play import abilities
from engine.hunters_moon.play.battle import end_battle
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.play.reveals import reveal_for_the_phase
from engine.hunters_moon.play.tracking import begin_tracking
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import LEAST_PLACES
from engine.hunters_moon.sheets import Sheet


def upcoming(hunt: Hunt) -> Entered | None:
    state = hunt.state
    if state.phase == "drama" and state.number < hunt.book.drama_cycles and hunt.on("drama"):
        return Entered("drama", state.night, state.number + 1)
    if state.phase == "battle" and state.night != NIGHTS[-1]:
        return Entered("tracking", NIGHTS[NIGHTS.index(state.night) + 1], 1)
    following = {
        "prep": "encounter",
        "encounter": "drama" if hunt.on("drama") else "tracking",
        "drama": "tracking",
        "tracking": "battle",
        "battle": "aftermath",
        "aftermath": "done",
    }.get(state.phase)
    return Entered(following, state.night, 1) if following else None


def move_on(hunt: Hunt, command: Next) -> Transaction:
    state, step = hunt.state, upcoming(hunt)
    need(step, "hunt-over")
    assert step is not None
    hunt.rule(step.phase != "drama" or len(state.places) >= LEAST_PLACES, "few-places", least=LEAST_PLACES)
    yield None
    if state.phase == "prep":
        hand_out_picks(hunt, hunt.present_hunters())
    elif state.phase == "battle":
        end_battle(hunt)
    elif state.phase == "aftermath":
        _rest(hunt)
    enter(hunt, step)


def enter(hunt: Hunt, step: Entered) -> None:
    state = hunt.state
    if step.number == 1:
        state.uses = ()
    state.phase, state.night, state.number = step
    state.acted, state.at, state.obstructed = frozenset(), {}, False
    state.manhunter, state.banned = 0, frozenset()
    hunt.tell(step)
    reveal_for_the_phase(hunt)
    if step.phase == "tracking":
        begin_tracking(hunt)


def set_phase(hunt: Hunt, command: SetPhase) -> Transaction:
    yield None
    hunt.tell(Overrode(command.do))
    enter(hunt, Entered(command.phase, command.night or hunt.state.night, 1))


def call_off(hunt: Hunt, command: CallOff) -> Transaction:
    need(hunt.state.phase not in ("aftermath", "done"), "night-over")
    yield None
    hunt.did(command.do)
    if hunt.state.phase == "battle":
        end_battle(hunt)
    enter(hunt, Entered("aftermath", hunt.state.night, 1))


def finish(hunt: Hunt, command: Finish) -> Transaction:
    hunt.during("done")
    yield None
    fates = tuple(Fate(sheet.id, sheet.name, sheet.kind, sheet.state) for sheet in hunt.state.sheets.values())
    portraits = tuple(sheet.portrait for sheet in hunt.state.sheets.values())
    hunt.tell(Concluded(hunt.state.mvp if hunt.on("mvp") else None, fates, portraits))


def hand_out_picks(hunt: Hunt, hunters: Iterable[Sheet]) -> None:
    for hunter in hunters:
        held = set(abilities.working(hunt, hunter, "spirit" if hunt.on("no-spirit-rich") else None))
        if hunter.living:
            hunt.put(hunter.id, picks=min(MOST, hunter.picks + sum(hunt.ability(each).start_picks for each in held)))


def _rest(hunt: Hunt) -> None:
    for hunter in hunt.hunters():
        hunt.put(hunter.id, fresh=())
        if hunter.living:
            hunt.put(hunter.id, state="active", wounds=(), statuses=(), emotion=0, passion=0, morale=hunter.base)
            hunt.put(hunter.id, berserk=None, berserk_count=0, extra=0, mutated=False)
