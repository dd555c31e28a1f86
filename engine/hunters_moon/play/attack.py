"""An attack from its declaration to its recoil, with sublimation and rewind."""

from collections import Counter

from engine.hunters_moon.commands import Attack, Reply, Rewind, Sublimate
from engine.hunters_moon.events import Damaged, Rolled, Term
from engine.hunters_moon.play import abilities
from engine.hunters_moon.play.checks import ROLL, plan_check, settle, throw, total_of, vet_roller
from engine.hunters_moon.play.hunt import Asking, Hunt, Plan, Prompt, Transaction, ask, choices
from engine.hunters_moon.play.modifiers import modifiers_of, spend_bonus
from engine.hunters_moon.play.state import Assault, Hit
from engine.hunters_moon.play.wounds import Cause, least_to_wound, take_damage
from engine.hunters_moon.refusals import need
from engine.hunters_moon.sheets import Ability, Change, Sheet

MUTATION_BONUS = 4
LARGE_PARTY = 5


def _now(hunt: Hunt) -> Assault:
    assert hunt.state.assault is not None
    return hunt.state.assault


def _fields(hunt: Hunt) -> list[Ability]:
    return [hunt.ability(ability) for _, ability in _now(hunt).parts]


def declared(hunt: Hunt, command: Attack) -> Assault:
    hunt.during("battle")
    attacker = hunt.actor(command.who)
    abilities.vet_use(hunt, attacker, command.ability, command.via)
    fields = hunt.ability(command.ability)
    hunt.rule(fields.type == "attack", "not-an-attack")
    hunt.rule(attacker.extra or not command.extra, "extra")
    if fields.skill:
        vet_roller(hunt, attacker)
    joined = [(each.by or attacker.id, each.ability) for each in command.joined]
    _vet_joined(hunt, attacker, command.ability, joined)
    enemies = tuple(enemy.id for enemy in hunt.enemies(attacker))
    area = fields.area or any(hunt.ability(ability).area for _, ability in joined)
    targets = command.targets or (enemies if area else enemies[:1])
    need(targets, "no-enemy")
    for target in targets:
        hunt.rule(hunt.actor(target).is_hunter != attacker.is_hunter, "not-an-enemy")
    hunt.rule(sorted(targets) == sorted(enemies) if area else len(targets) == 1, "area" if area else "one-target")
    recoil = Counter({attacker.id: abilities.recoil_of(hunt, attacker, command.ability, command.via)})
    for who, ability in joined:
        recoil[who] += abilities.recoil_of(hunt, hunt.sheet(who), ability)
    parts = ((attacker.id, command.ability), *joined)
    return Assault(attacker.id, parts, targets, command.bonus, tuple(recoil.items()))


def _vet_joined(hunt: Hunt, attacker: Sheet, ability: str, joined: list[tuple[str, str]]) -> None:
    hunt.rule(not (joined and ability == "great-shears"), "great-shears")
    for who, auxiliary in joined:
        holder = hunt.actor(who)
        abilities.vet_use(hunt, holder, auxiliary)
        hunt.rule(hunt.ability(auxiliary).type == "auxiliary", "not-an-auxiliary")
        hunt.rule(holder.is_hunter == attacker.is_hunter, "not-an-ally")
        hunt.rule(who == attacker.id or auxiliary != "pincushion", "not-lent")
    hunt.rule(len({(who, abilities.shared_name(hunt, each)) for who, each in joined}) == len(joined), "once-a-round")
    for who, count in Counter(who for who, _ in joined).items():
        if who == attacker.id:
            hunt.rule(attacker.mutated or count <= hunt.book.aux_limit, "aux-limit", most=hunt.book.aux_limit)
        else:
            hunt.rule(count == 1, "lend-one")


def attack(hunt: Hunt, command: Attack) -> Transaction:
    assault = declared(hunt, command)
    yield None
    state, who = hunt.state, command.who
    state.assault = assault
    state.acted |= {who}
    hunt.change(who, Change(extra=-command.extra))
    for target in assault.targets:
        hunt.did("attack", who, target, command.ability)
    abilities.count_use(hunt, who, command.ability, command.via)
    for payer, ability in assault.parts[1:]:
        hunt.did("join", payer, subject=ability)
        abilities.count_use(hunt, payer, ability)
    passed, special_die = yield from _attack_check(hunt)
    if passed:
        if hunt.on("self-effects"):
            _self_effects(hunt)
        for target in assault.targets:
            if victim := (yield from _defence(hunt, target)):
                state.assault = _now(hunt)._replace(hits=(*_now(hunt).hits, Hit(victim)))
        if _now(hunt).hits and not hunt.on("self-effects"):
            _self_effects(hunt)
        for index in range(len(_now(hunt).hits)):
            yield from _damage_dice(hunt, index, special_die)
    yield from _last_call_and_apply(hunt)


def _self_effects(hunt: Hunt) -> None:
    for fields in _fields(hunt):
        hunt.change(_now(hunt).who, fields.self)


