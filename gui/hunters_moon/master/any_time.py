"""What a picked sheet can do in any phase: abilities, items, gifts, and how it sits at the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.hunters_moon import commands as c
from engine.hunters_moon.data import ITEMS, STAND_INS
from gui.hunters_moon.art import STAND_IN, ability_icon
from gui.hunters_moon.hunt.art import SECRET_ICONS
from gui.hunters_moon.master.changes import change_page
from gui.hunters_moon.master.state import GameMasterState
from gui.hunters_moon.sheet.words import item_words, stand_in_note, trait_words
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import Draft, ticked
from gui.kit.forms.rows import Choice


def _aimed(master: GameMasterState, target: str | None, cure: str | None, heal: str | None) -> tuple[str, str]:
    """A name and a label for one way to use an ability or an item."""
    tell = master.tell
    label = dotted((tell.who(target), tell.name("status", cure), tell.name("skill", heal)))
    return "-".join(filter(None, ("on", target, cure, heal))), label


def _one_or_a_menu(master: GameMasterState, name: str, label: str, ways: Callable[[], list[Choice]]) -> Choice:
    found = ways()
    return replace(found[0], name=name, label=label) if len(found) == 1 else master.menu(name, label, ways)


def uses(master: GameMasterState, who: str, draft: Draft) -> list[Choice]:
    tell, rules, choices = master.tell, master.state.rules, []

    def aims(ability: str) -> list[Choice]:
        fields, about = rules.ability(ability), tell.about_ability(ability)
        computed = fields.cures or fields.heals or fields.change or fields.self
        found = []
        for use, offer in master.question.offers(c.Use, who=who, ability=ability):
            after = partial(change_page, use.target or who, f"{tell.ability(ability)}: {about}")
            command = use.model_copy(update={"extra": True}) if draft.get("extra") else use
            press = partial(master.send, command, after if fields.text or not computed else None)
            found.append(master.choice(*_aimed(master, use.target, use.cure, use.heal), offer, press=press))
        return found

    for ability in dict.fromkeys(each.ability for each, _ in master.question.offers(c.Use, who=who)):
        choice = _one_or_a_menu(master, f"use-{ability}", tell.ability(ability), partial(aims, ability))
        choices.append(replace(choice, about=tell.about_ability(ability), icon=ability_icon(rules.ability(ability))))
    return choices


def item_choices(master: GameMasterState, who: str) -> list[Choice]:
    """An item whose effect the app does not know leads on to the change panel."""
    tell, rules, choices = master.tell, master.state.rules, []

    def aims(item: str) -> list[Choice]:
        trait, found = rules.item(item), []
        for use, offer in master.question.offers(c.UseItem, who=who, item=item):
            about = trait_words(tell.text, trait) or tell("item-unknown")
            after = partial(change_page, use.target or who, f"{tell.name('item', item)}: {about}")
            press = partial(master.send, use, None if trait.dice or trait.change or use.heal else after)
            found.append(master.choice(*_aimed(master, use.target, None, use.heal), offer, press=press))
        return found

    for item in dict.fromkeys(master.state.sheet(who).items):
        guessed = item in ITEMS and item in STAND_INS and item not in rules.items
        label = tell("spend", what=tell.name("item", item) + STAND_IN * guessed)
        about = dotted((item_words(tell.text, rules, item), stand_in_note(tell.text) * guessed))
        if aims(item):
            choice = _one_or_a_menu(master, f"item-{item}", label, partial(aims, item))
            choices.append(replace(choice, about=about, icon="bag-personal"))
    return choices


def belongings(master: GameMasterState, who: str) -> list[Choice]:
    tell, sheet = master.tell, master.state.sheet(who)

    def gifts() -> list[Choice]:
        found = []
        for index, (give, offer) in enumerate(master.question.offers(c.Give, who=who)):
            what = tell.name("item", give.item) or tell.name("grade", give.meat) or tell.weapon(sheet, give.weapon or 0)
            found.append(master.choice(f"gift-{index}", f"{what} → {tell.who(give.to)}", offer))
        return found

    choices = item_choices(master, who)
    for equip, offer in master.question.offers(c.Equip, who=who):
        label = tell("equip", what=tell.weapon(sheet, equip.weapon or 0))
        choices.append(master.choice(f"equip-{equip.weapon}", label, offer, icon="sword"))
    if master.question.offers(c.Give, who=who):
        choices.append(master.menu("give", tell("give"), gifts, "gift"))
    for share, offer in master.question.offers(c.Share, who=who):
        label = tell("share-one", what=dotted((tell.name("place", share.place), tell.name("secret", share.secret))))
        choices.append(
            master.choice(f"share-{share.place}-{share.secret}", label, offer, icon=SECRET_ICONS[share.secret])
        )
    return choices


def housekeeping(master: GameMasterState, who: str) -> list[Choice]:
    tell, row, order = master.tell, master.state.row(who), [row.sheet.id for row in master.state.rows]

    def switch(name: str, on: bool, command: c.Command) -> Choice:
        return ticked(name, tell(name), partial(master.send, command), on)

    choices = [
        switch("acted", row.acted, c.MarkActed(who=who, acted=not row.acted)),
        switch("real-dice", row.sheet.real_dice, c.Prefer(who=who, real_dice=not row.sheet.real_dice)),
    ]
    if row.sheet.is_hunter:
        choices.append(
            switch("shares-all", row.sheet.shares_all, c.Prefer(who=who, shares_all=not row.sheet.shares_all))
        )
        choices.append(switch("absent", row.absent, c.Leave(who=who, back=row.absent)))
    if row.hidden:
        choices.append(master.choice("reveal", tell("reveal"), c.Reveal(foes=(who,)), icon="eye"))
    for name, step in (("up", -1), ("down", 1)):
        if 0 <= (place := order.index(who) + step) < len(order):
            others = [each for each in order if each != who]
            moved = c.Order(sheets=(*others[:place], who, *others[place:]))
            choices.append(master.choice(f"move-{name}", tell(f"move-{name}"), moved, icon=f"arrow-{name}"))
    return choices
