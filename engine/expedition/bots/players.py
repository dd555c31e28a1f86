"""The bots' answers. Each is a function of its own seat's view, and of its own chance."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, partial
from itertools import combinations
from random import Random
from typing import TypeVar

from engine.core.audience import Seat
from engine.core.game import Bot, View
from engine.core.picks import PickSome
from engine.core.questions import Answer, PickOne
from engine.expedition.bots.belief import Belief
from engine.expedition.bots.facts import chance_of_fails
from engine.expedition.bots.finale import Guess, best_hands, guesses, judgment_chance
from engine.expedition.bots.reasons import grounds_for
from engine.expedition.events import AmuletShowed, Dealt, Pledged, RoleNamed, Suspected
from engine.expedition.finale import HOLD, NAME_OTHER, NAME_ROLE, NAME_SEER, PLEDGE, RAISE, RAISE_OR_HOLD, RolePick
from engine.expedition.roles import FAIL, MOONLIGHT_WOLF, ROLES, SUCCESS, VILLAGE, WITCH, WOLVES
from engine.expedition.rules import CARD, CLAIM, SUSPECT, TEAM
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track
from engine.expedition.table import ExpeditionState, Phase

ItemT = TypeVar("ItemT")
BotView = View[ExpeditionSetup, ExpeditionState]

_NEAR_ENOUGH = 0.02
"""Chances that differ by less are a toss-up, so that the first seat is not always the one."""
_WELCOME = 0.05
_PLAINNESS = {"proof": 3, "retort": 2, "slander": 2, "led": 0, "untried": 0, "hunch": 0}


class _Player:
    """One decision of an honest village player. The wolves below change what they must."""

    def __init__(self, view: BotView, rng: Random) -> None:
        assert isinstance(view.viewer, int)
        assert isinstance(view.question, PickOne | PickSome)
        self.view, self.rng, self.seat, self.question = view, rng, view.viewer, view.question
        self.dealt, self.stage = view.all(Dealt)[-1], view.setup.stages[view.state.expedition - 1]
        self.seats = [option for option in self.question.options if isinstance(option, int)]
        self.pledges = dict(view.all(Pledged))

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.view.setup, self.view.events, self.seat)

    @property
    def spoken_belief(self) -> Belief:
        return self.belief

    def answer(self) -> Answer:
        if len(self.question.options) == 1:
            return self.question.options[0]
        decide: dict[str, Callable[[], Answer]] = {
            TEAM: self.team,
            CARD: self.card,
            Phase.NEXT_LEADER: self.friend,
            Phase.AMULET: self.friend,
            Phase.INSPECT: self.inspect,
            CLAIM: self.claim,
            SUSPECT: self.suspect,
            PLEDGE: self.pledge,
            RAISE_OR_HOLD: self.moon,
            NAME_SEER: lambda: self._guess().seer,
            NAME_OTHER: lambda: self._guess().other,
            NAME_ROLE: lambda: self._guess().role,
        }
        return decide[self.question.topic]()

    def best(self, items: Iterable[ItemT], worth: Callable[[ItemT], float]) -> ItemT:
        return max(items, key=lambda item: worth(item) + self.rng.random() * _NEAR_ENOUGH)

    def welcome(self, seat: Seat) -> float:
        """A close call goes to a person, who has not come only to watch."""
        return _WELCOME * (self.view.setup.bot_in(seat) is None)

    def team(self) -> Answer:
        """Among those that it trusts most, the team and token that most often come back safe."""
        size, belief = self.stage.team_size, self.belief
        shuffled = self.rng.sample(self.seats, len(self.seats))
        trusted = sorted(shuffled, key=lambda seat: belief.wolf[seat] - self.welcome(seat))[: size + 2]

        @cache
        def holds(able: int, forced: int) -> float:
            return sum(chance_of_fails(able, fails) for fails in range(self.stage.fails_needed - forced))

        def safety(choice: tuple[tuple[Seat, ...], Seat]) -> float:
            return belief.expected(*choice, holds) + max(map(self.welcome, choice[0]))

        team, token = self.best(((team, token) for team in combinations(trusted, size) for token in team), safety)
        return {"team": sorted(team), "token": token}

    def card(self) -> str:
        return FAIL

    def friend(self) -> Seat:
        return self.best(self.seats, lambda seat: self.welcome(seat) - self.belief.wolf[seat])

    def inspect(self) -> Seat:
        return self.best(self.seats, lambda seat: -abs(self.spoken_belief.wolf[seat] - 0.5))

    def claim(self) -> str:
        return self.view.all(AmuletShowed)[-1].side

    def suspect(self) -> Seat:
        """Of those that it doubts alike, the one against whom it has the freshest and plainest grounds."""
        rows, said = track(self.view.setup, self.view.events), self.view.all(Suspected)

        def worth(seat: Seat) -> float:
            grounds = grounds_for(Suspected(self.stage.number, self.seat, seat), rows, said)
            is_fresh = grounds.expedition == self.stage.number
            return self.spoken_belief.wolf[seat] + _NEAR_ENOUGH * (_PLAINNESS.get(grounds.kind, 1) + is_fresh)

        return self.best(self.seats, worth)

    def pledge(self) -> list[Seat]:
        return list(best_hands(self.view.setup, self.spoken_belief, self.pledges))

    def moon(self) -> str:
        return HOLD

    def _guess(self) -> Guess:
        named = [claim.seat for claim in self.view.all(RoleNamed)]
        named += [self.question.seat] if isinstance(self.question, RolePick) else []
        return max(guess for guess in guesses(self.belief) if [guess.seer, guess.other][: len(named)] == named)


class _NaiveWolf(_Player):
    """A wolf that always plays Fail and never raises the Red Moon. It blames strangers, and does the rest by chance."""

    def answer(self) -> Answer:
        if self.question.topic in (TEAM, Phase.NEXT_LEADER, Phase.AMULET, Phase.INSPECT):
            return self.question.random_answer(self.rng)
        return super().answer()

    @property
    def _strangers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat not in (*self.dealt.pack, self.dealt.moonlight_wolf)]

    def suspect(self) -> Seat:
        return self.rng.choice(self._strangers)

    def pledge(self) -> list[Seat]:
        return self.rng.sample(self._strangers, 2)


class _SharpWolf(_Player):
    """A wolf that talks as a Villager would in its seat, keeps the lead in the pack, and wastes no Fail."""

    @cached_property
    def spoken_belief(self) -> Belief:
        return Belief(self.view.setup, self.view.events, self.seat, pretending=True)

    def team(self) -> Answer:
        """Just enough wolves, among village players who will share the blame."""
        doubt = [chance - self.welcome(seat) for seat, chance in enumerate(self.belief.wolf)]
        by_side = sorted(self.seats, key=lambda seat: doubt[seat] + self.rng.random() * _NEAR_ENOUGH)
        others, needed = [seat for seat in by_side if seat != self.seat], self.stage.fails_needed
        cover = others[: self.stage.team_size - needed]
        token = self.seat if self.dealt.role == WITCH.id else self.rng.choice(cover)
        return {"team": sorted([self.seat, *others[::-1][: needed - 1], *cover]), "token": token}

    def card(self) -> str:
        """It leaves the Fail to the pack's members before it, and hides where a Fail could not be enough."""
        row, needed = track(self.view.setup, self.view.events)[self.stage.number - 1], self.stage.fails_needed
        if sum(seat in self.dealt.pack and seat < self.seat and seat != row.magic for seat in row.team) >= needed:
            return SUCCESS
        assert row.magic is not None
        enough = self.belief.expected(row.team, row.magic, lambda able, forced: able + forced >= needed)
        return FAIL if enough > 0.2 else SUCCESS

    def friend(self) -> Seat:
        return self.best(self.seats, lambda seat: self.welcome(seat) + self.belief.wolf[seat])

    def claim(self) -> str:
        """Half of the time it turns the answer round."""
        return self.rng.choice((VILLAGE, WOLVES))

    def moon(self) -> str:
        if self.dealt.role != MOONLIGHT_WOLF.id:
            return HOLD
        lost = judgment_chance(self.view.setup, self.belief, self.pledges)
        return RAISE if max(guesses(self.belief)).chance > 1 - lost else HOLD


def _answer(wolf: type[_Player], view: BotView, rng: Random) -> Answer:
    is_a_wolf = ROLES[view.all(Dealt)[-1].role].side == WOLVES
    return (wolf if is_a_wolf else _Player)(view, rng).answer()


THINKING_BOTS: Mapping[str, Bot] = {"sharp": partial(_answer, _SharpWolf), "naive": partial(_answer, _NaiveWolf)}
