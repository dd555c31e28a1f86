## Roles

mafia-role-mafioso = Mafioso
mafia-role-detective = Detective
mafia-role-doctor = Doctor
mafia-role-civilian = Civilian
mafia-role-warlock = Warlock
mafia-role-lover = Lover
mafia-role-accomplice = Accomplice
mafia-role-godfather = Godfather
mafia-role-vigilante = Vigilante
mafia-role-bodyguard = Bodyguard
mafia-role-hunter = Hunter
mafia-role-mayor = Mayor
mafia-role-jester = Jester
mafia-side-town = Town
mafia-side-mafia = Mafia
mafia-side-jester = Alone

## Setup

mafia-deck-no-mafioso = The deck needs at least one Mafioso.
mafia-deck-won-already = The mafiosi must be fewer than the other players: at most { $most } of { $players }.
mafia-deck-exactly =
    { $count ->
        [1] A deck has at most one “{ $role }”.
       *[other] A deck has { $count } of “{ $role }”, or none.
    }
mafia-speaking-range = A defence or last words take at most { $most } seconds, or 0 for none.
mafia-house-no-name = Give the card a name.
mafia-house-weight-range = A hand counts { $least } to { $most } times.
mafia-picks-range = Attacks and saves are 1 a night, or 2 with { $least } or more players.
mafia-debate-range = The debate time is { $least } to { $most } minutes, or no limit.
mafia-real-cards-need-sombra = Real cards need a human Sombra.
mafia-house-empty = Give the card a part, or a text for the table to honour.
mafia-house-text-too-long = The text of “{ $name }” is longer than { $most } characters.
mafia-house-name-taken = Two house cards are called “{ $name }”.
mafia-house-too-many = There can be at most { $most } house cards.
mafia-advice-no-laps = From { $least } players up, passing the laptop makes for long nights. We recommend eyes closed.

## Why a player or a potion cannot be picked

mafia-barred-dead = This player is out of the game.
mafia-barred-own-team = This choice must be somebody outside the team.
mafia-barred-yourself = You cannot pick yourself.
mafia-barred-spent = This has had its one use.
mafia-barred-power-self = This is only for another player.
mafia-barred-asleep = This player did not wake at this call.
mafia-barred-not-accused = Only the accused can be voted for.
mafia-barred-no-vote = This player has no hand to raise today.
mafia-barred-forward = This player has come forward already.
mafia-barred-cannot-seal = A guess is for the dead, and each seals only one.
mafia-barred-woken = This player woke at an earlier call.
mafia-barred-not-tied = In a runoff only the tied players can be voted for.
mafia-going-home-already-out = This player has gone home already.

## Written cases

mafia-case-round = Round { $round }: { $why }
mafia-case-not-due = The step “{ $step }” is not due: the game waits for “{ $due }”.
mafia-case-not-a-member = Seat { $seat } is not a living { $role }, and has no such pick.
mafia-case-no-warlock = There is no living Warlock to use a potion.
mafia-case-no-vote = Seat { $seat } is not in the game, and has no vote.
mafia-case-no-action = Seat { $seat } is no living player with a night action of their own.
mafia-case-no-shot = Seat { $seat } has no last shot in this round.
mafia-case-cannot-come-forward = Seat { $seat } cannot come forward.

## What each role does, and a tip

