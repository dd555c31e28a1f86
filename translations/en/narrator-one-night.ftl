## Spoken: waking and sleeping. An id that ends in "-cards" is for a table with real cards.

narrator-one-night-open = { $role }, open your eyes.
narrator-one-night-open-copy = Doppelgänger, if your role is now { $role }, open your eyes.
narrator-one-night-close = { $role }, close your eyes.
narrator-one-night-close-all = Everybody, eyes closed.
narrator-one-night-hands-down = Hands down.
narrator-one-night-wake-werewolf = Werewolves, open your eyes.
narrator-one-night-sleep-werewolf = Werewolves, close your eyes.
narrator-one-night-wake-mason = Masons, open your eyes.
narrator-one-night-sleep-mason = Masons, close your eyes.
narrator-one-night-wake-vampire = All vampires, open your eyes.
narrator-one-night-sleep-vampire = Vampires, close your eyes.
narrator-one-night-wake-alien = All aliens, open your eyes.
narrator-one-night-sleep-alien = Aliens, close your eyes.
narrator-one-night-wake-rivals = Groob and Zerb, open your eyes.
narrator-one-night-sleep-rivals = Groob and Zerb, close your eyes.
narrator-one-night-wake-cow-cards = Cow, hold out a fist, and keep your eyes closed.
narrator-one-night-wake-cow-copy-cards = Doppelgänger, if you are now a Cow, hold out a fist, and keep your eyes closed.
narrator-one-night-wake-mark-check = Everybody, open your eyes.
narrator-one-night-sleep-mark-check = Everybody, close your eyes.
narrator-one-night-wake-lovers = If you hold the Mark of Love, open your eyes.
narrator-one-night-sleep-lovers = Lovers, close your eyes.

## Spoken: what to do

