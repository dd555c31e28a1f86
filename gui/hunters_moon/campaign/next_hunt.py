"""The next hunt: who plays, what they face, and where."""

from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import data
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.setup import LEAST_PLACES, SLOTS
from engine.storage.saves import SavedGame
from gui.hunters_moon.art import COLOUR, PLACE_EMBLEM, colour_of, emblem_of
from gui.hunters_moon.campaign.opened import OpenCampaignScreen, phrase, unfinished_hunts
from gui.hunters_moon.campaign.place_editor import PlaceEditor, new_place
from gui.hunters_moon.campaign.sheet_editor import SheetEditor, new_sheet
from gui.hunters_moon.forms.column import toggled
from gui.hunters_moon.forms.form import Form
from gui.hunters_moon.forms.rows import ListRow, Tick
from gui.hunters_moon.sheet.words import dotted, subtitle
from gui.kit.area import Area, Panel
from gui.kit.controls import Button, IconButton, Look
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, GOLD, HEADING, LEFT, MUTED, VILLAGE
from gui.table.screen import FOOT_HEIGHT, FOOT_Y

_ROW = 58


class NextHuntTab:
    """The tab on which the next hunt is put together."""

    def __init__(self, page: OpenCampaignScreen) -> None:
        self.page, self.opened = page, page.opened
        self._under_way = unfinished_hunts(page.host).get(page.opened.campaign.id)

    def build(self, top: float, height: float) -> None:
        page, opened = self.page, self.opened
        counts, lacking = opened.campaign.counts(), opened.campaign.lacking()
        columns = (
            ("hunter", 40, 380, partial(self._fill_sheets, True), partial(new_sheet, opened, True)),
            ("foe", 432, 360, partial(self._fill_sheets, False), partial(new_sheet, opened, False)),
            ("place", 804, 436, self._fill_places, partial(new_place, opened)),
        )
        for kind, x, width, fill, add in columns:
            page.place(Panel(), x, top, width, height)
            heading = dotted((page.say(f"column-{kind}"), str(counts[kind])))
            page.label(heading, HEADING.but(size=22, colour=COLOUR, align=LEFT), x + 18, top + 8, width - 36, 38)
            page.place(Scroller(f"list-{kind}", width - 12, fill), x + 8, top + 48, width - 12, height - 116)
            look = Look.GOLD if kind == lacking and not self._under_way else Look.PLAIN
            button = Button(f"add-{kind}", page.say(f"add-{kind}"), add, look, icon="plus")
            page.place(button, x + 10, top + height - 64, width - 20, 56)
        self._build_foot(lacking)

    def _build_foot(self, lacking: str | None) -> None:
        page, refusal = self.page, ""
        if self._under_way:
            hint = page.say("under-way-hint")
            button = Button(
                "continue", page.say("continue"), partial(page.host.resume_game, self._under_way), Look.GOLD
            )
        else:
            try:
                self.opened.campaign.hunt_setup()
            except RefusedError as error:
                refusal = page.text(error.message)
            lacks = page.say(f"lacks-{lacking}", least=LEAST_PLACES) if lacking else ""
            hint = (lacks if lacking == "hunter" else refusal or lacks) or page.say("ready")
            look = Look.PLAIN if lacking else Look.GOLD
            button = Button("start", page.say("start"), self.opened.start_hunt, look, refusal=refusal)
        right = page.foot_button(button, 1244, 350)
        if self._under_way:
            abandon = partial(self._abandon, self._under_way)
            right = page.foot_button(
                Button("abandon", page.say("abandon"), abandon, icon="trash-can-outline"), right, 230
            )
        page.place(Panel(), 40, FOOT_Y + 2, right - 42, FOOT_HEIGHT - 4)
        page.label(hint, BODY.but(align=LEFT, least=13), 58, FOOT_Y + 4, right - 76, FOOT_HEIGHT - 8)

    def _abandon(self, hunt: SavedGame) -> None:
        host = self.page.host
        host.store.discard_game(hunt)
        self._under_way = unfinished_hunts(host).get(self.opened.campaign.id)
        self.page.ignore_presses_briefly()
        self.page.rebuild()
        host.notify(phrase("abandoned"), partial(host.resume_game, hunt))

    def _fill_sheets(self, hunters: bool, area: Area) -> None:
        page, campaign, animals = self.page, self.opened.campaign, self.opened.animals
        sheets = sorted((each for each in campaign.sheets if each.is_hunter == hunters), key=lambda s: not s.living)
        if not sheets:
            Form(area).note(page.say("empty-hunter" if hunters else "empty-foe"), size=18)
        for index, sheet in enumerate(sheets):
            name, ticked = page.shown(sheet.title), sheet.id in campaign.tonight and sheet.living
            gone = "" if sheet.living else page.text(name_of("state", sheet.state))
            toggle, tip = partial(self._tick_sheet, sheet.id), page.say("in-this-hunt")
            tick = Tick(f"tonight-{sheet.id}", f"{name}: {tip}", toggle, picked=ticked, refusal=gone, tip=tip)
            pieces = sheet.stored.normal + sheet.stored.upper
            meat = page.say("meat-count", count=pieces) if pieces else ""
            about = dotted((meat, subtitle(page.text, sheet), page.shown(words(sheet.player))))
            colour, edit = colour_of(sheet) if ticked else MUTED, partial(self._open_sheet, sheet.id)
            area.place(tick, 0, index * _ROW + 7, 44, 44)
            row = ListRow(f"sheet-{sheet.id}", name, about, edit, emblem_of(sheet, animals), colour)
            area.place(row, 44, index * _ROW, area.design.width() - 44, _ROW)

    def _fill_places(self, area: Area) -> None:
        page, campaign, width = self.page, self.opened.campaign, area.design.width()
        if not campaign.places:
            Form(area).note(page.say("empty-place"), size=18)
        for index, (key, place) in enumerate(campaign.places.items()):
            name, ticked, y = page.shown(words(place.name or key)), key not in campaign.shelved, index * _ROW
            tip = page.say("in-this-hunt")
            tick = Tick(f"tonight-{key}", f"{name}: {tip}", partial(self._tick_place, key), picked=ticked, tip=tip)
            slotted = key in campaign.table
            facts = [name_of("night", data.NIGHTS[campaign.table.index(key)])] if slotted else []
            facts += [name_of("secret", secret) for secret in ("prize", "effect", "clue") if getattr(place, secret)]
            about, colour = dotted(map(page.text, facts)), GOLD if slotted else VILLAGE if ticked else MUTED
            full = page.say("table-full") if not slotted and len(campaign.table) == SLOTS else ""
            label, icon = page.say("unslot" if slotted else "slot"), "sword-cross"
            slot = IconButton(f"slot-{key}", label, partial(self._slot, key), icon, refusal=full)
            slot.picked = slotted
            area.place(tick, 0, y + 7, 44, 44)
            row = ListRow(f"place-{key}", name, about, partial(self._open_place, key), PLACE_EMBLEM, colour)
            area.place(row, 44, y, width - 92, _ROW)
            area.place(slot, width - 48, y + 5, 48, 48)

    def _open_sheet(self, who: str) -> None:
        self.page.host.open_overlay(SheetEditor(self.opened, who))

    def _open_place(self, place: str) -> None:
        self.page.host.open_overlay(PlaceEditor(self.opened, place))

    def _tick_sheet(self, who: str) -> None:
        self.page.change(lambda now: now.edited(tonight=toggled(now.tonight, who)))

    def _tick_place(self, place: str) -> None:
        table = tuple(each for each in self.opened.campaign.table if each != place)
        self.page.change(lambda now: now.edited(shelved=toggled(now.shelved, place), table=table))

    def _slot(self, place: str) -> None:
        shelved = tuple(each for each in self.opened.campaign.shelved if each != place)
        self.page.change(lambda now: now.edited(table=toggled(now.table, place), shelved=shelved))
