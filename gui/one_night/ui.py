"""Which screen One Night shows when."""

from engine.core.chance import Chance, WrittenChance
from engine.core.game import View
from engine.core.messages import Message
from engine.one_night.events import Rippled
from engine.one_night.rules import REVEAL, Phase
from engine.one_night.setup import OneNightSetup
from gui.one_night import book
from gui.one_night.day import DayScreen
from gui.one_night.ending import EndScreen
from gui.one_night.news import RippleScreen, VariantsScreen
from gui.one_night.setup import DeckScreen
from gui.one_night.visit import NightVisit
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.public import RevealGate
from gui.table.screen import Screen
from gui.table.stage import Stage
from gui.table.visit import PrivateTurn
from gui.text import Text

_PRACTICE_DEAL = ("robber", "werewolf", "seer", "villager", "werewolf", "troublemaker", "villager")


class OneNightUi(GameUi[OneNightSetup, Phase]):
    id = "one-night"

    def setup_screen(self, host: Host) -> Screen:
        return DeckScreen(host)

    def public_screen(self, stage: Stage, view: View[OneNightSetup, Phase]) -> Screen:
        if view.outcome is not None:
            return EndScreen(stage, view)
        if view.state is Phase.REVEAL:
            return RevealGate(stage, Message("one-night-votes-in"), REVEAL)
        if view.state is Phase.NIGHT:
            return RippleScreen(stage, view) if view.last(Rippled) else VariantsScreen(stage, view)
        return DayScreen(stage, view)

    def visit_screen(self, host: Host, turn: PrivateTurn, view: View[OneNightSetup, Phase]) -> NightVisit:
        return NightVisit(host, turn, view)

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[OneNightSetup, Chance]:
        """The Robber has one real pick, something to learn from it, and a hunch."""
        return OneNightSetup(deck=_PRACTICE_DEAL), WrittenChance({"deal": _PRACTICE_DEAL})


UI = OneNightUi()
