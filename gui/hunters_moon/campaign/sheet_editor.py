"""Edits a hunter or a foe: the facts on the left, and the grid to click on the right."""

from functools import partial

from PySide6.QtGui import QPainter

from engine.hunters_moon import data, sheet_edits
from engine.hunters_moon.fields import label_of, name_of, words
from engine.hunters_moon.sheets import FOE_BASE, HUNTER_BASE, Sheet
from gui.hunters_moon.art import FOE_EMBLEMS, STAND_IN, STAND_IN_COLOUR
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.editor import EditorOfASheet
from gui.hunters_moon.campaign.files import export_hunter, print_sheet
from gui.hunters_moon.campaign.gear_editor import GearEditor
from gui.hunters_moon.campaign.opened import OpenCampaign, new_key, phrase
from gui.hunters_moon.campaign.pickers import (
    Option,
    ability_option,
    ability_options,
    add_ability,
    labelled,
    named,
    nothing,
    option_row,
)
from gui.hunters_moon.hunt.art import draw_portrait
from gui.hunters_moon.preparing.portraits import PortraitPicker
from gui.hunters_moon.sheet.grid import skill_grid
from gui.hunters_moon.sheet.view import sheet_view
from gui.hunters_moon.sheet.words import MOODS, linked_parts, stand_in_note, term
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton
from gui.kit.drawing.shapes import draw_badge
from gui.kit.forms.entry import Entry, ProseBox
from gui.kit.forms.flow import Flow, place_flow, toggled
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.pressable import Action, Pressable
from gui.kit.theme import FINE_PRINT, LEFT, NOTE, TEXT, WOLF, Size
from gui.text import Text


def new_sheet(opened: OpenCampaign, hunter: bool, like: Sheet | None = None) -> None:
    """It plays tonight if there is room. A copy of `like` keeps everything but the name."""
    stem, text = "hunter" if hunter else "foe", opened.host.text
    same_side = [each for each in opened.campaign.sheets if each.is_hunter == hunter]
    who, name = new_key(stem), text(phrase(f"new-{stem}", number=len(same_side) + 1))
    sheet = (
        like.edited(id=who, name=name) if like else Sheet(id=who, name=name, kind="hunter" if hunter else "monobeast")
    )
    if opened.change(lambda now: now.with_new_sheet(sheet)):
        editor = SheetEditor(opened, who)
        opened.host.open_overlay(editor)
        editor.begin_with_name()


class _PortraitButton(Pressable):
    """A sheet's portrait, which opens the choice of them."""

    def __init__(self, text: Text, sheet: Sheet, on_press: Action) -> None:
        label = text("hunters-moon-prep-pick-portrait")
        super().__init__("portrait", label, on_press, tip=label)
        self._kind, self._portrait = sheet.kind, sheet.portrait

    def paint(self, painter: QPainter) -> None:
        draw_portrait(painter, self._kind, self._portrait, self.box.center(), self.box.height() - GAP * (not self.lit))
        draw_badge(painter, "pencil", self.box.bottom_part(MARGIN).right_part(MARGIN).center(), MARGIN)