def _attack_check(hunt: Hunt) -> Asking[tuple[bool, bool]]:
    """Whether it passed, and whether a special adds a die."""
    assault, fields = _now(hunt), _fields(hunt)
    if fields[0].skill is None:
        return True, False
    who, named = assault.who, None if fields[0].skill == "free" else fields[0].skill
    focus = abilities.has_passive(hunt, hunt.sheet(who), "focus") or any(each == "focus" for _, each in assault.parts)
    smoke = [each for each in assault.targets if abilities.has_passive(hunt, hunt.sheet(each), "smokescreen")]
    for holder, ability in [*((each, "smokescreen") for each in smoke), *[(who, "focus")] * focus]:
        hunt.show(holder, [ability])

    def vet(reply: Reply) -> Plan:
        terms = [
            Term("berserk", "atrophy", hunt.book.atrophy_mod * (hunt.sheet(who).berserk == "atrophy")),
            Term("ability", "smokescreen", -bool(smoke)),
            *(Term("ability", ability, hunt.ability(ability).check) for _, ability in assault.parts),
            *modifiers_of(hunt, who, "attack"),
        ]
        return plan_check(hunt, who, named, reply, terms, forced=any(each.forces for each in fields), focus=focus)

    reply = yield from ask(lambda: Prompt("check", who, ROLL, vet, "attack", index=int(named is None)))
    checked, cured = yield from settle(hunt, "attack", vet(reply), reply, focus)
    hunt.state.assault = _now(hunt)._replace(check=checked)
    return checked.passed, checked.outcome == "special" and not cured


def _defence(hunt: Hunt, target: str) -> Asking[str | None]:
    """The victim, if there is one."""
    checked = _now(hunt).check

    def vet(reply: Reply) -> Plan | None:
        if reply.choice == "none":
            return None
        need(checked, "no-defence")
        assert checked is not None
        defender = hunt.sheet(reply.by or target)
        vet_roller(hunt, defender)
        if reply.choice == "block":
            hunt.rule(not any(fields.unblockable for fields in _fields(hunt)), "unblockable")
        bound = hunt.book.bound_mod * (reply.choice == "dodge" and "bound" in defender.statuses)
        terms = [Term("status", "bound", bound), *modifiers_of(hunt, defender.id, "defence")]
        return plan_check(hunt, defender.id, checked.using or checked.skill, reply, terms)

    blocks = (Reply(choice="block", by=ally.id) for ally in hunt.allies(hunt.sheet(target)))
    options = (*choices("dodge", "none"), *blocks)
    reply = yield from ask(lambda: Prompt("defence", target, options, vet))
    if (plan := vet(reply)) and (yield from settle(hunt, str(reply.choice), plan, reply))[0].passed:
        return reply.by
    return target


def _given(hunt: Hunt, ability: str, victim: Sheet) -> tuple[int, int]:
    """The dice and the bonus that one ability of the attack gives against this victim."""
    fields = hunt.ability(ability)
    if ability == "flurry" and victim.berserk != "frenzy":
        return 0, 0
    if ability == "pincushion" and not hunt.sheet(_now(hunt).who).berserk:
        return 0, 0
    return fields.dice, fields.bonus + (len(victim.abilities) if ability == "lump" else 0)


def _pool(hunt: Hunt, victim: Sheet, special_die: bool) -> tuple[Term, ...] | None:
    """Where the dice come from, or `None` if the attack has no damage against this victim."""
    assault = _now(hunt)
    own, *added = (_given(hunt, ability, victim) for _, ability in assault.parts)
    from_auxiliary = hunt.on("bare-damage") and any(dice or bonus > 0 for dice, bonus in added)
    if not (any(own) or assault.ability == "lump" or from_auxiliary):
        return None
    pool = (
        *(Term("ability", ability, _given(hunt, ability, victim)[0]) for _, ability in assault.parts),
        Term("term", "special", int(special_die)),
        Term("term", "own-frenzy", int(hunt.sheet(assault.who).berserk == "frenzy")),
        Term("term", "victim-frenzy", int(victim.berserk == "frenzy")),
    )
    return tuple(term for term in pool if term.amount)


def _frenzy_dice(pool: tuple[Term, ...]) -> int:
    return sum(term.kind == "term" and term.source != "special" for term in pool)


def _bonuses(hunt: Hunt, victim: Sheet, dice: int, frenzy_dice: int) -> tuple[Term, ...]:
    assault = _now(hunt)
    attacker = hunt.sheet(assault.who)
    counted = dice - (0 if hunt.on("deft-frenzy") else frenzy_dice)
    passives = [
        each for each in dict.fromkeys(abilities.working(hunt, attacker)) if hunt.ability(each).type == "passive"
    ]
    terms = (
        *(Term("ability", ability, _given(hunt, ability, victim)[1]) for _, ability in assault.parts),
        *(Term("ability", ability, hunt.ability(ability).die_bonus * counted) for ability in passives),
        Term("term", "mutation", MUTATION_BONUS * attacker.mutated),
        Term("background", "manhunter", hunt.state.manhunter * attacker.is_hunter),
        Term("term", "modifier", assault.bonus),
        *modifiers_of(hunt, attacker.id, "damage"),
    )
    return tuple(term for term in terms if term.amount)


