"""What each side adds to its usual numbers in a ready kingdom, by the number of players."""

# fmt: off
TILTS: dict[tuple[str, str, int], dict[str, float]] = {
    ("first-game", "king", 2): {
        "cellar": 1, "gold": 0.4, "laboratory": -0.7, "militia": 0.7, "mine": 0.8, "moat": 0.7, "silver": -0.9,
        "smithy": -0.3, "village": 0.6, "woodcutter": -0.4, "building": -0.9, "estate": 0.3, "duchy": 0.5,
        "urgent": -0.3, "soon": -0.2, "spare": 0.4,
    },
    ("first-game", "knight", 2): {
        "cellar": 0.5, "festival": 1.3, "gold": 0.7, "laboratory": 0.4, "militia": -0.4, "mine": 0.8, "smithy": 0.4,
        "woodcutter": -0.5, "building": -0.3, "estate": -0.6, "duchy": -0.4, "province": 0.3, "urgent": -0.4,
        "soon": -0.4,
    },
    ("first-game", "king", 3): {
        "cellar": 0.5, "festival": -0.4, "market": -0.3, "militia": 0.8, "mine": -1.1, "silver": 0.4, "woodcutter": 0.5,
        "building": -0.2, "duchy": 0.2, "province": 0.3, "urgent": -0.2, "soon": 0.4, "spare": 0.6,
    },
    ("first-game", "knight", 3): {
        "cellar": 0.5, "festival": 0.5, "gold": 1.1, "laboratory": -0.4, "market": 0.6, "village": -0.3,
        "woodcutter": -0.7, "building": -0.3, "soon": -0.3, "spare": -0.5,
    },
    ("first-game", "king", 4): {
        "cellar": 0.8, "festival": 0.5, "gold": 0.9, "laboratory": 0.8, "militia": 1, "mine": -0.4, "moat": -1.6,
        "village": 0.3, "woodcutter": -1, "building": -0.3, "estate": 0.3, "duchy": 0.4, "province": 0.3, "spare": 0.6,
    },
    ("first-game", "knight", 4): {
        "festival": 0.7, "gold": 1.7, "mine": -0.7, "moat": 0.6, "silver": 0.5, "smithy": 0.7, "village": -0.9,
        "building": -0.6, "estate": -0.4, "duchy": -0.4, "spare": 0.7,
    },
    ("market-day", "king", 2): {
        "chancellor": 0.3, "council-room": -0.3, "laboratory": -0.5, "market": -0.6, "mine": 0.4, "moneylender": 0.5,
        "silver": -0.3, "smithy": -0.3, "village": -1, "woodcutter": -0.3, "estate": 0.5, "urgent": -0.2, "soon": 0.4,
    },
    ("market-day", "knight", 2): {
        "chancellor": -0.7, "council-room": 0.7, "festival": 1.1, "gold": 0.6, "moneylender": -0.4, "silver": 0.3,
        "smithy": -0.9, "village": -0.4, "woodcutter": -1.1, "building": 0.4, "province": -0.4, "soon": 0.6,
        "spare": 0.9,
    },
    ("market-day", "king", 3): {
        "council-room": -1, "festival": -0.6, "gold": 0.7, "laboratory": 0.3, "moneylender": 0.6, "smithy": 1,
        "woodcutter": 0.3, "estate": -0.3, "duchy": -0.4, "urgent": -0.2, "spare": 1,
    },
    ("market-day", "knight", 3): {
        "festival": 1.2, "gold": 0.4, "market": -0.8, "moneylender": 0.4, "smithy": -1.5, "woodcutter": -0.9,
        "duchy": 0.2, "province": -0.3, "soon": -0.9, "spare": -0.2,
    },
    ("market-day", "king", 4): {
        "chancellor": -0.3, "council-room": 1.1, "gold": 1, "laboratory": 0.5, "market": -0.3, "silver": 0.3,
        "smithy": 1.2, "estate": -0.3, "duchy": -0.3, "province": -0.2, "urgent": 0.5, "soon": 0.4, "spare": 0.4,
    },
    ("market-day", "knight", 4): {
        "festival": 0.8, "gold": -0.7, "laboratory": 0.8, "market": -0.7, "mine": 0.6, "smithy": -1.3, "village": -0.3,
        "woodcutter": -0.5, "building": 0.4, "estate": 0.5, "duchy": 0.5, "province": 0.2, "urgent": 0.3, "soon": -0.9,
        "spare": 0.6,
    },
    ("witching-hour", "king", 2): {
        "chapel": -0.4, "festival": -0.4, "gold": -0.7, "library": 0.4, "moat": -0.4, "silver": -0.5, "throne-room": -1,
        "village": -1.1, "witch": 0.3, "woodcutter": -0.7, "building": 0.4, "urgent": 0.6, "soon": -0.2, "spare": -0.6,
    },
    ("witching-hour", "knight", 2): {
        "festival": 0.4, "gold": 1.1, "library": -0.4, "moat": 0.6, "remodel": 0.4, "silver": 0.7, "spy": -0.3,
        "woodcutter": 0.7, "province": 0.6, "urgent": 0.2,
    },
    ("witching-hour", "king", 3): {
        "chapel": -0.6, "festival": 0.4, "gold": 0.8, "library": -0.3, "spy": -0.3, "throne-room": 0.9, "witch": 0.5,
        "woodcutter": -1.1, "estate": -0.2, "duchy": -0.4, "province": -0.4, "soon": 0.2, "spare": 0.5,
    },
    ("witching-hour", "knight", 3): {
        "festival": 0.3, "gold": 1.1, "library": -0.5, "moat": 0.6, "village": 0.3, "woodcutter": -0.4,
        "building": -0.5, "urgent": -0.2,
    },
    ("witching-hour", "king", 4): {
        "chapel": -0.8, "festival": 0.3, "gold": 0.6, "library": -0.5, "remodel": -0.5, "silver": 0.6, "spy": 0.5,
        "throne-room": -0.4, "village": 0.7, "woodcutter": -1.1, "building": -0.5, "soon": 0.2,
    },
    ("witching-hour", "knight", 4): {"gold": 0.8, "remodel": -0.3, "spy": -0.3, "village": -0.5, "woodcutter": -1},
    ("old-library", "king", 2): {
        "festival": 0.3, "laboratory": -0.4, "library": -0.5, "militia": 0.3, "silver": -0.7, "throne-room": 0.4,
        "workshop": -0.8, "building": -0.2, "estate": 0.2, "duchy": 0.6, "urgent": 0.7, "spare": -0.5,
    },
    ("old-library", "knight", 2): {
        "cellar": 0.6, "festival": 0.9, "gold": -0.4, "laboratory": 0.7, "library": 0.7, "market": -0.4,
        "workshop": -0.5, "soon": 0.2,
    },
    ("old-library", "king", 3): {
        "adventurer": -0.4, "cellar": 0.5, "festival": -1.1, "gold": 1.2, "laboratory": -0.5, "library": 0.4,
        "market": 0.6, "throne-room": -0.3, "workshop": -0.3, "building": -0.5, "estate": -0.2, "duchy": -0.2,
        "spare": 0.3,
    },
    ("old-library", "knight", 3): {
        "cellar": -0.3, "festival": 0.8, "library": 0.9, "market": -0.4, "silver": 0.3, "throne-room": -0.7,
        "village": 0.7, "building": -0.4, "soon": -0.2, "spare": -0.5,
    },
    ("old-library", "king", 4): {
        "adventurer": -0.5, "cellar": 0.5, "gold": 1.4, "library": 0.5, "throne-room": -0.6, "urgent": 0.5, "soon": 0.5,
    },
    ("old-library", "knight", 4): {
        "adventurer": 0.7, "cellar": 0.3, "festival": 1.1, "gold": 0.6, "library": 1.4, "market": 0.4,
        "throne-room": -0.3, "building": -0.4, "urgent": 0.5,
    },
    ("thieves-road", "king", 2): {
        "feast": 1.1, "gold": -1.1, "militia": 0.7, "mine": 0.5, "moat": 0.3, "silver": -0.3, "thief": 0.3,
        "building": -0.3, "estate": 0.6, "duchy": 0.3, "spare": 0.6,
    },
    ("thieves-road", "knight", 2): {
        "bureaucrat": 0.3, "mine": -0.6, "moneylender": 0.3, "smithy": -0.4, "spy": 0.4, "urgent": -0.4,
    },
    ("thieves-road", "king", 3): {
        "bureaucrat": -0.5, "gold": 0.4, "mine": -0.4, "smithy": -0.4, "spy": -1, "spare": 0.4,
    },
    ("thieves-road", "knight", 3): {
        "gold": 0.4, "militia": -0.7, "smithy": 0.5, "spy": 0.8, "thief": 0.3, "woodcutter": 0.5, "province": 0.4,
        "spare": -0.9,
    },
    ("thieves-road", "king", 4): {
        "feast": 0.8, "gold": -0.5, "militia": 0.7, "mine": 0.6, "moat": -0.6, "moneylender": -0.6, "smithy": 0.4,
        "thief": -0.3, "woodcutter": -0.6, "building": -0.2, "urgent": 1, "soon": 0.6, "spare": 0.5,
    },
    ("thieves-road", "knight", 4): {
        "bureaucrat": -0.5, "gold": 1.1, "militia": 0.5, "mine": -0.6, "thief": -0.4, "woodcutter": -0.6, "estate": 0.3,
        "soon": 0.3, "spare": -0.6,
    },
    ("masked-ball", "king", 2): {
        "bridge": 0.3, "gold": -0.5, "market": -0.4, "masquerade": 1, "pawn": 1.6, "shanty-town": -0.6, "smithy": -0.6,
        "building": -0.7, "estate": 0.5, "duchy": -0.6, "province": -0.3, "urgent": -0.4, "spare": 0.2,
    },
    ("masked-ball", "knight", 2): {
        "bridge": -1.7, "gold": 0.9, "market": 1.1, "pawn": -0.8, "smithy": -0.4, "steward": 0.4, "wishing-well": 0.3,
        "estate": -0.3, "duchy": -0.4, "province": -0.5, "soon": -0.3,
    },
    ("masked-ball", "king", 3): {
        "bridge": 0.5, "courtyard": -0.3, "market": -1, "pawn": -0.5, "shanty-town": -0.4, "silver": -0.3,
        "building": -0.7, "spare": 0.2,
    },
    ("masked-ball", "knight", 3): {
        "bridge": -1, "conspirator": -0.6, "market": 0.6, "smithy": -0.3, "steward": -0.9, "estate": -0.3,
        "province": -0.6, "soon": 0.4, "spare": -0.5,
    },
    ("masked-ball", "king", 4): {
        "bridge": 1.2, "conspirator": -0.3, "courtyard": -0.8, "gold": 0.4, "masquerade": 0.4, "pawn": -0.7,
        "steward": 0.3, "building": -0.3, "estate": -0.5, "duchy": -0.2, "urgent": 0.3, "soon": 0.3, "spare": 0.4,
    },
    ("masked-ball", "knight", 4): {
        "bridge": -0.3, "conspirator": 0.7, "gold": 0.7, "market": 1.2, "shanty-town": 0.4, "smithy": -0.5,
        "wishing-well": -0.5, "building": -0.3, "province": -0.2, "soon": -0.7,
    },
    ("dungeon", "king", 2): {
        "festival": -0.8, "gold": -0.9, "mining-village": 0.5, "moat": -0.8, "silver": -0.4, "building": -0.2,
        "estate": 1, "duchy": 0.5,
    },
    ("dungeon", "knight", 2): {
        "baron": -0.6, "festival": 0.6, "gold": 0.8, "laboratory": 0.3, "mining-village": -0.6, "secret-chamber": -1,
        "swindler": -1.1, "torturer": 0.5, "trading-post": -1.4, "building": -0.2, "duchy": -0.3, "urgent": -0.4,
        "spare": -0.3,
    },
    ("dungeon", "king", 3): {
        "baron": -1, "festival": 0.9, "laboratory": 0.9, "mining-village": -0.6, "secret-chamber": -0.7, "silver": -0.5,
        "swindler": -0.9, "torturer": 0.6, "trading-post": -0.5, "upgrade": -0.7, "urgent": 0.3, "spare": 0.5,
    },
    ("dungeon", "knight", 3): {
        "baron": -0.8, "festival": 0.5, "gold": 1, "laboratory": -1, "mining-village": 0.4, "moat": 0.5,
        "secret-chamber": -0.5, "swindler": 0.3, "upgrade": 0.3, "building": -0.5, "duchy": -0.3, "urgent": -0.4,
        "soon": -0.7,
    },
    ("dungeon", "king", 4): {"laboratory": -0.6, "torturer": -0.4, "trading-post": 0.4, "upgrade": 0.3, "spare": 0.4},
    ("dungeon", "knight", 4): {
        "festival": 0.3, "gold": 1.3, "laboratory": -0.3, "mining-village": -0.3, "moat": 0.6, "secret-chamber": -0.6,
        "swindler": 0.8, "torturer": 0.4, "trading-post": -0.3, "upgrade": -0.5, "building": -0.6, "estate": -0.2,
        "province": 0.5, "urgent": -0.2, "soon": 0.4, "spare": 0.9,
    },
    ("harbour", "king", 2): {
        "caravan": 0.5, "gold": -0.3, "haven": -0.3, "lighthouse": -0.9, "salvager": 0.4, "silver": -0.5,
        "building": -0.3, "estate": 0.4, "duchy": -0.3, "urgent": -0.8,
    },
    ("harbour", "knight", 2): {
        "bazaar": -0.6, "caravan": -0.6, "cutpurse": -0.4, "haven": -0.4, "lighthouse": -1.5, "salvager": 0.6,
        "warehouse": -0.6, "wharf": 1.3, "building": 0.6, "duchy": -0.3, "province": -0.8, "urgent": 0.4, "soon": -0.5,
    },
    ("harbour", "king", 3): {
        "bazaar": -0.5, "caravan": 0.3, "cutpurse": 0.3, "gold": 0.8, "haven": 0.3, "lighthouse": -0.8, "salvager": 0.7,
        "warehouse": 0.4, "wharf": 0.5, "duchy": -0.2, "urgent": -0.5, "spare": 0.3,
    },
    ("harbour", "knight", 3): {
        "caravan": 0.7, "cutpurse": -0.3, "fishing-village": 0.4, "gold": 0.9, "lighthouse": -0.7, "salvager": 1.3,
        "silver": 0.3, "wharf": 1.6, "building": 0.6, "estate": 0.3, "duchy": 0.5, "urgent": 0.7, "soon": -0.6,
        "spare": -0.2,
    },
    ("harbour", "king", 4): {
        "caravan": 0.6, "cutpurse": 0.4, "gold": 1.6, "haven": -0.7, "merchant-ship": 1.1, "salvager": 0.9,
        "warehouse": 0.6, "wharf": 1.5, "building": 0.3,
    },
    ("harbour", "knight", 4): {
        "cutpurse": -0.4, "fishing-village": 0.9, "gold": 0.3, "lighthouse": -0.5, "salvager": -0.5, "warehouse": -0.3,
        "wharf": 0.9, "building": 0.3, "duchy": 0.3, "urgent": 0.3, "spare": 0.6,
    },
    ("ghost-coast", "king", 2): {
        "explorer": 1.5, "ghost-ship": 0.5, "market": -0.4, "native-village": 0.7, "sea-hag": 1.1, "treasury": -0.8,
        "woodcutter": -0.4, "estate": -0.6, "duchy": -0.4, "urgent": 0.6, "soon": -0.4,
    },
    ("ghost-coast", "knight", 2): {
        "explorer": -0.9, "ghost-ship": -0.8, "gold": 0.8, "lighthouse": 1, "lookout": 1.4, "market": 0.8,
        "native-village": 0.6, "navigator": 0.9, "sea-hag": 0.7, "building": -0.9, "estate": -0.3, "duchy": -0.4,
        "province": 0.8, "urgent": -0.5, "spare": -0.2,
    },
    ("ghost-coast", "king", 3): {
        "explorer": -1.1, "ghost-ship": 0.6, "gold": 1.1, "lighthouse": 0.3, "native-village": -0.3, "navigator": 1.2,
        "sea-hag": 0.4, "silver": 0.5, "woodcutter": 0.8, "building": 0.2, "estate": 0.3, "duchy": 0.3, "province": 0.3,
        "soon": 0.6,
    },
    ("ghost-coast", "knight", 3): {
        "ghost-ship": 0.4, "gold": 0.6, "lighthouse": 0.9, "lookout": -0.6, "market": 0.5, "native-village": -1.1,
        "navigator": 0.5, "sea-hag": 0.3, "silver": -0.3, "treasury": -0.4, "woodcutter": -0.4, "building": -0.4,
        "estate": -0.3, "duchy": -0.4, "province": -0.3, "soon": -0.8, "spare": -0.8,
    },
    ("ghost-coast", "king", 4): {
        "explorer": -0.4, "gold": 0.9, "lighthouse": 1, "lookout": -0.4, "market": -0.3, "native-village": 0.6,
        "sea-hag": -0.7, "silver": -0.7, "treasury": -0.3, "woodcutter": -0.6, "building": -0.2, "estate": 0.3,
        "urgent": -0.6, "soon": -0.5,
    },
    ("ghost-coast", "knight", 4): {
        "gold": 1.2, "lighthouse": 0.6, "lookout": -0.6, "market": 0.3, "navigator": 0.7, "sea-hag": 0.7,
        "province": 0.5, "urgent": 0.3,
    },
    ("gold-rush", "king", 2): {
        "gold": -1, "grand-market": 0.4, "hoard": -0.3, "monument": -0.5, "royal-seal": 0.5, "watchtower": -0.8,
        "workers-village": -0.5, "building": -0.3, "duchy": -0.3, "urgent": -0.3, "spare": -0.3,
    },
    ("gold-rush", "knight", 2): {
        "bank": 1.9, "grand-market": -0.5, "hoard": 1.5, "monument": -0.3, "silver": 0.3, "vault": 0.6,
        "watchtower": -0.6, "workers-village": 2.4, "building": -0.4, "estate": 0.3, "province": 0.8, "urgent": 0.5,
        "spare": 0.3,
    },
    ("gold-rush", "king", 3): {
        "bank": -0.7, "city": 0.6, "gold": -0.5, "hoard": 0.7, "monument": -0.7, "royal-seal": -0.5, "silver": -0.6,
        "vault": -0.6, "watchtower": -0.4, "workers-village": -0.5, "estate": 0.3, "duchy": 0.3, "urgent": -0.2,
        "soon": 0.5, "spare": 0.6,
    },
    ("gold-rush", "knight", 3): {
        "bank": -0.6, "grand-market": -0.7, "hoard": 1.4, "royal-seal": -0.5, "vault": 0.4, "venture": 0.3,
        "watchtower": -1.1, "workers-village": 0.7, "building": -0.8, "estate": 0.2,
    },
    ("gold-rush", "king", 4): {
        "city": -1.1, "hoard": 1, "royal-seal": -0.4, "silver": -0.6, "vault": -0.6, "workers-village": 0.5,
        "estate": 0.5, "duchy": 0.4, "soon": -0.5,
    },
    ("gold-rush", "knight", 4): {
        "bank": 1.4, "gold": -0.9, "hoard": 1, "vault": 0.4, "watchtower": -0.7, "workers-village": 0.9, "building": -1,
        "duchy": -0.4, "province": -0.6, "soon": -0.6,
    },
    ("back-alleys", "king", 2): {
        "bandit-camp": 0.5, "beggar": -0.3, "catacombs": -0.5, "forager": -0.9, "gold": 0.3, "silver": -0.5,
        "squire": -1.1, "urchin": 1, "vagrant": -0.7, "building": -0.4, "estate": 0.6, "duchy": 0.2, "province": -0.2,
        "urgent": -0.5, "soon": -0.3, "spare": 0.2,
    },
    ("back-alleys", "knight", 2): {
        "bandit-camp": 0.3, "catacombs": 0.9, "forager": 0.9, "gold": 0.9, "junk-dealer": -0.4, "market-square": 1.3,
        "silver": -0.8, "urchin": 0.5, "vagrant": -0.4, "building": -0.6, "estate": -0.2, "duchy": -0.3,
        "province": 0.4, "urgent": 0.2, "spare": 0.6,
    },
    ("back-alleys", "king", 3): {
        "beggar": -1.2, "catacombs": -0.5, "forager": -1.3, "gold": -0.8, "market-square": 0.5, "silver": 0.7,
        "squire": 0.9, "urchin": 0.8, "vagrant": 0.4, "duchy": 0.3, "province": 0.2, "urgent": -1, "soon": 0.4,
        "spare": 0.5,
    },
    ("back-alleys", "knight", 3): {
        "bandit-camp": 0.3, "catacombs": 0.7, "forager": 0.3, "gold": 0.7, "ironmonger": -1.5, "market-square": 1,
        "silver": -0.3, "urchin": 0.4, "duchy": 0.4, "urgent": 0.3, "soon": 0.3, "spare": 0.5,
    },
    ("back-alleys", "king", 4): {
        "bandit-camp": -0.4, "catacombs": 1.2, "forager": -1.2, "gold": 0.6, "silver": -0.4, "squire": 0.8, "urchin": 1,
        "building": -0.4, "urgent": 0.6,
    },
    ("back-alleys", "knight", 4): {
        "bandit-camp": 0.9, "catacombs": 0.6, "forager": 0.3, "gold": 0.6, "junk-dealer": -1, "urchin": -0.5,
        "vagrant": -0.5, "estate": 0.5, "duchy": 0.4, "urgent": 0.2, "soon": -0.8, "spare": 0.4,
    },
    ("last-stand", "king", 2): {
        "counterfeit": -0.5, "gold": -0.7, "hunting-grounds": -0.3, "minion": -1, "moat": 0.5, "workers-village": 0.4,
        "building": -0.9, "province": -0.7, "urgent": 0.2, "soon": 0.4,
    },
    ("last-stand", "knight", 2): {
        "caravan": 1.2, "counterfeit": 0.7, "gold": 0.3, "hunting-grounds": -0.4, "militia": 0.8, "moat": -1,
        "scavenger": 0.3, "workers-village": -0.6, "estate": -0.5, "duchy": -0.6, "province": -0.6, "urgent": -0.3,
        "spare": 0.6,
    },
    ("last-stand", "king", 3): {
        "bridge": 0.5, "caravan": -0.5, "counterfeit": 0.4, "hunting-grounds": 0.7, "minion": -0.5, "scavenger": 0.5,
        "steward": -0.6, "urgent": -0.3, "soon": 0.3, "spare": 0.4,
    },
    ("last-stand", "knight", 3): {
        "bridge": 0.4, "caravan": 1.1, "counterfeit": 0.5, "gold": 0.3, "moat": -0.3, "scavenger": -0.3,
        "steward": -0.3, "building": 0.6, "estate": 0.4, "duchy": 0.3, "urgent": 0.5, "soon": -0.3,
    },
    ("last-stand", "king", 4): {
        "bridge": 1.5, "gold": -1.1, "militia": 1, "minion": -1.5, "moat": -0.7, "steward": -0.6, "building": -0.4,
        "estate": -0.4, "urgent": 0.7, "soon": 0.3, "spare": 0.5,
    },
    ("last-stand", "knight", 4): {
        "bridge": -0.9, "caravan": 0.3, "counterfeit": 0.8, "gold": 0.9, "hunting-grounds": 0.8, "militia": 0.6,
        "minion": -0.3, "scavenger": -1.2, "silver": 0.4, "steward": -1.3, "province": 0.2, "urgent": 0.5, "soon": -0.5,
    },
}
# fmt: on
