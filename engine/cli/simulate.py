"""`moontable simulate`: many games with no window, and how often each side won."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from random import Random
from typing import Any, NamedTuple

from engine.core.audience import Viewer
from engine.core.chance import RandomChance
from engine.core.game import AnyGame, Game, Setup, SetupT
from engine.core.match import Match
from engine.core.messages import Message, RefusedError, quoted
from engine.core.questions import Answer, PickOne, Question
from engine.core.reading import parse_json
from engine.core.sampling import worker_pool
from engine.core.visits import OPEN
from engine.games import load_game

MOST_GAMES = 100_000_000

VISITS = "visits"
_BATCH = 25
_GAMES_WORTH_A_PROCESS = 100


class Tally(NamedTuple):
    """The totals of a simulation.

    `counts` is whatever else the game adds up. `seconds` is CPU time, over all processes.
    """

    games: int
    wins: dict[str, int]
    counts: dict[str, int]
    seconds: float


def setup_for(
    game: Game[SetupT, Any],
    players: int | None,
    case_setup: str | None,
    bots: Sequence[str] | None = None,
    wolf_bot: str | None = None,
) -> SetupT:
    """With neither `players` nor `case_setup`, there are as many players as `bots`.

    In a game whose bots are optional, one bot stands for one in every seat.
    """
    if game.why_not_simulated:
        raise RefusedError(game.why_not_simulated)
    named = [*(bots or ()), *([] if wolf_bot is None else [wolf_bot])]
    if named and not game.bots:
        raise RefusedError(Message("cli-no-bots", game=Message(f"game-{game.id}")))
    if wolf_bot is not None and not game.bots_are_optional:
        raise RefusedError(Message("cli-no-wolves", game=Message(f"game-{game.id}")))
    for bot in named:
        if bot not in game.bots:
            raise RefusedError(Message("cli-unknown-bot", bot=quoted(bot), bots=", ".join(game.bots)))
    everywhere = game.bots[:1]
    if bots and len(bots) == 1 and game.bots_are_optional:
        everywhere, bots = tuple(bots), None
    if players is None:
        players = len(bots) if bots else game.usual_players
    if case_setup is not None:
        setup = game.setup_of_case(parse_json(case_setup.lstrip("\ufeff")))
    elif players in game.player_range:
        setup = game.default_setup(players)
    else:
        least, most = game.player_range[0], game.player_range[-1]
        raise RefusedError(Message("player-count", least=least, most=most, count=quoted(players)))
    if bots is not None and len(bots) != setup.players:
        raise RefusedError(Message("cli-bots-count", players=setup.players, count=len(bots)))
    if game.bots_are_optional and not named:
        return setup
    return game.with_bots(setup, bots or everywhere * setup.players)


def simulate(
    game: AnyGame,
    setup: Setup,
    games: int,
    seed: int,
    progress: Callable[[int], None],
    jobs: int = 1,
    wolf_bot: str | None = None,
) -> Tally:
    """Each game has a seed of its own, so a longer run begins with a shorter one, and `jobs` changes no result."""
    started = time.process_time()
    prepared = game.prepare(setup)
    played, seconds = 0, time.process_time() - started
    wins: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for batch in _batches(game.id, setup, prepared, games, seed, jobs, wolf_bot):
        played, seconds = played + batch.games, seconds + batch.seconds
        wins.update(batch.wins)
        counts.update(batch.counts)
        progress(played)
    return Tally(games, {side: wins[side] for side in game.sides_of(setup)}, dict(counts), seconds)


def _batches(
    game_id: str, setup: Setup, prepared: object, games: int, seed: int, jobs: int, wolf_bot: str | None
) -> Iterator[Tally]:
    size = max(1, min(_BATCH, games // 100))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    jobs = min(jobs, games // _GAMES_WORTH_A_PROCESS)
    if jobs <= 1:
        yield from (_play(game_id, setup, prepared, seed, numbers, wolf_bot) for numbers in batches)
        return
    pool = worker_pool(jobs)
    try:
        queued: deque[Future[Tally]] = deque()
        for numbers in batches:
            queued.append(pool.submit(_play, game_id, setup, prepared, seed, numbers, wolf_bot))
            if len(queued) > 4 * jobs:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)
    finally:
        pool.shutdown(cancel_futures=True)


def _is_a_hand_over(question: Question) -> bool:
    """A secret vote is not counted, since the table could point instead."""
    visit = question.visit
    return visit is not None and visit.purpose != "vote" and isinstance(question, PickOne) and question.topic == OPEN


def _player_of(match: Match[Any, Any], rng: Random, wolf_bot: str | None) -> Callable[[Question], Answer]:
    game, setup = match.game, match.setup
    anybody = game.player_of(match.rules, rng)
    if not game.bots_are_optional:
        return anybody
    bots: dict[Viewer, str] = {seat: bot for seat in range(setup.players) if (bot := setup.bot_in(seat))}
    if wolf_bot is not None:
        bots |= dict.fromkeys(game.wolf_seats(setup, match.rules), wolf_bot)

    def answer(question: Question) -> Answer:
        seat = question.asked
        return game.bot_named(bots[seat])(match.view(seat), rng) if seat in bots else anybody(question)

    return answer


def _play(game_id: str, setup: Setup, prepared: object, seed: int, numbers: range, wolf_bot: str | None) -> Tally:
    game = load_game(game_id)
    game.take_prepared(prepared)
    wins: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    if game.bots_are_optional:
        counts[VISITS] = 0  # Bots take no hand-over.
    started = time.process_time()
    for number in numbers:
        match = Match(game, setup, RandomChance(Random(f"{seed}/{number}/chance")))
        player = _player_of(match, Random(f"{seed}/{number}/players"), wolf_bot)
        while (question := match.question) is not None:
            if question.visit is not None and _is_a_hand_over(question):
                counts[VISITS] += 1
            match.answer(player(question))
        outcome = match.outcome
        assert outcome is not None
        wins.update(outcome.sides)
        counts.update(game.counts(match.rules, outcome))
    return Tally(len(numbers), wins, counts, time.process_time() - started)
