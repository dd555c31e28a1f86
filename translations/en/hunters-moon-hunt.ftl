## The frame

hunters-moon-hunt-master = Game master
hunters-moon-hunt-escape = Esc shows the public view
hunters-moon-hunt-public-view = Public view
hunters-moon-hunt-hold =
    { $way ->
        [press] Game master: press the moon to open your view
       *[other] Game master: hold the moon or Space to open your view
    }
hunters-moon-hunt-log = Log
hunters-moon-hunt-log-title = The log, latest first
hunters-moon-hunt-struck = (Taken back) { $line }
hunters-moon-hunt-shared = { $line } — { $secret }
hunters-moon-hunt-earlier = Earlier
hunters-moon-hunt-later = Later
hunters-moon-hunt-redo = Redo
hunters-moon-hunt-cancel = Cancel
hunters-moon-hunt-apply = Apply
hunters-moon-hunt-sure = Before you go on
hunters-moon-hunt-refused = The rules say no
hunters-moon-hunt-anyway = Allow anyway
hunters-moon-hunt-anyway-about = You may allow it anyway. The log marks it as an override.
hunters-moon-hunt-finish-first = Finish or cancel this action first.
hunters-moon-hunt-yes = Yes
hunters-moon-hunt-no = No

## Rows

hunters-moon-hunt-acted = Has acted
hunters-moon-hunt-asked = Up now
hunters-moon-hunt-hidden = Hidden
hunters-moon-hunt-secret-prizes =
    { $count ->
        [one] A secret prize
       *[other] { $count } secret prizes
    }
hunters-moon-hunt-fresh-count = Meat: { $count }

## Each phase

hunters-moon-hunt-task-prep = Get ready for the hunt
hunters-moon-hunt-task-encounter = Narrate, and set each hunter’s mood
hunters-moon-hunt-task-drama = Pick the hunter whose turn it is
hunters-moon-hunt-task-tracking = Pick each hunter, and the beast last
hunters-moon-hunt-task-battle = Pick who acts
hunters-moon-hunt-task-all-acted = Everybody has acted
hunters-moon-hunt-task-battle-over = One side is out of the battle
hunters-moon-hunt-task-aftermath = Share out the spoils
hunters-moon-hunt-task-escaped = The beast got away
hunters-moon-hunt-task-done = Choose what the campaign keeps
hunters-moon-hunt-about-prep = Pick a hunter on the left to spend stored meat or to read their sheet.
hunters-moon-hunt-about-encounter = Going berserk turns anger into frenzy, and fear into atrophy.
hunters-moon-hunt-about-drama = Each hunter visits one place and takes up to two actions there.
hunters-moon-hunt-about-tracking = Each hunter goes to a place and takes one action. Then enter the beast’s.
hunters-moon-hunt-about-battle = You decide when the beast withdraws. Drag the rows to set the order.
hunters-moon-hunt-about-aftermath = Pick a hunter to eat, upgrade or store meat, or to give them the MVP title.
hunters-moon-hunt-about-escaped = Each hunter who let it go rolls a flight penalty.
hunters-moon-hunt-about-done = These are the changes since the hunt began. Untick any that was only for tonight.
hunters-moon-hunt-yet-to-act = Yet to act
hunters-moon-hunt-extra-left = Has an extra action left in this round
hunters-moon-hunt-reveal = Reveal to the table
hunters-moon-hunt-reveal-to-table = Still hidden. Press one to reveal it to the table
hunters-moon-hunt-every-place = Every place
hunters-moon-hunt-next-turn = Next: { $who }
hunters-moon-hunt-all-check = Every hunter rolls
hunters-moon-hunt-all-check-title = Pick the skill that every hunter rolls
hunters-moon-hunt-end-round = End round
hunters-moon-hunt-end-battle = End the battle
hunters-moon-hunt-obstructed = The beast is obstructed: its action will do nothing.
hunters-moon-hunt-manhunter = This round every hunter’s attack deals +{ $amount }.
hunters-moon-hunt-public = public
hunters-moon-hunt-known-to = known to { $who }
hunters-moon-hunt-by-chance = By chance
hunters-moon-hunt-included = Included
hunters-moon-hunt-nullified = Nullified
hunters-moon-hunt-beast-here = The beast is here
hunters-moon-hunt-found = Found: { $what }

