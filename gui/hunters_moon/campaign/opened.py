"""The campaign that is open, and the frame of every screen that edits it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, TypeVar

from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import Words, words
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Sheet
from engine.storage.campaigns import animals_of, begin_hunt, new_id
from engine.storage.saves import SavedGame
from gui.hunters_moon.art import GAME_ID, say
from gui.hunters_moon.forms.entry import Entry
from gui.hunters_moon.store import campaign_store
from gui.kit.controls import Button, IconButton, Look
from gui.kit.drawing.typeset import elided
from gui.kit.pressable import Action
from gui.kit.theme import HEIGHT, LEFT, NOTE, RIGHT, TITLE, WARNING
from gui.table.host import Host
from gui.table.screen import FOOT_HEIGHT, FOOT_Y, Screen

Edit = Callable[[Campaign], Campaign]
ThingT = TypeVar("ThingT")
TOP, TALL = 84, 540
CLOSE_QUARTERS = 0.8


def new_key(stem: str) -> str:
    """Never one that was used before: a past log or a hunt under way may still name something deleted."""
    return f"{stem}-{new_id()}"


def phrase(key: str, **args: int | Words) -> Message:
    return Message(f"hunters-moon-campaign-{key.replace('_', '-')}", **args)


def title_of(campaign: Campaign) -> Words:
    return words(campaign.name) or phrase("new")


def unfinished_hunts(host: Host) -> dict[str, SavedGame]:
    """The latest of each campaign, by the campaign's id."""
    hunts = [game for game in host.store.unfinished_games() if game.game == GAME_ID]
    return {str(game.setup.get("campaign")): game for game in sorted(hunts, key=lambda game: game.updated)}


class OpenCampaign:
    """A campaign in the game master's hands. Every change is saved at once."""

    in_hunt = False
    """In a hunt the rules bar no edit, and nothing is deleted or retired."""

    def __init__(self, host: Host, campaign: Campaign) -> None:
        self.host = host
        self.campaign = campaign
        self.store = campaign_store(host)
        self.on_restored: Action = lambda: None
        """What shows the campaign again after an undo."""

    @property
    def today(self) -> date:
        return self.host.clock.date().date()

    @property
    def rules(self) -> HouseRules:
        return self.campaign.rules

    def sheet(self, who: str) -> Sheet:
        sheet = self.campaign.find(who)
        assert sheet is not None
        return sheet

    def change(self, edit: Edit) -> bool:
        """If the edit is refused, this says why and nothing changes."""
        try:
            self.campaign = edit(self.campaign)
        except RefusedError as error:
            self.host.notify(error.message)
            return False
        self.save()
        return True

    def save(self) -> None:
        self.store.save(self.campaign, self.today)

    def change_sheet(self, who: str, /, **fields: Any) -> None:
        self.change(lambda campaign: campaign.with_sheet(self.sheet(who).edited(**fields), anyway=self.in_hunt))

    def change_rules(self, edit: Callable[[HouseRules], HouseRules]) -> bool:
        return self.change(lambda campaign: campaign.edited(rules=edit(campaign.rules)))

    def offer_undo(self, message: Message, back: Edit) -> None:
        def undo() -> None:
            # The notice outlives the screen, so the campaign may have changed elsewhere since.
            self.campaign = self.store.load(self.campaign.id) or self.campaign
            if self.change(back):
                self.on_restored()

        self.host.notify(message, undo)

    @property
    def animals(self) -> dict[str, str]:
        return animals_of(self.campaign.sheets)

    def start_hunt(self) -> None:
        """Raises `RefusedError` while the prep does not make a hunt."""
        setup = self.campaign.hunt_setup()
        names = {sheet.id: say(self.host.text, sheet.title) for sheet in setup.sheets}
        self.host.resume_game(begin_hunt(setup, self.host.clock.date(), names.__getitem__, self.animals))


class CampaignScreen(Screen):
    """The base of every screen between hunts."""

    game_id = GAME_ID
    rule_page = ""

    def say(self, key: str, **args: int | Words) -> str:
        return self.text(phrase(key, **args))

    def shown(self, said: Words) -> str:
        return say(self.text, said)

    def escape(self) -> None:
        self.host.close_overlay(self)

    def open_rules(self, page: str = "") -> None:
        super().open_rules(page or self.rule_page)

    def begin_with_name(self) -> None:
        """Whatever is typed now replaces the name that it was given."""
        if entry := self.findChild(Entry, "name"):
            entry.setFocus()
            entry.selectAll()

    def heading(self, title: str, aside: str = "") -> None:
        text = self.text
        self.place(IconButton("back", text("back"), self.escape, "arrow-left"), 28, 14, 54, 54)
        if title:
            self.label(elided(title, TITLE, 440), TITLE.but(align=LEFT), 88, 12, 440, 58)
        if not campaign_store(self.host).all_saved:
            self.label(text("not-saved-short"), NOTE.but(colour=WARNING, align=RIGHT), 780, 14, 404, 54)
        elif aside:
            self.label(aside, NOTE.but(align=RIGHT), 536, 14, 648, 54)
        self.place(IconButton("rules", text("rule-book"), self.open_rules, "book-open-page-variant"), 1194, 16, 50, 50)


class OpenCampaignScreen(CampaignScreen):
    """A screen that shows or edits the open campaign."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.host)
        self.opened, self.secret = opened, opened.in_hunt
        self._built_from = opened.campaign
        if opened.in_hunt and opened.host.settings.close_quarters:
            self.design.setHeight(HEIGHT / CLOSE_QUARTERS)  # The window shrinks a taller screen to fit.

    def rebuild(self) -> None:
        self._built_from = self.opened.campaign
        super().rebuild()

    def come_back(self) -> None:
        super().come_back()
        if self._built_from is not self.opened.campaign:
            self.rebuild()

    def change(self, edit: Edit) -> None:
        self.opened.change(edit)
        self.rebuild()

    def foot(self, *buttons: tuple[Button, float], on_delete: Action | None = None, refusal: str = "") -> None:
        """Done, and in a campaign the `buttons` with their widths and Delete."""
        right = self.foot_button(Button("finish", self.text("done"), self.escape, Look.GOLD), 1244, 200)
        if self.opened.in_hunt:
            return
        for button, width in buttons:
            right = self.foot_button(button, right, width)
        if on_delete is not None:
            delete = Button("delete", self.say("delete"), on_delete, icon="trash-can-outline", refusal=refusal)
            self.place(delete, 36, FOOT_Y, 190, FOOT_HEIGHT)


class PagedScreen(OpenCampaignScreen):
    """A screen that shows a long list a page at a time."""

    page = 0

    def on_this_page(self, things: Sequence[ThingT], most: int) -> Sequence[ThingT]:
        return things[self.page * most : (self.page + 1) * most]

    def frame(self, title: str, pages: int) -> None:
        text, last = self.text, self.page >= pages - 1
        self.heading(title, f"{self.page + 1} / {pages}")
        if self.page:
            self.place(Button("previous", text("back"), partial(self._turn, -1)), 36, FOOT_Y, 200, FOOT_HEIGHT)
        onward = self.escape if last else partial(self._turn, 1)
        self.foot_button(Button("next", text("done" if last else "next"), onward, Look.GOLD), 1244, 200)

    def _turn(self, by: int) -> None:
        self.page += by
        self.rebuild()
