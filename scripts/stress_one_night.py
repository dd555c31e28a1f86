"""Play random games of One Night on random decks from every box, and compare each with strict wake order.

python scripts/stress_one_night.py [--games 100000] [--seed 0] [--quick]

With --quick, each game is a quick night on a deck of its own.
"""

import argparse
import time
from collections.abc import Collection, Iterable
from random import Random

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance, WrittenChance
from engine.core.match import Match
from engine.core.questions import Option
from engine.core.record import DRAW
from engine.one_night.day.verdict import judge, table_at_the_vote
from engine.one_night.events import Announced, Deed, NightFell, PickDrawn, Revealed, Rippled, Targeted, Voted, Witnessed
from engine.one_night.game import GAME
from engine.one_night.night.draws import draw
from engine.one_night.night.laps import plan_for
from engine.one_night.night.picking import DueDeed, PickKey
from engine.one_night.night.ripples import RIPPLES, ripple_call
from engine.one_night.night.run import Night
from engine.one_night.roles import ROLES
from engine.one_night.rules import NightPick, Phase
from engine.one_night.setup import PLAYERS, QUICK_LAPS, OneNightSetup
from engine.one_night.story import deeds_in_wake_order, tell_story

EVERY_CARD = [role.id for role in ROLES.values() for _ in range(role.copies)]
COPIERS = [role.id for role in ROLES.values() if any(step.copies_a_role for step in role.steps)]
GAMES_A_DECK = 4


def random_setup(rng: Random, players: int, most_laps: int | None = None) -> OneNightSetup:
    """Any legal deck. The roles that copy come up more often, since they multiply what can happen."""
    deck = [card for card in COPIERS if rng.random() < 0.3]
    deck += rng.sample([card for card in EVERY_CARD if card not in deck], players + 3 - len(deck))
    lone_wolf, bonus_artifacts = rng.random() < 0.8, rng.random() < 0.5
    return OneNightSetup(deck=tuple(deck), lone_wolf=lone_wolf, bonus_artifacts=bonus_artifacts, most_laps=most_laps)


def comparable(deeds: Iterable[Deed], drawn_steps: Collection[str]) -> list[tuple[type, Deed]]:
    """With their types, because events of different kinds can be equal as tuples. A drawn joint pick has no naming."""
    return [
        (type(deed), deed)
        for deed in deeds
        if not isinstance(deed, PickDrawn)
        and not (isinstance(deed, Targeted | Witnessed) and deed.act == "name" and deed.step in drawn_steps)
    ]


def play_and_compare(match: Match[OneNightSetup, Phase], rng: Random) -> None:
    """Play `match` in laps, and then the same picks one step at a time. Asserts that nobody could tell them apart."""
    asked: dict[PickKey, tuple[NightPick, Option]] = {}
    while (question := match.question) is not None:
        answer = question.random_answer(rng)
        if isinstance(question, NightPick):
            assert isinstance(question.asked, int)
            asked[PickKey(question.asked, question.topic, len(question.earlier))] = (question, answer)
        match.answer(answer)

    setup, view = match.setup.model_copy(update={"most_laps": None}), match.view(PUBLIC)
    drawn = {PickKey(each.seat, each.act, each.number): each.pick for each in view.all(PickDrawn)}
    drawn_steps = {each.step for each in view.all(PickDrawn)}
    assert not match.setup.most_laps or view.all(NightFell)[0].laps <= match.setup.most_laps
    draws = draw(setup, WrittenChance({key: outcome for kind, key, outcome in match.steps if kind == DRAW}))
    plan, rippled = plan_for(setup, draws.variants), view.last(Rippled)
    ripple = {rippled.seat: RIPPLES[rippled.ripple]} if rippled and rippled.seat is not None else {}
    picks: dict[PickKey, Option] = {}
    while True:
        night = Night(setup, plan, draws, picks)
        for seat, effect in ripple.items():
            if effect.action is not None:
                night.take(ripple_call(effect.action, plan), [seat])
        if (owed := night.next_in_wake_order()) is None:
            break
        if owed.key in drawn:
            assert drawn[owed.key] in owed.options, owed.key
            picks[owed.key] = drawn[owed.key]
            continue
        offered, picks[owed.key] = asked[owed.key]
        assert (offered.options, offered.barred) == (owed.options, owed.barred), owed.key
    assert picks.keys() == asked.keys() | drawn.keys()

    for seat in night.seats:
        known = deeds_in_wake_order([event for audience, event in match.told if audience in (seat, PUBLIC)])
        due = [item.deed for item in night.agenda[seat] if isinstance(item, DueDeed)]
        assert comparable(known, drawn_steps) == comparable(due, drawn_steps), seat
    table = table_at_the_vote(night, [vote.target for vote in view.all(Voted)])
    verdict = judge(table, {seat: effect.votes for seat, effect in ripple.items()})
    (end,), story = view.all(Revealed), tell_story(view.events)
    assert (verdict.sides, verdict.winners) == match.outcome
    assert (end.dead, end.roles) == (verdict.dead, tuple(each.role.id for each in table.seats))
    assert dict(view.all(Announced)) == night.announced
    assert end.cards == tuple(card.printed.id for card in night.cards.values())
    assert end.cards == tuple(story.at_dawn[place] for place in setup.places)
    assert end.marks == tuple(story.marks.get(seat, "clarity") for seat in night.seats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    rng, start = Random(arguments.seed), time.process_time()
    for game in range(arguments.games):
        if arguments.quick or game % GAMES_A_DECK == 0:
            setup = random_setup(rng, rng.choice(PLAYERS), QUICK_LAPS if arguments.quick else None)
        match = Match(GAME, setup, RandomChance(rng))
        try:
            play_and_compare(match, rng)
        except Exception as error:
            error.add_note(f"game {game}: {setup!r}\n{match.steps}")
            raise
    print(
        f"{arguments.games} games agree with strict wake order ({time.process_time() - start:.0f} s of processor time)"
    )


if __name__ == "__main__":
    main()
