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

## Written cases

expedition-case-not-due = The step “{ $step }” is not due: the game waits for “{ $due }”.
expedition-case-wrong-round = The step “{ $step }” is due in round { $round }, but is written in another.
expedition-case-illegal = “{ $step }”: { $why }
expedition-case-not-a-member = Seat { $seat } is not on the team, and plays no card.
expedition-case-two-cards = Seat { $seat } is listed twice in “fails” and “late”.
expedition-case-hands = “judgment” needs { $count } items, each two seats or “timeout”.
