"""Edits an ability or a place in the middle of a hunt. Unlike the campaign's editors, these send one command."""

from typing import Any

from engine.core.reading import fold, parse
from engine.hunters_moon import commands as c
from engine.hunters_moon import data
from engine.hunters_moon.fields import GROUPS, LONGEST_TEXT, label_of, words
from engine.hunters_moon.sheets import Change, Effect, Place, Sheet
from gui.hunters_moon.campaign.desk import phrase
from gui.hunters_moon.hunt.changes import apply_button, change_form, change_of
from gui.hunters_moon.hunt.desk import Desk
from gui.hunters_moon.hunt.flow import Draft, Flow, Page, altered_in, start_draft
from gui.hunters_moon.hunt.words import Teller, dotted
from gui.hunters_moon.sheet.grid import skill_grid
from gui.hunters_moon.sheet.words import ABILITY_FLAGS, ABILITY_NUMBERS, term

_TYPES = ("attack", "support", "auxiliary", "passive")
_CHANGES = ("change", "self")


def _item_of(tell: Teller, typed: str) -> str | None:
    """One of ours if that is its name in the table's language."""
    ours = {fold(tell.name("item", item)): item for item in data.ITEMS}
    return ours.get(fold(typed.strip()), typed.strip() or None)


def _change_draft(tell: Teller, change: Change | None) -> Draft:
    change = change or Change()
    return dict(change) | {"item": tell.name("item", change.item)}


def _entered_change(tell: Teller, draft: Draft) -> dict[str, Any] | None:
    change = change_of(draft | {"item": _item_of(tell, draft["item"])})
    return change.model_dump(mode="json", exclude_defaults=True) or None


def _skill_section(tell: Teller, skill: str | None) -> tuple[str, str]:
    named = tell("free-skill") if skill == "free" else tell.name("skill", skill)
    return "skill", dotted((tell.text(phrase("skill")), named))


def _skill_form(flow: Flow, tell: Teller, draft: Draft, *others: tuple[str, str]) -> None:
    flow.one_of(draft, "skill", [(None, tell.text(phrase("no-check"))), *others])
    sheet = Sheet(id="any", skills=() if draft["skill"] in (None, "free") else (draft["skill"],))
    flow.add(
        skill_grid(tell.text, sheet, on_pick=lambda skill: flow.setter(draft, "skill", skill)(), targets=False), 400
    )


def place_editor(key: str, place: Place, desk: Desk, draft: Draft) -> Page:
    tell, effect = desk.tell, place.effect or Effect()
    texts = {"name": place.name, "effect": effect.text, "clue": place.clue or ""}
    values: Draft = {field: tell.say(words(text)) for field, text in texts.items()}
    values |= {"prize": tell.name("item", place.prize), "skill": effect.skill}
    start_draft(draft, {"section": "main", "change": _change_draft(tell, effect.change), **values})

    def fill(flow: Flow) -> None:
        sections = [("main", tell.text(phrase("place"))), _skill_section(tell, draft["skill"])]
        flow.one_of(draft, "section", [*sections, ("change", tell.text(phrase("on-the-hunter")))])
        if draft["section"] == "main":
            flow.field(draft, "name", tell("name"))
            flow.field(draft, "prize", tell.name("secret", "prize"))
            for secret in ("effect", "clue"):
                flow.field(draft, secret, tell.name("secret", secret), LONGEST_TEXT)
        elif draft["section"] == "skill":
            _skill_form(flow, tell, draft)
        else:
            flow.heading(tell.text(phrase("effect-use")))
            change_form(flow, desk, draft["change"])

    def command() -> c.SetPlace:
        altered = altered_in(draft, values)
        typed = {field: altered[field].strip() if field in altered else text for field, text in texts.items()}
        change = _entered_change(tell, draft["change"])
        entered = parse(Effect, {"text": typed["effect"], "skill": draft["skill"], "change": change})
        handout = place.edited(
            name=typed["name"] or place.name,
            clue=typed["clue"] or None,
            prize=_item_of(tell, draft["prize"]),
            effect=None if entered == Effect() else entered,
        )
        return c.SetPlace(place=key, handout=handout)

    return Page(values["name"] or key, fill, apply_button(desk, command), wide=True)


