"""The guided first game: its deal, and what the newcomer is told at each step."""

from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.expedition.setup import ExpeditionSetup, in_role_order
from engine.expedition.table import ExpeditionState, Phase
from gui.expedition.boards.finale import SilenceScreen, TalkScreen
from gui.expedition.boards.judgment import HandsScreen
from gui.expedition.boards.pile import PileScreen
from gui.expedition.boards.rounds import PickScreen, TeamScreen
from gui.expedition.boards.waiting import BotsScreen
from gui.expedition.curtain import TrackCurtain
from gui.expedition.ending import EndScreen
from gui.expedition.moments import SettingOut
from gui.expedition.record import RecordPage
from gui.expedition.reveal import Gate, Reveal
from gui.expedition.visit import ExpeditionVisit
from gui.table.game_screen import GameScreen

_DEAL = ("villager", "werewolf", "moonlight-wolf", "seer", "witch")
"""The newcomer leads first, so the Seer knows that they are village. Naive wolves leave a trail that can be read."""


def guided_game() -> tuple[ExpeditionSetup, Chance]:
    setup = ExpeditionSetup(deck=in_role_order(_DEAL), timers="off", finale="open", bots=(None, *["naive"] * 4))
    return setup, WrittenChance({"deal": _DEAL, "first-leader": 0})


def prompt_for(screen: GameScreen[ExpeditionSetup, ExpeditionState]) -> Message | None:
    step = _step_of(screen)
    return Message(f"expedition-guide-{step}") if step else None


def _step_of(screen: GameScreen[ExpeditionSetup, ExpeditionState]) -> str | None:
    view = screen.view
    match screen:
        case TrackCurtain():
            return f"curtain-{screen.visit.purpose}"
        case ExpeditionVisit():
            return "cards" if screen.turn.visit.purpose == "cards" else "deal"
        case TeamScreen():
            return screen.step
        case PileScreen():
            return {None: "pile", True: "success", False: "failure"}[screen.row.success]
        case BotsScreen() if view.state.phase in (Phase.SUSPICION, Phase.PLEDGES):
            return view.state.phase.value
        case BotsScreen():
            return "bot-leads" if view.state.phase is Phase.TEAM else None
    steps: dict[type, str] = {
        SettingOut: "walk",
        RecordPage: "record",
        TalkScreen: "talk",
        SilenceScreen: "silence",
        PickScreen: "next-leader",
        HandsScreen: "hands",
        Gate: "gate",
        Reveal: "reveal",
        EndScreen: "end",
    }
    return steps.get(type(screen))
