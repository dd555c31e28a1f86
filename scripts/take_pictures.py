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


def keep(table: AppDriver, name: str, language: str = "en") -> None:
    table.host.change_settings(language=language)
    table.picture().save(str(FOLDER / f"{name}.png"))
    table.host.change_settings(language="en")


def play_one_night(table: AppDriver) -> None:
    table.chance = WrittenChance({"deal": DEAL})
    table.host.start_game("one-night", OneNightSetup(deck=DEAL))
    while isinstance(table.screen, Curtain):
        name = table.screen.player.name
        if name == "지호":
            keep(table, "curtain", "ko")
        table.hold()
        for pick in PICKS[name]:
            table.click(f"pick-{pick}")
            if pick == "c2":
                keep(table, "private-turn", "es")
            table.click("confirm")
        while table.has("confirm"):
            table.click(table.offered("pick-")[0], "confirm")
        table.finish_visit()
    table.host.go_home()
    table.wait(12 * 60)
    keep(table, "home")
    table.click("continue", "point")
    table.wait(5)
    table.click(*(f"target-{seat}" for seat in (1, 0, 0, 0, 1)), "confirm")
    table.hold()
    table.click("to-recap")
    while table.offered("next"):
        table.click("next")
    keep(table, "recap")


def show_the_other_games(table: AppDriver) -> None:
    table.seat((*NAMES, "Noor", "Tomás"))
    setup = load_game("expedition").default_setup(7)
    reopen(table, played(table, "expedition", setup, 3, lambda match: _asked_in_public(match, after=45)))
    display = DisplayWindow()
    display.follow(table.window.screens[0])
    display.grab().save(str(FOLDER / "expedition.png"))

    setup = load_game("mafia").default_setup(7)
    reopen(table, played(table, "mafia", setup, 1, lambda match: bool(match.view(PUBLIC).all(Dawned))))
    keep(table, "mafia")

    setup = DemonKingSetup(seats=("person",) * 4, hands="open")
    reopen(
        table,
        played(table, "demon-king", setup, 2, lambda match: match.rules.table.round == 4 and match.question.asked == 0),
    )
    keep(table, "demon-king")

    table.host.go_home()
    table.open_setup("hunters-moon")
    table.click("sample", "next", "row-jun")
    table.window.notices.dismiss()
    keep(table, "hunters-moon")


def _asked_in_public(match: AnyMatch, after: int) -> bool:
    return len(match.steps) > after and match.question is not None and match.question.visit is None


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        table = AppDriver(Path(folder))
        table.seat(NAMES)
        play_one_night(table)
        show_the_other_games(table)
        table.close()


if __name__ == "__main__":
    main()
