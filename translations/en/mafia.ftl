## Roles

mafia-role-mafioso = Mafioso
mafia-role-detective = Detective
mafia-role-doctor = Doctor
mafia-role-civilian = Civilian
mafia-role-warlock = Warlock
mafia-role-lover = Lover
mafia-role-accomplice = Accomplice
mafia-side-town = Town
mafia-side-mafia = Mafia

## Setup

mafia-deck-no-mafioso = The deck needs at least one Mafioso.
mafia-deck-over-a-third = Mafiosi and Accomplices together may be at most a third of the table: { $most } of { $players } players.
mafia-deck-warlocks = A deck has at most one Warlock.
mafia-deck-lovers = A deck has two Lovers or none.
mafia-picks-range = Attacks and saves are 1 a night, or 2 with { $least } or more players.
mafia-debate-range = The debate time is { $least } to { $most } minutes, or no limit.
mafia-real-cards-need-sombra = Real cards need a human Sombra.
mafia-house-empty = A house card needs a name and a text.
mafia-house-text-too-long = The text of “{ $name }” is longer than { $most } characters.
mafia-house-name-taken = Two house cards are called “{ $name }”.
mafia-house-too-many = There can be at most { $most } house cards.
mafia-advice-no-laps = From { $least } players up, passing the laptop makes for long nights. We recommend eyes closed.

## Why a player or a potion cannot be picked

mafia-barred-dead = This player is out of the game.
mafia-barred-own-team = This choice must be somebody outside the team.
mafia-barred-yourself = You cannot pick yourself.
mafia-barred-spent = This potion has been used.
mafia-barred-poison-self = The poison is only for another player.
mafia-barred-woken = This player woke at an earlier call.
mafia-barred-not-tied = In a runoff only the tied players can be voted for.
mafia-going-home-already-out = This player has gone home already.

## Written cases

mafia-case-round = Round { $round }: { $why }
mafia-case-not-due = The step “{ $step }” is not due: the game waits for “{ $due }”.
mafia-case-not-a-member = Seat { $seat } is not a living { $role }, and has no such pick.
mafia-case-no-warlock = There is no living Warlock to use a potion.
mafia-case-no-vote = Seat { $seat } is not in the game, and has no vote.

## What each role does, and a tip

mafia-goal-town = You win with the town, once no mafioso is alive.
mafia-goal-mafia = You win with the mafia, once the mafiosi are as many as everybody else.
mafia-rule-mafioso =
    { $count ->
        [1] You are the only mafioso. Each night you attack another player.
       *[other] You know the other mafiosi. Each night your team attacks somebody who is not one of you.
    }
mafia-rule-detective =
    { $count ->
        [1] Each night you accuse one player, and learn whether they are a mafioso.
       *[other] You know the other detectives. Each night your team accuses one player, and learns whether they are a mafioso.
    }
mafia-rule-doctor =
    { $count ->
        [1] Each night you protect somebody from the attack. It may be you.
       *[other] You know the other doctors. Each night your team protects somebody from the attack. It may be you.
    }
mafia-rule-civilian = You have no night action. Listen well by day, and vote with care.
mafia-rule-warlock = You have one shield and one poison for the whole game, and may use one a night. The shield protects anybody; the poison kills another player.
mafia-rule-lover = You know the other Lover. When one of you dies, so does the other.
mafia-rule-accomplice = You know the mafiosi, but they do not know you. You are not a mafioso: not to the detectives, and not in the final count.
mafia-tip-mafioso = Tip: talk and vote as a civilian would. A team that always votes together is easy to spot.
mafia-tip-detective = Tip: speaking up invites the next attack, and the doctors’ help. Choose the day when it is worth it.
mafia-tip-doctor = Tip: ask yourself whom the mafia fears most. You may protect the same player again, and you are never told whether it mattered.
mafia-tip-civilian = Tip: remember who voted with whom. Hands tell more than words.
mafia-tip-warlock = Tip: you are not told who was attacked, nothing stops the poison, and a potion is spent even if it changed nothing. Wait until you are fairly sure.
mafia-tip-lover = Tip: you know one player who is surely of the town. But if the mafia finds you out, one attack takes two.
mafia-tip-accomplice = Tip: draw the suspicion away from the mafiosi, even onto yourself. They may attack you by mistake.

