"""The tracking phase."""

from engine.hunters_moon.commands import BeastAction, Go, Track
from engine.hunters_moon.data import NIGHTS
from engine.hunters_moon.play.checks import check, random_skill, vet_roller
from engine.hunters_moon.play.drama import make_public, vet_effect
from engine.hunters_moon.play.hunt import Hunt, Transaction
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import SLOTS
from engine.hunters_moon.sheets import Effect


def begin_tracking(hunt: Hunt) -> None:
    state = hunt.state
    while len(state.table) < SLOTS and (free := [place for place in state.places if place not in state.table]):
        state.table += (hunt.draw("fill", free),)
    slot = NIGHTS.index(state.night)
    state.location = None
    if slot < len(state.table):
        _reveal(hunt, state.table[slot])


def _reveal(hunt: Hunt, place: str) -> None:
    hunt.state.location = place
    hunt.state.revealed_nights |= {hunt.state.night}
    make_public(hunt, place, "effect")
    hunt.did("reveal", subject=place)


def where(hunt: Hunt, who: str) -> str | None:
    state = hunt.state
    return state.at.get(who, state.location) if hunt.on("split-tracking") else state.location


def go(hunt: Hunt, command: Go) -> Transaction:
    hunt.during("tracking")
    hunt.hunter(command.who)
    hunt.place(command.place)
    need(hunt.on("split-tracking"), "switch-off")
    hunt.rule(command.who not in hunt.state.acted, "had-turn")
    yield None
    hunt.state.at[command.who] = command.place
    hunt.did("visit", command.who, subject=command.place)


def track(hunt: Hunt, command: Track) -> Transaction:
    hunt.during("tracking")
    state, hunter, act = hunt.state, hunt.hunter(command.who), command.act
    here = where(hunt, hunter.id)
    hunt.rule(hunter.id not in state.acted, "had-turn")
    effect = None
    if act == "location":
        hunt.rule(hunt.on("split-tracking"), "switch-off")
        need(here, "no-effect")
        vet_effect(hunt, hunter.id, str(here))
        effect = hunt.place(str(here)).effect or Effect()
    if effect is None or effect.skill:
        vet_roller(hunt, hunter)
    hunt.rule(act not in ("obstruct", "relocate") or here == state.location, "elsewhere")
    if act == "relocate":
        need(command.to and state.location and command.to != state.location, "relocate")
        hunt.place(str(command.to))
    foes = sorted(hunt.enemies(hunter), key=lambda foe: not foe.is_beast)
    sought = [hunt.sheet(command.target)] if command.target else foes[:1]
    yield None
    state.acted |= {hunter.id}
    if effect is not None:
        hunt.did("location", hunter.id, subject=here)
        if not effect.skill or (yield from check(hunt, hunter.id, act, effect.skill)):
            hunt.change(hunter.id, effect.change)
        return
    skill = command.skill or (yield from random_skill(hunt, hunter.id))
    if not (yield from check(hunt, hunter.id, act, skill)):
        return
    if act == "obstruct":
        state.obstructed = True
    elif act == "relocate" and command.to:
        slot = NIGHTS.index(state.night)
        state.table = (*state.table[:slot], command.to, *state.table[slot + 1 :])
        state.at = {who: place for who, place in state.at.items() if place != state.location}
        _reveal(hunt, command.to)
    elif act in ("weakness", "habit"):
        state.exposed |= {(foe.id, act) for foe in sought}
        hunt.reveal(foes=(foe.id for foe in sought))
        hunt.showed_secret = True


def beast_action(hunt: Hunt, command: BeastAction) -> Transaction:
    hunt.during("tracking")
    hunt.rule(not hunt.actor(command.who).is_hunter, "foes-only")
    for target in command.targets:
        hunt.hunter(target)
    yield None
    hunt.state.acted |= {command.who}
    hunt.did("obstructed" if hunt.state.obstructed else "beast-action", command.who)
    if not hunt.state.obstructed:
        hunt.change(command.who, command.self)
        for target in dict.fromkeys(command.targets):
            if where(hunt, target) == hunt.state.location:
                hunt.change(target, command.change)
