## Roles

expedition-role-villager = Villager
expedition-role-seer = Seer
expedition-role-wanderer = Wanderer
expedition-role-greenhorn = Greenhorn
expedition-role-werewolf = Werewolf
expedition-role-moonlight-wolf = Moonlight Wolf
expedition-role-witch = Witch
expedition-side-village = Village side
expedition-side-wolves = Wolf side
expedition-on-side-village = on the village side
expedition-on-side-wolves = on the wolf side

## Why a setup is refused

expedition-deck-exactly = With { $players } players the number of { $role } cards must be { $needed }, not { $count }.
expedition-deck-at-most-one = A deck has at most one { $role }.
expedition-order-needs-four = The order of the expeditions can be chosen only with four players.
expedition-discussion-range = The discussion time is { $least } to { $most } seconds, in steps of { $step }.
expedition-decision-range = The decision time is { $least } to { $most } seconds, in steps of { $step }.

## Why a player or a card cannot be picked

expedition-barred-led = This player has already been named leader.
expedition-barred-amulet = This player has received an amulet.
expedition-barred-inspected = This player has already been inspected.
expedition-barred-yourself = You cannot pick yourself.
expedition-barred-not-in-deck = There is no { $role } in this deck.
expedition-barred-village = Your role must play Success.
expedition-barred-token-fail = The magic token makes you play Success.
expedition-barred-token-success = The magic token makes you play Fail.
expedition-barred-late = Time is up, so this can no longer be chosen.
expedition-barred-false = This player has stepped forward already, and is not the Moonlight Wolf.
expedition-barred-bot = A bot makes up its own mind, and says so when the silence ends.

## Written cases

expedition-case-not-due = The step “{ $step }” is not due: the game waits for “{ $due }”.
expedition-case-wrong-round = The step “{ $step }” is due in round { $round }, but is written in another.
expedition-case-illegal = “{ $step }”: { $why }
expedition-case-not-a-member = Seat { $seat } is not on the team, and plays no card.
expedition-case-two-cards = Seat { $seat } is listed twice in “fails” and “late”.
expedition-case-hands = “judgment” needs { $count } items, each two seats or “timeout”.

## What each role does

expedition-rule-villager = You always play Success. You learn nothing at the deal, so watch who goes on which expedition.
expedition-rule-seer = You always play Success. At the deal you see which side the first leader appears to be on. That is your only vision.
expedition-rule-wanderer = You always play Success. You are on the village side, but the Seer and amulets see you as a wolf.
expedition-rule-greenhorn = You play Success, unless you hold the magic token: then you must play Fail.
expedition-rule-werewolf = You play either card, but only Success with the magic token. You know the pack: the Witch and any other Werewolves.
expedition-rule-moonlight-wolf = You play either card, but only Success with the magic token. You know nobody. In the Finale you may raise the Red Moon.
expedition-rule-witch = You play either card, even with the magic token. You know the pack: any Werewolves.
expedition-goal-village = The village wins with three successful expeditions, or by coming through the Finale.
expedition-goal-wolves = The wolves win by failing expeditions until the Finale starts, and then winning it.
expedition-tip-villager = Tip: do not announce your exact role. The Red Moon needs one village role besides the Seer.
expedition-tip-seer = Tip: steer the table without sounding sure. The Moonlight Wolf is listening for you.
expedition-tip-wanderer = Tip: somebody who calls you a wolf may be honest. Explaining why also hands your role to the Moonlight Wolf.
expedition-tip-greenhorn = Tip: talk the token onto somebody else, without making it plain why.
expedition-tip-werewolf = Tip: two Fails on a small team give two wolves away. With 4 or 5 players the pack also knows the Moonlight Wolf.
expedition-tip-moonlight-wolf = Tip: raise the Red Moon when you can name two roles, or when the village has found every wolf anyway.
expedition-tip-witch = Tip: ask for the token, and your Fail will be blamed on somebody else. With 4 or 5 players you also know the Moonlight Wolf.
expedition-card-success = Success
expedition-card-fail = Fail
expedition-card-raise = Red Moon
expedition-card-hold = No Red Moon

## Setup

