"""The last page of a hunt: what changed on each sheet, and what the campaign keeps of it."""

from collections import Counter
from dataclasses import replace
from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import commands as c
from engine.hunters_moon.campaign import Difference, differences
from engine.hunters_moon.fields import words
from engine.hunters_moon.sheets import Sheet
from gui.hunters_moon.campaign.opened import phrase
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.changes import field_label
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.words import counted
from gui.hunters_moon.store import campaign_of, campaign_store
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Draft, Flow, ticked, toggled
from gui.kit.forms.rows import Choice
from gui.kit.theme import GOLD

_NAMED = ("state", "mood", "berserk", "background", "family", "portrait")
_LISTED = {
    "abilities": "ability",
    "skills": "skill",
    "wounds": "skill",
    "statuses": "status",
    "items": "item",
    "stored": "grade",
}


def _weapons(tell: Sentences, sheet: Sheet) -> Counter[str]:
    held = range(len(sheet.weapons))
    return Counter(tell.weapon(sheet, index) + "\u00a0✓" * (index == sheet.equipped) for index in held)


def _value(tell: Sentences, sheet: Sheet, field: str, other: Sheet) -> str:
    """For a list, only what `other` lacks."""
    value = getattr(sheet, field)
    if field in _LISTED:
        held, lacked = (Counter(dict(each) if field == "stored" else each) for each in (value, getattr(other, field)))
        return counted(tell.name(_LISTED[field], each) for each in (held - lacked).elements())
    if field == "weapons":
        return counted((_weapons(tell, sheet) - _weapons(tell, other)).elements())
    if field == "prices":
        faces = (Counter(value) - Counter(other.prices)).elements()
        return counted(tell.text(phrase("die-result", face=face)) for face in faces)
    if field == "fresh":
        return ", ".join(f"{tell.name('grade', meat.grade)}: {tell.ability(meat.ability)}" for meat in value) or "–"
    if field in _NAMED:
        return tell.name(field, value) or "–"
    if field in ("name", "player", "notes", "habit", "story"):
        return tell.say(words(value)) or "–"
    if isinstance(value, bool):
        return tell("yes" if value else "no")
    return (", ".join(map(str, value)) or "–") if isinstance(value, tuple) else str(value)


def _difference(tell: Sentences, each: Difference) -> str:
    before, after = _value(tell, each.before, each.field, each.after), _value(tell, each.after, each.field, each.before)
    if each.field in (*_LISTED, "prices") or (each.field == "weapons" and not (before and after)):
        return dotted((after and f"+ {after}", before and f"− {before}"))
    return f"{before} → {after}"


def _is_a_choice(each: Difference) -> bool:
    """A player's habits are always kept, and so is the calm that a night's rest brings."""
    is_rest = each.field in ("emotion", "passion") and not getattr(each.after, each.field)
    return not is_rest and each.field not in ("real_dice", "shares_all")


def carry_over_page(master: GameMasterState, draft: Draft) -> Page:
    tell, dropped, practice = master.tell, draft.get("dropped", ()), master.do.is_practice
    found = list(filter(_is_a_choice, differences(master.view.setup, master.state)))

    def fill(flow: Flow) -> None:
        if practice or campaign_of(master.host, master.view.setup) is None:
            flow.note(tell("carry-practice" if practice else "carry-missing"), GOLD)
        if not practice:
            flow.note(tell("about-done" if found else "carry-nothing"))
        for sheet in master.state.joined:
            flow.note(tell("carry-joined", who=tell.who(sheet.id)) * (not practice), GOLD)
        for who in dict.fromkeys(each.who for each in found):
            choices = []
            for each in (each for each in found if each.who == who):
                kept = (who, each.field) not in dropped
                press = flow.setter(draft, "dropped", toggled(dropped, (who, each.field)))
                label, about = field_label(tell, each.field), _difference(tell, each)
                choices.append(
                    replace(ticked(f"keep-{who}-{each.field}", label, press, kept, about), whose=tell.who(who))
                )
            flow.tiles(choices, tell.who(who))

    gold = Choice(
        "finish",
        tell.text("done") if practice else tell("finish"),
        partial(_finish, master, set(dropped)),
        icon="content-save",
    )
    return Page(tell("task-done"), fill, gold, wide=True)


def _finish(master: GameMasterState, dropped: set[tuple[str, str]]) -> None:
    """The hunt ends only once its campaign is on disk, so that a failed save loses nothing."""
    host, view, hunt_id = master.host, master.view, master.do.saved_id
    store, today = campaign_store(host), host.clock.date().date()
    try:
        if not master.do.is_practice:
            campaign = store.home_of(hunt_id, view.setup, host.text(phrase("recovered")))
            if not store.save(campaign.carry_over(hunt_id, today, view.setup, view.state, dropped), today):
                raise RefusedError(master.tell.message("carry-unsaved"))
    except RefusedError as error:
        host.notify(error.message)
    else:
        master.do.answer(c.Finish().answer())
