"""The game's tables. Their names are in `translations/`."""

from typing import Any, NamedTuple


def _ids(words: str) -> tuple[str, ...]:
    return tuple(words.split())


class MutationRow(NamedTuple):
    """One result of the mutation table."""

    emotion: int
    events: int
    loses_aberrant: bool


class UpgradeKind(NamedTuple):
    """What an upgrade needs and gives."""

    carries_ability: bool = False
    needs_upper: bool = False
    needs_fresh: bool = False


COLUMNS = ("society", "head", "arms", "torso", "legs", "environment")
ROWS = range(2, 13)
GRID = (
    _ids("cower not-think talk keep-silent sell convey make remember threaten deceive rage"),
    _ids("listen senses find react insight brain think foresee shout mouth bite"),
    _ids("operate punch slash main-arm shoot grab throw off-arm stab swing choke"),
    _ids("bar lungs stop keep-still receive heart deflect evade fall gut endure"),
    _ids("close-in run kick main-leg jump set-trap crouch off-leg slide stomp walk"),
    _ids("bear-heat rest wait capture hide chase balance appear corner not-rest bear-cold"),
)
"""Each column, from row 2 down."""
PART_TABLE = {
    2: "brain",
    3: "main-arm",
    4: "main-leg",
    5: "gut",
    6: "senses",
    7: None,
    8: "mouth",
    9: "lungs",
    10: "off-leg",
    11: "off-arm",
    12: "heart",
}
PARTS = tuple(part for part in PART_TABLE.values() if part)
MUTATION_TABLE = {
    1: MutationRow(2, 0, False),
    2: MutationRow(4, 0, False),
    3: MutationRow(6, 0, False),
    4: MutationRow(6, 1, False),
    5: MutationRow(6, 0, True),
    6: MutationRow(6, 2, False),
}
ABERRANT_SLOTS = {
    "basic-1-3": "pincushion",
    "basic-1-4": "great-shears",
    "basic-2-1": "endemic",
    "basic-4-1": "strange-tongue",
    "basic-4-2": "flash",
    "basic-4-3": "chill",
    "basic-4-4": "stench",
    "basic-4-5": "festering-teeth",
    "basic-4-6": "air-sac",
    "basic-5-2": "lump",
    "slaughter-1-3": "extra-limbs",
    "slaughter-2-3": "reconstruction",
    "slaughter-4-2": "neural-link",
    "slaughter-5-5": "smokescreen",
}
SWITCHES = _ids(
    "avenger-once manhunter-scale magus-window rewind incapacitation ability-changes mvp random-ability "
    "tool-devices upper-meat direct-break skill-cap other-weapons no-spirit-rich no-skill late-choice "
    "convert-earned versions base-floor unhindered-saves meat-storage no-weapon-trade free-substitution "
    "serious-wound upper-limits one-berserk self-effects deft-frenzy bare-damage drama split-tracking "
)
ITEMS = ("medical-kit", "charm", "grenade")
FAMILIES = ("fire", "spear", "knife", "luck", "gun", "combustible")
ITEM_EFFECTS: dict[str, dict[str, Any]] = {"grenade": {"dice": 2}, "charm": {"change": {"emotion": -5}}}
"""Our stand-ins for what spending them does."""
HUNTER_PORTRAITS = _ids("blade torch spear gambler nurse boxer student veteran")
BEAST_PORTRAITS = _ids("lamplicker moth hound spider angler stag")
BACKGROUNDS = ("avenger", "manhunter", "magus")
STATUSES = ("bleeding", "burning", "hindered", "bound", "serious-wound", "shaken")
UPGRADES = {
    "pursuit": UpgradeKind(carries_ability=True),
    "plain": UpgradeKind(carries_ability=True),
    "spirit": UpgradeKind(carries_ability=True, needs_upper=True),
    "uncanny": UpgradeKind(needs_fresh=True),
}
NIGHTS = ("sundown", "midnight", "dawn")
PHASES = ("prep", "encounter", "drama", "tracking", "battle", "aftermath", "done")

