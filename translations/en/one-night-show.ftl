## The deal and the dawn

one-night-show-deal = Night falls on the village
one-night-show-deal-about = One card for each of you. The rest sleep in the centre.
one-night-show-bots-at-night = The village sleeps, and the bots take their turn…
one-night-show-dawn = The night is nearly over…
one-night-show-dawn-back = Put the laptop where everybody can see it.
one-night-show-dawn-gather = Come back to the table, everybody.
one-night-show-dawn-alone = Remember what you saw. The bots are about to wake.
one-night-show-sunrise = Let the sun rise

## The reveal

one-night-show-votes = The village has spoken…
one-night-show-accused = The village points at { $name }…
one-night-show-accused-too = And { $name } must die too…
one-night-show-shot = With a last breath, the Hunter fires at { $name }…
one-night-show-heartbroken = And { $name } dies of a broken heart…
one-night-show-protected = The village points at { $name }… who will not die!
one-night-show-nobody-dies = Nobody dies today
one-night-show-no-two-votes = No player has two votes.
one-night-show-card = { $name } was { $role }!
one-night-show-card-changed = { $name } was { $card }, and had become { $role }!
one-night-show-the-rest = And who was everybody else?
one-night-show-all-cards = So who was who?
one-night-show-who-won = Who won?
one-night-show-began-as = { $name } began as { $role }!
one-night-show-became = { $name }, { $card }, had become { $role }.
one-night-show-wolf-died =
    { $count ->
        [one] The village wins: { $names } was a werewolf!
       *[other] The village wins: { $names } were werewolves!
    }
one-night-show-wolves-lived =
    { $count ->
        [one] The werewolf team wins: { $names } got away!
       *[other] The werewolves win: { $names } got away!
    }
