"""Games played without the window up to some moment, and then opened in it."""

from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

from engine.core.audience import MODERATOR
from engine.core.chance import RandomChance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.questions import Answer, Ballot, PickOne, Question
from engine.core.reading import parse
from engine.games import load_game
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.sample import sample_campaign
from engine.mafia.day import Debate
from engine.one_night.day.floor import OpenFloor, say
from engine.one_night.day.statements import dealt, saw, swapped
from engine.storage.saves import AnyMatch, Look, SavedGame
from gui.driver import AppDriver
from gui.table.game_screen import GameScreen
from gui.table.secrets.hold import Gate

USUAL_HUNT = 200
"""Answers. Random play would go on far longer than a table does."""
_USUAL_STATEMENTS_EACH, _USUAL_LOOKS = 2, 2


def played(
    app: AppDriver,
    game_id: str,
    setup: Setup,
    seed: int,
    until: Callable[[Any], bool],
    player: Callable[[AnyMatch, Question, Random], Answer] = lambda match, question, rng: question.random_answer(rng),
) -> SavedGame:
    """A game answered with no window, usually at random, until `until` holds of its match or it ends."""
    rng, now = Random(seed), app.clock.date()
    match = Match(load_game(game_id), setup, RandomChance(rng))
    while match.question is not None and not until(match):
        match.answer(player(match, match.question, rng))
    return SavedGame.begin(game_id, setup, app.host.roster.tonight[: setup.players], now).after(match, now)


def campaign_of(hunters: int) -> Campaign:
    campaign = sample_campaign("benchmark")
    for hunter in campaign.sheets[: max(0, hunters - 4)]:
        campaign = campaign.with_sheet(hunter.edited(id=f"{hunter.id}-2"))
    return campaign.edited(tonight=[sheet.id for sheet in campaign.sheets])


def battle_of(hunters: int) -> Setup:
    return campaign_of(hunters).hunt_setup().model_copy(update={"phase": "battle"})


def whole_game(app: AppDriver, game_id: str, players: int, seed: int) -> SavedGame:
    if game_id == "hunters-moon":
        return played(app, game_id, battle_of(players), seed, lambda match: len(match.steps) >= USUAL_HUNT)
    return played(app, game_id, load_game(game_id).default_setup(players), seed, lambda match: False)


def reopen(app: AppDriver, saved: SavedGame, share: float = 1) -> None:
    """Resume after that share of its steps, and open whatever curtain it is behind."""
    steps = saved.steps[: round(len(saved.steps) * share) or 1]
    app.host.resume_game(saved.model_copy(update={"steps": steps, "result": None, "events": ()}))
    screen = app.screen
    if isinstance(screen, Gate):
        screen.opened()
    elif saved.game == "hunters-moon" and isinstance(screen, GameScreen) and screen.view.outcome is None:
        screen.do.open_moderator_screen()
    app.settle()


def long_day(app: AppDriver) -> SavedGame:
    """A day of One Night with ten times the usual statements and second looks."""
    game = load_game("one-night")
    setup = game.default_setup(game.usual_players)

    def talk(match: AnyMatch, question: Question, rng: Random) -> Answer:
        if not isinstance(question, OpenFloor):
            return question.random_answer(rng)
        seat, role, places = rng.choice(question.voters), rng.choice(setup.deck), rng.sample(setup.places, 2)
        return say(rng.choice((dealt(seat, role), saw(seat, places[0], role), swapped(seat, *places))))

    night = len(played(app, game.id, setup, 0, lambda match: isinstance(match.question, OpenFloor)).steps)
    steps = night + 10 * _USUAL_STATEMENTS_EACH * setup.players
    saved = played(app, game.id, setup, 0, lambda match: len(match.steps) >= steps, talk)
    looks = tuple(Look(seat=number % setup.players, step=night + number) for number in range(10 * _USUAL_LOOKS))
    return saved.model_copy(update={"looks": looks})


def _ten_times_as_long(
    app: AppDriver, game_id: str, dawdle: Callable[[AnyMatch, Question, Random], Answer], stops_at: type = object
) -> SavedGame:
    """At the usual table, with ten times the steps of a whole random game."""
    game = load_game(game_id)
    steps = 10 * median(len(whole_game(app, game_id, game.usual_players, seed).steps) for seed in range(9))

    def is_long(match: AnyMatch) -> bool:
        return len(match.steps) >= steps and isinstance(match.question, stops_at)

    games = (played(app, game_id, game.default_setup(game.usual_players), n, is_long, dawdle) for n in range(99))
    return next(saved for saved in games if saved.result is None)


def long_expedition(app: AppDriver) -> SavedGame:
    """The expeditions are counted, so it grows by what an amulet's holder is said to have seen, again and again."""

    def dawdle(match: AnyMatch, question: Question, rng: Random) -> Answer:
        claims = [word for word in getattr(question, "instead", ()) if word.startswith("says/")]
        return rng.choice(claims) if claims else question.random_answer(rng)

    return _ten_times_as_long(app, "expedition", dawdle)


def long_mafia(app: AppDriver) -> SavedGame:
    """Night after night all pick the same player, so the doctor saves them, and by day nobody votes."""

    def dawdle(match: AnyMatch, question: Question, rng: Random) -> Answer:
        if isinstance(question, Ballot):
            return [None] * len(question.voters)
        state = match.rules.state(MODERATOR)
        civilians = [seat for seat, card in enumerate(state.cards) if card == "civilian"]
        target = civilians[state.round % len(civilians)]
        return target if isinstance(question, PickOne) and target in question.options else question.random_answer(rng)

    return _ten_times_as_long(app, "mafia", dawdle, Debate)


def long_demon_king(app: AppDriver, rounds: int) -> SavedGame:
    dials = {"round_limit": 200, "knight_hp_sets": 5, "king_hp_sets": 8}
    setup = parse(load_game("demon-king").setup_type, {"seats": ["person"] * 4, "hands": "open", "settings": dials})
    games = (played(app, "demon-king", setup, n, lambda match: match.rules.table.round >= rounds) for n in range(999))
    return next(saved for saved in games if saved.result is None)


def long_hunt(app: AppDriver) -> SavedGame:
    rng, setup, now = Random(0), battle_of(8), app.clock.date()
    match = Match(load_game("hunters-moon"), setup, RandomChance(rng))
    for _ in range(10 * USUAL_HUNT):
        assert match.question is not None
        attack = {"do": "attack", "who": rng.choice(match.setup.seats)}
        match.answer(attack if match.question.key == "command" else {"do": "reply"})
    return SavedGame.begin("hunters-moon", setup, app.host.roster.tonight, now).after(match, now)
