"""An original party, beast and town. The lesson and the practice use them, and the scenario is built on them."""

from typing import Any

from engine.core.reading import parse
from engine.hunters_moon.campaign import Campaign


def say(phrase: str) -> dict[str, str]:
    return {"sample": phrase}


def _sheet(who: str, skills: str, abilities: str, **more: Any) -> dict[str, Any]:
    return {"id": who, "name": say(who), "skills": skills.split(), "abilities": abilities.split(), **more}


def _place(place: str, prize: str | None = None, clue: bool = False, **effect: Any) -> dict[str, Any]:
    return {
        "name": say(place),
        "prize": prize,
        "effect": {"text": say(f"{place}-effect"), **effect} if effect else None,
        "clue": say(f"{place}-clue") if clue else None,
    }


def sample_campaign(campaign_id: str) -> Campaign:
    attack = {"type": "attack", "skill": "free"}
    abilities = {
        "rake": {**attack, "group": "aberrant", "dice": 2, "recoil": 2, "change": {"add": ["bleeding"]}},
        "wail": {**attack, "group": "aberrant", "dice": 1, "recoil": 4, "area": True, "change": {"emotion": 2}},
        "heavy": {"type": "auxiliary", "recoil": 3, "dice": 1, "bonus": 2},
        "mend": {"type": "support", "recoil": 2, "skill": "talk", "change": {"morale": 3}},
    }
    sheets = [
        _sheet("sera", "threaten react slash stab evade chase", "focus heavy", background="avenger", gaps=[2, 3]),
        _sheet(
            "tomas",
            "talk find throw endure run corner",
            "hot-wind blaze heavy",
            background="manhunter",
            family="fire",
            gaps=[3, 4],
            items=["medical-kit"],
        ),
        _sheet(
            "jun",
            "convey foresee swing deflect jump capture",
            "feint paper-thin heavy",
            background="avenger",
            family="spear",
            gaps=[4, 5],
        ),
        _sheet(
            "odile",
            "talk remember think shoot crouch hide",
            "buddy rich mend",
            background="magus",
            family="luck",
            gaps=[1, 2],
            mood="fear",
        ),
        _sheet(
            "beast",
            "listen bite grab receive stomp appear",
            "rake wail homeostasis",
            kind="monobeast",
            weak_point="lungs",
            habit=say("habit"),
            links={"main-arm": "rake", "mouth": "wail"},
        ),
    ]
    places = {
        "depot": _place("depot", "grenade", clue=True, skill="operate", change={"morale": 2}),
        "glasshouse": _place("glasshouse", skill="find", change={"item": "medical-kit"}),
        "baths": _place("baths", "medical-kit", change={"emotion": -3}),
        "reservoir": _place("reservoir", clue=True),
        "belfry": _place("belfry", skill="balance", change={"passion": 1}),
        "market": _place("market", "charm"),
    }
    rules = {"abilities": {key: {"name": say(key), **fields} for key, fields in abilities.items()}}
    prep = {"places": places, "table": ["depot"], "tonight": [sheet["id"] for sheet in sheets]}
    return parse(Campaign, {"id": campaign_id, "name": say("campaign"), "rules": rules, "sheets": sheets, **prep})
