"""Times a long hunt (resume, undo, views) and a campaign of 100 such hunts with 8 hunters (save, open)."""

import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.hunters_moon.game import GAME
from engine.hunters_moon.sample import sample_campaign
from engine.storage.campaigns import CampaignStore

ANSWERS = 2000


def timed(what: str, act: Callable[[], object]) -> None:
    times = []
    for _ in range(3):
        started = time.process_time()
        act()
        times.append(time.process_time() - started)
    print(f"{what}: {sorted(times)[1] * 1000:.1f} ms (median of 3)")


def main() -> None:
    rng, today, campaign = Random(0), date.today(), sample_campaign("long")
    for hunter in campaign.sheets[:4]:
        campaign = campaign.with_sheet(hunter.edited(id=f"{hunter.id}-2"))
    campaign = campaign.edited(tonight=[sheet.id for sheet in campaign.sheets])
    setup = campaign.hunt_setup().model_copy(update={"phase": "battle"})
    match = Match(GAME, setup, RandomChance(rng))
    for _ in range(ANSWERS):
        assert match.question is not None
        attack = {"do": "attack", "who": rng.choice(setup.seats)}
        match.answer(attack if match.question.key == "command" else {"do": "reply"})
    timed(f"resume a hunt of {ANSWERS} answers", lambda: Match(GAME, setup, RandomChance(rng), match.steps))
    timed("undo", lambda: match.answer({"do": "undo", "whole": True}))
    timed("the game master's view", lambda: match.view(MODERATOR))
    timed("the public view", lambda: match.view(PUBLIC))
    past = campaign.carry_over("hunt", today, setup, match.view(MODERATOR).state).hunts[0]
    campaign = campaign.edited(hunts=[past.model_copy(update={"id": f"hunt-{number}"}) for number in range(100)])
    with tempfile.TemporaryDirectory() as folder:
        store = CampaignStore(Path(folder), print)
        timed("save 100 hunts, with the backup", lambda: store.save(campaign, today))
        timed("open 100 hunts", lambda: store.load("long"))
        print(f"file: {(Path(folder) / 'campaigns/long.json').stat().st_size / 2**20:.1f} MB")


if __name__ == "__main__":
    main()
