## What a player did or learnt, told to them and told of them

one-night-deed-card-yours = your card
one-night-deed-card-of = { $name }’s card
one-night-deed-card-centre = centre card { $letter }
one-night-deed-you-looked = You saw { $card }: { $role }.
one-night-deed-you-looked-own = Your card is now: { $role }.
one-night-deed-you-swapped = You swapped { $first } and { $second }.
one-night-deed-you-swapped-own = You swapped your card for { $card }.
one-night-deed-you-copied = You copied the role: { $role }.
one-night-deed-you-declined = You chose to do nothing.
one-night-deed-met-werewolves =
    { $count ->
        [0] Nobody else woke as a werewolf.
        [one] { $names } woke as a werewolf.
       *[other] { $names } woke as werewolves.
    }
one-night-deed-met-masons =
    { $count ->
        [0] Nobody else woke as a Mason.
        [one] { $names } woke as a Mason.
       *[other] { $names } woke as Masons.
    }
one-night-deed-they-looked = { $name } saw { $card }: { $role }.
one-night-deed-they-looked-own = { $name } saw the card they now had: { $role }.
one-night-deed-they-swapped = { $name } swapped { $first } and { $second }.
one-night-deed-they-swapped-own = { $name } swapped their card for { $card }.
one-night-deed-they-copied = { $name } copied the role: { $role }.
one-night-deed-they-declined = { $name } chose to do nothing.
one-night-deed-learnt = { $name } learnt this: { $fact }
one-night-deed-met-dreamers =
    { $count ->
        [one] { $names } slept on as a Dream Wolf.
       *[other] { $names } slept on as Dream Wolves.
    }
one-night-deed-met-vampires =
    { $count ->
        [0] Nobody else woke as a vampire.
        [one] { $names } woke as a vampire.
       *[other] { $names } woke as vampires.
    }
one-night-deed-met-aliens =
    { $count ->
        [0] Nobody else woke as an alien.
        [one] { $names } woke as an alien.
       *[other] { $names } woke as aliens.
    }
one-night-deed-met-rivals =
    { $count ->
        [0] Nobody else woke as Groob or Zerb.
       *[other] { $names } woke as Groob or Zerb.
    }
one-night-deed-met-tanners =
    { $count ->
        [0] Nobody began the night as a Tanner.
        [one] { $names } began the night as a Tanner.
       *[other] { $names } began the night as Tanners.
    }
one-night-deed-met-seers =
    { $count ->
        [0] Nobody woke as a Seer or an Apprentice Seer.
       *[other] { $names } woke as a Seer or an Apprentice Seer.
    }
one-night-deed-met-active =
    { $count ->
        [0] Nobody else had looked at a card or moved one.
       *[other] { $names } had looked at a card or moved one.
    }
one-night-deed-met-assassins =
    { $count ->
        [0] Nobody woke as the Assassin.
       *[other] { $names } woke as the Assassin.
    }
one-night-deed-met-apprentices = { $names } woke as the Apprentice Assassin.
one-night-deed-met-lovers =
    { $count ->
        [0] Nobody else had the Mark of Love.
       *[other] { $names } had the Mark of Love too.
    }
one-night-deed-met-bitten = The vampires bit { $names }.
one-night-deed-met-shields =
    { $count ->
        [one] { $names } is under a shield.
       *[other] { $names } are under shields.
    }
one-night-deed-met-tap = The tap on the shoulder came from { $names }.
one-night-deed-sensed-cow-yes = At least one neighbour woke as an alien.
one-night-deed-sensed-cow-no = Neither neighbour woke as an alien.
one-night-deed-you-shifted =
    { $way ->
        [left] You moved the other players’ cards one place left.
       *[right] You moved the other players’ cards one place right.
    }
one-night-deed-they-shifted =
    { $way ->
        [left] { $name } moved the other players’ cards one place left.
       *[right] { $name } moved the other players’ cards one place right.
    }
one-night-deed-you-passed =
    { $way ->
        [left] You passed your card to the next teammate on your left.
       *[right] You passed your card to the next teammate on your right.
    }
one-night-deed-they-passed =
    { $way ->
        [left] { $name } passed their card left to a teammate.
       *[right] { $name } passed their card right to a teammate.
    }
one-night-deed-you-became = The card that you were dealt now counts as: { $role }.
one-night-deed-they-became = { $name }’s dealt card now counted as: { $role }.
one-night-deed-you-shield = You put a shield on { $card }.
one-night-deed-they-shield = { $name } put a shield on { $card }.
one-night-deed-you-tap = You tapped { $target } on the shoulder.
one-night-deed-they-tap = { $name } tapped { $target } on the shoulder.
one-night-deed-you-artifact = You put an artifact on { $card }.
one-night-deed-they-artifact = { $name } put an artifact on { $card }.
one-night-deed-you-point = You pointed at { $target }.
one-night-deed-they-point = { $name } pointed at { $target }.
one-night-deed-you-name = You named { $target }. The most named is chosen, or in a tie the last.
one-night-deed-they-name = { $name } named { $target }.
one-night-deed-you-turn-up = You left { $card } face up for the morning.
one-night-deed-they-turn-up = { $name } left { $card } face up.
one-night-deed-you-snatch = Whoever ends with either of those cards is an alien.
one-night-deed-they-snatch = Both cards were the aliens’ from then on.
one-night-deed-you-marked = { $target } got the { $mark }.
one-night-deed-they-marked = { $name } gave { $target } the { $mark }.
one-night-deed-you-marked-own = You took the { $mark }.
one-night-deed-they-marked-own = { $name } took the { $mark }.
one-night-deed-you-saw-mark = You saw { $target }’s mark: { $mark }.
one-night-deed-they-saw-mark = { $name } saw { $target }’s mark: { $mark }.
one-night-deed-you-saw-mark-own = You have the { $mark }.
one-night-deed-they-saw-mark-own = { $name } found the { $mark }.
one-night-deed-you-swapped-marks = You swapped the marks of { $first } and { $second }.
one-night-deed-they-swapped-marks = { $name } swapped the marks of { $first } and { $second }.
one-night-deed-you-saw-artifact = You have an artifact: { $artifact }.
one-night-deed-they-saw-artifact = { $name } found an artifact: { $artifact }.
one-night-deed-you-answered = You answered: { $answer }.
one-night-deed-they-answered = { $name } answered: { $answer }.
one-night-deed-you-backed = You back: { $team }.
one-night-deed-they-backed = { $name } backed: { $team }.

## A pick that the player did not make

one-night-deed-you-lapsed = Time ran out, so your pick lapsed.
one-night-deed-they-lapsed = Time ran out, so { $name }’s pick lapsed.
one-night-deed-you-drawn = Time ran out, so your pick was drawn at random.
one-night-deed-they-drawn = Time ran out, so { $name }’s pick was drawn at random.
one-night-deed-you-pick-drawn = The app picked for you.
one-night-deed-they-pick-drawn = The app picked for { $name }.
one-night-deed-they-went-home = { $name } had gone home, so their pick lapsed.