expedition-setup-in = In
expedition-setup-out = Out
expedition-setup-fixed = The other cards follow from the number of players.
expedition-setup-track = Team sizes
expedition-setup-finale = 3 successes win for the village; { $limit } failures start the Finale. Stray hands allowed in the Judgment: { $count }.
expedition-setup-sides = Village { $village } · Wolves { $wolves }
expedition-setup-length = About { $least } to { $most } minutes
expedition-setup-timers = Timers
expedition-setup-solo = Solo time, to name a player: { $time }
expedition-setup-finale-way = Finale
expedition-finale-open = Open
expedition-finale-secret = Secret
expedition-finale-about-open = A short silence for the Red Moon, then real hands on three. No lap.
expedition-finale-about-secret = The laptop goes round once more, and everybody points in secret.
expedition-timers-off = Off
expedition-timers-chime = Chime
expedition-timers-strict = Strict
expedition-timers-about-off = No clocks. The table moves on when it is ready.
expedition-timers-about-chime = Timers run and sound at the end, but force nothing. A private one is silent.
expedition-timers-about-strict = When time runs out, the app makes a set choice and play goes on.
expedition-discussion = Discussion time
expedition-decision = Decision time
expedition-advice-with-wanderer = With the Wanderer, somebody who appears as a wolf may be innocent.
expedition-advice-without-wanderer = Without the Wanderer, everybody appears as what they are, which helps the village.
expedition-advice-with-greenhorn = With the Greenhorn, a Fail may come from the village, so the token is a risk.
expedition-advice-without-greenhorn = Without the Greenhorn, every Fail comes from a wolf: good for a first game.
expedition-advice-many-wolves = The wolves are many because their job is hard: the token tames them, one is a stranger to the pack, and failed expeditions only bring on the Finale.
expedition-sun-discussion = Talk
expedition-sun-solo = Decide
expedition-sun-silence = Silence

## The track

expedition-number = Expedition { $number }
expedition-stage = Expedition { $number }, a team of { $count }
expedition-team-was = Team: { $names }. Magic token: { $name }.
expedition-needs-two = Needs 2 Fails
expedition-succeeded-with =
    { $count ->
        [0] Success
       *[other] Success · { $count } Fail
    }
expedition-failed-with =
    { $count ->
        [one] 1 Fail
       *[other] { $count } Fails
    }
expedition-score = Succeeded { $won }/{ $needed } · Failed { $lost }/{ $limit }
expedition-key-leader = Leader
expedition-key-token = Magic token
expedition-key-may-lead = Can still lead
expedition-key-amulet = Amulet
expedition-key-inspected = Inspected
expedition-key-seen-village = Amulet: village
expedition-key-seen-wolves = Amulet: wolves
expedition-key-late = Timeout
expedition-key-your-hand = You point here
expedition-key-member = On the team
expedition-key-said-village = Said to be village
expedition-key-said-wolves = Said to be a wolf
expedition-key-lie = Lied
expedition-note-looked = Seen by { $name }
expedition-note-village = Village, says { $name }
expedition-note-wolves = Wolf, says { $name }
expedition-note-suspects = Suspects { $name }
expedition-note-named = { $role }?
expedition-amulet-village = { $name } says the amulet showed { $other } as village
expedition-amulet-wolves = { $name } says the amulet showed { $other } as a wolf
expedition-record = Record
expedition-says = { $name } says
expedition-claim-village = Village
expedition-claim-wolves = Wolf
expedition-claim-nothing = Nothing
expedition-under-way = Under way
expedition-led-by = Leader: { $name }
expedition-amulet-follows = An amulet follows
expedition-amulet-held = { $name } has the amulet
expedition-amulet-used = { $name } inspected { $other }
expedition-pile-card = Card { $number }
expedition-face-down = face down
expedition-in-your-pack = In your pack
expedition-appears = Appears to be { $side }

## A round