def _damage_dice(hunt: Hunt, index: int, special_die: bool) -> Asking[None]:
    who, victim = _now(hunt).who, _now(hunt).hits[index].victim

    def vet(_: Reply | None = None) -> Plan:
        pool = _pool(hunt, hunt.sheet(victim), special_die) or ()
        terms = _bonuses(hunt, hunt.sheet(victim), total_of(pool), _frenzy_dice(pool))
        return Plan(who, total_of(pool), terms, pool, takes_passion=True)

    if _pool(hunt, hunt.sheet(victim), special_die) is None:
        return
    hunt.show(
        who, (term.source for term in vet().terms if term.kind == "ability" and hunt.ability(term.source).die_bonus)
    )
    faces: tuple[int, ...] = ()
    if vet().dice:
        reply = yield from ask(lambda: Prompt("damage", who, ROLL, vet, victim, index))
        if _pool(hunt, hunt.sheet(victim), special_die) is None:  # A sublimation took the damage away.
            return
        pool = vet().pool
        faces = throw(hunt, vet(), reply)
        hunt.tell(Rolled(who, "damage", faces))
    hits = list(_now(hunt).hits)
    hits[index] = Hit(victim, faces, _frenzy_dice(pool) if faces else 0)
    hunt.state.assault = _now(hunt)._replace(hits=tuple(hits))


def damage_of(hunt: Hunt, hit: Hit) -> Damaged | None:
    """What applying the attack now would deal."""
    if hit.dice is None:
        return None
    terms, times = _bonuses(hunt, hunt.sheet(hit.victim), len(hit.dice), hit.frenzy_dice), _now(hunt).times
    return Damaged(hit.victim, hit.dice, terms, times, max(0, sum(hit.dice) + total_of(terms)) * times)


def _cause(hunt: Hunt) -> Cause:
    assault, fields = _now(hunt), _fields(hunt)
    lethal, parts = any(each.lethal for each in fields), max(each.parts for each in fields)
    return Cause(assault.who, lethal, parts, assault.ability == "great-shears")


def wounds_from(hunt: Hunt, victim: str) -> int | None:
    return least_to_wound(hunt, victim, _cause(hunt))


def _last_call_and_apply(hunt: Hunt) -> Asking[None]:
    yield from ask(lambda: Prompt("last-call", _now(hunt).who, choices("apply")))
    assault, fields, cause = _now(hunt), _fields(hunt), _cause(hunt)
    hunt.state.objection = hunt.state.copy()
    hunt.state.assault = assault._replace(open=False)
    for hit in assault.hits:
        if hunt.sheet(hit.victim).active and (damage := damage_of(hunt, hit)):
            yield from take_damage(hunt, damage, cause)
        if hunt.sheet(hit.victim).active:
            for each in fields:
                hunt.change(hit.victim, each.change)
            if assault.ability == "hot-wind":
                hunt.state.banned |= {hit.victim}
    for payer, recoil in assault.recoil:
        abilities.pay_recoil(hunt, payer, recoil)
    if any(hit.dice is not None for hit in assault.hits):
        spend_bonus(hunt, assault.who, "damage")
    hunt.state.assault = None


def rewind(hunt: Hunt, command: Rewind) -> Transaction:
    last_call = hunt.state.objection
    need(last_call, "nothing-to-rewind")
    hunt.rule(hunt.on("rewind"), "switch-off")
    yield None
    assert last_call is not None
    hunt.state = last_call.copy()
    hunt.did("rewind")
    yield from _last_call_and_apply(hunt)


def sublimate(hunt: Hunt, command: Sublimate) -> Transaction:
    hunt.during("battle")
    state, hunter = hunt.state, hunt.hunter(command.by)
    assault, on = state.assault, None
    need(hunter.background, "no-background")
    hunt.rule(hunter.passion, "passion")
    if hunter.background == "avenger":
        need(assault, "avenger-own")
        hunt.rule(_now(hunt).who == hunter.id, "avenger-own")
        hunt.rule(_now(hunt).times == 1 or not hunt.on("avenger-once"), "avenger-once")
    elif hunter.background != "manhunter":
        on = hunt.actor(command.on or hunter.id).id
        if hunter.background == "magus" and hunt.on("magus-window"):
            hunt.rule(assault and on in (*assault.targets, *(hit.victim for hit in assault.hits)), "magus-window")
    yield None
    hunt.did("sublimate", hunter.id, on, hunter.background)
    hunt.change(hunter.id, Change(passion=-1))
    if on:
        entered = state.rules.background(hunter.background).change
        hunt.change(on, entered if command.change == Change() else command.change)
    elif hunter.background == "avenger":
        state.assault = _now(hunt)._replace(times=_now(hunt).times * 2)
    elif hunt.on("manhunter-scale"):
        state.manhunter += 2 if len(hunt.present_hunters()) >= LARGE_PARTY else 3
    else:
        state.manhunter = 2