BASIC_ATTACK = "basic-attack"
ABILITIES: dict[str, dict[str, Any]] = {
    "basic-attack": {"defined": "stand-in", "type": "attack", "skill": "free", "dice": 1},
    "paper-thin": {"defined": "source", "type": "passive"},
    "flurry": {"defined": "source", "type": "attack", "recoil": 10, "skill": "free", "dice": 2},
    "blaze": {"defined": "source", "group": "fire", "type": "passive"},
    "hot-wind": {
        "defined": "source",
        "group": "fire",
        "type": "attack",
        "recoil": 3,
        "skill": "free",
        "change": {"add": ["burning"]},
    },
    "feint": {
        "defined": "source",
        "group": "spear",
        "type": "support",
        "recoil": 4,
        "skill": "capture",
        "change": {"extra": -1},
    },
    "focus": {"defined": "source", "group": "knife", "type": "passive"},
    "buddy": {"defined": "source", "group": "luck", "type": "passive"},
    "pincushion": {"defined": "source", "group": "aberrant", "type": "auxiliary", "recoil": 2, "bonus": 6},
    "great-shears": {
        "defined": "source",
        "group": "aberrant",
        "type": "attack",
        "recoil": 3,
        "skill": "free",
        "dice": 1,
    },
    "endemic": {"defined": "source", "group": "aberrant", "type": "passive"},
    "extra-limbs": {"defined": "source", "group": "aberrant", "type": "passive"},
    "smokescreen": {"defined": "source", "group": "aberrant", "type": "passive"},
    "lump": {
        "defined": "source",
        "group": "aberrant",
        "type": "attack",
        "recoil": 5,
        "skill": "free",
        "area": True,
        "unblockable": True,
    },
    "strange-tongue": {"defined": "name-only", "group": "aberrant"},
    "flash": {"defined": "name-only", "group": "aberrant"},
    "chill": {"defined": "name-only", "group": "aberrant"},
    "stench": {"defined": "name-only", "group": "aberrant"},
    "festering-teeth": {"defined": "name-only", "group": "aberrant"},
    "air-sac": {"defined": "name-only", "group": "aberrant"},
    "transform": {"defined": "name-only", "group": "aberrant"},
    "evolution": {"defined": "name-only", "group": "aberrant"},
    "homeostasis": {"defined": "stand-in", "group": "aberrant", "cures": True},
    "grace": {"defined": "stand-in", "group": "aberrant", "cures": True},
    "reconstruction": {"defined": "stand-in", "group": "aberrant", "heals": True},
    "neural-link": {"defined": "stand-in", "group": "aberrant"},
    "did-we-get-it": {"defined": "stand-in", "type": "auxiliary", "lethal": True},
    "brute-strength": {"defined": "stand-in", "type": "auxiliary", "forces": True},
    "adamant-strength": {"defined": "stand-in", "type": "auxiliary", "forces": True},
    "deft-hand": {"defined": "stand-in", "type": "passive", "die_bonus": 1},
    "rich": {"defined": "stand-in", "group": "luck", "type": "passive", "start_picks": 2},
    "awakening-organ": {"defined": "stand-in", "group": "upper", "limit": "phase"},
    "space-warp": {"defined": "name-only", "group": "upper", "limit": "phase"},
    "grasping-limb": {"defined": "name-only", "group": "upper", "limit": "phase"},
    "venom-claw": {"defined": "name-only", "group": "upper", "limit": "round"},
    "crushing-blow": {"defined": "name-only", "group": "upper", "limit": "round"},
}
"""`defined` is `source` (the house rules give it), `stand-in` (our guess at the book) or `name-only`."""
WITHOUT_ABILITY_CHANGES: dict[str, dict[str, Any]] = {
    "flurry": {"skill": "grab"},
    "feint": {"recoil": 6},
    "focus": {"type": "auxiliary", "recoil": 1},
    "pincushion": {"recoil": 1},
    "extra-limbs": {"type": "attack", "skill": "free"},
    "smokescreen": {"type": "auxiliary"},
    "lump": {"recoil": 4},
}

STAND_INS = _ids(
    "thresholds wound_rule wound_margin dawn_death aux_limit drama_cycles hindered_mod bound_mod atrophy_mod "
    "bleeding_loss burning_loss passion_face base medical-kit grenade charm deft-hand magus"
)
"""The book numbers, sheet defaults and terms of a sum that are our stand-ins for the book."""
