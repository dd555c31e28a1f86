"""After the hunt: the MVP, meat, upgrades and flight penalties."""

from engine.hunters_moon.commands import Carve, Eat, NameMvp, Price, Reply, StoreMeat, UpgradeWeapon
from engine.hunters_moon.data import ABERRANT_SLOTS, UPGRADES, UpgradeKind
from engine.hunters_moon.play import abilities
from engine.hunters_moon.play.actions import add_stored
from engine.hunters_moon.play.checks import roll, table_roll
from engine.hunters_moon.play.hunt import Asking, Hunt, Plan, Prompt, Transaction, choices, without_index
from engine.hunters_moon.play.wounds import LOSS_OF_CONFIDENCE
from engine.hunters_moon.refusals import need
from engine.hunters_moon.setup import SKILL_CAP
from engine.hunters_moon.sheets import Meat, Sheet, Upgrade

NEW = "new"


def name_mvp(hunt: Hunt, command: NameMvp) -> Transaction:
    hunt.during("aftermath")
    state = hunt.state
    hunt.rule(hunt.on("mvp"), "switch-off")
    hunt.hunter(command.to)
    hunt.rule(not state.mvp_fixed, "mvp-fixed")
    if state.mvp is not None:
        need(command.to != state.mvp, "mvp-already")
        hunt.rule(not state.handed_over, "mvp-once")
        hunt.rule(command.reason.strip(), "mvp-reason")
    yield None
    if state.mvp is not None:
        state.handed_over = True
        hunt.did("handover", state.mvp, command.to, command.reason.strip())
    state.mvp = command.to
    hunt.did("mvp", command.to)


def carve(hunt: Hunt, command: Carve) -> Transaction:
    hunt.during("aftermath")
    beast, hunter = hunt.sheet(command.who), hunt.hunter(command.to)
    hunt.rule(beast.is_beast and beast.state == "dead", "carve")
    need(command.ability in beast.abilities, "not-held")
    yield None
    upper = hunt.ability(command.ability).group == "upper" or (beast.kind == "upper" and hunt.on("upper-meat"))
    hunt.put(hunter.id, fresh=(*hunter.fresh, Meat(grade="upper" if upper else "normal", ability=command.ability)))
    hunt.show(beast.id, [command.ability])
    hunt.did("carve", beast.id, hunter.id, command.ability)


def _piece(hunter: Sheet, index: int) -> Meat:
    need(index < len(hunter.fresh), "meat")
    return hunter.fresh[index]


def store(hunt: Hunt, command: StoreMeat) -> Transaction:
    hunt.during("aftermath")
    hunter = hunt.hunter(command.who)
    meat = _piece(hunter, command.piece)
    hunt.rule(hunt.on("meat-storage"), "switch-off")
    yield None
    hunt.put(hunter.id, fresh=without_index(hunter.fresh, command.piece))
    add_stored(hunt, hunter.id, meat.grade, 1)
    hunt.did("store", hunter.id)


def upgrade(hunt: Hunt, command: UpgradeWeapon) -> Transaction:
    hunt.during("prep", "aftermath")
    hunter, kind = hunt.hunter(command.who), UPGRADES.get(command.upgrade)
    need(command.weapon < len(hunter.weapons), "weapon")
    need(command.stored is None or getattr(hunter.stored, command.stored), "meat")
    grade = command.stored or _piece(hunter, command.piece).grade
    hunt.state.rules.need_abilities(filter(None, [command.ability]))
    # The book has more upgrades than we name. The game master judges those.
    kind = kind or UpgradeKind(carries_ability=bool(command.ability))
    hunt.rule(grade == "upper" or not kind.needs_upper, "upper-meat")
    hunt.rule(not (command.stored and kind.needs_fresh), "fresh-meat")
    hunt.rule(
        kind.carries_ability == bool(command.ability), "upgrade-ability" if kind.carries_ability else "upgrade-bare"
    )
    yield None
    weapons = list(hunter.weapons)
    upgrades = (*weapons[command.weapon].upgrades, Upgrade(id=command.upgrade, ability=command.ability))
    weapons[command.weapon] = weapons[command.weapon].model_copy(update={"upgrades": upgrades})
    hunt.put(hunter.id, weapons=tuple(weapons))
    if command.stored:
        add_stored(hunt, hunter.id, command.stored, -1)
    else:
        hunt.put(hunter.id, fresh=without_index(hunter.fresh, command.piece))
    hunt.did("upgrade", hunter.id, subject=command.upgrade)


def _at_cap(hunt: Hunt, hunter: Sheet) -> bool:
    return len(hunter.abilities) >= hunt.book.ability_cap


def _why_kept(hunt: Hunt, hunter: Sheet, new: str, choice: str) -> str | None:
    """Why this ability cannot be converted."""
    aberrant = hunt.ability(new if choice == NEW else choice).group == "aberrant"
    if choice != NEW and _at_cap(hunt, hunter) and not hunt.on("late-choice"):
        return "late-choice"
    if not aberrant and not hunt.on("convert-earned"):
        return "convert-earned"
    return None if aberrant or choice == NEW or choice in hunter.earned else "convert-created"


