"""Takes the pictures in `docs/pictures/` anew, in the real app: `uv run python -m scripts.take_pictures`."""

import os
import tempfile
from pathlib import Path

from engine.core.audience import PUBLIC
from engine.core.chance import WrittenChance
from engine.demon_king.setup import DemonKingSetup
from engine.games import load_game
from engine.mafia.events import Dawned
from engine.one_night.setup import OneNightSetup
from engine.storage.saves import AnyMatch
from gui.driver import AppDriver
from gui.launch import start_qt
from gui.table.display import DisplayWindow
from gui.table.secrets.curtain import Curtain
from scripts.positions import played, reopen

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
NAMES = ("Mina", "Diego", "지호", "Lucía", "Sam")
DEAL = ("seer", "werewolf", "robber", "troublemaker", "villager", "werewolf", "minion", "tanner")
PICKS: dict[str, list[int | str]] = {"Mina": ["c0", "c2"], "Diego": ["c1"], "지호": [1], "Lucía": [0, 2], "Sam": []}


def keep(app: AppDriver, name: str, language: str = "en") -> None:
    app.host.change_settings(language=language)
    app.picture().save(str(FOLDER / f"{name}.png"))
    app.host.change_settings(language="en")


def play_one_night(app: AppDriver) -> None:
    app.chance = WrittenChance({"deal": DEAL})
    app.host.start_game("one-night", OneNightSetup(deck=DEAL))
    while isinstance(app.screen, Curtain):
        name = app.screen.player.name
        if name == "지호":
            keep(app, "curtain", "ko")
        app.hold()
        for pick in PICKS[name]:
            app.click(f"pick-{pick}")
            if pick == "c2":
                keep(app, "private-turn", "es")
        while app.has("confirm"):
            app.make_picks()
        app.finish_visit()
    app.host.go_home()
    app.wait(12 * 60)
    keep(app, "home")
    app.click("continue", "point")
    app.wait(5)
    app.click(*(f"target-{seat}" for seat in (1, 0, 0, 0, 1)), "confirm")
    app.hold()
    app.click("skip", "onward", "to-recap")
    while app.offered("next"):
        app.click("next")
    keep(app, "recap")


def show_the_other_games(app: AppDriver) -> None:
    app.seat((*NAMES, "Noor", "Tomás"))
    setup = load_game("expedition").default_setup(7)
    reopen(app, played(app, "expedition", setup, 3, lambda match: _asked_in_public(match, after=45)))
    display = DisplayWindow()
    display.follow(app.host.on_display)
    display.grab().save(str(FOLDER / "expedition.png"))

    setup = load_game("mafia").default_setup(7)
    reopen(app, played(app, "mafia", setup, 1, lambda match: bool(match.view(PUBLIC).all(Dawned))))
    keep(app, "mafia")

    setup = DemonKingSetup(seats=("person",) * 4, hands="open")
    reopen(
        app,
        played(app, "demon-king", setup, 2, lambda match: match.rules.table.round == 4 and match.question.asked == 0),
    )
    keep(app, "demon-king")

    app.host.go_home()
    app.open_setup("hunters-moon")
    app.click("sample", "next", "row-jun")
    app.window.notices.dismiss()
    keep(app, "hunters-moon")


def _asked_in_public(match: AnyMatch, after: int) -> bool:
    return len(match.steps) > after and match.question is not None and match.question.visit is None


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        app = AppDriver(Path(folder))
        app.seat(NAMES)
        play_one_night(app)
        show_the_other_games(app)
        app.close()


if __name__ == "__main__":
    main()
