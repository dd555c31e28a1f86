"""The switches, and the page of those in force."""

from functools import partial

from PySide6.QtCore import QRectF

from engine.core.messages import Message
from engine.hunters_moon import data
from engine.hunters_moon.fields import rule_name
from gui.hunters_moon.art import COLOUR
from gui.hunters_moon.campaign.opened import TALL, TOP, OpenCampaign, OpenCampaignScreen, PagedScreen, phrase
from gui.hunters_moon.forms.column import toggled
from gui.kit.area import Area, Panel
from gui.kit.controls import Switch
from gui.kit.drawing.typeset import text_height
from gui.kit.pressable import Action
from gui.kit.scroller import Scroller
from gui.kit.theme import BODY, DISPLAY_BODY, DISPLAY_TITLE, HEADING, LEFT, NOTE, RIGHT, TOP_LEFT, Style
from gui.table.screen import headline

_ON_A_PAGE = 4
_SWITCH_MARGINS = 100


def rule_about(switch: str) -> Message:
    return Message(f"hunters-moon-book-switch-{switch}")


def rule_when_off(switch: str) -> Message:
    return Message("hunters-moon-book-when-off", what=Message(f"hunters-moon-book-off-{switch}"))


def build_switches(page: OpenCampaignScreen, top: float, height: float) -> None:
    text, style = page.text, NOTE.but(size=16)

    def flip(switch: str, on: bool) -> None:
        page.opened.change_rules(lambda rules: rules.edited(off=toggled(rules.off, switch)))
        page.rebuild()

    def fill(area: Area) -> None:
        width, y = area.design.width() / 2, 0.0
        for first in range(0, len(data.SWITCHES), 2):
            pair = data.SWITCHES[first : first + 2]
            abouts = [f"{text(rule_about(switch))}\n{text(rule_when_off(switch))}" for switch in pair]
            tall = max(text_height(about, style, width - _SWITCH_MARGINS) for about in abouts) + 36
            for column, (switch, about) in enumerate(zip(pair, abouts, strict=True)):
                on, label = page.opened.rules.on(switch), text(rule_name(switch))
                control = Switch(f"switch-{switch}", label, on, partial(flip, switch), about)
                area.place(control, column * width, y, width - 12, tall)
            y += tall + 8

    page.place(Panel(), 40, top, 1200, height)
    page.place(Scroller("switches", 1180, fill), 54, top + 12, 1180, height - 24)


class SwitchesEditor(OpenCampaignScreen):
    """The house rules, edited in a hunt."""

    def build(self) -> None:
        self.heading(self.say("tab-switches"))
        build_switches(self, TOP, TALL)
        self.foot()


class RulesInForce(PagedScreen):
    """The pages of the house rules that are on. For the players to read, on the laptop or the table display."""

    on_display = True

    def __init__(self, opened: OpenCampaign, on_leave: Action) -> None:
        super().__init__(opened)
        self._on_leave = on_leave
        self._switches = [switch for switch in data.SWITCHES if opened.rules.on(switch)]
        self._pages = max(1, -(-len(self._switches) // _ON_A_PAGE))

    def escape(self) -> None:
        self._on_leave()

    def build(self) -> None:
        self.frame(self.say("in-force"), self._pages)
        self._place_rules(self, TOP, TALL, BODY.but(size=26, align=TOP_LEFT))

    def build_display(self, area: Area) -> None:
        headline(area, self.text, phrase("in-force"), QRectF(40, 6, 1000, 76), DISPLAY_TITLE.but(align=LEFT))
        area.label(f"{self.page + 1} / {self._pages}", DISPLAY_BODY.but(align=RIGHT), 1060, 14, 180, 60)
        self._place_rules(area, 88, 612, DISPLAY_BODY.but(align=TOP_LEFT))

    def _place_rules(self, area: Area, top: float, height: float, style: Style) -> None:
        tall = (height - 12) / 2
        if not self._switches:
            area.label(self.say("none-in-force"), DISPLAY_BODY, 140, top, 1000, height)
        for index, switch in enumerate(self.on_this_page(self._switches, _ON_A_PAGE)):
            x, y = 40 + index % 2 * 606, top + index // 2 * (tall + 12)
            area.place(Panel(), x, y, 594, tall)
            title = HEADING.but(size=style.size + 4, colour=COLOUR, align=LEFT)
            area.label(self.text(rule_name(switch)), title, x + 22, y + 12, 550, 48)
            area.label(self.text(rule_about(switch)), style, x + 22, y + 66, 550, tall - 76)
