"""One campaign, with a tab for each thing that the game master keeps."""

from functools import partial

from gui.hunters_moon.art import GAME_ID
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.book_check import build_book
from gui.hunters_moon.campaign.files import build_files
from gui.hunters_moon.campaign.hold import CampaignHold
from gui.hunters_moon.campaign.house_rules import RulesInForce, build_switches
from gui.hunters_moon.campaign.next_hunt import NextHuntTab
from gui.hunters_moon.campaign.opened import OpenCampaign, OpenCampaignScreen, title_of, unfinished_hunts
from gui.hunters_moon.campaign.past import build_past
from gui.hunters_moon.campaign.pickers import ability_options, add_ability, place_options
from gui.hunters_moon.forms.entry import Entry
from gui.kit.area import Panel
from gui.kit.controls import Button, Look, chips
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, LEFT
from gui.table.screen import FOOT_HEIGHT, FOOT_Y

TABS = ("prep", "abilities", "switches", "book", "past", "files")
_TOP, _TALL = 132, 494


def open_campaign(opened: OpenCampaign, tab: str = "prep") -> None:
    """Behind the hold, if it has anything that the players may not see."""

    def show() -> None:
        opened.host.show(CampaignTabs(opened, tab))

    if opened.campaign.has_secrets:
        opened.host.show(CampaignHold(opened.host, title_of(opened.campaign), show))
    else:
        show()


class CampaignTabs(OpenCampaignScreen):
    """The main screen of a campaign."""

    rule_page = "evening"

    def __init__(self, opened: OpenCampaign, tab: str = "prep") -> None:
        super().__init__(opened)
        self._tab, self._prep, self._closed = tab, NextHuntTab(self), False
        opened.on_restored = self._restored

    def clear_secrets(self) -> None:
        self._closed = True

    def interrupted(self) -> None:
        """While a hunt is under way the players are at the table. Between hunts an editor may stay open."""
        campaign = self.opened.campaign
        if campaign.has_secrets and campaign.id in unfinished_hunts(self.host):
            open_campaign(self.opened, self._tab)

    def _restored(self) -> None:
        was_closed = self._closed
        self.host.go_home()  # This leaves any game that was opened meanwhile.
        if was_closed:
            open_campaign(self.opened)
        else:
            self.host.show(CampaignTabs(self.opened))

    def escape(self) -> None:
        self.host.open_setup(GAME_ID)

    def build(self) -> None:
        self.heading("")
        name = self.shown(title_of(self.opened.campaign))
        self.place(Entry("name", self.say("name"), name, self._rename, quiet=True), 84, 16, 690, 50)
        tabs = [(tab, self.say(f"tab-{tab}")) for tab in TABS]
        self.place(chips("tab", tabs, self._tab, self._open_tab), 36, 74, 1208, 52)
        if self._tab == "prep":
            self._prep.build(_TOP, _TALL)
            return
        pages = {
            "abilities": _build_abilities,
            "switches": build_switches,
            "book": build_book,
            "past": build_past,
            "files": build_files,
        }
        pages[self._tab](self, _TOP, _TALL)
        self.place(Panel(), 40, FOOT_Y + 2, 846, FOOT_HEIGHT - 4)
        self.label(self.say(f"hint-{self._tab}"), BODY.but(align=LEFT), 58, FOOT_Y + 4, 812, FOOT_HEIGHT - 8)
        name, action = {
            "abilities": ("new-ability", self._new_ability),
            "switches": ("show-players", self._show_players),
        }.get(self._tab, ("to-prep", partial(self._open_tab, "prep")))
        self.foot_button(Button(name, self.say(name), action, Look.GOLD), 1244, 350)

    def _rename(self, typed: str) -> None:
        self.opened.change(lambda campaign: campaign.edited(name=typed))

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self.ignore_presses_briefly()
        self.rebuild()

    def _new_ability(self) -> None:
        editor = AbilityEditor(self.opened, add_ability(self.opened, self.say("new-ability")))
        self.host.open_overlay(editor)
        editor.begin_with_name()

    def _show_players(self) -> None:
        host, opened = self.host, self.opened
        host.show(RulesInForce(opened, partial(open_campaign, opened, "switches")))


def _build_abilities(page: OpenCampaignScreen, top: float, height: float) -> None:
    def edit(ability: str) -> None:
        page.host.open_overlay(AbilityEditor(page.opened, ability))

    page.place(Panel(), 40, top, 1200, height)
    fill = partial(place_options, ability_options(page.opened), edit, None)
    page.place(Scroller("abilities", 1180, fill), 54, top + 12, 1180, height - 24)
