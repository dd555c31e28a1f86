## Roles

mafia-role-mafioso = Mafioso
mafia-role-detective = Detective
mafia-role-doctor = Doctor
mafia-role-civilian = Civilian
mafia-role-warlock = Warlock
mafia-role-lover = Lover
mafia-role-accomplice = Accomplice
mafia-side-town = Town
mafia-side-mafia = Mafia

## Setup

mafia-deck-no-mafioso = The deck needs at least one Mafioso.
mafia-deck-over-a-third = Mafiosi and Accomplices together may be at most a third of the table: { $most } of { $players } players.
mafia-deck-warlocks = A deck has at most one Warlock.
mafia-deck-lovers = A deck has two Lovers or none.
mafia-picks-range = Attacks and saves are 1 a night, or 2 with { $least } or more players.
mafia-debate-range = The debate time is { $least } to { $most } minutes, or no limit.
mafia-real-cards-need-sombra = Real cards need a human Sombra.
mafia-house-empty = A house card needs a name and a text.
mafia-house-text-too-long = The text of “{ $name }” is longer than { $most } characters.
mafia-house-name-taken = Two house cards are called “{ $name }”.
mafia-house-too-many = There can be at most { $most } house cards.
mafia-advice-no-laps = With more than { $most } players, passing the laptop makes for long nights. A human Sombra is quicker.

## Why a player or a potion cannot be picked

mafia-barred-dead = This player is out of the game.
mafia-barred-own-team = This choice must be somebody outside the team.
mafia-barred-yourself = You cannot pick yourself.
mafia-barred-spent = This potion has been used.
mafia-barred-poison-self = The poison is only for another player.
mafia-barred-woken = This player woke at an earlier call.
mafia-barred-not-tied = In a runoff only the tied players can be voted for.

## Written cases

mafia-case-round = Round { $round }: { $why }
mafia-case-not-due = The step “{ $step }” is not due: the game waits for “{ $due }”.
mafia-case-not-a-member = Seat { $seat } is not a living { $role }, and has no such pick.
mafia-case-no-warlock = There is no living Warlock to use a potion.
mafia-case-no-vote = Seat { $seat } is not in the game, and has no vote.
