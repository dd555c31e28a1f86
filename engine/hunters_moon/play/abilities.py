"""Which abilities a sheet can use, how often, and at what recoil."""

from engine.hunters_moon.data import BASIC_ATTACK
from engine.hunters_moon.fields import GROUPS, MOST
from engine.hunters_moon.play.hunt import Hunt, without
from engine.hunters_moon.sheets import Change, Sheet

NEURAL_LINK = "neural-link"
BANNED_BY_HOT_WIND = ("transform", "homeostasis", "grace", "evolution")


def working(hunt: Hunt, sheet: Sheet, ignored_upgrade: str | None = None) -> list[str]:
    """One entry for each copy that works now."""
    held = sheet.abilities
    for part, ability in sheet.links.items():
        if part in sheet.wounds:
            held = without(held, ability)
    upgrades = sheet.weapon.upgrades if sheet.weapon else ()
    copies = [*held, *(each.ability for each in upgrades if each.ability and each.id != ignored_upgrade)]
    return [ability for ability in copies if _weapon_allows(hunt, sheet, ability)]


def _weapon_allows(hunt: Hunt, sheet: Sheet, ability: str) -> bool:
    group = hunt.ability(ability).group
    return not sheet.is_hunter or group in GROUPS or bool(sheet.weapon and sheet.weapon.family == group)


def has_passive(hunt: Hunt, sheet: Sheet, ability: str) -> bool:
    return (
        ability in sheet.named_abilities()
        and hunt.ability(ability).type == "passive"
        and ability in working(hunt, sheet)
    )


def shared_name(hunt: Hunt, ability: str) -> str:
    """What the versions of an ability have in common."""
    return (hunt.ability(ability).same_as or ability) if hunt.on("versions") else ability


def other_versions(hunt: Hunt, sheet: Sheet) -> list[str]:
    rules = hunt.state.rules
    pairs = [(key, fields["same_as"]) for key, fields in rules.abilities.items() if fields.get("same_as")]
    if not (pairs and sheet.is_hunter and hunt.on("versions")):
        return []
    names = {shared_name(hunt, held) for held in working(hunt, sheet) if hunt.ability(held).type != "passive"}
    versions = (each for pair in pairs if pair[1] in names for each in pair if rules.knows(each))
    return [each for each in versions if hunt.ability(each).type != "passive" and _weapon_allows(hunt, sheet, each)]


def linkable(hunt: Hunt, sheet: Sheet) -> list[str]:
    """What this sheet can reach through Neural Link."""
    if NEURAL_LINK not in working(hunt, sheet):
        return []
    held = (ability for beast in hunt.active() if beast.is_beast for ability in working(hunt, beast))
    return [ability for ability in dict.fromkeys(held) if hunt.ability(ability).group == "upper"]


def vet_use(hunt: Hunt, sheet: Sheet, ability: str, via: str | None = None) -> None:
    hunt.state.rules.need_abilities([ability])
    copies = working(hunt, sheet)
    if via:
        hunt.rule(ability in linkable(hunt, sheet), "link")
    elif ability != BASIC_ATTACK and ability not in copies and ability not in other_versions(hunt, sheet):
        if ability not in sheet.named_abilities():
            hunt.rule(False, "not-held")
        elif ability in sheet.abilities and _weapon_allows(hunt, sheet, ability):
            hunt.rule(False, "put-out")
        else:
            hunt.rule(False, "weapon-needed")
    hunt.rule(not (sheet.id in hunt.state.banned and ability in BANNED_BY_HOT_WIND), "hot-wind")
    name, fields = shared_name(hunt, ability), hunt.ability(ability)
    if fields.type == "auxiliary":
        hunt.rule(("joined", sheet.id, name) not in hunt.state.uses, "once-a-round")
    if fields.limit:
        held = sum(shared_name(hunt, copy) == name for copy in copies)
        left = hunt.state.uses.count((fields.limit, sheet.id, name)) < (
            1 if via or hunt.on("upper-limits") else held or 1
        )
        hunt.rule(left, "once-a-round" if fields.limit == "round" else "once-a-phase")


def count_use(hunt: Hunt, who: str, ability: str, via: str | None = None) -> None:
    fields = hunt.ability(ability)
    spans = filter(None, (fields.limit, "joined" if fields.type == "auxiliary" else None))
    hunt.state.uses += tuple((span, who, shared_name(hunt, ability)) for span in spans)
    hunt.show(who, filter(None, (ability, via)))
    if ability == "awakening-organ" and (hunt.sheet(who).kind == "upper" or not hunt.on("upper-limits")):
        hunt.change(who, Change(extra=1))


def recoil_of(hunt: Hunt, sheet: Sheet, ability: str, via: str | None = None) -> int:
    fields = hunt.ability(ability)
    recoil = 0 if sheet.mutated and fields.group == "aberrant" else fields.recoil
    if fields.type == "auxiliary" and recoil > 1 and has_passive(hunt, sheet, "extra-limbs"):
        recoil -= 1
    return recoil + (recoil_of(hunt, sheet, via) if via else 0)


def pay_recoil(hunt: Hunt, who: str, recoil: int) -> None:
    hunt.change(who, Change(emotion=min(recoil, MOST)))


def lose(hunt: Hunt, who: str, ability: str) -> None:
    sheet = hunt.sheet(who)
    left = without(sheet.abilities, ability)
    links = {part: linked for part, linked in sheet.links.items() if linked != ability or ability in left}
    hunt.put(who, abilities=left, earned=without(sheet.earned, ability), links=links)
