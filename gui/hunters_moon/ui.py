"""What Hunter's Moon gives the window."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.core.audience import MODERATOR, Seat, Viewer
from engine.core.chance import Chance, RandomChance
from engine.core.questions import Answer
from engine.hunters_moon.commands import Leave, Reply
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from engine.storage.campaigns import seated_hunter
from engine.storage.roster import ANIMALS, Player
from gui.hunters_moon import book
from gui.hunters_moon.art import GAME_ID, portrait_file, say
from gui.hunters_moon.campaign.setup import HuntersMoonSetupScreen
from gui.hunters_moon.hunt.ending import HuntEnding
from gui.hunters_moon.hunt.public import PublicHunt
from gui.hunters_moon.hunt.secrets import SecretsScreen
from gui.hunters_moon.hunt.words import WholeView
from gui.hunters_moon.master.screen import GameMasterScreen
from gui.table.actions import Actions
from gui.table.game_screen import GameScreen
from gui.table.game_ui import GameUi, RulePage, Slide
from gui.table.host import Host
from gui.table.screen import Screen
from gui.table.secrets.screen import SecretScreen
from gui.text import Text


class HuntersMoonUi(GameUi[HuntSetup, HuntView]):
    """A hunt's screens: the public view beneath, and over it the game master's or one hunter's."""

    id = GAME_ID
    can_redeal = False
    opening_answer = Reply(choice="open").answer()

    def setup_screen(self, host: Host) -> Screen:
        return HuntersMoonSetupScreen(host)

    def screen_for(self, view: WholeView, actions: Actions) -> GameScreen[HuntSetup, HuntView]:
        return (HuntEnding if view.outcome else PublicHunt)(view, actions)

    def secret_screen_for(self, view: WholeView, actions: Actions) -> SecretScreen[HuntSetup, HuntView]:
        return (GameMasterScreen if view.viewer == MODERATOR else SecretsScreen)(view, actions)

    def viewer_after(self, showing: Viewer | None, view: WholeView, actions: Actions) -> Viewer | None:
        """Every question is the game master's, who keeps the laptop until they hand it over."""
        return showing if showing == MODERATOR else None

    def players_now(self, text: Text, view: WholeView, players: Sequence[Player]) -> list[Player]:
        """Every hunter as their sheet has them now, with their portrait in place of an animal."""
        if view.state is None:  # It is a hunt from the history.
            return list(players)
        sheets = {row.seat: row.sheet for row in view.state.rows if row.seat is not None}
        return [
            seated_hunter(seat, say(text, sheet.title), ANIMALS[0]).model_copy(
                update={"animal": portrait_file(sheet.portrait) or ANIMALS[0]}
            )
            for seat, sheet in sorted(sheets.items())
        ]

    def leave_answers(self, view: WholeView) -> Mapping[Seat, Answer]:
        present = () if view.state.pending else (row for row in view.state.rows if not row.absent)
        return {row.seat: Leave(who=row.sheet.id).answer() for row in present if row.seat is not None}

    def rule_pages(self, text: Text) -> list[RulePage]:
        return book.rule_pages(text)

    def lesson(self, text: Text) -> list[Slide]:
        return book.lesson(text)

    def practice(self) -> tuple[HuntSetup, Chance]:
        """The sample's drama phase, where there are secrets to find. It belongs to no campaign."""
        setup = sample_campaign("practice").hunt_setup()
        return setup.model_copy(update={"campaign": None, "phase": "drama"}), RandomChance(Random(0))


UI = HuntersMoonUi()