## A picked sheet

hunters-moon-hunt-turn-any = What does { $who } do?
hunters-moon-hunt-turn-battle = { $who }: pick an attack and its target
hunters-moon-hunt-turn-drama = Where does { $who } go?
hunters-moon-hunt-turn-tracking = { $who }: pick a place and an action
hunters-moon-hunt-attack = Attack { $who }
hunters-moon-hunt-attack-all = Attack every enemy
hunters-moon-hunt-auxiliaries = Add an auxiliary, own or lent
hunters-moon-hunt-spend-extra = Spend an extra action
hunters-moon-hunt-recoil = Recoil { $amount }
hunters-moon-hunt-mutate = Mutate
hunters-moon-hunt-flee = Flee
hunters-moon-hunt-belongings = Belongings
hunters-moon-hunt-any-time = At any time
hunters-moon-hunt-at-the-table = At the table
hunters-moon-hunt-picks =
    { $count ->
        [one] Pick one item
       *[other] Pick { $count } items
    }
hunters-moon-hunt-pick-count = Items to pick
hunters-moon-hunt-spend = Spend: { $what }
hunters-moon-hunt-equip = Equip: { $what }
hunters-moon-hunt-give = Give something
hunters-moon-hunt-share-one = Share: { $what }
hunters-moon-hunt-sheet = Sheet and checks
hunters-moon-hunt-sheet-title = { $who }: pick any skill to check it
hunters-moon-hunt-change = Change the sheet
hunters-moon-hunt-harm = Harm from no attack
hunters-moon-hunt-edit = Name, skills and gear
hunters-moon-hunt-real-dice = Rolls real dice
hunters-moon-hunt-shares-all = Shares every secret
hunters-moon-hunt-absent = Player has left
hunters-moon-hunt-move-up = Earlier in order
hunters-moon-hunt-move-down = Later in order
hunters-moon-hunt-go = Goes to
hunters-moon-hunt-name-skill = { $what }: name the skill, or draw one
hunters-moon-hunt-random-skill = Random skill
hunters-moon-hunt-act-search = Look for the prize. You name the skill.
hunters-moon-hunt-act-survey = Learn the effect. A random environment skill.
hunters-moon-hunt-act-inquire = Learn the clue. A random society skill.
hunters-moon-hunt-act-include = A battle will be here. Judge if the skill fits.
hunters-moon-hunt-act-nullify = End its effect. Judge if the skill fits.
hunters-moon-hunt-act-obstruct = Cancel the beast’s action.
hunters-moon-hunt-act-relocate = Move the battle to another place.
hunters-moon-hunt-act-weakness = Make the weak point public.
hunters-moon-hunt-act-habit = Make the habit public.
hunters-moon-hunt-act-practice = The reward is up to you.
hunters-moon-hunt-act-location = Use the effect of this place.
hunters-moon-hunt-act-known = { $who } knows this already.
hunters-moon-hunt-act-public = It is public already.
hunters-moon-hunt-act-obstructed = The beast is obstructed already.
hunters-moon-hunt-act-lasting = It holds in the battle without this.
hunters-moon-hunt-beast-action = Enter its action
hunters-moon-hunt-beast-about = A change for the hunters, and one for itself.
hunters-moon-hunt-beast-title = What { $who } does
hunters-moon-hunt-on-hunters = To the hunters
hunters-moon-hunt-on-itself = To itself
hunters-moon-hunt-targets = Targets (one who is elsewhere suffers nothing)

## Changes

hunters-moon-hunt-change-title = Make the sheet of { $who } as it should be
hunters-moon-hunt-wound-events = Wounds
hunters-moon-hunt-wound-parts = Parts for each
hunters-moon-hunt-lethal = Calls for a death check

## Rolls and replies