## The setup page

mafia-deck-default = The usual deck for { $count }
mafia-deck-own = Your own deck for { $count }
mafia-deck-reset = Usual deck
mafia-deck-the-rest = all the rest
mafia-deck-hint = Add or take out cards, and Civilians fill the rest. Everybody may know the deck.
mafia-deck-too-many =
    { $count ->
        [one] There is one card more than there are players. Take one out.
       *[other] There are { $count } more cards than players. Take some out.
    }
mafia-deck-none = The deck has none of these.
mafia-deck-full = The deck has no room for more.
mafia-advice-no-detective = With no Detective, the town has nothing to go on but talk.
mafia-advice-few-mafiosi = So few mafiosi make for a long game. A table of this size usually has { $count }.
mafia-setting-kills = Attacks a night
mafia-setting-saves = Saves a night
mafia-setting-debate = Debate time
mafia-no-limit = No limit
mafia-setting-announce = Detectives’ report
mafia-setting-announce-about = The dawn says whether they found a mafioso, and names nobody.
mafia-setting-runoff = Runoff after a tie
mafia-setting-runoff-about = When this is off, a tie eliminates nobody.
mafia-setting-real-cards = Real cards
mafia-setting-real-cards-about = Deal your own. The Sombra enters who wakes on the first night.
mafia-way = Way to play
mafia-way-pass-the-laptop = Pass the laptop
mafia-way-pass-the-laptop-about = The app is the Sombra, the narrator, so everybody plays.
mafia-way-human-sombra = Human Sombra
mafia-way-human-sombra-about = One person narrates from a private console, and the others close their eyes at night.
mafia-sombra-has-no-seat = The Sombra is not one of the { $count } players. If they are on the list, untick them under Players.
mafia-night-length = One lap a night · about { $minutes } min

## House cards

mafia-house-cards = House cards
mafia-house-name = Name of the card
mafia-house-text = What it may or must do
mafia-house-about = A card of your own invention. The table honours its text; to the app it is a Civilian.
mafia-house-example = For example, the Poet: “You may only speak in rhyme.”
mafia-house-edit = Change the words
mafia-house-delete = Delete this card
mafia-house-deleted = “{ $name }” was deleted. “Add” restores it.
mafia-house-read-out = Read these out, so that everybody knows what is in the deck.

## A private turn

mafia-visit-night = Night
mafia-visit-deal = The deal
mafia-barred-real-cards = With real cards the app has shown nothing. Look at your own card.
mafia-pick-attack = Pick the player to attack
mafia-pick-attack-2 = Pick a second player to attack
mafia-pick-attack-about =
    { $team ->
        [1] The choice is yours alone.
       *[other] Your team attacks the player named most. In a tie, the later pick counts.
    }
mafia-pick-protect = Pick the player to protect
mafia-pick-protect-2 = Pick a second player to protect
mafia-pick-protect-about =
    { $team ->
        [1] The choice is yours alone, and it may be you.
       *[other] Your team protects the player named most. In a tie, the later pick counts.
    }
mafia-pick-accuse = Pick the player to accuse
mafia-pick-accuse-about = You will be told whether they are a mafioso.
mafia-pick-suggest = Suggest whom to accuse next
mafia-pick-suggest-about = Tonight’s accusation is made, and you will see its answer. Your team sees this tomorrow night.
mafia-pick-potion-target = Pick the player for a potion
mafia-pick-potion-target-about = You choose the potion afterwards, and may still use none.
mafia-pick-potion = Pick a potion, or none
mafia-pick-potion-about = A potion is spent even if it changes nothing.
mafia-potion-for = For { $names }
mafia-potion-none = No potion
mafia-potion-shield = Shield
mafia-potion-poison = Poison
mafia-potions-left =
    { $count ->
        [0] You have no potion left.
       *[other] Still unused: { $potions }.
    }
mafia-hunch-guilty = Who is a mafioso?
mafia-hunch-trust = Who is on the town’s side?
mafia-hunch-victim = Who will die tonight?
mafia-hunch-survivor = Who will be alive at the end?
mafia-hunch-toll = How many will die tonight?
mafia-toll-nobody = Nobody
mafia-toll-one = One
mafia-toll-several = Several
mafia-night-done = Your night is over
mafia-night-done-about = Read the middle to yourself, then press Done and pass the laptop on.
mafia-deal-done = Remember your card
mafia-deal-done-about = At night, open your eyes only when the Sombra calls your role.
mafia-closing =
    { $count ->
        [one] Tonight’s hunch for a Civilian in your seat:
       *[other] Tonight’s hunches for a Civilian in your seat:
    }
