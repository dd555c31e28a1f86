"""Counts what a table feels, through the real widgets: hand-overs, presses behind the curtain and least waiting.

The clock moves by hand, so the figures are the same on any machine. `scripts.benchmark pace` prints them.
"""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.questions import Answer, Question
from engine.core.reading import parse
from engine.core.record import ANSWER
from engine.demon_king.laptop import curtain_falls
from engine.games import load_game
from engine.one_night.setup import OneNightSetup
from engine.storage.saves import SavedGame
from gui.driver import AppDriver
from gui.expedition.boards.pile import PileScreen
from gui.table.secrets.curtain import Curtain

HOSTS_DECK = "doppelganger werewolf alpha-wolf mystic-wolf seer robber witch troublemaker insomniac curator tanner"
_STEP = 0.1
AnyMatch = Match[Any, Any]


@dataclass
class Pace:
    """The cost of some visits. Each also takes the hold that opens its curtain, which is no press."""

    hand_overs: int = 0
    presses: int = 0
    seconds: int = 0


def _visit(app: AppDriver, pace: Pace, planned: dict[str, Answer]) -> None:
    """As quickly as the screen allows, with the planned picks where it offers them."""
    curtain, handle, session = app.screen, app.window.windowHandle(), app.host.game.session
    assert isinstance(curtain, Curtain)
    assert session is not None
    app.wait(1)
    QTest.keyPress(handle, Qt.Key.Key_Space)
    while app.screen is curtain:
        app.wait(_STEP)
    screen, opened, visit = app.screen, app.clock.now(), curtain.visit

    def press(name: str) -> None:
        pace.presses += 1
        app.click(name)

    if visit.choices:
        QTest.keyRelease(handle, Qt.Key.Key_Space)
    while app.screen is screen and not app.has("done"):
        question, offered = session.view(visit.seat).question, app.offered("pick-")
        wanted = f"pick-{planned.get(question.key) if question else ''}"
        press("confirm" if app.offered("confirm") else wanted if wanted in offered else min(offered))
        while app.screen is screen and not app.has("confirm") and not app.has("done"):
            app.wait(_STEP)
    while app.screen is screen and not app.offered("done"):
        app.wait(_STEP)
    pace.hand_overs, pace.seconds = pace.hand_overs + 1, pace.seconds + round(app.clock.now() - opened)
    if not visit.choices:
        QTest.keyRelease(handle, Qt.Key.Key_Space)
        app.wait(_STEP)
    if app.screen is screen:
        press("done")


def _planned(game_id: str, setup: Setup, fits: Callable[[AnyMatch], bool]) -> Iterator[tuple[int, AnyMatch]]:
    """Games of random answers, each cut at the first moment that `fits`."""
    for seed in count():
        rng, match = Random(seed), Match(load_game(game_id), setup, RandomChance(Random(seed)))
        while match.question is not None and not fits(match):
            match.answer(match.question.random_answer(rng))
        if fits(match):
            yield seed, match


def _open(app: AppDriver, game_id: str, setup: Setup, seed: int) -> None:
    app.seat(f"Player {seat + 1}" for seat in range(setup.players))
    app.chance = RandomChance(Random(seed))
    app.host.start_game(game_id, setup)


def pace_of(app: AppDriver, game_id: str, setup: Setup, until: Callable[[AnyMatch], bool]) -> Pace:
    """Every visit of a game, up to a moment that random play reaches. What is public is answered for the table."""
    (seed, match), pace = next(_planned(game_id, setup, until)), Pace()
    planned = {key: answer for kind, key, answer in match.steps if kind == ANSWER}
    _open(app, game_id, setup, seed)
    session = app.host.game.session
    assert session is not None
    while len(session.saved.steps) < len(match.steps):
        if isinstance(app.screen, PileScreen) and (face_down := app.offered("turn-")):
            app.click(face_down[0])
        elif (question := session.view(PUBLIC).question) is not None:
            session.answer(planned[question.key])
        elif isinstance(app.screen, Curtain):
            _visit(app, pace, planned)
        else:
            app.click("onward")
    return pace


