## Could we have known?

one-night-odds-title = Could we have known?
one-night-odds-about =
    { $kind ->
        [werewolf] The chance of a werewolf card at each place, if everybody else picked at random. Press a player for theirs.
       *[any] The chance of a monster’s card at each place, if everybody else picked at random. Press a player for theirs.
    }
one-night-odds-pooled = The village together
one-night-odds-of = Press to see what { $name } could know.
one-night-odds-exactly = { $percent }%
one-night-odds-roughly = ~{ $percent }%
one-night-odds-working = Going through the ways that the night could have gone…
one-night-odds-too-few = Too few possible nights were found to give honest odds.
one-night-odds-by-all = From all that the village saw,
one-night-odds-by-one = From what { $name } saw,
one-night-odds-proved =
    { $kind ->
        [werewolf] it was certain that { $names } held a werewolf card.
       *[any] it was certain that { $names } held a monster’s card.
    }
one-night-odds-cleared =
    { $kind ->
        [werewolf] it was certain that there was no werewolf to catch.
       *[any] it was certain that there was no monster’s card to catch.
    }
one-night-odds-likely = the signs pointed to { $names }: { $chance }.
one-night-odds-best-guess = the best guess was { $names }, at only { $chance }.
one-night-odds-even = nobody stood out: { $chance } at most.
one-night-odds-estimate = This is an estimate.
