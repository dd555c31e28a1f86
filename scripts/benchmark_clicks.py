"""Times random presses, from the press to its painted result, in each game and at ten times its usual length."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QCoreApplication

from engine.games import load_game
from engine.storage.saves import SavedGame
from gui.driver import AppDriver
from gui.kit.pressable import Pressable
from scripts.monkey.hands import Hands, kind_of
from scripts.positions import long_day, long_demon_king, long_expedition, long_hunt, long_mafia, reopen
from scripts.timing import FULL_HD, against, app_with, milliseconds, plain_copy, typical

_AIM = 100
_PRESSES_IN_A_ROW = 100
"""Then a plain copy is timed, and a long game is opened afresh."""
_LONG_GAMES: dict[str, Callable[[AppDriver], SavedGame]] = {
    "one-night": long_day,
    "expedition": long_expedition,
    "mafia": long_mafia,
    "demon-king": partial(long_demon_king, rounds=170),
    "hunters-moon": long_hunt,
}


def median_and_99th(times: list[float]) -> tuple[float, float]:
    return median(times), quantiles(times, n=100, method="inclusive")[98]


def _timed_press(hands: Hands) -> list[tuple[float, str]]:
    """Gives nothing for a press on what is dimmed."""
    times, press = list[tuple[float, str]](), Pressable.press

    def timed(pressable: Pressable) -> None:
        name, does_something = f"{pressable.objectName()} on {kind_of(hands.app.screen)}", pressable.offered
        span = milliseconds(partial(press, pressable)) + milliseconds(QCoreApplication.processEvents)
        times.extend([(span, name)] * does_something)

    Pressable.press = timed  # type: ignore[assignment]
    hands.press_something()
    Pressable.press = press  # type: ignore[method-assign]
    return times


def _keep_the_settings(app: AppDriver) -> None:
    """A random press may have changed one. The curtain opens by two presses, so that its opening is timed too."""
    wanted = {"hold_to_open": False, "motion": True, "fullscreen": False}
    if changed := {name: value for name, value in wanted.items() if getattr(app.host.settings, name) != value}:
        app.host.change_settings(**changed)
        app.window.resize(FULL_HD)


def _is_open(app: AppDriver, saved: SavedGame) -> bool:
    return app.host.game.session is not None and app.host.game.session.saved.id == saved.id


def _time_clicks(game_id: str, presses: int, long_game: Callable[[AppDriver], SavedGame] | None) -> None:
    """Only presses within a long game count for it."""
    players = 8 if game_id == "hunters-moon" else load_game(game_id).usual_players
    with plain_copy(FULL_HD) as copy, app_with(players) as app:
        hands, saved, roster = Hands(app, game_id, Random(0)), long_game and long_game(app), app.host.roster
        times, copies = list[tuple[float, str]](), list[float]()
        while len(times) < presses:
            copies.append(typical(copy.repaint))
            app.host.change_roster(roster)
            if isinstance(saved, SavedGame):
                reopen(app, saved)
            for _ in range(min(_PRESSES_IN_A_ROW, presses - len(times))):
                _keep_the_settings(app)
                times += _timed_press(hands)
                if isinstance(saved, SavedGame) and not _is_open(app, saved):
                    break
    (usual, high), plain, (longest, slowest) = median_and_99th([span for span, _ in times]), median(copies), max(times)
    name = f"{game_id} after {len(saved.steps)} steps" if isinstance(saved, SavedGame) else game_id
    print(f"a click, {name}: the 99th percentile of {len(times)} is {high:.0f} ms, {against(high / plain, _AIM)}")
    print(f"  a plain copy: {plain:.2f} ms; the median: {usual / plain:.0f} times; at most {longest:.0f} ms, {slowest}")


def clicks(presses: int) -> None:
    for game_id in _LONG_GAMES:
        _time_clicks(game_id, presses, None)


def late_clicks(presses: int) -> None:
    for game_id, long_game in _LONG_GAMES.items():
        _time_clicks(game_id, presses, long_game)
