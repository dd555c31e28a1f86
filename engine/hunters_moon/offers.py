"""The commands that a screen can offer now, each with the reason if it would be refused."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.messages import Message, RefusedError
from engine.hunters_moon import commands as c
from engine.hunters_moon.data import BASIC_ATTACK, ITEMS, UPGRADES
from engine.hunters_moon.fields import GRADES
from engine.hunters_moon.history import History
from engine.hunters_moon.play import abilities
from engine.hunters_moon.play.actions import MEDICAL_KIT
from engine.hunters_moon.play.attack import declared
from engine.hunters_moon.play.hunt import Hunt, Plan
from engine.hunters_moon.refusals import AgainstTheRulesError
from engine.hunters_moon.sheets import Sheet

TABLE_KINDS = (
    *(c.Reply, c.Undo, c.Redo, c.Passion, c.Sublimate, c.Finish, c.Next, c.AllCheck, c.EndRound, c.Rewind),
    *(c.Reveal, c.CallOff, c.Roll, c.RollTable, c.Note, c.Join),
)


class Offer(NamedTuple):
    """A command with the engine's verdict on it.

    `plan` is the roll that a reply would make, and `recoil` what an attack would cost each payer.
    """

    command: c.Command
    why_not: Message | None = None
    overridable: bool = False
    plan: Plan | None = None
    recoil: tuple[tuple[str, int], ...] = ()


def judge(history: History, command: c.Command) -> Offer:
    try:
        plan = history.vet(command)[1]
    except AgainstTheRulesError as error:
        allowed = judge(history, command.model_copy(update={"anyway": True}))
        return Offer(command, error.message, allowed.why_not is None)
    except RefusedError as error:
        return Offer(command, error.message)
    if isinstance(command, c.Attack) and not command.anyway:
        return Offer(command, plan=plan, recoil=declared(history.run.hunt, command).recoil)
    return Offer(command, plan=plan)


def candidates(history: History) -> Iterator[c.Command]:
    """A command that needs the game master's own words or numbers is listed with plain ones, or not at all."""
    yield from of_the_table(history)
    for who in history.run.hunt.state.sheets:
        yield from of_a_sheet(history, who)


def of_the_table(history: History) -> Iterator[c.Command]:
    """Each is one of `TABLE_KINDS`."""
    hunt, prompt = history.run.hunt, history.run.prompt
    state = hunt.state
    yield from prompt.options if prompt else ()
    yield from (c.Undo(), c.Undo(whole=True), c.Redo())
    yield from _passions(history)
    if state.phase == "battle" and (prompt is None or (state.assault and state.assault.open)):
        yield from _sublimations(hunt)
    yield from (c.Roll(line="2d6"), c.Roll(line="d66", secret=True), c.Note(text="…"), c.AllCheck())
    yield from (c.RollTable(table=table) for table in state.rules.tables)
    yield c.Join(sheet=Sheet(id=f"late-{len(state.sheets)}"))
    if prompt is not None:
        yield from [c.Rewind()] * bool(state.objection)
        return
    yield from (c.Finish() if state.phase == "done" else c.Next(), c.CallOff())
    yield from (c.Reveal(foes=(who,)) for who in state.sheets if hunt.is_hidden(who))
    yield from (c.Reveal(places=(place,)) for place in state.places if place not in state.revealed_places)
    if state.phase == "battle":
        yield from (c.EndRound(), c.Rewind())


def of_a_sheet(history: History, who: str) -> Iterator[c.Command]:
    hunt = history.run.hunt
    state, sheet = hunt.state, hunt.sheet(who)
    if history.run.prompt is not None:
        yield from filter(history.run.may_interrupt, _any_phase(hunt, sheet))
        return
    yield from _any_phase(hunt, sheet)
    if state.phase == "battle":
        yield from _battle(hunt, sheet)
    elif state.phase == "drama" and sheet.is_hunter:
        yield from (c.VisitPlace(who=who, place=place) for place in state.places)
    elif state.phase == "tracking":
        yield from _tracking(hunt, sheet)
    elif state.phase in ("prep", "aftermath"):
        yield from _meat(hunt, sheet)


def _passions(history: History) -> Iterator[c.Command]:
    hunt = history.run.hunt
    if hunt.last_roll is None or not hunt.last_roll[0].takes_passion:
        return
    (plan, faces), reply = hunt.last_roll, history.run.moves[-1].command
    turned = [spent.die for spent in reply.passion] if isinstance(reply, c.Reply) else []
    roller = hunt.sheet(plan.who)
    buddies = (ally for ally in hunt.allies(roller) if abilities.has_passive(hunt, ally, "buddy"))
    for payer in (roller, *buddies):
        for die, face in enumerate(faces):
            if payer.passion and face != hunt.book.passion_face and die not in turned:
                yield c.Passion(by=payer.id, die=die)


def _sublimations(hunt: Hunt) -> Iterator[c.Command]:
    for hunter in hunt.hunters():
        if hunter.background in ("avenger", "manhunter"):
            yield c.Sublimate(by=hunter.id)
        elif hunter.background:
            yield from (c.Sublimate(by=hunter.id, on=sheet.id) for sheet in hunt.active())


def _held(hunt: Hunt, sheet: Sheet) -> list[tuple[str, str | None]]:
    """Each ability that the sheet might reach, with the way to it."""
    upgrades = (upgrade.ability for weapon in sheet.weapons for upgrade in weapon.upgrades if upgrade.ability)
    own = dict.fromkeys((BASIC_ATTACK, *sheet.abilities, *upgrades, *abilities.other_versions(hunt, sheet)))
    linked = (each for each in abilities.linkable(hunt, sheet) if each not in own)
    return [*((each, None) for each in own), *((each, abilities.NEURAL_LINK) for each in linked)]


