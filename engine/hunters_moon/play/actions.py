"""What can be done in any phase: checks, changes, abilities, items and gifts."""

from engine.hunters_moon.commands import AllCheck, Apply, Check, Equip, Give, Harm, PickItem, Use, UseItem
from engine.hunters_moon.events import Checked, Damaged, Did, Overrode, Ranked, Term
from engine.hunters_moon.fields import MOST
from engine.hunters_moon.play import abilities
from engine.hunters_moon.play.checks import check, random_skill, roll, vet_roller
from engine.hunters_moon.play.hunt import Hunt, Transaction, without
from engine.hunters_moon.play.wounds import Cause, take_damage, take_wounds
from engine.hunters_moon.refusals import need
from engine.hunters_moon.sheet_edits import dropping_weapon
from engine.hunters_moon.sheets import Change, Sheet, Trait

MEDICAL_KIT = "medical-kit"


def free_check(hunt: Hunt, command: Check) -> Transaction:
    sheet = hunt.sheet(command.who)
    death_scene = sheet.is_hunter and sheet.state == "dead" and command.skill is None
    vet_roller(hunt, sheet if death_scene else hunt.actor(sheet.id))
    yield None
    skill = command.skill or (yield from random_skill(hunt, sheet.id))
    yield from check(hunt, sheet.id, "check", skill)


def all_check(hunt: Hunt, command: AllCheck) -> Transaction:
    rollers = [each.id for each in hunt.hunters() if hunt.takes_part(each) and (each.usable or hunt.on("no-skill"))]
    need(rollers, "nobody-rolls")
    yield None
    skill = command.skill or (yield from random_skill(hunt, rollers[0]))
    checks: list[Checked] = []
    for who in rollers:
        yield from check(hunt, who, "check", skill)
        checks.append(next(each for each in reversed(hunt.events) if isinstance(each, Checked) and each.who == who))
    checks.sort(key=lambda each: (each.outcome != "special", (each.target or MOST) - each.total))
    passed, failed = (tuple(each.who for each in checks if each.passed == way) for way in (True, False))
    hunt.tell(Ranked(skill, passed, failed))


def apply(hunt: Hunt, command: Apply) -> Transaction:
    hunt.sheet(command.who)
    yield None
    hunt.tell(Overrode("unseen") if hunt.is_hidden(command.who) else Did("change", command.who))
    hunt.change(command.who, command.change)


def harm(hunt: Hunt, command: Harm) -> Transaction:
    hunt.actor(command.who)
    need((command.damage is None) == bool(command.events), "harm")
    yield None
    cause = Cause(lethal=command.lethal)
    if command.damage is None:
        yield from take_wounds(hunt, command.who, command.events, cause)
    else:
        terms = (Term("term", "modifier", command.damage),)
        yield from take_damage(hunt, Damaged(command.who, (), terms, 1, command.damage), cause)


def use(hunt: Hunt, command: Use) -> Transaction:
    user = hunt.actor(command.who)
    abilities.vet_use(hunt, user, command.ability, command.via)
    fields, target = hunt.ability(command.ability), hunt.sheet(command.target or user.id)
    hunt.rule(fields.type not in ("attack", "auxiliary"), "only-in-an-attack")
    hunt.rule(user.extra or not command.extra, "extra")
    if not (fields.reaches_incapacitated and target.is_hunter and target.state == "incapacitated"):
        hunt.actor(target.id)
    if fields.skill:
        vet_roller(hunt, user)
    if fields.cures and (command.cure or target.statuses):
        need(command.cure in target.statuses, "cure")
        if command.cure == "burning" and target.is_beast and command.ability in ("homeostasis", "grace"):
            blaze = any(abilities.has_passive(hunt, sheet, "blaze") for sheet in hunt.active())
            hunt.rule(not (blaze and hunt.state.phase == "battle"), "blaze")
    if fields.heals and (command.heal or target.wounds):
        need(command.heal in target.wounds, "heal")
    yield None
    recoil = abilities.recoil_of(hunt, user, command.ability, command.via)
    hunt.did("use", user.id, target.id, command.ability)
    hunt.change(user.id, Change(extra=-command.extra))
    if hunt.state.phase == "battle" and fields.type == "support":
        hunt.state.acted |= {user.id}
    abilities.count_use(hunt, user.id, command.ability, command.via)
    if not fields.skill or (yield from check(hunt, user.id, "use", None if fields.skill == "free" else fields.skill)):
        hunt.change(user.id, fields.self)
        hunt.change(target.id, fields.change)
        if fields.cures and command.cure:
            hunt.change(target.id, Change(remove=(command.cure,)))
        if fields.heals and command.heal:
            _heal(hunt, target.id, command.heal)
    abilities.pay_recoil(hunt, user.id, recoil)