hunters-moon-hunt-ask-check = { $who } · { $what }
hunters-moon-hunt-ask-draw = { $who } rolls for a random skill
hunters-moon-hunt-ask-mutation = { $who } rolls on the mutation table
hunters-moon-hunt-ask-aberrant = { $who } rolls for an aberrant ability
hunters-moon-hunt-ask-price = { $who } rolls a flight penalty
hunters-moon-hunt-ask-cure = A special! { $who } may cure a status
hunters-moon-hunt-ask-defence = How does { $who } defend?
hunters-moon-hunt-ask-damage = { $who } rolls damage against { $what }
hunters-moon-hunt-ask-last-call = Last call: does anybody sublimate?
hunters-moon-hunt-ask-no-victim = The attack hits nobody
hunters-moon-hunt-ask-wound = { $who } is wounded: roll for the part
hunters-moon-hunt-ask-part = { $what } picks where { $who } is wounded
hunters-moon-hunt-ask-any-part = Pick where { $who } is wounded
hunters-moon-hunt-ask-save = { $who } · { $what }
hunters-moon-hunt-ask-action = { $who } at { $what }: action { $number } of 2
hunters-moon-hunt-ask-curtain = { $who } has something to read in private
hunters-moon-hunt-ask-mvp = Name an MVP before the first roll?
hunters-moon-hunt-ask-reroll = { $who } is the MVP: reroll this die?
hunters-moon-hunt-ask-convert = { $who } gains { $what }. Convert an ability?
hunters-moon-hunt-reply-roll = Roll
hunters-moon-hunt-reply-dodge = Dodge
hunters-moon-hunt-reply-block = { $who } blocks
hunters-moon-hunt-reply-apply = Apply damage
hunters-moon-hunt-reply-finish-attack = Finish the attack
hunters-moon-hunt-reply-break = Break the weapon
hunters-moon-hunt-break-about = No wound, but the weapon is lost.
hunters-moon-hunt-reply-end = End the turn
hunters-moon-hunt-reply-read = Read the secrets now
hunters-moon-hunt-reply-name = { $who }
hunters-moon-hunt-reply-keep = Keep the die
hunters-moon-hunt-reply-reroll = Reroll
hunters-moon-hunt-reply-none-defence = No defence
hunters-moon-hunt-reply-none-cure = Cure nothing
hunters-moon-hunt-reply-none-mvp = No MVP
hunters-moon-hunt-reply-none-convert = Convert nothing
hunters-moon-hunt-convert = Convert { $what }
hunters-moon-hunt-convert-about = A converted ability is given up for a new skill.
hunters-moon-hunt-learn-skill = Pick the skill to learn in its place
hunters-moon-hunt-learn-none = Learn no skill
hunters-moon-hunt-dice-pool = { $count }d6
hunters-moon-hunt-needs = Needs { $target }
hunters-moon-hunt-force = Forced success
hunters-moon-hunt-pick-skill = Press another skill to name it.
hunters-moon-hunt-pick-start = Press a learnt skill to start from it.
hunters-moon-hunt-draw-about = The first die gives the column, and the other two the row.
hunters-moon-hunt-roll-about = Press Roll, or type the faces of real dice below.
hunters-moon-hunt-type-dice = Real dice: { $example } ⏎
hunters-moon-hunt-bad-dice =
    { $count ->
        [one] Type one face, from 1 to 6.
       *[other] Type { $count } faces, each from 1 to 6.
    }
hunters-moon-hunt-will-take = { $who } will take { $amount } damage
hunters-moon-hunt-sublimation = Sublimation
hunters-moon-hunt-sublimate-avenger = Spend 1 passion to double their own attack’s damage.
hunters-moon-hunt-sublimate-manhunter = Spend 1 passion: hunters deal more damage this round.
hunters-moon-hunt-sublimate-entered = Spend 1 passion, and enter the effect from your book.
hunters-moon-hunt-passion-about = { $who } spends 1 passion to turn this die.†
hunters-moon-hunt-object = Rewind
hunters-moon-hunt-object-about = Go back to before the damage, so that a player can sublimate.

## Secrets

hunters-moon-hunt-hand-over = Hand over the laptop
hunters-moon-hunt-hand-over-about = Your view closes, and the curtain calls { $who }. They read what they found, and keep or share it.
hunters-moon-hunt-keep = Keep it to myself
hunters-moon-hunt-share = Share with everybody
hunters-moon-hunt-share-which = If you share, share these
hunters-moon-hunt-what-you-know = What you have found out
hunters-moon-hunt-know-nothing = Nothing yet.

## The aftermath