def _any_phase(hunt: Hunt, sheet: Sheet) -> Iterator[c.Command]:
    who, everybody = sheet.id, list(hunt.state.sheets.values())
    yield from (c.Check(who=who), c.Apply(who=who), c.Harm(who=who, events=(1,)), c.Bonus(who=who, check=1))
    for ability, via in _held(hunt, sheet):
        fields = hunt.ability(ability)
        if fields.type in ("attack", "auxiliary"):
            continue
        aimed = fields.change or fields.cures or fields.heals or fields.type == "support"
        for target in everybody if aimed else [sheet]:
            for cure in (fields.cures and target.statuses) or (None,):
                for heal in (fields.heals and target.wounds) or (None,):
                    yield c.Use(who=who, ability=ability, target=target.id, cure=cure, heal=heal, via=via)
    for item in dict.fromkeys(sheet.items):
        trait = hunt.state.rules.item(item)
        aims = hunt.enemies(sheet) if trait.dice else everybody if trait.change else [sheet]
        for target in hunt.hunters() if item == MEDICAL_KIT else aims:
            for heal in (item == MEDICAL_KIT and target.wounds) or (None,):
                yield c.UseItem(who=who, item=item, target=target.id, heal=heal, stand_in=True)
    yield from (c.Equip(who=who, weapon=index) for index in range(len(sheet.weapons)) if index != sheet.equipped)
    if not sheet.is_hunter:
        return
    yield c.Leave(who=who, back=who in hunt.state.absent)
    yield from (c.PickItem(who=who, item=item) for item in ITEMS if sheet.picks)
    for to in (hunter.id for hunter in hunt.present_hunters() if hunter.id != who):
        yield from (c.Give(who=who, to=to, item=item) for item in dict.fromkeys(sheet.items))
        yield from (c.Give(who=who, to=to, meat=grade) for grade in GRADES if getattr(sheet.stored, grade))
        yield from (c.Give(who=who, to=to, weapon=index) for index in range(len(sheet.weapons)))
    for knower, place, secret in sorted(hunt.state.known):
        if knower == who and (place, secret) not in hunt.state.shared:
            yield c.Share(who=who, place=place, secret=secret)


def _battle(hunt: Hunt, sheet: Sheet) -> Iterator[c.Command]:
    for ability, via in _held(hunt, sheet):
        fields = hunt.ability(ability)
        if fields.type == "attack":
            aims: list[tuple[str, ...]] = [] if fields.area else [(enemy.id,) for enemy in hunt.enemies(sheet)]
            yield from (c.Attack(who=sheet.id, ability=ability, targets=aim, via=via) for aim in aims or [()])
    yield c.Mutate(who=sheet.id)
    if sheet.is_hunter:
        yield c.Flee(who=sheet.id)
        yield from (c.Persuade(who=sheet.id, target=foe.id) for foe in hunt.enemies(sheet) if foe.kind == "device")


def joinable(hunt: Hunt, attack: c.Attack) -> Iterator[c.Attack]:
    """`attack` with one more auxiliary, for each that the attacker or an ally holds."""
    attacker = hunt.state.sheets.get(attack.who)
    joined = [(each.by or attack.who, each.ability) for each in attack.joined]
    for holder in (attacker, *hunt.allies(attacker)) if attacker else ():
        for ability, via in _held(hunt, holder):
            if hunt.ability(ability).type == "auxiliary" and not via and (holder.id, ability) not in joined:
                yield attack.model_copy(update={"joined": (*attack.joined, c.Joined(ability=ability, by=holder.id))})


def _tracking(hunt: Hunt, sheet: Sheet) -> Iterator[c.Command]:
    if not sheet.is_hunter:
        yield c.BeastAction(who=sheet.id)
        return
    yield from (c.Go(who=sheet.id, place=place) for place in hunt.state.places)
    yield from (c.Track(who=sheet.id, act=act) for act in c.TRACKING_ACTS if act != "relocate")
    yield from (c.Track(who=sheet.id, act="relocate", to=place) for place in hunt.state.places)


def _meat(hunt: Hunt, sheet: Sheet) -> Iterator[c.Command]:
    who, aftermath = sheet.id, hunt.state.phase == "aftermath"
    if aftermath and sheet.is_beast:
        for ability in dict.fromkeys(sheet.abilities):
            yield from (c.Carve(who=who, ability=ability, to=hunter.id) for hunter in hunt.present_hunters())
    if not sheet.is_hunter:
        return
    pieces = range(len(sheet.fresh))
    if aftermath:
        # A handover needs a reason, and an upgrade may need an ability: the screen puts in the real ones.
        yield from (c.NameMvp(to=who, reason="…"), c.Price(who=who))
        for piece in pieces:
            yield from (c.Eat(who=who, piece=piece), c.StoreMeat(who=who, piece=piece))
    for weapon in range(len(sheet.weapons)):
        for upgrade, kind in UPGRADES.items():
            carried = BASIC_ATTACK if kind.carries_ability else None
            plain = c.UpgradeWeapon(who=who, weapon=weapon, upgrade=upgrade, ability=carried)
            yield from (plain.model_copy(update={"piece": piece}) for piece in pieces)
            yield from (plain.model_copy(update={"stored": grade}) for grade in GRADES if getattr(sheet.stored, grade))
