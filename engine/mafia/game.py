"""Mafia as the core sees it."""

from random import Random
from typing import Any

from engine.core.audience import PUBLIC, Viewer
from engine.core.chance import Chance, WrittenChance
from engine.core.game import Game, Rules, Standing, Tell, View
from engine.core.hunches import standing_of
from engine.core.match import Match
from engine.core.questions import Answer
from engine.core.reading import parse
from engine.mafia.events import EVENTS, Revealed
from engine.mafia.random_play import RandomPlay
from engine.mafia.referee import CasePlay, CaseSetup, Referee
from engine.mafia.roles import ALONE, SIDES, TOWN
from engine.mafia.rules import MafiaRules, MafiaState
from engine.mafia.setup import PLAYERS, MafiaSetup, default_deck
from engine.mafia.table import Phase
from engine.mafia.vote import HANDS

_VOTING = (Phase.VOTE, Phase.DEFENCE, Phase.RUNOFF, Phase.VERDICT)


class Mafia(Game[MafiaSetup, MafiaState]):
    """The game's entry in the registry."""

    id = "mafia"
    setup_type = MafiaSetup
    events = EVENTS
    sides = SIDES
    player_range = PLAYERS
    usual_players = 9

    def rules(self, setup: MafiaSetup, chance: Chance, tell: Tell) -> MafiaRules:
        return MafiaRules(setup, chance, tell)

    def default_setup(self, players: int) -> MafiaSetup:
        return MafiaSetup(deck=default_deck(players))

    def standings(self, view: View[MafiaSetup, None]) -> tuple[Standing, ...]:
        sides = [view.setup.roles[card].side for card in view.all(Revealed)[-1].cards]
        return tuple(standing_of(view, seat, side, bluffed=side != TOWN) for seat, side in enumerate(sides))

    def sides_of(self, setup: MafiaSetup) -> tuple[str, ...]:
        has_a_loner = any(setup.roles[card].side == ALONE for card in setup.deck)
        return tuple(side for side in SIDES if side != ALONE or has_a_loner)

    def can_take_back(self, rules: Rules[MafiaState], viewer: Viewer, key: str, answer: Answer) -> bool:
        """Only raised hands: while they are counted, and while what comes of them is open."""
        hands = isinstance(answer, list) or (isinstance(answer, dict) and HANDS in answer)
        return viewer == PUBLIC and hands and rules.state(PUBLIC).phase in _VOTING

    def setup_of_case(self, case_setup: object) -> MafiaSetup:
        return parse(CaseSetup, case_setup, "setup").setup()

    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        case = parse(CaseSetup, case_setup, "setup")
        match = Match(self, case.setup(), WrittenChance({"deal": case.roles}))
        return Referee(match).play(parse(CasePlay, case_play, "play"))

    def player_of(self, rules: object, rng: Random) -> RandomPlay:
        return RandomPlay(rng)


GAME = Mafia()
