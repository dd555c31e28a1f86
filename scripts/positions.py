"""Games played without the window up to some moment, and then opened in it."""

from collections.abc import Callable
from random import Random
from typing import Any

from engine.core.chance import RandomChance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.reading import parse
from engine.games import load_game
from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.sample import sample_campaign
from engine.storage.saves import SavedGame
from gui.driver import AppDriver
from gui.table.game_screen import GameScreen
from gui.table.secrets.hold import Gate

USUAL_HUNT = 200
"""Answers. Random play would go on far longer than a table does."""


def played(app: AppDriver, game_id: str, setup: Setup, seed: int, until: Callable[[Any], bool]) -> SavedGame:
    """A game answered at random, with no window, until `until` holds of its match or it ends."""
    rng, now = Random(seed), app.clock.date()
    match = Match(load_game(game_id), setup, RandomChance(rng))
    while match.question is not None and not until(match):
        match.answer(match.question.random_answer(rng))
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
