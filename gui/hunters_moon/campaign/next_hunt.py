"""The next hunt: who plays, what they face, and where."""

from collections.abc import Callable
from functools import partial

from engine.core.messages import RefusedError
from engine.hunters_moon import data
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import name_of, words
from engine.hunters_moon.setup import LEAST_PLACES, SLOTS
from engine.hunters_moon.sheets import with_portraits
from engine.storage.saves import SavedGame
from gui.hunters_moon.art import COLOUR, PLACE_EMBLEM, colour_of, emblem_of, portrait_file
from gui.hunters_moon.campaign.files import import_hunter
from gui.hunters_moon.campaign.opened import phrase, unfinished_hunts
from gui.hunters_moon.campaign.place_editor import PlaceEditor, new_place
from gui.hunters_moon.campaign.screens import OpenCampaignScreen
from gui.hunters_moon.campaign.sheet_editor import SheetEditor, new_sheet
from gui.hunters_moon.preparing.pasting import open_pasting
from gui.hunters_moon.sheet.words import subtitle
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look, place_buttons
from gui.kit.forms.fitting import dotted
from gui.kit.forms.flow import SMALL, Flow, place_flow
from gui.kit.forms.rows import ListRow, Tick
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.pressable import Action
from gui.kit.theme import GOLD, LEAD, LEFT, MUTED, VILLAGE