expedition-title-team = { $name } picks { $count } for the expedition
expedition-title-token = { $name } gives one member the magic token
expedition-step-team = Team { $picked }/{ $count }
expedition-step-token = Magic token
expedition-team-full = The team is full. Press a member to leave them behind.
expedition-give-token-first = Press the member who gets the magic token.
expedition-set-out = Set out
expedition-about-token = Its holder must play Success. But the Witch ignores it.
expedition-about-token-greenhorn = Its holder must play Success. But the Witch ignores it, and the Greenhorn must play Fail.
expedition-title-walk = Expedition { $number } takes to the trail
expedition-title-claim = { $name }, what did the amulet make of { $other }?
expedition-about-claim = Note what they say, true or not. It can be changed in the Record.
expedition-title-turn = They are back! What do the cards say?
expedition-pile-about =
    { $count ->
        [one] The cards are shuffled. One Fail fails this expedition.
       *[other] The cards are shuffled. It takes { $count } Fails to fail this expedition.
    }
expedition-turn-cards = Turn the cards
expedition-title-success =
    { $count ->
        [0] The expedition succeeded!
       *[other] The expedition succeeded, despite { $count } Fail!
    }
expedition-title-failure =
    { $count ->
        [one] The expedition failed, with 1 Fail
       *[other] The expedition failed, with { $count } Fails
    }
expedition-then-next-leader = Now the leader names the next one.
expedition-then-talk =
    { $count ->
        [2] Two expeditions have failed. The Finale begins.
       *[other] Three expeditions have failed. The Finale begins.
    }
expedition-then-reveal = That is the third success: the game is over.
expedition-title-next-leader = { $name } names the next leader
expedition-about-next-leader = Press a player who has never led and never had an amulet.
expedition-title-amulet = { $name } gives somebody the amulet
expedition-about-amulet = Whoever gets it inspects one player at once, and can never lead.
expedition-title-inspect = { $name } picks a player to inspect
expedition-about-inspect = The answer comes behind the curtain, for the amulet holder alone.
expedition-late-team = Time ran out: the leader goes with the next seats clockwise, and takes the token.
expedition-late-next-leader = Time ran out: the first player clockwise who can lead does so.
expedition-late-amulet = Time ran out: the amulet goes to the first player clockwise who can take it.
expedition-late-inspect = Time ran out: the amulet inspects the first player clockwise that it can.
expedition-late-talk = Time ran out: the talk is over.

## The Finale

expedition-red-moon = Red Moon
expedition-judgment = Judgment
expedition-title-talk = The Finale: everybody talks. Who are the wolves?
expedition-about-talk = Hide your exact role: the Moonlight Wolf may raise the Red Moon, and wins by naming the Seer and one more role.
expedition-tolerance =
    { $count ->
        [0] No hand may stray onto a village player.
        [one] One hand may stray onto a village player.
       *[other] Up to { $count } hands may stray onto village players.
    }
expedition-end-talk = End the talk
expedition-title-silence = Silence, everybody. Moonlight Wolf, will you step forward?
expedition-about-silence = To raise the Red Moon, say so now and press your seat. The app checks the claim.
expedition-title-false = { $name } is not the Moonlight Wolf. Silence again…
expedition-not-the-wolf = Not Moonlight Wolf
expedition-steps-forward = Raise the Red Moon
expedition-nobody-steps = Nobody steps forward
expedition-title-count = No Red Moon. On three, point both hands at two players
expedition-count =
    { $count ->
        [1] One…
        [2] Two…
       *[other] Three! Point, and hold still
    }
expedition-title-hands = Press the two players that { $name } points at
expedition-title-hands-in = Are these the hands?
expedition-about-hands = Keep your hands up until they are all entered.
expedition-about-hands-in = Press a player to enter their hands again.
expedition-hands-missing = Everybody points at two players.
expedition-undo-hand = Undo a hand
expedition-judgment-rule = Judgment: point out every wolf. Stray hands allowed: { $count }
expedition-red-moon-rule = Two roles exactly right, or the village wins
expedition-enter-hands = Enter the hands
expedition-title-red-sky = The sky turns red…
expedition-title-wolf-stands = The Red Moon rises! { $name } is the Moonlight Wolf
expedition-title-moonrise = Everybody has chosen. Does the Red Moon rise?
expedition-about-moonrise = Put the laptop where everybody can see it.
expedition-look-up = Look at the sky
expedition-title-name-seer = { $name } names the Seer
expedition-about-name-seer = The Moonlight Wolf decides alone: nobody may give advice.
expedition-title-name-other = { $name } names one more village player
expedition-about-name-other = That player’s exact role must be named next.
expedition-title-name-role = { $name } names the role of { $other }
expedition-about-name-role = Choose the role that this player holds.
expedition-title-judgment = No Red Moon. Let the Judgment begin
expedition-about-judgment = Only the village’s hands count, and they must reach every wolf.
expedition-pointed-at =
    { $count ->
        [0] { $name } points at nobody.
       *[other] { $name } points at { $names }.
    }

