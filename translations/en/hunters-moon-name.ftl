## Columns

hunters-moon-name-column-society = Society
hunters-moon-name-column-head = Head
hunters-moon-name-column-arms = Arms
hunters-moon-name-column-torso = Torso
hunters-moon-name-column-legs = Legs
hunters-moon-name-column-environment = Environment

## Skills

hunters-moon-name-skill-cower = Cower
hunters-moon-name-skill-not-think = Not Think
hunters-moon-name-skill-talk = Talk
hunters-moon-name-skill-keep-silent = Keep Silent
hunters-moon-name-skill-sell = Sell
hunters-moon-name-skill-convey = Convey
hunters-moon-name-skill-make = Make
hunters-moon-name-skill-remember = Remember
hunters-moon-name-skill-threaten = Threaten
hunters-moon-name-skill-deceive = Deceive
hunters-moon-name-skill-rage = Rage
hunters-moon-name-skill-listen = Listen
hunters-moon-name-skill-senses = Senses
hunters-moon-name-skill-find = Find
hunters-moon-name-skill-react = React
hunters-moon-name-skill-insight = Insight
hunters-moon-name-skill-brain = Brain
hunters-moon-name-skill-think = Think
hunters-moon-name-skill-foresee = Foresee
hunters-moon-name-skill-shout = Shout
hunters-moon-name-skill-mouth = Mouth
hunters-moon-name-skill-bite = Bite
hunters-moon-name-skill-operate = Operate
hunters-moon-name-skill-punch = Punch
hunters-moon-name-skill-slash = Slash
hunters-moon-name-skill-main-arm = Main Arm
hunters-moon-name-skill-shoot = Shoot
hunters-moon-name-skill-grab = Grab
hunters-moon-name-skill-throw = Throw
hunters-moon-name-skill-off-arm = Off Arm
hunters-moon-name-skill-stab = Stab
hunters-moon-name-skill-swing = Swing
hunters-moon-name-skill-choke = Choke
hunters-moon-name-skill-bar = Bar
hunters-moon-name-skill-lungs = Lungs
hunters-moon-name-skill-stop = Stop
hunters-moon-name-skill-keep-still = Keep Still
hunters-moon-name-skill-receive = Receive
hunters-moon-name-skill-heart = Heart
hunters-moon-name-skill-deflect = Deflect
hunters-moon-name-skill-evade = Evade
hunters-moon-name-skill-fall = Fall
hunters-moon-name-skill-gut = Gut
hunters-moon-name-skill-endure = Endure
hunters-moon-name-skill-close-in = Close In
hunters-moon-name-skill-run = Run
hunters-moon-name-skill-kick = Kick
hunters-moon-name-skill-main-leg = Main Leg
hunters-moon-name-skill-jump = Jump
hunters-moon-name-skill-set-trap = Set Trap
hunters-moon-name-skill-crouch = Crouch
hunters-moon-name-skill-off-leg = Off Leg
hunters-moon-name-skill-slide = Slide
hunters-moon-name-skill-stomp = Stomp
hunters-moon-name-skill-walk = Walk
hunters-moon-name-skill-bear-heat = Bear Heat
hunters-moon-name-skill-rest = Rest
hunters-moon-name-skill-wait = Wait
hunters-moon-name-skill-capture = Capture
hunters-moon-name-skill-hide = Hide
hunters-moon-name-skill-chase = Chase
hunters-moon-name-skill-balance = Balance
hunters-moon-name-skill-appear = Appear
hunters-moon-name-skill-corner = Corner
hunters-moon-name-skill-not-rest = Not Rest
hunters-moon-name-skill-bear-cold = Bear Cold

## Abilities

