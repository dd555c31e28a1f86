## Roles, teams and boxes

one-night-role-doppelganger = Doppelgänger
one-night-role-werewolf = Werewolf
one-night-role-minion = Minion
one-night-role-mason = Mason
one-night-role-seer = Seer
one-night-role-robber = Robber
one-night-role-troublemaker = Troublemaker
one-night-role-drunk = Drunk
one-night-role-insomniac = Insomniac
one-night-role-villager = Villager
one-night-role-hunter = Hunter
one-night-role-tanner = Tanner
one-night-role-oracle = Oracle
one-night-role-copycat = Copycat
one-night-role-vampire = Vampire
one-night-role-master = The Master
one-night-role-count = The Count
one-night-role-renfield = Renfield
one-night-role-diseased = Diseased
one-night-role-cupid = Cupid
one-night-role-instigator = Instigator
one-night-role-priest = Priest
one-night-role-assassin = Assassin
one-night-role-apprentice-assassin = Apprentice Assassin
one-night-role-sentinel = Sentinel
one-night-role-alien = Alien
one-night-role-synthetic-alien = Synthetic Alien
one-night-role-groob = Groob
one-night-role-zerb = Zerb
one-night-role-body-snatcher = Body Snatcher
one-night-role-cow = Cow
one-night-role-alpha-wolf = Alpha Wolf
one-night-role-mystic-wolf = Mystic Wolf
one-night-role-apprentice-tanner = Apprentice Tanner
one-night-role-leader = Leader
one-night-role-thing = Thing
one-night-role-apprentice-seer = Apprentice Seer
one-night-role-paranormal-investigator = Paranormal Investigator
one-night-role-marksman = Marksman
one-night-role-nostradamus = Nostradamus
one-night-role-psychic = Psychic
one-night-role-witch = Witch
one-night-role-pickpocket = Pickpocket
one-night-role-village-idiot = Village Idiot
one-night-role-aura-seer = Aura Seer
one-night-role-gremlin = Gremlin
one-night-role-rascal = Rascal
one-night-role-squire = Squire
one-night-role-beholder = Beholder
one-night-role-revealer = Revealer
one-night-role-exposer = Exposer
one-night-role-empath = Empath
one-night-role-curator = Curator
one-night-role-mortician = Mortician
one-night-role-dream-wolf = Dream Wolf
one-night-role-bodyguard = Bodyguard
one-night-role-blob = Blob
one-night-role-prince = Prince
one-night-role-cursed = Cursed
one-night-team-village = Village team
one-night-team-werewolf = Werewolf team
one-night-team-own = Own team
one-night-team-vampire = Vampire team
one-night-team-alien = Alien team
one-night-side-village = Village
one-night-side-werewolf = Werewolves
one-night-side-tanner = Tanner
one-night-side-assassin = Assassin
one-night-side-apprentice-assassin = Apprentice Assassin
one-night-side-synthetic-alien = Synthetic Alien
one-night-side-apprentice-tanner = Apprentice Tanner
one-night-side-mortician = Mortician
one-night-side-blob = Blob
one-night-side-vampire = Vampires
one-night-side-alien = Aliens
one-night-box-base = Base box
one-night-box-daybreak = Daybreak
one-night-box-vampire = Vampire
one-night-box-alien = Alien
one-night-box-bonus = Bonus packs

## The lesson

one-night-lesson-deal = Everybody gets one secret card
one-night-lesson-deal-about = Most of you are on the village team; one or two may be werewolves. Three more cards lie face down in the centre, so nobody knows which roles are really in play.
one-night-lesson-night = At night, cards are seen and swapped
one-night-lesson-night-about = You act as the card that you were dealt, but you win or lose by the card that you hold at dawn. You may have become a werewolf without knowing it.
one-night-lesson-curtain = The laptop goes round
one-night-lesson-curtain-about = When it names you, turn it away from the others and hold the space bar. Everybody makes the same number of picks: if your role has nothing to do, you get a hunch to guess instead.
one-night-lesson-vote = By day, talk, and then vote once
one-night-lesson-vote-about = Say whatever you like, true or false. Then everybody votes at once for another player. Whoever has the most votes dies, if they have at least two.
one-night-lesson-winning = Catch one werewolf
one-night-lesson-winning-about = The village wins if a werewolf dies. The werewolves win if none does. The Tanner, when he is in the deck, wins only by dying.

