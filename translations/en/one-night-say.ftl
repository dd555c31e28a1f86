## A role's name inside a sentence

one-night-say-role =
    { $id ->
        [werewolf] a { $role }
        [villager] a { $role }
        [mason] a { $role }
        [vampire] a { $role }
        [alien] an { $role }
        [master] the Master
        [count] the Count
        [cupid] { $role }
        [groob] { $role }
        [nostradamus] { $role }
        [renfield] { $role }
        [zerb] { $role }
       *[other] the { $role }
    }

## Statements. People's are in wording 0; a bot uses all three.

one-night-say-quoted = “{ $words }”
one-night-say-withdrawn = “{ $words }” (taken back)
one-night-say-dealt =
    { $n ->
       *[0] I was dealt { $role }.
        [1] I started as { $role }.
        [2] Me? I was { $role }.
    }
one-night-say-saw-players =
    { $n ->
       *[0] { $first } was { $role }.
        [1] I looked, and { $first } was { $role }.
        [2] I saw that { $first } was { $role }.
    }
one-night-say-saw =
    { $n ->
       *[0] I saw { $role } on { $first }.
        [1] I found { $role } on { $first }.
        [2] I peeked at { $first }: { $role }.
    }
one-night-say-saw-own =
    { $n ->
       *[0] I checked my card: { $role }.
        [1] My last look at my card showed { $role }.
        [2] When I looked again, I was { $role }.
    }
one-night-say-swapped-players =
    { $n ->
       *[0] I swapped { $first } and { $second }.
        [1] I switched { $first } with { $second }.
        [2] { $first } and { $second }, I swapped your cards.
    }
one-night-say-swapped =
    { $n ->
       *[0] I swapped { $first } and { $second }.
        [1] I switched { $first } with { $second }.
        [2] I traded { $first } for { $second }.
    }
one-night-say-swapped-own =
    { $n ->
       *[0] I swapped my card for { $first }.
        [1] I took { $first }.
        [2] I traded mine for { $first }.
    }
one-night-say-took =
    { $n ->
       *[0] I took { $first }: { $role }.
        [1] I took { $first }, and it was { $role }.
        [2] I helped myself to { $first }, and got { $role }.
    }
one-night-say-now =
    { $n ->
       *[0] I am now { $role }.
        [1] So now I’m { $role }.
        [2] That makes me { $role }.
    }
one-night-say-saw-mark-own = I had the { $mark }.
one-night-say-saw-mark-players = { $first } had the { $mark }.
one-night-say-gave-mark-own = I gave myself the { $mark }.
one-night-say-gave-mark-players = I gave { $first } the { $mark }.
one-night-say-swapped-marks-own = I swapped marks with { $first }.
one-night-say-swapped-marks-players = I swapped the marks of { $first } and { $second }.

## A bot's other words

one-night-say-slept =
    { $n ->
       *[0] I slept all night.
        [1] I saw nothing at all.
        [2] Nothing to report.
    }
one-night-say-nothing =
    { $n ->
       *[0] I can’t say a word.
        [1] My lips are sealed.
        [2] Not a word from me.
    }
one-night-say-changes =
    { $n ->
       *[0] Wait, that changes things.
        [1] All right, here’s the real story.
        [2] Forget what I said.
    }
one-night-say-keeps =
    { $n ->
       *[0] I told you already.
        [1] My story hasn’t changed.
        [2] Once more, then.
    }
one-night-say-suspects =
    { $n ->
       *[0] I suspect { $name }.
        [1] My money is on { $name }.
        [2] I don’t trust { $name }.
    }
one-night-say-suspects-nobody =
    { $n ->
       *[0] I think we’re all innocent.
        [1] I wouldn’t kill anybody today.
        [2] Let’s spread our votes, so that nobody dies.
    }
one-night-say-votes-kill =
    { $n ->
       *[0] I’m voting for { $name }.
        [1] My vote goes to { $name }.
        [2] It has to be { $name }.
    }
one-night-say-votes-tie =
    { $n ->
       *[0] I’ll vote for { $name }, so that they fall too.
        [1] Let’s take { $name } down as well.
        [2] One more vote for { $name }, to cover both bets.
    }
one-night-say-votes-spare =
    { $n ->
       *[0] I’ll put my vote on { $name }, where it does no harm.
        [1] I won’t add to that pile. { $name } gets mine.
        [2] I’m staying out of it: my vote goes to { $name }.
    }
one-night-say-votes-peace =
    { $n ->
       *[0] Nobody should die. I’ll point at { $name }; don’t follow me.
        [1] Let’s spread our votes. I’ll take { $name }.
        [2] One vote each, please. Mine is for { $name }.
    }
one-night-say-votes-guard =
    { $n ->
       *[0] My vote is a shield, and it goes to { $name }.
        [1] I’m guarding { $name }. Don’t waste a vote there.
        [2] I trust { $name }, so that is whom I’ll guard.
    }
one-night-say-second-thought =
    { $n ->
       *[0] On second thought…
        [1] Hold on, I’ve changed my mind.
        [2] Now that I’ve heard you all…
    }
