"""Hunter's Moon as the core sees it."""

from typing import Any

from engine.core.audience import MODERATOR, Viewer
from engine.core.chance import Chance
from engine.core.game import Game, Standing, Tell, View
from engine.core.match import Match
from engine.hunters_moon.events import EVENTS
from engine.hunters_moon.refusals import no
from engine.hunters_moon.rules import SIDES, HuntRules
from engine.hunters_moon.setup import HUNTERS, HuntSetup
from engine.hunters_moon.sheets import Sheet
from engine.hunters_moon.views import HuntView


class HuntersMoon(Game[HuntSetup, HuntView]):
    """The game, for the registry."""

    id = "hunters-moon"
    setup_type = HuntSetup
    events = EVENTS
    sides = SIDES
    player_range = HUNTERS
    usual_players = 4
    why_not_simulated = no("simulate")

    def rules(self, setup: HuntSetup, chance: Chance, tell: Tell) -> HuntRules:
        return HuntRules(setup, chance, tell)

    def default_setup(self, players: int) -> HuntSetup:
        hunters = (Sheet(id=f"hunter-{seat + 1}") for seat in range(players))
        return HuntSetup(sheets=(*hunters, Sheet(id="beast", kind="monobeast")))

    def standings(self, view: View[HuntSetup, None]) -> tuple[Standing, ...]:
        """A seat holds a character and not somebody from the roster, so like a bot it stays off the scoreboard."""
        return (Standing("hunters", bot=True),) * view.setup.players

    def setup_seen_by(self, setup: HuntSetup, viewer: Viewer) -> HuntSetup:
        return setup if viewer == MODERATOR else setup.public()

    def setup_of_case(self, case_setup: object) -> HuntSetup:
        from engine.hunters_moon.referee import setup_of

        return setup_of(case_setup)

    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        from engine.hunters_moon.referee import Referee, StepChance

        chance = StepChance()
        return Referee(Match(self, self.setup_of_case(case_setup), chance), chance).play(case_play)


GAME = HuntersMoon()
