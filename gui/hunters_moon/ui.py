"""What Hunter's Moon gives the window."""

from collections.abc import Sequence
from random import Random
from typing import NoReturn

from engine.core.chance import Chance, RandomChance
from engine.core.game import View
from engine.core.messages import Message
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from gui.hunters_moon import book
from gui.hunters_moon.art import GAME_ID
from gui.hunters_moon.campaign.setup import HuntersMoonSetupScreen
from gui.hunters_moon.hunt.stage import HuntStage
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.secrets.visit import PrivateTurn
from gui.table.sitting import Sitting
from gui.table.stage import Stage
from gui.text import Text


class HuntersMoonUi(GameUi[HuntSetup, HuntView]):
    """The game's entry points for the window."""

    id = GAME_ID

    def own_stage(self, host: Host, sitting: Sitting, notices: Sequence[Message]) -> Stage:
        return HuntStage(host, self, sitting, notices)

    def setup_screen(self, host: Host) -> Screen:
        return HuntersMoonSetupScreen(host)

    def public_screen(self, stage: Stage, view: View[HuntSetup, HuntView]) -> NoReturn:
        raise NotImplementedError("The hunt's own stage makes its screens.")

    def visit_screen(self, host: Host, turn: PrivateTurn, view: View[HuntSetup, HuntView]) -> NoReturn:
        raise NotImplementedError("The hunt's own stage makes its screens.")

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[HuntSetup, Chance]:
        """The sample's drama phase, where there are secrets to find. It belongs to no campaign."""
        setup = sample_campaign("practice").hunt_setup()
        return setup.model_copy(update={"campaign": None, "phase": "drama"}), RandomChance(Random(0))


UI = HuntersMoonUi()