one-night-say-grounds-handed = If { $source } is telling the truth, a bad card ended up there.
one-night-say-grounds-handed-mine = My swap put a bad card there.
one-night-say-grounds-seen = { $source } saw a monster there.
one-night-say-grounds-seen-mine = I saw a monster there myself.
one-night-say-grounds-same-claim = { $source } claims the same card.
one-night-say-grounds-same-claim-mine = That card was mine!
one-night-say-grounds-contradicted = { $source } saw a different card there.
one-night-say-grounds-contradicted-mine = I saw a different card there.
one-night-say-grounds-confessed = That was as good as a confession.
one-night-say-grounds-disputed = That story doesn’t match what { $source } says.
one-night-say-grounds-disputed-mine = That was never my card!
one-night-say-grounds-in-centre = { $source } saw that role in the centre.
one-night-say-grounds-in-centre-mine = I saw that role in the centre.
one-night-say-grounds-crowded = Too many of us claim that card.
one-night-say-grounds-changed = That story has changed once already.
one-night-say-grounds-moved = { $source }’s swap may have put a bad card there.
one-night-say-grounds-moved-mine = My swap may have put a bad card there.
one-night-say-grounds-unbacked = Nobody backs that story up.
one-night-say-grounds-silent = Why so quiet about that card?
one-night-say-grounds-followed = { $source } has a point.
one-night-say-grounds-easy-claim = Anybody could tell that story.
one-night-say-grounds-hunch = Call it a feeling.

## Why a bot voted as it did

one-night-say-reasons-ask = Ask the bots why
one-night-say-reasons-title = Why the bots voted so
one-night-say-aim-catch = I voted for { $name }, my best suspect.
one-night-say-aim-tie = I was not sure of one suspect, so I tried to bring { $name } down as well.
one-night-say-aim-spare = The others’ votes suited me, so I left mine with { $name }, out of the way.
one-night-say-aim-peace = I thought that nobody should die, so I put my vote on { $name }.
one-night-say-aim-guard = I thought I was the Bodyguard, so I shielded { $name }.
one-night-say-aim-deflect = I thought I was on the { $team }, so I pushed the blame onto { $name }.
one-night-say-aim-own-goal = I was playing for myself, and a vote for { $name } suited me best.
one-night-say-aim-at-random = I had no idea, so I picked { $name } at random.
one-night-say-chance = I put my chance of winning at { $percent }%.

## Putting statements on the table

one-night-say-hint = To note what somebody says, press them.
one-night-say-hint-bots = Press your own seat to tell your story, or a bot to question it.
one-night-say-kind-dealt = I was dealt…
one-night-say-kind-saw = I saw…
one-night-say-kind-swapped = I swapped…
one-night-say-kind-now = I am now…
one-night-say-kind-marks = Marks ›
one-night-say-kind-saw-mark = I had or saw a mark…
one-night-say-kind-gave-mark = I gave a mark…
one-night-say-kind-swapped-marks = I swapped marks…
one-night-say-kind-cards = ‹ Cards
one-night-say-prompt-any = Press the role that { $name } was dealt, below, or a card that they saw or swapped.
one-night-say-prompt-any-then = Now press the role seen on { $card }, or the card that it was swapped with.
one-night-say-prompt-dealt = Press the role that { $name } was dealt, below.
one-night-say-prompt-now = Press the role that { $name } is now, below.
one-night-say-prompt-saw = Press the card that { $name } saw.
one-night-say-prompt-saw-then = Now press the role seen on { $card }, below.
one-night-say-prompt-swapped = Press the two cards that { $name } swapped.
one-night-say-prompt-swapped-then = Now press the card that { $card } was swapped with.
one-night-say-prompt-saw-mark = Press the mark that { $name } had, below, or the player whose mark they saw.
one-night-say-prompt-saw-mark-then = Now press the mark that { $card } had, below.
one-night-say-prompt-gave-mark = Press the player who got a mark from { $name }.
one-night-say-prompt-gave-mark-then = Now press the mark that { $card } got, below.
one-night-say-prompt-swapped-marks = Press the two players whose marks { $name } swapped.
one-night-say-prompt-swapped-marks-then = Now press the player who got { $card }’s mark.
one-night-say-prompt-bot = What do you ask { $name }?
one-night-say-people-only = Press a person. Bots and centre cards claim nothing this way.
one-night-say-cards-only = A swap takes two cards on the table.
one-night-say-players-only = A swap of marks takes two players.
one-night-say-no-mark-there = Only players have marks.
one-night-say-never-dealt = This card is not dealt tonight, but it can be seen.
one-night-say-withdraw = Take back
one-night-say-trace-it = Trace this card
one-night-say-trace = If we believe { $names }, { $card } went: { $way }.
one-night-say-trace-none = Nobody says that they moved { $card }.
one-night-say-conflict =
    { $count ->
        [one] What { $names } says cannot all be true!
        [2] { $names } cannot both be right!
       *[other] { $names } cannot all be right!
    }
one-night-say-notes = Notes
one-night-say-notes-none = Nothing has been noted yet.

## A table with bots

one-night-say-ask-story = What did you do last night?
one-night-say-ask-suspect = Whom do you suspect?
one-night-say-hear-bots = Ask them all
one-night-say-call-the-vote = Call the vote
one-night-say-last-words = Last words before the vote
one-night-say-bots-voted = The bots have made up their minds. Now you!
one-night-say-making-up = The bots are making up their minds…
one-night-say-never-mind = Never mind