def eat(hunt: Hunt, command: Eat) -> Transaction:
    hunt.during("aftermath")
    hunter = hunt.hunter(command.who)
    meat = _piece(hunter, command.piece)
    if command.learn:
        hunt.state.rules.need_abilities([command.learn])
        hunt.rule(hunt.state.rules.is_learnable(command.learn), "learn")
    chosen = command.learn or (None if hunt.on("random-ability") else meat.ability)
    if chosen and _at_cap(hunt, hunter):
        hunt.rule(not all(_why_kept(hunt, hunter, chosen, each) for each in (NEW, *hunter.abilities)), "ability-cap")
    yield None
    new = chosen or (yield from _roll_aberrant(hunt, hunter.id))
    hunter = hunt.sheet(hunter.id)
    hunt.put(hunter.id, fresh=without_index(hunter.fresh, command.piece))
    hunt.did("eat", hunter.id, subject=new)

    def vet(reply: Reply) -> None:
        if reply.choice == "none":
            hunt.rule(not _at_cap(hunt, hunter) or command.anyway, "ability-cap")
            return
        if why := _why_kept(hunt, hunter, new, str(reply.choice)):
            hunt.rule(False, why)
        if reply.skill:
            need(reply.skill not in hunter.skills, "skill-known")
            room = len(hunter.skills) < SKILL_CAP or not hunt.on("skill-cap")
            hunt.rule(room, "skill-cap", who=hunter.title, most=SKILL_CAP)

    reply = yield Prompt("convert", hunter.id, choices("none", NEW, *dict.fromkeys(hunter.abilities)), vet, new)
    if reply.choice != "none":
        hunt.did("convert", hunter.id, subject=new if reply.choice == NEW else reply.choice)
        if reply.choice != NEW:
            abilities.lose(hunt, hunter.id, reply.choice)
        if reply.skill:
            hunt.put(hunter.id, skills=tuple(dict.fromkeys((*hunt.sheet(hunter.id).skills, reply.skill))))
            hunt.did("learn", hunter.id, subject=reply.skill)
    if reply.choice != NEW:
        fed = hunt.sheet(hunter.id)
        hunt.put(fed.id, abilities=(*fed.abilities, new), earned=(*fed.earned, new))


def _roll_aberrant(hunt: Hunt, who: str) -> Asking[str]:
    state, one_die = hunt.state, Plan(who, 1)
    if hunt.on("mvp") and state.mvp is None and not state.mvp_fixed:
        named = (Reply(choice="name", by=hunter.id) for hunter in hunt.present_hunters() if hunter.living)
        if (reply := (yield Prompt("mvp", who, (*choices("none"), *named)))).by:
            state.mvp = reply.by
            hunt.did("mvp", reply.by)
    state.mvp_fixed = True
    faces: list[int] = []
    for index in range(1 if state.rules.aberrants else 3):
        faces += yield from roll(hunt, "aberrant", who, 1, index)
        if hunt.on("mvp") and state.mvp == who and not state.rerolled:
            options = choices("keep", "reroll")
            reply = yield Prompt(
                "reroll", who, options, lambda each: one_die if each.choice == "reroll" else None, str(faces[-1]), index
            )
            if reply.choice == "reroll":
                state.rerolled = True
                faces[-1:] = table_roll(hunt, "reroll", one_die, reply)
    if state.rules.aberrants:
        return state.rules.aberrants[faces[0] - 1]
    slot = f"{'basic' if faces[0] % 2 else 'slaughter'}-{faces[1]}-{faces[2]}"
    return ABERRANT_SLOTS.get(slot, slot)


def price_due(hunt: Hunt, hunter: Sheet) -> bool:
    survived = any(sheet.is_beast and sheet.state != "dead" for sheet in hunt.state.sheets.values())
    waiting = hunt.state.phase == "aftermath" and hunter.id not in hunt.state.acted | hunt.state.absent
    return waiting and hunter.is_hunter and hunter.living and (survived or not hunter.active)


def price(hunt: Hunt, command: Price) -> Transaction:
    hunt.during("aftermath")
    hunter = hunt.hunter(command.who)
    yield None
    (face,) = yield from roll(hunt, "price", hunter.id, 1)
    hunt.state.acted |= {hunter.id}
    hunter = hunt.sheet(hunter.id)
    hunt.put(hunter.id, prices=(*hunter.prices, face))
    if face == LOSS_OF_CONFIDENCE and hunter.base - 1 < hunt.on("base-floor"):
        hunt.put(hunter.id, state="retired")
    elif face == LOSS_OF_CONFIDENCE:
        hunt.put(hunter.id, base=hunter.base - 1)