mafia-is-mafioso = { $names } is a mafioso.
mafia-is-no-mafioso = { $names } is not a mafioso.
mafia-knows-nobody = You know nobody else’s card.
mafia-knows-mafioso =
    { $count ->
        [0] You are the only mafioso.
        [one] The other mafioso is { $names }.
       *[other] The other mafiosi are { $names }.
    }
mafia-knows-detective =
    { $count ->
        [0] You are the only detective.
        [one] The other detective is { $names }.
       *[other] The other detectives are { $names }.
    }
mafia-knows-doctor =
    { $count ->
        [0] You are the only doctor.
        [one] The other doctor is { $names }.
       *[other] The other doctors are { $names }.
    }
mafia-knows-lover = The other Lover is { $names }.
mafia-knows-accomplice =
    { $count ->
        [one] The mafioso is { $names }.
       *[other] The mafiosi are { $names }.
    }
mafia-on-night = Night { $night }: { $what }
mafia-named = { $who } named { $names }.
mafia-suggested = { $who } suggested { $names }.
mafia-team-chose = The final choice was { $names }.
mafia-you-named = You named { $names }.
mafia-you-suggested = You suggested { $names }.
mafia-drawn = Time ran out, and chance picked { $names }.
mafia-lapsed = Time ran out, so no potion was used.
mafia-you-used-shield = You shielded { $names }.
mafia-you-used-poison = You poisoned { $names }.
mafia-last-night = Last night’s choice was { $names }.
mafia-so-far = Named so far tonight: { $names }.
mafia-accused-tonight = Tonight your team accuses { $names }.

## The Sombra's console

mafia-gate = For the Sombra’s eyes only
mafia-gate-hint =
    { $way ->
        [hold] When only the Sombra can see the screen, hold the space bar or the mouse button
       *[press] When only the Sombra can see the screen, press the moon
    }
mafia-gate-real-cards = First shuffle these cards, and deal one to each player, face down:
mafia-town-sleeps = Night { $number }. The town sleeps.
mafia-console = Sombra’s console
mafia-console-title = Mafia · only the Sombra may look
mafia-console-hide = Show the public view
mafia-console-escape = Esc shows the public view
mafia-console-by-day = Every role, for you alone
mafia-console-say = Say aloud
mafia-console-announce = Announce the dawn
mafia-console-no-entries = What you enter tonight is listed here, and can be corrected until the dawn.
mafia-console-correct = Press an entry to correct it, until you announce the dawn.
mafia-console-woke =
    { $count ->
        [one] Press the player who answers this call.
       *[other] Press the { $count } players who answer this call.
    }
mafia-console-woke-gone = Whoever went home counts by the card that they left.
mafia-console-chosen =
    { $count ->
        [one] Press the player they point at.
       *[other] Press the { $count } players they point at.
    }
mafia-console-meet = Give them a few seconds.
mafia-console-potion = Press the potion that is shown.
mafia-console-thumb-up = Thumb up
mafia-console-thumb-down = Thumb down
mafia-console-sign-mafioso = Thumb UP: { $names } is a mafioso.
mafia-console-sign-not-mafioso = Thumb DOWN: { $names } is not a mafioso.
mafia-console-idle-seats =
    { $count ->
        [one] Nothing to enter, but wait as long as usual and press any player: the table is listening.
       *[other] Nothing to enter, but wait as long as usual and press any { $count } players: the table is listening.
    }
mafia-console-idle-potion = Nothing to enter. Wait as usual, and press any.
mafia-console-idle-answer = No detective is left to see a sign. Wait as long as usual.
mafia-console-outlook =
    { $count ->
        [0] Nobody dies tonight. Check the entries, then announce it.
       *[other] { $names } will be found dead. Check the entries, then announce it.
    }