## Setup

one-night-preset-first-game = First game
one-night-preset-suspects = Suspects
one-night-preset-double-take = Double take
one-night-preset-brotherhood = Brotherhood
one-night-preset-about-first-game = The simplest roles, for a table that is new to the game.
one-night-preset-about-suspects = The Tanner wants to die, so looking guilty proves nothing.
one-night-preset-about-double-take = With the Doppelgänger, two players may truly have had the same role.
one-night-preset-about-brotherhood = Two Masons can vouch for each other, and so can two liars.
one-night-preset-about-own = A deck of your own.
one-night-preset-first-light = First light
one-night-preset-the-pack = The pack
one-night-preset-relics = Relics
one-night-preset-first-bite = First bite
one-night-preset-daggers = Daggers
one-night-preset-epic-battle = Epic Battle
one-night-preset-first-contact = First contact
one-night-preset-rivals = Rivals
one-night-preset-about-first-light = A gentle start with Daybreak: a Witch, a wolf who looks, and a card left face up.
one-night-preset-about-the-pack = The Alpha Wolf makes a new werewolf, who does not know it.
one-night-preset-about-relics = A shield keeps one card safe, and an artifact may change somebody’s role.
one-night-preset-about-first-bite = Your first vampires. Everybody has a mark as well as a card.
one-night-preset-about-daggers = The Assassin hunts a mark, and his Apprentice hunts him.
one-night-preset-about-epic-battle = Werewolves, vampires and the village. If all three are left among the players, the vote kills two.
one-night-preset-about-first-contact = Your first aliens. The roles get new instructions in every game.
one-night-preset-about-rivals = Groob and Zerb each want the other dead, and the Leader needs both alive.
one-night-deck-short =
    { $count ->
        [one] Add one more card.
       *[other] Add { $count } more cards.
    }
one-night-deck-long =
    { $count ->
        [one] Take one card out.
       *[other] Take { $count } cards out.
    }
one-night-deck-size = { $count } of { $needed } cards
one-night-deck-costs =
    { $laps ->
        [one] +1 lap
       *[other] +{ $laps } laps
    }
one-night-deck-tab-decks = Decks
one-night-deck-tab-cards = Cards
one-night-deck-random = Random deck
one-night-deck-save = Save this deck
one-night-deck-name = A name for this deck
one-night-deck-name-needed = Type a name for the deck first.
one-night-deck-saved-for = Your own deck, saved for { $count } players. Tonight: { $laps }.
one-night-deck-delete = Delete this deck
one-night-deck-deleted = Deck “{ $name }” was deleted.
one-night-deck-replaced = Deck “{ $name }” was replaced.
one-night-deck-search = Search for a role
one-night-deck-clear = Empty deck
one-night-deck-take-out = Take out: { $role }
one-night-deck-hide-box = Hide this box’s cards and decks.
one-night-deck-show-box = Show this box’s cards and decks.
one-night-deck-last-box = One box must stay on show.
one-night-deck-no-presets = No ready-made deck uses only these boxes. Show another box, or take a random deck.
one-night-deck-nothing-found = No role has that name.
one-night-too-many-copies =
    { $most ->
        [one] The box has only one { $role } card.
       *[other] The box has only { $most } { $role } cards.
    }
one-night-centre-size = The centre holds 3 cards, not { $count }.
one-night-advice-few-monsters =
    { $count ->
        [0] With no monster there is nobody to hunt.
       *[other] A single monster often ends up in the centre. Two make a better game.
    }
