"""A sheet, an ability and a change in words."""

from collections import Counter
from collections.abc import Iterable

from engine.hunters_moon.fields import label_of, name_of, words
from engine.hunters_moon.play.actions import MEDICAL_KIT
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import CHANGE_AMOUNTS, Ability, Change, Modifiers, Sheet, Trait, Weapon
from gui.hunters_moon.art import STAND_IN, say
from gui.kit.forms.fitting import dotted
from gui.text import Text

COMPUTED_BACKGROUNDS = ("avenger", "manhunter")
MOODS = ("anger", "fear")
ABILITY_FLAGS = ("forces", "area", "unblockable", "lethal", "cures", "heals", "reaches_incapacitated")


def term(text: Text, key: str) -> str:
    return text(f"hunters-moon-sheet-{key.replace('_', '-')}")


def stand_in_note(text: Text) -> str:
    """Explains the mark."""
    return f"{STAND_IN} {term(text, 'stand-in')}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items())


def change_words(text: Text, change: Change | None) -> str:
    if change is None:
        return ""
    amounts = {field: getattr(change, field) for field in CHANGE_AMOUNTS}
    parts = [f"{text(name_of('field', field))} {signed(amount)}" for field, amount in amounts.items() if amount]
    parts += [text(name_of("mood", change.mood))] if change.mood else []
    parts += [term(text, "calm")] if change.calm else []
    parts += [f"+{text(name_of('status', status))}" for status in change.add]
    parts += [f"−{text(name_of('status', status))}" for status in change.remove]
    parts += [f"+{say(text, label_of('item', change.item))}"] if change.item else []
    return ", ".join(parts)


def modifier_words(text: Text, modifiers: Modifiers) -> str:
    return ", ".join(f"{term(text, f'to-{roll}')} {signed(amount)}" for roll, amount in modifiers if amount)


def trait_words(text: Text, trait: Trait) -> str:
    """All that an item or a background does."""
    damage = f"{text(name_of('roll', 'damage'))} {trait.dice}d6" * bool(trait.dice)
    said = say(text, words(trait.text))
    return dotted((modifier_words(text, trait.modifiers), damage, change_words(text, trait.change), said))


def item_words(text: Text, rules: HouseRules, item: str) -> str:
    return dotted((term(text, "heals") * (item == MEDICAL_KIT), trait_words(text, rules.item(item))))


def ability_facts(text: Text, ability: Ability) -> str:
    """What its fields say, such as "Attack · Recoil 3 · Damage 2d6"."""
    parts = [text(name_of("type", ability.type))] if ability.type else []
    parts += [f"{term(text, 'recoil')} {ability.recoil}"] if ability.recoil else []
    parts += [text(name_of("skill", ability.skill))] if ability.skill and ability.skill != "free" else []
    if damage := (f"{ability.dice}d6" if ability.dice else "") + (signed(ability.bonus) if ability.bonus else ""):
        parts.append(f"{text(name_of('roll', 'damage'))} {damage}")
    for field in ("check", "die_bonus", "start_picks"):
        parts += [f"{term(text, field)} {signed(getattr(ability, field))}"] if getattr(ability, field) else []
    parts += [f"{term(text, 'parts')} {ability.parts}"] if ability.parts > 1 else []
    parts += [term(text, flag) for flag in ABILITY_FLAGS if getattr(ability, flag)]
    parts += [term(text, f"limit-{ability.limit}")] if ability.limit else []
    for field in ("change", "self"):
        if change := change_words(text, getattr(ability, field)):
            parts.append(f"{term(text, field)}: {change}")
    return dotted(parts)


def ability_rule(text: Text, rules: HouseRules, ability_id: str) -> str:
    """The group's text, or else what the app does for one of ours beyond its fields."""
    ours = f"hunters-moon-sheet-does-{ability_id}"
    return say(text, words(rules.ability(ability_id).text)) or (text(ours) if text.has(ours) else "")


def ability_mark(text: Text, ability: Ability) -> str:
    """Says so if it is only our stand-in for the book, or only a name."""
    return term(text, ability.defined) if ability.defined in ("stand-in", "name-only") else ""


def ability_about(text: Text, rules: HouseRules, ability_id: str) -> str:
    ability = rules.ability(ability_id)
    parts = (ability_facts(text, ability), ability_rule(text, rules, ability_id), ability_mark(text, ability))
    return dotted(parts)


def weapon_words(text: Text, rules: HouseRules, weapon: Weapon) -> str:
    upgrades = [
        say(text, label_of("upgrade", upgrade.id))
        + (f": {say(text, rules.ability_name(upgrade.ability))}" if upgrade.ability else "")
        for upgrade in weapon.upgrades
    ]
    return say(text, label_of("family", weapon.family)) + (f" ({', '.join(upgrades)})" if upgrades else "")


def subtitle(text: Text, sheet: Sheet) -> str:
    """Such as "Avenger · Knife", or a foe's kind."""
    parts = [] if sheet.active else [text(name_of("state", sheet.state))]
    if not sheet.is_hunter:
        return dotted([*parts, text(name_of("kind", sheet.kind))])
    parts += [say(text, label_of("background", sheet.background))] if sheet.background else []
    return dotted([*parts, say(text, label_of("family", sheet.family))])


def belongings(text: Text, rules: HouseRules, sheet: Sheet) -> list[tuple[str, str]]:
    """A heading and its words for each thing on the sheet, but for the grid, the numbers and the abilities."""
    weapons = (
        weapon_words(text, rules, weapon) + (f" ({term(text, 'equipped')})" if index == sheet.equipped else "")
        for index, weapon in enumerate(sheet.weapons)
    )
    stored = [grade for grade, count in sheet.stored for _ in range(count)]
    found = {
        "statuses": ", ".join(text(name_of("status", status)) for status in sheet.statuses),
        "wounds": ", ".join(text(name_of("skill", part)) for part in sheet.wounds),
        "weapons": ", ".join(weapons),
        "items": counted(say(text, label_of("item", item)) for item in sheet.items),
        "fresh": counted(text(name_of("grade", meat.grade)) for meat in sheet.fresh),
        "stored": counted(text(name_of("grade", grade)) for grade in stored),
        "prices": ", ".join(map(str, sheet.prices)),
        "weak-point": text(name_of("skill", sheet.weak_point)) if sheet.weak_point else "",
        "habit": say(text, words(sheet.habit)),
        "player": say(text, words(sheet.player)),
        "notes": say(text, words(sheet.notes)),
    }
    effects = [
        (say(text, label_of("item", item)), item_words(text, rules, item)) for item in dict.fromkeys(sheet.items)
    ]
    if background := sheet.background:
        built_in = text(f"hunters-moon-campaign-about-{background}") if background in COMPUTED_BACKGROUNDS else ""
        does = dotted((built_in, trait_words(text, rules.background(background))))
        effects.insert(0, (say(text, label_of("background", background)), does))
    return [each for each in (*((term(text, key), value) for key, value in found.items()), *effects) if each[1]]


def linked_parts(text: Text, sheet: Sheet, ability_id: str) -> str:
    return ", ".join(text(name_of("skill", part)) for part, linked in sheet.links.items() if linked == ability_id)
