"""The form for a change: the one way that an ability, a place or the game master alters a sheet."""

from engine.core.reading import fold, parse
from engine.hunters_moon.data import ITEMS, STATUSES
from engine.hunters_moon.fields import name_of
from engine.hunters_moon.sheets import CHANGE_AMOUNTS, Change
from gui.hunters_moon.sheet.words import MOODS, term
from gui.kit.forms.flow import Draft, Flow
from gui.kit.forms.rows import Choice
from gui.text import Text


def item_named(text: Text, typed: str) -> str:
    """One of our items if that is its name in the table's language, or else the group's own."""
    return {fold(text(name_of("item", item))): item for item in ITEMS}.get(fold(typed), typed)


def change_form(flow: Flow, text: Text, draft: Draft) -> None:
    statuses = [(status, text(name_of("status", status))) for status in STATUSES]
    flow.numbers(draft, {field: text(name_of("field", field)) for field in CHANGE_AMOUNTS})
    flow.some_of(draft, "add", statuses, term(text, "add-status"))
    flow.some_of(draft, "remove", statuses, term(text, "remove-status"))
    moods = [(None, term(text, "unchanged")), *((mood, text(name_of("mood", mood))) for mood in MOODS)]
    calm = flow.toggle(draft, "calm", term(text, "calm"))
    flow.chips([*flow.options(draft, "mood", moods), calm], text(name_of("field", "mood")))
    item_form(flow, text, draft)


def item_form(flow: Flow, text: Text, draft: Draft) -> None:
    gained = draft.get("item") or ""
    ours = (
        Choice(
            f"item-{item}",
            text(name_of("item", item)),
            flow.setter(draft, "item", None if item == gained else item),
            picked=item == gained,
        )
        for item in ITEMS
    )
    flow.chips(ours, term(text, "gain-item"))
    flow.field(draft, "item", term(text, "other-item"), shown="" if gained in ITEMS else gained)


def change_of(text: Text, draft: Draft) -> Change:
    entered = {**draft, "item": item_named(text, draft.get("item") or "")}
    return parse(Change, {key: entered[key] for key in Change.model_fields if entered.get(key)})