mafia-goal-town = You win with the town, once no mafioso is alive.
mafia-goal-mafia = You win with the mafia, once the mafiosi are as many as everybody else.
mafia-goal-jester = You win alone, and only if the town votes you out.
mafia-rule-mafioso =
    { $count ->
        [1] Each night you attack another player. By day, pass for a civilian.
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
mafia-rule-godfather =
    { $count ->
        [1] You are the only mafioso, and attack each night. The detectives are told that you are no mafioso.
       *[other] You are a mafioso, and attack with the others each night. The detectives are told that you are none.
    }
mafia-part-mafia = You know the mafiosi and win with them, but you are not one, and they do not know you.
mafia-part-jester = If the town votes you out, you win alone and the game is over.
mafia-part-nightly-kill = Each night you shoot another player. Protection stops the shot.
mafia-part-once-kill = Once a game, you may shoot another player at night. Protection stops the shot.
mafia-part-nightly-protect = Each night you protect somebody, who may be you.
mafia-part-once-protect = Once a game, you may protect somebody for a night, who may be you.
mafia-part-nightly-guard = Each night you guard another player. If the mafia would kill them, you die instead.
mafia-part-once-guard = Once a game, you may guard another player for a night. If the mafia would kill them, you die instead.
mafia-part-nightly-inspect = Each night you learn whether another player is a mafioso.
mafia-part-once-inspect = Once a game, you may learn at night whether another player is a mafioso.
mafia-part-nightly-silence = Each night you silence another player, who may neither speak nor vote the next day.
mafia-part-once-silence = Once a game, you may silence another player at night. They may neither speak nor vote the next day.
mafia-part-seems-mafioso = The detectives are told that you are a mafioso.
mafia-part-last-shot = When you die, you show your card and name a player, who dies too.
mafia-part-weight =
    { $count ->
        [2] You may come forward by day. From then on your hand counts twice.
       *[other] You may come forward by day. From then on your hand counts { $count } times.
    }
mafia-tip-mafioso = Tip: talk and vote as a civilian would. A team that always votes together is easy to spot.
mafia-tip-detective = Tip: speaking up invites the next attack, and the doctors’ help. Choose the day when it is worth it.
mafia-tip-doctor = Tip: ask yourself whom the mafia fears most. You may protect the same player again, and you are never told whether it mattered.
mafia-tip-civilian = Tip: remember who voted with whom. Hands tell more than words.
mafia-tip-warlock = Tip: you are not told who was attacked, nothing stops the poison, and a potion is spent even if it changed nothing. Wait until you are fairly sure.
mafia-tip-lover = Tip: you know one player who is surely of the town. But if the mafia finds you out, one attack takes two.
mafia-tip-accomplice = Tip: draw the suspicion away from the mafiosi, even onto yourself. They may attack you by mistake.
mafia-tip-godfather = Tip: let the detectives look at you. Once they vouch for you, the town will follow your lead.
mafia-tip-vigilante = Tip: you have one shot, and most players are of the town. Keep it until the votes have told you something.
mafia-tip-bodyguard = Tip: guard whoever the town needs more than you. If the doctors save them, nobody dies; but nothing saves you when you step in.
mafia-tip-hunter = Tip: always have a suspect ready. Nothing stops your shot, and it counts before anybody wins.
mafia-tip-mayor = Tip: once you come forward, the town trusts you and the mafia hunts you. Choose the vote that is worth it.
mafia-tip-jester = Tip: seem like a mafioso who is trying not to seem like one. Dying at night wins you nothing.

## The setup page

mafia-deck-default = The usual deck for { $count }
mafia-deck-own = Your own deck for { $count }
mafia-deck-reset = Usual deck
mafia-deck-the-rest = all the rest
mafia-deck-hint = Civilians fill the rest. Everybody may know the deck.
mafia-deck-too-many =
    { $count ->
        [one] There is one card more than there are players. Take one out.
       *[other] There are { $count } more cards than players. Take some out.
    }
mafia-deck-none = The deck has none of these.
mafia-deck-full = The deck has no room for more.
mafia-more-roles = More roles
mafia-classic-roles = Classic roles
mafia-town-name = Name your town
mafia-chance-playing = Playing this deck at random…
mafia-chance = In random play, the town wins about { $own }%.
mafia-chance-against = In random play, the town wins about { $own }% (usual deck: { $usual }%).
mafia-advice-over-a-third = The mafia is best kept to a third of the table: { $most } of { $players }.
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
mafia-day-options = The day
mafia-day-steps = Steps of the day
mafia-day-rules = Rules of the vote
mafia-setting-accusations = Accusations
mafia-setting-accusations-about = After the debate the table names its suspects, and only they can be voted for.
mafia-setting-defence = Defence after a tie
mafia-setting-defence-about = Each of the tied speaks against the clock before the runoff.
mafia-setting-last-words = Last words
mafia-setting-last-words-about = Whoever dies may speak once more, if the game goes on.
mafia-speaking-time =
    { $count ->
        [0] Off
       *[other] { $count } s
    }
mafia-setting-majority = A majority is needed
mafia-setting-majority-about = Nobody goes without more than half of all the votes that could be cast.
mafia-setting-secret-ballot = Secret ballot
mafia-setting-secret-ballot-about = The laptop goes round. The table sees only the totals until the game is over.
mafia-setting-show-roles = Show roles on death
mafia-setting-show-roles-about = The card of whoever dies is turned over for all to see.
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
mafia-house-text = A rule for the table to honour (optional)
mafia-house-about = The app plays the parts that you choose. Anything that you type, the table honours.
mafia-house-example = Invent a role, and it is kept for the next game too. For example, the Poet: “You may only speak in rhyme.” Or the Blackmailer, who sides with the mafia and silences somebody each night.
mafia-house-edit = Change the card
mafia-house-delete = Delete this card
mafia-house-restore = Restore “{ $name }”
mafia-house-new = New card
mafia-house-keep = Keep the card
mafia-house-plain = With no parts, it plays as a Civilian.
mafia-house-part-side = Side
mafia-house-part-action = At night
mafia-house-part-once = How often
mafia-house-part-seems-mafioso = Seems a mafioso
mafia-house-part-last-shot = A last shot
mafia-house-part-weight = Hand counts
mafia-house-part-emblem = Emblem
mafia-house-emblem =
    { $number ->
        [0] The stranger’s portrait
       *[other] Emblem { $number }
    }
mafia-house-yes = Yes
mafia-house-no = No
mafia-house-no-action = Sleeps
mafia-house-no-action-about = A card with a night action comes once in a deck.
mafia-house-nightly = Each night
mafia-house-once = Once a game
mafia-house-read-out = Read these out, so that everybody knows what is in the deck.

## A private turn

mafia-visit-night = Night
mafia-visit-deal = The deal
mafia-visit-ballot = Secret ballot
mafia-ballot = Who do you vote to eliminate?
mafia-ballot-cast = Your vote is in
mafia-ballot-about = The table sees only the totals until the game is over.
mafia-ballot-abstain = Abstain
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
mafia-pick-power-target = Pick the player for your power
mafia-pick-power-target-about = You decide afterwards whether to use it tonight.
mafia-pick-power = Use it tonight, or keep it
mafia-pick-power-about = It is spent even if it changes nothing.
mafia-pick-kill = Pick the player to shoot
mafia-pick-kill-about = They die at dawn, unless somebody protects them.
mafia-pick-guard = Pick the player to guard
mafia-pick-guard-about = If the mafia would kill them tonight, you die instead.
mafia-pick-inspect = Pick the player to inspect
mafia-pick-inspect-about = You will be told whether they are a mafioso.
mafia-pick-silence = Pick the player to silence
mafia-pick-silence-about = Tomorrow they may neither speak nor vote.
mafia-potion-none = No potion
mafia-power-none = Not tonight
mafia-power-for = For { $names }
mafia-use-shield = Shield
mafia-use-poison = Poison
mafia-use-kill = Shoot
mafia-use-protect = Protect
mafia-use-guard = Guard
mafia-use-inspect = Inspect
mafia-use-silence = Silence
mafia-potions-left =
    { $count ->
        [0] You have no potion left.
       *[other] Still unused: { $left }.
    }
mafia-powers-left =
    { $count ->
        [0] You have used your power.
       *[other] Still unused: { $left }.
    }
mafia-hunch-guilty = Who is a mafioso?
mafia-hunch-trust = Who is on the town’s side?
mafia-hunch-victim = Who will die tonight?
mafia-hunch-survivor = Who will be alive at the end?
mafia-hunch-toll = How many will die tonight?
mafia-hunch-sealed = The sealed guess
mafia-toll-nobody = Nobody
mafia-toll-one = One
mafia-toll-several = Several
mafia-night-done = Your night is over
mafia-night-done-about = Read this to yourself, then press Done and pass the laptop on.
mafia-deal-done = Remember your card
mafia-deal-done-about = At night, open your eyes only when the Sombra calls your role.
mafia-closing =
    { $count ->
        [one] Tonight’s hunch for a Civilian in your seat:
       *[other] Tonight’s hunches for a Civilian in your seat:
    }
mafia-is-mafioso = { $names } is a mafioso.
mafia-is-no-mafioso = { $names } is not a mafioso.
mafia-knows-nobody = You know nobody else’s secret card.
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
mafia-on-day = Day { $day }: { $what }
mafia-named = { $who } named { $names }.
mafia-suggested = { $who } suggested { $names }.
mafia-team-chose = The final choice was { $names }.
mafia-you-named = You named { $names }.
mafia-you-suggested = You suggested { $names }.
mafia-drawn = Time ran out, and chance picked { $names }.
mafia-lapsed = Time ran out, so nothing was used.
mafia-you-used-shield = You shielded { $names }.
mafia-you-used-poison = You poisoned { $names }.
mafia-you-used-kill = You shot at { $names }.
mafia-you-used-protect = You protected { $names }.
mafia-you-used-guard = You guarded { $names }.
mafia-you-used-inspect = You inspected { $names }.
mafia-you-used-silence = You silenced { $names }.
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
mafia-town-sleeps-named = Night { $number }. { $town } sleeps.
mafia-console = Sombra’s console
mafia-console-title = Mafia · only the Sombra may look
mafia-console-hide = Show the public view
mafia-console-escape = Esc shows the public view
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
mafia-console-choice = Press what is signed.
mafia-console-idle-choice = Nothing to enter. Wait as usual, and press any.
mafia-console-mask = Mask the roles
mafia-console-earlier = So far
mafia-console-log-masked = The log is hidden while the roles are masked.
mafia-mend-hint = To mend something, press one player, or two to swap their cards. Nothing else follows from it.
mafia-mend-not-now = Every role, for you alone.
mafia-mend-press =
    { $count ->
        [1] Press one player first.
       *[other] Press two players first.
    }
mafia-mend-kill = Kill
mafia-mend-revive = Revive
mafia-mend-swap = Swap their cards
mafia-mend-vote = Correct the vote
mafia-mend-undo = Undo the last mend
mafia-mend-undo-dawn = Undo the dawn
mafia-mended-kill = The Sombra took { $names } out of the game.
mafia-mended-revive = The Sombra brought { $names } back to life.
mafia-mended-swap = The Sombra swapped the cards of { $names }.
mafia-mended-recount =
    { $count ->
        [0] The Sombra had the vote counted again.
       *[other] The Sombra had the vote counted again, which had put out { $names }.
    }
mafia-mended-dawn =
    { $count ->
        [0] The Sombra undid a dawn.
       *[other] The Sombra undid a dawn that had put out { $names }.
    }
mafia-mended-undone = Undone: { $what }
mafia-console-thumb-up = Thumb up
mafia-console-thumb-down = Thumb down
mafia-console-sign-mafioso = Thumb UP: { $names } is a mafioso.
mafia-console-sign-not-mafioso = Thumb DOWN: { $names } is not a mafioso.
mafia-console-idle-seats =
    { $count ->
        [one] Nothing to enter, but wait as long as usual and press any player: the table is listening.
       *[other] Nothing to enter, but wait as long as usual and press any { $count } players: the table is listening.
    }
mafia-console-idle-answer = Nobody is waiting for a sign. Wait as long as usual.
mafia-console-outlook =
    { $count ->
        [0] Nobody dies tonight. Check the entries, then announce it.
       *[other] { $names } will be found dead. Check the entries, then announce it.
    }
mafia-entry-attack = Attack
mafia-entry-accuse = Accuse
mafia-entry-protect = Protect
mafia-say-nightfall = Night falls. Everybody, close your eyes.
mafia-say-open-lover = Lovers, open your eyes.
mafia-say-meet-lover = Look at each other, and remember.
mafia-say-close-lover = Lovers, close your eyes.
mafia-say-open-accomplice = Accomplice, open your eyes.
mafia-say-open-accomplices = Accomplices, keep your eyes closed and raise a hand.
mafia-say-meet-accomplice = Mafiosi, keep your eyes closed and raise a hand.
mafia-say-meet-in-turn = Hands down. Mafiosi, raise a hand, eyes closed. Look only while I touch your shoulder.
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
mafia-say-open-vigilante = Vigilante, open your eyes.
mafia-say-close-vigilante = Vigilante, close your eyes.
mafia-say-open-card = { $name }, open your eyes.
mafia-say-close-card = { $name }, close your eyes.
mafia-say-power = Will you use your power tonight? Thumb up for yes, a fist for no.
mafia-say-power-target = If you use it, point at the player it is for.
mafia-say-kill = Who will you shoot? Point at them.
mafia-say-guard = Who will you guard? Point at them.
mafia-say-inspect = Who will you inspect? Point at them.
mafia-say-silence = Who will you silence? Point at them.
mafia-say-raise-a-hand = If your card is “{ $name }”, keep your eyes closed and raise a hand.
mafia-say-single-out = { $name }, raise your hand.
mafia-say-hands-down = Hands down.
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
mafia-dawn-7 = The milk cart rattles over the cobbles, and doors open one after another.
mafia-dawn-7-dead = The bottles for { $names } stay out in the sun.
mafia-dawn-7-nobody = Not one bottle is left on a step.
mafia-dawn-8 = Snow fell all night, and by seven the lanes are full of footprints.
mafia-dawn-8-dead = None of them belong to { $names }.
mafia-dawn-8-nobody = They lead from every door to the square.
mafia-dawn-9 = The postman shoulders his bag and starts up the hill.
mafia-dawn-9-dead = The letters for { $names } will go back unopened.
mafia-dawn-9-nobody = Somebody is at the gate for every letter.
mafia-dawn-10 = It is market day. The awnings go up, and the scales begin to clink.
mafia-dawn-10-dead = By noon, all the flowers have been bought for { $names }.
mafia-dawn-10-nobody = The only quarrel is over the last melon.
mafia-dawn-11 = The lamplighter puts out the last lamp, and yawns.
mafia-dawn-11-dead = He takes off his cap as he passes the home of { $names }.
mafia-dawn-11-nobody = He has nothing to tell, and goes home to bed.
mafia-dawn-12 = The choir meets early, and clears its throat for the morning hymn.
mafia-dawn-12-dead = Today it sings slowly, and it sings for { $names }.
mafia-dawn-12-nobody = Every voice is there, even the flat ones.
mafia-dawn-13 = The ferry sounds its horn, and waits at the landing with the rope in hand.
mafia-dawn-13-dead = In the end it leaves without { $names }.
mafia-dawn-13-nobody = It leaves on time, and as full as ever.
mafia-dawn-14 = The town clerk unlocks the office, and opens the big register.
mafia-dawn-14-dead = The pen draws a slow line through { $names }.
mafia-dawn-14-nobody = The ink can stay in its bottle today.
mafia-dawn-15 = A warm wind rises, and washing flaps on the lines across the lane.
mafia-dawn-15-dead = Nobody will bring in the shirts of { $names }.
mafia-dawn-15-nobody = One sock is missing, and that is all.
mafia-dawn-16 = The barber sweeps his step, and tells the first customer the news.
mafia-dawn-16-dead = He lowers his voice when he comes to { $names }.
mafia-dawn-16-nobody = It is the same news as yesterday.
mafia-dawn-17 = Swallows wheel round the clock tower as the sun reaches its face.
mafia-dawn-17-dead = For { $names }, the clock has stopped.
mafia-dawn-17-nobody = It is four minutes slow, as it always was.
mafia-dawn-18 = The old cat makes her round of the kitchen doors.
mafia-dawn-18-dead = She waits a long time for { $names }, and then walks on.
mafia-dawn-18-nobody = She is fed at every one, and says she was not.
mafia-dawn-19 = Buckets clank at the well, where the whole town queues each morning.
mafia-dawn-19-dead = The line closes up where { $names } used to stand.
mafia-dawn-19-nobody = The line is as long as ever.
mafia-dawn-20 = The radio crackles awake, and reads the weather and the local news.
mafia-dawn-20-dead = Then it keeps a minute of silence for { $names }.
mafia-dawn-20-nobody = Then it plays a tango.
mafia-dawn-21 = The storm has blown itself out, and neighbours call to each other over the fences.
mafia-dawn-21-dead = They call for { $names }, and hear only the dripping eaves.
mafia-dawn-21-nobody = Every call gets its answer.
mafia-dawn-22 = Under the plane tree, the dominoes are laid out for the morning game.
mafia-dawn-22-dead = Nobody will ever deal in { $names } again.
mafia-dawn-22-nobody = Everybody comes, and everybody cheats a little.
mafia-dawn-23 = The photographer sets up in the square, for the town’s yearly picture.
mafia-dawn-23-dead = This year it will be taken without { $names }.
mafia-dawn-23-nobody = Everybody is in it, and somebody blinks.
mafia-dawn-24 = The mill wheel groans, and begins to turn in the first light.
mafia-dawn-24-dead = The miller stops it again, out of respect for { $names }.
mafia-dawn-24-nobody = It turns all morning, and nothing disturbs it.
mafia-toll =
    { $count ->
        [0] Nobody died in the night
       *[other] { $names } did not live to see the morning
    }
mafia-daybreak = Dawn breaks over the town
mafia-daybreak-named = Dawn breaks over { $town }
mafia-silenced = { $names } may neither speak nor vote today.
mafia-cards-turn =
    { $count ->
        [1] { $card }
       *[other] The cards are turned over
    }
mafia-report-found =
    { $team ->
        [1] Detective’s report: a mafioso was found.
       *[other] Detectives’ report: a mafioso was found.
    }
mafia-report-not-found =
    { $team ->
        [1] Detective’s report: no mafioso was found.
       *[other] Detectives’ report: no mafioso was found.
    }

## The day

mafia-phase-night = Night { $number }
mafia-phase-dawn = Dawn { $number }
mafia-phase-day = Day { $number }
mafia-phase-vote = Vote
mafia-phase-runoff = Runoff
mafia-alive = { $count } of { $players } alive
mafia-so-many = { $count } players
mafia-dealt = The cards are dealt. Hand the laptop to the Sombra.
mafia-lap-over = The night is over. Put the laptop where all can see it.
mafia-to-night = Let night fall
mafia-to-dawn = Let the dawn come
mafia-to-debate = Begin the debate
mafia-to-vote = Go to the vote
mafia-debate = Debate
mafia-debate-title = Talk it over: who is in the mafia?
mafia-record = The town’s record
mafia-record-found =
    { $team ->
        [1] The detective found a mafioso.
       *[other] The detectives found a mafioso.
    }
mafia-record-not-found =
    { $team ->
        [1] The detective found no mafioso.
       *[other] The detectives found no mafioso.
    }
mafia-record-no-votes = There has been no vote yet.
mafia-record-first = There is no earlier vote.
mafia-record-last = There is no later vote.
mafia-forward = Come forward
mafia-forward-who = Who comes forward?
mafia-forward-about = If their card has a hand that counts more, the Sombra shows it to all. A false claim shows only that it is false.
mafia-forward-title = { $names } comes forward
mafia-forward-true = { $role }! From now on that hand counts { $weight } votes.
mafia-came-forward = { $names } comes forward: { $role }! That hand now counts { $weight } votes.
mafia-came-forward-falsely = { $names } comes forward, but the Sombra says no.
mafia-seal = The dead’s guess
mafia-seal-who = Who guesses from the grave?
mafia-seal-about = Each of the dead may seal one guess at the mafiosi, to be opened at the end. Take the laptop aside: the debate goes on.
mafia-seal-title = { $name }, who is in the mafia?
mafia-seal-count =
    { $count ->
        [1] Pick one living player.
       *[other] Pick up to { $count } living players.
    }
mafia-seal-it = Seal it
mafia-sealed = { $names } has sealed a guess.
mafia-seals-broken = And what did the dead guess?
mafia-seal-score = { $name }: { $right } of { $of }
mafia-to-accusations = Hear accusations
mafia-accusations-title = Who stands accused?
mafia-accusations-about = Only the accused can be voted for.
mafia-accusations-press = Press each player who is accused. Only they can be voted for.
mafia-accuse-nobody = Nobody is accused
mafia-accused =
    { $count ->
        [0] Nobody was accused.
       *[other] The town accused { $names }.
    }
mafia-to-defence = Hear the defence
mafia-speech-defence = { $name }, defend yourself
mafia-speech-last-words = Any last words, { $name }?
mafia-speech-time = Speak
mafia-spoken = All is said
mafia-shot-title = Wait! { $name } has one last shot
mafia-shot-about = { $role }: name a living player, who dies too.
mafia-shoot = Shoot
mafia-shot = { $who }’s last shot hits { $names }.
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
mafia-vote-short = No majority: it takes { $count } votes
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
mafia-votes-land-named = { $town } has spoken
mafia-tie = A tie between { $names }!
mafia-tie-about = One more vote, among the tied alone.
mafia-to-runoff = Go to the runoff
mafia-tag-night = Night { $number }
mafia-tag-day = Day { $number }
mafia-tag-vote = → { $name }
mafia-eliminated = The town eliminates { $names }
mafia-eliminated-named = { $town } eliminates { $names }
mafia-nobody-eliminated = Nobody is eliminated
mafia-dies-too = At the same moment, { $names } dies too.
mafia-card-unseen = The card stays unseen until the game is over.
mafia-tied = The vote was tied.
mafia-day-over = The sun goes down
mafia-no-hands = No hand went up.

## The end

mafia-decided = The game is decided. Turn over the cards!
mafia-unmask-dead = First, those whom the night took
mafia-unmask-living = And who is still at the table?
mafia-unmask-mafia =
    { $count ->
        [one] The mafia was { $names } all along!
       *[other] The mafia were { $names } all along!
    }
mafia-to-result = Who has won?
mafia-wins-town = The town wins!
mafia-wins-town-named = { $town } is saved: the town wins!
mafia-wins-jester = { $name } has the last laugh!
mafia-wins-mafia = The mafia wins!
mafia-why-town = No mafioso is left, and everybody sleeps soundly tonight.
mafia-why-jester = Being voted out was the whole plan. Town and mafia both lose.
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
mafia-recap-right = The answer: a mafioso!
mafia-recap-wrong = The answer: not a mafioso.
mafia-recap-doctor =
    { $team ->
        [1] The doctor protected { $names }.
       *[other] The doctors protected { $names }.
    }
mafia-recap-drawn-mafioso = The mafia’s time ran out, and chance picked { $names } to be attacked.
mafia-recap-drawn-detective = The detectives’ time ran out, and chance picked { $names } to be accused.
mafia-recap-drawn-doctor = The doctors’ time ran out, and chance picked { $names } to be protected.
mafia-recap-lapsed = { $role }: time ran out, so nothing was used.
mafia-recap-outvoted =
    { $count ->
       *[other] { $names } had picked otherwise.
    }
mafia-recap-used-shield = { $who } shielded { $names }.
mafia-recap-used-poison = { $who } poisoned { $names }.
mafia-recap-used-kill = { $who } shot at { $names }.
mafia-recap-used-protect = { $who } protected { $names }.
mafia-recap-used-guard = { $who } guarded { $names }.
mafia-recap-used-inspect = { $who } inspected { $names }.
mafia-recap-used-silence = { $who } silenced { $names }.
mafia-recap-died-instead = { $names } stepped in, and took the attack.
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
mafia-hunch-score = { $right } of { $of } right
mafia-hunches-hint = Press a player to see their hunches.
mafia-sharpest = The best hunches: { $names }
mafia-nobody-was-right = Nobody guessed right.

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
mafia-book-game-2 = The deck is public. It needs at least one Mafioso, and fewer mafiosi than other players; a third of the table is the most that we advise. It may have two Lovers, one of each other special role, and cards of your own.
mafia-book-game-3 = The Sombra, the narrator, is the app or a person with no seat. The Sombra knows every secret, never lies and never plays.
mafia-book-night = The night
mafia-book-night-1 = Everybody keeps silent. The mafiosi attack, the detectives accuse, the doctors protect, and then come the roles that act alone. The first night’s attack is real.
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
mafia-book-shape = The day’s options
mafia-book-shape-1 = Under “The day” in the setup, the table can add accusations, a timed defence after a tie and last words, and can ask for a majority, a secret ballot, or the cards of the dead face up. All are off until you want them.
mafia-book-shape-2 = The town’s record keeps every death, report and raised hand. During a debate, each of the dead may seal one guess at the mafiosi. It is opened at the end, and is not scored for those who knew.
mafia-book-winning = Who wins
mafia-book-winning-1 = The end is checked after the dawn and after the vote. If no mafioso is alive, the town wins. Otherwise, if the living mafiosi are at least as many as all the other living players, the mafia wins.
mafia-book-winning-2 = The whole side wins, its dead included. A last shot comes before the check. A Jester who is voted out wins alone, at once.
mafia-book-sombra = A human Sombra
mafia-book-sombra-1 = The Sombra has no seat and no card. The laptop faces them, and shows every role, the line to say next and the sign to give. Esc turns it to the public view, and a hold turns it back.
mafia-book-sombra-2 = Each team agrees by signs, and the Sombra enters its choice. Any entry can be corrected until the dawn is announced. A role is called even when all who held it are dead: wait as long as usual.
mafia-book-sombra-3 = The app deals in one lap, or you deal real cards. With those, the Sombra enters who answers each call of the first night, the house cards last, and the rest are Civilians.
mafia-book-mending = The Sombra’s authority
mafia-book-mending-1 = By day the eye button leads to the console, where a human Sombra can kill or revive a player, swap two cards, and undo each of these. Nothing else follows: no Lover dies and nobody shoots. The end is checked when the Sombra is done.
mafia-book-mending-2 = A dawn can be undone until the vote, and a vote corrected until the next dawn, even if it decided the game. The recap tells of every mend.
mafia-book-hunches = Hunches
mafia-book-hunches-1 = A player with fewer real picks than the night needs is asked for hunches. They change nothing, and are scored at the end. These are all the wordings, so nobody can be caught out by being asked for theirs:
mafia-book-house-cards = House cards
mafia-book-house-cards-1 = A group may build cards of its own from parts: a side, a night action, what the detectives are told, a last shot and a heavier hand. The app words the rule and plays it. The cards are read out before the deal, and kept for later games.
mafia-book-house-cards-2 = A card may also have a text, which the table honours by itself. Tip: keep that to something that everybody can see, and leave the basic rules alone.
mafia-book-rulings = Our rulings
mafia-book-rulings-1 = Mafia is played in many ways. These choices are ours, as are the powers of every role but the Mafioso, the Detective and the Doctor.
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
mafia-badge-protect = protected
mafia-badge-shield = shielded
mafia-badge-poison = poisoned
mafia-badge-kill = shot at
mafia-badge-guard = guarded
mafia-badge-inspect = inspected
mafia-badge-silence = silenced
mafia-badge-forward = has come forward
mafia-badge-sealed = sealed a guess
mafia-badge-mended = mended by the Sombra
mafia-badge-sharpest = best hunches
mafia-badge-suspect = suspect
mafia-badge-awake = awake now
mafia-badge-hand = hand raised
mafia-badge-named =
    { $count ->
        [one] named by 1 teammate
       *[other] named by { $count } teammates
    }
