"""Edits what a sheet carries: weapons and their upgrades, items, stored meat and flight penalties."""

from collections.abc import Callable
from functools import partial

from engine.hunters_moon import data, sheet_edits
from engine.hunters_moon.fields import GRADES, label_of, name_of
from engine.hunters_moon.play.hunt import without_index
from engine.hunters_moon.sheets import Upgrade, Weapon
from gui.hunters_moon.art import EMBLEM, FAMILY_EMBLEMS
from gui.hunters_moon.campaign.editor import EditorOfASheet
from gui.hunters_moon.campaign.pickers import Option, ability_options, add_ability, labelled
from gui.hunters_moon.campaign.screens import place_forms
from gui.hunters_moon.sheet.words import term
from gui.kit.area import Area
from gui.kit.controls import IconButton
from gui.kit.forms.flow import Flow
from gui.kit.forms.rows import ListRow
from gui.kit.layout import Box


class GearEditor(EditorOfASheet):
    """The editor of what a sheet carries."""

    rule_page = "aftermath"

    def title(self) -> str:
        return self.shown(self.sheet.title)

    def hint(self) -> str:
        return self.say("gear-hint")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        meat = {"meat": (1, self._fill_meat)} if self.sheet.is_hunter else {}
        place_forms(area, body, weapons=(1, self._fill_weapons), items=(1, self._fill_items), **meat)
        self.place_foot(area, foot)

    def _fill_weapons(self, form: Flow) -> None:
        text, sheet, remove = self.text, self.sheet, self.say("remove")
        form.heading(term(text, "weapons"))
        for index, weapon in enumerate(sheet.weapons):
            equipped, name = index == sheet.equipped, self.shown(label_of("family", weapon.family))
            equip = partial(self.edit, equipped=None if equipped else index)
            about, icon = (
                term(text, "equipped").capitalize() if equipped else "",
                FAMILY_EMBLEMS.get(weapon.family, EMBLEM),
            )
            upgrade = IconButton(f"upgrade-{index}", self.say("add-upgrade"), partial(self._upgrade, index), "anvil")
            row = ListRow(f"weapon-{index}", name, about, equip, icon, picked=equipped)
            form.removable(row, remove, partial(self._drop_weapon, index), upgrade)
            for at, each in enumerate(weapon.upgrades):
                carried = self.shown(self.opened.rules.ability_name(each.ability)) if each.ability else ""
                row = ListRow(f"upgraded-{index}-{at}", f"+ {self.shown(label_of('upgrade', each.id))}", carried, None)
                form.removable(row, remove, partial(self._set_upgrades, index, without_index(weapon.upgrades, at)))
        self._adder(form, "weapon", labelled(self.opened, "family"), self._add_weapon)

    def _fill_items(self, form: Flow) -> None:
        items = self.sheet.items
        form.heading(term(self.text, "items"))
        for index, item in enumerate(items):
            row = ListRow(f"item-{index}", self.shown(label_of("item", item)), "", None)
            form.removable(row, self.say("remove"), partial(self.edit, items=without_index(items, index)))
        self._adder(form, "item", labelled(self.opened, "item"), lambda item: self.edit(items=(*items, item)))

    def _fill_meat(self, form: Flow) -> None:
        text, sheet = self.text, self.sheet
        form.heading(term(text, "stored"))
        for grade in GRADES:
            store = partial(self._store, grade)
            form.number(grade, text(name_of("grade", grade)), getattr(sheet.stored, grade), range(100), store)
        form.heading(term(text, "prices"))
        for face in range(1, 7):
            count, price = sheet.prices.count(face), partial(self._price, face)
            form.number(f"price-{face}", self.say("die-result", face=face), count, range(10), price)

    def _adder(self, form: Flow, thing: str, options: list[Option], on_pick: Callable[[str], None]) -> None:
        label = self.say(f"add-{thing}")
        form.button(f"add-{thing}", label, partial(self.pick, label, options, on_pick, own=str))

    def _store(self, grade: str, count: int) -> None:
        self.edit(stored={**dict(self.sheet.stored), grade: count})

    def _price(self, face: int, count: int) -> None:
        self.edit(prices=[each for each in self.sheet.prices if each != face] + [face] * count)

    def _add_weapon(self, family: str) -> None:
        self.edit(**sheet_edits.adding_weapon(self.sheet, family))

    def _drop_weapon(self, index: int) -> None:
        self.ignore_presses_briefly()
        self.edit(**sheet_edits.dropping_weapon(self.sheet, index))

    def _set_upgrades(self, index: int, upgrades: tuple[Upgrade, ...]) -> None:
        weapons = list(self.sheet.weapons)
        weapons[index] = Weapon(family=weapons[index].family, upgrades=upgrades)
        self.edit(weapons=weapons)

    def _upgrade(self, index: int) -> None:
        def add(upgrade: str, ability: str | None = None) -> None:
            self._set_upgrades(index, (*self.sheet.weapons[index].upgrades, Upgrade(id=upgrade, ability=ability)))

        def picked(upgrade: str) -> None:
            if data.UPGRADES.get(upgrade, data.UpgradeKind()).carries_ability:
                own = partial(add_ability, self.opened)
                self.pick(self.say("ability"), ability_options(self.opened), partial(add, upgrade), own=own)
            else:
                add(upgrade)

        self.pick(self.say("add-upgrade"), labelled(self.opened, "upgrade"), picked, own=str)