hunters-moon-name-ability-basic-attack = Basic Attack
hunters-moon-name-ability-paper-thin = Paper-Thin
hunters-moon-name-ability-flurry = Flurry
hunters-moon-name-ability-blaze = Blaze
hunters-moon-name-ability-hot-wind = Hot Wind
hunters-moon-name-ability-feint = Feint
hunters-moon-name-ability-focus = Focus
hunters-moon-name-ability-buddy = Buddy
hunters-moon-name-ability-pincushion = Pincushion
hunters-moon-name-ability-great-shears = Great Shears
hunters-moon-name-ability-endemic = Endemic
hunters-moon-name-ability-extra-limbs = Extra Limbs
hunters-moon-name-ability-smokescreen = Smokescreen
hunters-moon-name-ability-lump = Lump
hunters-moon-name-ability-strange-tongue = Strange Tongue
hunters-moon-name-ability-flash = Flash
hunters-moon-name-ability-chill = Chill
hunters-moon-name-ability-stench = Stench
hunters-moon-name-ability-festering-teeth = Festering Teeth
hunters-moon-name-ability-air-sac = Air Sac
hunters-moon-name-ability-transform = Transform
hunters-moon-name-ability-evolution = Evolution
hunters-moon-name-ability-homeostasis = Homeostasis
hunters-moon-name-ability-grace = Grace
hunters-moon-name-ability-reconstruction = Reconstruction
hunters-moon-name-ability-neural-link = Neural Link
hunters-moon-name-ability-did-we-get-it = Did We Get It?
hunters-moon-name-ability-brute-strength = Brute Strength
hunters-moon-name-ability-adamant-strength = Adamant Strength
hunters-moon-name-ability-deft-hand = Deft Hand
hunters-moon-name-ability-rich = Rich
hunters-moon-name-ability-awakening-organ = Awakening Organ
hunters-moon-name-ability-space-warp = Space Warp
hunters-moon-name-ability-grasping-limb = Grasping Limb
hunters-moon-name-ability-venom-claw = Venom Claw
hunters-moon-name-ability-crushing-blow = Crushing Blow

## Items

hunters-moon-name-item-medical-kit = Medical Kit
hunters-moon-name-item-charm = Charm
hunters-moon-name-item-grenade = Grenade

## Upgrades

hunters-moon-name-upgrade-pursuit = Pursuit
hunters-moon-name-upgrade-plain = Plain
hunters-moon-name-upgrade-spirit = Spirit
hunters-moon-name-upgrade-uncanny = Uncanny

## Families

hunters-moon-name-family-fire = Fire
hunters-moon-name-family-spear = Spear
hunters-moon-name-family-knife = Knife
hunters-moon-name-family-luck = Luck
hunters-moon-name-family-gun = Shooting Tool

## Backgrounds

hunters-moon-name-background-avenger = Avenger
hunters-moon-name-background-manhunter = Manhunter
hunters-moon-name-background-magus = Magus

## Statuses

hunters-moon-name-status-bleeding = Bleeding
hunters-moon-name-status-burning = Burning
hunters-moon-name-status-hindered = Hindered
hunters-moon-name-status-bound = Bound
hunters-moon-name-status-serious-wound = Serious Wound
hunters-moon-name-status-shaken = Shaken

## Terms