one-night-advice-lone-mason = A single Mason has nobody to meet. Use both or neither.
one-night-advice-long-night = A night of { $laps } laps drags. Take out a card that adds laps.
one-night-advice-small-epic = Two kinds of monster make an Epic Battle, which is best with 6 or more players.
one-night-laps =
    { $laps ->
        [one] 1 lap
       *[other] { $laps } laps
    }
one-night-laps-between = { $least }–{ $most } laps
one-night-length = { $laps } · about { $minutes } minutes
one-night-night-length = Night: { $minutes } min
one-night-night-length-half = Night: { $minutes }½ min
one-night-recommended = Recommended: the quickest that suits this deck and this table.
one-night-drawn = To keep the night to two laps, the app picks { $picks }.
one-night-drawn-whole = for the { $role }
one-night-drawn-later = the { $role }’s looks after the first
one-night-drawn-doppelganger-copy = whom the Doppelgänger copies
one-night-drawn-doppelganger-borrowed = the action that she borrows
one-night-drawn-copycat-whole = which card the Copycat copies
one-night-drawn-alpha-wolf-whole = who gets the Alpha Wolf’s card
one-night-drawn-sentinel-whole = who gets the shield
one-night-drawn-curator-whole = who gets the artifact
one-night-drawn-witch-later = with whom the Witch swaps
one-night-drawn-vampire-whole = whom the vampires bite
one-night-drawn-alien-whole = whose card the aliens see
one-night-drawn-werewolf-whole = which centre card a lone wolf sees
one-night-drawn-double = { $pick } (only for a Doppelgänger)
one-night-drawn-sometimes = { $pick } (on some nights)
one-night-refit = The deck changed for { $count } players.
one-night-refit-added = In: { $roles }.
one-night-refit-dropped = Out: { $roles }.
one-night-in-wake-order = In the order in which they wake
one-night-new = New
one-night-new-to = New to { $count }
one-night-setting-lone-wolf = Lone wolf
one-night-setting-lone-wolf-about = A werewolf who wakes alone may look at a centre card.
one-night-setting-bonus-artifacts = Bonus artifacts
one-night-setting-bonus-artifacts-about = Six more artifacts join the Curator’s pile.
one-night-setting-ripples = Ripples
one-night-setting-ripples-about = Something odd may happen just before dawn.
one-night-discussion = Discussion

## The night

one-night-visit-night = Night
one-night-visit-vote = Vote
one-night-visit-ripple = Ripple
one-night-visit-deal = The deal
one-night-visit-mark-check = Mark check
one-night-visit-last-look = Last look
one-night-step-point = Pointing
one-night-step-mark-check = Mark check
one-night-step-rivals = Rivals
one-night-step-last-look = Last look
one-night-step-ripple = Ripple
one-night-centre = Centre { $letter }
one-night-word-yes = Yes
one-night-word-no = No
one-night-word-left = Left (clockwise)
one-night-word-right = Right
one-night-word-cards = Cards
one-night-word-marks = Marks
one-night-hunch-werewolf = Who will be a werewolf at dawn?
one-night-hunch-trust = Who will end up on the village team?
one-night-hunch-dies = Who will die at the vote?
one-night-hunch-keeps = Who will still have their dealt card at dawn?
one-night-hunch-centre-werewolf = Which centre card will be a werewolf at dawn?
one-night-hunch-centre-village = Which centre card will be a village card at dawn?
one-night-hunch-vampire = Who will be a vampire at dawn?
one-night-hunch-alien = Who will be an alien at dawn?
one-night-hunch-survives = Will you survive the vote?
one-night-choose-below = Pick below, then confirm.
one-night-remember = Remember what you know
one-night-shows-later = You will see what came of it in lap { $lap }.
one-night-nothing-new = Nothing new for you in this lap.
one-night-you-were-dealt = You were dealt: { $role }.
one-night-acts-later = Your role’s moment comes in lap { $lap }.
one-night-more-laps = The laptop comes round again. Anything still to be shown to you comes then.
one-night-last-lap = This shows only what you know. Somebody may have moved cards.

