"""The odds of every deal that fits what one seat knows."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, reduce

from engine.core.audience import Seat
from engine.core.events import Event
from engine.expedition.bots.facts import (
    Accused,
    Appeared,
    CameBack,
    Fact,
    Holds,
    Pack,
    Sides,
    mask,
    packs_after,
    weighed,
)
from engine.expedition.events import Dealt, LeaderNamed, Suspected
from engine.expedition.roles import FAIL, MOONLIGHT_WOLF, ROLES, VILLAGER, WOLVES
from engine.expedition.setup import ExpeditionSetup
from engine.expedition.story import track


class Belief:
    """What a seat should think after `events`. It reads only what that seat was told, whatever else they hold.

    A wolf that is `pretending` thinks as a Villager would in its seat, or as an onlooker once that cannot be true.
    """

    def __init__(self, setup: ExpeditionSetup, events: Sequence[Event], seat: Seat, pretending: bool = False) -> None:
        self.seat, self.seats = seat, range(setup.players)
        self.dealt = next(event for event in events if isinstance(event, Dealt) and event.seat == seat)
        self._rows, self._events = track(setup, events), events
        self._said = [event for event in events if isinstance(event, Suspected)]
        as_a_wolf = ROLES[self.dealt.role].side == WOLVES and not pretending
        on_the_record = packs_after(setup.deck, tuple(self._record(as_a_wolf)))
        own = (Sides(0, 1 << seat), Holds(seat, VILLAGER.id)) if pretending else self._secrets(as_a_wolf)
        unsaid = [Accused(seat, suspect, -1) for suspect in {said.suspect for said in self._said if said.seat == seat}]
        self.packs = _shares(reduce(weighed, (*own, *unsaid), on_the_record)) or _shares(on_the_record)
        """Each set of wolves that is possible, with its chance."""

    @cached_property
    def wolf(self) -> list[float]:
        """The chance that each seat is a wolf's."""
        return [sum(chance for pack, chance in self.packs if pack.wolves >> seat & 1) for seat in self.seats]

    @property
    def is_the_moonlight_wolf(self) -> bool:
        return self.dealt.role == MOONLIGHT_WOLF.id

    def expected(self, team: Sequence[Seat], token: Seat, worth: Callable[[int, int], float]) -> float:
        """The mean of `worth`, which is given how many members may play Fail and how many must."""
        free, total = mask(team) ^ 1 << token, 0.0
        for pack, chance in self.packs:
            able, odd = (pack.wolves & free).bit_count(), pack.fails_with_token(token)
            if_odd = worth(able + 1, 0) if pack.has(token) else worth(able, 1)
            total += chance * (odd * if_odd + (1 - odd) * worth(able, 0))
        return total

    def _record(self, as_a_wolf: bool) -> Iterator[Fact]:
        """In order, so that it only grows. It is the same for the whole village, whose cards follow from its roles."""
        seat, dealt, heard = self.seat, self.dealt, set()
        if as_a_wolf:
            yield Sides(mask(each for each in (seat, *dealt.pack, dealt.moonlight_wolf) if each is not None), 0)
        for row in self._rows:
            if row.fail_cards is None or row.leader is None or row.magic is None:
                return
            team, fails = mask(row.team), row.fail_cards
            if as_a_wolf and seat in row.team:
                team, fails = team ^ 1 << seat, fails - (row.played[seat] == FAIL)
            yield CameBack(row.leader, team, row.magic, fails)
            for number, speaker, suspect in self._said:
                if number == row.stage.number and (speaker, suspect) not in heard:
                    heard.add((speaker, suspect))
                    yield Accused(speaker, suspect)
            if row.inspected is not None and row.claimed is not None:
                yield Appeared(row.inspected, row.claimed == WOLVES, row.amulet_holder)

    def _secrets(self, as_a_wolf: bool) -> Iterator[Fact]:
        seat, dealt = self.seat, self.dealt
        if not as_a_wolf:
            yield Sides(0, 1 << seat)
        yield Holds(seat, dealt.role, dealt.pack)
        if dealt.first_leader is not None:
            first = next(event for event in self._events if isinstance(event, LeaderNamed))
            yield Appeared(first.seat, dealt.first_leader == WOLVES)
        for row in self._rows:
            if row.amulet_holder == seat and row.inspected is not None and row.seen is not None:
                yield Appeared(row.inspected, row.seen == WOLVES)


def _shares(packs: Sequence[Pack]) -> list[tuple[Pack, float]]:
    possible = [(pack, weight) for pack in packs if (weight := pack.total())]
    total = sum(weight for _, weight in possible)
    return [(pack, weight / total) for pack, weight in possible]
