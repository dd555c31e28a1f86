"""What a place, a background, items and the game master's bonus add to a sheet's rolls."""

from collections.abc import Iterator

from engine.hunters_moon.events import Term
from engine.hunters_moon.play.hunt import Hunt
from engine.hunters_moon.sheets import Modifiers, Sheet


def _sources(hunt: Hunt, sheet: Sheet) -> Iterator[tuple[str, str, Modifiers]]:
    """A sum is public, so it does not name what only this sheet knows that it has."""
    state, rules = hunt.state, hunt.state.rules
    if state.phase == "battle" and state.location and state.location not in state.nullified:
        effect = hunt.place(state.location).effect
        if effect and effect.whom in ("everybody", "hunters" if sheet.is_hunter else "foes"):
            yield "place", state.location, effect.modifiers
    if sheet.background in rules.backgrounds and sheet.is_hunter:
        yield "background", str(sheet.background), rules.background(sheet.background).modifiers
    for item in filter(rules.items.__contains__, dict.fromkeys(sheet.items)):
        unshared = sum((who, prize) == (sheet.id, item) for who, _, prize in state.hidden_prizes)
        kind, source = ("item", item) if sheet.is_hunter and sheet.items.count(item) > unshared else ("term", "unseen")
        yield kind, source, rules.items[item].modifiers


def modifiers_of(hunt: Hunt, who: str, roll: str) -> list[Term]:
    """`roll` is a field of `Modifiers`."""
    terms = [Term(kind, source, getattr(each, roll)) for kind, source, each in _sources(hunt, hunt.sheet(who))]
    bonus = sum(amount for holder, kind, amount in hunt.state.bonuses if (holder, kind) == (who, roll))
    return [term for term in (*terms, Term("term", "bonus", bonus)) if term.amount]


def spend_bonus(hunt: Hunt, who: str, roll: str) -> None:
    hunt.state.bonuses = tuple(bonus for bonus in hunt.state.bonuses if bonus[:2] != (who, roll))
