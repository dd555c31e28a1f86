## Pasted rows

hunters-moon-prep-paste-ability = Paste abilities
hunters-moon-prep-paste-place = Paste places
hunters-moon-prep-paste-hunter = Paste hunters
hunters-moon-prep-paste-here = Paste the rows here
hunters-moon-prep-paste-about = Copy rows from a spreadsheet. With a row of headings, the columns may come in any order. Without one, they are:
hunters-moon-prep-paste-ability-about = Only the name is needed. Write damage as 2d6+1.
hunters-moon-prep-paste-place-about = Only the name is needed. The last column is a modifier to attack checks there, such as −1.
hunters-moon-prep-paste-hunter-about = Only the name is needed. Put commas between skills, gaps, abilities and items.
hunters-moon-prep-preview = Preview
hunters-moon-prep-add-rows = Add these
hunters-moon-prep-found = New: { $new }. Already here, and filled in: { $old }.
hunters-moon-prep-fills-in = already here
hunters-moon-prep-left-out = Left out: { $what }
hunters-moon-prep-added = Rows added: { $count }.
hunters-moon-prep-wrong-cell = Cell { $cell }: { $why }
hunters-moon-prep-too-long = “{ $value }” is longer than { $most } characters.
hunters-moon-prep-no-number = “{ $value }” is not a whole number from { $least } to { $most }.
hunters-moon-prep-no-type = “{ $value }” is not a type. Write attack, support, auxiliary or passive.
hunters-moon-prep-no-skill = “{ $value }” is not a skill on the grid.
hunters-moon-prep-no-damage = “{ $value }” is not damage such as 2d6+1.
hunters-moon-prep-no-name = This row has no name.
hunters-moon-prep-twice = “{ $value }” comes twice.
hunters-moon-prep-no-headings = No column is headed “Name”. Add a row of headings, or copy the cells straight from the spreadsheet.
hunters-moon-prep-too-wide = Row { $row } has “{ $value }” beyond the last column.
hunters-moon-prep-row-count = Paste from 1 to { $most } rows, besides the headings.
hunters-moon-prep-group-general = General
hunters-moon-prep-group-aberrant = Aberrant
hunters-moon-prep-group-upper = Upper

## Headings of columns. The first is shown, and all are understood.

hunters-moon-prep-heading-name = Name, ability, place, hunter, character, title
hunters-moon-prep-heading-type = Type, kind
hunters-moon-prep-heading-group = Group, category
hunters-moon-prep-heading-recoil = Recoil, cost
hunters-moon-prep-heading-skill = Skill, named skill
hunters-moon-prep-heading-damage = Damage
hunters-moon-prep-heading-check = Attack check, modifier
hunters-moon-prep-heading-text = Text, effect, description, notes
hunters-moon-prep-heading-prize = Prize, hidden prize, item
hunters-moon-prep-heading-effect = Effect, location effect
hunters-moon-prep-heading-clue = Clue, hint
hunters-moon-prep-heading-about = Description, read aloud
hunters-moon-prep-heading-attack = Attack checks, attack check, modifier
hunters-moon-prep-heading-player = Player
hunters-moon-prep-heading-background = Background
hunters-moon-prep-heading-family = Weapon, weapon family
hunters-moon-prep-heading-skills = Skills
hunters-moon-prep-heading-gaps = Gaps, painted gaps
hunters-moon-prep-heading-abilities = Abilities
hunters-moon-prep-heading-items = Items
hunters-moon-prep-heading-base = Base morale, morale
hunters-moon-prep-heading-story = Story

## The story

hunters-moon-prep-read-opening = To read at the start
hunters-moon-prep-read-sundown = Before the battle at sundown
hunters-moon-prep-read-midnight = Before the battle at midnight
hunters-moon-prep-read-dawn = Before the battle at dawn
hunters-moon-prep-read-slain = If the beast is slain
hunters-moon-prep-read-escaped = If the beast lives on
hunters-moon-prep-guided = Explain the rules as they come up
hunters-moon-prep-scenario-about = A scenario is these texts and notes, your tables, and the foes and places that are ticked for the next hunt.
hunters-moon-prep-export-scenario = Export the scenario
hunters-moon-prep-import-scenario = Import a scenario
hunters-moon-prep-pick-portrait = Choose a portrait
hunters-moon-prep-getting-ready = The game master is getting the hunt ready.
hunters-moon-prep-place-about = A public description, to read aloud

## Items, backgrounds and tables

hunters-moon-prep-in-a-battle = In a battle here
hunters-moon-prep-whom = For
hunters-moon-prep-whom-everybody = Everybody
hunters-moon-prep-whom-hunters = Hunters
hunters-moon-prep-whom-foes = Foes
hunters-moon-prep-items = Items
hunters-moon-prep-backgrounds = Backgrounds
hunters-moon-prep-add-item = Add an item
hunters-moon-prep-add-background = Add a background
hunters-moon-prep-held = For whoever has “{ $name }”
hunters-moon-prep-used-item = When it is spent
hunters-moon-prep-used-background = When the hunter sublimates
hunters-moon-prep-table = Table
hunters-moon-prep-add-table = Add a table
hunters-moon-prep-new-table = Table { $number }
hunters-moon-prep-table-lines = One entry a line
hunters-moon-prep-table-about = Paste one entry a line. Six plain lines are rolled with 1d6. Number them from 2 to 12 for 2d6, or from 11 to 66 for d66. “2-4” covers three totals.
hunters-moon-prep-table-dice = Rolled with { $dice }
hunters-moon-prep-aberrants = The scenario’s aberrant table
hunters-moon-prep-aberrants-dropped = Aberrant abilities are now rolled on your book’s tables.
