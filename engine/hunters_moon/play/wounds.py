"""Damage, wound events and saves."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.hunters_moon.commands import Reply
from engine.hunters_moon.data import PART_TABLE, PARTS
from engine.hunters_moon.events import Damaged, Saved, Term
from engine.hunters_moon.fields import MOST
from engine.hunters_moon.play.abilities import has_passive
from engine.hunters_moon.play.checks import ROLL, chance_of, table_roll, throw, total_of
from engine.hunters_moon.play.hunt import Asking, Hunt, Plan, Prompt, ask, choices, without_index
from engine.hunters_moon.refusals import need
from engine.hunters_moon.sheets import Sheet

LOSS_OF_CONFIDENCE = 5
PRICES_LIFTED_BY_A_KILL = (3, 4, 5)


class Cause(NamedTuple):
    """What dealt damage or a wound. `attacker` is set for a direct attack only."""

    attacker: str | None = None
    lethal: bool = False
    parts: int = 1
    halves_base: bool = False


INDIRECT = Cause()


def least_to_wound(hunt: Hunt, who: str, cause: Cause) -> int | None:
    """The damage that would wound now, or `None` if no amount would."""
    sheet, rule = hunt.sheet(who), hunt.book.wound_rule
    if rule == "empty" and sheet.morale:
        return None
    base = (sheet.base + 1) // 2 if cause.halves_base else sheet.base
    return max(sheet.morale, base + hunt.book.wound_margin + sheet.morale * (rule == "leftover"))


def take_damage(hunt: Hunt, damage: Damaged, cause: Cause = INDIRECT) -> Asking[None]:
    least = least_to_wound(hunt, damage.who, cause)
    hunt.tell(damage)
    hunt.put(damage.who, morale=max(0, hunt.sheet(damage.who).morale - damage.amount))
    if least is not None and damage.amount >= least:
        yield from take_wounds(hunt, damage.who, [cause.parts], cause)


def take_wounds(hunt: Hunt, who: str, events: Sequence[int], cause: Cause = INDIRECT) -> Asking[None]:
    """One effect: for each of `events`, so many parts and then one save."""
    failed = False
    for parts in events:
        if not (yield from _hit_parts(hunt, who, parts, cause)):
            continue
        kind = _save_due(hunt, hunt.sheet(who), cause)
        if kind and failed:
            hunt.tell(Saved(who, kind, (), (), None, len(hunt.sheet(who).wounds), False))
        elif kind and not (yield from _save(hunt, who, kind)):
            failed = True
            hunt.put(who, state="dead" if kind == "death" else "incapacitated")
            if hunt.sheet(who).is_beast:
                _beast_dies(hunt, cause.attacker)


def _hit_parts(hunt: Hunt, who: str, parts: int, cause: Cause) -> Asking[bool]:
    """False if a broken weapon cancelled the event."""

    def unwounded() -> list[str]:
        return [part for part in PARTS if part not in hunt.sheet(who).wounds]

    def vet(reply: Reply) -> Plan | None:
        if reply.choice != "break":
            return Plan(who, 2) if unwounded() else None
        need(hunt.sheet(who).weapon, "nothing-to-break")
        hunt.rule(cause.attacker or not hunt.on("direct-break"), "direct-break")
        return None

    for index in range(max(1, min(parts, len(unwounded())))):
        options = choices("roll", "break") if index == 0 and hunt.sheet(who).is_hunter else choices("roll")
        reply = yield Prompt("wound", who, options, vet, index=index)
        sheet = hunt.sheet(who)
        if reply.choice == "break" and sheet.equipped is not None:
            hunt.put(who, weapons=without_index(sheet.weapons, sheet.equipped), equipped=None)
            hunt.did("break", who)
            return False
        if unwounded():
            part = PART_TABLE[sum(table_roll(hunt, "wound", Plan(who, 2), reply))]
            if part not in unwounded():
                part = (yield Prompt("part", who, choices(*unwounded()), subject=cause.attacker)).choice
            hunt.put(who, wounds=tuple(dict.fromkeys((*hunt.sheet(who).wounds, part))))
            hunt.did("wound", who, subject=part)
    return True


def _save_due(hunt: Hunt, sheet: Sheet, cause: Cause) -> str | None:
    dawn = hunt.state.night == "dawn"
    if hunt.state.phase != "battle":
        return None
    if not sheet.is_hunter:
        return "death" if sheet.is_beast and dawn else None
    by_upper = cause.attacker is not None and hunt.sheet(cause.attacker).kind == "upper"
    if by_upper or cause.lethal or (dawn and hunt.book.dawn_death):
        return "death"
    return "incapacitation" if hunt.on("incapacitation") else None


def _save(hunt: Hunt, who: str, kind: str) -> Asking[bool]:
    sheet = hunt.sheet(who)
    terms = []
    if has_passive(hunt, sheet, "paper-thin") and (kind == "death" or hunt.on("ability-changes")):
        terms.append(Term("ability", "paper-thin", 1))
        hunt.show(who, ["paper-thin"])
    if "hindered" in sheet.statuses and not hunt.on("unhindered-saves"):
        terms.append(Term("status", "hindered", hunt.book.hindered_mod))
    dice, wounds = 2 if sheet.is_beast and sheet.weak_point not in sheet.wounds else 1, len(sheet.wounds)
    chance = chance_of(dice, lambda rolled: rolled + total_of(terms) > wounds)
    plan = Plan(who, dice, tuple(terms), target=wounds + 1, chance=chance, takes_passion=True)
    faces = throw(hunt, plan, (yield from ask(lambda: Prompt("save", who, ROLL, lambda _: plan, kind))))
    total = sum(faces) + total_of(terms)
    hunt.tell(Saved(who, kind, faces, plan.terms, total, wounds, total > wounds))
    return total > wounds


def _beast_dies(hunt: Hunt, killer: str | None) -> None:
    if killer and hunt.sheet(killer).is_hunter and hunt.on("mvp") and hunt.state.mvp is None:
        hunt.state.mvp = killer
        hunt.did("mvp", killer)
    for hunter in hunt.hunters():
        if hunter.living:
            prices = tuple(price for price in hunter.prices if price not in PRICES_LIFTED_BY_A_KILL)
            hunt.put(hunter.id, base=min(MOST, hunter.base + hunter.prices.count(LOSS_OF_CONFIDENCE)), prices=prices)
