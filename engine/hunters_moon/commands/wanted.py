"""From a sheet as the game master wants it to the commands that make it so."""

from collections.abc import Mapping
from typing import Any

from engine.core.reading import parse
from engine.hunters_moon import commands as c
from engine.hunters_moon.sheets import CHANGE_AMOUNTS, Change, Sheet

WANTED = (*CHANGE_AMOUNTS, "mood", "statuses", "berserk", "picks", "state", "mutated", "wounds")


def commands_for(sheet: Sheet, form: Mapping[str, Any]) -> list[c.Command]:
    """`form` has the `WANTED` fields, and perhaps an `item`, `damage`, and wound `events` of so many `parts`.

    Whatever a change can say goes as one, so that the rules follow from it, unless the form is `exact`.
    """
    altered = {field: form[field] for field in WANTED if form[field] != getattr(sheet, field)}
    change: dict[str, Any] = {"item": form.get("item") or None}
    if not form.get("exact"):
        change |= {field: altered.pop(field) - getattr(sheet, field) for field in CHANGE_AMOUNTS if field in altered}
        statuses = altered.pop("statuses", sheet.statuses)
        change |= {
            "mood": altered.pop("mood", None),
            "add": [status for status in statuses if status not in sheet.statuses],
            "remove": [status for status in sheet.statuses if status not in statuses],
        }
    commands: list[c.Command] = [c.Set(who=sheet.id, values=altered)] if altered else []
    if (made := parse(Change, {key: value for key, value in change.items() if value})) != Change():
        commands.append(c.Apply(who=sheet.id, change=made))
    harm = {"who": sheet.id, "lethal": bool(form.get("lethal"))}
    if form.get("damage"):
        commands.append(parse(c.Harm, {**harm, "damage": form["damage"]}))
    if form.get("events"):
        commands.append(parse(c.Harm, {**harm, "events": [form.get("parts") or 1] * form["events"]}))
    return commands