## Behind the curtain

expedition-visit-deal = The deal
expedition-visit-cards = On the expedition
expedition-visit-amulet = Inspection
expedition-visit-finale = Finale
expedition-prompt-deal = Remember your card and what you know
expedition-detail-deal = { $name } leads the first expedition.
expedition-detail-look-again = Nothing here is new.
expedition-prompt-card = Play one card
expedition-detail-own-token = You hold the magic token.
expedition-detail-token = { $name } holds the magic token.
expedition-prompt-amulet = You may tell the table the truth, or not
expedition-detail-amulet-wanderer = The Wanderer appears as a wolf too.
expedition-detail-amulet-sure = With no Wanderer in the deck, the amulet is never wrong.
expedition-prompt-first-hand = Point your first hand at a wolf
expedition-prompt-second-hand = Point your second hand at another wolf
expedition-detail-hands = In a Judgment everybody sees all hands, but only the village’s hands count.
expedition-prompt-raise-or-hold = Do you raise the Red Moon?
expedition-detail-raise = If you do, you must name the Seer and one more village role exactly.
expedition-prompt-will-it-rise = Will the Red Moon rise?
expedition-detail-late-cards = Time is up, so your card is set. Press it as usual, and nobody will know.
expedition-detail-late-finale = Time is up, so your choices no longer count. Make them as usual to finish your turn.
expedition-prompt-done-cards = Your card is in the pile
expedition-prompt-done-finale = Your choices are made
expedition-detail-done = Nothing is shown until everybody has had their turn.
expedition-know-pack = Your pack: { $names }.
expedition-know-moonlight-wolf = { $name } is the Moonlight Wolf.
expedition-know-leader = The first leader, { $name }, appears to be { $side }.
expedition-know-amulet = Your amulet showed { $name } { $side }.
expedition-know-card =
    { $count ->
        [one] On expedition { $numbers } you played { $card }.
       *[other] On expeditions { $numbers } you played { $card }.
    }
expedition-know-hands =
    { $count ->
        [0] You pointed at nobody.
       *[other] You pointed at { $names }.
    }
expedition-know-raised = You chose to raise the Red Moon.
expedition-know-held = You do not raise the Red Moon.
expedition-know-guess = Your hunch: { $guess }.

## The end

expedition-gate = Who was who?
expedition-gate-named = Was the Moonlight Wolf right?
expedition-beat-wolves = The wolves who walked among you were…
expedition-beat-rest = Turn every card!
expedition-beat-is-it = Does { $name } hold the { $role } card?
expedition-beat-right = Yes: { $role }!
expedition-beat-wrong = No: { $role }!
expedition-beat-lower = Every hand is up. Now, wolves…
expedition-beat-lowered = …lower your hands!
expedition-beat-count = Only the village is still pointing
expedition-to-verdict = The verdict
expedition-replay = Watch it again
expedition-replay-success = Expedition { $number } came home safe
expedition-replay-failure = Expedition { $number } was lost
expedition-replay-fails =
    { $count ->
        [0] Nobody played Fail.
       *[other] { $names } played Fail.
    }
expedition-replay-true = { $name } told the truth about the amulet
expedition-replay-lie = { $name } lied about the amulet!
expedition-replay-silent = What { $name } saw in the amulet
expedition-going-home-about = The game is called off and every card is turned. Nobody wins or loses.
expedition-going-home-who = Who has to go home? The game is called off, and this cannot be undone.
expedition-going-home-gone = { $name } went home. This game does not count.
expedition-going-home-not-now = The game is already decided, so nobody is needed any more. Go back and reveal the result.
expedition-verdict-called-off = Called off: { $name } had to leave
expedition-verdict-expeditions-village = The village wins: three expeditions succeeded
expedition-verdict-red-moon-wolves = The wolves win: the Moonlight Wolf named both roles
expedition-verdict-red-moon-village = The village wins: the Moonlight Wolf guessed wrong
expedition-verdict-judgment-village = The village wins: it pointed out every wolf
expedition-verdict-missed =
    { $count ->
        [one] The wolves win: the village missed a wolf
       *[other] The wolves win: the village missed { $count } wolves
    }
