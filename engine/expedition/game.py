"""Wolf Expedition as the core sees it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engine.core.audience import Seat, Viewer
from engine.core.bot_setup import BOTS
from engine.core.chance import Chance, WrittenChance
from engine.core.game import Bot, Game, Rules, Standing, Tell, View, random_bot
from engine.core.hunches import standing_of
from engine.core.match import Match
from engine.core.questions import Answer, PickOne, Question
from engine.core.reading import parse
from engine.expedition.bots.players import THINKING_BOTS
from engine.expedition.events import EVENTS, CalledOff, Revealed
from engine.expedition.finale import END_TALK, NAME_OTHER, NAME_ROLE, NAME_SEER, NOBODY
from engine.expedition.referee import CasePlay, CaseSetup, Referee
from engine.expedition.roles import MOONLIGHT_WOLF, ROLES, SIDES, WOLVES
from engine.expedition.rules import ExpeditionRules
from engine.expedition.setup import PLAYERS, ExpeditionSetup, deck_for
from engine.expedition.table import BOTS_KEY, TIMEOUT, ExpeditionState, Phase

_PUBLIC_ENTRIES = (
    Phase.TEAM,
    Phase.NEXT_LEADER,
    Phase.AMULET,
    Phase.INSPECT,
    Phase.HANDS,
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
    bots = BOTS
    bots_are_optional = True

    def rules(self, setup: ExpeditionSetup, chance: Chance, tell: Tell) -> ExpeditionRules:
        return ExpeditionRules(setup, chance, tell)

    def default_setup(self, players: int) -> ExpeditionSetup:
        return ExpeditionSetup(deck=deck_for(players), finale="open")

    def bot_named(self, name: str) -> Bot:
        return THINKING_BOTS.get(name, random_bot)

    def with_bots(self, setup: ExpeditionSetup, bots: Sequence[str]) -> ExpeditionSetup:
        return setup.with_bots(bots)

    def wolf_seats(self, setup: ExpeditionSetup, rules: Rules[ExpeditionState]) -> list[Seat]:
        assert isinstance(rules, ExpeditionRules)
        return [seat for seat, role in enumerate(rules.roles) if role.side == WOLVES]

    def standings(self, view: View[ExpeditionSetup, None]) -> tuple[Standing, ...]:
        sides = [ROLES[role].side for role in view.all(Revealed)[-1].roles]
        return tuple(
            standing_of(view, seat, side, bluffed=side == WOLVES)._replace(
                bot=seat in view.setup.bot_seats, called_off=bool(view.all(CalledOff))
            )
            for seat, side in enumerate(sides)
        )

    def can_take_back(self, rules: Rules[ExpeditionState], viewer: Viewer, key: str, answer: Answer) -> bool:
        """Nothing comes of a public entry until the next curtain or the reveal is opened. A timeout stands.

        So does the end of a silence among bots, which shows whether one of them raises the Red Moon.
        """
        assert isinstance(rules, ExpeditionRules)
        if answer == NOBODY:
            return not rules.setup.bot_seats
        return key.rpartition("/")[2] in _PUBLIC_ENTRIES and answer != TIMEOUT and not key.startswith(BOTS_KEY)

    def player_of(self, rules: Rules[ExpeditionState], rng: Random) -> Callable[[Question], Answer]:
        """In an open Finale nobody steps forward falsely, so that the Red Moon rises as often as in a secret one."""
        assert isinstance(rules, ExpeditionRules)
        wolf = rules.roles.index(MOONLIGHT_WOLF)

        def answer(question: Question) -> Answer:
            if isinstance(question, PickOne) and question.topic == Phase.SILENCE:
                return rng.choice([option for option in question.options if option in (wolf, NOBODY)])
            return question.random_answer(rng)

        return answer

    def setup_of_case(self, case_setup: object) -> ExpeditionSetup:
        return parse(CaseSetup, case_setup, "setup").setup()

    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        case = parse(CaseSetup, case_setup, "setup")
        match = Match(self, case.setup(), WrittenChance({"deal": case.roles, "first-leader": case.first_leader}))
        return Referee(match).play(parse(CasePlay, case_play, "play"))


GAME = WolfExpedition()
