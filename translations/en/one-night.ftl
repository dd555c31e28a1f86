## Roles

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
one-night-side-village = Village
one-night-side-werewolf = Werewolves
one-night-side-tanner = Tanner

## Decks

one-night-too-many-copies =
    { $most ->
        [one] The box has only one { $role } card.
       *[other] The box has only { $most } { $role } cards.
    }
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
one-night-centre-size = The centre holds 3 cards, not { $count }.
one-night-advice-few-wolves =
    { $count ->
        [0] With no Werewolf there is nobody to hunt.
       *[other] A single Werewolf often ends up in the centre. Two make a better game.
    }
one-night-advice-lone-mason = A single Mason has nobody to meet. Use both or neither.

## Why a card cannot be picked

one-night-barred-own = You cannot pick your own card.
one-night-barred-centre = This choice takes a player, not a centre card.
one-night-barred-player = This choice takes a centre card, not a player.
one-night-barred-picked = You have picked this card already.
one-night-barred-decline = This choice cannot be skipped.

## Written cases

one-night-entry-twice = Seat { $seat } has two entries for “{ $act }”.
one-night-entry-illegal = Seat { $seat }, “{ $act }”: { $why }
one-night-entry-unasked = Seat { $seat } is never asked for the “{ $act }” pick { $pick }.

## Teams and goals

one-night-team-village = Village team
one-night-team-werewolf = Werewolf team
one-night-team-tanner = Own team
one-night-goal-village = You win if a werewolf dies.
one-night-goal-werewolf = You win if no werewolf dies.
one-night-goal-tanner = You win only if you die.
one-night-goal-of-doppelganger = You take on its goal too.

## What each role does

one-night-rule-doppelganger = Look at another player’s card and become that role, night action and all.
one-night-rule-werewolf = You see the other werewolves. If you are alone, you may look at one centre card.
one-night-rule-minion = You see the werewolves, but they do not see you. You may die for them.
one-night-rule-mason = You see the other Mason, if a player was dealt that card.
one-night-rule-seer = You may look at another player’s card, or at two in the centre.
one-night-rule-robber = You may swap your card with another player’s, and then look at your new one.
one-night-rule-troublemaker = You may swap the cards of two other players, without seeing either.
one-night-rule-drunk = You must swap your card with one in the centre, without seeing it.
one-night-rule-insomniac = At the end of the night you see which card you now have.
one-night-rule-villager = You sleep through the night. Listen well by day.
one-night-rule-hunter = If you die, the player you voted for dies too.
one-night-rule-tanner = You are on nobody’s team, and tired of it all.

## Tips

one-night-tip-doppelganger = As the Seer, Robber, Troublemaker or Drunk you act at once, before everybody else. What you copied stays with your card, so whoever ends up holding it has that role. Anybody who looks at it sees only a Doppelgänger.
one-night-tip-werewolf = Have a harmless role ready to claim. One that you saw in the centre is the safest, because nobody else was dealt it.
one-night-tip-minion = Draw suspicion to yourself: you are not a werewolf, so your team wins if you die in their place. If no player is a werewolf, you must live while somebody else dies.
one-night-tip-mason = Two Masons can vouch for each other. If you saw nobody, the other Mason is in the centre, and anyone who claims to be one is lying.
one-night-tip-seer = You look before the Robber, Troublemaker and Drunk move any card. Let others speak first, and you may catch a lie.
one-night-tip-robber = You join the team of the card that you took, but do not take its night action. If you robbed a werewolf, keep quiet about it.
one-night-tip-troublemaker = The two players change teams with their cards, and do not know it. Name a swap that you did not make, and a werewolf may confess.
one-night-tip-drunk = You no longer know what you are, and you may be a werewolf. Find out what others saw in the centre before you say which card you took.
one-night-tip-insomniac = You are the only one who knows for certain which team you are on. If your card has changed, you also know that somebody moved it.
one-night-tip-villager = Werewolves like to claim your role, so count how many Villagers the deck has and how many people say that they are one.
one-night-tip-hunter = The shot belongs to whoever holds this card at the end. Vote for somebody other than the table’s choice, and the village gets a second chance if it picks you.
one-night-tip-tanner = Act like a werewolf who is lying badly, but not too badly. If you die, the werewolves cannot win; the village still wins if a werewolf dies with you.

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
one-night-deck-hint = Take a ready-made deck, or press cards to put them in and take them out. A deck has three more cards than players.
one-night-deck-size = { $count } of { $needed } cards
one-night-length =
    { $laps ->
        [one] 1 lap · about { $minutes } minutes
       *[other] { $laps } laps · about { $minutes } minutes
    }
