import ast
import json
from pathlib import Path

import pytest

from engine.core.audience import MODERATOR, PUBLIC
from engine.core.messages import RefusedError
from engine.hunters_moon import data, fields
from engine.hunters_moon.game import GAME
from gui.main import main
from gui.text import Text
from tests.hunters_moon.tables import sample_match

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "tests/cases/hunters-moon.jsonl").read_text("utf-8").splitlines()
CASES = {case["id"].split("/")[1]: case for case in map(json.loads, LINES)}
NO = "refused"


def variant(name, play=None, **sheet):
    setup = CASES[name]["setup"]
    return {
        "setup": setup | {"sheets": [setup["sheets"][0] | sheet, *setup["sheets"][1:]]},
        "play": play or CASES[name]["play"],
    }


EAT = [{"do": "eat", "who": "ana", "dice": [1, 5, 2]}]
MAGUS = [{"do": "sublimate", "by": "bo", "on": "ana", "change": {"morale": 3}}]
SWITCHED = {
    "avenger-once": ("avenger-twice-refused", "sheets.beast.morale", NO, 24),
    "manhunter-scale": ("avenger-and-manhunter", "log.1.damage.0.amount", 20, 12),
    "magus-window": (variant("magus-before-damage", MAGUS), "sheets.ana.morale", NO, 3),
    "rewind": ("rewind-for-avenger", "log.1.damage.0.amount", 14, NO),
    "incapacitation": ("incapacitation-one-save-for-two-parts", "sheets.ana.state", "incapacitated", "active"),
    "ability-changes": ("feint", "sheets.ana.emotion", 4, 6),
    "mvp": ("beast-dies-at-dawn", "mvp", "bo", None),
    "random-ability": (variant("eleventh-skill-refused", EAT), "sheets.ana.abilities", ["lump"], ["flash"]),
    "tool-devices": ("persuade-tool-refused", "sheets.drone.state", NO, "fled"),
    "upper-meat": (
        variant("meat-upper-stored-and-lost", CASES["meat-upper-stored-and-lost"]["play"][:1]),
        "sheets.ana.fresh.0.grade",
        "upper",
        "normal",
    ),
    "direct-break": ("break-weapon-against-burning-refused", "sheets.ana.weapons", NO, []),
    "skill-cap": ("eleventh-skill-refused", "sheets.ana.skills.10", NO, "walk"),
    "other-weapons": ("other-weapon-abilities", "sheets.ana.equipped", 1, NO),
    "no-spirit-rich": ("rich-not-from-spirit", "sheets.bo.picks", 0, 2),
    "no-skill": ("no-skill-left", "log.1.checks.0.outcome", "special", NO),
    "late-choice": ("eat-at-the-cap", "sheets.ana.earned", ["lump"], NO),
    "convert-earned": ("eat-at-the-cap", "sheets.ana.earned", ["lump"], NO),
    "versions": ("versions-either-one", "sheets.ana.emotion", 5, NO),
    "base-floor": ("base-floor-and-retirement", "sheets.ana.base", 1, 0),
    "unhindered-saves": ("save-paper-thin-hindered", "log.0.saves.0.total", 3, 2),
    "meat-storage": ("meat-upper-stored-and-lost", "sheets.ana.stored.upper", 1, NO),
    "no-weapon-trade": ("weapon-trade-refused", "sheets.ana.weapons", NO, []),
    "free-substitution": ("substitution-free-pick", "log.0.checks.0.using", "stab", NO),
    "serious-wound": ("battle-end-serious-wound", "sheets.ana.morale", 3, 6),
    "upper-limits": ("upper-awakening-and-round-limit", "sheets.ana.extra", 0, 1),
    "one-berserk": ("berserk-once-and-follows-mood", "sheets.ana.berserk_count", 1, 2),
    "self-effects": ("self-effect-despite-dodge", "sheets.ana.morale", 8, 6),
    "deft-frenzy": ("deft-hand-frenzy-dice", "log.0.damage.0.amount", 9, 7),
    "bare-damage": ("bare-damage", "sheets.beast.morale", 3, 9),
    "drama": (variant("whole-night", [{"do": "next"}] * 2), "phase", "drama", "tracking"),
    "split-tracking": ("tracking-elsewhere", "sheets.ana.items", ["medical-kit"], NO),
}


