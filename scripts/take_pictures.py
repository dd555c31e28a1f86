"""Takes the pictures in `docs/pictures/` anew, in the real app: `uv run python -m scripts.take_pictures`.

The animation needs ImageMagick.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtGui import QImage

from engine.core.audience import PUBLIC
from engine.core.chance import RandomChance, WrittenChance
from engine.demon_king.setup import DemonKingSetup
from engine.expedition.table import Phase
from engine.games import load_game
from engine.mafia.events import Dawned
from engine.one_night.events import BotSpoke
from engine.one_night.setup import OneNightSetup
from engine.storage.saves import AnyMatch
from gui.driver import AppDriver
from gui.kit.area import discard
from gui.launch import start_qt
from gui.one_night.day.screen import DayScreen
from gui.table.bot_seats import seated_with_bots
from gui.table.display import DisplayWindow
from gui.table.round_table.moment import Moment
from gui.table.secrets.curtain import Curtain
from scripts.positions import played, reopen

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
NAMES = ("Mina", "Diego", "지호", "Lucía", "Sam", "하준", "Noor", "Tomás", "Ada", "Yuki", "Kwame", "Priya", "Sven")
DEAL = "seer", "werewolf", "robber", "troublemaker", "villager", "hunter", "tanner", "werewolf", "minion", "villager"
PICKS: dict[str, list[int | str]] = {"Mina": ["c0", "c2"], "Diego": ["c1"], "지호": [1], "Lucía": [2, 4]}
VOTES = 4, 4, 0, 4, 1, 4, 3
"""They kill Sam, whom two swaps have made the werewolf."""
_HUNDREDTHS_A_FRAME, _HUNDREDTHS_AT_THE_END = 5, 300


def keep(app: AppDriver, name: str, language: str = "en") -> None:
    app.host.change_settings(language=language)
    app.picture().save(str(FOLDER / f"{name}.png"))
    app.host.change_settings(language="en")


def keep_the_display(app: AppDriver, name: str, second_language: str | None = None) -> None:
    app.host.change_settings(second_language=second_language)
    display = DisplayWindow()
    display.follow(app.host.on_display)
    display.grab().save(str(FOLDER / f"{name}.png"))
    discard(display)
    app.host.change_settings(second_language=None)


def film_the_moment(app: AppDriver, name: str) -> None:
    """From now to the verdict, at its own pace. A still is one long frame."""
    frames: list[tuple[QImage, int]] = []
    while isinstance(app.screen, Moment) or app.window.motion.is_moving:
        picture = app.picture()
        shown_for = frames.pop()[1] if frames and frames[-1][0] == picture else 0
        frames.append((picture, shown_for + _HUNDREDTHS_A_FRAME))
        app.wait(_HUNDREDTHS_A_FRAME / 100)
    frames.append((app.picture(), _HUNDREDTHS_AT_THE_END))
    with tempfile.TemporaryDirectory() as folder:
        command = [shutil.which("magick") or "convert"]
        for number, (picture, shown_for) in enumerate(frames):
            picture.save(path := f"{folder}/{number}.bmp")
            command += ["-delay", str(shown_for), path]
        small = "-scale", "62.5%", "-dither", "None", "+remap", "-layers", "Optimize", "-loop", "0"
        subprocess.run([*command, *small, FOLDER / f"{name}.gif"], check=True)


def go_past_the_moment(app: AppDriver) -> None:
    while isinstance(app.screen, Moment):
        app.click("onward")


def play_one_night(app: AppDriver) -> None:
    app.seat(NAMES[:7])
    app.chance = WrittenChance({"deal": DEAL})
    app.host.start_game("one-night", OneNightSetup(deck=DEAL))
    go_past_the_moment(app)
    while isinstance(app.screen, Curtain):
        name = app.screen.player.name
        if name == "지호":
            keep(app, "curtain", "ko")
        app.hold()
        for pick in PICKS.get(name, ()):
            app.click(f"pick-{pick}")
        if name == "Mina":
            app.click("confirm")
            keep(app, "private-turn", "es")
        while app.has("confirm"):
            app.make_picks()
        app.finish_visit()
    app.host.go_home()
    app.wait(12 * 60)
    keep(app, "home")
    app.click("continue")
    go_past_the_moment(app)
    app.click("point")
    app.wait(5)
    app.click(*(f"target-{seat}" for seat in VOTES), "confirm")
    app.host.change_settings(motion=True)
    app.hold()
    film_the_moment(app, "reveal")
    app.host.change_settings(motion=False)
    app.click("to-recap", *["next"] * 4)
    keep(app, "recap")


def talk_with_bots(app: AppDriver) -> None:
    app.seat(NAMES[:3])
    setup = OneNightSetup(deck=DEAL, bots=(None, "sharp", None, "sharp", "sharp", None, "sharp"))
    app.chance = RandomChance(Random(1))
    app.host.start_game("one-night", setup, seated_with_bots(app.host.text, app.host.roster.tonight, setup.bots))
    while not isinstance(app.screen, DayScreen) or len(app.screen.view.all(BotSpoke)) < 3:
        go_past_the_moment(app)
        if isinstance(app.screen, Curtain):
            app.hold()
            while app.has("confirm"):
                app.make_picks()
            app.finish_visit()
        app.wait(0.5)
    keep_the_display(app, "day")


def show_the_other_games(app: AppDriver) -> None:
    app.seat(NAMES)
    setup = load_game("expedition").default_setup(8)
    reopen(app, played(app, "expedition", setup, 3, _picking_the_fourth_team))
    keep_the_display(app, "expedition")

    setup = load_game("mafia").default_setup(13)
    reopen(app, played(app, "mafia", setup, 1, lambda match: any(dawn.dead for dawn in match.view(PUBLIC).all(Dawned))))
    app.click("onward")
    keep_the_display(app, "mafia", "ko")

    setup = DemonKingSetup(seats=("person",) * 4, hands="open")
    reopen(
        app,
        played(app, "demon-king", setup, 2, lambda match: match.rules.table.round == 4 and match.question.asked == 0),
    )
    keep(app, "demon-king")

    app.host.go_home()
    app.open_setup("hunters-moon")
    app.click("sample", "next")
    app.window.notices.dismiss()
    keep(app, "hunters-moon")


def _picking_the_fourth_team(match: AnyMatch) -> bool:
    state = match.view(PUBLIC).state
    return bool(state.expedition == 4 and state.phase is Phase.TEAM)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start_qt()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        app = AppDriver(Path(folder))
        play_one_night(app)
        talk_with_bots(app)
        show_the_other_games(app)
        app.close()


if __name__ == "__main__":
    main()