def ability_editor(ability: str, desk: Desk, draft: Draft) -> Page:
    tell, rules = desk.tell, desk.state.rules
    fields, known = rules.ability(ability), rules.knows(ability)
    plain = (*ABILITY_NUMBERS, *ABILITY_FLAGS, "type", "group", "skill", "limit", "same_as")
    values = {field: getattr(fields, field) for field in plain}
    values |= {"name": tell.name("ability", ability) if known else "", "text": tell.say(words(fields.text))}
    changes = {field: _change_draft(tell, getattr(fields, field)) for field in _CHANGES}
    title = values["name"] or tell("new-ability")
    start_draft(
        draft, values | {field: dict(changes[field]) for field in _CHANGES} | {"section": "main", "name": title}
    )

    def fill(flow: Flow) -> None:
        sections = [("main", tell.text(phrase("ability"))), ("numbers", tell("numbers"))]
        sections += [_skill_section(tell, draft["skill"]), *((each, term(tell.text, each)) for each in _CHANGES)]
        flow.one_of(draft, "section", [*sections, ("version", tell.text(phrase("same-as")))])
        if draft["section"] == "main":
            _ability_words_form(flow, desk, draft, fields.group)
        elif draft["section"] == "numbers":
            _ability_numbers_form(flow, tell, draft)
        elif draft["section"] == "skill":
            _skill_form(flow, tell, draft, ("free", tell("free-skill")))
        elif draft["section"] == "version":
            others = [(each, tell.ability(each)) for each in rules.ability_ids() if each != ability]
            flow.one_of(draft, "same_as", [(None, tell("none")), *others])
        else:
            change_form(flow, desk, draft[draft["section"]])

    def command() -> c.SetAbility:
        altered = altered_in(draft, values)
        altered |= {field: _entered_change(tell, typed) for field, typed in altered_in(draft, changes).items()}
        if own := draft.get("own-group", "").strip():
            altered["group"] = own
        if altered.get("type") == "attack" and draft["skill"] is None:
            altered["skill"] = "free"  # An attack always has a check.
        return c.SetAbility(ability=ability, fields=rules.abilities.get(ability, {}) | altered)

    return Page(title, fill, apply_button(desk, command), wide=True)


def _ability_words_form(flow: Flow, desk: Desk, draft: Draft, group: str) -> None:
    tell = desk.tell
    flow.field(draft, "name", tell("name"))
    flow.field(draft, "text", tell("ability-text"), LONGEST_TEXT)
    types = [(None, tell("none")), *((each, tell.name("type", each)) for each in _TYPES)]
    flow.one_of(draft, "type", types, tell("type"))
    families = (*data.FAMILIES, *(row.sheet.family for row in desk.state.rows), group)
    groups = {each: tell.name("group", each) for each in GROUPS}
    groups |= {each: tell.say(label_of("family", each)) for each in families if each not in GROUPS}
    flow.one_of(draft, "group", groups.items(), tell.text(phrase("group")))
    flow.field(draft, "own-group", tell("own-group"))


def _ability_numbers_form(flow: Flow, tell: Teller, draft: Draft) -> None:
    def label(field: str) -> str:
        return tell(f"damage-{field}") if field in ("dice", "bonus") else term(tell.text, field)

    flow.numbers(draft, {field: label(field) for field in ABILITY_NUMBERS})
    flow.chips(flow.toggle(draft, flag, term(tell.text, flag)) for flag in ABILITY_FLAGS)
    limits = [(None, tell("none")), *((each, term(tell.text, f"limit-{each}")) for each in ("round", "phase"))]
    flow.one_of(draft, "limit", limits, tell.text(phrase("limit")))
