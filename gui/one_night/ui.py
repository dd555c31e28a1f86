"""Which screen One Night shows when."""

from collections.abc import Mapping, Sequence

from engine.core.audience import PUBLIC, Seat
from engine.core.calls import NIGHTFALL
from engine.core.chance import Chance, WrittenChance
from engine.core.game import View
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.one_night.attendance import goes_home, gone_home, may_go_home
from engine.one_night.events import Rippled
from engine.one_night.rules import REVEAL, Phase
from engine.one_night.setup import LAPS, NARRATOR_ONLY, OneNightSetup
from gui.one_night import book
from gui.one_night.companion import CompanionStage, LayOutScreen, TalkScreen
from gui.one_night.day.screen import DayScreen
from gui.one_night.ending.screen import EndScreen
from gui.one_night.night.call import OneNightCall
from gui.one_night.night.news import RippleScreen, VariantsScreen
from gui.one_night.night.visit import NightVisit
from gui.one_night.setup.screen import OneNightSetupScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.narration.dusk import DuskScreen
from gui.table.narration.stage import NarratedStage
from gui.table.public import RevealGate
from gui.table.screen import Screen
from gui.table.secrets.visit import PrivateTurn
from gui.table.sitting import Sitting
from gui.table.stage import Stage
from gui.text import Text

_PRACTICE_DEAL = ("robber", "werewolf", "seer", "villager", "werewolf", "troublemaker", "villager")


class OneNightUi(GameUi[OneNightSetup, Phase]):
    """One Night as the window loads it."""

    id = "one-night"

    def own_stage(self, host: Host, sitting: Sitting, notices: Sequence[Message]) -> Stage | None:
        way = sitting.view(PUBLIC).setup.way
        stage = CompanionStage if way == NARRATOR_ONLY else NarratedStage
        return None if way == LAPS else stage(host, self, sitting, notices, OneNightCall)

    def barred_from_looking(self, view: View[OneNightSetup, Phase]) -> Mapping[Seat, Message]:
        if view.setup.way == NARRATOR_ONLY:
            return dict.fromkeys(range(view.setup.players), Message("narrator-one-night-no-secrets"))
        return dict.fromkeys(gone_home(view.events), Message("going-home-already-out"))

    def leave_answers(self, view: View[OneNightSetup, Phase]) -> Mapping[Seat, Answer] | None:
        if view.setup.way == NARRATOR_ONLY:
            return None
        return {seat: goes_home(seat) for seat in may_go_home(view.setup.players, gone_home(view.events))}

    def setup_screen(self, host: Host) -> Screen:
        return OneNightSetupScreen(host)

    def public_screen(self, stage: Stage, view: View[OneNightSetup, Phase]) -> Screen:
        if isinstance(stage, CompanionStage):
            return LayOutScreen(stage, view) if view.state is Phase.NIGHT else TalkScreen(stage, view)
        if isinstance(stage, NarratedStage) and view.question and view.question.refusal(NIGHTFALL) is None:
            return DuskScreen(stage, view)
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