mafia-entry-attack = Attack
mafia-entry-accuse = Accuse
mafia-entry-protect = Protect
mafia-entry-potion = Potion
mafia-entry-potion-target = Potion for
mafia-say-nightfall = Night falls. Everybody, close your eyes.
mafia-say-open-lover = Lovers, open your eyes.
mafia-say-meet-lover = Look at each other, and remember.
mafia-say-close-lover = Lovers, close your eyes.
mafia-say-open-accomplice = Accomplice, open your eyes.
mafia-say-open-accomplices = Accomplices, keep your eyes closed and raise a hand.
mafia-say-meet-accomplice = Mafiosi, keep your eyes closed and raise a hand.
mafia-say-meet-accomplices = Hands down. Mafiosi, raise a hand, eyes closed. Each Accomplice may look only while I touch their shoulder.
mafia-say-close-accomplice = Hands down, and all eyes closed.
mafia-say-open-mafioso =
    { $team ->
        [1] Mafioso, open your eyes.
       *[other] Mafiosi, open your eyes.
    }
mafia-say-attack =
    { $team ->
       *[other] Who will you kill? { $count ->
                [1] Point at them.
               *[other] Point at two players.
            }
    }
mafia-say-close-mafioso =
    { $team ->
        [1] Mafioso, close your eyes.
       *[other] Mafiosi, close your eyes.
    }
mafia-say-open-detective =
    { $team ->
        [1] Detective, open your eyes.
       *[other] Detectives, open your eyes.
    }
mafia-say-accuse =
    { $team ->
       *[other] Who will you accuse? Point at them.
    }
mafia-say-answer = Here is your answer: thumb up for a mafioso, thumb down for anybody else.
mafia-say-close-detective =
    { $team ->
        [1] Detective, close your eyes.
       *[other] Detectives, close your eyes.
    }
mafia-say-open-doctor =
    { $team ->
        [1] Doctor, open your eyes.
       *[other] Doctors, open your eyes.
    }
mafia-say-protect =
    { $team ->
       *[other] Who will you save? { $count ->
                [1] Point at them.
               *[other] Point at two players.
            }
    }
mafia-say-close-doctor =
    { $team ->
        [1] Doctor, close your eyes.
       *[other] Doctors, close your eyes.
    }
mafia-say-open-warlock = Warlock, open your eyes.
mafia-say-potion = Thumb up for the shield, thumb down for the poison, a fist for neither.
mafia-say-potion-target = If you use a potion, point at the player it is for.
mafia-say-close-warlock = Warlock, close your eyes.
mafia-say-open-house-card = If your card is “{ $name }”, keep your eyes closed and raise a hand.
mafia-say-close-house-card = Hands down.
mafia-say-dawn = The night is nearly over.
mafia-say-wake-up = Say “Everybody, open your eyes”, and tell the story. The table hears the rest from you first: “{ $rest }”

## The dawn. No wording may hint at a role, a cause of death or a save.

mafia-dawn-1 = The church bell rings six, and one by one the shutters open.
mafia-dawn-1-dead = Not all of them: { $names } will not see this morning.
mafia-dawn-1-nobody = There is a face at every window.
mafia-dawn-2 = Mist lifts from the river, and the town gathers in the square to count heads.
mafia-dawn-2-dead = They count twice, but { $names } will never come again.
mafia-dawn-2-nobody = The count is the same as last evening.
mafia-dawn-3 = The smell of warm bread drifts down the lane, and the baker makes the morning round.
mafia-dawn-3-dead = The bread left for { $names } goes cold on the step.
mafia-dawn-3-nobody = Every loaf is taken in.
mafia-dawn-4 = It rained until daybreak. Now smoke begins to curl from the chimneys.
mafia-dawn-4-dead = { $names } will never light a fire again.
mafia-dawn-4-nobody = Soon every kettle in town is singing.
mafia-dawn-5 = The first train whistles in the valley, and the morning paper lands on the mat.
mafia-dawn-5-dead = The front page, edged in black, bids farewell to { $names }.
mafia-dawn-5-nobody = The front page is all about the price of onions.
mafia-dawn-6 = A rooster crows, the stars go out, and the café sets out its chairs.
mafia-dawn-6-dead = From today, nobody will keep a place for { $names }.
mafia-dawn-6-nobody = Everybody takes their usual place.
mafia-toll =
    { $count ->
        [0] Nobody died in the night
        [one] { $names } did not live to see the morning
       *[other] { $names } did not live to see the morning
    }