one-night-lone-wolf = Lone wolf
one-night-lone-wolf-about = A werewolf who wakes alone may look at a centre card.
one-night-discussion = Discussion

## The night

one-night-visit-night = Night
one-night-visit-vote = Vote
one-night-centre = Centre { $letter }
one-night-pick-doppelganger-1 = Pick the player whose role you copy
one-night-pick-werewolf-1 = You are alone: pick a centre card to look at
one-night-pick-seer-1 = Pick a player’s card, or the first of two centre cards
one-night-pick-seer-2 = Pick one more centre card
one-night-pick-robber-1 = Pick the player whose card you take
one-night-pick-troublemaker-1 = Pick the first of two players to swap
one-night-pick-troublemaker-2 = Pick the second player
one-night-pick-drunk-1 = Pick the centre card that you take, unseen
one-night-hunch-werewolf = Who will be a werewolf at dawn?
one-night-hunch-trust = Who will end up on the village team?
one-night-hunch-dies = Who will die at the vote?
one-night-hunch-keeps = Who will still have their dealt card at dawn?
one-night-hunch-centre-werewolf = Which centre card will be a werewolf at dawn?
one-night-hunch-centre-village = Which centre card will be a village card at dawn?
one-night-remember = Remember what you know
one-night-more-laps = The laptop comes round again. Anything still to be shown to you comes then.
one-night-last-lap = The cards are as you last saw them. Somebody may still move them.

## What a player did, told to them and told of them

one-night-card-yours = your card
one-night-card-of = { $name }’s card
one-night-card-centre = centre card { $letter }
one-night-you-looked = You saw { $card }: { $role }.
one-night-you-looked-own = Your card is now: { $role }.
one-night-you-swapped = You swapped { $first } and { $second }.
one-night-you-swapped-own = You swapped your card for { $card }.
one-night-you-copied = You copied the role: { $role }.
one-night-you-declined = You chose to do nothing.
one-night-you-met-werewolves =
    { $count ->
        [0] Nobody else woke as a werewolf.
        [one] { $names } woke as a werewolf.
       *[other] { $names } woke as werewolves.
    }
one-night-you-met-masons =
    { $count ->
        [0] Nobody else woke as a Mason.
        [one] { $names } woke as a Mason.
       *[other] { $names } woke as Masons.
    }
one-night-they-looked = { $name } saw { $card }: { $role }.
one-night-they-looked-own = { $name } saw the card they now had: { $role }.
one-night-they-swapped = { $name } swapped { $first } and { $second }.
one-night-they-swapped-own = { $name } swapped their card for { $card }.
one-night-they-copied = { $name } copied the role: { $role }.
one-night-they-declined = { $name } chose to do nothing.
one-night-they-met-werewolves =
    { $count ->
        [0] { $name } looked for werewolves and saw none.
        [one] { $name } saw { $names } wake as a werewolf.
       *[other] { $name } saw { $names } wake as werewolves.
    }
one-night-they-met-masons =
    { $count ->
        [0] { $name } looked for Masons and saw none.
        [one] { $name } saw { $names } wake as a Mason.
       *[other] { $name } saw { $names } wake as Masons.
    }

## The day and the vote

one-night-phase-day = Day
one-night-day-title = Day breaks. Talk it over: who is a werewolf now?
one-night-wake-order = The cards in this game, in the order they woke
one-night-sleeps = sleeps
one-night-point-together = Vote by pointing
one-night-vote-in-secret = Vote in secret
one-night-back-to-talk = Back to the discussion
one-night-count-title = Get ready to point at one other player
one-night-point-now = Point!
one-night-entry-title = Keep pointing! Who is { $name } pointing at?
one-night-entry-complete = Are these the votes?
one-night-entry-check = To correct a vote, press the voter.
one-night-confirm-votes = Confirm the votes
one-night-vote-secret = Vote for the player who should die
one-night-vote-cast = Your vote is in
one-night-vote-cast-about = Nobody sees it until the cards are turned over.
one-night-votes-in = The votes are in. Turn over the cards!

## Who won, and why