expedition-verdict-strays =
    { $count ->
        [one] The wolves win: 1 hand strayed, with { $most } allowed
       *[other] The wolves win: { $count } hands strayed, with { $most } allowed
    }
expedition-fate-named = Named rightly
expedition-fate-misnamed = Not the { $role }
expedition-fate-found = Pointed out
expedition-fate-missed = Missed
expedition-fate-strays =
    { $count ->
        [one] 1 stray hand
       *[other] { $count } stray hands
    }
expedition-page-result = Result
expedition-page-recap = Recap
expedition-page-hunches = Hunches
expedition-recap = Who played what
expedition-column = Expedition
expedition-hands = Pointed at
expedition-amulet-showed = { $name }’s amulet showed { $other } { $side }.

## Bots

expedition-suspect-alone = Suspect somebody? Press their seat, and the bots will hear it.
expedition-suspect-who = To tell the bots a suspicion, press your own seat and then the suspect’s.
expedition-suspect-whom = Whom does { $name } suspect?
expedition-tell-bots = Tell the bots
expedition-bots-suspicion = Whom do the bots suspect?
expedition-bots-cards = The bots play their cards
expedition-bots-pledges = The bots say where they will point
expedition-bots-red-moon = { $name } names two roles under the Red Moon
expedition-bot-keeps-secrets = A bot keeps its card to itself.
expedition-page-bots = Bots
expedition-why = What the bots were thinking
expedition-why-thinking = Let me think back…
expedition-why-chance = I had no plan: I left everything to chance.
expedition-why-pointed = I pointed at { $name } and { $other }, minding the hands already promised. My odds on each being a wolf: { $first }% and { $second }%.
expedition-why-suspected = By what I knew, the likeliest wolves were { $name } ({ $first }%) and { $other } ({ $second }%).
expedition-why-bluffed =
    { $count ->
        [0] I never played Fail, and talked as a Villager would in my seat.
        [one] I slipped in one Fail, and talked as a Villager would in my seat.
       *[other] I slipped in { $count } Fails, and talked as a Villager would in my seat.
    }
expedition-why-blamed = I played Fail whenever I could, and blamed anybody I didn’t know for a wolf.
expedition-why-show = My hands, on { $name } and { $other }, were only for show.
expedition-why-raised = I raised the Red Moon: it gave us { $first }%, and the Judgment only { $second }%.
expedition-why-held = I kept quiet: the Red Moon gave us { $first }%, and the Judgment { $second }%.

## The lesson

expedition-lesson-sides = A village with wolves in it
expedition-lesson-sides-about = Everybody gets a secret role, and nobody is ever eliminated. The village needs three successful expeditions. The wolves want them to fail.
expedition-lesson-team = The leader picks the team
expedition-lesson-team-about = Everybody talks, but there is no vote. The track shows how many go. Afterwards the leader names a new one, and at big tables also hands out an amulet that shows one player’s side.
expedition-lesson-cards = Each member plays a card in secret
expedition-lesson-cards-about = The village plays Success; a wolf may play either. The cards are shuffled and turned over, and one Fail is usually enough to fail.
expedition-lesson-token = The magic token forces a Success, mostly
expedition-lesson-token-about = The leader gives it to one member. But the Witch ignores it, and it makes the Greenhorn play Fail. Beware of the Wanderer too, who only appears to be a wolf.
expedition-lesson-curtain = Secrets stay behind the curtain
expedition-lesson-curtain-about = When the laptop names you, turn it away from the others and hold the space bar. Every turn takes the same presses, whatever your role.
expedition-lesson-finale = Too many failures start the Finale
expedition-lesson-finale-about = The Moonlight Wolf may raise the Red Moon, and wins by naming the Seer and one more village role. Otherwise the village wins by pointing out every wolf.

## The rule book