def result_at(case, off, path):
    try:
        value = GAME.referee(case["setup"] | {"off": off}, case["play"])
    except RefusedError:
        return NO
    for key in path.split("."):
        value = value[int(key) if key.isdigit() else key]
    return value


@pytest.mark.parametrize("switch", data.SWITCHES)
def test_a_switch_on_and_off(switch):
    case, path, on, off = SWITCHED[switch]
    case = CASES[case] if isinstance(case, str) else case

    assert (result_at(case, [], path), result_at(case, [switch], path)) == (on, off)
    assert Text("ko").has(fields.rule_name(switch).id)


def test_every_refusal_and_sample_phrase_has_words():
    nodes = [
        n for path in (ROOT / "engine/hunters_moon").rglob("*.py") for n in ast.walk(ast.parse(path.read_text("utf-8")))
    ]
    calls = [(getattr(n.func, "id", getattr(n.func, "attr", "")), n.args) for n in nodes if isinstance(n, ast.Call)]
    whys = [args[name != "no"] for name, args in calls if name in ("no", "need", "rule")]
    whys = [each for why in whys for each in ((why.body, why.orelse) if isinstance(why, ast.IfExp) else (why,))]
    ids = [f"hunters-moon-no-{why.value}" for why in whys if isinstance(why, ast.Constant)]
    ids += [f"hunters-moon-sample-{phrase}" for phrase in fields.SAMPLE_PHRASES]

    assert len(ids) > 100
    assert [each for each in ids if not Text("en").has(each)] == []


def test_a_plain_attack_takes_five_answers_and_shows_its_chance_first():
    match = sample_match("battle", {"do": "attack", "who": "sera"})
    assert match.view(PUBLIC).state.pending.plan.chance == 30 / 36

    for reply in ({"dice": [3, 4]}, {"dice": [1, 2]}, {"dice": [5]}, {}):
        match.answer({"do": "reply", **reply})

    assert (match.question.key, match.view(PUBLIC).state.sheet("beast").morale) == ("command", 4)


def test_passion_turns_the_roll_just_made_and_strikes_its_line():
    passion = {"do": "change", "who": "sera", "change": {"passion": 1}}
    match = sample_match("battle", passion, {"do": "attack", "who": "sera"}, {"dice": [1, 1]})
    match.answer({"do": "passion", "by": "sera", "die": 0})
    view = match.view(PUBLIC).state

    assert (view.pending.kind, view.sheet("sera").passion, view.sheet("beast").extra) == ("defence", 0, 0)
    assert [(line.event.total, line.struck) for line in view.log if hasattr(line.event, "total")] == [
        (2, True),
        (7, False),
    ]


@pytest.mark.parametrize(("shares_all", "key"), [(False, "curtain"), (True, "command")])
def test_a_turn_has_one_visit_or_none(shares_all, key):
    start = (
        {"do": "prefer", "who": "sera", "shares_all": shares_all},
        {"do": "visit", "who": "sera", "place": "depot"},
    )
    match = sample_match(
        "drama", *start, {"choice": "search"}, {"force": True}, {"choice": "inquire"}, {}, {"force": True}
    )

    assert match.question.key == key
    assert match.view(0).state.handout("depot").known == ("prize", "clue")
    assert match.view(1).state.row("sera").secret_prizes == (not shares_all)


def test_an_answer_that_is_altered_after_it_was_accepted_is_judged_again():
    match, answer = sample_match("battle"), {"do": "attack", "who": "sera"}
    assert match.question.refusal(answer) is None

    answer["who"] = "nobody"

    with pytest.raises(RefusedError):
        match.answer(answer)


def test_allow_anyway_is_logged():
    match = sample_match("battle")
    assert match.question.refusal({"do": "mutate", "who": "sera"})

    match.answer({"do": "mutate", "who": "sera", "anyway": True})

    assert match.view(MODERATOR).state.sheet("sera").mutated
    assert ("anyway", None) in match.view(PUBLIC).events


def test_simulate_says_why_not(capsys):
    assert main(["simulate", "hunters-moon", "--lang", "en"]) == 2
    assert "cannot be simulated" in capsys.readouterr().err