hunters-moon-hunt-carve = A piece of { $what } ({ $who }) goes to
hunters-moon-hunt-piece-each = A piece for each
hunters-moon-hunt-holds-meat = Has fresh meat to use
hunters-moon-hunt-no-meat = This hunter has no meat.
hunters-moon-hunt-no-weapon = There is no weapon to upgrade.
hunters-moon-hunt-eat = Eat the meat
hunters-moon-hunt-eat-aberrant = Eat: aberrant ability
hunters-moon-hunt-eat-learn = Eat: choose an ability
hunters-moon-hunt-store = Store
hunters-moon-hunt-stored = Stored: { $what } × { $count }
hunters-moon-hunt-upgrade = Upgrade a weapon
hunters-moon-hunt-upgrade-ability = Pick the ability that it carries
hunters-moon-hunt-upgrade-carries = With an ability
hunters-moon-hunt-upgrade-own = Or the name of another upgrade from your book
hunters-moon-hunt-upgrade-unnamed = Type the upgrade’s name first.
hunters-moon-hunt-mvp-is = { $who } is the MVP.
hunters-moon-hunt-mvp-none = No attack made an MVP. You may name one.
hunters-moon-hunt-mvp-name = Name as MVP
hunters-moon-hunt-mvp-hand-over = Receive the MVP title
hunters-moon-hunt-mvp-title = The title goes to { $who }
hunters-moon-hunt-mvp-reason = The MVP’s reason
hunters-moon-hunt-mvp-fair = The reason is fair
hunters-moon-hunt-price-about = Only a 5 is computed. Apply any other result from your book.
hunters-moon-hunt-finish = Save to the campaign
hunters-moon-hunt-carry-nothing = No sheet has changed. The campaign keeps the log.
hunters-moon-hunt-carry-missing = This hunt’s campaign is missing. Saving brings it back, from its last backup or else from this hunt.
hunters-moon-hunt-carry-practice = This is only practice, so nothing is saved.
hunters-moon-hunt-carry-unsaved = The campaign could not be saved, so the hunt stays open. Try again.
hunters-moon-hunt-end = The hunt is over
hunters-moon-hunt-end-hunters = The beast is slain
hunters-moon-hunt-end-beast = The beast lives on
hunters-moon-hunt-survived = Survived
hunters-moon-hunt-to-campaign = Back to the campaign

## Overrides

hunters-moon-hunt-set-phase = Set the phase
hunters-moon-hunt-add-foe = Bring in a foe
hunters-moon-hunt-set-place = Edit a place
hunters-moon-hunt-set-table = Battle table
hunters-moon-hunt-set-ability = Edit an ability
hunters-moon-hunt-set-rules = House rules
hunters-moon-hunt-set-book = Book numbers
hunters-moon-hunt-call-off = End the hunt early
hunters-moon-hunt-call-off-about = Go on to the aftermath.
hunters-moon-hunt-time = Time of night
hunters-moon-hunt-foes-known = A copy of
hunters-moon-hunt-foes-blank = A blank sheet
hunters-moon-hunt-table-about = Slots fill from the first. Chance fills the rest.
hunters-moon-hunt-skills = Skills
hunters-moon-hunt-gaps = Gaps
hunters-moon-hunt-name = Name
hunters-moon-hunt-mutated = Mutation
hunters-moon-hunt-berserk-count = Times berserk

## Small words

hunters-moon-hunt-picked-part = (attacker picks)
hunters-moon-hunt-wound-test = † How much damage makes a wound is our stand-in. Change it under Improvise, Book numbers.
hunters-moon-hunt-put-out = Skills lost to wounds: { $skills }
hunters-moon-hunt-drag-to-place = Drag each hunter’s row to a place

## Improvising

