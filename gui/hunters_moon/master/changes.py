"""The page that changes a sheet, and the commands that carry a change that the game master enters."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.messages import RefusedError
from engine.hunters_moon import commands as c
from engine.hunters_moon.commands.wanted import WANTED, commands_for
from engine.hunters_moon.data import PARTS, STATUSES
from engine.hunters_moon.fields import LONGEST_NAME, name_of, words
from engine.hunters_moon.sheets import CHANGE_AMOUNTS
from gui.hunters_moon.campaign.sheet_editor import SheetEditor
from gui.hunters_moon.hunt.guide import advised_action
from gui.hunters_moon.hunt.words import Sentences
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.change_form import change_form, change_of, item_form, item_named
from gui.hunters_moon.sheet.words import MOODS, trait_words
from gui.kit.forms.flow import Draft, Flow, start_draft
from gui.kit.forms.rows import Choice
from gui.kit.theme import TEXT

_NUMBERS = (*CHANGE_AMOUNTS, "picks")
_STATES = ("active", "incapacitated", "fled", "dead", "retired")


def apply_button(master: GameMasterState, make: Callable[[], c.Command]) -> Choice:
    return Choice("confirm", master.tell("apply"), partial(master.send_made, make))


def field_page(
    master: GameMasterState, draft: Draft, title: str, key: str, label: str, gold: Choice, longest: int = LONGEST_NAME
) -> Page:
    """A page that asks for one line. Typing starts in it, and Enter is the gold button."""

    def fill(flow: Flow) -> None:
        flow.field(draft, key, label, on_enter=partial(master.enter, gold, key, draft), longest=longest)

    return Page(title, fill, gold, field=key)


def field_label(tell: Sentences, field: str) -> str:
    """What a field of a sheet is called."""
    key = "pick-count" if field == "picks" else field.replace("_", "-")
    known = (name_of("field", field).id, f"hunters-moon-sheet-{key}", f"hunters-moon-hunt-{key}")
    return tell.text(next(filter(tell.text.has, known), known[-1]))


def change_page(who: str, about: str, master: GameMasterState, draft: Draft) -> Page:
    """The one page that changes a sheet: it shows the sheet as it is, to be made as it should be.

    `about` is the text of the ability or item that calls for the change, if one does.
    """
    tell, label = master.tell, partial(field_label, master.tell)
    sheet = master.state.sheet(draft.setdefault("who", who))
    form = draft.setdefault(f"of-{sheet.id}", {**{field: getattr(sheet, field) for field in WANTED}, "parts": 1})

    def named(kind: str, things: tuple[str, ...]) -> list[tuple[Any, str]]:
        return [(each, tell.name(kind, each)) for each in things]

    def fill(flow: Flow) -> None:
        if about:
            flow.note(about, TEXT)
            flow.one_of(draft, "who", [(row.sheet.id, tell.who(row.sheet.id)) for row in master.state.rows])
        flow.numbers(form, {field: label(field) for field in _NUMBERS}, signed=False)
        flow.heading(tell("harm"))
        harms = {"damage": tell.name("roll", "damage"), "events": tell("wound-events"), "parts": tell("wound-parts")}
        flow.numbers(form, harms, signed=False)
        flow.chips([flow.toggle(form, "lethal", tell("lethal")), flow.toggle(form, "exact", tell("exact"))])
        flow.some_of(form, "statuses", named("status", STATUSES), label("statuses"))
        item_form(flow, tell.text, form)
        flow.one_of(form, "mood", named("mood", MOODS), label("mood"))
        kinds = [(None, tell.text("settings-none")), *named("berserk", ("frenzy", "atrophy"))]
        mutated = flow.toggle(form, "mutated", label("mutated"))
        flow.chips([*flow.options(form, "berserk", kinds), mutated], label("berserk"))
        flow.some_of(form, "wounds", named("skill", PARTS), label("wounds"))
        flow.one_of(form, "state", named("state", _STATES), label("state"))

    def apply() -> None:
        try:
            commands = commands_for(sheet, {**form, "item": item_named(tell.text, form.get("item") or "")})
        except RefusedError as error:
            master.host.notify(error.message)
            return
        for command in commands:
            master.send(command)
        if not commands:
            master.back()

    edit = Choice("edit", tell("edit"), partial(master.edit, lambda copy: SheetEditor(copy, sheet.id)), icon="pencil")
    title = tell("change-title", who=tell.who(sheet.id))
    return Page(title, fill, Choice("confirm", tell("apply"), apply), [edit], wide=True)


def beast_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    hunters = [row for row in master.state.rows if row.sheet.is_hunter and row.sheet.active and not row.absent]
    with_it = tuple(row.sheet.id for row in hunters if row.at == master.state.location)
    start_draft(
        draft, {"side": "hunters", "targets": with_it, "hunters": dict(advised_action(master.view, who)), "itself": {}}
    )

    def fill(flow: Flow) -> None:
        flow.note(tell("obstructed") * master.state.obstructed, TEXT)
        flow.one_of(draft, "side", [("hunters", tell("on-hunters")), ("itself", tell("on-itself"))])
        if draft["side"] == "hunters":
            flow.some_of(draft, "targets", [(row.sheet.id, tell.who(row.sheet.id)) for row in hunters], tell("targets"))
        change_form(flow, tell.text, draft[draft["side"]])

    def action() -> c.BeastAction:
        own, theirs = change_of(tell.text, draft["itself"]), change_of(tell.text, draft["hunters"])
        return c.BeastAction(who=who, self=own, targets=draft["targets"], change=theirs)

    title, notes = tell("beast-title", who=tell.who(who)), tell.say(words(master.state.sheet(who).notes))
    return Page(title, fill, apply_button(master, action), wide=True, aside=notes)


def sublimations(master: GameMasterState, *, only_open: bool = False, by: str | None = None) -> list[Choice]:
    """One for each hunter with a background. One whose effect the group enters leads to the change panel."""
    tell, choices = master.tell, []
    offered = master.question.offers(c.Sublimate)
    for who in dict.fromkeys(each.by for each, _ in offered if by in (None, each.by)):
        own = [pair for pair in offered if pair[0].by == who]
        command, offer = next((pair for pair in own if pair[1].why_not is None), own[0])
        background = master.state.sheet(who).background
        if offer.why_not is None or not only_open:
            label = f"{tell.who(who)}: {tell.name('background', background)}"
            trait, press = master.state.rules.background(background), None
            ways = sum(each.why_not is None for _, each in own)
            if command.on and (trait.change is None or ways != 1):
                press = partial(master.open, partial(_sublimation_page, command))
            about = tell("sublimate-entered" if command.on else f"sublimate-{background}")
            about = trait_words(tell.text, trait) if command.on and trait.change else about
            choices.append(master.choice(f"sublimate-{who}", label, offer, about, "fire", press))
    return choices


def _sublimation_page(command: c.Sublimate, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    trait = master.state.rules.background(master.state.sheet(command.by).background)
    start_draft(draft, {"on": command.on, **dict(trait.change or ())})

    def fill(flow: Flow) -> None:
        flow.note(trait_words(tell.text, trait) or tell("sublimate-entered"))
        targets = [(each.on, tell.who(each.on)) for each, _ in master.question.offers(c.Sublimate, by=command.by)]
        flow.one_of(draft, "on", targets)
        change_form(flow, tell.text, draft)

    gold = apply_button(master, lambda: c.Sublimate(by=command.by, on=draft["on"], change=change_of(tell.text, draft)))
    return Page(f"{tell('sublimation')}: {tell.who(command.by)}", fill, gold, wide=True)