def _is_at(*keys: str) -> Callable[[AnyMatch], bool]:
    return lambda match: match.question is not None and match.question.key in keys


def one_night(app: AppDriver, setup: Setup) -> Pace:
    return pace_of(app, "one-night", setup, _is_at("vote"))


def first_game(app: AppDriver) -> Pace:
    return one_night(app, load_game("one-night").default_setup(6))


def hosts_deck(app: AppDriver, most_laps: int | None) -> Pace:
    return one_night(app, OneNightSetup(deck=tuple(HOSTS_DECK.split()), most_laps=most_laps))


def expedition(app: AppDriver, finale: str) -> Pace:
    def is_over_after_five(match: AnyMatch) -> bool:
        keys = [key for _, key, _ in match.steps] if match.question is None else []
        return all(any(key.startswith(start) for key in keys) for start in ("expedition-5", "finale"))

    setup = load_game("expedition").default_setup(7).model_copy(update={"finale": finale})
    return pace_of(app, "expedition", setup, is_over_after_five)


def mafia(app: AppDriver) -> Pace:
    def has_dawned(match: AnyMatch) -> bool:
        return match.question is not None and match.question.visit is None

    return pace_of(app, "mafia", load_game("mafia").default_setup(10), has_dawned)


def urchin(app: AppDriver) -> Pace:
    """From a knight's playing it until they have the laptop back. Demon King has no least time."""
    game = load_game("demon-king")
    kingdom = "urchin cellar village market smithy festival laboratory woodcutter workshop chapel"
    setup = parse(game.setup_type, {"seats": ["person"] * 3, "kingdom": kingdom.split(), "gathered": True})

    def is_open(question: Question | None) -> bool:
        return question is not None and question.key.startswith("urchin/")

    def has_played_it(match: AnyMatch) -> bool:
        return (
            is_open(match.question) and match.steps[-1][2] == "play/urchin" and match.view(PUBLIC).state.turn.seat == 2
        )

    (seed, match), pace = next(_planned("demon-king", setup, has_played_it)), Pace()
    _open(app, "demon-king", setup, seed)
    now = app.clock.date()
    app.host.resume_game(SavedGame.begin("demon-king", setup, app.host.roster.tonight, now).after(match, now))
    session = app.host.game.session
    assert session is not None
    if not curtain_falls(setup, 2, match.view(MODERATOR).state.holder):
        app.hold()  # In play the knights' screen would still be open. Only the resuming closed it.
    while is_open(session.view(MODERATOR).question) or isinstance(app.screen, Curtain):
        if isinstance(app.screen, Curtain):
            pace.hand_overs += 1
            app.hold()
        else:
            pace.presses += 1
            app.click((app.offered("confirm") or app.offered("side-") or app.offered("hand-"))[0])
    return pace


ROWS: dict[str, Callable[[AppDriver], Pace]] = {
    "One Night, First game, 6 players": first_game,
    "One Night, the host's deck, 8 players, every pick by hand": lambda app: hosts_deck(app, None),
    "the same, quick night": lambda app: hosts_deck(app, 2),
    "Wolf Expedition, 7 players, five expeditions and a secret Finale": lambda app: expedition(app, "secret"),
    "the same, with an open Finale": lambda app: expedition(app, "open"),
    "Mafia, 10 players, one night": mafia,
    "Demon King, one Urchin, 3 people": urchin,
}


def pace() -> None:
    for name, measure in ROWS.items():
        with tempfile.TemporaryDirectory() as folder:
            app = AppDriver(Path(folder))
            cost = measure(app)
            app.close()
        print(f"{name}: {cost.hand_overs} hand-overs, {cost.presses} presses, {cost.seconds} s", flush=True)
