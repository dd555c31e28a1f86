"""The Last Tram to Harrow Quay: an original scenario of about an hour that needs no book."""

from functools import cache
from typing import Any

from engine.hunters_moon.campaign import Campaign
from engine.hunters_moon.fields import Phrase
from engine.hunters_moon.sample import sample_campaign, say
from engine.hunters_moon.setup import HuntSetup, Story
from engine.hunters_moon.sheets import Change, Place, Sheet, with_portraits

SCENARIO = "scenario"
"""The id of the campaign that it becomes once it is played."""
ROUNDS = {"sundown": 1, "midnight": 1, "dawn": 2}
"""How long each battle of a guided hunt lasts."""
BEAST_ATTACKS = {"sundown": ("rake",), "midnight": ("wail", "snuff"), "dawn": ("rake", "wail")}
"""What the beast's notes advise for each round. `BEAST_ACTION` is the same for tracking."""
BEAST_ACTION = Change(emotion=2)

_ATTACK = {"type": "attack", "skill": "free", "recoil": 3}
_ABILITIES: dict[str, dict[str, Any]] = {
    "cut": {**_ATTACK, "dice": 2},
    "flare": {**_ATTACK, "dice": 1, "bonus": 2, "change": {"add": ["burning"]}},
    "thrust": {**_ATTACK, "dice": 2, "check": 1, "bonus": -1},
    "card": {**_ATTACK, "dice": 1, "bonus": 3},
    "snuff": {**_ATTACK, "group": "aberrant", "dice": 1, "bonus": 3, "change": {"add": ["hindered"]}},
}
_ABERRANTS: dict[str, dict[str, Any]] = {
    "ember-eye": {"type": "auxiliary", "recoil": 1, "check": 2},
    "glass-skin": {"type": "support", "recoil": 3, "self": {"morale": 5}},
    "long-tongue": {**_ATTACK, "dice": 2, "change": {"add": ["bound"]}},
    "fog-lung": {**_ATTACK, "dice": 1, "area": True},
    "wick-heart": {"type": "passive", "die_bonus": 1},
    "moth-wings": {"type": "support", "recoil": 4, "limit": "round", "self": {"extra": 1}},
}
_HELD = {"sera": "cut heavy", "tomas": "flare heavy", "jun": "thrust paper-thin heavy", "odile": "card buddy mend"}
_FIGHTS_WITH = {"sera": "slash", "tomas": "throw", "jun": "swing", "odile": "shoot"}
"""An attack starts from a sheet's first skill."""
_EFFECTS: dict[str, dict[str, Any]] = {
    "reservoir": {"modifiers": {"attack": -1}, "whom": "hunters"},
    "market": {"modifiers": {"defence": -1}, "whom": "foes"},
}
# Everybody starts one attack short of going berserk and with passion to spend, so that the first round shows it all.
_EMOTION, _PASSION = 7, 1
_BOOK = {"wound_rule": "whole", "wound_margin": -2, "dawn_death": False, "drama_cycles": 1}


def _place(key: str, place: Place) -> Place:
    effect = {"text": say(f"{key}-effect"), **_EFFECTS[key]} if key in _EFFECTS else place.effect
    return place.edited(about=say(f"{key}-about"), clue=say(f"{key}-clue"), effect=effect)


@cache
def scenario_campaign() -> Campaign:
    sample = sample_campaign(SCENARIO)
    *party, beast = with_portraits(sample.sheets)
    hunters = [
        each.edited(
            story=say(f"{each.id}-story"),
            skills=(_FIGHTS_WITH[each.id], *each.skills),
            abilities=_HELD[each.id].split(),
            base=7,
            morale=7,
            emotion=_EMOTION,
            passion=_PASSION,
        )
        for each in party
    ]
    beast = beast.edited(
        notes=say("advice"),
        skills=("bite", "listen", "stomp", "appear", "chase"),  # None is near a hunter's attack, so it seldom dodges.
        base=20,
        morale=20,
        abilities=["rake", "wail", "snuff"],
        links={**beast.links, "senses": "snuff"},
    )
    own = _ABILITIES | {key: {"group": "aberrant", **fields} for key, fields in _ABERRANTS.items()}
    omens = [{"most": face, "text": say(f"omen-{face}")} for face in range(1, 7)]
    rules = sample.rules.edited(
        book=_BOOK,
        abilities=sample.rules.abilities | {key: {"name": say(key), **fields} for key, fields in own.items()},
        aberrants=tuple(_ABERRANTS),
        backgrounds={"magus": {"text": say("ward"), "change": {"morale": 4}}},
        tables={"omens": {"name": say("omens"), "entries": omens}},
    )
    return sample.edited(
        notes=say("notes"),
        story={**{part: say(part) for part in Story.model_fields if part != "guided"}, "guided": True},
        rules=rules,
        sheets=[*hunters, beast],
        places={key: _place(key, place) for key, place in sample.places.items()},
        table=("market", "reservoir", "depot"),
    )


def has_the_advice(foe: Sheet) -> bool:
    """Whether it is the scenario's beast, with its notes as they came."""
    return foe.notes == Phrase(sample="advice")


def is_the_scenario(setup: HuntSetup) -> bool:
    """Whether it is as it came, and so holds no secret of the group's."""
    return setup.campaign == SCENARIO and setup.model_copy(update={"title": ""}) == scenario_campaign().hunt_setup()
