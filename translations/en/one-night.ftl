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