## Why a card cannot be picked

one-night-barred-own = You cannot pick your own card.
one-night-barred-centre = This choice takes a player, not a centre card.
one-night-barred-player = This choice takes a centre card, not a player.
one-night-barred-picked = You have picked this card already.
one-night-barred-decline = This choice cannot be skipped.
one-night-barred-shield = A shield lies on this card.
one-night-barred-face-up = This card is face up already.
one-night-barred-artifact = This player has an artifact already.
one-night-barred-teammate = This player is one of your own.
one-night-barred-bitten = This player has been bitten.
one-night-barred-reach = Your action does not reach this player.
one-night-barred-word = This time, pick one of the buttons below the table.

## The day and the vote

one-night-phase-day = Day
one-night-day-title =
    { $kind ->
        [werewolf] Day breaks. Who is a werewolf now?
        [vampire] Day breaks. Who is a vampire now?
        [alien] Day breaks. Who is an alien now?
       *[any] Day breaks. Who are the monsters now?
    }
one-night-to-talk = to talk
one-night-face-up = Face up: { $role }.
one-night-point-together = Vote by pointing
one-night-point-now = Point!
one-night-vote-in-secret = Vote in secret
one-night-vote-secret = Vote for the player who should die
one-night-vote-cast = Your vote is in
one-night-vote-cast-about = Nobody sees it until the cards are turned over.
one-night-votes-in = The votes are in. Turn over the cards!
one-night-back-to-talk = Back to the discussion
one-night-count-title = Get ready to point at one other player
one-night-entry-title = Keep pointing! Who is { $name } pointing at?
one-night-entry-complete = Are these the votes?
one-night-entry-check = To correct a vote, press the voter.
one-night-entry-previous = Previous voter
one-night-entry-alone = { $name }, who should die?
one-night-confirm-votes = Confirm the votes
one-night-more = More
one-night-going-home-who = Who has to go home? Their card stays in play, and can be voted for. This cannot be undone.
one-night-going-home-not-now = One player has to stay to finish the game.

## Who won, and why

one-night-verdict = { $winners }, because { $reason }.
one-night-verdict-alone = { $winners }.
one-night-verdict-of-one-team = { $winners }: { $why }.
one-night-wins-village = The village wins
one-night-wins-werewolf = The werewolf team wins
one-night-wins-tanner = The Tanner wins alone
one-night-wins-village-tanner = The village and the Tanner win
one-night-wins-nobody = Nobody wins
one-night-wins-vampire = The vampire team wins
one-night-wins-alien = The alien team wins
one-night-winners = Winners: { $winners }.
one-night-because-wolf-died = a werewolf died
one-night-because-wolf-and-tanner-died = a werewolf and the Tanner both died
one-night-because-tanner-died =
    { $kind ->
        [werewolf] the Tanner died and no werewolf did
        [vampire] the Tanner died and no vampire did
        [alien] the Tanner died and no alien did
       *[any] the Tanner died and no monster did
    }
one-night-because-wolves-lived = no werewolf died
one-night-because-minion-died = there was no werewolf and the Minion died
one-night-because-minion-and-tanner-died = there was no werewolf, and the Minion and the Tanner died
one-night-because-minion-lived = there was no werewolf and the Minion outlived an innocent
one-night-because-peace =
    { $kind ->
        [werewolf] there was no werewolf and nobody died
        [vampire] there was no vampire and nobody died
        [alien] there was no alien and nobody died
       *[any] there was no monster and nobody died
    }
one-night-because-innocent-died =
    { $kind ->
        [werewolf] there was no werewolf, yet somebody died
        [vampire] there was no vampire, yet somebody died
        [alien] there was no alien, yet somebody died
       *[any] there was no monster, yet somebody died
    }