one-night-verdict = { $winners }, because { $reason }.
one-night-wins-village = The village wins
one-night-wins-werewolf = The werewolf team wins
one-night-wins-tanner = The Tanner wins alone
one-night-wins-village-tanner = The village and the Tanner win
one-night-wins-nobody = Nobody wins
one-night-because-wolf-died = a werewolf died
one-night-because-wolf-and-tanner-died = a werewolf and the Tanner both died
one-night-because-tanner-died = the Tanner died and no werewolf did
one-night-because-wolves-lived = no werewolf died
one-night-because-minion-died = there was no werewolf and the Minion died
one-night-because-minion-and-tanner-died = there was no werewolf, and the Minion and the Tanner died
one-night-because-minion-lived = there was no werewolf and the Minion outlived an innocent
one-night-because-peace = there was no werewolf and nobody died
one-night-because-innocent-died = there was no werewolf, yet somebody died
one-night-shot = Shot
one-night-in-the-centre = ← In the centre

## The recap

one-night-page-result = Result
one-night-page-recap = The night
one-night-page-hunches = Hunches
one-night-recap = What really happened
one-night-recap-truth = The whole truth
one-night-recap-as = As { $name } saw it
one-night-recap-first = This is where the night began.
one-night-recap-last = This is where the night ended.
one-night-dealt = Dealt
one-night-dawn = Dawn
one-night-recap-dealt = These cards were dealt. Step through the night, or pick an animal to see it through that player’s eyes.
one-night-recap-dealt-to = { $name } was dealt: { $role }.
one-night-recap-fooled =
    { $count ->
        [0] At dawn nobody was mistaken about their team.
       *[other] { $names } woke up on another team and never knew.
    }
one-night-recap-right = At dawn { $name } believed the truth: { $role }.
one-night-recap-wrong = At dawn { $name } believed: { $belief }. The truth: { $role }.
one-night-recap-unsure = At dawn { $name } could not know their role. It was: { $role }.
one-night-guess-werewolf = is a werewolf
one-night-guess-trust = is village
one-night-guess-dies = dies
one-night-guess-keeps = keeps the card
one-night-guess-centre-werewolf = is a werewolf
one-night-guess-centre-village = is village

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

## The rule book

one-night-book-game = How a game goes
one-night-book-game-1 = One Night is for 3 to 10 players and has one night, one discussion and one vote. Nobody is out before the end.
one-night-book-game-2 = The deck has three more cards than players, and everybody knows what is in it. Each player is dealt one card in secret. The other three lie face down in the centre.
one-night-book-game-3 = At night some roles look at cards and others move them. By day nobody may look at a card, and anybody may lie. After the vote all cards are turned over.
one-night-book-night = The night
one-night-book-night-1 = You act as the card that you were dealt, even if it has been taken from you by then. Getting another card never gives you its action.
one-night-book-night-2 = The wake order is Doppelgänger, Werewolves, Minion, Masons, Seer, Robber, Troublemaker, Drunk, Insomniac. Each sees the table as it stands at that moment, whichever seat has the laptop first.
one-night-book-night-3 = Some decks take a second lap, because what one player sees depends on what another chose. Then you may pick in the first lap and see the outcome in the second.
one-night-book-vote = The vote
one-night-book-vote-1 = Everybody votes at the same moment for one other player: by pointing on a count of three, or in secret as the laptop goes round.
one-night-book-vote-2 = The player with the most votes dies, and in a tie all of them do. It takes at least two votes, so if everybody gets exactly one, nobody dies.
one-night-book-vote-3 = A Hunter who dies takes along the player he voted for.
one-night-book-winning = Who wins
one-night-book-winning-1 = Your team is that of the card in front of you at the end. A whole team wins together, its dead included.
one-night-book-winning-2 = If a player is a werewolf, the village wins when at least one werewolf dies. Otherwise the werewolf team wins, unless the Tanner died.
one-night-book-winning-3 = If no player is a werewolf, the village wins when nobody dies or when the Minion dies. The Minion wins if somebody dies who is neither a Minion nor a Tanner, and none of those does.
one-night-book-winning-4 = The Tanner wins if he dies, whoever else wins.
one-night-book-hunches = Hunches
one-night-book-hunches-1 = A hunch fills a pick that your role does not need, so that all turns look alike. It tells you nothing and changes nothing, and each right one scores a point in the recap. These are all the hunches there are:
one-night-book-rulings = Our rulings and credits
one-night-book-rulings-1 = Where the rules leave a gap, Moontable decides so. The discussion lasts five minutes unless you set another time, and its end forces nothing. A Doppelgänger card that never copied is a Villager. With no werewolf among the players, a dead Minion wins the game for the village, and a dead Tanner stops the Minion from winning.
one-night-book-rulings-2 = One Night Ultimate Werewolf was designed by Ted Alspach and Akihisa Okui and is published by Bézier Games. Moontable is an unofficial companion, with words and pictures of its own.
