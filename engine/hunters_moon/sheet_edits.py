"""Edits of a sheet that touch several fields at once. Each gives the fields to replace."""

from typing import Any

from engine.hunters_moon.sheets import Sheet, Weapon

Fields = dict[str, Any]


def adding_weapon(sheet: Sheet, family: str) -> Fields:
    """Empty hands take it up."""
    equipped = len(sheet.weapons) if sheet.equipped is None else sheet.equipped
    return {"weapons": (*sheet.weapons, Weapon(family=family)), "equipped": equipped}


def dropping_weapon(sheet: Sheet, index: int) -> Fields:
    held = sheet.equipped
    equipped = None if held is None or held == index else held - (held > index)
    return {"weapons": sheet.weapons[:index] + sheet.weapons[index + 1 :], "equipped": equipped}


def changing_family(sheet: Sheet, family: str) -> Fields:
    """A plain weapon of the old family becomes one of the new."""
    plain = Weapon(family=sheet.family)
    return {"family": family, "weapons": [Weapon(family=family) if each == plain else each for each in sheet.weapons]}


def linking(sheet: Sheet, ability: str, part: str | None) -> Fields:
    """Each copy of an ability has at most one part. With no `part` its links go."""
    links = _links_kept(sheet, ability, sheet.abilities.count(ability) - 1 if part else 0)
    return {"links": links | ({part: ability} if part else {})}


def dropping_ability(sheet: Sheet, index: int) -> Fields:
    abilities, earned = list(sheet.abilities), list(sheet.earned)
    lost = abilities.pop(index)
    if earned.count(lost) > abilities.count(lost):
        earned.remove(lost)
    return {"abilities": abilities, "earned": earned, "links": _links_kept(sheet, lost, abilities.count(lost))}


def _links_kept(sheet: Sheet, ability: str, copies: int) -> dict[str, str]:
    """The sheet's links, with only the latest few of this ability."""
    parts = [part for part, linked in sheet.links.items() if linked == ability]
    dropped = parts[: max(0, len(parts) - copies)]
    return {part: linked for part, linked in sheet.links.items() if part not in dropped}
