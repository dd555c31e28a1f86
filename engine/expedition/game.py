"""Wolf Expedition as the core sees it."""

from typing import Any

from engine.core.audience import Viewer
from engine.core.chance import Chance, WrittenChance
from engine.core.game import Game, Rules, Standing, Tell, View
from engine.core.hunches import standing_of
from engine.core.match import Match
from engine.core.questions import Answer
from engine.core.reading import parse
from engine.expedition.events import EVENTS, CalledOff, Revealed
from engine.expedition.finale import END_TALK, NAME_OTHER, NAME_ROLE, NAME_SEER
from engine.expedition.referee import CasePlay, CaseSetup, Referee
from engine.expedition.roles import ROLES, SIDES, WOLVES
from engine.expedition.rules import ExpeditionRules
from engine.expedition.setup import PLAYERS, ExpeditionSetup, deck_for
from engine.expedition.table import TIMEOUT, ExpeditionState, Phase

_PUBLIC_ENTRIES = (
    Phase.TEAM,
    Phase.NEXT_LEADER,
    Phase.AMULET,
    Phase.INSPECT,
    END_TALK,
    NAME_SEER,
    NAME_OTHER,
    NAME_ROLE,
)


class WolfExpedition(Game[ExpeditionSetup, ExpeditionState]):
    """The game's entry in the registry."""

    id = "expedition"
    setup_type = ExpeditionSetup
    events = EVENTS
    sides = SIDES
    player_range = PLAYERS
    usual_players = 6

    def rules(self, setup: ExpeditionSetup, chance: Chance, tell: Tell) -> ExpeditionRules:
        return ExpeditionRules(setup, chance, tell)

    def default_setup(self, players: int) -> ExpeditionSetup:
        return ExpeditionSetup(deck=deck_for(players))

    def standings(self, view: View[ExpeditionSetup, None]) -> tuple[Standing, ...]:
        sides = [ROLES[role].side for role in view.all(Revealed)[-1].roles]
        standings = (standing_of(view, seat, side, bluffed=side == WOLVES) for seat, side in enumerate(sides))
        return tuple(standing._replace(called_off=bool(view.all(CalledOff))) for standing in standings)

    def can_take_back(self, rules: Rules[ExpeditionState], viewer: Viewer, key: str, answer: Answer) -> bool:
        """Nothing comes of a public entry until the next curtain or the reveal is opened. A timeout stands."""
        return key.rpartition("/")[2] in _PUBLIC_ENTRIES and answer != TIMEOUT

    def setup_of_case(self, case_setup: object) -> ExpeditionSetup:
        return parse(CaseSetup, case_setup, "setup").setup()

    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        case = parse(CaseSetup, case_setup, "setup")
        match = Match(self, case.setup(), WrittenChance({"deal": case.roles, "first-leader": case.first_leader}))
        return Referee(match).play(parse(CasePlay, case_play, "play"))


GAME = WolfExpedition()
