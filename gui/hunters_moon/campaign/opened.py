"""The campaign that is open."""

from collections.abc import Callable
from datetime import date
from typing import Any

from engine.core.messages import Message, RefusedError
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import Words, words
from engine.hunters_moon.setup import HouseRules
from engine.hunters_moon.sheets import Sheet, with_portraits
from engine.storage.campaigns import animals_of, begin_hunt, new_id
from engine.storage.saves import SavedGame
from gui.hunters_moon.art import GAME_ID, say
from gui.hunters_moon.store import campaign_store
from gui.kit.pressable import Action
from gui.table.host import Host

Edit = Callable[[Campaign], Campaign]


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
    """A campaign in the game master's hands. Every change is saved at once.

    One that is `in_hunt` is a hunt's own copy: it is never saved, the rules bar no edit, and nothing is deleted.
    """

    def __init__(self, host: Host, campaign: Campaign, *, in_hunt: bool = False) -> None:
        self.host, self.in_hunt = host, in_hunt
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
        if not self.in_hunt:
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

    def offer_going_back(self, message: Message, before: Campaign) -> None:
        """An undo that puts the whole campaign back, and so is refused once anything else has been changed."""
        after = self.campaign

        def back(now: Campaign) -> Campaign:
            if now != after:
                raise RefusedError(phrase("changed-since"))
            return before

        self.offer_undo(message, back)

    def drawn(self, who: str) -> Sheet:
        """With the portrait that it has by default, if none was picked."""
        return next(sheet for sheet in with_portraits(self.campaign.sheets) if sheet.id == who)

    def start_hunt(self) -> None:
        """Raises `RefusedError` while the prep does not make a hunt."""
        setup = self.campaign.hunt_setup().model_copy(update={"title": say(self.host.text, words(self.campaign.name))})
        names = {sheet.id: say(self.host.text, sheet.title) for sheet in setup.sheets}
        self.host.resume_game(begin_hunt(setup, self.host.clock.date(), names.__getitem__, animals_of(setup.sheets)))