narrator-one-night-task-doppelganger = Look at another player’s card. That is your role now. Wake whenever it is called for you, or for its team.
narrator-one-night-at-once = If it is one of these, take its action at once: { $roles }.
narrator-one-night-task-werewolf = Look for each other.
narrator-one-night-task-dream-wolf = Dream Wolf, stay asleep, and raise a thumb.
narrator-one-night-task-dreamer = The screen shows whether a Dream Wolf sleeps among you.
narrator-one-night-task-lone-wolf = If you are the only wolf, you may look at one centre card.
narrator-one-night-task-minion = The screen will show you the werewolves.
narrator-one-night-task-minion-cards = Every wolf, raise a thumb, with your eyes closed.
narrator-one-night-task-mason = Look for each other.
narrator-one-night-task-seer = You may look at another player’s card, or at two centre cards.
narrator-one-night-task-robber = You may swap your card with another player’s, and look at your new card.
narrator-one-night-task-troublemaker = You may swap the cards of two other players, without looking.
narrator-one-night-task-drunk = Swap your card with a centre card, without looking.
narrator-one-night-task-insomniac = Look at your own card.
narrator-one-night-task-sentinel = You may put a shield on another player’s card. Nobody can then see it or move it.
narrator-one-night-task-alpha-wolf = Swap the extra centre card with the card of a player who is not a wolf.
narrator-one-night-task-mystic-wolf = You may look at another player’s card.
narrator-one-night-task-apprentice-seer = You may look at one centre card.
narrator-one-night-task-paranormal-investigator = You may look at up to two other players’ cards, one by one. If you find a monster or a Tanner, stop. You become one too.
narrator-one-night-task-witch = You may look at one centre card. If you do, swap it with any player’s card.
narrator-one-night-task-village-idiot = You may move every other player’s card one place, to the left or to the right.
narrator-one-night-task-revealer = You may look at another player’s card. It stays face up, unless it is a monster or a Tanner.
narrator-one-night-task-curator = You may give an artifact, unseen, to any player who has none.
narrator-one-night-task-aura-seer = The screen will show you who has seen or moved a card.
narrator-one-night-task-aura-seer-cards = If you have seen or moved a card tonight, raise a thumb, with your eyes closed.
narrator-one-night-task-copycat = Look at one centre card. That is your role now. Wake whenever it is called.
narrator-one-night-task-vampire = Agree on a player who is not a vampire, and give them the Mark of the Vampire.
narrator-one-night-task-count = Give the Mark of Fear to a player who is neither a vampire nor bitten.
narrator-one-night-task-renfield = The screen will show you the vampires and their victim. You take the Mark of the Bat.
narrator-one-night-task-renfield-cards = Take the Mark of the Bat. Vampires, point at the player you bit, with your eyes closed.
narrator-one-night-task-diseased = Give the Mark of Disease to one of your neighbours.
narrator-one-night-task-cupid = You may give the Mark of Love to any two players.
narrator-one-night-task-instigator = You may give the Mark of the Traitor to any player.
narrator-one-night-task-priest = You take a Mark of Clarity, and may give one to another player.
narrator-one-night-task-assassin = Give the Mark of the Assassin to any player.
narrator-one-night-task-apprentice-assassin = Assassin, open your eyes too. If there is no Assassin, Apprentice, give the Mark of the Assassin to any player.
narrator-one-night-task-mark-check = Look at your own mark, in secret.
narrator-one-night-task-fear = If it is the Mark of Fear, your role sleeps for the rest of the night.
narrator-one-night-task-lovers = Look for each other. If one of you dies, you all do.
narrator-one-night-task-marksman = You may look at one other player’s card, and then at a different player’s mark.
narrator-one-night-task-pickpocket = You may swap your mark with another player’s, and look at your new mark.
narrator-one-night-task-gremlin = Choose cards or marks. You may swap those of any two players, without looking.
narrator-one-night-task-apprentice-tanner = The screen will show you the Tanner.
narrator-one-night-task-apprentice-tanner-cards = Tanner, raise a thumb, with your eyes closed.
narrator-one-night-task-thing = You may pick a neighbour to tap, on the screen.
narrator-one-night-task-thing-cards = You may tap a neighbour, on the shoulder nearest to you.
narrator-one-night-task-squire = The screen will show you the wolves, and the cards they hold now.
narrator-one-night-task-squire-cards = Every wolf, raise a thumb, with your eyes closed. Squire, look at their cards.
narrator-one-night-task-beholder = The screen will show you the seers, and the cards they hold now.
narrator-one-night-task-beholder-cards = Seer and Apprentice Seer, raise a thumb, with your eyes closed. Beholder, look at their cards.
narrator-one-night-task-oracle-join-werewolves = Will you join the werewolves?
narrator-one-night-task-oracle-join-vampires = Will you join the vampires?
narrator-one-night-task-oracle-join-aliens = Will you join the aliens?
narrator-one-night-task-oracle-view-centre = Will you look at a centre card? If you say yes, look at one.
narrator-one-night-task-oracle-even-odd = Is your number even? You may lie.
narrator-one-night-enter-oracle = Answer on the screen.
narrator-one-night-task-alien = Look for each other.
narrator-one-night-task-alien-view-each = One at a time, lowest number first, you may each look at the card of a player who is asleep. The others look away.
narrator-one-night-task-alien-view-together = Agree on a player who is asleep, and look at their card together.
narrator-one-night-task-alien-show = One at a time, pick yourself on the screen, to see the other aliens’ cards.
narrator-one-night-task-alien-show-cards = Show each other your cards.
narrator-one-night-task-alien-pass-left = Each of your cards passes, unseen, to the next alien on the left.
narrator-one-night-task-alien-pass-right = Each of your cards passes, unseen, to the next alien on the right.
narrator-one-night-task-cow = The screen will show you whether an alien sits beside you.
narrator-one-night-task-cow-cards = Aliens, open your eyes. If the fist is a neighbour’s, tap it.
narrator-one-night-task-rivals = If you are both here, each of you must outlive the other.
narrator-one-night-task-leader = The screen will show you the aliens.
narrator-one-night-task-leader-cards = All aliens, raise a thumb, with your eyes closed.
narrator-one-night-task-leader-rivals-cards = Groob and Zerb, if you saw each other, raise both thumbs.
narrator-one-night-task-psychic-even = You may look at the card of another player with an even number.
narrator-one-night-task-psychic-odd = You may look at the card of another player with an odd number.
narrator-one-night-task-psychic-neighbour = You may look at one neighbour’s card.
narrator-one-night-task-psychic-centre = You may look at one centre card.
narrator-one-night-task-psychic-two = You may look at the cards of two other players.
narrator-one-night-task-exposer-one = You may turn one centre card face up.
narrator-one-night-task-exposer-two = You may turn exactly two centre cards face up.
narrator-one-night-task-exposer-three = You may turn exactly three centre cards face up.
narrator-one-night-task-mortician-self = Look at your own card.
narrator-one-night-task-mortician-left = Look at the card of the player on your left.
narrator-one-night-task-mortician-right = Look at the card of the player on your right.
narrator-one-night-task-mortician-both = Look at the cards of both your neighbours.
narrator-one-night-task-body-snatcher-any = Swap your card with that of any player who is not an alien, and look at your new card.
narrator-one-night-task-body-snatcher-even = Swap cards with an even-numbered non-alien, and look at your new card.
narrator-one-night-task-body-snatcher-odd = Swap cards with an odd-numbered non-alien, and look at your new card.
narrator-one-night-task-body-snatcher-neighbour = Swap cards with a neighbour who is not an alien, and look at your new card.
narrator-one-night-task-nostradamus = You may look at up to three other players’ cards, one by one. Stop at one that is not the village’s. You back the team of the last card.
narrator-one-night-enter-nostradamus = Pick that team on the screen.
narrator-one-night-task-empath = The screen will show you who pointed at whom.
narrator-one-night-task-empath-cards = Watch the table.
narrator-one-night-task-empath-odd-suspect = Odd numbers, with your eyes closed, point at somebody you suspect.
narrator-one-night-task-empath-even-trust = Even numbers, with your eyes closed, point at somebody you trust.
narrator-one-night-task-empath-all-empath = Everybody else, with your eyes closed, point at who you think is the Empath.

