"""The launch loads no game, so a saved game's setup is checked when Continue is pressed."""

import os
import subprocess
import sys

from engine.games import GAME_IDS, package_of
from engine.storage.store import Store
from gui.shell.home import Home
from tests.gui.playing import words_in
from tests.tables import random_match, saved


def test_the_launch_imports_no_game_even_with_one_of_each_to_continue(home):
    store = Store(home, print)
    for game_id in GAME_IDS:
        store.save_game(saved(random_match(game_id, 0)).model_copy(update={"id": game_id}))
    assert len(store.unfinished_games()) == len(GAME_IDS)
    environment = os.environ | {"MOONTABLE_HOME": str(home), "MOONTABLE_QUIT_WHEN_DRAWN": "1"}
    # `-v` names the modules of `import_module` too, which `-X importtime` does not.
    command = [sys.executable, "-v", "-m", "gui.main"]

    lines = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stderr.splitlines()

    imported = {line.split("'")[1] for line in lines if line.startswith("import '")}
    assert "gui.shell.home" in imported
    assert not imported & {"gui.shell.pages", "gui.shell.history", "gui.table.controller", "gui.table.round_table"}
    assert not imported & {f"{top}.{package_of(game_id)}" for game_id in GAME_IDS for top in ("engine", "gui")}


def test_a_game_whose_setup_is_damaged_is_named_and_set_aside_at_continue(launch, home):
    game = saved(random_match("one-night", 3)).model_copy(update={"setup": {"deck": ["seer"] * 8}})
    Store(home, print).save_game(game)
    app = launch()

    app.click("continue")

    assert isinstance(app.screen, Home)
    assert not app.has("continue")
    assert "only one Seer card" in words_in(app.window.notices)
    assert [path.stem for path in (home / "set-aside").iterdir()] == [game.id]
