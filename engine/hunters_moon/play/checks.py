"""Dice, passion and checks."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product

from engine.hunters_moon import grid
from engine.hunters_moon.commands import Reply
from engine.hunters_moon.events import Checked, Rolled, Term
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.play.abilities import has_passive
from engine.hunters_moon.play.hunt import Asking, Hunt, Plan, Prompt, ask, choices
from engine.hunters_moon.play.modifiers import modifiers_of, spend_bonus
from engine.hunters_moon.refusals import need
from engine.hunters_moon.sheets import Change, Sheet

FACES = (1, 2, 3, 4, 5, 6)
ROLL = (Reply(),)


def total_of(terms: Sequence[Term]) -> int:
    return sum(term.amount for term in terms)


@cache
def _ways_by_total(dice: int) -> Counter[int]:
    return Counter(map(sum, product(FACES, repeat=dice)))


def chance_of(dice: int, passes: Callable[[int], bool]) -> float:
    return sum(ways for total, ways in _ways_by_total(dice).items() if passes(total)) / float(len(FACES) ** dice)


def vet_dice(hunt: Hunt, plan: Plan | None, reply: Reply) -> None:
    if plan is None:
        return
    need(reply.dice is None or len(reply.dice) == plan.dice, "dice-count", count=plan.dice)
    need(plan.takes_passion or not reply.passion, "passion-roll")
    roller = hunt.sheet(plan.who)
    for spent in reply.passion:
        need(spent.die < plan.dice, "dice-count", count=plan.dice)
    for who, count in Counter(spent.by for spent in reply.passion).items():
        payer = hunt.sheet(who)
        if who != roller.id:
            is_ally = payer.is_hunter == roller.is_hunter and hunt.takes_part(payer)
            hunt.rule(is_ally and has_passive(hunt, payer, "buddy"), "buddy")
        hunt.rule(payer.passion >= count, "passion")


def throw(hunt: Hunt, plan: Plan, reply: Reply) -> tuple[int, ...]:
    """The faces of a vetted reply, once its passion is paid."""
    rolled = tuple(hunt.draw("die", FACES) for _ in range(plan.dice)) if reply.dice is None else reply.dice
    hunt.last_roll = (plan, rolled)
    faces = list(rolled)
    for spent in reply.passion:
        hunt.did("passion", spent.by, plan.who)
        hunt.change(spent.by, Change(passion=-1))
        faces[spent.die] = hunt.book.passion_face
    return tuple(faces)


def roll(
    hunt: Hunt, kind: str, who: str, dice: int, index: int = 0, subject: str | None = None
) -> Asking[tuple[int, ...]]:
    """A roll on a table."""
    plan = Plan(who, dice)
    reply = yield from ask(lambda: Prompt(kind, who, ROLL, lambda _: plan, subject, index))
    return table_roll(hunt, kind, plan, reply)


def table_roll(hunt: Hunt, kind: str, plan: Plan, reply: Reply) -> tuple[int, ...]:
    faces = throw(hunt, plan, reply)
    hunt.tell(Rolled(plan.who, kind, faces))
    return faces


def random_skill(hunt: Hunt, who: str, column: int | None = None) -> Asking[str]:
    faces = yield from roll(hunt, "draw", who, 2 if column else 3)
    return grid.skill_at(column or faces[0], sum(faces[-2:]))


def vet_roller(hunt: Hunt, sheet: Sheet) -> None:
    hunt.rule(hunt.on("no-skill") or sheet.usable, "no-skill", who=sheet.title)


def starts_for(hunt: Hunt, sheet: Sheet, skill: str) -> tuple[str, ...]:
    """The skills that a check may start from, the default first."""
    ranked = sorted((grid.distance(start, skill, sheet.gaps), grid.CELLS[start], start) for start in sheet.usable)
    any_will_do = hunt.on("free-substitution") and all(start != skill for _, _, start in ranked)
    return tuple(start for distance, _, start in ranked if any_will_do or distance == ranked[0][0])


def outcome_of(plan: Plan, dice: int, focus: bool) -> str:
    if dice == 12 or (focus and dice == 11):
        return "special"
    if plan.forced:
        return "success"
    if dice == 2:
        return "fumble"
    return "success" if plan.target is not None and dice + total_of(plan.terms) >= plan.target else "failure"


def plan_check(
    hunt: Hunt,
    who: str,
    named: str | None,
    reply: Reply,
    terms: Sequence[Term] = (),
    *,
    forced: bool = False,
    focus: bool = False,
) -> Plan:
    """`named` is the skill that a rule names. With none the reply does, or else it is the roller's first."""
    sheet = hunt.sheet(who)
    if named and reply.skill:
        hunt.rule(reply.skill == named, "named-skill", skill=name_of("skill", named))
    skill = reply.skill or named or reply.using or next(iter((*sheet.usable, *sheet.skills)), "punch")
    starts = starts_for(hunt, sheet, skill)
    if reply.using and reply.using not in starts:
        hunt.rule(reply.using in sheet.usable, "unusable")
        hunt.rule(False, "own-skill" if skill in starts else "nearest")
    using = reply.using or next(iter(starts), None)
    hindered = Term("status", "hindered", hunt.book.hindered_mod * ("hindered" in sheet.statuses))
    standing = modifiers_of(hunt, who, "check")
    plan = Plan(
        who,
        2,
        tuple(term for term in (Term("term", "modifier", reply.mod), hindered, *standing, *terms) if term.amount),
        skill=skill,
        using=using,
        starts=starts,
        path=grid.path(using, skill) if using else (),
        target=sheet.target(using, skill),
        forced=forced or reply.force,
        takes_passion=True,
    )
    return plan._replace(chance=chance_of(2, lambda dice: outcome_of(plan, dice, focus) in ("special", "success")))


def settle(hunt: Hunt, purpose: str, plan: Plan, reply: Reply, focus: bool = False) -> Asking[tuple[Checked, bool]]:
    """Roll a planned check. Gives it, and whether its special cured a status."""
    assert plan.skill is not None
    faces = throw(hunt, plan, reply)
    total, outcome = sum(faces) + total_of(plan.terms), outcome_of(plan, sum(faces), focus)
    checked = Checked(plan.who, purpose, plan.skill, plan.using, plan.target, faces, plan.terms, total, outcome)
    hunt.tell(checked)
    spend_bonus(hunt, plan.who, "check")
    sheet = hunt.sheet(plan.who)
    if outcome == "fumble" and sheet.is_hunter and hunt.state.phase == "battle":
        for beast in [each for each in hunt.active() if each.is_beast][:1]:
            hunt.change(beast.id, Change(extra=1))
    if outcome == "special" and sheet.statuses:
        cure = yield from ask(lambda: Prompt("cure", sheet.id, choices("none", *hunt.sheet(sheet.id).statuses)))
        if cure.choice and cure.choice != "none":
            hunt.change(sheet.id, Change(remove=(cure.choice,)))
            return checked, True
    return checked, False


def check(hunt: Hunt, who: str, purpose: str, named: str | None, suggested: str | None = None) -> Asking[bool]:
    def vet(reply: Reply) -> Plan:
        return plan_check(hunt, who, named or reply.skill or suggested, reply)

    reply = yield from ask(lambda: Prompt("check", who, ROLL, vet, purpose, index=int(named is None)))
    checked, _ = yield from settle(hunt, purpose, vet(reply), reply)
    return checked.passed
