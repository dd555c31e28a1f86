"""Random hunts: the sample campaign with a party of any size, hurt enough for every rule to come up."""

from random import Random

from engine.core.chance import RandomChance
from engine.core.match import Match
from engine.hunters_moon.data import ABILITIES, NIGHTS, PHASES, SWITCHES
from engine.hunters_moon.game import GAME
from engine.hunters_moon.rolls.tables import read_table
from engine.hunters_moon.sample import sample_campaign
from engine.hunters_moon.setup import HuntSetup
from engine.hunters_moon.sheets import Sheet

SHARE_EXAMINED = 0.004
SAMPLE = sample_campaign("sample")
OWN_THINGS = {
    "tables": {"weather": read_table("Weather", "Rain\nFog")},
    "items": {"charm": {"modifiers": {"defence": 1}, "change": {"emotion": -2}}},
    "backgrounds": {"magus": {"modifiers": {"check": 1}, "change": {"morale": 2}}},
}


def random_setup(rng, players):
    phase = rng.choice([*PHASES[:-1], "battle", "drama"])

    def worn(sheet, **more):
        abilities = (*sheet.abilities, *rng.sample(list(ABILITIES)[1:], 2))
        return sheet.edited(abilities=abilities, morale=rng.randrange(3), emotion=rng.randrange(10), **more)

    fresh = [{"grade": "upper", "ability": "lump"}] * 2 * (phase == "aftermath")
    hunters = [worn(SAMPLE.sheets[n % 4], id=f"h{n}", passion=rng.randrange(3), fresh=fresh) for n in range(players)]
    beast = worn(SAMPLE.sheets[4], kind=rng.choice(["monobeast", "upper"]), state="dead" if fresh else "active")
    return HuntSetup(
        rules=SAMPLE.rules.edited(off=rng.sample(SWITCHES, rng.choice([0, 5, 25])), **OWN_THINGS),
        sheets=(*hunters, beast, Sheet(id="drone", kind="device", skills=["shoot"])),
        places=SAMPLE.places,
        table=("depot", "baths", "market")[: rng.randrange(4)],
        phase=phase,
        night=rng.choice(NIGHTS) if phase == "battle" else "sundown",
    )


def sample_match(phase, *answers):
    match = Match(GAME, SAMPLE.hunt_setup().model_copy(update={"phase": phase}), RandomChance(Random(0)))
    for answer in answers:
        match.answer(answer if "do" in answer else {"do": "reply", **answer})
    return match
