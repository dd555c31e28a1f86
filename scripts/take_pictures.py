"""Takes the pictures in `docs/pictures/` anew, by playing the real app: `uv run python scripts/take_pictures.py`."""

import os
import tempfile
from pathlib import Path

from engine.core.chance import WrittenChance
from engine.one_night.setup import OneNightSetup
from gui.launch import start_qt
from gui.rehearsal import Rehearsal
from gui.table.curtain import Curtain

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
NAMES = ("Mina", "Diego", "지호", "Lucía", "Sam")
DEAL = ("seer", "werewolf", "robber", "troublemaker", "villager", "werewolf", "minion", "tanner")
PICKS: dict[str, list[int | str]] = {"Mina": ["c0", "c2"], "Diego": ["c1"], "지호": [1], "Lucía": [0, 2], "Sam": []}


def keep(table: Rehearsal, name: str, language: str = "en") -> None:
    table.app.change_settings(language=language)
    table.picture().save(str(FOLDER / f"{name}.png"))
    table.app.change_settings(language="en")


def play_one_night(table: Rehearsal) -> None:
    table.chance = WrittenChance({"deal": DEAL})
    table.app.start_game("one-night", OneNightSetup(deck=DEAL))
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
    table.app.go_home()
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


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        table = Rehearsal(Path(folder))
        table.seat(NAMES)
        play_one_night(table)
        table.close()


if __name__ == "__main__":
    main()