class SheetEditor(EditorOfASheet):
    """The editor of a hunter or a foe."""

    rule_page = "sheets"

    @property
    def _is_read_only(self) -> bool:
        return self.sheet.is_hunter and not self.sheet.living and not self.opened.in_hunt

    def title(self) -> str:
        return self.text(name_of("kind", self.sheet.kind))

    def hint(self) -> str:
        return self.text("hunters-moon-no-read-only") if self._is_read_only else self.say("sheet-hint")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        sheet = self.sheet
        pdf = Button(
            "pdf", self.say("pdf"), lambda: print_sheet(self.opened, self.opened.drawn(self._id)), icon="printer"
        )
        if self._is_read_only:
            area.place(sheet_view(self.text, self.opened.drawn(self._id), self.opened.rules), body)
            buttons = [pdf, Button("revive", self.say("revive"), self._revive, icon="restore")]
        else:
            facts, grid = body.columns(FILL, FILL * 1.9, gap=GAP)
            place_flow(area, facts, f"facts-{self._id}", self._fill)
            area.place(Area(self._build_grid), area.panel(grid, opacity=0.45).inset(-GAP, 0))
            if sheet.is_hunter:
                buttons = [
                    pdf,
                    Button(
                        "export-hunter",
                        self.say("export-hunter"),
                        partial(export_hunter, self.opened, self._id),
                        icon="export",
                    ),
                    Button("another", self.say("another-hunter"), partial(self._another, None), icon="plus"),
                ]
            else:
                buttons = [Button("copy", self.say("copy"), lambda: self._another(self.sheet), icon="content-copy")]
        self.place_foot(area, foot, *buttons, on_delete=self._delete)

    def _build_grid(self, area: Area) -> None:
        def flip(field: str, value: object) -> None:
            self.write(**{field: toggled(getattr(self.sheet, field), value)})
            area.rebuild()

        text, sheet = self.text, self.sheet
        cap = None if self.opened.in_hunt else self.opened.rules.skill_cap(sheet)
        refusals = {}
        if cap and len(sheet.skills) >= cap:
            why = self.say("skills-full", most=cap)
            refusals = {skill: why for column in data.GRID for skill in column if skill not in sheet.skills}
        grid = skill_grid(text, sheet, on_pick=partial(flip, "skills"), on_gap=partial(flip, "gaps"), refusals=refusals)
        cells, line = area.room.rows(FILL, NOTE.height() + GAP)
        area.place(grid, cells)
        count = f"{len(sheet.skills)} / {cap}" if cap else str(len(sheet.skills))
        area.label(
            self.say("skill-count", count=count),
            NOTE.but(colour=TEXT, align=LEFT, least=FINE_PRINT),
            line.inset(MARGIN, 0),
        )

    def _fill(self, form: Flow) -> None:
        text, sheet = self.text, self.sheet
        face, name = form.take(BAR, 3).columns(BAR, FILL, gap=GAP / 2)
        form.area.place(
            Entry("name", self.say("name"), self.shown(sheet.title), self.rename), name.centred(height=CONTROL - 4)
        )
        form.area.place(_PortraitButton(text, self.opened.drawn(self._id), self._pick_portrait), face)
        if sheet.is_hunter:
            form.add(Entry("player", term(text, "player"), self.shown(words(sheet.player)), self.typist("player")))
            self.label_choice(form, "background", text(name_of("field", "background")), "background", sheet.background)
            label, families = text(name_of("field", "family")), labelled(self.opened, "family")
            pick = partial(self.pick, label, families, self._set_family, sheet.family, str)
            form.choice("family", label, self.shown(label_of("family", sheet.family)), pick)
        else:
            self._fill_foe(form)
        if not self.opened.in_hunt:  # There it is corrected with the rest of the sheet's state.
            self._fill_base(form)
        self._fill_abilities(form)
        form.heading(self.say("more"))
        form.button("gear", self.say("gear"), self._open_gear, "bag-personal")
        self.choice(form, "mood", text(name_of("field", "mood")), named(text, "mood", MOODS), sheet.mood)
        if sheet.is_hunter:
            form.add(
                ProseBox("story", term(text, "story"), self.shown(words(sheet.story)), self.typist("story")),
                2 * CONTROL,
            )
        if sheet.is_beast:
            form.add(
                ProseBox("habit", term(text, "habit"), self.shown(words(sheet.habit)), self.typist("habit")),
                2 * CONTROL,
            )
        form.add(
            ProseBox("notes", term(text, "notes"), self.shown(words(sheet.notes)), self.typist("notes")), 2 * CONTROL
        )
        if sheet.is_hunter and not self.opened.in_hunt:
            form.button("retire", self.say("retire"), self._retire, "exit-run")

    def _pick_portrait(self) -> None:
        self.host.open_overlay(PortraitPicker(self.opened, self._id))

    def _open_gear(self) -> None:
        self.host.open_overlay(GearEditor(self.opened, self._id))

    def _fill_base(self, form: Flow) -> None:
        text, sheet = self.text, self.sheet
        guessed = sheet.base == (HUNTER_BASE if sheet.is_hunter else FOE_BASE)
        label = text(name_of("field", "base")) + STAND_IN * guessed
        form.number("base", label, sheet.base, range(1, 100), lambda new: self.edit(base=new, morale=new))
        form.note(stand_in_note(text) * guessed, STAND_IN_COLOUR, Size.CAPTION)

    def _fill_foe(self, form: Flow) -> None:
        text, sheet = self.text, self.sheet
        kinds = [Option(kind, text(name_of("kind", kind)), "", icon, WOLF) for kind, icon in FOE_EMBLEMS.items()]
        self.choice(form, "kind", self.say("type"), kinds, sheet.kind)
        if sheet.is_beast:
            self.choice(form, "weak_point", term(text, "weak-point"), self._parts(), sheet.weak_point)
        elif sheet.kind == "device":
            form.switch("tool", self.say("tool"), sheet.tool, self.setter("tool"))

    def _parts(self) -> list[Option]:
        return [nothing(self.text), *named(self.text, "skill", data.PARTS)]

    def _fill_abilities(self, form: Flow) -> None:
        text, sheet = self.text, self.sheet
        form.heading(term(text, "abilities"))
        for index, held in enumerate(sheet.abilities):
            option, parts = ability_option(text, self.opened.rules, held), linked_parts(text, sheet, held)
            option = option._replace(title=f"{option.title} ({parts})") if parts else option
            row = option_row(f"ability-{index}", option, self._open_ability)
            link = IconButton(f"link-{index}", self.say("link"), partial(self._pick_link, held), "link-variant")
            form.removable(row, self.say("remove"), partial(self._lose, index), link)
        form.button("add-ability", self.say("add-ability"), self._pick_ability)

    def _open_ability(self, ability: str) -> None:
        self.host.open_overlay(AbilityEditor(self.opened, ability))

    def _pick_ability(self) -> None:
        options = [option for option in ability_options(self.opened) if option.id != data.BASIC_ATTACK]
        own = partial(add_ability, self.opened, group="aberrant" if self.sheet.is_beast else "general")
        self.pick(
            self.say("add-ability"), options, lambda new: self.edit(abilities=(*self.sheet.abilities, new)), own=own
        )

    def _pick_link(self, ability: str) -> None:
        def link(part: str) -> None:
            self.edit(**sheet_edits.linking(self.sheet, ability, part))

        self.pick(self.say("link"), self._parts(), link)

    def _lose(self, index: int) -> None:
        self.ignore_presses_briefly()
        self.edit(**sheet_edits.dropping_ability(self.sheet, index))

    def _set_family(self, family: str) -> None:
        self.edit(**sheet_edits.changing_family(self.sheet, family))

    def _retire(self) -> None:
        self.write(state="retired")
        self.change(lambda now: now.with_playing(self._id, False))

    def _revive(self) -> None:
        self.change(lambda now: now.with_sheet(self.sheet.edited(state="active", wounds=(), statuses=()), anyway=True))

    def _another(self, like: Sheet | None) -> None:
        hunter = self.sheet.is_hunter
        self.escape()
        new_sheet(self.opened, hunter, like)

    def _delete(self) -> None:
        opened, sheet, played = self.opened, self.sheet, self._id in self.opened.campaign.tonight
        opened.change(lambda campaign: campaign.without_sheet(sheet.id))
        self.escape()
        opened.offer_undo(
            phrase("deleted", name=sheet.title),
            lambda now: now.with_sheet(sheet, anyway=True).with_playing(sheet.id, played),
        )
