"""The frame of every screen that shows or edits a campaign."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import Words, words
from engine.hunters_moon.setup import HUNTERS
from gui.hunters_moon.art import CLOSE_QUARTERS, GAME_ID, IDLE_SECONDS, say
from gui.hunters_moon.campaign.opened import Edit, OpenCampaign, phrase
from gui.hunters_moon.stage.party import place_preparation
from gui.hunters_moon.store import campaign_store
from gui.kit.area import Area
from gui.kit.controls import Button, IconButton, Look, place_buttons
from gui.kit.drawing.scenes import Scene
from gui.kit.forms.entry import Entry
from gui.kit.forms.flow import Flow, place_flow
from gui.kit.layout import FILL, GAP, Box
from gui.kit.pressable import Action
from gui.kit.theme import FINE_PRINT, MUTED, NOTE, RIGHT, WARNING
from gui.table.screen import Screen, frame_of, place_heading
from gui.table.secrets.screen import SecretOverlay

ThingT = TypeVar("ThingT")


class CampaignScreen(Screen):
    """The base of every screen between hunts."""

    game_id = GAME_ID
    scene = Scene.CITY_NIGHT
    rule_page = ""

    def say(self, key: str, **args: int | Words) -> str:
        return self.text(phrase(key, **args))

    def shown(self, said: Words) -> str:
        return say(self.text, said)

    def open_rules(self, page: str = "") -> None:
        super().open_rules(page or self.rule_page)

    def show_the_party(self, area: Area, campaign: Campaign | None) -> None:
        """For the table display: only the campaign's name and the hunters of its next hunt."""
        title = self.shown(words(campaign.name)) if campaign else ""
        hunters = [sheet for sheet in campaign.playing() if sheet.is_hunter] if campaign else []
        place_preparation(area, self.text, title or self.text(f"game-{GAME_ID}"), hunters[: HUNTERS[-1]])

    def place_bar(self, title: str, hint: str = "") -> Box:
        """Gives the room that is left in it."""
        rules = IconButton("rules", self.text("rule-book"), self.open_rules, "book-open-page-variant")
        room = self.place_buttons(place_heading(self, title, self.escape).bar, rules)
        saved = campaign_store(self.host).all_saved
        if aside := hint if saved else self.text("not-saved-short"):
            room, box = room.columns(FILL * (not title), FILL)
            self.label(aside, NOTE.but(colour=MUTED if saved else WARNING, align=RIGHT, least=FINE_PRINT), box)
        return room


class OpenCampaignScreen(CampaignScreen, SecretOverlay):
    """A screen of the open campaign. Most lie over a secret screen and close with it, so are none themselves."""

    secret = False
    idle_seconds = IDLE_SECONDS
    close_quarters_scale = CLOSE_QUARTERS

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.host)
        self.opened = opened
        self._built_from = opened.campaign

    @property
    def at_close_quarters(self) -> bool:
        return self.opened.in_hunt and self.host.settings.close_quarters

    def hint(self) -> str:
        return ""

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        raise NotImplementedError

    def build_bar(self) -> None:
        self._built_from = self.opened.campaign
        self.place_bar(self.title(), self.hint())

    def build_secrets(self, area: Area) -> None:
        _, body, foot = frame_of(area)
        self.build_page(area, body.bottom_part(body.height() - GAP), foot)

    def come_back(self) -> None:
        if self._built_from is not self.opened.campaign:
            self.rebuild()
        super().come_back()

    def change(self, edit: Edit) -> None:
        self.opened.change(edit)
        self.rebuild()

    def begin_with_name(self) -> None:
        """Whatever is typed now replaces the name that it was given."""
        if entry := self.findChild(Entry, "name"):
            entry.setFocus()
            entry.selectAll()

    def place_foot(
        self, area: Area, foot: Box, *buttons: Button, on_delete: Action | None = None, refusal: str = ""
    ) -> None:
        """Done, and in a campaign the `buttons` and Delete."""
        done, in_hunt = Button("finish", self.text("done"), self.escape, Look.GOLD), self.opened.in_hunt
        if on_delete is not None and not in_hunt:
            delete = Button("delete", self.say("delete"), on_delete, icon="trash-can-outline", refusal=refusal)
            foot = place_buttons(area, foot, delete, from_left=True)
        place_buttons(area, foot, *(() if in_hunt else buttons), done)


def place_forms(area: Area, room: Box, **forms: tuple[float, Callable[[Flow], None]]) -> None:
    """Side by side, by name, each with its share of the width."""
    boxes = room.columns(*(FILL * share for share, _ in forms.values()), gap=GAP)
    for (name, (_, fill)), box in zip(forms.items(), boxes, strict=True):
        place_flow(area, box, name, fill)


class PagedScreen(OpenCampaignScreen):
    """A screen that shows a long list a page at a time."""

    page = 0
    pages = 1

    def on_this_page(self, things: Sequence[ThingT], most: int) -> Sequence[ThingT]:
        return things[self.page * most : (self.page + 1) * most]

    def hint(self) -> str:
        return f"{self.page + 1} / {self.pages}"

    def place_page_buttons(self, area: Area, foot: Box) -> None:
        text, last = self.text, self.page >= self.pages - 1
        if self.page:
            place_buttons(
                area, foot, Button("previous", text("back"), partial(self._turn, -1)).as_harmless(), from_left=True
            )
        onward = self.escape if last else partial(self._turn, 1)
        button = Button("next", text("done" if last else "next"), onward, Look.GOLD)
        place_buttons(area, foot, button if last else button.as_harmless())

    def _turn(self, by: int) -> None:
        self.page += by
        self.ignore_presses_briefly()
        self.rebuild()
