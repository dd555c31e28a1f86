## The list

hunters-moon-campaign-list-hint = Game master: open a campaign, or play the scenario.
hunters-moon-campaign-yours = Your campaigns
hunters-moon-campaign-no-campaigns = None yet. A campaign keeps your hunters, foes and places from one hunt to the next. Start a new one, or import a file from another laptop.
hunters-moon-campaign-new = New campaign
hunters-moon-campaign-holds-secrets = Its foes, places and notes are for the game master alone. Turn the laptop away from the players.
hunters-moon-campaign-recovered = Recovered campaign
hunters-moon-campaign-sample = A first scenario
hunters-moon-campaign-sample-about = About an hour, for a game master and up to four players. It teaches as it goes, and needs no book.
hunters-moon-campaign-play-sample = Play the scenario
hunters-moon-campaign-under-way = A hunt is under way
hunters-moon-campaign-hunt-count =
    { $count ->
        [0] No hunts yet
        [one] 1 hunt
       *[other] { $count } hunts
    }

## A campaign's tabs

hunters-moon-campaign-tab-prep = Next hunt
hunters-moon-campaign-tab-abilities = Abilities
hunters-moon-campaign-tab-switches = House rules
hunters-moon-campaign-tab-book = Your book
hunters-moon-campaign-tab-past = Past hunts
hunters-moon-campaign-tab-files = Files
hunters-moon-campaign-hint-abilities = Enter the abilities that your group uses. A violet one is our stand-in, or only a name.
hunters-moon-campaign-hint-switches = Switch off what your group does not use, then show the players the rest.
hunters-moon-campaign-hint-book = Check these against your book: we could not confirm them.
hunters-moon-campaign-hint-past = Open a hunt to read its log.
hunters-moon-campaign-hint-files = Every change is saved at once. Export the campaign to take it elsewhere.
hunters-moon-campaign-to-prep = Prepare the next hunt

## The next hunt

hunters-moon-campaign-column-hunter = Hunters
hunters-moon-campaign-column-foe = Foes
hunters-moon-campaign-column-place = Places
hunters-moon-campaign-add-hunter = Add a hunter
hunters-moon-campaign-add-foe = Add a foe
hunters-moon-campaign-add-place = Add a place
hunters-moon-campaign-empty-hunter = Each player makes one: a name, skills on the grid, a background, a weapon and abilities.
hunters-moon-campaign-empty-foe = Make the beast where the players cannot see. It starts each hunt afresh.
hunters-moon-campaign-empty-place = A name is enough. A place may also hide a prize, an effect and a clue.
hunters-moon-campaign-in-this-hunt = In the next hunt
hunters-moon-campaign-slot = Put it in the secret battle table: sundown, midnight, then dawn. Chance fills the rest.
hunters-moon-campaign-unslot = Take it out of the battle table
hunters-moon-campaign-table-full = The battle table is full. Take another place out first.
hunters-moon-campaign-lacks-hunter = Add or tick a hunter for each player.
hunters-moon-campaign-lacks-foe = Add or tick the beast that they will hunt.
hunters-moon-campaign-lacks-place = The drama phase needs { $least } places. Add more, or switch it off under House rules.
hunters-moon-campaign-ready = All set. Tick who plays tonight, and start. Stored meat can be spent after you start.
hunters-moon-campaign-under-way-hint = A hunt is under way. It has its own copy of the sheets, so changes here count from the next one.
hunters-moon-campaign-start = Start the hunt
hunters-moon-campaign-continue = Continue the hunt

## Editors

hunters-moon-campaign-name = Name
hunters-moon-campaign-delete = Delete
hunters-moon-campaign-deleted = “{ $name }” was deleted.
hunters-moon-campaign-remove = Remove
hunters-moon-campaign-copy = Make a copy
hunters-moon-campaign-pick-one = Pick one.
hunters-moon-campaign-pick-or-type = Pick one, or type the name of your own.
hunters-moon-campaign-search = Search
hunters-moon-campaign-search-or-new = Search, or type a new name
hunters-moon-campaign-add-own = Use this name
hunters-moon-campaign-new-hunter = Hunter { $number }
hunters-moon-campaign-new-foe = Foe { $number }
hunters-moon-campaign-new-place = Place { $number }
hunters-moon-campaign-another-hunter = Next hunter
hunters-moon-campaign-another-place = Next place
hunters-moon-campaign-sheet-hint = Press skills to learn them, and the boxes between columns to paint gaps.
hunters-moon-campaign-skill-count = Skills: { $count }. Each number is the target on 2d6. Rounded cells are body parts.
hunters-moon-campaign-skills-full = A hunter has at most { $most } skills. Unlearn one first.
hunters-moon-campaign-about-avenger = Sublimation: doubles their own attack’s damage.
hunters-moon-campaign-about-manhunter = Sublimation: every hunter deals more damage this round.
hunters-moon-campaign-about-magus = Sublimation: a change that you enter from your book.
hunters-moon-campaign-add-ability = Add an ability
hunters-moon-campaign-link = Link to a body part
hunters-moon-campaign-more = More
hunters-moon-campaign-gear = Weapons, items and meat
hunters-moon-campaign-gear-hint = Press a weapon to equip it. Nothing here costs meat.
hunters-moon-campaign-add-weapon = Add a weapon
hunters-moon-campaign-add-upgrade = Add an upgrade
hunters-moon-campaign-add-item = Add an item
hunters-moon-campaign-die-result = Rolled a { $face }
hunters-moon-campaign-tool = Tool type
hunters-moon-campaign-retire = Retire this hunter
hunters-moon-campaign-revive = Bring back into play
hunters-moon-campaign-ability = Ability
hunters-moon-campaign-new-ability = New ability
hunters-moon-campaign-ability-hint = A name is enough. The app works out whatever else you fill in.
hunters-moon-campaign-ability-text = Anything else that it does, shown when it is used
hunters-moon-campaign-type = Type
hunters-moon-campaign-group = Group
hunters-moon-campaign-skill = Named skill
hunters-moon-campaign-no-check = No check
hunters-moon-campaign-free-skill = Free
hunters-moon-campaign-limit = Limit
hunters-moon-campaign-same-as = A version of
hunters-moon-campaign-damage-dice = Damage dice
hunters-moon-campaign-damage-bonus = Damage bonus
hunters-moon-campaign-held-by = It is on the sheet of { $who }. Remove it there first.
hunters-moon-campaign-reset = Forget our changes
hunters-moon-campaign-was-reset = “{ $name }” was reset.
hunters-moon-campaign-book-agrees = My book agrees
hunters-moon-campaign-change-hint = Set what it adds to the sheet, or takes away.
hunters-moon-campaign-place = Place handout
hunters-moon-campaign-place-hint = The name and the description are public. The rest is secret, and may be left empty.
hunters-moon-campaign-item = Item
hunters-moon-campaign-prize-about = Found by a search.
hunters-moon-campaign-clue-about = Learnt by inquiring: a weak point, a habit, a hint.
hunters-moon-campaign-effect-about = Learnt by a survey, and shown to all if a battle is fought here.
hunters-moon-campaign-effect-use = When a hunter uses it while tracking
hunters-moon-campaign-on-the-hunter = On the hunter