def _heal(hunt: Hunt, who: str, part: str) -> None:
    hunt.put(who, wounds=without(hunt.sheet(who).wounds, part))
    hunt.did("heal", who, subject=part)


def _part_with(hunt: Hunt, who: str, item: str) -> None:
    """A secret prize that is spent or given is secret no longer."""
    items = without(hunt.sheet(who).items, item)
    hunt.put(who, items=items)
    hidden = [prize for prize in hunt.state.hidden_prizes if (prize[0], prize[2]) == (who, item)]
    if len(hidden) > items.count(item):
        hunt.state.hidden_prizes = without(hunt.state.hidden_prizes, hidden[0])
        hunt.showed_secret = True


def use_item(hunt: Hunt, command: UseItem) -> Transaction:
    user = hunt.actor(command.who)
    need(command.item in user.items, "item")
    target = (hunt.hunter if command.item == MEDICAL_KIT else hunt.actor)(command.target or user.id)
    need(command.item != MEDICAL_KIT or command.heal in target.wounds, "heal")
    yield None
    hunt.did("item", user.id, target.id, command.item)
    _part_with(hunt, user.id, command.item)
    if command.item == MEDICAL_KIT and command.heal:
        _heal(hunt, target.id, command.heal)
    rules = hunt.state.rules
    trait = rules.item(command.item) if command.stand_in or command.item in rules.items else Trait()
    if trait.dice:
        faces = yield from roll(hunt, "item", user.id, trait.dice, subject=command.item)
        yield from take_damage(hunt, Damaged(target.id, faces, (), 1, sum(faces)))
    hunt.change(target.id, trait.change)


def pick_item(hunt: Hunt, command: PickItem) -> Transaction:
    sheet = hunt.hunter(command.who)
    hunt.rule(sheet.picks, "picks")
    yield None
    hunt.did("pick", sheet.id, subject=command.item)
    hunt.put(sheet.id, picks=max(0, sheet.picks - 1), items=(*sheet.items, command.item))


def equip(hunt: Hunt, command: Equip) -> Transaction:
    sheet = hunt.actor(command.who)
    need(command.weapon is None or command.weapon < len(sheet.weapons), "weapon")
    yield None
    hunt.put(sheet.id, equipped=command.weapon)
    hunt.did("equip", sheet.id)


def add_stored(hunt: Hunt, who: str, grade: str, count: int) -> None:
    stored = hunt.sheet(who).stored
    hunt.put(who, stored=stored.model_copy(update={grade: min(MOST, getattr(stored, grade) + count)}))


def give(hunt: Hunt, command: Give) -> Transaction:
    giver, taker = hunt.hunter(command.who), hunt.hunter(command.to)
    need(giver.id != taker.id and [command.item, command.weapon, command.meat].count(None) == 2, "gift")
    need(command.item is None or command.item in giver.items, "item")
    need(command.meat is None or getattr(giver.stored, command.meat), "meat")
    if command.weapon is not None:
        need(command.weapon < len(giver.weapons), "weapon")
        hunt.rule(not hunt.on("no-weapon-trade"), "no-weapon-trade")
        own_family = giver.weapons[command.weapon].family == taker.family
        hunt.rule(own_family or hunt.on("other-weapons"), "other-weapons", who=taker.title)
    yield None
    hunt.did("give", giver.id, taker.id)
    if command.item is not None:
        _part_with(hunt, giver.id, command.item)
        hunt.change(taker.id, Change(item=command.item))
    elif command.meat is not None:
        add_stored(hunt, giver.id, command.meat, -1)
        add_stored(hunt, taker.id, command.meat, 1)
    elif command.weapon is not None:
        _hand_over(hunt, giver, taker, command.weapon)


def _hand_over(hunt: Hunt, giver: Sheet, taker: Sheet, index: int) -> None:
    hunt.put(giver.id, **dropping_weapon(giver, index))
    hunt.put(taker.id, weapons=(*taker.weapons, giver.weapons[index]))