one-night-shot = Shot
one-night-heartbroken = Died of love
one-night-protected = Protected
one-night-snatched = Snatched card
one-night-voted-for = voted for { $name }
one-night-in-the-centre = In the centre

## The pages after the result

one-night-page-result = Result
one-night-page-recap = The night
one-night-page-hunches = Hunches
one-night-page-why = Why
one-night-page-claims = Claims
one-night-page-odds = Odds
one-night-recap = What really happened
one-night-recap-truth = The whole truth
one-night-recap-as = As { $name } saw it
one-night-recap-first = This is where the night began.
one-night-recap-last = This is where the night ended.
one-night-recap-dealt = These cards were dealt. Step through the night, or press a player to see it through their eyes.
one-night-recap-dealt-to = { $name } was dealt: { $role }.
one-night-recap-fooled =
    { $count ->
        [0] At dawn nobody was mistaken about their team.
       *[other] { $names } woke up on another team and never knew.
    }
one-night-recap-right = At dawn { $name } believed the truth: { $role }.
one-night-recap-wrong = At dawn { $name } believed: { $belief }. The truth: { $role }.
one-night-recap-unsure = At dawn { $name } could not know their role. It was: { $role }.
one-night-recap-stand-in = Chance, and not a player, answered for: { $roles }.
one-night-recap-play = Play
one-night-recap-stop = Stop
one-night-recap-table = Show the night on the table
one-night-recap-chart = Show the night as a chart
one-night-dealt = Dealt
one-night-dawn = Dawn
one-night-lane = { $place }: dealt { $dealt }, at dawn { $dawn }
one-night-lane-unknown = unknown
one-night-claim-whose = Who says that they were dealt this card: { $role }?
one-night-claim-title = Who told the truth?
one-night-claim-none = Nothing was noted. Next time, press a player by day to put their words on the table.
one-night-claim-true = True
one-night-claim-mistaken = Honestly mistaken
one-night-claim-lie = A lie
one-night-claim-said = Claimed: { $role }
one-night-claim-believed = Believed: { $role }
one-night-claim-was = Ended as: { $role }
one-night-claim-dealt = Was dealt: { $role }
one-night-guess-werewolf = is a werewolf
one-night-guess-trust = is village
one-night-guess-dies = dies
one-night-guess-keeps = keeps the card
one-night-guess-centre-werewolf = is a werewolf
one-night-guess-centre-village = is village
one-night-guess-vampire = is a vampire
one-night-guess-alien = is an alien
one-night-guess-survives =
    { $answer ->
        [no] dies
       *[yes] survives
    }

## What a badge on a seat says

one-night-badge-died = died
one-night-badge-went-home = Went home
one-night-badge-picked = already picked
one-night-badge-number = number { $number }
one-night-badge-shield = under a shield
one-night-badge-artifact = has an artifact
one-night-badge-fourth = the Alpha Wolf’s extra card
one-night-badge-drawn = the app picked
one-night-badge-suspects = suspects { $name }
one-night-badge-conflict = says what cannot all be true
one-night-badge-will-vote = means to vote for { $name }
one-night-badge-points-at = points at { $name }

## Answers that are refused, which only a written case or an edited file can give

one-night-real-too-many = The deck has only { $most } of this card: { $role }.
one-night-real-artifact-twice = Two players cannot hold the same artifact.
one-night-bots-need-laps = Bots play only when the laptop goes round.
one-night-bot-speaks-for-itself = A bot makes its own statements.
one-night-call-the-vote-first = Call the vote first, so that the bots can cast theirs.
one-night-statement-places = The number of places in this kind of statement must be { $count }.
one-night-never-said = That statement is not on the table.
one-night-entry-twice = Seat { $seat } has two entries for “{ $act }”.
one-night-entry-illegal = Seat { $seat }, “{ $act }”: { $why }
one-night-entry-unasked = Seat { $seat } is never asked for the “{ $act }” pick { $pick }.
