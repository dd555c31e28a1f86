"""Which screen One Night shows when."""

from collections.abc import Mapping

from engine.core.audience import Seat
from engine.core.calls import NIGHTFALL
from engine.core.chance import Chance, WrittenChance
from engine.core.messages import Message
from engine.core.questions import Answer
from engine.one_night.attendance import goes_home, gone_home, may_go_home
from engine.one_night.day.bot_turns import CLOSING
from engine.one_night.events import BotSpoke, Rippled
from engine.one_night.rules import Phase
from engine.one_night.setup import LAPS, NARRATOR_ONLY, OneNightSetup
from gui.one_night import book, guided
from gui.one_night.companion import LayOutScreen, TalkScreen
from gui.one_night.day.screen import DayScreen, a_bot_is_speaking
from gui.one_night.ending.reveal import REVEALED, Reveal
from gui.one_night.ending.screen import EndScreen
from gui.one_night.moments import DEALT, LAPTOP_IS_AWAY, BotsAtNight, Dawn, Deal, OneNightCurtain, VotesAreIn
from gui.one_night.night.call import OneNightCall
from gui.one_night.night.news import RippleScreen, VariantsScreen
from gui.one_night.night.visit import NightVisit
from gui.one_night.referee import RefereeScreen
from gui.one_night.setup.screen import OneNightSetupScreen
from gui.one_night.words import OneNightScreen, OneNightView
from gui.table.actions import Actions
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.narration.dusk import DuskScreen
from gui.table.screen import Screen
from gui.text import Text

_WITH_REAL_CARDS: dict[Phase, type[OneNightScreen]] = {
    Phase.NIGHT: LayOutScreen,
    Phase.DAY: TalkScreen,
    Phase.VOTE: RefereeScreen,
}
_PRACTICE_DEAL = ("robber", "werewolf", "seer", "villager", "werewolf", "troublemaker", "villager")
_SECONDS_FOR_A_PICK, _SECONDS_FOR_WORDS = 0.15, 0.5


def _is_dealing(view: OneNightView, actions: Actions) -> bool:
    """The deal is all movement, so it is left out if motion is off."""
    is_due = actions.is_new and not (actions.is_practice or actions.drafts.get(DEALT))
    return is_due and actions.host.settings.motion and view.setup.way != NARRATOR_ONLY


class OneNightUi(GameUi[OneNightSetup, Phase]):
    """One Night as the window loads it."""

    id = "one-night"

    def is_narrated(self, setup: OneNightSetup) -> bool:
        return setup.way != LAPS

    def barred_from_looking(self, view: OneNightView) -> Mapping[Seat, Message]:
        if view.setup.way == NARRATOR_ONLY:
            return dict.fromkeys(range(view.setup.players), Message("narrator-one-night-no-secrets"))
        return dict.fromkeys(gone_home(view.events), Message("going-home-already-out"))

    def leave_answers(self, view: OneNightView) -> Mapping[Seat, Answer]:
        if view.setup.way == NARRATOR_ONLY:
            return {}
        seats = may_go_home(view.setup.players, gone_home(view.events), view.setup.bot_seats)
        return {seat: goes_home(seat) for seat in seats}

    def setup_screen(self, host: Host) -> Screen:
        return OneNightSetupScreen(host)

    def screen_for(self, view: OneNightView, actions: Actions) -> OneNightScreen:
        if _is_dealing(view, actions):
            return Deal(view, actions)
        if view.state is Phase.NIGHT:
            actions.drafts[LAPTOP_IS_AWAY] = view.setup.way == LAPS or view.visit is not None
        if view.visit is not None:
            return OneNightCurtain(view, actions)
        if actions.in_a_call:
            return OneNightCall(view, actions)
        if view.setup.way == NARRATOR_ONLY and view.state in _WITH_REAL_CARDS:
            return _WITH_REAL_CARDS[view.state](view, actions)
        if view.outcome is not None:
            return (EndScreen if actions.resumed or actions.drafts.get(REVEALED) else Reveal)(view, actions)
        if view.question and view.question.refusal(NIGHTFALL) is None:
            return DuskScreen(view, actions)
        if view.state is Phase.REVEAL:
            return VotesAreIn(view, actions)
        if view.state is Phase.NIGHT and view.question is None:
            return BotsAtNight(view, actions)
        if view.state is Phase.NIGHT:
            return (RippleScreen if view.last(Rippled) else VariantsScreen)(view, actions)
        return (Dawn if actions.drafts.get(LAPTOP_IS_AWAY) else DayScreen)(view, actions)

    def holds_bots(self, view: OneNightView, actions: Actions) -> bool:
        if view.state is Phase.NIGHT:
            return _is_dealing(view, actions)
        return actions.drafts.get(LAPTOP_IS_AWAY) or a_bot_is_speaking(view, actions)

    def seconds_to_think(self, view: OneNightView) -> float:
        """After their last words the bots think again and vote unseen, which needs no pause for effect."""
        closings = sum(turn.occasion == CLOSING for turn in view.all(BotSpoke))
        is_heard = view.state is Phase.DAY and closings < len(view.setup.bot_seats)
        return _SECONDS_FOR_WORDS if is_heard else _SECONDS_FOR_A_PICK

    def secret_screen_for(self, view: OneNightView, actions: Actions) -> NightVisit:
        return NightVisit(view, actions)

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def guided_game(self) -> tuple[OneNightSetup, Chance]:
        return guided.guided_game()

    def guide(self, screen: OneNightScreen) -> Message:
        return guided.guide(screen)

    def practice(self) -> tuple[OneNightSetup, Chance]:
        """The Robber has one real pick, something to learn from it, and a hunch."""
        return OneNightSetup(deck=_PRACTICE_DEAL), WrittenChance({"deal": _PRACTICE_DEAL})


UI = OneNightUi()
