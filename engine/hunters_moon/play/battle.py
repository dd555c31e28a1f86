"""The rest of a battle: mutation, flight, persuasion, and the end of a round and of the battle."""

from engine.hunters_moon.commands import EndRound, Flee, MarkActed, Mutate, Order, Persuade
from engine.hunters_moon.data import MUTATION_TABLE
from engine.hunters_moon.events import Damaged, Entered, Term
from engine.hunters_moon.play import abilities
from engine.hunters_moon.play.checks import check, roll, vet_roller
from engine.hunters_moon.play.hunt import Asking, Hunt, Transaction
from engine.hunters_moon.play.wounds import take_damage, take_wounds
from engine.hunters_moon.refusals import need
from engine.hunters_moon.sheets import Change, Sheet

SERIOUS_WOUND_LOSS = 3


def _aberrant(hunt: Hunt, sheet: Sheet) -> list[str]:
    return [ability for ability in sheet.abilities if hunt.ability(ability).group == "aberrant"]


def mutate(hunt: Hunt, command: Mutate) -> Transaction:
    hunt.during("battle")
    sheet = hunt.actor(command.who)
    hunt.rule(not sheet.mutated, "mutated")
    hunt.rule(_aberrant(hunt, sheet), "no-aberrant")
    yield None
    hunt.did("mutate", sheet.id)
    hunt.put(sheet.id, mutated=True)
    hunt.change(sheet.id, Change(extra=1))


def flee(hunt: Hunt, command: Flee) -> Transaction:
    hunt.during("battle")
    hunt.hunter(command.who)
    yield None
    hunt.put(command.who, state="fled")


def persuade(hunt: Hunt, command: Persuade) -> Transaction:
    hunt.during("battle")
    vet_roller(hunt, hunt.hunter(command.who))
    device = hunt.actor(command.target)
    hunt.rule(device.kind == "device", "not-a-device")
    hunt.rule(not (device.tool and hunt.on("tool-devices")), "tool-devices")
    yield None
    hunt.did("persuade", command.who, device.id)
    hunt.state.acted |= {command.who}
    if (yield from check(hunt, command.who, "persuade", None, "talk")):
        hunt.put(device.id, state="fled")


def order(hunt: Hunt, command: Order) -> Transaction:
    """Only the order of the rows: the end of a round always goes in the order of the setup."""
    need(sorted(command.sheets) == sorted(hunt.state.sheets), "order")
    yield None
    hunt.state.order = command.sheets


def mark_acted(hunt: Hunt, command: MarkActed) -> Transaction:
    hunt.sheet(command.who)
    yield None
    hunt.state.acted = hunt.state.acted | {command.who} if command.acted else hunt.state.acted - {command.who}


def end_round(hunt: Hunt, command: EndRound) -> Transaction:
    hunt.during("battle")
    yield None
    carriers = [sheet for sheet in hunt.active() if abilities.has_passive(hunt, sheet, "endemic")]
    for sheet in hunt.active():
        yield from _suffer(hunt, sheet.id, [each.id for each in carriers if each.is_hunter != sheet.is_hunter])
    clear_round(hunt)
    hunt.state.number += 1
    hunt.tell(Entered(hunt.state.phase, hunt.state.night, hunt.state.number))


def _suffer(hunt: Hunt, who: str, carriers: list[str]) -> Asking[None]:
    for status, loss in (("bleeding", hunt.book.bleeding_loss), ("burning", hunt.book.burning_loss)):
        sheet = hunt.sheet(who)
        if sheet.active and status in sheet.statuses:
            hunt.did("suffer", who, subject=status)
            if sheet.morale:
                hunt.change(who, Change(morale=-loss))
            else:
                yield from take_wounds(hunt, who, [1])
    for carrier in carriers:
        if hunt.sheet(who).active:
            hunt.show(carrier, ["endemic"])
            yield from take_damage(hunt, Damaged(who, (), (Term("ability", "endemic", 1),), 1, 1))
    if hunt.sheet(who).active and hunt.sheet(who).mutated:
        row = MUTATION_TABLE[sum((yield from roll(hunt, "mutation", who, 1)))]
        hunt.change(who, Change(emotion=row.emotion))
        if row.loses_aberrant and (held := _aberrant(hunt, hunt.sheet(who))):
            lost = hunt.draw("lose", held)
            seen = hunt.sheet(who).is_hunter or (who, lost) in hunt.state.shown
            hunt.did("lose" if seen else "lose-unseen", who, subject=lost if seen else None)
            abilities.lose(hunt, who, lost)
        else:
            yield from take_wounds(hunt, who, [1] * (row.events + row.loses_aberrant))


def clear_round(hunt: Hunt) -> None:
    state = hunt.state
    for who in state.sheets:
        hunt.put(who, extra=0)
    state.manhunter, state.banned, state.acted = 0, frozenset(), frozenset()
    state.uses = tuple(use for use in state.uses if use[0] == "phase")


def end_battle(hunt: Hunt) -> None:
    clear_round(hunt)
    for sheet in list(hunt.state.sheets.values()):
        if sheet.living:
            serious = "serious-wound" in sheet.statuses and hunt.on("serious-wound")
            morale = max(sheet.base - SERIOUS_WOUND_LOSS, int(hunt.on("base-floor"))) if serious else sheet.base
            returns = sheet.is_hunter and hunt.state.night != "dawn"
            hunt.put(sheet.id, morale=morale, state="active" if returns else sheet.state)
        hunt.put(sheet.id, statuses=(), mutated=False)
