## The variants

one-night-variant-title = Tonight’s instructions, for everybody to read
one-night-variant-begin = Begin the night
one-night-variant-one-of = One of these is drawn and announced before each night:
one-night-variant-oracle-join-werewolves = The Oracle is asked to join the werewolves.
one-night-variant-oracle-join-vampires = The Oracle is asked to join the vampires.
one-night-variant-oracle-join-aliens = The Oracle is asked to join the aliens.
one-night-variant-oracle-view-centre = The Oracle is offered a look at one centre card.
one-night-variant-oracle-even-odd = The Oracle is asked if her number is even, and may lie.
one-night-variant-alien-stare = The aliens only see each other.
one-night-variant-alien-view-each = Each alien may look at the card of a player who is not one of them.
one-night-variant-alien-view-together = The aliens choose one other player’s card, and all look at it.
one-night-variant-alien-show = The aliens show each other their cards.
one-night-variant-alien-pass-left = Each alien passes their card, unseen, to the next alien on the left.
one-night-variant-alien-pass-right = Each alien passes their card, unseen, to the next alien on the right.
one-night-variant-body-snatcher-any = The victim may be any player.
one-night-variant-body-snatcher-even = The victim must have an even number.
one-night-variant-body-snatcher-odd = The victim must have an odd number.
one-night-variant-body-snatcher-neighbour = The victim must be a neighbour.
one-night-variant-psychic-even = May look at the card of one player with an even number.
one-night-variant-psychic-odd = May look at the card of one player with an odd number.
one-night-variant-psychic-neighbour = May look at one neighbour’s card.
one-night-variant-psychic-centre = May look at one centre card.
one-night-variant-psychic-two = May look at the cards of two other players.
one-night-variant-rascal-troublemaker = May swap two other players’ cards, like the Troublemaker.
one-night-variant-rascal-robber = May take a player’s card and look at it, like the Robber.
one-night-variant-rascal-witch = May look at a centre card and hand it out, like the Witch.
one-night-variant-rascal-village-idiot = May move the others’ cards along, like the Village Idiot.
one-night-variant-rascal-drunk = Must take a centre card unseen, like the Drunk.
one-night-variant-exposer-one = May turn one centre card face up.
one-night-variant-exposer-two = May turn two centre cards face up, or none.
one-night-variant-exposer-three = May turn three centre cards face up, or none.
one-night-variant-mortician-self = Looks at his own card.
one-night-variant-mortician-left = Looks at the card of the neighbour on his left.
one-night-variant-mortician-right = Looks at the card of the neighbour on his right.
one-night-variant-mortician-both = Looks at both neighbours’ cards.
one-night-variant-empath-odd-suspect = Odd numbers point at whom they suspect.
one-night-variant-empath-even-trust = Even numbers point at whom they trust.
one-night-variant-empath-all-empath = Everybody points at who they think is the Empath.
one-night-variant-blob-alone = The Blob is one player alone.
one-night-variant-blob-left-1 = The Blob takes in one player on its left.
one-night-variant-blob-left-2 = The Blob takes in two players on its left.
one-night-variant-blob-left-3 = The Blob takes in three players on its left.
one-night-variant-blob-left-4 = The Blob takes in four players on its left.
one-night-variant-blob-right-1 = The Blob takes in one player on its right.
one-night-variant-blob-right-2 = The Blob takes in two players on its right.
one-night-variant-blob-right-3 = The Blob takes in three players on its right.
one-night-variant-blob-right-4 = The Blob takes in four players on its right.
one-night-variant-blob-both-1 = The Blob takes in one player on each side.
one-night-variant-blob-both-2 = The Blob takes in two players on each side.

## Announcements at dawn

one-night-variant-answer-oracle-join-werewolves =
    { $answer ->
        [yes] The Oracle joined the werewolves.
       *[no] The Oracle did not join the werewolves.
    }
one-night-variant-answer-oracle-join-vampires =
    { $answer ->
        [yes] The Oracle joined the vampires.
       *[no] The Oracle did not join the vampires.
    }
one-night-variant-answer-oracle-join-aliens =
    { $answer ->
        [yes] The Oracle joined the aliens.
       *[no] The Oracle did not join the aliens.
    }
one-night-variant-answer-oracle-view-centre =
    { $answer ->
        [yes] The Oracle looked at a centre card.
       *[no] The Oracle chose not to look.
    }
one-night-variant-answer-oracle-even-odd =
    { $answer ->
        [yes] The Oracle says that her number is even.
       *[no] The Oracle says that her number is odd.
    }
one-night-variant-answer-nostradamus = Nostradamus backs: { $team }.

## Ripples

one-night-variant-ripple = A ripple runs through the night
one-night-variant-ripple-seer = { $name } gets a turn as the Seer.
one-night-variant-ripple-robber = { $name } gets a turn as the Robber.
one-night-variant-ripple-troublemaker = { $name } gets a turn as the Troublemaker.
one-night-variant-ripple-witch = { $name } gets a turn as the Witch.
one-night-variant-ripple-drunk = { $name } gets a turn as the Drunk.
one-night-variant-ripple-insomniac = { $name } gets a turn as the Insomniac.
one-night-variant-ripple-revealer = { $name } gets a turn as the Revealer.
one-night-variant-ripple-taken = { $name } had a turn as the { $role }.
one-night-variant-ripple-mute = { $name } may not speak until the vote.
one-night-variant-ripple-face-away = { $name } must face away until the vote.
one-night-variant-ripple-double-vote = { $name }’s vote counts twice.
one-night-variant-ripple-one-minute = The discussion lasts only one minute.