hunters-moon-name-kind-hunter = Hunter
hunters-moon-name-kind-monobeast = Monobeast
hunters-moon-name-kind-upper = Upper species
hunters-moon-name-kind-killer = Hunter killer
hunters-moon-name-kind-device = Device
hunters-moon-name-state-active = Active
hunters-moon-name-state-incapacitated = Incapacitated
hunters-moon-name-state-fled = Fled
hunters-moon-name-state-dead = Dead
hunters-moon-name-state-retired = Retired
hunters-moon-name-mood-anger = Anger
hunters-moon-name-mood-fear = Fear
hunters-moon-name-berserk-frenzy = Frenzy
hunters-moon-name-berserk-atrophy = Atrophy
hunters-moon-name-phase-prep = Preparation
hunters-moon-name-phase-encounter = Encounter phase
hunters-moon-name-phase-drama = Drama phase
hunters-moon-name-phase-tracking = Tracking phase
hunters-moon-name-phase-battle = Battle phase
hunters-moon-name-phase-aftermath = Aftermath
hunters-moon-name-night-sundown = Sundown
hunters-moon-name-night-midnight = Midnight
hunters-moon-name-night-dawn = Dawn
hunters-moon-name-outcome-special = Special
hunters-moon-name-outcome-success = Success
hunters-moon-name-outcome-fumble = Fumble
hunters-moon-name-outcome-failure = Failure
hunters-moon-name-save-incapacitation = Incapacitation check
hunters-moon-name-save-death = Death check
hunters-moon-name-secret-prize = Hidden prize
hunters-moon-name-secret-effect = Location effect
hunters-moon-name-secret-clue = Clue
hunters-moon-name-act-search = Search
hunters-moon-name-act-survey = Survey
hunters-moon-name-act-inquire = Inquire
hunters-moon-name-act-include = Include
hunters-moon-name-act-nullify = Nullify
hunters-moon-name-act-obstruct = Obstruct
hunters-moon-name-act-relocate = Relocate
hunters-moon-name-act-weakness = Weak point
hunters-moon-name-act-habit = Habit
hunters-moon-name-act-practice = Practice
hunters-moon-name-act-location = Location effect
hunters-moon-name-type-attack = Attack
hunters-moon-name-type-support = Support
hunters-moon-name-type-auxiliary = Auxiliary
hunters-moon-name-type-passive = Passive
hunters-moon-name-group-general = General ability
hunters-moon-name-group-aberrant = Aberrant ability
hunters-moon-name-group-upper = Upper ability
hunters-moon-name-grade-normal = Meat (normal)
hunters-moon-name-grade-upper = Meat (upper)
hunters-moon-name-table-basic = Basic table
hunters-moon-name-table-slaughter = Slaughter Cycle
hunters-moon-name-table-mutation = Mutation table
hunters-moon-name-table-battle = Battle table
hunters-moon-name-field-base = Base morale
hunters-moon-name-field-morale = Morale
hunters-moon-name-field-emotion = Emotion
hunters-moon-name-field-mood = Mood
hunters-moon-name-field-berserk = Berserk
hunters-moon-name-field-passion = Passion
hunters-moon-name-field-extra = Extra action
hunters-moon-name-field-background = Background
hunters-moon-name-field-family = Weapon family
hunters-moon-name-term-modifier = Modifier
hunters-moon-name-term-mutation = Mutation
hunters-moon-name-blank = { $table } { $category }-{ $entry }
hunters-moon-name-phase-done = Carry-over
hunters-moon-name-field-state = State
hunters-moon-name-nothing-prize = Nothing is hidden here.
hunters-moon-name-nothing-effect = This place has no effect.
hunters-moon-name-nothing-clue = There is no clue here.
hunters-moon-name-term-special = Special
hunters-moon-name-term-own-frenzy = Attacker’s frenzy
hunters-moon-name-term-victim-frenzy = Victim’s frenzy
hunters-moon-name-roll-attack = Attack check
hunters-moon-name-roll-dodge = Dodge
hunters-moon-name-roll-block = Block
hunters-moon-name-roll-check = Check
hunters-moon-name-roll-use = Ability check
hunters-moon-name-roll-persuade = Persuade
hunters-moon-name-roll-draw = Random skill
hunters-moon-name-roll-damage = Damage
hunters-moon-name-roll-wound = Body part table
hunters-moon-name-roll-mutation = Mutation table
hunters-moon-name-roll-aberrant = Aberrant ability table
hunters-moon-name-roll-reroll = Reroll
hunters-moon-name-roll-price = Flight penalty

## Sums, the log and portraits

hunters-moon-name-family-combustible = Combustible
hunters-moon-name-field-portrait = Portrait
hunters-moon-name-term-bonus = Bonus
hunters-moon-name-term-unseen = Something unseen
hunters-moon-name-roll-item = Item
hunters-moon-name-amount-base = base morale
hunters-moon-name-amount-morale = morale
hunters-moon-name-amount-emotion = emotion
hunters-moon-name-amount-passion = passion
hunters-moon-name-amount-extra = count of extra actions
hunters-moon-name-portrait-blade = Blade
hunters-moon-name-portrait-torch = Torch
hunters-moon-name-portrait-spear = Spear
hunters-moon-name-portrait-gambler = Gambler
hunters-moon-name-portrait-nurse = Nurse
hunters-moon-name-portrait-boxer = Boxer
hunters-moon-name-portrait-student = Student
hunters-moon-name-portrait-veteran = Veteran
hunters-moon-name-portrait-lamplicker = Lamplicker
hunters-moon-name-portrait-moth = Moth
hunters-moon-name-portrait-hound = Hound
hunters-moon-name-portrait-spider = Spider
hunters-moon-name-portrait-angler = Angler
hunters-moon-name-portrait-stag = Stag
