"""What each side adds to its usual numbers in a ready kingdom, by the number of players."""

# fmt: off
TILTS: dict[tuple[str, str, int], dict[str, float]] = {
    ("first-game", "king", 2): {
        "cellar": 0.6, "laboratory": -0.3, "market": 0.3, "militia": 1, "mine": -0.4, "moat": 0.4, "silver": -1.3,
        "smithy": -0.7, "village": 0.4, "building": -0.7, "estate": 0.7, "duchy": 0.2, "province": 0.4, "urgent": -0.2,
    },
    ("first-game", "knight", 2): {
        "cellar": 0.3, "festival": 0.9, "gold": 0.5, "market": 0.4, "militia": -1.2, "mine": 0.4, "smithy": 0.5,
        "woodcutter": -1.2, "building": -0.3, "estate": -0.5, "duchy": -0.3, "urgent": 0.2, "soon": -0.6,
    },
    ("first-game", "king", 3): {
        "cellar": 1.1, "gold": 1.6, "laboratory": 0.7, "market": -0.8, "militia": 1.6, "mine": -0.8, "moat": -0.3,
        "silver": 0.4, "woodcutter": 1.6, "estate": 0.2, "duchy": 0.5, "province": 0.8, "urgent": 0.4, "soon": 1,
        "spare": 1.7,
    },
    ("first-game", "knight", 3): {
        "cellar": 0.4, "festival": 0.3, "gold": 0.5, "laboratory": 0.7, "militia": 0.8, "mine": -0.6, "smithy": 0.6,
        "village": 0.5, "woodcutter": -0.5, "province": -0.3, "soon": -0.2, "spare": -0.5,
    },
    ("first-game", "king", 4): {
        "cellar": 1, "gold": 1.6, "laboratory": 0.4, "militia": 1.4, "moat": -0.7, "silver": 0.5, "smithy": -0.7,
        "woodcutter": 0.6, "building": -0.5, "estate": 0.3, "duchy": 0.4, "province": 0.4, "urgent": 0.4, "soon": 0.5,
        "spare": 0.4,
    },
    ("first-game", "knight", 4): {
        "festival": 0.5, "gold": 1.1, "laboratory": -0.5, "market": -0.4, "mine": -0.7, "smithy": 0.5, "village": -0.3,
        "building": -0.4, "estate": -0.2, "duchy": -0.2, "urgent": -0.2, "spare": 0.4,
    },
    ("market-day", "king", 2): {
        "festival": -0.5, "gold": 0.6, "market": -1.4, "mine": -0.3, "silver": 0.3, "village": -0.3, "woodcutter": 0.3,
        "building": -0.4, "urgent": -0.2, "soon": 0.2, "spare": 0.3,
    },
    ("market-day", "knight", 2): {
        "chancellor": -0.5, "festival": 0.6, "market": -0.6, "moneylender": -0.5, "smithy": -1.1, "woodcutter": -1.3,
        "building": 0.3, "duchy": -0.3, "urgent": 0.2, "spare": 0.3,
    },
    ("market-day", "king", 3): {
        "chancellor": 0.4, "gold": 0.8, "laboratory": 0.3, "mine": 0.3, "moneylender": 0.5, "silver": 0.3,
        "smithy": 0.6, "woodcutter": 0.4, "estate": -0.3, "duchy": -0.3, "province": -0.2, "soon": 0.6, "spare": 0.7,
    },
    ("market-day", "knight", 3): {
        "council-room": 0.5, "festival": 1.1, "laboratory": 0.9, "market": -0.4, "smithy": -1, "village": 0.7,
        "woodcutter": -0.9, "building": 0.4, "duchy": 0.3, "province": -0.6, "soon": -0.9,
    },
    ("market-day", "king", 4): {
        "chancellor": 0.5, "council-room": 0.5, "festival": 0.9, "gold": 1.6, "market": -0.5, "mine": 0.3,
        "moneylender": -0.4, "silver": -0.6, "smithy": 0.8, "village": -0.6, "estate": 0.3, "soon": 0.3, "spare": 0.2,
    },
    ("market-day", "knight", 4): {
        "festival": 1.1, "laboratory": 0.6, "market": -0.5, "smithy": -1, "woodcutter": -0.6, "building": 0.3,
        "estate": 0.3, "duchy": 0.4, "soon": -0.6, "spare": 0.3,
    },
    ("witching-hour", "king", 2): {
        "chapel": 0.6, "festival": -1.1, "gold": -0.6, "library": 0.3, "moat": 0.4, "spy": 0.6, "throne-room": 1.4,
        "village": 0.3, "witch": 0.4, "woodcutter": -0.9, "building": 0.3, "estate": 0.3, "duchy": 0.3, "spare": -0.5,
    },
    ("witching-hour", "knight", 2): {
        "chapel": -1.3, "gold": 1.5, "library": -1.8, "moat": 0.8, "remodel": 1.1, "silver": 0.6, "woodcutter": 0.5,
        "building": -0.7, "estate": -0.2, "duchy": -0.2, "province": 0.8, "urgent": -1, "soon": 0.2,
    },
    ("witching-hour", "king", 3): {
        "chapel": -0.5, "festival": 0.9, "gold": 1.7, "remodel": -0.4, "silver": -0.9, "spy": 0.3, "throne-room": 1.7,
        "village": -0.5, "witch": 1.3, "woodcutter": -0.5, "estate": 0.5, "duchy": 0.5, "province": 0.5, "urgent": 0.7,
        "soon": 0.7,
    },
    ("witching-hour", "knight", 3): {
        "chapel": 0.3, "festival": 0.8, "gold": 2, "moat": 0.9, "remodel": 0.5, "silver": 0.6, "village": 0.5,
        "building": -0.6, "urgent": -0.4, "soon": -0.4, "spare": 0.4,
    },
    ("witching-hour", "king", 4): {
        "chapel": -0.8, "gold": 1.5, "moat": 1, "silver": 0.5, "spy": -2.2, "throne-room": 0.4, "village": 0.7,
        "witch": 0.8, "woodcutter": -1.1, "building": -0.6, "urgent": 0.3, "soon": 1, "spare": -0.9,
    },
    ("witching-hour", "knight", 4): {
        "gold": 1, "library": 0.4, "remodel": -0.4, "silver": 0.8, "throne-room": 0.7, "woodcutter": -1.1,
        "building": -0.8, "urgent": -0.2, "spare": 0.4,
    },
    ("old-library", "king", 2): {
        "adventurer": 0.6, "festival": 0.5, "laboratory": 0.3, "library": -0.6, "militia": 0.6, "village": -0.4,
        "workshop": -0.7, "building": -0.7, "estate": 0.8, "province": 0.5, "urgent": -0.5, "soon": -1.2, "spare": -0.4,
    },
    ("old-library", "knight", 2): {
        "festival": 0.6, "gold": -0.3, "laboratory": -1, "library": 0.6, "militia": -0.3, "throne-room": -0.6,
        "workshop": -0.7, "province": -0.3, "soon": 0.3, "spare": 0.5,
    },
    ("old-library", "king", 3): {
        "adventurer": 0.3, "cellar": 0.6, "gold": 1.7, "library": -0.6, "market": 1, "silver": 0.3, "throne-room": -0.7,
        "building": -0.3, "duchy": 0.2, "province": 0.3, "urgent": 0.5, "soon": 0.3, "spare": 0.5,
    },
    ("old-library", "knight", 3): {
        "cellar": -0.3, "festival": 0.9, "library": 1, "militia": -0.4, "silver": 0.4, "throne-room": -0.6,
        "estate": 0.4, "duchy": 0.2, "urgent": 0.4, "spare": -0.2,
    },
    ("old-library", "king", 4): {
        "cellar": 0.8, "gold": 1.5, "library": 0.4, "market": 0.6, "silver": 0.5, "village": -0.4, "building": -0.4,
        "urgent": 0.3, "soon": 0.2, "spare": 0.4,
    },
    ("old-library", "knight", 4): {
        "cellar": 0.7, "festival": 0.6, "laboratory": -0.3, "library": 0.9, "market": 0.3, "workshop": -0.3,
        "building": -0.2, "estate": 0.3, "province": -0.2, "urgent": 0.4, "soon": -0.3, "spare": -0.4,
    },
    ("thieves-road", "king", 2): {
        "bureaucrat": -0.3, "gold": -0.4, "militia": 0.6, "mine": -0.9, "moat": 0.4, "thief": -1, "woodcutter": 0.9,
        "building": -0.3, "estate": 0.2, "duchy": -0.6, "province": 0.5, "soon": 0.6, "spare": 0.8,
    },
    ("thieves-road", "knight", 2): {
        "bureaucrat": 0.7, "feast": 0.6, "gold": 0.8, "militia": -0.3, "mine": -0.9, "moat": 0.5, "moneylender": 0.5,
        "smithy": -0.6, "woodcutter": 0.6, "building": -0.2, "province": 0.4, "urgent": -0.4, "soon": 0.2, "spare": 0.3,
    },
    ("thieves-road", "king", 3): {
        "gold": 1.2, "militia": 0.5, "mine": -0.8, "moat": -0.5, "moneylender": 0.3, "smithy": -0.6, "thief": -1.2,
        "woodcutter": 0.6, "building": -0.2, "estate": -0.6, "duchy": -0.4, "urgent": 0.4, "soon": 0.2, "spare": 0.8,
    },
    ("thieves-road", "knight", 3): {
        "bureaucrat": -0.7, "feast": -0.6, "gold": 0.4, "militia": -0.3, "mine": 0.3, "moat": -0.5, "smithy": 0.4,
        "spy": 0.4, "thief": -0.5, "woodcutter": -1.2, "estate": 0.8, "duchy": 0.4, "province": 0.4, "spare": -0.2,
    },
    ("thieves-road", "king", 4): {
        "bureaucrat": 0.5, "feast": 0.7, "gold": -0.4, "militia": 0.6, "mine": 0.6, "moat": -1.5, "moneylender": -1,
        "silver": -1.2, "smithy": 0.5, "spy": -0.5, "thief": -0.8, "woodcutter": 0.6, "building": -0.4, "estate": -0.3,
    },
    ("thieves-road", "knight", 4): {
        "bureaucrat": -0.7, "feast": -0.7, "gold": 1.1, "militia": -0.3, "mine": -0.8, "moat": -0.6, "smithy": 0.4,
        "spy": 0.9, "thief": -0.3, "woodcutter": -1.2, "building": -0.6, "province": 0.2, "spare": -0.2,
    },
    ("masked-ball", "king", 2): {
        "masquerade": 0.8, "pawn": 1.3, "shanty-town": -0.4, "building": -0.6, "estate": 0.8, "province": 0.5,
        "urgent": 0.3, "soon": -0.6,
    },
    ("masked-ball", "knight", 2): {
        "bridge": -1.3, "conspirator": 0.3, "courtyard": -0.5, "gold": 0.6, "market": 0.8, "pawn": -0.8,
        "shanty-town": -0.7, "smithy": -0.7, "urgent": 0.4, "soon": -0.8, "spare": -0.4,
    },
    ("masked-ball", "king", 3): {
        "courtyard": -0.8, "market": -0.6, "silver": -0.3, "steward": -0.6, "wishing-well": -0.5, "building": -0.7,
        "estate": -0.3, "duchy": -0.2, "province": -0.4, "urgent": 0.5, "soon": 0.3, "spare": 0.2,
    },
    ("masked-ball", "knight", 3): {
        "bridge": -0.9, "conspirator": 0.4, "gold": 0.7, "market": 1.4, "pawn": -0.7, "smithy": -0.5, "steward": -0.8,
        "estate": -0.2, "province": -0.7, "urgent": -0.3, "soon": 0.4,
    },
    ("masked-ball", "king", 4): {
        "bridge": 0.9, "courtyard": -0.7, "gold": 0.5, "market": -0.3, "masquerade": 0.5, "pawn": -0.3,
        "building": -0.2, "estate": 0.3, "duchy": 0.3, "province": 0.3, "urgent": 0.2,
    },
    ("masked-ball", "knight", 4): {
        "bridge": -0.5, "conspirator": -0.3, "courtyard": -0.5, "gold": 0.5, "market": 1, "smithy": -0.4,
        "wishing-well": -0.4, "estate": 0.2, "province": -0.2, "soon": -0.3, "spare": -0.2,
    },
    ("dungeon", "king", 2): {
        "gold": -1.3, "laboratory": 0.9, "moat": -1.6, "secret-chamber": 0.3, "torturer": 0.3, "upgrade": -0.9,
        "estate": 0.7, "spare": -0.2,
    },
    ("dungeon", "knight", 2): {
        "baron": -0.6, "festival": 0.4, "gold": 0.5, "laboratory": -0.3, "mining-village": -0.6, "secret-chamber": -0.4,
        "trading-post": -0.7, "upgrade": -0.6, "urgent": -0.3,
    },
    ("dungeon", "king", 3): {
        "baron": -1, "mining-village": -0.9, "moat": -0.4, "silver": -1, "swindler": -0.9, "trading-post": -0.4,
        "upgrade": 0.7, "estate": -0.3, "duchy": -0.4, "province": -0.4,
    },
    ("dungeon", "knight", 3): {
        "gold": 0.6, "laboratory": -0.5, "mining-village": -0.3, "secret-chamber": -0.8, "swindler": -0.3,
        "trading-post": 0.8, "urgent": -0.2,
    },
    ("dungeon", "king", 4): {
        "festival": 1, "laboratory": 0.6, "mining-village": 0.3, "moat": -0.4, "secret-chamber": 0.4, "silver": -0.4,
        "swindler": -0.6, "torturer": 1, "trading-post": 1.7, "building": -0.2, "urgent": 0.6, "soon": 0.3,
        "spare": 0.3,
    },
    ("dungeon", "knight", 4): {
        "gold": 1.2, "laboratory": -1, "mining-village": -0.7, "moat": 0.4, "swindler": 0.3, "torturer": 0.3,
        "trading-post": 0.6, "upgrade": -1, "building": -0.4, "urgent": -0.2, "soon": 0.4, "spare": 0.3,
    },
    ("harbour", "king", 2): {
        "fishing-village": 0.5, "gold": -0.9, "lighthouse": -0.9, "merchant-ship": 0.5, "silver": -1.1,
        "warehouse": 0.3, "wharf": -0.7, "building": -0.8, "estate": 0.3, "province": -0.3, "urgent": -0.7,
        "spare": 0.5,
    },
    ("harbour", "knight", 2): {
        "bazaar": -0.7, "caravan": -0.5, "cutpurse": -0.7, "gold": 0.5, "haven": -0.3, "lighthouse": -1,
        "merchant-ship": -0.4, "salvager": 0.5, "silver": -0.7, "wharf": 0.7, "estate": -0.5, "duchy": -0.5,
        "province": -0.7,
    },
    ("harbour", "king", 3): {
        "fishing-village": 0.4, "gold": 0.7, "salvager": 0.6, "warehouse": 0.4, "wharf": 0.7, "urgent": -0.4,
        "soon": 0.4, "spare": 0.5,
    },
    ("harbour", "knight", 3): {
        "fishing-village": 0.4, "gold": 0.6, "lighthouse": -0.5, "warehouse": -0.9, "wharf": 1.1, "building": 0.6,
        "duchy": 0.3, "province": -0.5, "urgent": 0.6, "soon": -0.9, "spare": -0.4,
    },
    ("harbour", "king", 4): {
        "bazaar": 1, "caravan": -0.3, "cutpurse": 1, "fishing-village": 1, "gold": 2.2, "haven": 0.6, "lighthouse": 0.4,
        "merchant-ship": 0.5, "silver": 0.7, "warehouse": 1.2, "wharf": 0.7, "building": -0.6, "urgent": 0.4,
        "soon": 0.5, "spare": -0.9,
    },
    ("harbour", "knight", 4): {
        "caravan": -0.5, "cutpurse": -0.5, "fishing-village": 0.6, "gold": 0.3, "haven": -0.7, "merchant-ship": -0.3,
        "salvager": -0.8, "silver": 0.4, "wharf": 1.1, "building": 0.3, "duchy": 0.3, "urgent": 0.3, "soon": -0.2,
        "spare": 0.3,
    },
    ("ghost-coast", "king", 2): {
        "explorer": 0.8, "gold": -1.6, "lighthouse": 0.8, "lookout": -0.8, "market": -0.3, "native-village": -0.7,
        "sea-hag": 1.4, "silver": 0.8, "treasury": -0.9, "building": -0.7, "estate": -0.3, "duchy": -0.2,
        "province": -0.4, "urgent": 0.4, "soon": -0.7,
    },
    ("ghost-coast", "knight", 2): {
        "ghost-ship": 0.3, "gold": 1.1, "lighthouse": 1.1, "lookout": 2, "market": 1.1, "native-village": -0.3,
        "navigator": 0.4, "silver": -1, "treasury": 0.5, "building": -0.6, "urgent": 0.2, "soon": -0.3, "spare": 0.2,
    },
    ("ghost-coast", "king", 3): {
        "explorer": -0.3, "gold": -0.9, "lookout": 0.8, "market": 1, "navigator": 0.4, "silver": 0.7, "treasury": -0.3,
        "woodcutter": -1.4, "building": -0.4, "estate": -0.3, "duchy": -0.3, "province": -0.2, "spare": 0.2,
    },
    ("ghost-coast", "knight", 3): {
        "gold": 0.6, "lighthouse": 0.9, "lookout": -0.6, "market": 0.6, "native-village": 0.4, "navigator": 0.6,
        "sea-hag": 0.4, "silver": -1.1, "building": -0.2, "province": -0.2, "soon": -0.2, "spare": 0.5,
    },
    ("ghost-coast", "king", 4): {
        "explorer": 1.7, "ghost-ship": 0.5, "gold": 2.1, "lookout": -0.4, "market": -0.9, "navigator": 0.4,
        "silver": 0.6, "building": -0.6, "duchy": 0.3, "province": 0.3, "urgent": 0.9, "soon": 0.6,
    },
    ("ghost-coast", "knight", 4): {
        "explorer": -0.3, "ghost-ship": -1, "gold": 0.9, "lighthouse": 0.7, "market": 0.3, "native-village": 0.4,
        "navigator": 0.6, "treasury": -0.3, "building": -0.3, "duchy": -0.2, "soon": 0.2, "spare": -0.2,
    },
    ("gold-rush", "king", 2): {
        "grand-market": 0.5, "hoard": -0.3, "vault": -0.3, "watchtower": -0.3, "workers-village": -0.4,
        "building": -0.6, "duchy": 0.3, "urgent": 0.2, "soon": -0.3,
    },
    ("gold-rush", "knight", 2): {
        "bank": 1, "city": -0.5, "grand-market": -0.6, "hoard": 1.1, "royal-seal": -0.6, "vault": 0.5,
        "watchtower": -0.8, "workers-village": 1.6, "building": -0.2, "estate": 0.2, "province": -0.3, "soon": 0.4,
        "spare": 0.4,
    },
    ("gold-rush", "king", 3): {
        "bank": -1.3, "city": 1, "gold": -0.6, "grand-market": -0.4, "hoard": 0.8, "monument": -0.3, "silver": -0.7,
        "vault": -0.9, "building": -0.6, "estate": 0.3, "spare": -0.2,
    },
    ("gold-rush", "knight", 3): {
        "bank": -0.6, "city": -0.4, "hoard": 1.3, "vault": 0.5, "watchtower": -0.7, "workers-village": 0.8,
        "building": -0.8, "estate": 0.2, "soon": 0.2, "spare": 0.3,
    },
    ("gold-rush", "king", 4): {
        "gold": -0.6, "grand-market": 0.3, "hoard": 0.6, "monument": -0.3, "royal-seal": -0.6, "silver": -1,
        "vault": -0.7, "workers-village": 0.3, "building": -0.2, "duchy": 0.3, "urgent": 0.3,
    },
    ("gold-rush", "knight", 4): {
        "bank": 1, "city": -0.9, "gold": -0.3, "grand-market": 0.4, "hoard": 0.7, "venture": -0.6, "watchtower": -1,
        "workers-village": 0.6, "building": -0.6, "estate": 0.3, "province": -0.2, "urgent": 0.2, "spare": -0.2,
    },
    ("back-alleys", "king", 2): {
        "beggar": 0.8, "forager": -1.2, "gold": 0.7, "silver": -0.3, "squire": -0.4, "urchin": 1, "vagrant": -2.3,
        "building": -0.6, "estate": 0.4, "duchy": -0.4, "province": 0.3, "urgent": -0.6, "soon": 0.2, "spare": -0.8,
    },
    ("back-alleys", "knight", 2): {
        "bandit-camp": 0.5, "catacombs": 0.4, "forager": 0.6, "gold": 0.4, "ironmonger": 0.4, "junk-dealer": 0.5,
        "market-square": 1.2, "silver": -0.6, "squire": -1, "vagrant": -0.8, "building": -0.6, "estate": -0.4,
        "province": -0.2, "urgent": -0.3, "spare": 0.4,
    },
    ("back-alleys", "king", 3): {
        "bandit-camp": 0.7, "catacombs": -0.5, "forager": -0.7, "gold": -0.6, "junk-dealer": 0.4, "market-square": -0.3,
        "silver": 1.2, "squire": 1.3, "urchin": 1.5, "vagrant": 0.5, "building": -0.2, "duchy": 0.4, "province": 0.4,
        "urgent": -0.3, "soon": 0.3, "spare": 0.7,
    },
    ("back-alleys", "knight", 3): {
        "beggar": -0.8, "catacombs": 0.9, "forager": 0.7, "gold": 1, "ironmonger": 0.4, "junk-dealer": 0.7,
        "market-square": 1.1, "silver": -0.6, "squire": -0.7, "estate": 0.2, "duchy": 0.4, "province": -0.3,
        "urgent": 0.4, "soon": -0.5, "spare": -0.2,
    },
    ("back-alleys", "king", 4): {
        "bandit-camp": 0.8, "catacombs": 1.1, "forager": -1.4, "gold": 1.2, "ironmonger": -0.4, "junk-dealer": -0.5,
        "market-square": -0.3, "squire": 0.8, "urchin": 1.4, "building": -0.4, "estate": -0.2, "urgent": 0.5,
        "soon": 0.4, "spare": 0.2,
    },
    ("back-alleys", "knight", 4): {
        "bandit-camp": 1.1, "beggar": -0.7, "catacombs": 1, "forager": 0.6, "gold": 0.4, "junk-dealer": -0.9,
        "market-square": -0.3, "squire": -0.7, "urchin": -0.6, "estate": 0.7, "duchy": 0.4, "province": -0.4,
        "soon": 0.2, "spare": 0.7,
    },
    ("last-stand", "king", 2): {
        "counterfeit": -1.2, "hunting-grounds": -0.6, "militia": 0.5, "scavenger": -0.3, "steward": 0.7,
        "building": -0.4, "estate": 0.2, "duchy": 0.2, "spare": -0.3,
    },
    ("last-stand", "knight", 2): {
        "bridge": 0.5, "caravan": 1.2, "counterfeit": 0.7, "gold": 0.8, "militia": 0.7, "minion": 0.4, "moat": -0.4,
        "steward": -0.3, "province": -0.3, "urgent": 0.3, "soon": 0.4, "spare": 0.7,
    },
    ("last-stand", "king", 3): {
        "bridge": 0.8, "caravan": -1.1, "counterfeit": -0.6, "gold": -1.2, "hunting-grounds": -1.3, "militia": 0.5,
        "minion": -0.5, "silver": 0.3, "building": -0.9, "estate": -0.7, "duchy": -0.5, "province": -0.6, "urgent": 0.2,
        "soon": -0.2, "spare": -0.2,
    },
    ("last-stand", "knight", 3): {
        "caravan": 0.3, "counterfeit": 0.6, "gold": 0.4, "hunting-grounds": 1.2, "militia": 0.4, "scavenger": -1.2,
        "silver": 0.4, "duchy": 0.2, "province": 0.3, "urgent": 0.8, "soon": -0.4,
    },
    ("last-stand", "king", 4): {
        "bridge": 1.5, "caravan": -0.9, "hunting-grounds": -0.5, "militia": 1.3, "minion": -0.6, "moat": -0.8,
        "steward": -0.6, "workers-village": 0.5, "building": -0.6, "estate": -0.4, "urgent": 0.4, "spare": 0.2,
    },
    ("last-stand", "knight", 4): {
        "bridge": -0.9, "counterfeit": 1.2, "gold": 0.7, "hunting-grounds": 1.1, "militia": -0.3, "minion": -0.3,
        "scavenger": -0.7, "silver": 0.6, "steward": -0.6, "workers-village": -0.4, "building": 0.3, "estate": 0.4,
        "duchy": 0.4, "urgent": 0.4, "spare": -0.5,
    },
}
# fmt: on