## House rules and book numbers

hunters-moon-campaign-show-players = Show the players
hunters-moon-campaign-in-force = House rules in force
hunters-moon-campaign-none-in-force = No house rule is switched on.
hunters-moon-campaign-book-thresholds = Emotion thresholds
hunters-moon-campaign-thresholds-wrong = Type rising numbers, such as 10 20 30.
hunters-moon-campaign-book-wound-rule = When damage wounds
hunters-moon-campaign-wound-about = Morale is at 0, and this amount is at least base morale plus the margin.
hunters-moon-campaign-wound-amount = Amount
hunters-moon-campaign-wound-leftover = The leftover
hunters-moon-campaign-wound-leftover-about = What morale could not absorb.
hunters-moon-campaign-wound-whole = The whole damage
hunters-moon-campaign-wound-whole-about = However much morale absorbed.
hunters-moon-campaign-wound-empty = Only at 0 morale
hunters-moon-campaign-wound-empty-about = The whole damage, if morale was already 0.
hunters-moon-campaign-book-wound-margin = Margin
hunters-moon-campaign-book-dawn-death = Hunters can die at dawn
hunters-moon-campaign-book-aux-limit = Own auxiliaries per attack
hunters-moon-campaign-book-drama-cycles = Drama cycles
hunters-moon-campaign-book-ability-cap = Ability limit
hunters-moon-campaign-book-passion-face = Passion turns a die to
hunters-moon-campaign-book-hindered-mod = Hindered: all checks
hunters-moon-campaign-book-bound-mod = Bound: dodges
hunters-moon-campaign-book-atrophy-mod = Atrophy: attack checks
hunters-moon-campaign-book-bleeding-loss = Bleeding: morale lost
hunters-moon-campaign-book-burning-loss = Burning: morale lost
hunters-moon-campaign-guesses = Our other stand-ins
hunters-moon-campaign-guesses-about = Base morale starts at 6, or 9 for a foe. Our three items are under “Items, tables”. And these abilities:

## Past hunts

hunters-moon-campaign-no-hunts = No hunt is over yet. Each one is kept here with its log.
hunters-moon-campaign-hunt-number = Hunt { $number }
hunters-moon-campaign-slain = Slain: { $names }
hunters-moon-campaign-none-slain = No beast was slain

## Files

hunters-moon-campaign-notes = The game master’s notes
hunters-moon-campaign-import = Import a campaign
hunters-moon-campaign-imported = “{ $name }” was imported as a new campaign.
hunters-moon-campaign-export = Export to a file
hunters-moon-campaign-export-about = One file holds the whole campaign, secrets included. Importing it never overwrites another.
hunters-moon-campaign-pdf = Save as PDF
hunters-moon-campaign-kind-json = Moontable file
hunters-moon-campaign-kind-pdf = PDF document
hunters-moon-campaign-delete-campaign = Delete this campaign
hunters-moon-campaign-backups = Backups
hunters-moon-campaign-backups-about = The campaign as it stood on each of the last 14 days that it changed. Restoring can be undone.
hunters-moon-campaign-restore = Restore this backup
hunters-moon-campaign-changed-since = The campaign has been changed since, and undoing this would lose that change.
hunters-moon-campaign-restored = The campaign is back as it was on { $day }.
hunters-moon-campaign-open-latest = Open the latest
hunters-moon-campaign-abandon = Abandon it
hunters-moon-campaign-abandoned = The hunt was abandoned. The sheets are as they were before it.
hunters-moon-campaign-meat-count = Meat ×{ $count }

## The story, things, and parts as files

hunters-moon-campaign-tab-story = Story
hunters-moon-campaign-tab-things = Items, tables
hunters-moon-campaign-hint-story = Each text comes up on your screen when it is time to read it aloud.
hunters-moon-campaign-hint-things = Say once what an item or a background does, and the app applies it.
hunters-moon-campaign-export-hunter = Export
hunters-moon-campaign-import-hunter = Import a hunter
hunters-moon-campaign-import-scenario = Import a scenario
hunters-moon-campaign-part-imported = “{ $name }” was imported.
hunters-moon-campaign-scenario-file = { $name } (scenario)
hunters-moon-campaign-save-log = Save as text
hunters-moon-campaign-kind-txt = Text file