class NextHuntTab:
    """The tab on which the next hunt is put together."""

    def __init__(self, page: OpenCampaignScreen) -> None:
        self.page, self.opened = page, page.opened
        self._under_way = unfinished_hunts(page.host).get(page.opened.campaign.id)

    def build(self, area: Area, room: Box) -> None:
        page, opened = self.page, self.opened
        counts, lacking = opened.campaign.counts(), opened.campaign.lacking()
        columns = (
            ("hunter", partial(self._fill_sheets, True), partial(new_sheet, opened, True)),
            ("foe", partial(self._fill_sheets, False), partial(new_sheet, opened, False)),
            ("place", partial(self._fill_places), partial(new_place, opened)),
        )
        for (kind, fill, add), box in zip(columns, room.columns(FILL, FILL, FILL * 1.15, gap=GAP), strict=True):
            area.panel(box)
            head, rows, foot = box.inset(GAP).rows(SMALL, FILL, CONTROL + GAP / 2)
            heading = dotted((page.say(f"column-{kind}"), str(counts[kind])))
            area.label(heading, LEAD.but(colour=COLOUR, bold=True, align=LEFT), head.inset(GAP, 0))
            place_flow(area, rows, f"list-{kind}", fill, panel=False)
            look = Look.GOLD if kind == lacking and not self._under_way else Look.PLAIN
            foot = place_buttons(area, foot, *self._quick_ways(kind))
            area.place(Button(f"add-{kind}", page.say(f"add-{kind}"), add, look, icon="plus"), foot)

    def _quick_ways(self, kind: str) -> list[Button]:
        page, ways = self.page, []
        if kind != "foe":
            label, paste = page.text(f"hunters-moon-prep-paste-{kind}"), partial(open_pasting, self.opened, kind)
            ways.append(IconButton(f"paste-{kind}", label, paste, "content-paste", Look.PLAIN))
        if kind == "hunter":
            ways.append(IconButton("import-hunter", page.say("import-hunter"), self._import, "import", Look.PLAIN))
        return list(ways)

    def _import(self) -> None:
        import_hunter(self.opened)
        self.page.rebuild()

    def foot(self) -> tuple[str, list[Button]]:
        """What is lacking or ready, and the buttons beside that."""
        page, lacking, refusal = self.page, self.opened.campaign.lacking(), ""
        if hunt := self._under_way:
            return page.say("under-way-hint"), [
                Button("abandon", page.say("abandon"), partial(self._abandon, hunt), icon="trash-can-outline"),
                Button("continue", page.say("continue"), partial(page.host.resume_game, hunt), Look.GOLD),
            ]
        try:
            self.opened.campaign.hunt_setup()
        except RefusedError as error:
            refusal = page.text(error.message)
        lacks = page.say(f"lacks-{lacking}", least=LEAST_PLACES) if lacking else ""
        hint = (lacks if lacking == "hunter" else refusal or lacks) or page.say("ready")
        look = Look.PLAIN if lacking else Look.GOLD
        return hint, [Button("start", page.say("start"), self.opened.start_hunt, look, refusal=refusal)]

    def _abandon(self, hunt: SavedGame) -> None:
        host = self.page.host
        host.store.discard_game(hunt)
        self._under_way = unfinished_hunts(host).get(self.opened.campaign.id)
        self.page.ignore_presses_briefly()
        self.page.rebuild()
        host.notify(phrase("abandoned"), partial(host.resume_game, hunt))

    def _fill_sheets(self, hunters: bool, flow: Flow) -> None:
        page, campaign = self.page, self.opened.campaign
        sheets = sorted(
            (each for each in with_portraits(campaign.sheets) if each.is_hunter == hunters), key=lambda s: not s.living
        )
        if not sheets:
            flow.note(page.say("empty-hunter" if hunters else "empty-foe"))
        for sheet in sheets:
            name, ticked = page.shown(sheet.title), sheet.id in campaign.tonight and sheet.living
            gone = "" if sheet.living else page.text(name_of("state", sheet.state))
            toggle, tip = self._change(Campaign.with_playing, sheet.id, not ticked), page.say("in-this-hunt")
            tick = Tick(f"tonight-{sheet.id}", f"{name}: {tip}", toggle, picked=ticked, refusal=gone, tip=tip)
            pieces = sheet.stored.normal + sheet.stored.upper
            meat = page.say("meat-count", count=pieces) if pieces else ""
            about = dotted((meat, subtitle(page.text, sheet), page.shown(words(sheet.player))))
            colour, edit = colour_of(sheet) if ticked else MUTED, partial(self._open, SheetEditor, sheet.id)
            row = ListRow(
                f"sheet-{sheet.id}",
                name,
                about,
                edit,
                emblem_of(sheet.kind),
                colour,
                portrait=portrait_file(sheet.portrait),
            )
            flow.list_row(row, tick=tick)

    def _fill_places(self, flow: Flow) -> None:
        page, campaign = self.page, self.opened.campaign
        if not campaign.places:
            flow.note(page.say("empty-place"))
        for key, place in campaign.places.items():
            name, ticked = page.shown(words(place.name or key)), key not in campaign.shelved
            tip = page.say("in-this-hunt")
            tick = Tick(
                f"tonight-{key}",
                f"{name}: {tip}",
                self._change(Campaign.with_shelved, key, ticked),
                picked=ticked,
                tip=tip,
            )
            slotted = key in campaign.table
            facts = [name_of("night", data.NIGHTS[campaign.table.index(key)])] if slotted else []
            facts += [name_of("secret", secret) for secret in ("prize", "effect", "clue") if getattr(place, secret)]
            about, colour = dotted(map(page.text, facts)), GOLD if slotted else VILLAGE if ticked else MUTED
            full = page.say("table-full") if not slotted and len(campaign.table) == SLOTS else ""
            label, icon = page.say("unslot" if slotted else "slot"), "sword-cross"
            slot = IconButton(
                f"slot-{key}", label, self._change(Campaign.with_slotted, key, not slotted), icon, refusal=full
            )
            slot.picked = slotted
            row = ListRow(f"place-{key}", name, about, partial(self._open, PlaceEditor, key), PLACE_EMBLEM, colour)
            flow.list_row(row, slot, tick=tick)

    def _open(self, editor: type[SheetEditor | PlaceEditor], key: str) -> None:
        self.page.host.open_overlay(editor(self.opened, key))

    def _change(self, edit: Callable[[Campaign, str, bool], Campaign], key: str, on: bool) -> Action:
        return lambda: self.page.change(lambda now: edit(now, key, on))