mafia-daybreak = Dawn breaks over the town
mafia-report-found = Detectives’ report: a mafioso was found.
mafia-report-not-found = Detectives’ report: no mafioso was found.

## The day

mafia-phase-night = Night { $number }
mafia-phase-dawn = Dawn { $number }
mafia-phase-day = Day { $number }
mafia-phase-vote = Vote
mafia-phase-runoff = Runoff
mafia-alive = { $count } of { $players } alive
mafia-dealt = The cards are dealt. Hand the laptop to the Sombra.
mafia-lap-over = The night is over. Put the laptop where all can see it.
mafia-to-night = Let night fall
mafia-to-dawn = Let the dawn come
mafia-to-debate = Begin the debate
mafia-to-vote = Go to the vote
mafia-debate = Debate
mafia-debate-title = Talk it over: who is in the mafia?
mafia-vote-name-a-suspect = Name a suspect
mafia-vote-runoff-suspect = Runoff: name one of the tied
mafia-vote-hands = Who votes to eliminate { $name }?
mafia-vote-runoff-hands = Runoff: who votes to eliminate { $name }?
mafia-vote-press-hands = Press each raised hand.
mafia-vote-ask = Press the first suspect, and count the hands against them. Each player votes once, or abstains.
mafia-vote-correct = Press the next suspect, or one already counted to correct their hands.
mafia-vote-the-rest = All who have not voted
mafia-vote-all-in = Everybody else has voted.
mafia-vote-next = Next suspect
mafia-vote-abstaining =
    { $count ->
        [0] Everybody has voted
        [one] 1 hand still down
       *[other] { $count } hands still down
    }
mafia-vote-leads = Most votes: { $names }
mafia-vote-level-runoff = A tie: there would be a runoff
mafia-vote-level = A tie: nobody would go
mafia-vote-confirm = Confirm the vote
mafia-vote-no-hands-yet = No hand has been entered yet.
mafia-vote-nobody = Everybody abstains
mafia-vote-check = Is the count complete?
mafia-vote-uncounted = No hand has been counted for { $names }.
mafia-vote-most-down = { $count } of { $voters } players have not voted, and would abstain.
mafia-vote-keep = Keep counting
mafia-vote-anyway = Confirm it as it is
mafia-votes-land = The town has spoken
mafia-tie = A tie between { $names }!
mafia-tie-about = One more vote, among the tied alone.
mafia-to-runoff = Go to the runoff
mafia-tag-night = Night { $number }
mafia-tag-day = Day { $number }
mafia-tag-vote = → { $name }
mafia-eliminated = The town eliminates { $names }
mafia-nobody-eliminated = Nobody is eliminated
mafia-dies-too = At the same moment, { $names } dies too.
mafia-card-unseen = The card stays unseen until the game is over.
mafia-tied = The vote was tied.
mafia-day-over = The sun goes down
mafia-no-hands = No hand went up.

## The end

mafia-decided = The game is decided. Turn over the cards!
mafia-unmask-dead = First, those whom the town has buried
mafia-unmask-living = And who is still at the table?
mafia-unmask-mafia =
    { $count ->
        [one] The mafia was { $names } all along!
       *[other] The mafia were { $names } all along!
    }
mafia-to-result = Who has won?
mafia-wins-town = The town wins!
mafia-wins-mafia = The mafia wins!
mafia-why-town = No mafioso is left, and everybody sleeps soundly tonight.
mafia-why-mafia = The mafiosi are no longer outnumbered: { $count } against { $others }.
mafia-page-result = Result
mafia-page-recap = Recap
mafia-page-hunches = Hunches
mafia-recap = What really happened
mafia-recap-play = Play by itself
mafia-recap-stop = Stop playing
mafia-recap-suggested = { $who } suggested { $names } for the next night.
mafia-recap-first = This is where the game began.
mafia-recap-last = This is where the game ended.
mafia-recap-mafioso = The mafia attacked { $names }.
mafia-recap-detective =
    { $team ->
        [1] The detective accused { $names }.
       *[other] The detectives accused { $names }.
    }
mafia-recap-right = A mafioso!
mafia-recap-wrong = Not a mafioso.
mafia-recap-doctor =
    { $team ->
        [1] The doctor protected { $names }.
       *[other] The doctors protected { $names }.
    }