hunters-moon-hunt-improvise = Improvise
hunters-moon-hunt-improvise-waits = The action in hand waits, and goes on afterwards.
hunters-moon-hunt-the-hunt = The whole hunt
hunters-moon-hunt-free-check = Make a check
hunters-moon-hunt-exact = Only a correction: no rule follows
hunters-moon-hunt-bonus = Bonus or penalty
hunters-moon-hunt-bonus-about = It adds itself to the next roll of its kind, and is then used up.
hunters-moon-hunt-bonus-check = Next check
hunters-moon-hunt-bonus-damage = Next damage
hunters-moon-hunt-bonus-check-due = Next check { $amount }
hunters-moon-hunt-bonus-damage-due = Next damage { $amount }
hunters-moon-hunt-note = A note in the log
hunters-moon-hunt-note-secret = Only for me
hunters-moon-hunt-join = A hunter joins
hunters-moon-hunt-join-known = From the campaign
hunters-moon-hunt-join-like = A new hunter who fights like
hunters-moon-hunt-join-new = From nothing
hunters-moon-hunt-set-things = Items and tables
hunters-moon-hunt-item-unknown = Enter what it does.
hunters-moon-hunt-use-order = Use as the order
hunters-moon-hunt-use-order-about = Those who passed act before the foes, and those who failed after.
hunters-moon-hunt-go-back = Go back to here
hunters-moon-hunt-go-back-about = All of this is taken back. Redo brings it back until you do something new.
hunters-moon-hunt-save-log = Save as text
hunters-moon-hunt-substitute = Start from another skill
hunters-moon-hunt-will-wound = This will wound.
hunters-moon-hunt-no-wound = This will not wound.
hunters-moon-hunt-wound-takes = A wound would take { $amount }.
hunters-moon-hunt-carved = { $what }: gone to { $who }
hunters-moon-hunt-carry-joined = { $who } joined tonight, and stays in the campaign.
hunters-moon-hunt-ask-item = { $who } rolls damage for { $what }
hunters-moon-hunt-aberrant-die-1 = The first of three dice gives the table: odd is the basic one, and even Slaughter Cycle.
hunters-moon-hunt-aberrant-die-2 = The second of three dice gives the category in that table.
hunters-moon-hunt-aberrant-die-3 = The last die gives the ability in that category.
hunters-moon-hunt-aberrant-face = This { $face } gives: { $what }

## Dice and tables

hunters-moon-hunt-dice-line = Roll: 2d6+1>=8 ⏎
hunters-moon-hunt-secret-line = Secret: 2d6 ⏎
hunters-moon-hunt-rolls-open = Rolls are open. Press to roll in secret
hunters-moon-hunt-rolls-secret = Rolls are secret. Press to roll in the open
hunters-moon-hunt-in-secret = In secret
hunters-moon-hunt-tables = Tables
hunters-moon-hunt-tables-about = Press a table to roll on it.
hunters-moon-hunt-no-tables = No tables yet. Add one, and paste its entries one a line.
hunters-moon-hunt-table-faces = With real dice, type their faces here first

## The story

hunters-moon-hunt-read-aloud = Read aloud
hunters-moon-hunt-notes = My notes
hunters-moon-hunt-recall = Where you left off
hunters-moon-hunt-carry-on = Carry on

## The stage

hunters-moon-hunt-press-a-hunter = Press a hunter to read their sheet.
hunters-moon-hunt-clues = Shared clues
hunters-moon-hunt-no-clues = What you share is pinned here.
hunters-moon-hunt-show-moment = Show the table
hunters-moon-hunt-clings-on = It clings on
hunters-moon-hunt-slain = Slain!
hunters-moon-hunt-moment-slain = { $who } is slain!
hunters-moon-hunt-moment-slain-about = It will hunt no more.
hunters-moon-hunt-moment-last-blow = { $who } struck the last blow.
hunters-moon-hunt-moment-dead = { $who } is dead
hunters-moon-hunt-moment-dead-about = Let them have their last words.
hunters-moon-hunt-moment-incapacitated = { $who } is down!
hunters-moon-hunt-moment-incapacitated-about = The others must finish this battle alone.
hunters-moon-hunt-moment-wound = { $who } is wounded in the { $part }!
hunters-moon-hunt-moment-wound-about = That one will not close before dawn.
hunters-moon-hunt-moment-frenzy = { $who } flies into a frenzy!
hunters-moon-hunt-moment-frenzy-about = One more die of damage, dealt and taken.
hunters-moon-hunt-moment-atrophy = Terror grips { $who }!
hunters-moon-hunt-moment-atrophy-about = Atrophy: the hands shake, and attack checks are harder.
hunters-moon-hunt-moment-appears = { $who }
hunters-moon-hunt-moment-appears-about = Something steps into the moonlight.
hunters-moon-hunt-moment-arrives = { $who } joins the hunt!
hunters-moon-hunt-moment-arrives-about = Not a moment too soon.
hunters-moon-hunt-reveal-beast = Reveal the beast
