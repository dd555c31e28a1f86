"""Demon King as the core sees it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engine.core.audience import Viewer
from engine.core.chance import Chance
from engine.core.game import Game, Outcome, Rules, Standing, Tell, View
from engine.core.match import Match
from engine.core.questions import Answer, Question
from engine.core.reading import parse
from engine.demon_king.bots import bots_of
from engine.demon_king.bots.strategist.memory import Plans, plans_for, remember
from engine.demon_king.events import EVENTS, Left
from engine.demon_king.laptop import seated_after
from engine.demon_king.position import CaseSetup
from engine.demon_king.referee import CasePlay, SortingChance, play_case
from engine.demon_king.rules import KING, KNIGHTS, Deal, DemonKingRules, fresh_deal
from engine.demon_king.setup import BOTS, PERSON, PLAYERS, RANDOM, DemonKingSetup
from engine.demon_king.state import TableState
from engine.demon_king.turn import Turn

_SEATS = tuple(str(seat) for seat in range(PLAYERS[-1]))


class DemonKing(Game[DemonKingSetup, TableState]):
    """The game's entry in the core.

    With a `deal` of its own, a game starts from a written position, as a case or a lesson does.
    """

    id = "demon-king"
    setup_type = DemonKingSetup
    events = EVENTS
    sides = (KING, KNIGHTS, *_SEATS)
    player_range = PLAYERS
    usual_players = 4
    bots = BOTS

    def __init__(self, deal: Deal = fresh_deal) -> None:
        self._deal = deal

    def rules(self, setup: DemonKingSetup, chance: Chance, tell: Tell) -> DemonKingRules:
        return DemonKingRules(setup, chance, tell, self._deal)

    def shown(self, question: Question) -> Question:
        return question.frozen() if isinstance(question, Turn) else question

    def default_setup(self, players: int) -> DemonKingSetup:
        return DemonKingSetup(seats=(PERSON,) * players)

    def setup_of_case(self, case_setup: object) -> DemonKingSetup:
        setup = parse(CaseSetup, case_setup, "setup").setup()
        return setup.model_copy(update={"kingdom": setup.kingdom or RANDOM})

    def referee(self, case_setup: object, case_play: object) -> dict[str, Any]:
        position = parse(CaseSetup, case_setup, "setup")
        play = parse(CasePlay, case_play if case_play != {} else (), "play")
        return play_case(Match(DemonKing(position.deal), position.setup(), SortingChance()), play)

    def with_bots(self, setup: DemonKingSetup, bots: Sequence[str]) -> DemonKingSetup:
        return parse(DemonKingSetup, dict(setup) | {"seats": bots})

    def sides_of(self, setup: DemonKingSetup) -> tuple[str, ...]:
        return _SEATS[: setup.players] if setup.settings.classic else (KING, KNIGHTS)

    def standings(self, view: View[DemonKingSetup, None]) -> tuple[Standing, ...]:
        setup = seated_after(view.setup, view.all(Left))
        sides = [
            "classic" if setup.settings.classic else KING if seat == setup.king else KNIGHTS
            for seat in range(setup.players)
        ]
        return tuple(Standing(side, bot=occupant != PERSON) for side, occupant in zip(sides, setup.seats, strict=True))

    def player_of(self, rules: Rules[TableState], rng: Random) -> Callable[[Question], Answer]:
        assert isinstance(rules, DemonKingRules)
        return bots_of(rules, rng)

    def prepare(self, setup: DemonKingSetup) -> Plans:
        return plans_for(setup)

    def take_prepared(self, prepared: Plans) -> None:
        remember(prepared)

    def bot_to_move(
        self, setup: DemonKingSetup, rules: Rules[TableState], question: Any, view_of: object
    ) -> Callable[[Random], Answer] | None:
        """The bots read the live table, where a seat may also have passed to one since the setup."""
        assert isinstance(rules, DemonKingRules)
        return None if rules.table.players[question.seat].is_person else lambda rng: bots_of(rules, rng)(question)

    def can_take_back(self, rules: Rules[TableState], viewer: Viewer, key: str, answer: Answer) -> bool:
        return rules.state(viewer).undoable > 0

    def can_rewind(self, rules: Rules[TableState], viewer: Viewer) -> bool:
        """Alone among bots, nobody else is cheated by it."""
        assert isinstance(rules, DemonKingRules)
        table, question = rules.table, rules.table.waiting or rules.turn
        asked = question is not None and question.seat == viewer and viewer in table.setup.people
        return table.is_solo and asked and table.put_to_people > 1

    def counts(self, rules: Rules[TableState], outcome: Outcome) -> dict[str, int]:
        assert isinstance(rules, DemonKingRules)
        return {"draws": int(not outcome.sides), "turns": sum(player.turns for player in rules.table.players)}


GAME = DemonKing()
