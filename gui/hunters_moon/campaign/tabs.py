"""One campaign, with a tab for each thing that the game master keeps, and the hold that comes before it."""

from functools import partial

from gui.hunters_moon.art import GAME_ID
from gui.hunters_moon.campaign.ability_editor import AbilityEditor
from gui.hunters_moon.campaign.book_check import build_book
from gui.hunters_moon.campaign.files import build_files
from gui.hunters_moon.campaign.house_rules import RulesInForce, build_switches
from gui.hunters_moon.campaign.next_hunt import NextHuntTab
from gui.hunters_moon.campaign.opened import OpenCampaign, title_of, unfinished_hunts
from gui.hunters_moon.campaign.past import build_past
from gui.hunters_moon.campaign.pickers import ability_options, add_ability, place_options
from gui.hunters_moon.campaign.screens import CampaignScreen, OpenCampaignScreen
from gui.hunters_moon.preparing.pasting import open_pasting
from gui.hunters_moon.preparing.story import build_story
from gui.hunters_moon.preparing.things import build_things
from gui.kit.area import Area
from gui.kit.controls import Button, Look, chips, place_buttons
from gui.kit.forms.entry import Entry
from gui.kit.forms.fitting import label_fitted
from gui.kit.forms.flow import place_flow
from gui.kit.layout import CONTROL, FILL, GAP, Box
from gui.kit.theme import BANNER, BODY, FINE_PRINT, LEFT, MUTED
from gui.table.secrets.hold import Gate

TABS = ("prep", "story", "abilities", "things", "switches", "book", "past", "files")


def open_campaign(opened: OpenCampaign, tab: str = "prep") -> None:
    """Behind the hold, if it has anything that the players may not see."""
    opened.host.show((CampaignHold if opened.campaign.has_secrets else CampaignTabs)(opened, tab))


class CampaignHold(CampaignScreen, Gate):
    """A public screen that names a campaign, and opens it for the game master by the hold."""

    on_display = True

    def __init__(self, campaign: OpenCampaign, tab: str) -> None:
        super().__init__(campaign.host)
        self._campaign, self._tab = campaign, tab

    def opened(self) -> None:
        tabs = CampaignTabs(self._campaign, self._tab)
        # While a hunt is under way the players are at the table. Between hunts the game master works alone.
        tabs.secret = self._campaign.campaign.id in unfinished_hunts(self.host)
        tabs.on_display = not tabs.secret
        self.host.open_overlay(tabs)

    def escape(self) -> None:
        self.host.open_setup(GAME_ID)

    def build(self) -> None:
        self.place_bar(self.text(f"game-{GAME_ID}"))
        _, body, foot = self.frame()
        moon, title, hint = self.hold_rows(body)
        self.place_hold("eye", "hunters-moon-hunt-hold", self.text("curtain-open"), moon, hint)
        label_fitted(self, self.shown(title_of(self._campaign.campaign)), BANNER, title)
        self.label(self.say("holds-secrets"), BODY.but(colour=MUTED), foot)

    def build_display(self, area: Area) -> None:
        self.show_the_party(area, self._campaign.campaign)


class CampaignTabs(OpenCampaignScreen):
    """The main screen of a campaign."""

    rule_page = "evening"
    on_display = True

    def __init__(self, opened: OpenCampaign, tab: str = "prep") -> None:
        super().__init__(opened)
        self._tab, self._next_hunt = tab, NextHuntTab(self)
        opened.on_restored = self.rebuild

    def clear_secrets(self) -> None:
        super().clear_secrets()
        self.opened.on_restored = partial(_reopen, self.opened)

    def escape(self) -> None:
        self.host.open_setup(GAME_ID)

    def build_bar(self) -> None:
        self._built_from, name = self.opened.campaign, self.shown(title_of(self.opened.campaign))
        self.place(Entry("name", self.say("name"), name, self._rename, quiet=True), self.place_bar("").inset(0, 2))

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        row, body = body.rows(CONTROL, FILL, gap=GAP / 2)
        area.place(chips("tab", [(tab, self.say(f"tab-{tab}")) for tab in TABS], self._tab, self._open_tab), row)
        if self._tab == "prep":
            self._next_hunt.build(area, body)
            hint, buttons = self._next_hunt.foot()
        else:
            _PAGES[self._tab](self, area, body)
            name, action = {
                "abilities": ("new-ability", self._new_ability),
                "switches": ("show-players", self._show_players),
            }.get(self._tab, ("to-prep", partial(self._open_tab, "prep")))
            hint, buttons = self.say(f"hint-{self._tab}"), [Button(name, self.say(name), action, Look.GOLD)]
        if self._tab == "abilities":
            label, paste = self.text("hunters-moon-prep-paste-ability"), partial(open_pasting, self.opened, "ability")
            buttons.insert(0, Button("paste-ability", label, paste, icon="content-paste"))
        rest = place_buttons(area, foot, *buttons).inset(2)
        label_fitted(area, hint, BODY.but(align=LEFT, least=FINE_PRINT), area.panel(rest).inset(0, -GAP))

    def build_display(self, area: Area) -> None:
        self.show_the_party(area, self.opened.campaign)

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
        self.host.show(RulesInForce(self.opened, partial(open_campaign, self.opened, "switches")))


def _reopen(opened: OpenCampaign) -> None:
    opened.host.go_home()  # This leaves any game that was opened meanwhile.
    open_campaign(opened)


def _build_abilities(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    def edit(ability: str) -> None:
        page.host.open_overlay(AbilityEditor(page.opened, ability))

    place_flow(area, room, "abilities", partial(place_options, ability_options(page.opened), edit, None))


_PAGES = {
    "story": build_story,
    "abilities": _build_abilities,
    "things": build_things,
    "switches": build_switches,
    "book": build_book,
    "past": build_past,
    "files": build_files,
}
