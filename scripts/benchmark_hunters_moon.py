"""Times a hunt of eight hunters at its start and after 2,000 answers, and a campaign of 100 such hunts."""

import os
import tempfile
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.hunters_moon.game import GAME
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.views import HuntView
from engine.storage.campaigns import CampaignStore, begin_hunt
from gui.launch import start_qt
from gui.rehearsal import Rehearsal

ANSWERS = 2000
ATTACKS = 20


def milliseconds(act: Callable[[], object]) -> float:
    started = time.process_time()
    act()
    return (time.process_time() - started) * 1000


def timed(what: str, act: Callable[[], object]) -> None:
    print(f"{what}: {median(milliseconds(act) for _ in range(3)):.1f} ms (median of 3)")


def time_clicks(match: Match[HuntSetup, HuntView], folder: Path) -> None:
    """An attack is begun, rolled and cancelled again and again. Each click is timed with its painting and its save."""
    table = Rehearsal(folder)
    now = table.clock.date()
    table.app.resume_game(begin_hunt(match.setup, now, str).after(match, now))
    table.hold()
    if table.has("cancel"):
        table.click("cancel")
    clicks = ("row-jun", "attack-beast", "confirm", "cancel") * ATTACKS
    times = [milliseconds(partial(table.click, name)) for name in clicks]
    answers = sum(step[0] == "answer" for step in match.steps)
    print(
        f"a click after {answers} answers: median {median(times):.0f} ms, slowest of {len(times)} {max(times):.0f} ms"
    )
    table.close()


def main(folder: Path) -> None:
    rng, today, campaign = Random(0), date.today(), sample_campaign("long")
    for hunter in campaign.sheets[:4]:
        campaign = campaign.with_sheet(hunter.edited(id=f"{hunter.id}-2"))
    campaign = campaign.edited(tonight=[sheet.id for sheet in campaign.sheets])
    setup = campaign.hunt_setup().model_copy(update={"phase": "battle"})
    match = Match(GAME, setup, RandomChance(rng))
    time_clicks(match, folder / "new")
    for _ in range(ANSWERS):
        assert match.question is not None
        attack = {"do": "attack", "who": rng.choice(setup.seats)}
        match.answer(attack if match.question.key == "command" else {"do": "reply"})
    time_clicks(match, folder / "long")
    timed(f"resume a hunt of {ANSWERS} answers", lambda: Match(GAME, setup, RandomChance(rng), match.steps))
    timed("undo", lambda: match.answer({"do": "undo", "whole": True}))
    timed("the game master's view", lambda: match.view(MODERATOR))
    timed("the public view", lambda: match.view(PUBLIC))
    past = campaign.carry_over("hunt", today, setup, match.view(MODERATOR).state).hunts[0]
    campaign = campaign.edited(hunts=[past.model_copy(update={"id": f"hunt-{number}"}) for number in range(100)])
    store = CampaignStore(folder, print)
    timed("save 100 hunts, with the backup", lambda: store.save(campaign, today))
    timed("open 100 hunts", lambda: store.load("long"))
    print(f"file: {(folder / 'campaigns/long.json').stat().st_size / 2**20:.1f} MB")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = start_qt()
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