mafia-recap-drawn-mafioso = The mafia’s time ran out, and chance picked { $names } to be attacked.
mafia-recap-drawn-detective = The detectives’ time ran out, and chance picked { $names } to be accused.
mafia-recap-drawn-doctor = The doctors’ time ran out, and chance picked { $names } to be protected.
mafia-recap-lapsed = The Warlock’s time ran out, so no potion was used.
mafia-recap-outvoted =
    { $count ->
       *[other] { $names } had picked otherwise.
    }
mafia-recap-shield = The Warlock shielded { $names }.
mafia-recap-poison = The Warlock poisoned { $names }.
mafia-recap-saved =
    { $count ->
        [one] { $names } was saved.
       *[other] { $names } were saved.
    }
mafia-recap-heartbroken = { $names } died of a broken heart.
mafia-recap-dead =
    { $count ->
        [0] Nobody died.
       *[other] { $names } died.
    }
mafia-recap-no-dawn = The game ended before the dawn.
mafia-recap-votes =
    { $count ->
        [one] { $name }: 1 vote
       *[other] { $name }: { $count } votes
    }
mafia-recap-votes-each =
    { $count ->
        [one] { $name }: 1 vote each
       *[other] { $name }: { $count } votes each
    }
mafia-recap-eliminated =
    { $count ->
        [0] Nobody was eliminated.
       *[other] The town eliminated { $names }.
    }
mafia-recap-went-home =
    { $count ->
       *[other] { $names } went home.
    }
mafia-no-hunches = This player gave no hunches.
mafia-hunch-right = { $pick }: right
mafia-hunch-wrong = { $pick }: wrong
mafia-hunches-hint = Press a player to see their hunches.

## The lesson

mafia-lesson-deal = A few of you are the mafia
mafia-lesson-deal-about = Everybody gets one secret card. The mafiosi know each other. The town is bigger, but does not know whom to trust.
mafia-lesson-night = Each night, three teams act
mafia-lesson-night-about = The mafia attacks somebody. The detectives learn whether one player is a mafioso. The doctors protect somebody from the attack.
mafia-lesson-curtain = The laptop goes round once a night
mafia-lesson-curtain-about = Hold to open your turn, pick and confirm. With nothing to do you make a guess, so all turns look alike. Or one person narrates, as the Sombra.
mafia-lesson-vote = Each day, the town votes
mafia-lesson-vote-about = The dawn names the dead, but never their roles. Debate, claim anything you like, then raise hands. The player with the most votes is out.
mafia-lesson-winning = Until one side has won
mafia-lesson-winning-about = The town wins when no mafioso is left. The mafia wins when the mafiosi are as many as everybody else. The dead win with their side.

## The rule book