expedition-book-game = The game
expedition-book-game-1 = Four to ten players each get a secret role, on the village side or the wolf side. The deck is public, and the first leader is drawn at random. Nobody is eliminated, and teams are not put to a vote.
expedition-book-game-2 = The village wins at once when a third expedition succeeds. Three failures, or two with four players, start the Finale, which either side can still win. A side wins or loses together.
expedition-book-game-3 = “Wolf” means any role of the wolf side, the Witch included. You may say anything, true or false, but never show your screen.
expedition-book-round = A round and the magic token
expedition-book-round-1 = Everybody talks. The leader picks as many players as the track shows, and need not be one of them. The leader gives one member the magic token, for this expedition only.
expedition-book-round-2 = Each member secretly plays Success or Fail. The cards are shuffled and turned over. One Fail fails the expedition, except where the track asks for two.
expedition-book-round-3 = A Fail means a wolf without the token, the Witch with it, or the Greenhorn with it. So the token is a way to take a suspect along, and the Greenhorn should try not to get it.
expedition-book-round-4 = Unless the expeditions are over, the leader then names a fresh player to lead next: one who has never led and never received an amulet.
expedition-book-amulets = Amulets
expedition-book-amulets-1 = With six or more players, the track shows an amulet after some expeditions. Once the next leader is named, the outgoing leader gives it to another fresh player.
expedition-book-amulets-2 = The holder at once inspects a player who has never had an amulet or been inspected, and is secretly shown the side that they appear as. The Wanderer appears as a wolf. An inspected player can still lead.
expedition-book-finale = The Finale
expedition-book-finale-1 = Everybody talks, and then exactly one contest follows. An open Finale has a short silence, in which the Moonlight Wolf may step forward; a false claim shows only that it is false. If nobody does, everybody points at two other players on the count of three. In a secret Finale the laptop goes round for the same choices.
expedition-book-finale-2 = Red Moon: the Moonlight Wolf is revealed and, without advice, names the Seer and one other player with their exact role: Villager, Wanderer or Greenhorn. If both are right the wolves win. After any miss the village wins.
expedition-book-finale-3 = Judgment, if the Red Moon does not rise: all hands are shown, and the wolves’ are ignored. The village wins if every wolf is pointed at, and no more hands stray onto village players than the tolerance allows. Otherwise the wolves win.
expedition-book-tables = By number of players
expedition-book-tables-1 = A star (*) marks an expedition that needs 2 Fails, and ◆ an amulet after it. Four players may also play 3, 2, 2, 3.
expedition-table-row = { $players } players · { $wolves } wolves · tolerance { $most } · teams { $teams }
expedition-book-timers = Timers
expedition-book-timers-1 = The discussion time is for picking a team and for the Finale’s talk. The decision time is for each private card and each Finale turn. The solo time, three quarters of that, is for the next leader, the amulet and the inspection.
expedition-book-timers-2 = Only strict timers force anything. A late team is the leader, with the token, and the next seats clockwise. A late name is the first legal player clockwise. A late card is Success, but Fail for the Greenhorn with the token. A late Finale turn points at nobody and raises no Red Moon.
expedition-book-timers-3 = A private timer runs only while the curtain is open, and makes no sound. The pause menu stops every timer.
expedition-book-hunches = Hunches
expedition-book-hunches-1 = In a secret Finale, everybody but the Moonlight Wolf answers a hunch, so that all turns look alike. It changes nothing, and a right one scores a point at the end. There is only one wording:
expedition-book-rulings = Our rulings and credit
expedition-book-rulings-1 = The app answers for an inspected player, who chooses nothing and is told nothing. An amulet cannot be declined.
expedition-book-rulings-2 = The Red Moon may name any other seat, a wolf’s too, but only a role that is in the deck. In the Judgment, two hands on one village player are two strays, and the tolerance never excuses a missed wolf.
expedition-book-rulings-3 = The teams and the wolves depend on the number of players, so the game cannot go on without somebody. If a player has to leave, say so in the pause menu: the game is called off, every card is turned, and nobody wins or loses.
expedition-book-rulings-4 = The usual decks, the tolerances and what happens on a timeout are our own choices.
expedition-book-rulings-5 = Wolf Expedition follows Quest, by Don Eskridge. Moontable is an unofficial companion, with words and pictures of its own.
