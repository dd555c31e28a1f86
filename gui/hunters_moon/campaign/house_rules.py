"""The switches, and the page of those in force."""

from functools import partial

from engine.core.messages import Message
from engine.hunters_moon import data
from engine.hunters_moon.fields import rule_name
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.campaign.opened import OpenCampaign, phrase
from gui.hunters_moon.campaign.screens import OpenCampaignScreen, PagedScreen
from gui.kit.area import Area
from gui.kit.controls import Switch
from gui.kit.drawing.typeset import text_height
from gui.kit.forms.flow import Flow, place_flow, toggled
from gui.kit.layout import BAR, CONTROL, FILL, GAP, MARGIN, Box
from gui.kit.pressable import Action
from gui.kit.theme import BODY, CAPTION, DISPLAY_BODY, DISPLAY_TITLE, HEADING, LEAD, LEFT, RIGHT, TOP_LEFT, Style
from gui.table.screen import DISPLAY_HEADLINE, headline

_ON_A_PAGE = 4
_SWITCH_MARGINS = BAR + MARGIN


def rule_about(switch: str) -> Message:
    return Message(f"hunters-moon-book-switch-{switch}")


def rule_when_off(switch: str) -> Message:
    return Message("hunters-moon-book-when-off", what=Message(f"hunters-moon-book-off-{switch}"))


def build_switches(page: OpenCampaignScreen, area: Area, room: Box) -> None:
    def flip(switch: str, on: bool) -> None:
        page.opened.change_rules(lambda rules: rules.edited(off=toggled(rules.off, switch)))
        page.rebuild()

    def fill(flow: Flow) -> None:
        text, width = page.text, flow.width / 2 - GAP - _SWITCH_MARGINS
        for first in range(0, len(data.SWITCHES), 2):
            abouts = {
                each: f"{text(rule_about(each))}\n{text(rule_when_off(each))}"
                for each in data.SWITCHES[first : first + 2]
            }
            tall = (
                max(text_height(about, CAPTION.but(bold=False), width) for about in abouts.values())
                + BODY.height()
                + GAP
            )
            for (switch, about), cell in zip(abouts.items(), flow.take(tall, GAP).across(2, gap=GAP), strict=False):
                on, label = page.opened.rules.on(switch), text(rule_name(switch))
                flow.area.place(Switch(f"switch-{switch}", label, on, partial(flip, switch), about), cell)

    place_flow(area, room, "switches", fill)


class SwitchesEditor(OpenCampaignScreen):
    """The house rules, edited in a hunt."""

    def title(self) -> str:
        return self.say("tab-switches")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        build_switches(self, area, body)
        self.place_foot(area, foot)


class RulesInForce(PagedScreen):
    """The pages of the house rules that are on. For the players to read, on the laptop or the table display."""

    on_display = True

    def __init__(self, opened: OpenCampaign, on_leave: Action) -> None:
        super().__init__(opened)
        self._on_leave = on_leave
        self._switches = [switch for switch in data.SWITCHES if opened.rules.on(switch)]
        self.pages = max(1, -(-len(self._switches) // _ON_A_PAGE))

    def escape(self) -> None:
        self._on_leave()

    def title(self) -> str:
        return self.say("in-force")

    def build_page(self, area: Area, body: Box, foot: Box) -> None:
        self._place_rules(area, body, LEAD)
        self.place_page_buttons(area, foot)

    def build_display(self, area: Area) -> None:
        head, body = area.room.inset(MARGIN, GAP).rows(DISPLAY_HEADLINE, FILL)
        title, number = head.columns(FILL * 5, FILL)
        headline(area, self.text, phrase("in-force"), title, DISPLAY_TITLE.but(align=LEFT))
        area.label(self.hint(), DISPLAY_BODY.but(align=RIGHT), number)
        self._place_rules(area, body, DISPLAY_BODY)

    def _place_rules(self, area: Area, room: Box, style: Style) -> None:
        if not self._switches:
            area.label(self.say("none-in-force"), DISPLAY_BODY, room)
        for switch, cell in zip(self.on_this_page(self._switches, _ON_A_PAGE), room.cells(2, 2, GAP), strict=False):
            title, about = area.panel(cell).rows(CONTROL, FILL)
            area.label(self.text(rule_name(switch)), HEADING.but(colour=COLOUR, align=LEFT), title)
            area.label(self.text(rule_about(switch)), style.but(align=TOP_LEFT), about)