## Spoken: a ripple, with real cards

narrator-one-night-ripple = A ripple runs through the night.
narrator-one-night-ripple-wake = Player { $number }, open your eyes.
narrator-one-night-ripple-sleep = Player { $number }, close your eyes.
narrator-one-night-ripple-mute = Player { $number } may not speak until the vote.
narrator-one-night-ripple-face-away = Player { $number } must face away until the vote.
narrator-one-night-ripple-double-vote = The vote of player { $number } counts twice.
narrator-one-night-ripple-one-minute = The discussion will last only one minute.

## Spoken: at dawn

narrator-one-night-face-up = Face up, { $card } shows: { $role }.
narrator-one-night-with-artifacts = With an artifact: { $names }.

## On the screen

narrator-one-night-way-pass-the-laptop = Pass the laptop
narrator-one-night-way-pass-the-laptop-about = The app deals, the laptop goes round, and you make every pick yourselves. No sound is needed.
narrator-one-night-way-quick = Quick night
narrator-one-night-way-quick-about = The laptop goes round only twice, because the app makes a few picks and tells each player what they did.
narrator-one-night-with-names = Tonight’s players, in seat order, so the result can be scored.
narrator-one-night-way-eyes-closed = Eyes closed
narrator-one-night-way-eyes-closed-about = The app deals in one lap. Then the laptop stays in the middle and a voice calls the roles.
narrator-one-night-way-eyes-closed-short = A voice calls the roles
narrator-one-night-way-narrator-only = Narrator only
narrator-one-night-way-narrator-only-about = You have the real cards. The app calls the night and times the day. No names are needed.
narrator-one-night-way-narrator-only-short = With your own cards
narrator-one-night-no-names = No names are needed. With this many players ticked in, the result is scored too.
narrator-one-night-no-secrets = The cards are on the table, so the app holds no secrets.
narrator-one-night-called-later = You act later, with eyes closed, when the voice calls your role.
narrator-one-night-for = For { $name }:
narrator-one-night-lovers = Lovers
narrator-one-night-player = Player { $number }
narrator-one-night-lay-out = Shuffle these cards and deal
narrator-one-night-lay-out-about = One to each player, who looks at it, and three face down in the centre. { $more }
narrator-one-night-need-centre-wolf = Lay an extra Werewolf beside the centre.
narrator-one-night-need-marks = Give everybody a Mark of Clarity.
narrator-one-night-need-artifacts = Shuffle the artifacts.
narrator-one-night-need-shield = Put out the shield.
narrator-one-night-need-numbers = Number yourselves clockwise, with { $name } as 1.
narrator-one-night-talk = Talk it over, and leave the cards where they lie
narrator-one-night-artifacts = If you have an artifact, look at it in secret.
narrator-one-night-turn-over = Keep pointing, if the app is to say who won.
narrator-one-night-referee = Referee
narrator-one-night-who-won = Who won?
narrator-one-night-ask-vote = Keep pointing! Who is { $name } pointing at?
narrator-one-night-ask-card = Turn it over! Which card lies before { $name }?
narrator-one-night-ask-counts-as = What did the card before { $name } become in the night?
narrator-one-night-ask-backs = Which team does the card before { $name } back?
narrator-one-night-ask-mark = Which mark does { $name } hold?
narrator-one-night-ask-artifact = Which artifact does { $name } hold?
narrator-one-night-ask-who-artifact = Who has an artifact?
narrator-one-night-ask-who-snatched = Who holds a card that was snatched?
narrator-one-night-ask-all = Is this how the table lies?
narrator-one-night-how-vote = Press the player who is pointed at.
narrator-one-night-how-correct = To correct anything, press that player.
narrator-one-night-unchanged = It never changed
narrator-one-night-nobody =
    { $count ->
        [0] Nobody
       *[other] Nobody else
    }