mafia-book-game = The game
mafia-book-game-1 = Mafia is for 5 to 20 players. Each gets one secret card. The town tries to find the mafiosi, and the mafia tries to remove the town unsuspected. Nights and days follow each other, starting with a night.
mafia-book-game-2 = The deck is public. It needs at least one Mafioso, and Mafiosi and Accomplices together may be at most a third of the players. It may have one Warlock, two Lovers and cards of your own.
mafia-book-game-3 = The Sombra, the narrator, is the app or a person with no seat. The Sombra knows every secret, never lies and never plays.
mafia-book-night = The night
mafia-book-night-1 = Everybody keeps silent. The mafiosi attack, the detectives accuse, the doctors protect, and the Warlock may use a potion. The first night’s attack is real.
mafia-book-night-2 = Nobody dies before dawn, so a player who is attacked or poisoned tonight still acts tonight. With 10 or more players, the table may choose two attacks or two saves a night.
mafia-book-night-3 = When the laptop is passed, it goes once round the living. Every turn has the same picks, and ends with the hunches that a Civilian in that seat is asked, so that any role can quote them. A detective reads the answer above them.
mafia-book-teams = How a team agrees
mafia-book-teams-1 = Mafiosi, detectives and doctors are teams, and a team makes one choice a night. When the laptop is passed, each member picks in turn and sees the picks before theirs.
mafia-book-teams-2 = Mafiosi and doctors: the player named by most members is chosen. A tie goes to the later member’s pick, and then to the one that member named first. The next night, everybody on the team sees the final choice.
mafia-book-teams-3 = Detectives: the first in the lap accuses. The others see the same answer, and their picks are suggestions for the next night.
mafia-book-day = The day and the vote
mafia-book-day-1 = The dawn names the dead, with no role and no cause, and never tells of a save. If the report is on, it says whether the detectives found a mafioso, and names nobody.
mafia-book-day-2 = In the debate the living may say anything, true or false, but nobody may show a card. The dead take no further part.
mafia-book-day-3 = Each living player raises a hand for one other, or abstains. The most votes eliminate; more than half is not needed. After a tie there is one runoff among the tied, unless it is switched off. A second tie, or no hands at all, eliminates nobody.
mafia-book-winning = Who wins
mafia-book-winning-1 = The end is checked after the dawn and after the vote. If no mafioso is alive, the town wins. Otherwise, if the living mafiosi are at least as many as all the other living players, the mafia wins.
mafia-book-winning-2 = The whole side wins, its dead included. No role is shown until then.
mafia-book-sombra = A human Sombra
mafia-book-sombra-1 = The Sombra has no seat and no card. The laptop faces them, and shows every role, the line to say next and the sign to give. Esc turns it to the public view, and a hold turns it back.
mafia-book-sombra-2 = Each team agrees by signs, and the Sombra enters its choice. Any entry can be corrected until the dawn is announced. A role is called even when all who held it are dead: wait as long as usual.
mafia-book-sombra-3 = The app deals in one lap, or you deal real cards. With those, the Sombra enters who answers each call of the first night, the house cards last, and the rest are Civilians.
mafia-book-hunches = Hunches
mafia-book-hunches-1 = A player with fewer real picks than the night needs is asked for hunches. They change nothing, and are scored at the end. These are all the wordings, so nobody can be caught out by being asked for theirs:
mafia-book-house-cards = House cards
mafia-book-house-cards-1 = A group may invent cards, each with a name and a text, which are read out before the deal. The table honours the text. To the app the card is a Civilian, on the town’s side.
mafia-book-house-cards-2 = Tip: keep it to something that the table can see for itself, and leave the basic rules alone. During a debate, press the card to read the texts again.
mafia-book-rulings = Our rulings
mafia-book-rulings-1 = Mafia is played in many ways. These choices are ours, as are the powers of the Warlock, the Lovers and the Accomplice.
mafia-book-rulings-2 = A team with a living member must choose, and may repeat a choice. Mafiosi cannot attack a mafioso, and detectives cannot accuse a detective. With two attacks or saves, each pick is two different players, all game long.
mafia-book-rulings-3 = The report says “found” even for a mafioso found before. With every detective dead it says “not found”, in the usual words. If the last mafioso dies, the town wins even with nobody alive.
mafia-book-rulings-4 = A player who has to go home leaves from the pause menu, by day or night. They are out at once with their card unseen, and win or lose with their side. Their Lover plays on. The end is checked at once.
mafia-book-credit = Credit
mafia-book-credit-1 = Mafia was invented by Dimitry Davidoff. Moontable is an unofficial companion, with words and pictures of its own.
mafia-way-eyes-closed = Eyes closed
mafia-way-eyes-closed-about = The laptop stays in the middle and its voice calls the roles. Everybody plays.
mafia-book-night-4 = With eyes closed, one lap deals the cards and a voice then calls each role for a fixed time, alive or dead. A team agrees by signs, and one member enters the pick. When time runs out, a team’s pick is drawn at random and the Warlock uses nothing.

## What the badge on a seat means, read after the player's name

mafia-badge-dead = dead
mafia-badge-died = has just died
mafia-badge-gone-home = went home
mafia-badge-picked = your pick
mafia-badge-found = found to be a mafioso
mafia-badge-cleared = found not to be a mafioso
mafia-badge-attack = attacked
mafia-badge-accuse = accused
mafia-badge-protect = protected by the doctors
mafia-badge-shield = shielded
mafia-badge-poison = poisoned
mafia-badge-sharpest = best hunches
mafia-badge-suspect = suspect
mafia-badge-awake = awake now
mafia-badge-hand = hand raised
mafia-badge-named =
    { $count ->
        [one] named by 1 teammate
       *[other] named by { $count } teammates
    }
