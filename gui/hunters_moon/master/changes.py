"""The change panel, and the commands that carry a change or harm that the game master enters."""

from collections.abc import Callable
from functools import partial

from engine.core.reading import parse
from engine.hunters_moon import commands as c
from engine.hunters_moon.fields import LONGEST_NAME
from gui.hunters_moon.master.page import Page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.change_form import change_form, change_of
from gui.hunters_moon.sheet.words import term
from gui.kit.forms.flow import Draft, Flow, start_draft
from gui.kit.forms.rows import Choice
from gui.kit.theme import TEXT


def apply_button(master: GameMasterState, make: Callable[[], c.Command]) -> Choice:
    return Choice("confirm", master.tell("apply"), partial(master.send_made, make))


def field_page(
    master: GameMasterState, draft: Draft, title: str, key: str, label: str, gold: Choice, longest: int = LONGEST_NAME
) -> Page:
    """A page that asks for one line. Typing starts in it, and Enter is the gold button."""

    def fill(flow: Flow) -> None:
        flow.field(draft, key, label, on_enter=partial(master.enter, gold, key, draft), longest=longest)

    return Page(title, fill, gold, field=key)


def change_page(who: str, about: str, master: GameMasterState, draft: Draft) -> Page:
    """`about` is the text of the ability that calls for the change, if one does."""
    tell = master.tell
    draft.setdefault("who", who)

    def fill(flow: Flow) -> None:
        if about:
            flow.note(about, TEXT)
            flow.one_of(draft, "who", [(row.sheet.id, tell.who(row.sheet.id)) for row in master.state.rows])
        change_form(flow, tell.text, draft)

    gold = apply_button(master, lambda: c.Apply(who=draft["who"], change=change_of(tell.text, draft)))
    return Page(tell("change-title", who=tell.who(draft["who"])), fill, gold, wide=True)


def harm_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    start_draft(draft, {"way": "damage", "damage": 1, "events": 1, "parts": 1})

    def fill(flow: Flow) -> None:
        flow.one_of(draft, "way", [("damage", tell.name("roll", "damage")), ("wounds", term(tell.text, "wounds"))])
        if draft["way"] == "damage":
            flow.numbers(draft, {"damage": tell.name("roll", "damage")}, signed=False)
        else:
            flow.numbers(draft, {"events": tell("wound-events"), "parts": tell("wound-parts")}, signed=False)
        flow.chips([flow.toggle(draft, "lethal", tell("lethal"))])

    def harm() -> c.Harm:
        wounds = {"events": [draft["parts"]] * max(1, draft["events"])}
        amount = {"damage": draft["damage"]} if draft["way"] == "damage" else wounds
        return parse(c.Harm, {"who": who, "lethal": bool(draft.get("lethal")), **amount})

    return Page(tell("harm-title", who=tell.who(who)), fill, apply_button(master, harm))


def beast_page(who: str, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    hunters = [row for row in master.state.rows if row.sheet.is_hunter and row.sheet.active and not row.absent]
    with_it = tuple(row.sheet.id for row in hunters if row.at == master.state.location)
    start_draft(draft, {"side": "hunters", "targets": with_it, "hunters": {}, "itself": {}})

    def fill(flow: Flow) -> None:
        flow.note(tell("obstructed") * master.state.obstructed, TEXT)
        flow.one_of(draft, "side", [("hunters", tell("on-hunters")), ("itself", tell("on-itself"))])
        if draft["side"] == "hunters":
            flow.some_of(draft, "targets", [(row.sheet.id, tell.who(row.sheet.id)) for row in hunters], tell("targets"))
        change_form(flow, tell.text, draft[draft["side"]])

    def action() -> c.BeastAction:
        own, theirs = change_of(tell.text, draft["itself"]), change_of(tell.text, draft["hunters"])
        return c.BeastAction(who=who, self=own, targets=draft["targets"], change=theirs)

    return Page(tell("beast-title", who=tell.who(who)), fill, apply_button(master, action), wide=True)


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
            press = partial(master.open, partial(_sublimation_page, command)) if command.on else None
            about = tell("sublimate-entered" if command.on else f"sublimate-{background}")
            choices.append(master.choice(f"sublimate-{who}", label, offer, about, "fire", press))
    return choices


def _sublimation_page(command: c.Sublimate, master: GameMasterState, draft: Draft) -> Page:
    tell = master.tell
    draft.setdefault("on", command.on)

    def fill(flow: Flow) -> None:
        flow.note(tell("sublimate-entered"))
        targets = [(each.on, tell.who(each.on)) for each, _ in master.question.offers(c.Sublimate, by=command.by)]
        flow.one_of(draft, "on", targets)
        change_form(flow, tell.text, draft)

    gold = apply_button(master, lambda: c.Sublimate(by=command.by, on=draft["on"], change=change_of(tell.text, draft)))
    return Page(f"{tell('sublimation')}: {tell.who(command.by)}", fill, gold, wide=True)
